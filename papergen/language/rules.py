"""The rules in words, made from the values that the check and the referee obey.

A test changes each field of `Rules`, and fails if play changes and these sentences do not.
"""

from enum import StrEnum, auto
from typing import NamedTuple

from papergen.game.errors import PapergenError
from papergen.game.labels import Blank
from papergen.game.rules import Rules
from papergen.game.variants import SHOTS_PER_TURN, VARIANTS
from papergen.language.lessons import LABEL_THE_GRIDS, WRITE_LABELS
from papergen.language.paper import latin_letters, own_losses, shared_map, unit_cards
from papergen.language.placing import ground_rules, touching, turning
from papergen.language.shots import (
    answering,
    blockbuster,
    losing,
    naming,
    naming_in_brief,
    shots,
    tracking,
)
from papergen.language.tips import firing_tips, hiding_tip
from papergen.language.units import only_ships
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


class RuleRole(StrEnum):
    """The part that a rule plays on the page, which decides how it is set."""

    AIM = auto()
    STEP = auto()  # a numbered step
    PLACING = auto()  # a numbered step, with a picture of units on a map
    MARKING = auto()  # a numbered step, with a picture of a shot
    BLAST = auto()  # the blockbuster, with its picture
    HOUSE = auto()  # a rule file's own note
    TIPS = auto()


class Rule(NamedTuple):
    """One rule as it is printed: a heading, and the points under it."""

    heading: str
    points: tuple[str, ...]  # Each is a sentence or two, and may have a line of its own.
    role: RuleRole = RuleRole.STEP

    @property
    def text(self) -> str:
        """All the points, run together as one paragraph."""
        return " ".join(self.points)


def rosters(voice: Voice, rules: Rules) -> tuple[str, str]:
    """The captions of the lists under a sheet's two grids."""
    if only_ships(rules):
        # Translators: "Their" is always the one opponent's.
        return voice.say("My ships"), voice.say("Their ships")
    return voice.say("My units"), voice.say("Their units")


def reminders(voice: Voice, rules: Rules, *, ready_placed: bool = False) -> list[Rule]:
    """The short rules at the foot of a sheet. The first is about placing."""
    if rules.name_unit_on == "hit":
        # Translators: {miss} is your word for "miss".
        answers = Phrase("Answer “{miss}”, “hit” or “destroyed”, and name whatever is hit.")
    else:
        answers = Phrase("Answer “{miss}”, “hit” or “sunk”, and name only what has sunk.")
    answer = voice.say(answers, miss=voice.say("miss"))
    calling = _joined(shots(voice, rules, in_full=False), naming_in_brief(voice))
    firing = _points(calling, answer, losing(voice, rules))
    placing = _where(voice, rules, hidden=ready_placed)
    if isinstance(voice.labels, Blank):
        placing = Rule(voice.say("Get ready"), (voice.say(WRITE_LABELS), *placing.points))
    return [
        placing,
        # Translators: A heading: shoot.
        Rule(voice.say("Fire"), firing),
        *_blockbuster(voice, rules, in_full=False),
        *_house_rule(voice, rules),
    ]


def how_to_play(
    voice: Voice, rules: Rules, *, land: bool, ready_placed: bool = False, cards: bool = False
) -> list[Rule]:
    """The rules of the whole game, in order, for someone who has never seen it.

    `cards` says whether the unit cards are printed too.
    """
    firing = _points(
        _joined(voice.say("Toss a coin to see who starts."), shots(voice, rules, in_full=True)),
        _joined(naming(voice), voice.say("If you have already tried it, pick another.")),
    )
    mine, roster = rosters(voice, rules)
    marking = tracking(voice, roster, named=rules.name_unit_on == "hit", salvo=bool(rules.salvo))
    goal, winning = _goal(voice, rules)
    return [
        _aim(voice, rules, goal, land=land),
        *_labelling(voice),
        _placing(voice, rules, land=land, ready_placed=ready_placed, cards=cards),
        Rule(voice.say("Take turns to fire"), firing),
        *_blockbuster(voice, rules, in_full=True),
        # Translators: A heading: answer the shot.
        Rule(voice.say("Answer"), (*answering(voice, rules), own_losses(voice, mine))),
        # Translators: A heading: note down your shots.
        Rule(voice.say("Keep track"), marking, RuleRole.MARKING),
        # Translators: A heading: how to win.
        Rule(voice.say("Win"), _points(winning, losing(voice, rules))),
        *_house_rule(voice, rules),
        _tips(voice, rules, "" if ready_placed else hiding_tip(voice, rules, land=land)),
    ]


def solo_reminders(voice: Voice, rules: Rules) -> list[Rule]:
    """The short rules at the foot of a solo sheet. The first is about firing."""
    firing = voice.say(
        "Pick a square. Find its number on the grid “Numbers”, then look that number up in "
        "the list “Answers”."
    )
    if voice.labels.on_crossings:
        firing = _joined(firing, naming_in_brief(voice))
    counting = voice.say("Circle each number that you use on the grid: each circle is one shot.")
    return [
        Rule(voice.say("Fire"), (firing, counting)),
        _where(voice, rules, hidden=True),
        *_solo_blockbuster(voice, rules),
        *_house_rule(voice, rules),
    ]


def _solo_blockbuster(voice: Voice, rules: Rules) -> list[Rule]:
    """The blockbuster, with how to count it as one shot. A game without it has an empty list."""
    counting = voice.say("Draw just one big circle round all its numbers.")
    return [
        rule._replace(points=(*rule.points, counting))
        for rule in _blockbuster(voice, rules, in_full=False)
    ]


def how_to_play_solo(voice: Voice, rules: Rules, *, land: bool) -> list[Rule]:
    """The rules of the whole solo game, in order."""
    aim = _points(
        voice.plural(
            "The enemy has hidden {number} unit on the map.",
            "The enemy has hidden {number} units on the map.",
            len(rules.force),
        ),
        voice.say("Destroy them all in as few shots as you can!"),
        voice.say(
            "The “Solution” with the same mission number as your sheet shows where they are: "
            "put it aside without looking."
        ),
    )
    marking = tracking(voice, voice.say(TO_FIND), named=True)
    winning = voice.say(
        "Is everything under “To find” crossed off? Count your circles, write the total in the "
        "box, and find your rank by the stars. Can you make Admiral?"
    )
    lying = ground_rules(voice, rules, land=land, hidden=True)
    return [
        Rule(voice.say("The aim"), aim, RuleRole.AIM),
        Rule(voice.say("Know the enemy"), lying, RuleRole.PLACING),
        solo_reminders(voice, rules)[0],
        *_solo_blockbuster(voice, rules),
        Rule(voice.say("Keep track"), marking, RuleRole.MARKING),
        Rule(voice.say("Win"), (winning,)),
        *_house_rule(voice, rules),
        _tips(voice, rules),
    ]


def variants_to_try(voice: Voice, rules: Rules) -> list[Rule]:
    """A few variants that could be added to these rules. They need only a pencil."""
    rivals = SHOTS_PER_TURN if rules.salvo or rules.shoot_again or rules.shots > 1 else ()
    return [
        Rule(voice.say(VARIANT_NAMES[name]), (voice.say(line),))
        for name, line in VARIANT_LINES.items()
        if name not in rivals and _would_change(name, rules)
    ][:_MOST_TO_TRY]


def lead_in(voice: Voice, heading: str) -> str:
    """A heading with the colon after it, spaced as the language wants it."""
    # Translators: A heading that its text follows on the same line.
    return voice.say("{heading}:", heading=heading)


def _points(*points: str) -> tuple[str, ...]:
    """The points that apply. One that does not is given as an empty string, and is dropped."""
    return tuple(filter(None, points))


def _joined(*sentences: str) -> str:
    """The sentences that are not empty, as one point."""
    return " ".join(_points(*sentences))


def _would_change(variant: str, rules: Rules) -> bool:
    """Whether the variant can be added to these rules, and would make a difference."""
    try:
        return VARIANTS[variant](rules) != rules
    except PapergenError:  # such as a salvo with no ships to fire it
        return False


def _goal(voice: Voice, rules: Rules) -> tuple[str, str]:
    """How to win, said twice: as the aim puts it, and as the last step does.

    The verb is the one that players call out, which is sink or destroy.
    """
    if not only_ships(rules):
        return (
            voice.say("Find and destroy your opponent’s units before yours are destroyed!"),
            voice.say("Destroy all their units, and you win!"),
        )
    if rules.name_unit_on == "hit":
        return (
            voice.say("Find and destroy your opponent’s ships before yours are destroyed!"),
            voice.say("Destroy all their ships, and you win!"),
        )
    return (
        voice.say("Find and sink your opponent’s ships before yours are sunk!"),
        voice.say("Sink all their ships, and you win!"),
    )


def _aim(voice: Voice, rules: Rules, goal: str, *, land: bool) -> Rule:
    """The opening rule: what each player has, the goal, and what they need."""
    number = len(rules.force)
    if only_ships(rules):
        hiding = voice.plural(
            "You each have {number} ship, hidden on your own map.",
            "You each have {number} ships, hidden on your own map.",
            number,
        )
    else:
        # Translators: A unit is a ship, an aircraft or something on land, such as a gun.
        hiding = voice.plural(
            "You each have {number} unit, hidden on your own map.",
            "You each have {number} units, hidden on your own map.",
            number,
        )
    needs = voice.say("You each need a sheet and a pencil. No peeking!")
    return Rule(
        voice.say("The aim"), (hiding, goal, needs, shared_map(voice, land=land)), RuleRole.AIM
    )


def _where(voice: Voice, rules: Rules, *, hidden: bool) -> Rule:
    """The short rule on how units lie, headed for a force that is `hidden` already or not."""
    # Translators: A heading, at the foot of a sheet: where the enemy's units may lie.
    where = voice.say("Where they can be")
    # Translators: A heading, at the foot of a sheet: hide your units.
    heading = where if hidden else voice.say("Hide")
    points = _points(turning(voice, rules), touching(voice, rules), latin_letters(voice, rules))
    return Rule(heading, points)


def _labelling(voice: Voice) -> list[Rule]:
    """The step in which players write their own labels, or an empty list if those are printed."""
    if not isinstance(voice.labels, Blank):
        return []
    return [Rule(voice.say(LABEL_THE_GRIDS), (voice.say(WRITE_LABELS),))]


def _placing(voice: Voice, rules: Rules, *, land: bool, ready_placed: bool, cards: bool) -> Rule:
    """The step in which players hide their units, or find them already drawn."""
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
    lying = ground_rules(voice, rules, land=land, hidden=ready_placed)
    # Translators: What is kept hidden is the grid. The line goes round a unit or a ship.
    then = voice.say("Keep it hidden!") if ready_placed else voice.say("Draw a line round it.")
    first = _joined(start, then, unit_cards(voice) if cards else "")
    return Rule(heading, _points(first, latin_letters(voice, rules), *lying), RuleRole.PLACING)


def _house_rule(voice: Voice, rules: Rules) -> list[Rule]:
    """The rule file's own note as a list of one rule, or an empty list if it has none."""
    return [Rule(voice.say("House rule"), (rules.note,), RuleRole.HOUSE)] if rules.note else []


def _blockbuster(voice: Voice, rules: Rules, *, in_full: bool) -> list[Rule]:
    """The blockbuster as a list of one rule, or an empty list in a game without it."""
    if not rules.blockbuster:
        return []
    points = blockbuster(voice, rules, in_full=in_full)
    return [Rule(voice.say(VARIANT_NAMES["blockbuster"]), points, RuleRole.BLAST)]


def _tips(voice: Voice, rules: Rules, hiding: str = "") -> Rule:
    """The advice for beginners. It starts with that on `hiding`, if they place their own force."""
    return Rule(voice.say("Tips"), _points(hiding, *firing_tips(voice, rules)), RuleRole.TIPS)
