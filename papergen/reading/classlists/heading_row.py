"""Which row of a class list holds its headings, if any does."""

import re
from collections.abc import Sequence

from papergen.reading.classlists.contents import MOST_COLUMNS, has_digits, has_letters
from papergen.reading.classlists.headings import Role, heading, is_adult, may_be_surname
from papergen.reading.files.cells import Row

_MOST_TITLE_ROWS = 30  # above the headings
_FEWEST_TO_COMPARE = 3  # rows, for the first to stand out from the others


def heading_row(rows: Sequence[Row]) -> Row | None:
    """The row of headings: one that says where the names are, or else one that stands out."""
    return row_that_heads_names(rows) or _row_of_other_headings(rows)


def row_that_heads_names(rows: Sequence[Row]) -> Row | None:
    """The row near the top with the most headings of names, such as "Surname, First name".

    A tie goes to the row with more cells of words, so "Name, Class" beats the title "Pupils".
    """
    best = max(
        rows[:_MOST_TITLE_ROWS],
        key=lambda row: (_name_headings(row), sum(map(has_letters, row.texts))),
        default=None,
    )
    return best if best and _name_headings(best) else None


def _name_headings(row: Row) -> int:
    """How many of a row's cells are headings of a name, or of a part of one."""
    return sum(role != "other" for role in _roles(row))


def _roles(row: Row) -> list[Role]:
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
    if any(has_digits(text) or is_adult(text) for text in first.cells):
        return None
    return first if _has_word_over_data(first, others) or _roles(first) else None


def _has_word_over_data(first: Row, others: Sequence[Row]) -> bool:
    """Whether a word stands over a column in which every cell has a digit or an "@"."""
    return any(
        has_letters(text) and all(re.search(r"[\d@]", row.cell(column)) for row in others)
        for column, text in enumerate(first.cells[:MOST_COLUMNS])
    )
