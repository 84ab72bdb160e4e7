"""The smallest pieces of a list or a log."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from papergen.game.grid import Square
from papergen.game.units import Unit
from papergen.reading.files.table import Cell
from papergen.reading.text.squares import is_mangled


class Kind(StrEnum):
    """What a token is."""

    SQUARES = auto()  # a square or a range
    UNIT_NAME = "name"  # of a unit
    LETTER = auto()  # It may be a unit, a direction or an answer: that depends on where it stands.
    NUMBER = auto()
    DIRECTION = auto()
    ANSWER = auto()
    BLOCKBUSTER = auto()
    TO = auto()  # as in "A1 to A5"
    FIRING = auto()  # as in "Ann fires at A1"
    TURN = auto()  # as in "Round 3"
    PRONOUN = auto()
    FILLER = auto()
    TIME = auto()  # or a date
    REMARK = auto()  # after # or in brackets
    BLANK = auto()  # a cell of only punctuation
    SYMBOL = auto()
    WORD = auto()  # any other
    # Only a column's heading gives these.
    PLAYER = auto()
    LENGTH = auto()
    CODE = auto()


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
    # A recast token shares this with its original, so that the ledger counts the two as one.
    identity: object = field(default_factory=object, repr=False)

    def recast(self, kind: Kind, *, meaning: str = "", unit: Unit | None = None) -> "Token":
        """The same typed text as another kind of token, with nothing kept of what it meant."""
        return replace(self, kind=kind, meaning=meaning, unit=unit, squares=(), ends=())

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
        return self.is_spoilt or (self.kind in (Kind.LETTER, Kind.WORD) and len(self.text) <= 2)

    @property
    def is_spoilt(self) -> bool:
        """Whether it has a stray digit, or is what a spreadsheet makes of a square."""
        if self.kind not in (Kind.NUMBER, Kind.WORD, Kind.TIME):
            return False
        return any(map(str.isdigit, self.text)) or is_mangled(self.text)

    @property
    def number(self) -> int:
        return int(self.meaning or self.text.lstrip("#").partition(".")[0])
