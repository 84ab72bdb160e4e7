"""The sheet of the game for one: a tracking grid, a grid of shuffled numbers, and the ranks."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple
from zlib import crc32

from papergen.game.errors import PapergenError, option_name
from papergen.game.game import Game
from papergen.game.units import Placement
from papergen.language import captions
from papergen.language.rules import TO_FIND, solo_reminders
from papergen.language.voice import Voice
from papergen.printing.art.ornaments import star
from papergen.printing.draw.figures import (
    Boxes,
    Figure,
    Page,
    boxed,
    panel,
    row,
    stack,
)
from papergen.printing.draw.fonts import width_of
from papergen.printing.draw.style import SMALLEST_TYPE, WHITE, Style
from papergen.printing.draw.text import paragraph
from papergen.printing.pages.sheet import miss_sign, my_roster, named_hit_sign
from papergen.printing.pages.solo_answers import Numbers, answer_lists, answer_strip
from papergen.printing.parts.board import Board
from papergen.printing.parts.header import PageHeading, page
from papergen.printing.parts.layout import SheetLayout, lay_out
from papergen.printing.parts.spread import Panel
from papergen.solving.length import par

_ADMIRALS_MISSES = 0.75  # as a share of a Captain's
_LARGEST_STAR = 5.2
_NUMBER_MARGIN = 0.9  # what a square keeps free beside its number
_MISSIONS = range(10_000, 100_000)
# The answers go on the sheet in the first of these sizes of type that leaves squares this large.
_ANSWERS_ON_THE_SHEET = (13, 11), (9, 7.9), (8, 7.9)
_MOST_FOR_ANSWERS = 0.3  # of the sheet's height. A taller list is not worth a trial.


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
    for size, least_cell in () if style.large_print else _ANSWERS_ON_THE_SHEET:
        height = answer_strip(numbers, force, size, style).height
        if height <= style.height * _MOST_FOR_ANSWERS:
            layout = lay_out(panels, game.map.size, style._replace(kept_free=height))
            if layout.is_one_page and layout.cell >= least_cell:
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
        Panel(voice.say(captions.NUMBERS), (), partial(_score, *_rank_limits(game)), others),
    ]


def _rank_limits(game: Game) -> tuple[int, int]:
    """The most shots that make an Admiral, and the most that make a Captain."""
    captain, hits = par(game), sum(unit.size for unit in game.rules.force)
    admiral = hits + int(max(captain - hits, 0) * _ADMIRALS_MISSES)
    return admiral, max(captain, admiral + 1)


def _score(admiral: int, captain: int, width: float, box: float, style: Style) -> list[Figure]:
    """A table of the three ranks, with a box for the player's own score.

    `admiral` and `captain` are the most shots that earn them. It takes a roster's place in a
    panel, so it is a list of rows, and `box` sets the size of its stars.
    """
    colours, say, inner = style.colours, style.voice.say, width - 6
    each, box = inner / 4, min(box, _LARGEST_STAR)

    def words(text: str, size: float, *, bold: bool = False) -> Figure:
        """Centred text for one column of the table."""
        return paragraph(text, each - 1, style.type(size), colours.ink, bold=bold, across=0.5)

    def rank(stars: int, name: str, shots: str) -> list[Figure]:
        """One rank's column: its stars, its name and the shots that earn it."""
        emblem = row([star(box * 1.2, style.look)] * stars)
        return [emblem, words(say(name), 11, bold=True), words(shots, 9)]

    between = say(captions.FROM_TO, least=admiral + 1, most=captain)
    size = each * 0.7, 2.2 * box
    space = Figure(*size, [Boxes([(0, 0, *size)], WHITE, colours.ink, 0.3, 1.5)])
    columns = (
        rank(3, captions.ADMIRAL, say(captions.UP_TO, shots=admiral)),
        rank(2, captions.CAPTAIN, between if captain > admiral + 1 else str(captain)),
        rank(1, captions.SAILOR, say(captions.OR_MORE, shots=captain + 1)),
        [words(say(captions.NUMBER_OF_SHOTS), 9), Figure(0, 0.6), space],
    )
    table = row((boxed(stack(parts, across=0.5), each, across=0.5) for parts in columns), down=0.5)
    return [panel(table, (3, 1.5), colours.aside, colours.quiet)]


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
    return board.with_units((), board.numbers(numbers, size))
