"""What lies under a grid's lines: the sea with its waves, the land, and the shore between them."""

from functools import lru_cache
from typing import NamedTuple

from papergen.game.grid import LAND, Map, Size, Square
from papergen.printing.draw.figures import Boxes, Clipped, Figure, Lines, Mark, Path, Placed, Point
from papergen.printing.draw.outlines import Loop, Stretch, loops, rectangle, steps_of
from papergen.printing.draw.style import Style
from papergen.printing.draw.symbols import ripples, waves

# As shares of a square's side. They are small, to leave no doubt whether a square is land or sea.
_BEND, _SHALLOWS, _BEACH, _SHADING = 0.32, 0.19, 0.11, 0.15
_CLEAR_OF_NUMBERS = 0.1  # On coordinates, a wave moves right, to miss the number under a point.
_SMALLEST_WAVES = 1.6  # Smaller squares, as on a page of many maps, have none.

Coast = tuple[Stretch, ...]


class Background(NamedTuple):
    """A map's background. The line of its coast is kept apart, to be drawn over units too."""

    marks: list[Mark]
    coast: Coast = ()


def open_sea(terrain: Map, cell: float, style: Style, *, calm: bool = False) -> Background:
    """Plain sea with a rim of shallows. Its few ripples lie across lines, and mark no square.

    A `calm` sea has none, for pages where they could pass for clues.
    """
    colours = style.colours
    width, height, rim = terrain.width * cell, terrain.height * cell, _SHALLOWS * cell * 0.7
    marks: list[Mark] = [
        Boxes([(0, 0, width, height)], colours.sea),
        Boxes([(rim / 2, rim / 2, width - rim, height - rim)], None, colours.shallows, rim),
        ripples(
            []
            if calm or style.voice.labels.on_crossings
            else filter(_has_ripple, _squares(terrain.size)),
            cell,
            style,
        ),
    ]
    return Background(marks)


def land_and_sea(terrain: Map, cell: float, style: Style) -> Background:
    """The land with its shore, and a wave in every square of sea."""
    corner = terrain.width * cell, terrain.height * cell
    land, sea = _land_and_sea_squares(terrain)
    water = Boxes([(0, 0, *corner)], style.colours.sea)
    crests = waves(sea if cell >= _SMALLEST_WAVES else [], cell, style)
    if style.voice.labels.on_crossings:
        crests = Placed(_CLEAR_OF_NUMBERS * cell, 0, Figure(0, 0, [crests]))
    if not land:
        return Background([water, crests])
    outline = loops(land, cell, _BEND, frame=terrain.size)
    coast = _coast(outline, corner)
    return Background(
        [water, *_shore(steps_of(outline), coast, corner, cell, style), crests], coast
    )


def _has_ripple(square: Square) -> bool:
    """Whether open sea has a ripple here: on one square in seven, but none in the first column."""
    return square.column > 0 and (square.column + square.row * 3) % 7 == 2


def _land_and_sea_squares(terrain: Map) -> tuple[list[Square], list[Square]]:
    """The map's squares of land, and its squares of sea."""
    kinds = list(zip(_squares(terrain.size), "".join(terrain.rows), strict=True))
    land = [square for square, kind in kinds if kind == LAND]
    return land, [square for square, kind in kinds if kind != LAND]


@lru_cache(maxsize=4)
def _squares(size: Size) -> list[Square]:
    """Every square of a map of this size, in reading order."""
    return list(Map.of(size))


def _coast(outline: list[Loop], corner: Point) -> Coast:
    """The parts of the land's outline that face the sea. `corner` is the map's far corner."""
    return tuple(part for loop in outline for part in loop if not _is_along_frame(part, *corner))


def _is_along_frame(stretch: Stretch, width: float, height: float) -> bool:
    """Whether a stretch of the land's outline runs along the edge of the map."""
    (x, y), (end_x, end_y) = stretch[0], stretch[-1]
    return (x == end_x and x in (0, width)) or (y == end_y and y in (0, height))


def _shore(land: str, coast: Coast, corner: Point, cell: float, style: Style) -> list[Mark]:
    """The land, with shallows outside its coast and a beach inside. `land` is its outline's steps.

    In black only, the land side of the coast is shaded with strokes, as on an old chart.
    """
    colours = style.colours
    if colours.shallows and colours.beach:
        return [
            Clipped(rectangle(*corner), [Lines(coast, colours.shallows, 2 * _SHALLOWS * cell)]),
            Path(land, colours.land),
            Clipped(land, [Lines(coast, colours.beach, 2 * _BEACH * cell)]),
        ]
    dashes = 0.12, max(cell / 11, 0.4)  # A wide line of very short dashes is a row of strokes.
    return [Clipped(land, [Lines(coast, colours.ink, 2 * _SHADING * cell, dashes)])]
