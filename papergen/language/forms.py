"""The words of the files that papergen writes for people to type in."""

from papergen.game.game import Game
from papergen.game.word_labels import Words
from papergen.language.units import summary
from papergen.language.voice import Phrase, Voice

# Translators: The headings of the two columns of a placement.
UNIT, SQUARES = Phrase("unit"), Phrase("squares")
WORD_LABELS = "labels-from-a-file"
COLOURS = Phrase("Land is sandy, and sea is pale blue.")


def stamps(voice: Voice) -> list[str]:
    """The stamps that tell a reader a file's language, and that its labels are words.

    The game code says neither. A stamp, such as "language-de", is never translated.
    """
    found = [] if voice.language == "en" else [f"language-{voice.language}"]
    return [*found, WORD_LABELS] if isinstance(voice.labels, Words) else found


def form_notes(voice: Voice, game: Game) -> list[str]:
    """The lines of help on a blank form: the game code, what to do, and each unit's letter."""
    return [
        voice.say("Game code {code}", code=game.code),
        voice.say(
            "Type each unit's letter in its squares. Then check this file with papergen validate."
        ),
        *(
            voice.say("{letter} is for {unit}", letter=unit.letter, unit=summary(voice, unit))
            for unit in game.rules.units
        ),
    ]
