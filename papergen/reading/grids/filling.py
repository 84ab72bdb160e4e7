"""Giving each mark in a grid's rows its square.

    ,A,B,C,D,E,,Total
    1,,,,C,C,C,3        C at D1 and E1. The third C runs off the map, at F1. The 3 is a total.
    2,,,,,,,nice one    No marks. The words are left, to be taken as a note.

A mark off the map is kept, so that the placement is found illegal and not read short.
"""

from collections import Counter
from itertools import product
from typing import Any

from papergen.game.grid import LARGEST_SIDE, Square
from papergen.reading.files.table import Cell, Row
from papergen.reading.grids.marks import legend_in
from papergen.reading.grids.outline import Outline, row_fault
from papergen.reading.text.ledger import joined
from papergen.reading.text.squares import within_limit


def cells_by_square(rows: dict[int, Row], outline: Outline[Any]) -> dict[Square, Cell]:
    """The filled cell at each square, given the grid's rows by their numbers on the map."""
    edges = outline.edges
    # How often each text stands in a square. An empty cell counts too, as "".
    used = Counter(text for row in rows.values() for text in row.cells[edges.first : edges.end])
    totals = _places_of_totals(rows, used, outline)
    cells: dict[Square, Cell] = {}
    for number, row in rows.items():
        off_the_map = _marks_off_the_map(_beyond(row, totals, outline), used, outline)
        for cell in _on_the_map(row, outline) + off_the_map:
            cells |= dict.fromkeys(_squares_under(cell, number, rows, outline), cell)
            within_limit(len(cells))
        squares = row.cells[edges.first : edges.end + len(off_the_map)]
        if outline.marks.size and len(squares) != edges.width:
            _refuse_miscounted_water(row, squares, used, len(rows), edges.width)
    return cells


def _places_of_totals(rows: dict[int, Row], used: Counter[str], outline: Outline[Any]) -> set[int]:
    """The places where a number is a total: under a heading, or with numbers that are no marks."""
    headed = {cell.column for row in outline.edges.header_rows for cell in row.filled}
    numbers = (cell for row in rows.values() for cell in row.filled if cell.text.isdigit())
    return headed | {cell.column for cell in numbers if cell.text not in used}


def _on_the_map(row: Row, outline: Outline[Any]) -> list[Cell]:
    """A row's filled cells within the grid's edges."""
    edges = outline.edges
    within = (cell for cell in row.filled if edges.first <= cell.column < edges.end)
    return [cell for cell in within if cell.column not in edges.sides]


def _beyond(row: Row, totals: set[int], outline: Outline[Any]) -> list[Cell]:
    """A row's filled cells past the last column, apart from its label and its totals."""
    edges = outline.edges
    past = (c for c in row.filled if c.column >= edges.end and c.column not in edges.sides)
    return [cell for cell in past if not (cell.column in totals and cell.text.isdigit())]


def _marks_off_the_map(beyond: list[Cell], used: Counter[str], outline: Outline[Any]) -> list[Cell]:
    """The cells past the last column that are marks, and not a note or a legend.

    They either carry straight on from the grid, or are all that is there and start with a mark
    that the grid uses.
    """
    run = _leading_marks(beyond, used)
    if not run or legend_in(joined(beyond).text, outline.marks):
        return []
    carries_straight_on = run[0].column == outline.edges.end
    stands_alone = run == beyond and run[0].text in used and not run[0].text.isdigit()
    return run if carries_straight_on or stands_alone else []


def _leading_marks(cells: list[Cell], used: Counter[str]) -> list[Cell]:
    """The first cells, for as long as they are neighbours, and are used marks or one character."""
    run: list[Cell] = []
    for cell in cells:
        is_next = not run or cell.column == run[-1].column + 1
        is_like_a_mark = cell.text in used or len(cell.text) == 1
        if not (is_next and is_like_a_mark):
            break
        run.append(cell)
    return run


def _squares_under(
    cell: Cell, number: int, rows: dict[int, Row], outline: Outline[Any]
) -> list[Square]:
    """The square of a cell in the row with this number, or all its squares if it is merged."""
    edges = outline.edges
    width, height = outline.table.merged.get((cell.line, cell.column), (1, 1))
    number_by_line = {row.line: each for each, row in rows.items()} if height > 1 else {}
    squares = []
    for down, across in product(range(height)[:LARGEST_SIDE], range(width)[:LARGEST_SIDE]):
        side = number_by_line.get(cell.line + down, number + down)
        top = edges.top_number(cell.column - edges.first + across)
        squares.append(Square(top, side) if edges.is_turned else Square(side, top))
    return squares


def _refuse_miscounted_water(
    row: Row, squares: tuple[str, ...], used: Counter[str], height: int, width: int
) -> None:
    """Refuse a row of the wrong length if its water is typed, as in "..KKK...." on a map of ten.

    One dot too few or too many would shift the marks after it. The row must end in water and hold
    some other mark, or be cut short by a remark in a grid that is mostly water.
    """
    water = max(used, key=used.__getitem__, default="")
    ends_in_water = water and squares[-1:] == (water,) and {*squares} != {water}
    is_cut_short = row.remark and used[water] > width * height / 2
    if ends_in_water or is_cut_short:
        raise row_fault(row, f"has {len(squares)} squares, not {width}. Type one mark for each.")
