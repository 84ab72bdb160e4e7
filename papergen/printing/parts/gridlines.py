"""A grid's lines and labels, under every labelling, and how large its squares can be."""

from functools import lru_cache
from typing import NamedTuple

from papergen.game.grid import Size, Square
from papergen.printing.draw.figures import Boxes, Figure, Lines, Mark, Path, Placed, upright
from papergen.printing.draw.fonts import CAPITAL, POINT, width_of
from papergen.printing.draw.style import BLACK, FRAME_LINE, GRID_LINE, SMALLEST_TYPE, Style
from papergen.printing.draw.symbols import lettering
from papergen.printing.draw.text import LINE, TIGHT, paragraph, two_line_width

TOP_LEFT = Square(0, 0)
_LARGEST_CELL = 19
_SMALLEST_RULED = 4  # Lines would hide the coast of a smaller map that is only to be looked at.
_FEW_SQUARES = 12  # An example's lines take less to draw twice than to store.
_GAP = 1.0  # between a label and the frame
_AXIS_LINE = 0.5
_WRITING_ROOM = 22, 15  # for labels written by hand: beside the grid, and above it
_MOST_WRAPPED = 14  # With more rows or columns, there is room for only one line of words.


class Scale(NamedTuple):
    """The size of a grid's squares, and the room round it for labels."""

    cell: float
    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0
    type: float = 0  # of the labels, in points; 0 for none
    upright: bool = False  # Words above the grid are turned to fit.


def largest_scale(
    size: Size,
    width: float,
    height: float,
    style: Style,
    origin: Square = TOP_LEFT,
    *,
    largest: float = _LARGEST_CELL,
    far_labels: bool = True,
) -> Scale:
    """The largest squares that fit, with their labels. `origin` is the first square shown."""

    def within(scale: Scale) -> Scale:
        across = (width - scale.left - scale.right) / size[0]
        down = (height - scale.top - scale.bottom) / size[1]
        return scale._replace(cell=min(across, down, largest * style.zoom))

    columns, rows = _names(size, style, origin)
    kind = style.voice.labels.name
    if kind == "blank":
        beside, above = (room * style.zoom for room in _WRITING_ROOM)
        return within(Scale(0, beside, above, FRAME_LINE))
    if kind == "words":
        ways = [within(way) for way in _for_words(columns, rows, width, style)]
        return next(way for way in ways if way.upright or _flat_words_fit(columns, way))
    # Labels grow with the squares.
    cell = min(width / (size[0] + 1), height / (size[1] + 1), largest)
    points = min(cell * 1.45, 18) if style.large_print else min(cell * 0.98, 13)
    points = max(points, style.type(8.5 if cell > 7 else 7.5))
    side = max(width_of(name, points, True) for name in [*rows, "M"]) + _GAP
    above = CAPITAL * points * POINT + _GAP + points / 14
    both = within(Scale(0, side, above, side, above, points))
    if style.voice.labels.on_crossings:
        return within(both._replace(right=width_of("M", points, True) + _GAP))
    if not far_labels:
        return within(both._replace(right=FRAME_LINE, bottom=0))
    # The labels under the grid only repeat those above, so they never cost any size.
    return max(both, within(both._replace(bottom=0)), key=lambda scale: scale.cell)


def _names(size: Size, style: Style, origin: Square) -> tuple[list[str], list[str]]:
    labels = style.voice.labels
    columns = [labels.column_name(origin.column + n) for n in range(size[0])]
    return columns, [labels.row_name(origin.row + n) for n in range(size[1])]


def _word_lines(columns: list[str], rows: list[str]) -> int:
    return 2 if max(len(columns), len(rows)) <= _MOST_WRAPPED else 1


def _word_room(words: list[str], points: float, lines: int) -> float:
    if lines == 1:
        return max(width_of(word, points, True) for word in words) + 0.01
    return max(two_line_width([(word, True, BLACK)], points) for word in words)


def _for_words(columns: list[str], rows: list[str], width: float, style: Style) -> list[Scale]:
    """With the words above lying flat, in larger type and in smaller; and with them turned."""
    lines = _word_lines(columns, rows)
    ways, most = [], width * (0.55 if lines == 2 else 1)  # Beyond this, a word is broken in two.
    for points in (style.type(12), style.type(10), style.type(8)):
        left = min(_word_room(rows, points, lines) + 2 * _GAP, most)
        used = 2 if any(" " in word for word in columns) else 1
        if left < min(30 * style.zoom, most) or points == style.type(8):
            ways.append(
                Scale(0, left, used * LINE * points * POINT + _GAP, FRAME_LINE, type=points)
            )
    top = min(_word_room(columns, points, lines) + 2 * _GAP, most)
    return [*ways, ways[-1]._replace(top=top, upright=True)]


def _flat_words_fit(columns: list[str], scale: Scale) -> bool:
    tall_enough = scale.cell >= 2 * LINE * scale.type * POINT or scale.cell >= scale.left
    return tall_enough and _word_room(columns, scale.type, 2) <= scale.cell - 0.4


@lru_cache(maxsize=16)
def ruling(size: Size, scale: Scale, style: Style, origin: Square) -> Figure:
    """The lines and labels, which every map of one size shares."""
    cell, left, top = scale[:3]
    right, bottom = left + size[0] * cell, top + size[1] * cell
    first = 0.5 if style.voice.labels.on_crossings else 1
    xs = [left + (n + first) * cell for n in range(int(size[0] - first + 0.5))]
    ys = [top + (n + first) * cell for n in range(int(size[1] - first + 0.5))]
    lines = [((x, top), (x, bottom)) for x in xs] + [((left, y), (right, y)) for y in ys]
    marks: list[Mark] = [
        Lines(
            lines if scale.left or cell > _SMALLEST_RULED else [], style.colours.quiet, GRID_LINE
        ),
        Boxes([(left, top, right - left, bottom - top)], None, style.colours.ink, FRAME_LINE),
    ]
    kind = style.voice.labels.name
    if kind == "blank" and left:
        marks.append(_spaces(size, scale, style))
    elif scale.type:
        names = _names(size, style, origin)
        marks += (_words if kind == "words" else _short_labels)(*names, scale, style)
        marks += _axes(*names, scale, style) if style.voice.labels.on_crossings else []
    return Figure(
        right + scale.right, bottom + scale.bottom, marks, shared=size[0] * size[1] > _FEW_SQUARES
    )


def _short_labels(columns: list[str], rows: list[str], scale: Scale, style: Style) -> list[Mark]:
    cell, left, top = scale[:3]
    right, bottom = left + len(columns) * cell, top + len(rows) * cell
    fits = (cell - 0.5) / max(width_of(label, 1, True) for label in [*columns, "00"])
    points, bold = max(SMALLEST_TYPE, min(scale.type, fits)), fits >= SMALLEST_TYPE
    rise, ink = _GAP + CAPITAL * points * POINT / 2, style.colours.ink
    # Coordinates are read from the left and from below. The other two sides name the axes.
    graph = style.voice.labels.on_crossings
    heights = ([] if graph else [top - rise]) + ([bottom + rise] if scale.bottom else [])
    # On a very long axis, only the even numbers have room.
    crowded = graph and max(width_of(label, points, bold) for label in columns) > cell - 0.3
    marks: list[Mark] = []
    for column, label in enumerate(columns):
        for y in [] if crowded and label[-1] in "13579" else heights:
            marks += lettering((left + (column + 0.5) * cell, y), label, points, ink, bold)
    for row, label in enumerate(rows):
        reach = _GAP + width_of(label, points, bold) / 2
        for x in [left - reach] if graph or scale.right < left else [left - reach, right + reach]:
            marks += lettering((x, top + (row + 0.5) * cell), label, points, ink, bold)
    return marks


def _axes(columns: list[str], rows: list[str], scale: Scale, style: Style) -> list[Mark]:
    cell, left, top = scale[:3]
    right, bottom = left + len(columns) * cell, top + len(rows) * cell
    x, y = left + (columns.index("0") + 0.5) * cell, top + (rows.index("0") + 0.5) * cell
    colour, long = style.colours.wave, min(cell * 0.36, 3)
    wide, up, along = long / 2.4, top + long, right - long
    heads = (
        f"M {x:.2f} {top:.2f} L {x + wide:.2f} {up:.2f} L {x - wide:.2f} {up:.2f} Z "
        f"M {right:.2f} {y:.2f} L {along:.2f} {y + wide:.2f} L {along:.2f} {y - wide:.2f} Z"
    )
    return [
        Lines([((x, bottom), (x, up)), ((left, y), (along, y))], colour, _AXIS_LINE),
        Path(heads, colour),
        *lettering((right + scale.right / 2, y - 0.2), "x", scale.type, colour),
        *lettering((x, top * 0.3), "y", scale.type, colour),
    ]


def _words(columns: list[str], rows: list[str], scale: Scale, style: Style) -> list[Mark]:
    cell, left, top = scale[:3]
    lines = _word_lines(columns, rows)
    points = max(SMALLEST_TYPE, min(scale.type, cell / ((lines * (LINE + TIGHT) - TIGHT) * POINT)))
    if all(" " not in word for word in [*columns, *rows]):
        points = max(SMALLEST_TYPE, min(scale.type, cell / (LINE * POINT)))

    def label(word: str, room: float, across: float) -> Figure:
        ink = style.colours.ink
        return paragraph(word, room, points, ink, bold=True, spacing=TIGHT, across=across)

    marks: list[Mark] = []
    for column, word in enumerate(columns):
        text = (
            upright(label(word, top - 2 * _GAP, 0))
            if scale.upright
            else label(word, cell - 0.4, 0.5)
        )
        x = left + (column + 0.5) * cell - text.width / 2
        marks.append(Placed(x, top - _GAP - text.height, text))
    for row, word in enumerate(rows):
        text = label(word, left - 2 * _GAP, 1)
        y = top + (row + 0.5) * cell - text.height / 2
        marks.append(Placed(left - 1.5 * _GAP - text.width, y, text))
    return marks


def _spaces(size: Size, scale: Scale, style: Style) -> Boxes:
    cell, left, top = scale[:3]
    above = [(left + n * cell + 0.3, 0.6, cell - 0.6, top - 1.6) for n in range(size[0])]
    beside = [(0.2, top + n * cell + 0.3, left - 1.2, cell - 0.6) for n in range(size[1])]
    return Boxes(above + beside, None, style.colours.quiet, 0.15, min(1, cell / 4))
