"""The pupils' names in a class list, as school systems export it or a teacher types it.

Every line ends as a pupil, a heading, or a line that a note says was left out.
"""

import re
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from papergen.game.errors import PapergenError, option_name
from papergen.game.notes import Note
from papergen.game.wording import quoted
from papergen.reading.classlists.given_columns import given_columns
from papergen.reading.classlists.heading_row import row_that_heads_names
from papergen.reading.classlists.list_notes import notes_on
from papergen.reading.classlists.name_columns import NO_NAMES, NameColumns, find_name_columns
from papergen.reading.classlists.pupil_names import pupil_name
from papergen.reading.classlists.pupil_rows import sort_rows
from papergen.reading.files.as_typed import sheets_as_typed
from papergen.reading.files.cells import Row
from papergen.reading.files.sheet_choice import from_sheets_of_words
from papergen.reading.files.sheets import Table
from papergen.reading.files.source import naming, read_bytes
from papergen.reading.files.spoilt import notes_on_encoding

MOST_PUPILS = 1000

_MOST_ROWS = 3 * MOST_PUPILS  # Beyond this, the other rows cannot all be titles and totals.
_FEWEST_ON_ONE_LINE = 3  # Two cells may be a first name and a surname.
_COLON_BETWEEN_CELLS = re.compile(r":[^\s/]")  # and not that of "Class: 5B" or "https://"


class ClassList(NamedTuple):
    """The pupils' names, in the order of the list, and notes on how they were read."""

    names: list[str]
    notes: list[Note]


def read_class_list(path: str, language: str = "en", columns: Sequence[str] = ()) -> ClassList:
    """Read the names from a text file or a workbook, in these columns if any are given."""
    with naming(path):
        # No number is printed, and a date of birth must still look like one.
        sheets = sheets_as_typed(read_bytes(path), language, as_shown=False)
        has_own_headings = not all(map(str.isdecimal, columns))
        tried = sheets if has_own_headings else _likeliest(sheets)
        table, names, notes = from_sheets_of_words(tried, partial(_read_sheet, given=columns))
    if len(sheets) > 1:
        notes = [Note("The sheet {name} was read.", name=quoted(table.sheet)), *notes]
    return ClassList(names, [*notes, *notes_on_encoding(names, table.is_unicode), *table.notes])


def _likeliest(sheets: list[Table]) -> list[Table]:
    """The sheets that are worth trying, since any sheet of words could be read as names.

    Those are the sheets with a heading such as "Name", or else those with several rows.
    """
    headed = [sheet for sheet in sheets if row_that_heads_names(sheet.rows)]
    return headed or [sheet for sheet in sheets if len(sheet.rows) > 1] or sheets


def _read_sheet(table: Table, given: Sequence[str]) -> ClassList:
    """Read one sheet. If its columns were not given, a refusal says that they can be."""
    if len(table.rows) > _MOST_ROWS:
        raise _too_many()
    table = _split_at_colons(table)
    if given:
        return _names_in(table, given_columns(table.rows, given))
    try:
        table = _one_pupil_to_a_row(table)
        return _names_in(table, find_name_columns(table))
    except PapergenError as error:
        hint = f"You can name the columns to read with {option_name('name_columns')}."
        raise error.with_hints(hint) if table.rows else error from None


def _names_in(table: Table, where: NameColumns) -> ClassList:
    """Find a sheet's pupils' rows, and then each name."""
    rows = sort_rows(table.rows, where)
    if not rows.pupils:
        raise PapergenError(NO_NAMES)
    if len(rows.pupils) > MOST_PUPILS:
        raise _too_many()
    names = [pupil_name(row, where) for row in rows.pupils]
    return ClassList(names, notes_on(names, rows, where))


def _too_many() -> PapergenError:
    """The refusal of a list that is too long."""
    return PapergenError(f"it is over the limit of {MOST_PUPILS:,} pupils. Split it into classes.")


def _one_pupil_to_a_row(table: Table) -> Table:
    """Give each name a row of its own, if the whole class is on one line: "Ann, Ben, Cleo"."""
    if len(table.rows) != 1 or row_that_heads_names(table.rows):
        return table
    (row,) = table.rows
    if len(row.texts) < _FEWEST_ON_ONE_LINE:
        return table
    if len(row.texts) > _MOST_ROWS:
        raise _too_many()
    return Table([Row(row.line, (name,)) for name in row.texts], separator="")


def _split_at_colons(table: Table) -> Table:
    """Cut the rows at their colons, if most are like "0101:Mia" and fewer have several cells."""
    with_colon = sum(bool(_COLON_BETWEEN_CELLS.search(row.text)) for row in table.rows)
    with_cells = sum(len(row.cells) > 1 for row in table.rows)
    if with_colon <= max(with_cells, len(table.rows) / 2):
        return table
    cut = (map(str.strip, ", ".join(row.texts).split(":")) for row in table.rows)
    rows = [row._replace(cells=tuple(cells)) for row, cells in zip(table.rows, cut, strict=True)]
    return Table([row for row in rows if row.texts], separator=":")
