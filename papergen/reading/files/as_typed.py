"""A class list or a label file as tables, with the words kept as typed, since they are printed.

These tables have no empty rows, no ruled lines, and no empty cells at the end of a row.
"""

import re

from papergen.reading.files.cells import Row
from papergen.reading.files.sheets import Table, sheets_in
from papergen.reading.files.splitting import MOST_ROWS, within_limits
from papergen.reading.files.tidying import tidy_for_print

# A line such as |---|---| with its cells joined up, or the fence round a block of Markdown.
_RULED_LINE = re.compile(r"[-=_+:|\s]{3,}|--|```\w*")
_IN_QUOTES = re.compile(r'\s*"((?:[^"]|"")*)"\s*')
_SEPARATOR = re.compile(r",\S|;")  # The comma of "Smith, Ann" is none.
_WIDE_SPACE = re.compile(" {2,}")


def sheets_as_typed(data: bytes, language: str = "en", *, as_shown: bool = True) -> list[Table]:
    """A table for each sheet of a file. A text file has one.

    A workbook's numbers are as their cells show them. Where that is not known, as for a date, the
    cell is `UNSHOWN`, which `check_legible` refuses.
    """
    return [*map(_as_typed, _short_enough(sheets_in(data, language, as_shown=as_shown)))]


def _short_enough(sheets: list[Table]) -> list[Table]:
    """The sheets within the limit of rows, which name the others. A file with none is refused."""
    too_long = tuple(sheet.sheet for sheet in sheets if len(sheet.rows) > MOST_ROWS)
    kept = [sheet for sheet in sheets if sheet.sheet not in too_long]
    if not kept:
        return [sheet._replace(rows=within_limits(sheet.rows)) for sheet in sheets]
    return [sheet._replace(large_sheets=sheet.large_sheets + too_long) for sheet in kept]


def _as_typed(table: Table) -> Table:
    """One sheet, with each word in a cell of its own and with only the rows that say something."""
    if not table.text and _is_packed(_filled_rows(table)):
        table = table.split_again()
    if table.text:
        rows = [_unquoted(row) for row in table.rows]
        table = table._replace(rows=_split_at_wide_spaces(rows) if _is_lined_up(rows) else rows)
    return table._replace(rows=_filled_rows(table))


def _is_packed(rows: list[Row]) -> bool:
    """Whether a sheet has one column, and most of its cells are whole rows, such as "Ann;5B"."""
    packed = sum(bool(_SEPARATOR.search(row.text)) for row in rows)
    return all(len(row.cells) == 1 for row in rows) and packed > len(rows) / 2


def _unquoted(row: Row) -> Row:
    """A row of one cell without the quotes round it, which a CSV of one column may have."""
    whole = _IN_QUOTES.fullmatch(row.cells[0]) if len(row.cells) == 1 else None
    return Row(row.line, (whole[1].replace('""', '"'),)) if whole else row


def _is_lined_up(rows: list[Row]) -> bool:
    """Whether most rows are one cell that has columns lined up with spaces: "Ann Apple    5B"."""
    filled = [row.cells for row in rows if any(row.cells)]
    lined_up = [cells for cells in filled if len(cells) == 1 and "  " in cells[0].strip()]
    return len(lined_up) > len(filled) / 2


def _split_at_wide_spaces(rows: list[Row]) -> list[Row]:
    """The rows, with a new cell after each run of two or more spaces."""
    return [Row(row.line, tuple(_WIDE_SPACE.split("".join(row.cells)))) for row in rows]


def _filled_rows(table: Table) -> list[Row]:
    """The tidied rows that are neither empty nor ruled. Each knows if a gap came before it."""
    rows: list[Row] = []
    after_gap = False
    for row in table.tidied(tidy_for_print).rows:
        if not any(row.cells):
            after_gap = bool(rows)
        elif not _RULED_LINE.fullmatch("".join(row.cells)):
            width = row.filled[-1].column + 1
            rows.append(Row(row.line, row.cells[:width], after_gap=after_gap))
            after_gap = False
    return rows
