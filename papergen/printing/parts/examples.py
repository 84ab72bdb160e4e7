"""The small pictures that go with the rules: a placed force, and a blockbuster's reach."""

from collections.abc import Sequence
from functools import lru_cache

from papergen.game.firing import blast
from papergen.game.grid import CORNERS, SIDES, Map, Square
from papergen.game.rules import Rules
from papergen.game.shapes import Shape
from papergen.game.units import Piece, Placement, Unit
from papergen.language import captions
from papergen.printing.draw.figures import Figure, Placed, boxed, over, stack
from papergen.printing.draw.style import Style
from papergen.printing.draw.symbols import Pencil, sign, squares
from papergen.printing.parts.board import LARGEST_LETTER, Board
from papergen.printing.parts.pencil import pencilled_units
from papergen.printing.parts.points import crossings, dots
from papergen.printing.parts.portrait import shapes_shown
from papergen.printing.parts.scale import Scale
from papergen.printing.parts.worked_shot import caption

# The force is shown on a map of its own, so that it cannot be copied on to a sheet.
_COAST = Map(("......####", ".......###", ".......###", "......####", ".....#####", "....######"))
_OPEN_SEA, _LAGOON = Map.of((9, 5)), Map.of((5, 4))
_MOST_IN_LAGOON = 3  # A force of more units is shown on the open sea.
_LARGEST_CELL = 10


def placed_force(
    rules: Rules, land: bool, width: float, height: float, style: Style, *, art: bool
) -> Figure:
    """A small map with some units on it, and a caption. It is empty if no unit fits.

    With `art` they are pictures, as a ready-placed sheet has them, and else as a pencil draws them.
    """
    sea = _OPEN_SEA if len(rules.force) > _MOST_IN_LAGOON else _LAGOON
    terrain = _COAST if land else sea
    if not (force := _some_units(rules, terrain)):
        return Figure(0, 0)
    cell = min((width - 1) / terrain.width, height / terrain.height, _LARGEST_CELL * style.zoom)
    board = Board(terrain, Scale(cell), style)
    words = caption(style.voice.say(captions.EXAMPLE), width, style)
    if art:
        letters = board.letters(force) if cell * LARGEST_LETTER >= style.type() else []
        grid = board.with_units(force, letters, style.look)
    else:
        grid = board.with_units((), pencilled_units(board, force))
    return boxed(stack([grid, words], 1, across=0.5), width, across=0.5)


@lru_cache(maxsize=2)
def _some_units(rules: Rules, terrain: Map) -> Placement:
    """Place one unit of each kind that there is room for, with gaps between them."""
    order = _scattered(terrain)
    free = set(order)
    pieces: list[Piece] = []
    for unit in _units_to_show(rules):
        shapes = shapes_shown(unit)
        if unit.shape and len(pieces) % 2:  # Every other piece is turned, to show that it may be.
            shapes = *shapes[1:], shapes[0]
        ground = [at for at in order if at in free and terrain.suits(unit.terrain, at)]
        if place := _first_place(shapes, ground):
            pieces.append(Piece(unit, place))
            free -= place.union(*(at.neighbours(SIDES + CORNERS) for at in place))
    return tuple(pieces)


def _scattered(terrain: Map) -> list[Square]:
    """The map's squares in a fixed, scattered order, so that units placed in turn spread out."""
    order = sorted(terrain, key=lambda square: (square.row * 2 + square.column * 3) % 11)
    if not terrain.has_land:  # Open sea has room to try the top and left edges last.
        order.sort(key=lambda square: square.row == 0 or square.column == 0)
    return order


def _units_to_show(rules: Rules) -> list[Unit]:
    """The kinds of unit, with the terrains taking turns. They are fewer than a whole force."""

    def place_within_terrain(unit: Unit) -> int:
        """How many units of the same terrain come before this one."""
        return [other for other in rules.units if other.terrain == unit.terrain].index(unit)

    return sorted(rules.units, key=place_within_terrain)[: max(len(rules.force) - 1, 1)]


def _first_place(shapes: Sequence[Shape], ground: list[Square]) -> frozenset[Square] | None:
    """The squares of the first shape that lies wholly on the ground, at its first such place."""
    allowed = set(ground)
    for shape in shapes:
        for corner in ground:
            if all(corner.moved(*step) in allowed for step in shape):
                return frozenset(corner.moved(*step) for step in shape)
    return None


def blast_picture(cell: float, style: Style) -> Figure:
    """The nine squares that a blockbuster hits, with a cross on the one called."""
    colours, reach = style.colours, frozenset(blast(Square(1, 1)))
    grid = squares(reach, cell, colours.badge, colours.ink)
    if style.voice.labels.on_crossings:
        lines = crossings(reach, cell, colours.ink), dots(reach, cell, colours.ink)
        grid = over(squares(reach, cell, colours.badge, None), [Placed(0, 0, it) for it in lines])
    return over(grid, [sign(Pencil.CROSS, (cell, cell), cell, colours.fault)])
