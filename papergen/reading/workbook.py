"""The rows of an .xlsx or .ods file, as text."""

import re
import zipfile
from io import BytesIO

from python_calamine import CalamineWorkbook

from papergen.game.errors import PapergenError
from papergen.game.grid import column_index
from papergen.reading.source import MEGABYTE, MOST_CELLS

MOST_UNPACKED = 20  # megabytes

_XLSX_CELL = re.compile(rb"""<(?:\w+:)?c\s[^>]*?\br=["']([A-Za-z]{1,3})(\d{1,9})["'][^>]*(?<!/)>""")
_ODS_ROW_OR_CELL = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)([\s/][^>]*)?>")
_ODS_REPEATS = re.compile(rb"""-repeated=["'](\d{1,12})""")
# calamine reads an error as an empty cell, so errors are first turned into the text they show.
_XLSX_ERROR = re.compile(rb"""(<(?:\w+:)?c\s[^>]*?\bt=)["']e["']""")
_ODS_ERROR = re.compile(rb'-value="" calcext:value-type="error"><text:p>([^<"]*)')


def sheet_rows(data: bytes) -> list[list[str]]:
    """The one sheet that has anything on it, or the first of several."""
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
    """The workbook, once it is known to be small: calamine allocates every cell that it spans."""
    repacked = BytesIO()
    with zipfile.ZipFile(BytesIO(data)) as source, zipfile.ZipFile(repacked, "w") as target:
        if sum(part.file_size for part in source.infolist()) > MOST_UNPACKED * MEGABYTE:
            raise _too_large(f"unpacks to over the limit of {MOST_UNPACKED} MB")
        for name in dict.fromkeys(source.namelist()):
            part = source.read(name)
            if name.endswith(".bin") and "sheets/" in name:
                raise zipfile.BadZipFile("a binary workbook cannot be measured")
            if max(_xlsx_span(part), _ods_span(part)) > MOST_CELLS:
                raise _too_large(f"spans over the limit of {MOST_CELLS:,} cells")
            part = _ODS_ERROR.sub(rb'-value="\1"><text:p>\1', part)
            target.writestr(name, _XLSX_ERROR.sub(rb'\1"str"', part))
    return repacked.getvalue()


def _too_large(fault: str) -> PapergenError:
    return PapergenError(f"it {fault}. Copy just the grid or the list into a new file.")


def _xlsx_span(xml: bytes) -> int:
    columns = rows = 0
    for cell in _XLSX_CELL.finditer(xml):
        columns, rows = max(columns, column_index(cell[1].decode()) + 1), max(rows, int(cell[2]))
        if columns * rows > MOST_CELLS:
            break
    return columns * rows


def _ods_span(xml: bytes) -> int:
    """Here rows and cells have no addresses, only a number of repeats."""
    columns = rows = column = row = 0
    for tag in _ODS_ROW_OR_CELL.finditer(xml):
        attributes = tag[2] or b""
        repeats = int(found[1]) if (found := _ODS_REPEATS.search(attributes)) else 1
        if tag[1] == b"table":
            row = 0
        elif tag[1] == b"table-row":
            row, column = row + repeats, 0
        else:
            column += repeats
            if b"value" in attributes:
                columns, rows = max(columns, column), max(rows, row)
        if columns * rows > MOST_CELLS:
            break
    return columns * rows
