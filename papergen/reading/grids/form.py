"""Deciding whether a table is a grid of marks, or a list of squares.

    ,A,B,C,D,E        Cruiser,A1,across
    1,C,C,C,,         Destroyer,D2,across
    2,,,,D,D

The first has labels, many marks and no squares, so it is a grid. The second is a list.
"""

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
from papergen.reading.text.meanings import Role, Topic
from papergen.reading.text.squares import LIKE_A_SQUARE

# Only so much of a table is judged, so that a huge one is refused quickly.
_ROWS_JUDGED = 150
_CELLS_JUDGED = 200  # of each row
_CHARACTERS_JUDGED = 500  # of each cell

_FEWEST_ROWS = 3  # of a list or a grid. Any fewer may be a title or a note beside the other.
_MARKS_PER_SQUARE = 3  # A list has a few marks too: a row number, a letter, a direction.
_LONGEST_SPACED_MARK = 2  # characters
_SHORTEST_NAME = 4  # letters. Anything shorter may be a mark, such as SUB.
_ROW_LABEL_LIKE_A_SQUARE = re.compile(r"[^\W\d]\.?\d\d?")  # "R4" or "L4"
_R_FOR_ROW = re.compile(r"^\s*[Rr]\d\d?\b")
_SQUARE_IN_BRACKETS = re.compile(r"\( ?-?\w+,-?\d+ ?\)")  # (3,4) or (C,4)

_ROWS_WITH_HEADINGS = 5  # at the top. Headings any lower may be those of a key under a grid.
_HEADINGS = {Topic.PLACEMENT: typed_words.LIST_HEADINGS, Topic.SHOTS: typed_words.LOG_HEADINGS}
# A grid's key or title may have these headings: "Ship,Letter,Size", "Name,Date".
_BESIDE_A_GRID = {Role.UNIT, Role.LETTER, Role.LENGTH, Role.PLAYER, Role.ASIDE, Role.HIT, Role.MISS}


def is_grid(table: Table, marks: Marks[Any], lexicon: Lexicon) -> bool:
    """Whether a table is a grid of marks, and not a list or a log.

    Labels show a grid, and headings show a list. Failing those, marks are weighed against squares.
    """
    rows = _without_row_labels(_rows_to_judge(table), marks)
    listed, others = _list_rows_apart(rows, lexicon)
    has_labels = any(headers_in(row.cells, marks.labels) for row in others)
    if has_labels and len(listed) < _FEWEST_ROWS:
        return True
    if not has_labels and _has_headings(rows, marks, lexicon):
        return False
    if listed and len(others) < _FEWEST_ROWS:
        return False
    # The text would bring back the rows of the list, if the table had to be split again.
    text = "" if listed else table.text[:MOST_CHARACTERS]
    rest = table._replace(rows=others, text=text)
    return _count_marks(rest, marks) > _MARKS_PER_SQUARE * sum(listed)


def _rows_to_judge(table: Table) -> list[Row]:
    """The first filled rows of a table, cut short where they are very long."""
    filled = islice((row for row in table.rows if any(row.cells)), _ROWS_JUDGED)
    return [
        Row(row.line, tuple(cell[:_CHARACTERS_JUDGED] for cell in row.cells[:_CELLS_JUDGED]))
        for row in filled
    ]


def _without_row_labels(rows: list[Row], marks: Marks[Any]) -> list[Row]:
    """The rows, less the label of each long one if it is spelt like a square.

    That is "R4" or, under the columns' labels, any other such as "L4".
    """
    has_labels = any(headers_in(row.cells, marks.labels) for row in rows)

    def without_label(row: Row) -> Row:
        """One row, with any such label emptied."""
        first, *rest = row.cells
        if len(rest) < SHORTEST_ROW and not _is_spaced_marks(_R_FOR_ROW.sub("", first)):
            return row
        is_a_label = has_labels and _ROW_LABEL_LIKE_A_SQUARE.fullmatch(first)
        return Row(row.line, ("" if is_a_label else _R_FOR_ROW.sub("", first), *rest))

    return [without_label(row) for row in rows]


def _list_rows_apart(rows: list[Row], lexicon: Lexicon) -> tuple[list[int], list[Row]]:
    """The number of squares on each row that belongs to a list; and all the other rows.

    In a placement, a mark may be a code such as C1. Codes repeat and a list's squares do not, so
    there only a square that is typed once is counted.
    """
    squares = [_squares_in(row, lexicon) for row in rows]
    times = Counter(square for on_a_row in squares for square in on_a_row)
    listed, others = [], []
    for row, on_the_row in zip(rows, squares, strict=True):
        number = sum(lexicon.topic == Topic.SHOTS or times[square] == 1 for square in on_the_row)
        if number or _lists_a_unit(row, lexicon):
            listed.append(max(number, 1))
        else:
            others.append(row)
    return listed, others


def _squares_in(row: Row, lexicon: Lexicon) -> list[str]:
    """The squares on a row. Mistyped ones count, so that a list of them is refused as a list."""
    found = _SQUARE_IN_BRACKETS.findall(",".join(row.cells))  # Its comma has cut it in two.
    for cell in row.cells:
        if len(cell) > 1 and not lexicon.is_from_the_form(cell):
            text = cell.replace(" ", ",") if _is_spaced_marks(cell) else without_stamps(cell)
            squares = [match[0] for match in lexicon.square.finditer(text)]
            found += map(str.upper, squares or re.findall(LIKE_A_SQUARE, text))
    return found


def _is_spaced_marks(cell: str) -> bool:
    """Whether a cell is a line of marks, like ". . B B B B 10", whose "B 10" is no square."""
    words = cell.split()
    return len(words) > SHORTEST_ROW and max(map(len, words)) <= _LONGEST_SPACED_MARK


def _lists_a_unit(row: Row, lexicon: Lexicon) -> bool:
    """Whether a row has a unit's name and then mangled squares: "Cruiser,05" or "Cruiser:#REF!"."""
    parts = row.cells if len(row.cells) > 1 else re.split(":| - ", row.text)
    name, *rest = [part for part in parts if part] or [""]
    has_mangled_squares = re.search(r"[\d!]", "".join(rest[:2]))
    return bool(has_mangled_squares and len(name) >= _SHORTEST_NAME and lexicon.names.find(name))


def _has_headings(rows: list[Row], marks: Marks[Any], lexicon: Lexicon) -> bool:
    """Whether a table starts with headings. Under them, Yes, No and B,10 only look like marks."""
    return any(_are_headings(row, marks, lexicon) for row in rows[:_ROWS_WITH_HEADINGS])


def _are_headings(row: Row, marks: Marks[Any], lexicon: Lexicon) -> bool:
    """Whether most of a row's cells head columns of a list or a log, as "Column,Row,Hit" do."""
    texts, headings = [cell.text for cell in row.filled], _HEADINGS[lexicon.topic]
    roles = [role for text in texts if (role := lexicon.words.meaning(headings, text))]
    has_words = any(len(text) > 1 for text in texts)  # X and Y are marks too.
    if not has_words or len(roles) <= len(texts) / 2 or len({*roles}) == 1:
        return False
    is_a_key = {*roles} <= _BESIDE_A_GRID or legend_in(row.text, marks)
    return not is_a_key


def _count_marks(table: Table, marks: Marks[Any]) -> int:
    """How many marks a table would hold, if it were read as a grid."""
    rows = grid_rows(table, marks)
    return sum(marks.is_mark(cell) for row in rows for cell in row.cells if cell)
