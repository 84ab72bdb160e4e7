"""The typeface. It is embedded because PDF's own fonts print Ł and Cyrillic as black boxes."""

import os
import unicodedata
from functools import cache, lru_cache

import font_source_sans_pro
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

POINT: float = 1 / mm  # in millimetres
NO_BREAK = "\N{NO-BREAK SPACE}"
CAPITAL = 0.66  # a capital's height, as a share of the size


@cache
def font(bold: bool) -> TTFont:
    """The regular or the bold font, loaded and registered with reportlab on first use."""
    name = "SourceSansPro-Bold" if bold else "SourceSansPro-Regular"
    # The package's own table of files is empty if its path holds brackets.
    path = os.path.join(font_source_sans_pro.font_directory, f"{name}.ttf")
    loaded = TTFont(name, path, asciiReadable=False)  # Only the letters in use are embedded.
    pdfmetrics.registerFont(loaded)
    return loaded


def width_of(text: str, size: float, bold: bool = False) -> float:
    """The printed width of the text in millimetres, at a size in points."""
    return _width_at_one_point(text, bold) * size


@lru_cache(maxsize=4096)
def _width_at_one_point(text: str, bold: bool) -> float:
    """The text's width in type of one point. It is cached, since layouts try many sizes."""
    return font(bold).stringWidth(printable(text), 1) * POINT


@lru_cache(maxsize=4096)
def printable(text: str) -> str:
    """The text with a question mark for each character that the typeface lacks."""
    if text.isascii() and text.isprintable():
        return text
    text = _composed(text)
    return text.translate({ord(letter): "?" for letter in set(text) if not _has_glyph(letter)})


def can_print(text: str) -> bool:
    """Whether the typeface has every character of the text."""
    return printable(text) == _composed(text)


def _has_glyph(letter: str) -> bool:
    """Whether the typeface can draw a character. Control characters never count."""
    if letter == NO_BREAK:  # Python does not call this one printable.
        return True
    return letter.isprintable() and bool(font(False).face.charToGlyph.get(ord(letter)))


def _composed(text: str) -> str:
    """The text with each accent joined to its letter, and one kind of no-break space."""
    return unicodedata.normalize("NFC", text).replace("\N{NARROW NO-BREAK SPACE}", NO_BREAK)
