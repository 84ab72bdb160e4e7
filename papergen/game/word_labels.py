"""Labels that are a teacher's own words, such as pronouns across and verbs down."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from papergen.game.grid import Square
from papergen.game.labels import DASHES, Labelling

_PLAIN_MARKS = DASHES | dict.fromkeys(map(ord, "‘’"), "'")
# What a table's corner may hold, and the sign that it stands for. Minus and division are left
# out, since a table does not say which of its two labels comes first.
_SIGNS = dict.fromkeys("×xXхХ*✕✖", "×") | dict.fromkeys("·⋅∙•", "·") | {"+": "+"}
_NUMBER = re.compile(r"[-−+]?[\d.,/½¼¾]+")
WHOLE_NUMBER = re.compile("-?[0-9]+")
_RESULT = r" ?= ?-?\d+(?:[./]\d+)?"
_SEVERAL_WORDS = re.compile(r"\w[ '=]\W*\w")


class Words(Labelling):
    """A teacher's own labels. A square is its word across, and then its word down."""

    name = "words"

    def __init__(
        self,
        across: tuple[str, ...],
        down: tuple[str, ...],
        answers: Mapping[Square, str] | None = None,
        corner: str = "",
    ) -> None:
        """`answers` are what a pupil says for a square. `corner` is the table's title or sign."""
        self.across, self.down, self.answers, self.corner = across, down, answers or {}, corner
        self._made_from = across, down, tuple(self.answers.items()), corner

    @cached_property
    def pattern(self) -> str:
        """A regular expression for one typed square: its two labels, or its call.

        A call must end its phrase, or the "you sank" of "you sank my cruiser" could be one.
        A sum takes its result with it, or the "9, 4" of "3 x 3 = 9, 4 x 3" could be a square.
        """
        labels = self._two_labels + (f"(?:{_RESULT})?" if self.sign or self.are_numbers else "")
        if not self._called:
            return labels
        return f"(?:(?i:{_any_of(self._called)})(?= ?(?:$|[,;-]))|{labels})"

    @property
    def sign(self) -> str | None:
        """The sign of the sum that the table teaches, if its corner has one."""
        return _SIGNS.get(self.corner)

    @cached_property
    def are_numbers(self) -> bool:
        """Whether the labels are all numbers, so that any two numbers may look like a square."""
        return all(map(_NUMBER.fullmatch, self.across + self.down))

    def task(self, square: Square) -> str:
        """A square's labels as something to work out: "nous + être" or "6 × 5".

        Numbers with no sign of their own are "6 & 5", since a plus would ask for their sum.
        """
        labels = self.column_name(square.column), self.row_name(square.row)
        sign = self.sign or ("&" if any(map(_NUMBER.match, labels)) else "+")
        return f" {sign} ".join(labels)

    def call_name(self, square: Square) -> str:
        """What a pupil says to fire at a square: its answer, or its task if it has none.

        Where an answer would not tell which square is meant, the task comes first: "6 × 5 = 30".
        """
        if square not in self.answers:
            return self.task(square)
        if self.answers_name_squares:
            return self.answers[square]
        return f"{self.task(square)} {'=' if self.sign else '→'} {self.answers[square]}"

    @cached_property
    def answers_name_squares(self) -> bool:
        """Whether an answer is a whole call, as "nous avons" is.

        It is not if any is a number, is in two squares, or is the two labels of another square.
        """
        return len(set(self.answers.values())) == len(self.answers) and all(
            not _NUMBER.fullmatch(answer) and self._labelled(answer) in (None, square)
            for square, answer in self.answers.items()
        )

    def column_name(self, column: int) -> str:
        """The word above a column, or a question mark for one off the map."""
        return self.across[column] if 0 <= column < len(self.across) else "?"

    def row_name(self, row: int) -> str:
        """The word beside a row, or a question mark for one off the map."""
        return self.down[row] if 0 <= row < len(self.down) else "?"

    def square_name(self, square: Square) -> str:
        """A square as files and messages name it, such as "nous avoir"."""
        return f"{self.column_name(square.column)} {self.row_name(square.row)}"

    def parse_column(self, text: str) -> int | None:
        """The column that has this word, or None."""
        return _looked_up(text, self._columns)

    def parse_row(self, text: str) -> int | None:
        """The row that has this word, or None."""
        return _looked_up(text, self._rows)

    def parse_square(self, text: str) -> Square | None:
        """The square that the text's two labels name, or whose call it is. Else None."""
        called = self._labelled(text) or self._called.get(as_typed(text).casefold())
        return called or self._summed(text)

    def _summed(self, text: str) -> Square | None:
        """The square of a sum with its right result, however it is spaced: "7x8=56". Else None."""
        labels, _, result = as_typed(text).rpartition("=")
        square = self._labelled(labels)
        return square if square and result.strip() in self._right_results(square) else None

    def _right_results(self, square: Square) -> set[str]:
        """A square's answer. With none, the lesson may be on its labels' total or their product."""
        if square in self.answers:
            return {as_typed(self.answers[square])}
        labels = [as_typed(self.column_name(square.column)), as_typed(self.row_name(square.row))]
        if not all(map(WHOLE_NUMBER.fullmatch, labels)):
            return set()
        one, other = map(int, labels)
        return {str(one + other), str(one * other)}

    def _labelled(self, text: str) -> Square | None:
        """The square that the text's two labels name, or None if they name none."""
        if not (match := re.fullmatch(self._two_labels, as_typed(text))):
            return None
        # The pattern has two groups for each order: across and down, and then down and across.
        across, down = (match[1], match[2]) if match[1] else (match[4], match[3])
        column, row = self.parse_column(across), self.parse_row(down)
        return None if column is None or row is None else Square(row, column)

    @cached_property
    def _two_labels(self) -> str:
        """A regular expression for a word across, and then a word down.

        The other order is read too, unless a word is in both lists.
        """
        across, down = _any_of(self._columns), _any_of(self._rows)
        orders = [f"({across}){_JOINER}({down})"]
        if not self._columns.keys() & self._rows.keys():
            orders.append(f"({down}){_JOINER}({across})")
        return f"(?i:{'|'.join(orders)})"

    @cached_property
    def _called(self) -> dict[str, Square]:
        """The square of each call that may be typed in its place, in lower case.

        A single word is never one, since "hit" or "sunk" may be the answer to a verb.
        """
        calls = [
            (call, square)
            for square in self.answers
            for call in _ways_to_say(as_typed(self.call_name(square)).casefold())
        ]
        times = Counter(call for call, _ in calls)
        return {call: at for call, at in calls if times[call] == 1 and _SEVERAL_WORDS.search(call)}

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


def _ways_to_say(call: str) -> set[str]:
    """A call, and each choice that its first word offers: "il/elle a" is "il a" or "elle a" too."""
    first, _, rest = call.partition(" ")
    choices = first.split("/")
    if not (rest and all(map(str.isalpha, choices))):
        return {call}
    return {call, *(f"{choice} {rest}" for choice in choices)}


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
