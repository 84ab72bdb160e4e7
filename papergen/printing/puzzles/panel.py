"""One puzzle in its share of a page: a title, the grid, and the force to cross off."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from papergen.game.grid import Size
from papergen.game.puzzles import Level, Puzzle
from papergen.game.shapes import shape_of, turns
from papergen.game.units import Piece, Placement, Unit
from papergen.language import puzzles as words
from papergen.printing.art.units import art_of
from papergen.printing.draw.figures import Figure, boxed, row, shared, stack
from papergen.printing.draw.style import Style
from papergen.printing.draw.text import line
from papergen.printing.parts.bands import Band, bands_of, in_band_rows
from papergen.printing.parts.scale import Scale
from papergen.printing.puzzles.grid import counted_scale, counts, given_signs, puzzle_board

_TITLE_GAP, _FORCE_GAP, _BAND_GAP = 1, 2, 0.6
_BOXES = 6.5, 5.2, 4.4, 3.7, 3  # sizes to try, for a square of the pictures to cross off
_LEAST_CELL_SHARE = 0.96  # Larger pictures must leave the grid's squares this share of their size.
_FORCE_SHARE = 0.33  # of the panel's width, where the force is beside the grid
_NARROWEST_FORCE = 45


class Room(NamedTuple):
    """The size of one puzzle's share of a page."""

    width: float
    height: float


class _Arrangement(NamedTuple):
    """A puzzle's force, drawn to go below the grid or beside it, and the scale that this leaves."""

    scale: Scale
    force: Figure
    is_beside: bool


def puzzle_panel(number: int, puzzle: Puzzle, room: Room, style: Style) -> Figure:
    """The puzzle, in the middle of the width that it has."""
    scale, force, is_beside = _arranged(puzzle.game.map.size, _units_to_find(puzzle), room, style)
    board = puzzle_board(puzzle.game.map, scale, style)
    clues = [
        *counts(board, puzzle.row_counts, puzzle.column_counts),
        *given_signs(board, puzzle.givens),
    ]
    grid = stack([_title(number, puzzle.level, style), board.with_units((), clues)], _TITLE_GAP)
    if is_beside:
        both = row([grid, force], _FORCE_GAP, down=0.5)
    else:
        both = stack([grid, force], _FORCE_GAP, across=0.5)
    return boxed(both, room.width, across=0.5)


def cell_in(puzzle: Puzzle, room: Room, style: Style) -> float:
    """The side of the puzzle's squares, if it had this room."""
    return _arranged(puzzle.game.map.size, _units_to_find(puzzle), room, style).scale.cell


def with_fixed_shapes(solution: Placement) -> Placement:
    """The solution, with each free-form unit fixed to the shape that it has there."""
    return tuple(
        Piece(_fixed_to(piece.unit, piece), piece.squares) for piece in solution if piece.unit
    )


def _fixed_to(unit: Unit, piece: Piece) -> Unit:
    """The unit with the piece's shape, pictured flat so as not to show how the piece lies."""
    if unit.shape:
        return unit
    art = "flak" if art_of(unit) == "flak" else unit.art  # With a fixed shape it would be a gun.
    return replace(unit, shape=turns(shape_of(piece.squares))[0], art=art)


def _units_to_find(puzzle: Puzzle) -> tuple[Unit, ...]:
    """The puzzle's force. Free-form units count as one kind only if they have the same shape."""
    kinds = Counter(piece.unit for piece in with_fixed_shapes(puzzle.solution))
    return tuple(replace(unit, count=count) for unit, count in kinds.items() if unit)


@lru_cache(maxsize=32)  # Most puzzles of a book have the same force.
def _arranged(size: Size, units: tuple[Unit, ...], room: Room, style: Style) -> _Arrangement:
    """The largest pictures of the force that leave the grid nearly as large as it can be."""
    smallest = _arranged_with(_BOXES[-1] * style.zoom, size, units, room, style)
    for box in _BOXES[:-1]:
        way = _arranged_with(box * style.zoom, size, units, room, style)
        if way.scale.cell >= max(smallest.scale.cell * _LEAST_CELL_SHARE, box * style.zoom):
            return way
    return smallest


def _arranged_with(
    box: float, size: Size, units: tuple[Unit, ...], room: Room, style: Style
) -> _Arrangement:
    """The force below the grid or beside it, whichever leaves the larger squares."""
    height = room.height - _title(1, Level.EASY, style).height - _TITLE_GAP
    below = _force(units, room.width, box, style)
    scale = counted_scale(size, room.width, height - below.height - _FORCE_GAP)
    ways = [_Arrangement(scale, below, is_beside=False)]
    if (narrow := room.width * _FORCE_SHARE) >= _NARROWEST_FORCE * style.zoom:
        beside = _force(units, narrow, box, style)
        scale = counted_scale(size, room.width - beside.width - _FORCE_GAP, height)
        if beside.height <= room.height:
            ways.append(_Arrangement(scale, beside, is_beside=True))
    return max(ways, key=lambda way: way.scale.cell)


def _force(units: tuple[Unit, ...], width: float, box: float, style: Style) -> Figure:
    """A picture of each unit to find, in a band for each terrain."""
    bands = _joined(bands_of(units, "nothing", width, box, style))
    return shared(stack(in_band_rows(bands, width, width, style), _BAND_GAP))


def _joined(bands: list[Band]) -> list[Band]:
    """One band for each terrain. A kit's roster has more, so that it can part between pages."""
    runs = [list(run) for _, run in groupby(bands, lambda band: band.terrain)]
    return [run[0]._replace(lines=[each for band in run for each in band.lines]) for run in runs]


def _title(number: int, level: Level, style: Style) -> Figure:
    """The puzzle's number and its level."""
    say, colours = style.voice.say, style.colours
    name = line(say(words.PUZZLE, number=number), style.type(11), colours.ink, bold=True)
    grade = line(say(words.LEVELS[level]), style.type(9), colours.wave, bold=True)
    return row([name, grade], 2.5, down=0.75)
