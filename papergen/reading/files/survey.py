"""What calamine does not tell of a sheet, from its XML: how large it is, and what is hidden.

calamine allocates every cell of a sheet's span, so one stray cell far away can cost gigabytes.
The tags that matter look like these, and come in reading order:

    .xlsx  <col min="2" max="3" hidden="1"/>  <row r="7">  <c r="B7">
    .ods   <table:table-column table:visibility="collapse"/>
           <table:table-row table:number-rows-repeated="5">
           <table:table-cell office:value-type="string" table:number-columns-spanned="3">
"""

import re
from functools import cache
from typing import NamedTuple

from papergen.game.errors import PapergenError
from papergen.game.grid import Size
from papergen.game.labels import column_index
from papergen.reading.files.source import MEGABYTE, MOST_CELLS

MOST_UNPACKED = 20  # megabytes
_MOST_SPANNED = 2 * MOST_CELLS  # cells of all the sheets, filled or not
_MOST_TAGS = 4 * MOST_CELLS  # Empty cells with a colour or a border have tags too.

_TAG = re.compile(rb"<(?:\w+:)?(?:covered-)?(?:table-)?(row|col|column|c|cell)(?:[\s/][^<>]*)?>")
_ADDRESS = re.compile(rb"""\sr=["']([A-Za-z]{1,3})(\d{1,9})""")
_HIDDEN = re.compile(rb"""\shidden=["'](?:1|true)|visibility=["'](?:collapse|filter)""")


class Merge(NamedTuple):
    """The first and last rows and columns of a merged cell, counted from 0."""

    top: int
    left: int
    bottom: int
    right: int

    @property
    def size(self) -> Size:
        """Its width and height, in cells."""
        return self.right - self.left + 1, self.bottom - self.top + 1


class TooLargeError(PapergenError):
    """A workbook or a sheet is over a limit. Such a sheet is left out, and the others are read."""


def too_large(fault: str) -> TooLargeError:
    """The error for a limit that was passed. `fault` follows the word "it"."""
    return TooLargeError(f"it {fault}. Copy just the grid or the list into a new file.")


class Allowance:
    """What is left for the sheets of one workbook, so that many sheets cost no more than one."""

    def __init__(self) -> None:
        """Start with the whole of each limit."""
        self.spanned, self.filled, self.tags = _MOST_SPANNED, MOST_CELLS, _MOST_TAGS
        self.bytes = MOST_UNPACKED * MEGABYTE

    def spend_bytes(self, size: int) -> None:
        """Take so many unpacked bytes from what is left, or refuse if there are too few."""
        if size > self.bytes:
            raise too_large(f"unpacks to over the limit of {MOST_UNPACKED} MB")
        self.bytes -= size

    def spend_tag(self, filled: int, spanned: int) -> None:
        """Take one tag and the cells that it fills. `spanned` is its sheet's span so far."""
        self.tags -= 1
        if self.tags < 0 or filled > self.filled or spanned > min(MOST_CELLS, self.spanned):
            raise too_large(f"spans over the limit of {MOST_CELLS:,} cells")
        self.filled -= filled


class Survey:
    """One sheet's count of filled cells, its hidden rows and columns, and its merged cells."""

    def __init__(self, xml: bytes, allowance: Allowance) -> None:
        """Go through the sheet's tags, and raise `TooLargeError` if the allowance runs out."""
        self.filled = 0
        self.hidden_rows: list[range] = []
        self.hidden_columns: list[range] = []
        self.merged: list[Merge] = []  # only for .ods, since calamine gives the others
        self._rows = self._columns = range(0)  # that the latest row tag and column tag stand for
        self._cells_passed = 0  # in the latest row
        width = height = 0  # from A1 to the last filled cell
        for match in _TAG.finditer(xml):
            if filled := self._take(name=match[1], tag=match[0]):
                self.filled += filled
                width, height = max(width, self._cells_passed), max(height, self._rows.stop)
            allowance.spend_tag(filled, spanned=width * height)
        allowance.spanned -= width * height

    def _take(self, name: bytes, tag: bytes) -> int:
        """Move past one tag, and return how many cells it fills."""
        if name == b"c":
            return self._take_xlsx_cell(tag)
        if name == b"cell":
            return self._take_ods_cell(tag)
        if name == b"row":
            self._take_rows(tag)
        else:
            self._take_columns(tag)
        return 0

    def _take_xlsx_cell(self, tag: bytes) -> int:
        """Move to the cell's address, or else one to the right. An empty tag fills nothing."""
        self._cells_passed += 1
        if address := _ADDRESS.search(tag):
            self._cells_passed, row = _column_number(address[1]), int(address[2])
            self._rows = range(row - 1, row)
        return 0 if tag.endswith(b"/>") else 1

    def _take_ods_cell(self, tag: bytes) -> int:
        """Move past a cell that may be merged or repeated. Its value is in each repeated row."""
        if b"-spanned" in tag:
            top, left = self._rows.start, self._cells_passed
            height, width = _number(tag, b"rows-spanned"), _number(tag, b"columns-spanned")
            self.merged.append(Merge(top, left, top + height - 1, left + width - 1))
        repeats = _number(tag, b"repeated")
        self._cells_passed += repeats
        return len(self._rows) * repeats if b"value" in tag else 0

    def _take_rows(self, tag: bytes) -> None:
        """Start a row, or a run of equal rows: at the tag's own number, or else at the next."""
        first = _number(tag, b" r", default=self._rows.stop + 1) - 1
        self._rows = range(first, first + _number(tag, b"repeated"))
        self._cells_passed = 0
        if _HIDDEN.search(tag):
            self.hidden_rows.append(self._rows)

    def _take_columns(self, tag: bytes) -> None:
        """Move past a run of columns: from `min` to `max`, or else the next, and its repeats."""
        first = _number(tag, b"min", default=self._columns.stop + 1) - 1
        end = _number(tag, b"max", default=first + _number(tag, b"repeated"))
        self._columns = range(first, end)
        if _HIDDEN.search(tag):
            self.hidden_columns.append(self._columns)


@cache
def _column_number(letters: bytes) -> int:
    """The number of a spreadsheet's column: 1 for A, and 27 for AA."""
    return column_index(letters.decode()) + 1


def _number(tag: bytes, attribute: bytes, default: int = 1) -> int:
    """The number in the tag's attribute whose name ends like this, as in rows-repeated="5"."""
    found = re.search(attribute + rb"""=["'](\d{1,12})""", tag) if attribute in tag else None
    return int(found[1]) if found else default
