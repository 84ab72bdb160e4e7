"""A word for each square: a table with no headings, in which an empty cell stays empty."""

import re

from papergen.game.errors import PapergenError
from papergen.game.game import WordTable
from papergen.game.grid import LARGEST_SIDE, SMALLEST_SIDE
from papergen.game.notes import Note
from papergen.game.wording import counted, quoted
from papergen.reading.files.as_typed import sheets_as_typed
from papergen.reading.files.cells import Row
from papergen.reading.files.sheets import Table
from papergen.reading.files.source import naming, read_bytes
from papergen.reading.files.splitting import split
from papergen.reading.gamefiles.lesson_cells import check_cell, from_one_sheet, without_remarks

LONGEST_WORD = 40  # characters in a cell

_ONLY_SEPARATORS = re.compile(r'[ "]*[,;|\t][\s,;|"]*')


def read_words(path: str, language: str = "en") -> tuple[WordTable, list[Note]]:
    """Read the words from a text file or a workbook, with any note on its encoding."""
    with naming(path):
        return from_one_sheet(sheets_as_typed(read_bytes(path), language), _read_sheet)


def _read_sheet(table: Table) -> WordTable:
    """One sheet's words.

    Empty rows and columns round them are left out, since spreadsheets save stray ones. They count
    only where the words alone would make too small a map.
    """
    rows = without_remarks(table.rows)
    columns, lines = _columns(table, rows), _lines(table, rows)
    _check_size(len(columns), len(lines))
    _check_no_title(rows)
    for row in rows:
        if not table.separator and len(row.cells) < columns.stop:
            raise PapergenError(
                "it is not clear which of this row's cells are empty. "
                "Put commas between the cells.",
                line=row.line,
            )
        for cell in row.filled:
            check_cell(cell, LONGEST_WORD)
    row_at = {row.line: row for row in rows}
    whole = (row_at.get(line, Row(line, ())) for line in lines)
    return tuple(tuple(map(row.cell, columns)) for row in whole)


def _columns(table: Table, rows: list[Row]) -> range:
    """The columns from the first word to the last, or all that were typed if those are too few."""
    if not rows:
        return range(0)
    used = range(min(row.filled[0].column for row in rows), max(len(row.cells) for row in rows))
    if len(used) >= SMALLEST_SIDE or not table.text:
        return used
    return range(max(used.stop, *(len(row.cells) for row in split(table.text)[0])))


def _lines(table: Table, rows: list[Row]) -> list[int]:
    """The lines of the table's rows, chosen as its columns are.

    In a text, ",,,," is an empty row and a blank line is none.
    """
    if not rows:
        return []
    filled, between = [row.line for row in rows], range(rows[0].line, rows[-1].line + 1)
    if table.text:
        texts = enumerate(table.text.split("\n"), 1)
        empty = [line for line, text in texts if _ONLY_SEPARATORS.fullmatch(text)]
    else:
        empty = list(set(between) - {row.line for row in table.rows})
    typed = sorted(filled + empty)
    used = [line for line in typed if line in between]
    return used if len(used) >= SMALLEST_SIDE else typed


def _check_size(columns: int, rows: int) -> None:
    """Refuse a table that is too small or too large for a map."""
    if min(columns, rows) < SMALLEST_SIDE or max(columns, rows) > LARGEST_SIDE:
        raise PapergenError(
            f"it has {counted(columns, 'column')} and {counted(rows, 'row')} of words. The table "
            f"sets the size of the map, so give it {SMALLEST_SIDE} to {LARGEST_SIDE} of each."
        )


def _check_no_title(rows: list[Row]) -> None:
    """Refuse a first or last row that looks like a title or a footer: one cell, beside full rows.

    It would become a row of the map.
    """
    if sum(len(row.texts) >= SMALLEST_SIDE for row in rows) <= len(rows) / 2:
        return  # The table has few words in any row.
    for row, is_apart in ((rows[0], True), (rows[-1], rows[-1].after_gap)):
        if len(row.cells) == 1 and is_apart:
            raise PapergenError(
                f"{quoted(row.text)} is alone in its row, like a title. The table has no headings, "
                "so delete it, or put another word in that row.",
                line=row.line,
            )
