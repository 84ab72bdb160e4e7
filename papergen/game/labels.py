"""What columns, rows and squares are called. Naming and parsing are kept side by side.

A parsed square may lie off the map: that is for the check to say. A teacher's own words are
in `word_labels.py`.
"""

import re
from collections.abc import Collection
from functools import cached_property
from typing import ClassVar

from papergen.game.grid import Size, Square, is_block

LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
CYRILLIC = "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭЮЯ"
NAMES = ("letters", "rows", "cyrillic", "xy", "quadrants", "blank")

_MOST_SQUARES_NAMED = 12
_WHOLE_NUMBER = r"([-+]?[0-9]{1,2})(?:\.0*)?"  # A spreadsheet may make 1 into 1.0.
# A table for `str.translate`, from the dashes that word processors put in back to a plain one.
DASHES = dict.fromkeys(range(ord("\N{HYPHEN}"), ord("\N{HORIZONTAL BAR}") + 1), "-")
DASHES[ord("\N{MINUS SIGN}")] = "-"


def column_label(column: int, alphabet: str = LATIN) -> str:
    """The letters of a column: 0 is A, 25 is Z and 26 is AA. Left of the map, it is "?"."""
    if column < 0:
        return "?"
    head, last = divmod(column, len(alphabet))
    return (column_label(head - 1, alphabet) if head else "") + alphabet[last]


def column_index(label: str, alphabet: str = LATIN) -> int:
    """The column that letters name: A is 0, Z is 25 and AA is 26."""
    index = 0
    for letter in label.upper():
        index = index * len(alphabet) + alphabet.index(letter) + 1
    return index - 1


def _whole_number(text: str) -> int | None:
    """The number of one or two digits that the text is, as in "-3" or "7.0". Else None."""
    return int(match[1]) if (match := re.fullmatch(_WHOLE_NUMBER, text)) else None


class Labelling:
    """Names and parses squares, with letters across and numbers down, as in B10.

    Each other way of labelling is a subclass.
    """

    name: ClassVar[str] = "letters"
    alphabet: ClassVar[str] = LATIN
    on_crossings: ClassVar[bool] = False  # It is played where lines cross, with y upwards.
    # In the name of several squares: between two ends, between squares, and for any left out.
    _between_ends: ClassVar[str] = "–"
    _between_squares: ClassVar[str] = " "
    _and_more: ClassVar[str] = "..."
    _made_from: tuple[object, ...] = ()  # what two labellings of one class may differ in

    # These are values. A dataclass would add to every command's start-up time.
    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other._made_from == self._made_from

    def __hash__(self) -> int:
        return hash((self.name, self._made_from))

    @cached_property
    def pattern(self) -> str:
        """A regular expression for one typed square: B10, B-10, B.10, B 10 or 10B."""
        first = self.alphabet[0]
        capital, letter = f"[{self.alphabet}]", f"[{self.alphabet}{self.alphabet.lower()}]"
        # In "C 08", the 0 may be an O, so no zero may follow a space.
        spaced = rf"(?:{letter}|{first}{capital})(?: ?- ?|\.| (?!0))?[0-9]{{1,4}}"
        # Other pairs of letters take no space, since "at 10" and "no 2" are words.
        two_letters = rf"{letter}{{2}}-?[0-9]{{1,4}}"
        # "10am" is a time.
        number_first = rf"[0-9]{{1,2}}-?(?!am)[{first}{first.lower()}]?{letter}"
        return f"(?:{spaced}|{two_letters}|{number_first})"

    def column_name(self, column: int) -> str:
        """The label above a column."""
        return column_label(column, self.alphabet)

    def row_name(self, row: int) -> str:
        """The label beside a row."""
        return str(row + 1)

    def square_name(self, square: Square) -> str:
        """A square as players call it."""
        return self.column_name(square.column) + self.row_name(square.row)

    def call_name(self, square: Square) -> str:
        """What a player says to fire at a square. It is the square's name, except in a lesson."""
        return self.square_name(square)

    def typeset(self) -> "Labelling":
        """The same labelling as it is printed. Only coordinates differ from what is typed."""
        return self

    def place_name(self, squares: Collection[Square]) -> str:
        """Several squares as a player names them: B10–E10 for a line or block, else one by one."""
        ordered = sorted(squares)
        if len(ordered) > 2 and is_block(ordered):
            return self._between_ends.join(map(self.square_name, (ordered[0], ordered[-1])))
        names = map(self.square_name, ordered[:_MOST_SQUARES_NAMED])
        more = [self._and_more] if len(ordered) > _MOST_SQUARES_NAMED else []
        return self._between_squares.join([*names, *more])

    def parse_column(self, text: str) -> int | None:
        """The column that a typed label names, or None if it is no column's label."""
        is_label = len(text) in (1, 2) and all(letter.upper() in self._letters for letter in text)
        return column_index(text, self.alphabet) if is_label else None

    def parse_row(self, text: str) -> int | None:
        """The row that a typed label names, or None if it is no row's label."""
        number = _whole_number(text) if text[:1].isdigit() else None
        return None if number is None else number - 1

    def parse_square(self, text: str) -> Square | None:
        """The square that the whole text names, or None if it names none."""
        if not re.fullmatch(self.pattern, text):
            return None
        letters, digits = "".join(filter(str.isalpha, text)), "".join(filter(str.isdigit, text))
        return Square(int(digits) - 1, column_index(letters, self.alphabet))

    @cached_property
    def _letters(self) -> frozenset[str]:
        """The alphabet, as a set of single letters."""
        return frozenset(self.alphabet)


class Cyrillic(Labelling):
    """Cyrillic letters across and numbers down, so that a square is Б10."""

    name = "cyrillic"
    alphabet = CYRILLIC


class Blank(Labelling):
    """Nothing is printed on the sheet. Files and messages use letters and numbers."""

    name = "blank"


class Rows(Labelling):
    """Numbers across and letters down: B10 is row B, column 10."""

    name = "rows"

    def column_name(self, column: int) -> str:
        """The number above a column."""
        return LETTERS.row_name(column)

    def row_name(self, row: int) -> str:
        """The letter beside a row."""
        return LETTERS.column_name(row)

    def square_name(self, square: Square) -> str:
        """A square as players call it: its row's letter, and then its column's number."""
        return self.row_name(square.row) + self.column_name(square.column)

    def parse_column(self, text: str) -> int | None:
        """The column that a typed number names, or None."""
        return LETTERS.parse_row(text)

    def parse_row(self, text: str) -> int | None:
        """The row that a typed letter names, or None."""
        return LETTERS.parse_column(text)

    def parse_square(self, text: str) -> Square | None:
        """The square that the whole text names, with its letter as the row, or None."""
        turned = LETTERS.parse_square(text)
        return Square(turned.column, turned.row) if turned else None


class Coordinates(Labelling):
    """Names a point as (x, y), with x to the right of the origin and y above it."""

    name = "xy"
    on_crossings = True

    def __init__(self, origin: Square, minus: str = "-") -> None:
        self.origin, self._minus, self._made_from = origin, minus, (origin, minus)

    def typeset(self) -> "Coordinates":
        """The same coordinates with a true minus sign. Files keep the hyphen that people type."""
        return type(self)(self.origin, "\N{MINUS SIGN}")

    @cached_property
    def pattern(self) -> str:
        """A regular expression for one typed point: (3, 4), (3|4) or (3 4).

        The brackets may be left out where nothing else is typed.
        """
        number = "[-+]?[0-9]{1,3}"
        return rf"(?:\( ?{number}(?: ?[,;|/] ?| ){number} ?\)|^{number} ?[,;] ?{number}$)"

    def column_name(self, column: int) -> str:
        """The column's x, which is 0 at the origin."""
        return str(column - self.origin.column).replace("-", self._minus)

    def row_name(self, row: int) -> str:
        """The row's y, which is 0 at the origin and grows upwards."""
        return str(self.origin.row - row).replace("-", self._minus)

    def square_name(self, square: Square) -> str:
        """A point as players call it, such as (3, 4)."""
        return f"({self.column_name(square.column)}, {self.row_name(square.row)})"

    def parse_column(self, text: str) -> int | None:
        """The column at a typed x, or None if that is no whole number."""
        return None if (x := _whole_number(text)) is None else self.origin.column + x

    def parse_row(self, text: str) -> int | None:
        """The row at a typed y, or None if that is no whole number."""
        return None if (y := _whole_number(text)) is None else self.origin.row - y

    def parse_square(self, text: str) -> Square | None:
        """The point that the whole text names, or None if it names none."""
        if not re.fullmatch(self.pattern, text):
            return None
        x, y = map(int, re.findall("-?[0-9]+", text))
        return self.origin.moved(-y, x)


class Quadrants(Coordinates):
    """Coordinates whose origin is in the middle of the map, so that some are negative."""

    name = "quadrants"


def labelling(name: str, size: Size) -> Labelling:
    """The labelling that has this name, one of `NAMES`, for a map of this size."""
    width, height = size
    return {
        "letters": LETTERS,
        "rows": Rows(),
        "cyrillic": Cyrillic(),
        "xy": Coordinates(Square(height - 1, 0)),
        "quadrants": Quadrants(Square(height // 2, (width - 1) // 2)),
        "blank": Blank(),
    }[name]


# JSON and the Python API name squares by these, whatever is printed.
LETTERS = Labelling()
