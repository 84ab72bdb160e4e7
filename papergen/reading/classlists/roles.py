"""A class list's column of roles, such as "student" and "teacher", and who plays by it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from papergen.game.notes import Note
from papergen.game.wording import quoted
from papergen.reading.classlists.contents import MOST_COLUMNS, mostly_where_filled
from papergen.reading.classlists.headings import (
    heads_roles,
    is_pupil_role,
    is_role,
    is_teacher,
)
from papergen.reading.files.cells import Row

_FEWEST_PUPILS = 2  # for a column with no heading to be one of roles. One may be a surname.
_MOST_NAMED = 6  # roles, in a note


class Roles(NamedTuple):
    """What the roles in a class list decide."""

    left_out: set[Row]
    unknown: list[str]  # roles that play, though they are not known to be a pupil's

    @property
    def notes(self) -> Iterator[Note]:
        """One note, if any unknown role plays."""
        if self.unknown:
            yield Note(
                "No one was left out for the role {roles}, which may not be a pupil's. "
                "Delete the line of anyone who does not play.",
                roles=tuple(map(quoted, self.unknown[:_MOST_NAMED])),
            )


def column_of_roles(rows: Sequence[Row]) -> int | None:
    """The first column that holds mostly known roles, with several pupils among them."""
    wide = [row for row in rows if len(row.texts) > 1]
    width = min(MOST_COLUMNS, max((len(row.cells) for row in wide), default=0))
    for column in range(width):
        pupils = sum(is_pupil_role(row.cell(column)) for row in wide if row.cell(column))
        if pupils >= _FEWEST_PUPILS and mostly_where_filled(wide, column, is_role):
            return column
    return None


def roles_in(body: Sequence[Row], headings: Row | None, name_columns: Sequence[int]) -> Roles:
    """Judge the rows by their column of roles, which is known by its cells or by its heading."""
    headed = [cell.column for cell in headings.filled if heads_roles(cell.text)] if headings else []
    for column in (column_of_roles(body), *headed):
        if column is not None and column not in name_columns:
            return _by_column(body, column)
    return Roles(_teachers(body, name_columns), [])


def _by_column(body: Sequence[Row], column: int) -> Roles:
    """Leave out everyone whose role is not a pupil's. Someone with no role plays."""
    counts = Counter(row.cell(column) for row in body if row.cell(column))
    unknown = _taken_for_pupils(counts)
    playing = {"", *filter(is_pupil_role, counts), *unknown}
    return Roles({row for row in body if row.cell(column) not in playing}, unknown)


def _taken_for_pupils(counts: Counter[str]) -> list[str]:
    """The unknown roles that may be the class's own, since more rows have them than a pupil's.

    "Žák" is one, but not a lone "Librarian" among students. In a list of only staff, all play.
    """
    pupils = sum(count for role, count in counts.items() if is_pupil_role(role))
    unknown = [role for role, count in counts.items() if not is_role(role) and count > pupils]
    return unknown if unknown or pupils else list(counts)


def _teachers(body: Sequence[Row], name_columns: Sequence[int]) -> set[Row]:
    """The rows with a word for a teacher beside the name, as in "Eve Oak,Teacher".

    If half of the rows have one, it is a fact about each pupil, or this is a list of staff.
    """
    teachers = {
        row
        for row in body
        if any(is_teacher(cell.text) for cell in row.filled if cell.column not in name_columns)
    }
    return teachers if len(teachers) < len(body) / 2 else set()
