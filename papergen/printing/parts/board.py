"""A grid with its terrain, and what can be drawn in its squares."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from functools import cached_property, lru_cache

from papergen.game.game import WordTable
from papergen.game.grid import Map, Square
from papergen.game.shapes import Shape, shape_of
from papergen.game.units import Placement, by_square
from papergen.printing.art.units import Subject, art_of, picture
from papergen.printing.draw.figures import (
    Boxes,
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
from papergen.printing.draw.outlines import loops, steps_of
from papergen.printing.draw.style import COAST_LINE, SMALLEST_TYPE, WHITE, Colour, Look, Style
from papergen.printing.draw.symbols import lettering
from papergen.printing.draw.text import centred
from papergen.printing.parts.gridlines import lines_and_labels
from papergen.printing.parts.ground import land_and_sea, open_sea
from papergen.printing.parts.scale import TOP_LEFT, Scale
from papergen.printing.parts.square_words import SquareWords

LARGEST_LETTER = 1.6  # the points of type that a square holds, for each millimetre of its side
_UNDER_A_WORD = 0.2  # of a square's side: how far a number moves down from the middle
_CORNER = 0.34  # of a square's side. A letter whose middle is further in is not in the corner.
# A letter's size in points: a base, more for each millimetre of a square, and a limit.
_LETTER_BASE, _LETTER_GROWTH, _MOST_LETTER = 3.5, 0.5, 12
_LARGE_LETTER_GROWTH, _MOST_LARGE_LETTER = 1.15, 16  # in large print, which has no base
_LETTER_INSET = 0.04  # of a square's side: from its edge to the ring round a letter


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
        calm: bool = False,
        words: WordTable = (),
    ) -> None:
        """Draw the map's ground and lines.

        An example's map is a small part of the real one, and starts at its square `origin`. If the
        real one is `coastal`, the example has its waves even where it shows no land. A `calm`
        open sea has no ripples.
        """
        self.terrain, self.scale, self.cell, self.style = terrain, scale, scale.cell, style
        self._origin = origin
        self._lines = lines_and_labels(terrain.size, scale, style, origin)
        self._words = SquareWords(words, scale.cell) if words else None
        if terrain.has_land or coastal:
            self._ground, self._coast = land_and_sea(terrain, scale.cell, style)
        else:
            self._ground, self._coast = open_sea(terrain, scale.cell, style, calm=calm)

    @cached_property
    def figure(self) -> Figure:
        """The grid with nothing on it."""
        return shared(self.with_units(()))

    def labelled_at_edges(self) -> "Board":
        """The same board with no numbers along its axes, for a grid whose marks would hide them."""
        other = copy(self)
        size = self.terrain.size
        other._lines = lines_and_labels(size, self.scale, self.style, self._origin, at_edges=True)
        return other

    def corner(self, square: Square) -> Point:
        """The top left corner of a square."""
        return self.scale.left + square.column * self.cell, self.scale.top + square.row * self.cell

    def centre(self, square: Square) -> Point:
        """The middle of a square."""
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
        """The grid with pictures of the units, and then the further `marks`.

        The grid's lines go over the pictures, so that a unit's squares can be counted.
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
        if self._words:
            layers.append(Placed(*at, self._written(self._words, placement)))
        lines = Placed(0, 0, self._lines)
        return Figure(self._lines.width, self._lines.height, [*layers, lines, *marks])

    def letters(self, placement: Placement, *, in_the_middle: bool = False) -> list[Mark]:
        """Each unit's letter on a white disc in each of its squares.

        It goes in the corner, clear of the picture. It goes in the middle if that is asked for,
        if the square is too small, or if play is on the crossings. Under a word, it goes lower.
        """
        pieces, style, cell = by_square(placement), self.style, self.cell
        size = self._letter_type()
        radius = min(size * POINT * 0.58, cell / 2)
        inset = radius + cell * _LETTER_INSET
        if in_the_middle or inset > cell * _CORNER or style.voice.labels.on_crossings:
            inset = cell / 2
        ring = None if style.ink_saver else style.colours.quiet
        marks: list[Mark] = []
        for square in sorted(filter(self.terrain.__contains__, pieces)):
            x, y = self.corner(square)
            at = x + inset, y + (cell - radius - cell * _LETTER_INSET if self._words else inset)
            marks.append(circles([at], radius, WHITE, ring, 0.12))
            marks += lettering(at, pieces[square].letter, size, style.colours.ink)
        return marks

    def numbers(self, numbers: Mapping[Square, int], size: float) -> list[Mark]:
        """A number in each square, on a white peg where lines or shading would cross it."""
        ink, marks = self.style.colours.ink, list[Mark]()
        drop = self.cell * _UNDER_A_WORD if self._words else 0
        places = [(x, y + drop) for x, y in map(self.centre, numbers)]
        if self.style.voice.labels.on_crossings or self.style.ink_saver:
            wide = min(width_of(str(len(numbers)), size) + 0.6, self.cell - COAST_LINE)
            tall = size * POINT * 0.9
            pegs = [(x - wide / 2, y - tall / 2, wide, tall) for x, y in places]
            marks.append(Boxes(pegs, WHITE, radius=0.2))
        texts = map(str, numbers.values())
        return marks + [centred(at, n, size, ink) for at, n in zip(places, texts, strict=True)]

    def _written(self, words: SquareWords, placement: Placement) -> Figure:
        """The words in the squares, on white wherever a picture or the coast's shading lies."""
        shaded = self.style.ink_saver and self.terrain.has_land
        return words.drawn(self.style, set(self.terrain) if shaded else by_square(placement))

    def _pictures(
        self, placement: Placement, look: Look, ground: Colour | None
    ) -> Iterator[Placed]:
        """Each piece's picture in its place. Squares that are off the map are left out."""
        for piece in placement:
            if squares := [square for square in piece.squares if square in self.terrain]:
                art = art_of(piece.unit) if piece.unit else "none"
                first = Square(min(row for row, _ in squares), min(column for _, column in squares))
                yield Placed(
                    *self.corner(first),
                    _edged_picture(art, shape_of(squares), self.cell, look, ground, self.style),
                )

    def _letter_type(self) -> float:
        """The size in points of the units' letters. It grows with the squares, up to a limit.

        It is no smaller than the style's small type, unless a square is too small to hold that.
        """
        cell, style = self.cell, self.style
        if style.large_print:
            wanted = min(cell * _LARGE_LETTER_GROWTH, _MOST_LARGE_LETTER)
        else:
            wanted = min(_LETTER_BASE + cell * _LETTER_GROWTH, _MOST_LETTER)
        most_that_fits = cell * LARGEST_LETTER
        return max(SMALLEST_TYPE, min(max(wanted, style.type()), most_that_fits))


@lru_cache(maxsize=256)
def _edged_picture(
    art: Subject, shape: Shape, cell: float, look: Look, fill: Colour | None, style: Style
) -> Figure:
    """The picture within a firm edge, which shows what squares the unit takes."""
    edge = steps_of(loops(shape, cell, 0.18, 0.035))
    ground = Path(edge, fill, style.colours.ink, min(0.2 if style.ink_saver else 0.3, cell / 20))
    return Figure(0, 0, [ground, Placed(0, 0, picture(art, shape, cell, look))])
