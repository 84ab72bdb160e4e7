"""A file as a table of text, with the line that each row came from."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from papergen.game.errors import PapergenError
from papergen.game.mends import listed, quoted
from papergen.maps.code import CODE_IN_TEXT, DASHES, tidy
from papergen.reading.files.source import MOST_CELLS, decode

# A tie goes to the earlier one: commas are common inside cells, and tabs are not.
# csv.Sniffer is no help: it has chosen "i" for an ordinary list of units.
_SEPARATORS = "\t;|,"
_DECLARED = re.compile(r'\s*"?sep=(.)"?[\s,;]*$', re.IGNORECASE)
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\u00ad"))
MOST_ROWS = 10_000  # A whole game on the largest map has 5,408 shots.
_MOST_EMPTY_ROWS = 120  # in a run. Spreadsheets can export a million of them.


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


class Table(NamedTuple):
    rows: list[Row]
    separated: bool  # If not, each row's one cell is the whole line, with its spaces.
    code: str | None = None  # The game code that it carried, which is no longer in the rows.


def skipped(row: Row, text: str = "") -> str:
    """Nothing that holds a square is passed over in silence."""
    return f"Line {row.line}: {quoted(text or row.text)} was taken as a note, and not read."


def table_from(data: bytes) -> Table:
    if data.startswith(_WORKBOOKS):
        from papergen.reading.files.workbook import sheet_rows

        table = Table(_tidied(enumerate(sheet_rows(data), 1)), separated=True)
    else:
        table = _from_text(decode(data))
    # A CSV opened with the wrong separator lands in one column, and is saved like that.
    if table.separated and not any(any(row.cells[1:]) for row in table.rows):
        again = _from_text("\n".join(row.text for row in table.rows))
        table = again if any(len(row.text) > 4 for row in table.rows) else table
    return _without_code(table)


def _from_text(text: str) -> Table:
    lines = text.removesuffix("\n").split("\n")
    declared = _DECLARED.match(lines[0])
    first = 2 if declared else 1
    lines = lines[first - 1 :]
    separator = declared[1] if declared and declared[1] not in ' "' else _separator(lines)
    if separator:
        lines = [line if line.strip(" \u00a0") else "" for line in lines]
        return Table(_tidied(_split(lines, separator, first)), separated=True)
    rows = ((number, [line] if line else []) for number, line in enumerate(lines, first))
    return Table(_tidied(rows, strip=False), separated=False)


def _separator(lines: list[str]) -> str | None:
    filled = [line for line in map(str.rstrip, lines) if line]
    counts = {mark: sum(mark in line for line in filled) for mark in _SEPARATORS}
    best = max(counts, key=counts.__getitem__)
    # A comma in a title does not make a CSV.
    return best if filled and counts[best] * 3 >= len(filled) else None


def _split(lines: list[str], separator: str, first: int) -> list[tuple[int, list[str]]]:
    ended = (line + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    rows, start = [], first
    try:
        for cells in reader:
            rows.append((start, cells))
            start = first + reader.line_num
    except csv.Error:
        # A stray quote must not swallow the lines after it.
        bare = (line.replace('"', "") for line in lines)
        return [(n, line.split(separator) if line else []) for n, line in enumerate(bare, first)]
    return rows


def _tidied(rows: Iterable[tuple[int, list[str]]], *, strip: bool = True) -> list[Row]:
    def tidy_cell(cell: str) -> str:
        if not cell.isascii():
            cell = unicodedata.normalize("NFKC", cell).translate(_INVISIBLE | DASHES)
        # An apostrophe is how a spreadsheet is told that a cell is text.
        return " ".join(cell.split()).removeprefix("'") if strip else cell

    kept: list[Row] = []
    empties = filled = 0
    for line, cells in rows:
        empties = 0 if any(cells) else empties + 1
        filled += len(cells) - cells.count("")
        if len(kept) > MOST_ROWS or filled > MOST_CELLS:
            limit = f"{MOST_CELLS:,} cells" if filled > MOST_CELLS else f"{MOST_ROWS:,} rows"
            raise PapergenError(f"it is over the limit of {limit}. Is it the right file?")
        if empties <= _MOST_EMPTY_ROWS:
            kept.append(Row(line, tuple([cell and tidy_cell(cell) for cell in cells])))
    return kept


def _without_code(table: Table) -> Table:
    found: dict[str, int] = {}

    def rows() -> Iterator[Row]:
        for row in table.rows:
            if codes := CODE_IN_TEXT.findall(row.text):
                found.update({tidy(code): row.line for code in codes})
                # Words are left in its place, so that the row is not taken for an empty one.
                cells = (CODE_IN_TEXT.sub("game code", cell) for cell in row.cells)
                row = Row(row.line, tuple(cells))
            yield row

    cleared = list(rows())
    if len(found) > 1:
        places = listed(f"{code} (line {line})" for code, line in list(found.items())[:3])
        raise PapergenError(f"it has more than one game code: {places}. Keep only one.")
    return Table(cleared, table.separated, next(iter(found), None))
