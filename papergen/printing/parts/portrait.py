"""A unit on its own squares, as the rosters, cards and lists show it."""

from functools import lru_cache
from math import ceil, isqrt

from papergen.game.grid import Square, block, extent
from papergen.game.rules import Rules
from papergen.game.shapes import Shape, shape_of, turns
from papergen.game.units import Unit
from papergen.language.voice import Voice
from papergen.printing.art.units import art_of, picture
from papergen.printing.draw.figures import Figure, Lines, Placed
from papergen.printing.draw.style import WHITE, Colour, Look
from papergen.printing.draw.symbols import squares
from papergen.printing.parts.points import crossings, dots, joined_dots

_MOST_IN_TWO_ROWS = 10  # A free-form unit of more squares is pictured as nearly a square.
EXAMPLE_COLUMNS, EXAMPLE_ROWS = 3, 2  # how much of a unit the worked shot has room for
_LEAST_CASED = 5  # Larger squares' lines have a white edge, which parts them from a bold picture.


@lru_cache(maxsize=64)
def shapes_shown(unit: Unit) -> tuple[Shape, ...]:
    """The unit's shape in every turn, with the one that is pictured first.

    A free-form unit has two examples instead: a compact one, and a straggling one.
    """
    if unit.shape:
        return _own_way_up_first(unit.shape)
    if unit.size <= 2:  # So few squares make only one shape.
        return turns(_compact(unit.size))
    return _compact(unit.size), _straggling(unit.size)


def _own_way_up_first(shape: Shape) -> tuple[Shape, ...]:
    """Every turn of a shape. The rule file's own way up comes first, if it is as flat as any."""
    ways = turns(shape)
    flat = max(shape).row == max(ways[0]).row
    return (shape, *(way for way in ways if way != shape)) if flat else ways


def _compact(size: int) -> Shape:
    """So many squares packed in two rows, or in nearly a square if they are many."""
    across = ceil(size / 2) if 2 < size <= _MOST_IN_TWO_ROWS else isqrt(size - 1) + 1
    return shape_of([Square(*divmod(index, across)) for index in range(size)])


def _straggling(size: int) -> Shape:
    """So many squares as a line, with knobs spread along it above and below in turn."""
    knobs = (size - 1) // 2 if size > 3 else 0
    last = size - knobs - 1
    spread = [Square(knob % 2 * 2, knob * last // max(knobs - 1, 1)) for knob in range(knobs)]
    return shape_of(block(Square(1, 0), Square(1, last)) + spread)


def portrait(
    unit: Unit, cell: float, look: Look, fill: Colour | None, lines: Colour, voice: Voice
) -> Figure:
    """A unit's picture on its squares, or its points. These go on top, so they can be counted."""
    shape = shapes_shown(unit)[0]
    layers = [
        squares(shape, cell, fill, None),
        picture(art_of(unit), shape, cell, look),
    ]
    if voice.labels.on_crossings:
        # In a small picture, whole lines would crowd the points.
        links = crossings if cell > _LEAST_CASED else joined_dots
        layers += [links(shape, cell, lines), dots(shape, cell, lines)]
    else:
        if look in ("full", "line") and cell > _LEAST_CASED:
            layers.append(_white_casing(shape, cell))
        thickness = 0.15 if look in ("bare", "outline") else 0.2
        layers.append(squares(shape, cell, None, lines, thickness))
    return Figure(layers[0].width, layers[0].height, [Placed(0, 0, layer) for layer in layers])


def _white_casing(shape: Shape, cell: float) -> Figure:
    """A wide white line wherever two squares of the shape meet."""
    edges = []
    for square in sorted(shape):
        x, y = (square.column + 1) * cell, (square.row + 1) * cell
        if square.moved(0, 1) in shape:
            edges.append(((x, y - cell), (x, y)))
        if square.moved(1, 0) in shape:
            edges.append(((x - cell, y), (x, y)))
    return Figure(0, 0, [Lines(edges, WHITE, 0.62)])


def example_unit(rules: Rules) -> Unit:
    """The unit for legends and the worked shot: the smallest ship, or the nearest thing."""

    def unsuited(unit: Unit) -> tuple[bool, bool, bool, int]:
        """The unit's drawbacks, worst first: too large, no ship, one square, and its size."""
        columns, rows = extent(shapes_shown(unit)[0])
        return (
            columns > EXAMPLE_COLUMNS or rows > EXAMPLE_ROWS,
            unit.terrain != "sea",
            unit.size == 1,
            unit.size,
        )

    return min(rules.units, key=unsuited)
