"""What calamine does not tell of a sheet, from its XML: how large it is, and what is hidden.

calamine allocates every cell of a sheet's span, so one stray cell far away can cost gigabytes.
Each sheet is therefore measured here, and calamine is given only those within the limits.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from papergen.game.errors import PapergenError
from papergen.game.labels import column_index
from papergen.reading.files.source import MEGABYTE, MOST_CELLS

MOST_UNPACKED = 20  # megabytes
_MOST_TAGS = 4 * MOST_CELLS  # Empty cells with a colour or a border have tags too.

_XLSX_TAG = re.compile(rb"<(?:\w+:)?(row|col|c)([\s/][^<>]*)?>")
_XLSX_ADDRESS = re.compile(rb"""\sr=["']([A-Za-z]{0,3})(\d{1,9})""")
_XLSX_HIDDEN = re.compile(rb"""\shidden=["'](?:1|true)""")
_ODS_TAG = re.compile(rb"<table:(table-row|table-column|(?:covered-)?table-cell)([\s/][^<>]*)?>")
_ODS_HIDDEN = re.compile(rb"""visibility=["'](?:collapse|filter)""")
_NUMBERS = {
    name: re.compile(name.encode() + rb"""=["'](\d{1,12})""")
    for name in ("min", "max", "repeated", "rows-spanned", "columns-spanned")
}


class Merge(NamedTuple):
    """One merged cell. Rows and columns are counted from 0, and both ends are inside it."""

    top: int
    left: int
    bottom: int
    right: int


class TooLargeError(PapergenError):
    """One such sheet is left out, and the others are read."""


def too_large(fault: str) -> TooLargeError:
    return TooLargeError(f"it {fault}. Copy just the grid or the list into a new file.")


@dataclass
class Allowance:
    """What is left for the sheets of one workbook, so that many sheets cost no more than one."""

    tags: int = _MOST_TAGS
    cells: int = 2 * MOST_CELLS
    bytes: int = MOST_UNPACKED * MEGABYTE

    def unpack(self, size: int) -> None:
        if size > self.bytes:
            raise too_large(f"unpacks to over the limit of {MOST_UNPACKED} MB")
        self.bytes -= size


@dataclass
class Survey:
    """One sheet. Only an .ods sheet's merged cells are noted, since calamine gives the others."""

    allowance: Allowance
    width: int = 0
    height: int = 0
    filled: int = 0
    hidden_rows: list[range] = field(default_factory=list)
    hidden_columns: list[range] = field(default_factory=list)
    merged: list[Merge] = field(default_factory=list)

    def count(self, column: int, row: int, filled: int) -> None:
        """A tag that reaches this column and row, counted from 1, and fills so many cells."""
        self.allowance.tags -= 1
        if filled:
            self.width, self.height = max(self.width, column), max(self.height, row)
            self.filled += filled
        most = min(MOST_CELLS, self.allowance.cells)
        if self.width * self.height > most or self.allowance.tags < 0:
            raise too_large(f"spans over the limit of {MOST_CELLS:,} cells")


def survey_xlsx(xml: bytes, allowance: Allowance) -> Survey:
    """A row or cell with no address follows the one before."""
    sheet = Survey(allowance)
    column = row = 0
    for tag in _XLSX_TAG.finditer(xml):
        kind, attributes = tag[1], tag[2] or b""
        address = _XLSX_ADDRESS.search(attributes)
        if kind == b"col":
            if _XLSX_HIDDEN.search(attributes):
                first, last = _number("min", attributes), _number("max", attributes)
                sheet.hidden_columns.append(range(first - 1, last))
        elif kind == b"row":
            column, row = 0, int(address[2]) if address else row + 1
            if _XLSX_HIDDEN.search(attributes):
                sheet.hidden_rows.append(range(row - 1, row))
        elif address:
            column, row = column_index(address[1].decode()) + 1, int(address[2])
        else:
            column += 1
        sheet.count(column, row, kind == b"c" and not attributes.endswith(b"/"))
    allowance.cells -= sheet.width * sheet.height
    return sheet


def survey_ods(xml: bytes, allowance: Allowance) -> Survey:
    """Rows, columns and cells have no addresses, only a number of repeats."""
    sheet = Survey(allowance)
    declared = column = 0
    rows = range(0)
    for tag in _ODS_TAG.finditer(xml):
        kind, attributes = tag[1], tag[2] or b""
        repeats, filled = _number("repeated", attributes), 0
        if kind == b"table-column":
            if _ODS_HIDDEN.search(attributes):
                sheet.hidden_columns.append(range(declared, declared + repeats))
            declared += repeats
        elif kind == b"table-row":
            column, rows = 0, range(rows.stop, rows.stop + repeats)
            if _ODS_HIDDEN.search(attributes):
                sheet.hidden_rows.append(rows)
        else:
            if b"-spanned" in attributes:
                bottom = rows.start + _number("rows-spanned", attributes) - 1
                right = column + _number("columns-spanned", attributes) - 1
                sheet.merged.append(Merge(rows.start, column, bottom, right))
            column += repeats
            filled = len(rows) * repeats if b"value" in attributes else 0
        sheet.count(column, rows.stop, filled)
    allowance.cells -= sheet.width * sheet.height
    return sheet


def _number(name: str, attributes: bytes) -> int:
    found = _NUMBERS[name].search(attributes)
    return int(found[1]) if found else 1
