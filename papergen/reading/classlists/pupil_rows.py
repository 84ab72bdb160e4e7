"""Which rows of a class list are pupils, and which are titles, totals or staff."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from papergen.reading.classlists.contents import is_several_words, usual_width
from papergen.reading.classlists.headings import (
    heading,
    is_test_account,
    is_title,
    is_total,
    may_be_surname,
)
from papergen.reading.classlists.name_columns import NameColumns, rows_below
from papergen.reading.classlists.pupil_names import bare_name
from papergen.reading.classlists.roles import Roles, roles_in
from papergen.reading.files.cells import Row

_FEWEST_TO_COMPARE = 3  # rows, for the first to stand out from the others
_FEWEST_TO_COMPARE_WORDS = 5  # rows, for one word among whole names to stand out


class SortedRows(NamedTuple):
    """Every row of a class list but its headings, as a pupil or as left out."""

    pupils: list[Row]
    left_out: list[Row]
    roles: Roles


def sort_rows(rows: Sequence[Row], where: NameColumns) -> SortedRows:
    """Tell the pupils' rows from the others."""
    people = _people(rows, where)
    roles = roles_in(people, where.headings, where.columns)
    pupils = [row for row in people if row not in roles.left_out and not _is_dummy(row, where)]
    accounted_for = {*pupils, where.headings}
    return SortedRows(pupils, [row for row in rows if row not in accounted_for], roles)


def _people(rows: Sequence[Row], where: NameColumns) -> list[Row]:
    """The rows that stand for a pupil or for staff, and are no headings, titles or totals."""
    body = [row for row in rows_below(where.headings, rows) if not _is_furniture(row, where)]
    habits = _Habits(body, where)
    people = [row for row in body if habits.is_person(row)]
    may_have_title = not (where.headings or where.are_given)
    has_title = may_have_title and _starts_with_a_title(people, habits.usual_width)
    return people[1:] if has_title else people


class _Habits:
    """What most rows of one list are like. A row is judged by how it differs from them."""

    def __init__(self, body: Sequence[Row], where: NameColumns) -> None:
        """Learn the rows' usual width, and which signs mark a title here."""
        self._where = where
        self.usual_width = usual_width(body)
        names = [bare_name(row, where) for row in body]
        # In a list of "Pupil 10" and "Pupil 11", digits are no sign of a title.
        self._signs_of_a_title = [
            sign
            for sign in (is_title, _has_number_or_colon)
            if sum(map(sign, names)) <= len(body) / 2
        ]

    def is_person(self, row: Row) -> bool:
        """Whether a row stands for someone. One that lacks its name does, and is refused later."""
        name = bare_name(row, self._where)
        if _is_comment_or_total(row, self._where):
            return False
        if self._is_a_full_record(row):
            return True
        if not name:
            return not _is_a_caption(row)
        return not any(sign(name) for sign in self._signs_of_a_title)

    def _is_a_full_record(self, row: Row) -> bool:
        """Whether pupils have facts beside their names and this row has them: "Ben Grade,5B"."""
        return len(self._where.columns) < self.usual_width <= len(row.texts)


def _is_furniture(row: Row, where: NameColumns) -> bool:
    """Whether a row is no guide to the others: a spare number such as "29.", or more headings."""
    is_spare_number = len(row.texts) == 1 and row.text.rstrip(".").isdigit()
    return is_spare_number or _repeats_the_headings(row, where)


def _repeats_the_headings(row: Row, where: NameColumns) -> bool:
    """Whether a row is the headings again, or others like them, as on each page of a report.

    One such word is not enough: "4,Student" and "Last,5B" are pupils.
    """
    if not where.headings:
        return False
    names = [row.cell(column) for column in where.columns]
    heads_the_names = all(map(heading, names)) and not all(map(may_be_surname, names))
    has_several = heads_the_names and len(list(filter(heading, row.texts))) > 1
    return row.cells == where.headings.cells or has_several


def _is_dummy(row: Row, where: NameColumns) -> bool:
    """Whether a row is a school system's test account."""
    return is_test_account(bare_name(row, where))


def _is_comment_or_total(row: Row, where: NameColumns) -> bool:
    """Whether a row is like "# for Monday" or "Total,28". "Mean,Ann" is a surname and a name."""
    first = row.filled[0]
    is_labelled_total = first.column not in where.columns and is_total(first.text)
    return first.text.startswith("# ") or is_labelled_total or is_total(bare_name(row, where))


def _is_a_caption(row: Row) -> bool:
    """Whether a row with no name is a lone cell, a title, or a fact such as "Room:,12"."""
    return len(row.texts) == 1 or is_title(row.text) or ":" in row.text


def _has_number_or_colon(name: str) -> bool:
    """Whether a name is like "5B", "2026" or "Page 1 of 2". "Sam 2" only tells two Sams apart."""
    return bool(re.search(r":|\d\w|^\d|\d\D+\d", name))


def _starts_with_a_title(rows: Sequence[Row], width: int) -> bool:
    """Whether the first row of a list with no headings is a lone cell that stands out as a title.

    `width` is the number of cells that the rows usually have.
    """
    if len(rows) < _FEWEST_TO_COMPARE or len(rows[0].texts) > 1:
        return False
    has_gap_below = [row.after_gap for row in rows[1:]]
    ends_in_lower_case = [row.text.split()[-1].islower() for row in rows]  # "Our lovely lot"
    is_one_word = [not is_several_words(row.text) for row in rows]  # "Robins"
    return (
        width > 1
        or _only_the_first(has_gap_below)
        or _only_the_first(ends_in_lower_case)
        or (len(rows) >= _FEWEST_TO_COMPARE_WORDS and _only_the_first(is_one_word))
    )


def _only_the_first(facts: Sequence[bool]) -> bool:
    """Whether something is true of the first row and of no other."""
    return facts[0] and not any(facts[1:])
