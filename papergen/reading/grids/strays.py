"""Marks that were typed outside a grid's squares. None may be passed over in silence.

    ,A,B,C,D,E,sixth,seventh
    1,o,,,,,,x                  Refused: the x stands where the lacking column G would be.
    two,,o,,,                   Refused: the o stands where the lacking row 2 would be.
    3,,,,,
    Best of all,x               A note that is reported, since it holds a mark.

So an odd or missing label can never lose a row or a column, however much it looks like prose.
"""

import re
from bisect import bisect
from collections.abc import Iterable
from typing import Any

from papergen.game.grid import LARGEST_SIDE
from papergen.reading.files.table import Cell, Row, without_stamps
from papergen.reading.grids.labels import WORD
from papergen.reading.grids.outline import Outline, row_fault
from papergen.reading.text.ledger import fault

NO_LABEL = "has no label, or is off the map. Label it as on the sheet."

_LONGEST_LABEL = 2  # words, as in "Zeile zwei"
_BOX = re.compile(r"[\[\]]")


class Strays:
    """Judges what is left over, once a grid's rows and their marks have been found."""

    def __init__(self, outline: Outline[Any], rows: dict[int, Row], used: Iterable[Cell]) -> None:
        """`rows` are the grid's, by their numbers, and `used` are the cells in its squares."""
        self._outline, self._edges, self._rows = outline, outline.edges, rows
        self._used = {cell.text for cell in used}
        self._number_by_line = {row.line: number for number, row in rows.items()}
        self._lines = sorted(self._number_by_line)
        self._body_lines = {row.line for row in self._edges.body}
        size = outline.marks.size or (LARGEST_SIDE, LARGEST_SIDE)
        self._width, self._height = reversed(size) if self._edges.is_turned else size

    def refuse_lost_marks(self, row: Row, cells: list[Cell]) -> None:
        """Refuse a row's unread cells, or its remark, if they are a lacking row's or column's."""
        if self._is_for_a_lacking_row(row) and self._is_a_label_and_marks(row):
            raise row_fault(row, NO_LABEL)
        if row.line in self._number_by_line and self._outline.marks.size:
            in_lacking_columns = [cell for cell in cells if self._is_for_a_lacking_column(cell)]
            if self._are_marks([cell.text for cell in in_lacking_columns]):
                mend = "has no column's label above it. Label the columns as on the sheet."
                raise fault(in_lacking_columns[0], mend)

    def may_belong(self, row: Row, cells: list[Cell]) -> bool:
        """Whether prose may be part of the grid: it holds a mark, or stands for what is lacking."""
        if not any(without_stamps(cell.text) for cell in cells):
            return False
        if row in self._edges.header_rows and any(map(self._is_the_next_column, cells)):
            return True
        words = [word for cell in cells for word in _words_of(cell.text)]
        has_a_mark = any(map(self._is_made_of_used_marks, words))
        has_a_lone_mark = any(self._is_plainly_a_mark(cell.text) for cell in cells)
        return has_a_mark or has_a_lone_mark or self._is_for_a_lacking_row(row)

    def _is_for_a_lacking_row(self, row: Row) -> bool:
        """Whether a line is next to a row of a labelled grid that lacks one of its neighbours."""
        is_left_over = row.line in self._body_lines and row.line not in self._number_by_line
        if not (is_left_over and (self._edges.header or self._edges.sides)):
            return False
        below = bisect(self._lines, row.line)
        near = [self._number_by_line[line] for line in self._lines[max(below - 1, 0) : below + 1]]
        neighbours = {number + step for number in near for step in (-1, 1)} or {0}
        return any(0 <= number < self._height for number in neighbours - self._rows.keys())

    def _is_for_a_lacking_column(self, cell: Cell) -> bool:
        """Whether a cell is past the header's last label, yet would be on the map."""
        offset = cell.column - self._edges.first
        return cell.column >= self._edges.end and self._edges.top_number(offset) < self._width

    def _is_the_next_column(self, cell: Cell) -> bool:
        """Whether a cell comes straight after the header's labels, which stop short of the edge."""
        header = self._edges.header
        is_next = header and cell.column == header.places.stop
        return bool(header and is_next and header.numbers[-1] + 1 < self._width)

    def _is_a_label_and_marks(self, row: Row) -> bool:
        """Whether a row has only marks after its label, as "two,,o" and "Zeile 2 ..o.." have."""
        if row.cells:
            return self._are_marks(list(filter(None, row.cells[self._edges.first : self._edges.end])))
        words = _words_of(row.remark)
        return any(self._are_marks(words[length + 1 :]) for length in range(_LONGEST_LABEL))

    def _are_marks(self, texts: list[str]) -> bool:
        """Whether there are some texts, and each is plainly a mark or a run of marks."""
        return bool(texts) and all(map(self._is_plainly_a_mark, texts))

    def _is_plainly_a_mark(self, text: str) -> bool:
        """Whether a text is the grid's marks, or one character that is not a digit, as in totals."""
        is_one_sign = len(text) == 1 and not text.isdigit()
        return is_one_sign or self._is_made_of_used_marks(text)

    def _is_made_of_used_marks(self, text: str) -> bool:
        """Whether a text is a mark that the grid uses, or is mostly such marks, as "..o.." is."""
        in_use = sum(character in self._used for character in text)
        is_a_run = not text.istitle() and len({*text}) < in_use > len(text) / 2
        return text in self._used or is_a_run


def _words_of(text: str) -> list[str]:
    """The words of a text, without the bars or boxes round its marks."""
    return WORD.findall(_BOX.sub(" ", text))
