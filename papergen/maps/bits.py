"""Sets of squares as the bits of one integer, which is what makes the searches quick.

FROZEN in what it computes, and in what order: the generator is built on it.
"""

from collections.abc import Callable, Iterable, Iterator

from papergen.game.grid import LAND, SEA, Map, Size, Square, Terrain
from papergen.game.rules import Touching

_TO_BITS = str.maketrans(LAND + SEA, "10")
_FROM_BITS = str.maketrans("10", LAND + SEA)


def indexes(mask: int) -> list[int]:
    found = []
    while mask:
        index = mask.bit_length() - 1
        found.append(index)
        mask ^= 1 << index
    return found[::-1]


class Bits:
    """Bit `row * stride + column` is a square. A spare column stops shapes wrapping round."""

    def __init__(self, size: Size) -> None:
        self.width, self.height = size
        self.stride = self.width + 1
        self.all = sum(((1 << self.width) - 1) << row * self.stride for row in range(self.height))

    def mask(self, squares: Iterable[Square]) -> int:
        return sum(1 << row * self.stride + column for row, column in squares)

    def squares(self, mask: int) -> frozenset[Square]:
        return frozenset(Square(*divmod(index, self.stride)) for index in indexes(mask))

    def ground(self, terrain: Map) -> dict[Terrain, int]:
        """Where the units of each terrain may lie."""
        land = int(SEA.join(terrain.rows).translate(_TO_BITS)[::-1], 2)
        return {"land": land, "sea": self.all ^ land, "any": self.all}

    def map(self, land: int) -> Map:
        text = f"{land:0{self.stride * self.height}b}"[::-1].translate(_FROM_BITS)
        starts = range(0, len(text), self.stride)
        return Map(tuple(text[start : start + self.width] for start in starts))

    def with_sides(self, mask: int) -> int:
        stride = self.stride
        return (mask | mask << 1 | mask >> 1 | mask << stride | mask >> stride) & self.all

    def with_corners(self, mask: int) -> int:
        wide = mask | mask << 1 | mask >> 1
        return (wide | wide << self.stride | wide >> self.stride) & self.all

    def claim(self, touching: Touching) -> Callable[[int], int]:
        """What a unit on some squares denies to the other units."""
        if touching == "allowed":
            return lambda mask: mask
        return self.with_corners if touching == "never" else self.with_sides

    def groups(self, mask: int) -> Iterator[int]:
        """The parts of the mask that are joined side to side."""
        stride = self.stride
        while mask:
            group, grown = 0, mask & -mask
            while grown != group:
                group = grown
                grown = (group | group << 1 | group >> 1 | group << stride | group >> stride) & mask
            yield group
            mask ^= group

    def joined(self, start: int, within: int, size: int) -> Iterator[int]:
        """Each set of `size` joined squares that holds `start`, once, as it is asked for.

        This is Redelmeier's method. Dead ends are yielded as 0, so that a caller who counts
        steps keeps control even where no shape can be finished.
        """
        stack = [(start, within & ~start)]
        while stack:
            shape, allowed = stack.pop()
            if shape.bit_count() == size:
                yield shape
            elif edge := self.with_sides(shape) & allowed:
                square = edge & -edge
                stack += [(shape, allowed ^ square), (shape | square, allowed ^ square)]
            else:
                yield 0


def anchors(offsets: Iterable[int], free: int) -> int:
    """Where a shape, given by its bits' indexes, can be shifted to lie wholly on free squares."""
    found = -1
    for offset in offsets:
        found &= free >> offset
    return found
