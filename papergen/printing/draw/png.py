"""A PNG is the PDF's page rasterised, so that there is one layout."""

import struct
import zlib
from collections.abc import Iterator
from typing import Any

import pypdfium2

_DOTS_PER_INCH = 200
_POINTS_PER_INCH, _METRES_PER_INCH = 72, 0.0254
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_RGB, _METRES = 2, 1  # PNG's numbers for its kind of colour, and for its unit of length
_QUICK = 2  # zlib's level


def pictures(pdf: bytes) -> Iterator[bytes]:
    """Each page of the PDF as a PNG file, which carries the PDF's keywords."""
    document = pypdfium2.PdfDocument(pdf)
    keywords = document.get_metadata_value("Keywords")
    try:
        for page in document:
            picture = _png(
                page.render(scale=_DOTS_PER_INCH / _POINTS_PER_INCH, rev_byteorder=True), keywords
            )
            page.close()
            yield picture
    finally:
        document.close()


def _png(bitmap: Any, keywords: str) -> bytes:
    """Encode one of pdfium's RGB bitmaps as a PNG file.

    Pillow tries filters on every row, which takes four times as long and saves no space here.
    """
    dots_per_metre = round(_DOTS_PER_INCH / _METRES_PER_INCH)
    chunks = (
        _chunk(b"IHDR", struct.pack(">IIBBxxx", bitmap.width, bitmap.height, 8, _RGB)),
        _chunk(b"pHYs", struct.pack(">IIB", dots_per_metre, dots_per_metre, _METRES)),
        _chunk(b"tEXt", b"Keywords\0" + keywords.encode("latin-1")),
        _chunk(b"IDAT", zlib.compress(_unfiltered_rows(bitmap), _QUICK)),
        _chunk(b"IEND", b""),
    )
    return _SIGNATURE + b"".join(chunks)


def _unfiltered_rows(bitmap: Any) -> bytes:
    """The bitmap's rows of pixels, each after the zero that says that it has no filter."""
    pixels, length = memoryview(bitmap.buffer).cast("B"), len("RGB") * bitmap.width
    rows = (pixels[start : start + length] for start in range(0, len(pixels), bitmap.stride))
    return b"\0".join([b"", *rows])


def _chunk(kind: bytes, data: bytes) -> bytes:
    """One chunk of a PNG file: its length, its kind, its data and their checksum."""
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
