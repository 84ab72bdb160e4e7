"""The account of one file. Nothing that was typed may go unexplained.

Every filled cell starts as open. A reader may cut it into tokens, and must close each cell or
token as read, as furniture or as a note. Whatever is still open at the end is refused.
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
_MOST_NOTES = 10


def fault(typed: Typed, words: str) -> LineError:
    return LineError(f"{quoted(typed.text)} {words}", line=typed.line)


def joined(items: Sequence[Typed]) -> Cell:
    """Neighbours on a line as one text, to be quoted."""
    return Cell(items[0].line, items[0].column, " ".join(item.text for item in items))


class Ledger:
    def __init__(self, rows: Sequence[Row], matters: Callable[[str], bool]) -> None:
        """`matters` says whether a note's text holds a square, a unit or an answer."""
        self._matters = matters
        self._open: dict[object, Typed] = {cell: cell for row in rows for cell in row.filled}
        self._reported: list[Cell] = []
        self._readings: list[Note] = []
        self._squares = 0
        self._first_line_read = rows[-1].line if rows else 0
        for row in rows:
            if row.remark:
                self.note([Cell(row.line, len(row.cells), row.remark)])

    def cut(self, cells: Iterable[Typed], tokens: list[Token]) -> list[Token]:
        """From here on, the tokens stand for the cells."""
        self._close(cells)
        self._open |= {token.identity: token for token in tokens}
        self._squares += sum(len(token.squares) for token in tokens)
        within_limit(self._squares)
        return tokens

    def read(self, items: Iterable[Typed]) -> None:
        """They gave a unit, square, direction, length, player, answer or mark."""
        for item in items:
            self._close([item])
            self._first_line_read = min(self._first_line_read, item.line)

    def furniture(self, items: Iterable[Typed]) -> None:
        """They were recognised as labels, headings, frames, legends or filler words."""
        self._close(items)

    def note(self, items: Sequence[Typed], *, always_report: bool = False) -> None:
        """They are prose on one line, outside the data."""
        self._close(items)
        if items and (always_report or self._matters(joined(items).text)):
            self._reported.append(joined(items))

    @property
    def remarks(self) -> list[Cell]:
        """The reported notes, apart from those that the typist ruled out with a #."""
        return [note for note in self._reported if not note.text.startswith(("#", "//"))]

    @property
    def afterthoughts(self) -> list[Cell]:
        """The remarks beside or below the data. Those above it can correct nothing."""
        return [note for note in self.remarks if note.line >= self._first_line_read]

    def state(self, reading: Note) -> None:
        """Tell the user of something that the reader had to decide."""
        self._readings.append(reading)

    def close(self, mend: str) -> list[Note]:
        """The notes for the user, provided that everything is accounted for."""
        if self._open:
            first = min(self._open.values(), key=lambda item: (item.line, item.column, item.text))
            raise fault(first, f"was not understood. {mend}")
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
        return [*notes, *dict.fromkeys(self._readings)]

    def _close(self, items: Iterable[Typed]) -> None:
        """Take cells or tokens off the open list. A recast token closes its original."""
        for item in items:
            self._open.pop(item.identity if isinstance(item, Token) else item, None)
