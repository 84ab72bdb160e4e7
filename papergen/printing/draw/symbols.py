"""Small drawn signs. They are shapes, not characters, so they need nothing of the typeface."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache

from papergen.game.grid import Square, extent
from papergen.game.shapes import Shape
from papergen.language.voice import Voice
from papergen.printing.draw.figures import (
    Boxes,
    Figure,
    Lines,
    Mark,
    Path,
    Point,
    Text,
    Turned,
    circles,
)
from papergen.printing.draw.fonts import CAPITAL, POINT, width_of
from papergen.printing.draw.style import Colour, Style
from papergen.printing.draw.text import centred


class Pencil(Enum):
    """A sign that a player makes with a pencil."""

    DOT = auto()
    RING = auto()
    CROSS = auto()
    TICK = auto()


# The ends of each stroke, in a square of side 1.
_STROKES = {
    Pencil.CROSS: [((0.2, 0.8), (0.8, 0.2)), ((0.2, 0.2), (0.8, 0.8))],
    Pencil.TICK: [((0.12, 0.55), (0.4, 0.82)), ((0.4, 0.82), (0.9, 0.2))],
}


def waves(squares: Iterable[Square], cell: float, style: Style) -> Mark:
    """A wave in each of these squares of a grid."""
    scale, thickness = cell / 100, min(0.28, 0.1 + cell / 80)
    path = Path("".join(map(_wave, squares)), None, style.colours.wave, thickness / scale)
    return Turned((scale, 0, 0, scale, 0, 0), Figure(0, 0, [path] if path.steps else []))


@lru_cache(maxsize=4096)
def _wave(square: Square) -> str:
    """The steps of one square's wave, in hundredths of a square.

    It sits at the bottom right, clear of a letter or a dot in the middle.
    """
    x, y = square.column * 100 + 54, square.row * 100 + 79
    return f"M {x} {y} C {x + 12} {y - 16} {x + 17} {y + 14} {x + 29} {y - 2} "


def ripples(squares: Iterable[Square], cell: float, style: Style) -> Mark:
    """A pale crest across the left side of each of these squares, only for the look of the sea."""
    starts = ((square.column * 100 - 33, square.row * 100 + 76) for square in squares)
    steps = "".join(
        f"M {x} {y} C {x + 5} {y + 9} {x + 17} {y + 9} {x + 22} {y} "
        for left, y in starts
        for x in (left, left + 22, left + 44)
    )
    scale, pale = cell / 100, style.colours.ripple
    path = Path(steps, None, pale, 3.6) if pale else Path(steps, None, style.colours.ink, 1)
    return Turned((scale, 0, 0, scale, 0, 0), Figure(0, 0, [path] if steps else []))


def miss_mark(voice: Voice) -> Pencil:
    """What players draw for a miss: a dot, or a ring where a dot would be lost on a crossing."""
    return Pencil.RING if voice.labels.on_crossings else Pencil.DOT


def sign(kind: Pencil, corner: Point, cell: float, colour: Colour) -> Mark:
    """A dot, ring, cross or tick, as a pencil would make it in a square."""
    x, y = corner
    if kind is Pencil.DOT:
        return circles([(x + cell / 2, y + cell / 2)], cell / 8, colour)
    if kind is Pencil.RING:
        radius = min(cell / 4, 0.6 + cell / 10)  # It stays clear of an axis's numbers.
        return circles([(x + cell / 2, y + cell / 2)], radius, None, colour, min(0.5, cell / 13))
    strokes = [tuple((x + u * cell, y + v * cell) for u, v in stroke) for stroke in _STROKES[kind]]
    return Lines(strokes, colour, min(0.8, cell / 11))


def lettering(at: Point, text: str, size: float, colour: Colour, bold: bool = True) -> list[Mark]:
    """Capitals centred on a point. A last I gets serifs, or it would look like a 1."""
    mark = centred(at, text, size, colour, bold=bold)
    return [mark, _serifs(mark)] if text.endswith("I") else [mark]


def _serifs(mark: Text) -> Boxes:
    """The bars above and below the I that ends a text."""
    em = mark.size * POINT
    end = mark.x + width_of(mark.text, mark.size, mark.bold)
    middle, half, thick = end - width_of("I", mark.size, mark.bold) / 2, 0.19 * em, 0.09 * em
    tops = (mark.baseline - CAPITAL * em, mark.baseline - thick)
    return Boxes([(middle - half, top, 2 * half, thick) for top in tops], mark.colour)


@lru_cache(maxsize=128)
def roundel(
    text: str, size: float, fill: Colour | None, ink: Colour, *, snug: bool = False
) -> Figure:
    """A letter or a step's number in a ring, which is tighter and finer if `snug`."""
    radius = max(size * POINT * (0.63 if snug else 0.72), width_of(text, size, True) / 2 + 0.55)
    middle = radius, radius
    marks = [
        circles([middle], radius - 0.15, fill, ink, 0.15 if snug else 0.3),
        *lettering(middle, text, size, ink),
    ]
    return Figure(2 * radius, 2 * radius, marks)


@lru_cache(maxsize=256)
def squares(
    shape: Shape, cell: float, fill: Colour | None, outline: Colour | None, thickness: float = 0.15
) -> Figure:
    """A shape as a box for each of its squares, each `cell` wide."""
    width, height = extent(shape)
    boxes = [(column * cell, row * cell, cell, cell) for row, column in sorted(shape)]
    return Figure(width * cell, height * cell, [Boxes(boxes, fill, outline, thickness)])


def blank(width: float, height: float, style: Style) -> Figure:
    """A line to write on."""
    return Figure(width, height, [Lines([((0, height), (width, height))], style.colours.ink, 0.2)])
