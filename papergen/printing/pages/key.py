"""A page with one large grid: the answer key, the solo game's solution, or just the map."""

from collections.abc import Iterator, Sequence

from papergen.game.grid import Map
from papergen.game.units import Placement
from papergen.language import captions
from papergen.printing.draw.figures import Figure, Page, boxed, downwards, panel, row, stack
from papergen.printing.draw.style import Style
from papergen.printing.draw.symbols import sign
from papergen.printing.draw.text import paragraph
from papergen.printing.parts.board import Board
from papergen.printing.parts.findings import Fault, fault_marks, fault_note, unit_list
from papergen.printing.parts.flow import bodies, column_width, columns
from papergen.printing.parts.gridlines import Scale, largest_scale
from papergen.printing.parts.header import PageHeading, body_height, page

__all__ = ["Fault", "key_pages", "map_page", "solution_page", "unreadable_page"]

_GAP = 2
_SIDE_GAP = 7
_LIST_WIDTH = 82  # beside the grid, on a landscape page
_LIST_HEIGHT = 50  # under the grid, on a portrait page
_LIST_ZOOMS = 1.6, 1.4, 1.2, 1  # The list of units takes the largest that fits.


def map_page(heading: PageHeading, terrain: Map, style: Style) -> Page:
    board = _largest_board(terrain, style, 0, 0)
    style = board.style
    body = stack([Figure(0, _GAP), boxed(board.figure, style.width, across=0.5)])
    return page(heading, body, style)


def key_pages(
    heading: PageHeading,
    terrain: Map,
    placement: Placement,
    problems: Sequence[Fault],
    style: Style,
) -> Iterator[Page]:
    """One page, unless the problems overflow it."""
    verdict = captions.verdict(style.voice, len(problems))
    board = _largest_board(terrain, style.labelled(), _LIST_WIDTH, _LIST_HEIGHT)
    return _pages(heading, board, verdict, "cross" if problems else "tick", placement, problems)


def solution_page(heading: PageHeading, terrain: Map, force: Placement, style: Style) -> Page:
    """Turned as the rest of the kit is, and one page whatever the force."""
    style = style.labelled()
    under = 0 if style.large_print else _LIST_HEIGHT
    board = Board(terrain, _scale(terrain, style, _LIST_WIDTH * style.zoom, under), style)
    return next(_pages(heading, board, style.voice.say(captions.HIDDEN_FORCE), "", force, ()))


def unreadable_page(heading: PageHeading, message: str, style: Style) -> Page:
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
    heading: PageHeading,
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
        placement, [*letters, *fault_marks(board, problems)], see_through=bool(problems)
    )
    width = style.width - grid.width - _SIDE_GAP if style.landscape else style.width
    width = min(width, column_width(style))
    room = body_height(style) - _GAP - (0 if style.landscape else grid.height + _GAP)
    notes = [_verdict(title, mark, width, style)]
    notes += [fault_note(n, problem, width, style) for n, problem in enumerate(problems, 1)]
    first, *rest = downwards(notes, room, _GAP)
    # The units are plain on the grid, so they are listed only if there is room for them all.
    for zoom in () if rest else _LIST_ZOOMS:
        with_units = [*notes, *unit_list(placement, problems, width, zoom, style)]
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
    return panel(boxed(row([emblem, words], 2, down=0.5), width - 6), (3, 1.5), fill, ink)
