"""A file's bytes, and those bytes as text."""

import codecs
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from papergen.game.errors import LineError, PapergenError
from papergen.game.notes import Note
from papergen.game.wording import quoted
from papergen.reading.files.formats import PICTURE, WORKBOOK, format_of

MEGABYTE = 2**20
MOST_TEXT = 1  # megabytes
MOST_BINARY = 40  # megabytes of a workbook or a picture
MOST_CELLS = 100_000
STANDARD_INPUT = "-"

# Given other code pages to choose from, chardet misreads small Western files.
_ENCODINGS = ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "ascii", "cp1252")
# A zero, and the line ends of UTF-16 that was read in the wrong byte order.
_NEVER_TYPED = "\0\u0a00\u0d00"
# Pillow opens some formats that have no mark of their own at the start.
_PICTURE_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".tga", ".pcx", ".pbm", ".pgm", ".ppm", ".pnm", ".xbm", ".xpm"),
    *(".ico", ".icns", ".dib", ".dds", ".qoi", ".sgi", ".ras"),
)


def shown(path: str) -> str:
    return "standard input" if path == STANDARD_INPUT else path


def read_bytes(path: str, megabytes: int = MOST_TEXT) -> bytes:
    """`megabytes` is the limit for text. Workbooks and pictures may be larger."""
    most = MOST_BINARY * MEGABYTE + 1
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(most) if sys.stdin else b""
        else:
            with open(path, "rb") as file:
                data = file.read(most)
    except FileNotFoundError:
        raise PapergenError("there is no such file. Check its name and folder.") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise PapergenError(f"it cannot be read ({reason}). Name a file you can open.") from None
    name, _ = format_of(data)
    _within(data, MOST_BINARY if name or is_picture(path, data) else megabytes)
    return data


def _within(data: bytes, megabytes: int) -> None:
    if len(data) > megabytes * MEGABYTE:
        raise PapergenError(f"it is over the limit of {megabytes} MB. Is it the right file?")


def decode(data: bytes) -> str:
    """Someone's file as text, with plain line ends."""
    import chardet  # It is slow to load, and most commands read no file.

    name, mend = format_of(data)
    if name:
        raise PapergenError(f"it is {name}. {mend}")
    _within(data, MOST_TEXT)
    data = data.removeprefix(codecs.BOM_UTF8)
    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MOST_TEXT * MEGABYTE)
    # chardet names no encoding for text that starts as some binary format does: "OTTO" or "BM".
    text = data.decode(found["encoding"] or "utf-8", "replace").rstrip("\0\x1a")
    if any(mark in text for mark in _NEVER_TYPED) or (not found["encoding"] and "\ufffd" in text):
        raise PapergenError(
            "it is not a text file, or its encoding is not clear. "
            "Save it as plain text or CSV, in UTF-8."
        )
    for ending in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(ending, "\n")
    return text.replace("\ufeff", "")


def left_out(sheet: str) -> Note:
    return Note("The sheet {name} is too large, and was not read.", name=quoted(sheet))


def is_workbook(data: bytes) -> bool:
    _, mend = format_of(data)
    return mend == WORKBOOK


def is_picture(path: str, data: bytes) -> bool:
    _, mend = format_of(data)
    return mend == PICTURE if mend else path.lower().endswith(_PICTURE_SUFFIXES)


@contextmanager
def naming(path: str) -> Iterator[None]:
    """Put the file's name before any error met while reading it."""
    try:
        yield
    except PapergenError as error:
        raise error.in_file(shown(path)) from None


@contextmanager
def on_line(line: int) -> Iterator[None]:
    try:
        yield
    except PapergenError as error:
        raise LineError(error.cause, line=line) from None
