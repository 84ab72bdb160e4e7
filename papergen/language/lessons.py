"""The sentences of a lesson: how a square is called by a teacher's labels, and the answers."""

from papergen.game.grid import Square
from papergen.game.word_labels import Words
from papergen.language.voice import Phrase, Voice

# Translators: The page with the right verb form, or the right product, for each square.
LESSON_ANSWERS = Phrase("Answers to the lesson")
HOW_TO_CHECK = Phrase("Check each call here. Do not let the caller see this page.")
# Translators: A heading: write labels round the grids.
LABEL_THE_GRIDS = Phrase("Label the grids")
WRITE_LABELS = Phrase("Write a label in each space beside and above the grids, the same on all.")

_EXAMPLE = Square(2, 3)  # The worked shot calls it too, so no further answer is given away.


def calling(voice: Voice, labels: Words) -> str:
    """The rule on how a square is called under a teacher's labels, with an example."""
    if not labels.answers:
        return voice.say(
            "Name a square by the label above it, then the label beside it: “{task}”. "
            "In a lesson, also say the phrase or the answer that the two make.",
            task=labels.task(_EXAMPLE),
        )
    square = _EXAMPLE if _EXAMPLE in labels.answers else min(labels.answers)
    if labels.answers_name_squares:
        return voice.say(
            "Call a square by what its two labels make: for “{task}”, say “{call}”.",
            task=labels.task(square),
            call=labels.call_name(square),
        )
    return voice.say(
        "Say the label above the square, then the label beside it, then the answer: “{call}”.",
        call=labels.call_name(square),
    )


def calling_in_brief(voice: Voice, labels: Words) -> str:
    """The same rule for the foot of a sheet. It has no example, which would give an answer away."""
    if not labels.answers:
        return voice.say("Say the label above it first.")
    if labels.answers_name_squares:
        return voice.say("Say what its two labels make.")
    return voice.say("Say the label above it, the label beside it, and the answer.")
