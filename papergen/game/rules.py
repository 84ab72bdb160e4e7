"""A rule set, and a game: rules and a map."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from papergen.game.firing import Blockbuster, Salvo
from papergen.game.grid import CORNERS, SIDES, Map, Size, Steps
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
    blockbuster: Blockbuster | None = None

    @property
    def force(self) -> list[Unit]:
        """One entry for every unit that a player places."""
        return [unit for unit in self.units for _ in range(unit.count)]


@dataclass(frozen=True, repr=False)
class Game:
    """A game to print or check. Only `code` is public."""

    code: str
    map: Map
    rules: Rules  # with the variants applied
    rule_set: Rules  # without them: variants never change the map
    variants: tuple[str, ...]

    def __repr__(self) -> str:
        return f"<Game {self.code}>"

    @property
    def title(self) -> str:
        parts = [self.rules.name, f"{self.map.width}×{self.map.height}", " + ".join(self.variants)]
        return " · ".join(filter(None, parts))
