"""Special ways to fire. `language/rules.py` words them from these same values."""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from papergen.game.grid import Square, block
from papergen.game.units import Placement, Unit


class Salvo(NamedTuple):
    """Several shots a turn: one for each ship afloat, or for each unhit square of a gun."""

    fired_by: Literal["ships", "guns"]

    def fires(self, unit: Unit | None) -> bool:
        """Whether this kind of unit gives shots. None, for stray marks, gives none."""
        return unit is not None and (unit.gun if self.fired_by == "guns" else unit.terrain == "sea")

    def shots(self, force: Placement, hit: Collection[Square]) -> int:
        """How many shots a force has in a turn, once these of its squares have been hit."""
        firing = (piece for piece in force if self.fires(piece.unit))
        return sum(self._shots_of_one(sum(s not in hit for s in piece.squares)) for piece in firing)

    def opening_shots(self, units: Iterable[Unit]) -> int:
        """How many shots these kinds of unit give between them, before any is hit."""
        return sum(unit.count * self._shots_of_one(unit.size) for unit in units if self.fires(unit))

    def _shots_of_one(self, unhit_squares: int) -> int:
        """The shots that one unit gives: one for each unhit square of a gun, or one for a ship."""
        return unhit_squares if self.fired_by == "guns" else min(unhit_squares, 1)


def blast(centre: Square) -> list[Square]:
    """The 3×3 squares that a blockbuster covers, including any that are off the map."""
    return block(centre.moved(-1, -1), centre.moved(1, 1))
