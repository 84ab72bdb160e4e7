"""A class's marks, as CSV or .xlsx."""

from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from papergen.writing.tables import csv_text, encoded

_HEADINGS = ("file", "player", "verdict", "first problem", "same force as", "notes")
_ONLY_IF_FILLED = ("player", "notes")
# By either of these, a later run knows the marks for its own.
TITLE = "papergen marks"
TELLING_HEADINGS = "verdict,first problem,same force as"
# A column's width, in characters
_WIDEST = 100
_PADDING = 2


class GradebookRow(NamedTuple):
    """What the marks say of one force, under the `_HEADINGS`."""

    file: str
    player: str
    verdict: str
    problem: str
    same_as: str
    notes: str


def gradebook_csv(marks: Sequence[GradebookRow]) -> bytes:
    """The marks as a CSV file."""
    return encoded(csv_text(_rows(marks)))


def gradebook_xlsx(marks: Sequence[GradebookRow]) -> bytes:
    """The marks as a workbook, with bold headings that stay in view. Every cell is text."""
    from xlsxwriter import Workbook  # Only this needs its start-up time.

    file, rows = BytesIO(), _rows(marks)
    with Workbook(file, {"in_memory": True}) as workbook:
        workbook.set_properties({"title": TITLE})
        sheet, bold = workbook.add_worksheet("Marks"), workbook.add_format({"bold": True})
        sheet.freeze_panes(1, 0)
        for column, cells in enumerate(zip(*rows, strict=True)):
            sheet.set_column(column, column, min(max(map(len, cells)) + _PADDING, _WIDEST))
            for row, text in enumerate(cells):
                sheet.write_string(row, column, text, None if row else bold)
    return file.getvalue()


def _rows(marks: Sequence[GradebookRow]) -> list[list[str]]:
    """The headings and the marks as cells, with ? for any byte of a file's name that is no text."""
    columns = [
        at
        for at, heading in enumerate(_HEADINGS)
        if heading not in _ONLY_IF_FILLED or any(row[at] for row in marks)
    ]
    rows = (_HEADINGS, *marks)
    return [[row[at].encode(errors="replace").decode() for at in columns] for row in rows]
