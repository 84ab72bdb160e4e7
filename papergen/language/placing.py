"""The rules' sentences on where units may lie."""

from papergen.game.grid import is_block
from papergen.game.rules import Rules, Touching
from papergen.game.shapes import Shape, quarter_turns, turns
from papergen.language.units import has_any_shape, only_ships
from papergen.language.voice import Phrase, Voice

# For any force, and for one of only ships.
_TOUCHING: dict[Touching, tuple[Phrase, Phrase]] = {
    "never": (
        Phrase("Units may not touch, not even at a corner."),
        Phrase("Ships may not touch, not even at a corner."),
    ),
    "corners": (
        Phrase("Units may touch at a corner, but not side to side."),
        Phrase("Ships may touch at a corner, but not side to side."),
    ),
    "allowed": (
        Phrase("Units may touch, but not overlap."),
        Phrase("Ships may touch, but not overlap."),
    ),
}


def ground_rules(voice: Voice, rules: Rules, *, land: bool, hidden: bool) -> tuple[str, ...]:
    """All the rules on where units may lie.

    `land` says whether the map has any, and `hidden` whether the force is placed already.
    """
    points = []
    if voice.labels.on_crossings:
        points.append(voice.say("This game is played on the points where two lines cross."))
    if land:
        points.append(_terrain_rule(voice, rules))
    edge = voice.say("They may lie along the edge. They never move.")
    points.append(f"{turning(voice, rules)} {edge}")
    if any(map(has_any_shape, rules.units)):
        # Translators: "Any shape" is printed beside some units.
        free_form = voice.say(
            "“Any shape” is your choice: one piece, with its squares joined side to side."
        )
        given = voice.say("“Any shape” means any one piece, with its squares joined side to side.")
        points.append(given if hidden else free_form)
    return *points, touching(voice, rules)


def touching(voice: Voice, rules: Rules) -> str:
    """The sentence on whether units may touch."""
    units, ships = _TOUCHING[rules.touching]
    return voice.say(ships if only_ships(rules) else units)


def turning(voice: Voice, rules: Rules) -> str:
    """The sentence on how units may be turned. It speaks of flipping only where that matters."""
    if only_ships(rules) and all(unit.shape and is_block(unit.shape) for unit in rules.units):
        return voice.say("Ships go across or down, never diagonally.")
    if any(unit.shape and _is_handed(unit.shape) for unit in rules.units):
        return voice.say("Units may be turned or flipped over, but never lie diagonally.")
    return voice.say("Units may be turned, but never lie diagonally.")


def _is_handed(shape: Shape) -> bool:
    """Whether a shape's mirror image is none of its quarter turns, as with an L."""
    return len(quarter_turns(shape)) < len(turns(shape))


def _terrain_rule(voice: Voice, rules: Rules) -> str:
    """The rule on which units lie on land, and which at sea."""
    terrain = voice.say(
        "Squares with a wave are sea, and the rest are land. Ships stay at sea, and land units "
        "on land."
    )
    if all(unit.terrain != "any" for unit in rules.units):
        return terrain
    anywhere = voice.say("Those marked “ANYWHERE” go on land, sea or both.")
    return f"{terrain} {anywhere}"
