"""The variants' names, a line on each, and which of them to suggest for next time."""

from papergen.game.errors import PapergenError
from papergen.game.rules import Rules
from papergen.game.variants import SHOTS_PER_TURN, VARIANTS
from papergen.language.placing import touching
from papergen.language.rule_text import Rule
from papergen.language.voice import Phrase, Voice

VARIANT_NAMES = {
    # Translators: A variant's name, and the name of its one big bomb.
    "blockbuster": Phrase("Blockbuster"),
    "salvo": Phrase("Salvo"),
    "gun-salvo": Phrase("Gun salvo"),
    "shoot-again": Phrase("Shoot again"),
    "three-shots": Phrase("Three shots"),
    "no-touch": Phrase("No touching"),
}
VARIANT_LINES = {  # the simplest first
    "shoot-again": Phrase("A hit earns another shot."),
    "three-shots": Phrase("Fire three shots in each turn."),
    "blockbuster": Phrase("Once a game, one shot covers 3×3 squares."),
    "salvo": Phrase("Fire one shot for each ship that you have left."),
    "gun-salvo": Phrase(
        "Fire one shot for each unhit square of your guns. With no guns, you lose."
    ),
    "no-touch": Phrase("Units may not touch, not even at a corner."),
}
_MOST_TO_TRY = 4


def variants_to_try(voice: Voice, rules: Rules) -> list[Rule]:
    """A few variants that could be added to these rules. They need only a pencil."""
    rivals = SHOTS_PER_TURN if rules.salvo or rules.shoot_again or rules.shots > 1 else ()
    return [
        Rule(voice.say(VARIANT_NAMES[name]), (_line_on(name, voice, rules),))
        for name in VARIANT_LINES
        if name not in rivals and _would_change(name, rules)
    ][:_MOST_TO_TRY]


def _line_on(variant: str, voice: Voice, rules: Rules) -> str:
    """The variant in one line. That on touching speaks of ships, in a game that has only those."""
    if variant == "no-touch":
        return touching(voice, VARIANTS[variant](rules))
    return voice.say(VARIANT_LINES[variant])


def _would_change(variant: str, rules: Rules) -> bool:
    """Whether the variant can be added to these rules, and would make a difference."""
    try:
        return VARIANTS[variant](rules) != rules
    except PapergenError:  # such as a salvo with no ships to fire it
        return False
