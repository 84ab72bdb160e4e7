"""Is a table a grid of marks, or a list of squares?"""

from collections import Counter
from itertools import dropwhile

from papergen.reading.files.table import Row, Table
from papergen.reading.grid import IsMark
from papergen.reading.labels import find_header
from papergen.reading.names import Names
from papergen.reading.spacing import grid_rows
from papergen.reading.squares import SQUARE

_MARKS_PER_SQUARE = 3  # A list has a few marks too: a row number, a letter, a direction.
_ROWS_TO_JUDGE_BY = 300


def is_grid(table: Table, is_mark: IsMark, names: Names | None = None) -> bool:
    """With `names`, marks may be codes such as C1. These repeat, where a list's squares do not."""
    rows = [row for row in table.rows if row.text][:_ROWS_TO_JUDGE_BY]
    if any(find_header(row.cells) for row in rows):
        return True
    squares = [[s.upper() for cell in row.cells for s in SQUARE.findall(cell)] for row in rows]
    times = Counter(square for found in squares for square in found)
    listed, others = 0, []
    for row, found in zip(rows, squares, strict=True):
        number = sum(not names or times[square] == 1 for square in found)
        if number or (names and _lists_a_unit(row, names)):
            listed += max(number, 1)
        else:
            others.append(row)
    cells = (cell for row in grid_rows(table._replace(rows=others)) for cell in row.cells if cell)
    return sum(map(is_mark, cells)) > _MARKS_PER_SQUARE * listed


def _lists_a_unit(row: Row, names: Names) -> bool:
    """A whole name and then digits, even if they are no square."""
    cells = dropwhile(
        lambda cell: not cell, row.cells if len(row.cells) > 1 else row.text.split(":")
    )
    first, second, *_ = [*cells, "", ""]
    has_digits = any(mark.isdigit() or mark == "!" for mark in second)
    return len(first) > 3 and has_digits and names.find(first) is not None
