"""A typed grid's rows, cut into cells, without its frame and rule lines.

    +-----------+       A rule, which is dropped
    | . K K K . |       A row, with five cells
    | . . . . . |
    +-----------+

Where no separator has cut the rows already, `lines.py` does.
"""

import re
from collections import Counter
from itertools import pairwise
from typing import Any

from papergen.reading.files.table import Row, Table
from papergen.reading.grids.labels import SHORTEST_ROW
from papergen.reading.grids.line_parts import remark_apart
from papergen.reading.grids.lines import cut_lines
from papergen.reading.grids.marks import Marks

_FENCE = re.compile(r"([`~'\"])\1\1[a-z]*")  # ```text
_QUOTING = re.compile(r"(?:>+(?: |$))+")  # of an e-mail
_RULE = re.compile(r"[-+=_:| ]{3,}")
_DASHES = "-_"  # These may be either rules or water.
_FEWEST_AS_WATER = 3  # dashes in a row of the grid. Any fewer may be punctuation.
_SEVERAL_WORDS = re.compile(r"\w\w \w")


def grid_rows(table: Table, marks: Marks[Any]) -> list[Row]:
    """A table's rows with one square or label in each cell, and any prose after them set apart."""
    if _separator_only_frames(table, marks):
        table = table.unseparated()
    rows = _without_rules(_without_quoting(table))
    if not table.separator:
        return cut_lines(rows, marks)
    if table.separator == "|":
        rows = _without_frame(rows, marks.size[0] if marks.size else 0)
    return rows if marks.size else list(map(_with_last_cell_as_remark, rows))


def _separator_only_frames(table: Table, marks: Marks[Any]) -> bool:
    """Whether bars or tabs only frame or indent the rows, as in "|..KKK.....|".

    Few rows then have many cells, and some one cell holds a whole line of squares.
    """
    wide_rows = sum(len(row.cells) > SHORTEST_ROW for row in table.rows)
    if not table.text or table.separator not in ("|", "\t") or wide_rows >= SHORTEST_ROW:
        return False
    long_cells = (cell for row in table.rows for cell in row.cells if len(cell) >= SHORTEST_ROW)
    return any(not remark_apart(cell, marks).remark for cell in long_cells)


def _without_quoting(table: Table) -> list[Row]:
    """The rows without an e-mail's ">", if enough of them start with it to make a grid."""
    quoting = {row: found for row in table.rows if (found := _QUOTING.match(row.cell(0)))}
    if len(quoting) < SHORTEST_ROW:
        return table.rows
    return [
        row.with_cell(0, row.cell(0)[quoting[row].end() :]) if row in quoting else row
        for row in table.rows
    ]


def _without_frame(rows: list[Row], width: int) -> list[Row]:
    """The rows without the empty cells outside a bar at each end, as in "|.|K|K|K|.|".

    They are dropped only if every row of the grid has them, and is too wide for the map with them.
    """
    barred = {row for row in rows if len(row.cells) > SHORTEST_ROW}
    if any(row.cells[0] or row.cells[-1] or len(row.cells) <= width for row in barred):
        return rows
    return [Row(row.line, row.cells[1:-1]) if row in barred else row for row in rows]


def _with_last_cell_as_remark(row: Row) -> Row:
    """The row with words after its squares set apart, as in "~,~,#,#,~,,big island".

    Where the map's size is unknown, nothing else shows that they are not one more square. One
    empty cell before them goes with them.
    """
    last = row.filled[-1] if row.text else None
    if not last or last.column < SHORTEST_ROW or not _SEVERAL_WORDS.search(last.text):
        return row
    end = last.column if row.cells[last.column - 1] else last.column - 1
    return Row(row.line, row.cells[:end], last.text)


def _without_rules(rows: list[Row]) -> list[Row]:
    """The rows that are not rules, such as "+---+---+", or the fences of a Markdown block."""
    texts = [row.text.strip("| ") for row in rows]
    waters = _dashes_used_as_water(texts)
    lengths = Counter(len(text) for text in texts if text)
    usual_length = max(lengths, key=lengths.__getitem__, default=0)
    return [
        row
        for row, text in zip(rows, texts, strict=True)
        if not _is_a_rule(text, waters, usual_length)
    ]


def _dashes_used_as_water(texts: list[str]) -> set[str]:
    """The dashes that fill empty squares in rows such as "--KKK-----".

    Two lines of dashes that are the same and follow each other are rows too, since no rule would.
    """
    not_rules = [
        text
        for text, following in pairwise([*texts, ""])
        if text == following or not _RULE.fullmatch(text)
    ]
    return {
        dash for dash in _DASHES if any(text.count(dash) >= _FEWEST_AS_WATER for text in not_rules)
    }


def _is_a_rule(text: str, waters: set[str], usual_length: int) -> bool:
    """Whether a line is a rule or a fence.

    A line of water is neither, if it is as long as most lines or is spaced like "- - - - -".
    """
    is_all_water = {*text} - {" "} <= waters
    is_a_row = is_all_water and (len(text) == usual_length or {*text.split()} <= waters)
    return bool(_FENCE.fullmatch(text) or (_RULE.fullmatch(text) and not is_a_row))
