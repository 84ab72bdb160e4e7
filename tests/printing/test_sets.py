"""Sets of games, duplex, ready-placed forces and the solo game."""

import re
from itertools import compress, pairwise, product

import pypdfium2
import pytest

import papergen
from papergen.codes.typos import CODE_IN_TEXT
from tests.helpers import RULE_SETS, as_grid, run, validated
from tests.matrices import every_value
from tests.paper import kit

PARTS = ("sheets", "tracking", "cards", "rules")
CHOICES_OF_PARTS = [[*compress(PARTS, kept)] for kept in product([0, 1], repeat=4) if any(kept)]
LAYOUTS = [[], ["--large-print"], ["--size", 26, "--variant", "gun-salvo"]]


def code_on(page):
    """The game code that is printed on a page."""
    return CODE_IN_TEXT.search(page.text)[0]


def force_on(page):
    """The letters in the first grid, once they are shown to be a legal force."""
    size = papergen.from_code(code_on(page)).map.size
    letters = page.written_in(page.frames[0], size[0])
    assert validated(as_grid(letters, size), "--game", code_on(page))["valid"]
    return frozenset(letters.items())


def test_games_are_numbered_pairs_with_their_own_maps():
    printed = kit("--seed", 7, "--games", 3, "--names", "Ann", "Ben")
    assert len(printed) == 3 * 2 + 2
    # Pinned: the whole set follows from one seed.
    codes = ["LSA15-7-25Q", "LSA15-58097-9X3", "LSA15-83133-W73"]
    assert [code_on(page) for page in printed[:6:2]] == codes
    for index, page in enumerate(printed[:6]):
        number, seat = index // 2 + 1, index % 2
        assert f"Game {number} · Player {seat + 1} {('Ann', 'Ben')[seat]}" in page.text
        assert f"Pair with Game {number} · Player {2 - seat}" in page.text
        game = papergen.from_code(codes[number - 1])
        assert page.terrain(page.frames[0], (15, 15), black_and_white=False) == game.map.rows
        page.meets_the_measures()
    marks = pypdfium2.PdfDocument("kit.pdf").get_toc()
    assert [(mark.get_title(), mark.get_dest().get_index()) for mark in marks] == [
        ("Game 1", 0),
        ("Game 2", 2),
        ("Game 3", 4),
        ("Cards and rules", 6),
    ]


def test_same_map_gives_every_game_one_code():
    assert {code_on(page) for page in kit("--seed", 7, "--games", 3, "--same-map")} == {
        "LSA15-7-25Q"
    }


@pytest.mark.parametrize(("parts", "more"), every_value(CHOICES_OF_PARTS, LAYOUTS), ids=str)
def test_duplex_keeps_opponents_apart(parts, more):
    printed = kit("--seed", 1, "--games", 2, "--duplex", "--parts", ",".join(parts), *more)
    owners = [re.search(r"(?<!with )(Game \d · Player \d)", page.text)[1] for page in printed]
    assert len(set(owners)) == 4
    assert owners[::2] == owners[1::2]


def test_the_duplex_cases_try_each_layout_with_and_without_each_part():
    cases = every_value(CHOICES_OF_PARTS, LAYOUTS)
    for part, layout in product(PARTS, LAYOUTS):
        assert {part in parts for parts, more in cases if more == layout} == {True, False}


def test_the_back_of_a_sheet_is_its_card_and_rules():
    printed = kit("--seed", 1, "--duplex")
    assert len(printed) == 4
    for back in printed[1::2]:
        back.meets_the_measures()
        assert "a 2×4 block" in back.text and "Toss a coin" in back.text


@pytest.mark.parametrize("rules", RULE_SETS)
def test_ready_placed_forces_are_legal_and_all_differ(rules):
    hidden = ("--ready-placed", "--secret", "ours", "--parts", "sheets")
    printed = kit("--rules", rules, "--seed", 1, "--games", 3, "--same-map", *hidden)
    assert len({force_on(page) for page in printed}) == 6
    assert not printed[0].written_in(printed[0].frames[1], 10)
    printed[0].meets_the_measures()


@pytest.mark.parametrize(("hidden", "page"), [("--ready-placed", 0), ("--solo", -1)])
def test_hidden_forces_follow_the_secret_and_never_the_code(hidden, page):
    def force(*secret):
        return force_on(kit("--rules", "skirmish", "--seed", 1, hidden, *secret)[page])

    assert force("--secret", "a") == force("--secret", "a") != force("--secret", "b")
    assert force() != force()


def test_one_players_pages_hold_the_same_force_as_in_the_whole_kit():
    options = ("--seed", 1, "--ready-placed", "--secret", "a")
    assert force_on(kit(*options, "--player", 2)[0]) == force_on(kit(*options)[1])


@pytest.mark.parametrize(
    "options",
    [*(["--rules", rules] for rules in RULE_SETS), ["--large-print"], ["--size", 26], ["--duplex"]],
)
def test_solo_answers_agree_with_the_solution_on_every_square(options):
    printed = kit("--seed", 1, "--solo", "--secret", "s", *options)
    game = papergen.from_code(code_on(printed[0]))
    sheet = next(page for page in printed if page.says("Shots I took"))
    numbers = sheet.written_in(sheet.frames[-1], game.map.width)
    lists = [page.words for page in printed if "Answers" in [word.text for word in page.words]]
    answers = {a.text: b.text for words in lists for a, b in pairwise(words)}
    assert "Solution" in printed[-1].text
    solution = dict(force_on(printed[-1]))
    names = {unit.letter: f"hit: {unit.letter}" for unit in game.rules.units}
    for square in game.map:
        assert answers[numbers[square]] == names.get(solution.get(square), "miss")
    in_order = [int(numbers[square]) for square in game.map]
    assert in_order != sorted(in_order) == list(range(1, len(in_order) + 1))
    assert "--duplex" not in options or len(printed) % 2 == 1
    for page in printed:
        page.meets_the_measures()


def test_solo_is_refused_where_its_numbers_would_not_fit():
    assert "--paper a3" in run("kit", "--solo", "--size", 45, code=2).stderr


def test_every_game_of_a_set_holds_the_force_under_its_variants():
    options = ("--rules", "classic", "--land", 70, "--variant", "no-touch", "--seed", 1)
    for code in {code_on(page) for page in kit(*options, "--games", 6)}:
        run("map", "--game", code)


def test_ready_placed_pages_do_not_ask_for_placing():
    assert all("Hide" not in page.text for page in kit("--ready-placed"))
