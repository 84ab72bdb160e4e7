"""One candidate map from a seed. FROZEN: every printed code depends on these numbers.

Noise gives each square a height. For 40% land on 100 squares, the 40 highest become land: 40 is
the cut. Tidying then flips the two things that spoil a map:

    . . .                        # .
    . # .    a speck             . #    a pinch
    . . .

If that leaves 43 squares of land, the map is cut again at 37, and tidied again.
"""

from math import isqrt

from papergen.game.grid import Map, Size
from papergen.maps.bits import Bits, indexes
from papergen.maps.chance import chance_from
from papergen.maps.generating.perlin import PERIOD, layer

SMALLEST_PATCH = 4  # Nothing can be placed on a smaller island or lake.
HALF_A_SQUARE = 50  # in hundredths, the unit of a percentage times an area
_DETAIL_PERIOD = 3  # squares from one small bump to the next
_SHORTEST_HILL_PERIOD = 5
_HILL_PARTS, _DETAIL_PARTS = 10, 3  # in the mix of the two layers
_TIDYING_ROUNDS = 6
_LEVELLING_ROUNDS = 4


def draw(seed: str, candidate: int, size: Size, land_share: int) -> Map:
    """The seed's candidate map with this number. It may not be clean, nor hold the force.

    No search is in it, so that a code always gives the same map.
    """
    bits = Bits(size)
    heights = _heights(seed, candidate, size)
    order = sorted(range(len(heights)), key=heights.__getitem__, reverse=True)
    # These are the squares' bits, so each row above adds its spare column.
    highest_first = [index + index // bits.width for index in order]
    wanted = (len(heights) * land_share + HALF_A_SQUARE) // 100
    cut = wanted
    for _ in range(_LEVELLING_ROUNDS):
        land = _tidy(bits, highest_first, cut)
        # Tidying moves the share, so cut again to make up for it.
        excess = land.bit_count() - wanted
        if abs(excess) * 100 <= len(heights):  # within one percent of the map
            break
        cut = min(max(cut - excess, 0), len(heights))
    return bits.map(land)


def specks(bits: Bits, land: int) -> int:
    """The mask of the islands and lakes that are too small."""
    groups = (group for part in (land, bits.all ^ land) for group in bits.groups(part))
    return sum(group for group in groups if group.bit_count() < SMALLEST_PATCH)


def pinches(bits: Bits, land: int) -> int:
    """The mask of the top left square of each 2×2 checker, where a coast meets itself."""
    right, below, diagonal = land >> 1, land >> bits.stride, land >> bits.stride + 1
    is_checkered = (land ^ right) & (land ^ below) & ~(land ^ diagonal)
    has_all_four = bits.all & bits.all >> bits.stride + 1
    return is_checkered & has_all_four


def _heights(seed: str, candidate: int, size: Size) -> list[int]:
    """A height for each square, in reading order: broad hills, with finer detail on them."""
    chance = chance_from("terrain", seed, candidate)
    left, top, detail_left, detail_top = (int(chance() * PERIOD) for _ in range(4))
    # Larger maps get larger coasts, not only more of them: a quarter of the side, and 2 more.
    period = max(_SHORTEST_HILL_PERIOD, 2 + isqrt(size[0] * size[1]) // 4)
    hills = layer(size, period, left, top)
    detail = layer(size, _DETAIL_PERIOD, detail_left, detail_top)
    # Each layer comes multiplied by its own period squared, so it is weighted by the other's.
    hill_weight, detail_weight = _HILL_PARTS * _DETAIL_PERIOD**2, _DETAIL_PARTS * period**2
    return [h * hill_weight + d * detail_weight for h, d in zip(hills, detail, strict=True)]


def _tidy(bits: Bits, highest_first: list[int], cut: int) -> int:
    """The mask of the land when the `cut` highest squares are raised, and then tidied.

    Tidying flips pinches and specks. That can make new ones, so it is done a few times.
    """
    land = sum(1 << index for index in highest_first[:cut])
    for _ in range(_TIDYING_ROUNDS):
        before = land
        land = _without_pinches(bits, land, highest_first, cut)
        land ^= specks(bits, land)
        if land == before:
            break
    return land


def _without_pinches(bits: Bits, land: int, highest_first: list[int], cut: int) -> int:
    """Open each pinch in the coast, by flipping the one of its squares nearest to sea level."""
    for corner in indexes(pinches(bits, land)):
        if pinches(bits, land) >> corner & 1:  # An earlier flip may have opened it.
            four = (corner, corner + 1, corner + bits.stride, corner + bits.stride + 1)
            land ^= 1 << min(four, key=lambda index: abs(highest_first.index(index) - cut))
    return land
