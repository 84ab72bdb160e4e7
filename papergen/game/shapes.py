"""Shapes: sets of squares, pushed into the top left corner."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache

from papergen.game.grid import Square, extent

Shape = frozenset[Square]


def shape_of(squares: Collection[Square]) -> Shape:
    """The squares, moved up and left until they reach row 0 and column 0."""
    top = min(square.row for square in squares)
    left = min(square.column for square in squares)
    return frozenset(Square(row - top, column - left) for row, column in squares)


def from_picture(rows: Sequence[str]) -> Shape:
    """The shape that the # marks draw, so that ["###", ".#."] is a T."""
    return shape_of(
        [Square(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "#"]
    )


@cache
def turns(shape: Shape) -> tuple[Shape, ...]:
    """Every way the shape can lie, turned or mirrored: flattest first. The order is FROZEN."""
    found = quarter_turns(shape)
    found |= {_mirrored(turn) for turn in found}
    return tuple(sorted(found, key=lambda turn: (extent(turn)[1], sorted(turn))))


def quarter_turns(shape: Shape) -> set[Shape]:
    """The different ways the shape can lie when it is turned, but not mirrored."""
    found: set[Shape] = set()
    while (shape := shape_of([Square(column, -row) for row, column in shape])) not in found:
        found.add(shape)
    return found


def _mirrored(shape: Shape) -> Shape:
    """The shape, flipped from left to right."""
    return shape_of([Square(row, -column) for row, column in shape])


def joined_groups(squares: Iterable[Square]) -> list[frozenset[Square]]:
    """The squares, grouped by which are joined side to side, in reading order."""
    left = set(squares)
    groups = []
    for start in sorted(left):
        if start not in left:
            continue
        left.remove(start)
        group = [start]
        for square in group:  # The list grows as its neighbours are reached.
            reached = left.intersection(square.neighbours())
            left -= reached
            group.extend(reached)
        groups.append(frozenset(group))
    return groups
