"""The panels of a player's sheet and of the spare tracking grids."""

from papergen.game.rules import Rules
from papergen.game.wording import reminders
from papergen.printing.parts.layout import Panel, Sign
from papergen.printing.parts.roster import Roster

MISS = Sign("miss", pencil="dot")


def sheet_panels(rules: Rules, *, ready_placed: bool) -> list[Panel]:
    letter = rules.units[0].letter
    legend = [Sign("my unit", letter), Sign("hit", letter, "slash"), MISS]
    mine = Panel(
        "My forces",
        legend,
        Roster(rules, "My units", "My").rows,
        reminders(rules, ready_placed=ready_placed)[:1],
    )
    return [mine, _shots(rules)]


def tracking_panels(rules: Rules) -> list[Panel]:
    return [_shots(rules)] * 2


def named_hit(rules: Rules) -> Sign:
    return Sign("hit: write the unit’s letter", rules.units[0].letter)


def _shots(rules: Rules) -> Panel:
    named = rules.name_unit_on == "hit"
    legend = [named_hit(rules) if named else Sign("hit", pencil="cross"), MISS]
    roster = Roster(rules, "Their units", "Their", sunk_only=not named)
    return Panel("My shots", legend, roster.rows, reminders(rules)[1:])
