"""A rule set: the force, and how it is placed and fired at."""

from typing import Literal, NamedTuple

from papergen.game.firing import Salvo
from papergen.game.grid import CORNERS, SIDES, Size, Steps
from papergen.game.units import Unit

Touching = Literal["never", "corners", "allowed"]  # where units may touch, as a rule file says it

# The neighbours of a unit's squares that no other unit may take.
KEEP_CLEAR: dict[Touching, Steps] = {"never": SIDES + CORNERS, "corners": SIDES, "allowed": ()}


class Rules(NamedTuple):
    """Everything that decides play: the values of a rule file, and what variants change."""

    name: str
    size: Size
    land: int  # the share of the map, in percent
    touching: Touching
    name_unit_on: Literal["hit", "destroyed"]  # when an answer says which unit was hit
    units: tuple[Unit, ...]
    variants: tuple[str, ...] = ()  # those that the rule file always asks for
    note: str = ""  # a house rule in words
    # These are set by variants.
    salvo: Salvo | None = None
    shots: int = 1  # in a turn, where there is no salvo
    shoot_again: bool = False
    blockbuster: bool = False

    @property
    def force(self) -> list[Unit]:
        """One entry for every unit that a player places."""
        return [unit for unit in self.units for _ in range(unit.count)]


def squares_in_force(rules: Rules) -> int:
    """How many squares a player's units cover in all: 17 in the classic game."""
    return sum(unit.size for unit in rules.force)
