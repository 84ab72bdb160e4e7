"""Is a placement legal? This shares no code with the searches, so it can vouch for them."""

from collections import defaultdict
from collections.abc import Iterator

from papergen.game.grid import Map, Square, describe
from papergen.game.mends import counted, listed
from papergen.game.problems import Problem
from papergen.game.rules import KEEP_CLEAR, Rules
from papergen.game.shapes import joined_groups
from papergen.game.units import WHERE, Piece, Placement

Contact = tuple[Square, Square]


def check(placement: Placement, rules: Rules, terrain: Map) -> list[Problem]:
    """Every mistake, each reported once."""
    return [
        *(problem for piece in placement for problem in _alone(piece, terrain)),
        *_together(placement, rules),
        *_counts(placement, rules),
    ]


def _alone(piece: Piece, terrain: Map) -> Iterator[Problem]:
    unit, squares = piece
    if outside := [square for square in squares if square not in terrain]:
        message = f"{piece} is off the map at {describe(outside)}. Keep within A1–{terrain.last}."
        yield Problem.at("off-map", message, outside)
    if unit is None:
        message = f"The marks at {describe(squares)} are none of the units left to place."
        yield Problem.at("extra", f"{message} Rub them out.", squares)
        return
    if not unit.may_be(squares):
        yield Problem.at("shape", f"{piece} {_fault(piece)}. Make it {unit.shape_words}.", squares)
    if wrong := [s for s in squares if s in terrain and not terrain.suits(unit.terrain, s)]:
        found = WHERE["sea" if unit.terrain == "land" else "land"]
        message = f"{piece} is {found} at {describe(wrong)}. It must lie {WHERE[unit.terrain]}."
        yield Problem.at("terrain", message, wrong)


def _fault(piece: Piece) -> str:
    if piece.unit and len(piece.squares) != piece.unit.size:
        return f"has {counted(len(piece.squares), 'square')}, not {piece.unit.size}"
    if len(joined_groups(piece.squares)) > 1:
        return "is not joined side to side"
    return "has the wrong shape"


def _together(placement: Placement, rules: Rules) -> Iterator[Problem]:
    steps = ((0, 0), *KEEP_CLEAR[rules.touching])
    # Only a square's first owner is kept, so a pile of units is not reported pair by pair.
    owner: dict[tuple[int, int], int] = {}
    for index, piece in enumerate(placement):
        contacts: dict[int, list[Contact]] = defaultdict(list)
        for square in sorted(piece.squares):
            row, column = square
            for down, right in steps:
                if (near := (row + down, column + right)) in owner:
                    contacts[owner[near]].append((Square(*near), square))
        for earlier, found in sorted(contacts.items()):
            yield _contact(placement[earlier], piece, found, rules)
        for square in piece.squares:
            owner.setdefault(square, index)


def _contact(one: Piece, other: Piece, contacts: list[Contact], rules: Rules) -> Problem:
    if shared := one.squares & other.squares:
        message = f"{one} overlaps {other} at {describe(shared)}. Move one of them."
        return Problem.at("overlap", message, shared)
    sides = [(a, b) for a, b in contacts if b in a.neighbours()]
    here, there = (sides or contacts)[0]
    how = "side to side" if sides else "corner to corner"
    mend = "Leave one blank square." if rules.touching == "never" else "Only corners may touch."
    message = f"{one} touches {other} at {here}/{there}, {how}. {mend}"
    return Problem.at("touching", message, (s for pair in sides or contacts for s in pair))


def _counts(placement: Placement, rules: Rules) -> Iterator[Problem]:
    for unit in rules.units:
        found = [piece.squares for piece in placement if piece.unit == unit]
        tally = f"{unit.name}: {len(found)} of {unit.count} placed"
        if len(found) < unit.count:
            mend = f"Add {unit.count - len(found)} ({unit.shape_words}, {WHERE[unit.terrain]})."
            yield Problem("missing", f"{tally}. {mend}")
        elif len(found) > unit.count:
            places = listed(map(describe, found))
            message = f"{tally}, at {places}. Remove {len(found) - unit.count}."
            yield Problem.at("extra", message, (square for piece in found for square in piece))
