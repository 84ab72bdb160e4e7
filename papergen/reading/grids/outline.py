"""A typed grid that has been cut into cells and bounded, but whose marks have no squares yet.

It answers the questions that each later step asks of a row:

    Zoë's forces       is prose.
    C = Cruiser        is prose, and a legend.
    ,C,Crusier,C,,     is not prose, but a row with a mistyped mark.
"""

import re
from collections import Counter
from typing import Generic

from papergen.game.errors import LineError
from papergen.reading.files.table import Row, Table
from papergen.reading.grids.edges import Edges
from papergen.reading.grids.marks import Marks, Meaning, legend_in
from papergen.reading.grids.odd_labels import with_columns_relabelled
from papergen.reading.grids.spacing import grid_rows

_LONGEST_MARK = 3  # characters. Where it starts a row, a longer one such as "Cruiser" is a word.
_FEWEST_DIFFERENT_WORDS = 3  # in prose that repeats any of them


class Outline(Generic[Meaning]):
    """A table's rows, cut into cells, and the edges of the grid among them."""

    def __init__(self, table: Table, marks: Marks[Meaning]) -> None:
        """Cut the rows and find the edges. Faulty labels are refused here."""
        self.table, self.marks = table, marks
        self.rows, self.notes = with_columns_relabelled(grid_rows(table, marks), marks.labels)
        self.edges = Edges(self.rows, marks.labels, marks.size)
        typed = " ".join(f"{row.text} {row.remark}" for row in self.rows)
        self._times_typed = Counter(re.findall(r"\w+", typed.upper()))

    def inside(self, row: Row) -> list[str]:
        """The texts of a row's filled cells, from its start up to the grid's last column."""
        return [text for text in row.cells[: self.edges.end] if text]

    def is_prose(self, row: Row) -> bool:
        """Whether a row is a title, a legend or a remark, and not a row of the grid with a typo."""
        texts = self.inside(row)
        if not texts:
            return bool(row.remark) and not row.cells
        if _repeats_a_few(texts):
            return False
        if all(map(self.marks.is_mark, texts)):  # "K,Carrier" may be a legend, if it has no gaps.
            has_no_gaps = " ".join(texts) in " ".join(row.cells)
            return has_no_gaps and bool(legend_in(row.text, self.marks))
        return self._is_mostly_words(texts)

    def legend_in(self, text: str) -> dict[str, Meaning]:
        """The marks that a text explains in this grid.

        "Cruiser C1" explains a code if C1 is typed elsewhere too. Otherwise it gives a square.
        """
        legend = legend_in(text, self.marks)
        typed_once = (mark for mark in legend if self._times_typed[mark.upper()] <= 1)
        return {} if any(map(self.marks.labels.parse_square, typed_once)) else legend

    def _is_mostly_words(self, texts: list[str]) -> bool:
        """Whether the first of these texts is a word and not a mark, and so are half of them."""
        are_words = [len(text) > _LONGEST_MARK or not self.marks.is_mark(text) for text in texts]
        return are_words[0] and sum(are_words) >= len(texts) / 2


def row_fault(row: Row, words: str) -> LineError:
    """An error on a row's line, which starts "this row" and goes on with these words."""
    return LineError(f"this row {words}", line=row.line)


def _repeats_a_few(texts: list[str]) -> bool:
    """Whether one or two texts are repeated, as marks are in "Crusier,Crusier"."""
    different = len({*texts})
    return different < len(texts) and different < _FEWEST_DIFFERENT_WORDS
