"""Which row of a class list holds its headings, if any does."""

import re
from collections.abc import Sequence
from itertools import takewhile

from papergen.reading.classlists.contents import MOST_COLUMNS, has_digits, has_letters
from papergen.reading.classlists.headings import (
    NameRole,
    heading,
    is_adult,
    is_role,
    is_title,
    may_be_surname,
)
from papergen.reading.classlists.roles import column_of_roles
from papergen.reading.files.cells import Row

MOST_TITLE_ROWS = 30  # above the headings

_FEWEST_TO_COMPARE = 3  # rows, for the first to stand out from the others


def heading_row(rows: Sequence[Row]) -> Row | None:
    """The row of headings: one that says where the names are, or else one that stands out."""
    return row_that_heads_names(rows) or _row_of_other_headings(rows)


def row_that_heads_names(rows: Sequence[Row]) -> Row | None:
    """The row near the top with the most headings of names, such as "Surname, First name".

    A tie goes to the row with more cells of words, so "Name, Class" beats the title "Pupils".
    """
    best = max(
        _possible_headings(rows),
        key=lambda row: (_name_headings(row), sum(map(has_letters, row.texts))),
        default=None,
    )
    return best if best and _name_headings(best) else None


def row_of_known_headings(rows: Sequence[Row]) -> Row | None:
    """The row that heads the names, or else the first that is no title, if it has a known heading.

    "ID, Jméno" is such a row, and "Příjmení, Jméno" is not.
    """
    untitled = (
        row for row in _possible_headings(rows) if len(row.texts) > 1 or not is_title(row.text)
    )
    first = next(untitled, None)
    return row_that_heads_names(rows) or (first if first and _roles(first) else None)


def _possible_headings(rows: Sequence[Row]) -> list[Row]:
    """The rows near the top, apart from those in which a pupil only looks like a heading.

    The headings stand above the first role, so "Mia,Alder,student" is a pupil.
    """
    top = list(rows[:MOST_TITLE_ROWS])
    if (column := column_of_roles(top)) is not None:
        top = list(takewhile(lambda row: not is_role(row.cell(column)), top))
    return [row for index, row in enumerate(top) if not _is_lone_surname(row, top[:index])]


def _is_lone_surname(row: Row, above: Sequence[Row]) -> bool:
    """Whether a row of one cell is a surname and no heading: "Last", or "Child" below a name."""
    if len(row.texts) > 1 or not may_be_surname(row.text):
        return False
    is_below_a_name = bool(above) and not (row.after_gap or is_title(above[-1].text))
    return is_below_a_name or _roles(row) == ["last"]


def _name_headings(row: Row) -> int:
    """How many of a row's cells are headings of a name, or of a part of one."""
    return sum(role != "other" for role in _roles(row))


def _roles(row: Row) -> list[NameRole]:
    """The role of each known heading in a row. "Ann, Child" has none, since it may be a pupil."""
    role_of = {text: found.role for text in row.texts[:MOST_COLUMNS] if (found := heading(text))}
    is_pupil = len(role_of) == 1 and len(row.texts) > 1 and all(map(may_be_surname, role_of))
    return [] if is_pupil else list(role_of.values())


def _row_of_other_headings(rows: Sequence[Row]) -> Row | None:
    """The first row of several cells, if it is headings with no known word for the names.

    "No., Who, Class" is such a row. One with a digit, or with "Mrs Oak", is a pupil's.
    """
    wide = [row for row in rows if len(row.texts) > 1]
    if len(wide) < _FEWEST_TO_COMPARE:
        return None
    first, *others = wide
    if first not in _possible_headings(rows):
        return None
    if any(has_digits(text) or is_adult(text) for text in first.cells):
        return None
    return first if _has_word_over_data(first, others) or _roles(first) else None


def _has_word_over_data(first: Row, others: Sequence[Row]) -> bool:
    """Whether a word stands over a column in which every cell has a digit or an "@"."""
    return any(
        has_letters(text) and all(re.search(r"[\d@]", row.cell(column)) for row in others)
        for column, text in enumerate(first.cells[:MOST_COLUMNS])
    )
