"""A sheet's XML, with each number turned into the text that its cell shows: 0.1 into "10%".

calamine gives only what a cell stores, and labels and words must be printed as they are seen. An
.ods file keeps that text too. An .xlsx file has only each cell's style, which names a format:

    styles.xml  <numFmt numFmtId="164" formatCode="0%"/>  <cellXfs> <xf numFmtId="164"/> ...
    a sheet     <c r="B2" s="0"><v>0.1</v></c>
"""

import re
from html import escape
from xml.etree import ElementTree

from papergen.reading.files.number_formats import BUILT_IN_FORMATS, GENERAL, formatted
from papergen.reading.files.spoilt import UNSHOWN

_ODS_VALUE = re.compile(
    rb'office:value-type="(?!string)\w+"([^<>]*(?<!/)>\s*<text:p>([^<"]+)</text:p>)'
)
_XLSX_CELL = re.compile(
    rb"(?P<tag><(?:\w+:)?c(?:\s[^<>]*)?)(?<!/)>"
    rb"(?P<before>\s*(?:<(?:\w+:)?f\b[^<>]*>(?:[^<]*</(?:\w+:)?f>)?\s*)?<(?:\w+:)?v>)"  # a formula
    rb"(?P<value>[^<]+)"
)
_TYPE = re.compile(rb"""\st=["'](\w+)["']""")
_STYLE = re.compile(rb"""\ss=["'](\d{1,9})["']""")
_NUMBER, _TRUE_OR_FALSE, _DATE = b"n", b"b", b"d"  # the types of cell that are not text


def ods_as_shown(xml: bytes) -> bytes:
    """The content of an .ods file, in which every cell is text."""
    return _ODS_VALUE.sub(rb'office:string-value="\2" office:value-type="string"\1', xml)


def formats_by_style(styles: bytes) -> dict[int, str | None]:
    """The number format of each style of an .xlsx file. None is one that is not known here."""
    root = ElementTree.fromstring(styles)
    own = root.iterfind("{*}numFmts/{*}numFmt")
    codes = BUILT_IN_FORMATS | {
        each.get("numFmtId", ""): each.get("formatCode", "") for each in own
    }
    used = root.iterfind("{*}cellXfs/{*}xf")
    return {index: codes.get(style.get("numFmtId", "0")) for index, style in enumerate(used)}


def xlsx_as_shown(xml: bytes, formats: dict[int, str | None]) -> bytes:
    """A sheet of an .xlsx file, in which every cell is text."""
    return _XLSX_CELL.sub(lambda cell: _as_text_cell(cell, formats), xml)


def _as_text_cell(cell: re.Match[bytes], formats: dict[int, str | None]) -> bytes:
    """The start of one cell's XML, with the text that it shows in the place of its value."""
    typed, styled = _TYPE.search(cell["tag"]), _STYLE.search(cell["tag"])
    kind, stored = typed[1] if typed else _NUMBER, cell["value"].decode()
    if kind == _NUMBER:
        code = formats.get(int(styled[1]) if styled else 0, GENERAL)
        text = None if code is None else formatted(float(stored), code)
    elif kind == _TRUE_OR_FALSE:
        text = "FALSE" if stored == "0" else "TRUE"
    elif kind == _DATE:
        text = None
    else:
        return cell[0]
    tag = _TYPE.sub(b"", cell["tag"]) + b' t="str">'
    return tag + cell["before"] + escape(text or UNSHOWN).encode()
