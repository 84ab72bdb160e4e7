"""Flowing blocks down the columns of as many pages as they need."""

from collections.abc import Sequence

from papergen.printing.draw.figures import Figure, batches, boxed, in_columns, row, stack
from papergen.printing.draw.style import Style
from papergen.printing.parts.header import body_height

COLUMN_GAP = 12


def column_width(style: Style) -> float:
    """The width of a column: half of a landscape page, or the whole of a portrait one."""
    return (style.width - COLUMN_GAP) / 2 if style.landscape else style.width


def columns(blocks: Sequence[Figure], style: Style, gap: float) -> list[Figure]:
    """Stack blocks that are `column_width` wide into as many columns as they fill."""
    runs = in_columns(blocks, body_height(style) - gap, gap)
    return [boxed(stack(run, gap), column_width(style)) for run in runs]


def bodies(filled: list[Figure], style: Style, gap: float) -> list[Figure]:
    """Gather the columns into the bodies of pages, two to a landscape page."""
    groups = batches(filled, 2 if style.landscape else 1)
    return [stack([Figure(0, gap), row(group, COLUMN_GAP)]) for group in groups]
