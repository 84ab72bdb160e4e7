"""What the pictures are drawn with. Their lengths are hundredths of a square, with y downwards."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import cos, radians, sin

from papergen.printing.draw.figures import HANDLE, Figure, Mark, Path, Turned
from papergen.printing.draw.style import BLACK, WHITE, Colour, Look

SQUARE = 100
BOLD, FINE = 3.4, 2.0  # Only lines thicker than FINE stay dark in a picture that is pencilled over.

# Every paint but INK and NAVY is lighter than mid grey, and so prints white with no greys.
INK: Colour = (24, 40, 66)
NAVY: Colour = (44, 92, 150)
STEEL: Colour = (140, 164, 190)
SILVER: Colour = (212, 222, 233)
SLATE: Colour = (160, 172, 186)
TEAK: Colour = (240, 208, 156)
RED: Colour = (240, 108, 88)
ORANGE: Colour = (250, 164, 76)
YELLOW: Colour = (255, 210, 72)
GLASS: Colour = (150, 214, 244)
OLIVE: Colour = (140, 172, 96)
MOSS: Colour = (196, 214, 150)
SAND: Colour = (228, 200, 140)
WOOD: Colour = (216, 160, 96)

_SMALL_DISC = 9  # Up to this radius, two curves are round enough.
_BARE = 2.1  # The bare look keeps only lines thicker than this.
_HAIRLINE = 1.4  # Details that are drawn this finely are only for the full colours.
_PALE, _FAINT = 0.38, 0.5  # how much white is mixed into the paints of those looks
_LINE_ART_PEN = 0.65  # the thickness of line art's lines, as a share of those in colour
_PALE_INK: Colour = (84, 100, 124)


def solid(steps: str, paint: Colour, thickness: float = FINE) -> Path:
    """A painted shape with an outline."""
    return Path(steps, paint, INK, thickness)


def patch(steps: str, paint: Colour) -> Path:
    """Paint with no outline. Line art leaves it out, unless it is ink."""
    return Path(steps, paint)


def stroke(steps: str, thickness: float = FINE, paint: Colour = INK) -> Path:
    """A line with no fill."""
    return Path(steps, None, paint, thickness)


def box(left: float, top: float, width: float, height: float, radius: float = 0) -> str:
    """The steps of a path round a rectangle, whose corners `radius` rounds."""
    x0, y0, x5, y5 = left, top, left + width, top + height
    if not radius:
        return f"M {x0} {y0} L {x5} {y0} L {x5} {y5} L {x0} {y5} Z "
    # Along each side: a curve's handle, its end, the next curve's start, and that one's handle.
    near = round(radius * HANDLE)
    x1, x2, x3, x4 = x0 + near, x0 + radius, x5 - radius, x5 - near
    y1, y2, y3, y4 = y0 + near, y0 + radius, y5 - radius, y5 - near
    return (
        f"M {x2} {y0} L {x3} {y0} C {x4} {y0} {x5} {y1} {x5} {y2} "
        f"L {x5} {y3} C {x5} {y4} {x4} {y5} {x3} {y5} L {x2} {y5} C {x1} {y5} {x0} {y4} {x0} {y3} "
        f"L {x0} {y2} C {x0} {y1} {x1} {y0} {x2} {y0} Z "
    )


def disc(x: float, y: float, radius: float) -> str:
    """The steps of a path round a circle."""
    if radius > _SMALL_DISC:
        return box(x - radius, y - radius, 2 * radius, 2 * radius, radius)
    far = radius * 4 / 3
    left, right, top, bottom = x - radius, x + radius, f"{y - far:.1f}", f"{y + far:.1f}"
    return (
        f"M {left} {y} C {left} {top} {right} {top} {right} {y} "
        f"C {right} {bottom} {left} {bottom} {left} {y} Z "
    )


def group(marks: Iterable[Mark]) -> Figure:
    """A part of a picture, drawn round its own origin."""
    return Figure(0, 0, list(marks))


def put(part: Figure, x: float, y: float, angle: float = 0, scale: float = 1) -> Turned:
    """The part with its origin at a point, turned clockwise by degrees."""
    along, across = scale * cos(radians(angle)), scale * sin(radians(angle))
    return Turned((along, across, -across, along, x, y), part)


def both_sides(*marks: Mark) -> list[Mark]:
    """The marks, and their mirror image in the line y = 0."""
    return [*marks, Turned((1, 0, 0, -1, 0, 0), group(marks))]


@lru_cache(maxsize=512)
def in_look(picture: Figure, look: Look) -> Figure:
    """A full-colour picture, repainted in another look."""
    if look == "full":
        return picture
    marks: list[Mark] = []
    for mark in picture.marks:
        if isinstance(mark, Turned):
            marks.append(Turned(mark.matrix, in_look(mark.figure, look)))
        elif isinstance(mark, Path):
            marks += _repainted(mark, look)
    return Figure(picture.width, picture.height, marks)


def _repainted(path: Path, look: Look) -> list[Path]:
    """One path in a look other than full colour, or nothing if that look leaves it out."""
    if path.outline and path.thickness <= _HAIRLINE:
        return []
    looks = {
        "light": _light,
        "faint": _faint,
        "line": _line_art,
        "bare": _bare,
        "outline": _outline,
    }
    return looks[look](path)


def _is_main_line(path: Path) -> bool:
    """Whether a path gives the picture its shape, as a hull does, and is more than a detail."""
    return path.outline == INK and path.thickness > FINE


def _light(path: Path) -> list[Path]:
    """The path in paler paints, to be pencilled over. The lines of details are paler still."""
    steps, fill, outline, thickness = path
    outline = _PALE_INK if _is_main_line(path) else outline and _pale(_pale(outline))
    return [Path(steps, fill and _pale(fill), outline, thickness)]


def _faint(path: Path) -> list[Path]:
    """The path in very pale paints, for a small tick box. Details are left out."""
    if not _is_main_line(path):
        return []
    edge = _PALE_INK if path.thickness >= BOLD else _pale(STEEL)
    return [Path(path.steps, path.fill and _pale(path.fill, _FAINT), edge, BOLD)]


def _line_art(path: Path) -> list[Path]:
    """The path in black and white. Only what is outlined or filled with ink is kept."""
    if path.outline == INK:
        return [Path(path.steps, path.fill and WHITE, BLACK, path.thickness * _LINE_ART_PEN)]
    return [Path(path.steps, BLACK)] if path.fill == INK else []


def _bare(path: Path) -> list[Path]:
    """The path as a fine black outline, if it is one of the thickest. Others are left out."""
    if _is_main_line(path) and path.thickness > _BARE:
        return [Path(path.steps, path.fill and WHITE, BLACK, FINE)]
    return []


def _outline(path: Path) -> list[Path]:
    """The path as a black hairline, if it is a bold edge such as a hull. Others are left out."""
    if _is_main_line(path) and path.thickness >= BOLD:
        return [Path(path.steps, path.fill and WHITE, BLACK, _HAIRLINE)]
    return []


@cache
def _pale(paint: Colour, white: float = _PALE) -> Colour:
    """The paint with this share of white mixed in."""
    red, green, blue = (round(part + (255 - part) * white) for part in paint)
    return red, green, blue
