"""The exact search for a placement: it finds one, proves there is none, or runs out of steps.

It is a depth-first search that remembers dead ends. It takes the unit with the fewest positions
first, and tries the positions that use up the fewest free squares first. A bad early choice can
hide an easy answer for a long time, so it restarts, a little differently, with growing patience.
Dead ends are kept across restarts, so no work towards a proof is lost.

Take a Cruiser of three squares and a Destroyer of two, which may not touch, on one row of six.
The Cruiser has four positions and the Destroyer five, so the Cruiser goes first:

    x C C C x .     The Destroyer has nowhere to go, so the search would come back from this.
    C C C x . .     This uses up fewer squares, so it is likely to be tried first, and it works.

A kind is a unit's index in `rules.units`. Squares are masks, which `maps/bits.py` explains.
"""

from collections.abc import Iterator, Sequence

from papergen.game.grid import Map, Square, extent
from papergen.game.rules import Rules
from papergen.game.shapes import Shape, turns
from papergen.game.units import Piece, Placement, Unit
from papergen.maps.bits import Bits, anchors, indexes
from papergen.maps.chance import Chance
from papergen.maps.room import capacity, footprint

Counts = tuple[int, ...]  # how many of each kind are still to be placed
Found = tuple[tuple[int, int], ...]  # a kind's index and a mask, for each unit
TurnMask = tuple[int, list[int]]  # a turn's mask in the top left corner, and its bits' indexes

_FIRST_PATIENCE = 3000  # steps in the shortest attempt
_JITTER = 2  # Chance adds up to so many squares to a position's cost, so that attempts differ.
_ENDLESS_CHOICE = 10**6  # more positions than any fixed shape has

# What work costs, in steps. Listing one position costs one.
_STEPS_TO_SURVEY_A_KIND = 4
_STEPS_TO_GROW_A_SHAPE = 2
_SQUARES_PER_EXTRA_COST = 900  # Steps on a large map move more bits, so they cost more.


class OutOfStepsError(Exception):
    """The search, or one attempt of it, has used up its steps.

    The budget is steps, never seconds, so that every machine gives the same answer.
    """


class Search:
    """Searches for placements on one map. Its calls share their dead ends and their steps."""

    def __init__(self, terrain: Map, rules: Rules, chance: Chance, steps: int) -> None:
        self._bits = bits = Bits(terrain.size)
        self._units = rules.units
        self._touching = rules.touching
        self._claim = bits.claim(rules.touching)
        ground = bits.ground(terrain)
        self._ground = [ground[unit.terrain] for unit in rules.units]
        self._turns = [self._turn_masks(unit) for unit in rules.units]
        self._footprints = [footprint(unit, rules.touching) for unit in rules.units]
        self._dead: set[tuple[int, Counts]] = set()  # free squares, and units that they can't hold
        self._last_found: dict[Counts, Found] = {}
        self._chance = chance
        self._steps = steps
        self._stop_at = 0  # The attempt is given up when only so many steps are left.
        self._step_cost = 1 + terrain.width * terrain.height // _SQUARES_PER_EXTRA_COST

    def place(self, units: Sequence[Unit]) -> Placement | None:
        """A placement of all the units of these kinds, or None if there is none.

        It raises OutOfStepsError if the steps run out before either is shown.
        """
        wanted = tuple(unit.count if unit in units else 0 for unit in self._units)
        found = self._fill_with_restarts(wanted)
        if found is None:
            return None
        return tuple(Piece(self._units[kind], self._bits.squares(mask)) for kind, mask in found)

    def _fill_with_restarts(self, wanted: Counts) -> Found | None:
        """Search the whole map, starting again whenever an attempt has used up its patience."""
        attempt = 1
        while True:
            # This runs 1, 2, 1, 4, 1, 2, 1, 8: mostly short attempts, and now and then a long one.
            patience = _FIRST_PATIENCE * (attempt & -attempt)
            self._stop_at = max(0, self._steps - patience)
            try:
                return self._fill(self._bits.all, wanted)
            except OutOfStepsError:
                if self._steps <= 0:
                    raise
            attempt += 1

    def _fill(self, free: int, wanted: Counts) -> Found | None:
        """Positions for all the wanted units on the free squares, or None if there are none."""
        kinds = [kind for kind, left in enumerate(wanted) if left]
        if not kinds:
            return ()
        if earlier := self._earlier_answer(free, wanted):
            return earlier
        usable, choices = self._survey(free, kinds)
        if not usable or (usable, wanted) in self._dead:
            return None
        if self._might_fit(usable, wanted):
            hardest = min(kinds, key=choices.__getitem__)
            if found := self._fill_starting_with(hardest, usable, wanted):
                self._last_found[wanted] = found
                return found
        self._dead.add((usable, wanted))
        return None

    def _earlier_answer(self, free: int, wanted: Counts) -> Found | None:
        """The positions last found for these same units, if all their squares are still free."""
        earlier = self._last_found.get(wanted)
        return earlier if earlier and all(mask & free == mask for _, mask in earlier) else None

    def _fill_starting_with(self, kind: int, free: int, wanted: Counts) -> Found | None:
        """Try one unit of this kind in each position, until the other units fit round it."""
        rest = tuple(left - (index == kind) for index, left in enumerate(wanted))
        for mask in self._positions(kind, free):
            found = self._fill(free & ~self._claim(mask), rest)
            if found is not None:
                return (kind, mask), *found
        return None

    def _survey(self, free: int, kinds: list[int]) -> tuple[int, dict[int, int]]:
        """The squares that some unit could still cover, and how many positions each kind has.

        No square is usable if any one kind has nowhere to go.
        """
        self._spend(_STEPS_TO_SURVEY_A_KIND * len(kinds))
        usable = 0
        choices: dict[int, int] = {}
        for kind in kinds:
            covered, choices[kind] = self._reach(kind, free & self._ground[kind])
            if not covered:
                return 0, choices
            usable |= covered
        return usable, choices

    def _reach(self, kind: int, ground: int) -> tuple[int, int]:
        """The squares of this ground that one kind could cover, and its number of positions."""
        unit = self._units[kind]
        if unit.shape is None:
            patches = self._bits.groups(ground)
            covered = sum(patch for patch in patches if patch.bit_count() >= unit.size)
            # Free-form units go last, since they can fill whatever gaps are left.
            return covered, _ENDLESS_CHOICE + unit.size
        covered = positions = 0
        for _, offsets in self._turns[kind]:
            if starts := anchors(offsets, ground):
                positions += starts.bit_count()
                for offset in offsets:
                    covered |= starts << offset
        return covered, positions

    def _might_fit(self, usable: int, wanted: Counts) -> bool:
        """Whether the units pass two tests: of their footprint, and of each terrain by itself."""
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
        """Each position of one kind on the free squares, with about the snuggest first.

        A free-form unit tries its compact shapes, and only then every other shape.
        """
        ground = free & self._ground[kind]
        masks = [
            mask << start
            for mask, offsets in self._turns[kind]
            for start in indexes(anchors(offsets, ground))
        ]
        self._spend(len(masks))
        around, chance = self._bits.with_corners, self._chance
        yield from sorted(masks, key=lambda m: (around(m) & free).bit_count() + _JITTER * chance())
        if self._units[kind].shape is None:
            yield from self._free_form_positions(self._units[kind].size, ground)

    def _free_form_positions(self, size: int, ground: int) -> Iterator[int]:
        """Every shape of so many joined squares on this ground, each once."""
        for start in indexes(ground):
            for mask in self._bits.joined(1 << start, ground, size):
                self._spend(_STEPS_TO_GROW_A_SHAPE)
                if mask:
                    yield mask
            ground ^= 1 << start  # Every shape with that square has been given.

    def _turn_masks(self, unit: Unit) -> list[TurnMask]:
        """The turns of a unit's shape, or of the compact shapes for a free-form unit."""
        shapes = [unit.shape] if unit.shape else _compact_shapes(unit.size)
        lying = (turn for shape in shapes for turn in turns(shape))
        masks = {self._bits.mask(turn) for turn in lying if extent(turn)[0] <= self._bits.width}
        return [(mask, indexes(mask)) for mask in sorted(masks)]

    def _spend(self, steps: int) -> None:
        """Take steps from the budget, and end the attempt if it has had its share."""
        self._steps -= steps * self._step_cost
        if self._steps <= self._stop_at:
            raise OutOfStepsError


def _compact_shapes(size: int) -> list[Shape]:
    """Shapes of this size that are filled row by row, from a line to about a square.

    For 5 squares, the rows are 1, 2 or 3 wide.
    """
    widths = [width for width in range(1, size + 1) if (width - 1) ** 2 < size]
    return [frozenset(Square(*divmod(index, width)) for index in range(size)) for width in widths]
