"""The shot log: numbered lines for the calls and their answers, and room for both seals."""

from math import ceil
from typing import NamedTuple

from papergen.game.game import Game
from papergen.game.labels import Blank
from papergen.game.rules import Rules, squares_in_force
from papergen.language.shot_log import SEAL_OF, log_headings, log_instructions
from papergen.printing.draw.figures import (
    Boxes,
    Figure,
    Lines,
    Mark,
    Placed,
    Point,
    row,
    shared,
    stack,
    wrapped,
)
from papergen.printing.draw.fonts import width_of
from papergen.printing.draw.style import GRID_LINE, Colour, Style
from papergen.printing.draw.symbols import blank
from papergen.printing.draw.text import centred, line, paragraph
from papergen.printing.parts.header import body_height
from papergen.solving.length import turns

_GAP = 2.5
_PADDING = 1.2  # in a cell, on both sides together
_LINE_HEIGHTS = 8, 7, 6, 5.5, 5, 4.7  # the roomiest first
_HANDWRITING = 12  # the size of type that takes as much room as a pencil does
_LONGEST_ANSWER = "xx W"
_BLANK_LABELS = "W" * 8  # room for a call, where the players have yet to choose the labels
_NUMBER_TYPE = 7.5
_SEAL_LINE = 58
_RULE = 0.4  # the thickness of the lines round a table and between turns
_LONG_GAME = 1.15  # times the turns of an average one
_LONG_SALVO_GAME = 1.55  # It drags on when both players are down to a shot or two a turn.
_MOST_PAGES = 8


class _Plan(NamedTuple):
    """How a page is divided into tables, which stand side by side."""

    tables: int
    groups: int  # of lines with one number, in each table
    line_height: float

    @property
    def numbers(self) -> int:
        """How many numbered groups a page holds."""
        return self.tables * self.groups


def log_bodies(game: Game, style: Style) -> list[Figure]:
    """The body of each page of a log. There is one, unless a longish game would not fit on it."""
    top = _top(game.rules, style)
    widths = _least_widths(game, style)
    height = body_height(style) - top.height - _GAP - _heading_height(style)
    lines = _lines_a_group(game.rules, int(height / (_LINE_HEIGHTS[-1] * style.zoom)))
    plan = _plan(_most_groups(game), sum(widths), height, lines, style)
    stretch = ((style.width + _GAP) / plan.tables - _GAP) / sum(widths)
    widths = [width * stretch for width in widths]
    # Later pages have no instructions, and use that room for more lines.
    later = plan._replace(groups=int((height + top.height - _GAP / 2) / (lines * plan.line_height)))
    more = min(ceil((_groups_of_a_long_game(game) - plan.numbers) / later.numbers), _MOST_PAGES - 1)

    def body(above: Figure, plan: _Plan, first: int) -> Figure:
        """One page's tables, numbered from `first`, under what stands above them."""
        ruled = shared(_ruled(game.rules, widths, plan, lines, style))
        starts = range(first, first + plan.numbers, plan.groups)
        tables = [_numbered(ruled, start, widths[0], plan, lines, style) for start in starts]
        return shared(stack([above, row(tables, _GAP)], _GAP))

    firsts = [plan.numbers + 1 + page * later.numbers for page in range(more)]
    return [body(top, plan, 1), *(body(Figure(0, _GAP / 2), later, first) for first in firsts)]


def _top(rules: Rules, style: Style) -> Figure:
    """What stands above the first page's tables: how to fill them in, and a line for each seal."""
    text = " ".join(log_instructions(style.voice, rules))
    text = text.replace(" = ", "\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}")
    how = paragraph(text, style.width, style.type(8.5), style.colours.ink)
    seals = wrapped([_seal_line(number, style) for number in (1, 2)], style.width, 2 * _GAP)
    return stack([Figure(0, 0.01), how, seals], _GAP * 0.7)


def _seal_line(player: int, style: Style) -> Figure:
    """The words "Seal of player 1", and a line to write it on."""
    words = line(style.voice.say(SEAL_OF, number=player), style.type(8), style.colours.quiet)
    length = min(_SEAL_LINE * style.zoom, style.width - words.width - _GAP)
    return row([words, blank(length, words.height * 1.2, style)], _GAP / 2, down=1)


def _lines_a_group(rules: Rules, most: int) -> int:
    """The lines under one number: one for each shot of the first turn, if the page has so many."""
    shots = rules.salvo.opening_shots(rules.units) if rules.salvo else rules.shots
    return max(1, min(shots, most))


def _groups_of_a_long_game(game: Game) -> float:
    """How many numbers a log should have, so that few games run out of them."""
    return _usual_groups(game) * (_LONG_SALVO_GAME if game.rules.salvo else _LONG_GAME)


def _usual_groups(game: Game) -> int:
    """How many numbers an average game uses: its turns, or with shoot-again both players' calls."""
    if not game.rules.shoot_again:
        return turns(game)
    hits = squares_in_force(game.rules)
    return 2 * (turns(game) + hits)


def _most_groups(game: Game) -> int:
    """How many numbers the longest game uses, in which every square is called."""
    callers = 2 if game.rules.shoot_again else 1
    return ceil(callers * game.map.width * game.map.height / game.rules.shots)


def _least_widths(game: Game, style: Style) -> list[float]:
    """The width that each column needs, for its heading and for what is written in it."""
    names = [style.voice.labels.call_name(square) for square in game.map]
    call = _BLANK_LABELS if isinstance(style.voice.labels, Blank) else max(names, key=len)
    answer = _LONGEST_ANSWER
    if game.rules.blockbuster:
        call, answer = f"BB {call}", "x x x x"
    written = ["1", call, answer] if game.rules.shoot_again else [call, answer] * 2
    hand = _HANDWRITING * style.zoom
    needed = [width_of("000", style.type(_NUMBER_TYPE), True)]
    needed += [width_of(text, hand, False) for text in written]
    return [
        max(width_of(heading, style.type(), True), width) + _PADDING
        for heading, width in zip(log_headings(style.voice, game.rules), needed, strict=True)
    ]


def _plan(wanted: int, width: float, height: float, lines: int, style: Style) -> _Plan:
    """The roomiest plan that holds the `wanted` numbers on a page, or else the one that holds most.

    A table is at least `width` wide, and has `height` for its groups of `lines` lines.
    """
    most_tables = max(1, int((style.width + _GAP) / (width + _GAP)))
    counts = [max(1, int(height / (lines * each * style.zoom))) for each in _LINE_HEIGHTS]
    plans = [
        _Plan(tables, groups, height / (groups * lines))
        for tables in range(1, most_tables + 1)
        for groups in counts
    ]
    enough = [plan for plan in plans if plan.numbers >= wanted] or plans[-1:]
    return max(enough, key=lambda plan: _roominess(plan, width, style))


def _roominess(plan: _Plan, width: float, style: Style) -> float:
    """How many times the least room a cell has, across or down, whichever is tighter."""
    across = style.width / plan.tables / width
    return min(across, plan.line_height / (_LINE_HEIGHTS[-1] * style.zoom))


def _heading_height(style: Style) -> float:
    """The height of a table's row of headings."""
    return line("", style.type(), style.colours.ink).height + 2


def _ruled(rules: Rules, widths: list[float], plan: _Plan, lines: int, style: Style) -> Figure:
    """A table with its headings and lines, but no numbers. Heavier lines part the turns."""
    ink, top = style.colours.ink, _heading_height(style)
    edges = [sum(widths[:column]) for column in range(len(widths) + 1)]
    right, bottom = edges[-1], top + plan.groups * lines * plan.line_height
    ys = [top + index * plan.line_height for index in range(plan.groups * lines)]
    between_turns = ys[::lines] if lines > 1 else [top]
    between_sides = edges[1:2] if rules.shoot_again else edges[1:-1:2]
    thin = [*_across(ys, edges[1] if lines > 1 else 0, right), *_down(edges[1:-1], bottom)]
    thick = [*_across(between_turns, 0, right), *_down(between_sides, bottom)]
    marks: list[Mark] = [
        Boxes([(0, 0, widths[0], bottom)], style.colours.sea),
        *_headings(rules, edges, style),
        Lines(thin, style.colours.quiet, GRID_LINE),
        Lines(thick, ink, _RULE),
        Boxes([(0, 0, right, bottom)], None, ink, _RULE),
    ]
    return Figure(right, bottom, marks if style.colours.sea else marks[1:])


def _across(heights: list[float], left: float, right: float) -> list[tuple[Point, ...]]:
    """A level line at each of these heights."""
    return [((left, y), (right, y)) for y in heights]


def _down(edges: list[float], bottom: float) -> list[tuple[Point, ...]]:
    """An upright line at each of these edges, from the top of the table."""
    return [((x, 0), (x, bottom)) for x in edges]


def _headings(rules: Rules, edges: list[float], style: Style) -> list[Mark]:
    """The row of headings. Each player's are on the colour of that player's badge."""
    colours, height = style.colours, _heading_height(style)
    fills: list[Colour | None] = [colours.shallows, *[colours.badge] * 2]
    fills += [colours.other_badge] * 2
    marks: list[Mark] = []
    for column, heading in enumerate(log_headings(style.voice, rules)):
        left, right = edges[column : column + 2]
        if fill := colours.shallows if rules.shoot_again else fills[column]:
            marks.append(Boxes([(left, 0, right - left, height)], fill))
        middle = (left + right) / 2, height / 2
        marks.append(centred(middle, heading, style.type(), colours.ink, bold=True))
    return marks


def _numbered(
    ruled: Figure, first: int, width: float, plan: _Plan, lines: int, style: Style
) -> Figure:
    """The table with a number on the first line of each group, in a column of this width."""
    top = _heading_height(style) + plan.line_height / 2
    numbers = [
        centred(
            (width / 2, top + index * lines * plan.line_height),
            str(first + index),
            style.type(_NUMBER_TYPE),
            style.colours.wave,
            bold=True,
        )
        for index in range(plan.groups)
    ]
    return Figure(ruled.width, ruled.height, [Placed(0, 0, ruled), *numbers])
