"""Special ways to fire. `language/rules.py` words them from these same values."""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from papergen.game.grid import Square, block
from papergen.game.units import Placement, Unit


class Salvo(NamedTuple):
    """Several shots a turn: one for each ship afloat, or for each unhit square of a gun."""

    fired_by: Literal["ships", "guns"]

    def fires(self, unit: Unit | None) -> bool:
        return unit is not None and (unit.gun if self.fired_by == "guns" else unit.terrain == "sea")

    def shots(self, force: Placement, hit: Collection[Square]) -> int:
        firing = (piece for piece in force if self.fires(piece.unit))
        return sum(self._from_one(sum(s not in hit for s in piece.squares)) for piece in firing)

    def opening_shots(self, units: Iterable[Unit]) -> int:
        return sum(unit.count * self._from_one(unit.size) for unit in units if self.fires(unit))

    def _from_one(self, unhit_squares: int) -> int:
        return unhit_squares if self.fired_by == "guns" else min(unhit_squares, 1)


def blast(centre: Square) -> list[Square]:
    """What a blockbuster covers, on the map or off it."""
    return block(centre.moved(-1, -1), centre.moved(1, 1))
