"""The pupils' names in a class list, as school systems export it or a teacher types it.

Every line ends as a pupil, a heading, or a line that a note says was left out.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from papergen.game.errors import PapergenError
from papergen.game.notes import Note
from papergen.game.wording import counted, quoted
from papergen.reading.classlists.heading_row import row_that_heads_names
from papergen.reading.classlists.headings import heading
from papergen.reading.classlists.name_columns import NO_NAMES, NameColumns, find_name_columns
from papergen.reading.classlists.pupil_names import has_more_than_a_name, pupil_name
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


class ClassList(NamedTuple):
    """The pupils' names, in the order of the list, and notes on how they were read."""

    names: list[str]
    notes: list[Note]


def read_class_list(path: str, language: str = "en") -> ClassList:
    """Read the names from a text file or a workbook."""
    with naming(path):
        # No number is printed, and a date of birth must still look like one.
        sheets = sheets_as_typed(read_bytes(path), language, as_shown=False)
        table, names, notes = from_sheets_of_words(_likeliest(sheets), _read_sheet)
    if len(sheets) > 1:
        notes = [Note("The sheet {name} was read.", name=quoted(table.sheet)), *notes]
    return ClassList(names, [*notes, *notes_on_encoding(names, table.is_unicode), *table.notes])


def _likeliest(sheets: list[Table]) -> list[Table]:
    """The sheets that are worth trying, since any sheet of words could be read as names.

    Those are the sheets with a heading such as "Name", or else those with several rows.
    """
    headed = [sheet for sheet in sheets if row_that_heads_names(sheet.rows)]
    return headed or [sheet for sheet in sheets if len(sheet.rows) > 1] or sheets


def _read_sheet(table: Table) -> ClassList:
    """Find one sheet's columns of names, then its pupils' rows, and then each name."""
    table = _one_pupil_to_a_row(table)
    if len(table.rows) > _MOST_ROWS:
        raise _too_many()
    where = find_name_columns(table)
    pupils, left_out = sort_rows(table.rows, where)
    if not pupils:
        raise PapergenError(NO_NAMES)
    if len(pupils) > MOST_PUPILS:
        raise _too_many()
    names = [pupil_name(row, where) for row in pupils]
    notes = [
        _summary(names, where),
        *_notes_on_rows_left_out(left_out, where),
        *_note_on_remarks(pupils, where),
        *_notes_on_repeats(names),
    ]
    return ClassList(names, notes)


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
    return Table([Row(row.line, (name,)) for name in row.texts], separator="")


def _summary(names: list[str], where: NameColumns) -> Note:
    """The note that shows what was read: how many names, from where, and the first and last."""
    return Note(
        "The class list has {pupils} in {columns}: {ends}.",
        pupils=counted(len(names), "pupil"),
        columns=where.described,
        ends=f"{quoted(names[0])} to {quoted(names[-1])}" if names[1:] else quoted(names[0]),
    )


def _notes_on_rows_left_out(left_out: list[Row], where: NameColumns) -> Iterator[Note]:
    """A note for each row that could have been a pupil, as unknown headings could."""
    headings = where.headings
    if headings and not any(heading(headings.cell(column)) for column in where.columns):
        yield Note(
            "Line {line}: {text} was taken as headings, and not as a pupil.",
            line=headings.line,
            text=quoted(headings.text),
        )
    for row in left_out:
        yield Note(
            "Line {line}: {text} was not taken as a pupil.", line=row.line, text=quoted(row.text)
        )


def _note_on_remarks(pupils: list[Row], where: NameColumns) -> Iterator[Note]:
    """One note, if anything was cut from beside any name."""
    if first := next((row for row in pupils if has_more_than_a_name(row, where)), None):
        yield Note(
            "Remarks, addresses and numbers beside a name are not printed, as on line {line}.",
            line=first.line,
        )


def _notes_on_repeats(names: list[str]) -> Iterator[Note]:
    """A note for each name that is in the list more than once."""
    for name, count in Counter(names).items():
        if count > 1:
            yield Note(
                "{name} is in the list {count} times, and gets a sheet each time.",
                name=quoted(name),
                count=count,
            )
