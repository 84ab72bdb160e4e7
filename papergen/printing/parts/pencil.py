"""Units as a player draws them: a letter in each square, and a line round them all."""

from collections.abc import Sequence

from papergen.game.grid import Square
from papergen.game.units import Placement, by_square
from papergen.printing.draw.figures import Figure, Mark, Path, Placed, circles
from papergen.printing.draw.fonts import POINT
from papergen.printing.draw.outlines import loops, steps_of
from papergen.printing.draw.style import WHITE, Colour
from papergen.printing.draw.symbols import lettering
from papergen.printing.parts.board import Board

_LETTER = 1.7  # points of type for each millimetre of a square's side
_ROUNDING, _INSET = 0.3, 0.09  # of the line round a unit, in squares
_CLEAR = 0.36  # the radius that is kept white behind a letter on a crossing, in squares
_SMALL_AT = 0.2  # how far a turn's number is from its square's corner, in squares


def pencilled_units(board: Board, placement: Placement, hits: Sequence[Mark] = ()) -> list[Mark]:
    """The units as they are written on a sheet. The `hits` go under the letters."""
    ink, cell = board.style.colours.ink, board.cell
    marks: list[Mark] = []
    if board.style.voice.labels.on_crossings:  # Lines would cross the letters.
        marks.append(circles(map(board.centre, by_square(placement)), cell * _CLEAR, WHITE))
    marks += hits
    for piece in placement:
        steps = steps_of(loops(piece.squares, cell, _ROUNDING, _INSET))
        edge = Path(steps, None, ink, min(0.4, cell / 16))
        marks.append(Placed(*board.corner(Square(0, 0)), Figure(0, 0, [edge])))
        for square in sorted(piece.squares):
            marks += _letter(board, square, piece.letter, ink)
    return marks


def _letter(board: Board, square: Square, letter: str, colour: Colour) -> list[Mark]:
    """A letter that fills its square. It is left out if it would be too small to read."""
    style, at, size = board.style, board.centre(square), board.cell * _LETTER
    if size < style.type():
        return []
    return lettering(at, letter, size, colour)


def first_turn(board: Board, square: Square) -> list[Mark]:
    """The small 1 that notes a call of the first turn, if the square has room beside its mark."""
    style, (x, y), inset = board.style, board.corner(square), board.cell * _SMALL_AT
    if board.cell < style.type():  # A millimetre of side for each point of type is enough.
        return []
    at, size = (x + inset, y + inset), style.type()
    clear = circles([at], size * POINT / 2, WHITE)  # of the tip of a cross
    return [clear, *lettering(at, "1", size, style.colours.fault)]
