"""The labels round a typed grid."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from papergen.game.grid import LARGEST_SIDE
from papergen.game.labels import Labelling
from papergen.reading.files.table import Row

SHORTEST_HEADER = 5  # labels in order. Units seldom lie side by side in alphabetical order.
_WIDEST = 200  # cells of a row that are looked at for labels
_LONGEST_LABEL = 60
_ROUND_A_LABEL = re.compile(r"(?i)^(?:row|col|column) |^\*+|[*:.)]+$")

Parser = Callable[[str], int | None]


class Header(NamedTuple):
    """A row of labels. In a grid that was typed the other way round, they are the rows' labels."""

    places: dict[int, int]  # from a cell's index in the row, to the column or row that it names
    turned: bool
    again: bool  # The labels jump, or start again as they do over a second grid.


@lru_cache(maxsize=16)
def parsers(labels: Labelling, *, turned: bool) -> tuple[Parser, Parser]:
    """For the labels along the top, and for those down the side."""

    def lenient(parse: Parser) -> Parser:
        @lru_cache(maxsize=1024)
        def parse_label(text: str) -> int | None:
            if not 0 < len(text) <= _LONGEST_LABEL:
                return None
            exact = parse(text)
            return parse(_ROUND_A_LABEL.sub("", text)) if exact is None else exact

        return parse_label

    across, down = lenient(labels.parse_column), lenient(labels.parse_row)
    return (down, across) if turned else (across, down)


def find_header(cells: Sequence[str], labels: Labelling) -> Header | None:
    cells = cells[:_WIDEST]
    if len(set(cells)) < SHORTEST_HEADER:
        return None
    for turned in (False, True):
        values = list(map(parsers(labels, turned=turned)[0], cells))
        if (start := _run_in(values)) is not None:
            return _header(values, start, turned)
    return None


def _run_in(values: list[int | None]) -> int | None:
    """Where the first run of labels in order starts."""
    for start, first in enumerate(values):
        run = values[start : start + SHORTEST_HEADER]
        if first is not None and run == list(range(first, first + SHORTEST_HEADER)):
            return start
    return None


def _header(values: list[int | None], start: int, turned: bool) -> Header:
    places: dict[int, int] = {}
    for index, value in enumerate(values[start:], start):
        # One letter may be left out, as I often is.
        if value is None or value - places.get(index - 1, value - 1) not in (1, 2):
            is_a_label = value is not None and value < LARGEST_SIDE
            return Header(places, turned, again=is_a_label or _run_in(values[index:]) is not None)
        places[index] = value
    return Header(places, turned, again=False)


def side_labels(rows: Sequence[Row], parse: Parser, header: Header | None) -> list[int]:
    """The indexes of the cells that label the rows: at the left, at the right, or both."""
    found: dict[int, set[int]] = defaultdict(set)
    like_the_next: dict[int, int] = defaultdict(int)  # as the squares of one unit are
    filled = set()
    for row in rows:
        cells = row.cells[:_WIDEST]
        for index, cell in enumerate(cells):
            if cell and (value := parse(cell)) is not None:
                found[index].add(value)
                like_the_next[index] += cell in cells[index + 1 : index + 2]
            if cell and (len(cell) <= 4 or index in found):
                filled.add(index)
    ends = {min(filled), max(filled)} if filled else set()
    if header:
        ends -= set(list(header.places)[1:])
    beside = {min(header.places) - 1, max(header.places) + 1} if header else set()

    def is_a_run(index: int) -> bool:
        return len(found[index]) >= SHORTEST_HEADER and like_the_next[index] * 2 < len(found[index])

    # Left of the header one label is enough. Elsewhere it takes a run, since 1 is also a mark.
    sides = sorted(i for i in found if i in beside or (i in ends and is_a_run(i)))
    # On the right, other numbers are totals.
    return [i for i in sides if len(found[i] & found[sides[0]]) * 4 > len(found[sides[0]]) * 3]


def has_lettered_rows(rows: Sequence[Row], labels: Labelling) -> bool:
    """With no header, a grid shows that it is turned only by its first column."""
    firsts = [row.cells[0] for row in rows[:_WIDEST] if row.text]
    across, down = parsers(labels, turned=False)
    is_upright = sum(down(cell) is not None for cell in firsts) >= SHORTEST_HEADER
    return not is_upright and _run_in(list(map(across, firsts))) is not None
