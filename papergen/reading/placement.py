"""A placement from a table, whether it was typed as a grid or as a list."""

import re
from collections import defaultdict
from functools import partial

from papergen.game.errors import PapergenError
from papergen.game.game import Game
from papergen.game.grid import LAND, Square
from papergen.game.units import Placement, in_roster_order
from papergen.reading.files.table import Row, Table
from papergen.reading.grid import Grid, read_grid
from papergen.reading.gridlike import is_grid
from papergen.reading.marks import BARE, Reading, from_marks
from papergen.reading.names import Names, names_in
from papergen.reading.spacing import grid_rows
from papergen.reading.squares import SQUARE, is_mangled
from papergen.reading.unitlist import read_list

# A unit that has O or X for its letter keeps it.
_EMPTY = {".", "-", "~", "0", "_", "·", "O"}
_BARE = {"X", "1", "#", "*", "×"}
_OWN_CODE = re.compile(r"\S\S?|[A-Z]{3}|[^\W\d_]{1,2} ?\d\d?")
_TITLE = re.compile(r"\W*battleships\b(?!:$| battleships)", re.IGNORECASE)
_MOST_NOTES = 10


def read_placement(table: Table, game: Game) -> tuple[Placement, list[str]]:
    """The units, and notes on anything that the reader had to decide."""
    names = names_in(game.rules)
    table = table._replace(rows=list(map(_title_apart, table.rows)))
    if is_grid(table, partial(_is_mark, names), names):
        pieces, notes = _read_grid(table, game, names)
    else:
        pieces, notes = read_list(table.rows, game)
    if not pieces:
        raise PapergenError(
            "it has no units in it. CSV does not keep colours: type a letter in each square. "
            "Or list each unit and its squares, like: Cruiser,B10 C10 D10 E10"
        )
    if more := notes[_MOST_NOTES:]:
        notes = [*notes[:_MOST_NOTES], f"There are {len(more)} more such notes."]
    return in_roster_order(pieces, game.rules.units), notes


def _title_apart(row: Row) -> Row:
    """The game's own title is also the plural of a unit."""
    is_title = _TITLE.match(row.text) and not SQUARE.search(row.text)
    return Row(row.line, ("title",)) if is_title else row


def _is_mark(names: Names, text: str) -> bool:
    return bool(_OWN_CODE.fullmatch(text) or names.find(text))


def _read_grid(table: Table, game: Game, names: Names) -> Reading:
    grid = read_grid(grid_rows(table), partial(_is_mark, names), game.map.size)
    marks = _by_code(grid, names)
    if len(marks) > 1 and all(game.map.suits("land", square) for square in marks.get(LAND, ())):
        marks.pop(LAND, None)  # The units were typed over the map.
    if marks.keys() <= _BARE:
        marks = {BARE: [square for squares in marks.values() for square in squares]}
    pieces, notes = from_marks(marks, game)
    return Reading(pieces, grid.notes + notes)


def _by_code(grid: Grid, names: Names) -> dict[str, list[Square]]:
    marks = defaultdict(list)
    for square, cell in grid.cells.items():
        code = cell.text.upper()
        if not code.strip("-") or (code in _EMPTY and not names.exactly(code)):
            continue
        if not _is_mark(names, cell.text):
            what = "a spreadsheet's doing" if is_mangled(code) else "not a unit of this game"
            mend = names.suggestion(code) or "Type the unit's letter there, or leave it empty."
            raise cell.fault(square, f"is {what}. {mend}")
        marks[code].append(square)
    return marks
