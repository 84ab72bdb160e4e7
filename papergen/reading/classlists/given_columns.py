"""The columns of names that the user gave: by heading, as "foreName,longName", or as "3,2"."""

from collections.abc import Sequence

from papergen.game.errors import PapergenError, option_name
from papergen.game.wording import listed, quoted
from papergen.reading.classlists.contents import MOST_COLUMNS
from papergen.reading.classlists.heading_row import MOST_TITLE_ROWS, row_of_known_headings
from papergen.reading.classlists.headings import words_of
from papergen.reading.classlists.name_columns import NO_NAMES, NameColumns, column_name
from papergen.reading.files.cells import Row

_MOST_NAMED = 20  # columns, in a message
_LONGEST_NUMBER = 6  # digits


def given_columns(rows: Sequence[Row], given: Sequence[str]) -> NameColumns:
    """Find each column that was given, and the row of headings if there is one."""
    if not rows:
        raise PapergenError(NO_NAMES)
    top = rows[:MOST_TITLE_ROWS]
    if _row_headed(top, [whole := ", ".join(given)]):  # One heading may be "Last, First".
        given = [whole]
    words = [each for each in given if not _is_number(each)]
    headings = _row_headed(top, words) if words else row_of_known_headings(rows)
    if words and not headings:
        raise _no_such_headings(top, words)
    columns = [_column_for(each, headings, rows) for each in given]
    if len(set(columns)) < len(columns):
        raise PapergenError(f"{option_name('name_columns')} has one column twice. Give each once.")
    return NameColumns(columns, headings, are_given=True)


def _is_number(text: str) -> bool:
    """Whether a column is given by its number, and not by its heading."""
    return text.isdecimal() and len(text) <= _LONGEST_NUMBER


def _row_headed(rows: Sequence[Row], wanted: Sequence[str]) -> Row | None:
    """The widest row that has all of these headings, since a title may have one of them too."""
    found = [row for row in rows if all(_columns_headed(row, each) for each in wanted)]
    return max(found, key=lambda row: len(row.texts), default=None)


def _columns_headed(row: Row, wanted: str) -> list[int]:
    """The columns with this very heading, or else with it but for case, accents and signs."""
    cells = list(enumerate(row.cells[:MOST_COLUMNS]))
    if exact := [column for column, text in cells if text == wanted]:
        return exact
    loose = "".join(words_of(wanted))
    return [column for column, text in cells if loose and "".join(words_of(text)) == loose]


def _column_for(given: str, headings: Row | None, rows: Sequence[Row]) -> int:
    """The column, counted from 0, that a heading or a number from 1 stands for."""
    if headings and not _is_number(given):
        column, *others = _columns_headed(headings, given)
        if others:
            raise PapergenError(
                f"columns {column + 1} and {others[0] + 1} are both headed {quoted(given)}. "
                f"Give {option_name('name_columns')} the number of the one that is meant."
            )
        return column
    width = max(len(row.cells) for row in rows)
    if not 1 <= int(given) <= width:
        raise PapergenError(
            f"it has no column {given}. "
            f"Give {option_name('name_columns')} numbers from 1 to {width}."
        )
    return int(given) - 1


def _no_such_headings(top: Sequence[Row], wanted: Sequence[str]) -> PapergenError:
    """The refusal of headings that no row has. It shows the row that comes nearest."""

    def lacking(row: Row) -> list[str]:
        """The headings that this row does not have."""
        return [each for each in wanted if not _columns_headed(row, each)]

    nearest = min(top, key=lambda row: (len(lacking(row)), -len(row.texts)))
    present = [column_name(cell.column, nearest) for cell in nearest.filled[:_MOST_NAMED]]
    return PapergenError(
        f"no column is headed {quoted(lacking(nearest)[0])}. Line {nearest.line} has "
        f"{listed(present)}. Give {option_name('name_columns')} some of those headings or numbers."
    )
