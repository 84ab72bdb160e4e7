"""A unit on its own squares, as the rosters, cards and lists show it."""

from functools import lru_cache
from math import ceil, isqrt

from papergen.game.grid import Square, block, extent
from papergen.game.rules import Rules
from papergen.game.shapes import Shape, shape_of, turns
from papergen.game.units import Unit
from papergen.printing.art.units import art_of, picture
from papergen.printing.draw.figures import Figure, Lines, Placed
from papergen.printing.draw.style import WHITE, Colour, Look
from papergen.printing.draw.symbols import squares

_LEAST_CASED = 5  # Larger squares' lines have a white edge, which parts them from a bold picture.


@lru_cache(maxsize=64)
def shapes_shown(unit: Unit) -> tuple[Shape, ...]:
    """Every turn, with the one that is pictured first. A free-form unit has two examples."""
    if unit.shape:
        ways = turns(unit.shape)
        return ways if ways[0] == unit.shape else _first(unit.shape, ways)
    size = unit.size
    across = ceil(size / 2) if 2 < size <= 10 else isqrt(size - 1) + 1
    compact = shape_of([Square(*divmod(index, across)) for index in range(size)])
    if size <= 2:
        return turns(compact)
    # The second example is a line, with knobs above and below it.
    knobs = (size - 1) // 2 if size > 3 else 0
    last = size - knobs - 1
    straggling = block(Square(1, 0), Square(1, last)) + [
        Square(knob % 2 * 2, knob * last // max(knobs - 1, 1)) for knob in range(knobs)
    ]
    return compact, shape_of(straggling)


def _first(shape: Shape, ways: tuple[Shape, ...]) -> tuple[Shape, ...]:
    """The rule file's own way up comes first, if it is as flat as any."""
    flat = max(shape).row == max(ways[0]).row
    return (shape, *(way for way in ways if way != shape)) if flat else ways


def portrait(unit: Unit, cell: float, look: Look, fill: Colour | None, lines: Colour) -> Figure:
    """The lines go over the picture, so that its squares can be counted."""
    shape = shapes_shown(unit)[0]
    layers = [
        squares(shape, cell, fill, None),
        picture(art_of(unit), shape, cell, look),
    ]
    if look in ("full", "line") and cell > _LEAST_CASED:
        layers.append(_inner_lines(shape, cell))
    layers.append(squares(shape, cell, None, lines, 0.15 if look == "bare" else 0.2))
    return Figure(layers[0].width, layers[0].height, [Placed(0, 0, layer) for layer in layers])


def _inner_lines(shape: Shape, cell: float) -> Figure:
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
        columns, rows = extent(shapes_shown(unit)[0])
        return columns > 3 or rows > 2, unit.terrain != "sea", unit.size == 1, unit.size

    return min(rules.units, key=unsuited)
