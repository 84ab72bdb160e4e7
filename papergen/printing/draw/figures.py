"""Drawings as values, and ways to set them side by side.

Lengths are in millimetres, with y downwards. A figure knows its size before anything is drawn,
so a page is put together from boxes that cannot overlap.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from papergen.printing.draw.style import Colour

Point = tuple[float, float]
Rectangle = tuple[float, float, float, float]  # left, top, width, height
# Where a step right goes, where a step down goes, and where the origin goes: x and y of each.
Matrix = tuple[float, float, float, float, float, float]
_Item = TypeVar("_Item")

CORNER = 2.6  # the radius of a card's or a panel's corners
HANDLE = 0.4477  # How far from a corner the handles of a quarter circle lie, in radii.
SLACK = 1e-6  # A length may pass its limit by this much and still fit, since floats round.


class Text(NamedTuple):
    """One line of text in one font and colour, from the left end of its baseline."""

    x: float
    baseline: float
    text: str
    size: float  # in points
    bold: bool
    colour: Colour
    heavy: bool = False  # Thickened by an outline, which is quicker than loading a third font.


class Lines(NamedTuple):
    """Strokes of one pen. Two points make a straight line, and four a Bézier curve."""

    lines: Sequence[tuple[Point, ...]]
    colour: Colour
    thickness: float
    dashes: Point | None = None  # the lengths of a dash and of a gap


class Boxes(NamedTuple):
    """Rectangles that are filled and outlined alike. `radius` rounds their corners."""

    rectangles: Sequence[Rectangle]
    fill: Colour | None
    outline: Colour | None = None
    thickness: float = 0.2
    radius: float = 0


class Path(NamedTuple):
    """Any outline. Its steps are SVG's M, L, C and Z, as in "M 0 0 L 4 0 L 2 3 Z"."""

    steps: str
    fill: Colour | None
    outline: Colour | None = None
    thickness: float = 0.2


class Clipped(NamedTuple):
    """Marks that show only within an outline, whose steps are as a path's."""

    steps: str
    marks: Sequence["Mark"]


class Turned(NamedTuple):
    """A figure scaled, turned or mirrored. Its lines grow and shrink with it."""

    matrix: Matrix
    figure: "Figure"


class Placed(NamedTuple):
    """A figure with its top left corner at a point."""

    x: float
    y: float
    figure: "Figure"


Mark = Text | Lines | Boxes | Path | Clipped | Turned | Placed


class Figure:
    """A box and its marks, never changed once made. A page holds hundreds, so it is kept light."""

    __slots__ = ("height", "marks", "shared", "width")

    def __init__(
        self, width: float, height: float, marks: Sequence[Mark] = (), shared: bool = False
    ) -> None:
        self.width, self.height, self.marks = width, height, marks
        self.shared = shared  # Stored once in the PDF, however often it is drawn.


class Page(NamedTuple):
    """One side of a piece of paper."""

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
    """A circle round each centre, made as a square with fully rounded corners."""
    rectangles = [(x - radius, y - radius, 2 * radius, 2 * radius) for x, y in centres]
    return Boxes(rectangles, fill, outline, thickness, radius)


def scaled(figure: Figure, scale: float) -> Figure:
    """The figure made larger or smaller, lines and all."""
    mark = Turned((scale, 0, 0, scale, 0, 0), figure)
    return Figure(figure.width * scale, figure.height * scale, [mark])


def upright(figure: Figure) -> Figure:
    """The figure turned a quarter to the left, so that its text reads upwards."""
    return Figure(figure.height, figure.width, [Turned((0, -1, 1, 0, 0, figure.width), figure)])


def centred_in(figure: Figure, width: float, height: float) -> Figure:
    """The figure in the middle of a box that is at least this large."""
    width, height = max(width, figure.width), max(height, figure.height)
    at = (width - figure.width) / 2, (height - figure.height) / 2
    return Figure(width, height, [Placed(*at, figure)])


def panel(
    figure: Figure,
    padding: Point,
    fill: Colour | None,
    outline: Colour | None,
    radius: float = CORNER,
) -> Figure:
    """The figure on a rounded box."""
    width, height = figure.width + 2 * padding[0], figure.height + 2 * padding[1]
    box = Boxes([(0, 0, width, height)], fill, outline, 0.2, min(radius, height / 2, width / 2))
    return Figure(width, height, [box, Placed(*padding, figure)])


def shared(figure: Figure) -> Figure:
    """The same figure, marked to be stored once in the PDF however often it is drawn."""
    return Figure(figure.width, figure.height, figure.marks, shared=bool(figure.marks))


def over(figure: Figure, marks: Iterable[Mark]) -> Figure:
    """The figure with further marks drawn on top of it."""
    return Figure(figure.width, figure.height, [Placed(0, 0, figure), *marks])


def boxed(figure: Figure, width: float, height: float = 0, across: float = 0) -> Figure:
    """The figure in a box at least this large. `across` is 0 for left, 0.5 for centred."""
    width, height = max(width, figure.width), max(height, figure.height)
    return Figure(width, height, [Placed((width - figure.width) * across, 0, figure)])


def row(figures: Iterable[Figure], gap: float = 0, down: float = 0) -> Figure:
    """The figures from left to right, leaving out any that has no width.

    `down` is 0 to line up their tops, 0.5 their middles and 1 their bottoms.
    """
    figures = [figure for figure in figures if figure.width]
    height = max([figure.height for figure in figures], default=0)
    marks, x = [], 0.0
    for figure in figures:
        marks.append(Placed(x, (height - figure.height) * down, figure))
        x += figure.width + gap
    return Figure(max(x - gap, 0), height, marks)


def stack(figures: Iterable[Figure], gap: float = 0, across: float = 0) -> Figure:
    """The figures from top to bottom, leaving out any that has no height.

    `across` is 0 to line up their left sides, 0.5 their middles and 1 their right sides.
    """
    figures = [figure for figure in figures if figure.height]
    width = max([figure.width for figure in figures], default=0)
    marks, y = [], 0.0
    for figure in figures:
        marks.append(Placed((width - figure.width) * across, y, figure))
        y += figure.height + gap
    return Figure(width, max(y - gap, 0), marks)


def apart(left: Figure, right: Figure, width: float, down: float = 0.5) -> Figure:
    """Two figures at the opposite ends of a row of this width."""
    return row([left, right], width - left.width - right.width, down)


def batches(items: Sequence[_Item], each: int) -> list[Sequence[_Item]]:
    """The items in groups of `each`, as for the rows of a page. The last may be short."""
    return [items[start : start + each] for start in range(0, len(items), each)]


def in_rows(figures: Iterable[Figure], width: float, gap: float) -> list[list[Figure]]:
    """The figures in as few rows of this width as will hold them."""
    return _runs([(figure, figure.width) for figure in figures], width, gap)


def in_columns(figures: Iterable[Figure], height: float, gap: float) -> list[list[Figure]]:
    """The figures in as few columns of this height as will hold them."""
    return _runs([(figure, figure.height) for figure in figures], height, gap)


def wrapped(figures: Iterable[Figure], width: float, gap: float, down: float = 0) -> Figure:
    """The figures in rows of this width, as words are wrapped in a paragraph."""
    return stack([row(run, gap, down) for run in in_rows(figures, width, gap)], gap / 2)


def _runs(lengths: list[tuple[Figure, float]], room: float, gap: float) -> list[list[Figure]]:
    """Part the figures, in order, into runs whose lengths and gaps fit within `room`.

    A figure that is longer than `room` gets a run to itself.
    """
    runs: list[list[Figure]] = []
    left = 0.0
    for figure, length in lengths:
        if not runs or length > left + SLACK:
            runs.append([])
            left = room
        runs[-1].append(figure)
        left -= length + gap
    return runs
