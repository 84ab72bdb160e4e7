"""Placing a force one unit after another, never taking one back, as people do in pencil.

FROZEN: the generator accepts a map by how this goes, so a change here would change the map of a
seed. The exact search is free to improve because the generator never asks it.

Take a Cruiser of three squares and a Destroyer of two, which may not touch, on one row of six. The
larger goes first, and claims its own squares and those round it (x):

    x C C C x .     careless: the Destroyer has no room, so the placing is stuck
    C C C x D D     careful: at the edge the Cruiser uses up fewer squares

Positions are masks, which `bits.py` explains. The mask 0 means that there is no position.
"""

from collections.abc import Iterator
from functools import lru_cache

from papergen.game.grid import Map, extent
from papergen.game.rules import Rules
from papergen.game.shapes import turns
from papergen.game.units import Piece, Placement, Unit
from papergen.maps.bits import Bits, anchors, indexes
from papergen.maps.chance import Chance, chance_from, pick

_SHIPS_FIRST = {"sea": 0, "land": 1, "any": 2}
_BLIND_PICKS = 24  # Picking blindly is quicker than listing what is free, until little is.
_SNUG_GROWTHS = 12  # The free-form shapes that are grown, to choose the snuggest.
_SNUG_LOOKS = 2000  # The most positions of one unit that are compared.
_SNUG_JITTER = 3  # Chance adds up to so many squares to a position's cost, so that tries differ.


class Placer:
    """Placings of one force on one map. A placing is a mask for each unit of `force`."""

    def __init__(self, terrain: Map, rules: Rules) -> None:
        self.bits = Bits(terrain.size)
        self.force = sorted(rules.force, key=lambda u: (_SHIPS_FIRST[u.terrain], -u.size, u.letter))
        self._rows = terrain.rows
        self._ground = self.bits.ground(terrain)
        self._claim = self.bits.claim(rules.touching)
        self._positions = {unit.letter: list(self._all_positions(unit)) for unit in rules.units}

    def positions(self, unit: Unit) -> list[int]:
        """Everywhere the unit can lie on the empty map. A free-form unit has none listed."""
        return self._positions[unit.letter]

    def placement(self, placing: list[int]) -> Placement:
        """The pieces that a placing's masks stand for."""
        pairs = zip(self.force, placing, strict=True)
        return tuple(Piece(unit, self.bits.squares(mask)) for unit, mask in pairs)

    def own_chance(self) -> Chance:
        """Random numbers that follow from the map alone, so a trial can be repeated from a code."""
        return chance_from("placing", *self._rows)

    def careless(self, chance: Chance) -> list[int] | None:
        """Place each unit anywhere that is still legal. None if one gets stuck."""
        return self._in_turn(chance, snug=False)

    def careful(self, chance: Chance) -> list[int] | None:
        """Place each unit where it uses up few of the free squares. None if one gets stuck."""
        return self._in_turn(chance, snug=True)

    def anywhere(self, unit: Unit, taken: int, chance: Chance) -> int:
        """A random position for the unit that avoids the taken squares, or 0 if it has none."""
        if unit.shape is None:
            return self._grow(unit, taken, chance)
        positions = self._positions[unit.letter]
        count = len(positions)
        for _ in range(min(count, _BLIND_PICKS)):
            mask = positions[int(chance() * count)]
            if not mask & taken:
                return mask
        return pick(chance, [mask for mask in positions if not mask & taken] or [0])

    def _in_turn(self, chance: Chance, *, snug: bool) -> list[int] | None:
        """Place the units one by one, snugly or else at random. None if one gets stuck."""
        choose = self._snuggest if snug else self.anywhere
        taken = 0
        placing = []
        for unit in self.force:
            if not (mask := choose(unit, taken, chance)):
                return None
            placing.append(mask)
            taken |= self._claim(mask)
        return placing

    def _snuggest(self, unit: Unit, taken: int, chance: Chance) -> int:
        """A position with about the fewest free squares in and round it, or 0 if there is none."""
        if unit.shape is None:
            options = [self._grow(unit, taken, chance) for _ in range(_SNUG_GROWTHS)]
        else:
            options = [mask for mask in self.positions(unit) if not mask & taken][:_SNUG_LOOKS]
        free, around = ~taken, self.bits.with_corners

        def cost(mask: int) -> float:
            """The free squares in and round a position, and a little more by chance."""
            return (around(mask) & free).bit_count() + _SNUG_JITTER * chance()

        return min(options, key=cost, default=0)

    def _grow(self, unit: Unit, taken: int, chance: Chance) -> int:
        """A random shape for a free-form unit, grown on free squares, or 0 if none has room."""
        free = self._ground[unit.terrain] & ~taken
        while free:
            shape = self._spread(self._any_square(free, chance), unit.size, free, chance)
            if shape.bit_count() == unit.size:
                return shape
            free ^= shape  # That patch is too small.
        return 0

    def _spread(self, shape: int, size: int, free: int, chance: Chance) -> int:
        """Add random free neighbours to one square, until it has this size or none is left."""
        for _ in range(size - 1):
            if not (edge := self.bits.with_sides(shape) & free & ~shape):
                break
            # Drop a random number of the edge's first squares, and take the next.
            for _ in range(int(chance() * edge.bit_count())):
                edge &= edge - 1
            shape |= edge & -edge
        return shape

    def _any_square(self, mask: int, chance: Chance) -> int:
        """One of the mask's squares, at random."""
        length = mask.bit_length()
        for _ in range(_BLIND_PICKS):
            if square := mask & 1 << int(chance() * length):
                return square
        return 1 << pick(chance, indexes(mask))

    def _all_positions(self, unit: Unit) -> Iterator[int]:
        """Each turn of the unit's shape, at each place where it lies wholly on its terrain."""
        for turn in turns(unit.shape) if unit.shape else ():
            if extent(turn)[0] <= self.bits.width:
                mask = self.bits.mask(turn)
                for anchor in indexes(anchors(indexes(mask), self._ground[unit.terrain])):
                    yield mask << anchor


# One kit asks about the same map several times: to choose it, to prove it and to warn of it.
placer_for = lru_cache(maxsize=2)(Placer)
