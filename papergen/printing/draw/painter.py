"""Marks into PDF operators. Only here do millimetres become points, with y upwards."""

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from reportlab.lib.units import mm

from papergen.printing.draw.figures import (
    HANDLE,
    Boxes,
    Clipped,
    Figure,
    Lines,
    Mark,
    Path,
    Placed,
    Point,
    Text,
    Turned,
)
from papergen.printing.draw.style import Colour

_HEAVY = 0.022  # the outline of heavy text, as a share of its size
_STEP = re.compile("([MLCZ]) ?([^MLCZ]*)")
_OPERATORS = {"M": "m ", "L": "l ", "C": "c ", "Z": "h "}
_IN_POINTS = f"{1 / mm:.6f} 0 0 {-1 / mm:.6f} 0 0 cm"


class Painter:
    """Paints one page or form. Its document names the shared figures, and encodes the text."""

    def __init__(
        self, form: Callable[[Figure], str], text: Callable[[str, float, bool], str]
    ) -> None:
        self._form, self._text = form, text
        self.code: list[str] = []
        self._last_path = 0, ""  # where in the code it ended, and how it started

    def paint(self, marks: Sequence[Mark], x: float = 0, y: float = 0) -> None:
        add = self.code.append
        for mark in marks:
            if type(mark) is Placed:
                left, top, figure = mark
                if figure.shared:
                    add(f"q 1 0 0 1 {_at(x + left, y + top)} cm /{self._form(figure)} Do Q")
                else:
                    self.paint(figure.marks, x + left, y + top)
            elif type(mark) is Path:
                self._path(mark, x, y)
            elif type(mark) is Text:
                add(self._written(mark, x, y))
            elif type(mark) is Turned:
                self._turned(mark, x, y)
            elif type(mark) is Boxes:
                add(_boxes(mark, x, y))
            elif type(mark) is Lines:
                add(_lines(mark, x, y))
            elif type(mark) is Clipped:
                add(f"q {_in_millimetres(x, y)} {_operators(mark.steps)} W n {_IN_POINTS}")
                self.paint(mark.marks)
                add("Q")

    def _path(self, mark: Path, x: float, y: float) -> None:
        """Paths that follow each other, as in a picture, share one change of units."""
        start = f"q {_in_millimetres(x, y)} 1 J 1 j"
        if self._last_path == (len(self.code), start):
            self.code.pop()
        else:
            self.code.append(start)
        inks, paint = _inks(mark.fill, mark.outline, mark.thickness)
        self.code += f"{inks} {_operators(mark.steps)}{paint}", "Q"
        self._last_path = len(self.code), start

    def _turned(self, mark: Turned, x: float, y: float) -> None:
        (a, b, c, d, right, down), figure = mark
        self.code.append(f"q {_turn(a, b, c, d)} {_at(x + right, y + down)} cm")
        if figure.shared:
            self.code.append(f"/{self._form(figure)} Do")
        else:
            self.paint(figure.marks)
        self.code.append("Q")

    def _written(self, mark: Text, x: float, y: float) -> str:
        at, shown = _at(x + mark.x, y + mark.baseline), self._text(mark.text, mark.size, mark.bold)
        code = f"{_rgb(mark.colour)} rg BT {at} Td {shown} ET"
        return (
            f"q {_pen(mark.colour, mark.size * _HEAVY)} 1 j 2 Tr {code} Q" if mark.heavy else code
        )


@lru_cache(maxsize=16)
def _in_millimetres(x: float, y: float) -> str:
    return f"{mm:.5f} 0 0 {-mm:.5f} {_at(x, y)} cm"


def _at(x: float, y: float) -> str:
    return f"{x * mm:.2f} {-y * mm:.2f}"


@lru_cache(maxsize=256)
def _turn(a: float, b: float, c: float, d: float) -> str:
    return " ".join([f"{round(part, 4):g}" for part in (a, -b, -c, d)])


@cache
def _rgb(colour: Colour) -> str:
    return " ".join([f"{round(part / 255, 3):g}" for part in colour])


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
    end, handle = radius * mm, radius * HANDLE * mm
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
