"""What a list says of one unit, as tokens.

In "Destroyer J9 across, by the rocks", the name is "Destroyer", the one place is "J9", and the
words after the comma are asides. `entry_squares.py` works out the squares.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property

from papergen.game.grid import Square
from papergen.game.units import Unit
from papergen.reading.placements.row_parts import is_whole, places_in, squares_in
from papergen.reading.text.tokens import Token, before_squares

Run = tuple[Square, ...]  # one square, or all those of a range or a line
Runs = list[Run]  # those of one entry

END = "end"  # the meaning of a square that follows "to", or stands under End


@dataclass(frozen=True)
class UnitEntry:
    """The part of a list that is about one unit. It is usually a row."""

    tokens: list[Token]  # its name, squares, directions, letters and numbers
    name: Token | None = None
    unit: Unit | None = None  # An entry with no name may have the unit of the one above.
    asides: list[Token] = field(default_factory=list)  # the prose beside it

    @cached_property
    def places(self) -> list[Token]:
        """The tokens that are squares or ranges."""
        return places_in(self.tokens)

    @property
    def has_two_lone_squares(self) -> bool:
        """Whether its places are two single squares, as in "Carrier,A1,E1"."""
        return len(self.places) == 2 and all(place.is_one_square for place in self.places)

    @property
    def has_only_a_start(self) -> bool:
        """Whether it has just one square, for a unit that may have more: "Carrier A1 down"."""
        is_one_square = len(self.places) == 1 and self.places[0].is_one_square
        return is_one_square and not (self.unit and self.unit.size == 1)

    @property
    def has_an_unknown_name(self) -> bool:
        """Whether its name is no unit's, as in "Frigate A1-C1"."""
        return self.name is not None and self.name.unit is None

    @property
    def may_run_on(self) -> bool:
        """Whether the next row may hold more of its squares, as it may after "Cruiser,A7"."""
        size = len(squares_in(self.tokens))
        if not self.unit:
            return size <= 1
        return size < self.unit.size and not is_whole(self.tokens, self.unit)

    @property
    def has_its_name_first(self) -> bool:
        """Whether it has a name with no square before it."""
        return self.name in before_squares(self.tokens)

    @property
    def is_only_an_ending(self) -> bool:
        """Whether it has no name and no start, as a row that says "across" or "to E1" has not."""
        return not self.name and all(place.meaning == END for place in self.places)


def merged(entries: list[UnitEntry]) -> UnitEntry:
    """One entry with the first one's name, and the tokens and asides of them all."""
    tokens = [token for entry in entries for token in entry.tokens]
    asides = [token for entry in entries for token in entry.asides]
    return replace(entries[0], tokens=tokens, asides=asides)
