"""The labels round a typed grid. They are trusted, and they bound it."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from papergen.game.grid import LARGEST_SIDE, Size
from papergen.game.labels import Labelling
from papergen.reading.files.table import Cell, Row
from papergen.reading.text.ledger import fault
from papergen.reading.text.squares import wrong_alphabet

SHORTEST_ROW = 5  # of labels, or of squares. Units seldom lie side by side in alphabetical order.
_WIDEST = 200  # cells of a row that are looked at for labels
_ROUND_A_LABEL = re.compile(r"(?i)^(?:row|col|column) |^\*+|[*:.)]{1,3}$")  # Row 3, **3**, c)
_ONE_GRID = "Keep one grid in the file, with its labels in order."


class Header(NamedTuple):
    """Labels side by side, in order."""

    places: range  # in the row
    numbers: list[int]  # of the columns that they name. Empty ones may be left out.
    is_turned: bool  # They name rows: the sheet's rows were typed as columns.


@lru_cache(maxsize=4096)
def number_of(label: str, labels: Labelling, *, is_row: bool) -> int | None:
    parse = labels.parse_row if is_row else labels.parse_column
    exact = parse(label)
    return parse(_ROUND_A_LABEL.sub("", label)) if exact is None else exact


def headers_in(cells: Sequence[str], labels: Labelling) -> list[Header]:
    """Each run of labels in a row. It starts with five in a line, and goes on while they rise."""
    if len({*cells[:_WIDEST]}) < SHORTEST_ROW:
        return []
    found: list[Header] = []
    for is_turned in (False, True):
        numbers = [number_of(cell, labels, is_row=is_turned) for cell in cells[:_WIDEST]]
        for start, first in enumerate(numbers):
            if first is None or (found and start in found[-1].places):
                continue
            run = list(range(first, first + SHORTEST_ROW))
            if numbers[start : start + SHORTEST_ROW] == run:
                for number in numbers[start + SHORTEST_ROW :]:
                    if number is None or not run[-1] < number < LARGEST_SIDE:
                        break
                    run.append(number)
                found.append(Header(range(start, start + len(run)), run, is_turned))
        if found:
            break
    return found


class Edges:
    """Where a grid lies in its table."""

    def __init__(self, rows: list[Row], labels: Labelling, size: Size | None) -> None:
        self._labels = labels
        found = [(row, header) for row in rows for header in headers_in(row.cells, labels)]
        self.header_rows = [row for row, _ in found]
        self.header = header = found[0][1] if found else None
        self.is_turned = bool(header and header.is_turned)
        # The same labels may stand above and below, with the whole grid between them.
        for row, other in found[1:]:
            if other != header or len(found) > 2 or self._sides(rows[rows.index(row) + 1 :]):
                raise fault(row.filled[0], f"starts the labels again. {_ONE_GRID}")

        self.body = self._body(rows)
        self.sides = self._sides(self.body)
        firsts = [row.cells[0] for row in rows if row.text]
        if not header and not self.sides and headers_in(firsts, labels):
            self.is_turned, self.sides = True, [0]

        width = size[self.is_turned] if size else None
        self.width = len(header.places) if header else width or LARGEST_SIDE
        # The place of the first square in a row. A header with no corner cell starts one early.
        start = header.places.start if header else 0
        self.first = max([start, *(side + 1 for side in self.sides if side < start + SHORTEST_ROW)])
        if header:
            self._check_header(self.header_rows[0], header, width or LARGEST_SIDE)
        else:
            _check_alphabet(rows, labels)

    def side_number(self, label: str) -> int | None:
        return number_of(label, self._labels, is_row=not self.is_turned)

    def top_number(self, place: int) -> int:
        """The column of a row's square at this place. Past the labels, they count on."""
        numbers = self.header.numbers if self.header else [0]
        last = min(place, len(numbers) - 1)
        return numbers[last] + place - last

    def _body(self, rows: list[Row]) -> list[Row]:
        """The rows between two headers, or on the fuller side of one."""
        if not self.header_rows:
            return rows
        first, last = rows.index(self.header_rows[0]), rows.index(self.header_rows[-1])
        parts = [rows[first + 1 : last]] if first != last else [rows[last + 1 :], rows[:first]]
        return max(parts, key=lambda part: sum(0 < len(c) <= 4 for r in part for c in r.cells))

    def _sides(self, rows: list[Row]) -> list[int]:
        """The places of the rows' labels: on the left, on the right, or both."""
        found: dict[int, set[int]] = {}
        for row in rows:
            for cell in row.filled[:_WIDEST]:
                # A mark such as 1 is told from a label by having its like beside it.
                is_repeated = cell.text in row.cells[cell.column + 1 : cell.column + 2]
                is_outside = self.header and cell.column not in self.header.places
                number = self.side_number(cell.text)
                if number is not None and (is_outside or not is_repeated):
                    found.setdefault(cell.column, set()).add(number)
        if self.header:
            start, stop = self.header.places.start, self.header.places.stop
            is_cornerless = len(found.get(start, ())) >= SHORTEST_ROW and start - 1 not in found
            sides = [at for at in (start if is_cornerless else start - 1, stop) if at in found]
        else:
            short = [cell.column for row in rows for cell in row.filled if len(cell.text) <= 4]
            ends = sorted({min([*short, *found]), max([*short, *found])}) if found else []
            sides = [at for at in ends if len(found.get(at, ())) >= SHORTEST_ROW]
        # On the right, other numbers are totals.
        return [p for p in sides if len(found[p] & found[sides[0]]) * 4 > len(found[sides[0]]) * 3]

    def _check_header(self, row: Row, header: Header, last: int) -> None:
        """A mistyped label would leave some columns outside the header."""
        names = ", ".join(map(self._labels.column_name, range(3)))
        mend = f"Label the columns {names}, as on the sheet."
        needs_sides = self.is_turned or (header.numbers[0] > 0 and header.places.start > 0)
        if header.numbers[0] < 0 or (needs_sides and not self.sides):
            first = Cell(row.line, 0, row.cells[header.places.start])
            raise fault(first, f"is not the map's first column. {mend}")
        for cell in row.filled:
            is_before = cell.column < header.places.start and cell.column not in self.sides
            lacks_first = is_before and header.numbers[0] > 0
            lacks_last = cell.column >= header.places.stop and header.numbers[-1] + 1 < last
            if (lacks_first or lacks_last) and len(cell.text) <= 3:
                raise fault(cell, f"is not the next label. {mend}")


def _check_alphabet(rows: list[Row], labels: Labelling) -> None:
    for row in rows[:LARGEST_SIDE]:
        odd = {c.text: c for c in row.filled if len(c.text) == 1 and wrong_alphabet(c.text, labels)}
        if len(odd) >= SHORTEST_ROW:
            cell = min(odd.values())
            raise fault(cell, f"is not a column's label: {wrong_alphabet(cell.text, labels)}")
