"""Special ways to fire. Each keeps its behaviour beside its printed sentences."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Literal

from papergen.game.grid import Square, block
from papergen.game.mends import listed
from papergen.game.units import Placement, Unit


@dataclass(frozen=True)
class Salvo:
    """Several shots a turn: which units fire, and whether per unit or per unhit square."""

    fired_by: Literal["ships", "guns"]
    per: Literal["unit", "square"]

    def fires(self, unit: Unit | None) -> bool:
        return unit is not None and (unit.gun if self.fired_by == "guns" else unit.terrain == "sea")

    def shots(self, force: Placement, hit: Collection[Square]) -> int:
        unhit = [len(p.squares.difference(hit)) for p in force if self.fires(p.unit)]
        return sum(unhit) if self.per == "square" else sum(map(bool, unhit))

    def opening_shots(self, units: Iterable[Unit]) -> int:
        return sum(
            u.count * (u.size if self.per == "square" else 1) for u in units if self.fires(u)
        )

    def sentence(self, units: Collection[Unit]) -> str:
        letters = listed(unit.letter for unit in units if self.fires(unit))
        source = f"your {self.fired_by}" + (f" ({letters})" if self.fired_by == "guns" else "")
        each = f"unhit square of {source}" if self.per == "square" else f"of {source} still afloat"
        return f"Each turn, call one square for each {each}: {self.opening_shots(units)} at first."

    answering = "Call them all, then hear each answer."
    losing = "A player with no shots left has lost."


@dataclass(frozen=True)
class Blockbuster:
    """One big shot a game."""

    def covers(self, centre: Square) -> list[Square]:
        return block(centre.moved(-1, -1), centre.moved(1, 1))

    sentence = "Once a game, in place of one shot: it covers a square and the eight round it."
    details = (
        "Squares off the map are lost, and squares already shot count only once. "
        "The others are answered one by one, in reading order."
    )
