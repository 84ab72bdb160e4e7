"""A workbook packed again for calamine, with every sheet that is too large left empty."""

import posixpath
import re
from collections.abc import Callable
from io import BytesIO
from itertools import islice, pairwise
from xml.etree import ElementTree
from zipfile import ZipFile

from papergen.game.errors import PapergenError
from papergen.reading.files.formats import LOCKED
from papergen.reading.files.source import MEGABYTE
from papergen.reading.files.survey import Allowance, Survey, TooLargeError, too_large

MOST_SHEETS = 1000

_MOST_INDEX = 4  # megabytes of the parts that list the sheets
_MOST_CONTENT = 100  # megabytes. An .ods file keeps all its sheets in one part.
_TYPICAL_SHARE = 5  # Not every cell holds the longest text, so it is counted at a fifth.
# calamine reads an error as an empty cell, so errors are first turned into the text they show.
_XLSX_ERROR = rb"""(<(?:\w+:)?c\s[^<>]*?\bt=)["']e["']""", rb'\1"str"'
_ODS_ERROR = rb'-value="" calcext:value-type="error"><text:p>([^<"]*)', rb'-value="\1"><text:p>\1'

_Parts = dict[str, bytes]
Surveys = dict[int, Survey | TooLargeError]  # by the sheet's place in the workbook


def repack(data: bytes) -> tuple[BytesIO, Surveys]:
    with ZipFile(BytesIO(data)) as source:
        parts, surveys = _ods(source) if "content.xml" in source.namelist() else _xlsx(source)
    file = BytesIO()
    with ZipFile(file, "w") as target:
        for name, xml in parts.items():
            target.writestr(name, xml)
    file.seek(0)
    return file, surveys


def _that_fit(
    sizes: list[int], read: Callable[[int], bytes], longest_shared: int, allowance: Allowance
) -> tuple[dict[int, bytes], Surveys]:
    """Smallest first, so that a large sheet cannot crowd out the one that is meant."""
    if len(sizes) > MOST_SHEETS:
        raise too_large(f"is over the limit of {MOST_SHEETS:,} sheets")
    kept, copies = {}, Allowance()
    surveys: Surveys = {}
    for index in sorted(range(len(sizes)), key=sizes.__getitem__):
        try:
            allowance.unpack(sizes[index])
            xml = read(index)
            surveys[index] = survey = Survey(xml, allowance)
            copies.unpack(survey.filled * max(longest_shared, _longest(xml)) // _TYPICAL_SHARE)
            kept[index] = xml
        except TooLargeError as error:
            surveys[index] = error
    return kept, surveys


def _longest(xml: bytes) -> int:
    """The length of its longest text. calamine copies a text for each cell that uses it."""
    return max(map(len, re.split(rb"<(?:\w+:)?si>|<table:table-cell", xml)[1:]), default=0)


def _xlsx(source: ZipFile) -> tuple[_Parts, Surveys]:
    # Sheets, pictures and charts lie in folders below these.
    names = [name for name in source.namelist() if name.replace("_rels/", "").count("/") <= 1]
    parts = _unpacked(source, [name for name in names if name.endswith((".xml", ".rels"))])
    paths = _sheet_paths(parts["xl/workbook.xml"], parts["xl/_rels/workbook.xml.rels"])
    sizes = [source.getinfo(path).file_size for path in paths]
    longest = max(map(_longest, parts.values()))
    kept, surveys = _that_fit(sizes, lambda index: source.read(paths[index]), longest, Allowance())
    for index, path in enumerate(paths):
        parts[path] = re.sub(*_XLSX_ERROR, kept.get(index, b"<worksheet><sheetData/></worksheet>"))
    return parts, surveys


def _sheet_paths(index: bytes, relations: bytes) -> list[str]:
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


def _ods(source: ZipFile) -> tuple[_Parts, Surveys]:
    parts = _unpacked(source, ["mimetype", "META-INF/manifest.xml"])
    if b"encryption-data" in parts["META-INF/manifest.xml"]:
        raise PapergenError("it is {}. {}".format(*LOCKED))
    if source.getinfo("content.xml").file_size > _MOST_CONTENT * MEGABYTE:
        raise too_large(f"unpacks to over the limit of {_MOST_CONTENT} MB")
    content, allowance = source.read("content.xml"), Allowance()
    tags = list(islice(re.finditer(rb"<table:table\s[^<>]*>", content), MOST_SHEETS + 1))
    cuts = [*(tag.start() for tag in tags), content.rindex(b"</office:spreadsheet>")]
    sizes = [end - start for start, end in pairwise(cuts)]
    allowance.unpack(len(content) - sum(sizes))
    kept, surveys = _that_fit(sizes, lambda at: content[cuts[at] : cuts[at + 1]], 0, allowance)
    empty = [tag[0].replace(b"/>", b">") + b"</table:table>" for tag in tags]
    sheets = (re.sub(*_ODS_ERROR, kept.get(index, xml)) for index, xml in enumerate(empty))
    parts["content.xml"] = b"".join([content[: cuts[0]], *sheets, content[cuts[-1] :]])
    return parts, surveys


def _unpacked(source: ZipFile, names: list[str]) -> _Parts:
    Allowance().unpack(sum(source.getinfo(name).file_size for name in names))
    return {name: source.read(name) for name in names}
