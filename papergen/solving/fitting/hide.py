"""A random legal placement, which the opponent cannot work out from the game code."""

from papergen.game.grid import Map
from papergen.game.rules import Rules
from papergen.game.units import Placement, in_roster_order
from papergen.maps.chance import Chance, shuffled
from papergen.maps.placer import Placer
from papergen.solving.fitting.fit import exact_fit, fit

_CARELESS_TRIES = 200
_CAREFUL_TRIES = 40
_SHAKES = 20  # times that each unit of a packed force is moved


def hide(terrain: Map, rules: Rules, chance: Chance) -> Placement:
    """A random legal placement of a force that is known to fit on the map.

    Where placing at random keeps getting stuck, the force is packed tight and then shaken loose.
    """
    placer = Placer(terrain, rules)
    attempts = (placer.careless(chance) for _ in range(_CARELESS_TRIES))
    placing = next(filter(None, attempts), None)
    if not placing:
        placing = _shaken(placer, _packed(placer, terrain, rules, chance), rules, chance)
    return in_roster_order(placer.placement(placing), rules.units)


def _packed(placer: Placer, terrain: Map, rules: Rules, chance: Chance) -> list[int]:
    """A placing on a tight map: by careful tries, or else by the exact search.

    If the search runs out of steps with this chance, it is the placement that proved the fit.
    """
    known = fit(terrain, rules).example
    for _ in range(_CAREFUL_TRIES):
        if placing := placer.careful(chance):
            return placing
    pieces = list(exact_fit(terrain, rules, chance).example or known)
    pieces.sort(key=lambda piece: [unit.name for unit in placer.force].index(piece.name))
    return [placer.bits.mask(piece.squares) for piece in pieces]


def _shaken(placer: Placer, placing: list[int], rules: Rules, chance: Chance) -> list[int]:
    """The placing, after each unit in turn has been moved to anywhere that is still legal.

    A packed force hugs the corners, where the opponent would soon find it.
    """
    claim = placer.bits.claim(rules.touching)
    for _ in range(_SHAKES):
        for index in shuffled(chance, range(len(placing))):
            others = claim(sum(placing) - placing[index])
            placing[index] = placer.anywhere(placer.force[index], others, chance)
    return placing
