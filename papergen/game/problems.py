"""What can be wrong with a placement, as facts. `language/problems.py` puts them into words.

In each, `squares` are the ones to blame.
"""

from typing import NamedTuple

from papergen.game.grid import Square
from papergen.game.units import Piece, Unit

Squares = frozenset[Square]


class OffMap(NamedTuple):
    """A piece has squares beyond the edge of the map."""

    squares: Squares
    piece: Piece


class StrayMarks(NamedTuple):
    """Marks that are none of the units left to place."""

    squares: Squares


class WrongSize(NamedTuple):
    """A unit has too many squares or too few."""

    squares: Squares
    unit: Unit


class WrongShape(NamedTuple):
    """A unit has the right number of squares, in another shape than its own."""

    squares: Squares
    unit: Unit
    joined: bool  # whether its squares are in one piece


class WrongTerrain(NamedTuple):
    """A piece has squares on the terrain that its unit may not lie on."""

    squares: Squares
    piece: Piece
    on_land: bool  # True for a ship on land, and False for a land unit at sea


class Overlap(NamedTuple):
    """Two pieces share squares."""

    squares: Squares
    one: Piece
    other: Piece


class Touch(NamedTuple):
    """Two pieces meet in a way that the rules forbid."""

    squares: Squares
    one: Piece
    other: Piece
    at: tuple[Square, Square]  # the first pair of squares that meet
    side_to_side: bool


class TooFew(NamedTuple):
    """Fewer units of one kind were placed than the force has."""

    squares: Squares
    unit: Unit
    placed: int


class TooMany(NamedTuple):
    """More units of one kind were placed than the force has."""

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

# The name of each fault in JSON. Programs rely on these: see docs/programs.md.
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
