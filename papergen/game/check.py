"""Is a placement legal?

This goes square by square, where the searches use bit masks, so it can vouch for what they find.
Both take a unit's turns from `shapes.py`.
"""

from collections import defaultdict
from collections.abc import Iterator

from papergen.game import problems
from papergen.game.grid import Map, Square, Steps
from papergen.game.problems import PlacementFault
from papergen.game.rules import KEEP_CLEAR, Rules
from papergen.game.shapes import joined_groups
from papergen.game.units import Piece, Placement, Unit

Contact = tuple[Square, Square]  # a square of one piece, and one of another that is too near it

_SAME_SQUARE = (0, 0)


def check(placement: Placement, rules: Rules, terrain: Map) -> list[PlacementFault]:
    """Every mistake in the placement, each reported once. A legal placement has none."""
    return [
        *(fault for piece in placement for fault in _own_faults(piece, terrain)),
        *_contact_faults(placement, rules),
        *_count_faults(placement, rules),
    ]


def _own_faults(piece: Piece, terrain: Map) -> Iterator[PlacementFault]:
    """What is wrong with one piece by itself: its place on the map, its shape or its terrain."""
    unit, squares = piece
    if outside := frozenset(square for square in squares if square not in terrain):
        yield problems.OffMap(outside, piece)
    if unit is None:
        yield problems.StrayMarks(squares)
        return
    yield from _shape_faults(unit, squares)
    if wrong := frozenset(s for s in squares - outside if not terrain.suits(unit.terrain, s)):
        yield problems.WrongTerrain(wrong, piece, on_land=unit.terrain == "sea")


def _shape_faults(unit: Unit, squares: frozenset[Square]) -> Iterator[PlacementFault]:
    """The fault, if the squares are not the unit's in number, or else in shape."""
    if len(squares) != unit.size:
        yield problems.WrongSize(squares, unit)
    elif not unit.may_be(squares):
        yield problems.WrongShape(squares, unit, joined=len(joined_groups(squares)) == 1)


def _contact_faults(placement: Placement, rules: Rules) -> Iterator[PlacementFault]:
    """A fault for each two pieces that overlap, or that touch where the rules forbid it."""
    too_near = (_SAME_SQUARE, *KEEP_CLEAR[rules.touching])
    # Only a square's first owner is kept, so a pile of units is not reported pair by pair.
    owners: dict[tuple[int, int], int] = {}
    for index, piece in enumerate(placement):
        for earlier, contacts in sorted(_contacts(piece, owners, too_near).items()):
            yield _overlap_or_touch(placement[earlier], piece, contacts)
        for square in piece.squares:
            owners.setdefault(square, index)


def _contacts(
    piece: Piece, owners: dict[tuple[int, int], int], too_near: Steps
) -> dict[int, list[Contact]]:
    """Where the piece is too near an earlier one, by that one's index in the placement.

    `owners` has the index of the piece on each square that is already taken.
    """
    contacts: dict[int, list[Contact]] = defaultdict(list)
    for square in sorted(piece.squares):
        row, column = square
        for down, right in too_near:
            if (near := (row + down, column + right)) in owners:
                contacts[owners[near]].append((Square(*near), square))
    return contacts


def _overlap_or_touch(one: Piece, other: Piece, contacts: list[Contact]) -> PlacementFault:
    """The worst way in which two pieces meet: on a square, else at a side, else at a corner."""
    if shared := one.squares & other.squares:
        return problems.Overlap(shared, one, other)
    sides = [(a, b) for a, b in contacts if b in a.neighbours()]
    worst = sides or contacts
    squares = frozenset(square for pair in worst for square in pair)
    return problems.Touch(squares, one, other, at=worst[0], side_to_side=bool(sides))


def _count_faults(placement: Placement, rules: Rules) -> Iterator[PlacementFault]:
    """A fault for each kind of unit of which too few or too many were placed."""
    for unit in rules.units:
        places = tuple(piece.squares for piece in placement if piece.unit == unit)
        if len(places) < unit.count:
            yield problems.TooFew(frozenset(), unit, len(places))
        elif len(places) > unit.count:
            yield problems.TooMany(frozenset().union(*places), unit, places)
