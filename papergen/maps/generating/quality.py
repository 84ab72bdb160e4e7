"""What makes a generated map worth playing. FROZEN, since it decides the map of a seed."""

from math import isqrt

from papergen.game.grid import ALL_LAND, Map
from papergen.game.units import Unit
from papergen.maps.bits import Bits
from papergen.maps.generating.terrain import HALF_A_SQUARE, pinches, specks
from papergen.maps.placer import Placer

TRIALS = 30  # careless placings, by which a map's room is judged
SHARE_TOLERANCE = 2  # percentage points
# The least that is asked of the usual map, 15×15 and half land. Others are scaled from it.
_USUAL_SIDE, _USUAL_SHARE = 15, 50
_COAST = 50  # edges between a square of land and one of sea
_POSITIONS = 35  # for each unit
_CAREFUL_TRIES = 10


def is_clean(terrain: Map, land_share: int) -> bool:
    """Whether the map has about the right share of land, with no specks and no pinched coast."""
    bits = Bits(terrain.size)
    land = bits.ground(terrain)["land"]
    area = terrain.width * terrain.height
    # On a tiny map one square is more than the tolerance, so the nearest count will do.
    hundredths_off = abs(100 * land.bit_count() - land_share * area)
    near = hundredths_off <= max(SHARE_TOLERANCE * area, HALF_A_SQUARE)
    return near and not specks(bits, land) and not pinches(bits, land)


def has_coast(terrain: Map, land_share: int) -> bool:
    """Whether the map has enough coast not to be two plain halves."""
    bits = Bits(terrain.size)
    land = bits.ground(terrain)["land"]
    edges = _coast_edges(bits, land, 1) + _coast_edges(bits, land, bits.stride)
    side = isqrt(terrain.width * terrain.height)
    lesser_share = min(land_share, ALL_LAND - land_share)
    return edges * _USUAL_SIDE * _USUAL_SHARE >= _COAST * side * lesser_share


def _coast_edges(bits: Bits, land: int, step: int) -> int:
    """How many squares differ in terrain from the one a step on: 1 is right, a stride is down."""
    both_on_the_map = bits.all & bits.all >> step
    return ((land ^ land >> step) & both_on_the_map).bit_count()


def can_hide(placer: Placer, unit: Unit, land_share: int) -> bool:
    """Whether the unit has enough positions that the map does not give it away."""
    share = {"land": land_share, "sea": ALL_LAND - land_share, "any": ALL_LAND}[unit.terrain]
    area = placer.bits.width * placer.bits.height
    wanted = _POSITIONS * area * share // (_USUAL_SIDE**2 * _USUAL_SHARE)
    return unit.shape is None or len(placer.positions(unit)) >= min(wanted, _POSITIONS)


def has_room(placer: Placer, *, may_stick: int) -> bool:
    """Whether placing at random gets stuck at most `may_stick` times in TRIALS."""
    chance = placer.own_chance()
    for _ in range(TRIALS):
        if placer.careless(chance) is None:
            may_stick -= 1
        if may_stick < 0:
            return False
    return True


def quick_placing(placer: Placer) -> list[int] | None:
    """A placing found by careless tries and then careful ones, or None if all get stuck.

    The careless tries are those of `has_room`, so it finds a placing wherever that did.
    """
    chance = placer.own_chance()
    for attempt in [placer.careless] * TRIALS + [placer.careful] * _CAREFUL_TRIES:
        if placing := attempt(chance):
            return placing
    return None
