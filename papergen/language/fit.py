"""What is said of a map: its fit, its flaws and its length. This is only ever in English."""

from collections.abc import Iterator

from papergen.game.errors import option_name
from papergen.game.game import Game
from papergen.game.rules import Rules
from papergen.game.units import Unit
from papergen.game.wording import counted, spelled
from papergen.language.units import shape_words
from papergen.language.voice import ENGLISH
from papergen.solving.fitting.fit import Fit, Flaws
from papergen.solving.length import minutes, turns

_PLACES = {"land": "the land", "sea": "the sea", "any": "the map"}
_KINDS = {"sea": "ships", "land": "land units", "any": "units"}


def why_no_fit(answer: Fit, game: Game) -> str:
    """Empty if it fits."""
    if answer.verdict == "fits":
        return ""
    options = f"{option_name('size')}, {option_name('land')} or {option_name('map')}"
    mend = f"Give it more room with {options}, or take a unit out."
    if game.origin.doubts:
        mend = "The picture may have been misread: mend that first."
    if answer.verdict == "impossible":
        return f"The force does not fit: {_no_room(answer.crowded, game.rules)}. {mend}"
    return (
        "The search ran out of steps: it found no placement, and no proof against one. "
        f"The force is very tight here. {mend}"
    )


def length_words(game: Game) -> str:
    least, most = minutes(game)
    return f"A game takes about {counted(turns(game), 'turn')} each, or {least} to {most} minutes."


def flaw_words(flaws: Flaws, game: Game) -> Iterator[str]:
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
    terrains = {unit.terrain for unit in units}
    terrain = terrains.pop() if len(terrains) == 1 else "any"
    first, number = units[0], sum(unit.count for unit in units)
    if number == 1:
        shape = shape_words(ENGLISH, first)
        return f"{_PLACES[terrain]} has no room for the {first.name} ({shape})"
    if len(units) == 1:
        what = f"{first.name} ×{number}"
    elif number == 2:
        what = f"both {_KINDS[terrain]}"
    else:
        what = f"all {spelled(number)} {_KINDS[terrain]}"
    gaps = "" if rules.touching == "allowed" else " with gaps between them"
    return f"{_PLACES[terrain]} cannot hold {what}{gaps}"
