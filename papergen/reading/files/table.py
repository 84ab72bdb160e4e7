"""A placement, a shot log or a map as a table, with its cells tidied to be read for their meaning.

The readers of those files import from here all that they need of a table.
"""

from papergen.game.errors import PapergenError
from papergen.reading.files.cells import Cell, Row
from papergen.reading.files.sheet_choice import MOST_WORDS, from_any_sheet
from papergen.reading.files.sheets import Table, sheets_in
from papergen.reading.files.splitting import within_limits
from papergen.reading.files.stamps import stamps_in, without_stamps
from papergen.reading.files.tidying import normalised, tidy_cell

__all__ = [
    "MOST_WORDS",
    "Cell",
    "Row",
    "Table",
    "from_any_sheet",
    "table_from",
    "tidy_cell",
    "without_stamps",
]

MOST_SHEETS = 12  # Each is tried in turn, and a grid of bare marks can be slow to work out.
_LONGEST_SINGLE_VALUE = 4  # characters, as in the square "AA10"


def table_from(data: bytes, language: str = "en", *, several_codes: bool = False) -> Table:
    """The table of a text file, or a workbook's first sheet with the rest as its `other_sheets`.

    Every sheet carries the stamps of the whole file.
    """
    sheets = [_tidied(sheet) for sheet in _limited(sheets_in(data, language))]
    sheets = [_tidied(sheet.split_again()) if _is_packed(sheet) else sheet for sheet in sheets]
    stamps = stamps_in((row for s in sheets for row in s.rows), several_codes=several_codes)
    first, *others = (sheet._replace(stamps=stamps) for sheet in sheets)
    return first._replace(other_sheets=tuple(others))


def _limited(sheets: list[Table]) -> list[Table]:
    """The same sheets, unless there are too many of them or one has too many rows."""
    if len(sheets) > MOST_SHEETS:
        raise PapergenError(
            f"it is over the limit of {MOST_SHEETS} sheets. Copy the one that is meant into a new "
            "file."
        )
    return [sheet._replace(rows=within_limits(sheet.rows)) for sheet in sheets]


def _tidied(table: Table) -> Table:
    """The table with tidy cells. Whole lines keep their spaces, which may line up a grid."""
    return table.tidied(tidy_cell if table.separator else normalised)


def _is_packed(table: Table) -> bool:
    """Whether whole rows may be packed into the first column, as "Cruiser;A1;down" in one cell."""
    if not table.separator or table.merged:
        return False
    is_one_column = not any(any(row.cells[1:]) for row in table.rows)
    return is_one_column and any(len(row.text) > _LONGEST_SINGLE_VALUE for row in table.rows)
