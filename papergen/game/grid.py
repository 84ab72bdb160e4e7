"""Squares and the map. What a square is called is in `labels.py`."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

SMALLEST_SIDE = 5
LARGEST_SIDE = 52
LAND, SEA = "#", "."
ALL_LAND = 100  # A land share is a percentage.

Terrain = Literal["land", "sea", "any"]  # where a unit may lie, as a rule file spells it
TERRAINS: tuple[Terrain, ...] = ("land", "sea", "any")
Size = tuple[int, int]  # columns, rows
Steps = tuple[tuple[int, int], ...]  # moves from a square, each so far down and so far right

SIDES: Steps = ((-1, 0), (0, -1), (0, 1), (1, 0))
CORNERS: Steps = ((-1, -1), (-1, 1), (1, -1), (1, 1))


class Square(NamedTuple):
    """A place on the map, counted from 0 at the top left. Squares sort in reading order."""

    row: int
    column: int

    def moved(self, down: int, right: int) -> "Square":
        """The square so far down and to the right. Negative numbers go up and left."""
        return Square(self.row + down, self.column + right)

    def neighbours(self, steps: Steps = SIDES) -> list["Square"]:
        """The squares that are one of these steps away, including any that are off the map."""
        row, column = self
        return [Square(row + down, column + right) for down, right in steps]


def block(corner: Square, opposite: Square) -> list[Square]:
    """The line or block between two squares, in reading order."""
    top, bottom = sorted((corner.row, opposite.row))
    left, right = sorted((corner.column, opposite.column))
    return [Square(r, c) for r in range(top, bottom + 1) for c in range(left, right + 1)]


def extent(squares: Collection[Square]) -> Size:
    """The size of the smallest block that holds the squares."""
    rows, columns = zip(*squares, strict=True)
    return max(columns) - min(columns) + 1, max(rows) - min(rows) + 1


def is_block(squares: Collection[Square]) -> bool:
    """Whether the squares fill a rectangle. A straight line is one."""
    width, height = extent(squares)
    return width * height == len(squares)


@dataclass(frozen=True)
class Map:
    """The land and sea of a game, as a string of LAND and SEA for each row."""

    rows: tuple[str, ...]

    @classmethod
    def of(cls, size: Size, land: Iterable[Square] = ()) -> "Map":
        """A map of this size that has land on these squares, and sea on the rest."""
        width, height = size
        cells = [[SEA] * width for _ in range(height)]
        for row, column in land:
            cells[row][column] = LAND
        return cls(tuple("".join(row) for row in cells))

    @property
    def width(self) -> int:
        """The number of columns."""
        return len(self.rows[0])

    @property
    def height(self) -> int:
        """The number of rows."""
        return len(self.rows)

    @property
    def size(self) -> Size:
        """The numbers of columns and of rows."""
        return self.width, self.height

    @property
    def has_land(self) -> bool:
        """Whether any square is land."""
        return any(LAND in row for row in self.rows)

    @property
    def last(self) -> Square:
        """The bottom right square."""
        return Square(self.height - 1, self.width - 1)

    def __contains__(self, square: Square) -> bool:
        return 0 <= square.row < len(self.rows) and 0 <= square.column < len(self.rows[0])

    def __iter__(self) -> Iterator[Square]:
        """Every square, in reading order."""
        return iter(block(Square(0, 0), self.last))

    def is_land(self, square: Square) -> bool:
        """Whether a square, which must be on the map, is land."""
        return self.rows[square.row][square.column] == LAND

    def suits(self, terrain: Terrain, square: Square) -> bool:
        """Whether the square is on the map, and a unit of this terrain may lie on it."""
        return square in self and (terrain == "any" or self.is_land(square) == (terrain == "land"))
