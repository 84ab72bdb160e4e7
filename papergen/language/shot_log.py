"""The words of the printed shot log. The referee knows them again when the page is typed in."""

from papergen.game.rules import Rules
from papergen.language import captions
from papergen.language.voice import Phrase, Voice

# Translators: The page on which the players write down every call and its answer.
SHOT_LOG = Phrase("Shot log")
# Translators: Beside a line for the code that proves that a player moved no unit.
SEAL_OF = Phrase("Seal of player {number}")
# Translators: A column's heading. It must be among your words for "turn, round, move, go".
_TURN = Phrase("Turn")
# Translators: A column's heading. It must be among your words for "turn, ..., number, no, nr".
_NUMBER = Phrase("No.")
# Translators: A column's heading. It must be among your words for "player, who, shooter".
_PLAYER = Phrase("Player")
# Translators: A column's heading. It must be among your words for "shot, shots, square".
_CALL = Phrase("Call")
# Translators: A column's heading. It must be among your words for "said, answer". Keep it short.
_ANSWER = Phrase("Answer")


def log_headings(voice: Voice, rules: Rules) -> list[str]:
    """The headings of the log's columns.

    Each player has a column for calls and one for answers. Where a hit earns another shot, a
    turn has no set length, so there is one list of calls, with a column for who made each.
    """
    if rules.shoot_again:
        return [voice.say(heading) for heading in (_NUMBER, _PLAYER, _CALL, _ANSWER)]
    first, second = (voice.say(captions.PLAYER, number=number) for number in (1, 2))
    return [voice.say(_TURN), first, voice.say(_ANSWER), second, voice.say(_ANSWER)]


def log_instructions(voice: Voice, rules: Rules) -> list[str]:
    """The sentences above the log, on what to write where."""
    sentences = [_where_to_write(voice, rules)]
    if voice.labels.on_crossings:
        sentences.append(voice.say("Write each point as (x, y)."))
    sentences += [_marks(voice, rules), voice.say("If a name is said, add its letter.")]
    if rules.blockbuster:
        # Translators: Keep BB and o as they are, in Latin letters.
        bomb = voice.say("Blockbuster: put BB before the call. Note each hit, or else one o.")
        sentences.append(bomb)
    # Translators: Keep the command "papergen seal" as it is.
    seals = voice.say(
        "Seals are optional: “papergen seal” makes a code to prove that nothing moved."
    )
    return [*sentences, voice.say("Out of lines? Carry on in the same way on spare paper."), seals]


def _marks(voice: Voice, rules: Rules) -> str:
    """The sentence on the mark for each answer, in the words that the sheet uses."""
    if rules.name_unit_on == "hit":
        # Translators: Keep the marks o, x and xx in Latin letters. {miss} is your word for "miss".
        marks = Phrase("Answers: o = {miss}, x = hit, xx = destroyed.")
    else:
        # Translators: Keep the marks o, x and xx in Latin letters. {miss} is your word for "miss".
        marks = Phrase("Answers: o = {miss}, x = hit, xx = sunk.")
    return voice.say(marks, miss=voice.say("miss"))


def _where_to_write(voice: Voice, rules: Rules) -> str:
    """The sentences on which line and column a call goes in."""
    if rules.shoot_again:
        return voice.say("Take a new line for each call, and write who made it: 1 or 2.")
    start = voice.say("If player 2 starts, leave player 1’s first turn empty.")
    if rules.salvo or rules.shots > 1:
        calls = voice.say("Write each call under its player, one to a line, and one turn to a box.")
    else:
        calls = voice.say("Write each call under the player who made it.")
    return f"{calls} {start}"
