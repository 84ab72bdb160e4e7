"""A grid with its terrain, and what can be drawn in its squares."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache

from papergen.game.grid import LAND, Map, Size, Square
from papergen.game.shapes import Shape, shape_of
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
from papergen.printing.draw.outlines import Stretch, loops, rectangle, steps_of
from papergen.printing.draw.style import COAST_LINE, SMALLEST_TYPE, WHITE, Colour, Look, Style
from papergen.printing.draw.symbols import lettering, ripples, waves
from papergen.printing.draw.text import centred
from papergen.printing.parts.gridlines import TOP_LEFT, Scale, ruling

# As shares of a square's side. They are small, to leave no doubt whether a square is land or sea.
_BEND, _SHALLOWS, _BEACH, _SHADING = 0.32, 0.19, 0.11, 0.15
LARGEST_LETTER = 1.6  # the points of type that a square holds, for each millimetre of its side
_SMALLEST_WAVES = 1.6  # Smaller squares, as on a page of many maps, have none.


class Board:
    """One map at one scale. `figure` is the empty grid, and `with_units` has pictures on it."""

    def __init__(
        self,
        terrain: Map,
        scale: Scale,
        style: Style,
        origin: Square = TOP_LEFT,
        *,
        coastal: bool = False,
    ) -> None:
        """An example starts at `origin` of the real grid, and may stand for a `coastal` map."""
        self.terrain, self.scale, self.cell, self.style = terrain, scale, scale.cell, style
        self._ruling = ruling(terrain.size, scale, style, origin)
        self._ground, self._coast = (
            self._terrain() if terrain.has_land or coastal else (self._open_sea(), ())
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
        self,
        placement: Placement,
        marks: Iterable[Mark] = (),
        look: Look | None = None,
        *,
        see_through: bool = False,
    ) -> Figure:
        """The grid's lines go over the pictures, so that a unit's squares can be counted.

        `see_through` leaves the ground and the coast plain under each unit, as faults need.
        """
        at, ink = self.corner(TOP_LEFT), self.style.colours.ink
        thickness = min(COAST_LINE, self.cell / 5)
        layers = [Placed(*at, Figure(0, 0, [*self._ground, Lines(self._coast, ink, thickness)]))]
        if placement:
            layers += self._pictures(
                placement, look or self.style.pencil_look, None if see_through else WHITE
            )
            if not see_through:
                thickness /= 3  # The coast is drawn again, thinly, over the units.
            layers.append(Placed(*at, Figure(0, 0, [Lines(self._coast, ink, thickness)])))
        lines = Placed(0, 0, self._ruling)
        return Figure(self._ruling.width, self._ruling.height, [*layers, lines, *marks])

    def letters(self, placement: Placement, *, in_the_middle: bool = False) -> list[Mark]:
        """Each unit's letter in each of its squares: in a corner, unless that leaves it no room."""
        pieces, style, cell = by_square(placement), self.style, self.cell
        wanted = min(cell * 1.15, 16) if style.large_print else min(3.5 + cell * 0.5, 12)
        size = max(SMALLEST_TYPE, min(max(wanted, style.type()), cell * LARGEST_LETTER))
        radius = min(size * POINT * 0.58, cell / 2)
        inset = radius + cell * 0.04
        if in_the_middle or inset > cell * 0.34 or style.voice.labels.on_crossings:
            inset = cell / 2
        ring = None if style.ink_saver else style.colours.quiet
        marks: list[Mark] = []
        for square in sorted(filter(self.terrain.__contains__, pieces)):
            x, y = self.corner(square)
            marks.append(circles([(x + inset, y + inset)], radius, WHITE, ring, 0.12))
            marks += lettering(
                (x + inset, y + inset), pieces[square].letter, size, style.colours.ink
            )
        return marks

    def numbers(self, numbers: Mapping[Square, int], size: float) -> list[Mark]:
        """A number in each square. A peg clears away crossing lines, or the coast's shading."""
        ink, marks = self.style.colours.ink, list[Mark]()
        if self.style.voice.labels.on_crossings or self.style.ink_saver:
            wide = min(width_of(str(len(numbers)), size) + 0.6, self.cell - COAST_LINE)
            tall = size * POINT * 0.9
            pegs = [(x - wide / 2, y - tall / 2, wide, tall) for x, y in map(self.centre, numbers)]
            marks.append(Boxes(pegs, WHITE, radius=0.2))
        return marks + [centred(self.centre(at), str(n), size, ink) for at, n in numbers.items()]

    def _pictures(
        self, placement: Placement, look: Look, ground: Colour | None
    ) -> Iterator[Placed]:
        for piece in placement:
            if squares := [square for square in piece.squares if square in self.terrain]:
                art = art_of(piece.unit) if piece.unit else "none"
                first = Square(min(row for row, _ in squares), min(column for _, column in squares))
                yield Placed(
                    *self.corner(first),
                    _piece(art, shape_of(squares), self.cell, look, ground, self.style),
                )

    def _open_sea(self) -> list[Mark]:
        """Its few waves lie across the lines, so that they seem to mark no square."""
        terrain, cell, colours = self.terrain, self.cell, self.style.colours
        width, height, rim = terrain.width * cell, terrain.height * cell, _SHALLOWS * cell * 0.7
        few = [
            at for at in _squares(terrain.size) if at.column and (at.column + at.row * 3) % 7 == 2
        ]
        return [
            Boxes([(0, 0, width, height)], colours.sea),
            Boxes([(rim / 2, rim / 2, width - rim, height - rim)], None, colours.shallows, rim),
            ripples(few, cell, self.style),
        ]

    def _terrain(self) -> tuple[list[Mark], tuple[Stretch, ...]]:
        """The sea and the land, and the coast between them."""
        terrain, cell, colours = self.terrain, self.cell, self.style.colours
        width, height = terrain.width * cell, terrain.height * cell
        ground: list[Mark] = [Boxes([(0, 0, width, height)], colours.sea)]
        kinds = list(zip(_squares(terrain.size), "".join(terrain.rows), strict=True))
        land = [square for square, kind in kinds if kind == LAND]
        sea = [square for square, kind in kinds if kind != LAND]
        marked = waves(sea if cell >= _SMALLEST_WAVES else [], cell, self.style)
        if not land:
            return [*ground, marked], ()
        outline = loops(land, cell, _BEND, frame=terrain.size)
        shore = steps_of(outline)
        coast = tuple(
            part for loop in outline for part in loop if not _on_frame(part, width, height)
        )
        if colours.shallows and colours.beach:
            ground += [
                Clipped(
                    rectangle(width, height), [Lines(coast, colours.shallows, 2 * _SHALLOWS * cell)]
                ),
                Path(shore, colours.land),
                Clipped(shore, [Lines(coast, colours.beach, 2 * _BEACH * cell)]),
            ]
        else:
            # A wide line of very short dashes is a row of strokes, as on an old chart.
            dashes = 0.12, max(cell / 11, 0.4)
            ground.append(Clipped(shore, [Lines(coast, colours.ink, 2 * _SHADING * cell, dashes)]))
        return [*ground, marked], coast


@lru_cache(maxsize=256)
def _piece(
    art: str, shape: Shape, cell: float, look: Look, fill: Colour | None, style: Style
) -> Figure:
    """The picture within a firm edge, which shows what squares the unit takes."""
    edge = steps_of(loops(shape, cell, 0.18, 0.035))
    ground = Path(edge, fill, style.colours.ink, min(0.2 if style.ink_saver else 0.3, cell / 20))
    return Figure(0, 0, [ground, Placed(0, 0, picture(art, shape, cell, look))])


@lru_cache(maxsize=4)
def _squares(size: Size) -> list[Square]:
    return list(Map.of(size))


def _on_frame(stretch: Stretch, width: float, height: float) -> bool:
    (x, y), (end_x, end_y) = stretch[0], stretch[-1]
    return (x == end_x and x in (0, width)) or (y == end_y and y in (0, height))
