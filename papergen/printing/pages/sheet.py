"""The panels of a player's sheet and of the spare tracking grids."""

from papergen.game.rules import Rules
from papergen.language import captions
from papergen.language.rules import reminders, rosters
from papergen.language.voice import Voice
from papergen.printing.parts.layout import Panel, Sign
from papergen.printing.parts.portrait import example_unit
from papergen.printing.parts.roster import Roster


def sheet_panels(voice: Voice, rules: Rules, *, ready_placed: bool) -> list[Panel]:
    letter = example_unit(rules).letter
    legend = (
        Sign(voice.say(captions.MINE), letter),
        Sign(voice.say(captions.HIT), pencil="slash"),
        miss(voice),
    )
    roster = my_roster(voice, rules, rosters(voice, rules)[0])
    if rules.name_unit_on != "hit":
        roster = roster._replace(beside="space")
    foot = reminders(voice, rules, ready_placed=ready_placed)[:1]
    return [Panel(voice.say(captions.MY_FORCES), legend, roster.rows, foot), _shots(voice, rules)]


def tracking_panels(voice: Voice, rules: Rules) -> list[Panel]:
    return [_shots(voice, rules)] * 2


def my_roster(voice: Voice, rules: Rules, caption: str) -> Roster:
    say = voice.say
    return Roster(rules, caption, say(captions.MY_SALVO), say(captions.MY_BLOCKBUSTER))


def named_hit(voice: Voice, rules: Rules) -> Sign:
    return Sign(voice.say(captions.WRITE_THE_LETTER), example_unit(rules).letter)


def miss(voice: Voice) -> Sign:
    return Sign(voice.say(captions.MISS), pencil="dot")


def _shots(voice: Voice, rules: Rules) -> Panel:
    say, named = voice.say, rules.name_unit_on == "hit"
    hit = named_hit(voice, rules) if named else Sign(say(captions.HIT), pencil="cross")
    strips = say(captions.THEIR_SALVO), say(captions.THEIR_BLOCKBUSTER)
    roster = Roster(rules, rosters(voice, rules)[1], *strips, beside="nothing" if named else "sunk")
    foot = reminders(voice, rules)[1:]
    return Panel(say(captions.MY_SHOTS), (hit, miss(voice)), roster.rows, foot)
