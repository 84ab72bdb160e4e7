"""Someone's own map, from a table or a picture.

A table may mark every square, as in "##..", or only the land or only the sea.
"""

from collections import Counter
from enum import StrEnum
from statistics import mode
from typing import NamedTuple

from papergen.game.errors import LineError, PapergenError, option_name
from papergen.game.grid import LARGEST_SIDE, SMALLEST_SIDE, Map, Size, Square, block
from papergen.game.labels import LETTERS
from papergen.game.notes import Note
from papergen.language import typed_words
from papergen.reading.files.formats import is_picture
from papergen.reading.files.source import naming, read_bytes
from papergen.reading.files.table import Row, Table, from_any_sheet, table_from
from papergen.reading.grids.grid import Grid
from papergen.reading.grids.marks import Marks
from papergen.reading.text.vocabulary import Vocabulary


class Ground(StrEnum):
    """What a mark in a map may mean. The values are keys of `typed_words.GROUND`."""

    LAND = "land"
    SEA = "sea"


_GROUND_OF_MARK = {
    **dict.fromkeys("#LG1X█■🟩🟫🌴🌳🏝", Ground.LAND),
    **dict.fromkeys(".S0~W-·🟦🌊", Ground.SEA),
}
_UNDERLINE_MARKS = ".-~#"
_FEWEST_ROWS_OF_AN_ATTEMPT = 4
_MEND = "Type # for land and . for sea."


class MapFile(NamedTuple):
    """A map, and what the user should know about how it was read."""

    map: Map
    reading: tuple[Note, ...] = ()  # how a picture's colours were read, or which sheet was
    warnings: tuple[Note, ...] = ()


def read_map(path: str, size: Size | None, usual_size: Size, language: str = "en") -> MapFile:
    """Read a map from a table or a picture. `size` is the one that was asked for, if any.

    A table must agree with it. A picture is reduced to it, or else to `usual_size`.
    """
    with naming(path):
        data = read_bytes(path)
        if is_picture(path, data):
            return _from_picture(data, size or usual_size)
        return _from_table(table_from(data, language), size)


def _from_picture(data: bytes, size: Size) -> MapFile:
    """The map that a picture makes at this size."""
    from papergen.reading.gamefiles.picture import read_picture  # Pillow is slow to load.

    picture = read_picture(data, size)
    return MapFile(picture.map, (picture.reading,), picture.warnings)


def _from_table(table: Table, asked: Size | None) -> MapFile:
    """The map on whichever sheet holds one. It must be of the size that was asked for."""
    terrain, notes = from_any_sheet(table, lambda sheet: _from_sheet(sheet, asked), _is_an_attempt)
    if asked not in (None, terrain.size):
        raise PapergenError(
            f"it is {terrain.width}×{terrain.height}, which does not agree with "
            f"{option_name('size')}. Leave that out."
        )
    return MapFile(terrain, tuple(notes))


def _is_an_attempt(table: Table) -> bool:
    """Whether a sheet is plainly meant as a map, since several rows are full of "#" and "."."""
    marks = (row.text.count("#") + row.text.count(".") for row in table.rows)
    return sum(count >= SMALLEST_SIDE for count in marks) >= _FEWEST_ROWS_OF_AN_ATTEMPT


def _meaning(mark: str) -> Ground | None:
    """What a mark or a word means with no legend: "#" and "island" are land, and "~" is sea."""
    meaning = _GROUND_OF_MARK.get(mark) or Vocabulary().meaning(typed_words.GROUND, mark)
    return next((ground for ground in Ground if ground == meaning), None)


# A map is the same whatever a game's labels are, so its file always has letters and numbers.
_MARKS = Marks(
    LETTERS,
    size=None,
    is_mark=lambda text: len(text) == 1 or _meaning(text) is not None,
    meaning=_meaning,
    matters=lambda note: False,
)


def _from_sheet(table: Table, asked: Size | None) -> tuple[Map, list[Note]]:
    """The map on one sheet, and the notes on it.

    If both land and sea are marked, every square is typed, but a title's underline "-----" may pass
    for a row. If only one is, the empty squares are the other, and the size may need labels or the
    size that was `asked` for.
    """
    grid = Grid(table, _MARKS, height=asked[1] if asked else None)
    ground = _marked_ground(grid)
    marks_land_and_sea = set(ground.values()) == set(Ground)
    if marks_land_and_sea:
        _question_underlines(grid, table)
        size = _size_when_all_marked(grid)
    else:
        _refuse_marks_of_one_meaning(grid, ground)
        size = _size_with_blanks(grid, asked)
    _check_size(size)
    terrain = Map.of(size, _land(grid, ground, size))
    grid.ledger.read(grid.cells.values())
    return terrain, grid.ledger.close("Keep one map in the file.")


def _marked_ground(grid: Grid[Ground]) -> dict[Square, Ground]:
    """The ground of each square that has a mark. The file's own legend comes first."""
    ground: dict[Square, Ground] = {}
    for mark, squares in grid.by_mark.items():
        if not (meaning := grid.legend.get(mark) or _meaning(mark)):
            raise grid.fault(squares[0], f"is neither land nor sea. {_MEND}")
        ground |= dict.fromkeys(squares, meaning)
    if not ground:
        raise PapergenError(f"it has no map in it. Colours are not read. {_MEND}")
    return ground


def _refuse_marks_of_one_meaning(grid: Grid[Ground], ground: dict[Square, Ground]) -> None:
    """Refuse a map whose marks all mean the same, as "S" and "W" do: one may mean the other kind.

    Several marks for land are fine on an empty sea, as with 🌴 and 🌳.
    """
    has_blanks = any("" in row.cells for row in grid.rows.values())
    if len(grid.by_mark) > 1 and not (has_blanks and Ground.LAND in ground.values()):
        square = min(grid.by_mark.values(), key=len)[0]
        raise grid.fault(square, f"is one of two marks that both mean {ground[square]}. {_MEND}")


def _check_size(size: Size) -> None:
    """Refuse a map that is too small or too large."""
    if min(size) < SMALLEST_SIDE or max(size) > LARGEST_SIDE:
        raise PapergenError(
            f"its map is {size[0]}×{size[1]}. Make each side {SMALLEST_SIDE} to {LARGEST_SIDE} "
            "squares, with one line for each row."
        )


def _land(grid: Grid[Ground], ground: dict[Square, Ground], size: Size) -> list[Square]:
    """The squares of land. An empty square is sea if any land is marked, and otherwise land."""
    width, height = size
    squares = block(Square(0, 0), Square(height - 1, width - 1))
    if outside := ground.keys() - squares:
        raise grid.fault(min(outside), "is outside the labels. Label its row and column.")
    blank = Ground.SEA if Ground.LAND in ground.values() else Ground.LAND
    return [square for square in squares if ground.get(square, blank) is Ground.LAND]


def _question_underlines(grid: Grid[Ground], table: Table) -> None:
    """Question the first or last row of an unlabelled map, if it is one mark beside some words.

    "#####" under "Isles" may be a title's underline, and "-----" a rule over a signature.
    """
    if grid.is_labelled:
        return
    text_on = {row.line: row.text.strip() for row in table.rows}
    rows = sorted(grid.rows.values())
    top, bottom = rows[0], rows[-1]
    for row, words in ((top, text_on.get(top.line - 1)), (bottom, text_on.get(bottom.line + 1))):
        if not (words and _is_one_mark_repeated(row)):
            continue
        if _may_be_an_underline(row, words, rows):
            raise LineError(
                "is this a row of the map, or an underline? "
                "Take out the words beside it, and the underline if it is one.",
                line=row.line,
            )
        if _is_square_without(row, rows):
            grid.ledger.state(Note("Line {line} was read as a row of the map.", line=row.line))


def _is_one_mark_repeated(row: Row) -> bool:
    """Whether a row has only one mark, of a kind that people underline with."""
    mark = row.text[0]
    return mark in _UNDERLINE_MARKS and set(row.text.split()) == {mark}


def _may_be_an_underline(row: Row, words: str, rows: list[Row]) -> bool:
    """Whether a row of one mark is too doubtful to read.

    It is if no other row uses that mark. Unless the mark is ".", it also is if it is as long as
    the words beside it, or if the map would be square without it.
    """
    mark = row.text[0]
    if not any(mark in other.cells for other in rows if other != row):
        return True
    return mark != "." and (len(words) == len(row.filled) or _is_square_without(row, rows))


def _is_square_without(row: Row, rows: list[Row]) -> bool:
    """Whether the map would be as high as it is wide, with this row taken out."""
    return len(rows) - 1 == len(row.filled)


def _size_when_all_marked(grid: Grid[Ground]) -> Size:
    """The size of a map that marks both land and sea. Every row must be full, and of one length."""
    lengths = Counter(square.row for square in grid.cells)
    width, height = mode(lengths.values()), max(lengths) + 1
    for row in range(height):
        has_gap = any(Square(row, column) not in grid.cells for column in range(width))
        if has_gap or lengths[row] != width:
            raise _uneven_row(grid, row, lengths[row], width)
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


def _size_with_blanks(grid: Grid[Ground], asked: Size | None) -> Size:
    """The size of a map that marks only its land or only its sea.

    It comes from the labels, or else from the size asked for, or else from the rows. Editors and
    spreadsheets drop empty cells at the end, so short rows are trusted only in a square map.
    """
    lengths = {number: _length_inside_labels(row, grid) for number, row in grid.rows.items()}
    height = max(lengths) + 1
    if grid.edges.header:
        width = grid.edges.header.numbers[-1] + 1
        return (height, width) if grid.edges.is_turned else (width, height)
    if asked and _all_marks_fit(grid, asked):
        return asked
    width = max(lengths.values())
    for row, length in lengths.items():
        if length < width and width != height:
            raise _uneven_row(grid, row, length, width).with_hints(f"Or add {option_name('size')}.")
    return width, height


def _length_inside_labels(row: Row, grid: Grid[Ground]) -> int:
    """How many cells of a row stand for squares, whether they are filled or empty."""
    return sum(column not in grid.edges.sides for column in range(grid.edges.first, len(row.cells)))


def _all_marks_fit(grid: Grid[Ground], size: Size) -> bool:
    """Whether every marked square is on a map of this size."""
    width, height = size
    return all(square.column < width and square.row < height for square in grid.cells)


def _uneven_row(grid: Grid[Ground], row: int, length: int, width: int) -> PapergenError:
    """The refusal of a row of the map that has a gap, or is not as long as the others."""
    has_own_line = row in grid.rows and not grid.edges.is_turned
    found = f"{length} squares, where others have {width}" if length != width else "a gap"
    return PapergenError(
        f"row {row + 1} has {found}. Type # or . in every square.",
        line=grid.rows[row].line if has_own_line else None,
    )
