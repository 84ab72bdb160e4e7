"""The sheet of the game for one: a tracking grid, a grid of shuffled numbers, and the ranks."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple
from zlib import crc32

from papergen.game.errors import PapergenError, option_name
from papergen.game.game import Game
from papergen.game.units import Placement
from papergen.language import captions
from papergen.language.solo import TO_FIND, solo_reminders
from papergen.language.voice import Voice
from papergen.printing.draw.figures import (
    Figure,
    Page,
    stack,
)
from papergen.printing.draw.fonts import width_of
from papergen.printing.draw.style import SMALLEST_TYPE, Style
from papergen.printing.pages.sheet import miss_sign, my_roster, named_hit_sign
from papergen.printing.pages.solo_answers import Numbers, answer_lists, answer_strip
from papergen.printing.parts.board import Board
from papergen.printing.parts.header import PageHeading, page
from papergen.printing.parts.layout import SMALLEST_CUT_CELL, SheetLayout, lay_out
from papergen.printing.parts.ranks import ranks, score_table
from papergen.printing.parts.spread import Panel
from papergen.printing.parts.square_words import SquareWords

_NUMBER_MARGIN = 0.9  # what a square keeps free beside its number
_MISSIONS = range(10_000, 100_000)
# The answers go on the sheet in the first of these sizes of type that leaves squares this large.
_ANSWERS_ON_THE_SHEET = (13, 11), (9, 7.9), (8, 7.9)
_ANSWERS_ON_A_PART = (9, 7.9), (8, 5.8), (7, SMALLEST_CUT_CELL)
_MOST_ON_A_SHEET = 150  # More answers than this are not worth a trial.


class SoloSheet(NamedTuple):
    """A solo sheet, and where its answers go."""

    layout: SheetLayout
    answer_type: float | None  # None if the answers have pages of their own

    def pages(
        self, heading: PageHeading, board: Board, numbers: Numbers, force: Placement
    ) -> Iterator[Page]:
        """The sheet's pages, with the answers at the foot if that is where they go."""
        for sheet in self.layout.pages(heading, [board.figure, _number_grid(board, numbers)]):
            if self.answer_type:
                strip = answer_strip(numbers, force, self.answer_type, self.layout.style)
                yield sheet._replace(figure=stack([sheet.figure, strip]))
            else:
                yield sheet

    def answer_pages(self, heading: PageHeading, numbers: Numbers, force: Placement) -> list[Page]:
        """The pages of answers. There are none if the answers are on the sheet."""
        style = self.layout.style
        lists = [] if self.answer_type else answer_lists(numbers, force, style)
        return [page(heading._replace(facts=("code",)), body, style) for body in lists]


def solo_sheet(game: Game, numbers: Numbers, force: Placement, style: Style) -> SoloSheet:
    """Lay out a solo sheet: as one page with its answers, if the squares stay large enough."""
    panels = solo_panels(style.voice, game)
    trials = _ANSWERS_ON_THE_SHEET if style.per_page == 1 else _ANSWERS_ON_A_PART
    ways = [style.turned(landscape=True)]
    if style.per_page > 1:  # A part has two grids side by side whichever way the paper is turned.
        ways.append(style.turned(landscape=False))

    def above_answers(way: Style, size: float) -> SheetLayout:
        """The layout of what is left of the sheet, with answers of this size at its foot."""
        height = answer_strip(numbers, force, size, way).height
        return lay_out(panels, game.map.size, way._replace(kept_free=height), turn=False)

    if len(numbers) <= _MOST_ON_A_SHEET and not style.large_print:
        for size, least_cell in trials:
            layout = max((above_answers(way, size) for way in ways), key=lambda each: each.cell)
            holds_words = not SquareWords(game.words, layout.cell).too_long()
            if layout.is_one_page and layout.cell >= least_cell and holds_words:
                return SoloSheet(layout, size)
    return SoloSheet(lay_out(panels, game.map.size, style), None)


def mission(voice: Voice, numbers: Numbers) -> str:
    """What pairs a sheet with its answers and its solution, such as "Mission 48271".

    It is made from the grid of numbers, which the player sees anyway, so it gives nothing away.
    """
    check = crc32(str(list(numbers.values())).encode())
    return voice.say(captions.MISSION, number=_MISSIONS[check % len(_MISSIONS)])


def solo_panels(voice: Voice, game: Game) -> list[Panel]:
    """The two panels of a solo sheet: the shots above a roster, the numbers above ranks."""
    fire, *others = solo_reminders(voice, game.rules)
    legend = named_hit_sign(voice, game.rules), miss_sign(voice)
    roster = my_roster(voice, game.rules, voice.say(TO_FIND))
    return [
        Panel(voice.say(captions.MY_SHOTS), legend, roster.rows, [fire]),
        Panel(voice.say(captions.NUMBERS), (), partial(score_table, ranks(voice, game)), others),
    ]


def _number_grid(board: Board, numbers: Numbers) -> Figure:
    """The board with a number in each square. Squares that are too small are refused."""
    style = board.style
    fits = (board.cell - _NUMBER_MARGIN) / width_of(str(len(numbers)), 1)
    if fits < SMALLEST_TYPE:
        larger = "" if style.paper == "a3" else f", or {option_name('paper', 'a3')}"
        raise PapergenError(
            f"The squares are too small to hold the numbers of {option_name('solo')}. "
            f"Use a smaller {option_name('size')}{larger}."
        )
    size = min(fits, style.type(max(9, board.cell)))
    return board.labelled_at_edges().with_units((), board.numbers(numbers, size))
