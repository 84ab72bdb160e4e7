"""Shapes: sets of squares, pushed into the top left corner."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache

from papergen.game.grid import Square, extent

Shape = frozenset[Square]


def shape_of(squares: Collection[Square]) -> Shape:
    top = min(square.row for square in squares)
    left = min(square.column for square in squares)
    return frozenset(Square(row - top, column - left) for row, column in squares)


def from_picture(rows: Sequence[str]) -> Shape:
    """["###", ".#."] is a T."""
    return shape_of(
        [Square(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "#"]
    )


@cache
def turns(shape: Shape) -> tuple[Shape, ...]:
    """Every way the shape can lie, turned or mirrored: flattest first. The order is FROZEN."""
    found = set()
    for _ in range(4):
        shape = shape_of([Square(column, -row) for row, column in shape])
        found |= {shape, shape_of([Square(row, -column) for row, column in shape])}
    return tuple(sorted(found, key=lambda turn: (extent(turn)[1], sorted(turn))))


def joined_groups(squares: Iterable[Square]) -> list[frozenset[Square]]:
    """The squares, grouped by which are joined side to side, in reading order."""
    left = set(squares)
    groups = []
    for start in sorted(left):
        if start not in left:
            continue
        left.remove(start)
        group = [start]
        for square in group:
            reached = left.intersection(square.neighbours())
            left -= reached
            group.extend(reached)
        groups.append(frozenset(group))
    return groups
