"""A class's marks, as CSV or .xlsx."""

from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from papergen.writing.tables import csv_text, encoded

HEADINGS = ("file", "verdict", "first problem", "same force as")
TITLE = "papergen marks"
_WIDEST = 100  # characters of a column


class Entry(NamedTuple):
    file: str
    verdict: str
    problem: str
    same_as: str


def gradebook_csv(entries: Sequence[Entry]) -> bytes:
    return encoded(csv_text(_rows(entries)))


def gradebook_xlsx(entries: Sequence[Entry]) -> bytes:
    from xlsxwriter import Workbook  # Only this needs its start-up time.

    file, rows = BytesIO(), _rows(entries)
    with Workbook(file, {"in_memory": True}) as workbook:
        workbook.set_properties({"title": TITLE})
        sheet, bold = workbook.add_worksheet("Marks"), workbook.add_format({"bold": True})
        sheet.freeze_panes(1, 0)
        for column, cells in enumerate(zip(*rows, strict=True)):
            sheet.set_column(column, column, min(max(map(len, cells)) + 2, _WIDEST))
            for row, text in enumerate(cells):
                sheet.write_string(row, column, text, None if row else bold)
    return file.getvalue()


def _rows(entries: Sequence[Entry]) -> list[list[str]]:
    # A file's name may hold bytes that are no text.
    return [
        [cell.encode(errors="replace").decode() for cell in row] for row in (HEADINGS, *entries)
    ]
