"""Shapes as points where lines cross, for the pictures of a game that is played on coordinates."""

from functools import lru_cache

from papergen.game.grid import Square, extent
from papergen.game.shapes import Shape
from papergen.printing.draw.figures import Figure, Lines, Mark, Point, circles
from papergen.printing.draw.style import WHITE, Colour

_DOT, _LARGEST_DOT = 0.13, 1.3  # a point's radius: as a share of the step, and in millimetres
_HALO = 1.6  # times that radius is kept white, so that a point shows on a picture
_LINE = 0.15


def crossings(shape: Shape, cell: float, colour: Colour) -> Figure:
    """The two lines that cross at each of a shape's points, which are `cell` apart."""
    lines: list[tuple[Point, Point]] = []
    for x, y in _centres(shape, cell):
        lines += [((x - cell / 2, y), (x + cell / 2, y)), ((x, y - cell / 2), (x, y + cell / 2))]
    return _sized(shape, cell, [Lines(lines, colour, _LINE)])


def dots(shape: Shape, cell: float, colour: Colour) -> Figure:
    """A bold dot at each of a shape's points, with white round it."""
    centres, radius = _centres(shape, cell), min(cell * _DOT, _LARGEST_DOT)
    marks: list[Mark] = [circles(centres, radius * _HALO, WHITE), circles(centres, radius, colour)]
    return _sized(shape, cell, marks)


@lru_cache(maxsize=256)
def joined_dots(shape: Shape, cell: float, colour: Colour) -> Figure:
    """A small sketch of a shape: its points, with a line between each two neighbours."""
    links = [
        (_centre(square, cell), _centre(other, cell))
        for square in sorted(shape)
        for other in (square.moved(0, 1), square.moved(1, 0))
        if other in shape
    ]
    marks: list[Mark] = [
        Lines(links, colour, min(2 * _LINE, cell / 10)),
        circles(_centres(shape, cell), cell / 5, colour),
    ]
    return _sized(shape, cell, marks)


def _centre(square: Square, cell: float) -> Point:
    """Where a point lies in its figure."""
    return (square.column + 0.5) * cell, (square.row + 0.5) * cell


def _centres(shape: Shape, cell: float) -> list[Point]:
    """Where each of a shape's points lies."""
    return [_centre(square, cell) for square in sorted(shape)]


def _sized(shape: Shape, cell: float, marks: list[Mark]) -> Figure:
    """The marks as a figure with the size that the shape's squares would have."""
    width, height = extent(shape)
    return Figure(width * cell, height * cell, marks)
