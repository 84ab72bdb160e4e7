"""What columns, rows and squares are called. Naming and parsing are kept side by side.

A parsed square may lie off the map: that is for the check to say.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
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
_PLAIN_MARKS = DASHES | dict.fromkeys(map(ord, "‘’"), "'")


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
    _made_from: tuple[object, ...] = ()  # what two labellings of one class may differ in

    # These are values. A dataclass would add to every command's start-up time.
    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other._made_from == self._made_from

    def __hash__(self) -> int:
        return hash((self.name, self._made_from))

    @cached_property
    def pattern(self) -> str:
        """A regular expression for one typed square: B10, B-10, B 10 or 10B."""
        first = self.alphabet[0]
        capital, letter = f"[{self.alphabet}]", f"[{self.alphabet}{self.alphabet.lower()}]"
        # In "C 08", the 0 may be an O, so no zero may follow a space.
        spaced = rf"(?:{letter}|{first}{capital})(?: ?- ?| (?!0))?[0-9]{{1,4}}"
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

    def place_name(self, squares: Collection[Square]) -> str:
        """Several squares as a player names them: B10–E10 for a line or block, else one by one."""
        ordered = sorted(squares)
        if len(ordered) > 2 and is_block(ordered):
            return f"{self.square_name(ordered[0])}–{self.square_name(ordered[-1])}"
        more = " ..." if len(ordered) > _MOST_SQUARES_NAMED else ""
        return " ".join(map(self.square_name, ordered[:_MOST_SQUARES_NAMED])) + more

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
        return LETTERS.row_name(column)

    def row_name(self, row: int) -> str:
        return LETTERS.column_name(row)

    def square_name(self, square: Square) -> str:
        return self.row_name(square.row) + self.column_name(square.column)

    def parse_column(self, text: str) -> int | None:
        return LETTERS.parse_row(text)

    def parse_row(self, text: str) -> int | None:
        return LETTERS.parse_column(text)

    def parse_square(self, text: str) -> Square | None:
        turned = LETTERS.parse_square(text)
        return Square(turned.column, turned.row) if turned else None


class Coordinates(Labelling):
    """Names a point as (x, y), with x to the right of the origin and y above it."""

    name = "xy"
    on_crossings = True

    def __init__(self, origin: Square) -> None:
        self.origin, self._made_from = origin, (origin,)

    @cached_property
    def pattern(self) -> str:
        """A regular expression for one typed point: (3, 4), (3|4) or (3 4).

        The brackets may be left out where nothing else is typed.
        """
        number = "[-+]?[0-9]{1,3}"
        return rf"(?:\( ?{number}(?: ?[,;|/] ?| ){number} ?\)|^{number} ?[,;] ?{number}$)"

    def column_name(self, column: int) -> str:
        return str(column - self.origin.column)

    def row_name(self, row: int) -> str:
        return str(self.origin.row - row)

    def square_name(self, square: Square) -> str:
        return f"({self.column_name(square.column)}, {self.row_name(square.row)})"

    def parse_column(self, text: str) -> int | None:
        return None if (x := _whole_number(text)) is None else self.origin.column + x

    def parse_row(self, text: str) -> int | None:
        return None if (y := _whole_number(text)) is None else self.origin.row - y

    def parse_square(self, text: str) -> Square | None:
        if not re.fullmatch(self.pattern, text):
            return None
        x, y = map(int, re.findall("-?[0-9]+", text))
        return self.origin.moved(-y, x)


class Quadrants(Coordinates):
    """Coordinates whose origin is in the middle of the map, so that some are negative."""

    name = "quadrants"


class Words(Labelling):
    """A teacher's own labels. A square is its word across, and then its word down."""

    name = "words"

    def __init__(self, across: tuple[str, ...], down: tuple[str, ...]) -> None:
        self.across, self.down, self._made_from = across, down, (across, down)

    @cached_property
    def pattern(self) -> str:
        """A regular expression for one typed square: a word across, and then a word down.

        The other order is read too, unless a word is in both lists.
        """
        across, down = _any_of(self._columns), _any_of(self._rows)
        orders = [f"({across}){_JOINER}({down})"]
        if not self._columns.keys() & self._rows.keys():
            orders.append(f"({down}){_JOINER}({across})")
        return f"(?i:{'|'.join(orders)})"

    def column_name(self, column: int) -> str:
        return self.across[column] if 0 <= column < len(self.across) else "?"

    def row_name(self, row: int) -> str:
        return self.down[row] if 0 <= row < len(self.down) else "?"

    def square_name(self, square: Square) -> str:
        return f"{self.column_name(square.column)} {self.row_name(square.row)}"

    def parse_column(self, text: str) -> int | None:
        return _looked_up(text, self._columns)

    def parse_row(self, text: str) -> int | None:
        return _looked_up(text, self._rows)

    def parse_square(self, text: str) -> Square | None:
        if not (match := re.fullmatch(self.pattern, as_typed(text))):
            return None
        # The pattern has two groups for each order: across and down, and then down and across.
        across, down = (match[1], match[2]) if match[1] else (match[4], match[3])
        column, row = self.parse_column(across), self.parse_row(down)
        return None if column is None or row is None else Square(row, column)

    @cached_property
    def _columns(self) -> dict[str, int]:
        """The column of each spelling of the words across."""
        return _spellings(self.across)

    @cached_property
    def _rows(self) -> dict[str, int]:
        """The row of each spelling of the words down."""
        return _spellings(self.down)


# What may stand between a square's two words.
# A space comes first, so that the minus in "1 -2" is part of a label if it can be.
_JOINER = r"(?: | ?[-,/+&×*·] ?| x |(?<=[0-9])x(?=[0-9]))"


def as_typed(label: str) -> str:
    """A label as it reads in a cell, with plain dashes, apostrophes and spaces.

    Two labels on one side of the map must differ in this form.
    """
    return " ".join(unicodedata.normalize("NFKC", label).translate(_PLAIN_MARKS).split())


def _any_of(spellings: Iterable[str]) -> str:
    """A regular expression for any of the spellings, with straight or curly apostrophes."""
    longest_first = sorted(spellings, key=len, reverse=True)
    return "|".join(map(re.escape, longest_first)).replace("'", "['‘’]")


def _spellings(labels: Sequence[str]) -> dict[str, int]:
    """The ways to type each label, each with the label's index.

    Case and accents may be left out, unless they tell two labels apart, as with "sie" and "Sie".
    """
    found: dict[str, int] = {}
    for form in (_without_accents, str.casefold, str):
        typed = [form(as_typed(label)) for label in labels]
        found |= {label: index for index, label in enumerate(typed) if typed.count(label) == 1}
    return found


def _without_accents(text: str) -> str:
    """The text in lower case and without accents, so that Été is ete."""
    letters = unicodedata.normalize("NFD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _looked_up(text: str, spellings: dict[str, int]) -> int | None:
    """The index of a typed label: in its own case if that is known, and else in lower case."""
    typed = as_typed(text)
    return spellings.get(typed, spellings.get(typed.casefold()))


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
