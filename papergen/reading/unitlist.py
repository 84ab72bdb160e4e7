"""A placement typed as a list: a unit and its squares on each row."""

import re
from collections import defaultdict

from papergen.game.errors import PapergenError
from papergen.game.grid import Square, block, extent, is_block
from papergen.game.shapes import joined_groups
from papergen.game.units import Piece, Unit
from papergen.reading.entries import Entry, read_entry
from papergen.reading.marks import BARE, Tally
from papergen.reading.names import Names, names_in, plain
from papergen.reading.source import on_line
from papergen.reading.squares import SQUARE, between, within_limit
from papergen.reading.table import Row

_ASIDES = re.compile(r"(note|comment|remark|size|length|count|number|id|date|terrain|player|hit)s?")
_HEADER_WITHIN = 20  # rows of the top

Spans = list[tuple[Square, ...]]


def read_list(rows: list[Row], tally: Tally) -> None:
    names = names_in(tally.game.rules)
    rows = [row for row in rows if row.text.strip()]
    asides, coded = _aside_columns(rows), _is_coded(rows, names)
    typed: dict[Unit | None, list[Spans]] = defaultdict(list)
    unit, total = None, 0
    for row in rows:
        with on_line(row.line):
            entry = read_entry(row, names, coded, asides)
            unit = entry.unit or unit  # A row with no name goes on from the row above.
            tally.notes += entry.notes
            if entry.spans:
                typed[unit].append(_filled_in(entry, unit))
                within_limit(total := total + sum(map(len, typed[unit][-1])))
    for unit, entries in typed.items():
        if unit:
            _add(unit, entries, tally)
    tally.add_marks({BARE: [square for spans in typed[None] for square in _joined(spans)]})


def _aside_columns(rows: list[Row]) -> set[int]:
    """The columns that a header marks as notes."""
    for row in rows[:_HEADER_WITHIN]:
        asides = {index for index, cell in enumerate(row.cells) if _ASIDES.fullmatch(plain(cell))}
        is_header = sum(map(bool, row.cells)) > 2 and not any(map(SQUARE.match, row.cells))
        if is_header and 0 < len(asides) < len(row.cells) - 1:
            return asides
    return set()


def _is_coded(rows: list[Row], names: Names) -> bool:
    """Whether every row starts with a name, so that C1 there is a cruiser and not a square."""
    filled = ([cell for cell in row.cells if cell] for row in rows if SQUARE.search(row.text))
    return all(len(cells) > 1 and names.find(cells[0]) for cells in filled)


def _joined(spans: Spans) -> frozenset[Square]:
    return frozenset(square for span in spans for square in span)


def _filled_in(entry: Entry, unit: Unit | None) -> Spans:
    """The row's squares, with those that a direction or two ends leave unsaid."""
    squares = [square for span in entry.spans for square in span]
    if unit and len(squares) == 1 and entry.direction and unit.size > 1:
        return [_line(unit, squares[0], *entry.direction)]
    if unit and len(entry.spans) == len(squares) == 2 and unit.size > 2:
        filled = between(*squares)
        if len(filled) == unit.size or (unit.shape and is_block(unit.shape)):
            return [tuple(filled)]
    return entry.spans


def _line(unit: Unit, start: Square, down: int, right: int) -> tuple[Square, ...]:
    if not unit.shape or min(extent(unit.shape)) > 1:
        raise PapergenError(
            f"a direction is not enough for the {unit.name} ({unit.shape_words}). "
            "List all its squares."
        )
    end = start.moved(down * (unit.size - 1), right * (unit.size - 1))
    if min(end) < 0:
        raise PapergenError(f"the {unit.name} runs off the map from {start}. Check its direction.")
    return tuple(block(start, end))


def _add(unit: Unit, rows: list[Spans], tally: Tally) -> None:
    """A row is one unit, unless it holds several, or rows are parts of one."""
    parts = [_joined(spans) for spans in rows if len(_joined(spans)) < unit.size]
    pooled = joined_groups(square for part in parts for square in part)
    pool = len(parts) > 1 and (
        all(len(part) == 1 for part in parts) or all(map(unit.may_be, pooled))
    )
    groups = pooled if pool else []
    for spans in rows:
        squares = _joined(spans)
        if len(spans) > 1 and all(unit.may_be(set(span)) for span in spans):
            tally.add(Piece(unit, frozenset(span)) for span in spans)
        elif len(squares) >= max(2 * unit.size - 1, unit.size + 1) and (
            len(spans) > 1 or len(rows) < unit.count
        ):
            groups += joined_groups(squares)
        elif not (pool and len(squares) < unit.size):
            tally.add([Piece(unit, squares)])
    tally.add_as(unit, groups)
