"""The one table reader: any text file or workbook, as a table for each of its sheets.

A text file counts as one sheet. The cells are still as typed: `table.py` tidies them to be read
for their meaning, and `as_typed.py` to be printed.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from papergen.game.grid import Size
from papergen.game.notes import Note
from papergen.reading.files.cells import Row
from papergen.reading.files.formats import is_workbook
from papergen.reading.files.source import decode
from papergen.reading.files.splitting import numbered_rows, split, whole_lines
from papergen.reading.files.stamps import Stamps, stamped_language
from papergen.reading.files.tidying import normalised, with_plain_box_lines
from papergen.reading.files.unread import HiddenParts, unread_notes


class Table(NamedTuple):
    """The rows of a text file, or of one sheet of a workbook."""

    rows: list[Row]
    separator: str  # With none, each row's one cell is the whole line, with its spaces.
    text: str = ""  # what the rows were split from. A workbook's own cells have none.
    merged: Mapping[tuple[int, int], Size] = {}  # by a merged cell's line and column
    sheet: str = ""  # its name in the workbook
    hidden: HiddenParts = HiddenParts()
    large_sheets: tuple[str, ...] = ()  # of the same workbook, which were left out
    other_sheets: tuple["Table", ...] = ()
    stamps: Stamps = Stamps()
    is_unicode: bool = True  # If it is not, see `notes_on_encoding`.

    @property
    def notes(self) -> list[Note]:
        """The notes on whatever of a workbook was left out."""
        return unread_notes(self.hidden, self.large_sheets)

    def tidied(self, tidy: Callable[[str], str]) -> "Table":
        """The same table, with `tidy` applied to each cell that has text."""
        rows = [
            Row(row.line, tuple([cell and tidy(cell) for cell in row.cells])) for row in self.rows
        ]
        return self._replace(rows=rows)

    def unseparated(self) -> "Table":
        """The same text in whole lines, for when its separator is really part of a drawing."""
        return self._replace(rows=whole_lines(self.text), separator="").tidied(normalised)

    def split_again(self) -> "Table":
        """The table that the first column makes, when that is read as a text file.

        A CSV that is opened with the wrong separator lands in one column, and is saved like that.
        """
        texts = {row.line: row.cell(0) for row in self.rows}
        again = _from_text("\n".join(texts.get(line, "") for line in range(1, max(texts) + 1)))
        return self._replace(rows=again.rows, separator=again.separator, text=again.text)


def sheets_in(data: bytes, language: str = "en", *, as_shown: bool = False) -> list[Table]:
    """The tables of a file, of which there is always at least one.

    Text that is not Unicode may be in the code page of the language, or of its language stamp.
    With `as_shown`, a workbook's cell gives what it shows, such as 10%, and not what it stores.
    """
    if is_workbook(data):
        return _from_workbook(data, as_shown) or [Table([], "")]
    text, is_unicode = decode(data, stamped_language(data) or language)
    return [_from_text(text)._replace(is_unicode=is_unicode)]


def _from_text(text: str) -> Table:
    """A text as a table. The upright lines of a drawn table may be its separator."""
    text = with_plain_box_lines(text)
    rows, separator = split(text)
    return Table(rows, separator, text)


def _from_workbook(data: bytes, as_shown: bool) -> list[Table]:
    """A table for each sheet that is visible and has something on it."""
    from papergen.reading.files.workbook import sheets  # calamine is slow to load.

    return [
        Table(
            list(numbered_rows(enumerate(sheet.rows, 1))),
            separator="\t",  # as when cells are copied out of a spreadsheet
            merged={(merge.top + 1, merge.left): merge.size for merge in sheet.merged},
            sheet=sheet.name,
            hidden=sheet.hidden,
            large_sheets=sheet.large_sheets,
        )
        for sheet in sheets(data, as_shown=as_shown)
    ]
