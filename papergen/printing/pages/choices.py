"""One page of small maps, each with its code, to choose from."""

from collections.abc import Sequence
from math import ceil

from papergen.game.game import Game
from papergen.language import captions
from papergen.printing.draw.figures import Figure, Page, batches, boxed, row, stack
from papergen.printing.draw.fonts import POINT, width_of
from papergen.printing.draw.style import Style
from papergen.printing.draw.text import LINE, paragraph
from papergen.printing.parts.board import Board
from papergen.printing.parts.header import PageHeading, body_height, page
from papergen.printing.parts.scale import Scale

_GAP = 4
_LARGEST_CELL = 12


def choices_page(games: Sequence[Game], style: Style) -> Page:
    """The maps of games of one size, in the rows and columns that make them largest."""
    ways = [
        (style.turned(landscape=landscape), across)
        for landscape in (True, False)
        for across in range(1, len(games) + 1)
    ]
    style, across = max(ways, key=lambda way: _cell(games, *way))
    scale, width = Scale(_cell(games, style, across)), _width(style, across)
    longest = max(width_of(text, 1, True) for text in _captions(games))
    size = max(style.type(), min(style.type(10), width / longest - 0.01))
    choices = []
    for game, text in zip(games, _captions(games), strict=True):
        code = paragraph(text, width, size, style.colours.ink, bold=True, across=0.5)
        choice = stack([Board(game.map, scale, style).figure, code], 0.6, across=0.5)
        choices.append(boxed(choice, width, across=0.5))
    rows = [row(run, _GAP) for run in batches(choices, across)]
    heading = PageHeading(games[0], style.voice.say(captions.CHOOSE_A_MAP), facts=("time",))
    return page(heading, stack([Figure(0, 0.01), *rows], _GAP - 1), style)


def _captions(games: Sequence[Game]) -> list[str]:
    """The words under each map, such as "3 · LSA15-7-25Q"."""
    return [f"{number} · {game.code}" for number, game in enumerate(games, 1)]


def _width(style: Style, across: int) -> float:
    """The width that each map has, with `across` of them in a row."""
    return (style.width + _GAP) / across - _GAP


def _cell(games: Sequence[Game], style: Style, across: int) -> float:
    """The size of a square with `across` maps in a row, once their captions have their room."""
    width, (columns, rows) = _width(style, across), games[0].map.size
    longest = max(width_of(text, style.type(), True) for text in _captions(games))
    lines = 1 if longest <= width else 2 + longest // max(width - 2, 1)
    code = max(style.type(10), lines * style.type()) * LINE * POINT
    height = body_height(style) / ceil(len(games) / across) - _GAP - code
    return min((width - 1) / columns, height / rows, _LARGEST_CELL)
