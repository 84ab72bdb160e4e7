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
DASHES = dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-")  # as word processors change them
_PLAIN_MARKS = DASHES | dict.fromkeys(map(ord, "‘’"), "'")


def column_label(column: int, alphabet: str = LATIN) -> str:
    """0 is A, 25 is Z, 26 is AA."""
    if column < 0:
        return "?"
    head, last = divmod(column, len(alphabet))
    return (column_label(head - 1, alphabet) if head else "") + alphabet[last]


def column_index(label: str, alphabet: str = LATIN) -> int:
    index = 0
    for letter in label.upper():
        index = index * len(alphabet) + alphabet.index(letter) + 1
    return index - 1


def _whole_number(text: str) -> int | None:
    return int(match[1]) if (match := re.fullmatch(_WHOLE_NUMBER, text)) else None


class Labelling:
    """Letters across and numbers down, so that a square is B10."""

    name: ClassVar[str] = "letters"
    alphabet: ClassVar[str] = LATIN
    on_crossings: ClassVar[bool] = False  # It is played where lines cross, with y upwards.
    _made_from: tuple[object, ...] = ()

    # These are values. A dataclass would add to every command's start-up time.
    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other._made_from == self._made_from

    def __hash__(self) -> int:
        return hash((self.name, self._made_from))

    @cached_property
    def pattern(self) -> str:
        """A regular expression for one typed square: B10, B-10, B 10 or 10B."""
        first, capital = self.alphabet[0], "[A-Z]" if self.alphabet == LATIN else f"[{CYRILLIC}]"
        letter = "[A-Za-z]" if self.alphabet == LATIN else f"[{CYRILLIC}{CYRILLIC.lower()}]"
        # Two letters and a space are more often a word: "at 10", "no 2". In "C 08", 0 may be O.
        return (
            rf"(?:(?:{letter}|{first}{capital})(?: ?- ?| (?!0))?[0-9]{{1,4}}"
            rf"|{letter}{{2}}-?[0-9]{{1,4}}"
            rf"|[0-9]{{1,2}}-?(?!am)[{first}{first.lower()}]?{letter})"
        )

    def column_name(self, column: int) -> str:
        return column_label(column, self.alphabet)

    def row_name(self, row: int) -> str:
        return str(row + 1)

    def square_name(self, square: Square) -> str:
        return self.column_name(square.column) + self.row_name(square.row)

    def place_name(self, squares: Collection[Square]) -> str:
        """Several squares as a player names them: B10–E10 for a line or block, else one by one."""
        ordered = sorted(squares)
        if len(ordered) > 2 and is_block(ordered):
            return f"{self.square_name(ordered[0])}–{self.square_name(ordered[-1])}"
        more = " ..." if len(ordered) > _MOST_SQUARES_NAMED else ""
        return " ".join(map(self.square_name, ordered[:_MOST_SQUARES_NAMED])) + more

    def parse_column(self, text: str) -> int | None:
        is_label = len(text) in (1, 2) and all(letter.upper() in self._letters for letter in text)
        return column_index(text, self.alphabet) if is_label else None

    def parse_row(self, text: str) -> int | None:
        number = _whole_number(text) if text[:1].isdigit() else None
        return None if number is None else number - 1

    def parse_square(self, text: str) -> Square | None:
        if not re.fullmatch(self.pattern, text):
            return None
        letters, digits = "".join(filter(str.isalpha, text)), "".join(filter(str.isdigit, text))
        return Square(int(digits) - 1, column_index(letters, self.alphabet))

    @cached_property
    def _letters(self) -> frozenset[str]:
        return frozenset(self.alphabet)


class Cyrillic(Labelling):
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
    """(x, y), with x to the right and y upwards."""

    name = "xy"
    on_crossings = True

    def __init__(self, origin: Square) -> None:
        self.origin, self._made_from = origin, (origin,)

    @cached_property
    def pattern(self) -> str:
        """(3, 4), (3|4) or (3 4). The brackets may be left out where nothing else is typed."""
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
    name = "quadrants"


class Words(Labelling):
    """A teacher's own labels. A square is its word across, and then its word down."""

    name = "words"

    def __init__(self, across: tuple[str, ...], down: tuple[str, ...]) -> None:
        self.across, self.down, self._made_from = across, down, (across, down)

    @cached_property
    def pattern(self) -> str:
        """The other order is read too, unless a word is in both lists."""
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
        across, down = (match[1], match[2]) if match[1] else (match[4], match[3])
        column, row = self.parse_column(across), self.parse_row(down)
        return None if column is None or row is None else Square(row, column)

    @cached_property
    def _columns(self) -> dict[str, int]:
        return _spellings(self.across)

    @cached_property
    def _rows(self) -> dict[str, int]:
        return _spellings(self.down)


# A space comes first, so that the minus in "1 -2" is part of a label if it can be.
_JOINER = r"(?: | ?[-,/+&×*·] ?| x |(?<=[0-9])x(?=[0-9]))"


def as_typed(label: str) -> str:
    """A label as a reader sees it in a cell. Two labels on one side must differ in this."""
    return " ".join(unicodedata.normalize("NFKC", label).translate(_PLAIN_MARKS).split())


def _any_of(spellings: Iterable[str]) -> str:
    longest_first = sorted(spellings, key=len, reverse=True)
    return "|".join(map(re.escape, longest_first)).replace("'", "['‘’]")


def _spellings(labels: Sequence[str]) -> dict[str, int]:
    """Case and accents are ignored, unless they tell two labels apart, as with "sie" and "Sie"."""
    found: dict[str, int] = {}
    for form in (_without_accents, str.casefold, str):
        typed = [form(as_typed(label)) for label in labels]
        found |= {label: index for index, label in enumerate(typed) if typed.count(label) == 1}
    return found


def _without_accents(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _looked_up(text: str, spellings: dict[str, int]) -> int | None:
    typed = as_typed(text)
    return spellings.get(typed, spellings.get(typed.casefold()))


def labelling(name: str, size: Size) -> Labelling:
    """One of `NAMES`, for a map of this size."""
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
