"""The game for one: a grid of shuffled numbers, and a list of what each number answers."""

from collections.abc import Mapping

from papergen.game.errors import PapergenError, option
from papergen.game.grid import Square
from papergen.game.rules import Rules
from papergen.game.units import Placement, by_square
from papergen.language import captions
from papergen.language.rules import solo_reminders
from papergen.language.voice import Voice
from papergen.printing.draw.figures import Boxes, Figure, across, boxed, downwards, row, stack
from papergen.printing.draw.fonts import width_of
from papergen.printing.draw.style import SMALLEST_TYPE, Style
from papergen.printing.draw.text import centred, fitted, line
from papergen.printing.pages.sheet import miss, named_hit
from papergen.printing.parts.board import Board
from papergen.printing.parts.header import body_height
from papergen.printing.parts.layout import Panel
from papergen.printing.parts.roster import Roster

Numbers = Mapping[Square, int]

_COLUMN_GAP = 4
_LINE_GAP = 0.6
_LONGEST_ANSWER = 55


def solo_panels(voice: Voice, rules: Rules) -> list[Panel]:
    fire, *others = solo_reminders(voice, rules)
    legend = [named_hit(voice, rules), miss(voice)]
    roster = Roster(rules, voice.say(captions.TO_FIND), mine=True)
    return [
        Panel(voice.say(captions.MY_SHOTS), legend, roster.rows, [fire]),
        Panel(voice.say(captions.NUMBERS), [], _score, others),
    ]


def _score(width: float, box: float, style: Style) -> list[Figure]:
    ink = style.colours.ink
    space = Figure(7 * box, 3 * box, [Boxes([(0, 0, 7 * box, 3 * box)], None, ink, 0.35, 1.5)])
    label = line(style.voice.say(captions.NUMBER_OF_SHOTS), style.type(11), ink, bold=True)
    return [boxed(row([label, space], 3, down=0.5), width, across=1)]


def number_grid(board: Board, numbers: Numbers) -> Figure:
    style = board.style
    fits = (board.cell - 0.9) / width_of(str(len(numbers)), 1)
    if fits < SMALLEST_TYPE:
        larger = "" if style.paper == "a3" else f", or {option('paper', 'a3')}"
        raise PapergenError(
            f"The squares are too small to hold the numbers of {option('solo')}. "
            f"Use a smaller {option('size')}{larger}."
        )
    size = min(fits, style.type(max(9, board.cell)))
    return board.with_marks(
        [centred(board.centre(at), str(n), size, style.colours.ink) for at, n in numbers.items()]
    )


def answer_lists(numbers: Numbers, force: Placement, style: Style) -> list[Figure]:
    """The bodies of the pages that list every number's answer, in order."""
    pieces = by_square(force)
    size, ink = style.type(9), style.colours.ink
    indent = width_of(str(len(numbers)), size, True)
    entries = []
    for square in sorted(numbers, key=numbers.__getitem__):
        number = boxed(line(str(numbers[square]), size, ink, bold=True), indent, across=1)
        answer = style.voice.say(captions.MISS)
        if square in pieces and (unit := pieces[square].unit):
            answer = style.voice.say(captions.HIT_UNIT, unit=style.voice.unit_name(unit))
        words = fitted(answer, _LONGEST_ANSWER * style.zoom, size, style.type(), ink)
        entries.append(row([number, words], 1.5, down=0.78))
    runs = downwards(entries, body_height(style) - 2, _LINE_GAP)
    length = -(-len(entries) // len(runs))
    width = max(entry.width for entry in entries)
    starts = range(0, len(entries), length)
    lists = [boxed(stack(entries[at : at + length], _LINE_GAP), width) for at in starts]
    pages = across(lists, style.width, _COLUMN_GAP)
    gap = min((style.width - width * len(pages[0])) / max(len(pages[0]) - 1, 1), 20)
    return [stack([Figure(0, 2), row(page, gap)]) for page in pages]
