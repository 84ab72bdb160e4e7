"""A table as a grid of squares. Placements, maps and tracking grids all come through here."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from papergen.game.errors import LineError, PapergenError
from papergen.game.grid import LARGEST_SIDE, SMALLEST_SIDE, Size, Square
from papergen.game.mends import quoted
from papergen.language.voice import ENGLISH
from papergen.reading.files.table import Row, skipped
from papergen.reading.labels import Header, Reader, find_header, label_columns
from papergen.reading.squares import SQUARE, column_named, row_named, within_limit

IsMark = Callable[[str], bool]


class Cell(NamedTuple):
    text: str
    line: int

    def fault(self, square: Square, fault: str) -> PapergenError:
        return LineError(
            f"line {self.line}: {quoted(self.text)} at {ENGLISH.square(square)} {fault}"
        )


class Grid(NamedTuple):
    cells: dict[Square, Cell]  # only those with text
    rows: dict[int, Row]  # each row of the grid, empty ones too, with its labels taken off
    labelled_width: int | None
    notes: list[str]


def read_grid(rows: list[Row], is_mark: IsMark, size: Size | None) -> Grid:
    """Labels are trusted. Without them the first cell is A1. `size` is the map's, if known."""
    header, body = _header_and_body(rows)
    read = column_named if header and header.turned else row_named
    sides = label_columns(body, read, header)
    if header and header.turned and not sides:
        raise PapergenError("its columns are numbered. Letter them A, B, C, as on the sheet.")
    first = _first_column(header, sides)
    width = len(header.places) if header else size[0] if size else LARGEST_SIDE

    def is_note(row: Row) -> bool:
        return _is_note(row.cells[: first + width], is_mark)

    placed = _by_label(body, sides, read, is_note) if sides else _in_order(body, is_note, size)
    labels = list(header.places.values()) if header else list(range(width))
    grid = Grid({}, {}, max(labels) + 1 if header else None, [])
    for number, row in placed.items():
        last = min([side for side in sides if side > first] or [len(row.cells)])
        grid.rows[number] = Row(row.line, row.cells[first:last])
        for column, text in _marks(grid.rows[number], labels, is_mark):
            square = Square(column, number) if header and header.turned else Square(number, column)
            grid.cells[square] = Cell(text, row.line)
        within_limit(len(grid.cells))
    lines = {row.line for row in placed.values()}
    grid.notes.extend(skipped(row) for row in rows if row.line not in lines and _has_square(row))
    return grid


def _is_note(cells: tuple[str, ...], is_mark: IsMark) -> bool:
    """Words and no marks; or a word and its value, such as "Player" and "1"."""
    filled = [cell for cell in cells if cell]
    return bool(filled) and not any(map(is_mark, filled if len(filled) > 2 else filled[:1]))


def _has_square(row: Row) -> bool:
    return any(SQUARE.search(cell) for cell in row.cells if cell)


def _header_and_body(rows: list[Row]) -> tuple[Header | None, list[Row]]:
    found = [(i, header) for i, row in enumerate(rows) if (header := find_header(row.cells))]
    if not found:
        return None, rows
    index, header = found[0]
    for later, other in found:
        if other.again or other.places != header.places or len(found) > 2:
            raise LineError(
                f"line {rows[later].line}: the column labels repeat or change. "
                "Keep one grid in the file, with its labels in order."
            )
    if len(found) == 2:
        between, after = rows[index + 1 : found[1][0]], rows[found[1][0] + 1 :]
        if label_columns(after, row_named, None):
            raise LineError(f"line {after[0].line}: a second grid. Keep one grid in the file.")
        return header, between
    # One row of labels may be above the grid or below it.
    return header, max(rows[index + 1 :], rows[:index], key=_filled_cells)


def _filled_cells(rows: list[Row]) -> int:
    return sum(bool(cell) for row in rows for cell in row.cells[1:])


def _first_column(header: Header | None, sides: list[int]) -> int:
    """The index of the cell that holds column A."""
    if header:
        first = min(header.places)
        # A header typed without its empty corner cell stands one place too far left.
        return first + 1 if first in sides else first
    on_the_left = len(sides) == 2 or (sides and sides[0] < SMALLEST_SIDE)
    return sides[0] + 1 if on_the_left else 0


def _by_label(
    rows: list[Row], sides: list[int], read: Reader, is_note: Callable[[Row], bool]
) -> dict[int, Row]:
    placed: dict[int, Row] = {}
    for row in rows:
        numbers = {read(row.cells[side]) for side in sides if side < len(row.cells)}
        number = max(numbers - {None}, default=None, key=str)
        if number is None and (is_note(row) or not row.text.strip("-:|+= ")):
            continue
        if number is None or len(numbers - {None}) > 1 or number in placed:
            fault = "has no label" if number is None else "has a label that is repeated or differs"
            raise LineError(f"line {row.line}: this row {fault}. Give each row its own number.")
        placed[number] = row
    return placed


def _in_order(rows: list[Row], is_note: Callable[[Row], bool], size: Size | None) -> dict[int, Row]:
    filled = [index for index, row in enumerate(rows) if row.text and not is_note(row)]
    notes = [index for index, row in enumerate(rows) if is_note(row)]
    if filled and _is_short_title(rows[filled[0] :], size):
        notes.append(filled.pop(0))
    if not filled:
        return {}
    if amid := [rows[index] for index in notes if filled[0] < index < filled[-1]]:
        raise LineError(
            f"line {amid[0].line}: {quoted(amid[0].text)} is in the middle of the grid. "
            "Move it out, or number the rows."
        )
    start = max([index + 1 for index in notes if index < filled[0]] or [0])
    end = min([index for index in notes if index > filled[-1]] or [len(rows)])
    body = _without_spacers(rows[start:end], size[1] if size else None)
    if start and not body[0].text and not (size and len(body) == size[1]):
        raise LineError(
            f"line {body[0].line}: is this empty line row 1, or a gap under the title? "
            "Number the rows, or take the title out."
        )
    return dict(enumerate(body))


def _is_short_title(rows: list[Row], size: Size | None) -> bool:
    """Alone at A1 and used nowhere else: a word, or anything that makes one row too many."""
    text = rows[0].text
    is_alone = len(text) > 1 and text == rows[0].cells[0]
    is_likely = text.isalpha() or (size is not None and len(rows) == size[1] + 1)
    return is_alone and is_likely and not any(text in row.cells for row in rows[1:])


def _without_spacers(rows: list[Row], height: int | None) -> list[Row]:
    """A line with nothing at all on it may be an empty row, or only a gap."""
    while not rows[-1].cells:
        rows = rows[:-1]
    typed = [row for row in rows if row.cells]
    types_empty_rows = any(not row.text for row in typed)
    are_gaps = len(rows) != height and (types_empty_rows or len(typed) == height)
    return typed if are_gaps else rows


def _marks(row: Row, labels: list[int], is_mark: IsMark) -> Iterator[tuple[int, str]]:
    """Past the last column, a mark is off the map, and anything else is a note."""
    for index, text in enumerate(row.cells):
        if text and index < len(labels):
            yield labels[index], text
        elif text and len(text) <= 2 and is_mark(text):
            yield labels[-1] + 1 + index - len(labels), text
