"""A rule set: the force, and how it is placed and fired at."""

from typing import Literal, NamedTuple

from papergen.game.firing import Salvo
from papergen.game.grid import CORNERS, SIDES, Size, Steps
from papergen.game.units import Unit

Touching = Literal["never", "corners", "allowed"]

# The neighbours of a unit's squares that no other unit may take.
KEEP_CLEAR: dict[Touching, Steps] = {"never": SIDES + CORNERS, "corners": SIDES, "allowed": ()}


class Rules(NamedTuple):
    name: str
    size: Size
    land: int
    touching: Touching
    name_unit_on: Literal["hit", "destroyed"]
    units: tuple[Unit, ...]
    salvo: Salvo | None = None
    blockbuster: bool = False

    @property
    def force(self) -> list[Unit]:
        """One entry for every unit that a player places."""
        return [unit for unit in self.units for _ in range(unit.count)]
