"""A file's bytes, and those bytes as text."""

import codecs
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from papergen.game.errors import LineError, PapergenError

MEGABYTE = 2**20
MOST_CELLS = 100_000
STANDARD_INPUT = "-"

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff")
_NOT_TEXT = {b"%PDF": "a PDF", **dict.fromkeys(_PICTURES, "a picture")}


def shown(path: str) -> str:
    return "standard input" if path == STANDARD_INPUT else path


def read_bytes(path: str, megabytes: int = 1) -> bytes:
    limit = megabytes * MEGABYTE
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        else:
            with open(path, "rb") as file:
                data = file.read(limit + 1)
    except FileNotFoundError:
        raise PapergenError("there is no such file. Check its name and folder.") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise PapergenError(f"it cannot be read ({reason}). Name a file you can open.") from None
    if len(data) > limit:
        raise PapergenError(f"it is over the limit of {megabytes} MB. Is it the right file?")
    return data


def decode(data: bytes) -> str:
    """Text with plain line ends. Encodings are tried in turn: detectors misread tiny files."""
    kind = next((name for mark, name in _NOT_TEXT.items() if data.startswith(mark)), None)
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    text = text.rstrip("\0\x1a")
    if kind or "\0" in text:
        raise PapergenError(f"it is {kind or 'not a text file'}. Save it as plain text or CSV.")
    for ending in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(ending, "\n")
    return text.replace("\ufeff", "")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero in every other byte.
    for start, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if data[start::2].count(0) * 4 > len(data):
            return encoding
    return "utf-8"


def is_picture(path: str, data: bytes = b"") -> bool:
    return path.lower().endswith((".png", ".jpg", ".jpeg")) or data.startswith(_PICTURES)


@contextmanager
def naming(path: str) -> Iterator[None]:
    """Put the file's name before any error met while reading it."""
    try:
        yield
    except PapergenError as error:
        raise type(error)(f"{shown(path)}: {error}") from None


@contextmanager
def on_line(line: int) -> Iterator[None]:
    try:
        yield
    except PapergenError as error:
        raise LineError(f"line {line}: {error}") from None
