"""The line round a set of squares, with rounded corners: a coast, or the edge of a unit."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from papergen.game.grid import Size, Square
from papergen.printing.draw.figures import HANDLE, Point

Corner = tuple[int, int]  # x and y, where grid lines cross
Way = tuple[int, int]  # one step along a grid line: right and down
Side = tuple[int, int, int, int]  # of a square: the corner where it starts, and its way
Stretch = tuple[Point, ...]  # two points for a straight line, and four for a curve
Loop = list[Stretch]


def loops(
    squares: Collection[Square],
    cell: float,
    radius: float,
    inset: float = 0,
    frame: Size | None = None,
) -> list[Loop]:
    """The closed lines that go clockwise round the squares, with rounded corners.

    `radius` and `inset` are shares of a square's side, and `cell` is that side. Corners on the
    edge of a map whose size is `frame` stay sharp.
    """
    found = []
    for corners in _corners(squares):
        before, after = corners[-1:] + corners[:-1], corners[1:] + corners[:1]
        bends = []
        for last, corner, following in zip(before, corners, after, strict=True):
            reach = 0 if frame and _is_on_frame(corner, frame) else radius * cell
            bends.append(_bend(last, corner, following, cell, reach, inset))
        found.append(_joined_up(bends))
    return found


def _is_on_frame(corner: Corner, frame: Size) -> bool:
    """Whether a corner lies on the edge of a map of this size."""
    return corner[0] in (0, frame[0]) or corner[1] in (0, frame[1])


def _bend(
    last: Corner, corner: Corner, following: Corner, cell: float, reach: float, inset: float
) -> Stretch:
    """The curve round a corner. It starts `reach` before the corner, and ends as far after it."""
    (in_x, in_y), (out_x, out_y) = _way(last, corner), _way(corner, following)
    # The inside is on the right of the way round.
    x = (corner[0] - (in_y + out_y) * inset) * cell
    y = (corner[1] + (in_x + out_x) * inset) * cell
    return (
        (x - in_x * reach, y - in_y * reach),
        (x - in_x * reach * HANDLE, y - in_y * reach * HANDLE),
        (x + out_x * reach * HANDLE, y + out_y * reach * HANDLE),
        (x + out_x * reach, y + out_y * reach),
    )


def _joined_up(bends: list[Stretch]) -> Loop:
    """The bends as a loop, with a straight line from each to the next."""
    loop: Loop = []
    for bend, following in pairwise([*bends, bends[0]]):
        loop += bend, (bend[-1], following[0])
    return loop


def steps_of(outline: list[Loop]) -> str:
    """The loops as the steps of a path."""
    steps = []
    for loop in outline:
        steps.append("M {:.2f} {:.2f}".format(*loop[0][0]))
        for _, *points in loop:
            steps.append("C" if len(points) > 1 else "L")
            steps += [f"{x:.2f} {y:.2f}" for x, y in points]
        steps.append("Z")
    return " ".join(steps)


def rectangle(width: float, height: float) -> str:
    """The steps of a path round a box at the origin."""
    return f"M 0 0 L {width:.2f} 0 L {width:.2f} {height:.2f} L 0 {height:.2f} Z"


def _way(start: Corner, end: Corner) -> Way:
    """The direction from one corner to another on the same grid line: (1, 0) is to the right."""
    far = abs(end[0] - start[0]) + abs(end[1] - start[1])
    return (end[0] - start[0]) // far, (end[1] - start[1]) // far


def _corners(squares: Collection[Square]) -> Iterator[list[Corner]]:
    """The corners of each loop, found by walking along the squares' outer sides."""
    sides = _outer_sides(squares)
    unwalked = set(sides)
    for side in sorted(sides):
        corners = []
        while side in unwalked:
            unwalked.remove(side)
            following = _next_side(side, sides)
            if following[2:] != side[2:]:  # The way changes, so this is a corner.
                corners.append(following[:2])
            side = following
        if corners:
            yield corners


def _outer_sides(squares: Collection[Square]) -> set[Side]:
    """The sides that have one of the squares on one hand only, each pointing clockwise."""
    inside: set[tuple[int, int]] = set(squares)
    sides = set()
    for y, x in inside:
        if (y - 1, x) not in inside:
            sides.add((x, y, 1, 0))
        if (y, x + 1) not in inside:
            sides.add((x + 1, y, 0, 1))
        if (y + 1, x) not in inside:
            sides.add((x + 1, y + 1, -1, 0))
        if (y, x - 1) not in inside:
            sides.add((x, y + 1, 0, -1))
    return sides


def _next_side(side: Side, sides: set[Side]) -> Side:
    """The side that follows this one: to the right if it can, else straight on, else left.

    Turning right first goes separately round squares that meet only at a corner.
    """
    x, y, right, down = side
    x, y = x + right, y + down
    for following in (x, y, -down, right), (x, y, right, down):
        if following in sides:
            return following
    return x, y, down, -right
