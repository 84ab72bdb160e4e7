"""Placing a force one unit after another, never taking one back, as people do in pencil.

FROZEN: the generator accepts a map by how this goes, so a change here would change the map of
a seed. The exact search is free to improve because the generator never asks it.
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
_SNUG_GROWTHS = 12
_SNUG_LOOKS = 2000  # The most positions of one unit that are compared.


class Placer:
    """Placings of one force on one map. A placing is a mask for each unit of `force`."""

    def __init__(self, terrain: Map, rules: Rules) -> None:
        self.bits = Bits(terrain.size)
        self.force = sorted(rules.force, key=lambda u: (_SHIPS_FIRST[u.terrain], -u.size, u.letter))
        self._rows = terrain.rows
        self._ground = self.bits.ground(terrain)
        self._claim = self.bits.claim(rules.touching)
        self._positions = {unit.letter: list(self._list(unit)) for unit in rules.units}

    def positions(self, unit: Unit) -> list[int]:
        """Everywhere a fixed shape can lie on the empty map."""
        return self._positions[unit.letter]

    def placement(self, placing: list[int]) -> Placement:
        pairs = zip(self.force, placing, strict=True)
        return tuple(Piece(unit, self.bits.squares(mask)) for unit, mask in pairs)

    def own_chance(self) -> Chance:
        """Chance that follows from the map alone, so a trial can be repeated from a code."""
        return chance_from("placing", *self._rows)

    def careless(self, chance: Chance) -> list[int] | None:
        """Each unit anywhere that is still legal. None if one gets stuck."""
        return self._in_turn(chance, snug=False)

    def careful(self, chance: Chance) -> list[int] | None:
        """Each unit where it uses up few of the free squares. None if one gets stuck."""
        return self._in_turn(chance, snug=True)

    def anywhere(self, unit: Unit, taken: int, chance: Chance) -> int:
        """A random position that avoids the taken squares, or 0."""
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
        if unit.shape is None:
            options = [self._grow(unit, taken, chance) for _ in range(_SNUG_GROWTHS)]
        else:
            options = [mask for mask in self.positions(unit) if not mask & taken][:_SNUG_LOOKS]
        free, around = ~taken, self.bits.with_corners
        return min(options, key=lambda m: (around(m) & free).bit_count() + 3 * chance(), default=0)

    def _grow(self, unit: Unit, taken: int, chance: Chance) -> int:
        free = self._ground[unit.terrain] & ~taken
        while free:
            shape = self._any_square(free, chance)
            for _ in range(unit.size - 1):
                if not (edge := self.bits.with_sides(shape) & free & ~shape):
                    break
                for _ in range(int(chance() * edge.bit_count())):
                    edge &= edge - 1
                shape |= edge & -edge
            else:
                return shape
            free ^= shape  # That patch is too small.
        return 0

    def _any_square(self, mask: int, chance: Chance) -> int:
        length = mask.bit_length()
        for _ in range(_BLIND_PICKS):
            if square := mask & 1 << int(chance() * length):
                return square
        return 1 << pick(chance, indexes(mask))

    def _list(self, unit: Unit) -> Iterator[int]:
        for turn in turns(unit.shape) if unit.shape else ():
            if extent(turn)[0] <= self.bits.width:
                mask = self.bits.mask(turn)
                for anchor in indexes(anchors(indexes(mask), self._ground[unit.terrain])):
                    yield mask << anchor


# One kit asks about the same map several times: to choose it, to prove it and to warn of it.
placer_for = lru_cache(maxsize=2)(Placer)
