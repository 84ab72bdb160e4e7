"""Someone's own map, from a table or a picture."""

from collections import Counter
from statistics import mode
from typing import NamedTuple

from papergen.game.errors import LineError, PapergenError, option_name
from papergen.game.grid import LARGEST_SIDE, SMALLEST_SIDE, Map, Size, Square, block
from papergen.game.labels import LETTERS
from papergen.game.notes import Note
from papergen.language import typed_words
from papergen.reading.files.formats import is_picture
from papergen.reading.files.source import naming, read_bytes
from papergen.reading.files.table import Table, from_any_sheet, table_from
from papergen.reading.grids.grid import Grid
from papergen.reading.grids.marks import Marks
from papergen.reading.text.vocabulary import Vocabulary

_GROUND = {**dict.fromkeys("#LG1X█■🟩🟫🌴🌳🏝", "land"), **dict.fromkeys(".S0~W-·🟦🌊", "sea")}
_MEND = "Type # for land and . for sea."


class MapFile(NamedTuple):
    map: Map
    reading: tuple[Note, ...] = ()  # how a picture's colours were read, or which sheet was
    warnings: tuple[Note, ...] = ()


def read_map(path: str, size: Size | None, usual_size: Size) -> MapFile:
    """`size` was asked for, and must agree. A picture is reduced to it, or else to `usual_size`."""
    with naming(path):
        data = read_bytes(path)
        if is_picture(path, data):
            from papergen.reading.gamefiles.picture import read_picture  # Pillow is slow to load.

            picture = read_picture(data, size or usual_size)
            return MapFile(
                picture.map, (Note(picture.reading),), tuple(map(Note, picture.warnings))
            )
        terrain, notes = from_any_sheet(
            table_from(data), lambda sheet: _from_sheet(sheet, size), _is_an_attempt
        )
        if size not in (None, terrain.size):
            raise PapergenError(
                f"it is {terrain.width}×{terrain.height}, which does not agree with "
                f"{option_name('size')}. Leave that out."
            )
        return MapFile(terrain, tuple(notes))


def _meaning(mark: str) -> str | None:
    meaning = _GROUND.get(mark) or Vocabulary().meaning(typed_words.GROUND, mark)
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


def _from_sheet(table: Table, size: Size | None) -> tuple[Map, list[Note]]:
    grid = Grid(table, _MARKS, height=size[1] if size else None)
    ground = _ground(grid)
    if len({*ground.values()}) == 2:
        _check_for_underlines(grid, table)
        size = _size_as_typed(grid)
    else:
        size = _size_on_blank(grid, size)
    if min(size) < SMALLEST_SIDE or max(size) > LARGEST_SIDE:
        raise PapergenError(
            f"its map is {size[0]}×{size[1]}. Make each side {SMALLEST_SIDE} to {LARGEST_SIDE} "
            "squares, with one line for each row."
        )
    squares = block(Square(0, 0), Square(size[1] - 1, size[0] - 1))
    if outside := ground.keys() - squares:
        raise grid.fault(min(outside), "is outside the labels. Label its row and column.")
    blank = "sea" if "land" in ground.values() else "land"
    terrain = Map.of(size, (square for square in squares if ground.get(square, blank) == "land"))
    grid.ledger.read(grid.cells.values())
    return terrain, grid.ledger.close("Keep one map in the file.")


def _ground(grid: Grid[str]) -> dict[Square, str]:
    ground: dict[Square, str] = {}
    for mark, squares in grid.by_mark.items():
        if not (meaning := grid.legend.get(mark) or _meaning(mark)):
            raise grid.fault(squares[0], f"is neither land nor sea. {_MEND}")
        ground |= dict.fromkeys(squares, meaning)
    if not ground:
        raise PapergenError(f"it has no map in it. Colours are not read. {_MEND}")
    is_on_blank = "land" in ground.values() and any("" in row.cells for row in grid.rows.values())
    if len(grid.by_mark) > 1 and len({*ground.values()}) == 1 and not is_on_blank:
        square = min(grid.by_mark.values(), key=len)[0]
        raise grid.fault(square, f"is one of two marks that both mean {ground[square]}. {_MEND}")
    return ground


def _check_for_underlines(grid: Grid[str], table: Table) -> None:
    """A row of one mark next to words may be a title's underline, or a rule over a signature."""
    texts = {row.line: row.text.strip() for row in table.rows}
    rows = sorted(grid.rows.values())
    for row, beside in ((rows[0], -1), (rows[-1], 1)) if not grid.is_labelled else ():
        mark, words = row.text[0], texts.get(row.line + beside)
        if words and mark in ".-~#" and {*row.text.split()} == {mark}:
            is_used = any(mark in other.cells for other in rows if other != row)
            length = len(row.filled)
            is_one_too_many = len(rows) == length + 1
            if not is_used or (mark != "." and (is_one_too_many or len(words) == length)):
                raise LineError(
                    "is this a row of the map, or an underline? "
                    "Take out the words beside it, and the underline if it is one.",
                    line=row.line,
                )
            if is_one_too_many:
                grid.ledger.state(Note("Line {line} was read as a row of the map.", line=row.line))


def _size_as_typed(grid: Grid[str]) -> Size:
    """Every square has a mark."""
    lengths = Counter(square.row for square in grid.cells)
    width, height = mode(lengths.values()), max(lengths) + 1
    for row in range(height):
        if lengths[row] != width or any(Square(row, at) not in grid.cells for at in range(width)):
            raise _ragged(grid, row, lengths[row], width)
    header = grid.edges.header
    if header and len(header.numbers) * len(grid.rows) > width * height:
        grid.ledger.state(
            Note(
                "Some labels have no squares, so the map is {width}×{height}.",
                width=width,
                height=height,
            )
        )
    return width, height


def _size_on_blank(grid: Grid[str], asked: Size | None) -> Size:
    """Only the land, or only the sea, is marked."""
    first, sides = grid.edges.first, grid.edges.sides
    lengths = {n: len({*range(first, len(row.cells))} - {*sides}) for n, row in grid.rows.items()}
    width, height = max(lengths.values()), max(lengths) + 1
    if grid.edges.header:
        width = grid.edges.header.numbers[-1] + 1
        return (height, width) if grid.edges.is_turned else (width, height)
    # Editors and spreadsheets drop empty cells at the end, so short rows need a size to go by.
    if asked and all(s.column < asked[0] and s.row < asked[1] for s in grid.cells):
        return asked
    for row, length in lengths.items():
        if length < width != height:
            raise _ragged(grid, row, length, width, f" Or add {option_name('size')}.")
    return width, height


def _ragged(grid: Grid[str], row: int, length: int, width: int, more: str = "") -> PapergenError:
    where = f"line {grid.rows[row].line}: " if row in grid.rows and not grid.edges.is_turned else ""
    found = f"{length} squares, where others have {width}" if length != width else "a gap"
    return PapergenError(f"{where}row {row + 1} has {found}. Type # or . in every square.{more}")
