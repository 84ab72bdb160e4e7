"""Choosing a seed's map from its candidates. FROZEN: a seed always gives the same map.

A seed has a series of candidate maps, and the first good one is taken. On 15×15, candidates 0 to
39 must leave plenty of room, 40 to 79 may be tighter, and 80 to 119 need only hold the force. The
code names the candidate, as the B in LSA15-48213B names number 2, so it needs no search.
"""

from papergen.game.errors import NoFitError, PapergenError, option_name
from papergen.game.grid import Map, Size
from papergen.game.rules import Rules
from papergen.maps.generating import quality
from papergen.maps.generating.terrain import draw
from papergen.maps.placer import placer_for
from papergen.maps.room import too_small

# Each round asks for less. The numbers are how often placing at random may get stuck in
# `quality.TRIALS`; the last round asks only that the force can be placed with care.
_ROUNDS = (1, quality.TRIALS // 2, None)
_MOST_CANDIDATES = 40  # in a round
_SQUARES_PER_ROUND = 16_000  # Large maps get fewer candidates, so that a refusal comes quickly.


def choose(seed: str, size: Size, land_share: int, rules: Rules) -> tuple[int, Map]:
    """The number and the map of the seed's first good candidate. If none is good, it raises."""
    _refuse_if_too_small(size, land_share, rules)
    per_round = _per_round(size)
    any_clean = False
    for candidate in range(per_round * len(_ROUNDS)):
        terrain = draw(seed, candidate, size, land_share)
        if quality.is_clean(terrain, land_share):
            any_clean = True
            if _is_good(terrain, land_share, rules, _ROUNDS[candidate // per_round]):
                return candidate, terrain
    raise _no_good_map(size, land_share, any_clean=any_clean)


def _refuse_if_too_small(size: Size, land_share: int, rules: Rules) -> None:
    """Refuse a size and share on which counting shows that no seed can hold the force."""
    if reason := too_small(size, land_share, rules):
        raise NoFitError(
            f"The force does not fit on {_described(size, land_share)}: {reason}. "
            f"Try a larger {option_name('size')}, or another {option_name('land')}. "
            f"Or choose a smaller force, such as {option_name('rules', 'mini')}."
        )


def _no_good_map(size: Size, land_share: int, *, any_clean: bool) -> PapergenError:
    """The error for a seed whose candidates all failed: for want of room, if any was clean."""
    wanted = _described(size, land_share)
    mend = (
        f"Try another {option_name('seed')}, a larger {option_name('size')}, "
        f"or another {option_name('land')}."
    )
    if any_clean:
        return NoFitError(f"No map of {wanted} was found to hold the force. {mend}")
    return PapergenError(f"{wanted} gives only specks of land or sea. {mend}")


def _described(size: Size, land_share: int) -> str:
    """The map that was asked for, in words, such as 15×15 with 50% land."""
    width, height = size
    return f"{width}×{height} with {land_share}% land"


def is_roomy(candidate: int, size: Size) -> bool:
    """Whether a candidate is of the first round, where placing hardly ever gets stuck."""
    return candidate < _per_round(size)


def _per_round(size: Size) -> int:
    """How many candidates of this size a round tries."""
    return min(_MOST_CANDIDATES, _SQUARES_PER_ROUND // (size[0] * size[1]))


def _is_good(terrain: Map, land_share: int, rules: Rules, may_stick: int | None) -> bool:
    """Whether a clean map meets a round's demands. `may_stick` is that round's in _ROUNDS."""
    placer = placer_for(terrain, rules)
    if may_stick is None:
        return quality.quick_placing(placer) is not None
    return (
        quality.has_coast(terrain, land_share)
        and all(quality.can_hide(placer, unit, land_share) for unit in rules.units)
        and quality.has_room(placer, may_stick=may_stick)
    )
