"""Ranges of squares, and what to say of text that is not quite a square."""

import re

from papergen.game.errors import PapergenError, option_name
from papergen.game.grid import LARGEST_SIDE, Square, block
from papergen.game.labels import CYRILLIC, LATIN, Labelling, Words

MOST_SQUARES = 10_000  # in one file

# A letter of any alphabet and a number, which is a square in some game.
LIKE_A_SQUARE = r"\b[^\W\d_](?:-?[0-9]| 0(?=[1-9]))[0-9]?\b"

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
# What a square turns into with a spreadsheet's help, and how to type it instead.
_SPOILT = {
    r"#[A-Z/0]+[!?]?|Err:\d+": "is a spreadsheet's error. Type the square as text, like {square}",
    r"\d[\d.,]*E[+-]\d+|[1-9]\d?0{4,}": "has become a number. Type the square like {square}",
    rf"\d+[-/.]\d\d?[-/.]\d+.*|\d+[-/ ]{_MONTH}\b.*|{_MONTH}[-/ ]\d+": (
        "has become a date. Format the cells as text, and type the square again, like {square}"
    ),
}
# Slips that can be made only where a square is a Latin letter and a number.
_SLIPS = {
    r"0\d\d?\b.*": "starts with a zero. For the letter O, type it like O5",
    r"1\d\d?\b(?! ?[,;] ?\d+ ?\)).*": "starts with a one. For the letter I, type it like I5",
    r"[A-Z]1O": "is not a square: it ends in the letter O. For ten, type a one and a zero",
    r"\(? ?\d+(?: ?[,; ] ?\d+ ?\)?.*)?": "has no column letter. Type a square like {square}",
}


def between(corner: Square, opposite: Square) -> list[Square]:
    reach = max(abs(corner.row - opposite.row), abs(corner.column - opposite.column))
    if reach >= 2 * LARGEST_SIDE:
        raise PapergenError(
            f"a range is longer than any map (the limit is {LARGEST_SIDE} squares a side). "
            "Give the unit's two ends."
        )
    return block(corner, opposite)


def within_limit(squares: int) -> None:
    if squares > MOST_SQUARES:
        raise PapergenError(
            f"it names over the limit of {MOST_SQUARES:,} squares. Is it the right file?"
        )


def example(labels: Labelling) -> str:
    """A square that every map has, for a mend to show."""
    return labels.square_name(Square(2, 1))


def is_like_a_class(square: str) -> bool:
    """Whether it is typed like 5B, which is more often a school class."""
    return re.fullmatch(r"\d\d?[^\W\d]", square) is not None


def is_mangled(text: str) -> bool:
    return len(text) < 200 and bool(re.fullmatch("|".join(_SPOILT | _SLIPS), text, re.IGNORECASE))


def why_not_a_square(text: str, labels: Labelling) -> str:
    square = example(labels)
    if cause := wrong_alphabet(text, labels):
        return f"is not a square: {cause}"
    mends = _SPOILT | _SLIPS if _alphabet(labels) == LATIN else _SPOILT
    for form, mend in mends.items():
        if len(text) < 200 and re.fullmatch(form, text, re.IGNORECASE):
            return f"{mend.format(square=square)}."
    return f"is not a square. Type one like {square}."


def wrong_alphabet(text: str, labels: Labelling) -> str | None:
    """Cyrillic В looks like B, and is another column. Neither is ever taken for the other."""
    letters = {letter for letter in text.upper() if letter.isalpha()}
    if not letters or len(letters) > 2 or not (len(text) <= 2 or any(map(str.isdigit, text))):
        return None
    if _alphabet(labels) == LATIN and letters & set(CYRILLIC):
        return (
            "its letter is Cyrillic, and this game's are Latin. Type it in Latin letters or, if "
            f"the sheet has Cyrillic ones, add {option_name('labels', 'cyrillic')}."
        )
    if _alphabet(labels) == LATIN and re.search(r"[\u0391-\u03a9]", text.upper()):
        return "its letter is Greek, and this game's are Latin. Type it in Latin letters."
    if _alphabet(labels) == CYRILLIC and letters & set(LATIN):
        return f"its letter is Latin, and this game's are Cyrillic. Type it like {example(labels)}."
    return None


def _alphabet(labels: Labelling) -> str | None:
    return None if labels.on_crossings or isinstance(labels, Words) else labels.alphabet
