"""A broken rule, in a placement or in play."""

from collections.abc import Iterable
from dataclasses import dataclass

from papergen.game.grid import Square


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
