"""A broken rule, in a placement or in play, and a report of them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from papergen.game.game import Game
from papergen.game.grid import Square
from papergen.game.units import Placement


@dataclass(frozen=True)
class Problem:
    """One mistake. `code`, `message` and `squares` are public."""

    code: str
    message: str
    where: tuple[Square, ...] = ()

    @classmethod
    def at(cls, code: str, message: str, squares: Iterable[Square]) -> "Problem":
        return cls(code, message, tuple(sorted(set(squares))))

    @property
    def squares(self) -> tuple[str, ...]:
        """Labels such as "B10", in reading order."""
        return tuple(map(str, self.where))


@dataclass(frozen=True)
class Report:
    """What was found in one file. `valid` and `problems` are public."""

    file: str
    problems: list[Problem]
    game: Game | None = field(default=None, repr=False)  # None if the file could not be read
    placement: Placement = field(default=(), repr=False)
    notes: tuple[str, ...] = field(default=(), repr=False)

    @property
    def valid(self) -> bool:
        return not self.problems
