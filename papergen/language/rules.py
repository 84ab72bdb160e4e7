"""The rules in words, made from the values that the check and the referee obey.

A test changes each field of `Rules`, and fails if play changes and these sentences do not.
"""

from typing import Literal, NamedTuple

from papergen.game.errors import PapergenError
from papergen.game.grid import Square, is_block
from papergen.game.rules import Rules, Touching
from papergen.game.shapes import Shape, shape_of, turns
from papergen.game.variants import SHOTS_PER_TURN, VARIANTS
from papergen.language.shots import answering, losing, naming, shots, tracking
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
# Translators: Above the list of hidden units, in the solo game.
TO_FIND = Phrase("To find")
_MOST_TO_TRY = 4
_SMALLEST_WITH_A_MIDDLE = 8  # On a smaller map, to avoid the centre and the edges is to go nowhere.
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


class Rule(NamedTuple):
    heading: str
    points: tuple[str, ...]  # Each is a sentence or two, and may have a line of its own.
    # Steps are numbered. A picture goes with "placing", "marking" and "blast".
    role: Literal["aim", "step", "placing", "marking", "blast", "house", "tips"] = "step"

    @property
    def text(self) -> str:
        return " ".join(self.points)


def only_ships(rules: Rules) -> bool:
    """Then the pages speak of ships, not of units."""
    return all(unit.terrain == "sea" for unit in rules.units)


def rosters(voice: Voice, rules: Rules) -> tuple[str, str]:
    """The captions of the lists under a sheet's two grids."""
    if only_ships(rules):
        # Translators: "Their" is always the one opponent's.
        return voice.say("My ships"), voice.say("Their ships")
    return voice.say("My units"), voice.say("Their units")


def touching(voice: Voice, rules: Rules) -> str:
    units, ships = _TOUCHING[rules.touching]
    return voice.say(ships if only_ships(rules) else units)


def reminders(voice: Voice, rules: Rules, *, ready_placed: bool = False) -> list[Rule]:
    """The lines at the foot of a sheet. The first is about placing."""
    if rules.name_unit_on == "hit":
        answer = voice.say("Answer “miss”, “hit” or “destroyed”, and name whatever is hit.")
    else:
        answer = voice.say("Answer “miss”, “hit” or “sunk”, and name only what has sunk.")
    firing = _points(shots(voice, rules, in_full=False), answer, losing(voice, rules))
    return [
        _where(voice, rules, hidden=ready_placed),
        # Translators: A heading: shoot.
        Rule(voice.say("Fire"), firing),
        *_blockbuster(voice, rules, in_full=False),
    ]


def how_to_play(
    voice: Voice, rules: Rules, *, land: bool, ready_placed: bool = False
) -> list[Rule]:
    """The whole game, for someone who has never seen it."""
    firing = _points(
        _joined(voice.say("Toss a coin to see who starts."), shots(voice, rules, in_full=True)),
        _joined(naming(voice), voice.say("If you have already tried it, pick another.")),
    )
    if only_ships(rules) and rules.name_unit_on == "hit":  # Then the call is "destroyed".
        winning = voice.say("Destroy all their ships, and you win!")
    elif only_ships(rules):
        winning = voice.say("Sink all their ships, and you win!")
    else:
        winning = voice.say("Destroy all their units, and you win!")
    return [
        _aim(voice, rules),
        _placing(voice, rules, land=land, ready_placed=ready_placed),
        Rule(voice.say("Fire"), firing),
        *_blockbuster(voice, rules, in_full=True),
        # Translators: A heading: answer the shot.
        Rule(voice.say("Answer"), answering(voice, rules)),
        # Translators: A heading: note down your shots.
        Rule(voice.say("Keep track"), tracking(voice, rules, rosters(voice, rules)[1]), "marking"),
        # Translators: A heading: how to win.
        Rule(voice.say("Win"), _points(winning, losing(voice, rules))),
        *_house_rule(voice, rules),
        _tips(voice, rules, placing=not ready_placed),
    ]


def solo_reminders(voice: Voice, rules: Rules) -> list[Rule]:
    firing = voice.say(
        "Pick a square. Find its number on the grid “Numbers”, then look that number up in "
        "the list “Answers”."
    )
    return [
        Rule(voice.say("Fire"), (firing,)),
        _where(voice, rules, hidden=True),
        *_blockbuster(voice, rules, in_full=False),
    ]


def how_to_play_solo(voice: Voice, rules: Rules, *, land: bool) -> list[Rule]:
    aim = _points(
        voice.plural(
            "The enemy has hidden {number} unit on the map.",
            "The enemy has hidden {number} units on the map.",
            len(rules.force),
        ),
        voice.say("Destroy them all in as few shots as you can!"),
        voice.say("The page “Solution” shows where they are: put it aside without looking."),
    )
    marking = _points(
        voice.say("On “My shots”, draw a dot for a miss."),
        voice.say(
            "For a hit, write the letter. Then cross off one of its squares under “{roster}”.",
            roster=voice.say(TO_FIND),
        ),
    )
    winning = voice.say("Count your shots. Fewer than the number by the star? You win!")
    return [
        Rule(voice.say("The aim"), aim, "aim"),
        Rule(voice.say("Know the enemy"), _ground_rules(voice, rules, land=land), "placing"),
        solo_reminders(voice, rules)[0],
        *_blockbuster(voice, rules, in_full=False),
        Rule(voice.say("Keep track"), marking, "marking"),
        Rule(voice.say("Win"), (winning,)),
        *_house_rule(voice, rules),
        _tips(voice, rules, placing=False),
    ]


def variants_to_try(voice: Voice, rules: Rules) -> list[Rule]:
    """A few variants that could be added to these rules. They need only a pencil."""
    rivals = SHOTS_PER_TURN if rules.salvo or rules.shoot_again or rules.shots > 1 else ()
    return [
        Rule(voice.say(VARIANT_NAMES[name]), (voice.say(line),))
        for name, line in VARIANT_LINES.items()
        if name not in rivals and _changes(name, rules)
    ][:_MOST_TO_TRY]


def lead_in(voice: Voice, heading: str) -> str:
    # Translators: A heading that its text follows on the same line.
    return voice.say("{heading}:", heading=heading)


def _points(*points: str) -> tuple[str, ...]:
    """Those that don't apply are empty."""
    return tuple(filter(None, points))


def _joined(*sentences: str) -> str:
    return " ".join(_points(*sentences))


def _changes(variant: str, rules: Rules) -> bool:
    try:
        return VARIANTS[variant](rules) != rules
    except PapergenError:  # such as a salvo with no ships to fire it
        return False


def _aim(voice: Voice, rules: Rules) -> Rule:
    number = len(rules.force)
    if only_ships(rules):
        hiding = voice.plural(
            "You each have {number} ship, hidden on your own map.",
            "You each have {number} ships, hidden on your own map.",
            number,
        )
        goal = voice.say("Find and sink your opponent’s ships before yours are sunk!")
        if rules.name_unit_on == "hit":
            goal = voice.say("Find and destroy your opponent’s ships before yours are destroyed!")
    else:
        # Translators: A unit is a ship, an aircraft or something on land, such as a gun.
        hiding = voice.plural(
            "You each have {number} unit, hidden on your own map.",
            "You each have {number} units, hidden on your own map.",
            number,
        )
        goal = voice.say("Find and destroy your opponent’s units before yours are destroyed!")
    needs = voice.say("You each need a sheet and a pencil. No peeking!")
    return Rule(voice.say("The aim"), (hiding, goal, needs), "aim")


def _where(voice: Voice, rules: Rules, *, hidden: bool) -> Rule:
    # Translators: A heading, at the foot of a sheet: where the enemy's units may lie.
    where = voice.say("Where they can be")
    # Translators: A heading, at the foot of a sheet: hide your units.
    heading = where if hidden else voice.say("Hide")
    return Rule(heading, (_turning(voice, rules), touching(voice, rules)))


def _placing(voice: Voice, rules: Rules, *, land: bool, ready_placed: bool) -> Rule:
    if ready_placed:
        heading = voice.say("Get ready")
        start = voice.say("Everything is already drawn on the grid “My forces”.")
    elif only_ships(rules):
        heading = voice.say("Hide your ships")
        start = voice.say(
            "Hide every ship shown under “My ships”: "
            "write its letter in its squares on “My forces”."
        )
    else:
        heading = voice.say("Hide your units")
        start = voice.say(
            "Hide every unit shown under “My units”: "
            "write its letter in its squares on “My forces”."
        )
    return Rule(heading, (start, *_ground_rules(voice, rules, land=land)), "placing")


def _ground_rules(voice: Voice, rules: Rules, *, land: bool) -> tuple[str, ...]:
    """Where units may lie."""
    terrain = voice.say(
        "Squares with a wave are sea, and the rest are land. Ships stay at sea, and land units "
        "on land."
    )
    if any(unit.terrain == "any" for unit in rules.units):
        terrain = _joined(terrain, voice.say("Those marked “ANYWHERE” go on land, sea or both."))
    edge = voice.say("They may lie along the edge. They never move.")
    # Translators: "Any shape" is printed beside some units.
    free_form = voice.say(
        "“Any shape” is your choice: one piece, with its squares joined side to side."
    )
    points = voice.say("In this game a “square” is a point where two lines cross.")
    return _points(
        points if voice.labels.on_crossings else "",
        terrain if land else "",
        _joined(_turning(voice, rules), edge),
        free_form if any(unit.shape is None and unit.size > 2 for unit in rules.units) else "",
        touching(voice, rules),
    )


def _turning(voice: Voice, rules: Rules) -> str:
    if only_ships(rules) and all(unit.shape and is_block(unit.shape) for unit in rules.units):
        return voice.say("Ships go across or down, never diagonally.")
    if any(unit.shape and _is_handed(unit.shape) for unit in rules.units):
        return voice.say("Units may be turned or flipped over, but never lie diagonally.")
    return voice.say("Units may be turned, but never lie diagonally.")


def _is_handed(shape: Shape) -> bool:
    """Whether its mirror image is none of its quarter turns, as with an L."""
    quarters = set()
    for _ in range(4):
        shape = shape_of([Square(column, -row) for row, column in shape])
        quarters.add(shape)
    return len(quarters) < len(turns(shape))


def _house_rule(voice: Voice, rules: Rules) -> list[Rule]:
    return [Rule(voice.say("House rule"), (rules.note,), "house")] if rules.note else []


def _blockbuster(voice: Voice, rules: Rules, *, in_full: bool) -> list[Rule]:
    if not rules.blockbuster:
        return []
    points = _points(
        voice.say("Once a game, instead of one shot, fire at a square and the 8 around it."),
        voice.say("Say “Blockbuster!” first. Your opponent answers each new square, row by row.")
        if in_full
        else "",
        voice.say("If it hits anything, you fire again.") if in_full and rules.shoot_again else "",
    )
    return [Rule(voice.say(VARIANT_NAMES["blockbuster"]), points, "blast")]


def _tips(voice: Voice, rules: Rules, *, placing: bool) -> Rule:
    hiding = voice.say("When you hide, place the biggest ships first, and spread out.")
    if all(unit.terrain != "sea" for unit in rules.units):
        hiding = voice.say("When you hide, place the biggest units first, and spread out.")
    if min(rules.size) >= _SMALLEST_WITH_A_MIDDLE:
        hiding = _joined(hiding, voice.say("Avoid the very centre and the edges."))
    pattern = voice.say("Fire in a chessboard pattern.")
    searching = _joined(
        pattern if min(unit.size for unit in rules.units) > 1 else "",
        voice.say("After a hit, try the four squares beside it."),
    )
    # Translators: "One" is a unit or a ship, all of whose squares have been hit.
    around = voice.say("When you have finished one off, dot the squares around it: they are empty.")
    points = _points(
        hiding if placing else "", searching, around if rules.touching == "never" else ""
    )
    return Rule(voice.say("Tips"), points, "tips")
