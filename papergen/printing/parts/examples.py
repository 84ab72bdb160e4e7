"""The small pictures that go with the rules: a placed force, and a blockbuster's reach."""

from functools import lru_cache

from papergen.game.firing import blast
from papergen.game.grid import CORNERS, SIDES, Map, Square
from papergen.game.rules import Rules
from papergen.game.units import Piece, Placement
from papergen.language import captions
from papergen.printing.draw.figures import Figure, boxed, over, stack
from papergen.printing.draw.style import Style
from papergen.printing.draw.symbols import sign, squares
from papergen.printing.parts.board import LARGEST_LETTER, Board
from papergen.printing.parts.gridlines import Scale
from papergen.printing.parts.portrait import shapes_shown
from papergen.printing.parts.worked_shot import caption

# The force is shown on a map of its own, so that it cannot be copied on to a sheet.
_COAST = Map(("......####", ".......###", ".......###", "......####", ".....#####", "....######"))
_OPEN_SEA, _LAGOON = Map.of((9, 5)), Map.of((5, 4))


def placed_force(rules: Rules, land: bool, width: float, height: float, style: Style) -> Figure:
    """Nothing, if no unit fits the small map."""
    terrain = _COAST if land else _OPEN_SEA if len(rules.force) > 3 else _LAGOON
    if not (force := _some_units(rules, terrain)):
        return Figure(0, 0)
    cell = min((width - 1) / terrain.width, height / terrain.height, 10 * style.zoom)
    board = Board(terrain, Scale(cell), style)
    words = caption(style.voice.say(captions.EXAMPLE), width, style)
    letters = board.letters(force) if cell * LARGEST_LETTER >= style.type() else []
    return boxed(
        stack([board.with_units(force, letters, style.look), words], 1, across=0.5),
        width,
        across=0.5,
    )


@lru_cache(maxsize=2)
def _some_units(rules: Rules, terrain: Map) -> Placement:
    """One of each kind that there is room for, with gaps between them, but never a whole force."""
    # The squares are tried in a scattered order, so that the units spread out.
    order = sorted(terrain, key=lambda square: (square.row * 2 + square.column * 3) % 11)
    if not terrain.has_land:  # Open sea has room to try the top and left edges last.
        order.sort(key=lambda square: square.row == 0 or square.column == 0)
    free = {kind: {s for s in order if terrain.suits(kind, s)} for kind in ("land", "sea", "any")}
    pieces: list[Piece] = []
    # The terrains take turns, so that each is shown.
    ranks = {
        unit: [u for u in rules.units if u.terrain == unit.terrain].index(unit)
        for unit in rules.units
    }
    for unit in sorted(rules.units, key=ranks.__getitem__)[: max(len(rules.force) - 1, 1)]:
        shapes = shapes_shown(unit)
        turned = (*shapes[1:], shapes[0]) if unit.shape and len(pieces) % 2 else shapes
        ground = free[unit.terrain]
        places = (
            [(row + down, column + right) for down, right in shape]
            for shape in turned
            for row, column in order
            if (row, column) in ground
        )
        if place := next(filter(ground.issuperset, places), None):
            piece = Piece(unit, frozenset(Square(*square) for square in place))
            pieces.append(piece)
            taken = {near for at in piece.squares for near in at.neighbours(SIDES + CORNERS)}
            free = {kind: left - taken - piece.squares for kind, left in free.items()}
    return tuple(pieces)


def blast_picture(cell: float, style: Style) -> Figure:
    colours, reach = style.colours, frozenset(blast(Square(1, 1)))
    grid = squares(reach, cell, colours.badge, colours.ink)
    return over(grid, [sign("cross", (cell, cell), cell, colours.fault)])
