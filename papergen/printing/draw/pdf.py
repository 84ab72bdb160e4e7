"""Pages into a PDF, with its bookmarks, its metadata and its requests to the print dialog."""

from collections.abc import Iterable
from io import BytesIO
from typing import Literal, NamedTuple

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from papergen.printing.draw.figures import Page
from papergen.printing.draw.fonts import font
from papergen.printing.draw.painter import Painter
from papergen.printing.draw.style import MARGIN

Edge = Literal["short", "long"]


class Document(NamedTuple):
    """A finished PDF, and what the user must know to print it."""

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
    """Draw the pages into one PDF. `duplex` asks the print dialog for both sides of the paper."""
    file = BytesIO()
    canvas = _new_canvas(file, title, language, keywords)
    painter = Painter(canvas)
    edges = []
    for page in pages:
        _add_page(canvas, painter, page)
        edges.append(_flip_edge(page))
    canvas.setViewerPreference("PrintScaling", "None")
    if duplex:
        canvas.setViewerPreference("Duplex", f"DuplexFlip{edges[0].title()}Edge")
    _save(canvas)
    return Document(file.getvalue(), len(edges), edges[0])


def _new_canvas(file: BytesIO, title: str, language: str, keywords: str) -> Canvas:
    """An empty PDF that has its metadata."""
    canvas = Canvas(
        file,
        invariant=True,  # It has no real date, so the same game gives the same bytes.
        pageCompression=True,
        pdfVersion=(1, 7),  # the first that can ask for both sides of the paper
        # Else the PDF would list Helvetica, unembedded. The stubs take this name for a number.
        initialFontName=font(False).fontName,  # type: ignore[arg-type]
        lang=language,
    )
    canvas.setTitle(title)
    canvas.setKeywords(keywords)
    canvas.setCreator("papergen")
    canvas.setAuthor("")
    canvas.setSubject("")
    return canvas


def _add_page(canvas: Canvas, painter: Painter, page: Page) -> None:
    """Paint one page within its margins, and add its bookmark if it has one."""
    width, height = page.size
    canvas.setPageSize((width * mm, height * mm))
    if page.bookmark:
        key = f"page {canvas.getPageNumber()}"
        canvas.bookmarkPage(key)
        canvas.addOutlineEntry(page.bookmark, key)
        canvas.showOutline()
    # A PDF's origin is at the foot of the page, so the top margin lies above it.
    painter.paint(page.figure.marks, MARGIN, MARGIN - height)
    canvas.showPage()


def _flip_edge(page: Page) -> Edge:
    """The edge to flip the paper on, so that the back of this page is the right way up."""
    width, height = page.size
    return "short" if width > height else "long"


def _save(canvas: Canvas) -> None:
    """Write the PDF to its file, with its compressed streams left binary.

    By default reportlab spells them out in ASCII, which is slow and a quarter larger. The setting
    is global, so it is put back for any program that uses reportlab too.
    """
    usual, rl_config.useA85 = rl_config.useA85, False
    try:
        canvas.save()
    finally:
        rl_config.useA85 = usual
