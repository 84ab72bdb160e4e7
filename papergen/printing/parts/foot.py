"""The rules in brief, at the foot of a sheet."""

from functools import lru_cache

from papergen.language.rule_text import Rule, lead_in
from papergen.printing.draw.figures import Figure, row, shared, stack
from papergen.printing.draw.fonts import POINT
from papergen.printing.draw.style import Style
from papergen.printing.draw.text import LINE, Run, prose

_MOST_LINES = 3  # More would take room from the grids.
_LONG_RULE = 200  # letters, which take more than a line
_SPACING, _TIGHT_SPACING = -0.04, -0.08
_COLUMN_GAP = 5
_NARROWEST_COLUMN, _COLUMN_STEP = 30, 4


@lru_cache(maxsize=4)
def foot_of(rules: tuple[Rule, ...], width: float, zoom: float, style: Style) -> Figure:
    """The rules, one under another if that takes few lines, and else side by side.

    If that is too tall as well, they are run together as one paragraph.
    """
    runs = [_runs(rule, style) for rule in rules]
    size = style.type(zoom * (7.5 if _are_brief(rules) else 7))
    listed = stack((prose(rule, width, size, _SPACING) for rule in runs), -0.1)
    if _has_few_lines(listed, size):
        return shared(listed)
    columns = row((_column(rule, width, style.type()) for rule in runs), _COLUMN_GAP)
    if columns.width <= width and _has_few_lines(columns, style.type()):
        return shared(columns)
    return shared(
        prose([run for rule in runs for run in rule], width, style.type(), _TIGHT_SPACING)
    )


def _runs(rule: Rule, style: Style) -> list[Run]:
    """A rule's heading in bold, and then its text."""
    colours = style.colours
    return [
        (lead_in(style.voice, rule.heading), True, colours.wave),
        (rule.text, False, colours.ink),
    ]


def _are_brief(rules: tuple[Rule, ...]) -> bool:
    """Whether the rules are so few and so short that the foot has room for larger type."""
    return len(rules) < _MOST_LINES and all(len(rule.text) < _LONG_RULE for rule in rules)


def _column(rule: list[Run], widest: float, size: float) -> Figure:
    """One rule in the narrowest column that keeps it to a few lines."""
    for width in range(_NARROWEST_COLUMN, int(widest), _COLUMN_STEP):
        column = prose(rule, width, size, _TIGHT_SPACING)
        if _has_few_lines(column, size):
            return column
    return prose(rule, widest, size, _TIGHT_SPACING)


def _has_few_lines(text: Figure, size: float) -> bool:
    """Whether text in type of this size is low enough for the foot."""
    return text.height <= (_MOST_LINES + 0.1) * LINE * size * POINT
