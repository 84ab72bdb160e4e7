"""How to play: the steps and their pictures, set in columns in the largest type that fits."""

from collections.abc import Sequence
from math import ceil, sqrt

from papergen.printing.art.ornaments import seascape
from papergen.printing.draw.figures import (
    Figure,
    batches,
    boxed,
    in_columns,
    row,
    stack,
)
from papergen.printing.draw.style import Style
from papergen.printing.pages.steps import Lesson, brief_blocks, full_blocks
from papergen.printing.parts.examples import placed_force
from papergen.printing.parts.worked_shot import worked_shot

_COLUMN_GAP = 8
_NARROWEST = 76
_GAP, _WIDEST_GAP = 3, 7
_TALLEST_FORCE, _WIDEST_SHOT, _TALLEST_SCENE = 52, 130, 50  # limits on the pictures
_TYPE = 11.6, 10.8, 10, 9.2, 8.5, 7.8, 7
_LETTER_AREA = 0.21  # square millimetres of page that a letter takes at one point, pictures and all
_LARGE_PRINT_TYPE = 12.4, 11, 10, 9.2
# Beside the cards, each size is tried with the tips and variants, or without them.
_BRIEF_TYPE = (
    (11, True),
    (9.5, True),
    (8.6, True),
    (7.8, True),
    (7.2, True),
    (7.8, False),
    (7, False),
)
_LEAST_SCENE = 20  # Room that is left over gets a picture, if it is this tall.


def rule_pages(lesson: Lesson, height: float, style: Style) -> list[Figure]:
    """The bodies of whole pages of rules, in the largest type that takes the fewest."""
    across = max(int((style.width + _COLUMN_GAP) / (_NARROWEST * style.zoom + _COLUMN_GAP)), 1)
    width = (style.width + _COLUMN_GAP) / across - _COLUMN_GAP
    runs = _evened_out(_in_fewest_pages(lesson, across, width, height, style), across)
    columns = [_spaced_column(run, width, height) for run in runs]
    shortest = min(range(len(runs)), key=lambda at: stack(runs[at], _GAP).height)
    if with_scene := _column_with_scene(runs[shortest], width, height, style):
        columns[shortest] = with_scene
    return [row(run, _COLUMN_GAP) for run in batches(columns, across)]


def _in_fewest_pages(
    lesson: Lesson, across: int, width: float, height: float, style: Style
) -> list[list[Figure]]:
    """The blocks of each column, in the largest type that takes the fewest pages of `across`."""
    rules, land = lesson.rules, lesson.land
    force = placed_force(rules, land, width, _TALLEST_FORCE * style.zoom, style, art=lesson.placed)
    shot = worked_shot(
        rules, land, lesson.solo, min(width, _WIDEST_SHOT), style, brief=False, art=lesson.placed
    )
    shot = boxed(shot, width, across=0.5)
    ways = []
    for size in _sizes(lesson, style.width * height, style):
        blocks = full_blocks(lesson, force, shot, width, style.type(size), style)
        ways.append(in_columns(blocks, height, _GAP))
        if len(ways[-1]) <= across:  # One page cannot be bettered.
            break
    return min(ways, key=lambda columns: ceil(len(columns) / across))


def _column_with_scene(
    blocks: list[Figure], width: float, height: float, style: Style
) -> Figure | None:
    """The blocks as a column with a seascape at its foot. None if they leave too little room."""
    spare = height - stack(blocks, _GAP).height - 2 * _GAP
    if spare <= _LEAST_SCENE:
        return None
    scene = seascape(width, min(spare, width * 0.45, _TALLEST_SCENE), style)
    above = height - scene.height - _GAP
    return stack([boxed(_spaced_column(blocks, width, above), 0, above), scene], _GAP)


def rules_within(lesson: Lesson, width: float, height: float, style: Style) -> Figure | None:
    """The rules in one wide column, to go beside the cards. None if they do not fit."""
    rules, room = lesson.rules, min(width * 0.54, 70 * style.zoom)
    shot = worked_shot(rules, lesson.land, lesson.solo, room, style, brief=True, art=lesson.placed)
    force = placed_force(
        rules, lesson.land, width - shot.width - 4, shot.height - 4, style, art=lesson.placed
    )
    pictures = boxed(row([force, shot], 4, down=0.5), width, across=0.5)
    for size, extras in _BRIEF_TYPE:
        blocks = brief_blocks(lesson, pictures, extras, width, style.type(size), style)
        if stack(blocks, 1).height <= height:
            return _spaced_column(blocks, width, height)
    return None


def _sizes(lesson: Lesson, area: float, style: Style) -> Sequence[float]:
    """The sizes of type to try, largest first, for a page of this area.

    Trying is slow, so sizes at which the lesson's letters plainly cannot fit are left out.
    """
    if style.large_print:
        return _LARGE_PRINT_TYPE
    letters = sum(len(rule.text) for rule in [*lesson.text, *lesson.to_try(style)])
    largest = sqrt(area / letters / _LETTER_AREA) / style.zoom
    return [size for size in _TYPE if size <= largest] or _TYPE[-1:]


def _evened_out(runs: list[list[Figure]], count: int) -> list[list[Figure]]:
    """The columns' blocks, with the last two columns made more alike in height.

    The last takes blocks from the one before, for as long as it stays the shorter. If the last page
    of `count` columns is not full, an empty column is added first.
    """
    if len(runs) % count:
        runs = [*runs, []]
    if len(runs) < 2:
        return runs
    *others, before, last = runs
    while (
        len(before) > 1
        and stack([before[-1], *last], _GAP).height <= stack(before[:-1], _GAP).height
    ):
        before, last = before[:-1], [before[-1], *last]
    return [*others, before, last]


def _spaced_column(blocks: list[Figure], width: float, height: float) -> Figure:
    """The blocks in a column, spread down this height but never very far apart."""
    spare = (height - sum(block.height for block in blocks)) / max(len(blocks) - 1, 1)
    return boxed(stack(blocks, min(spare, _WIDEST_GAP)), width)
