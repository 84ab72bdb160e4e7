"""reportlab's fonts, with their three long tables read in bulk.

reportlab reads them a number at a time, which takes a twelfth of a kit's time. This suits only our
own pinned typeface, and a test holds the result equal to reportlab's.
"""

from struct import iter_unpack, unpack_from
from typing import Any
from weakref import WeakKeyDictionary

from reportlab.pdfbase.ttfonts import TTFont, TTFontFace


class Font(TTFont):
    def __init__(self, name: str, path: str) -> None:
        self.fontName, self.face, self.state = name, _Face(path), WeakKeyDictionary()
        self._asciiReadable = False  # Only the letters in use are embedded.


class _Face(TTFontFace):
    def extractInfo(self: Any, charInfo: object = True) -> None:
        TTFontFace.extractInfo(self, charInfo=False)
        self.hmetrics = list(iter_unpack(">HH", self.get_table("hmtx")))
        self.glyphPos = list(unpack_from(f">{self.numGlyphs + 1}L", self.get_table("loca")))
        self.charToGlyph = _glyphs(self.get_table("cmap"))
        self.charToGlyph[ord("\N{NO-BREAK SPACE}")] = self.charToGlyph[ord(" ")]
        self.charWidths = {
            code: self.hmetrics[glyph][0] for code, glyph in self.charToGlyph.items()
        }
        self.defaultWidth = self.hmetrics[0][0]


def _glyphs(cmap: bytes) -> dict[int, int]:
    """Each character's glyph. The last subtable lists them in runs (its format is number 12)."""
    (subtables,) = unpack_from(">H", cmap, 2)
    (start,) = unpack_from(">L", cmap, 8 * subtables)
    (count,) = unpack_from(">L", cmap, start + 12)
    runs = iter_unpack(">LLL", cmap[start + 16 : start + 16 + 12 * count])
    return {
        code: glyph + code - first for first, last, glyph in runs for code in range(first, last + 1)
    }
