"""What makes a generated map worth playing. FROZEN, since it decides the map of a seed."""

from math import isqrt

from papergen.game.grid import Map
from papergen.game.units import Unit
from papergen.maps.bits import Bits
from papergen.maps.generating.terrain import pinches, specks
from papergen.maps.placer import Placer

TRIALS = 30
SHARE_TOLERANCE = 2  # percentage points
# These two are for 15×15, half land, and are scaled from there.
_COAST = 50
_POSITIONS = 35
_CAREFUL_TRIES = 10


def is_clean(terrain: Map, land_share: int) -> bool:
    """The right share of land, with no specks and no pinched coast. Every map must be."""
    bits = Bits(terrain.size)
    land = bits.ground(terrain)["land"]
    area = terrain.width * terrain.height
    # On a tiny map one square is more than the tolerance, so the nearest count will do.
    near = abs(100 * land.bit_count() - land_share * area) <= max(SHARE_TOLERANCE * area, 50)
    return near and not specks(bits, land) and not pinches(bits, land)


def has_coast(terrain: Map, land_share: int) -> bool:
    """Enough coast not to be two plain halves."""
    bits = Bits(terrain.size)
    land = bits.ground(terrain)["land"]
    edges = sum(
        ((land ^ land >> step) & bits.all & bits.all >> step).bit_count()
        for step in (1, bits.stride)
    )
    side = isqrt(terrain.width * terrain.height)
    return edges * 15 * 50 >= _COAST * side * min(land_share, 100 - land_share)


def hides(placer: Placer, unit: Unit, land_share: int) -> bool:
    """Whether the unit has enough positions that the map does not give it away."""
    share = {"land": land_share, "sea": 100 - land_share, "any": 100}[unit.terrain]
    wanted = _POSITIONS * placer.bits.width * placer.bits.height * share // (15 * 15 * 50)
    return unit.shape is None or len(placer.positions(unit)) >= min(wanted, _POSITIONS)


def has_room(placer: Placer, *, may_stick: int) -> bool:
    """Whether placing at random gets stuck at most `may_stick` times in TRIALS."""
    chance = placer.own_chance()
    for _ in range(TRIALS):
        may_stick -= placer.careless(chance) is None
        if may_stick < 0:
            return False
    return True


def quick_placing(placer: Placer) -> list[int] | None:
    """A placing found without backtracking. It finds one wherever `has_room` did."""
    chance = placer.own_chance()
    for attempt in [placer.careless] * TRIALS + [placer.careful] * _CAREFUL_TRIES:
        if placing := attempt(chance):
            return placing
    return None
