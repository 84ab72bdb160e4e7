"""Taking out of text the differences that nobody meant to type."""

import re
import unicodedata

from papergen.game.labels import DASHES

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\ufe0e\ufe0f"))
_BOX_DRAWING = range(0x2500, 0x2580)  # Unicode's block of lines and corners
_BOX_LINES = dict.fromkeys(_BOX_DRAWING, "+") | str.maketrans("│┃║─━═", "|||---")
# A terminal's colour codes, control characters, and invisible marks that are no part of a spelling.
_NOT_PRINTED = re.compile(r"\x1b\[[\d;]*m|[\u00ad\u200b\u200e\u200f\u2060\0-\x08\x0e-\x1b\x7f]")


def with_plain_box_lines(text: str) -> str:
    """Text with the lines of a drawn table, such as │, ─ and ┼, turned into |, - and +."""
    return text if text.isascii() else text.translate(_BOX_LINES)


def normalised(text: str) -> str:
    """Text without what word processors and phones change unasked: "Ａ１–A3" becomes "A1-A3"."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFKC", text).translate(_INVISIBLE | DASHES | _BOX_LINES)


def tidy_cell(cell: str) -> str:
    """A cell that is read for its meaning: normalised, and with single spaces.

    A leading apostrophe goes too, since that is how a spreadsheet is told that a cell is text.
    """
    return " ".join(normalised(cell).split()).removeprefix("'")


def tidy_for_print(cell: str) -> str:
    """A name or a label with single spaces and nothing unprintable. "x²" and "½" stay as typed."""
    return " ".join(unicodedata.normalize("NFC", _NOT_PRINTED.sub("", cell)).split())
