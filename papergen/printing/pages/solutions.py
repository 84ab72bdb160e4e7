"""The solutions of a set of solo games, several to a page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from papergen.game.game import Game
from papergen.game.grid import Size
from papergen.game.units import Placement
from papergen.language import captions
from papergen.printing.draw.figures import Figure, Page, apart, batches, boxed, stack
from papergen.printing.draw.fonts import POINT
from papergen.printing.draw.style import Division, Style
from papergen.printing.draw.text import LINE, fitted
from papergen.printing.parts.board import Board
from papergen.printing.parts.cut_lines import to_cut
from papergen.printing.parts.header import PageHeading, body_height, page
from papergen.printing.parts.scale import Scale, largest_scale

_TOP, _UNDER_CAPTION = 3, 1.5
_CAPTION_TYPE = 10, 8  # of its two lines
_SMALLEST_CELL, _SMALLEST_LARGE_PRINT_CELL = 5.5, 9  # Nobody writes in these squares.
_DIVISIONS = (1, 1), (2, 1), (2, 2), (3, 2), (4, 2)  # along the page's long side, and its short one


class SoloSolution(NamedTuple):
    """One solo game's hidden force, and what tells which sheet it belongs to."""

    game: Game
    number: int
    name: str
    mission: str
    force: Placement


def solution_pages(solutions: Sequence[SoloSolution], style: Style) -> Iterator[Page]:
    """The solutions in order, with lines to cut along so that each can be handed out."""
    style, game, say = style.labelled(), solutions[0].game, style.voice.say
    division = _division(len(solutions), game.map.size, style)
    scale, (width, _) = _scale(division, game.map.size, style), division.part_of(_area(style))
    heading = PageHeading(game, say(captions.HIDDEN_FORCE), facts=())
    for some in batches(solutions, division.parts):
        tiles = [_tile(solution, scale, width, style) for solution in some]
        body = to_cut(tiles, division, _area(style), style)
        numbers = "–".join(dict.fromkeys(str(each.number) for each in (some[0], some[-1])))
        bookmark = say(captions.NUMBERED_SOLUTION, number=numbers)
        yield page(heading, stack([Figure(0, _TOP), body]), style)._replace(bookmark=bookmark)


def _division(count: int, size: Size, style: Style) -> Division:
    """The division that takes the fewest pages, of those whose squares can be read."""
    least = _SMALLEST_LARGE_PRINT_CELL if style.large_print else _SMALLEST_CELL
    whole, *others = (Division(*(way if style.landscape else way[::-1])) for way in _DIVISIONS)
    legible = [division for division in others if _scale(division, size, style).cell >= least]
    return min([whole, *legible], key=lambda division: len(range(0, count, division.parts)))


def _area(style: Style) -> tuple[float, float]:
    """The width and height that a page has for its solutions."""
    return style.width, body_height(style) - _TOP


def _scale(division: Division, size: Size, style: Style) -> Scale:
    """The scale of a solution's grid on a page that is divided in this way."""
    width, height = division.part_of(_area(style))
    caption = sum(map(style.type, _CAPTION_TYPE)) * LINE * POINT + _UNDER_CAPTION
    return largest_scale(size, width, height - caption, style, far_labels=False)


def _tile(solution: SoloSolution, scale: Scale, width: float, style: Style) -> Figure:
    """One solution: its title, its mission and game code, and the map with the force on it."""
    colours, least, (large, small) = style.colours, style.type(), map(style.type, _CAPTION_TYPE)
    words = [style.voice.say(captions.NUMBERED_SOLUTION, number=solution.number), solution.name]
    title = fitted(" · ".join(filter(None, words)), width, large, least, colours.ink, bold=True)
    mission = fitted(solution.mission, width, small, least, colours.wave, bold=True)
    code = fitted(solution.game.code, width, small, least, colours.quiet)
    # The mission alone is enough to find the sheet.
    facts = apart(mission, code, width) if mission.width + code.width < width - 1 else mission
    board = Board(solution.game.map, scale, style)
    grid = board.with_units(solution.force, board.letters(solution.force))
    return stack([title, facts, Figure(0, _UNDER_CAPTION), boxed(grid, width, across=0.5)])
