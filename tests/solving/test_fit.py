"""Whether a force fits a map is decided rightly, or said to be undecided."""

import json
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from papergen.game.check import check
from papergen.game.grid import Map, Square
from papergen.game.rules import Rules
from papergen.game.shapes import from_picture, shape_of, turns
from papergen.game.units import Unit
from papergen.maps.bits import Bits
from papergen.maps.chance import chance_from
from papergen.solving.fitting import fit
from tests.helpers import DATA, rule_file, run, run_json, saved, validated

TIGHT = json.loads((DATA / "tight-maps.json").read_text())
SHAPES = [["#"], ["##"], ["###"], ["##", "#."], ["##", "##"], ["###", ".#."], 2, 3, 4]


def on(rows):
    """Write a map file with these rows, and give the option that names it."""
    return "--map", saved("\n".join(rows), "map.txt")


@pytest.mark.parametrize("case", TIGHT, ids=range(len(TIGHT)))
def test_tight_maps_are_decided(case):
    answer = run_json("map", *on(case["rows"]), code=int(case["fit"] != "fits"))
    assert answer["fit"] == case["fit"]
    if answer["example"]:
        listed = "\n".join(f"{u['unit']},{' '.join(u['squares'])}" for u in answer["example"])
        assert validated(listed, "--map", "map.txt")["valid"]
        assert validated(run("place", "--map", "map.txt").stdout, "--map", "map.txt")["valid"]


def brute_force(terrain, rules):
    """Whether the force fits, found by trying every set of squares for every unit."""

    def too_near(a, b):
        down, across = abs(a.row - b.row), abs(a.column - b.column)
        distance = {"never": max(down, across), "corners": down + across, "allowed": 2 * (a != b)}
        return distance[rules.touching] <= 1

    def place(force, free):
        if not force:
            return True
        unit, *rest = force
        ground = [square for square in free if terrain.suits(unit.terrain, square)]
        return any(
            place(rest, [s for s in free if not any(too_near(s, taken) for taken in squares)])
            for squares in combinations(ground, unit.size)
            if unit.may_be(squares)
        )

    return place(sorted(rules.force, key=lambda unit: -unit.size), list(terrain))


def unit_of(letter, form, count, terrain):
    """A unit whose form is a picture of its shape, or a number of squares joined in any way."""
    shape = None if isinstance(form, int) else from_picture(form)
    return Unit(letter, letter, count, terrain, len(shape) if shape else form, shape)


@pytest.mark.parametrize("touching", ["never", "corners", "allowed"])
@settings(max_examples=150)
@given(
    rows=st.lists(st.text("#.", min_size=4, max_size=4), min_size=3, max_size=4),
    kinds=st.lists(
        st.tuples(
            st.sampled_from(SHAPES), st.integers(1, 2), st.sampled_from(["land", "sea", "any"])
        ),
        min_size=1,
        max_size=3,
    ).filter(lambda kinds: sum(count for _, count, _ in kinds) <= 4),
)
def test_the_search_agrees_with_brute_force(touching, rows, kinds):
    units = tuple(unit_of(letter, *kind) for letter, kind in zip("ABC", kinds, strict=False))
    terrain, rules = Map(tuple(rows)), Rules("Test", (4, 4), 50, touching, "hit", units)
    answer = fit.exact_fit(terrain, rules, chance_from("test"))
    assert answer.verdict == ("fits" if brute_force(terrain, rules) else "impossible")
    assert answer.verdict != "fits" or not check(answer.example, rules, terrain)


@pytest.mark.parametrize(("size", "fixed", "free"), [(4, 19, 5), (5, 63, 12), (7, 760, 108)])
def test_joined_shapes_have_their_known_counts(size, fixed, free):
    """OEIS A001168 and A000105."""
    bits = Bits((2 * size, size))
    start = bits.mask([Square(0, size)])
    masks = [mask for mask in bits.joined(start, bits.all & -start, size) if mask]
    shapes = {shape_of(bits.squares(mask)) for mask in masks}
    assert len(masks) == len(shapes) == fixed
    assert len({turns(shape)[0] for shape in shapes}) == free


def test_any_twelve_joined_squares_need_no_list_of_shapes():
    rules = rule_file([{"name": "City", "letter": "C", "terrain": "land", "any_joined": 12}])
    snake = ["#####", "....#", "#####", "#....", "....."]
    game = ("--rules", rules, *on(snake))
    assert validated(run("place", *game).stdout, *game)["valid"]
    assert validated("\n".join(snake).replace("#", "x"), *game)["valid"]


def test_impossible_gives_the_reason_and_no_kit():
    rows = ["." * 8 + "#" * 7] * 4 + ["#" * 15] * 11
    reason = "the sea cannot hold all five ships with gaps between them"
    assert reason in run("map", *on(rows), code=1).stdout
    assert reason in run("kit", *on(rows), "-o", "kit.pdf", code=1).stderr
    assert not Path("kit.pdf").exists()


def test_undecided_is_said_honestly(monkeypatch):
    monkeypatch.setattr(fit, "STEPS", 10)
    game = on(next(case["rows"] for case in TIGHT if case["fit"] == "impossible"))
    assert run_json("map", *game, code=1)["fit"] == "undecided"
    assert "no proof" in run("kit", *game, code=1).stderr


def test_a_unit_with_few_positions_gets_a_warning():
    rules = rule_file([{"name": "Barge", "letter": "B", "shape": ["####"]}])
    rows = [".....", "#####", "#####", "#####", "#####"]
    assert "Barge has only 2 positions" in run("kit", "--rules", rules, *on(rows)).stderr
