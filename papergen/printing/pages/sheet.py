"""The panels of a player's sheet and of the spare tracking grids."""

from papergen.game.rules import Rules
from papergen.language import captions
from papergen.language.rules import reminders
from papergen.language.voice import Voice
from papergen.printing.parts.layout import Panel, Sign
from papergen.printing.parts.roster import Roster


def sheet_panels(voice: Voice, rules: Rules, *, ready_placed: bool) -> list[Panel]:
    letter = rules.units[0].letter
    mine = Panel(
        voice.say(captions.MY_FORCES),
        [
            Sign(voice.say(captions.MY_UNIT), letter),
            Sign(voice.say(captions.HIT), letter, "slash"),
            miss(voice),
        ],
        Roster(rules, voice.say(captions.MY_UNITS), mine=True).rows,
        reminders(voice, rules, ready_placed=ready_placed)[:1],
    )
    return [mine, _shots(voice, rules)]


def tracking_panels(voice: Voice, rules: Rules) -> list[Panel]:
    return [_shots(voice, rules)] * 2


def named_hit(voice: Voice, rules: Rules) -> Sign:
    return Sign(voice.say(captions.WRITE_THE_LETTER), rules.units[0].letter)


def miss(voice: Voice) -> Sign:
    return Sign(voice.say(captions.MISS), pencil="dot")


def _shots(voice: Voice, rules: Rules) -> Panel:
    named = rules.name_unit_on == "hit"
    hit = named_hit(voice, rules) if named else Sign(voice.say(captions.HIT), pencil="cross")
    roster = Roster(rules, voice.say(captions.THEIR_UNITS), mine=False, sunk_only=not named)
    foot = reminders(voice, rules)[1:]
    return Panel(voice.say(captions.MY_SHOTS), [hit, miss(voice)], roster.rows, foot)
