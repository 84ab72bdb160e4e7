"""A grid with its terrain, and what can be drawn in its squares."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

from papergen.game.grid import LAND, Map, Size, Square
from papergen.game.shapes import shape_of
from papergen.game.units import Placement, by_square
from papergen.printing.art.units import art_of, picture
from papergen.printing.draw.figures import (
    Boxes,
    Clipped,
    Figure,
    Lines,
    Mark,
    Path,
    Placed,
    Point,
    circles,
    shared,
)
from papergen.printing.draw.fonts import POINT, width_of
from papergen.printing.draw.outlines import Stretch, loops, steps_of
from papergen.printing.draw.style import COAST_LINE, SMALLEST_TYPE, WHITE, Look, Style
from papergen.printing.draw.symbols import lettering, waves
from papergen.printing.draw.text import centred
from papergen.printing.parts.ruling import TOP_LEFT, Scale, ruling

# As shares of a square's side. They are small, to leave no doubt whether a square is land or sea.
_BEND, _SHALLOWS, _BEACH = 0.32, 0.19, 0.11
_SMALLEST_WAVES = 1.6  # Smaller squares, as on a page of many maps, have none.


class Board:
    """One map at one scale. `figure` is the empty grid, and `with_units` has pictures on it."""

    def __init__(self, terrain: Map, scale: Scale, style: Style, origin: Square = TOP_LEFT) -> None:
        """`origin` is for an example, whose labels are those of one part of the real grid."""
        self.terrain, self.scale, self.cell, self.style = terrain, scale, scale.cell, style
        self._ruling = ruling(terrain.size, scale, style, origin)
        self._ground, self._coast = (
            Placed(scale.left, scale.top, Figure(0, 0, marks)) for marks in self._terrain()
        )

    @cached_property
    def figure(self) -> Figure:
        return shared(self.with_units(()))

    def corner(self, square: Square) -> Point:
        return self.scale.left + square.column * self.cell, self.scale.top + square.row * self.cell

    def centre(self, square: Square) -> Point:
        x, y = self.corner(square)
        return x + self.cell / 2, y + self.cell / 2

    def with_units(
        self, placement: Placement, marks: Iterable[Mark] = (), look: Look | None = None
    ) -> Figure:
        """The grid's lines go over the pictures, so that a unit's squares can be counted."""
        pictures = self._pictures(placement, look or self.style.pencil_look)
        layers = [self._ground, *pictures, Placed(0, 0, self._ruling), self._coast, *marks]
        return Figure(self._ruling.width, self._ruling.height, layers)

    def letters(self, placement: Placement) -> list[Mark]:
        """Each unit's letter in each of its squares, on a white peg."""
        pieces, style = by_square(placement), self.style
        wanted = (
            self.cell * 1.3 if style.large_print else max(min(self.cell, 4 + self.cell * 0.55), 8)
        )
        size = max(SMALLEST_TYPE, min(max(wanted, style.type()), self.cell * 1.6))
        radius = min(size * POINT * 0.6, self.cell / 2)
        marks: list[Mark] = []
        for square in sorted(filter(self.terrain.__contains__, pieces)):
            at = self.centre(square)
            marks.append(circles([at], radius, WHITE))
            marks += lettering(at, pieces[square].letter, size, style.colours.ink)
        return marks

    def numbers(self, numbers: Mapping[Square, int], size: float) -> list[Mark]:
        """A number in each square. Where lines cross there, a peg clears them away."""
        ink, marks = self.style.colours.ink, list[Mark]()
        if self.style.voice.labels.on_crossings:
            wide, tall = width_of(str(len(numbers)), size) + 0.6, size * POINT
            pegs = [(x - wide / 2, y - tall / 2, wide, tall) for x, y in map(self.centre, numbers)]
            marks.append(Boxes(pegs, WHITE, radius=0.6))
        return marks + [centred(self.centre(at), str(n), size, ink) for at, n in numbers.items()]

    def _pictures(self, placement: Placement, look: Look) -> list[Mark]:
        marks: list[Mark] = []
        for piece in placement:
            if not (squares := [square for square in piece.squares if square in self.terrain]):
                continue
            shape, art = shape_of(squares), art_of(piece.unit) if piece.unit else "none"
            first = Square(min(row for row, _ in squares), min(column for _, column in squares))
            drawn: list[Mark] = [Placed(0, 0, picture(art, shape, self.cell, look))]
            if art in (
                "aircraft",
                "none",
            ):  # These do not show by themselves which squares they take.
                colours = self.style.colours
                edge = steps_of(loops(shape, self.cell, 0.2, 0.06))
                drawn.insert(0, Path(edge, WHITE if art == "none" else None, colours.quiet, 0.2))
            marks.append(Placed(*self.corner(first), Figure(0, 0, drawn)))
        return marks

    def _terrain(self) -> tuple[list[Mark], list[Mark]]:
        """What lies under the pictures, and the coast, which lies over them."""
        terrain, cell, colours = self.terrain, self.cell, self.style.colours
        width, height = terrain.width * cell, terrain.height * cell
        ground: list[Mark] = [Boxes([(0, 0, width, height)], colours.sea)]
        kinds = list(zip(_squares(terrain.size), "".join(terrain.rows), strict=True))
        land = [square for square, kind in kinds if kind == LAND]
        sea = [square for square, kind in kinds if kind != LAND]
        if not land:
            few = [square for square in sea if (square.column + square.row * 3) % 7 == 2]
            rim = _SHALLOWS * cell * 0.7
            edge = [(rim / 2, rim / 2, width - rim, height - rim)]
            return [
                *ground,
                Boxes(edge, None, colours.shallows, rim),
                waves(few, cell, self.style),
            ], []
        ripples = waves(sea if cell >= _SMALLEST_WAVES else [], cell, self.style)
        outline = loops(land, cell, _BEND, frame=terrain.size)
        shore = steps_of(outline)
        coast = tuple(
            part for loop in outline for part in loop if not _on_frame(part, width, height)
        )
        if colours.shallows and colours.beach:
            frame = f"M 0 0 L {width:.2f} 0 L {width:.2f} {height:.2f} L 0 {height:.2f} Z"
            ground += [
                Clipped(frame, [Lines(coast, colours.shallows, 2 * _SHALLOWS * cell)]),
                Path(shore, colours.land),
                Clipped(shore, [Lines(coast, colours.beach, 2 * _BEACH * cell)]),
            ]
        else:
            # A wide line of very short dashes is a row of strokes, as on an old chart.
            dashes = 0.12, max(cell / 14, 0.4)
            ground.append(Clipped(shore, [Lines(coast, colours.ink, 2 * _SHALLOWS * cell, dashes)]))
        return [*ground, ripples], [Lines(coast, colours.ink, min(COAST_LINE, cell / 5))]


@lru_cache(maxsize=4)
def _squares(size: Size) -> list[Square]:
    return list(Map.of(size))


def _on_frame(stretch: Stretch, width: float, height: float) -> bool:
    (x, y), (end_x, end_y) = stretch[0], stretch[-1]
    return (x == end_x and x in (0, width)) or (y == end_y and y in (0, height))
