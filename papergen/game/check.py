"""Is a placement legal?

This goes square by square, where the searches use bit masks, so it can vouch for what they find.
Both take a unit's turns from `shapes.py`.
"""

from collections import defaultdict
from collections.abc import Iterator

from papergen.game import problems
from papergen.game.grid import Map, Square
from papergen.game.problems import PlacementFault
from papergen.game.rules import KEEP_CLEAR, Rules
from papergen.game.shapes import joined_groups
from papergen.game.units import Piece, Placement

Contact = tuple[Square, Square]


def check(placement: Placement, rules: Rules, terrain: Map) -> list[PlacementFault]:
    """Every mistake, each reported once."""
    return [
        *(fault for piece in placement for fault in _alone(piece, terrain)),
        *_together(placement, rules),
        *_counts(placement, rules),
    ]


def _alone(piece: Piece, terrain: Map) -> Iterator[PlacementFault]:
    unit, squares = piece
    if outside := frozenset(square for square in squares if square not in terrain):
        yield problems.OffMap(outside, piece)
    if unit is None:
        yield problems.StrayMarks(squares)
        return
    if len(squares) != unit.size:
        yield problems.WrongSize(squares, unit)
    elif not unit.may_be(squares):
        yield problems.WrongShape(squares, unit, joined=len(joined_groups(squares)) == 1)
    if wrong := frozenset(s for s in squares - outside if not terrain.suits(unit.terrain, s)):
        yield problems.WrongTerrain(wrong, piece, on_land=unit.terrain == "sea")


def _together(placement: Placement, rules: Rules) -> Iterator[PlacementFault]:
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
            yield _contact(placement[earlier], piece, found)
        for square in piece.squares:
            owner.setdefault(square, index)


def _contact(one: Piece, other: Piece, contacts: list[Contact]) -> PlacementFault:
    if shared := one.squares & other.squares:
        return problems.Overlap(shared, one, other)
    sides = [(a, b) for a, b in contacts if b in a.neighbours()]
    worst = sides or contacts
    squares = frozenset(square for pair in worst for square in pair)
    return problems.Touch(squares, one, other, at=worst[0], side_to_side=bool(sides))


def _counts(placement: Placement, rules: Rules) -> Iterator[PlacementFault]:
    for unit in rules.units:
        places = tuple(piece.squares for piece in placement if piece.unit == unit)
        if len(places) < unit.count:
            yield problems.TooFew(frozenset(), unit, len(places))
        elif len(places) > unit.count:
            yield problems.TooMany(frozenset().union(*places), unit, places)
