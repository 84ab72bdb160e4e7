"""The paper, the colours and the sizes of type. Lengths are in millimetres."""

from typing import Literal, NamedTuple

from papergen.game.grid import Terrain
from papergen.game.labels import LETTERS
from papergen.language.voice import ENGLISH, Voice
from papergen.printing.draw.papers import PAPERS

Colour = tuple[int, int, int]
# How a picture is painted. In colour it is "full", "light" enough to pencil over, or
# "faint" for small tick boxes. With the ink saver it is "line" art, "bare" of all detail, or
# just an "outline" for tick boxes.
Look = Literal["full", "light", "faint", "line", "bare", "outline"]

MARGIN = 10.4  # 10 mm free of ink, and room for half of a line's thickness
CUT_GAP = 10  # between the parts of a page, with the line to cut along in the middle
GRID_LINE, FRAME_LINE, COAST_LINE = 0.1, 0.35, 0.6
SMALLEST_TYPE = 7
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
_LARGE_TYPE = 11  # the smallest in large print
_LARGE_ZOOM = 1.3
_CUTS = {1: (1, 1), 2: (2, 1), 4: (2, 2)}  # the parts along a page's long side, and its short one


class Palette(NamedTuple):
    """The colours of a page. The ink saver has no tints, so those are None."""

    ink: Colour
    quiet: Colour
    wave: Colour
    fault: Colour
    land: Colour | None = None
    beach: Colour | None = None
    sea: Colour | None = None
    shallows: Colour | None = None
    ripple: Colour | None = None
    sky: Colour | None = None  # for units that may go anywhere
    badge: Colour | None = None
    other_badge: Colour | None = None  # for the second player
    aside: Colour | None = None

    def tint(self, terrain: Terrain) -> Colour | None:
        """The background for units of this terrain."""
        return {"land": self.land, "sea": self.shallows, "any": self.sky}[terrain]


# Land is the darker tint, since hues print as one grey, yet light enough to show a pencil.
# Every line is dark enough to survive a printer with no greys.
_COLOURS = Palette(
    ink=(24, 40, 66),
    quiet=(78, 90, 106),
    wave=(30, 100, 164),
    fault=(178, 24, 32),
    land=(246, 230, 186),
    beach=(236, 210, 150),
    sea=(238, 248, 254),
    shallows=(210, 236, 252),
    ripple=(168, 212, 242),
    sky=(240, 236, 250),
    badge=(255, 214, 84),
    other_badge=(168, 228, 196),
    aside=(255, 249, 228),
)
_BLACK_ONLY = Palette(BLACK, BLACK, BLACK, BLACK)


class Division(NamedTuple):
    """How many equal parts a page is cut into, across and down."""

    across: int
    down: int

    @property
    def parts(self) -> int:
        """How many parts there are."""
        return self.across * self.down

    def part_of(self, size: tuple[float, float]) -> tuple[float, float]:
        """The width and height of each part of an area of this size."""
        width, height = (length + CUT_GAP for length in size)
        return width / self.across - CUT_GAP, height / self.down - CUT_GAP


def _within_margins(page: tuple[float, float], division: Division) -> tuple[float, float]:
    """The width and height of each part of a page."""
    inner = page[0] - 2 * MARGIN, page[1] - 2 * MARGIN
    return inner if division.parts == 1 else division.part_of(inner)


class Style(NamedTuple):
    """How pages are to look, and the voice that words them."""

    paper: str
    ink_saver: bool = False
    large_print: bool = False
    voice: Voice = ENGLISH
    landscape: bool = True
    name_lines: int = 2  # how many lines a header keeps for the players' names
    kept_free: float = 0  # at the foot of a sheet, for a solo game's answers
    per_page: int = 1  # With more sheets than one on a page, `width` and `height` are a part's.

    def turned(self, *, landscape: bool) -> "Style":
        """The same style on landscape paper, or on portrait."""
        return self._replace(landscape=landscape)

    def whole_page(self) -> "Style":
        """The same style for a page that is not cut up, with nothing kept free."""
        return self._replace(per_page=1, kept_free=0)

    def labelled(self) -> "Style":
        """The same style with letters in place of blank labels, so that squares have names."""
        if self.voice.labels.name != "blank":
            return self
        return self._replace(voice=self.voice._replace(labels=LETTERS))

    @property
    def page(self) -> tuple[float, float]:
        """The paper's width and height, as it is turned."""
        short, long = PAPERS[self.paper]
        return (long, short) if self.landscape else (short, long)

    @property
    def division(self) -> Division:
        """How the page is cut into sheets. The first cut halves its long side."""
        along, other = _CUTS[self.per_page]
        return Division(along, other) if self.landscape else Division(other, along)

    @property
    def width(self) -> float:
        """The width within the margins."""
        return _within_margins(self.page, self.division)[0]

    @property
    def height(self) -> float:
        """The height within the margins, less what is kept free."""
        return _within_margins(self.page, self.division)[1] - self.kept_free

    @property
    def colours(self) -> Palette:
        """The palette: black alone with the ink saver, and else full colour."""
        return _BLACK_ONLY if self.ink_saver else _COLOURS

    @property
    def look(self) -> Look:
        """How to paint a picture that is only looked at."""
        return "line" if self.ink_saver else "full"

    @property
    def pencil_look(self) -> Look:
        """How to paint a picture that a player will mark with a pencil."""
        return "bare" if self.ink_saver else "light"

    @property
    def zoom(self) -> float:
        """How much larger type and symbols are than on an ordinary sheet."""
        is_large = self.large_print or (self.paper == "a3" and self.per_page == 1)
        return _LARGE_ZOOM if is_large else 1

    def type(self, size: float = SMALLEST_TYPE) -> float:
        """The size in points here, of type that an ordinary sheet sets at `size`."""
        return max(size * self.zoom, _LARGE_TYPE if self.large_print else SMALLEST_TYPE)
