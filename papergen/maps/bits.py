"""Sets of squares as the bits of one integer, which is what makes the searches quick.

FROZEN in what it computes, and in what order: the generator is built on it.

Such an integer is a mask. On a map 3 wide and 2 high the bits are numbered like this, with a spare
column, so that a shape that is pushed off one side does not come back in on the other:

    0 1 2 (3)
    4 5 6 (7)

The stride, from one row to the next, is 4. A ship on A1 and B1 is the mask 0b11. Shifted left by 1
it moves a column right, and shifted by the stride it moves a row down. So:

    a & b                the squares that two masks share
    a & ~b               the squares of a that are not in b
    mask & -mask         a mask's first square, in reading order
    mask & (mask - 1)    all but its first square
"""

from collections.abc import Callable, Iterable, Iterator

from papergen.game.grid import LAND, SEA, Map, Size, Square, Terrain
from papergen.game.rules import Touching

_TO_BITS = str.maketrans(LAND + SEA, "10")
_FROM_BITS = str.maketrans("10", LAND + SEA)


def indexes(mask: int) -> list[int]:
    """The numbers of the bits that are set, lowest first: 0b1010 gives [1, 3]."""
    found = []
    while mask:
        index = mask.bit_length() - 1
        found.append(index)
        mask ^= 1 << index
    return found[::-1]


class Bits:
    """The masks of one size of map. Bit `row * stride + column` is a square."""

    def __init__(self, size: Size) -> None:
        self.width, self.height = size
        self.stride = self.width + 1
        self.all = sum(((1 << self.width) - 1) << row * self.stride for row in range(self.height))

    def mask(self, squares: Iterable[Square]) -> int:
        """The mask of these squares."""
        return sum(1 << row * self.stride + column for row, column in squares)

    def squares(self, mask: int) -> frozenset[Square]:
        """The squares of this mask."""
        return frozenset(Square(*divmod(index, self.stride)) for index in indexes(mask))

    def ground(self, terrain: Map) -> dict[Terrain, int]:
        """For each terrain, the mask of the squares where its units may lie."""
        # The SEA between two rows is the spare column. Reversed, the first square is bit 0.
        land = int(SEA.join(terrain.rows).translate(_TO_BITS)[::-1], 2)
        return {"land": land, "sea": self.all ^ land, "any": self.all}

    def map(self, land: int) -> Map:
        """The map that has land on this mask, and sea elsewhere."""
        text = f"{land:0{self.stride * self.height}b}"[::-1].translate(_FROM_BITS)
        starts = range(0, len(text), self.stride)
        return Map(tuple(text[start : start + self.width] for start in starts))

    def with_sides(self, mask: int) -> int:
        """The mask, with the squares that touch it at a side."""
        stride = self.stride
        return (mask | mask << 1 | mask >> 1 | mask << stride | mask >> stride) & self.all

    def with_corners(self, mask: int) -> int:
        """The mask, with the squares that touch it at a side or a corner."""
        wide = mask | mask << 1 | mask >> 1
        return (wide | wide << self.stride | wide >> self.stride) & self.all

    def claim(self, touching: Touching) -> Callable[[int], int]:
        """A function from a unit's mask to the squares that it denies to other units."""
        if touching == "allowed":
            return lambda mask: mask
        return self.with_corners if touching == "never" else self.with_sides

    def groups(self, mask: int) -> Iterator[int]:
        """Split the mask into its groups of squares that are joined side to side."""
        stride = self.stride
        while mask:
            group, grown = 0, mask & -mask  # It starts as the first square, and spreads.
            while grown != group:
                group = grown
                grown = (group | group << 1 | group >> 1 | group << stride | group >> stride) & mask
            yield group
            mask ^= group

    def joined(self, start: int, within: int, size: int) -> Iterator[int]:
        """Each shape of `size` joined squares that holds `start` and lies `within`, once.

        This is Redelmeier's method. Dead ends are yielded as 0, so that a caller who counts steps
        keeps control even where no shape can be finished.
        """
        stack = [(start, within & ~start)]
        while stack:
            shape, allowed = stack.pop()
            if shape.bit_count() == size:
                yield shape
            elif edge := self.with_sides(shape) & allowed:
                square = edge & -edge
                # The first square at the edge is either left out for good, or added.
                stack += [(shape, allowed ^ square), (shape | square, allowed ^ square)]
            else:
                yield 0


def anchors(offsets: Iterable[int], free: int) -> int:
    """The mask of the shifts that put a shape wholly on free squares.

    The shape is given by its bits' indexes. For the ship [0, 1] and the free squares 0b1110, the
    answer is 0b0110: it may be shifted by 1 or by 2.
    """
    found = -1  # every bit
    for offset in offsets:
        found &= free >> offset
    return found
