"""A page with one large grid: the answer key, the solo game's solution, or just the map."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from papergen.game.grid import Map, Square
from papergen.game.units import Placement
from papergen.language import captions
from papergen.language.units import piece_words
from papergen.printing.draw.figures import (
    Figure,
    Mark,
    Page,
    boxed,
    circles,
    downwards,
    row,
    stack,
)
from papergen.printing.draw.fonts import width_of
from papergen.printing.draw.style import WHITE, Style
from papergen.printing.draw.text import centred, paragraph
from papergen.printing.parts.board import Board, largest_cell
from papergen.printing.parts.header import Heading, bodies, body_height, column_width, columns, page

_GAP = 2
_SIDE_GAP = 7
_LIST_WIDTH = 82  # beside the grid, on a landscape page
_LIST_HEIGHT = 50  # under the grid, on a portrait page


class Fault(NamedTuple):
    """A problem, as the key shows it."""

    message: str
    where: Sequence[Square]


def map_page(heading: Heading, terrain: Map, style: Style) -> Page:
    board = _largest_board(terrain, style, 0, 0)
    style = board.style
    body = stack([Figure(0, _GAP), boxed(board.figure, style.width, across=0.5)])
    return page(heading, body, style)


def key_pages(
    heading: Heading, terrain: Map, placement: Placement, problems: Sequence[Fault], style: Style
) -> Iterator[Page]:
    """One page, unless the problems overflow it."""
    verdict = captions.verdict(style.voice, len(problems))
    board = _largest_board(terrain, style, _LIST_WIDTH, _LIST_HEIGHT)
    return _pages(heading, board, verdict, placement, problems)


def solution_page(heading: Heading, terrain: Map, force: Placement, style: Style) -> Page:
    """Turned as the rest of the kit is, and one page whatever the force."""
    under = 0 if style.large_print else _LIST_HEIGHT
    board = Board(terrain, _cell(terrain, style, _LIST_WIDTH * style.zoom, under), style)
    return next(_pages(heading, board, style.voice.say(captions.HIDDEN_FORCE), force, ()))


def unreadable_page(heading: Heading, message: str, style: Style) -> Page:
    lead = style.voice.say(captions.NOT_READ)
    text = paragraph(message, style.width, 11, style.colours.ink, lead=lead)
    return page(heading, stack([Figure(0, _GAP), text]), style)


def _cell(terrain: Map, style: Style, beside: float, under: float) -> float:
    width = style.width - (beside if style.landscape else 0)
    height = body_height(style) - _GAP - (0 if style.landscape else under)
    return largest_cell(terrain.size, width, height, style)


def _largest_board(terrain: Map, style: Style, beside: float, under: float) -> Board:
    wide, tall = style.turned(landscape=True), style.turned(landscape=False)
    cells = {way: _cell(terrain, way, beside, under) for way in (wide, tall)}
    # Landscape leaves more room for the list, so it keeps a small lead.
    best = wide if cells[wide] * (1.1 if beside else 1) >= cells[tall] else tall
    return Board(terrain, cells[best], best)


def _pages(
    heading: Heading, board: Board, title: str, placement: Placement, problems: Sequence[Fault]
) -> Iterator[Page]:
    style = board.style
    grid = board.with_marks([*board.units(placement), *_faults(board, problems)])
    width = style.width - grid.width - _SIDE_GAP if style.landscape else style.width
    width = min(width, column_width(style))
    room = body_height(style) - _GAP - (0 if style.landscape else grid.height + _GAP)
    notes = [paragraph("", width, style.type(14), style.colours.ink, lead=title)]
    notes += [_problem(n, problem, width, style) for n, problem in enumerate(problems, 1)]
    first, *rest = downwards(notes, room, _GAP)
    # The units are plain on the grid, so they are listed only if there is room for them all.
    with_units = [*notes, Figure(0, _GAP), *_units(placement, width, style)]
    if len(downwards(with_units, room, _GAP)) == 1:
        first = with_units
    listed = stack(first, _GAP) if first[0].height <= room else Figure(0, 0)
    both = row([grid, listed], _SIDE_GAP) if style.landscape else stack([grid, listed], _GAP)
    yield page(heading, stack([Figure(0, _GAP), both]), style)
    overflow = columns([note for run in rest for note in run], style, _GAP)
    yield from (page(heading, body, style) for body in bodies(overflow, style, _GAP))


def _units(placement: Placement, width: float, style: Style) -> list[Figure]:
    size, colour = style.type(9), style.colours.ink
    return [
        paragraph(piece_words(style.voice, piece), width, size, colour, lead=piece.letter)
        for piece in placement
    ]


def _problem(number: int, problem: Fault, width: float, style: Style) -> Figure:
    radius = _badge_radius(number, style)
    badge = Figure(2 * radius, 2 * radius, _badge((radius, radius), number, style))
    text = paragraph(problem.message, width - 2 * radius - 2, style.type(9.5), style.colours.ink)
    return row([badge, text], 2)


def _faults(board: Board, problems: Sequence[Fault]) -> list[Mark]:
    """A ring round each faulty square, and each problem's number at a corner of one of them."""
    last, style = board.terrain.last, board.style
    rings: set[Square] = set()
    badges: dict[Square, int] = {}
    for number, problem in enumerate(problems, 1):
        # A square off the map is shown at the edge that it lies beyond.
        squares = [Square(min(max(r, 0), last.row), min(c, last.column)) for r, c in problem.where]
        rings.update(squares)
        steps = ((0, 1), (0, 0), (1, 1), (1, 0))
        corners = (square.moved(*step) for square in squares for step in steps)
        inner = (at for at in corners if at in board.terrain and at.row and at.column)
        if at := next((at for at in inner if at not in badges), None):
            badges[at] = number
    centres = [board.centre(square) for square in sorted(rings)]
    marks: list[Mark] = [circles(centres, board.cell * 0.4, None, style.colours.fault, 0.6)]
    return marks + [mark for at, n in badges.items() for mark in _badge(board.corner(at), n, style)]


def _badge_radius(number: int, style: Style) -> float:
    return max(2.1, width_of(str(number), style.type(8), True) / 2 + 0.6)


def _badge(at: tuple[float, float], number: int, style: Style) -> list[Mark]:
    return [
        circles([at], _badge_radius(number, style), style.colours.fault, WHITE),
        centred(at, str(number), style.type(8), WHITE, bold=True),
    ]
