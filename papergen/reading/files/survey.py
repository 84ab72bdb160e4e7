"""What calamine does not tell of a sheet, from its XML: how large it is, and what is hidden.

calamine allocates every cell of a sheet's span, so one stray cell far away can cost gigabytes.
"""

import re
from functools import cache

from papergen.game.errors import PapergenError
from papergen.game.labels import column_index
from papergen.reading.files.source import MEGABYTE, MOST_CELLS

MOST_UNPACKED = 20  # megabytes

_TAG = re.compile(rb"<(?:\w+:)?(?:covered-)?(?:table-)?(row|col|column|c|cell)(?:[\s/][^<>]*)?>")
_ADDRESS = re.compile(rb"""\sr=["']([A-Za-z]{1,3})(\d{1,9})""")
_HIDDEN = re.compile(rb"""\shidden=["'](?:1|true)|visibility=["'](?:collapse|filter)""")

Merge = tuple[int, int, int, int]  # a merged cell's top, left, bottom and right, counted from 0


class TooLargeError(PapergenError):
    """One such sheet is left out, and the others are read."""


def too_large(fault: str) -> TooLargeError:
    return TooLargeError(f"it {fault}. Copy just the grid or the list into a new file.")


class Allowance:
    """What is left for the sheets of one workbook, so that many sheets cost no more than one."""

    def __init__(self) -> None:
        self.cells, self.filled = 2 * MOST_CELLS, MOST_CELLS
        self.tags = 4 * MOST_CELLS  # Empty cells with a colour or a border have tags too.
        self.bytes = MOST_UNPACKED * MEGABYTE

    def unpack(self, size: int) -> None:
        if size > self.bytes:
            raise too_large(f"unpacks to over the limit of {MOST_UNPACKED} MB")
        self.bytes -= size


class Survey:
    """One sheet. In .xlsx a cell is a `c` with an address. In .ods it is a `cell`, and repeats."""

    def __init__(self, xml: bytes, allowance: Allowance) -> None:
        self.filled = 0
        self.hidden_rows: list[range] = []
        self.hidden_columns: list[range] = []
        self.merged: list[Merge] = []  # only for .ods, since calamine gives the others
        width = height = column = 0
        rows = columns = range(0)
        for match in _TAG.finditer(xml):
            tag, kind, filled = match[0], match[1], 0
            if kind == b"c":
                column += 1
                if address := _ADDRESS.search(tag):
                    column, row = _column_number(address[1]), int(address[2])
                    rows = range(row - 1, row)
                filled = 0 if tag.endswith(b"/>") else 1
            elif kind == b"cell":
                if b"-spanned" in tag:
                    bottom = rows.start + _number(tag, b"rows-spanned") - 1
                    right = column + _number(tag, b"columns-spanned") - 1
                    self.merged.append((rows.start, column, bottom, right))
                column += (repeats := _number(tag, b"repeated"))
                filled = len(rows) * repeats if b"value" in tag else 0
            elif kind == b"row":
                first = _number(tag, b" r", rows.stop + 1) - 1
                rows, column = range(first, first + _number(tag, b"repeated")), 0
                self.hidden_rows += [rows] if _HIDDEN.search(tag) else []
            else:
                first = _number(tag, b"min", columns.stop + 1) - 1
                columns = range(first, _number(tag, b"max", first + _number(tag, b"repeated")))
                self.hidden_columns += [columns] if _HIDDEN.search(tag) else []
            if filled:
                self.filled += filled
                width, height = max(width, column), max(height, rows.stop)
            allowance.tags -= 1
            is_too_full = filled > allowance.filled or allowance.tags < 0
            if is_too_full or width * height > min(MOST_CELLS, allowance.cells):
                raise too_large(f"spans over the limit of {MOST_CELLS:,} cells")
            allowance.filled -= filled
        allowance.cells -= width * height


@cache
def _column_number(letters: bytes) -> int:
    return column_index(letters.decode()) + 1


def _number(tag: bytes, attribute: bytes, default: int = 1) -> int:
    found = re.search(attribute + rb"""=["'](\d{1,12})""", tag) if attribute in tag else None
    return int(found[1]) if found else default
