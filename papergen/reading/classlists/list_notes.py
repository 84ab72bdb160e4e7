"""The notes that show how a class list was read: its names, and all that was passed over."""

from collections import Counter
from collections.abc import Iterator

from papergen.game.errors import option_name
from papergen.game.notes import Note
from papergen.game.wording import counted, quoted
from papergen.reading.classlists.headings import heading
from papergen.reading.classlists.name_columns import NameColumns, columns_passed_over
from papergen.reading.classlists.pupil_names import bare_name, has_more_than_a_name
from papergen.reading.classlists.pupil_rows import SortedRows
from papergen.reading.files.cells import Row

_MOST_NAMED = 6  # columns, in a note


def notes_on(names: list[str], rows: SortedRows, where: NameColumns) -> list[Note]:
    """All the notes on one sheet, starting with every name as it will be printed."""
    summary = Note(
        "The class list has {pupils} in {columns}: {names}.",
        pupils=counted(len(names), "pupil"),
        columns=where.described,
        names=tuple(f'"{name}"' for name in names),
    )
    return [
        summary,
        *_note_on_unknown_headings(where),
        *_note_on_other_columns(rows.pupils, where),
        *(_left_out(row, where) for row in rows.left_out),
        *rows.roles.notes,
        *_note_on_remarks(rows.pupils, where),
        *_notes_on_repeats(names),
    ]


def _note_on_unknown_headings(where: NameColumns) -> Iterator[Note]:
    """One note, if the headings over the names are not known ones, and so could be a pupil.

    Where columns were given by number, such headings were taken for a pupil instead.
    """
    headings = where.headings
    if where.are_given and not headings:
        yield Note(
            "No row was taken as headings. If the first name is your headings, give {option} "
            "those in place of numbers.",
            option=option_name("name_columns"),
        )
    if headings and not _has_a_known_heading(where):
        yield Note(
            "Line {line}: {text} was taken as headings, and not as a pupil.",
            line=headings.line,
            text=quoted(headings.text),
        )


def _has_a_known_heading(where: NameColumns) -> bool:
    """Whether any column of names is under a heading such as "Surname"."""
    headings = where.headings
    return headings is not None and any(heading(headings.cell(at)) for at in where.columns)


def _note_on_other_columns(pupils: list[Row], where: NameColumns) -> Iterator[Note]:
    """One note on choosing the columns, if others could hold names or their order is not known."""
    if where.are_given:
        return
    if others := columns_passed_over(pupils, where):
        yield Note(
            "Nothing is printed from {columns}. If the names are wrong, give {option} the right "
            "columns' numbers or headings, in the order to print.",
            columns=where._replace(columns=others[:_MOST_NAMED]).described,
            option=option_name("name_columns"),
        )
    elif len(where.columns) > 1 and not _has_a_known_heading(where):
        yield Note(
            "No heading is a known one. If the names are wrong, give {option} the columns' "
            "numbers or headings, in the order to print.",
            option=option_name("name_columns"),
        )


def _left_out(row: Row, where: NameColumns) -> Note:
    """The note on a row that is no pupil. It quotes the name, if a long row would hide that."""
    name, whole = bare_name(row, where), quoted(row.text)
    hides_name = name and not all(word in whole for word in name.split())
    return Note(
        "Line {line}: {text} was not taken as a pupil.",
        line=row.line,
        text=quoted(name) if hides_name else whole,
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
