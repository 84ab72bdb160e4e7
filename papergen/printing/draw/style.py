"""The paper, the colours and the sizes of type. Lengths are in millimetres."""

from typing import NamedTuple

from papergen.game.grid import Terrain
from papergen.language.voice import ENGLISH, Voice
from papergen.printing.draw.papers import PAPERS

Colour = tuple[int, int, int]

MARGIN = 10.4  # 10 mm free of ink, and room for half of a line's thickness
GRID_LINE, FRAME_LINE, COAST_LINE = 0.1, 0.35, 0.6
SMALLEST_TYPE = 7
WHITE: Colour = (255, 255, 255)
_BLACK: Colour = (0, 0, 0)
_LARGE_TYPE = 11


class Palette(NamedTuple):
    ink: Colour
    quiet: Colour
    wave: Colour
    fault: Colour
    land: Colour | None
    sea: Colour | None
    unit: Colour | None

    def tint(self, terrain: Terrain) -> Colour | None:
        return {"land": self.land, "sea": self.sea, "any": None}[terrain]


# Land is the darker tint, since hues print as one grey, yet light enough to show a pencil.
# Every line is dark enough to survive a printer with no greys.
_COLOURS = Palette(
    ink=(24, 40, 66),
    quiet=(78, 90, 106),
    wave=(36, 98, 150),
    fault=(178, 24, 32),
    land=(244, 229, 190),
    sea=(236, 246, 252),
    unit=(205, 214, 226),
)
_BLACK_ONLY = Palette(_BLACK, _BLACK, _BLACK, _BLACK, None, None, None)


class Style(NamedTuple):
    paper: str
    ink_saver: bool = False
    large_print: bool = False
    voice: Voice = ENGLISH
    landscape: bool = True

    def turned(self, *, landscape: bool) -> "Style":
        return self._replace(landscape=landscape)

    @property
    def page(self) -> tuple[float, float]:
        short, long = PAPERS[self.paper]
        return (long, short) if self.landscape else (short, long)

    @property
    def width(self) -> float:
        return self.page[0] - 2 * MARGIN

    @property
    def height(self) -> float:
        return self.page[1] - 2 * MARGIN

    @property
    def colours(self) -> Palette:
        return _BLACK_ONLY if self.ink_saver else _COLOURS

    @property
    def zoom(self) -> float:
        """How much larger type and symbols are than on an ordinary sheet."""
        return 1.3 if self.large_print or self.paper == "a3" else 1

    def type(self, size: float = SMALLEST_TYPE) -> float:
        """The size in points here, of type that an ordinary sheet sets at `size`."""
        return max(size * self.zoom, _LARGE_TYPE if self.large_print else SMALLEST_TYPE)
