"""Is a table a grid of marks, or rows of squares?"""

import re
from collections import Counter
from itertools import islice
from typing import Any

from papergen.language import typed
from papergen.reading.files.table import Row, Table, without_stamps
from papergen.reading.grids.labels import find_header
from papergen.reading.grids.marks import Marks
from papergen.reading.grids.spacing import MOST_CHARACTERS, grid_rows
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.rows import with_brackets_whole
from papergen.reading.text.squares import LIKE_A_SQUARE

_MARKS_PER_SQUARE = 3  # A list has a few marks too: a row number, a letter, a direction.
_ROWS_TO_JUDGE_BY = 150
_HEADINGS_WITHIN = 5  # rows of the top


def is_grid(table: Table, marks: Marks[Any], lexicon: Lexicon) -> bool:
    filled = islice((row for row in table.rows if any(row.cells)), _ROWS_TO_JUDGE_BY)
    rows = [Row(row.line, tuple(cell[:500] for cell in row.cells[:200])) for row in filled]
    squares = [_squares_in(row, lexicon) for row in rows]
    times = Counter(square for found in squares for square in found)
    listed, others = [], []
    for row, found in zip(rows, squares, strict=True):
        # In a placement, marks may be codes such as C1. These repeat, and a list's squares do not.
        number = sum(lexicon.topic == "shots" or times[square] == 1 for square in found)
        if number or _lists_a_unit(row, lexicon):
            listed.append(max(number, 1))
        else:
            others.append(row)
    has_header = any(find_header(row.cells, marks.labels) for row in others)
    if has_header and len(listed) < 3:
        return True
    if not has_header and any(_heads_halves(row, lexicon) for row in rows[:_HEADINGS_WITHIN]):
        return False
    if len(others) < 3 and listed:
        return False
    text = "" if listed else table.text[:MOST_CHARACTERS]
    rest = grid_rows(table._replace(rows=others, text=text), marks)
    cells = (cell for row in rest for cell in row.cells if cell)
    return sum(map(marks.is_mark, cells)) > _MARKS_PER_SQUARE * sum(listed)


def _heads_halves(row: Row, lexicon: Lexicon) -> bool:
    """Under headings such as Column and Row, the halves of a square look like marks."""
    table = typed.LIST_HEADINGS if lexicon.topic == "placement" else typed.LOG_HEADINGS
    cells = row.filled
    roles = [lexicon.words.heading(table, cell.text).role for cell in cells]
    has_words = any(role and len(cell.text) > 1 for role, cell in zip(roles, cells, strict=True))
    return has_words and ({"column", "row"} <= {*roles} or {"player", "said"} <= {*roles})


def _squares_in(row: Row, lexicon: Lexicon) -> list[str]:
    """In the wrong alphabet too, so that such a list is refused as a list."""
    found: list[str] = []
    for cell in with_brackets_whole(row).cells:
        if len(cell) > 1 and not (len(cell) > 20 and lexicon.is_from_the_form(cell)):
            text = without_stamps(cell) if len(cell) > 6 else cell
            squares = [match[0] for match in lexicon.square.finditer(text)]
            # In a line of marks with spaces between, "B 10" is a mark and a label.
            is_marks = len(text.split()) > 5 and all(len(word) <= 2 for word in text.split())
            squares = [square for square in squares if " " not in square or not is_marks]
            found += map(str.upper, squares or re.findall(LIKE_A_SQUARE, text))
    return found


def _lists_a_unit(row: Row, lexicon: Lexicon) -> bool:
    """A whole name and then digits, even if they are no square."""
    cells = [cell for cell in (row.cells if len(row.cells) > 1 else row.text.split(":")) if cell]
    if len(cells) < 2 or len(cells[0]) <= 3 or lexicon.names.find(cells[0]) is None:
        return False
    return any(mark.isdigit() or mark == "!" for mark in "".join(cells[1:3]))
