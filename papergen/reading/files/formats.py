"""Files that are not plain text, known by their contents, so that a refusal can name them."""

import re
from io import BytesIO
from typing import Literal, NamedTuple

from papergen.game.errors import PapergenError


class Format(NamedTuple):
    name: str
    family: Literal["workbook", "picture", "other"]
    mend: str

    def refusal(self) -> PapergenError:
        return PapergenError(f"it is {self.name}. {self.mend}")


def _picture(name: str) -> Format:
    return Format(name, "picture", "Type what it shows, and save that as plain text or CSV.")


def _document(name: str) -> Format:
    return Format(name, "other", "Save it as plain text or CSV.")


def _spreadsheet(name: str) -> Format:
    return Format(name, "other", "Open it in a spreadsheet, and save it as .xlsx, .ods or CSV.")


WORKBOOK = Format("a workbook", "workbook", "Save it as plain text.")
_LOCKED = Format("protected by a password", "other", "Save a copy with no password.")
_ARCHIVE = Format("a compressed archive", "other", "Unpack it, and name the file inside.")
_APPLE = Format(
    "a Numbers or Pages document",
    "other",
    "Use File > Export To, and choose Excel, CSV or plain text.",
)
_WORD = _document("a Word document")

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_MARKUP = rb"(?:\xef\xbb\xbf)?\s*(?:<[?!].{0,2000}?)?"  # A declaration may come before the root.
_HEAD = 4096  # bytes, in which a format shows

# How each format starts. No pattern may match what a person could type.
_STARTS = {
    rb"\x89PNG": _picture("a picture (PNG)"),
    rb"\xff\xd8\xff": _picture("a picture (JPEG)"),
    rb"GIF8[79]a": _picture("a picture (GIF)"),
    rb"BM....\0\0\0\0": _picture("a picture (BMP)"),
    rb"II\*\0|MM\0\*": _picture("a picture (TIFF)"),
    rb"RIFF....WEBP": _picture("a picture (WebP)"),
    rb"\0...ftypavi[fs]": _picture("a picture (AVIF)"),
    rb"\0...ftyp(?:he[iv].|m[is]f1)": _picture("a picture (HEIC)"),
    rb"\0\0\0\x0cJXL |\xff\x0a": _picture("a picture (JPEG XL)"),
    rb"\0\0\0\x0cjP  |\xff\x4f\xff\x51": _picture("a picture (JPEG 2000)"),
    rb"8BPS\0": _picture("a picture (Photoshop)"),
    rb"gimp xcf ": _picture("a picture (GIMP)"),
    rb"%!PS|\xc5\xd0\xd3\xc6": _picture("a drawing (PostScript)"),
    _MARKUP + rb"<svg\b": _picture("a drawing (SVG)"),
    rb"%PDF": _picture("a PDF"),
    rb"\0...ftyp": _picture("a video"),
    rb"\s*\{\\rtf": Format(
        "rich text (RTF)",
        "other",
        "Save it as plain text. In TextEdit, that is Format > Make Plain Text.",
    ),
    _MARKUP + rb"<(?i:html|table)\b": _spreadsheet("a web page (HTML)"),
    rb"(?:\xef\xbb\xbf)?<\?xml\s": _spreadsheet("an XML file"),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ": _ARCHIVE,
}

# A zip file is known by the name of a part, or by the type that its part "mimetype" states.
_PARTS = {
    "encrypted-package": _LOCKED,
    "xl/workbook.xml": WORKBOOK,
    "application/vnd.oasis.opendocument.spreadsheet": WORKBOOK,
    "xl/workbook.bin": _spreadsheet("a binary Excel workbook (.xlsb)"),
    "word/document.xml": _WORD,
    "application/vnd.oasis.opendocument.text": _document("a Writer document (.odt)"),
    "ppt/presentation.xml": _document("a PowerPoint presentation"),
    "application/vnd.oasis.opendocument.presentation": _document("a presentation (.odp)"),
    "Index/Document.iwa": _APPLE,
    "Index.zip": _APPLE,
}

# Office's old container names its streams in UTF-16. A locked .xlsx is wrapped in it too.
_STREAMS = {
    "EncryptedPackage": _LOCKED,
    "WordDocument": _WORD,
    "Workbook": _spreadsheet("an old Excel workbook (.xls)"),
    "Book": _spreadsheet("an old Excel workbook (.xls)"),
}


def format_of(data: bytes) -> Format | None:
    """None for text, and for whatever is not known."""
    if data.startswith(_ZIP):
        return _zipped(data)
    if data.startswith(_OLD_OFFICE):
        found = (kind for name, kind in _STREAMS.items() if name.encode("utf-16-le") in data)
        return next(found, _spreadsheet("an old Office file"))
    head = data[:_HEAD]
    return next((kind for start, kind in _STARTS.items() if re.match(start, head, re.DOTALL)), None)


def _zipped(data: bytes) -> Format:
    import zipfile  # Only workbooks need it, and start-up time is measured.

    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            names = set(archive.namelist())
            if "mimetype" in names:
                stated = archive.open("mimetype").read(_HEAD).decode().strip()
                names.add(stated.removesuffix("-template"))
            manifest = "META-INF/manifest.xml"
            if manifest in names and b"encryption-data" in archive.open(manifest).read(_HEAD * 16):
                return _LOCKED
    except Exception:  # It is damaged, and the workbook reader says so.
        return WORKBOOK
    unknown = WORKBOOK if any(name.endswith(".xml") for name in names) else _ARCHIVE
    return next((kind for part, kind in _PARTS.items() if part in names), unknown)
