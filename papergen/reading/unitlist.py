"""A placement typed as a list: a unit and its squares on each row."""

import re
from collections import defaultdict
from itertools import zip_longest

from papergen.game.game import Game
from papergen.game.grid import Square
from papergen.game.shapes import joined_groups
from papergen.game.units import Piece, Unit
from papergen.reading.files.source import on_line
from papergen.reading.files.table import Row
from papergen.reading.marks import BARE, Reading, from_marks
from papergen.reading.names import Names, names_in, plain
from papergen.reading.splitting import Group, Splitter
from papergen.reading.squares import SQUARE, column_named, row_named, within_limit
from papergen.reading.statements import Runs, statements_in
from papergen.reading.tokens import worth_reading

_ASIDES = re.compile(r"(note|comment|remark|size|length|count|number|id|date|terrain|player|hit)s?")
_HEADER_WITHIN = 20  # rows of the top


def read_list(rows: list[Row], game: Game) -> Reading:
    names = names_in(game.rules)
    rows = _columns_as_rows(worth_reading(rows), names)
    rows = _codes_as_names([_letters_and_numbers_joined(row) for row in rows], names)
    asides = _aside_columns(rows)
    typed: dict[Unit | None, list[Runs]] = defaultdict(list)
    unit, notes, total = None, [], 0
    for row in rows:
        with on_line(row.line):
            statements = statements_in(row, names, unit, asides)
        for statement in statements:
            notes += statement.notes
            if statement.runs:
                typed[statement.unit].append(statement.runs)
                within_limit(total := total + sum(map(len, statement.runs)))
        unit = (statements[0].unit if statements else None) or unit
    nameless = [square for runs in typed.pop(None, []) for square in _joined(runs)]
    splitter = Splitter()
    pieces = [p for unit, said in typed.items() if unit for p in _pieces(unit, said, splitter)]
    found = from_marks({BARE: nameless}, game, pieces)
    return Reading(found.pieces, notes + found.notes)


def _columns_as_rows(rows: list[Row], names: Names) -> list[Row]:
    """A column for each unit, under its name."""
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        units = {names.find(cell) for cell in row.cells if len(cell) > 2}
        if len(units - {None}) > 2 and not SQUARE.search(row.text):
            columns = zip_longest(*(below.cells for below in rows[index:]), fillvalue="")
            return rows[:index] + [Row(row.line, column) for column in columns]
    return rows


def _letters_and_numbers_joined(row: Row) -> Row:
    """A square in two cells: Cruiser,B,10."""
    cells = list(row.cells)
    for index in range(1, len(cells) - 1) if not any(map(SQUARE.search, cells)) else ():
        if column_named(cells[index]) is not None and row_named(cells[index + 1]) is not None:
            cells[index : index + 2] = [cells[index] + cells[index + 1], ""]
    return Row(row.line, tuple(cells))


def _codes_as_names(rows: list[Row], names: Names) -> list[Row]:
    """If every row starts with a name, then C1 there is a cruiser and not a square."""
    listing = [[cell for cell in row.cells if cell] for row in rows if SQUARE.search(row.text)]
    if not all(len(cells) > 1 and names.find(cells[0]) for cells in listing):
        return rows

    def labelled(row: Row) -> Row:
        first = next(index for index, cell in enumerate(row.cells) if cell)
        mark = ":" if SQUARE.fullmatch(row.cells[first]) else ""
        return Row(row.line, (*row.cells[:first], row.cells[first] + mark, *row.cells[first + 1 :]))

    return list(map(labelled, rows))


def _aside_columns(rows: list[Row]) -> set[int]:
    """The columns that a header marks as notes."""
    for row in rows[:_HEADER_WITHIN]:
        asides = {index for index, cell in enumerate(row.cells) if _ASIDES.fullmatch(plain(cell))}
        others = [cell for index, cell in enumerate(row.cells) if cell and index not in asides]
        if asides and len(others) > 1 and not any(map(SQUARE.match, others)):
            return asides
    return set()


def _joined(runs: Runs) -> Group:
    return frozenset(square for run in runs for square in run)


def _pieces(unit: Unit, rows: list[Runs], splitter: Splitter) -> list[Piece]:
    """A row is one unit, unless it holds several, or is one of several parts."""
    if in_turn := _one_after_another(unit, rows):
        return in_turn
    parts = _parts(unit, rows)
    pieces, groups = [], joined_groups(parts)
    for runs in rows:
        if _holds_several(unit, runs, len(rows)):
            groups += joined_groups(_joined(runs))
        elif not (parts and len(_joined(runs)) < unit.size):
            pieces.append(Piece(unit, _joined(runs)))
    return pieces + splitter.as_unit(unit, groups, unit.count - len(pieces))


def _one_after_another(unit: Unit, rows: list[Runs]) -> list[Piece]:
    """The units, if the squares as typed make whole ones. This keeps apart two that overlap."""
    runs = [run for row in rows for run in row]
    squares = [square for run in runs for square in run]
    groups = [frozenset(squares[at : at + unit.size]) for at in range(0, len(squares), unit.size)]
    is_clean = all(len(run) <= unit.size for run in runs) and all(map(unit.may_be, groups))
    return [Piece(unit, group) for group in groups] if is_clean else []


def _parts(unit: Unit, rows: list[Runs]) -> set[Square]:
    """The squares of short rows, if these are a row to a square or add up to whole units."""
    short = [squares for squares in map(_joined, rows) if len(squares) < unit.size]
    pooled = {square for squares in short for square in squares}
    belong = all(len(squares) == 1 for squares in short) or all(
        map(unit.may_be, joined_groups(pooled))
    )
    return pooled if len(short) > 1 and belong else set()


def _holds_several(unit: Unit, runs: Runs, rows: int) -> bool:
    """Two units' worth of squares, give or take one; but one long range may be only too long."""
    enough = len(_joined(runs)) >= max(2 * unit.size - 1, unit.size + 1)
    return enough and (len(runs) > 1 or rows < unit.count)
