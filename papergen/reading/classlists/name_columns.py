"""Which columns of a class list hold the pupils' names.

The headings decide if they can, and otherwise the cells. An unclear list is refused.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from papergen.game.errors import PapergenError
from papergen.game.wording import listed, quoted
from papergen.reading.classlists.contents import (
    MOST_COLUMNS,
    NEARLY_ALL,
    could_be_name,
    is_filled,
    is_plain_name,
    is_several_words,
    mostly,
    mostly_where_filled,
    share,
    usual_width,
)
from papergen.reading.classlists.heading_row import heading_row
from papergen.reading.classlists.headings import NameRole, heading, is_title, is_total, words_of
from papergen.reading.files.cells import Row
from papergen.reading.files.sheets import Table

NO_NAMES = "it has no names in it. Type one pupil on each line."

_FEW_VALUES = 4  # A column with no more than these, repeated, is a class, a house or a teacher.
_DIFFERENT_SURNAMES = 0.75  # In a class, more than this share of the surnames are different.
_MOST_NAMED = 6  # columns, in a message
_ADD_HEADINGS = 'Put the heading "Name" above them, or "First name" and "Surname".'


class NameColumns(NamedTuple):
    """Where the names are in a class list."""

    columns: list[int]  # in the order in which the parts of a name are said
    headings: Row | None
    are_given: bool = False  # whether the user chose the columns

    @property
    def described(self) -> str:
        """The columns in words, such as 'columns 2 ("First name") and 1 ("Surname")'."""
        named = [column_name(column, self.headings) for column in self.columns]
        return f"column {named[0]}" if len(named) == 1 else f"columns {listed(named)}"


def find_name_columns(table: Table) -> NameColumns:
    """Find the row of headings, if there is one, and the columns of names."""
    headings = heading_row(table.rows)
    body = _typical_rows(rows_below(headings, table.rows))
    if not body:
        raise PapergenError(NO_NAMES)
    as_in_prose = _has_commas_as_in_prose(table.text)
    if headings is None:
        columns = []
    elif len(headings.texts) == 1:
        columns = _under_only_heading(headings, body, as_in_prose)
    else:
        columns = _by_headings(headings, body)
    return NameColumns(columns or _by_contents(headings, body, as_in_prose), headings)


def columns_passed_over(pupils: Sequence[Row], where: NameColumns) -> list[int]:
    """The other columns that could hold names, whatever their headings say."""
    others = [column for column in _free_columns(None, pupils) if column not in where.columns]
    named = [column for column in others if mostly_where_filled(pupils, column, is_plain_name)]
    return _without_categories(pupils, named)


def rows_below(headings: Row | None, rows: Sequence[Row]) -> list[Row]:
    """The rows below the headings, which is all of them if there are no headings."""
    return [row for row in rows if not headings or row.line > headings.line]


def _typical_rows(rows: list[Row]) -> list[Row]:
    """The rows that are a guide to the columns: no totals, and no lone cells among wider rows."""
    rows = [row for row in rows if not is_total(row.texts[0])] or rows
    return rows if usual_width(rows) == 1 else [row for row in rows if len(row.texts) > 1]


def _has_commas_as_in_prose(text: str) -> bool:
    """Whether a file's only separators are commas with a space after, as in "Smith, Ann"."""
    return ", " in text and not re.search(r",\S|[;\t|]", text)


def _under_only_heading(headings: Row, body: Sequence[Row], as_in_prose: bool) -> list[int]:
    """The column under a lone heading, if it holds the whole name, and otherwise no column.

    "Name" may stand over two columns: "Ann,Apple", or "Apple, Ann" typed without quotes.
    """
    column = headings.filled[0].column
    may_be_half = as_in_prose or not mostly(body, column, is_several_words)
    has_other_half = may_be_half and any(is_plain_name(row.cell(column + 1)) for row in body)
    return [column] if mostly(body, column, could_be_name) and not has_other_half else []


def _by_headings(headings: Row, body: Sequence[Row]) -> list[int]:
    """The columns that the headings give for a name, if they give any.

    Columns for the parts of a name, such as "First name" and "Surname", come before "Full name".
    """

    def column_for(role: NameRole) -> list[int]:
        """The column in this role, as a list of one or of none."""
        return _best_column(role, headings, body)

    whole, name = column_for("whole"), column_for("name")
    first, last = column_for("first"), column_for("last")
    _check_every_column_is_headed(headings, body)
    is_in_parts = sum(map(bool, (name, first, last))) > 1
    if whole and not is_in_parts and _holds_the_names(body, whole[0], has_rival=bool(name + first)):
        return whole
    if _is_name_enough(body, name, parts=first + last):
        return name
    # "Name" is the part that is missing: a surname beside "Vorname", a first name beside "Surname".
    return (first or name) + column_for("infix") + (last or name) + column_for("second last")


def _is_name_enough(body: Sequence[Row], name: list[int], parts: list[int]) -> bool:
    """Whether the columns for first name and surname add nothing to the one headed "Name".

    That is so if there are none, or if the only one repeats a part of it: "Ann Apple,Apple". `name`
    is that column, if there is one, and `parts` are the others.
    """
    if name and len(parts) == 1:
        return _is_repeated_within(body, part=parts[0], whole=name[0])
    return not parts


def _holds_the_names(body: Sequence[Row], column: int, has_rival: bool) -> bool:
    """Whether to believe a whole name's heading. Beside "Name", "Pupil" may hold only a code."""
    return not has_rival or mostly(body, column, is_plain_name)


def _best_column(role: NameRole, headings: Row, body: Sequence[Row]) -> list[int]:
    """The best column that is headed for this role, as a list of one, or else an empty list.

    A column that is mostly filled comes first, then the heading of higher rank, and then the
    fuller column. Two equal columns under the very same heading are refused.
    """
    merits = {
        column: (mostly(body, column, is_filled), known.rank)
        for column, text in enumerate(headings.cells[:MOST_COLUMNS])
        if (known := heading(text)) and known.role == role and _suits(role, body, column)
    }
    best = [column for column, merit in merits.items() if merit == max(merits.values())]
    if len({headings.cell(column).casefold() for column in best}) < len(best):
        raise _unclear(best, headings)
    return [max(best, key=lambda column: share(body, column, is_filled))] if best else []


def _suits(role: NameRole, body: Sequence[Row], column: int) -> bool:
    """Whether a column's cells bear out its heading. An infix may be as slight as "'t"."""
    return role == "infix" or mostly_where_filled(body, column, could_be_name)


def _check_every_column_is_headed(headings: Row, body: Sequence[Row]) -> None:
    """Refuse rows that outrun their headings, as "Apple, Ann,5B" does under "Name,Class"."""
    longer = [row for row in body if len(row.cells) > len(headings.cells)]
    if len(longer) >= NEARLY_ALL * len(body):
        raise PapergenError(
            f"line {longer[0].line} has more cells than there are headings, so it is not clear "
            "which column holds the names. Give every column a heading."
        )


def _is_repeated_within(body: Sequence[Row], part: int, whole: int) -> bool:
    """Whether one column's words are mostly part of another's, as "Smith" is of "Ann Smith"."""
    inside = [set(words_of(row.cell(part))) < set(words_of(row.cell(whole))) for row in body]
    return sum(inside) > len(body) / 2


def _by_contents(headings: Row | None, body: Sequence[Row], as_in_prose: bool) -> list[int]:
    """The one column that looks like names, or two that look like first names and surnames.

    "Ann,Apple" has the first name first, and "Apple, Ann" has it second.
    """
    columns = _columns_like_names(headings, body)
    if not columns:
        raise PapergenError(f"no column of pupils' names was found in it. {_ADD_HEADINGS}")
    if len(columns) == 1:
        return columns
    if columns == [columns[0], columns[0] + 1] and not _heads_two_groups(body[0], columns):
        if as_in_prose and not all(mostly(body, column, is_several_words) for column in columns):
            return columns[::-1]
        if _are_first_name_and_surname(body, columns):
            return columns
    raise _unclear(columns, headings)


def _columns_like_names(headings: Row | None, body: Sequence[Row]) -> list[int]:
    """The columns that may hold names, apart from those with a heading such as "Town".

    Names with digits, such as "Pupil 12", count only where there are no others. So does a column
    of a few repeated words.
    """
    free = _free_columns(headings, body)
    columns = [column for column in free if mostly_where_filled(body, column, is_plain_name)]
    if not any(mostly(body, column, is_filled) for column in columns):
        columns = [column for column in free if mostly(body, column, could_be_name)]
    return _without_categories(body, columns) or columns


def _free_columns(headings: Row | None, body: Sequence[Row]) -> list[int]:
    """The columns that no heading rules out."""
    width = min(MOST_COLUMNS, max(len(row.cells) for row in body))
    return [column for column in range(width) if not _is_headed_otherwise(column, headings)]


def _is_headed_otherwise(column: int, headings: Row | None) -> bool:
    """Whether a column's heading says that it holds no pupil's name, as "Parent" does."""
    known = heading(headings.cell(column)) if headings else None
    return known is not None and known.role == "other"


def _without_categories(body: Sequence[Row], columns: list[int]) -> list[int]:
    """The columns other than those that sort pupils into classes, houses or the like."""
    return [column for column in columns if not _is_category(body, column)]


def _is_category(body: Sequence[Row], column: int) -> bool:
    """Whether a column has only a few values, which repeat, such as "Robins" and "Wrens"."""
    values = [row.cell(column) for row in body if row.cell(column)]
    return len(set(values)) <= min(_FEW_VALUES, len(values) // 2)


def _heads_two_groups(row: Row, columns: Sequence[int]) -> bool:
    """Whether a row stands over two lists of pupils, as "Boys, Girls" or "Team A, Team B" does."""
    left, right = (row.cell(column) for column in columns)
    differ_in_last_letter = is_several_words(left) and left[:-1] == right[:-1]
    return (is_title(left) and is_title(right)) or differ_in_last_letter


def _are_first_name_and_surname(body: Sequence[Row], columns: Sequence[int]) -> bool:
    """Whether two columns are well filled with single words, and the second seldom repeats.

    "Ann,Red" and "Ben,Red" are a pupil and a team. "Ann Apple,Eve Apple" is a pupil and a parent.
    """
    different_surnames = {row.cell(columns[1]) for row in body}
    return len(different_surnames) > _DIFFERENT_SURNAMES * len(body) and all(
        share(body, column, is_filled) >= NEARLY_ALL and not mostly(body, column, is_several_words)
        for column in columns
    )


def _unclear(columns: Sequence[int], headings: Row | None) -> PapergenError:
    """The refusal of a list in which any of these columns could hold the names."""
    named = (f"column {column_name(column, headings)}" for column in columns[:_MOST_NAMED])
    mend = "Keep only the pupils' columns, or rename the others." if headings else _ADD_HEADINGS
    return PapergenError(
        f"it is not clear which column holds the names: {listed(named, 'or')}. {mend}"
    )


def column_name(column: int, headings: Row | None) -> str:
    """A column's number, counted from 1, with its heading if it has one: '2 ("Surname")'."""
    text = headings.cell(column) if headings else ""
    return f"{column + 1} ({quoted(text)})" if text else f"{column + 1}"
