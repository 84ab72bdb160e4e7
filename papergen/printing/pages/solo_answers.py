"""The solo game's list of what each number answers."""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from papergen.game.grid import Square
from papergen.game.units import Placement, by_square
from papergen.language import captions
from papergen.printing.draw.figures import Boxes, Figure, Mark, Placed, Point, batches, row, stack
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
_STRIP_GAP, _STRIP_LINE = 1, 1.25  # between the columns on a sheet; and a share of the type's size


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
    width = (style.width + _COLUMN_GAP) / plan.across - _COLUMN_GAP
    step = min((body_height(style) - _TOP) / plan.length, plan.size * POINT * _LOOSEST_LINE)
    lists = [
        _column(answers, at, plan, (width, step), _GROUP, style)
        for at in range(0, len(answers), plan.length)
    ]
    return [
        stack([Figure(0, _TOP), row(page, _COLUMN_GAP)]) for page in batches(lists, plan.across)
    ]


def answer_strip(numbers: Numbers, force: Placement, size: float, style: Style) -> Figure:
    """The answers in short columns under a title, to go across the foot of a sheet."""
    answers, size = _answers(numbers, force, style), style.type(size)
    indent = width_of(str(len(answers)), size, True) + 0.8
    least = indent + max(width_of(answer, size) for answer in set(answers)) + 2.6
    length = ceil(len(answers) / int((style.width + _STRIP_GAP) / (least + _STRIP_GAP)))
    across = ceil(len(answers) / length)
    plan = _Plan(size, indent, length, across, across)
    entry = (style.width + _STRIP_GAP) / across - _STRIP_GAP, size * POINT * _STRIP_LINE
    starts = range(0, len(answers), length)
    lists = [_column(answers, at, plan, entry, length, style) for at in starts]
    title = line(style.voice.say(captions.ANSWERS), size * 1.15, style.colours.ink, bold=True)
    return stack([Figure(0, size / 8), title, Figure(0, 0.3), row(lists, _STRIP_GAP)])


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


def _column(
    every: list[str], start: int, plan: _Plan, entry: Point, group: int, style: Style
) -> Figure:
    """The column that follows the first `start` answers. `entry` is the size of each line.

    Every other `group` of lines is tinted, to guide the eye.
    """
    colours, (width, step), answers = style.colours, entry, every[start : start + plan.length]
    tinted = [
        (0.0, at * step, width, min(group, len(answers) - at) * step)
        for at in range(0, len(answers), 2 * group)
    ]
    marks: list[Mark] = [Boxes(tinted, colours.shallows, radius=1.6)]
    for index, answer in enumerate(answers):
        number = line(str(start + index + 1), plan.size, colours.ink, bold=True)
        words = line(answer, plan.size, colours.ink)  # Hits look no different from misses.
        for x, text in ((plan.indent - number.width, number), (plan.indent + 1.8, words)):
            marks.append(Placed(x, (index + 0.5) * step - text.height / 2, text))
    return Figure(width, len(answers) * step, marks)
