"""What an answer key says of a placement: its numbered faults, and where each unit lies."""

from collections.abc import Sequence
from typing import NamedTuple

from papergen.game.grid import Map, Square, extent
from papergen.game.units import Piece, Placement, Unit
from papergen.language import captions
from papergen.language.units import piece_name
from papergen.printing.draw.figures import Figure, Mark, centred_in, circles, row, stack, wrapped
from papergen.printing.draw.fonts import width_of
from papergen.printing.draw.style import WHITE, Style
from papergen.printing.draw.text import centred, paragraph
from papergen.printing.parts.board import Board
from papergen.printing.parts.portrait import portrait, shapes_shown

_PICTURE = 19, 8  # the room for a unit's picture in the list
_CORNERS = (0, 1), (0, 0), (1, 1), (1, 0)  # of a square, as steps down and right; the best first
_LONGEST_TO_SCALE = 5  # Units of up to this many squares across are drawn to one scale.
# As shares of a square's side: a ring's radius, its line, and the white line under that.
_RING_RADIUS, _RING_LINE, _RING_CASING = 0.43, 0.09, 0.15


class Fault(NamedTuple):
    """A problem, as the key shows it."""

    message: str
    where: Sequence[Square]


def unit_list(
    placement: Placement, problems: Sequence[Fault], width: float, zoom: float, style: Style
) -> list[Figure]:
    """The list of units beside a key's grid, with an entry for each kind.

    `zoom` enlarges its pictures and type. It has a heading only if it comes after faults.
    """
    kinds: dict[Unit | None, list[Piece]] = {}
    for piece in placement:
        kinds.setdefault(piece.unit, []).append(piece)
    entries = [_entry(pieces, problems, width, zoom, style) for pieces in kinds.values()]
    if not (problems and entries):
        return entries
    words = style.voice.say(captions.AS_PLACED)
    heading = paragraph(words, width, style.type(11), style.colours.wave, bold=True)
    return [Figure(0, 1), heading, *entries]


def _entry(
    pieces: list[Piece], problems: Sequence[Fault], width: float, zoom: float, style: Style
) -> Figure:
    """One kind of unit in the list: its picture, its name and each piece's squares."""
    colours, first, size = style.colours, pieces[0], style.type(5 + 4 * zoom)
    wide, tall = (side * zoom * style.zoom for side in _PICTURE)
    picture = Figure(0, 0)
    if unit := first.unit:
        columns, rows = extent(shapes_shown(unit)[0])
        cell = min(wide / max(columns, _LONGEST_TO_SCALE), tall / rows)
        picture = portrait(
            unit, cell, style.look, colours.tint(unit.terrain), colours.quiet, style.voice
        )
    room = width - wide - 2
    name = paragraph(piece_name(style.voice, first), room, size, colours.ink, lead=first.letter)
    places = stack(
        _squares_of(piece, problems, room, style.type(4 + 4 * zoom), style) for piece in pieces
    )
    return row([centred_in(picture, wide, tall), stack([name, places])], 2, down=0.5)


def _squares_of(
    piece: Piece, problems: Sequence[Fault], width: float, size: float, style: Style
) -> Figure:
    """A piece's squares in words. A faulty piece's are red, with its faults' numbers."""
    badges = [
        _badge_figure(number, style)
        for number, problem in enumerate(problems, 1)
        if not piece.squares.isdisjoint(problem.where)
    ]
    colour = style.colours.fault if badges else style.colours.quiet
    squares = paragraph(style.voice.squares(piece.squares), width, size, colour, bold=bool(badges))
    return wrapped([squares, *badges], width, 1, down=0.5)


def fault_note(number: int, problem: Fault, width: float, style: Style) -> Figure:
    """A fault's message, after its number."""
    badge = _badge_figure(number, style)
    text = paragraph(problem.message, width - badge.width - 2, style.type(10.5), style.colours.ink)
    return row([badge, text], 2)


def fault_marks(board: Board, problems: Sequence[Fault]) -> list[Mark]:
    """A ring round each faulty square, and each problem's number at a corner of one of them."""
    ringed: set[Square] = set()
    numbers: dict[Square, int] = {}  # each at the top left corner of its square
    for number, problem in enumerate(problems, 1):
        squares = [_nearest_on_map(square, board.terrain) for square in problem.where]
        ringed.update(squares)
        if free := [at for at in _inner_corners(squares, board.terrain) if at not in numbers]:
            numbers[free[0]] = number
    marks = _rings(board, ringed)
    for at, number in numbers.items():
        marks += _badge(board.corner(at), number, board.style)
    return marks


def _nearest_on_map(square: Square, terrain: Map) -> Square:
    """The square itself, or the one at the edge that it lies beyond."""
    last = terrain.last
    return Square(min(max(square.row, 0), last.row), min(square.column, last.column))


def _inner_corners(squares: list[Square], terrain: Map) -> list[Square]:
    """The squares' corners that are not on the frame, each as the square to its lower right."""
    corners = (square.moved(*step) for square in squares for step in _CORNERS)
    return [at for at in corners if at in terrain and at.row and at.column]


def _rings(board: Board, squares: set[Square]) -> list[Mark]:
    """A red ring round each square, on a wider white one that parts it from the picture."""
    centres, cell = [board.centre(square) for square in sorted(squares)], board.cell
    return [
        circles(centres, cell * _RING_RADIUS, None, WHITE, cell * _RING_CASING),
        circles(centres, cell * _RING_RADIUS, None, board.style.colours.fault, cell * _RING_LINE),
    ]


def _badge_figure(number: int, style: Style) -> Figure:
    """A fault's badge as a figure, to set beside text."""
    radius = _badge_radius(number, style)
    return Figure(2 * radius, 2 * radius, _badge((radius, radius), number, style))


def _badge_radius(number: int, style: Style) -> float:
    """The radius of a badge that holds this number."""
    return max(2.3, width_of(str(number), style.type(9), True) / 2 + 0.6)


def _badge(at: tuple[float, float], number: int, style: Style) -> list[Mark]:
    """A fault's number in white on a red disc, centred on a point."""
    return [
        circles([at], _badge_radius(number, style), style.colours.fault, WHITE),
        centred(at, str(number), style.type(9), WHITE, bold=True),
    ]
