"""Several figures on one page, with lines to cut along between them."""

from collections.abc import Sequence

from papergen.printing.art.ornaments import scissors
from papergen.printing.draw.figures import Figure, Lines, Mark, Placed, Point, upright
from papergen.printing.draw.style import CUT_GAP, Division, Style

_THICKNESS = 0.2  # The lines are solid, since a sheet's dashed line is for folding.


def to_cut(figures: Sequence[Figure], division: Division, size: Point, style: Style) -> Figure:
    """The figures in reading order, one in each part of an area of this size.

    The lines divide the whole area, even if the last parts are empty.
    """
    (width, height), colour = size, style.colours.quiet
    step_across, step_down = (length + CUT_GAP for length in division.part_of(size))
    marks: list[Mark] = []
    for index, figure in enumerate(figures):
        down, across = divmod(index, division.across)
        marks.append(Placed(across * step_across, down * step_down, figure))
    snip = scissors(colour)
    for x in (n * step_across - CUT_GAP / 2 for n in range(1, division.across)):
        marks.append(Lines([((x, 0), (x, height))], colour, _THICKNESS))
        marks.append(Placed(x - snip.width / 2, 0, snip))
    for y in (n * step_down - CUT_GAP / 2 for n in range(1, division.down)):
        marks.append(Lines([((0, y), (width, y))], colour, _THICKNESS))
        marks.append(Placed(0, y - snip.width / 2, upright(snip)))
    return Figure(width, height, marks)
