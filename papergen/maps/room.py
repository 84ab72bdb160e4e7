"""Proofs by counting that units cannot fit. They may refuse only what is impossible.

Where units may not touch, each can be given the gap to its right and below it. These padded
units never overlap, so together they cannot exceed the free squares, padded in the same way.
"""

from math import isqrt

from papergen.game.grid import Size, block
from papergen.game.rules import Rules, Touching
from papergen.game.units import Unit
from papergen.maps.bits import Bits
from papergen.maps.generating.quality import SHARE_TOLERANCE


def footprint(unit: Unit, touching: Touching) -> int:
    """The least that the unit takes up, padded."""
    if touching != "never":
        return unit.size
    if unit.shape is None:
        # Padding adds at least the shape's width and height, and one corner.
        return unit.size + (isqrt(4 * unit.size - 1) + 1) + 1
    return len({padded for square in unit.shape for padded in block(square, square.moved(1, 1))})


def capacity(bits: Bits, free: int, touching: Touching) -> int:
    """How much footprint the free squares can hold."""
    if touching == "never":
        free |= free << 1
        free |= free << bits.stride
    return free.bit_count()


def too_small(size: Size, land_share: int, rules: Rules) -> str | None:
    """Why no map of this size and share can hold the force, if counting shows it."""
    bits = Bits(size)
    need = sum(footprint(unit, rules.touching) for unit in rules.force)
    if need > capacity(bits, bits.all, rules.touching):
        gaps = " and the gaps between them" if rules.touching == "never" else ""
        return f"there are too few squares for all the units{gaps}"
    for terrain, share in (("land", land_share), ("sea", 100 - land_share)):
        squares = sum(unit.size for unit in rules.force if unit.terrain == terrain)
        # The tolerance on the share is allowed for, so that this never refuses a possible map.
        if 100 * squares > (share + SHARE_TOLERANCE) * bits.width * bits.height + 50:
            return f"there is too little {terrain} for the {terrain} units"
    return None
