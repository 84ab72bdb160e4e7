"""Every puzzle has one solution and its level, and no deduction is ever wrong."""

import json
import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import papergen
from papergen.game.grid import Square
from papergen.game.puzzles import Level, Puzzle, given_at
from papergen.maps.chance import chance_from, shuffled
from papergen.solving.fitting.hide import hide
from papergen.solving.puzzles.clues import clues_of
from papergen.solving.puzzles.pencil import PencilMarks
from papergen.solving.puzzles.setter import set_puzzles
from papergen.solving.puzzles.solver import DEDUCTIONS, solve
from tests.helpers import ROOT, rule_file, run, saved
from tests.solving.exhaustive import solutions

EVERY_DEDUCTION = [deduction for level in Level for deduction in DEDUCTIONS[level]]
# Two kinds with one shape, of which one may lie anywhere, and two free-form units of one kind.
LOOKALIKES = [
    {"name": "Boat", "letter": "B", "count": 1, "terrain": "sea", "shape": ["##"]},
    {"name": "Kite", "letter": "K", "count": 2, "terrain": "any", "shape": ["##"]},
    {"name": "Fort", "letter": "F", "count": 2, "terrain": "land", "any_joined": 4},
]


def puzzles(*options):
    return [json.loads(line) for line in run("puzzles", "--json", *options).stdout.splitlines()]


def square(name):
    column, row = re.fullmatch(r"([A-Z])(\d+)", name).groups()
    return int(row) - 1, ord(column) - ord("A")


def assert_has_one_solution(puzzle, rule_path):
    """Assert that an exhaustive search of the JSON finds its solution, and no other."""
    terrains = {u["name"]: u["terrain"] for u in tomllib.loads(rule_path.read_text())["unit"]}
    force = [(terrains[u["unit"]], [*map(square, u["squares"])]) for u in puzzle["solution"]]
    givens = {square(each["square"]): each["shows"] for each in puzzle["givens"]}
    found = solutions(puzzle["rows"], puzzle["row_counts"], puzzle["column_counts"], givens, force)
    assert givens
    assert found == {frozenset(at for _, squares in force for at in squares)}


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("rules", ["russian", "skirmish"])
def test_a_puzzle_has_exactly_one_solution(rules, level):
    book = puzzles("--rules", rules, "--level", level, "--count", 2, "--seed", 1)
    assert [(puzzle["number"], puzzle["level"]) for puzzle in book] == [(1, level), (2, level)]
    for puzzle in book:
        assert_has_one_solution(puzzle, ROOT / "templates" / f"{rules}.toml")
    assert (book[0]["rows"] != book[1]["rows"]) == (rules == "skirmish")


def test_lookalikes_on_the_users_own_map_have_one_solution_too():
    rows = ["####....", "####....", "#####...", "#####...", "####....", "####....", "###....."]
    rules = rule_file(LOOKALIKES, name="Ours", size=[8, 7], land=50, touching="never")
    coast = saved("\n".join(rows), "coast.txt")
    for puzzle in puzzles("--rules", rules, "--map", coast, "--level", "medium", "--seed", 2):
        assert puzzle["rows"] == rows
        assert_has_one_solution(puzzle, Path(rules))


def test_the_exhaustive_search_sees_a_second_solution():
    counts, two_boats = [1, 0, 1], [("sea", [(0, 0)])] * 2
    assert len(solutions(["..."] * 3, counts, counts, {}, two_boats)) == 2
    assert len(solutions(["..."] * 3, counts, counts, {(0, 0): "single"}, two_boats)) == 1


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("rules", ["navy", "skirmish"])
def test_a_puzzle_is_solved_at_its_level_and_defeats_those_below(rules, level):
    (puzzle,) = set_puzzles([papergen.generate(rules, seed=4)], level, seed="4")
    start = PencilMarks.at_start(clues_of(puzzle))
    assert solve(start, level).is_solved
    assert not any(solve(start, lower).is_solved for lower in level.easier)


@settings(max_examples=12)
@given(st.sampled_from(["russian", "skirmish", "mini"]), st.integers(1, 999), st.integers(0, 12))
def test_no_deduction_contradicts_a_force_whatever_is_given(rules, seed, how_many):
    """Most of these puzzles have several solutions, and a step must be true of any of them."""
    game, chance = papergen.generate(rules, seed=seed), chance_from(seed)
    puzzle = Puzzle(game, Level.HARD, (), hide(game.map, game.rules, chance))
    shown = shuffled(chance, list(game.map))[:how_many]
    puzzle = puzzle._replace(givens=tuple(given_at(at, puzzle.filled) for at in shown))
    marks = PencilMarks.at_start(clues_of(puzzle))
    filled = marks.clues.bits.mask(puzzle.filled)
    while step := marks.first_new_step(EVERY_DEDUCTION):
        marks = marks.after(step)
        assert marks.filled & filled == marks.filled and not marks.empty & filled


@pytest.mark.parametrize(
    ("picture", "name"),
    [
        ("... ... ...", "empty"),
        ("... .#. ...", "single"),
        ("... .#. .#.", "top"),
        (".#. .#. ...", "bottom"),
        ("... .## ...", "left"),
        ("... ##. ...", "right"),
        ("... ### ...", "middle"),
        (".#. .#. .#.", "middle"),
        ("... .## .##", "down+right"),
        (".#. ### ...", "up+left+right"),
    ],
)
def test_what_a_given_is_called(picture, name):
    rows = picture.split()
    filled = {Square(r, c) for r in range(3) for c in range(3) if rows[r][c] == "#"}
    assert given_at(Square(1, 1), filled).name == name


def test_a_seed_gives_the_same_puzzles_and_none_comes_twice():
    book = puzzles("--rules", "mini", "--count", 40, "--seed", "car")
    assert len({str(puzzle["solution"]) for puzzle in book}) == 40
    assert puzzles("--rules", "mini", "--count", 3, "--seed", "car") == book[:3]
    assert puzzles("--rules", "mini", "--count", 3, "--seed", "bus") != book[:3]
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("options", "code", "words"),
    [
        ("--rules classic", 2, "Add --variant no-touch."),
        ("--level meduim", 2, "medium"),
        ("--count 0", 2, "from 1 to 500"),
        ("--count 501", 2, "from 1 to 500"),
        ("--per-page 3", 2, "1, 2, 4 or 6"),
        ("--size 20 --per-page 6", 2, "Use --per-page 2."),
        ("--size 30 --large-print", 2, "Leave out --large-print"),
        ("--size 6", 1, "does not fit"),
    ],
)
def test_a_refusal_names_the_mend(options, code, words):
    assert words in run("puzzles", *options.split(), code=code).stderr
    assert not list(Path().iterdir())


def test_a_level_that_is_out_of_reach_names_one_that_is_not(monkeypatch):
    monkeypatch.setattr("papergen.solving.puzzles.setter._PATIENCE_FOR_THE_FIRST", 300)
    boat = {"name": "Boat", "letter": "B", "count": 1, "terrain": "sea", "shape": ["#"]}
    rules = rule_file([boat], name="Pond", size=[5, 5], land=0, touching="never")
    assert "Use --level easy." in run("puzzles", "--rules", rules, "--level", "hard", code=1).stderr
    too_many = run("puzzles", "--rules", rules, "--count", 26, "--seed", 1, "--json", code=1)
    assert "Use --count 25 --seed 1," in too_many.stderr and not too_many.stdout
