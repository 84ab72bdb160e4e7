"""The typeface. It is embedded because PDF's own fonts print Ł and Cyrillic as black boxes."""

import unicodedata
from functools import cache, lru_cache
from typing import Any

from font_source_sans_pro import font_files_ttf
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

POINT: float = 1 / mm  # in millimetres
CAPITAL = 0.66  # a capital's height, as a share of the size


@cache
def _font(bold: bool) -> Any:
    name = "SourceSansProBold" if bold else "SourceSansPro"
    font = TTFont(name, font_files_ttf[name])
    pdfmetrics.registerFont(font)
    return font


def font_name(bold: bool) -> str:
    return str(_font(bold).fontName)


def width_of(text: str, size: float, bold: bool = False) -> float:
    return _width_at_one_point(text, bold) * size


@lru_cache(maxsize=4096)
def _width_at_one_point(text: str, bold: bool) -> float:
    return float(_font(bold).stringWidth(text, 1)) * POINT


@lru_cache(maxsize=4096)
def printable(text: str) -> str:
    """The text with a question mark for each character that the typeface lacks."""
    glyphs, text = _font(False).face.charToGlyph, _composed(text)
    lacking = (c for c in set(text) if not (glyphs.get(ord(c)) and c.isprintable()))
    return text.translate(dict.fromkeys(map(ord, lacking), "?"))


def can_print(text: str) -> bool:
    return printable(text) == _composed(text)


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
