"""A grid's lines and labels, under every labelling."""

from collections.abc import Iterator
from functools import lru_cache

from papergen.game.grid import Size, Square
from papergen.game.word_labels import Words
from papergen.printing.draw.figures import Boxes, Figure, Lines, Mark, Placed, Point, upright
from papergen.printing.draw.fonts import CAPITAL, POINT, width_of
from papergen.printing.draw.style import FRAME_LINE, GRID_LINE, SMALLEST_TYPE, Style
from papergen.printing.draw.symbols import lettering
from papergen.printing.draw.text import LINE, TIGHT, line, paragraph
from papergen.printing.parts.axes import Axes
from papergen.printing.parts.scale import BETWEEN_WORDS, LABEL_GAP, Scale, label_names, word_lines

_SMALLEST_RULED = 4  # Lines would hide the coast of a smaller map that is only to be looked at.
_FEW_SQUARES = 12  # An example's lines take less to draw twice than to store.
_ODD_DIGITS = "13579"


@lru_cache(maxsize=16)
def lines_and_labels(
    size: Size, scale: Scale, style: Style, origin: Square, *, at_edges: bool = False
) -> Figure:
    """A grid's lines, frame and labels, which every map of one size shares.

    `at_edges` keeps the numbers of coordinates outside the frame, and off the axes.
    """
    left, top, (right, bottom) = scale.left, scale.top, _far_corner(size, scale)
    marks: list[Mark] = [
        Lines(_inner_lines(size, scale, style, origin), style.colours.quiet, GRID_LINE),
        Boxes([(left, top, right - left, bottom - top)], None, style.colours.ink, FRAME_LINE),
        *_labels(size, scale, style, origin, at_edges),
    ]
    worth_storing = size[0] * size[1] > _FEW_SQUARES
    return Figure(right + scale.right, bottom + scale.bottom, marks, shared=worth_storing)


def _far_corner(size: Size, scale: Scale) -> Point:
    """The bottom right corner of the grid's frame."""
    return scale.left + size[0] * scale.cell, scale.top + size[1] * scale.cell


def _inner_lines(
    size: Size, scale: Scale, style: Style, origin: Square
) -> list[tuple[Point, Point]]:
    """The lines between the squares, or through their middles if play is on the crossings."""
    cell, left, top = scale[:3]
    if not left and cell <= _SMALLEST_RULED:  # A grid with no labels is not played on.
        return []
    right, bottom = _far_corner(size, scale)
    first = 0.5 if style.voice.labels.on_crossings else 1
    xs = [left + (n + first) * cell for n in range(int(size[0] - first + 0.5))]
    ys = [top + (n + first) * cell for n in range(int(size[1] - first + 0.5))]
    if scale.type and style.voice.labels.name == "xy":
        # The lines end at the axes. A stub beside a number would look like a minus sign.
        columns, rows = label_names(size, style, origin)
        left, bottom = xs[columns.index("0")], ys[rows.index("0")]
    return [((x, top), (x, bottom)) for x in xs] + [((left, y), (right, y)) for y in ys]


def _labels(size: Size, scale: Scale, style: Style, origin: Square, at_edges: bool) -> list[Mark]:
    """Whatever the labelling puts round the grid: spaces, words, or letters and numbers."""
    labels = style.voice.labels
    if labels.name == "blank" and scale.left:
        return [_writing_spaces(size, scale, style)]
    if not scale.type:
        return []
    columns, rows = label_names(size, style, origin)
    if isinstance(labels, Words):
        return _word_labels(columns, rows, scale, style) + _corner_sign(labels.sign, scale, style)
    if not labels.on_crossings:
        return _short_labels(columns, rows, scale, style)
    axes = Axes(columns, rows, scale, style)
    if at_edges or not axes.has_room_for_numbers:
        return _short_labels(columns, rows, scale, style) + axes.arrows()
    return axes.arrows() + axes.numbers()


def _short_labels(columns: list[str], rows: list[str], scale: Scale, style: Style) -> list[Mark]:
    """Letters or numbers round the grid. They are bold unless that would not fit a square."""
    fits = (scale.cell - 0.5) / max(width_of(label, 1, True) for label in [*columns, "00"])
    points, bold = max(SMALLEST_TYPE, min(scale.type, fits)), fits >= SMALLEST_TYPE
    right, bottom = _far_corner((len(columns), len(rows)), scale)
    graph = style.voice.labels.on_crossings
    places = [
        *_column_label_places(columns, scale, bottom, points, bold, graph),
        *_row_label_places(rows, scale, right, points, bold, graph),
    ]
    ink = style.colours.ink
    return [mark for at, label in places for mark in lettering(at, label, points, ink, bold)]


def _column_label_places(
    columns: list[str], scale: Scale, bottom: float, points: float, bold: bool, graph: bool
) -> Iterator[tuple[Point, str]]:
    """Where each column's label goes: above the grid, and below it if there is room.

    A `graph` of coordinates is read from below only. On a crowded axis it has just even numbers.
    """
    rise = LABEL_GAP + CAPITAL * points * POINT / 2
    heights = [] if graph else [scale.top - rise]
    if scale.bottom:
        heights.append(bottom + rise)
    crowded = graph and max(width_of(label, points, bold) for label in columns) > scale.cell - 0.3
    for column, label in enumerate(columns):
        if not (crowded and label[-1] in _ODD_DIGITS):
            yield from (((scale.left + (column + 0.5) * scale.cell, y), label) for y in heights)


def _row_label_places(
    rows: list[str], scale: Scale, right: float, points: float, bold: bool, graph: bool
) -> Iterator[tuple[Point, str]]:
    """Where each row's label goes: on the left, and on the right if there is room.

    A `graph` of coordinates is read from the left only.
    """
    for row, label in enumerate(rows):
        reach, y = (
            LABEL_GAP + width_of(label, points, bold) / 2,
            scale.top + (row + 0.5) * scale.cell,
        )
        yield (scale.left - reach, y), label
        if not graph and scale.right >= scale.left:
            yield (right + reach, y), label


def _word_labels(columns: list[str], rows: list[str], scale: Scale, style: Style) -> list[Mark]:
    """Words above the columns, flat or upright, and to the left of the rows."""
    cell, left, top = scale[:3]
    points = _word_type(columns, rows, scale)

    def label(word: str, room: float, across: float) -> Figure:
        """One label in bold, wrapped to this room."""
        ink = style.colours.ink
        return paragraph(word, room, points, ink, bold=True, spacing=TIGHT, across=across)

    marks: list[Mark] = []
    for column, word in enumerate(columns if top else []):
        if scale.upright:
            text = upright(label(word, top - 2 * LABEL_GAP, across=0))
        else:
            text = label(word, cell - BETWEEN_WORDS, across=0.5)
        x = left + (column + 0.5) * cell - text.width / 2
        marks.append(Placed(x, top - LABEL_GAP - text.height, text))
    for row, word in enumerate(rows):
        text = label(word, left - 2 * LABEL_GAP, across=1)
        y = top + (row + 0.5) * cell - text.height / 2
        marks.append(Placed(left - 1.5 * LABEL_GAP - text.width, y, text))
    return marks


def _corner_sign(sign: str | None, scale: Scale, style: Style) -> list[Mark]:
    """The sign of a table of sums, above its rows' labels, so that pupils know what to work out."""
    if not (sign and scale.top):
        return []
    text = line(sign, scale.type, style.colours.ink, bold=True)
    x, y = scale.left - 1.5 * LABEL_GAP - text.width, scale.top - LABEL_GAP - text.height
    return [Placed(max(x, 0), max(y, 0), text)]


def _word_type(columns: list[str], rows: list[str], scale: Scale) -> float:
    """The size in points, at most the scale's, at which a label's lines fit beside one square."""
    height = LINE
    if any(" " in word for word in [*columns, *rows]):
        height = word_lines(columns, rows) * (LINE + TIGHT) - TIGHT
    return max(SMALLEST_TYPE, min(scale.type, scale.cell / (height * POINT)))


def _writing_spaces(size: Size, scale: Scale, style: Style) -> Boxes:
    """An empty box above each column and beside each row, for labels written by hand."""
    cell, left, top = scale[:3]
    above = [(left + n * cell + 0.3, 0.6, cell - 0.6, top - 1.6) for n in range(size[0])]
    beside = [(0.2, top + n * cell + 0.3, left - 1.2, cell - 0.6) for n in range(size[1])]
    return Boxes(above + beside, None, style.colours.quiet, 0.15, min(1, cell / 4))
