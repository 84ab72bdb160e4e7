"""How things are shown: the words, the squares' labels and the units' names.

What a thing is never depends on this, so no change here can reach a game code.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple, NewType

from papergen.game.grid import Square, is_block
from papergen.game.labels import LETTERS, Labelling
from papergen.game.units import Unit

# Words that are kept in a table or a constant, and go through `Voice.say` when they are printed.
Phrase = NewType("Phrase", str)

_MOST_SQUARES_NAMED = 12


class Voice(NamedTuple):
    labels: Labelling = LETTERS

    def say(self, sentence: str, /, **facts: object) -> str:
        """A whole sentence or caption, with its {placeholders} filled in."""
        return sentence.format(**facts)

    def plural(self, one: str, many: str, number: int, /, **facts: object) -> str:
        """A sentence whose form depends on its {number}."""
        return (one if number == 1 else many).format(number=number, **facts)

    def unit_name(self, unit: Unit) -> str:
        return unit.name

    def square(self, square: Square) -> str:
        return self.labels.square_name(square)

    def squares(self, squares: Collection[Square]) -> str:
        """As a player would name them: B10–E10 for a line or block, else one by one."""
        ordered = sorted(squares)
        if len(ordered) > 2 and is_block(ordered):
            return f"{self.square(ordered[0])}–{self.square(ordered[-1])}"
        more = " ..." if len(ordered) > _MOST_SQUARES_NAMED else ""
        return " ".join(map(self.square, ordered[:_MOST_SQUARES_NAMED])) + more

    def listed(self, items: Iterable[str]) -> str:
        *others, last = items
        if not others:
            return last
        return self.say("{others} and {last}", others=", ".join(others), last=last)


# The voice of JSON, the Python API and errors.
ENGLISH = Voice()
