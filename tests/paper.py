"""Reading a PDF back: its text, its grids and its pixels. Lengths are in millimetres."""

from functools import cache, cached_property
from math import ceil, floor
from pathlib import Path
from typing import NamedTuple

import pypdfium2
import pytest
from PIL import ImageChops, ImageStat

from papergen.game.grid import Square
from tests.helpers import run
from tests.pdf_items import PATH, TEXT, items_on

MM = 72 / 25.4
DOTS = 6  # to the millimetre
SQUARES = {"a4": 8.3, "letter": 7.9, "legal": 8.3, "a3": 11}  # the least, in a 15×15 game
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "legal": (215.9, 355.6), "a3": (297, 420)}
MARGIN = 10
FRAME = 0.35  # the thickness of a grid's frame
SMALLEST_GRID = 16
# Grey levels, from 0 for black to 255 for white. Anything darker counts as a line, a wave or land.
LINE, WAVE, LAND = 150, 161, 238


class Box(NamedTuple):
    """A rectangle, measured from the top left of the page."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def middle(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, x, y):
        return self.left < x < self.right and self.top < y < self.bottom


# Where to look within a square, as shares of its side.
ON_THE_WAVE, ON_THE_TINT = Box(0.56, 0.68, 0.72, 0.8), Box(0.3, 0.3, 0.4, 0.4)


class Word(NamedTuple):
    """A run of text that was drawn in one go. Its size is in points."""

    text: str
    box: Box
    size: float
    embedded: bool
    white: bool


def kit(*options):
    """Run `papergen kit` with these options, into kit.pdf, and give its pages."""
    run("kit", "-o", "kit.pdf", *options)
    return pages("kit.pdf")


@cache
def shared_kit(*options):
    """The pages of a kit that is made once for all the tests that look at it.

    The options must settle the whole kit, so they name no file, and no kit.pdf can be counted on.
    """
    return tuple(kit(*options))


def pages(path):
    """The pages of a PDF file."""
    document = pypdfium2.PdfDocument(Path(path).read_bytes())
    return [Page(document, index) for index in range(len(document))]


class Page:
    """One page of a PDF. Each thing about it is worked out only when a test asks for it."""

    def __init__(self, document, index):
        self._document, self._index = document, index
        self.width, self.height = (side / MM for side in document.get_page_size(index))

    @cached_property
    def words(self):
        """Each run of text, in the order of drawing."""
        textpage = self._page.get_textpage()
        return [
            Word(
                item.text(textpage).strip(),
                self._box(item),
                item.font_size(),
                item.has_embedded_font(),
                item.is_white(),
            )
            for item in self._all(TEXT)
        ]

    @cached_property
    def text(self):
        """All the text on the page, with a space between the runs."""
        return " ".join(word.text for word in self.words)

    def says(self, text):
        """Whether the page has this text, however it is wrapped."""
        return "".join(text.split()) in "".join(self.text.split())

    @cached_property
    def frames(self):
        """The grids, found by their frames: the only large things drawn 0.35 mm thick."""
        boxes = [
            self._box(item)
            for item in self._all(PATH)
            if abs(item.thickness() / MM - FRAME) < 0.001 and item.scale() == 1
        ]
        large = (b for b in boxes if min(b.right - b.left, b.bottom - b.top) > SMALLEST_GRID)
        return [
            Box(b.left + FRAME, b.top + FRAME, b.right - FRAME, b.bottom - FRAME) for b in large
        ]

    @cached_property
    def thicknesses(self):
        """The thickness of every kind of line on the page."""
        return {round(item.thickness() / MM * item.scale(), 2) for item in self._all(PATH)}

    def cell(self, columns):
        """The side of a square in the first grid."""
        return (self.frames[0].right - self.frames[0].left) / columns

    def written_in(self, frame, columns):
        """The text in a grid, by square."""
        cell = (frame.right - frame.left) / columns
        inside = [(w, *w.box.middle) for w in self.words if frame.holds(*w.box.middle)]
        return {
            Square(int((y - frame.top) / cell), int((x - frame.left) / cell)): word.text
            for word, x, y in inside
        }

    @cached_property
    def picture(self):
        """The page in colour."""
        return self._page.render(scale=DOTS / MM).to_pil().convert("RGB")

    def enlarged(self, box, dots):
        """A part of the page in colour, with this many dots to the millimetre."""
        crop = (box.left, self.height - box.bottom, self.width - box.right, box.top)
        crop = [side * MM for side in crop]
        return self._page.render(scale=dots / MM, crop=crop, rev_byteorder=True).to_pil()

    @property
    def ink(self):
        """The page's mean darkness, from 0 to 1. The finest lines count as a whole dot wide."""
        return _darkness(self._grey)

    def ink_at(self, dots):
        """The mean darkness on a printer with this many dots to the millimetre."""
        return _darkness(self._in_grey(dots))

    def terrain(self, frame, size, *, black_and_white):
        """The map's rows: by the tint, or by the waves on a printer that has no greys."""
        width, height = size
        cell = (frame.right - frame.left) / width

        def is_land(row, column):
            left, top, right, bottom = ON_THE_WAVE if black_and_white else ON_THE_TINT
            x, y = frame.left + column * cell, frame.top + row * cell
            patch = Box(x + left * cell, y + top * cell, x + right * cell, y + bottom * cell)
            darkest = _darkest(self._grey, patch)
            return darkest >= WAVE if black_and_white else darkest < LAND

        rows = ([is_land(row, column) for column in range(width)] for row in range(height))
        return tuple("".join("#" if land else "." for land in row) for row in rows)

    def meets_the_measures(self, paper="a4", smallest=7):
        """Assert the paper's size, clear margins, and text that is large enough and in the clear.

        `smallest` is the least size of text, in points.
        """
        drawing = self._without_text()
        assert sorted((self.width, self.height)) == pytest.approx(PAPERS[paper], abs=0.1)
        assert self._narrowest_margin(drawing) >= MARGIN
        assert min(word.size for word in self.words) >= smallest - 0.01
        assert all(word.embedded for word in self.words)
        assert self._text_on_text() == []
        assert self._text_on_lines(drawing) == []

    def _narrowest_margin(self, drawing):
        """The least distance from an edge of the page to a word, or to a dot of the drawing."""
        inked = [_whole_dots(word.box) for word in self.words]
        if drawn := ImageChops.invert(drawing).getbbox():
            inked.append(drawn)
        return min(
            min(left / DOTS, top / DOTS, self.width - right / DOTS, self.height - bottom / DOTS)
            for left, top, right, bottom in inked
        )

    def _text_on_text(self):
        """The pairs of words that overlap."""
        words = sorted(self.words, key=lambda word: word.box.top)
        clashes = []
        for index, one in enumerate(words):
            for other in words[index + 1 :]:
                if other.box.top >= one.box.bottom:
                    break
                if other.box.left < one.box.right and one.box.left < other.box.right:
                    clashes.append((one.text, other.text))
        return clashes

    def _text_on_lines(self, drawing):
        """The words that stand on something dark."""
        # One letter is crossed on purpose, an I has drawn serifs, and a key's numbers are white.
        return [
            word.text
            for word in self.words
            if (len(word.text) > 1 or word.text.isdigit()) and not word.text.endswith("I")
            if not word.white
            if _darkest(drawing, word.box) < LINE
        ]

    def _in_grey(self, dots):
        return self._page.render(scale=dots / MM, grayscale=True).to_pil()

    @cached_property
    def _grey(self):
        return self._in_grey(DOTS)

    def _without_text(self):
        """The page in grey, drawn while its text is switched off."""
        texts = self._all(TEXT)
        for item in texts:
            item.show(False)
        drawing = self._in_grey(DOTS)
        for item in texts:
            item.show(True)
        return drawing

    @cached_property
    def _page(self):
        return self._document[self._index]

    @cached_property
    def _items(self):
        return items_on(self._page)

    def _all(self, kind):
        return [item for item in self._items if item.kind == kind]

    def _box(self, item):
        left, bottom, right, top = item.bounds()
        return Box(left / MM, self.height - top / MM, right / MM, self.height - bottom / MM)


def _darkness(grey):
    return 1 - ImageStat.Stat(grey).mean[0] / 255


def _darkest(grey, box):
    """The grey level of the darkest dot in a box."""
    left, top, right, bottom = (round(edge * DOTS) for edge in box)
    return grey.crop((left, top, max(right, left + 1), max(bottom, top + 1))).getextrema()[0]


def _whole_dots(box):
    """The edges of a box in dots, rounded outwards."""
    left, top, right, bottom = (edge * DOTS for edge in box)
    return floor(left), floor(top), ceil(right), ceil(bottom)
