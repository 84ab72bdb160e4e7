"""What the pages say."""

import re

import pytest

import papergen
from papergen.solving.length import par
from tests.helpers import ROOT, flags, rule_file, run
from tests.paper import kit, pages, shared_kit


def test_a_default_kit_has_two_sheets_cards_and_rules():
    one, two, cards, rules = shared_kit("--seed", 1)
    for sheet in (one, two):
        assert all(words in sheet.text for words in ("Battleships", "My units", "Their units"))
        labels = [word.text for word in sheet.words]
        assert labels.count("O") >= 2 and labels.count("15") == 4  # two grids
    assert cards.text.count("Ammunition dump") == 2
    assert "No: corners meet" in cards.text
    assert "Toss a coin" in rules.text


@pytest.mark.parametrize(
    ("variants", "words"),
    [
        (["salvo"], "still afloat: 5 at first"),
        (["gun-salvo"], "8 7 6 5 4 3 2 1 0"),
        (["blockbuster"], "fired at"),
        (["gun-salvo"], "If you lose all your guns (H), you lose the game."),
        (["shoot-again"], "keep firing until you miss"),
        (["three-shots"], "fire 3 shots."),
    ],
)
def test_only_the_chosen_variants_are_printed(variants, words):
    assert words in kit("--seed", 1, *flags(variants))[0].text
    assert all(words not in page.text for page in shared_kit("--seed", 1))


def test_anonymous_hits_get_one_sunk_box_for_each_ship():
    assert [word.text for word in shared_kit("--rules", "russian")[0].words].count("sunk") == 10
    assert "sunk" not in kit("--rules", "navy")[0].text


def test_the_card_follows_the_touching_rule():
    classic = kit("--rules", "classic", "--parts", "cards")[0].text
    assert "Ships may touch" in classic and "Yes:" not in classic and "No:" not in classic
    varied = kit("--rules", "classic", "--parts", "cards", "--variant", "no-touch")
    assert "No: sides meet" in varied[0].text


def test_a_house_games_own_title_is_the_largest_text():
    sheet = kit("--rules", ROOT / "examples" / "house.toml")[0]
    assert max(sheet.words, key=lambda word: word.size).text == "Harbour raid"


@pytest.mark.parametrize("more", [[], ["--duplex"], ["--player", 1], ["--large-print"]])
@pytest.mark.parametrize("rules", ["land-sea-air", "mini"])
def test_every_kit_has_its_length_a_placed_force_and_a_worked_shot(rules, more):
    printed = kit("--rules", rules, "--seed", 1, *more)
    assert all(re.search(r"\d+–\d+ minutes", page.text) for page in printed)
    for words in ("on a small map", "Miss!", "Next time, try", "After a hit"):
        assert any(page.says(words) for page in printed)


def test_a_sheet_does_not_define_words_that_it_never_uses():
    assert "joined" not in shared_kit("--seed", 1)[0].text.lower()


def test_only_variants_that_go_with_the_game_are_offered():
    text = kit("--rules", "classic", "--variant", "salvo", "--parts", "rules")[0].text
    assert "Blockbuster:" in text and "No touching:" in text
    assert "Three shots:" not in text and "Shoot again:" not in text


@pytest.mark.parametrize("rules", ["land-sea-air", "mini"])
def test_solo_has_three_ranks_that_can_all_be_reached(rules):
    game, text = (
        papergen.generate(rules, seed=1),
        kit("--rules", rules, "--seed", 1, "--solo")[0].text,
    )
    ranks = re.search(r"Admiral up to (\d+) Captain (\d+) to (\d+) Sailor (\d+) or more", text)
    admiral, least, captain, sailor = map(int, ranks.groups())
    assert least == admiral + 1
    assert (
        sum(unit.size for unit in game.rules.force) < admiral < captain == par(game) == sailor - 1
    )


def test_only_the_guns_card_has_a_badge_and_only_in_gun_salvo():
    options = ("--seed", 1, "--parts", "cards", "--player", 1)
    text = kit(*options, "--variant", "gun-salvo")[0].text
    assert text.count("Guns:") == 1
    assert "Heavy gun battery a 2×2 block, on land Guns: 1 shot per square" in text
    assert "Guns:" not in kit(*options, "--variant", "salvo")[0].text


@pytest.mark.parametrize("rules", ["classic", "russian"])
def test_the_two_rosters_line_up(rules):
    words = shared_kit("--rules", rules)[0].words
    for name in ("Battleship", "Cruiser", "Submarine", "Destroyer"):
        mine, theirs = (word.box for word in words if word.text == name)
        assert mine.top == pytest.approx(theirs.top, abs=0.01)


def test_names_stay_text():
    one, two, *_ = kit("--seed", 1, "--names", "Łucja <b>&amp;", "Zoe\u0308 Жук (\\")
    assert "Łucja <b>&amp;" in one.text
    assert "Zoë Жук (\\" in two.text


@pytest.mark.parametrize("more", [[], ["--large-print", "--games", 2]])
def test_a_long_name_is_fitted(more):
    sheet = kit("--seed", 1, "--names", "Wolfeschlegel " * 30, "B", *more)[0]
    sheet.meets_the_measures()
    assert "Wolfeschlegel" in sheet.text


@pytest.mark.parametrize("name", ["李雷", "שרה", "Ann 😀"])
def test_a_name_that_cannot_be_printed_gets_a_warning_and_a_line(name):
    assert name in run("kit", "--names", name, "Ben", "-o", "kit.pdf").stderr
    assert "Player 1 Name" in pages("kit.pdf")[0].text


def test_a_unit_that_cannot_be_printed_gets_a_warning():
    rules = rule_file([{"name": "船", "letter": "S", "shape": ["##"]}])
    assert "船" in run("kit", "--rules", rules).stderr


def test_a_kit_may_hold_just_some_parts_for_one_player():
    printed = kit("--seed", 1, "--player", 2, "--parts", "tracking, cards")
    assert len(printed) == 2
    assert printed[0].text.count("My shots") == 2
    assert all("Player 2" in page.text and "Player 1" not in page.text for page in printed)
