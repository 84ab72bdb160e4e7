"""Reading a PDF back: its text, its grids and its pixels. Lengths are in millimetres."""

import ctypes
from functools import cached_property
from math import hypot
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium
import pytest
from PIL import ImageOps, ImageStat

from papergen.game.grid import Square
from tests.helpers import run

MM = 72 / 25.4
DOTS = 6  # to the millimetre
SQUARES = {"a4": 8.3, "letter": 7.9, "legal": 8.3, "a3": 11}  # the least, in a 15×15 game
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "legal": (215.9, 355.6), "a3": (297, 420)}


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def middle(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, x, y):
        return self.left < x < self.right and self.top < y < self.bottom


class Word(NamedTuple):
    text: str
    box: Box
    size: float
    embedded: bool
    white: bool


def kit(*options):
    run("kit", "-o", "kit.pdf", *options)
    return pages("kit.pdf")


def pages(path):
    with open(path, "rb") as file:
        return [Page(page) for page in pypdfium2.PdfDocument(file.read())]


class Page:
    def __init__(self, page):
        self._page = page
        self.width, self.height = (side / MM for side in page.get_size())

    @cached_property
    def _objects(self):
        """Each path and text, with its box and how much it is scaled."""
        found, within = [], {0: pypdfium2.PdfMatrix()}
        for item in self._page.get_objects(textpage=self._page.get_textpage()):
            whole = item.get_matrix().multiply(within[item.level])
            if item.type == pdfium.FPDF_PAGEOBJ_FORM:
                within[item.level + 1] = whole
                continue
            left, bottom, right, top = (
                n / MM for n in within[item.level].on_rect(*item.get_bounds())
            )
            box = Box(left, self.height - top, right, self.height - bottom)
            found.append((item, box, hypot(whole.a, whole.b)))
        return found

    @cached_property
    def words(self):
        """Each run of text, in the order of drawing."""
        return [
            Word(
                item.extract().strip(),
                box,
                item.get_font_size() * scale,
                _is_embedded(item),
                _is_white(item),
            )
            for item, box, scale in self._objects
            if item.type == pdfium.FPDF_PAGEOBJ_TEXT
        ]

    @cached_property
    def text(self):
        return " ".join(word.text for word in self.words)

    @cached_property
    def frames(self):
        """The grids, found by their frames: the only large things drawn 0.35 mm thick."""
        boxes = [
            box
            for item, box, scale in self._objects
            if scale == 1 and abs(_thickness(item) - 0.35) < 0.001
        ]
        large = (box for box in boxes if min(box.right - box.left, box.bottom - box.top) > 16)
        return [Box(b.left + 0.35, b.top + 0.35, b.right - 0.35, b.bottom - 0.35) for b in large]

    @cached_property
    def thicknesses(self):
        return {round(_thickness(item) * scale, 2) for item, _, scale in self._objects}

    @cached_property
    def picture(self):
        return self._page.render(scale=DOTS / MM).to_pil().convert("RGB")

    def enlarged(self, box, dots):
        """A part of the page, with this many dots to the millimetre."""
        crop = (box.left, self.height - box.bottom, self.width - box.right, box.top)
        picture = self._page.render(scale=dots / MM, crop=[side * MM for side in crop])
        return picture.to_pil().convert("RGB")

    @property
    def ink(self):
        return 1 - ImageStat.Stat(self.picture.convert("L")).mean[0] / 255

    def ink_at(self, dots):
        """As a printer lays it. In `picture`, the finest lines are a whole dot wide."""
        grey = self._page.render(scale=dots / MM, grayscale=True).to_pil()
        return 1 - ImageStat.Stat(grey).mean[0] / 255

    def cell(self, columns):
        return (self.frames[0].right - self.frames[0].left) / columns

    def written_in(self, frame, columns):
        cell = (frame.right - frame.left) / columns
        inside = [(w, *w.box.middle) for w in self.words if frame.holds(*w.box.middle)]
        return {
            Square(int((y - frame.top) / cell), int((x - frame.left) / cell)): word.text
            for word, x, y in inside
        }

    def terrain(self, frame, size, *, black_and_white):
        """The map's rows: by the tint, or by the waves on a printer that has no greys."""
        grey = self.picture.convert("L")
        cell = (frame.right - frame.left) / size[0]

        def is_land(row, column):
            left, top, right, bottom = (
                (0.56, 0.68, 0.72, 0.8) if black_and_white else (0.3, 0.3, 0.4, 0.4)
            )
            x, y = frame.left + column * cell, frame.top + row * cell
            patch = Box(x + left * cell, y + top * cell, x + right * cell, y + bottom * cell)
            darkest = _darkest(grey, patch)
            return darkest > 160 if black_and_white else darkest < 238

        rows = ([is_land(row, column) for column in range(size[0])] for row in range(size[1]))
        return tuple("".join("#" if land else "." for land in row) for row in rows)

    def meets_the_measures(self, paper="a4", smallest=7):
        assert sorted((self.width, self.height)) == pytest.approx(PAPERS[paper], abs=0.1)
        left, top, right, bottom = (n / DOTS for n in ImageOps.invert(self.picture).getbbox())
        assert min(left, top, self.width - right, self.height - bottom) >= 10
        assert min(word.size for word in self.words) >= smallest - 0.01
        assert all(word.embedded for word in self.words)
        assert self._text_on_text() == []
        assert self._text_on_lines() == []

    def says(self, text):
        """However it is wrapped."""
        return "".join(text.split()) in "".join(self.text.split())

    def _text_on_text(self):
        words = sorted(self.words, key=lambda word: word.box.top)
        clashes = []
        for index, one in enumerate(words):
            for other in words[index + 1 :]:
                if other.box.top >= one.box.bottom:
                    break
                if other.box.left < one.box.right and one.box.left < other.box.right:
                    clashes.append((one.text, other.text))
        return clashes

    def _text_on_lines(self):
        """With the text made invisible, nothing dark may be left where it stood."""
        texts = [item for item, *_ in self._objects if item.type == pdfium.FPDF_PAGEOBJ_TEXT]
        for item in texts:
            pdfium.FPDFTextObj_SetTextRenderMode(item, pdfium.FPDF_TEXTRENDERMODE_INVISIBLE)
        bare = self._page.render(scale=DOTS / MM, grayscale=True).to_pil()
        # One letter is slashed on purpose, an I has drawn serifs, and a key's numbers are white.
        return [
            word.text
            for word in self.words
            if (len(word.text) > 1 or word.text.isdigit()) and not word.text.endswith("I")
            if not word.white
            if _darkest(bare, word.box) < 150
        ]


def _darkest(grey, box):
    left, top, right, bottom = (round(edge * DOTS) for edge in box)
    return grey.crop((left, top, max(right, left + 1), max(bottom, top + 1))).getextrema()[0]


def _is_embedded(item):
    return bool(pdfium.FPDFFont_GetIsEmbedded(pdfium.FPDFTextObj_GetFont(item)))


def _is_white(item):
    parts = [ctypes.c_uint() for _ in "rgba"]
    pdfium.FPDFPageObj_GetFillColor(item, *parts)
    return all(part.value == 255 for part in parts)


def _thickness(item):
    fill, stroked, width = ctypes.c_int(), ctypes.c_int(), ctypes.c_float()
    pdfium.FPDFPath_GetDrawMode(item, fill, stroked)
    pdfium.FPDFPageObj_GetStrokeWidth(item, width)
    return width.value / MM if stroked.value else 0
