"""The formats that are not plain text, and how to know each from a file's contents."""

import re
from codecs import BOM_UTF8
from enum import Enum, auto
from typing import NamedTuple

from papergen.game.errors import PapergenError


class Family(Enum):
    """Formats that are treated alike, and share one mend where text is wanted."""

    WORKBOOK = auto()  # can be read wherever a table can
    PICTURE = auto()  # is tried as a map
    OTHER_TABLE = auto()  # can be opened by a spreadsheet, but not by papergen
    DOCUMENT = auto()
    RICH_TEXT = auto()
    APPLE = auto()
    ARCHIVE = auto()
    LOCKED = auto()


_MENDS = {
    Family.WORKBOOK: "Save it as plain text.",
    Family.PICTURE: "Type what it shows, and save that as plain text or CSV.",
    Family.OTHER_TABLE: "Open it in a spreadsheet, and save it as .xlsx, .ods or CSV.",
    Family.DOCUMENT: "Save it as plain text or CSV.",
    Family.RICH_TEXT: "Save it as plain text. In TextEdit, use Format > Make Plain Text.",
    Family.APPLE: "Use File > Export To, and choose Excel, CSV or plain text.",
    Family.ARCHIVE: "Unpack it, and name the file inside.",
    Family.LOCKED: "Save a copy with no password.",
}


class Format(Enum):
    """A format's family, and the words that describe it after "it is"."""

    WORKBOOK = Family.WORKBOOK, "a workbook"
    PNG = Family.PICTURE, "a picture (PNG)"
    JPEG = Family.PICTURE, "a picture (JPEG)"
    GIF = Family.PICTURE, "a picture (GIF)"
    BMP = Family.PICTURE, "a picture (BMP)"
    TIFF = Family.PICTURE, "a picture (TIFF)"
    WEBP = Family.PICTURE, "a picture (WebP)"
    AVIF = Family.PICTURE, "a picture (AVIF)"
    HEIC = Family.PICTURE, "a picture (HEIC)"
    JPEG_XL = Family.PICTURE, "a picture (JPEG XL)"
    JPEG_2000 = Family.PICTURE, "a picture (JPEG 2000)"
    PHOTOSHOP = Family.PICTURE, "a picture (Photoshop)"
    GIMP = Family.PICTURE, "a picture (GIMP)"
    POSTSCRIPT = Family.PICTURE, "a drawing (PostScript)"
    SVG = Family.PICTURE, "a drawing (SVG)"
    PDF = Family.PICTURE, "a PDF"
    VIDEO = Family.PICTURE, "a video"
    HTML = Family.OTHER_TABLE, "a web page (HTML)"
    XML = Family.OTHER_TABLE, "an XML file"
    XLS = Family.OTHER_TABLE, "an old Excel workbook (.xls)"
    XLSB = Family.OTHER_TABLE, "a binary Excel workbook (.xlsb)"
    OLD_OFFICE = Family.OTHER_TABLE, "an old Office file"
    WORD = Family.DOCUMENT, "a Word document"
    POWERPOINT = Family.DOCUMENT, "a PowerPoint presentation"
    ODT = Family.DOCUMENT, "a Writer document (.odt)"
    ODP = Family.DOCUMENT, "a presentation (.odp)"
    RTF = Family.RICH_TEXT, "rich text (RTF)"
    APPLE = Family.APPLE, "a Numbers or Pages document"
    ARCHIVE = Family.ARCHIVE, "a compressed archive"
    LOCKED = Family.LOCKED, "protected by a password"

    def __init__(self, family: Family, described: str) -> None:
        """Give names to the two parts of a member's value."""
        self.family, self.described = family, described

    def refusal(self) -> PapergenError:
        """The error for a file in this format, where text is wanted."""
        return PapergenError(f"it is {self.described}. {_MENDS[self.family]}")


class _Signature(NamedTuple):
    """How to know a format: what its files start with, and something that they hold."""

    format: Format
    starts: bytes | tuple[bytes, ...]
    holds: bytes = b""


_ZIP = b"PK\x03\x04"  # The names of its parts are never compressed.
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # It names its parts in UTF-16.
_MEDIA = b"\0\0\0"
_HEAD = 100  # bytes, in which a file's start is sought after any white space

# The first that matches counts.
_SIGNATURES = [
    _Signature(Format.PNG, b"\x89PNG"),
    _Signature(Format.JPEG, b"\xff\xd8\xff"),
    _Signature(Format.GIF, (b"GIF87a", b"GIF89a")),
    _Signature(Format.BMP, b"BM", b"\0\0\0\0"),
    _Signature(Format.TIFF, (b"II*\0", b"MM\0*")),
    _Signature(Format.WEBP, b"RIFF", b"WEBPVP8"),
    _Signature(Format.AVIF, _MEDIA, b"ftypavi"),
    _Signature(Format.HEIC, _MEDIA, b"ftyphe"),
    _Signature(Format.HEIC, _MEDIA, b"ftypmif1"),
    _Signature(Format.JPEG_XL, (b"\0\0\0\x0cJXL ", b"\xff\x0a")),
    _Signature(Format.JPEG_2000, (b"\0\0\0\x0cjP  ", b"\xff\x4f\xff\x51")),
    _Signature(Format.VIDEO, _MEDIA, b"ftyp"),
    _Signature(Format.PHOTOSHOP, b"8BPS\0"),
    _Signature(Format.GIMP, b"gimp xcf "),
    _Signature(Format.POSTSCRIPT, (b"%!PS", b"\xc5\xd0\xd3\xc6")),
    _Signature(Format.PDF, b"%PDF"),
    _Signature(Format.SVG, b"<", b"<svg"),
    _Signature(Format.XML, b"<?xml "),
    _Signature(Format.RTF, b"{\\rtf"),
    _Signature(Format.LOCKED, _OLD_OFFICE, "EncryptedPackage".encode("utf-16-le")),
    _Signature(Format.WORD, _OLD_OFFICE, "WordDocument".encode("utf-16-le")),
    _Signature(Format.XLS, _OLD_OFFICE, "Workbook".encode("utf-16-le")),
    _Signature(Format.OLD_OFFICE, _OLD_OFFICE),
    _Signature(Format.LOCKED, _ZIP, b"encrypted-package"),
    _Signature(Format.WORKBOOK, _ZIP, b"xl/workbook.xml"),
    _Signature(Format.XLSB, _ZIP, b"xl/workbook.bin"),
    _Signature(Format.WORD, _ZIP, b"word/document.xml"),
    _Signature(Format.POWERPOINT, _ZIP, b"ppt/presentation.xml"),
    _Signature(Format.ODT, _ZIP, b"opendocument.text"),
    _Signature(Format.ODP, _ZIP, b"opendocument.presentation"),
    _Signature(Format.APPLE, _ZIP, b"Index/Document.iwa"),
    _Signature(Format.APPLE, _ZIP, b"Index.zip"),
    _Signature(Format.WORKBOOK, _ZIP, b".xml"),
    _Signature(Format.ARCHIVE, (_ZIP, b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ")),
]

_WEB_PAGE_HEAD = 4000  # bytes, since comments may come first
_WEB_PAGE = re.compile(
    rb"(?:[\s\x80-\xff]|<\?xml[^>]*>|<!--.*?-->)*+"  # a byte-order mark, declaration or comment
    rb"<(?:!doctype\s+html|html|head|meta|title|link|style|body|div|span|p|h1|[uo]l|table|tr)"
    rb"[\s>]|(?:[\w-]+:[^\n]*\n)*?mime-version:.*multipart/related",  # or saved as "single file"
    re.IGNORECASE | re.DOTALL,
)

# Pillow opens some formats that have no mark of their own at the start.
_PICTURE_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".tga", ".pcx", ".pbm", ".pgm", ".ppm", ".pnm", ".xbm", ".xpm"),
    *(".ico", ".icns", ".dib", ".dds", ".qoi", ".sgi", ".ras"),
)


def format_of(data: bytes) -> Format | None:
    """The format of a file's contents, or None for text and for whatever is not known."""
    if _WEB_PAGE.match(data[:_WEB_PAGE_HEAD].replace(b"\0", b"")):  # UTF-16 has zeros between.
        return Format.HTML
    head = data[:_HEAD].removeprefix(BOM_UTF8).lstrip()
    for signature in _SIGNATURES:
        if head.startswith(signature.starts) and signature.holds in data:
            return signature.format
    return None


def is_workbook(data: bytes) -> bool:
    """Whether a file seems to be an .xlsx or .ods workbook."""
    return format_of(data) is Format.WORKBOOK


def is_picture(path: str, data: bytes) -> bool:
    """Whether a file is a picture: by its contents or, if those tell nothing, by its suffix."""
    if found := format_of(data):
        return found.family is Family.PICTURE
    return path.lower().endswith(_PICTURE_SUFFIXES)
