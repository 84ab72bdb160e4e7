"""Which rows of a class list are pupils, and which are titles, totals or staff."""

import re
from collections.abc import Sequence

from papergen.reading.classlists.contents import is_several_words, usual_width
from papergen.reading.classlists.headings import heading, is_staff_role, is_title, is_total
from papergen.reading.classlists.name_columns import NameColumns, rows_below
from papergen.reading.classlists.pupil_names import bare_name
from papergen.reading.files.cells import Row

_FEWEST_TO_COMPARE = 3  # rows, for the first to stand out from the others
_FEWEST_TO_COMPARE_WORDS = 5  # rows, for one word among whole names to stand out


def sort_rows(rows: Sequence[Row], where: NameColumns) -> tuple[list[Row], list[Row]]:
    """The pupils' rows, and the rows left out that could have been meant as pupils."""
    body = [row for row in rows_below(where.headings, rows) if not _is_furniture(row, where)]
    habits = _Habits(body, where)
    pupils = [row for row in body if habits.is_pupil(row)]
    if not where.headings and _starts_with_a_title(pupils, habits.usual_width):
        del pupils[0]
    taken = set(pupils)
    left_out = [row for row in body if row not in taken]
    return pupils, _doubtful_above(where.headings, rows) + left_out


class _Habits:
    """What most rows of one list are like. A row is judged by how it differs from them."""

    def __init__(self, body: Sequence[Row], where: NameColumns) -> None:
        """Learn the rows' usual width, which signs mark a title here, and which rows are staff."""
        self._where = where
        self.usual_width = usual_width(body)
        names = [bare_name(row, where) for row in body]
        # In a list of "Pupil 10" and "Pupil 11", digits are no sign of a title.
        self._signs_of_a_title = [
            sign
            for sign in (is_title, _has_number_or_colon)
            if sum(map(sign, names)) <= len(body) / 2
        ]
        # If half of the rows say "Teacher", that is a fact about each pupil or a list of staff.
        staff = {row for row in body if _has_staff_role(row, where)}
        self._staff = staff if len(staff) < len(body) / 2 else set()

    def is_pupil(self, row: Row) -> bool:
        """Whether a row stands for a pupil. One that lacks its name does, and is refused later."""
        name = bare_name(row, self._where)
        if row in self._staff or _is_comment_or_total(row, name):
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
    """Whether a row is passed over in silence: a spare number such as "29.", or more headings."""
    is_spare_number = len(row.texts) == 1 and row.text.rstrip(".").isdigit()
    return is_spare_number or _repeats_the_headings(row, where)


def _repeats_the_headings(row: Row, where: NameColumns) -> bool:
    """Whether a row is the headings again, or others like them, as on each page of a report."""
    if not where.headings:
        return False
    heads_the_names = all(heading(row.cell(column)) for column in where.columns)
    return row.cells == where.headings.cells or (heads_the_names and len(row.texts) > 1)


def _has_staff_role(row: Row, where: NameColumns) -> bool:
    """Whether a cell beside the name gives an adult's role, as in "Eve Oak,Teacher"."""
    return any(is_staff_role(cell.text) for cell in row.filled if cell.column not in where.columns)


def _is_comment_or_total(row: Row, name: str) -> bool:
    """Whether a row is like "# for Monday" or "Total,28"."""
    first_cell = row.texts[0]
    return first_cell.startswith("# ") or is_total(first_cell) or is_total(name)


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


def _doubtful_above(headings: Row | None, rows: Sequence[Row]) -> list[Row]:
    """The rows above the headings that are not plainly titles."""
    return [row for row in rows if headings and row.line < headings.line and not is_title(row.text)]
