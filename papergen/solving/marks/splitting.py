"""Splitting joined marks into the units that make them up.

X X X      C C C     With a Cruiser and a Destroyer to find, the first square must be in one of
X X .      D D .     them. Each is tried there in every turn, and the rest is split likewise.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import combinations

from papergen.game.grid import LARGEST_SIDE, Map, Square, extent
from papergen.game.shapes import turns
from papergen.game.units import Piece, Unit
from papergen.maps.bits import Bits

Group = frozenset[Square]

STEPS = 300_000  # for one file
_WIDEST_SPLIT = 2 * LARGEST_SIDE  # Squares that are further apart would need huge masks.
_MOST_FRAGMENTS = 40  # Gathering more would be slow.


class Splitter:
    """Splits the marks of one file. All its searches share one allowance of steps."""

    def __init__(self) -> None:
        self._steps_left = STEPS

    @property
    def gave_up(self) -> bool:
        """Whether the steps ran out, so that a search may have missed a split."""
        return self._steps_left <= 0

    def _take_step(self) -> bool:
        """Use up one step, and say whether the search may go on."""
        self._steps_left -= 1
        return self._steps_left > 0

    def splits(
        self, squares: Collection[Square], units: Counter[Unit], terrain: Map | None = None
    ) -> Iterator[list[Piece]]:
        """Each way to cover the squares with some of the units; with a map, on their terrain."""
        most_covered = sum(unit.size * count for unit, count in units.items())
        if len(squares) > most_covered or max(extent(squares)) > _WIDEST_SPLIT:
            return iter(())
        return _ExactCover(squares, units, terrain, self._take_step).solutions()

    def as_unit(self, unit: Unit, groups: list[Group], wanted: int) -> list[Piece]:
        """The pieces of groups that are all meant to be this unit, of which `wanted` are lacking.

        Whole units come first. The other groups are broken ones, or no unit if none is lacking.
        """
        pieces = self.whole_ones(unit, groups)
        misfits = [group for group in groups if not any(p.squares <= group for p in pieces)]
        if len(pieces) >= wanted:
            return pieces + [Piece(None, group) for group in misfits]
        return pieces + [Piece(unit, group) for group in gathered(misfits, wanted - len(pieces))]

    def whole_ones(self, unit: Unit, groups: list[Group]) -> list[Piece]:
        """The pieces of those groups that are exactly one such unit, or several that touch."""
        return [piece for group in groups for piece in self._copies(group, unit)]

    def _copies(self, group: Group, unit: Unit) -> list[Piece]:
        """The whole copies of a unit that make up a group, or none if it does not split so.

        Four squares in a line are two Destroyers. There may be one copy more than the force has,
        so that the player is told of an extra unit, and not of a wrong shape.
        """
        if unit.may_be(group):
            return [Piece(unit, group)]
        copies, spare_squares = divmod(len(group), unit.size)
        most_copies = unit.count + 1
        if spare_squares or not 1 < copies <= most_copies:
            return []
        return next(self.splits(group, Counter({unit: copies})), [])


Counts = tuple[int, ...]  # how many of each kind of unit are still to be used
Laid = list[tuple[Unit, int]]  # units, each with the mask of its squares


class _ExactCover:
    """One search for units that cover some squares. A mask is a set of squares, as in `Bits`."""

    def __init__(
        self,
        squares: Collection[Square],
        units: Counter[Unit],
        terrain: Map | None,
        take_step: Callable[[], bool],
    ) -> None:
        self._take_step = take_step
        self._bits = Bits(extent(squares))
        self._top = min(square.row for square in squares)
        self._left = min(square.column for square in squares)
        self._all = self._mask(squares)
        self._kinds = sorted(+units, key=lambda unit: -unit.size)  # Large ones fail soonest.
        self._counts = tuple(units[unit] for unit in self._kinds)
        self._turns = [_turns_from_first_square(unit, self._bits) for unit in self._kinds]
        self._allowed = [
            self._mask(at for at in squares if not terrain or terrain.suits(unit.terrain, at))
            for unit in self._kinds
        ]
        self._dead_ends: set[tuple[int, Counts]] = set()

    def solutions(self) -> Iterator[list[Piece]]:
        """Each way to cover all the squares, as it is asked for."""
        for laid in self._covers(self._all, self._counts):
            yield [Piece(unit, self._squares(mask)) for unit, mask in laid]

    def _covers(self, uncovered: int, counts: Counts) -> Iterator[Laid]:
        """Each way to cover a mask: a unit on its first square, and then a cover of the rest."""
        if not uncovered:
            yield []
            return
        if (uncovered, counts) in self._dead_ends:
            return
        is_a_dead_end = True
        for kind, mask in self._first_moves(uncovered, counts):
            fewer = (*counts[:kind], counts[kind] - 1, *counts[kind + 1 :])
            for others in self._covers(uncovered ^ mask, fewer):
                is_a_dead_end = False
                yield [(self._kinds[kind], mask), *others]
        if is_a_dead_end:
            self._dead_ends.add((uncovered, counts))

    def _first_moves(self, uncovered: int, counts: Counts) -> Iterator[tuple[int, int]]:
        """Each way to lay a unit on the first uncovered square, as its kind's index and a mask."""
        first = _lowest_bit(uncovered)
        for kind, count in enumerate(counts):
            if not count:
                continue
            free = uncovered & self._allowed[kind]
            for mask in self._masks_from(first, kind, free):
                if not self._take_step():
                    return
                if mask and mask & free == mask:
                    yield kind, mask

    def _masks_from(self, first: int, kind: int, free: int) -> Iterable[int]:
        """The masks to try for a kind of unit that starts at the bit `first`. Some may be 0."""
        unit = self._kinds[kind]
        if unit.shape:
            return [turn * first for turn in self._turns[kind]]  # Multiplying by a bit shifts.
        return self._bits.joined(first, free, unit.size)

    def _mask(self, squares: Iterable[Square]) -> int:
        """Squares as a mask, counted from the top left corner of all the squares to cover."""
        return self._bits.mask(square.moved(-self._top, -self._left) for square in squares)

    def _squares(self, mask: int) -> Group:
        """The squares of the map that a mask stands for."""
        return frozenset(at.moved(self._top, self._left) for at in self._bits.squares(mask))


def _lowest_bit(mask: int) -> int:
    """The mask of just the first square, in reading order."""
    return mask & -mask


def _turns_from_first_square(unit: Unit, bits: Bits) -> list[int]:
    """A mask for each turn of a fixed shape that is narrow enough, shifted to start at bit 0."""
    all_turns = turns(unit.shape) if unit.shape else ()
    masks = [bits.mask(turn) for turn in all_turns if extent(turn)[0] <= bits.width]
    return [mask // _lowest_bit(mask) for mask in masks]


def gathered(fragments: list[Group], wanted: int) -> list[Group]:
    """The fragments, with the nearest joined up until no more than `wanted` are left.

    A Carrier with a gap in it is then one piece, and the player hears of one mistake.
    """
    fragments = list(fragments)
    while max(wanted, 1) < len(fragments) <= _MOST_FRAGMENTS:
        one, other = min(combinations(fragments, 2), key=lambda pair: _distance(*pair))
        fragments = [group for group in fragments if group not in (one, other)] + [one | other]
    return fragments


def _distance(one: Group, other: Group) -> int:
    """The fewest steps along rows and columns from an end of one group to an end of the other."""
    ends = ((a, b) for a in (min(one), max(one)) for b in (min(other), max(other)))
    return min(abs(a.row - b.row) + abs(a.column - b.column) for a, b in ends)
