"""A class's marks, as CSV or .xlsx."""

import codecs
from collections.abc import Sequence
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple

from papergen.writing.tables import csv_text, encoded

_HEADINGS = ("file", "verdict", "first problem", "same force as")
_TITLE = "papergen marks"
_WIDEST = 100  # characters of a column
_LONGEST_KEY = 2**26  # bytes that are looked through


class Mark(NamedTuple):
    file: str
    verdict: str
    problem: str
    same_as: str


def marks_csv(marks: Sequence[Mark]) -> bytes:
    return encoded(csv_text(_rows(marks)))


def marks_xlsx(marks: Sequence[Mark]) -> bytes:
    from xlsxwriter import Workbook  # Only this needs its start-up time.

    file, rows = BytesIO(), _rows(marks)
    with Workbook(file, {"in_memory": True}) as workbook:
        workbook.set_properties({"title": _TITLE})
        sheet, bold = workbook.add_worksheet("Marks"), workbook.add_format({"bold": True})
        sheet.freeze_panes(1, 0)
        for column, cells in enumerate(zip(*rows, strict=True)):
            sheet.set_column(column, column, min(max(map(len, cells)) + 2, _WIDEST))
            for row, text in enumerate(cells):
                sheet.write_string(row, column, text, None if row else bold)
    return file.getvalue()


def is_marks_or_key(path: str) -> bool:
    """Whether papergen wrote it on an earlier run, so that it is no pupil's work."""
    import zipfile

    with suppress(OSError, KeyError, zipfile.BadZipFile), open(path, "rb") as file:
        if path.lower().endswith(".xlsx"):
            return _TITLE.encode() in zipfile.ZipFile(file).open("docProps/core.xml").read(9999)
        if path.lower().endswith(".pdf"):
            return b"/Creator (papergen)" in file.read(_LONGEST_KEY)
        return file.read(99).removeprefix(codecs.BOM_UTF8).startswith(",".join(_HEADINGS).encode())
    return False


def _rows(marks: Sequence[Mark]) -> list[list[str]]:
    # A file's name may hold bytes that are no text.
    return [[cell.encode(errors="replace").decode() for cell in row] for row in (_HEADINGS, *marks)]
