"""The pages of logic puzzles, read back from their PDFs."""

import json
from pathlib import Path

import pytest

from papergen.language.catalogue import LANGUAGES
from tests.helpers import rule_file, run
from tests.paper import LINE, Box, pages

SIDES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
ENDS = {"top": "down", "bottom": "up", "left": "right", "right": "left"}


def book(*options):
    """The pages, and the same puzzles as JSON."""
    said = run("puzzles", "-o", "book.pdf", "--json", "--seed", 3, *options).stdout
    return pages("book.pdf"), [json.loads(line) for line in said.splitlines()]


def counts_round(page, frame):
    """The numbers to the right of a grid from the top, and those below it from the left."""
    numbers = [word for word in page.words if word.text.isdigit()]
    beside = Box(frame.right, frame.top, frame.right + 6, frame.bottom)
    below = Box(frame.left, frame.bottom, frame.right, frame.bottom + 6)
    return [[int(n.text) for n in numbers if box.holds(*n.box.middle)] for box in (beside, below)]


def is_dark(page, frame, columns, square, step):
    """Whether there is ink in a square: at its centre, or near the side that the step leads to."""
    cell = (frame.right - frame.left) / columns
    column, row = ord(square[0]) - ord("A") + 0.5, int(square[1:]) - 0.5
    x, y = frame.left + (column + 0.39 * step[0]) * cell, frame.top + (row + 0.39 * step[1]) * cell
    dots = page.picture.width / page.width
    return max(page.picture.getpixel((x * dots, y * dots))) < LINE


def test_with_no_options_it_is_six_easy_puzzles_and_then_their_solutions():
    said = run("puzzles").stdout
    first, second, last = pages("puzzles-RUS10-DRS.pdf")
    assert "6 easy puzzles on 3 pages" in said
    assert first.says("How to solve") and first.says("Puzzle 2 easy") and second.says("Puzzle 6")
    assert last.says("Solutions") and len(last.frames) == 6
    assert all(page.says(f"Set {said.split()[-1]}") for page in (first, second, last))
    assert second.cell(10) >= 7


def test_an_earlier_book_is_never_replaced_and_its_seed_prints_it_again():
    seed = run("puzzles", "--rules", "mini", "--count", 1).stdout.split()[-1]
    run("puzzles", "--rules", "mini", "--count", 1, "--seed", seed)
    one, other = Path().iterdir()
    assert one.read_bytes() == other.read_bytes()


@pytest.mark.parametrize("look", [[], ["--ink-saver"]], ids=str)
def test_the_page_shows_each_puzzles_map_counts_and_givens(look):
    (_, page, _), puzzles = book("--rules", "skirmish", "--count", 4, *look)
    page.meets_the_measures()
    assert page.ink <= (0.07 if look else 0.11)
    for frame, puzzle in zip(page.frames, puzzles, strict=True):
        assert counts_round(page, frame) == [puzzle["row_counts"], puzzle["column_counts"]]
        for given in puzzle["givens"]:
            dark = {
                s for s, step in SIDES.items() if is_dark(page, frame, 10, given["square"], step)
            }
            assert is_dark(page, frame, 10, given["square"], (0, 0))
            assert dark == {*ENDS.get(given["shows"], given["shows"]).split("+")} & SIDES.keys()


@pytest.mark.parametrize("per_page", [1, 2, 4, 6])
def test_so_many_puzzles_go_on_a_page(per_page):
    printed, _ = book("--rules", "mini", "--count", 12, "--per-page", per_page, "--paper", "letter")
    assert [len(page.frames) for page in printed[1:-1]] == [per_page] * (12 // per_page)
    printed[1].meets_the_measures("letter")


@pytest.mark.parametrize("language", LANGUAGES)
def test_how_to_solve_fits_in_every_language(language):
    printed, _ = book(
        "--rules", "skirmish", "--level", "medium", "--count", 1, "--language", language
    )
    assert printed[0].says("How to solve") == (language == "en")
    assert all(word.box.bottom <= printed[0].height - 10 for word in printed[0].words)


@pytest.mark.parametrize(
    ("options", "smallest"),
    [("--large-print", 11), ("--rules land-sea-air", 7), ("--size 30x12", 7)],
)
def test_other_books_meet_the_measures(options, smallest):
    for page in book("--count", 1, *options.split())[0]:
        page.meets_the_measures(smallest=smallest)


def test_the_legend_and_the_tips_suit_the_force_and_the_level():
    easy = book("--rules", "mini", "--count", 1)[0][0]
    medium = book("--rules", "skirmish", "--level", "medium", "--count", 1)[0][0]
    for words in ("A corner or a fork", "the side with waves", "the largest first"):
        assert medium.says(words) and not easy.says(words)
    assert not medium.says("any shape") and not easy.says("of one square")


@pytest.mark.parametrize(
    ("rules", "marked", "words"),
    [
        ("russian", ["xxxx.", "xxxxx", "xxxx."], "the shape is finished"),
        ("skirmish", [".x...", "xxxxx", ".x..."], "may still go on up or down"),
    ],
)
def test_the_worked_step_marks_only_what_is_certain_for_the_force(rules, marked, words):
    """An end and the square after it may be the tail of an aircraft, whose wings go up and down."""
    page = book("--rules", rules, "--count", 1, "--ink-saver")[0][0]
    after = page.frames[1]
    squares = ([f"{column}{row}" for column in "ABCDE"] for row in "123")
    seen = [[is_dark(page, after, 5, square, (0, 0)) for square in row] for row in squares]
    assert seen == [[mark == "x" for mark in row] for row in marked]
    assert page.says(words)


@pytest.mark.parametrize(
    ("form", "may_be_a_block"),
    [
        ({"shape": ["##", "##"]}, True),
        ({"shape": ["###", ".#."]}, False),
        ({"any_joined": 4}, True),
        ({"any_joined": 3}, False),
    ],
)
def test_the_legend_says_when_a_corner_may_be_part_of_a_block(form, may_be_a_block):
    rules = rule_file([{"name": "Raft", "letter": "R", **form}], size=[6, 6])
    page = book("--rules", rules, "--count", 1)[0][0]
    assert page.says("A corner or a fork") and page.says("a solid block") == may_be_a_block


def test_ships_on_a_coast_are_told_that_all_the_land_is_empty():
    page = book("--land", 20, "--count", 1)[0][0]
    assert page.says("Count every square of land as empty") and not page.says("may lie on land")


def test_a_long_force_names_each_terrain_once():
    (page, *_), _ = book("--rules", "land-sea-air", "--count", 1)
    names = [word.text for word in page.words]
    assert [names.count(terrain) for terrain in ("LAND", "SEA", "ANYWHERE")] == [1, 1, 1]
