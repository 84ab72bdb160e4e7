"""The rows of an .xlsx or .ods file, as text."""

import re
import zipfile
from collections.abc import Iterator
from io import BytesIO

from python_calamine import CalamineWorkbook

from papergen.game.errors import PapergenError
from papergen.game.grid import column_index
from papergen.reading.files.source import MEGABYTE, MOST_CELLS

MOST_UNPACKED = 20  # megabytes
_MOST_TAGS = 4 * MOST_CELLS  # Empty cells with a colour or a border have tags too.
_TYPICAL_SHARE = 5  # Not every cell holds the longest text, so it is counted at a fifth.

_Cells = tuple[int, int, int]  # the column and row that they reach, and how many are filled

_XLSX_ROW_OR_CELL = re.compile(rb"<(?:\w+:)?(row|c)([\s/][^>]*)?>")
_XLSX_ADDRESS = re.compile(rb"""\sr=["']([A-Za-z]{0,3})(\d{1,9})""")
_TEXT_START = re.compile(rb"<(?:\w+:)?si>|<table:table-cell")
_ODS_ROW_OR_CELL = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)([\s/][^>]*)?>")
_ODS_REPEATS = re.compile(rb"""-repeated=["'](\d{1,12})""")
# calamine reads an error as an empty cell, so errors are first turned into the text they show.
_XLSX_ERROR = re.compile(rb"""(<(?:\w+:)?c\s[^>]*?\bt=)["']e["']""")
_ODS_ERROR = re.compile(rb'-value="" calcext:value-type="error"><text:p>([^<"]*)')


def sheet_rows(data: bytes) -> list[list[str]]:
    """The first sheet that has anything on it."""
    try:
        workbook = CalamineWorkbook.from_filelike(BytesIO(_checked(data)))
        for name in workbook.sheet_names:
            # Without skip_empty_area=False, empty rows at the top vanish and every square shifts.
            rows = workbook.get_sheet_by_name(name).to_python(skip_empty_area=False)
            if rows:
                return [[_text(value) for value in row] for row in rows]
    except (PapergenError, KeyboardInterrupt):
        raise
    except BaseException:  # A panic in calamine's Rust is no Exception.
        raise PapergenError(
            "it is not a workbook that can be opened. Save it again as .xlsx, .ods or CSV."
        ) from None
    return []


def _text(value: object) -> str:
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _checked(data: bytes) -> bytes:
    """The workbook, once it is known to be small."""
    repacked = BytesIO()
    with zipfile.ZipFile(BytesIO(data)) as source, zipfile.ZipFile(repacked, "w") as target:
        _within_unpacked(sum(part.file_size for part in source.infolist()))
        parts = {name: source.read(name) for name in source.namelist()}
        if any(name.endswith(".bin") and "sheets/" in name for name in parts):
            raise zipfile.BadZipFile("a binary workbook cannot be measured")
        # calamine allocates every cell of a sheet's span, and a copy of a text for each use.
        filled = sum(_filled(cells(xml)) for xml in parts.values() for cells in (_xlsx, _ods))
        texts = (len(text) for xml in parts.values() for text in _TEXT_START.split(xml)[1:])
        _within_unpacked(filled * max(texts, default=0) // _TYPICAL_SHARE)
        for name, xml in parts.items():
            xml = _ODS_ERROR.sub(rb'-value="\1"><text:p>\1', xml)
            target.writestr(name, _XLSX_ERROR.sub(rb'\1"str"', xml))
    return repacked.getvalue()


def _within_unpacked(size: int) -> None:
    if size > MOST_UNPACKED * MEGABYTE:
        raise _too_large(f"unpacks to over the limit of {MOST_UNPACKED} MB")


def _filled(cells: Iterator[_Cells]) -> int:
    columns = rows = filled = 0
    for seen, (column, row, number) in enumerate(cells):
        if number:
            columns, rows, filled = max(columns, column), max(rows, row), filled + number
        if columns * rows > MOST_CELLS or seen > _MOST_TAGS:
            raise _too_large(f"spans over the limit of {MOST_CELLS:,} cells")
    return filled


def _too_large(fault: str) -> PapergenError:
    return PapergenError(f"it {fault}. Copy just the grid or the list into a new file.")


def _xlsx(xml: bytes) -> Iterator[_Cells]:
    """A row or cell with no address follows the one before."""
    column = row = 0
    for tag in _XLSX_ROW_OR_CELL.finditer(xml):
        address = _XLSX_ADDRESS.search(tag[2] or b"")
        if tag[1] == b"row":
            column, row = 0, int(address[2]) if address else row + 1
        elif address:
            column, row = column_index(address[1].decode()) + 1, int(address[2])
        else:
            column += 1
        yield column, row, tag[1] == b"c" and not tag[0].endswith(b"/>")


def _ods(xml: bytes) -> Iterator[_Cells]:
    """Rows and cells have no addresses, only a number of repeats."""
    column = row = rows = 0
    for tag in _ODS_ROW_OR_CELL.finditer(xml):
        attributes = tag[2] or b""
        repeats = int(found[1]) if (found := _ODS_REPEATS.search(attributes)) else 1
        if tag[1] == b"table":
            row = 0
        elif tag[1] == b"table-row":
            column, row, rows = 0, row + repeats, repeats
        else:
            column += repeats
        yield column, row, rows * repeats * (b"value" in attributes)
