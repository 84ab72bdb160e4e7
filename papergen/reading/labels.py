"""The labels round a typed grid."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from papergen.reading.files.table import Row
from papergen.reading.squares import column_named, row_named

SHORTEST_HEADER = 5  # labels in order. Units seldom lie side by side in alphabetical order.
_WIDEST = 200  # cells of a row that are looked at for labels

Reader = Callable[[str], int | None]


class Header(NamedTuple):
    """A row of labels: letters, or numbers if the grid was typed the other way round."""

    places: dict[int, int]  # from a cell's index in the row, to what its label counts
    turned: bool
    again: bool  # The labels start again, as they do over a second grid.


def find_header(cells: Sequence[str]) -> Header | None:
    cells = cells[:_WIDEST]
    if len(cells) - cells.count("") < SHORTEST_HEADER:
        return None
    for turned, read in enumerate((column_named, row_named)):
        values = [read(cell) for cell in cells]
        for start, first in enumerate(values):
            run = values[start : start + SHORTEST_HEADER]
            if first is not None and run == list(range(first, first + SHORTEST_HEADER)):
                return _header(values, start, bool(turned))
    return None


def _header(values: list[int | None], start: int, turned: bool) -> Header:
    places: dict[int, int] = {}
    for index, value in enumerate(values[start:], start):
        if value is None or value <= places.get(index - 1, -2):
            return Header(
                places, turned, again=values[start] in values[index:] or value is not None
            )
        places[index] = value
    return Header(places, turned, again=False)


def label_columns(rows: Sequence[Row], read: Reader, header: Header | None) -> list[int]:
    """The indexes of the cells that label the rows: at the left, at the right, or both."""
    found: dict[int, set[int]] = defaultdict(set)
    filled = set()
    for row in rows:
        for index, cell in enumerate(row.cells[:_WIDEST]):
            if cell and len(cell) <= 4:
                filled.add(index)
                if (value := read(cell)) is not None:
                    found[index].add(value)
    sides = {min(filled), max(filled)} if filled else set()
    beside = {min(header.places) - 1, max(header.places) + 1} if header else set()
    # Beside the header one label is enough. Elsewhere it takes a run, since 1 is also a mark.
    return sorted(
        index
        for index, values in found.items()
        if index in beside or (index in sides and len(values) >= SHORTEST_HEADER)
    )
