"""What is said of a map: its fit, its flaws and its length. This is only ever in English."""

from collections.abc import Iterator

from papergen.game.errors import option_name
from papergen.game.game import Game
from papergen.game.grid import Terrain
from papergen.game.rules import Rules
from papergen.game.units import Unit
from papergen.game.wording import counted, spelled
from papergen.language.units import shape_words
from papergen.language.voice import ENGLISH
from papergen.solving.fitting.fit import Fit, FitVerdict, Flaws
from papergen.solving.length import minutes, turns

_PLACES = {"land": "the land", "sea": "the sea", "any": "the map"}
_KINDS = {"sea": "ships", "land": "land units", "any": "units"}


def why_no_fit(answer: Fit, game: Game) -> str:
    """Why the force was not shown to fit, and how to mend that. It is empty if it fits."""
    if answer.verdict is FitVerdict.FITS:
        return ""
    options = f"{option_name('size')}, {option_name('land')} or {option_name('map')}"
    mend = f"Give it more room with {options}, or take a unit out."
    if game.origin.doubts:
        mend = "The picture may have been misread: mend that first."
    if answer.verdict is FitVerdict.IMPOSSIBLE:
        return f"The force does not fit: {_no_room(answer.crowded, game.rules)}. {mend}"
    return (
        "The search ran out of steps: it found no placement, and no proof against one. "
        f"The force is very tight here. {mend}"
    )


def length_words(game: Game) -> str:
    """A sentence on how long the game takes, in turns and in minutes."""
    least, most = minutes(game)
    return f"A game takes about {counted(turns(game), 'turn')} each, or {least} to {most} minutes."


def flaw_words(flaws: Flaws, game: Game) -> Iterator[str]:
    """A warning, with its mend, for each flaw of the map."""
    if flaws.cramped:
        yield (
            f"This {game.map.width}×{game.map.height} map is cramped: the force fits, but players "
            "will often get stuck placing it. Use a larger map, or print with "
            f"{option_name('ready_placed')}."
        )
    for unit, positions in flaws.given_away.items():
        yield (
            f"{unit.name} has only {counted(positions, 'position')}, so the map gives it "
            f"away. Give {_PLACES[unit.terrain]} more open space."
        )


def _no_room(units: tuple[Unit, ...], rules: Rules) -> str:
    """Which units have no room, as in "the sea cannot hold both ships"."""
    terrains = {unit.terrain for unit in units}
    terrain: Terrain = terrains.pop() if len(terrains) == 1 else "any"
    first, number = units[0], sum(unit.count for unit in units)
    if number == 1:
        shape = shape_words(ENGLISH, first)
        return f"{_PLACES[terrain]} has no room for the {first.name} ({shape})"
    gaps = "" if rules.touching == "allowed" else " with gaps between them"
    return f"{_PLACES[terrain]} cannot hold {_several(units, terrain)}{gaps}"


def _several(units: tuple[Unit, ...], terrain: Terrain) -> str:
    """Two or more units in a few words: "Cruiser ×2", "both ships" or "all five ships"."""
    number = sum(unit.count for unit in units)
    if len(units) == 1:
        return f"{units[0].name} ×{number}"
    return f"both {_KINDS[terrain]}" if number == 2 else f"all {spelled(number)} {_KINDS[terrain]}"
