"""Tokens: the smallest pieces of a list or a log.

The cell "Cruiser: B3 down" has three: a unit's name, a square and a direction.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from itertools import dropwhile, takewhile

from papergen.game.grid import Square
from papergen.game.units import Unit
from papergen.reading.files.table import Cell
from papergen.reading.text.squares import is_mangled

_LONGEST_SUSPECT = 2  # characters, as in "BE" for B3
# "A1O", "B3x", "A7A8", "05", "05-07" and "1E+05", but not "3pm", "10:30" or "12-Mar"
_NEARLY_A_SQUARE = re.compile(r"[^\W\d_]{1,2}\d\w*|0\d\d?|[01]\d\d?-[01]\d\d?|[\d.]+E[+-]\d+|#\D.*")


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


@dataclass(frozen=True, eq=False, slots=True)
class Token:
    """A square, name, number or word within a typed cell.

    A token never changes. A reader that learns what one really is makes another with `recast`.
    """

    kind: Kind
    text: str
    cell: Cell
    squares: tuple[Square, ...] = ()
    unit: Unit | None = None
    meaning: str = ""  # which direction, answer or number
    ends: tuple[Square, ...] = ()  # of a range
    start: int = 0  # where it starts in the cell's text
    after: str = ""  # the spaces and punctuation up to the next token
    # A recast token shares this with its original, so that the ledger counts the two as one.
    identity: object = field(default_factory=object, repr=False)

    def recast(self, kind: Kind, *, meaning: str = "", unit: Unit | None = None) -> "Token":
        """The same typed text as another kind of token, with nothing kept of what it meant."""
        return replace(self, kind=kind, meaning=meaning, unit=unit, squares=(), ends=())

    def followed_by(self, after: str) -> "Token":
        """The same token with this text after it. It is made for most, and `replace` is slow."""
        facts = self.squares, self.unit, self.meaning, self.ends, self.start
        return Token(self.kind, self.text, self.cell, *facts, after, self.identity)

    @property
    def line(self) -> int:
        """The line of the file that it was typed on."""
        return self.cell.line

    @property
    def column(self) -> int:
        """The column of its cell, counted from 0."""
        return self.cell.column

    @property
    def end(self) -> int:
        """Where it ends in the cell's text."""
        return self.start + len(self.text)

    @property
    def is_one_square(self) -> bool:
        """Whether it is a single square, and not a range."""
        return len(self.squares) == 1

    @property
    def is_short_player(self) -> bool:
        """Whether it is spelt like P1 or P2."""
        return len(self.text) == 2 and self.text[0].isalpha() and self.text[1] in "12"

    @property
    def is_suspect(self) -> bool:
        """Whether it is no square, but may have been meant as one: "B", "BE" or "B3x"."""
        is_short = self.kind in (Kind.LETTER, Kind.WORD) and len(self.text) <= _LONGEST_SUSPECT
        return is_short or self.is_spoilt

    @property
    def is_spoilt(self) -> bool:
        """Whether it has a stray digit, as "B3x" has, or is a mangled square, as "#REF!" is."""
        if self.kind not in (Kind.NUMBER, Kind.WORD, Kind.TIME):
            return False
        return any(map(str.isdigit, self.text)) or is_mangled(self.text)

    @property
    def is_like_a_square(self) -> bool:
        """Whether it is spoilt in a way that a date, a time or a price never is."""
        return self.is_spoilt and _NEARLY_A_SQUARE.fullmatch(self.text) is not None

    @property
    def number(self) -> int:
        """The value of a number or a length: 3 for "3", "#3", "3.0" or "three"."""
        return int(self.meaning or self.text.lstrip("#").partition(".")[0])


def has_squares(tokens: Iterable[Token]) -> bool:
    """Whether any of the tokens is a square or a range."""
    return any(token.squares for token in tokens)


def before_squares(row: list[Token]) -> list[Token]:
    """The tokens before a row's first square, or all of them if it has none."""
    return list(takewhile(lambda token: not token.squares, row))


def from_first_square(tokens: list[Token]) -> list[Token]:
    """A row's tokens from its first square on, or none if it has no square."""
    return list(dropwhile(lambda token: not token.squares, tokens))
