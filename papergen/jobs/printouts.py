"""A finished PDF into its file, or into a PNG for each page."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from papergen.writing.files import Output

_MOST_NAMED = 4  # A longer list of files is cut short.


class Written(NamedTuple):
    """The files that a job wrote, and any warnings about them."""

    files: list[str]
    warnings: list[str]


def save(output: Output, pdf: bytes, beside: Mapping[str, bytes] | None = None) -> Written:
    """Write the PDF, or a PNG of each page, together with any files `beside` it."""
    beside, contents = beside or {}, [pdf]
    if output.kind == ".png":
        from papergen.printing.draw.png import pictures  # pdfium takes as long as a whole kit.

        contents = list(pictures(pdf))
    files = output.write_pages(contents, beside)
    stale = output.left_behind(files)
    return Written([*files, *beside], [_stale_pages_warning(stale)] if stale else [])


def _stale_pages_warning(files: Sequence[str]) -> str:
    """The warning that these pages, such as kit-5.png, are from an earlier run."""
    is_short = len(files) <= _MOST_NAMED
    names = ", ".join(files) if is_short else f"{files[0]}, {files[1]} ... {files[-1]}"
    return f"Left from an earlier run, and no part of this one: {names}"
