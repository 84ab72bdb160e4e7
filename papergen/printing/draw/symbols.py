"""Small drawn signs. They are shapes, not characters, so they need nothing of the typeface."""

from collections.abc import Iterable

from papergen.game.grid import extent
from papergen.game.shapes import Shape
from papergen.printing.draw.figures import Boxes, Figure, Lines, Mark, Point, Text, circles
from papergen.printing.draw.fonts import CAPITAL, POINT, width_of
from papergen.printing.draw.style import Colour, Style
from papergen.printing.draw.text import centred

# In squares. It sits at the bottom right, because a hit's slash starts at the bottom left.
_WAVE = ((0.53, 0.82), (0.66, 0.66), (0.72, 0.96), (0.85, 0.80))
_STROKES = {
    "slash": [((0.12, 0.88), (0.88, 0.12))],
    "cross": [((0.2, 0.8), (0.8, 0.2)), ((0.2, 0.2), (0.8, 0.8))],
    "tick": [((0.12, 0.55), (0.4, 0.82)), ((0.4, 0.82), (0.9, 0.2))],
}


def waves(corners: Iterable[Point], cell: float, style: Style) -> Lines:
    """A wave in each square whose top left corner is given."""
    curves = [[(x + right * cell, y + down * cell) for right, down in _WAVE] for x, y in corners]
    return Lines(curves, style.colours.wave, min(0.3, 0.14 + cell / 80))


def sign(name: str, corner: Point, cell: float, colour: Colour) -> Mark:
    """A dot, slash, cross or tick, as a pencil would make it in a square."""
    x, y = corner
    if name == "dot":
        return circles([(x + cell / 2, y + cell / 2)], cell / 9, colour)
    strokes = [[(x + u * cell, y + v * cell) for u, v in stroke] for stroke in _STROKES[name]]
    return Lines(strokes, colour, min(0.5, cell / 13))


def lettering(at: Point, text: str, size: float, colour: Colour, bold: bool = True) -> list[Mark]:
    """Centred capitals. A last I gets serifs: without them it looks like a tick mark or a 1."""
    mark = centred(at, text, size, colour, bold=bold)
    return [mark, _serifs(mark)] if text.endswith("I") else [mark]


def _serifs(mark: Text) -> Boxes:
    em = mark.size * POINT
    end = mark.x + width_of(mark.text, mark.size, mark.bold)
    middle, half, thick = end - width_of("I", mark.size, mark.bold) / 2, 0.19 * em, 0.09 * em
    tops = (mark.baseline - CAPITAL * em, mark.baseline - thick)
    return Boxes([(middle - half, top, 2 * half, thick) for top in tops], mark.colour)


def shape_picture(shape: Shape, cell: float, fill: Colour | None, outline: Colour) -> Figure:
    width, height = extent(shape)
    squares = [(column * cell, row * cell, cell, cell) for row, column in sorted(shape)]
    return Figure(width * cell, height * cell, [Boxes(squares, fill, outline)])


def blank(width: float, height: float, style: Style) -> Figure:
    """A line to write on."""
    return Figure(width, height, [Lines([((0, height), (width, height))], style.colours.ink, 0.2)])
