"""What calamine does not tell of a sheet, from its XML: how large it is, and what is hidden.

calamine allocates every cell of a sheet's span, so one stray cell far away can cost gigabytes.
"""

import re

from papergen.game.errors import PapergenError
from papergen.game.labels import column_index
from papergen.reading.files.source import MEGABYTE, MOST_CELLS

MOST_UNPACKED = 20  # megabytes

_TAG = re.compile(rb"<(?:\w+:)?(?:covered-)?(?:table-)?(row|col|column|c|cell)(?:[\s/][^<>]*)?>")
_ATTRIBUTE = re.compile(rb"""[\s:]([\w-]+)=["']([^"'<>]*)""")
_ADDRESS = re.compile(rb"([A-Za-z]{1,3})(\d+)")
_SPANS = (b"number-rows-spanned", b"number-columns-spanned")

Merge = tuple[int, int, int, int]  # a merged cell's top, left, bottom and right, counted from 0


class TooLargeError(PapergenError):
    """One such sheet is left out, and the others are read."""


def too_large(fault: str) -> TooLargeError:
    return TooLargeError(f"it {fault}. Copy just the grid or the list into a new file.")


class Allowance:
    """What is left for the sheets of one workbook, so that many sheets cost no more than one."""

    def __init__(self) -> None:
        self.cells = 2 * MOST_CELLS
        self.tags = 4 * MOST_CELLS  # Empty cells with a colour or a border have tags too.
        self.bytes = MOST_UNPACKED * MEGABYTE

    def unpack(self, size: int) -> None:
        if size > self.bytes:
            raise too_large(f"unpacks to over the limit of {MOST_UNPACKED} MB")
        self.bytes -= size


class Survey:
    """One sheet. In .xlsx a row or a cell may have an address, and in .ods a number of repeats."""

    def __init__(self, xml: bytes, allowance: Allowance) -> None:
        self.filled = 0
        self.hidden_rows: list[range] = []
        self.hidden_columns: list[range] = []
        self.merged: list[Merge] = []  # only for .ods, since calamine gives the others
        width = height = column = 0
        rows = columns = range(0)
        for tag in _TAG.finditer(xml):
            kind, has = tag[1], dict(_ATTRIBUTE.findall(tag[0]))
            repeats = int(has.get(b"number-rows-repeated", has.get(b"number-columns-repeated", 1)))
            if kind in (b"col", b"column"):
                first = int(has.get(b"min", columns.stop + 1)) - 1
                columns = range(first, int(has.get(b"max", first + repeats)))
                self.hidden_columns += [columns] if _is_hidden(has) else []
            elif kind == b"row":
                first = int(has.get(b"r", rows.stop + 1)) - 1
                rows, column = range(first, first + repeats), 0
                self.hidden_rows += [rows] if _is_hidden(has) else []
            else:
                if address := _ADDRESS.match(has.get(b"r", b"")):
                    column = column_index(address[1].decode())
                    rows = range(int(address[2]) - 1, int(address[2]))
                down, across = (int(has.get(span, 1)) for span in _SPANS)
                if down * across > 1:
                    self.merged.append((rows[0], column, rows[0] + down - 1, column + across - 1))
                column += repeats
                is_filled = b"value" in tag[0] if kind == b"cell" else not tag[0].endswith(b"/>")
                if is_filled:
                    self.filled += len(rows) * repeats
                    width, height = max(width, column), max(height, rows.stop)
            allowance.tags -= 1
            if width * height > min(MOST_CELLS, allowance.cells) or allowance.tags < 0:
                raise too_large(f"spans over the limit of {MOST_CELLS:,} cells")
        allowance.cells -= width * height


def _is_hidden(has: dict[bytes, bytes]) -> bool:
    return has.get(b"hidden", has.get(b"visibility")) in (b"1", b"true", b"collapse", b"filter")
