"""The game for one: a grid of shuffled numbers, and a list of what each number answers."""

from collections.abc import Mapping
from functools import partial
from math import ceil
from typing import NamedTuple

from papergen.game.errors import PapergenError, option_name
from papergen.game.game import Game
from papergen.game.grid import Square
from papergen.game.units import Placement, by_square
from papergen.language import captions
from papergen.language.rules import TO_FIND, solo_reminders
from papergen.language.voice import Voice
from papergen.printing.art.ornaments import star
from papergen.printing.draw.figures import (
    Boxes,
    Figure,
    Mark,
    Placed,
    batches,
    boxed,
    panel,
    row,
    stack,
)
from papergen.printing.draw.fonts import POINT, printable, width_of
from papergen.printing.draw.style import SMALLEST_TYPE, WHITE, Style
from papergen.printing.draw.text import line, paragraph
from papergen.printing.pages.sheet import miss, my_roster, named_hit
from papergen.printing.parts.board import Board
from papergen.printing.parts.header import body_height
from papergen.printing.parts.layout import Panel
from papergen.solving.length import par

Numbers = Mapping[Square, int]

_ADMIRALS_MISSES = 0.75  # as a share of a Captain's
_LARGEST_STAR = 5.2
_COLUMN_GAP = 3
_LINE_HEIGHT = 1.4  # as a share of the type's size
_ANSWER_TYPE = (15, 13, 11.5, 10, 9, 8, 7)


def solo_panels(voice: Voice, game: Game) -> list[Panel]:
    fire, *others = solo_reminders(voice, game.rules)
    legend = named_hit(voice, game.rules), miss(voice)
    roster = my_roster(voice, game.rules, voice.say(TO_FIND))
    return [
        Panel(voice.say(captions.MY_SHOTS), legend, roster.rows, [fire]),
        Panel(voice.say(captions.NUMBERS), (), partial(_score, *_rank_limits(game)), others),
    ]


def _rank_limits(game: Game) -> tuple[int, int]:
    """The most shots that make an Admiral, and a Captain."""
    captain, hits = par(game), sum(unit.size for unit in game.rules.force)
    admiral = hits + int(max(captain - hits, 0) * _ADMIRALS_MISSES)
    return admiral, max(captain, admiral + 1)


def _score(admiral: int, captain: int, width: float, box: float, style: Style) -> list[Figure]:
    """The three ranks, and a box for the player's own score."""
    colours, say, inner = style.colours, style.voice.say, width - 6
    each, box = inner / 4, min(box, _LARGEST_STAR)

    def words(text: str, size: float, *, bold: bool = False) -> Figure:
        return paragraph(text, each - 1, style.type(size), colours.ink, bold=bold, across=0.5)

    def rank(stars: int, name: str, shots: str) -> list[Figure]:
        emblem = row([star(box * 1.2, style.look)] * stars)
        return [emblem, words(say(name), 11, bold=True), words(shots, 9)]

    size = each * 0.7, 2.2 * box
    space = Figure(*size, [Boxes([(0, 0, *size)], WHITE, colours.ink, 0.3, 1.5)])
    columns = (
        rank(3, captions.ADMIRAL, say(captions.UP_TO, shots=admiral)),
        rank(2, captions.CAPTAIN, say(captions.PAR, shots=captain)),
        rank(1, captions.SAILOR, say(captions.OR_MORE, shots=captain + 1)),
        [words(say(captions.NUMBER_OF_SHOTS), 9), Figure(0, 0.6), space],
    )
    table = row((boxed(stack(parts, across=0.5), each, across=0.5) for parts in columns), down=0.5)
    return [panel(table, (3, 1.5), colours.aside, colours.quiet)]


def number_grid(board: Board, numbers: Numbers) -> Figure:
    style = board.style
    fits = (board.cell - 0.9) / width_of(str(len(numbers)), 1)
    if fits < SMALLEST_TYPE:
        larger = "" if style.paper == "a3" else f", or {option_name('paper', 'a3')}"
        raise PapergenError(
            f"The squares are too small to hold the numbers of {option_name('solo')}. "
            f"Use a smaller {option_name('size')}{larger}."
        )
    size = min(fits, style.type(max(9, board.cell)))
    return board.with_units((), board.numbers(numbers, size))


def answer_lists(numbers: Numbers, force: Placement, style: Style) -> list[Figure]:
    """The bodies of the pages that list every number's answer, in order."""
    voice, pieces = style.voice, by_square(force)
    answers = [voice.say(captions.MISS)] * len(numbers)
    for square, piece in pieces.items():
        # A hit has only its letter, since a long line would catch the eye on the way past.
        answers[numbers[square] - 1] = voice.say(captions.HIT_LETTER, letter=piece.letter)
    # The largest type that takes the fewest pages.
    plan = min((_plan(answers, style.type(size), style) for size in _ANSWER_TYPE), key=_pages)
    starts = range(0, len(answers), plan.length)
    lists = [_column(answers[at : at + plan.length], at + 1, plan, style) for at in starts]
    return [stack([Figure(0, 3), row(page, _COLUMN_GAP)]) for page in batches(lists, plan.across)]


class _Plan(NamedTuple):
    """How the answers are set out."""

    size: float
    indent: float  # the room for the numbers
    length: int  # answers in a column
    columns: int
    across: int  # columns on a page


def _pages(plan: _Plan) -> int:
    return ceil(plan.columns / plan.across)


def _plan(answers: list[str], size: float, style: Style) -> _Plan:
    indent = width_of(str(len(answers)), size, True) + 2
    longest = max(width_of(printable(answer), size) for answer in set(answers))
    width = indent + longest + 5
    across = int((style.width + _COLUMN_GAP) / (width + _COLUMN_GAP))
    most = int((body_height(style) - 3) / (size * POINT * _LINE_HEIGHT)) // 5 * 5
    # Columns start at round numbers, and share the answers as evenly as that allows.
    length = min(most, 5 * ceil(len(answers) / across / 5))
    columns = ceil(len(answers) / length)
    return _Plan(size, indent, length, columns, min(across, columns))


def _column(answers: list[str], first: int, plan: _Plan, style: Style) -> Figure:
    """Every other five have a tint, to guide the eye. Hits look no different from misses."""
    colours, width = style.colours, (style.width + _COLUMN_GAP) / plan.across - _COLUMN_GAP
    step = min((body_height(style) - 3) / plan.length, plan.size * POINT * 2.4)
    fives = [
        (0.0, at * step, width, min(5, len(answers) - at) * step)
        for at in range(0, len(answers), 10)
    ]
    marks: list[Mark] = [Boxes(fives, colours.shallows, radius=1.6)]
    for index, answer in enumerate(answers):
        number = line(str(first + index), plan.size, colours.ink, bold=True)
        words = line(answer, plan.size, colours.ink)
        for x, text in ((plan.indent - number.width, number), (plan.indent + 1.8, words)):
            marks.append(Placed(x, (index + 0.5) * step - text.height / 2, text))
    return Figure(width, len(answers) * step, marks)
