"""The table of a lesson's answers, for a partner or the teacher to check each call against."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from papergen.game.grid import Square
from papergen.game.word_labels import Words
from papergen.language import lessons
from papergen.printing.draw.figures import (
    Boxes,
    Figure,
    Page,
    batches,
    centred_in,
    in_columns,
    over,
    row,
    stack,
)
from papergen.printing.draw.fonts import width_of
from papergen.printing.draw.style import BLACK, FRAME_LINE, GRID_LINE, Colour, Style
from papergen.printing.draw.text import TIGHT, paragraph, two_line_width
from papergen.printing.parts.header import PageHeading, body_height, page

_TYPE = (16, 14, 12, 10.5, 9, 8, 7)
_PADDING = 1.4, 0.8  # round the text of a cell
_TALLEST_ROW = 18
_GAP = 2.5
_LONGEST_ON_ONE_LINE = 14  # characters


class _Table(NamedTuple):
    """A lesson's table in type of one size. A row or column of None is that of the labels."""

    labels: Words
    size: float
    style: Style

    def parts(self, height: float) -> list[Figure]:
        """The table in as few parts as fit the page's width and this height. Each has labels."""
        columns = range(len(self.labels.across))
        left, each = self._width([None]), self._width(columns)
        most = max(int((self.style.width - left) / each), 1)
        runs = batches(columns, ceil(len(columns) / ceil(len(columns) / most)))
        each = (self.style.width - left) / len(runs[0])
        return [part for run in runs for part in self._parts_of(run, left, each, height)]

    def _parts_of(
        self, columns: Sequence[int], left: float, each: float, height: float
    ) -> list[Figure]:
        """Some columns that are `each` wide, beside labels that are `left` wide, page by page."""
        widths = {None: left} | dict.fromkeys(columns, each)
        count = len(self.labels.down)
        least = min(height / (count + 1), _TALLEST_ROW * self.style.zoom)
        top, *rows = (self._row(index, widths, least) for index in [None, *range(count)])
        tables = [stack([top, *some]) for some in in_columns(rows, height - top.height, 0)]
        return [_framed(table, None, self.style.colours.ink, FRAME_LINE) for table in tables]

    def _row(self, index: int | None, widths: dict[int | None, float], least: float) -> Figure:
        """One row of cells, which is at least `least` tall. Every other one is tinted."""
        colours = self.style.colours
        texts = [self._words(index, column, width) for column, width in widths.items()]
        height = max(least, *(text.height + 2 * _PADDING[1] for text in texts))
        cells = []
        for text, (column, width) in zip(texts, widths.items(), strict=True):
            stripe = colours.sea if index and index % 2 else None
            tint = colours.shallows if None in (index, column) else stripe
            ground = _framed(Figure(width, height), tint, colours.quiet, GRID_LINE)
            cells.append(over(ground, centred_in(text, width, height).marks))
        return row(cells)

    def _words(self, index: int | None, column: int | None, width: float) -> Figure:
        """A cell's text, wrapped to its width. Labels are bold."""
        text, room, ink = self._text(index, column), width - 2 * _PADDING[0], self.style.colours.ink
        is_label = None in (index, column)
        return paragraph(text, room, self.size, ink, bold=is_label, spacing=TIGHT, across=0.5)

    def _text(self, index: int | None, column: int | None) -> str:
        """What a cell holds: a label, an answer, or in the corner the sign of a sum."""
        if index is None:
            return self.labels.sign or "" if column is None else self.labels.across[column]
        if column is None:
            return self.labels.down[index]
        return self.labels.answers.get(Square(index, column), "")

    def _width(self, columns: Sequence[int | None]) -> float:
        """The width that these columns need, for short texts on one line and others on two."""
        rows = [None, *range(len(self.labels.down))]
        texts = {self._text(index, column) for index in rows for column in columns}
        widest = max(map(_width_at_one_point, texts)) * self.size
        return min(widest + 2 * _PADDING[0], self.style.width / 2)


def answer_pages(heading: PageHeading, labels: Words, style: Style) -> list[Page]:
    """The pages of the table, in the largest type that takes the fewest."""
    colours = style.colours
    title = "" if labels.sign else labels.corner
    how = style.voice.say(lessons.HOW_TO_CHECK)
    top = stack(
        [
            Figure(0, _GAP),
            paragraph(title, style.width, style.type(14), colours.wave, bold=True),
            paragraph(how, style.width, style.type(10), colours.ink),
            Figure(0, _GAP),
        ]
    )
    room = body_height(style) - top.height
    best: list[Figure] = []
    for size in map(style.type, reversed(_TYPE)):
        parts = _Table(labels, size, style).parts(room)
        if best and len(parts) > len(best):
            break
        best = parts
    return [page(heading, stack([top, part]), style) for part in best]


def _width_at_one_point(text: str) -> float:
    """The width that a text needs in bold. A long one may take two lines."""
    if len(text) <= _LONGEST_ON_ONE_LINE:
        return width_of(text + " ", 1, True)
    return two_line_width([(text, True, BLACK)], 1)


def _framed(figure: Figure, fill: Colour | None, outline: Colour, thickness: float) -> Figure:
    """The figure with a box over the whole of it."""
    return over(figure, [Boxes([(0, 0, figure.width, figure.height)], fill, outline, thickness)])
