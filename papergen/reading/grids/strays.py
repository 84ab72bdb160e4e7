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

from papergen.game.errors import LineError
from papergen.game.grid import LARGEST_SIDE
from papergen.game.wording import quoted
from papergen.reading.files.table import Cell, Row, without_stamps
from papergen.reading.grids.edges import Edges
from papergen.reading.grids.labels import SHORTEST_ROW, WORD
from papergen.reading.grids.marks import is_only_a_legend
from papergen.reading.grids.outline import Outline, row_fault
from papergen.reading.text.ledger import fault

_LONGEST_LABEL = 2  # words, as in "Zeile zwei"
_BOX = re.compile(r"[\[\]]")


class Strays:
    """Judges what is left over, once a grid's rows and their marks have been found."""

    def __init__(self, outline: Outline[Any], rows: dict[int, Row], used: Iterable[Cell]) -> None:
        """`rows` are the grid's, by their numbers, and `used` are the cells in its squares."""
        self._marks, self._edges, self._rows = outline.marks, outline.edges, rows
        self._used = {cell.text for cell in used}
        self._number_by_line = {row.line: number for number, row in rows.items()}
        self._lines = sorted(self._number_by_line)
        self._body_lines = {row.line for row in self._edges.body}
        size = outline.marks.size or (LARGEST_SIDE, LARGEST_SIDE)
        self._width, self._height = reversed(size) if self._edges.is_turned else size

    def refuse_lost_row(self, row: Row) -> None:
        """Refuse a line that is a label and marks, if it stands where the grid lacks a row."""
        if not self._is_for_a_lacking_row(row):
            return
        has_a_gap = bool(row.cell(0) and not row.cell(1) and any(row.cells[2:]))
        if is_only_a_legend(row.text or row.remark, self._marks) and not has_a_gap:
            return
        if self._has_marks_in_its_squares(row) or self._is_a_line_of_marks(row.remark):
            raise label_fault(row, self._edges)

    def refuse_lost_column(self, row: Row, cells: list[Cell]) -> None:
        """Refuse the unread cells of a grid's row, if they are marks where it lacks a column."""
        lost = [cell for cell in cells if self._is_for_a_lacking_column(cell)]
        are_marks = all(self._marks.is_mark(cell.text) and not cell.text.isdigit() for cell in lost)
        if lost and are_marks and self._marks.size and row.line in self._number_by_line:
            raise fault(lost[0], "has no column's label. Label the columns as on the sheet.")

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

    def _has_marks_in_its_squares(self, row: Row) -> bool:
        """Whether a row's cells after its label are only marks, as in "two,,o".

        Names count too, but not if one is all that follows the label, as in "Sunk,Cruiser".
        """
        first, *others = row.cells[self._edges.first : self._edges.end] or [""]
        texts = list(filter(None, [first, *others]))
        unnamed = [text for text in texts if not self._marks.meaning(text)]
        return self._are_marks(texts) or (any(others) and not unnamed)

    def _is_a_line_of_marks(self, line: str) -> bool:
        """Whether a line has only marks after a word or two, or has as many as make a row."""
        words = _words_of(line)
        has_many = sum(map(self._is_made_of_used_marks, words)) >= SHORTEST_ROW
        after_a_label = (words[length + 1 :] for length in range(_LONGEST_LABEL))
        return has_many or any(map(self._are_marks, after_a_label))

    def _are_marks(self, texts: list[str]) -> bool:
        """Whether there are some texts, and each is plainly a mark or a run of marks."""
        return bool(texts) and all(map(self._is_plainly_a_mark, texts))

    def _is_plainly_a_mark(self, text: str) -> bool:
        """Whether a text is the grid's marks, or one character. A digit may be a total."""
        is_one_sign = len(text) == 1 and not text.isdigit()
        return is_one_sign or self._is_made_of_used_marks(text)

    def _is_made_of_used_marks(self, text: str) -> bool:
        """Whether a text is a mark that the grid uses, or is mostly such marks, as "..o.." is.

        A run of marks repeats some of them, and is not capitalised like the name "Otto".
        """
        in_use = sum(character in self._used for character in text)
        is_mostly_marks = in_use > len(text) / 2
        has_repeats = in_use > len({*text})
        return text in self._used or (is_mostly_marks and has_repeats and not text.istitle())


def label_fault(row: Row, edges: Edges) -> LineError:
    """The error for a row that no label places. It quotes any word that stands in for one."""
    odd = [cell.text for cell in row.filled if cell.column in edges.sides]
    reason = f", since the map has no row {quoted(odd[0])}" if odd else ""
    return row_fault(row, f"has no label{reason}. Label it as on the sheet.")


def _words_of(text: str) -> list[str]:
    """The words of a text, without the bars or boxes round its marks."""
    return WORD.findall(_BOX.sub(" ", text))
