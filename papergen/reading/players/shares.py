"""One player's share of a sheet, and the shares that a whole sheet is split into."""

from typing import NamedTuple

from papergen.game.errors import LineError
from papergen.game.notes import Note
from papergen.game.wording import quoted
from papergen.reading.files.table import Row, Table

LIST_HEADINGS = ("Unit", "Squares", "Notes")  # over the lists that are made for the list reader


class Share(NamedTuple):
    """The rows that are one player's, as a list with no player's name left in it."""

    name: str  # as typed, or "" if none was
    line: int  # on which the player's rows start
    rows: list[Row]  # Each keeps the line that it came from.
    code: str | None = None  # the game code that the player typed
    notes: tuple[Note, ...] = ()
    refusal: LineError | None = None  # why the rows cannot be read, if that is already known


class Shares(NamedTuple):
    """A sheet's players, with the notes that concern them all."""

    players: list[Share]
    notes: tuple[Note, ...] = ()


def left_out(row: Row) -> Note:
    """The note on a row that belongs to no player."""
    return Note(
        "Line {line}: {text} is no player's, and was not read.",
        line=row.line,
        text=quoted(row.text),
    )


class PlayerTable(NamedTuple):
    """One player's list, from a file that may hold those of a whole class."""

    name: str  # as typed, or "" if none was
    label: str  # what tells this player from the file's others: "Sam (line 4)"
    line: int
    table: Table
    code: str | None
    notes: tuple[Note, ...]
    refusal: LineError | None
