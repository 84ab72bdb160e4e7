"""The rules in words, made from the values that the check and the referee obey.

A test changes each field of `Rules`, and fails if play changes and these sentences do not.
"""

from typing import NamedTuple

from papergen.game.grid import Square
from papergen.game.rules import Rules, Touching
from papergen.language.voice import Phrase, Voice

_TOUCHING: dict[Touching, Phrase] = {
    "never": Phrase("Units may not touch, not even at a corner."),
    "corners": Phrase("Units may touch at a corner, but not side to side."),
    "allowed": Phrase("Units may touch, but not overlap."),
}
_TURNING = Phrase("Turn or mirror units as you like, never diagonally.")
_TURNED = Phrase("Units may lie turned or mirrored, never diagonally.")
_NO_SHOTS = Phrase("A player with no shots left has lost.")


class Rule(NamedTuple):
    heading: str
    text: str


def _rule(heading: str, *sentences: str) -> Rule:
    """Sentences that don't apply are empty."""
    return Rule(heading, " ".join(filter(None, sentences)))


def spacing(voice: Voice, rules: Rules) -> tuple[str, str]:
    """The sentence on touching, and the one on "joined" if any unit is free-form."""
    free_form = any(unit.shape is None for unit in rules.units)
    joined = voice.say("“Joined” means side to side, in any shape.") if free_form else ""
    return voice.say(_TOUCHING[rules.touching]), joined


def _hidden(voice: Voice, rules: Rules) -> Rule:
    return _rule(voice.say("Hidden"), voice.say(_TURNED), *spacing(voice, rules))


def _answer(voice: Voice, rules: Rules) -> str:
    if rules.name_unit_on == "hit":
        return voice.say("Say “miss”, or “hit” and which unit; on its last square, “destroyed”.")
    return voice.say("Say only “miss” or “hit”; name a unit when it is “sunk”.")


def _shots(voice: Voice, rules: Rules) -> str:
    salvo = rules.salvo
    if not salvo:
        return voice.say("Take turns to call one square.")
    shots = salvo.opening_shots(rules.units)
    if salvo.fired_by == "guns":
        calling = voice.say(
            "Each turn, call one square for each unhit square of your guns ({letters}): "
            "{shots} at first.",
            letters=voice.listed(unit.letter for unit in rules.units if salvo.fires(unit)),
            shots=shots,
        )
    else:
        calling = voice.say(
            "Each turn, call one square for each of your ships still afloat: {shots} at first.",
            shots=shots,
        )
    return f"{calling} {voice.say('Call them all, then hear each answer.')}"


def _blockbuster(voice: Voice, rules: Rules, *, in_full: bool) -> list[Rule]:
    what = voice.say(
        "Once a game, in place of one shot: it covers a square and the eight round it."
    )
    details = voice.say(
        "Squares off the map are lost, and squares already shot count only once. "
        "The others are answered one by one, in reading order."
    )
    rule = _rule(voice.say("Blockbuster"), what, details if in_full else "")
    return [rule] if rules.blockbuster else []


def _tips(voice: Voice, rules: Rules, *, placing: bool) -> Rule:
    if len({unit.terrain for unit in rules.units}) > 1:
        order = voice.say("Place your ships first, biggest first, and spread them out.")
    else:
        order = voice.say("Place your biggest units first, and spread them out.")
    smallest = min(unit.size for unit in rules.units)
    return _rule(
        voice.say("Tips"),
        order if placing else "",
        voice.say("Search every other square, as on a checkerboard.") if smallest > 1 else "",
        voice.say("After a hit, try the four squares beside it."),
    )


def reminders(voice: Voice, rules: Rules, *, ready_placed: bool = False) -> list[Rule]:
    """The two or three lines at the foot of a sheet. The first is about placing."""
    placing = _rule(voice.say("Place"), voice.say(_TURNING), *spacing(voice, rules))
    winning = voice.say(_NO_SHOTS) if rules.salvo else voice.say("Destroy them all to win.")
    return [
        _hidden(voice, rules) if ready_placed else placing,
        _rule(voice.say("Fire"), _shots(voice, rules), _answer(voice, rules), winning),
        *_blockbuster(voice, rules, in_full=False),
    ]


def how_to_play(
    voice: Voice, rules: Rules, *, land: bool, ready_placed: bool = False
) -> list[Rule]:
    """The whole game, for someone who has never seen it."""
    return [
        _rule(
            voice.say("The aim"),
            voice.plural(
                "Two players each hide {number} unit on the same map.",
                "Two players each hide {number} units on the same map.",
                len(rules.force),
            ),
            voice.say("Find and destroy theirs before they destroy yours."),
            voice.say("You each need a sheet and a pencil. Keep your sheet hidden."),
        ),
        _placing(voice, rules, land=land, ready_placed=ready_placed),
        _rule(
            voice.say("Fire"),
            voice.say("Toss a coin to see who starts."),
            _shots(voice, rules),
            voice.say(
                "Name a square by its column and row, such as {square}.",
                square=voice.square(Square(3, 1)),
            ),
            voice.say("If it has been called before, there is no penalty: call another."),
        ),
        *_marking(voice, rules),
        *_blockbuster(voice, rules, in_full=True),
        _rule(
            voice.say("Win"),
            voice.say("The first to destroy the whole enemy force wins."),
            voice.say(_NO_SHOTS) if rules.salvo else "",
        ),
        _tips(voice, rules, placing=not ready_placed),
    ]


def _placing(voice: Voice, rules: Rules, *, land: bool, ready_placed: bool) -> Rule:
    if ready_placed:
        heading, turning = voice.say("The units"), voice.say(_TURNED)
        start = voice.say("Your units are already drawn on the grid “My forces”.")
    else:
        heading, turning = voice.say("Place"), voice.say(_TURNING)
        start = voice.say("On the grid “My forces”, write each unit’s letter in its squares.")
    terrain = voice.say(
        "Squares with a wave are sea and the rest are land; a thick line is the coast. Each "
        "unit keeps to its terrain, and one that may go anywhere may cross a coast."
    )
    edge = voice.say("They may lie along the edge. They never move.")
    return _rule(heading, start, terrain if land else "", turning, edge, *spacing(voice, rules))


def _marking(voice: Voice, rules: Rules) -> list[Rule]:
    if rules.name_unit_on == "hit":
        end = voice.say("A unit is destroyed when all its squares are hit.")
        hit = voice.say("For a hit, write the unit’s letter there, and tick a box under the grid.")
    else:
        end = voice.say("A unit is sunk when all its squares are hit.")
        hit = voice.say(
            "For a hit, draw a cross there. Tick a unit’s box under the grid when it sinks."
        )
    strips = voice.say("Cross off the shots-per-turn strips as shots are lost.")
    return [
        _rule(
            voice.say("Answer"),
            voice.say("Look at the square on “My forces”."),
            _answer(voice, rules),
            end,
            voice.say("Mark a hit with a slash and a miss with a dot."),
        ),
        _rule(
            voice.say("Keep track"),
            voice.say("On “My shots”, put a dot in each square that you call."),
            hit,
            strips if rules.salvo else "",
        ),
    ]


def solo_reminders(voice: Voice, rules: Rules) -> list[Rule]:
    firing = voice.say(
        "Pick a square. Find its number on the grid “Numbers”, then look that number up in "
        "the list “Answers”. Destroy every unit in as few shots as you can."
    )
    return [
        _rule(voice.say("Fire"), firing),
        _hidden(voice, rules),
        *_blockbuster(voice, rules, in_full=False),
    ]


def how_to_play_solo(voice: Voice, rules: Rules) -> list[Rule]:
    return [
        _rule(
            voice.say("The aim"),
            voice.plural(
                "There is {number} unit hidden on the map.",
                "There are {number} units hidden on the map.",
                len(rules.force),
            ),
            voice.say("The last page shows where: put it aside without looking."),
        ),
        *solo_reminders(voice, rules)[:2],
        _rule(
            voice.say("Keep track"),
            voice.say("On “My shots”, put a dot for a miss and the unit’s letter for a hit."),
            voice.say(
                "Tick a box for each hit. At the end, count your shots and write down your score."
            ),
        ),
        *_blockbuster(voice, rules, in_full=True),
        _tips(voice, rules, placing=False),
    ]
