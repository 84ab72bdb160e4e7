"""Which sheet of a workbook is meant: the one that can be read.

Every sheet is tried. Two that read must mean the same, as a sheet and its copy do.
"""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from papergen.game.errors import LineError, PapergenError
from papergen.game.notes import Note
from papergen.game.wording import listed, quoted
from papergen.reading.files.sheets import Table
from papergen.reading.files.unread import too_large_note

MOST_WORDS = 20_000  # of a placement, a log or a map, on all its sheets together
_MOST_NAMED = 4  # sheets of words, in a message

Meaning = TypeVar("Meaning")
Reader = Callable[[Table], tuple[Meaning, list[Note]]]


class SheetReading(NamedTuple, Generic[Meaning]):
    """What one sheet means, with its reader's notes."""

    table: Table
    meaning: Meaning
    notes: list[Note]


def from_any_sheet(
    table: Table, read: Reader[Meaning], is_an_attempt: Callable[[Table], bool]
) -> tuple[Meaning, list[Note]]:
    """The placement, log or map on whichever sheet holds one, with all the notes on the file.

    A sheet that `is_an_attempt` must read. Otherwise an example could be judged in its place.
    """
    if not table.other_sheets:
        meaning, notes = read(table)
        return meaning, [*notes, *table.notes]
    sheets, too_long = _within_word_limit([table, *table.other_sheets])
    sheet, meaning, notes = _choose(sheets, read, is_an_attempt, _read_differently)
    taken = Note("Read the sheet {name}, and no other.", name=quoted(sheet.sheet))
    return meaning, [taken, *notes, *sheet.notes, *map(too_large_note, too_long)]


def from_sheets_of_words(sheets: Sequence[Table], read: Reader[Meaning]) -> SheetReading[Meaning]:
    """The names or labels on whichever sheet holds them.

    If none does, the error is that of the longest sheet, which is the likeliest to be meant.
    """
    if len(sheets) == 1:
        return SheetReading(sheets[0], *read(sheets[0]))
    longest_first = sorted(sheets, key=lambda sheet: -len(sheet.rows))
    return _choose(longest_first, read, lambda sheet: False, _not_clear_which)


def _choose(
    sheets: Sequence[Table],
    read: Reader[Meaning],
    is_an_attempt: Callable[[Table], bool],
    disagreement: Callable[[list[str]], PapergenError],
) -> SheetReading[Meaning]:
    """The first sheet that reads. If others read differently, `disagreement` gets all the names."""
    readings = _readings(sheets, read, is_an_attempt)
    if any(other.meaning != readings[0].meaning for other in readings):
        raise disagreement([quoted(reading.table.sheet) for reading in readings])
    return readings[0]


def _readings(
    sheets: Sequence[Table], read: Reader[Meaning], is_an_attempt: Callable[[Table], bool]
) -> list[SheetReading[Meaning]]:
    """The reading of each sheet that has one. If none has, the most telling error is raised."""
    readings: list[SheetReading[Meaning]] = []
    errors: list[PapergenError] = []
    for sheet in sheets:
        try:
            readings.append(SheetReading(sheet, *read(sheet)))
        except PapergenError as error:
            if isinstance(error, LineError) and is_an_attempt(sheet):
                raise error.on_sheet(sheet.sheet) from None
            errors.append(error.on_sheet(sheet.sheet))
    if not readings:
        # A sheet that fails on one line came nearer than one that holds nothing of the kind.
        raise next((error for error in errors if isinstance(error, LineError)), errors[0])
    return readings


def _within_word_limit(sheets: list[Table]) -> tuple[list[Table], list[str]]:
    """The sheets that fit the limit together, and the names of the longest, which are left out."""
    words = {sheet.sheet: sum(len(row.text.split()) for row in sheet.rows) for sheet in sheets}
    too_long = []
    while len(words) > 1 and sum(words.values()) > MOST_WORDS:
        longest = max(words, key=words.__getitem__)
        too_long.append(longest)
        del words[longest]
    return [sheet for sheet in sheets if sheet.sheet in words], too_long


def _read_differently(names: list[str]) -> PapergenError:
    """The refusal of sheets that hold different placements, logs or maps."""
    return PapergenError(
        f"the sheets {listed(names)} read differently. "
        "Put what is meant on one, and hide the others."
    )


def _not_clear_which(names: list[str]) -> PapergenError:
    """The refusal of sheets that hold different classes or lessons."""
    return PapergenError(
        f"it is not clear which sheet is meant: {listed(names[:_MOST_NAMED], 'or')}. "
        "Hide the others, or save it as CSV."
    )
