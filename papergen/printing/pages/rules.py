"""How to play: numbered steps with their pictures, and boxes for whatever else there is to say."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from papergen.game.rules import Rules
from papergen.language.rules import Rule, lead_in, more_ways, variants_to_try
from papergen.printing.art.ornaments import seascape, star
from papergen.printing.draw.figures import (
    Figure,
    boxed,
    circles,
    downwards,
    panel,
    row,
    stack,
)
from papergen.printing.draw.fonts import POINT
from papergen.printing.draw.style import Style
from papergen.printing.draw.symbols import roundel
from papergen.printing.draw.text import Run, paragraph, prose
from papergen.printing.parts.examples import placed_force, worked_shot
from papergen.printing.parts.header import body_height

_COLUMN_GAP = 8
_NARROWEST = 76
_GAP, _WIDEST_GAP = 3, 7
_PADDING = 3, 2.2
_LEAST_SCENE = 20  # Room that is left over gets a picture, if it is this tall.


class Lesson(NamedTuple):
    """What a rules page has to teach."""

    rules: Rules
    text: Sequence[Rule]
    land: bool
    solo: bool


def rule_pages(lesson: Lesson, height: float, style: Style) -> list[Figure]:
    """Whole pages, in the largest type that takes the fewest."""
    count = max(int((style.width + _COLUMN_GAP) / (_NARROWEST * style.zoom + _COLUMN_GAP)), 1)
    count = 2 if style.large_print and not style.landscape else count
    width = (style.width + _COLUMN_GAP) / count - _COLUMN_GAP
    force = placed_force(lesson.rules, lesson.land, width, 52 * style.zoom, style)
    shot = worked_shot(lesson.rules, lesson.solo, width, style)
    ways = []
    for size in (12.4, 11, 10) if style.large_print else (11.5, 10.5, 9.6, 8.8, 8, 7.3):
        blocks = _blocks(lesson, force, shot, width, style.type(size), style)
        pages = -(-len(downwards(blocks, height, _GAP)) // count)
        ways.append((pages, blocks))
        if pages == 1:
            break
    _, blocks = min(ways, key=lambda way: way[0])
    *runs, last = _shared_out(downwards(blocks, height, _GAP), count)
    if (spare := height - stack(last, _GAP).height - 2 * _GAP) > _LEAST_SCENE:
        scene = seascape(width, min(spare, width * 0.45), style)
        above = height - scene.height - _GAP
        last = [boxed(_spread(last, width, above), 0, above), scene]
    filled = [_spread(run, width, height) for run in [*runs, last]]
    return [row(filled[at : at + count], _COLUMN_GAP) for at in range(0, len(filled), count)]


def rules_within(lesson: Lesson, width: float, height: float, style: Style) -> Figure | None:
    """The same in one wide column, to go beside the cards. None if there is too little room."""
    shot = worked_shot(lesson.rules, lesson.solo, min(width * 0.56, 72 * style.zoom), style)
    force = placed_force(lesson.rules, lesson.land, width - shot.width - 5, shot.height - 7, style)
    pictures = boxed(row([force, shot], 5, down=0.5), width, across=0.5)
    for size in (10, 9, 8, 7.5, 7):
        blocks = _brief_blocks(lesson, pictures, width, style.type(size), style)
        if stack(blocks, 1).height <= height:
            return _spread(blocks, width, height)
    return None


def _shared_out(runs: list[list[Figure]], count: int) -> list[list[Figure]]:
    """The last column takes blocks from the one before, for as long as it stays the shorter."""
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


def _spread(blocks: list[Figure], width: float, height: float) -> Figure:
    spare = (height - sum(block.height for block in blocks)) / max(len(blocks) - 1, 1)
    return boxed(stack(blocks, min(spare, _WIDEST_GAP)), width)


def _blocks(
    lesson: Lesson, force: Figure, shot: Figure, width: float, size: float, style: Style
) -> list[Figure]:
    colours, blocks, step = style.colours, [], 0
    pictures = {"placing": [force], "marking": [shot]}
    inner = width - 2 * _PADDING[0]
    for rule in lesson.text:
        if rule.role == "aim":
            text = stack(
                [_heading(rule.heading, inner, size, style), _text(rule.text, inner, size, style)]
            )
            blocks.append(panel(boxed(text, inner), _PADDING, colours.shallows, colours.wave, 2.6))
        elif rule.role == "aside":
            blocks += _asides(rule, width, size, style)
        else:
            step += 1
            number = _number(step, size * 1.15, style)
            room = width - number.width - 2.2
            text = stack(
                [
                    _heading(rule.heading, room, size, style),
                    _listed(rule.points, room, size, style),
                ],
                0.8,
            )
            parts = [row([number, text], 2.2), *pictures.get(rule.role, [])]
            # A picture stays with its step, unless together they are taller than a column.
            blocks += [stack(run, _GAP) for run in downwards(parts, body_height(style) - 4, _GAP)]
    small = max(size * 0.9, style.type())
    if ways := [prose(_runs(rule, style), inner, small) for rule in _to_try(lesson, style)]:
        blocks.append(_box(more_ways(style.voice), stack(ways, 0.6), width, size, style))
    return [block for block in blocks if block.height]


def _brief_blocks(
    lesson: Lesson, pictures: Figure, width: float, size: float, style: Style
) -> list[Figure]:
    """Each heading runs into its text."""
    blocks, step = [], 0
    for rule in lesson.text:
        if rule.role in ("aim", "aside"):
            blocks.append(prose(_runs(rule, style), width, size))
        else:
            step += 1
            number = _number(step, size, style)
            blocks.append(
                row([number, prose(_runs(rule, style), width - number.width - 1.5, size)], 1.5)
            )
        if rule.role == "marking":
            blocks.append(pictures)
    if ways := " ".join(rule.text for rule in _to_try(lesson, style)):
        blocks.append(prose(_runs(Rule(more_ways(style.voice), (ways,)), style), width, size))
    return blocks


def _to_try(lesson: Lesson, style: Style) -> list[Rule]:
    return [] if lesson.solo else variants_to_try(style.voice, lesson.rules)


def _runs(rule: Rule, style: Style) -> list[Run]:
    return [
        (lead_in(style.voice, rule.heading), True, style.colours.wave),
        (rule.text, False, style.colours.ink),
    ]


@lru_cache(maxsize=16)
def _number(step: int, size: float, style: Style) -> Figure:
    return roundel(str(step), size, style.colours.badge, style.colours.ink)


def _heading(text: str, width: float, size: float, style: Style) -> Figure:
    return paragraph("", width, size * 1.25, style.colours.wave, lead=text)


def _text(text: str, width: float, size: float, style: Style) -> Figure:
    return paragraph(text, width, size, style.colours.ink, spacing=0.04)


def _listed(points: Sequence[str], width: float, size: float, style: Style) -> Figure:
    """Each point after a dot, if there is more than one."""
    if len(points) == 1:
        return _text(points[0], width, size, style)
    em = size * POINT
    dot = Figure(0.75 * em, em, [circles([(0.2 * em, 0.68 * em)], 0.15 * em, style.colours.wave)])
    lines = (row([dot, _text(point, width - dot.width, size, style)]) for point in points)
    return stack(lines, 0.22 * em)


def _asides(rule: Rule, width: float, size: float, style: Style) -> list[Figure]:
    """One box, unless a very long house rule needs more to keep within a column."""
    small, inner = max(size * 0.9, style.type()), width - 2 * _PADDING[0]
    text = _listed(rule.points, inner, small, style)
    words = rule.text.split()
    if text.height < style.height * 0.6 or len(words) < 2:
        return [_box(rule.heading, text, width, size, style)]
    halves = words[: len(words) // 2], words[len(words) // 2 :]
    parts = (rule._replace(points=(" ".join(half),)) for half in halves)
    return [box for part in parts for box in _asides(part, width, size, style)]


def _box(heading: str, body: Figure, width: float, size: float, style: Style) -> Figure:
    inner, emblem = width - 2 * _PADDING[0], star(size * POINT * 1.2, style.look)
    title = row(
        [emblem, _heading(heading, inner - emblem.width - 1.2, size * 0.92, style)], 1.2, 0.5
    )
    colours = style.colours
    return panel(
        boxed(stack([title, body], 0.6), inner), _PADDING, colours.aside, colours.quiet, 2.6
    )
