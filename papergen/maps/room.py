"""Proofs by counting that units cannot fit. They may refuse only what is impossible.

Where units may not touch, each can be given the gap to its right and below it. These padded
units never overlap, so together they cannot exceed the free squares, padded in the same way.

    D D +     A Destroyer's footprint is 6. Padded, a 5×5 map has 36 squares, so it cannot
    + + +     hold seven Destroyers.
"""

from math import isqrt

from papergen.game.grid import ALL_LAND, Size, block
from papergen.game.rules import Rules, Touching
from papergen.game.units import Unit
from papergen.maps.bits import Bits
from papergen.maps.generating.quality import SHARE_TOLERANCE
from papergen.maps.generating.terrain import HALF_A_SQUARE


def footprint(unit: Unit, touching: Touching) -> int:
    """The fewest squares that the unit takes up, with its padding if units may not touch."""
    if touching != "never":
        return unit.size
    if unit.shape is None:
        # Padding adds at least the shape's width and height, and one corner.
        least_width_and_height = isqrt(4 * unit.size - 1) + 1  # twice the root, rounded up
        return unit.size + least_width_and_height + 1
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
    for terrain, share in (("land", land_share), ("sea", ALL_LAND - land_share)):
        squares = sum(unit.size for unit in rules.force if unit.terrain == terrain)
        # A map may have a little more than its share, so count that too and refuse no possible map.
        most_hundredths = (share + SHARE_TOLERANCE) * bits.width * bits.height + HALF_A_SQUARE
        if 100 * squares > most_hundredths:
            return f"there is too little {terrain} for the {terrain} units"
    return None
