"""What a shot did, what was said about it, and whether the two agree."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from papergen.game.grid import Square
from papergen.game.units import Unit

Result = Literal["miss", "hit", "destroyed", "repeat"]


class Shot(NamedTuple):
    player: int
    square: Square
    result: Result
    unit: Unit | None = None  # the unit that was hit, whether or not it is named
    named: bool = False

    @property
    def spoken_unit(self) -> Unit | None:
        return self.unit if self.named else None


class Said(NamedTuple):
    result: Result | None  # None: something was hit, and perhaps destroyed
    unit: Unit | None = None
    square: Square | None = None  # which of a blockbuster's squares it is about
    afloat: bool = False  # It was said in so many words that the unit is not destroyed.
    hits: int | None = None  # how many of a blockbuster's squares were said to be hits

    def agrees(self, shot: Shot, *, sinkings: bool) -> bool:
        """`sinkings`: the log records them, so a plain "hit" for one is an answer withheld."""
        any_hit = self.result is None or (self.result == "hit" and not (sinkings or self.afloat))
        right = shot.unit is not None if any_hit else self.result == shot.result
        return right and self.unit in (None, shot.unit)

    def sums_up(self, shots: Sequence[Shot], *, denies: bool) -> bool:
        """Whether this is fairly said of a blockbuster. `denies`: the answers leave hits out."""
        if self.hits is not None and self.hits != sum(shot.unit is not None for shot in shots):
            return False
        if self.result == "miss":
            return not denies or all(shot.result == "miss" for shot in shots)
        return any(self.agrees(shot, sinkings=False) for shot in shots)
