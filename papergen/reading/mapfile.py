"""Someone's own map, from a table or a picture."""

from typing import NamedTuple

from papergen.game.errors import PapergenError, option
from papergen.game.grid import LARGEST_SIDE, SMALLEST_SIDE, Map, Size, Square, block
from papergen.reading.files.source import is_picture, naming, read_bytes
from papergen.reading.files.table import Row, table_from
from papergen.reading.grid import Grid, read_grid
from papergen.reading.spacing import grid_rows

MOST_PICTURE_MEGABYTES = 20
_LAND = {"#", "l", "land", "1", "x", "█"}
_SEA = {".", "s", "sea", "0", "~", "w", "water", "-", "·"}


class MapFile(NamedTuple):
    map: Map
    reading: str = ""  # how a picture's colours were read
    warnings: tuple[str, ...] = ()


def read_map(path: str, size: Size | None, usual_size: Size) -> MapFile:
    """`size` was asked for, and must agree. A picture is reduced to it, or else to `usual_size`."""
    with naming(path):
        data = read_bytes(path, MOST_PICTURE_MEGABYTES if is_picture(path) else 1)
        if is_picture(path, data):
            from papergen.reading.picture import read_picture  # Pillow is slow to load.

            return MapFile(*read_picture(data, size or usual_size))
        terrain = _from_rows(grid_rows(table_from(data)), size)
        if size not in (None, terrain.size):
            raise PapergenError(
                f"it is {terrain.width}×{terrain.height}, which does not agree with "
                f"{option('size')}. Leave that out."
            )
        return MapFile(terrain)


def _is_mark(text: str) -> bool:
    return len(text) == 1 or text.lower() in _LAND | _SEA


def _from_rows(rows: list[Row], size: Size | None) -> Map:
    whole = read_grid([row for row in rows if row.text.strip()], _is_mark, None)
    for square, cell in whole.cells.items():
        if cell.text.lower() not in _LAND | _SEA:
            raise cell.fault(square, "is neither land nor sea. Type # for land and . for sea.")
    marks = {cell.text.lower() for cell in whole.cells.values()}
    if not marks:
        raise PapergenError(
            "it has no map in it. Colours are not read: type # for land and . for sea."
        )
    if len(marks) > 1 and not marks & _LAND:
        square, cell = max(whole.cells.items(), key=lambda item: item[1].text != ".")
        raise cell.fault(square, "is one of two marks that both mean sea. Type # for land.")
    if marks & _LAND and marks & _SEA:
        return _fully_typed(whole)
    return _on_blank(read_grid(rows, _is_mark, size), size, marked_land=bool(marks & _LAND))


def _fully_typed(grid: Grid) -> Map:
    """Every square has a mark, so empty rows and columns round the map mean nothing."""
    left = 0 if grid.labelled_width else min(square.column for square in grid.cells)
    cells = {square.moved(0, -left): cell for square, cell in grid.cells.items()}
    height = max(square.row for square in cells) + 1
    lengths = [sum(square.row == row for square in cells) for row in range(min(height, 200))]
    width = max(lengths, key=lengths.count)
    _check_size((width, height))
    for row, length in enumerate(lengths):
        if length != width or any(Square(row, column) not in cells for column in range(width)):
            lines = [cell.line for square, cell in cells.items() if square.row == row]
            raise _ragged(lines[0] if lines else None, row, length, width)
    return Map.of((width, height), (s for s, cell in cells.items() if cell.text.lower() in _LAND))


def _on_blank(grid: Grid, size: Size | None, *, marked_land: bool) -> Map:
    """Only the land, or only the sea, is marked."""
    lengths = {row: len(typed.cells) for row, typed in grid.rows.items()}
    width = grid.labelled_width or max(lengths.values())
    height = max(lengths) + 1
    # Editors and spreadsheets drop empty cells at the end, so short rows need a size to go by.
    if size and all(s.column < size[0] and s.row < size[1] for s in grid.cells):
        width, height = (width, height) if grid.labelled_width else size
    elif not grid.labelled_width and width != height:
        for row in (row for row, length in lengths.items() if length != width):
            raise _ragged(
                grid.rows[row].line, row, lengths[row], width, f" Or add {option('size')}."
            )
    _check_size((width, height))
    squares = set(block(Square(0, 0), Square(height - 1, width - 1)))
    for square in sorted(grid.cells.keys() - squares):
        raise grid.cells[square].fault(square, "is outside the labels. Label its row and column.")
    return Map.of((width, height), grid.cells if marked_land else squares - grid.cells.keys())


def _ragged(line: int | None, row: int, length: int, width: int, more: str = "") -> PapergenError:
    where = f"line {line}: " if line else ""
    found = f"{length} squares, where others have {width}" if length != width else "a gap"
    return PapergenError(f"{where}row {row + 1} has {found}. Type # or . in every square.{more}")


def _check_size(size: Size) -> None:
    if min(size) < SMALLEST_SIDE or max(size) > LARGEST_SIDE:
        raise PapergenError(
            f"its map is {size[0]}×{size[1]}. Make each side {SMALLEST_SIDE} to {LARGEST_SIDE} "
            "squares, with one line for each row."
        )
