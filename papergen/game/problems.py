"""What can be wrong with a placement, as facts. `language/problems.py` puts them into words.

In each, `squares` are the ones to blame.
"""

from typing import NamedTuple

from papergen.game.grid import Square
from papergen.game.units import Piece, Unit

Squares = frozenset[Square]


class OffMap(NamedTuple):
    squares: Squares
    piece: Piece


class StrayMarks(NamedTuple):
    """Marks that are none of the units left to place."""

    squares: Squares


class WrongSize(NamedTuple):
    squares: Squares
    unit: Unit


class WrongShape(NamedTuple):
    squares: Squares
    unit: Unit
    joined: bool


class WrongTerrain(NamedTuple):
    squares: Squares
    piece: Piece
    on_land: bool


class Overlap(NamedTuple):
    squares: Squares
    one: Piece
    other: Piece


class Touch(NamedTuple):
    squares: Squares
    one: Piece
    other: Piece
    at: tuple[Square, Square]  # the first pair of squares that meet
    side_to_side: bool


class TooFew(NamedTuple):
    squares: Squares
    unit: Unit
    placed: int


class TooMany(NamedTuple):
    squares: Squares
    unit: Unit
    places: tuple[Squares, ...]


class BrokenSeal(NamedTuple):
    """This is not the force that was sealed. A seal cannot say which unit has moved."""

    squares: Squares = frozenset()


PlacementFault = (
    OffMap
    | StrayMarks
    | WrongSize
    | WrongShape
    | WrongTerrain
    | Overlap
    | Touch
    | TooFew
    | TooMany
    | BrokenSeal
)

# Programs rely on these: see docs/programs.md.
CODES = {
    OffMap: "off-map",
    StrayMarks: "extra",
    WrongSize: "shape",
    WrongShape: "shape",
    WrongTerrain: "terrain",
    Overlap: "overlap",
    Touch: "touching",
    TooFew: "missing",
    TooMany: "extra",
    BrokenSeal: "seal",
}
