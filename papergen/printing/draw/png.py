"""A PNG is the PDF's page rasterised, so that there is one layout."""

from collections.abc import Iterator
from io import BytesIO

import pypdfium2

_DOTS_PER_INCH = 200


def pictures(pdf: bytes) -> Iterator[bytes]:
    document = pypdfium2.PdfDocument(pdf)
    try:
        for page in document:
            file = BytesIO()
            image = page.render(scale=_DOTS_PER_INCH / 72).to_pil()
            image.save(file, "PNG", dpi=(_DOTS_PER_INCH, _DOTS_PER_INCH))
            page.close()
            yield file.getvalue()
    finally:
        document.close()
