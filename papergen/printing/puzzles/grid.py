"""A puzzle's grid: the map, the counts beside and below it, and the signs in the given squares."""

from collections.abc import Iterable, Sequence

from papergen.game.grid import Map, Size, Square
from papergen.game.puzzles import EMPTY, MIDDLE, STEP_TO, Given, Shows
from papergen.printing.draw.figures import Boxes, Figure, Mark, Point, circles
from papergen.printing.draw.fonts import CAPITAL, POINT, width_of
from papergen.printing.draw.style import FRAME_LINE, SMALLEST_TYPE, Colour, Style
from papergen.printing.draw.symbols import Pencil, sign
from papergen.printing.draw.text import centred
from papergen.printing.parts.board import Board
from papergen.printing.parts.scale import Scale

_LARGEST_CELL = 17
_COUNT_GAP = 1.3  # between the frame and a count
_COUNT_TYPE = 1.6  # points, for each millimetre of a square
_LARGEST_COUNT_TYPE = 20  # points
_WIDEST_WITH_ONE_DIGIT = 10  # columns. On a wider map, a row's count has room for two digits.
# As shares of a square's side. A middle is small, so that it is seen to reach no side.
_PART_RADIUS, _MIDDLE_SIDE = 0.31, 0.54
_BEND_RADIUS = 0.17  # Thick arms would run together, and a T would look like a block.


def counted_scale(size: Size, width: float, height: float) -> Scale:
    """The scale with the largest squares that fit this room, with their counts."""
    columns, rows = size
    rough = min(width / (columns + 1), height / (rows + 1), _LARGEST_CELL)
    points = _count_type(rough)
    widest_count = "00" if columns > _WIDEST_WITH_ONE_DIGIT else "0"
    right = _COUNT_GAP + width_of(widest_count, points, bold=True)
    bottom = _COUNT_GAP + CAPITAL * points * POINT + FRAME_LINE
    across, down = (width - right - FRAME_LINE) / columns, (height - bottom - FRAME_LINE) / rows
    return Scale(min(across, down, _LARGEST_CELL), FRAME_LINE, FRAME_LINE, right, bottom)


def puzzle_board(terrain: Map, scale: Scale, style: Style) -> Board:
    """An empty board. Ripples are left out, since a wave is a clue in other puzzle books."""
    return Board(terrain, scale, style, calm=True)


def counts(board: Board, of_rows: Sequence[object], of_columns: Sequence[object]) -> list[Mark]:
    """Each row's count on its right, and each column's below it."""
    scale, ink = board.scale, board.style.colours.ink
    right, bottom = board.corner(board.terrain.last.moved(1, 1))
    x, y = right + (scale.right + _COUNT_GAP) / 2, bottom + (scale.bottom + _COUNT_GAP) / 2
    places = [
        *((x, board.centre(Square(row, 0))[1]) for row in range(len(of_rows))),
        *((board.centre(Square(0, column))[0], y) for column in range(len(of_columns))),
    ]
    size = _count_type(scale.cell)
    numbers = zip(places, [*of_rows, *of_columns], strict=True)
    return [centred(at, str(count), size, ink, bold=True) for at, count in numbers]


def given_signs(board: Board, givens: Iterable[Given]) -> list[Mark]:
    """The sign in each given square."""
    ink = board.style.colours.ink
    return [
        mark
        for square, shows in givens
        for mark in _sign_for(shows, board.corner(square), board.cell, ink)
    ]


def lone_sign(shows: Shows, cell: float, style: Style) -> Figure:
    """One given square by itself, for a legend."""
    colours = style.colours
    square = Boxes([(0, 0, cell, cell)], colours.sea, colours.ink)
    return Figure(cell, cell, [square, *_sign_for(shows, (0, 0), cell, colours.ink)])


def _sign_for(shows: Shows, corner: Point, cell: float, ink: Colour) -> list[Mark]:
    """A given's sign: a dot, a small square for a middle, or else a disc with arms.

    An arm reaches each side to which the unit goes on, so an end has one and a corner has two.
    """
    if shows == EMPTY:
        return [sign(Pencil.DOT, corner, cell, ink)]
    x, y = corner[0] + cell / 2, corner[1] + cell / 2
    if shows == MIDDLE:
        side = _MIDDLE_SIDE * cell
        return [Boxes([(x - side / 2, y - side / 2, side, side)], ink)]
    sides = shows[0]  # Only a middle has more than one way to go on.
    radius = cell * (_BEND_RADIUS if len(sides) > 1 else _PART_RADIUS)
    arms = [_arm((x, y), STEP_TO[side], radius, cell / 2) for side in sides]
    return [circles([(x, y)], radius, ink), *(Boxes([arm], ink) for arm in arms)]


def _arm(
    centre: Point, step: tuple[int, int], radius: float, length: float
) -> tuple[float, float, float, float]:
    """The rectangle, as wide as the disc, that goes from its centre by this step down or right."""
    (x, y), (down, right) = centre, step
    if right:
        return min(x, x + right * length), y - radius, length, 2 * radius
    return x - radius, min(y, y + down * length), 2 * radius, length


def _count_type(cell: float) -> float:
    """The size in points of the counts. It grows with the squares."""
    return max(SMALLEST_TYPE, min(cell * _COUNT_TYPE, _LARGEST_COUNT_TYPE))
