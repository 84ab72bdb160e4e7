"""Flowing blocks down the columns of as many pages as they need."""

from collections.abc import Sequence

from papergen.printing.draw.figures import Figure, batches, boxed, downwards, row, stack
from papergen.printing.draw.style import Style
from papergen.printing.parts.header import body_height

COLUMN_GAP = 12


def column_width(style: Style) -> float:
    """Landscape pages have two columns, so that lines stay short enough to read."""
    return (style.width - COLUMN_GAP) / 2 if style.landscape else style.width


def columns(blocks: Sequence[Figure], style: Style, gap: float) -> list[Figure]:
    """Blocks of `column_width`, in as many columns as they fill."""
    runs = downwards(blocks, body_height(style) - gap, gap)
    return [boxed(stack(run, gap), column_width(style)) for run in runs]


def bodies(filled: list[Figure], style: Style, gap: float) -> list[Figure]:
    """Columns, gathered into the bodies of pages."""
    groups = batches(filled, 2 if style.landscape else 1)
    return [stack([Figure(0, gap), row(group, COLUMN_GAP)]) for group in groups]
