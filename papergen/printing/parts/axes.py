"""The axes of a grid of coordinates, with their numbers beside them as a maths book has them."""

from typing import NamedTuple

from papergen.printing.draw.figures import Boxes, Lines, Mark, Path, Point, Rectangle
from papergen.printing.draw.fonts import CAPITAL, POINT, width_of
from papergen.printing.draw.style import WHITE, Style
from papergen.printing.draw.symbols import lettering
from papergen.printing.draw.text import centred
from papergen.printing.parts.scale import Scale

_AXIS_LINE, _TICK_LINE = 0.5, 0.3
_TYPE = 0.85  # points of type for each millimetre between two points
_BACKING = 0.3  # the white round a number, which parts it from the line that it stands on
_BEFORE_A_Y = 1  # more white, so that the line before a number is not taken for a minus sign
_LARGE_PRINT_GAP = 1.5  # times the usual, since the units' letters are larger
_ZERO = "0"


class Axes(NamedTuple):
    """The x and y axes of a grid whose columns and rows have these numbers."""

    columns: list[str]
    rows: list[str]
    scale: Scale
    style: Style

    @property
    def has_room_for_numbers(self) -> bool:
        """Whether a number fits between two points, clear of a mark on either."""
        widest = max(width_of(name, self._type, True) for name in [*self.columns, *self.rows])
        return widest + 2 * self._gap <= self.scale.cell

    def arrows(self) -> list[Mark]:
        """The two axes through the point (0, 0), each with its arrowhead and its name."""
        scale, (x, y) = self.scale, self._origin
        cell, left, top = scale[:3]
        right, bottom = left + len(self.columns) * cell, top + len(self.rows) * cell
        colour, long = self.style.colours.wave, min(cell * 0.36, 3)
        wide, up, along = long / 2.4, top + long, right - long
        heads = (
            f"M {x:.2f} {top:.2f} L {x + wide:.2f} {up:.2f} L {x - wide:.2f} {up:.2f} Z "
            f"M {right:.2f} {y:.2f} L {along:.2f} {y + wide:.2f} L {along:.2f} {y - wide:.2f} Z"
        )
        return [
            Lines(
                [
                    ((x, y if self.rows[-1] == _ZERO else bottom), (x, up)),
                    ((x if self.columns[0] == _ZERO else left, y), (along, y)),
                ],
                colour,
                _AXIS_LINE,
            ),
            Path(heads, colour),
            *lettering((right + scale.right / 2, y - 0.2), "x", scale.type, colour),
            *lettering((x, top * 0.3), "y", scale.type, colour),
        ]

    def numbers(self) -> list[Mark]:
        """A tick and a number at each point: under the x axis, and left of the y axis.

        The two share one 0, at the lower left of the origin.
        """
        below = self._origin[1] + self._gap + self._height / 2
        under = [((self._x(name), below), name) for name in _but_zero(self.columns)]
        under.append(((self._left_of_axis(_ZERO), below), _ZERO))
        beside = [
            ((self._left_of_axis(name), self._y(name)), name) for name in _but_zero(self.rows)
        ]
        lead = _BEFORE_A_Y if self.columns[0] != _ZERO else 0
        backings = [self._backing(*each, 0) for each in under]
        backings += [self._backing(*each, lead) for each in beside]
        ink = self.style.colours.ink
        texts = [centred(at, name, self._type, ink, bold=True) for at, name in under + beside]
        return [self._ticks(), Boxes(backings, WHITE, radius=_BACKING), *texts]

    def _ticks(self) -> Lines:
        """A short stroke across an axis at each of its points but the origin."""
        (x0, y0), tick = self._origin, self._gap / 2
        ticks = [((x, y0 - tick), (x, y0 + tick)) for x in map(self._x, _but_zero(self.columns))]
        ticks += [((x0 - tick, y), (x0 + tick, y)) for y in map(self._y, _but_zero(self.rows))]
        return Lines(ticks, self.style.colours.wave, _TICK_LINE)

    @property
    def _origin(self) -> Point:
        """Where the axes cross."""
        return self._x(_ZERO), self._y(_ZERO)

    @property
    def _type(self) -> float:
        """The size of the numbers, in points."""
        return max(self.style.type(), min(self.scale.type, self.scale.cell * _TYPE))

    @property
    def _height(self) -> float:
        """The height of a number."""
        return CAPITAL * self._type * POINT

    @property
    def _gap(self) -> float:
        """The room between an axis and its numbers, which a unit's letter on the axis needs."""
        return (0.9 + self.scale.cell / 10) * (_LARGE_PRINT_GAP if self.style.large_print else 1)

    def _x(self, name: str) -> float:
        """Where the line of this x runs."""
        return self.scale.left + (self.columns.index(name) + 0.5) * self.scale.cell

    def _y(self, name: str) -> float:
        """Where the line of this y runs."""
        return self.scale.top + (self.rows.index(name) + 0.5) * self.scale.cell

    def _left_of_axis(self, name: str) -> float:
        """The middle of a number that ends just left of the y axis."""
        return self._origin[0] - self._gap - width_of(name, self._type, True) / 2

    def _backing(self, at: Point, name: str, lead: float) -> Rectangle:
        """The box behind a number, with this much more on its left."""
        width = width_of(name, self._type, True) + 2 * _BACKING
        height = self._height + 2 * _BACKING
        return at[0] - width / 2 - lead, at[1] - height / 2, width + lead, height


def _but_zero(names: list[str]) -> list[str]:
    """An axis's numbers, without the origin's."""
    return [name for name in names if name != _ZERO]
