"""Pages into a PDF. Only here are millimetres turned into points, and the y axis flipped."""

from collections.abc import Iterable
from functools import cache
from io import BytesIO
from typing import Any

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from papergen.printing.draw.figures import Boxes, Figure, Lines, Page, Placed, Point, Text
from papergen.printing.draw.fonts import font_name
from papergen.printing.draw.style import MARGIN, Colour

_BLEED = 5  # points round a shared figure, for the thickness of its outermost lines
_ARC = 0.4477  # How far from a corner the handles of a quarter circle lie, in radii.


def render(pages: Iterable[Page], title: str) -> bytes:
    file = BytesIO()
    # `invariant` leaves out the date, so that the same game gives the same bytes.
    font: Any = font_name(False)  # The type stubs take the font's name for a number.
    canvas = Canvas(file, invariant=1, initialFontName=font, lang="en")
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("papergen")
    canvas.setViewerPreference("PrintScaling", "None")
    painter = _Painter(canvas)
    for number, ((width, height), figure, bookmark) in enumerate(pages):
        canvas.setPageSize((width * mm, height * mm))
        if bookmark:
            canvas.bookmarkPage(str(number))
            canvas.addOutlineEntry(bookmark, str(number))
            canvas.showOutline()
        painter.share_within(figure)
        painter.paint(figure, MARGIN, MARGIN - height)
        canvas.showPage()
    # ASCII85 is slow and swells the file. The setting is global, so it is put back.
    before, rl_config.useA85 = rl_config.useA85, 0
    try:
        canvas.save()
    finally:
        rl_config.useA85 = before
    return file.getvalue()


class _Painter:
    """Paths are written as PDF operators: reportlab's own take several times as long."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._forms: dict[Figure, str] = {}
        self._texts: dict[tuple[str, float, bool], str] = {}

    def share_within(self, figure: Figure) -> None:
        """Store the shared figures first, since reportlab cannot begin one inside another."""
        if figure in self._forms:
            return
        for mark in figure.marks:
            if isinstance(mark, Placed):
                self.share_within(mark.figure)
        if figure.shared:
            name = f"F{len(self._forms)}"
            right, bottom = int(figure.width * mm) + _BLEED, -int(figure.height * mm) - _BLEED
            self._canvas.beginForm(name, -_BLEED, bottom, right, _BLEED)
            self.paint(figure, 0, 0)
            self._canvas.endForm()
            self._forms[figure] = name

    def paint(self, figure: Figure, x: float, y: float) -> None:
        canvas = self._canvas
        if figure in self._forms:
            canvas.addLiteral(f"q 1 0 0 1 {_at(x, y)} cm")
            canvas.doForm(self._forms[figure])
            canvas.addLiteral("Q")
            return
        for mark in figure.marks:
            if isinstance(mark, Placed):
                self.paint(mark.figure, x + mark.x, y + mark.y)
            elif isinstance(mark, Text):
                self._write(mark, x, y)
            else:
                path = _lines(mark, x, y) if isinstance(mark, Lines) else _boxes(mark, x, y)
                canvas.addLiteral(path)

    def _write(self, mark: Text, x: float, y: float) -> None:
        # reportlab is left to encode the text, since it keeps count of the glyphs to embed.
        key = mark.text, mark.size, mark.bold
        if key not in self._texts:
            text = self._canvas.beginText()
            text.setFont(font_name(mark.bold), mark.size)
            text.textLine(mark.text)
            self._texts[key] = text.getCode()
        at = _at(x + mark.x, y + mark.baseline)
        self._canvas.addLiteral(f"q 1 0 0 1 {at} cm {_rgb(mark.colour)} rg {self._texts[key]} Q")


def _at(x: float, y: float) -> str:
    return f"{x * mm:.2f} {-y * mm:.2f}"


@cache
def _rgb(colour: Colour) -> str:
    return " ".join(f"{part / 255:.3f}" for part in colour)


def _pen(colour: Colour, thickness: float) -> str:
    return f"{_rgb(colour)} RG {thickness * mm:.3f} w"


def _lines(mark: Lines, x: float, y: float) -> str:
    paths = []
    for (start_x, start_y), *rest in mark.lines:
        points = " ".join([_at(x + next_x, y + next_y) for next_x, next_y in rest])
        paths.append(f"{_at(x + start_x, y + start_y)} m {points} {'c' if rest[1:] else 'l'}")
    ends = "[5 4] 0 d" if mark.dashed else "1 J"
    return f"q {ends} {_pen(mark.colour, mark.thickness)} {' '.join(paths)} S Q" if paths else ""


def _boxes(mark: Boxes, x: float, y: float) -> str:
    if not mark.rectangles or not (mark.fill or mark.outline):
        return ""
    paths = (
        _rounded(x + left, y + top, width, height, mark.radius)
        if mark.radius
        else f"{_at(x + left, y + top)} {_at(width, height)} re"
        for left, top, width, height in mark.rectangles
    )
    fill = f"{_rgb(mark.fill)} rg" if mark.fill else ""
    pen = _pen(mark.outline, mark.thickness) if mark.outline else ""
    return f"{fill} {pen} {' '.join(paths)} {'B' if fill and pen else 'f' if fill else 'S'}"


def _rounded(left: float, top: float, width: float, height: float, radius: float) -> str:
    right, bottom = left + width, top + height
    # Each corner, with the ways back along the side before it and on along the side after it.
    corners: list[tuple[Point, Point, Point]] = [
        ((right, top), (-1, 0), (0, 1)),
        ((right, bottom), (0, -1), (-1, 0)),
        ((left, bottom), (1, 0), (0, -1)),
        ((left, top), (0, 1), (1, 0)),
    ]
    path = [f"{_at(left + radius, top)} m"]
    for (x, y), back, on in corners:
        steps = ((back, radius), (back, radius * _ARC), (on, radius * _ARC), (on, radius))
        start, *curve = (_at(x + way[0] * far, y + way[1] * far) for way, far in steps)
        path.append(f"{start} l {' '.join(curve)} c")
    return " ".join(path) + " h"
