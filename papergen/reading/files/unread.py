"""The parts of a workbook that were not read, and the notes that tell the user so."""

from typing import NamedTuple

from papergen.game.labels import column_label
from papergen.game.notes import Note
from papergen.game.wording import quoted

_MOST_NAMED = 8  # hidden rows, hidden columns or large sheets


class HiddenParts(NamedTuple):
    """The rows and columns of a sheet that hold text but are hidden, counted from 0."""

    rows: tuple[int, ...] = ()
    columns: tuple[int, ...] = ()

    def __bool__(self) -> bool:
        """Whether anything is hidden."""
        return bool(self.rows or self.columns)

    @property
    def notes(self) -> list[Note]:
        """A note on the hidden rows, if there are any, and one on the hidden columns."""
        names_of = {
            "Row": [str(row + 1) for row in self.rows],
            "Column": [column_label(column) for column in self.columns],
        }
        return [_hidden_note(noun, names) for noun, names in names_of.items() if names]


def too_large_note(sheet: str) -> Note:
    """The note on a sheet that was left out for its size."""
    return Note("The sheet {name} is too large, and was not read.", name=quoted(sheet))


def unread_notes(hidden: HiddenParts, large_sheets: tuple[str, ...]) -> list[Note]:
    """The notes on a sheet's hidden parts, and on the first few sheets that were too large."""
    return [*hidden.notes, *map(too_large_note, large_sheets[:_MOST_NAMED])]


def _hidden_note(noun: str, names: list[str]) -> Note:
    """The note on some hidden rows or columns. It names the first few, and counts the rest."""
    if len(names) == 1:
        return Note(
            "{noun} {name} of the sheet is hidden, and was not read.", noun=noun, name=names[0]
        )
    if len(names) > _MOST_NAMED:
        names = [*names[:_MOST_NAMED], f"{len(names) - _MOST_NAMED} more"]
    return Note(
        "{noun}s {names} of the sheet are hidden, and were not read.", noun=noun, names=tuple(names)
    )
