"""A teacher's words, each printed small at the top of its square, above room for a pencil."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from papergen.game.game import WordTable
from papergen.game.grid import Square
from papergen.printing.draw.figures import Boxes, Figure, Mark, Placed, stack
from papergen.printing.draw.fonts import POINT, width_of
from papergen.printing.draw.style import SMALLEST_TYPE, WHITE, Style
from papergen.printing.draw.text import LINE, TIGHT, line

_SIDE, _TOP = 0.5, 0.35  # kept free round a word, so that it clears the lines and the coast
_MOST_HEIGHT = 0.5  # of a square. The rest is for the pencil.
_LARGEST_TYPE = 11
_STEP = 0.5  # points, between the sizes that are tried
_BREAK = re.compile(r"(?<=[ /-])(?=\S)")  # A line may end after a space, a slash or a hyphen.
_USUAL_LETTER = "a"  # It is about as wide as the average letter.


class SquareWords(NamedTuple):
    """The words of a grid whose squares are `cell` millimetres wide."""

    table: WordTable
    cell: float

    def too_long(self, size: float = SMALLEST_TYPE) -> list[str]:
        """The words that do not fit their squares in type of this size, the widest first."""
        words = dict.fromkeys(word for _, word in self._by_square())
        misfits = [word for word in words if not self._fits(word, size)]
        return sorted(misfits, key=lambda word: -width_of(word, 1))

    def room(self) -> tuple[int, int]:
        """How many lines a square holds in the smallest type, and about how many letters each."""
        letters = int((self.cell - 2 * _SIDE) / width_of(_USUAL_LETTER, SMALLEST_TYPE))
        return self._most_lines(SMALLEST_TYPE), letters

    def drawn(self, style: Style, backed: Collection[Square]) -> Figure:
        """All the words in one size, with white behind those in the `backed` squares."""
        size = style.type(_LARGEST_TYPE)
        while size > SMALLEST_TYPE and self.too_long(size):
            size = max(size - _STEP, SMALLEST_TYPE)
        marks: list[Mark] = []
        for square, word in self._by_square():
            lines = (line(text, size, style.colours.ink) for text in self._lines(word, size))
            text = stack(lines, TIGHT * size * POINT, across=0.5)
            x = (square.column + 0.5) * self.cell - text.width / 2
            y = square.row * self.cell + _TOP
            if square in backed:
                behind = x - _SIDE / 2, y, text.width + _SIDE, text.height
                marks.append(Boxes([behind], WHITE, radius=_SIDE))
            marks.append(Placed(x, y, text))
        return Figure(0, 0, marks)

    def _by_square(self) -> Iterator[tuple[Square, str]]:
        """Each square that has a word, with its word."""
        for row, words in enumerate(self.table):
            yield from ((Square(row, column), word) for column, word in enumerate(words) if word)

    def _fits(self, word: str, size: float) -> bool:
        """Whether the text fits the top of a square, with no word of it broken."""
        lines = self._lines(word, size)
        widest = max(width_of(text, size) for text in lines)
        return len(lines) <= self._most_lines(size) and widest <= self.cell - 2 * _SIDE

    def _most_lines(self, size: float) -> int:
        """How many lines of this size leave room for a pencil."""
        height = (self.cell * _MOST_HEIGHT - _TOP) / (size * POINT)
        return int((height + TIGHT) / (LINE + TIGHT))

    def _lines(self, word: str, size: float) -> list[str]:
        """The text in as few lines as the square's width allows."""
        first, *pieces = _BREAK.split(word)
        lines = [first]
        for piece in pieces:
            if width_of((lines[-1] + piece).strip(), size) <= self.cell - 2 * _SIDE:
                lines[-1] += piece
            else:
                lines.append(piece)
        return [text.strip() for text in lines]
