"""A tracking grid, typed in as hits and misses."""

from functools import partial

from papergen.game.answers import Said
from papergen.game.play import Call
from papergen.game.replay import Entry
from papergen.game.rules import Game
from papergen.reading.grid import has_header, read_grid
from papergen.reading.names import Names, names_in
from papergen.reading.said import RESULTS
from papergen.reading.spacing import grid_rows
from papergen.reading.squares import SQUARE
from papergen.reading.table import Table

_HITS = {"/", "\\", "#", "1", "×", "+"}
_MISSES = {"•", "*", "○"}
_DOTS = {".", "·", "-", "~", "0"}  # A miss, as on the sheet; or only a square not yet called.


def is_tracking_grid(table: Table) -> bool:
    listed = sum(any(map(SQUARE.search, row.cells)) for row in table.rows)
    others = [row for row in table.rows if not any(map(SQUARE.search, row.cells))]
    cells = [cell.lower() for row in grid_rows(table._replace(rows=others)) for cell in row.cells]
    marks = sum(cell in RESULTS or (len(cell) == 1 and cell not in "12") for cell in cells)
    return has_header(table.rows) or marks > 2 * listed + 1


def read_tracking_grid(table: Table, game: Game) -> tuple[list[Entry], list[str]]:
    names = names_in(game.rules)
    grid = read_grid(grid_rows(table), partial(_is_mark, names), game.map.size)
    marks = {cell.text.lower() for cell in grid.cells.values()}
    # H is "hit", unless the other hits are marked with their units' letters too.
    lettered = any(mark not in RESULTS and names.find(mark) for mark in marks)
    other_misses = any(mark in _MISSES or RESULTS.get(mark) == "miss" for mark in marks)
    has_gaps = len(grid.cells) < game.map.width * game.map.height
    if marks & _DOTS and not other_misses and not has_gaps:
        grid.notes.append(
            "Every square is marked, so dots were read as squares not called. Type o for a miss."
        )
    entries = []
    for square, cell in sorted(grid.cells.items()):
        mark = cell.text.lower()
        if not _is_mark(names, mark):
            raise cell.fault(square, "is not an answer. Type x for a hit and o for a miss.")
        if mark not in _DOTS or (has_gaps and not other_misses):
            entries.append(Entry(cell.line, None, Call(square), (_said(mark, names, lettered),)))
    return entries, grid.notes


def _is_mark(names: Names, text: str) -> bool:
    return text.lower() in RESULTS or text in _HITS | _MISSES | _DOTS or bool(names.find(text))


def _said(mark: str, names: Names, lettered: bool) -> Said:
    unit = names.find(mark) if lettered else None
    missed = not unit and (mark in _MISSES | _DOTS or RESULTS.get(mark) == "miss")
    # A grid does not say in what order the shots fell, so "sunk" can only count as a hit.
    return Said("miss" if missed else "hit", unit)
