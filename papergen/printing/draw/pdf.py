"""Pages into a PDF. Only here are millimetres turned into points, and the y axis flipped."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from io import BytesIO
from typing import Any, Literal, NamedTuple

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from papergen.printing.draw.figures import (
    Boxes,
    Clipped,
    Figure,
    Lines,
    Mark,
    Page,
    Path,
    Placed,
    Point,
    Text,
    Turned,
)
from papergen.printing.draw.fonts import font_name
from papergen.printing.draw.style import MARGIN, Colour

Edge = Literal["short", "long"]

_BLEED = 5  # points round a shared figure, for the thickness of its outermost lines
_ARC = 0.4477  # How far from a corner the handles of a quarter circle lie, in radii.
_HEAVY = 0.022  # the outline of heavy text, as a share of its size
_STEP = re.compile("([MLCZ])([^MLCZ]*)")
_OPERATORS = {"M": "m ", "L": "l ", "C": "c ", "Z": "h "}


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
    file = BytesIO()
    # `invariant` leaves out the date, so that the same game gives the same bytes.
    font: Any = font_name(False)  # The type stubs take the font's name for a number.
    canvas = Canvas(file, invariant=1, initialFontName=font, lang=language)
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setKeywords(keywords)
    canvas.setCreator("papergen")
    canvas.setViewerPreference("PrintScaling", "None")
    painter = _Painter(canvas)
    edges: list[Edge] = []
    for number, ((width, height), figure, bookmark) in enumerate(pages):
        edges.append("short" if width > height else "long")
        canvas.setPageSize((width * mm, height * mm))
        if bookmark:
            canvas.bookmarkPage(str(number))
            canvas.addOutlineEntry(bookmark, str(number))
            canvas.showOutline()
        painter.page(figure, MARGIN, MARGIN - height)
        canvas.showPage()
    if duplex:
        canvas.setViewerPreference("Duplex", f"DuplexFlip{edges[0].title()}Edge")
    # ASCII85 is slow and swells the file. The setting is global, so it is put back.
    before, rl_config.useA85 = rl_config.useA85, 0
    try:
        canvas.save()
    finally:
        rl_config.useA85 = before
    return Document(file.getvalue(), len(edges), edges[0])


class _Painter:
    """Paths are written as PDF operators: reportlab's own take several times as long."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._forms: dict[Figure, str] = {}
        self._texts: dict[tuple[str, float, bool], str] = {}

    def page(self, figure: Figure, x: float, y: float) -> None:
        code: list[str] = []
        self._paint(figure.marks, x, y, code)
        self._emit(code)

    def _emit(self, code: list[str]) -> None:
        for part in code:
            if part.startswith("Form"):
                self._canvas.doForm(part)
            else:
                self._canvas.addLiteral(part)

    def _form(self, figure: Figure) -> str:
        """The name of a shared figure, stored when it is first drawn."""
        if figure not in self._forms:
            # reportlab cannot begin one form inside another, so those within come first.
            code: list[str] = []
            self._paint(figure.marks, 0, 0, code)
            self._forms[figure] = name = f"Form{len(self._forms)}"
            right, bottom = int(figure.width * mm) + _BLEED, -int(figure.height * mm) - _BLEED
            self._canvas.beginForm(name, -_BLEED, bottom, right, _BLEED)
            self._emit(code)
            self._canvas.endForm()
        return self._forms[figure]

    def _paint(self, marks: Sequence[Mark], x: float, y: float, code: list[str]) -> None:
        """Add the marks' operators, and the names of the forms among them, to `code`."""
        for mark in marks:
            if isinstance(mark, Placed):
                if mark.figure.shared:
                    at = _at(x + mark.x, y + mark.y)
                    code += f"q 1 0 0 1 {at} cm", self._form(mark.figure), "Q"
                else:
                    self._paint(mark.figure.marks, x + mark.x, y + mark.y, code)
            elif isinstance(mark, Text):
                code.append(self._text(mark, x, y))
            elif isinstance(mark, Path):
                code.append(_path(mark, x, y))
            elif isinstance(mark, Boxes):
                code.append(_boxes(mark, x, y))
            elif isinstance(mark, Lines):
                code.append(_lines(mark, x, y))
            elif isinstance(mark, Turned):
                self._turn(mark, x, y, code)
            else:
                self._clip(mark, x, y, code)

    def _turn(self, mark: Turned, x: float, y: float, code: list[str]) -> None:
        a, b, c, d, right, down = mark.matrix
        code.append(f"q {a:.4f} {-b:.4f} {-c:.4f} {d:.4f} {_at(x + right, y + down)} cm")
        if mark.figure.shared:
            code.append(self._form(mark.figure))
        else:
            self._paint(mark.figure.marks, 0, 0, code)
        code.append("Q")

    def _clip(self, mark: Clipped, x: float, y: float, code: list[str]) -> None:
        back = f"{1 / mm:.6f} 0 0 {-1 / mm:.6f} 0 0 cm"
        code.append(f"q {_in_millimetres(x, y)} {_operators(mark.steps)} W n {back}")
        self._paint(mark.marks, 0, 0, code)
        code.append("Q")

    def _text(self, mark: Text, x: float, y: float) -> str:
        # reportlab is left to encode the text, since it keeps count of the glyphs to embed.
        key = mark.text, mark.size, mark.bold
        if key not in self._texts:
            text = self._canvas.beginText()
            text.setFont(font_name(mark.bold), mark.size)
            text.textLine(mark.text)
            self._texts[key] = text.getCode()
        ink = f"{_rgb(mark.colour)} rg"
        if mark.heavy:
            ink += f" {_pen(mark.colour, mark.size * _HEAVY)} 1 j 2 Tr"
        return f"q 1 0 0 1 {_at(x + mark.x, y + mark.baseline)} cm {ink} {self._texts[key]} Q"


def _at(x: float, y: float) -> str:
    return f"{x * mm:.2f} {-y * mm:.2f}"


@lru_cache(maxsize=64)
def _in_millimetres(x: float, y: float) -> str:
    return f"{mm:.5f} 0 0 {-mm:.5f} {_at(x, y)} cm"


@cache
def _rgb(colour: Colour) -> str:
    return " ".join(f"{part / 255:.3f}" for part in colour)


def _pen(colour: Colour, width: float) -> str:
    return f"{_rgb(colour)} RG {width:.3f} w"


@lru_cache(maxsize=256)
def _inks(fill: Colour | None, outline: Colour | None, width: float) -> tuple[str, str]:
    """What goes before a path and after it, to fill and outline it."""
    if fill and outline:
        return f"{_rgb(fill)} rg {_pen(outline, width)}", "B"
    if outline:
        return _pen(outline, width), "S"
    return (f"{_rgb(fill)} rg", "f") if fill else ("", "n")


@lru_cache(maxsize=512)
def _operators(steps: str) -> str:
    """PDF has the same steps as SVG, with each letter after its numbers."""
    return "".join([f"{numbers} {_OPERATORS[step]}" for step, numbers in _STEP.findall(steps)])


def _path(mark: Path, x: float, y: float) -> str:
    inks, paint = _inks(mark.fill, mark.outline, mark.thickness)
    return f"q {_in_millimetres(x, y)} 1 J 1 j {inks} {_operators(mark.steps)}{paint} Q"


def _lines(mark: Lines, x: float, y: float) -> str:
    if not mark.lines:
        return ""
    ends = (
        f"[{mark.dashes[0] * mm:.2f} {mark.dashes[1] * mm:.2f}] 0 d" if mark.dashes else "1 J 1 j"
    )
    pen = _pen(mark.colour, mark.thickness * mm)
    return f"q 1 0 0 1 {_at(x, y)} cm {ends} {pen} {_stretches(tuple(mark.lines))} S Q"


@lru_cache(maxsize=4)  # A coast is drawn three times: as shallows, as a beach and as a line.
def _stretches(lines: tuple[tuple[Point, ...], ...]) -> str:
    code, pen_at = [], None
    for start, *rest in lines:
        if start != pen_at:
            code.append(f"{_at(*start)} m")
        code += [f"{x * mm:.2f} {-y * mm:.2f}" for x, y in rest]
        code.append("c" if rest[1:] else "l")
        pen_at = rest[-1]
    return " ".join(code)


def _boxes(mark: Boxes, x: float, y: float) -> str:
    if not mark.rectangles or not (mark.fill or mark.outline):
        return ""
    inks, paint = _inks(mark.fill, mark.outline, mark.thickness * mm)
    if not mark.radius:
        paths = [f"{_at(x + u, y + v)} {_at(w, h)} re" for u, v, w, h in mark.rectangles]
        return f"{inks} {' '.join(paths)} {paint}"
    return inks + "".join(
        f" q 1 0 0 1 {_at(x + left, y + top)} cm {_rounded(width, height, mark.radius)} {paint} Q"
        for left, top, width, height in mark.rectangles
    )


@lru_cache(maxsize=256)
def _rounded(width: float, height: float, radius: float) -> str:
    # The ends of each corner's curve, and its handles: near the left and top, and far from them.
    end, handle = radius * mm, radius * _ARC * mm
    x0, x1, x2, x3, x4, x5 = _stops(width * mm, end, handle)
    y0, y1, y2, y3, y4, y5 = _stops(-height * mm, -end, -handle)
    return (
        f"{x2} {y0} m {x3} {y0} l {x4} {y0} {x5} {y1} {x5} {y2} c "
        f"{x5} {y3} l {x5} {y4} {x4} {y5} {x3} {y5} c "
        f"{x2} {y5} l {x1} {y5} {x0} {y4} {x0} {y3} c "
        f"{x0} {y2} l {x0} {y1} {x1} {y0} {x2} {y0} c h"
    )


def _stops(side: float, end: float, handle: float) -> list[str]:
    return [f"{stop:.2f}" for stop in (0, handle, end, side - end, side - handle, side)]
