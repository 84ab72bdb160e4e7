"""A PNG is the PDF's page rasterised, so that there is one layout."""

import struct
import zlib
from collections.abc import Iterator
from typing import Any

import pypdfium2

_DOTS_PER_INCH = 200
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_RGB, _METRES = 2, 1  # PNG's numbers for its kind of colour, and for its unit of length
_QUICK = 2  # zlib's level


def pictures(pdf: bytes) -> Iterator[bytes]:
    document = pypdfium2.PdfDocument(pdf)
    keywords = document.get_metadata_value("Keywords")
    try:
        for page in document:
            picture = _png(page.render(scale=_DOTS_PER_INCH / 72, rev_byteorder=True), keywords)
            page.close()
            yield picture
    finally:
        document.close()


def _png(bitmap: Any, keywords: str) -> bytes:
    """Pillow tries filters on every row, which takes four times as long and saves no space here."""
    pixels, length = memoryview(bitmap.buffer).cast("B"), 3 * bitmap.width
    rows = (pixels[start : start + length] for start in range(0, len(pixels), bitmap.stride))
    unfiltered = b"\0".join([b"", *rows])  # Each row starts with its filter's number.
    dots = round(_DOTS_PER_INCH / 0.0254)
    chunks = (
        b"IHDR" + struct.pack(">IIBBxxx", bitmap.width, bitmap.height, 8, _RGB),
        b"pHYs" + struct.pack(">IIB", dots, dots, _METRES),
        b"tEXtKeywords\0" + keywords.encode("latin-1"),
        b"IDAT" + zlib.compress(unfiltered, _QUICK),
        b"IEND",
    )
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
