"""The score table of a class that plays several rounds, to be filled in."""

from collections.abc import Sequence
from math import ceil

from papergen.language import captions
from papergen.printing.draw.figures import (
    Figure,
    Page,
    batches,
    boxed,
    centred_in,
    row,
    shared,
    stack,
)
from papergen.printing.draw.fonts import width_of
from papergen.printing.draw.style import Style
from papergen.printing.draw.text import TIGHT, fitted, paragraph
from papergen.printing.pages.pairs import box_to_fill, entry, title_bar
from papergen.printing.parts.header import PageHeading, body_height, page

_TYPE = 10.5
_PADDING = 3, 0.9
_GAP, _TABLE_GAP = 1, 5
_NAME_WIDTH, _TOTAL_WIDTH = 46, 15  # at least
_WIDEST_NAME = 75
_NARROWEST_BOX, _WIDEST_BOX = 7, 22
_MOST_TABLES = 2  # side by side


def score_pages(
    heading: PageHeading, pupils: Sequence[str], rounds: int, style: Style, *, solo: bool
) -> list[Page]:
    """A line for each pupil, with a box for each round and the total, on as many pages as it takes.

    Rounds that are too many for the width of one page go on to further pages.
    """
    text = style.voice.say(captions.HOW_TO_SCORE_SOLO if solo else captions.HOW_TO_SCORE)
    how = paragraph(text, style.width, style.type(9), style.colours.ink)
    height = body_height(style) - how.height - 5 * _GAP
    most = max(1, _boxes_within(style.width, style))
    runs = batches(range(1, rounds + 1), ceil(rounds / ceil(rounds / most)))
    bodies = [body for numbers in runs for body in _bodies(pupils, numbers, height, style)]
    above = stack([Figure(0, _GAP / 2), how], _GAP)
    return [page(heading, stack([above, each], 3 * _GAP), style) for each in bodies]


def _boxes_within(width: float, style: Style) -> int:
    """How many rounds a table of this width has room for."""
    return int(_room_for_rounds(width, style) / (_NARROWEST_BOX * style.zoom + _GAP))


def _room_for_rounds(width: float, style: Style) -> float:
    """The width that a table has left beside its names and its totals."""
    return width - 2 * _PADDING[0] - (_NAME_WIDTH + _TOTAL_WIDTH) * style.zoom - _GAP


def _widest_table(rounds: int, style: Style) -> float:
    """The most width that a table takes, so that the boxes stay near the names."""
    cells = _WIDEST_NAME + rounds * _WIDEST_BOX + _TOTAL_WIDTH
    return min(style.width, cells * style.zoom + (rounds + 1) * _GAP + 2 * _PADDING[0])


def _bodies(
    pupils: Sequence[str], rounds: Sequence[int], height: float, style: Style
) -> list[Figure]:
    """The tables for these rounds, page by page. Two stand side by side if one is too long."""
    half = (style.width - _TABLE_GAP) / _MOST_TABLES
    tables = _tables(pupils, rounds, _widest_table(len(rounds), style), height, style)
    if len(tables) == 1 or _boxes_within(half, style) < len(rounds):
        return tables
    tables = _tables(pupils, rounds, half, height, style)
    return [row(some, _TABLE_GAP) for some in batches(tables, _MOST_TABLES)]


def _tables(
    pupils: Sequence[str], rounds: Sequence[int], width: float, height: float, style: Style
) -> list[Figure]:
    """The pupils' lines in tables of this width and height, of about equal length."""
    box = min(_room_for_rounds(width, style) / len(rounds) - _GAP, _WIDEST_BOX * style.zoom)
    widths = [*[box] * len(rounds), _TOTAL_WIDTH * style.zoom]
    boxes = shared(row([box_to_fill(each, style) for each in widths], _GAP))
    room = width - 2 * _PADDING[0] - boxes.width - _GAP
    top = title_bar(_titles(rounds, room, widths, style), _PADDING, style)
    lines = [
        entry(row([_name(pupil, room, style), boxes], _GAP, down=0.5), _PADDING, style)
        for pupil in pupils
    ]
    most = max(1, int((height - top.height) / (max(line.height for line in lines) + _GAP)))
    each = ceil(len(lines) / ceil(len(lines) / most))
    return [stack([top, *some], _GAP) for some in batches(lines, each)]


def _name(pupil: str, width: float, style: Style) -> Figure:
    """A pupil's name in a cell of this width. A long one is made smaller, and then wrapped."""
    is_long = width_of(pupil, style.type(_TYPE), False) > width
    size = style.type() if is_long else style.type(_TYPE)
    return boxed(paragraph(pupil, width, size, style.colours.ink, spacing=TIGHT), width)


def _titles(rounds: Sequence[int], room: float, widths: list[float], style: Style) -> Figure:
    """The columns' titles. A round has only its number where "Round 12" would not fit."""
    say, ink, size = style.voice.say, style.colours.ink, style.type(_TYPE)
    names = [say(captions.ROUND, number=number) for number in rounds]
    if width_of(names[-1], style.type(), True) > widths[0] - _GAP:
        names = [str(number) for number in rounds]
    size = min(size, (widths[0] - _GAP) / width_of(names[-1], 1, True))
    cells = [
        centred_in(fitted(text, width, size, style.type(), ink, bold=True), width, 0)
        for text, width in zip([*names, say(captions.TOTAL)], widths, strict=True)
    ]
    name = boxed(fitted(say(captions.NAME), room, size, style.type(), ink, bold=True), room)
    return row([name, *cells], _GAP, down=0.5)
