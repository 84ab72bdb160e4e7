"""Does the force fit on the map? Yes with a placement, no with a reason, or undecided."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from papergen.game.check import check
from papergen.game.errors import NoFitError
from papergen.game.grid import Map
from papergen.game.mends import counted, spelled
from papergen.game.rules import Rules
from papergen.game.units import Placement, Unit, in_roster_order
from papergen.maps.chance import Chance
from papergen.maps.fitting.placer import Placer
from papergen.maps.generating.quality import TRIALS, has_room, quick_placing

STEPS = 1_200_000
_FEW_POSITIONS = 10
_CRAMPED = TRIALS // 5  # Placing at random gets stuck more often than this in TRIALS.
_PLACES = {"land": "the land", "sea": "the sea", "any": "the map"}
_MEND = "Give it more room with --size, --land or --map, or take a unit out."


class Fit(NamedTuple):
    verdict: Literal["fits", "impossible", "undecided"]
    example: Placement = ()
    reason: str = ""

    def require(self) -> Placement:
        if self.verdict != "fits":
            raise NoFitError(self.reason)
        return self.example


def fit(terrain: Map, rules: Rules) -> Fit:
    placer = Placer(terrain, rules)
    placing = quick_placing(placer)
    if placing:
        answer = Fit("fits", placer.placement(placing))
    else:
        answer = exact_fit(terrain, rules, placer.own_chance())
    if answer.verdict == "fits" and (problems := check(answer.example, rules, terrain)):
        raise AssertionError(f"The search's own placement is illegal: {problems[0].message}")
    return answer._replace(example=in_roster_order(answer.example, rules.units))


def exact_fit(terrain: Map, rules: Rules, chance: Chance) -> Fit:
    from papergen.maps.fitting.search import OutOfStepsError, Search  # Most maps never need it.

    search = Search(terrain, rules, chance, STEPS)
    try:
        for units in _parts(rules):
            if (found := search.place(units)) is None:
                reason = f"The force does not fit: {_why_not(units, rules)}. {_MEND}"
                return Fit("impossible", reason=reason)
    except OutOfStepsError:
        reason = "The search ran out of steps: it found no placement, and no proof against one."
        return Fit("undecided", reason=f"{reason} The force is very tight here. {_MEND}")
    return Fit("fits", found or ())


def warnings(terrain: Map, rules: Rules, *, by_hand: bool = True) -> Iterator[str]:
    """What would spoil a game on a map that does hold the force."""
    placer = Placer(terrain, rules)
    if by_hand and not has_room(placer, may_stick=_CRAMPED):
        yield (
            f"This {terrain.width}×{terrain.height} map is cramped: the force fits, but players "
            "will often get stuck placing it. Use a larger map, or print with --ready-placed."
        )
    for unit in rules.units:
        if unit.shape and (positions := len(placer.positions(unit))) < _FEW_POSITIONS:
            yield (
                f"{unit.name} has only {counted(positions, 'position')}, so the map gives it "
                f"away. Give {_PLACES[unit.terrain]} more open space."
            )


def _parts(rules: Rules) -> Iterator[Sequence[Unit]]:
    """Ever larger parts of the force. The first that fails gives the plainest reason."""
    yield from ([unit] for unit in rules.units if unit.count == 1 or unit.terrain != "any")
    for terrain in ("sea", "land"):
        yield [unit for unit in rules.units if unit.terrain == terrain]
    yield rules.units


def _why_not(units: Sequence[Unit], rules: Rules) -> str:
    terrains = {unit.terrain for unit in units}
    terrain = terrains.pop() if len(terrains) == 1 else "any"
    number = sum(unit.count for unit in units)
    if number == 1:
        return f"{_PLACES[terrain]} has no room for the {units[0].name} ({units[0].shape_words})"
    noun = {"sea": "ships", "land": "land units", "any": "units"}[terrain]
    what = f"all {spelled(number)} {noun}" if number > 2 else f"both {noun}"
    if len(units) == 1:
        what = f"{units[0].name} ×{number}"
    gaps = "" if rules.touching == "allowed" else " with gaps between them"
    return f"{_PLACES[terrain]} cannot hold {what}{gaps}"
