"""Each kind of mistake in a placement, and only that mistake."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import papergen
from papergen.game.grid import CORNERS, SIDES
from papergen.game.units import Piece
from papergen.maps.chance import chance_from
from papergen.solving.fitting.hide import hide
from tests.helpers import (
    CLASSIC,
    CLEAN,
    ON_MAP,
    RULE_SETS,
    as_grid,
    codes,
    label,
    rule_file,
    run,
    saved,
    through_the_cli,
    validated,
)


@pytest.mark.parametrize(
    ("old", "new", "code", "squares"),
    [
        ("O8 O9 O10", "P8 P9 P10", "off-map", ["P8", "P9", "P10"]),
        ("O8 O9 O10", "O8 O9", "shape", ["O8", "O9"]),
        ("O8 O9 O10", "O7 O9 O10", "shape", ["O7", "O9", "O10"]),
        ("A7 A8 A9 A10", "A7 A8 A9 A10 A12", "shape", ["A7", "A8", "A9", "A10", "A12"]),
        ("M2 M3 M4 N3", "M2 M3 M4 N4", "shape", ["M2", "M3", "M4", "N4"]),
        ("O8 O9 O10", "O11 O12 O13", "", []),
        ("O8 O9 O10", "O12 O13 O14", "terrain", ["O14"]),
        ("O8 O9 O10", "A8 A9 A10", "overlap", ["A8", "A9", "A10"]),
        ("O8 O9 O10", "A11 A12 A13", "touching", ["A10", "A11"]),
        ("O8 O9 O10", "O4 O5 O6", "touching", ["N3", "O4"]),
        ("Submarine,O8 O9 O10", "", "missing", []),
        ("O8 O9 O10", "O8 O9 O10\nSub,A12-A14", "extra", ["O8", "O9", "O10", "A12", "A13", "A14"]),
    ],
)
def test_one_mistake_is_one_problem(old, new, code, squares):
    problems = validated(CLEAN.replace(old, new))["problems"]
    assert [(p["code"], p["squares"]) for p in problems] == [(code, squares)] * bool(code)


def test_every_problem_is_reported_under_the_map_as_it_was_read():
    typed = CLEAN.replace("O8 O9 O10", "O4 O5 O6").replace("Cruiser,A7 A8 A9 A10", "")
    lines = run("validate", saved(typed), *ON_MAP, code=1).stdout.splitlines()
    assert lines[5] == " 4  .  D  D  D  D  .  .  K  K  .  .  .  P  . [S]"
    assert (
        "Submarine (O4–O6) touches Aircraft (M2 M3 N3 M4) at O4/N3, corner to corner" in lines[-2]
    )
    assert "Cruiser: 1 of 2 placed" in lines[-1]


@pytest.mark.parametrize(
    ("touching", "at_a_corner", "side_to_side"),
    [("never", False, False), ("corners", True, False), ("allowed", True, True)],
)
def test_each_touching_rule_allows_just_what_it_says(touching, at_a_corner, side_to_side):
    rules = rule_file(
        [{"name": "Tug", "letter": "T", "count": 2, "shape": ["##"]}], touching=touching
    )
    assert validated("Tug,A1 B1\nTug,C2 D2", "--rules", rules)["valid"] == at_a_corner
    assert validated("Tug,A1 B1\nTug,A2 B2", "--rules", rules)["valid"] == side_to_side


def test_no_touch_applies_to_classic():
    typed = CLASSIC.replace("A9-B9", "A8-B8")
    assert validated(typed, "--rules", "classic")["valid"]
    assert codes(validated(typed, "--rules", "classic", "--variant", "no-touch")) == ["touching"]


def true_of(pieces, game):
    """The problem codes that hold, worked out square by square."""
    found = set()
    for index, (unit, squares) in enumerate(pieces):
        found |= {"off-map" for s in squares if s not in game.map}
        found |= {
            "terrain" for s in squares if s in game.map and not game.map.suits(unit.terrain, s)
        }
        near = {n for square in squares for n in square.neighbours(SIDES + CORNERS)}
        for other in pieces[:index]:
            if squares & other.squares:
                found.add("overlap")
            elif near & other.squares and game.rules.touching == "never":
                found.add("touching")
    return found


@through_the_cli(examples=150)
@given(
    rules=st.sampled_from(RULE_SETS),
    seed=st.integers(0, 20),
    index=st.integers(0, 12),
    mistake=st.sampled_from(["moved", "missing", "extra", "shape"]),
    step=st.tuples(st.integers(-3, 6), st.integers(-3, 6)),
    form=st.sampled_from(["list", "grid"]),
)
def test_an_injected_mistake_gives_its_code_and_nothing_untrue(
    rules, seed, index, mistake, step, form
):
    game = papergen.generate(rules, seed=seed)
    pieces = list(hide(game.map, game.rules, chance_from(seed)))
    piece = pieces.pop(index % len(pieces))
    moved = Piece(piece.unit, frozenset(square.moved(*step) for square in piece.squares))
    short = Piece(piece.unit, piece.squares - {sorted(piece.squares)[step[0] % len(piece.squares)]})
    assume(min(map(min, moved.squares)) >= 0 and short.squares)
    assume(mistake != "shape" or form == "grid" or len(short.squares) != 2)  # Two ends are a line.
    pieces += {"moved": [moved], "missing": [], "extra": [piece, moved], "shape": [short]}[mistake]
    expected = true_of(pieces, game) | {mistake} - {"moved"}
    typed = "\n".join(f"{p.name},{' '.join(map(label, sorted(p.squares)))}" for p in pieces)
    if form == "grid":
        # A grid cannot show an overlap, and units that touch may split in another way.
        assume("overlap" not in expected and not (mistake == "extra" and "touching" in expected))
        typed = as_grid({s: p.letter for p in pieces for s in p.squares}, (22, 22))
    assert set(codes(validated(typed, "--game", game.code))) == expected
