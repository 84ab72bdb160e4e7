"""How large a grid's squares can be, once its labels have their room."""

from typing import NamedTuple

from papergen.game.grid import Size, Square
from papergen.printing.draw.fonts import CAPITAL, POINT, width_of
from papergen.printing.draw.style import BLACK, FRAME_LINE, Style
from papergen.printing.draw.text import LINE, two_line_width

TOP_LEFT = Square(0, 0)
LABEL_GAP = 1.0  # between a label and the frame
BETWEEN_WORDS = 0.4  # the least room between the words above two columns

_LARGEST_CELL = 19
_WRITING_ROOM = 22, 15  # for labels written by hand: beside the grid, and above it
_MOST_WRAPPED = 14  # With more rows or columns, there is room for only one line of words.
_WORD_TYPE = 12, 10, 8  # the sizes to try for words as labels
_WIDEST_ROW_WORDS = 30  # Words beside the grid that need more room get smaller type.
_MOST_FOR_WORDS = 0.55  # of the width. Beyond this, a word that may wrap is broken in two.
_SMALL_CELL = 7  # Labels beside squares up to this size may be smaller than others.
# A label's size in points: so many for each millimetre of a square, and a limit.
_LABEL_GROWTH, _MOST_LABEL = 0.98, 13
_LARGE_LABEL_GROWTH, _MOST_LARGE_LABEL = 1.45, 18  # in large print


class Scale(NamedTuple):
    """The size of a grid's squares, and the room round it for labels."""

    cell: float
    left: float = 0
    top: float = 0
    right: float = 0
    bottom: float = 0
    type: float = 0  # of the labels, in points; 0 for none
    upright: bool = False  # Words above the grid are turned to fit.


class _Room(NamedTuple):
    """The room that a grid of some size has, labels and all."""

    size: Size
    width: float
    height: float
    largest_cell: float

    def filled(self, scale: Scale) -> Scale:
        """The scale with the largest squares that its labels leave room for."""
        across = (self.width - scale.left - scale.right) / self.size[0]
        down = (self.height - scale.top - scale.bottom) / self.size[1]
        return scale._replace(cell=min(across, down, self.largest_cell))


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
    """The scale with the largest squares that fit this width and height, labels and all.

    `origin` is the first square shown. `far_labels` repeats short labels on the right and below.
    """
    room = _Room(size, width, height, largest * style.zoom)
    columns, rows = label_names(size, style, origin)
    if style.voice.labels.name == "blank":
        beside, above = (length * style.zoom for length in _WRITING_ROOM)
        return room.filled(Scale(0, beside, above, FRAME_LINE))
    if style.voice.labels.name == "words":
        return _scale_for_words(columns, rows, room, style)
    likely_cell = min(width / (size[0] + 1), height / (size[1] + 1), largest)
    points = _short_label_type(likely_cell, style)
    return _scale_for_short_labels(rows, points, room, far_labels, style)


def label_names(size: Size, style: Style, origin: Square) -> tuple[list[str], list[str]]:
    """The labels of the columns and of the rows, for a grid whose first square is `origin`."""
    labels = style.voice.labels
    columns = [labels.column_name(origin.column + n) for n in range(size[0])]
    return columns, [labels.row_name(origin.row + n) for n in range(size[1])]


def word_lines(columns: list[str], rows: list[str]) -> int:
    """How many lines a label of words may take: two, or one on a grid of many squares."""
    return 2 if max(len(columns), len(rows)) <= _MOST_WRAPPED else 1


def _short_label_type(cell: float, style: Style) -> float:
    """The size in points of letters and numbers as labels. It grows with the squares."""
    if style.large_print:
        points = min(cell * _LARGE_LABEL_GROWTH, _MOST_LARGE_LABEL)
    else:
        points = min(cell * _LABEL_GROWTH, _MOST_LABEL)
    return max(points, style.type(8.5 if cell > _SMALL_CELL else 7.5))


def _scale_for_short_labels(
    rows: list[str], points: float, room: _Room, far_labels: bool, style: Style
) -> Scale:
    """The largest scale for letters or numbers of this size as labels."""
    side = max(width_of(name, points, True) for name in [*rows, "M"]) + LABEL_GAP
    above = CAPITAL * points * POINT + LABEL_GAP + points / 14
    all_round = room.filled(Scale(0, side, above, side, above, points))
    if style.voice.labels.on_crossings:  # On the right there is only the name of an axis.
        return room.filled(all_round._replace(right=width_of("M", points, True) + LABEL_GAP))
    if not far_labels:
        return room.filled(all_round._replace(right=FRAME_LINE, bottom=0))
    # The labels under the grid only repeat those above, so they never cost any size.
    return max(all_round, room.filled(all_round._replace(bottom=0)), key=lambda scale: scale.cell)


def _scale_for_words(columns: list[str], rows: list[str], room: _Room, style: Style) -> Scale:
    """The scale for words as labels: flat in the largest type that fits, or else upright."""
    lines = word_lines(columns, rows)
    most = room.width * (_MOST_FOR_WORDS if lines == 2 else 1)
    lines_above = 2 if any(" " in word for word in columns) else 1
    sizes = [style.type(size) for size in _WORD_TYPE]
    for points in sizes:
        left = min(_word_room(rows, points, lines) + 2 * LABEL_GAP, most)
        top = lines_above * LINE * points * POINT + LABEL_GAP
        flat = room.filled(Scale(0, left, top, FRAME_LINE, type=points))
        narrow_enough = left < min(_WIDEST_ROW_WORDS * style.zoom, most) or points == sizes[-1]
        if narrow_enough and _flat_words_fit(columns, flat):
            return flat
    top = min(_word_room(columns, flat.type, lines) + 2 * LABEL_GAP, most)
    return room.filled(flat._replace(top=top, upright=True))


def _word_room(words: list[str], points: float, lines: int) -> float:
    """The width that the longest of these labels needs, on one line or on two."""
    if lines == 1:
        return max(width_of(word, points, True) for word in words) + 0.01
    return max(two_line_width([(word, True, BLACK)], points) for word in words)


def _flat_words_fit(columns: list[str], scale: Scale) -> bool:
    """Whether the squares are wide enough for the words above, and tall enough for those beside."""
    tall_enough = scale.cell >= 2 * LINE * scale.type * POINT or scale.cell >= scale.left
    return tall_enough and _word_room(columns, scale.type, 2) <= scale.cell - BETWEEN_WORDS
