"""Someone's own map, from a table or a picture."""

from collections import Counter
from typing import NamedTuple

from papergen.game.errors import LineError, PapergenError, option
from papergen.game.grid import LARGEST_SIDE, SMALLEST_SIDE, Map, Size, Square, block
from papergen.game.labels import LETTERS
from papergen.language import typed
from papergen.reading.files.source import is_picture, naming, read_bytes
from papergen.reading.files.table import Table, from_any_sheet, table_from
from papergen.reading.grids.grid import Grid
from papergen.reading.grids.marks import Marks
from papergen.reading.text.vocabulary import Vocabulary

_GROUND = {**dict.fromkeys("#LG1X█■🟩🟫🌴🌳🏝", "land"), **dict.fromkeys(".S0~W-·🟦🌊", "sea")}


class MapFile(NamedTuple):
    map: Map
    reading: str = ""  # how a picture's colours were read, or which sheet was
    warnings: tuple[str, ...] = ()


def read_map(path: str, size: Size | None, usual_size: Size) -> MapFile:
    """`size` was asked for, and must agree. A picture is reduced to it, or else to `usual_size`."""
    with naming(path):
        data = read_bytes(path)
        if is_picture(path, data):
            from papergen.reading.picture import read_picture  # Pillow is slow to load.

            return MapFile(*read_picture(data, size or usual_size))
        terrain, notes = from_any_sheet(
            table_from(data), lambda sheet: _from_sheet(sheet, size), _is_an_attempt
        )
        if size not in (None, terrain.size):
            raise PapergenError(
                f"it is {terrain.width}×{terrain.height}, which does not agree with "
                f"{option('size')}. Leave that out."
            )
        return MapFile(terrain, " ".join(notes))


def _meaning(word: str) -> str | None:
    meaning = Vocabulary().meaning(typed.GROUND, word)
    return meaning if meaning in ("land", "sea") else None


# A map is the same whatever a game's labels are, so its file always has letters and numbers.
_MARKS = Marks(
    LETTERS,
    size=None,
    is_mark=lambda text: len(text) == 1 or _meaning(text) is not None,
    meaning=_meaning,
    matters=lambda note: False,
)


def _is_an_attempt(table: Table) -> bool:
    return sum(row.text.count("#") + row.text.count(".") >= SMALLEST_SIDE for row in table.rows) > 3


def _from_sheet(table: Table, size: Size | None) -> tuple[Map, list[str]]:
    grid = Grid(table._replace(rows=[row for row in table.rows if row.text.strip()]), _MARKS)
    ground = _ground(grid)
    if {*ground.values()} == {"land", "sea"}:
        _check_for_rules(grid, table)
        terrain = _fully_typed(grid, ground)
    else:  # Empty rows count after all.
        grid = Grid(table, _MARKS, height=size[1] if size else None)
        terrain = _on_blank(grid, size, marked_land="land" in _ground(grid).values())
    grid.ledger.read(grid.cells.values())
    return terrain, grid.ledger.close("Keep one map in the file.")


def _ground(grid: Grid[str]) -> dict[str, str]:
    """What each mark is, by the mark in capitals."""
    ground: dict[str, str] = {}
    for square, cell in grid.cells.items():
        mark = cell.text.upper()
        ground[mark] = ground.get(mark) or grid.legend.get(mark) or _GROUND.get(mark) or ""
        ground[mark] = ground[mark] or _meaning(mark) or ""
        if not ground[mark]:
            raise grid.fault(square, "is neither land nor sea. Type # for land and . for sea.")
    if not ground:
        raise PapergenError(
            "it has no map in it. Colours are not read: type # for land and . for sea."
        )
    if len(ground) > 1 and len({*ground.values()}) == 1:
        both = next(iter(ground.values()))
        square = next(s for s, cell in grid.cells.items() if cell.text not in (".", "#"))
        if both == "sea" or len(grid.cells) == sum(len(row.cells) for row in grid.rows.values()):
            raise grid.fault(
                square, f"is one of two marks that both mean {both}. Type # for land and . for sea."
            )
    return ground


def _check_for_rules(grid: Grid[str], table: Table) -> None:
    """A row of one mark may be a title's underline, or a rule over a signature."""
    texts = {row.line: row.text.strip() for row in table.rows}
    rows = sorted(grid.rows.values())
    for row, beside in ((rows[0], -1), (rows[-1], 1)) if not grid.is_labelled else ():
        marks, prose = set(filter(None, row.cells)), texts.get(row.line + beside, "")
        if len(marks) > 1 or not prose or not marks <= {*".-~#"}:
            continue
        is_used = any(marks <= {*other.cells} for other in rows if other != row)
        is_one_too_many = len(rows) == len(row.cells) + 1
        if not is_used or (marks != {"."} and (is_one_too_many or len(prose) == len(row.cells))):
            raise LineError(
                f"line {row.line}: is this a row of the map, or an underline? "
                "Take out the words beside it, and the underline if it is one."
            )
        if is_one_too_many:
            grid.ledger.state(f"Line {row.line} was read as a row of the map.")


def _fully_typed(grid: Grid[str], ground: dict[str, str]) -> Map:
    """Every square has a mark, so empty rows and columns round the map mean nothing."""
    left = 0 if grid.header else min(square.column for square in grid.cells)
    cells = {square.moved(0, -left): cell for square, cell in grid.cells.items()}
    lengths = Counter(square.row for square in cells)
    [(width, _)] = Counter(lengths.values()).most_common(1)
    height = max(lengths) + 1
    _check_size((width, height))
    for row in range(height):
        if lengths[row] != width or any(Square(row, at) not in cells for at in range(width)):
            lines = [cell.line for square, cell in cells.items() if square.row == row]
            raise _ragged(lines[0] if lines else None, row, lengths[row], width)
    land = (square for square, cell in cells.items() if ground[cell.text.upper()] == "land")
    return Map.of((width, height), land)


def _on_blank(grid: Grid[str], size: Size | None, *, marked_land: bool) -> Map:
    """Only the land, or only the sea, is marked."""
    lengths = {row: len(typed.cells) for row, typed in grid.rows.items()}
    width = max(grid.header.places.values()) + 1 if grid.header else max(lengths.values())
    height = max(lengths) + 1
    if grid.header and grid.header.turned:
        width, height = height, width
    # Editors and spreadsheets drop empty cells at the end, so short rows need a size to go by.
    if size and all(s.column < size[0] and s.row < size[1] for s in grid.cells):
        width, height = (width, height) if grid.header else size
    elif not grid.header and width != height and min(lengths.values()) < width:
        row = next(row for row, length in lengths.items() if length < width)
        raise _ragged(grid.rows[row].line, row, lengths[row], width, f" Or add {option('size')}.")
    _check_size((width, height))
    squares = set(block(Square(0, 0), Square(height - 1, width - 1)))
    if outside := grid.cells.keys() - squares:
        raise grid.fault(min(outside), "is outside the labels. Label its row and column.")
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
