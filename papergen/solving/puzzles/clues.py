"""What a puzzle's page tells its solver. Every set of squares is a mask, as in `maps/bits.py`."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from papergen.game.grid import Map, Square, Terrain, block, extent
from papergen.game.puzzles import EMPTY, STEP_TO, Given, Puzzle
from papergen.game.shapes import Shape, shape_of, turns
from papergen.game.units import Placement
from papergen.maps.bits import Bits, anchors, indexes


class Line(NamedTuple):
    """A row or a column, and how many of its squares are filled."""

    squares: int
    wanted: int


class Place(NamedTuple):
    """Somewhere that a unit could lie."""

    squares: int
    around: int  # the squares that would then be empty
    lines: tuple[int, ...]  # the rows and columns that it crosses, as indexes of `Clues.lines`


class Lookalikes(NamedTuple):
    """All the units of one shape and terrain. A puzzle cannot tell them apart."""

    how_many: int
    is_straight: bool
    ground: int
    places: dict[int, Place]  # on the empty map, by their squares


class Way(NamedTuple):
    """One way in which a given part may go on: which squares beside it are then filled or empty."""

    filled: int
    empty: int


class GivenPart(NamedTuple):
    """A given that shows part of a unit, and the ways in which that unit may go on."""

    square: int
    beside: int
    ways: list[Way]

    def allows(self, place: Place) -> bool:
        """Whether a unit in this place would miss the square, or look there as the given shows."""
        goes_on_to = place.squares & self.beside
        return not place.squares & self.square or any(goes_on_to == w.filled for w in self.ways)


class Clues(NamedTuple):
    """A puzzle's map, counts, force and givens. They do not say where the solution lies."""

    bits: Bits
    lines: list[Line]  # the rows from the top, and then the columns from the left
    force: list[Lookalikes]
    given_empty: int
    given_parts: list[GivenPart]


def clues_of(puzzle: Puzzle) -> Clues:
    """What this puzzle's page shows."""
    clues = _without_givens(puzzle.game.map, puzzle.solution)
    parts = [given for given in puzzle.givens if given.shows != EMPTY]
    return clues._replace(
        given_empty=clues.bits.mask(given.square for given in puzzle.givens if given not in parts),
        given_parts=[_given_part(given, puzzle.game.map) for given in parts],
    )


@lru_cache(maxsize=1)  # While a puzzle is set, it is solved many times with other givens.
def _without_givens(terrain: Map, solution: Placement) -> Clues:
    """The counts and the force that go with this solution."""
    bits = Bits(terrain.size)
    filled = sum(bits.mask(piece.squares) for piece in solution)
    lines = [Line(line, (line & filled).bit_count()) for line in _rows_and_columns(terrain)]
    return Clues(bits, lines, _force(terrain, solution), given_empty=0, given_parts=[])


@lru_cache(maxsize=1)
def _rows_and_columns(terrain: Map) -> list[int]:
    """The squares of each row from the top, and then of each column from the left."""
    last = terrain.last
    rows = [block(Square(row, 0), Square(row, last.column)) for row in range(terrain.height)]
    columns = [block(Square(0, col), Square(last.row, col)) for col in range(terrain.width)]
    return list(map(Bits(terrain.size).mask, rows + columns))


def _force(terrain: Map, solution: Placement) -> list[Lookalikes]:
    """The force by shape and terrain, the largest units first.

    Of two with one shape, the one that may lie anywhere is last, so it is crossed off last.
    """

    def order(kind: tuple[Shape, Terrain]) -> tuple[int, bool]:
        """The key that sorts the kinds in that way."""
        shape, lies_on = kind
        return -len(shape), lies_on == "any"

    ground = Bits(terrain.size).ground(terrain)
    counts = Counter(
        (turns(shape_of(squares))[0], unit.terrain) for unit, squares in solution if unit
    )
    return [
        Lookalikes(
            how_many=counts[shape, lies_on],
            is_straight=1 in extent(shape),
            ground=ground[lies_on],
            places=_places(terrain, shape, lies_on),
        )
        for shape, lies_on in sorted(counts, key=order)
    ]


@lru_cache(maxsize=128)  # Many forces are hidden on one map.
def _places(terrain: Map, shape: Shape, lies_on: Terrain) -> dict[int, Place]:
    """Everywhere that a shape can lie on the empty map, however it is turned."""
    bits = Bits(terrain.size)
    ground = bits.ground(terrain)[lies_on]
    places = {}
    for turn in turns(shape):
        width, height = extent(turn)
        in_corner = bits.mask(turn)
        for anchor in _shifts_onto(ground, in_corner) if width <= bits.width else ():
            squares = in_corner << anchor
            top, left = divmod(anchor, bits.stride)
            first_column = bits.height + left
            lines = (*range(top, top + height), *range(first_column, first_column + width))
            places[squares] = Place(squares, bits.with_corners(squares) ^ squares, lines)
    return places


def _shifts_onto(ground: int, in_corner: int) -> list[int]:
    """Each shift that moves a shape from the top left corner to lie wholly on this ground."""
    return indexes(anchors(indexes(in_corner), ground))


@lru_cache(maxsize=1024)
def _given_part(given: Given, terrain: Map) -> GivenPart:
    """The given as masks, with only those ways to go on that stay on the map."""
    bits = Bits(terrain.size)
    beside = bits.mask(square for square in given.square.neighbours() if square in terrain)
    ways = []
    for sides in given.shows:
        goes_on_to = [given.square.moved(*STEP_TO[side]) for side in sides]
        if all(square in terrain for square in goes_on_to):
            ways.append(Way(bits.mask(goes_on_to), beside ^ bits.mask(goes_on_to)))
    return GivenPart(bits.mask([given.square]), beside, ways)
