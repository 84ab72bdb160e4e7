"""The solo game's list of what each number answers."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from papergen.game.grid import Square
from papergen.game.units import Placement, by_square
from papergen.language import captions
from papergen.printing.draw.figures import Boxes, Figure, Mark, Placed, batches, row, stack
from papergen.printing.draw.fonts import POINT, width_of
from papergen.printing.draw.style import Style
from papergen.printing.draw.text import line
from papergen.printing.parts.header import body_height

Numbers = Mapping[Square, int]

_TOP = 3  # under the header
_COLUMN_GAP = 3
_TIGHTEST_LINE, _LOOSEST_LINE = 1.4, 2.4  # as shares of the type's size
_TYPE = (15, 13, 11.5, 10, 9, 8, 7)
_GROUP = 5  # Answers are tinted in groups of this many, and a column holds whole groups.


class _Plan(NamedTuple):
    """How the answers are set out."""

    size: float
    indent: float  # the room for the numbers
    length: int  # answers in a column
    columns: int
    across: int  # columns on a page

    @property
    def pages(self) -> int:
        """How many pages the answers take."""
        return ceil(self.columns / self.across)


def answer_lists(numbers: Numbers, force: Placement, style: Style) -> list[Figure]:
    """The bodies of the pages of answers, in the largest type that takes the fewest."""
    answers = _answers(numbers, force, style)
    plans = (_plan(answers, style.type(size), style) for size in _TYPE)
    plan = min(plans, key=lambda plan: plan.pages)
    starts = range(0, len(answers), plan.length)
    lists = [_column(answers[at : at + plan.length], at + 1, plan, style) for at in starts]
    return [
        stack([Figure(0, _TOP), row(page, _COLUMN_GAP)]) for page in batches(lists, plan.across)
    ]


def _answers(numbers: Numbers, force: Placement, style: Style) -> list[str]:
    """The answer to each number in turn, starting with 1."""
    answers = [style.voice.say(captions.MISS)] * len(numbers)
    for square, piece in by_square(force).items():
        # A hit has only its letter, since a long line would catch the eye on the way past.
        answers[numbers[square] - 1] = style.voice.say(captions.HIT_LETTER, letter=piece.letter)
    return answers


def _plan(answers: list[str], size: float, style: Style) -> _Plan:
    """How the answers fall into columns and pages, in type of this size."""
    indent = width_of(str(len(answers)), size, True) + 2
    width = indent + max(width_of(answer, size) for answer in set(answers)) + 5
    across = int((style.width + _COLUMN_GAP) / (width + _COLUMN_GAP))
    lines = int((body_height(style) - _TOP) / (size * POINT * _TIGHTEST_LINE))
    # Columns start at round numbers, and share the answers as evenly as that allows.
    length = _GROUP * min(lines // _GROUP, ceil(len(answers) / across / _GROUP))
    columns = ceil(len(answers) / length)
    return _Plan(size, indent, length, columns, min(across, columns))


def _column(answers: list[str], first: int, plan: _Plan, style: Style) -> Figure:
    """A column of answers, numbered from `first`. Every other group is tinted, to guide the eye."""
    colours, width = style.colours, (style.width + _COLUMN_GAP) / plan.across - _COLUMN_GAP
    step = min((body_height(style) - _TOP) / plan.length, plan.size * POINT * _LOOSEST_LINE)
    tinted = [
        (0.0, at * step, width, min(_GROUP, len(answers) - at) * step)
        for at in range(0, len(answers), 2 * _GROUP)
    ]
    marks: list[Mark] = [Boxes(tinted, colours.shallows, radius=1.6)]
    for index, answer in enumerate(answers):
        number = line(str(first + index), plan.size, colours.ink, bold=True)
        words = line(answer, plan.size, colours.ink)  # Hits look no different from misses.
        for x, text in ((plan.indent - number.width, number), (plan.indent + 1.8, words)):
            marks.append(Placed(x, (index + 0.5) * step - text.height / 2, text))
    return Figure(width, len(answers) * step, marks)
