"""Shapes as PDF's drawing operators. Here millimetres become points, with y upwards.

An operator follows its numbers, so "0 0 m 10 0 l S" draws a line. These are the ones in use:

    q, Q     save the state, and restore it     m, l, c   move, line and curve to a point
    cm       move, scale or turn the axes       re, h     add a rectangle, close the outline
    rg, RG   colour of the fill, of the pen     f, S, B   fill, stroke, or both
    w, d     the pen's width, and its dashes    n, W n    paint nothing, clip to the outline
    J, j     the shape of its ends and joins    Tr        whether text is filled or stroked
"""

import re
from functools import cache, lru_cache

from reportlab.lib.units import mm

from papergen.printing.draw.figures import HANDLE, Boxes, Lines, Matrix, Path, Point, Text
from papergen.printing.draw.style import Colour

END = "Q"  # ends what any of the `begin_` functions began

_HEAVY = 0.022  # the outline of heavy text, as a share of its size
_ROUND_PEN = "1 J 1 j"
_OUTLINED_TEXT = "1 j 2 Tr"
_BACK_TO_POINTS = f"{1 / mm:.6f} 0 0 {-1 / mm:.6f} 0 0 cm"
_SVG_STEP = re.compile("([MLCZ]) ?([^MLCZ]*)")
_FOR_SVG_STEP = {"M": "m ", "L": "l ", "C": "c ", "Z": "h "}


def in_points(x: float, y: float) -> Point:
    """A point of a figure in PDF's units, to a hundredth."""
    return round(x * mm, 2), round(-y * mm, 2)


def begin_moved(x: float, y: float) -> str:
    """The operators that move the origin to (x, y), until `END`."""
    return f"q 1 0 0 1 {_at(x, y)} cm"


def begin_turned(matrix: Matrix, x: float, y: float) -> str:
    """The operators that move the origin to (x, y) and apply a matrix, until `END`."""
    return f"q {_turn(matrix[:4])} {_at(x + matrix[4], y + matrix[5])} cm"


def begin_clipped(steps: str, x: float, y: float) -> str:
    """The operators that move the origin to (x, y) and hide all outside a path, until `END`."""
    return f"q {_millimetres_from(x, y)} {_outline(steps)} W n {_BACK_TO_POINTS}"


def begin_text(mark: Text) -> str:
    """The operators that set a text's colour, and the outline of heavy text, until `END`."""
    fill = f"q {_rgb(mark.colour)} rg"
    if mark.heavy:
        return f"{fill} {_pen(mark.colour, mark.size * _HEAVY)} {_OUTLINED_TEXT}"
    return fill


def path(mark: Path, x: float, y: float) -> str:
    """The operators that paint a path with its origin at (x, y)."""
    inks, paint = _inks(mark.fill, mark.outline, mark.thickness)
    return f"q {_millimetres_from(x, y)} {_ROUND_PEN} {inks} {_outline(mark.steps)}{paint} Q"


def lines(mark: Lines, x: float, y: float) -> str:
    """The operators that stroke lines and curves with their origin at (x, y)."""
    if not mark.lines:
        return ""
    pen = _pen(mark.colour, mark.thickness * mm)
    kind = _dashed(*mark.dashes) if mark.dashes else _ROUND_PEN
    return f"{begin_moved(x, y)} {kind} {pen} {_joined(tuple(mark.lines))} S Q"


def boxes(mark: Boxes, x: float, y: float) -> str:
    """The operators that paint boxes, sharp or rounded, with their origin at (x, y)."""
    if not mark.rectangles or not (mark.fill or mark.outline):
        return ""
    inks, paint = _inks(mark.fill, mark.outline, mark.thickness * mm)
    if mark.radius:
        return inks + "".join(
            f" {begin_moved(x + left, y + top)} {_rounded(width, height, mark.radius)} {paint} Q"
            for left, top, width, height in mark.rectangles
        )
    outlines = " ".join(
        f"{_at(x + left, y + top)} {_at(width, height)} re"
        for left, top, width, height in mark.rectangles
    )
    return f"{inks} {outlines} {paint}"


def _at(x: float, y: float) -> str:
    """A point of a figure, written in PDF's units."""
    return f"{x * mm:.2f} {-y * mm:.2f}"


@lru_cache(maxsize=16)
def _millimetres_from(x: float, y: float) -> str:
    """The operator after which lengths are millimetres from (x, y), with y downwards."""
    return f"{mm:.5f} 0 0 {-mm:.5f} {_at(x, y)} cm"


@lru_cache(maxsize=256)
def _turn(axes: tuple[float, float, float, float]) -> str:
    """The first four numbers of a matrix, rewritten for y upwards."""
    right_x, right_y, down_x, down_y = axes
    return " ".join(f"{round(part, 4):g}" for part in (right_x, -right_y, -down_x, down_y))


@cache
def _rgb(colour: Colour) -> str:
    """A colour as three numbers from 0 to 1."""
    return " ".join(f"{round(part / 255, 3):g}" for part in colour)


def _pen(colour: Colour, width: float) -> str:
    """The operators that set the colour and the width of lines."""
    return f"{_rgb(colour)} RG {width:.3f} w"


def _dashed(dash: float, gap: float) -> str:
    """The operator that makes lines dashed."""
    return f"[{dash * mm:.2f} {gap * mm:.2f}] 0 d"


@lru_cache(maxsize=256)
def _inks(fill: Colour | None, outline: Colour | None, width: float) -> tuple[str, str]:
    """The operators that go before an outline and after it, to fill it, stroke it or both."""
    if fill and outline:
        return f"{_rgb(fill)} rg {_pen(outline, width)}", "B"
    if outline:
        return _pen(outline, width), "S"
    return (f"{_rgb(fill)} rg", "f") if fill else ("", "n")


@lru_cache(maxsize=512)
def _outline(steps: str) -> str:
    """SVG's steps as PDF's, which have each letter after its numbers: "M 0 4" is "0 4 m"."""
    return "".join(
        [f"{numbers} {_FOR_SVG_STEP[step]}" for step, numbers in _SVG_STEP.findall(steps)]
    )


@lru_cache(maxsize=4)  # A coast is drawn three times: as shallows, as a beach and as a line.
def _joined(stretches: tuple[tuple[Point, ...], ...]) -> str:
    """Lines and curves as one outline. The pen is lifted only where they do not meet."""
    code, pen_at = [], None
    for start, *rest in stretches:
        if start != pen_at:
            code.append(f"{_at(*start)} m")
        code += [_at(x, y) for x, y in rest]
        code.append("l" if len(rest) == 1 else "c")
        pen_at = rest[-1]
    return " ".join(code)


@lru_cache(maxsize=256)
def _rounded(width: float, height: float, radius: float) -> str:
    """The outline of a box with rounded corners, clockwise from its top left at the origin."""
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
    """Six places along a side: a corner, its curve's handle and end, and the same in reverse."""
    return [f"{stop:.2f}" for stop in (0, handle, end, side - end, side - handle, side)]
