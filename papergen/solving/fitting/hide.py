"""A random legal placement, which the opponent cannot work out from the game code."""

from papergen.game.grid import Map
from papergen.game.rules import Rules
from papergen.game.units import Placement, in_roster_order
from papergen.maps.chance import Chance, shuffled
from papergen.maps.placer import Placer
from papergen.solving.fitting.fit import exact_fit, fit

_CARELESS_TRIES = 200
_CAREFUL_TRIES = 40
_SHAKES = 20


def hide(terrain: Map, rules: Rules, chance: Chance) -> Placement:
    """The force must be known to fit."""
    placer = Placer(terrain, rules)
    attempts = (placer.careless(chance) for _ in range(_CARELESS_TRIES))
    placing = next(filter(None, attempts), None)
    if not placing:
        placing = _shaken(placer, _packed(placer, terrain, rules, chance), rules, chance)
    return in_roster_order(placer.placement(placing), rules.units)


def _packed(placer: Placer, terrain: Map, rules: Rules, chance: Chance) -> list[int]:
    known = fit(terrain, rules).example
    for _ in range(_CAREFUL_TRIES):
        if placing := placer.careful(chance):
            return placing
    pieces = list(exact_fit(terrain, rules, chance).example or known)
    pieces.sort(key=lambda piece: [unit.name for unit in placer.force].index(piece.name))
    return [placer.bits.mask(piece.squares) for piece in pieces]


def _shaken(placer: Placer, placing: list[int], rules: Rules, chance: Chance) -> list[int]:
    """Move each unit in turn to anywhere still legal: packed forces hug the corners."""
    claim = placer.bits.claim(rules.touching)
    for _ in range(_SHAKES):
        for index in shuffled(chance, range(len(placing))):
            others = claim(sum(placing) - placing[index])
            placing[index] = placer.anywhere(placer.force[index], others, chance)
    return placing
