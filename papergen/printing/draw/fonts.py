"""The typeface. It is embedded because PDF's own fonts print Ł and Cyrillic as black boxes."""

import os
import unicodedata
from functools import cache, lru_cache
from itertools import repeat
from typing import Any

import font_source_sans_pro
from reportlab.lib.units import mm

from papergen.printing.draw.truetype import Font

POINT: float = 1 / mm  # in millimetres
NO_BREAK = "\N{NO-BREAK SPACE}"
CAPITAL = 0.66  # a capital's height, as a share of the size


@cache
def font(bold: bool) -> Any:
    name = "SourceSansPro-Bold" if bold else "SourceSansPro-Regular"
    # The package's own table of files is empty if its path holds brackets.
    path = os.path.join(font_source_sans_pro.font_directory, f"{name}.ttf")
    return Font(name, path)


def width_of(text: str, size: float, bold: bool = False) -> float:
    return _width_at_one_point(text, bold) * size


@lru_cache(maxsize=4096)
def _width_at_one_point(text: str, bold: bool) -> float:
    widths = font(bold).face.charWidths
    return float(sum(map(widths.get, map(ord, text), repeat(widths[ord("?")])))) * POINT / 1000


@lru_cache(maxsize=4096)
def printable(text: str) -> str:
    """The text with a question mark for each character that the typeface lacks."""
    if text.isascii() and text.isprintable():
        return text
    glyphs, text = font(False).face.charToGlyph, _composed(text)
    lacking = (c for c in set(text) - {NO_BREAK} if not (glyphs.get(ord(c)) and c.isprintable()))
    return text.translate(dict.fromkeys(map(ord, lacking), "?"))


def can_print(text: str) -> bool:
    return printable(text) == _composed(text)


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text).replace("\N{NARROW NO-BREAK SPACE}", NO_BREAK)
