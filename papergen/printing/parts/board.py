"""A grid with its terrain and labels, and what can be drawn in its squares."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import groupby

from papergen.game.grid import LAND, SIDES, Map, Size, Square
from papergen.game.units import Placement, by_square
from papergen.printing.draw.figures import (
    Boxes,
    Figure,
    Lines,
    Mark,
    Placed,
    Point,
    Rectangle,
    over,
)
from papergen.printing.draw.fonts import CAPITAL, POINT, width_of
from papergen.printing.draw.style import COAST_LINE, FRAME_LINE, GRID_LINE, SMALLEST_TYPE, Style
from papergen.printing.draw.symbols import lettering, waves

_LARGEST_CELL = 17
_LABEL_TYPE = 8.5
_LABEL_GAP = 1.0
_OUTLINE_INSET = 0.08  # in squares, so that a unit's outline is not taken for the coast


def gutters(style: Style) -> Point:
    """The room for the labels: at each side, and above and below."""
    size = style.type(_LABEL_TYPE)
    return width_of("00", size, True) + _LABEL_GAP, CAPITAL * size * POINT + _LABEL_GAP + 0.6


def largest_cell(size: Size, width: float, height: float, style: Style) -> float:
    side, top = gutters(style)
    return min((width - 2 * side) / size[0], (height - 2 * top) / size[1], _LARGEST_CELL)


class Board:
    """One map at one scale. `figure` is the empty grid; `with_marks` draws on it."""

    def __init__(self, terrain: Map, cell: float, style: Style) -> None:
        self.terrain, self.cell, self.style = terrain, cell, style
        self._left, self._top = gutters(style)
        ruling = _ruling(terrain.size, cell, style)
        marks = [*self._ground(), Placed(0, 0, ruling), self._coast()]
        self.figure = Figure(ruling.width, ruling.height, marks, shared=True)

    def corner(self, square: Square) -> Point:
        return self._left + square.column * self.cell, self._top + square.row * self.cell

    def centre(self, square: Square) -> Point:
        x, y = self.corner(square)
        return x + self.cell / 2, y + self.cell / 2

    def with_marks(self, marks: Collection[Mark]) -> Figure:
        return over(self.figure, marks)

    def letter(self, square: Square, letter: str) -> list[Mark]:
        wanted = max(self.style.type(), min(self.cell * 1.45, 20))
        size = max(SMALLEST_TYPE, min(wanted, self.cell * 2.2))
        return lettering(self.centre(square), letter, size, self.style.colours.ink)

    def units(self, placement: Placement) -> list[Mark]:
        """Each unit outlined and lettered."""
        marks: list[Mark] = []
        for piece in placement:
            squares = sorted(square for square in piece.squares if square in self.terrain)
            marks.append(Lines(list(self._outline(squares)), self.style.colours.ink, 0.3))
        pieces = by_square(placement)
        for square in sorted(filter(self.terrain.__contains__, pieces)):
            marks += self.letter(square, pieces[square].letter)
        return marks

    def _outline(self, squares: list[Square]) -> Iterator[list[Point]]:
        inside = set(squares)
        for square in squares:
            x, y = self.centre(square)
            for down, right in SIDES:
                if square.moved(down, right) in inside:
                    continue
                ends = []
                for along_down, along_right in ((right, down), (-right, -down)):
                    beside = square.moved(along_down, along_right)
                    # Short of an outer corner, up to the next square, or past an inner corner.
                    goes_on = (beside in inside) * (1 + (beside.moved(down, right) in inside))
                    far = (0.5 + (goes_on - 1) * _OUTLINE_INSET) * self.cell
                    out = (0.5 - _OUTLINE_INSET) * self.cell
                    ends.append(
                        (x + right * out + along_right * far, y + down * out + along_down * far)
                    )
                yield ends

    def _ground(self) -> list[Mark]:
        cell, colours = self.cell, self.style.colours
        land: list[Rectangle] = []
        sea: list[Point] = []
        for row, marks in enumerate(self.terrain.rows):
            x, y = self._left, self._top + row * cell
            for mark, run in groupby(marks):
                length = len(list(run))
                if mark == LAND:
                    land.append((x, y, length * cell, cell))
                else:
                    sea += [(x + step * cell, y) for step in range(length)]
                x += length * cell
        whole = (self._left, self._top, self.terrain.width * cell, self.terrain.height * cell)
        return [
            Boxes([whole], colours.sea),
            Boxes(land, colours.land),
            waves(sea, cell, self.style),
        ]

    def _coast(self) -> Lines:
        rows, cell = self.terrain.rows, self.cell
        edges = []
        for row, marks in enumerate(rows):
            for column, mark in enumerate(marks):
                x, y = self._left + column * cell, self._top + row * cell
                if column and mark != marks[column - 1]:
                    edges.append(((x, y), (x, y + cell)))
                if row and mark != rows[row - 1][column]:
                    edges.append(((x, y), (x + cell, y)))
        return Lines(edges, self.style.colours.ink, COAST_LINE)


@lru_cache(maxsize=8)
def _ruling(size: Size, cell: float, style: Style) -> Figure:
    """The lines and labels, which every map of one size shares."""
    columns, rows = size
    left, top = gutters(style)
    right, bottom = left + columns * cell, top + rows * cell
    xs, ys = (
        [start + n * cell for n in range(1, side)] for start, side in ((left, columns), (top, rows))
    )
    lines = [((x, top), (x, bottom)) for x in xs] + [((left, y), (right, y)) for y in ys]
    ink = style.colours.ink
    marks: list[Mark] = [
        Lines(lines, style.colours.quiet, GRID_LINE),
        Boxes([(left, top, right - left, bottom - top)], None, ink, FRAME_LINE),
    ]
    letters = [style.voice.labels.column_name(column) for column in range(columns)]
    fits = (cell - 0.5) / max(width_of(label, 1, True) for label in [*letters, "00"])
    points, bold = max(SMALLEST_TYPE, min(style.type(_LABEL_TYPE), fits)), fits >= SMALLEST_TYPE
    rise = _LABEL_GAP + CAPITAL * points * POINT / 2
    for column, label in enumerate(letters):
        for y in (top - rise, bottom + rise):
            marks += lettering((left + (column + 0.5) * cell, y), label, points, ink, bold)
    for row in range(rows):
        label = style.voice.labels.row_name(row)
        reach = _LABEL_GAP + width_of(label, points, bold) / 2
        for x in (left - reach, right + reach):
            marks += lettering((x, top + (row + 0.5) * cell), label, points, ink, bold)
    return Figure(right + left, bottom + top, marks, shared=True)
