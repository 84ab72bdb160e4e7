"""The rules as text, for a game code's check. FROZEN: people keep codes on paper.

It spells squares out for itself, so that no change of labels or wording can reach it. The text has
the rule on touching, when a unit is named, and then a line for each unit:

    never
    hit
    D Destroyer 1 sea 2 0 A1 B1
"""

from papergen.game.rules import Rules
from papergen.game.units import Unit


def rules_text(rules: Rules) -> str:
    """The parts of the rules that decide play, as text.

    The title, the aliases and the order of the units are left out, so they may change freely.
    """
    return "\n".join([rules.touching, rules.name_unit_on, *sorted(map(_unit_text, rules.units))])


def _unit_text(unit: Unit) -> str:
    """A unit's line: its letter, name, count, terrain, size, 1 for a gun or else 0, and shape."""
    # No shape is more than 20 squares across, so one letter always names its column.
    shape = " ".join(
        f"{chr(ord('A') + column)}{row + 1}" for row, column in sorted(unit.shape or ())
    )
    return (
        f"{unit.letter} {unit.name} {unit.count} {unit.terrain} {unit.size} {int(unit.gun)} {shape}"
    )
