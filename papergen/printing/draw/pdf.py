"""Pages into a PDF.

reportlab keeps the file's objects and embeds the fonts. Its canvas is passed by, since drawing
the pictures through it takes longer than all the rest of a kit.
"""

import zlib
from collections.abc import Iterable
from itertools import groupby
from typing import Any, Literal, NamedTuple

from reportlab.lib.units import mm
from reportlab.pdfbase import pdfdoc

from papergen.printing.draw.figures import Figure, Page
from papergen.printing.draw.fonts import font
from papergen.printing.draw.painter import Painter
from papergen.printing.draw.style import MARGIN

Edge = Literal["short", "long"]

_BLEED = 5  # points round a shared figure, for the thickness of its outermost lines
_QUICKEST = 1  # zlib's level. The usual one takes three times as long, for a file a fifth smaller.


class Document(NamedTuple):
    pdf: bytes
    pages: int
    edge: Edge  # what a two-sided printer must flip the paper on


def render(
    pages: Iterable[Page],
    title: str,
    *,
    language: str = "en",
    duplex: bool = False,
    keywords: str = "",
) -> Document:
    """`duplex` asks the print dialog for both sides of the paper."""
    file = _File(language)
    edges: list[Edge] = []
    for page in pages:
        file.add(page)
        edges.append("short" if page.size[0] > page.size[1] else "long")
    printing = {"PrintScaling": "/None"}
    if duplex:
        printing["Duplex"] = f"/DuplexFlip{edges[0].title()}Edge"
    return Document(file.finished(title, keywords, printing), len(edges), edges[0])


class _File:
    def __init__(self, language: str) -> None:
        # `invariant` leaves out the date, so that the same game gives the same bytes.
        self._document: Any = pdfdoc.PDFDocument(invariant=1, lang=language, pdfVersion=(1, 7))
        self._forms: dict[Figure, str] = {}
        # For the regular font and the bold one: each letter's subset, and its code there.
        self._letters: list[tuple[dict[str, str], dict[int, str]]] = [({}, {}), ({}, {})]
        self._bookmarks: list[tuple[str, object]] = []

    def add(self, page: Page) -> None:
        (width, height), figure, bookmark = page
        stream, resources = self._painted(figure, MARGIN, MARGIN - height)
        sheet: Any = pdfdoc.PDFPage()
        sheet.MediaBox = f"[0 0 {width * mm:.4f} {height * mm:.4f}]"
        sheet.Contents, sheet.Resources = stream, resources
        if bookmark:
            self._bookmarks.append((bookmark, self._document.thisPageRef()))
        self._document.addPage(sheet)

    def finished(self, title: str, keywords: str, printing: dict[str, str]) -> bytes:
        document, info = self._document, self._document.info
        info.title, info.keywords, info.creator = title, keywords, "papergen"
        info.author = info.subject = ""
        info.digest(document.signature)
        document.Catalog.ViewerPreferences = pdfdoc.PDFDictionary(printing)
        document.Catalog.Outlines = self._outline() if self._bookmarks else None
        for used in document.delayedFonts:
            used.addObjects(document)
        document.Reference(document.Catalog)
        document.Reference(info)
        return bytes(document.format())

    def _painted(self, figure: Figure, x: float, y: float) -> tuple[Any, str]:
        """The figure as a compressed stream, and the fonts and forms that this needs."""
        forms: dict[str, None] = {}

        def form(shared: Figure) -> str:
            name = self._forms.get(shared) or self._store(shared)
            forms[name] = None
            return name

        painter = Painter(form, self._text)
        painter.paint(figure.marks, x, y)
        code = "\n".join(painter.code)
        entries = pdfdoc.PDFDictionary({"Filter": b"/FlateDecode"})
        stream = pdfdoc.PDFStream(entries, zlib.compress(code.encode(), _QUICKEST))
        named = " ".join(f"/{name} {self._reference(name)}" for name in forms)
        return stream, f"<< /Font {self._reference(pdfdoc.BasicFonts)} /XObject << {named} >> >>"

    def _reference(self, name: str) -> str:
        return "{} {} R".format(*self._document.idToObjectNumberAndVersion[name])

    def _store(self, figure: Figure) -> str:
        stream, resources = self._painted(figure, 0, 0)
        right, bottom = int(figure.width * mm) + _BLEED, -int(figure.height * mm) - _BLEED
        stream.dictionary["Subtype"] = b"/Form"
        stream.dictionary["BBox"] = f"[{-_BLEED} {bottom} {right} {_BLEED}]"
        stream.dictionary["Resources"] = resources
        self._forms[figure] = name = f"Form{len(self._forms)}"
        self._document.Reference(stream, name)
        return name

    def _text(self, text: str, size: float, bold: bool) -> str:
        """The font keeps count of the letters to embed, and numbers them in subsets of 256."""
        subsets, codes = self._letters[bold]
        for letter in sorted(set(text).difference(subsets)):
            ((subset, code),) = font(bold).splitString(letter, self._document)
            subsets[letter] = font(bold).getSubsetInternalName(subset, self._document)
            codes[ord(letter)] = code.hex()
        runs = groupby(text, subsets.__getitem__)
        return " ".join(
            [f"{name} {size:.3f} Tf <{''.join(run).translate(codes)}> Tj" for name, run in runs]
        )

    def _outline(self) -> object:
        """The bookmarks, as the chain of entries that PDF asks for."""
        document, count = self._document, len(self._bookmarks)
        links = [pdfdoc.PDFObjectReference(f"Bookmark{number}") for number in range(count)]
        root = pdfdoc.PDFDictionary({"First": links[0], "Last": links[-1], "Count": count})
        for number, (title, page) in enumerate(self._bookmarks):
            entry = {
                "Title": pdfdoc.PDFString(title),
                "Parent": document.Reference(root),
                "Dest": pdfdoc.PDFArray([page, "/Fit"]),
            }
            if number > 0:
                entry["Prev"] = links[number - 1]
            if number < count - 1:
                entry["Next"] = links[number + 1]
            document.Reference(pdfdoc.PDFDictionary(entry), links[number].name)
        document.Catalog.showOutline()
        return root
