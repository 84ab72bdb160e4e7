"""The rules' sentences on what the paper has besides its grids: the code, cards and rosters."""

from papergen.game.labels import Cyrillic
from papergen.game.rules import Rules
from papergen.language.voice import Voice

_LIKE_CYRILLIC = frozenset("ABCEHKMOPTX")  # Latin capitals that look like a column's letter


def shared_map(voice: Voice, *, land: bool) -> str:
    """The sentence that two sheets with one game code belong together."""
    if land:
        return voice.say("Check that your game codes match: then you both have the same map.")
    return voice.say("Check that your game codes match.")


def unit_cards(voice: Voice) -> str:
    """The sentence on what the cards are for."""
    # Translators: "Unit cards" is the name of a page.
    return voice.say("The “Unit cards” show how each one can lie.")


def own_losses(voice: Voice, roster: str) -> str:
    """The sentence on how players keep count of hits on their own `roster`."""
    # Translators: {roster} is "My units" or "My ships".
    return voice.say("Cross off each hit under “{roster}” too.", roster=roster)


def latin_letters(voice: Voice, rules: Rules) -> str:
    """The warning that units' letters are not Cyrillic columns. It is empty if none looks so."""
    alike = sorted(_LIKE_CYRILLIC.intersection(unit.letter for unit in rules.units))
    if not (alike and isinstance(voice.labels, Cyrillic)):
        return ""
    # Translators: {letters} is a list such as "B, C". The columns have Cyrillic letters.
    return voice.say(
        "The letters in rings ({letters}) are Latin: they never name a column.",
        letters=", ".join(alike),
    )
