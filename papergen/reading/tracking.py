"""A tracking grid, typed in as hits and misses."""

from functools import partial

from papergen.game.game import Game
from papergen.game.shooting.answers import Said
from papergen.game.shooting.play import Call
from papergen.game.shooting.replay import LogRow
from papergen.reading.files.table import Table
from papergen.reading.grid import read_grid
from papergen.reading.gridlike import is_grid
from papergen.reading.names import Names, names_in
from papergen.reading.spacing import grid_rows
from papergen.reading.tokens import ANSWERS

_MISSES = {"•", "*", "○", *(word for word, result in ANSWERS.items() if result == "miss")}
_HITS = {"/", "\\", "#", "1", "×", "+", "s", *ANSWERS} - _MISSES
_DOTS = {".", "·", "-", "~", "0"}  # A miss, as on the sheet; or only a square not yet called.


def is_tracking_grid(table: Table, game: Game) -> bool:
    # Rows like "1,05,hit" are a log's, even if not one of its squares is typed rightly.
    like_a_log = all(
        len(row.cells) == 3 and row.cells[0].isdigit() for row in table.rows if row.text
    )
    return not like_a_log and is_grid(table, partial(_is_mark, names_in(game.rules)))


def read_tracking_grid(table: Table, game: Game) -> tuple[list[LogRow], list[str]]:
    names = names_in(game.rules)
    grid = read_grid(grid_rows(table), partial(_is_mark, names), game.map.size)
    marks = {cell.text.lower() for cell in grid.cells.values()}
    # H is "hit" and S is "sunk", unless other hits are marked with their units' letters too.
    lettered = any(mark not in _HITS | _MISSES and names.find(mark) for mark in marks)
    has_gaps = len(grid.cells) < game.map.width * game.map.height
    dots_are_misses = has_gaps and not marks & _MISSES
    notes = list(grid.notes)
    if marks & _DOTS and not has_gaps and not marks & _MISSES:
        notes.append("No square is empty, so dots were read as not called. Type o for a miss.")
    log = []
    for square, cell in sorted(grid.cells.items()):
        mark = cell.text.lower()
        if not _is_mark(names, mark):
            raise cell.fault(square, "is not an answer. Type x for a hit and o for a miss.")
        unit = names.find(mark) if lettered else None
        # A grid does not say in what order the shots fell, so a hit may have been the last one.
        said = Said("miss") if mark in _MISSES | _DOTS and not unit else Said(None, unit)
        if mark not in _DOTS or dots_are_misses:
            log.append(LogRow(cell.line, None, Call(square), (said,)))
    return log, notes


def _is_mark(names: Names, text: str) -> bool:
    return text.lower() in _HITS | _MISSES | _DOTS or bool(names.find(text))
