"""Does the force fit on the map? Yes with a placement, no with a reason, or undecided."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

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

STEPS = 1_200_000  # the exact search's budget
_FEW_POSITIONS = 10  # A unit with fewer is given away by the map.
_CRAMPED = TRIALS // 5  # Placing at random gets stuck more often than this in TRIALS.


class FitVerdict(StrEnum):
    """Whether a force fits on a map. The values are those of the JSON."""

    FITS = "fits"
    IMPOSSIBLE = "impossible"
    UNDECIDED = "undecided"  # The search ran out of steps.


class Fit(NamedTuple):
    """The answer to whether a force fits, with its evidence."""

    verdict: FitVerdict
    example: Placement = ()  # If it fits: one legal placement.
    crowded: tuple[Unit, ...] = ()  # If it is impossible: kinds that already have no room.


class Flaws(NamedTuple):
    """What would spoil a game on a map that does hold the force."""

    cramped: bool  # Players would often get stuck placing the force.
    given_away: dict[Unit, int]  # the units with few positions, and how many


def fit(terrain: Map, rules: Rules) -> Fit:
    """Whether the force fits on the map: by quick tries, and else by the exact search.

    A placement that is found is checked square by square before it is believed.
    """
    placer = placer_for(terrain, rules)
    placing = quick_placing(placer)
    if placing:
        answer = Fit(FitVerdict.FITS, placer.placement(placing))
    else:
        answer = exact_fit(terrain, rules, placer.own_chance())
    if answer.verdict is FitVerdict.FITS and (problems := check(answer.example, rules, terrain)):
        raise AssertionError(f"The search's own placement is illegal: {problems[0]}")
    return answer._replace(example=in_roster_order(answer.example, rules.units))


def exact_fit(terrain: Map, rules: Rules, chance: Chance) -> Fit:
    """Whether the force fits on the map, by the exact search alone, within STEPS."""
    from papergen.solving.fitting.search import OutOfStepsError, Search  # Most maps never need it.

    search = Search(terrain, rules, chance, STEPS)
    try:
        for units in _parts(rules):
            if (found := search.place(units)) is None:
                return Fit(FitVerdict.IMPOSSIBLE, crowded=tuple(units))
    except OutOfStepsError:
        return Fit(FitVerdict.UNDECIDED)
    return Fit(FitVerdict.FITS, found or ())


def flaws(game: Game, *, by_hand: bool = True) -> Flaws:
    """What would spoil this game. It is cramped only if players place the force `by_hand`."""
    placer = placer_for(game.map, game.rules)
    in_doubt = by_hand and not _is_known_to_be_roomy(game)
    positions = {unit: len(placer.positions(unit)) for unit in game.rules.units if unit.shape}
    return Flaws(
        cramped=in_doubt and not has_room(placer, may_stick=_CRAMPED),
        given_away={unit: count for unit, count in positions.items() if count < _FEW_POSITIONS},
    )


def _is_known_to_be_roomy(game: Game) -> bool:
    """Whether the generator has already shown that this force is easily placed on the map."""
    recipe = game.recipe
    was_tried = recipe.seed is not None and not needs_own_proof(game)
    return was_tried and is_roomy(recipe.candidate, recipe.size)


def _parts(rules: Rules) -> Iterator[Sequence[Unit]]:
    """Ever larger parts of the force: single kinds, each terrain's units, and then all.

    The first part that does not fit gives the plainest reason.
    """
    yield from ([unit] for unit in rules.units if unit.count == 1 or unit.terrain != "any")
    for terrain in ("sea", "land"):
        yield [unit for unit in rules.units if unit.terrain == terrain]
    yield rules.units
