"""What a shot did, what was said about it, and whether the two agree.

A shot that sinks the Cruiser is `Shot(1, square, Result.DESTROYED, cruiser)`. The answers "sunk"
and "Cruiser" agree with it. "miss" and "sunk Destroyer" do not.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from papergen.game.grid import Square
from papergen.game.units import Unit


class Result(StrEnum):
    """What a shot can do. Programs rely on the values: see docs/programs.md."""

    MISS = auto()
    HIT = auto()
    DESTROYED = auto()
    REPEAT = auto()  # The square had been called before.


class Shot(NamedTuple):
    """What truly happened when a player fired at one square."""

    player: int
    square: Square
    result: Result
    unit: Unit | None = None  # the unit that was hit, whether or not it is named
    named: bool = False  # The rules have the unit's name said aloud.

    @property
    def spoken_unit(self) -> Unit | None:
        """The unit that was hit, if the rules let the player who fired know it."""
        return self.unit if self.named else None


class Said(NamedTuple):
    """An answer that a player gave to a shot, which may be true or false."""

    result: Result | None  # None: something was hit, and perhaps destroyed
    unit: Unit | None = None
    square: Square | None = None  # which of a blockbuster's squares it is about
    afloat: bool = False  # It was said in so many words that the unit is not destroyed.
    hits: int | None = None  # how many of a blockbuster's squares were said to be hits

    @property
    def admits_a_hit(self) -> bool:
        """Whether this answer says that a unit was hit or destroyed."""
        return self.result not in (Result.MISS, Result.REPEAT)

    def agrees(self, shot: Shot, *, log_has_sinkings: bool) -> bool:
        """Whether this answer is true of the shot, in its result and in any unit that it names.

        A plain "hit" is accepted for a shot that destroyed a unit, but only in a log that never
        says "sunk". In a log that does, it keeps the sinking back.
        """
        may_mean_sunk = self.result == Result.HIT and not (log_has_sinkings or self.afloat)
        if self.result is None or may_mean_sunk:
            is_right = shot.unit is not None
        else:
            is_right = self.result == shot.result
        return is_right and self.unit in (None, shot.unit)

    def sums_up(self, shots: Sequence[Shot], *, hits_are_left_out: bool) -> bool:
        """Whether this answer is fairly said of a blockbuster's shots, taken together.

        A count, as in "2 hits", must be exact. "hit" needs only one shot to bear it out. "miss" is
        unfair if there was a hit, and the blockbuster's answers between them leave hits out.
        """
        if self.hits is not None and self.hits != count_hits(shots):
            return False
        if self.result == Result.MISS:
            return not hits_are_left_out or all(shot.result == Result.MISS for shot in shots)
        return any(self.agrees(shot, log_has_sinkings=False) for shot in shots)


def count_hits(shots: Iterable[Shot]) -> int:
    """How many of the shots hit or destroyed a unit."""
    return sum(shot.unit is not None for shot in shots)
