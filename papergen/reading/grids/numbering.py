"""Deciding which typed row is which row of the map.

With labels at the side, each row is where its label says, and empty rows may be left out. Without
them, the rows are counted from the top, so titles and gaps must be told from empty rows:

    Zoë's forces      A title
    C,C,C,,           Row 1
    ,,,,              Row 2, which is empty
                      A gap, since this typist types the commas of an empty row
    ,,,D,D            Row 3
"""

from itertools import takewhile
from typing import Any

from papergen.game.errors import LineError
from papergen.game.notes import Note
from papergen.game.wording import quoted
from papergen.reading.files.table import Cell, Row
from papergen.reading.grids.labels import NOT_A_ROWS_LABEL, SHORTEST_ROW
from papergen.reading.grids.outline import Outline, row_fault
from papergen.reading.grids.strays import label_fault
from papergen.reading.text.ledger import Ledger, fault

_MOST_LEFT_OUT = 2  # squares, of a row that still counts as full


def rows_by_label(outline: Outline[Any]) -> dict[int, Row]:
    """The rows of a grid with labels at the side, by their numbers on the map."""
    placed: dict[int, Row] = {}
    for row in outline.edges.body:
        numbers = _numbers_at_the_sides(row, outline)
        if not numbers and _needs_no_label(row, outline):
            continue
        if not numbers or min(numbers) < 0:
            raise label_fault(row, outline.edges)
        if len(numbers) > 1 or numbers <= placed.keys():
            raise row_fault(row, "has a label that is repeated or differs. Correct it.")
        placed[numbers.pop()] = row
    _refuse_label_astray(placed, outline)
    return placed


def rows_in_order(outline: Outline[Any], height: int | None, ledger: Ledger) -> dict[int, Row]:
    """The rows of a grid with no labels at the side, numbered from the top.

    `height` is the map's, if that is known. Where empty squares have a mark too, every row has
    text, and any indent is taken off the outline's edges.
    """
    marked, prose = _marked_rows_and_prose(outline, height)
    if not marked:
        return {}
    _refuse_prose_in_the_middle(marked, prose, outline)
    if is_drawn := _is_drawn_in_full(marked, outline):
        body = marked
        outline.edges.skip_indent(body)
    else:
        titles = [row for row in prose if row.line < marked[0].line]
        body = _rows_below(titles, outline, height)
    _question_odd_labels(body, height, outline, ledger)
    shows_every_row = is_drawn or outline.table.separator == "|"
    if shows_every_row and height and len(body) != height:
        _refuse_shifted_rows(body, height, outline)
        ledger.state(_note_on_height(body, height))
    return dict(enumerate(body))


def _refuse_label_astray(placed: dict[int, Row], outline: Outline[Any]) -> None:
    """Refuse a label off the map that seems to stand for another, as the 22 of 1, 22, 3 does.

    It is out of order, or the grid has just the map's number of rows. A map file is taken to be as
    high as the rows that were typed.
    """
    numbers, size = list(placed), outline.marks.size
    columns, rows = size or (len(numbers), len(numbers))
    height = columns if outline.edges.is_turned else rows
    is_in_order = numbers in (sorted(numbers), sorted(numbers, reverse=True))
    has_every_row = bool(size) and len(numbers) == height
    if numbers and max(numbers) >= height and (has_every_row or not is_in_order):
        raise label_fault(placed[max(numbers)], outline.edges)


def _numbers_at_the_sides(row: Row, outline: Outline[Any]) -> set[int]:
    """The numbers that a row's labels give it. There are two if its left and right differ."""
    edges = outline.edges
    labels = (cell.text for cell in row.filled if cell.column in edges.sides)
    return {number for number in map(edges.side_number, labels) if number is not None}


def _needs_no_label(row: Row, outline: Outline[Any]) -> bool:
    """Whether a row with no label can be passed over, since it holds none of the grid's marks.

    It may be a title, prose or a legend, or have nothing up to the grid's last column.
    """
    is_a_title = len(row.filled) == 1 and len(row.text) > 1
    if is_a_title or not outline.inside(row):
        return True
    return outline.is_prose(row) or bool(outline.legend_in(row.text))


def _marked_rows_and_prose(
    outline: Outline[Any], height: int | None
) -> tuple[list[Row], list[Row]]:
    """The rows that hold marks, and the rows of prose. An empty row is in neither."""
    rows = outline.edges.body
    marked, prose = [], []
    for row in rows:
        if outline.is_prose(row):
            prose.append(row)
        elif outline.inside(row):
            marked.append(row)
    if marked and _is_a_short_title(marked[0], rows[rows.index(marked[0]) + 1 :], outline, height):
        prose.append(marked.pop(0))
    return marked, prose


def _is_a_short_title(
    row: Row, below: list[Row], outline: Outline[Any], height: int | None
) -> bool:
    """Whether a first row that could be a mark at A1, such as "Jo" or "P1", is really a title.

    It must stand alone and be used nowhere else, and be a word or else make one row too many. A
    cell that is merged over a unit's few squares is a mark.
    """
    text = row.text
    is_alone = text == row.cells[0] and not any(text in other.cells for other in below)
    is_like_a_title = len(text) > 1 and (text.isalpha() or len(below) == height)
    merged = outline.table.merged.get((row.line, 0))
    is_a_merged_unit = merged and merged[0] <= SHORTEST_ROW  # That is its width in cells.
    return is_alone and is_like_a_title and not is_a_merged_unit


def _refuse_prose_in_the_middle(marked: list[Row], prose: list[Row], outline: Outline[Any]) -> None:
    """Refuse prose between rows of marks, since it may or may not stand for a row."""
    for row in prose:
        if marked[0].line < row.line < marked[-1].line:
            if odd := _odd_labels(marked, outline):
                raise fault(odd[0], NOT_A_ROWS_LABEL)
            words = Cell(row.line, 0, row.text or row.remark)
            raise fault(words, "is in the middle of the grid. Move it out, or label the rows.")


def _is_drawn_in_full(rows: list[Row], outline: Outline[Any]) -> bool:
    """Whether empty squares have a mark too, as in "..KKK.....".

    They do if most rows have a mark in nearly every column. A map file sets its own width, so there
    the sign is a second kind of mark: "~" beside "#" means that the sea is typed as well as land.
    """
    marks = outline.marks
    if not marks.size:  # It is a map file.
        typed = {text.upper() for row in rows for text in outline.inside(row)}
        return len({marks.meaning(mark) or mark for mark in typed}) > 1
    fewest_marks = max(marks.size[0] - _MOST_LEFT_OUT, SHORTEST_ROW)
    full_rows = sum(len(row.filled) >= fewest_marks for row in rows)
    return len(rows) >= SHORTEST_ROW and full_rows > len(rows) / 2


def _rows_below(titles: list[Row], outline: Outline[Any], height: int | None) -> list[Row]:
    """The rows from under the last title down to the next prose, with the empty ones.

    An empty row just under a title is refused, unless it makes the grid as high as the map.
    """
    rows = outline.edges.body
    start = rows.index(max(titles)) + 1 if titles else 0
    up_to_prose = takewhile(lambda row: not outline.is_prose(row), rows[start:])
    body = _without_gaps(list(up_to_prose), height)
    if titles and not body[0].text and len(body) != height:
        question = "is this empty line row 1, or a gap under the title?"
        raise LineError(f"{question} Label the rows.", line=body[0].line)
    return body


def _without_gaps(rows: list[Row], height: int | None) -> list[Row]:
    """The rows without blank lines, where those are only gaps and not empty rows.

    Unless they make the grid as high as the map, they are gaps if empty rows are typed as ",,,,"
    or if the other lines are enough.
    """
    while not rows[-1].cells:
        rows.pop()
    if len(rows) == height:
        return rows
    typed = [row for row in rows if row.cells]
    types_empty_rows = any(not row.text for row in typed)
    return typed if types_empty_rows or len(typed) == height else rows


def _odd_labels(rows: list[Row], outline: Outline[Any]) -> list[Cell]:
    """The cells just left of these rows' squares, in a grid whose rows have no known labels."""
    return [cell for row in rows for cell in row.filled if cell.column == outline.edges.first - 1]


def _question_odd_labels(
    body: list[Row], height: int | None, outline: Outline[Any], ledger: Ledger
) -> None:
    """Refuse text where a row's label would be, such as "one", unless no row can be lacking.

    Even then the labels may give another order, so the user is told that they were not read.
    """
    odd = _odd_labels(body, outline)
    if not odd:
        return
    if len(body) != (height or outline.edges.width):
        raise fault(odd[0], NOT_A_ROWS_LABEL)
    words = "{text} is not a row's label, so the rows were counted from the top."
    ledger.state(Note(words, text=quoted(odd[0].text)))


def _refuse_shifted_rows(body: list[Row], height: int, outline: Outline[Any]) -> None:
    """Refuse a grid with too many rows, unless the extra ones are plainly empty rows at its foot.

    If the first row is empty too, that one may be the extra row, which would shift all the rest.
    """
    is_empty = [len({*outline.inside(row)}) <= 1 for row in body]  # It has only the mark of water.
    if len(body) > height and (is_empty[0] or not all(is_empty[height:])):
        counts = f"{len(body)} rows, and the map has {height}"
        raise row_fault(body[-1], f"makes {counts}. Type every row once, or label the rows.")


def _note_on_height(body: list[Row], height: int) -> Note:
    """The note for a grid whose empty last rows were left off, or run on."""
    return Note(
        "The grid has {rows} rows, and the map has {height}. It was read from the top, "
        "so check its rows.",
        rows=len(body),
        height=height,
    )
