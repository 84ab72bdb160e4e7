"""The account of one file. Nothing that was typed may go unexplained.

Every filled cell starts as open. A reader may cut it into tokens, and must close each cell or
token as read, as furniture or as a note. Whatever is still open at the end is refused.

    Ship,Squares            Two cells of furniture
    Cruiser,A1-A3,(nice)    Cut into three tokens: two are read, and one is a note
    Sub,C1-C3,C9x           "C9x" stays open, so `close` refuses the file
"""

from collections.abc import Callable, Iterable, Sequence

from papergen.game.errors import LineError
from papergen.game.notes import Note
from papergen.game.wording import quoted
from papergen.reading.files.table import Cell, Row
from papergen.reading.text.squares import within_limit
from papergen.reading.text.tokens import Token

Typed = Cell | Token

MAY_CORRECT = "may be a correction. Type only what is meant, or put a # before the remark."
_MOST_NOTES = 10  # The user is told only the number of any more.
_RULED_OUT = ("#", "//")  # A typist starts a remark so to say that it is not to be read.


def fault(typed: Typed, words: str) -> LineError:
    """An error on the line of a cell or token, which quotes it and goes on with these words."""
    return LineError(f"{quoted(typed.text)} {words}", line=typed.line)


def joined(items: Sequence[Typed]) -> Cell:
    """Neighbouring cells or tokens of one line as a single cell, to be quoted."""
    return Cell(items[0].line, items[0].column, " ".join(item.text for item in items))


class Ledger:
    """Keeps track of what is still unexplained in a file, and of what to tell the user."""

    def __init__(self, rows: Sequence[Row], matters: Callable[[str], bool]) -> None:
        """Open every filled cell, and take each row's remark as a note.

        `matters` says whether a note's text holds a square, a unit or an answer.
        """
        self._matters = matters
        self._open: dict[object, Typed] = {cell: cell for row in rows for cell in row.filled}
        self._reported: dict[Cell, None] = {}  # a set, in order
        self._readings: list[Note] = []
        self._squares = 0
        self._first_line_read = rows[-1].line if rows else 0
        for row in rows:
            if row.remark:
                self.note([Cell(row.line, len(row.cells), row.remark)])

    def cut(self, cells: Iterable[Typed], tokens: list[Token]) -> list[Token]:
        """Replace open cells with the tokens that they were cut into, and return those."""
        self._close(cells)
        self._open |= {token.identity: token for token in tokens}
        self._squares += sum(len(token.squares) for token in tokens)
        within_limit(self._squares)
        return tokens

    def read(self, items: Iterable[Typed]) -> None:
        """Close items that gave a unit, square, direction, length, player, answer or mark."""
        for item in items:
            self._close([item])
            self._first_line_read = min(self._first_line_read, item.line)

    def furniture(self, items: Iterable[Typed]) -> None:
        """Close items that are labels, headings, frames, legends or filler words, in silence."""
        self._close(items)

    def note(self, items: Sequence[Typed], *, always_report: bool = False) -> None:
        """Close items that are prose on one line. The user is told of them if they matter."""
        self._close(items)
        if items and (always_report or self._matters(joined(items).text)):
            self.report(items)

    def report(self, items: Sequence[Typed]) -> None:
        """Tell the user that these items on one line were not read, unless that is done already."""
        self._reported[joined(items)] = None

    @property
    def remarks(self) -> list[Cell]:
        """The reported notes, apart from those that the typist ruled out with a #."""
        return [note for note in self._reported if not note.text.startswith(_RULED_OUT)]

    @property
    def afterthoughts(self) -> list[Cell]:
        """The remarks beside or below the data. Those above it can correct nothing."""
        return [note for note in self.remarks if note.line >= self._first_line_read]

    def state(self, reading: Note) -> None:
        """Tell the user of something that the reader had to decide."""
        self._readings.append(reading)

    def close(self, mend: str) -> list[Note]:
        """End the account, and return the notes for the user.

        If anything is still open, the first such item is refused, with this mend.
        """
        if self._open:
            first = min(self._open.values(), key=lambda item: (item.line, item.column, item.text))
            raise fault(first, f"was not understood. {mend}")
        return [*self._notes_on_prose(), *dict.fromkeys(self._readings)]

    def _notes_on_prose(self) -> list[Note]:
        """A note for each of the first few pieces of reported prose, and one for all the rest."""
        notes = [
            Note(
                "Line {line}: {text} was taken as a note, and not read.",
                line=note.line,
                text=quoted(note.text),
            )
            for note in sorted(self._reported)[:_MOST_NOTES]
        ]
        if more := len(self._reported) - len(notes):
            notes.append(Note("There are {more} more such notes.", more=more))
        return notes

    def _close(self, items: Iterable[Typed]) -> None:
        """Take cells or tokens off the open list. A recast token closes its original."""
        for item in items:
            self._open.pop(item.identity if isinstance(item, Token) else item, None)
