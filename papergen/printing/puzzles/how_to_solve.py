"""How to solve: the rules, the signs in given squares, one worked step, and what to look for."""

from itertools import pairwise
from typing import NamedTuple

from papergen.game.game import Game
from papergen.game.grid import Map, Square
from papergen.game.puzzles import EMPTY, MIDDLE, Given, Level, Shows, Sides
from papergen.language import puzzles as words
from papergen.language.voice import Phrase
from papergen.printing.draw.figures import (
    Figure,
    Lines,
    Mark,
    Point,
    boxed,
    panel,
    row,
    stack,
)
from papergen.printing.draw.fonts import POINT
from papergen.printing.draw.style import Colour, Style
from papergen.printing.draw.symbols import Pencil, sign
from papergen.printing.draw.text import paragraph
from papergen.printing.parts.board import Board
from papergen.printing.puzzles.grid import (
    counted_scale,
    counts,
    given_signs,
    lone_sign,
    puzzle_board,
)

_PADDING = 3, 2
_SIGN_SIDE = 0.62  # in millimetres, for each point of type
_SHADED = 0.8  # the share of a square's side that a pencil shades
_STROKES = 9  # of that shading
_HEADING_TYPE = 1.25  # times the size of the text
_EXAMPLE_WIDTH = 4.4  # at most, in millimetres for each point of type
# In ems: a dash's length and its distance from the top of its line, and the gap between points.
_DASH_LENGTH, _DASH_DROP, _POINT_GAP = 0.5, 0.68, 0.2
_ARROW_LENGTH = 1.6  # ems
_DASH_LINE, _ARROW_LINE = 0.35, 0.4  # their thickness

# The worked step is a corner of a puzzle. Only the count that it uses is shown.
_EXAMPLE_MAP = Map.of((5, 3))
_EXAMPLE_COUNTS = "", 2, ""
_EXAMPLE_END = Given(Square(1, 1), (Sides.RIGHT,))
_EXAMPLE_SHADED = Square(1, 2)


class _Example(NamedTuple):
    """The words of the worked step, and the squares that it leaves unmarked."""

    reasoning: Phrase
    still_open: tuple[Square, ...]


_IF_STRAIGHT = _Example(words.WORKED_STEP, (Square(0, 4), Square(2, 4)))
# A bent shape may turn at the shaded square, and may even curl back to a corner of its own end.
_IF_BENT = _Example(
    words.WORKED_STEP_IF_BENT,
    tuple(Square(row, column) for row in (0, 2) for column in (0, 2, 3, 4)),
)


def how_to_solve(game: Game, level: Level, width: float, size: float, style: Style) -> list[Figure]:
    """The four blocks in reading order, each of this width, in type of this size."""
    voice, colours, inner = style.voice, style.colours, width - 2 * _PADDING[0]

    def headed(heading: Phrase, body: Figure) -> Figure:
        """The body under its heading."""
        title = paragraph(voice.say(heading), inner, size * _HEADING_TYPE, colours.wave, bold=True)
        return boxed(stack([title, body], 1), inner)

    rules = headed(words.HOW_TO_SOLVE, _points(words.puzzle_rules(voice, game), inner, size, style))
    legend = headed(words.GIVENS, _legend(game, inner, size, style))
    example = _IF_BENT if words.has_bent_shapes(game.rules) else _IF_STRAIGHT
    step = headed(words.ONE_STEP, _worked_step(example, inner, size, style))
    tips = headed(words.TIPS, _points(words.tips(voice, game, level), inner, size, style))
    return [
        panel(rules, _PADDING, colours.shallows, colours.wave),
        panel(legend, _PADDING, None, None),
        panel(step, _PADDING, None, None),
        panel(tips, _PADDING, colours.aside, colours.quiet),
    ]


def _points(points: list[str], width: float, size: float, style: Style) -> Figure:
    """Sentences one under another, each after a dash, since a dot has a meaning here."""
    em, colours = size * POINT, style.colours
    stroke = (0, _DASH_DROP * em), (_DASH_LENGTH * em, _DASH_DROP * em)
    dash = Figure(em, em, [Lines([stroke], colours.wave, _DASH_LINE)])
    lines = (row([dash, paragraph(point, width - em, size, colours.ink)]) for point in points)
    return stack(lines, _POINT_GAP * em)


def _legend(game: Game, width: float, size: float, style: Style) -> Figure:
    """Each kind of sign that this force's puzzles may have, with what it means."""
    sizes, say = {unit.size for unit in game.rules.units}, style.voice.say
    bends: list[Shows] = [(Sides.DOWN | Sides.RIGHT,), (Sides.DOWN | Sides.LEFT | Sides.RIGHT,)]
    entries: list[tuple[bool, list[Shows], str]] = [
        (True, [EMPTY], say(words.GIVEN_EMPTY)),
        (1 in sizes, [(Sides.NONE,)], say(words.GIVEN_SINGLE)),
        (max(sizes) > 1, [(Sides.RIGHT,), (Sides.UP,)], say(words.GIVEN_END)),
        (max(sizes) > 2, [MIDDLE], say(words.GIVEN_MIDDLE)),
        (words.has_bent_shapes(game.rules), bends, words.bend_meaning(style.voice, game.rules)),
    ]
    side, gap, lines = size * _SIGN_SIDE, 1.5, []
    for may_occur, examples, meaning in entries:
        if may_occur:
            signs = row((lone_sign(shows, side, style) for shows in examples), gap)
            signs = boxed(signs, 2 * side + gap, across=1)
            room = width - signs.width - 2 * gap
            text = paragraph(meaning, room, size, style.colours.ink)
            lines.append(row([signs, text], 2 * gap, down=0.5))
    return stack(lines, 1)


def _worked_step(example: _Example, width: float, size: float, style: Style) -> Figure:
    """A corner of a puzzle before and after one step, and the reasoning in words."""
    arrow = _arrow(size * POINT * _ARROW_LENGTH, style)
    room = min((width - arrow.width) / 2 - 2, size * _EXAMPLE_WIDTH)
    board = puzzle_board(_EXAMPLE_MAP, counted_scale(_EXAMPLE_MAP.size, room, room), style)
    clues = [*counts(board, _EXAMPLE_COUNTS, ()), *given_signs(board, [_EXAMPLE_END])]
    before = board.with_units((), clues)
    after = board.with_units((), [*_pencil(example, board), *clues])
    reasoning = paragraph(style.voice.say(example.reasoning), width, size, style.colours.ink)
    return stack([row([before, arrow, after], 2, down=0.4), reasoning], -board.scale.bottom / 2)


def _pencil(example: _Example, board: Board) -> list[Mark]:
    """What the worked step adds: one shaded square, and dots."""
    colour, cell = board.style.colours.fault, board.cell
    undotted = {_EXAMPLE_END.square, _EXAMPLE_SHADED, *example.still_open}
    dots = [
        sign(Pencil.DOT, board.corner(at), cell, colour)
        for at in _EXAMPLE_MAP
        if at not in undotted
    ]
    return [*dots, _scribble(board.corner(_EXAMPLE_SHADED), cell, colour)]


def _scribble(corner: Point, cell: float, colour: Colour) -> Mark:
    """A square shaded in a zigzag, which cannot be taken for a printed sign."""
    left, top = (side + cell * (1 - _SHADED) / 2 for side in corner)
    step = cell * _SHADED / _STROKES
    turns = [(left + n * step, top + n % 2 * cell * _SHADED) for n in range(_STROKES + 1)]
    return Lines(list(pairwise(turns)), colour, cell / 12)


def _arrow(length: float, style: Style) -> Figure:
    """An arrow that points to the right."""
    barb = length / 4
    tip = length, barb
    strokes = [((0, barb), tip), ((length - barb, 0), tip), ((length - barb, 2 * barb), tip)]
    return Figure(length, 2 * barb, [Lines(strokes, style.colours.ink, _ARROW_LINE)])
