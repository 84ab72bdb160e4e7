"""What the pages say."""

import os
import re
import shutil
from pathlib import Path

import font_source_sans_pro
import pypdfium2
import pytest
from PIL import Image, ImageChops

import papergen
from papergen.solving.length import par
from tests.helpers import CLEAN, ON_MAP, ROOT, flags, process, rule_file, run, saved
from tests.paper import kit, pages


def test_a_default_kit_has_two_sheets_cards_and_rules():
    one, two, cards, rules = kit("--seed", 1)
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
    assert all(words not in page.text for page in kit("--seed", 1))


def test_anonymous_hits_get_one_sunk_box_for_each_ship():
    assert [word.text for word in kit("--rules", "russian")[0].words].count("sunk") == 10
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
    assert "joined" not in kit("--seed", 1)[0].text.lower()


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
    ranks = re.search(r"Admiral up to (\d+) Captain par: (\d+) Sailor (\d+) or more", text)
    admiral, captain, sailor = map(int, ranks.groups())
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
    words = kit("--rules", rules)[0].words
    for name in ("Battleship", "Cruiser", "Submarine", "Destroyer"):
        mine, theirs = (word.box for word in words if word.text == name)
        assert mine.top == pytest.approx(theirs.top, abs=0.01)


def test_the_fonts_load_from_a_path_with_brackets():
    folder = Path("Games [2026]").resolve()
    shutil.copytree(font_source_sans_pro.__path__[0], folder / "font_source_sans_pro")
    path = os.pathsep.join([str(folder), str(ROOT)])
    process("kit", "--rules", "mini", "-o", "kit.pdf", env={"PYTHONPATH": path}, check=True)
    assert "Battleships" in pages("kit.pdf")[0].text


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


def test_one_player_and_some_parts():
    printed = kit("--seed", 1, "--player", 2, "--parts", "tracking, cards")
    assert len(printed) == 2
    assert printed[0].text.count("My shots") == 2
    assert all("Player 2" in page.text and "Player 1" not in page.text for page in printed)


def test_png_is_a_file_for_each_page():
    run("kit", "--seed", 1, "-o", "kit.png")
    run("kit", "--seed", 1, "-o", "one.png", "--parts", "rules")
    names = sorted(path.name for path in Path().iterdir())
    assert names == ["kit-1.png", "kit-2.png", "kit-3.png", "kit-4.png", "one.png"]
    assert Image.open("kit-1.png").size == (2339, 1654)
    run("kit", "--seed", 1, "-o", "kit.pdf")
    drawn = pypdfium2.PdfDocument("kit.pdf")[0].render(scale=200 / 72).to_pil()
    assert ImageChops.difference(Image.open("kit-1.png"), drawn).getbbox() is None


def test_the_same_command_writes_the_same_bytes():
    for name in "12":
        options = ("--seed", 1, "--games", 2, "--ready-placed", "--secret", "s")
        process("kit", *options, "-o", f"{name}.pdf", env={"PYTHONHASHSEED": name}, check=True)
    assert Path("1.pdf").read_bytes() == Path("2.pdf").read_bytes()
    assert b"/PrintScaling /None" in Path("1.pdf").read_bytes()


@pytest.mark.parametrize(
    ("settings", "width"),
    [
        ({"LANG": "en_US.UTF-8"}, 279),
        ({"LANG": "en_GB.UTF-8"}, 297),
        ({"LANG": "en_US", "PAPERGEN_PAPER": "A3"}, 420),
    ],
)
def test_the_default_paper(monkeypatch, settings, width):
    for name in ("PAPERGEN_PAPER", "LC_ALL", "LC_PAPER"):
        monkeypatch.delenv(name, raising=False)
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    assert round(kit("--rules", "classic")[0].width) == width


def test_a_key_has_a_page_for_each_file_with_its_faults_numbered():
    bad = CLEAN.replace("A7 A8 A9 A10", "B7 B8 B9 B10")
    files = [saved(CLEAN, "good.csv"), saved(bad, "bad.csv"), "lost.csv"]
    run("validate", *files, *ON_MAP, "--key", "key.pdf", code=2)
    good, faulty, lost = pages("key.pdf")
    for page in (good, faulty, lost):
        page.meets_the_measures()
    letters = good.written_in(good.frames[0], 15)
    assert len(letters) == 60 and letters[6, 0] == "C"
    assert "Not legal: 2 problems" in faulty.text and "touches" in faulty.text
    assert {"1", "2"} <= {w.text for w in faulty.words if faulty.frames[0].holds(*w.box.middle)}
    assert "no such file" in lost.text


def test_a_key_lists_each_kind_once_and_numbers_the_faulty_pieces():
    run("validate", ROOT / "examples" / "illegal.csv", "--key", "key.pdf", code=1)
    listed = pages("key.pdf")[0].text.partition("As placed")[2]
    assert "C Cruiser D3–D6 2 A12–D12 S Submarine G11–G13 1 P Aircraft D1 E1 F1 E2 2 K2" in listed


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("Cruiser,A1 B2 C3", True),
        ("Cruiser,C1 B2 A3", True),
        ("Destroyer,A2 B1", True),
        ("Battleship,A1 B2 C3", True),
        ("Cruiser,A1 B1 C2", False),
        ("Cruiser,A1 C1 E1", False),
        ("Cruiser,A1", False),
    ],
)
def test_a_diagonal_ship_is_told_so(typed, told):
    said = run("validate", saved(f"CLA10-QB6\n{typed}"), "--key", "key.pdf", code=1).stdout
    assert ("may not lie diagonally" in said) == told
    assert pages("key.pdf")[0].says("may not lie diagonally") == told


@pytest.mark.parametrize("size", ["15", "8x30", "52"])
def test_a_key_with_very_many_faults_runs_on(size):
    heap = "".join(f"Carrier,{c}{r}-{c}{r + 2}\n" for c in "ABCDEFGH" for r in (0, 4, 7, 14))
    game = ("--rules", "classic", "--variant", "no-touch", "--size", size)
    run("validate", saved(heap), *game, "--key", "key.pdf", code=1)
    printed = pages("key.pdf")
    assert len(printed) > 1
    assert "Destroyer: 0 of 1" in printed[-1].text
    for page in printed[1:]:
        page.meets_the_measures()
