"""What columns, rows and squares are called. Naming and parsing are kept side by side."""

import re
from dataclasses import dataclass

from papergen.game.grid import Square


def column_label(column: int) -> str:
    """0 is A, 25 is Z, 26 is AA."""
    head, last = divmod(column, 26)
    return (column_label(head - 1) if head else "") + chr(ord("A") + last)


def column_index(label: str) -> int:
    index = 0
    for letter in label.upper():
        index = index * 26 + ord(letter) - ord("A") + 1
    return index - 1


@dataclass(frozen=True)
class Labelling:
    """Letters across and numbers down, so that a square is B10."""

    @property
    def pattern(self) -> str:
        """A regular expression for one typed square: B10, B-10, B 10 or 10B."""
        # Two letters and a space are more often a word: "at 10", "no 2".
        return (
            r"(?:(?:[A-Za-z]|A[A-Z]) ?-? ?[0-9]{1,4}|[A-Za-z]{2}-?[0-9]{1,4}"
            r"|[0-9]{1,2}-?(?!am)[Aa]?[A-Za-z])"
        )

    def column_name(self, column: int) -> str:
        return column_label(column)

    def row_name(self, row: int) -> str:
        return str(row + 1)

    def square_name(self, square: Square) -> str:
        return self.column_name(square.column) + self.row_name(square.row)

    def parse_column(self, text: str) -> int | None:
        return column_index(text) if re.fullmatch("[A-Za-z]{1,2}", text) else None

    def parse_row(self, text: str) -> int | None:
        """A spreadsheet may have made 1 into 1.0."""
        return (
            int(match[1]) - 1 if (match := re.fullmatch(r"([0-9]{1,2})(?:\.0*)?", text)) else None
        )

    def parse_square(self, text: str) -> Square | None:
        """It may lie off the map: that is for the check to say."""
        if not re.fullmatch(self.pattern, text):
            return None
        letters, digits = re.sub("[^A-Za-z]", "", text), re.sub("[^0-9]", "", text)
        return Square(int(digits) - 1, column_index(letters))


# JSON and the Python API name squares by these, whatever is printed.
LETTERS = Labelling()
