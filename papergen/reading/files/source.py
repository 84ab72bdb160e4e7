"""Reading a file's bytes, decoding them as text, and saying where in a file an error was met."""

import codecs
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from papergen.game.errors import LineError, PapergenError
from papergen.reading.files.formats import format_of, is_picture

MEGABYTE = 2**20
MOST_TEXT = 1  # megabytes
MOST_BINARY = 40  # megabytes of a workbook or a picture
MOST_CELLS = 100_000
STANDARD_INPUT = "-"

_UNICODE = ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "ascii")
# What Excel's plain CSV is saved in. Offered every code page at once, chardet misreads small files.
_WESTERN = "cp1252"
_CODE_PAGES = {"pl": "cp1250", "ru": "cp1251", "uk": "cp1251"}
# A zero, and the line ends of UTF-16 that was read in the wrong byte order.
_NEVER_TYPED = "\0\u0a00\u0d00"
_PADDING = "\0\x1a"  # Old programs end a file with these.
_UNDECODED, _BYTE_ORDER_MARK = "\ufffd", "\ufeff"


class Decoded(NamedTuple):
    """A file's text. Unless it was saved in Unicode, its accents may have been misread."""

    text: str
    is_unicode: bool = True


def shown(path: str) -> str:
    """What a message calls a file: its path, or "standard input" for "-"."""
    return "standard input" if path == STANDARD_INPUT else path


def read_bytes(path: str) -> bytes:
    """The contents of a file or of standard input, unless they are too large for their kind."""
    try:
        data = _first_bytes(path, MOST_BINARY * MEGABYTE + 1)
    except FileNotFoundError:
        raise PapergenError("there is no such file. Check its name and folder.") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise PapergenError(f"it cannot be read ({reason}). Name a file you can open.") from None
    is_binary = format_of(data) or is_picture(path, data)
    _check_size(data, MOST_BINARY if is_binary else MOST_TEXT)
    return data


def _first_bytes(path: str, count: int) -> bytes:
    """The start of a file or of standard input, either of which could be endless."""
    if path == STANDARD_INPUT:
        return sys.stdin.buffer.read(count) if sys.stdin else b""
    with open(path, "rb") as file:
        return file.read(count)


def _check_size(data: bytes, megabytes: int) -> None:
    """Refuse a file that is larger than this."""
    if len(data) > megabytes * MEGABYTE:
        raise PapergenError(f"it is over the limit of {megabytes} MB. Is it the right file?")


def decode(data: bytes, language: str = "en") -> Decoded:
    """Someone's file as text, with plain line ends. A file that is not text is refused."""
    import chardet  # It is slow to load, and most commands read no file.

    if other_format := format_of(data):
        raise other_format.refusal()
    _check_size(data, MOST_TEXT)
    data = data.removeprefix(codecs.BOM_UTF8)
    offered = {*_UNICODE, _WESTERN, _CODE_PAGES.get(language, _WESTERN)}
    found = chardet.detect(data, include_encodings=offered, max_bytes=MOST_TEXT * MEGABYTE)
    # chardet names no encoding for text that starts as some binary format does: "OTTO" or "BM".
    encoding = found["encoding"] or "utf-8"
    text = data.decode(encoding, "replace").rstrip(_PADDING)
    if any(mark in text for mark in _NEVER_TYPED) or (not found["encoding"] and _UNDECODED in text):
        raise PapergenError(
            "it is not a text file, or its encoding is not clear. "
            "Save it as plain text or CSV, in UTF-8."
        )
    for ending in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(ending, "\n")
    return Decoded(text.replace(_BYTE_ORDER_MARK, ""), codecs.lookup(encoding).name in _UNICODE)


@contextmanager
def naming(path: str) -> Iterator[None]:
    """Put the file's name before any error met while reading it."""
    try:
        yield
    except PapergenError as error:
        raise error.in_file(shown(path)) from None


@contextmanager
def on_line(line: int) -> Iterator[None]:
    """Turn any error met while reading a line into a `LineError` on that line."""
    try:
        yield
    except PapergenError as error:
        raise LineError(error.cause, line=line) from None
