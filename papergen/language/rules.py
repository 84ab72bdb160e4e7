"""The rules in words, made from the values that the check and the referee obey.

A test changes each field of `Rules`, and fails if play changes and these sentences do not.
"""

from typing import Literal, NamedTuple

from papergen.game.errors import PapergenError
from papergen.game.grid import Square
from papergen.game.rules import Rules, Touching
from papergen.game.variants import VARIANTS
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
    "three-shots": Phrase("Call three squares in each turn."),
    "blockbuster": Phrase("Once a game, one shot covers 3×3 squares."),
    "salvo": Phrase("Fire one shot for each ship that you have left."),
    "gun-salvo": Phrase("Fire one shot for each unhit square of your guns."),
    "no-touch": Phrase("Units may not touch, not even at a corner."),
}
_MOST_TO_TRY = 5
_TOUCHING: dict[Touching, Phrase] = {
    "never": Phrase("Units may not touch, not even at a corner."),
    "corners": Phrase("Units may touch at a corner, but not side to side."),
    "allowed": Phrase("Units may touch, but not overlap."),
}
_TURNING = Phrase("Turn or mirror units as you like, never diagonally.")
_TURNED = Phrase("Units may lie turned or mirrored, never diagonally.")
_TERRAIN = Phrase(
    "Squares with a wave are sea, and the rest are land. Ships stay at sea, and land units on land."
)
_CROSSING = Phrase("A unit that may go anywhere may also cross the coast.")


class Rule(NamedTuple):
    heading: str
    points: tuple[str, ...]  # Each is a sentence or two, and may have a line of its own.
    # Steps are numbered. A picture of a force follows "placing", and a worked shot "marking".
    role: Literal["aim", "step", "placing", "marking", "aside"] = "step"

    @property
    def text(self) -> str:
        return " ".join(self.points)


def _points(*points: str) -> tuple[str, ...]:
    """Those that don't apply are empty."""
    return tuple(filter(None, points))


def _joined(*sentences: str) -> str:
    return " ".join(_points(*sentences))


def spacing(voice: Voice, rules: Rules) -> tuple[str, str]:
    """The sentence on touching, and the one on "joined" if any unit is free-form."""
    free_form = any(unit.shape is None for unit in rules.units)
    joined = voice.say("“Joined” means side to side, in any shape.") if free_form else ""
    return voice.say(_TOUCHING[rules.touching]), joined


def reminders(voice: Voice, rules: Rules, *, ready_placed: bool = False) -> list[Rule]:
    """The lines at the foot of a sheet. The first is about placing."""
    # Translators: A heading, at the foot of a sheet: place your units.
    placing = Rule(voice.say("Place"), _points(voice.say(_TURNING), spacing(voice, rules)[0]))
    winning = _losing(voice, rules) or voice.say("Destroy them all to win.")
    # Translators: A heading: shoot.
    firing = Rule(voice.say("Fire"), _points(_shots(voice, rules), _answer(voice, rules), winning))
    return [
        _hidden(voice, rules) if ready_placed else placing,
        firing,
        *_blockbuster(voice, rules, in_full=False),
    ]


def how_to_play(
    voice: Voice, rules: Rules, *, land: bool, ready_placed: bool = False
) -> list[Rule]:
    """The whole game, for someone who has never seen it."""
    aim = _points(
        voice.plural(
            "Two players each hide {number} unit on the same map.",
            "Two players each hide {number} units on the same map.",
            len(rules.force),
        ),
        voice.say("Find and destroy theirs before they destroy yours!"),
        voice.say("You each need a sheet and a pencil. Keep your sheet hidden."),
    )
    firing = _points(
        _joined(voice.say("Toss a coin to see who starts."), _shots(voice, rules)),
        _joined(_naming(voice), voice.say("If it has been called before, just call another.")),
    )
    winning = voice.say("The first to destroy the whole enemy force wins.")
    return [
        Rule(voice.say("The aim"), aim, "aim"),
        _placing(voice, rules, land=land, ready_placed=ready_placed),
        Rule(voice.say("Fire"), firing),
        *_marking(voice, rules),
        # Translators: A heading: how to win.
        Rule(voice.say("Win"), _points(winning, _losing(voice, rules))),
        *_asides(voice, rules, placing=not ready_placed),
    ]


def solo_reminders(voice: Voice, rules: Rules) -> list[Rule]:
    firing = voice.say(
        "Pick a square. Find its number on the grid “Numbers”, then look that number up in "
        "the list “Answers”."
    )
    return [
        Rule(voice.say("Fire"), (firing,)),
        _hidden(voice, rules),
        *_blockbuster(voice, rules, in_full=False),
    ]


def how_to_play_solo(voice: Voice, rules: Rules, *, land: bool) -> list[Rule]:
    aim = _points(
        voice.plural(
            "There is {number} unit hidden on the map.",
            "There are {number} units hidden on the map.",
            len(rules.force),
        ),
        voice.say("Destroy every unit in as few shots as you can!"),
        voice.say("The last page shows where they are: put it aside without looking."),
    )
    hidden = _points(
        _terrain(voice, rules, land=land), voice.say(_TURNED), _joined(*spacing(voice, rules))
    )
    marking = voice.say(
        "On “My shots”, put a dot for a miss and the unit’s letter for a hit. "
        "Tick a box under the grid for each hit."
    )
    winning = voice.say("At the end, count your shots. Use fewer than the par, and you have won.")
    return [
        Rule(voice.say("The aim"), aim, "aim"),
        Rule(voice.say("Know the enemy"), hidden, "placing"),
        solo_reminders(voice, rules)[0],
        Rule(voice.say("Keep track"), (marking,), "marking"),
        Rule(voice.say("Win"), (winning,)),
        *_asides(voice, rules, placing=False),
    ]


def variants_to_try(voice: Voice, rules: Rules) -> list[Rule]:
    """A few variants that these rules allow and lack. They need only a pencil."""
    return [
        Rule(voice.say(VARIANT_NAMES[name]), (voice.say(line),))
        for name, line in VARIANT_LINES.items()
        if _changes(name, rules)
    ][:_MOST_TO_TRY]


def lead_in(voice: Voice, heading: str) -> str:
    # Translators: A heading that its text follows on the same line.
    return voice.say("{heading}:", heading=heading)


def more_ways(voice: Voice) -> str:
    # Translators: The heading of a list of variants.
    return voice.say("Next time, try")


def _changes(variant: str, rules: Rules) -> bool:
    try:
        return VARIANTS[variant](rules) != rules
    except PapergenError:  # such as a salvo with no ships to fire it
        return False


def _hidden(voice: Voice, rules: Rules) -> Rule:
    # Translators: A heading: how the opponent's units are hidden.
    return Rule(voice.say("Hidden"), _points(voice.say(_TURNED), spacing(voice, rules)[0]))


def _terrain(voice: Voice, rules: Rules, *, land: bool) -> str:
    anywhere = any(unit.terrain == "any" for unit in rules.units)
    return _joined(voice.say(_TERRAIN), voice.say(_CROSSING) if anywhere else "") if land else ""


def _placing(voice: Voice, rules: Rules, *, land: bool, ready_placed: bool) -> Rule:
    if ready_placed:
        heading, turning = voice.say("Know your units"), voice.say(_TURNED)
        start = voice.say("Your units are already drawn on the grid “My forces”.")
    else:
        heading, turning = voice.say("Hide your units"), voice.say(_TURNING)
        start = voice.say("On the grid “My forces”, write each unit’s letter in its squares.")
    points = voice.say("Here a “square” is a point where two lines cross.")
    text = _points(
        _joined(start, points if voice.labels.on_crossings else ""),
        _terrain(voice, rules, land=land),
        _joined(turning, voice.say("They may lie along the edge. They never move.")),
        _joined(*spacing(voice, rules)),
    )
    return Rule(heading, text, "placing")


def _naming(voice: Voice) -> str:
    """How a square is called, under this labelling."""
    labels = voice.labels
    if labels.name == "blank":
        return voice.say(
            "Before you start, write a label in each space beside and above the grids, the same "
            "on every grid. Name a square by its two labels."
        )
    if labels.name == "words":
        return voice.say(
            "Name a square by the label above it and the label beside it, such as “{square}”.",
            square=voice.square(Square(0, 1)),
        )
    square = voice.square(Square(3, 1))
    if labels.on_crossings:
        return voice.say(
            "Name a point by its coordinates: first x, across, and then y, upwards, "
            "such as {square}.",
            square=square.replace(" ", "\N{NO-BREAK SPACE}"),
        )
    if labels.name == "rows":
        return voice.say("Name a square by its row and column, such as {square}.", square=square)
    return voice.say("Name a square by its column and row, such as {square}.", square=square)


def _shots(voice: Voice, rules: Rules) -> str:
    salvo, together = rules.salvo, voice.say("Call them all, then hear each answer.")
    if salvo and salvo.fired_by == "guns":
        calling = voice.say(
            "Each turn, call one square for each unhit square of your guns ({letters}): "
            "{shots} at first.",
            letters=voice.listed(unit.letter for unit in rules.units if salvo.fires(unit)),
            shots=salvo.opening_shots(rules.units),
        )
    elif salvo:
        calling = voice.say(
            "Each turn, call one square for each of your ships still afloat: {shots} at first.",
            shots=salvo.opening_shots(rules.units),
        )
    elif rules.shots > 1:
        calling = voice.plural(
            "Take turns to call {number} square.",
            "Take turns to call {number} squares.",
            rules.shots,
        )
    else:
        again = voice.say("A hit earns another shot: keep calling until you miss.")
        return _joined(
            voice.say("Take turns to call one square."), again if rules.shoot_again else ""
        )
    return _joined(calling, together)


def _losing(voice: Voice, rules: Rules) -> str:
    if not rules.salvo:
        return ""
    if rules.salvo.fired_by == "guns":
        return voice.say("If you lose all your guns, you lose the game.")
    return voice.say("If you lose all your ships, you lose the game.")


def _answer(voice: Voice, rules: Rules) -> str:
    if rules.name_unit_on == "hit":
        return voice.say("Say “miss”, or “hit” and which unit; on its last square, “destroyed”.")
    return voice.say("Say only “miss” or “hit”; name a unit when it is “sunk”.")


def _marking(voice: Voice, rules: Rules) -> list[Rule]:
    if rules.name_unit_on == "hit":
        end = voice.say("A unit is destroyed when all its squares are hit.")
        hit = voice.say("For a hit, write the unit’s letter, and tick a box under the grid.")
    else:
        end = voice.say("A unit is sunk when all its squares are hit.")
        hit = voice.say("For a hit, draw a cross. When a unit sinks, tick its box under the grid.")
    answering = _points(
        _joined(
            voice.say("Look at the square on “My forces”."),
            voice.say("Mark a hit with a slash and a miss with a dot."),
        ),
        _joined(_answer(voice, rules), end),
    )
    strips = voice.say("Cross off the numbers on the strips as shots are lost.")
    tracking = _points(
        voice.say("On “My shots”, put a dot for a miss."), hit, strips if rules.salvo else ""
    )
    return [
        # Translators: A heading: answer the shot.
        Rule(voice.say("Answer"), answering),
        # Translators: A heading: note down your shots.
        Rule(voice.say("Keep track"), tracking, "marking"),
    ]


def _asides(voice: Voice, rules: Rules, *, placing: bool) -> list[Rule]:
    note = [Rule(voice.say("House rule"), (rules.note,), "aside")] if rules.note else []
    return [*note, *_blockbuster(voice, rules, in_full=True), _tips(voice, rules, placing=placing)]


def _blockbuster(voice: Voice, rules: Rules, *, in_full: bool) -> list[Rule]:
    if not rules.blockbuster:
        return []
    what = voice.say(
        "Once a game, in place of one shot: it covers a square and the eight round it."
    )
    details = voice.say(
        "Squares off the map are lost, and squares already shot count only once. "
        "The others are answered one by one, in reading order."
    )
    again = voice.say("If it hits anything, you shoot again.") if rules.shoot_again else ""
    text = _points(what, _joined(details, again) if in_full else "")
    return [Rule(voice.say(VARIANT_NAMES["blockbuster"]), text, "aside")]


def _tips(voice: Voice, rules: Rules, *, placing: bool) -> Rule:
    terrains = {unit.terrain for unit in rules.units}
    if len(terrains) > 1 and "sea" in terrains:
        order = voice.say("Place your ships first, biggest first, and spread them out.")
    else:
        order = voice.say("Place your biggest units first, and spread them out.")
    where = voice.say("Avoid the very centre and the edges.")
    smallest = min(unit.size for unit in rules.units)
    text = _points(
        order if placing else "",
        where if placing else "",
        voice.say("Search every other square, as on a checkerboard.") if smallest > 1 else "",
        voice.say("After a hit, try the four squares beside it."),
    )
    return Rule(voice.say("Tips"), text, "aside")
