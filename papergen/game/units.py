"""A kind of unit, and one of them on the map."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from papergen.game.grid import Square, Terrain
from papergen.game.shapes import Shape, joined_groups, shape_of, turns

Art = Literal["ship", "submarine", "carrier", "aircraft", "gun", "flak", "stores", "none"]


@dataclass(frozen=True)
class Unit:
    """A kind of unit, such as the Cruiser, of which each player has `count`."""

    name: str
    letter: str
    count: int
    terrain: Terrain
    size: int
    shape: Shape | None  # None is free-form: any `size` joined squares.
    aliases: tuple[str, ...] = ()  # other names that people may type
    gun: bool = False  # whether its squares give the shots in gun salvo
    art: Art | None = None  # None: the picture follows from name, terrain and shape.

    def __hash__(self) -> int:
        return hash(self.letter)  # Units key many tables, and hashing every field is slow.

    def may_be(self, squares: Collection[Square]) -> bool:
        """Whether the squares have this unit's shape, wherever they lie."""
        return len(squares) == self.size and _lies_as(frozenset(squares), self.shape)


@lru_cache(maxsize=1024)  # The reader asks, and then the check asks again.
def _lies_as(squares: frozenset[Square], shape: Shape | None) -> bool:
    """Whether the squares are a turn of the shape. With no shape, whether they are joined."""
    return shape_of(squares) in turns(shape) if shape else len(joined_groups(squares)) == 1


class Piece(NamedTuple):
    """One unit on the map. `unit` is None for marks that are no unit of this game."""

    unit: Unit | None
    squares: frozenset[Square]

    @property
    def name(self) -> str:
        """The unit's name in English, or a stand-in for stray marks."""
        return self.unit.name if self.unit else "Unknown unit"

    @property
    def letter(self) -> str:
        """The unit's letter, or a question mark for stray marks."""
        return self.unit.letter if self.unit else "?"


Placement = tuple[Piece, ...]


def by_square(placement: Placement) -> dict[Square, Piece]:
    """The piece on each square. Where two overlap, it is the first."""
    return {square: piece for piece in reversed(placement) for square in piece.squares}


def in_roster_order(pieces: Iterable[Piece], units: Sequence[Unit]) -> Placement:
    """The pieces in the order of the units, then in reading order, with stray marks last."""
    order = {unit.name: index for index, unit in enumerate(units)}
    return tuple(sorted(pieces, key=lambda p: (order.get(p.name, len(order)), sorted(p.squares))))
