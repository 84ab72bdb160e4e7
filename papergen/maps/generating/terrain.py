"""One candidate map from a seed. FROZEN: every printed code depends on these numbers."""

from math import isqrt

from papergen.game.grid import Map, Size
from papergen.maps.bits import Bits, indexes
from papergen.maps.chance import chance_from
from papergen.maps.generating.perlin import PERIOD, layer

SMALLEST_PATCH = 4  # Nothing can be placed on a smaller island or lake.
_DETAIL_PERIOD = 3
_TIDYING_ROUNDS = 6
_LEVELLING_ROUNDS = 4


def draw(seed: str, candidate: int, size: Size, land_share: int) -> Map:
    """A pure function, with no fit search in it, so that a code always gives the same map."""
    bits = Bits(size)
    heights = _heights(seed, candidate, size)
    order = sorted(range(len(heights)), key=heights.__getitem__, reverse=True)
    highest_first = [index + index // bits.width for index in order]
    wanted = (len(heights) * land_share + 50) // 100
    cut = wanted
    for _ in range(_LEVELLING_ROUNDS):
        land = _tidy(bits, highest_first, cut)
        # Tidying moves the share, so cut again to make up for it.
        excess = land.bit_count() - wanted
        if abs(excess) * 100 <= len(heights):
            break
        cut = min(max(cut - excess, 0), len(heights))
    return bits.map(land)


def specks(bits: Bits, land: int) -> int:
    """The squares of islands and lakes that are too small."""
    groups = (group for part in (land, bits.all ^ land) for group in bits.groups(part))
    return sum(group for group in groups if group.bit_count() < SMALLEST_PATCH)


def pinches(bits: Bits, land: int) -> int:
    """The top left square of each 2×2 checker, where the coast meets itself in a point."""
    right, below, diagonal = land >> 1, land >> bits.stride, land >> bits.stride + 1
    return (
        (land ^ right)
        & (land ^ below)
        & ~(land ^ diagonal)
        & bits.all
        & bits.all >> bits.stride + 1
    )


def _heights(seed: str, candidate: int, size: Size) -> list[int]:
    chance = chance_from("terrain", seed, candidate)
    left, top, detail_left, detail_top = (int(chance() * PERIOD) for _ in range(4))
    # Larger maps get larger coasts, not only more of them.
    period = max(5, 2 + isqrt(size[0] * size[1]) // 4)
    hills = layer(size, period, left, top)
    detail = layer(size, _DETAIL_PERIOD, detail_left, detail_top)
    # Ten parts of hills to three of detail, once each layer's own scale is allowed for.
    hill_weight, detail_weight = 10 * _DETAIL_PERIOD**2, 3 * period**2
    return [h * hill_weight + d * detail_weight for h, d in zip(hills, detail, strict=True)]


def _tidy(bits: Bits, highest_first: list[int], cut: int) -> int:
    land = sum(1 << index for index in highest_first[:cut])
    for _ in range(_TIDYING_ROUNDS):
        before = land
        for corner in indexes(pinches(bits, land)):
            if pinches(bits, land) >> corner & 1:
                four = (corner, corner + 1, corner + bits.stride, corner + bits.stride + 1)
                # Flip the square that was nearest to sea level.
                land ^= 1 << min(four, key=lambda index: abs(highest_first.index(index) - cut))
        land ^= specks(bits, land)
        if land == before:
            break
    return land
