"""A placement from a table, whether it was typed as a grid or as a list."""

import re
from collections import Counter, defaultdict
from functools import partial

from papergen.game.errors import PapergenError
from papergen.game.grid import Square
from papergen.game.rules import Game
from papergen.game.units import Placement, in_roster_order
from papergen.reading.grid import has_header, read_grid
from papergen.reading.marks import BARE, Tally
from papergen.reading.names import Names, names_in
from papergen.reading.spacing import grid_rows
from papergen.reading.squares import SQUARE, is_mangled
from papergen.reading.table import Table
from papergen.reading.unitlist import read_list

EMPTY = {".", "-", "~", "0", "_", "·"}
_BARE = {"X", "1", "#", "*", "×"}
_OWN_CODE = re.compile(r"\S\S?|[A-Z]{3}|[^\W\d_]{1,2} ?\d\d?")
_MOST_NOTES = 10
_LIST_ROW = 3  # A row that looks like a list's counts as much as this many marks.
_ROWS_TO_JUDGE_BY = 2000


def read_placement(table: Table, game: Game) -> tuple[Placement, list[str]]:
    """The units, and notes on anything that the reader had to decide."""
    tally = Tally(game)
    if _is_grid(table, names_in(game.rules)):
        _read_grid(table, tally)
    else:
        read_list(table.rows, tally)
    if not tally.pieces:
        raise PapergenError(
            "it has no units in it. CSV does not keep colours: type a letter in each square. "
            "Or list each unit and its squares, like: Cruiser,B10 C10 D10 E10"
        )
    notes = tally.notes[:_MOST_NOTES]
    if more := len(tally.notes) - len(notes):
        notes.append(f"There are {more} more such notes.")
    return in_roster_order(tally.pieces, game.rules.units), notes


def _is_mark(names: Names, text: str) -> bool:
    return bool(_OWN_CODE.fullmatch(text) or names.find(text))


def _is_grid(table: Table, names: Names) -> bool:
    """A list names each square once. A grid names none, though codes such as C1 look like them."""
    rows = [row for row in table.rows if row.text][:_ROWS_TO_JUDGE_BY]
    if has_header(rows):
        return True
    squares = [[s.upper() for cell in row.cells for s in SQUARE.findall(cell)] for row in rows]
    times = Counter(square for found in squares for square in found)
    listed, others = 0, []
    for row, found in zip(rows, squares, strict=True):
        first, *rest = row.text.split(":") if not table.separated else filter(None, row.cells)
        named = len(first) > 3 and names.find(first) and re.search(r"\d|#.", "".join(rest))
        if named or any(times[square] == 1 for square in found):
            listed += 1
        else:
            others.append(row)
    cells = (cell for row in grid_rows(table._replace(rows=others)) for cell in row.cells if cell)
    return sum(_is_mark(names, cell) for cell in cells) > _LIST_ROW * listed


def _read_grid(table: Table, tally: Tally) -> None:
    game, names = tally.game, names_in(tally.game.rules)
    grid = read_grid(grid_rows(table), partial(_is_mark, names), game.map.size)
    tally.notes += grid.notes
    marks: dict[str, list[Square]] = defaultdict(list)
    for square, cell in grid.cells.items():
        if not _is_mark(names, cell.text) and cell.text.strip("-"):
            what = "a spreadsheet's doing" if is_mangled(cell.text) else "not a unit of this game"
            mend = names.suggestion(cell.text) or "Type the unit's letter there, or leave it empty."
            raise cell.fault(square, f"is {what}. {mend}")
        if cell.text.strip("-") and cell.text not in EMPTY:
            marks[cell.text.upper()].append(square)
    if (
        len(marks.keys() - {"#"}) > 1
        and "#" in marks
        and all(square in game.map and game.map.is_land(square) for square in marks["#"])
    ):
        del marks["#"]  # The letters were typed over the map, where # is land.
    for code in [code for code in marks if code in _BARE - {BARE} and len(marks) < 3]:
        marks[BARE] += marks.pop(code)
    tally.add_marks(marks)
