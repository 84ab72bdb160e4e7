"""How to play: numbered steps with their pictures, and boxes for whatever else there is to say."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil, sqrt
from typing import NamedTuple

from papergen.game.rules import Rules
from papergen.language import captions
from papergen.language.rules import Rule, lead_in, variants_to_try
from papergen.printing.art.ornaments import seascape, star
from papergen.printing.draw.figures import (
    Figure,
    apart,
    batches,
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
from papergen.printing.parts.examples import blast_picture, placed_force
from papergen.printing.parts.header import body_height
from papergen.printing.parts.worked_shot import worked_shot

_COLUMN_GAP = 8
_NARROWEST = 76
_GAP, _WIDEST_GAP = 3, 7
_PADDING = 3, 2.2
_TYPE = 11.6, 10.8, 10, 9.2, 8.5, 7.8, 7
_LETTER_AREA = 0.21  # square millimetres of page that a letter takes at one point, pictures and all
_LARGE_PRINT_TYPE = 12.4, 11, 10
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
_QUOTATION_MARKS = frozenset("“”„«»")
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
    width = (style.width + _COLUMN_GAP) / count - _COLUMN_GAP
    force = placed_force(lesson.rules, lesson.land, width, 52 * style.zoom, style)
    shot = worked_shot(lesson.rules, lesson.land, lesson.solo, min(width, 130), style, brief=False)
    shot = boxed(shot, width, across=0.5)
    ways = []
    for size in _sizes(lesson, style.width * height, style):
        blocks = _blocks(lesson, force, shot, width, style.type(size), style)
        pages = ceil(len(downwards(blocks, height, _GAP)) / count)
        ways.append((pages, blocks))
        if pages == 1:
            break
    _, blocks = min(ways, key=lambda way: way[0])
    runs = _shared_out(downwards(blocks, height, _GAP), count)
    filled = [_spread(run, width, height) for run in runs]
    shortest = min(range(len(runs)), key=lambda at: stack(runs[at], _GAP).height)
    if (spare := height - stack(runs[shortest], _GAP).height - 2 * _GAP) > _LEAST_SCENE:
        scene = seascape(width, min(spare, width * 0.45, 50), style)
        above = height - scene.height - _GAP
        filled[shortest] = stack(
            [boxed(_spread(runs[shortest], width, above), 0, above), scene], _GAP
        )
    return [row(run, _COLUMN_GAP) for run in batches(filled, count)]


def rules_within(lesson: Lesson, width: float, height: float, style: Style) -> Figure | None:
    """The same in one wide column, to go beside the cards. None if there is too little room."""
    rules, room = lesson.rules, min(width * 0.54, 70 * style.zoom)
    shot = worked_shot(rules, lesson.land, lesson.solo, room, style, brief=True)
    force = placed_force(rules, lesson.land, width - shot.width - 4, shot.height - 4, style)
    pictures = boxed(row([force, shot], 4, down=0.5), width, across=0.5)
    for size, extras in _BRIEF_TYPE:
        blocks = _brief_blocks(lesson, pictures, extras, width, style.type(size), style)
        if stack(blocks, 1).height <= height:
            return _spread(blocks, width, height)
    return None


def _sizes(lesson: Lesson, area: float, style: Style) -> Sequence[float]:
    """The sizes of type to try. Trying is slow, so those that plainly cannot fit are left out."""
    if style.large_print:
        return _LARGE_PRINT_TYPE
    letters = sum(len(rule.text) for rule in [*lesson.text, *_to_try(lesson, style)])
    largest = sqrt(area / letters / _LETTER_AREA) / style.zoom
    return [size for size in _TYPE if size <= largest] or _TYPE[-1:]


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
            blocks.append(panel(boxed(text, inner), _PADDING, colours.shallows, colours.wave))
        elif rule.role in ("blast", "house", "tips"):
            blocks.append(_aside(rule, width, size, style))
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
            blocks += [stack(run, 4) for run in downwards(parts, body_height(style) - 4, 4)]
    small = max(size * 0.9, style.type())
    if ways := [prose(_runs(rule, style), inner, small) for rule in _to_try(lesson, style)]:
        blocks.append(
            _box(style.voice.say(captions.NEXT_TIME), stack(ways, 0.6), True, width, size, style)
        )
    return [block for block in blocks if block.height]


def _brief_blocks(
    lesson: Lesson, pictures: Figure, extras: bool, width: float, size: float, style: Style
) -> list[Figure]:
    """Each heading runs into its first point. `extras` are the tips and the variants to try."""
    blocks, step = [], 0
    for rule in lesson.text:
        if rule.role in ("step", "placing", "marking"):
            step += 1
            number = _number(step, size, style)
            room = width - number.width - 1.5
            first = prose(_runs(rule._replace(points=rule.points[:1]), style), room, size)
            rest = (_dotted(point, room, size, style) for point in rule.points[1:])
            blocks.append(row([number, stack([first, *rest], 0.2)], 1.5))
        elif extras or rule.role != "tips":
            blocks.append(prose(_runs(rule, style), width, size))
        if rule.role == "marking":
            blocks.append(pictures)
    if extras and (ways := _to_try(lesson, style)):
        heading = Rule(style.voice.say(captions.NEXT_TIME), ())
        named = [
            (text, bold, style.colours.ink) for way in ways for text, bold, _ in _runs(way, style)
        ]
        blocks.append(prose([*_runs(heading, style), *named], width, size))
    return blocks


def _to_try(lesson: Lesson, style: Style) -> list[Rule]:
    return [] if lesson.solo else variants_to_try(style.voice, lesson.rules)


def _runs(rule: Rule, style: Style) -> list[Run]:
    heading = lead_in(style.voice, rule.heading), True, style.colours.wave
    return [heading, *_quoted(rule.text, style)]


def _quoted(text: str, style: Style) -> list[Run]:
    """What is in quotation marks is bold: words to say, and names to look for on the sheet."""
    if _QUOTATION_MARKS.isdisjoint(text):
        return [(text, False, style.colours.ink)]
    words, marks = [], 0
    for word in text.split(" "):
        here = 0 if word.isalpha() else sum(map(_QUOTATION_MARKS.__contains__, word))
        words.append((word, bool(here or marks % 2)))
        marks += here
    runs = groupby(words, key=lambda word: word[1])
    return [(" ".join(word for word, _ in run), bold, style.colours.ink) for bold, run in runs]


def _number(step: int, size: float, style: Style) -> Figure:
    return roundel(str(step), size, style.colours.badge, style.colours.ink)


def _heading(text: str, width: float, size: float, style: Style) -> Figure:
    return paragraph(text, width, size * 1.25, style.colours.wave, bold=True)


def _text(text: str, width: float, size: float, style: Style) -> Figure:
    return prose(_quoted(text, style), width, size, 0.02)


def _listed(points: Sequence[str], width: float, size: float, style: Style) -> Figure:
    """Each point after a dot, if there is more than one."""
    if len(points) == 1:
        return _text(points[0], width, size, style)
    return stack((_dotted(point, width, size, style) for point in points), 0.22 * size * POINT)


def _dotted(point: str, width: float, size: float, style: Style) -> Figure:
    em = size * POINT
    dot = Figure(0.75 * em, em, [circles([(0.2 * em, 0.68 * em)], 0.15 * em, style.colours.wave)])
    return row([dot, _text(point, width - dot.width, size, style)])


def _aside(rule: Rule, width: float, size: float, style: Style) -> Figure:
    small, inner = max(size * 0.9, style.type()), width - 2 * _PADDING[0]
    picture = blast_picture(size * 0.4, style) if rule.role == "blast" else Figure(0, 0)
    text = _listed(rule.points, inner - picture.width - (2 if picture.width else 0), small, style)
    return _box(rule.heading, apart(text, picture, inner), rule.role == "tips", width, size, style)


def _box(
    heading: str, body: Figure, optional: bool, width: float, size: float, style: Style
) -> Figure:
    """A box with a star is `optional` reading. The others are rules of this game."""
    inner, colours = width - 2 * _PADDING[0], style.colours
    emblem = star(size * POINT * 1.2, style.look) if optional else Figure(0, 0)
    words = _heading(heading, inner - emblem.width - 1.2, size * 0.92, style)
    content = boxed(stack([row([emblem, words], 1.2, down=0.5), body], 0.6), inner)
    return panel(content, _PADDING, colours.aside if optional else colours.sea, colours.quiet)
