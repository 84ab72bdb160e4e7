"""The panels of a player's sheet and of the spare tracking grids."""

from papergen.game.rules import Rules
from papergen.language import captions
from papergen.language.rules import reminders, rosters
from papergen.language.shots import has_volleys
from papergen.language.units import only_ships
from papergen.language.voice import Voice
from papergen.printing.draw.symbols import Pencil, miss_mark
from papergen.printing.parts.portrait import example_unit
from papergen.printing.parts.roster import Roster
from papergen.printing.parts.spread import Panel, Sign


def sheet_panels(voice: Voice, rules: Rules, *, ready_placed: bool) -> list[Panel]:
    """The two panels of a player's sheet: their own force, and their shots."""
    letter = example_unit(rules).letter
    legend = (
        Sign(voice.say(captions.MY_SHIP if only_ships(rules) else captions.MY_UNIT), letter),
        Sign(voice.say(captions.HIT), pencil=Pencil.CROSS),
        miss_sign(voice),
    )
    roster = my_roster(voice, rules, rosters(voice, rules)[0])
    if rules.name_unit_on != "hit":
        roster = roster._replace(beside="space")
    foot = reminders(voice, rules, ready_placed=ready_placed)[:1]
    return [
        Panel(voice.say(captions.MY_FORCES), legend, roster.rows, foot, secret=True),
        _shots_panel(voice, rules),
    ]


def tracking_panels(voice: Voice, rules: Rules) -> list[Panel]:
    """The two panels of a page of spare tracking grids."""
    return [_shots_panel(voice, rules)] * 2


def my_roster(voice: Voice, rules: Rules, caption: str) -> Roster:
    """A roster whose strips are for the player's own salvo and blockbuster."""
    say = voice.say
    return Roster(rules, caption, say(captions.MY_SALVO), say(captions.MY_BLOCKBUSTER))


def named_hit_sign(voice: Voice, rules: Rules) -> Sign:
    """The legend's entry for a hit on a unit that is named: write its letter."""
    return Sign(voice.say(captions.WRITE_THE_LETTER), example_unit(rules).letter)


def miss_sign(voice: Voice) -> Sign:
    """The legend's entry for a miss."""
    return Sign(voice.say(captions.MISS), pencil=miss_mark(voice))


def _shots_panel(voice: Voice, rules: Rules) -> Panel:
    """The panel round a tracking grid, with the roster of the opponent's units."""
    say, named = voice.say, rules.name_unit_on == "hit"
    hit = named_hit_sign(voice, rules) if named else Sign(say(captions.HIT), pencil=Pencil.CROSS)
    strips = say(captions.THEIR_SALVO), say(captions.THEIR_BLOCKBUSTER)
    roster = Roster(rules, rosters(voice, rules)[1], *strips, beside="nothing" if named else "sunk")
    foot = reminders(voice, rules)[1:]
    called = [Sign(say(captions.CALLED), corner="1")] if has_volleys(rules) else []
    return Panel(say(captions.MY_SHOTS), (*called, hit, miss_sign(voice)), roster.rows, foot)
