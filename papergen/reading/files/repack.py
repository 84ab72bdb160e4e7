"""A workbook packed again for calamine, with every sheet that is too large left empty."""

import posixpath
import re
from collections.abc import Callable
from io import BytesIO
from itertools import islice
from typing import NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

from papergen.reading.files.source import MEGABYTE
from papergen.reading.files.survey import (
    Allowance,
    Survey,
    TooLargeError,
    survey_ods,
    survey_xlsx,
    too_large,
)

MOST_SHEETS = 1000

_MOST_INDEX = 4  # megabytes of the parts that list the sheets
_MOST_CONTENT = 100  # megabytes. An .ods file keeps all its sheets in one part.
_TYPICAL_SHARE = 5  # Not every cell holds the longest text, so it is counted at a fifth.

_EMPTY_SHEET = b"<worksheet><sheetData/></worksheet>"
_ODS_SHEET = re.compile(rb"<table:table\s[^<>]*>")
_TEXT_START = re.compile(rb"<(?:\w+:)?si>|<table:table-cell")
# calamine reads an error as an empty cell, so errors are first turned into the text they show.
_XLSX_ERROR = re.compile(rb"""(<(?:\w+:)?c\s[^<>]*?\bt=)["']e["']""")
_ODS_ERROR = re.compile(rb'-value="" calcext:value-type="error"><text:p>([^<"]*)')

_Parts = dict[str, bytes]
_Outcome = Survey | TooLargeError


class Repacked(NamedTuple):
    file: BytesIO
    sheets: list[_Outcome]  # in the workbook's order


def repack(data: bytes) -> Repacked:
    with ZipFile(BytesIO(data)) as source:
        parts, sheets = _ods(source) if "content.xml" in source.namelist() else _xlsx(source)
    file = BytesIO()
    with ZipFile(file, "w") as target:
        for name, xml in parts.items():
            target.writestr(name, xml)
    file.seek(0)
    return Repacked(file, sheets)


def _smallest_first(sizes: list[int], take: Callable[[int], Survey]) -> list[_Outcome]:
    """So a large sheet cannot use up the allowance before the one that is wanted is reached."""
    if len(sizes) > MOST_SHEETS:
        raise too_large(f"is over the limit of {MOST_SHEETS:,} sheets")
    outcomes: dict[int, _Outcome] = {}
    for index in sorted(range(len(sizes)), key=sizes.__getitem__):
        try:
            outcomes[index] = take(index)
        except TooLargeError as error:
            outcomes[index] = error
    return [outcomes[index] for index in range(len(sizes))]


def _longest_text(xml: bytes) -> int:
    """calamine makes a copy of a text for each cell that uses it."""
    return max(map(len, _TEXT_START.split(xml)[1:]), default=0)


def _xlsx(source: ZipFile) -> tuple[_Parts, list[_Outcome]]:
    # Sheets, pictures and charts lie in folders below these.
    shared = [
        part
        for part in source.infolist()
        if part.filename.endswith((".xml", ".rels"))
        and part.filename.replace("_rels/", "").count("/") <= 1
    ]
    Allowance().unpack(sum(part.file_size for part in shared))
    parts = {part.filename: source.read(part) for part in shared}
    longest = max(map(_longest_text, parts.values()))
    paths = _sheet_paths(parts)
    sizes = [source.getinfo(path).file_size for path in paths]
    parts |= dict.fromkeys(paths, _EMPTY_SHEET)
    allowance, copies = Allowance(), Allowance()

    def take(index: int) -> Survey:
        allowance.unpack(sizes[index])
        xml = source.read(paths[index])
        sheet = survey_xlsx(xml, allowance)
        copies.unpack(sheet.filled * longest // _TYPICAL_SHARE)
        parts[paths[index]] = _XLSX_ERROR.sub(rb'\1"str"', xml)
        return sheet

    return parts, _smallest_first(sizes, take)


def _sheet_paths(parts: _Parts) -> list[str]:
    index, relations = parts["xl/workbook.xml"], parts["xl/_rels/workbook.xml.rels"]
    if len(index) + len(relations) > _MOST_INDEX * MEGABYTE:
        raise too_large(f"has an index of sheets that is over the limit of {_MOST_INDEX} MB")
    links = ElementTree.fromstring(relations)
    paths = {link.get("Id"): posixpath.join("/xl", link.get("Target", "")) for link in links}
    return [
        posixpath.normpath(paths[value]).lstrip("/")
        for sheet in ElementTree.fromstring(index).iterfind("*/{*}sheet")
        for key, value in sheet.items()
        if key.endswith("}id")
    ]


def _ods(source: ZipFile) -> tuple[_Parts, list[_Outcome]]:
    if source.getinfo("content.xml").file_size > _MOST_CONTENT * MEGABYTE:
        raise too_large(f"unpacks to over the limit of {_MOST_CONTENT} MB")
    small = ("mimetype", "META-INF/manifest.xml")
    Allowance().unpack(sum(source.getinfo(name).file_size for name in small))
    content = source.read("content.xml")
    starts = list(islice(_ODS_SHEET.finditer(content), MOST_SHEETS + 1))
    ends = [tag.start() for tag in starts[1:]] + [content.rindex(b"</office:spreadsheet>")]
    sizes = [end - tag.start() for tag, end in zip(starts, ends, strict=True)]
    kept = [tag[0].replace(b"/>", b">") + b"</table:table>" for tag in starts]
    allowance, copies = Allowance(), Allowance()

    def take(index: int) -> Survey:
        allowance.unpack(sizes[index])
        xml = content[starts[index].start() : ends[index]]
        sheet = survey_ods(xml, allowance)
        copies.unpack(sheet.filled * _longest_text(xml) // _TYPICAL_SHARE)
        kept[index] = _ODS_ERROR.sub(rb'-value="\1"><text:p>\1', xml)
        return sheet

    allowance.unpack(len(content) - sum(sizes))
    sheets = _smallest_first(sizes, take)
    parts = {name: source.read(name) for name in small}
    parts["content.xml"] = b"".join([content[: starts[0].start()], *kept, content[ends[-1] :]])
    return parts, sheets
