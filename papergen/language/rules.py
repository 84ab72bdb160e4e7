"""The rules in words, made from the values that the check and the referee obey.

A test changes each field of `Rules`, and fails if play changes and these sentences do not.
"""

from papergen.game.labels import Blank
from papergen.game.rules import Rules
from papergen.language.lessons import LABEL_THE_GRIDS, WRITE_LABELS
from papergen.language.paper import latin_letters, own_losses, shared_map, unit_cards
from papergen.language.placing import ground_rules, touching, turning
from papergen.language.rule_text import Rule, RuleRole, joined, points_of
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
from papergen.language.variants import VARIANT_NAMES
from papergen.language.voice import Phrase, Voice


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
    calling = joined(shots(voice, rules, in_full=False), naming_in_brief(voice))
    firing = points_of(calling, answer, losing(voice, rules))
    placing = where_rule(voice, rules, hidden=ready_placed)
    if isinstance(voice.labels, Blank):
        placing = Rule(voice.say("Get ready"), (voice.say(WRITE_LABELS), *placing.points))
    return [
        placing,
        # Translators: A heading: shoot.
        Rule(voice.say("Fire"), firing),
        *blockbuster_rule(voice, rules, in_full=False),
        *house_rule(voice, rules),
    ]


def how_to_play(
    voice: Voice, rules: Rules, *, land: bool, ready_placed: bool = False, cards: bool = False
) -> list[Rule]:
    """The rules of the whole game, in order, for someone who has never seen it.

    `cards` says whether the unit cards are printed too.
    """
    firing = points_of(
        joined(voice.say("Toss a coin to see who starts."), shots(voice, rules, in_full=True)),
        joined(naming(voice), voice.say("If you have already tried it, pick another.")),
    )
    mine, roster = rosters(voice, rules)
    marking = tracking(voice, rules, roster, named=rules.name_unit_on == "hit")
    goal, winning = _goal(voice, rules)
    return [
        _aim(voice, rules, goal, land=land),
        *_labelling(voice),
        _placing(voice, rules, land=land, ready_placed=ready_placed, cards=cards),
        Rule(voice.say("Take turns to fire"), firing),
        *blockbuster_rule(voice, rules, in_full=True),
        # Translators: A heading: answer the shot.
        Rule(voice.say("Answer"), (*answering(voice, rules), own_losses(voice, mine))),
        # Translators: A heading: note down your shots.
        Rule(voice.say("Keep track"), marking, RuleRole.MARKING),
        # Translators: A heading: how to win.
        Rule(voice.say("Win"), points_of(winning, losing(voice, rules))),
        *house_rule(voice, rules),
        tips_rule(voice, rules, "" if ready_placed else hiding_tip(voice, rules, land=land)),
    ]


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


def where_rule(voice: Voice, rules: Rules, *, hidden: bool) -> Rule:
    """The short rule on how units lie, headed for a force that is `hidden` already or not."""
    # Translators: A heading, at the foot of a sheet: where the enemy's units may lie.
    where = voice.say("Where they can be")
    # Translators: A heading, at the foot of a sheet: hide your units.
    heading = where if hidden else voice.say("Hide")
    points = points_of(turning(voice, rules), touching(voice, rules), latin_letters(voice, rules))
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
    first = joined(start, then, unit_cards(voice) if cards else "")
    return Rule(heading, points_of(first, latin_letters(voice, rules), *lying), RuleRole.PLACING)


def house_rule(voice: Voice, rules: Rules) -> list[Rule]:
    """The rule file's own note as a list of one rule, or an empty list if it has none."""
    return [Rule(voice.say("House rule"), (rules.note,), RuleRole.HOUSE)] if rules.note else []


def blockbuster_rule(voice: Voice, rules: Rules, *, in_full: bool) -> list[Rule]:
    """The blockbuster as a list of one rule, or an empty list in a game without it."""
    if not rules.blockbuster:
        return []
    points = blockbuster(voice, rules, in_full=in_full)
    return [Rule(voice.say(VARIANT_NAMES["blockbuster"]), points, RuleRole.BLAST)]


def tips_rule(voice: Voice, rules: Rules, hiding: str = "") -> Rule:
    """The advice for beginners. It starts with that on `hiding`, if they place their own force."""
    return Rule(voice.say("Tips"), points_of(hiding, *firing_tips(voice, rules)), RuleRole.TIPS)
