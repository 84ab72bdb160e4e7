"""A page with one large grid: the answer key, the solo game's solution, or just the map."""

from collections.abc import Iterator, Sequence

from papergen.game.grid import Map
from papergen.game.units import Placement
from papergen.language import captions
from papergen.printing.draw.figures import Figure, Page, boxed, in_columns, panel, row, stack
from papergen.printing.draw.style import Style
from papergen.printing.draw.symbols import Pencil, sign
from papergen.printing.draw.text import paragraph
from papergen.printing.parts.board import Board
from papergen.printing.parts.findings import Fault, fault_marks, fault_note, unit_list
from papergen.printing.parts.flow import bodies, column_width, columns
from papergen.printing.parts.header import PageHeading, body_height, page
from papergen.printing.parts.scale import Scale, largest_scale

__all__ = ["Fault", "key_pages", "map_page", "solution_page", "unreadable_page"]

_GAP = 2
_SIDE_GAP = 7
_LIST_WIDTH = 82  # beside the grid, on a landscape page
_LIST_HEIGHT = 50  # under the grid, on a portrait page
_LANDSCAPE_LEAD = 1.1  # Landscape suits a list, so portrait must give squares this much larger.
_LIST_ZOOMS = 1.6, 1.4, 1.2, 1  # The list of units takes the largest that fits.


def map_page(heading: PageHeading, terrain: Map, style: Style) -> Page:
    """A page with just the map, as large as it fits."""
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
    """The answer key of a placement: one page, unless the problems overflow it."""
    verdict = captions.verdict(style.voice, len(problems))
    board = _largest_board(terrain, style.labelled(), _LIST_WIDTH, _LIST_HEIGHT)
    mark = Pencil.CROSS if problems else Pencil.TICK
    return _pages(heading, board, verdict, mark, placement, problems)


def solution_page(heading: PageHeading, terrain: Map, force: Placement, style: Style) -> Page:
    """A solo game's hidden force, on one page that is turned as the rest of the kit is."""
    style = style.labelled()
    under = 0 if style.large_print else _LIST_HEIGHT
    board = Board(terrain, _scale(terrain, style, _LIST_WIDTH * style.zoom, under), style)
    return next(_pages(heading, board, style.voice.say(captions.HIDDEN_FORCE), None, force, ()))


def unreadable_page(heading: PageHeading, message: str, style: Style) -> Page:
    """A page that says why a file could not be read, in place of its key."""
    lead = style.voice.say(captions.NOT_READ)
    text = paragraph(message, style.width, 11, style.colours.ink, lead=lead)
    return page(heading, stack([Figure(0, _GAP), text]), style)


def _scale(terrain: Map, style: Style, beside: float, under: float) -> Scale:
    """The largest scale that leaves room `beside` a landscape page's grid, or `under` another."""
    width = style.width - (beside if style.landscape else 0)
    height = body_height(style) - _GAP - (0 if style.landscape else under)
    return largest_scale(terrain.size, width, height, style)


def _largest_board(terrain: Map, style: Style, beside: float, under: float) -> Board:
    """The map on paper turned the way that suits it, with room for a list kept free."""
    wide, tall = style.turned(landscape=True), style.turned(landscape=False)
    scales = {way: _scale(terrain, way, beside, under) for way in (wide, tall)}
    lead = _LANDSCAPE_LEAD if beside else 1
    best = wide if scales[wide].cell * lead >= scales[tall].cell else tall
    return Board(terrain, scales[best], best)


def _pages(
    heading: PageHeading,
    board: Board,
    title: str,
    mark: Pencil | None,
    placement: Placement,
    problems: Sequence[Fault],
) -> Iterator[Page]:
    """The marked grid with a list of the verdict, the faults and the units; then further faults."""
    style, heading = board.style, heading._replace(facts=("code",))
    grid = _marked_grid(board, placement, problems)
    width, room = _room_for_list(grid, style)
    notes = [_verdict(title, mark, width, style)]
    notes += [fault_note(n, problem, width, style) for n, problem in enumerate(problems, 1)]
    first, *rest = in_columns(notes, room, _GAP)
    if not rest:
        first = _with_units_listed(notes, placement, problems, width, room, style)
    listed = stack(first, _GAP) if first[0].height <= room else Figure(0, 0)
    both = row([grid, listed], _SIDE_GAP) if style.landscape else stack([grid, listed], _GAP)
    yield page(heading, stack([Figure(0, _GAP), both]), style)
    overflow = columns([note for run in rest for note in run], style, _GAP)
    yield from (page(heading, body, style) for body in bodies(overflow, style, _GAP))


def _marked_grid(board: Board, placement: Placement, problems: Sequence[Fault]) -> Figure:
    """The grid with the units, their letters, and the rings and numbers of any faults."""
    # The rings round faults would run through letters in the corners, or numbers by an axis.
    board = board.labelled_at_edges() if problems else board
    letters = board.letters(placement, in_the_middle=bool(problems))
    marks = [*letters, *fault_marks(board, problems)]
    return board.with_units(placement, marks, see_through=bool(problems))


def _room_for_list(grid: Figure, style: Style) -> tuple[float, float]:
    """The width and height that are left beside the grid, or under it on a portrait page."""
    height = body_height(style) - _GAP
    if style.landscape:
        return min(style.width - grid.width - _SIDE_GAP, column_width(style)), height
    return style.width, height - (grid.height + _GAP)


def _with_units_listed(
    notes: list[Figure],
    placement: Placement,
    problems: Sequence[Fault],
    width: float,
    height: float,
    style: Style,
) -> list[Figure]:
    """The notes followed by the list of units, as large as fits.

    The units are plain to see on the grid, so they are left out unless there is room for them all.
    """
    for zoom in _LIST_ZOOMS:
        blocks = [*notes, *unit_list(placement, problems, width, zoom, style)]
        if stack(blocks, _GAP).height <= height:
            return blocks
    return notes


def _verdict(title: str, mark: Pencil | None, width: float, style: Style) -> Figure:
    """The title on a panel: green after a tick, red after a cross, and blue with no mark."""
    colours, side = style.colours, 7 * style.zoom if mark else 0
    ink = colours.fault if mark is Pencil.CROSS else colours.ink
    fill = {Pencil.TICK: colours.other_badge, Pencil.CROSS: None, None: colours.shallows}[mark]
    emblem = Figure(side, side, [sign(mark, (0, 0), side, ink)] if mark else [])
    words = paragraph(title, width - side - 8, style.type(14), ink, bold=True)
    return panel(boxed(row([emblem, words], 2, down=0.5), width - 6), (3, 1.5), fill, ink)
