"""The rules as blocks of text: the aim, numbered steps, and boxes for all else there is to say."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from papergen.game.rules import Rules
from papergen.language import captions
from papergen.language.rule_text import Rule, RuleRole, lead_in
from papergen.language.variants import variants_to_try
from papergen.printing.art.ornaments import star
from papergen.printing.draw.figures import (
    Figure,
    apart,
    boxed,
    circles,
    in_columns,
    panel,
    row,
    stack,
)
from papergen.printing.draw.fonts import POINT
from papergen.printing.draw.style import Style
from papergen.printing.draw.symbols import roundel
from papergen.printing.draw.text import Run, paragraph, prose
from papergen.printing.parts.examples import blast_picture
from papergen.printing.parts.header import body_height

_PADDING = 3, 2.2
_PICTURE_GAP = 4
_BOX_TYPE = 0.9  # the size of type in a box, as a share of that in the steps
_BLAST_CELL = 0.4  # a square of the blockbuster's picture, in millimetres for each point of type
_BLAST_GAP = 2  # between that picture and its text
_STEP_ROLES = RuleRole.STEP, RuleRole.PLACING, RuleRole.MARKING  # These are numbered.
_QUOTATION_MARKS = frozenset("“”„«»")
_STEP_GAP, _BRIEF_STEP_GAP = 2.2, 1.5  # between a step's number and its words
_EMBLEM_GAP = 1.2  # between a box's star and its heading


class Lesson(NamedTuple):
    """What a rules page has to teach."""

    rules: Rules
    text: Sequence[Rule]
    land: bool
    solo: bool
    placed: bool  # The force is printed as pictures, so nobody draws it.

    def to_try(self, style: Style) -> list[Rule]:
        """The variants to suggest for next time. A solo game has none."""
        return [] if self.solo else variants_to_try(style.voice, self.rules)


def full_blocks(
    lesson: Lesson, force: Figure, shot: Figure, width: float, size: float, style: Style
) -> list[Figure]:
    """The lesson as blocks for a whole page, with the pictures of a placed force and of a shot."""
    pictures = {RuleRole.PLACING: [force], RuleRole.MARKING: [shot]}
    blocks, number = [], 0
    for rule in lesson.text:
        if rule.role in _STEP_ROLES:
            number += 1
            parts = [_step(number, rule, width, size, style), *pictures.get(rule.role, [])]
            # A picture stays with its step, unless together they are taller than a column.
            runs = in_columns(parts, body_height(style) - _PICTURE_GAP, _PICTURE_GAP)
            blocks += [stack(run, _PICTURE_GAP) for run in runs]
        elif rule.role == RuleRole.AIM:
            blocks.append(_aim(rule, width, size, style))
        else:
            blocks.append(_aside(rule, width, size, style))
    if variants := lesson.to_try(style):
        blocks.append(_next_time(variants, width, size, style))
    return [block for block in blocks if block.height]


def brief_blocks(
    lesson: Lesson, pictures: Figure, extras: bool, width: float, size: float, style: Style
) -> list[Figure]:
    """The lesson as compact blocks with no boxes. `extras` keeps the tips and variants to try."""
    blocks, number = [], 0
    for rule in lesson.text:
        if rule.role in _STEP_ROLES:
            number += 1
            blocks.append(_brief_step(number, rule, width, size, style))
        elif extras or rule.role != RuleRole.TIPS:
            blocks.append(prose(_run_in(rule, style), width, size))
        if rule.role == RuleRole.MARKING:
            blocks.append(pictures)
    if extras and (variants := lesson.to_try(style)):
        blocks.append(_brief_next_time(variants, width, size, style))
    return blocks


def _aim(rule: Rule, width: float, size: float, style: Style) -> Figure:
    """The aim of the game, on a blue panel."""
    inner = width - 2 * _PADDING[0]
    text = stack([_heading(rule.heading, inner, size, style), _text(rule.text, inner, size, style)])
    return panel(boxed(text, inner), _PADDING, style.colours.shallows, style.colours.wave)


def _step(number: int, rule: Rule, width: float, size: float, style: Style) -> Figure:
    """A step's number, beside its heading and its points."""
    ring = _number(number, size * 1.15, style)
    room = width - ring.width - _STEP_GAP
    heading = _heading(rule.heading, room, size, style)
    return row([ring, stack([heading, _listed(rule.points, room, size, style)], 0.8)], _STEP_GAP)


def _brief_step(number: int, rule: Rule, width: float, size: float, style: Style) -> Figure:
    """A step's number, beside its points. The heading runs into the first of them."""
    ring = _number(number, size, style)
    room = width - ring.width - _BRIEF_STEP_GAP
    first = prose(_run_in(rule._replace(points=rule.points[:1]), style), room, size)
    rest = (_dotted(point, room, size, style) for point in rule.points[1:])
    return row([ring, stack([first, *rest], 0.2)], _BRIEF_STEP_GAP)


def _aside(rule: Rule, width: float, size: float, style: Style) -> Figure:
    """A box for a rule that is no step: the blockbuster with its picture, a house rule or tips."""
    small, inner = max(size * _BOX_TYPE, style.type()), width - 2 * _PADDING[0]
    picture, gap = Figure(0, 0), 0
    if rule.role == RuleRole.BLAST:
        picture, gap = blast_picture(size * _BLAST_CELL, style), _BLAST_GAP
    text = _listed(rule.points, inner - picture.width - gap, small, style)
    body = apart(text, picture, inner)
    return _box(rule.heading, body, width, size, style, optional=rule.role == RuleRole.TIPS)


def _next_time(variants: list[Rule], width: float, size: float, style: Style) -> Figure:
    """A box of variants to try next time."""
    small, inner = max(size * _BOX_TYPE, style.type()), width - 2 * _PADDING[0]
    body = stack((prose(_run_in(rule, style), inner, small) for rule in variants), 0.6)
    return _box(style.voice.say(captions.NEXT_TIME), body, width, size, style, optional=True)


def _brief_next_time(variants: list[Rule], width: float, size: float, style: Style) -> Figure:
    """The variants to try next time as one paragraph, in which only the heading is blue."""
    runs = _run_in(Rule(style.voice.say(captions.NEXT_TIME), ()), style)
    for rule in variants:
        runs += [(text, bold, style.colours.ink) for text, bold, _ in _run_in(rule, style)]
    return prose(runs, width, size)


def _box(
    heading: str, body: Figure, width: float, size: float, style: Style, *, optional: bool
) -> Figure:
    """A heading and a body on a panel. `optional` reading has a star, and a tint of its own."""
    inner, colours = width - 2 * _PADDING[0], style.colours
    emblem = star(size * POINT * 1.2, style.look) if optional else Figure(0, 0)
    words = _heading(heading, inner - emblem.width - _EMBLEM_GAP, size * 0.92, style)
    content = boxed(stack([row([emblem, words], _EMBLEM_GAP, down=0.5), body], 0.6), inner)
    return panel(content, _PADDING, colours.aside if optional else colours.sea, colours.quiet)


def _run_in(rule: Rule, style: Style) -> list[Run]:
    """A rule as runs of text, with its heading leading into its first sentence."""
    heading = lead_in(style.voice, rule.heading), True, style.colours.wave
    return [heading, *_with_quotations_bold(rule.text, style)]


def _with_quotations_bold(text: str, style: Style) -> list[Run]:
    """The text as runs in which what is quoted is bold: words to say, and names on the sheet."""
    if _QUOTATION_MARKS.isdisjoint(text):
        return [(text, False, style.colours.ink)]
    words, marks_before = [], 0
    for word in text.split(" "):
        marks = sum(letter in _QUOTATION_MARKS for letter in word)
        within_quotation = marks_before % 2 == 1
        words.append((word, marks > 0 or within_quotation))
        marks_before += marks
    runs = groupby(words, key=lambda word: word[1])
    return [(" ".join(word for word, _ in run), bold, style.colours.ink) for bold, run in runs]


def _number(step: int, size: float, style: Style) -> Figure:
    """A step's number in a yellow ring."""
    return roundel(str(step), size, style.colours.badge, style.colours.ink)


def _heading(text: str, width: float, size: float, style: Style) -> Figure:
    """A blue heading, a quarter larger than the text of this size that it stands over."""
    return paragraph(text, width, size * 1.25, style.colours.wave, bold=True)


def _text(text: str, width: float, size: float, style: Style) -> Figure:
    """A paragraph of the rules, with its quotations in bold."""
    return prose(_with_quotations_bold(text, style), width, size, 0.02)


def _listed(points: Sequence[str], width: float, size: float, style: Style) -> Figure:
    """A rule's points, one under another. Each has a dot, if there is more than one."""
    if len(points) == 1:
        return _text(points[0], width, size, style)
    return stack((_dotted(point, width, size, style) for point in points), 0.22 * size * POINT)


def _dotted(point: str, width: float, size: float, style: Style) -> Figure:
    """One point of a list, after its dot."""
    em = size * POINT
    dot = Figure(0.75 * em, em, [circles([(0.2 * em, 0.68 * em)], 0.15 * em, style.colours.wave)])
    return row([dot, _text(point, width - dot.width, size, style)])
