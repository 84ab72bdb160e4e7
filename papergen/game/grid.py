"""Squares and the map. What a square is called is in `labels.py`."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

SMALLEST_SIDE = 5
LARGEST_SIDE = 52
LAND, SEA = "#", "."

Terrain = Literal["land", "sea", "any"]
TERRAINS: tuple[Terrain, ...] = ("land", "sea", "any")
Size = tuple[int, int]  # columns, rows
Steps = tuple[tuple[int, int], ...]

SIDES: Steps = ((-1, 0), (0, -1), (0, 1), (1, 0))
CORNERS: Steps = ((-1, -1), (-1, 1), (1, -1), (1, 1))


class Square(NamedTuple):
    """Counted from 0 at the top left. The row comes first, so squares sort in reading order."""

    row: int
    column: int

    def moved(self, down: int, right: int) -> "Square":
        return Square(self.row + down, self.column + right)

    def neighbours(self, steps: Steps = SIDES) -> list["Square"]:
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
    width, height = extent(squares)
    return width * height == len(squares)


@dataclass(frozen=True)
class Map:
    """One string per row. A plain-sea game is a map with no land."""

    rows: tuple[str, ...]

    @classmethod
    def of(cls, size: Size, land: Iterable[Square] = ()) -> "Map":
        width, height = size
        cells = [[SEA] * width for _ in range(height)]
        for row, column in land:
            cells[row][column] = LAND
        return cls(tuple("".join(row) for row in cells))

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def size(self) -> Size:
        return self.width, self.height

    @property
    def has_land(self) -> bool:
        return any(LAND in row for row in self.rows)

    @property
    def last(self) -> Square:
        return Square(self.height - 1, self.width - 1)

    def __contains__(self, square: Square) -> bool:
        return 0 <= square.row < len(self.rows) and 0 <= square.column < len(self.rows[0])

    def __iter__(self) -> Iterator[Square]:
        return iter(block(Square(0, 0), self.last))

    def is_land(self, square: Square) -> bool:
        return self.rows[square.row][square.column] == LAND

    def suits(self, terrain: Terrain, square: Square) -> bool:
        return square in self and (terrain == "any" or self.is_land(square) == (terrain == "land"))
