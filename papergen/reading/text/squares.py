"""The squares of a range, and what to say of text that is not quite a square.

`why_not_a_square` finds the likely cause: "05" starts with a zero for the letter O, "1-Mar" has
become a date, and "В3" has a Cyrillic letter.
"""

import re

from papergen.game.errors import PapergenError, option_name
from papergen.game.grid import LARGEST_SIDE, Square, block
from papergen.game.labels import CYRILLIC, LATIN, Labelling
from papergen.game.word_labels import Words
from papergen.reading.files.spoilt import ERROR_FOR_A_SQUARE

MOST_SQUARES = 10_000  # in one file

# A letter of any alphabet and a number, which is a square in some game.
LIKE_A_SQUARE = r"\b[^\W\d_](?:-?[0-9]| 0(?=[1-9]))[0-9]?\b"

_TOO_LONG_FOR_A_SQUARE = 200  # characters, however it was mangled
_TOO_LONG_FOR_A_RANGE = 2 * LARGEST_SIDE  # A shorter one is read, and found to leave the map.
_LONGEST_LABEL = 2  # letters
_GREEK_CAPITAL = re.compile(r"[\u0391-\u03a9]")

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
# What a spreadsheet turns a square into, and how to type it instead.
_SPREADSHEET_CHANGES = {
    ERROR_FOR_A_SQUARE: "is a spreadsheet's error. Type the square as text, like {square}",
    r"\d[\d.,]*E[+-]\d+|[1-9]\d?0{4,}": "has become a number. Type the square like {square}",
    rf"\d+[-/.]\d\d?[-/.]\d+.*|\d+[-/ ]{_MONTH}\b.*|{_MONTH}[-/ ]\d+": (
        "has become a date. Format the cells as text, and type the square again, like {square}"
    ),
}
# Typing mistakes that can be made only where a square is a Latin letter and a number.
_LATIN_TYPOS = {
    r"0\d\d?\b.*": "starts with a zero. For the letter O, type it like O5",
    r"1\d\d?\b(?! ?[,;] ?\d+ ?\)).*": "starts with a one. For the letter I, type it like I5",
    r"[A-Z]1O": "is not a square: it ends in the letter O. For ten, type a one and a zero",
    r"\(? ?\d+(?: ?[,; ] ?\d+ ?\)?.*)?": "has no column letter. Type a square like {square}",
}
_MANGLED = "|".join(_SPREADSHEET_CHANGES | _LATIN_TYPOS)


def between(corner: Square, opposite: Square) -> list[Square]:
    """The squares of a range, with both its ends. One far longer than any map is refused."""
    reach = max(abs(corner.row - opposite.row), abs(corner.column - opposite.column))
    if reach >= _TOO_LONG_FOR_A_RANGE:
        raise PapergenError(
            f"a range is longer than any map (the limit is {LARGEST_SIDE} squares a side). "
            "Give the unit's two ends."
        )
    return block(corner, opposite)


def within_limit(squares: int) -> None:
    """Refuse a file that names this many squares, if that is over the limit."""
    if squares > MOST_SQUARES:
        raise PapergenError(
            f"it names over the limit of {MOST_SQUARES:,} squares. Is it the right file?"
        )


def example(labels: Labelling) -> str:
    """The name of a square that every map has, such as B3, for a mend to show.

    In a lesson it is the square's answer, if that can be typed in its place.
    """
    square = Square(2, 1)
    if isinstance(labels, Words) and square in labels.answers:
        call = labels.call_name(square)
        if labels.parse_square(call) == square:
            return call
    return labels.square_name(square)


def is_like_a_class(square: str) -> bool:
    """Whether a square is typed like 5B, which is more often a school class."""
    return re.fullmatch(r"\d\d?[^\W\d]", square) is not None


def is_mangled(text: str) -> bool:
    """Whether text may be a square that a spreadsheet or a typo changed: "1E+05", or "A1O"."""
    return _matches(_MANGLED, text)


def why_not_a_square(text: str, labels: Labelling) -> str:
    """The likely cause and its mend, to follow the quoted text in an error."""
    if cause := wrong_alphabet(text, labels):
        return f"is not a square: {cause}"
    typos = _LATIN_TYPOS if _alphabet(labels) == LATIN else {}
    for pattern, mend in (_SPREADSHEET_CHANGES | typos).items():
        if _matches(pattern, text):
            return f"{mend.format(square=example(labels))}."
    if isinstance(labels, Words) and labels.answers:
        mend = f"Correct it. Another square is typed {example(labels)}."
        return f"is not a square, or is a wrong answer. {mend}"
    return f"is not a {square_or_point(labels)}. Type one like {example(labels)}."


def square_or_point(labels: Labelling) -> str:
    """What a message calls one place on the map."""
    return "point" if labels.on_crossings else "square"


def wrong_alphabet(text: str, labels: Labelling) -> str | None:
    """The cause and its mend, if a square or label has a letter of another alphabet.

    Cyrillic В looks like B, but is another column. So neither is ever taken for the other.
    """
    letters = {letter for letter in text.upper() if letter.isalpha()}
    if not _may_be_a_square_or_label(text, letters):
        return None
    if _alphabet(labels) == LATIN and letters & set(CYRILLIC):
        return (
            "its letter is Cyrillic, and this game's are Latin. Type it in Latin letters or, if "
            f"the sheet has Cyrillic ones, add {option_name('labels', 'cyrillic')}."
        )
    if _alphabet(labels) == LATIN and _GREEK_CAPITAL.search(text.upper()):
        return "its letter is Greek, and this game's are Latin. Type it in Latin letters."
    if _alphabet(labels) == CYRILLIC and letters & set(LATIN):
        return f"its letter is Latin, and this game's are Cyrillic. Type it like {example(labels)}."
    return None


def _may_be_a_square_or_label(text: str, letters: set[str]) -> bool:
    """Whether text has one or two letters, alone or with a digit: "Д" or "Д5", and no word."""
    is_a_word = len(text) > _LONGEST_LABEL and not any(map(str.isdigit, text))
    return 0 < len(letters) <= _LONGEST_LABEL and not is_a_word


def _matches(pattern: str, text: str) -> bool:
    """Whether the whole of a short text matches, in either letter case."""
    return len(text) < _TOO_LONG_FOR_A_SQUARE and bool(re.fullmatch(pattern, text, re.IGNORECASE))


def _alphabet(labels: Labelling) -> str | None:
    """The letters that label the columns, or None where numbers or words do."""
    return None if labels.on_crossings or isinstance(labels, Words) else labels.alphabet
