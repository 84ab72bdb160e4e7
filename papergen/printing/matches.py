"""The games of a kit, and who plays in each."""

from collections.abc import Sequence
from typing import NamedTuple

from papergen.game.game import Game
from papergen.game.units import Placement
from papergen.printing.pages.solo_answers import Numbers


class Player(NamedTuple):
    """One side of a game, and what its pages show."""

    number: int
    name: str
    force: Placement = ()  # drawn on a ready-placed sheet; hidden in a solo game
    numbers: Numbers | None = None  # the shuffled numbers of a solo game
    opponent: str = ""  # the other side's name, from a class list
    pupils: Sequence[int] = ()  # the places in a class list of those on this side

    @property
    def is_solo(self) -> bool:
        """Whether this player plays alone, against a hidden force."""
        return self.numbers is not None


class Match(NamedTuple):
    """One game of a kit, and those of its players who get pages."""

    game: Game
    number: int | None  # None in a kit of one game
    players: list[Player]
    round: int | None = None  # None in a kit without rounds
