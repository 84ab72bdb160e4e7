"""The rules of the game for one, in words."""

from papergen.game.rules import Rules
from papergen.language.placing import ground_rules
from papergen.language.rule_text import Rule, RuleRole, joined, points_of
from papergen.language.rules import blockbuster_rule, house_rule, tips_rule, where_rule
from papergen.language.shots import (
    naming_in_brief,
    tracking,
)
from papergen.language.units import only_ships
from papergen.language.voice import Phrase, Voice

# Translators: Above the list of hidden units, in the solo game.
TO_FIND = Phrase("To find")


def solo_reminders(voice: Voice, rules: Rules) -> list[Rule]:
    """The short rules at the foot of a solo sheet. The first is about firing."""
    firing = voice.say(
        "Pick a square. Find its number on the grid “Numbers”, then look that number up in "
        "the list “Answers”."
    )
    if voice.labels.on_crossings:
        firing = joined(firing, naming_in_brief(voice))
    counting = voice.say("Circle each number that you use on the grid: each circle is one shot.")
    return [
        Rule(voice.say("Fire"), (firing, counting)),
        where_rule(voice, rules, hidden=True),
        *_solo_blockbuster(voice, rules),
        *house_rule(voice, rules),
    ]


def how_to_play_solo(voice: Voice, rules: Rules, *, land: bool) -> list[Rule]:
    """The rules of the whole solo game, in order."""
    aim = points_of(
        _what_is_hidden(voice, rules),
        voice.say("Destroy them all in as few shots as you can!"),
        voice.say(
            "The “Solution” with the same mission number as your sheet shows where they are: "
            "put it aside without looking."
        ),
    )
    marking = tracking(voice, rules, voice.say(TO_FIND), named=True)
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
        *house_rule(voice, rules),
        tips_rule(voice, rules),
    ]


def _what_is_hidden(voice: Voice, rules: Rules) -> str:
    """The sentence on how many ships or units there are to find."""
    if only_ships(rules):
        return voice.plural(
            "The enemy has hidden {number} ship on the map.",
            "The enemy has hidden {number} ships on the map.",
            len(rules.force),
        )
    return voice.plural(
        "The enemy has hidden {number} unit on the map.",
        "The enemy has hidden {number} units on the map.",
        len(rules.force),
    )


def _solo_blockbuster(voice: Voice, rules: Rules) -> list[Rule]:
    """The blockbuster, with how to count it as one shot. A game without it has an empty list."""
    counting = voice.say("Draw just one big circle round all its numbers.")
    return [
        rule._replace(points=(*rule.points, counting))
        for rule in blockbuster_rule(voice, rules, in_full=False)
    ]
