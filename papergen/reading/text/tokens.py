"""The smallest pieces of a list or a log."""

from dataclasses import dataclass
from typing import Literal

from papergen.game.grid import Square
from papergen.game.units import Unit
from papergen.reading.files.table import Cell
from papergen.reading.text.squares import is_mangled

Kind = Literal[
    "squares",  # a square or a range
    "name",  # of a unit
    "letter",  # It may be a unit, a direction or an answer: that depends on where it stands.
    "number",
    "direction",
    "answer",
    "blockbuster",
    "to",  # as in "A1 to A5"
    "firing",  # as in "Ann fires at A1"
    "turn",  # as in "Round 3"
    "pronoun",
    "filler",
    "time",  # or a date
    "remark",  # after # or in brackets
    "blank",  # a cell of only punctuation
    "symbol",
    "word",  # any other
    # Only a column's heading gives these.
    "player",
    "length",
    "code",
]


@dataclass(eq=False, slots=True)
class Token:
    """Its kind is narrowed as its place in the row becomes known."""

    kind: Kind
    text: str
    cell: Cell
    squares: tuple[Square, ...] = ()
    unit: Unit | None = None
    meaning: str = ""  # which direction, answer or number
    ends: tuple[Square, ...] = ()  # of a range
    start: int = 0  # in the cell's text
    after: str = ""  # the spaces and punctuation up to the next token

    @property
    def line(self) -> int:
        return self.cell.line

    @property
    def column(self) -> int:
        return self.cell.column

    @property
    def is_one_square(self) -> bool:
        return len(self.squares) == 1

    @property
    def is_short_player(self) -> bool:
        """Whether it is spelt like P1 or P2."""
        return len(self.text) == 2 and self.text[0].isalpha() and self.text[1] in "12"

    @property
    def is_suspect(self) -> bool:
        """Whether it is no square, but may have been meant as one."""
        return self.is_spoilt or (self.kind in ("letter", "word") and len(self.text) <= 2)

    @property
    def is_spoilt(self) -> bool:
        """Whether it has a stray digit, or is what a spreadsheet makes of a square."""
        if self.kind not in ("number", "word", "time"):
            return False
        return any(map(str.isdigit, self.text)) or is_mangled(self.text)

    @property
    def number(self) -> int:
        return int(self.meaning or self.text.lstrip("#").partition(".")[0])
