"""Marks into PDF operators. Only here do millimetres become points, with y upwards."""

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from reportlab.lib.units import mm

from papergen.printing.draw.figures import (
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

_ARC = 0.4477  # How far from a corner the handles of a quarter circle lie, in radii.
_HEAVY = 0.022  # the outline of heavy text, as a share of its size
_STEP = re.compile("([MLCZ]) ?([^MLCZ]*)")
_OPERATORS = {"M": "m ", "L": "l ", "C": "c ", "Z": "h "}
_IN_MILLIMETRES = f"{mm:.5f} 0 0 {-mm:.5f}"


class Painter(NamedTuple):
    """Paints one page or form. Its document stores the shared figures, and encodes the text."""

    form: Callable[[Figure], str]  # gives the name of a shared figure
    text: Callable[[str, float, bool], str]  # gives the operators that show it

    def paint(self, marks: Sequence[Mark], x: float = 0, y: float = 0) -> str:
        code = []
        for kind, run in groupby(marks, type):
            if kind is Path:
                code.append(_paths([mark for mark in run if isinstance(mark, Path)], x, y))
            else:
                code += [self._mark(mark, x, y) for mark in run]
        return "\n".join(code)

    def _mark(self, mark: Mark, x: float, y: float) -> str:
        if isinstance(mark, Placed):
            if mark.figure.shared:
                return f"q 1 0 0 1 {_at(x + mark.x, y + mark.y)} cm /{self.form(mark.figure)} Do Q"
            return self.paint(mark.figure.marks, x + mark.x, y + mark.y)
        if isinstance(mark, Text):
            return self._written(mark, x, y)
        if isinstance(mark, Turned):
            a, b, c, d, right, down = mark.matrix
            figure = mark.figure
            inner = f"/{self.form(figure)} Do" if figure.shared else self.paint(figure.marks)
            return f"q {_turn(a, b, c, d)} {_at(x + right, y + down)} cm {inner} Q"
        if isinstance(mark, Boxes):
            return _boxes(mark, x, y)
        if isinstance(mark, Lines):
            return _lines(mark, x, y)
        if isinstance(mark, Clipped):
            clip = f"{_IN_MILLIMETRES} {_at(x, y)} cm {_operators(mark.steps)} W n"
            return f"q {clip} {1 / mm:.6f} 0 0 {-1 / mm:.6f} 0 0 cm {self.paint(mark.marks)} Q"
        return _paths([mark], x, y)

    def _written(self, mark: Text, x: float, y: float) -> str:
        at, shown = _at(x + mark.x, y + mark.baseline), self.text(mark.text, mark.size, mark.bold)
        code = f"{_rgb(mark.colour)} rg BT {at} Td {shown} ET"
        return (
            f"q {_pen(mark.colour, mark.size * _HEAVY)} 1 j 2 Tr {code} Q" if mark.heavy else code
        )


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


def _paths(paths: list[Path], x: float, y: float) -> str:
    code = [f"q {_IN_MILLIMETRES} {_at(x, y)} cm 1 J 1 j"]
    for steps, fill, outline, thickness in paths:
        inks, paint = _inks(fill, outline, thickness)
        code.append(f"{inks} {_operators(steps)}{paint}")
    return " ".join(code) + " Q"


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
