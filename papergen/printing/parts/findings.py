"""What an answer key says of a placement: its numbered faults, and where each unit lies."""

from collections.abc import Sequence
from typing import NamedTuple

from papergen.game.grid import Square, extent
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
_LONGEST_TO_SCALE = 5  # Units of up to this many squares across are drawn to one scale.


class Fault(NamedTuple):
    """A problem, as the key shows it."""

    message: str
    where: Sequence[Square]


def unit_list(
    placement: Placement, problems: Sequence[Fault], width: float, zoom: float, style: Style
) -> list[Figure]:
    """An entry for each kind of unit. After any faults, the list has a heading."""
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
    """The picture and the name, and under the name each piece's squares."""
    colours, first, size = style.colours, pieces[0], style.type(5 + 4 * zoom)
    wide, tall = (side * zoom * style.zoom for side in _PICTURE)
    picture = Figure(0, 0)
    if unit := first.unit:
        columns, rows = extent(shapes_shown(unit)[0])
        cell = min(wide / max(columns, _LONGEST_TO_SCALE), tall / rows)
        picture = portrait(unit, cell, style.look, colours.tint(unit.terrain), colours.quiet)
    room = width - wide - 2
    name = paragraph(piece_name(style.voice, first), room, size, colours.ink, lead=first.letter)
    places = stack(
        _place(piece, problems, room, style.type(4 + 4 * zoom), style) for piece in pieces
    )
    return row([centred_in(picture, wide, tall), stack([name, places])], 2, down=0.5)


def _place(
    piece: Piece, problems: Sequence[Fault], width: float, size: float, style: Style
) -> Figure:
    """A faulty piece's squares are red, and have the numbers of their faults."""
    badges = [
        _number(number, style)
        for number, problem in enumerate(problems, 1)
        if not piece.squares.isdisjoint(problem.where)
    ]
    colour = style.colours.fault if badges else style.colours.quiet
    squares = paragraph(style.voice.squares(piece.squares), width, size, colour, bold=bool(badges))
    return wrapped([squares, *badges], width, 1, down=0.5)


def fault_note(number: int, problem: Fault, width: float, style: Style) -> Figure:
    badge = _number(number, style)
    text = paragraph(problem.message, width - badge.width - 2, style.type(10.5), style.colours.ink)
    return row([badge, text], 2)


def fault_marks(board: Board, problems: Sequence[Fault]) -> list[Mark]:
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


def _number(number: int, style: Style) -> Figure:
    radius = _badge_radius(number, style)
    return Figure(2 * radius, 2 * radius, _badge((radius, radius), number, style))


def _badge_radius(number: int, style: Style) -> float:
    return max(2.3, width_of(str(number), style.type(9), True) / 2 + 0.6)


def _badge(at: tuple[float, float], number: int, style: Style) -> list[Mark]:
    return [
        circles([at], _badge_radius(number, style), style.colours.fault, WHITE),
        centred(at, str(number), style.type(9), WHITE, bold=True),
    ]
