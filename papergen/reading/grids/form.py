"""Is a table a grid of marks, or rows of squares?"""

import re
from collections import Counter
from itertools import islice
from typing import Any

from papergen.language import typed_words
from papergen.reading.files.table import Row, Table, without_stamps
from papergen.reading.grids.grid import MOST_CHARACTERS
from papergen.reading.grids.labels import SHORTEST_ROW, headers_in
from papergen.reading.grids.marks import Marks, legend_in
from papergen.reading.grids.spacing import grid_rows
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.squares import LIKE_A_SQUARE

_MARKS_PER_SQUARE = 3  # A list has a few marks too: a row number, a letter, a direction.
_ROWS_TO_JUDGE_BY = 150
_TOP = 5  # rows. Headings any lower may be those of a key under a grid.
# A grid's key or title may have these headings: "Ship,Letter,Size", "Name,Date".
_BESIDE_A_GRID = {"unit", "letter", "length", "player", "aside", "hit", "miss"}


def is_grid(table: Table, marks: Marks[Any], lexicon: Lexicon) -> bool:
    filled = islice((row for row in table.rows if any(row.cells)), _ROWS_TO_JUDGE_BY)
    rows = [Row(row.line, tuple(cell[:500] for cell in row.cells[:200])) for row in filled]
    squares = [_squares_in(row, lexicon) for row in rows]
    times = Counter(square for found in squares for square in found)
    listed, others = [], []  # how many squares each row of a list has; and the other rows
    for row, found in zip(rows, squares, strict=True):
        # In a placement, marks may be codes such as C1. These repeat, and a list's squares do not.
        number = sum(lexicon.topic == "shots" or times[square] == 1 for square in found)
        if number or _lists_a_unit(row, lexicon):
            listed.append(max(number, 1))
        else:
            others.append(row)
    if any(headers_in(row.cells, marks.labels) for row in others):
        if len(listed) < 3:
            return True
    elif any(_are_headings(row, marks, lexicon) for row in rows[:_TOP]):
        return False
    if listed and len(others) < 3:
        return False
    text = "" if listed else table.text[:MOST_CHARACTERS]
    rest = grid_rows(table._replace(rows=others, text=text), marks)
    cells = (cell for row in rest for cell in row.cells if cell)
    return sum(map(marks.is_mark, cells)) > _MARKS_PER_SQUARE * sum(listed)


def _are_headings(row: Row, marks: Marks[Any], lexicon: Lexicon) -> bool:
    """Under headings, Yes, No and the halves of a square look like marks."""
    table = typed_words.LIST_HEADINGS if lexicon.topic == "placement" else typed_words.LOG_HEADINGS
    cells = row.filled
    roles = [role for cell in cells if (role := lexicon.words.meaning(table, cell.text))]
    has_words = any(len(cell.text) > 1 for cell in cells)  # X and Y are marks too.
    are_most = len(roles) * 2 > len(cells) and len({*roles}) > 1
    return has_words and are_most and not ({*roles} <= _BESIDE_A_GRID or legend_in(row.text, marks))


def _squares_in(row: Row, lexicon: Lexicon) -> list[str]:
    """Mistyped ones too, so that a list of them is refused as a list."""
    found = re.findall(r"\( ?-?\w+,-?\d+ ?\)", ",".join(row.cells))  # (3,4) or (C,4), cut in two
    for cell in row.cells:
        if len(cell) > 1 and not lexicon.is_from_the_form(cell):
            # In a line of marks with spaces between, "B 10" is a mark and a label.
            is_marks = len(cell.split()) > SHORTEST_ROW and max(map(len, cell.split())) <= 2
            text = cell.replace(" ", ",") if is_marks else without_stamps(cell)
            squares = [match[0] for match in lexicon.square.finditer(text)]
            found += map(str.upper, squares or re.findall(LIKE_A_SQUARE, text))
    return found


def _lists_a_unit(row: Row, lexicon: Lexicon) -> bool:
    """A whole name and then digits or a spreadsheet's error, as in "Cruiser,05,06"."""
    cells = [cell for cell in (row.cells if len(row.cells) > 1 else row.text.split(":")) if cell]
    has_digits = re.search(r"[\d!]", "".join(cells[1:3]))
    return bool(has_digits and len(cells[0]) > 3 and lexicon.names.find(cells[0]))
