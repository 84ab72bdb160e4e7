"""The rules as text, for a game code's check. FROZEN: people keep codes on paper.

It spells squares out for itself, so that no change of labels or wording can reach it.
"""

from papergen.game.rules import Rules
from papergen.game.units import Unit


def essence(rules: Rules) -> str:
    """What decides play. A title, an alias or the order of the units may change freely."""
    return "\n".join([rules.touching, rules.name_unit_on, *sorted(map(_unit, rules.units))])


def _unit(unit: Unit) -> str:
    # No shape is more than 20 squares across, so one letter always names its column.
    shape = " ".join(
        f"{chr(ord('A') + column)}{row + 1}" for row, column in sorted(unit.shape or ())
    )
    return (
        f"{unit.letter} {unit.name} {unit.count} {unit.terrain} {unit.size} {int(unit.gun)} {shape}"
    )
