"""Squares and ranges, however they are typed. Labels are parsed here and nowhere else."""

import re
from functools import lru_cache
from typing import NamedTuple

from papergen.game.errors import PapergenError
from papergen.game.grid import LARGEST_SIDE, Square, block
from papergen.game.labels import column_index
from papergen.game.mends import quoted
from papergen.language.voice import ENGLISH

MOST_SQUARES = 10_000  # in one file

# B10, B-10, B 10 or 10B. Two letters and a space are more often a word: "at 10", "no 2".
_SQUARE = (
    r"(?:(?:[A-Za-z]|A[A-Z]) ?-? ?[0-9]{1,4}|[A-Za-z]{2}-?[0-9]{1,4}"
    r"|[0-9]{1,2}-?(?!am)[Aa]?[A-Za-z])(?![\w+]|\.[0-9])"
)
_TO = r" ?(?:-+>?|:|\.\.+|→|\b(?i:to|through|thru)\b) ?"
_START = r"(?<![\w'’])(?<![0-9]\.)"
SQUARE = re.compile(_START + _SQUARE)
_SPAN = re.compile(
    rf"{_START}({_SQUARE})(?:{_TO}(?:({_SQUARE})|([0-9]{{1,4}})(?![\w+])))?((?:-{_SQUARE})*)"
)
_COLUMN = re.compile("[A-Za-z]{1,2}")
_ROW = re.compile(r"([0-9]{1,2})(?:\.0*)?")

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
# What a square turns into, by a slip or by a spreadsheet's help, and how to type it instead.
_MANGLED = {
    r"#[A-Z/0]+[!?]?|Err:\d+": "is a spreadsheet's error. Type the square as plain text, like B10",
    r"\d[\d.,]*E[+-]\d+|[1-9]\d?0{4,}": "has become a number. Type the letter first: E5, not 5E",
    rf"\d+[-/.]\d\d?[-/.]\d+.*|\d+[-/ ]{_MONTH}\b.*|{_MONTH}[-/ ]\d+": (
        "has become a date. Format the cells as text, and type the square again, like B10"
    ),
    r"0\d\d?\b.*": "starts with a zero. Type the letter O for column O, like O5",
    r"1\d\d?\b(?! ?[,;] ?\d+ ?\)).*": "starts with a one. Type the letter I for column I, like I5",
    r"\(? ?\d+(?: ?[,; ] ?\d+ ?\)?.*)?": "has no column letter. Type the letter and row, like B10",
}


class Span(NamedTuple):
    """A square or a range, and where it stood in the text."""

    squares: tuple[Square, ...]
    start: int
    end: int


def column_named(text: str) -> int | None:
    return column_index(text) if _COLUMN.fullmatch(text) else None


def row_named(text: str) -> int | None:
    return int(match[1]) - 1 if (match := _ROW.fullmatch(text)) else None


@lru_cache(maxsize=4096)
def _square(text: str) -> Square:
    letters, digits = re.sub("[^A-Z]", "", text.upper()), re.sub("[^0-9]", "", text)
    return Square(int(digits) - 1, column_index(letters))


def spans(text: str) -> list[Span]:
    found: list[Span] = []
    total = 0
    for match in _SPAN.finditer(text):
        first, last, last_row, chain = match.groups()
        start = _square(first)
        if chain:  # B3-B4-B5 names every square.
            squares = [_square(part[0]) for part in SQUARE.finditer(match[0])]
        elif last or last_row:
            squares = between(
                start, _square(last) if last else Square(int(last_row) - 1, start.column)
            )
        else:
            squares = [start]
        found.append(Span(tuple(squares), *match.span()))
        within_limit(total := total + len(squares))
    return found


def between(corner: Square, opposite: Square) -> list[Square]:
    if (
        max(abs(corner.row - opposite.row), abs(corner.column - opposite.column))
        >= 2 * LARGEST_SIDE
    ):
        raise PapergenError(
            f"the range {ENGLISH.square(corner)}–{ENGLISH.square(opposite)} is longer than any map "
            f"(the limit is {LARGEST_SIDE} squares a side). Give the unit's two ends, like B3-B7."
        )
    return block(corner, opposite)


def within_limit(squares: int) -> None:
    if squares > MOST_SQUARES:
        raise PapergenError(
            f"it names over the limit of {MOST_SQUARES:,} squares. Is it the right file?"
        )


def is_mangled(text: str) -> bool:
    return re.fullmatch("|".join(_MANGLED), text, re.IGNORECASE) is not None


def not_a_square(text: str) -> PapergenError:
    mends = (mend for form, mend in _MANGLED.items() if re.fullmatch(form, text, re.IGNORECASE))
    mend = next(mends, "is not a square. Type a square like B10, or a range like B3-B7")
    return PapergenError(f"{quoted(text)} {mend}.")
