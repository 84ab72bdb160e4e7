"""Files that are not plain text, known by their contents, so that a refusal can name them."""

import re
from codecs import BOM_UTF8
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
_HEAD = 4096  # bytes, in which a format shows

_RTF = Format(
    "rich text (RTF)",
    "other",
    "Save it as plain text. In TextEdit, that is Format > Make Plain Text.",
)

# How each format starts, with ? for any byte. None may be what a person could type.
_STARTS = {
    (b"\x89PNG",): _picture("a picture (PNG)"),
    (b"\xff\xd8\xff",): _picture("a picture (JPEG)"),
    (b"GIF87a", b"GIF89a"): _picture("a picture (GIF)"),
    (b"BM????\0\0\0\0",): _picture("a picture (BMP)"),
    (b"II*\0", b"MM\0*"): _picture("a picture (TIFF)"),
    (b"RIFF????WEBP",): _picture("a picture (WebP)"),
    (b"\0???ftypavi",): _picture("a picture (AVIF)"),
    (b"\0???ftyphe", b"\0???ftypm?f1"): _picture("a picture (HEIC)"),
    (b"\0\0\0\x0cJXL ", b"\xff\x0a"): _picture("a picture (JPEG XL)"),
    (b"\0\0\0\x0cjP  ", b"\xff\x4f\xff\x51"): _picture("a picture (JPEG 2000)"),
    (b"8BPS\0",): _picture("a picture (Photoshop)"),
    (b"gimp xcf ",): _picture("a picture (GIMP)"),
    (b"%!PS", b"\xc5\xd0\xd3\xc6"): _picture("a drawing (PostScript)"),
    (b"%PDF",): _picture("a PDF"),
    (b"\0???ftyp",): _picture("a video"),
    (b"{\\rtf",): _RTF,
    (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ"): _ARCHIVE,
}

# Markup is known by its root, which may come after a declaration.
_DECLARATION = rb"(?s)(?:<[?!].{0,2000}?)?"
_ROOTS = {
    _DECLARATION + rb"<svg\b": _picture("a drawing (SVG)"),
    _DECLARATION + rb"<(?i:html|table)\b": _spreadsheet("a web page (HTML)"),
    rb"<\?xml\s": _spreadsheet("an XML file"),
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
    head = data[:_HEAD].removeprefix(BOM_UTF8).lstrip()
    if head.startswith(b"<"):
        return next((kind for root, kind in _ROOTS.items() if re.match(root, head)), None)
    found = (kind for starts, kind in _STARTS.items() for s in starts if _starts_with(head, s))
    return next(found, None)


def _starts_with(head: bytes, start: bytes) -> bool:
    pairs = zip(start, head, strict=False)
    return len(head) >= len(start) and all(wanted in (byte, ord("?")) for wanted, byte in pairs)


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
