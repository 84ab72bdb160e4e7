"""What a file of labels and a file of words share: how it is opened, and what a cell may hold."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from papergen.game.errors import PapergenError
from papergen.game.notes import Note
from papergen.game.wording import quoted
from papergen.reading.files.cells import Cell, Row
from papergen.reading.files.sheet_choice import from_sheets_of_words
from papergen.reading.files.sheets import Table
from papergen.reading.files.spoilt import check_legible, notes_on_encoding

_DATE = re.compile(r"\d{4}-\d\d-\d\d(?: [\d:]+)?")  # as a workbook gives one
_Meaning = TypeVar("_Meaning")


def from_one_sheet(
    sheets: Sequence[Table], read: Callable[[Table], _Meaning]
) -> tuple[_Meaning, list[Note]]:
    """What the one sheet that reads holds, with any note on its encoding.

    A sheet with hidden text is refused, since a row left out would change the size of the map.
    """
    table, meaning, _ = from_sheets_of_words(sheets, lambda sheet: (read(sheet), []))
    if table.hidden:
        what = table.hidden.notes[0].worded()
        raise PapergenError(f"some of it is hidden. {what} Show it, or delete it.")
    texts = (text for row in table.rows for text in row.texts)
    return meaning, notes_on_encoding(texts, table.is_unicode)


def without_remarks(rows: Sequence[Row]) -> list[Row]:
    """The rows, but for those that start with "# "."""
    return [row for row in rows if not row.texts[0].startswith("# ")]


def check_cell(cell: Cell, longest: int) -> None:
    """Refuse a cell that is spoilt, has more characters than `longest`, or has become a date."""
    if len(cell.text) > longest:
        raise PapergenError(
            f"{quoted(cell.text)} is over the limit of {longest} characters. Shorten it.",
            line=cell.line,
        )
    check_legible(cell.text, cell.line)
    if _DATE.fullmatch(cell.text):
        raise PapergenError(
            f"{quoted(cell.text)} is a date, which a spreadsheet may have made of something like "
            "1/2. Format the cell as text, and type it again.",
            line=cell.line,
        )
