"""A workbook packed again for calamine, with every sheet that is too large left empty.

Both kinds of workbook are zip files of XML parts. An .xlsx file has a part for each sheet, and an
.ods file keeps all its sheets in one.
"""

import posixpath
import re
from collections.abc import Callable
from io import BytesIO
from itertools import islice, pairwise
from xml.etree import ElementTree
from zipfile import ZipFile

from papergen.reading.files.formats import Format
from papergen.reading.files.shown import formats_by_style, ods_as_shown, xlsx_as_shown
from papergen.reading.files.source import MEGABYTE
from papergen.reading.files.survey import Allowance, Survey, TooLargeError, too_large

MOST_SHEETS = 1000

_MOST_INDEX = 4  # megabytes of the parts that list an .xlsx file's sheets
_MOST_CONTENT = 100  # megabytes of the part that holds an .ods file's sheets
_TYPICAL_SHARE = 5  # Not every cell holds the longest text, so it is counted at a fifth.
_ODS_CONTENT, _ODS_MANIFEST = "content.xml", "META-INF/manifest.xml"
_XLSX_STYLES = "xl/styles.xml"
_ODS_SHEET_START = re.compile(rb"<table:table\s[^<>]*>")
_EMPTY_XLSX_SHEET = b"<worksheet><sheetData/></worksheet>"
# calamine reads an error as an empty cell, so errors are first turned into the text they show.
# Each of these is a pattern and its replacement.
_XLSX_ERROR = rb"""(<(?:\w+:)?c\s[^<>]*?\bt=)["']e["']""", rb'\1"str"'
_ODS_ERROR = rb'-value="" calcext:value-type="error"><text:p>([^<"]*)', rb'-value="\1"><text:p>\1'

_Parts = dict[str, bytes]  # by their paths in the zip file
Surveys = dict[int, Survey | TooLargeError]  # by the sheet's place in the workbook


def repack(data: bytes, *, as_shown: bool = False) -> tuple[BytesIO, Surveys]:
    """A copy of the workbook that is safe to open, and the survey of each sheet.

    With `as_shown`, each number in the copy is the text that its cell shows.
    """
    with ZipFile(BytesIO(data)) as source:
        is_ods = _ODS_CONTENT in source.namelist()
        parts, surveys = _ods_parts(source) if is_ods else _xlsx_parts(source)
    if as_shown:
        parts |= _ods_as_shown(parts) if is_ods else _xlsx_as_shown(parts)
    file = BytesIO()
    with ZipFile(file, "w") as target:
        for name, xml in parts.items():
            target.writestr(name, xml)
    file.seek(0)
    return file, surveys


def _ods_as_shown(parts: _Parts) -> _Parts:
    """The part that holds an .ods file's sheets, with text for their numbers."""
    return {_ODS_CONTENT: ods_as_shown(parts[_ODS_CONTENT])}


def _xlsx_as_shown(parts: _Parts) -> _Parts:
    """The parts that hold an .xlsx file's sheets, with text for their numbers."""
    formats = formats_by_style(parts[_XLSX_STYLES]) if _XLSX_STYLES in parts else {}
    sheets = [path for path in parts if not _is_shared_part(path)]
    return {path: xlsx_as_shown(parts[path], formats) for path in sheets}


def _sheets_that_fit(
    sizes: list[int], xml_of: Callable[[int], bytes], allowance: Allowance, longest_shared: int = 0
) -> tuple[dict[int, bytes], Surveys]:
    """The XML of each sheet that fits the allowance, and every sheet's survey or error.

    The smallest go first, so that a large sheet cannot crowd out the one that is meant.
    `longest_shared` is the length of the longest text that is kept outside the sheets.
    """
    if len(sizes) > MOST_SHEETS:
        raise too_large(f"is over the limit of {MOST_SHEETS:,} sheets")
    kept: dict[int, bytes] = {}
    surveys: Surveys = {}
    for_copies = Allowance()  # calamine copies a text for each cell that uses it.
    for index in sorted(range(len(sizes)), key=sizes.__getitem__):
        try:
            allowance.spend_bytes(sizes[index])
            xml = xml_of(index)
            survey = Survey(xml, allowance)
            longest = max(longest_shared, _longest_text(xml))
            for_copies.spend_bytes(survey.filled * longest // _TYPICAL_SHARE)
            kept[index], surveys[index] = xml, survey
        except TooLargeError as error:
            surveys[index] = error
    return kept, surveys


def _longest_text(xml: bytes) -> int:
    """About how many bytes the longest shared text (.xlsx) or cell (.ods) in this XML has."""
    return max(map(len, re.split(rb"<(?:\w+:)?si>|<table:table-cell", xml)[1:]), default=0)


def _xlsx_parts(source: ZipFile) -> tuple[_Parts, Surveys]:
    """The parts of an .xlsx file that calamine needs, and the surveys of its sheets."""
    parts = _unpacked(source, [name for name in source.namelist() if _is_shared_part(name)])
    paths = _sheet_paths(parts["xl/workbook.xml"], parts["xl/_rels/workbook.xml.rels"])
    kept, surveys = _sheets_that_fit(
        sizes=[source.getinfo(path).file_size for path in paths],
        xml_of=lambda index: source.read(paths[index]),
        allowance=Allowance(),
        longest_shared=max(map(_longest_text, parts.values())),
    )
    for index, path in enumerate(paths):
        parts[path] = re.sub(*_XLSX_ERROR, kept.get(index, _EMPTY_XLSX_SHEET))
    return parts, surveys


def _is_shared_part(path: str) -> bool:
    """Whether a part serves the whole workbook, as xl/styles.xml does.

    Sheets, pictures and charts lie in deeper folders.
    """
    return path.endswith((".xml", ".rels")) and path.replace("_rels/", "").count("/") <= 1


def _sheet_paths(index: bytes, relations: bytes) -> list[str]:
    """The path of each sheet's part, in order. `index` gives their ids, and `relations` paths."""
    if len(index) + len(relations) > _MOST_INDEX * MEGABYTE:
        raise too_large(f"has an index of sheets that is over the limit of {_MOST_INDEX} MB")
    links = ElementTree.fromstring(relations)
    paths = {link.get("Id"): posixpath.join("/xl", link.get("Target", "")) for link in links}
    sheets = ElementTree.fromstring(index).iterfind("*/{*}sheet")
    ids = [value for sheet in sheets for key, value in sheet.items() if key.endswith("}id")]
    return [posixpath.normpath(paths[each]).lstrip("/") for each in ids]


def _ods_parts(source: ZipFile) -> tuple[_Parts, Surveys]:
    """The parts of an .ods file that calamine needs, and the surveys of its sheets."""
    parts = _unpacked(source, ["mimetype", _ODS_MANIFEST])
    if b"encryption-data" in parts[_ODS_MANIFEST]:
        raise Format.LOCKED.refusal()
    if source.getinfo(_ODS_CONTENT).file_size > _MOST_CONTENT * MEGABYTE:
        raise too_large(f"unpacks to over the limit of {_MOST_CONTENT} MB")
    parts[_ODS_CONTENT], surveys = _ods_content_that_fits(source.read(_ODS_CONTENT))
    return parts, surveys


def _ods_content_that_fits(content: bytes) -> tuple[bytes, Surveys]:
    """Cut the content into its sheets, empty those that are too large, and join it up again."""
    starts = list(islice(_ODS_SHEET_START.finditer(content), MOST_SHEETS + 1))
    cuts = [*(start.start() for start in starts), content.rindex(b"</office:spreadsheet>")]
    sizes = [end - start for start, end in pairwise(cuts)]
    allowance = Allowance()
    allowance.spend_bytes(len(content) - sum(sizes))
    kept, surveys = _sheets_that_fit(sizes, lambda at: content[cuts[at] : cuts[at + 1]], allowance)
    emptied = [start[0].replace(b"/>", b">") + b"</table:table>" for start in starts]
    sheets = (re.sub(*_ODS_ERROR, kept.get(index, empty)) for index, empty in enumerate(emptied))
    return b"".join([content[: cuts[0]], *sheets, content[cuts[-1] :]]), surveys


def _unpacked(source: ZipFile, names: list[str]) -> _Parts:
    """These parts of a zip file, unless together they are too large."""
    Allowance().spend_bytes(sum(source.getinfo(name).file_size for name in names))
    return {name: source.read(name) for name in names}
