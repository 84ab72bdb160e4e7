"""Files that are not plain text, known by their contents, so that a refusal can name them."""

from codecs import BOM_UTF8

# Each family of formats has one mend.
WORKBOOK = "Save it as plain text."
PICTURE = "Type what it shows, and save that as plain text or CSV."
_DOCUMENT = "Save it as plain text or CSV."
_SPREADSHEET = "Open it in a spreadsheet, and save it as .xlsx, .ods or CSV."
_ARCHIVE = "a compressed archive", "Unpack it, and name the file inside."
_APPLE = "a Numbers or Pages document", "Use File > Export To, and choose Excel, CSV or plain text."
LOCKED = "protected by a password", "Save a copy with no password."

_ZIP = b"PK\x03\x04"  # The names of its parts are never compressed.
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # It names its parts in UTF-16.
_MEDIA = b"\0\0\0"

# How a format starts, and something that it holds; its name, and its mend. The first match counts.
_FORMATS: list[tuple[bytes | tuple[bytes, ...], bytes, str, str]] = [
    (b"\x89PNG", b"", "a picture (PNG)", PICTURE),
    (b"\xff\xd8\xff", b"", "a picture (JPEG)", PICTURE),
    ((b"GIF87a", b"GIF89a"), b"", "a picture (GIF)", PICTURE),
    (b"BM", b"\0\0\0\0", "a picture (BMP)", PICTURE),
    ((b"II*\0", b"MM\0*"), b"", "a picture (TIFF)", PICTURE),
    (b"RIFF", b"WEBPVP8", "a picture (WebP)", PICTURE),
    (_MEDIA, b"ftypavi", "a picture (AVIF)", PICTURE),
    (_MEDIA, b"ftyphe", "a picture (HEIC)", PICTURE),
    (_MEDIA, b"ftypmif1", "a picture (HEIC)", PICTURE),
    ((b"\0\0\0\x0cJXL ", b"\xff\x0a"), b"", "a picture (JPEG XL)", PICTURE),
    ((b"\0\0\0\x0cjP  ", b"\xff\x4f\xff\x51"), b"", "a picture (JPEG 2000)", PICTURE),
    (_MEDIA, b"ftyp", "a video", PICTURE),
    (b"8BPS\0", b"", "a picture (Photoshop)", PICTURE),
    (b"gimp xcf ", b"", "a picture (GIMP)", PICTURE),
    ((b"%!PS", b"\xc5\xd0\xd3\xc6"), b"", "a drawing (PostScript)", PICTURE),
    (b"%PDF", b"", "a PDF", PICTURE),
    ((b"<!DOCTYPE html", b"<!doctype html"), b"", "a web page (HTML)", _SPREADSHEET),
    ((b"<html", b"<HTML", b"<table", b"<TABLE"), b"", "a web page (HTML)", _SPREADSHEET),
    (b"<", b"<svg", "a drawing (SVG)", PICTURE),
    (b"<?xml ", b"", "an XML file", _SPREADSHEET),
    (b"{\\rtf", b"", "rich text (RTF)", f"{WORKBOOK} In TextEdit, use Format > Make Plain Text."),
    (_OLD_OFFICE, "EncryptedPackage".encode("utf-16-le"), *LOCKED),
    (_OLD_OFFICE, "WordDocument".encode("utf-16-le"), "a Word document", _DOCUMENT),
    (_OLD_OFFICE, "Workbook".encode("utf-16-le"), "an old Excel workbook (.xls)", _SPREADSHEET),
    (_OLD_OFFICE, b"", "an old Office file", _SPREADSHEET),
    (_ZIP, b"encrypted-package", *LOCKED),
    (_ZIP, b"xl/workbook.xml", "a workbook", WORKBOOK),
    (_ZIP, b"xl/workbook.bin", "a binary Excel workbook (.xlsb)", _SPREADSHEET),
    (_ZIP, b"word/document.xml", "a Word document", _DOCUMENT),
    (_ZIP, b"ppt/presentation.xml", "a PowerPoint presentation", _DOCUMENT),
    (_ZIP, b"opendocument.text", "a Writer document (.odt)", _DOCUMENT),
    (_ZIP, b"opendocument.presentation", "a presentation (.odp)", _DOCUMENT),
    (_ZIP, b"Index/Document.iwa", *_APPLE),
    (_ZIP, b"Index.zip", *_APPLE),
    (_ZIP, b".xml", "a workbook", WORKBOOK),
    ((_ZIP, b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ"), b"", *_ARCHIVE),
]


def format_of(data: bytes) -> tuple[str, str]:
    """Its name and its mend. Both are empty for text, and for whatever is not known."""
    head = data[:100].removeprefix(BOM_UTF8).lstrip()
    for start, holds, name, mend in _FORMATS:
        if head.startswith(start) and holds in data:
            return name, mend
    return "", ""
