"""The advice for beginners. docs/printing.md has the measurements behind that on hiding."""

from papergen.game.rules import Rules
from papergen.language.voice import Voice


def hiding_tip(voice: Voice, rules: Rules, *, land: bool) -> str:
    """The advice on how to hide a force without running out of room."""
    terrains = {unit.terrain for unit in rules.units}
    if "sea" in terrains:
        tips = [voice.say("When you hide, place the biggest ships first.")]
    else:
        tips = [voice.say("When you hide, place the biggest units first.")]
    if land and terrains > {"any"}:
        tips.append(voice.say("Leave those marked “ANYWHERE” until last."))
    if land or rules.touching != "allowed":
        tips.append(voice.say("Use the edges too, or you may run out of room."))
    else:
        tips.append(voice.say("Spread out!"))
    return " ".join(tips)


def firing_tips(voice: Voice, rules: Rules) -> tuple[str, ...]:
    """The advice on where to fire, and on where there is no need to."""
    searching = voice.say("After a hit, try the four squares beside it.")
    if min(unit.size for unit in rules.units) > 1:  # The pattern would miss a single square.
        pattern = voice.say("Fire in a chessboard pattern.")
        searching = f"{pattern} {searching}"
    if rules.touching != "never":
        return (searching,)
    # Translators: "One" is a unit or a ship, all of whose squares have been hit.
    around = voice.say("When you have finished one off, dot the squares around it: they are empty.")
    return searching, around
