"""The exact search for a placement: it finds one, proves there is none, or runs out of steps.

It is a depth-first search that remembers dead ends. It takes the unit with the fewest positions
first, and tries the positions that use up the fewest free squares first. A bad early choice can
hide an easy answer for a long time, so it restarts, a little differently, with growing patience.
Dead ends are kept across restarts, so no work towards a proof is lost.
"""

from collections.abc import Iterator, Sequence
from itertools import count

from papergen.game.grid import Map, Square, extent
from papergen.game.rules import Rules
from papergen.game.shapes import Shape, turns
from papergen.game.units import Piece, Placement, Unit
from papergen.maps.bits import Bits, anchors, indexes
from papergen.maps.chance import Chance
from papergen.maps.room import capacity, footprint

Counts = tuple[int, ...]  # how many of each kind are still to be placed
Found = tuple[tuple[int, int], ...]  # a kind's index and a mask, for each unit
Turn = tuple[int, list[int]]  # a mask in the top left corner, and its bits' indexes

_FIRST_PATIENCE = 3000


class OutOfStepsError(Exception):
    """The budget is steps, never seconds, so that every machine gives the same answer."""


class Search:
    def __init__(self, terrain: Map, rules: Rules, chance: Chance, steps: int) -> None:
        self._bits = bits = Bits(terrain.size)
        self._units = rules.units
        self._touching = rules.touching
        self._claim = bits.claim(rules.touching)
        ground = bits.ground(terrain)
        self._ground = [ground[unit.terrain] for unit in rules.units]
        self._turns = [self._masks(unit) for unit in rules.units]
        self._footprints = [footprint(unit, rules.touching) for unit in rules.units]
        self._dead: set[tuple[int, Counts]] = set()
        self._last_found: dict[Counts, Found] = {}
        self._chance = chance
        self._steps = steps
        self._stop_at = 0
        # Steps on a large map move more bits, so they cost more.
        self._step_cost = 1 + terrain.width * terrain.height // 900

    def place(self, units: Sequence[Unit]) -> Placement | None:
        """A placement of all of these kinds, or None if there is none."""
        wanted = tuple(unit.count if unit in units else 0 for unit in self._units)
        for attempt in count(1):
            # The ruler sequence: mostly short attempts, and now and then a much longer one.
            self._stop_at = max(0, self._steps - _FIRST_PATIENCE * (attempt & -attempt))
            try:
                found = self._fill(self._bits.all, wanted)
                break
            except OutOfStepsError:
                if self._steps <= 0:
                    raise
        if found is None:
            return None
        return tuple(Piece(self._units[kind], self._bits.squares(mask)) for kind, mask in found)

    def _fill(self, free: int, wanted: Counts) -> Found | None:
        kinds = [kind for kind, left in enumerate(wanted) if left]
        if not kinds:
            return ()
        earlier = self._last_found.get(wanted)
        if earlier and all(mask & free == mask for _, mask in earlier):
            return earlier
        self._spend(4 * len(kinds))
        usable, choices = self._survey(free, kinds)
        if not usable or (usable, wanted) in self._dead:
            return None
        if self._might_fit(usable, wanted):
            kind = min(kinds, key=choices.__getitem__)
            rest = tuple(left - (index == kind) for index, left in enumerate(wanted))
            for mask in self._positions(kind, usable):
                found = self._fill(usable & ~self._claim(mask), rest)
                if found is not None:
                    self._last_found[wanted] = found = ((kind, mask), *found)
                    return found
        self._dead.add((usable, wanted))
        return None

    def _survey(self, free: int, kinds: list[int]) -> tuple[int, dict[int, float]]:
        """The squares that some unit could still cover, and how much choice each kind has."""
        usable = 0
        choices: dict[int, float] = {}
        for kind in kinds:
            unit, ground = self._units[kind], free & self._ground[kind]
            covered = positions = 0
            if unit.shape is None:
                covered = sum(g for g in self._bits.groups(ground) if g.bit_count() >= unit.size)
                # Free-form units go last, since they can fill whatever gaps are left.
                positions = 10**6 + unit.size
            else:
                for _, offsets in self._turns[kind]:
                    starts = anchors(offsets, ground)
                    positions += starts.bit_count()
                    for offset in offsets if starts else ():
                        covered |= starts << offset
            if not covered:
                return 0, choices
            usable |= covered
            choices[kind] = positions
        return usable, choices

    def _might_fit(self, usable: int, wanted: Counts) -> bool:
        need = sum(left * size for left, size in zip(wanted, self._footprints, strict=True))
        if need > capacity(self._bits, usable, self._touching):
            return False
        # The land and the sea must each hold their own units, whatever the others do.
        for terrain in ("land", "sea"):
            kinds = zip(wanted, self._units, strict=True)
            part = tuple(left if unit.terrain == terrain else 0 for left, unit in kinds)
            if part != wanted and self._fill(usable, part) is None:
                return False
        return True

    def _positions(self, kind: int, free: int) -> Iterator[int]:
        ground = free & self._ground[kind]
        masks = [
            mask << start
            for mask, offsets in self._turns[kind]
            for start in indexes(anchors(offsets, ground))
        ]
        self._spend(len(masks))
        around, chance = self._bits.with_corners, self._chance
        yield from sorted(masks, key=lambda m: (around(m) & free).bit_count() + 2 * chance())
        if self._units[kind].shape is None:
            for start in indexes(ground):
                for mask in self._bits.joined(1 << start, ground, self._units[kind].size):
                    self._spend(2)
                    if mask:
                        yield mask
                ground ^= 1 << start

    def _masks(self, unit: Unit) -> list[Turn]:
        """A fixed shape's turns, or those of the compact shapes to try first for a free one."""
        shapes = [unit.shape] if unit.shape else _compact_shapes(unit.size)
        lying = (turn for shape in shapes for turn in turns(shape))
        masks = {self._bits.mask(turn) for turn in lying if extent(turn)[0] <= self._bits.width}
        return [(mask, indexes(mask)) for mask in sorted(masks)]

    def _spend(self, steps: int) -> None:
        self._steps -= steps * self._step_cost
        if self._steps <= self._stop_at:
            raise OutOfStepsError


def _compact_shapes(size: int) -> list[Shape]:
    widths = [width for width in range(1, size + 1) if (width - 1) ** 2 < size]
    return [frozenset(Square(*divmod(index, width)) for index in range(size)) for width in widths]
