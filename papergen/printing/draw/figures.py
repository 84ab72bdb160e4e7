"""Drawings as values, and ways to set them side by side.

Lengths are in millimetres, with y downwards. A figure knows its size before anything is drawn,
so a page is put together from boxes that cannot overlap.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from papergen.printing.draw.style import Colour

Point = tuple[float, float]
Rectangle = tuple[float, float, float, float]  # left, top, width, height


class Text(NamedTuple):
    x: float
    baseline: float
    text: str
    size: float  # in points
    bold: bool
    colour: Colour


class Lines(NamedTuple):
    """Two points make a straight line, and four a Bézier curve."""

    lines: Sequence[Sequence[Point]]
    colour: Colour
    thickness: float
    dashed: bool = False


class Boxes(NamedTuple):
    rectangles: Sequence[Rectangle]
    fill: Colour | None
    outline: Colour | None = None
    thickness: float = 0.2
    radius: float = 0


class Placed(NamedTuple):
    x: float
    y: float
    figure: "Figure"


Mark = Text | Lines | Boxes | Placed


@dataclass(frozen=True, eq=False)
class Figure:
    width: float
    height: float
    marks: Sequence[Mark] = ()
    shared: bool = False  # Stored once in the PDF, however often it is drawn.


class Page(NamedTuple):
    size: Point
    figure: Figure  # what lies within the margins
    bookmark: str = ""


def circles(
    centres: Iterable[Point],
    radius: float,
    fill: Colour | None,
    outline: Colour | None = None,
    thickness: float = 0.2,
) -> Boxes:
    rectangles = [(x - radius, y - radius, 2 * radius, 2 * radius) for x, y in centres]
    return Boxes(rectangles, fill, outline, thickness, radius)


def shared(figure: Figure) -> Figure:
    return replace(figure, shared=bool(figure.marks))


def over(figure: Figure, marks: Iterable[Mark]) -> Figure:
    return Figure(figure.width, figure.height, [Placed(0, 0, figure), *marks])


def boxed(figure: Figure, width: float, height: float = 0, across: float = 0) -> Figure:
    """The figure in a box at least this large. `across` is 0 for left, 0.5 for centred."""
    width, height = max(width, figure.width), max(height, figure.height)
    return Figure(width, height, [Placed((width - figure.width) * across, 0, figure)])


def row(figures: Iterable[Figure], gap: float = 0, down: float = 0) -> Figure:
    """Left to right. `down` is 0 to line up the tops, 0.5 the middles, 1 the bottoms."""
    figures = [figure for figure in figures if figure.width]
    height = max((figure.height for figure in figures), default=0)
    marks, x = [], 0.0
    for figure in figures:
        marks.append(Placed(x, (height - figure.height) * down, figure))
        x += figure.width + gap
    return Figure(max(x - gap, 0), height, marks)


def stack(figures: Iterable[Figure], gap: float = 0, across: float = 0) -> Figure:
    """Top to bottom. `across` is 0 to line up the left sides, 0.5 the middles, 1 the right."""
    figures = [figure for figure in figures if figure.height]
    width = max((figure.width for figure in figures), default=0)
    marks, y = [], 0.0
    for figure in figures:
        marks.append(Placed((width - figure.width) * across, y, figure))
        y += figure.height + gap
    return Figure(width, max(y - gap, 0), marks)


def apart(left: Figure, right: Figure, width: float, down: float = 0.5) -> Figure:
    return row([left, right], width - left.width - right.width, down)


def across(figures: Iterable[Figure], width: float, gap: float) -> list[list[Figure]]:
    """The figures in as few rows of this width as will hold them."""
    return _runs([(figure, figure.width) for figure in figures], width, gap)


def downwards(figures: Iterable[Figure], height: float, gap: float) -> list[list[Figure]]:
    """The figures in as few columns of this height as will hold them."""
    return _runs([(figure, figure.height) for figure in figures], height, gap)


def wrapped(figures: Iterable[Figure], width: float, gap: float, down: float = 0) -> Figure:
    return stack([row(run, gap, down) for run in across(figures, width, gap)], gap / 2)


def _runs(lengths: list[tuple[Figure, float]], room: float, gap: float) -> list[list[Figure]]:
    runs: list[list[Figure]] = []
    left = 0.0
    for figure, length in lengths:
        if not runs or length > left + 1e-6:
            runs.append([])
            left = room
        runs[-1].append(figure)
        left -= length + gap
    return runs
