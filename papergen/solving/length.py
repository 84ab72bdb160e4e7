"""How long a game takes, for a simple player who searches at random and follows up each hit.

Simulating that player takes too long to do for every kit, so this follows an average game
instead. When the search has passed a share `t` of the map, a unit of `n` squares is still hidden
with the chance (1 - t) ** n. Half way through, a Destroyer of two squares is hidden in one game
of four, and a Carrier of five in one of 32. The tests compare the result with simulated games.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import inf, prod, sqrt
from typing import NamedTuple

from papergen.game.game import Game
from papergen.game.grid import LAND, SIDES, Square, Steps, block, extent
from papergen.game.rules import KEEP_CLEAR, Rules, squares_in_force
from papergen.game.units import Unit

SECONDS_A_SHOT = (5, 15)

_AS_LIKELY_AS_NOT = 0.5
_STEPS = 100  # in which the search passes over the whole map
_ROUNDING = ((5, 1), (45, 5), (120, 15), (inf, 30))  # below so many minutes, to the nearest so many

# These were fitted to simulated games.
_MISSES_ROUND_A_LINE = 2  # while a found unit is followed up
_MISSES_ROUND_OTHERS = 0.75  # of the squares at its sides
_OFF_THE_EDGE = 1.5  # Divided by the map's side, it is the share of neighbours off the map.
_BLOCKBUSTER_SAVES = 5  # shots
_SHOTS_PER_SHOT_SAVED = 5  # In a short game, a blockbuster saves only one shot in so many.
_WINNER_KEEPS = 0.2  # of the salvo that an average player has lost
_WAITING_TURNS = 2.5  # lost on the last unit, when shots are called before any is answered


class _Moment(NamedTuple):
    """One player's progress in an average game."""

    hits: float
    misses: float
    found: dict[Unit, float]  # the chance that any one unit of each kind has been destroyed

    @property
    def shots(self) -> float:
        """All the shots fired so far."""
        return self.hits + self.misses


class _Length(NamedTuple):
    """How long a game for two is."""

    turns: float
    shots: float  # by each player


def turns(game: Game) -> int:
    """About how many turns each player takes."""
    return max(1, round(_duel(game.rules, _area_to_search(game)).turns))


def minutes(game: Game) -> tuple[int, int]:
    """The minutes that a brisk game takes, and a slow one, in round numbers."""
    shots = 2 * _duel(game.rules, _area_to_search(game)).shots
    low, high = (_round_number(shots * seconds / 60) for seconds in SECONDS_A_SHOT)
    return low, max(high, low + 1)


def par(game: Game) -> int:
    """The shots to beat in solo: the simple player needs more in half of its games."""
    return _par(game.rules, _area_to_search(game))


def _round_number(minutes: float) -> int:
    """The minutes as people would say them: 23 is 25, and 100 is 105."""
    step = next(step for below, step in _ROUNDING if minutes < below)
    return max(1, step * round(minutes / step))


def _area_to_search(game: Game) -> int:
    """How many squares could hold a unit. Nobody looks for ships on land."""
    terrains = {unit.terrain for unit in game.rules.units}
    area = game.map.width * game.map.height
    if len(terrains) > 1 or "any" in terrains:
        return area
    land = sum(row.count(LAND) for row in game.map.rows)
    return max(1, land if "land" in terrains else area - land)


@lru_cache  # The games of a set share one answer.
def _par(rules: Rules, area: int) -> int:
    """The shots by which a player has found every unit in half of all games."""
    moments = _average_game(rules, area)
    end = next(now for now in moments if _all_found(now, rules.units) >= _AS_LIKELY_AS_NOT)
    return round(_fired(rules, end))


def _fired(rules: Rules, now: _Moment) -> float:
    """The shots fired by this moment, less those that a blockbuster has saved."""
    saved = _BLOCKBUSTER_SAVES if rules.blockbuster else 0
    return now.shots - min(saved, now.shots / _SHOTS_PER_SHOT_SAVED)


@lru_cache
def _duel(rules: Rules, area: int) -> _Length:
    """The length of a game, up to when it is as likely as not that either player has won."""
    vital = _vital_units(rules)
    taken = shots = 0.0
    for now in _average_game(rules, area):
        fired = _fired(rules, now)
        taken += (fired - shots) / _shots_a_turn(rules, now)
        shots = fired
        neither_has_won = (1 - _all_found(now, vital)) ** 2
        if neither_has_won <= _AS_LIKELY_AS_NOT:
            break
    if rules.shoot_again:
        # A turn ends with its one miss, and a blockbuster seldom ends one.
        taken = shots - now.hits - (1 if rules.blockbuster else 0)
    return _Length(taken + _turns_spent_waiting(rules), shots)


def _vital_units(rules: Rules) -> tuple[Unit, ...]:
    """The units whose loss ends the game: all of them, or in a salvo game those that fire."""
    return tuple(unit for unit in rules.units if not rules.salvo or rules.salvo.fires(unit))


def _turns_spent_waiting(rules: Rules) -> float:
    """The turns lost in following up the last unit, when several shots are called at once."""
    at_once = rules.salvo.opening_shots(rules.units) if rules.salvo else rules.shots
    # The last unit is usually the smallest, and one of a single square needs no following up.
    smallest = min(unit.size for unit in _vital_units(rules))
    return _WAITING_TURNS * (1 - 1 / at_once) * (1 - 1 / smallest)


def _shots_a_turn(rules: Rules, now: _Moment) -> float:
    """How many shots a turn has at this moment. A salvo shrinks as its units are destroyed."""
    salvo = rules.salvo
    if not salvo:
        return rules.shots
    lost = sum(salvo.opening_shots([unit]) * now.found[unit] for unit in rules.units)
    return max(1, salvo.opening_shots(rules.units) - lost * (1 - _WINNER_KEEPS))


def _all_found(now: _Moment, units: tuple[Unit, ...]) -> float:
    """The chance that every unit of these kinds has been destroyed by this moment."""
    return prod(now.found[unit] ** unit.count for unit in units)


def _average_game(rules: Rules, area: int) -> Iterator[_Moment]:
    """One player's progress after each of the steps in which the search passes over the map.

    Misses come from searching the empty squares, and from following up each unit that is found.
    """
    empty = max(1, area - squares_in_force(rules))
    wasted = {unit: _misses_round(unit, area) for unit in rules.units}
    ruled_out = {unit: _ruled_out_by(unit, rules, area) for unit in rules.units}
    before = _Moment(0, 0, dict.fromkeys(rules.units, 0))
    untried = 1.0  # the share of the empty squares that are neither shot nor ruled out
    for left in reversed(range(_STEPS)):
        found = {unit: 1 - (left / _STEPS) ** unit.size for unit in rules.units}
        # How many units of each kind this step finds, and the misses that it costs.
        new = {unit: unit.count * (found[unit] - before.found[unit]) for unit in rules.units}
        searching = empty * untried / (left + 1)
        following = untried * sum(new[unit] * wasted[unit] for unit in new)
        untried *= left / (left + 1)
        untried *= prod(max(0, 1 - new[unit] * ruled_out[unit] / empty) for unit in new)
        hits = sum(unit.count * unit.size * found[unit] for unit in found)
        before = _Moment(hits, before.misses + searching + following, found)
        yield before


def _ruled_out_by(unit: Unit, rules: Rules, area: int) -> float:
    """The empty squares that need no search once a unit is found: shot at, or too near it."""
    return max(_misses_round(unit, area), _beside(unit, KEEP_CLEAR[rules.touching], area))


def _misses_round(unit: Unit, area: int) -> float:
    """How many shots miss while a unit that has been hit is finished off."""
    if unit.size == 1:
        return 0
    if unit.shape and min(extent(unit.shape)) == 1:
        return _MISSES_ROUND_A_LINE
    return _MISSES_ROUND_OTHERS * _beside(unit, SIDES, area)


def _beside(unit: Unit, steps: Steps, area: int) -> float:
    """How many squares lie one of these steps from the unit, and still on the map."""
    # A free-form unit sprawls, so it is taken as a line.
    shape = unit.shape or frozenset(block(Square(0, 0), Square(0, unit.size - 1)))
    ring = {beside for square in shape for beside in square.neighbours(steps)} - shape
    return len(ring) * max(0, 1 - _OFF_THE_EDGE / sqrt(area))
