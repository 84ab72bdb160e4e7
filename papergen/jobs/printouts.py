"""A finished PDF into its file, or into a PNG for each page."""

from collections.abc import Mapping
from typing import NamedTuple

from papergen.writing.files import Output


class Printout(NamedTuple):
    files: list[str]
    warnings: list[str]


def save(output: Output, pdf: bytes, beside: Mapping[str, bytes] | None = None) -> Printout:
    """Write the PDF, or a PNG of each page, together with any files `beside` it."""
    contents = [pdf]
    if output.kind == ".png":
        from papergen.printing.draw.png import pictures  # pdfium takes as long as a whole kit.

        contents = list(pictures(pdf))
    files = output.write_pages(contents, beside or {})
    warnings = []
    if old := output.left_behind(files):
        names = ", ".join(old) if len(old) <= 4 else f"{old[0]}, {old[1]} ... {old[-1]}"
        warnings.append(f"Left from an earlier run, and no part of this one: {names}")
    return Printout([*files, *(beside or {})], warnings)
