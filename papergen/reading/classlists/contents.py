"""What the cells of a class list look like, one at a time and down a column."""

import re
from collections.abc import Callable, Sequence

from papergen.reading.classlists.headings import is_adult, is_gender, is_role
from papergen.reading.files.cells import Row

MOST_COLUMNS = 200  # of a row that are looked at
HALF = 0.5
NEARLY_ALL = 0.8

CellTest = Callable[[str], bool]


def share(rows: Sequence[Row], column: int, test: CellTest) -> float:
    """The share of a column's cells that pass the test, from 0 to 1. Empty cells count too."""
    return sum(test(row.cell(column)) for row in rows) / len(rows)


def mostly(rows: Sequence[Row], column: int, test: CellTest) -> bool:
    """Whether over half of a column's cells pass the test."""
    return share(rows, column, test) > HALF


def mostly_where_filled(rows: Sequence[Row], column: int, test: CellTest) -> bool:
    """Whether over half of a column's filled cells pass the test."""
    filled = [row for row in rows if row.cell(column)]
    return bool(filled) and mostly(filled, column, test)


def usual_width(rows: Sequence[Row]) -> int:
    """How many filled cells a typical row has: the median, or 0 if there are no rows."""
    widths = sorted(len(row.texts) for row in rows)
    return widths[len(widths) // 2] if widths else 0


def is_filled(text: str) -> bool:
    """Whether a cell has any text."""
    return bool(text)


def has_letters(text: str) -> bool:
    """Whether a cell has a letter, of any alphabet."""
    return any(map(str.isalpha, text))


def has_digits(text: str) -> bool:
    """Whether a cell has a digit."""
    return any(map(str.isdigit, text))


def is_several_words(text: str) -> bool:
    """Whether a cell has more than one word, as a whole name does."""
    return " " in text


def could_be_name(text: str) -> bool:
    """Whether a cell has two letters in a row outside an e-mail address: "Pupil 12", not "5B"."""
    return any(re.search(r"[^\W\d_]{2}", word) for word in text.split() if "@" not in word)


def is_plain_name(text: str) -> bool:
    """Whether a cell looks like a pupil's name and nothing else.

    "Ann Apple" does. "STU12", "a.apple", "Female", "Student" and "Mrs Oak" do not.
    """
    is_login = text.islower() and bool(re.search(r"\w[._]\w", text))
    if not could_be_name(text) or has_digits(text) or "@" in text or is_login:
        return False
    return not (is_gender(text) or is_role(text) or is_adult(text))
