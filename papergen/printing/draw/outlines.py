"""The line round a set of squares, with rounded corners: a coast, or the edge of a unit."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from papergen.game.grid import Size, Square
from papergen.printing.draw.figures import HANDLE, Point

Corner = tuple[int, int]  # x and y, where grid lines cross
Stretch = tuple[Point, ...]  # two points for a straight line, and four for a curve
Loop = list[Stretch]


def loops(
    squares: Collection[Square],
    cell: float,
    radius: float,
    inset: float = 0,
    frame: Size | None = None,
) -> list[Loop]:
    """Clockwise round the squares. Corners on the edge of `frame` stay sharp.

    `radius` and `inset` are shares of a square's side, and `cell` is that side.
    """
    found = []
    for corners in _corners(squares):
        bends = []
        before, after = corners[-1:] + corners[:-1], corners[1:] + corners[:1]
        for last, (x, y), following in zip(before, corners, after, strict=True):
            (in_x, in_y), (out_x, out_y) = _way(last, (x, y)), _way((x, y), following)
            sharp = frame and (x in (0, frame[0]) or y in (0, frame[1]))
            reach = 0 if sharp else radius * cell
            # The inside is on the right of the way round.
            at_x, at_y = (x - (in_y + out_y) * inset) * cell, (y + (in_x + out_x) * inset) * cell
            bends.append(
                (
                    (at_x - in_x * reach, at_y - in_y * reach),
                    (at_x - in_x * reach * HANDLE, at_y - in_y * reach * HANDLE),
                    (at_x + out_x * reach * HANDLE, at_y + out_y * reach * HANDLE),
                    (at_x + out_x * reach, at_y + out_y * reach),
                )
            )
        loop: Loop = []
        for bend, following_bend in pairwise([*bends, bends[0]]):
            loop += bend, (bend[-1], following_bend[0])
        found.append(loop)
    return found


def steps_of(outline: list[Loop]) -> str:
    """The loops as the steps of a path."""
    steps = []
    for loop in outline:
        steps.append("M {:.2f} {:.2f}".format(*loop[0][0]))
        for _, *points in loop:
            steps.append("C" if points[1:] else "L")
            steps += [f"{x:.2f} {y:.2f}" for x, y in points]
        steps.append("Z")
    return " ".join(steps)


def rectangle(width: float, height: float) -> str:
    """The steps of a path round a box at the origin."""
    return f"M 0 0 L {width:.2f} 0 L {width:.2f} {height:.2f} L 0 {height:.2f} Z"


def _way(start: Corner, end: Corner) -> Corner:
    far = abs(end[0] - start[0]) + abs(end[1] - start[1])
    return (end[0] - start[0]) // far, (end[1] - start[1]) // far


def _corners(squares: Collection[Square]) -> Iterator[list[Corner]]:
    """The corners of each loop. Squares that meet only at a corner are gone round separately."""
    inside: set[tuple[int, int]] = set(squares)
    edges = set()  # each as its start and its way: x, y, right, down
    for y, x in inside:
        if (y - 1, x) not in inside:
            edges.add((x, y, 1, 0))
        if (y, x + 1) not in inside:
            edges.add((x + 1, y, 0, 1))
        if (y + 1, x) not in inside:
            edges.add((x + 1, y + 1, -1, 0))
        if (y, x - 1) not in inside:
            edges.add((x, y + 1, 0, -1))
    unwalked = set(edges)
    for edge in sorted(edges):
        corners = []
        while edge in unwalked:
            unwalked.remove(edge)
            x, y, right, down = edge
            x, y = x + right, y + down
            for edge in ((x, y, -down, right), (x, y, right, down), (x, y, down, -right)):
                if edge in edges:  # A right turn is tried first.
                    break
            if edge[2:] != (right, down):
                corners.append((x, y))
        if corners:
            yield corners
