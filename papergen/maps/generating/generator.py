"""Choosing a seed's map from its candidates. FROZEN: a seed always gives the same map."""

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
    """The first good candidate's number, and its map."""
    width, height = size
    refusal = f"{width}×{height} with {land_share}% land"
    mend = f"Try a larger {option_name('size')}, or another {option_name('land')}."
    if reason := too_small(size, land_share, rules):
        fewer = f"Or choose a smaller force, such as {option_name('rules', 'mini')}."
        raise NoFitError(f"The force does not fit on {refusal}: {reason}. {mend} {fewer}")
    mend = (
        f"Try another {option_name('seed')}, a larger {option_name('size')}, "
        f"or another {option_name('land')}."
    )
    per_round = _per_round(size)
    any_clean = False
    for candidate in range(per_round * len(_ROUNDS)):
        terrain = draw(seed, candidate, size, land_share)
        if quality.is_clean(terrain, land_share):
            any_clean = True
            if _is_good(terrain, land_share, rules, _ROUNDS[candidate // per_round]):
                return candidate, terrain
    if not any_clean:
        raise PapergenError(f"{refusal} gives only specks of land or sea. {mend}")
    raise NoFitError(f"No map of {refusal} was found to hold the force. {mend}")


def is_roomy(candidate: int, size: Size) -> bool:
    """Whether it was chosen in the first round, where placing hardly ever gets stuck."""
    return candidate < _per_round(size)


def _per_round(size: Size) -> int:
    return min(_MOST_CANDIDATES, _SQUARES_PER_ROUND // (size[0] * size[1]))


def _is_good(terrain: Map, land_share: int, rules: Rules, may_stick: int | None) -> bool:
    placer = placer_for(terrain, rules)
    if may_stick is None:
        return quality.quick_placing(placer) is not None
    return (
        quality.has_coast(terrain, land_share)
        and all(quality.hides(placer, unit, land_share) for unit in rules.units)
        and quality.has_room(placer, may_stick=may_stick)
    )
