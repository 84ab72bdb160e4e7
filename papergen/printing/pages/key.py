"""A page with one large grid: the answer key, the solo game's solution, or just the map."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from papergen.game.grid import Map, Square, extent
from papergen.game.units import Piece, Placement
from papergen.language import captions
from papergen.language.units import piece_words
from papergen.printing.draw.figures import (
    Figure,
    Mark,
    Page,
    boxed,
    centred_in,
    circles,
    downwards,
    panel,
    row,
    stack,
)
from papergen.printing.draw.fonts import width_of
from papergen.printing.draw.style import WHITE, Style
from papergen.printing.draw.symbols import sign
from papergen.printing.draw.text import centred, paragraph
from papergen.printing.parts.board import Board
from papergen.printing.parts.columns import bodies, column_width, columns
from papergen.printing.parts.header import Heading, body_height, page
from papergen.printing.parts.portrait import portrait, shapes_shown
from papergen.printing.parts.ruling import Scale, largest_scale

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
    board = _largest_board(terrain, style.labelled(), _LIST_WIDTH, _LIST_HEIGHT)
    return _pages(heading, board, verdict, "cross" if problems else "tick", placement, problems)


def solution_page(heading: Heading, terrain: Map, force: Placement, style: Style) -> Page:
    """Turned as the rest of the kit is, and one page whatever the force."""
    style = style.labelled()
    under = 0 if style.large_print else _LIST_HEIGHT
    board = Board(terrain, _scale(terrain, style, _LIST_WIDTH * style.zoom, under), style)
    return next(_pages(heading, board, style.voice.say(captions.HIDDEN_FORCE), "", force, ()))


def unreadable_page(heading: Heading, message: str, style: Style) -> Page:
    lead = style.voice.say(captions.NOT_READ)
    text = paragraph(message, style.width, 11, style.colours.ink, lead=lead)
    return page(heading, stack([Figure(0, _GAP), text]), style)


def _scale(terrain: Map, style: Style, beside: float, under: float) -> Scale:
    width = style.width - (beside if style.landscape else 0)
    height = body_height(style) - _GAP - (0 if style.landscape else under)
    return largest_scale(terrain.size, width, height, style)


def _largest_board(terrain: Map, style: Style, beside: float, under: float) -> Board:
    wide, tall = style.turned(landscape=True), style.turned(landscape=False)
    scales = {way: _scale(terrain, way, beside, under) for way in (wide, tall)}
    # Landscape leaves more room for the list, so it keeps a small lead.
    best = wide if scales[wide].cell * (1.1 if beside else 1) >= scales[tall].cell else tall
    return Board(terrain, scales[best], best)


def _pages(
    heading: Heading,
    board: Board,
    title: str,
    mark: str,
    placement: Placement,
    problems: Sequence[Fault],
) -> Iterator[Page]:
    style, heading = board.style, heading._replace(facts=("code",))
    # The rings round faults would run through letters in the corners.
    letters = board.letters(placement, in_the_middle=bool(problems))
    grid = board.with_units(
        placement, [*letters, *_faults(board, problems)], see_through=bool(problems)
    )
    width = style.width - grid.width - _SIDE_GAP if style.landscape else style.width
    width = min(width, column_width(style))
    room = body_height(style) - _GAP - (0 if style.landscape else grid.height + _GAP)
    notes = [_verdict(title, mark, width, style)]
    notes += [_problem(n, problem, width, style) for n, problem in enumerate(problems, 1)]
    first, *rest = downwards(notes, room, _GAP)
    # The units are plain on the grid, so they are listed only if there is room for them all.
    as_placed = paragraph(
        style.voice.say(captions.AS_PLACED), width, style.type(11), style.colours.wave, bold=True
    )
    subheading = [Figure(0, 1), as_placed] if problems and placement else []
    for zoom in (1,) if problems else (1.4, 1):
        with_units = [
            *notes,
            *subheading,
            *(_unit(piece, width, zoom, style) for piece in placement),
        ]
        if stack(with_units, _GAP).height <= room:
            first = with_units
            break
    listed = stack(first, _GAP) if first[0].height <= room else Figure(0, 0)
    both = row([grid, listed], _SIDE_GAP) if style.landscape else stack([grid, listed], _GAP)
    yield page(heading, stack([Figure(0, _GAP), both]), style)
    overflow = columns([note for run in rest for note in run], style, _GAP)
    yield from (page(heading, body, style) for body in bodies(overflow, style, _GAP))


def _verdict(title: str, mark: str, width: float, style: Style) -> Figure:
    """`mark` is "tick", "cross" or nothing."""
    colours, side = style.colours, 7 * style.zoom if mark else 0
    ink = colours.fault if mark == "cross" else colours.ink
    fill = {"tick": colours.other_badge, "cross": None}.get(mark, colours.shallows)
    emblem = Figure(side, side, [sign(mark, (0, 0), side, ink)] if mark else [])
    words = paragraph(title, width - side - 8, style.type(14), ink, bold=True)
    return panel(boxed(row([emblem, words], 2, down=0.5), width - 6), (3, 1.5), fill, ink, 2.6)


def _unit(piece: Piece, width: float, zoom: float, style: Style) -> Figure:
    colours, room = style.colours, 17 * zoom * style.zoom
    picture = Figure(0, 0)
    if unit := piece.unit:
        columns, rows = extent(shapes_shown(unit)[0])
        cell = min(room / max(columns, 5), room / 2.5 / rows)
        picture = portrait(unit, cell, style.look, colours.tint(unit.terrain), colours.quiet)
    words = piece_words(style.voice, piece)
    text = paragraph(
        words, width - room - 2, style.type(5 + 4 * zoom), colours.ink, lead=piece.letter
    )
    return row([centred_in(picture, room, room / 2.5), text], 2, down=0.5)


def _problem(number: int, problem: Fault, width: float, style: Style) -> Figure:
    radius = _badge_radius(number, style)
    badge = Figure(2 * radius, 2 * radius, _badge((radius, radius), number, style))
    text = paragraph(problem.message, width - 2 * radius - 2, style.type(10.5), style.colours.ink)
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
    marks: list[Mark] = [
        circles(centres, board.cell * 0.43, None, colour, board.cell * share)
        for colour, share in ((WHITE, 0.15), (style.colours.fault, 0.09))
    ]
    return marks + [mark for at, n in badges.items() for mark in _badge(board.corner(at), n, style)]


def _badge_radius(number: int, style: Style) -> float:
    return max(2.3, width_of(str(number), style.type(9), True) / 2 + 0.6)


def _badge(at: tuple[float, float], number: int, style: Style) -> list[Mark]:
    return [
        circles([at], _badge_radius(number, style), style.colours.fault, WHITE),
        centred(at, str(number), style.type(9), WHITE, bold=True),
    ]
