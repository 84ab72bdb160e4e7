"""Splitting joined marks into the units that make them up."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import combinations

from papergen.game.grid import LARGEST_SIDE, Map, Square, extent
from papergen.game.shapes import turns
from papergen.game.units import Piece, Unit
from papergen.maps.bits import Bits

Group = frozenset[Square]

STEPS = 300_000  # for one file
_MOST_FRAGMENTS = 40


class Splitter:
    """An exact cover: the first square left must belong to some unit, so each is tried there."""

    def __init__(self) -> None:
        self._steps = STEPS

    @property
    def gave_up(self) -> bool:
        return self._steps <= 0

    def splits(
        self, squares: Collection[Square], units: Counter[Unit], terrain: Map | None = None
    ) -> Iterator[list[Piece]]:
        """Ways to cover the squares with some of the units. With a map, each on its terrain."""
        size = extent(squares)
        if len(squares) > sum(u.size * n for u, n in units.items()) or max(size) > 2 * LARGEST_SIDE:
            return
        top, left = min(s.row for s in squares), min(s.column for s in squares)
        bits = Bits(size)
        kinds = sorted(+units, key=lambda unit: -unit.size)
        grounds = [
            bits.mask(
                s.moved(-top, -left) for s in squares if not terrain or terrain.suits(u.terrain, s)
            )
            for u in kinds
        ]
        masks = [_from_first_square(unit, bits) for unit in kinds]
        dead: set[tuple[int, tuple[int, ...]]] = set()

        def cover(rest: int, counts: tuple[int, ...]) -> Iterator[list[tuple[int, int]]]:
            if not rest:
                yield []
            if not rest or (rest, counts) in dead:
                return
            first, any_found = rest & -rest, False
            for kind in (kind for kind, count in enumerate(counts) if count):
                free = rest & grounds[kind]
                fewer = (*counts[:kind], counts[kind] - 1, *counts[kind + 1 :])
                fixed = (mask * first for mask in masks[kind])
                for mask in (
                    fixed if kinds[kind].shape else bits.joined(first, free, kinds[kind].size)
                ):
                    self._steps -= 1
                    if self.gave_up:
                        return
                    if mask and mask & free == mask:
                        for others in cover(rest ^ mask, fewer):
                            any_found = True
                            yield [(kind, mask), *others]
            if not any_found:
                dead.add((rest, counts))

        whole = bits.mask(square.moved(-top, -left) for square in squares)
        for found in cover(whole, tuple(units[unit] for unit in kinds)):
            yield [
                Piece(kinds[kind], frozenset(s.moved(top, left) for s in bits.squares(mask)))
                for kind, mask in found
            ]

    def as_unit(self, unit: Unit, groups: list[Group], wanted: int) -> list[Piece]:
        """Groups that are all meant to be this unit: whole ones, ones that touch, and misfits."""
        pieces = self.whole_ones(unit, groups)
        misfits = [group for group in groups if not any(p.squares <= group for p in pieces)]
        if len(pieces) >= wanted:
            return pieces + [Piece(None, group) for group in misfits]
        return pieces + [Piece(unit, group) for group in gathered(misfits, wanted - len(pieces))]

    def whole_ones(self, unit: Unit, groups: list[Group]) -> list[Piece]:
        return [piece for group in groups for piece in self._copies(group, unit)]

    def _copies(self, group: Group, unit: Unit) -> list[Piece]:
        if unit.may_be(group):
            return [Piece(unit, group)]
        number, spare = divmod(len(group), unit.size)
        if spare or not 1 < number <= unit.count + 1:
            return []
        return next(self.splits(group, Counter({unit: number})), [])


def _from_first_square(unit: Unit, bits: Bits) -> list[int]:
    """A fixed shape's turns, as masks whose lowest bit is bit 0."""
    lying = turns(unit.shape) if unit.shape else ()
    masks = [bits.mask(turn) for turn in lying if extent(turn)[0] <= bits.width]
    return [mask // (mask & -mask) for mask in masks]


def gathered(fragments: list[Group], wanted: int) -> list[Group]:
    """The nearest fragments joined up until few enough are left: one broken unit, one problem."""
    fragments = list(fragments)
    while max(wanted, 1) < len(fragments) <= _MOST_FRAGMENTS:
        one, other = min(combinations(fragments, 2), key=lambda pair: _distance(*pair))
        fragments = [group for group in fragments if group not in (one, other)] + [one | other]
    return fragments


def _distance(one: Group, other: Group) -> int:
    ends = ((a, b) for a in (min(one), max(one)) for b in (min(other), max(other)))
    return min(abs(a.row - b.row) + abs(a.column - b.column) for a, b in ends)
