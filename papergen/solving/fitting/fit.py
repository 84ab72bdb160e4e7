"""Does the force fit on the map? Yes with a placement, no with a reason, or undecided."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from papergen.codes.recipes import needs_own_proof
from papergen.game.check import check
from papergen.game.game import Game
from papergen.game.grid import Map
from papergen.game.rules import Rules
from papergen.game.units import Placement, Unit, in_roster_order
from papergen.maps.chance import Chance
from papergen.maps.generating.generator import is_roomy
from papergen.maps.generating.quality import TRIALS, has_room, quick_placing
from papergen.maps.placer import placer_for

STEPS = 1_200_000
_FEW_POSITIONS = 10
_CRAMPED = TRIALS // 5  # Placing at random gets stuck more often than this in TRIALS.


class Fit(NamedTuple):
    verdict: Literal["fits", "impossible", "undecided"]
    example: Placement = ()
    crowded: tuple[Unit, ...] = ()  # If it is impossible: kinds that already have no room.


class Flaws(NamedTuple):
    """What would spoil a game on a map that does hold the force."""

    cramped: bool
    given_away: dict[Unit, int]  # the units with few positions, and how many


def fit(terrain: Map, rules: Rules) -> Fit:
    placer = placer_for(terrain, rules)
    placing = quick_placing(placer)
    if placing:
        answer = Fit("fits", placer.placement(placing))
    else:
        answer = exact_fit(terrain, rules, placer.own_chance())
    if answer.verdict == "fits" and (problems := check(answer.example, rules, terrain)):
        raise AssertionError(f"The search's own placement is illegal: {problems[0]}")
    return answer._replace(example=in_roster_order(answer.example, rules.units))


def exact_fit(terrain: Map, rules: Rules, chance: Chance) -> Fit:
    from papergen.solving.fitting.search import OutOfStepsError, Search  # Most maps never need it.

    search = Search(terrain, rules, chance, STEPS)
    try:
        for units in _parts(rules):
            if (found := search.place(units)) is None:
                return Fit("impossible", crowded=tuple(units))
    except OutOfStepsError:
        return Fit("undecided")
    return Fit("fits", found or ())


def flaws(game: Game, *, by_hand: bool = True) -> Flaws:
    rules, recipe = game.rules, game.recipe
    placer = placer_for(game.map, rules)
    was_tried = recipe.seed is not None and not needs_own_proof(game)
    in_doubt = by_hand and not (was_tried and is_roomy(recipe.candidate, recipe.size))
    positions = {unit: len(placer.positions(unit)) for unit in rules.units if unit.shape}
    return Flaws(
        cramped=in_doubt and not has_room(placer, may_stick=_CRAMPED),
        given_away={unit: count for unit, count in positions.items() if count < _FEW_POSITIONS},
    )


def _parts(rules: Rules) -> Iterator[Sequence[Unit]]:
    """Ever larger parts of the force. The first that fails gives the plainest reason."""
    yield from ([unit] for unit in rules.units if unit.count == 1 or unit.terrain != "any")
    for terrain in ("sea", "land"):
        yield [unit for unit in rules.units if unit.terrain == terrain]
    yield rules.units
