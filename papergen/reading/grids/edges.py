"""Where a grid lies in its table, by the labels round it."""

from papergen.game.errors import LineError
from papergen.game.grid import LARGEST_SIDE, Size, Square
from papergen.game.labels import Labelling
from papergen.reading.files.table import Row
from papergen.reading.grids.labels import (
    SHORTEST_HEADER,
    Header,
    find_header,
    has_lettered_rows,
    parsers,
    side_labels,
)
from papergen.reading.text.ledger import fault
from papergen.reading.text.squares import wrong_alphabet


class Edges:
    def __init__(self, rows: list[Row], labels: Labelling, size: Size | None) -> None:
        self._labels, self._size = labels, size
        headers = {row: found for row in rows if (found := find_header(row.cells, labels))}
        self.header_rows = list(headers)
        self.header = _one_header(headers)
        self.body = self._body(rows)
        # In a turned grid, the sheet's rows were typed as columns.
        self.is_turned = self.header.turned if self.header else has_lettered_rows(self.body, labels)
        self.parse_side = parsers(labels, turned=self.is_turned)[1]
        self.sides = side_labels(self.body, self.parse_side, self.header)  # the indexes of cells
        self.first = self._first_column()  # the index of the cell that holds the first column
        width = size[self.is_turned] if size else LARGEST_SIDE
        self.tops = list(self.header.places.values() if self.header else range(width))
        if self.header:
            self._check_header(self.header, self.header_rows[0])
        else:
            self._check_alphabet()

    def off_the_map(self, row: Row) -> LineError:
        corner = self._labels.square_name(Square(0, 0))
        return LineError(
            f"line {row.line}: this label is off the map, whose top left square is {corner}. "
            "Label the grid as on the sheet."
        )

    def is_typed_in_full(self, rows: list[Row]) -> bool:
        """Whether most rows have a mark in nearly every square, as when dots stand for water."""
        rows = [row for row in rows if row.text]
        return sum(map(self._is_full, rows)) * 2 > len(rows) >= SHORTEST_HEADER

    def _is_full(self, row: Row) -> bool:
        marks = sum(0 < len(cell) <= 5 for cell in row.cells)
        return self._size is not None and marks >= max(self._size[0] - 2, SHORTEST_HEADER)

    def _body(self, rows: list[Row]) -> list[Row]:
        if not self.header:
            return rows
        first, last = rows.index(self.header_rows[0]), rows.index(self.header_rows[-1])
        above, below = rows[:first], rows[last + 1 :]
        if first == last:  # One row of labels may be above the grid or below it.
            return max(below, above, key=_short_cells)
        if side_labels(below, parsers(self._labels, turned=self.header.turned)[1], None):
            raise LineError(f"line {below[0].line}: a second grid. Keep one grid in the file.")
        return rows[first + 1 : last]

    def _first_column(self) -> int:
        if self.header:
            first = min(self.header.places)
            # A header typed without its empty corner cell stands one place too far left.
            return first + 1 if first in self.sides else first
        if len(self.sides) == 2 or (self.sides and self.sides[0] < SHORTEST_HEADER):
            return self.sides[0] + 1
        if self.is_typed_in_full(self.body):  # Empty columns on the left are then only an indent.
            return min(row.filled[0].column for row in self.body if self._is_full(row))
        return 0

    def _check_header(self, header: Header, row: Row) -> None:
        mend = f"Label them {', '.join(map(self._labels.column_name, range(3)))}, as on the sheet."
        if self.is_turned and not self.sides:
            raise LineError(f"line {row.line}: these are not the columns' labels. {mend}")
        if self.tops[0] < 0:
            raise self.off_the_map(row)
        # A mistyped label would end the header early, and leave some columns outside it.
        before, after = min(header.places) - 1, max(header.places) + 1
        lacking = [before] if self.tops[0] > 0 and before not in self.sides else []
        lacking += [after] if self._size and self.tops[-1] + 1 < self._size[self.is_turned] else []
        if odd := next((cell for cell in row.filled if cell.column in lacking), None):
            raise fault(odd, f"is not the next label. {mend}")

    def _check_alphabet(self) -> None:
        for row in self.body[:LARGEST_SIDE]:
            letters = {cell.text: cell for cell in row.filled if len(cell.text) == 1}
            odd = [cell for text, cell in letters.items() if wrong_alphabet(text, self._labels)]
            if len(odd) >= SHORTEST_HEADER:
                cause = wrong_alphabet(odd[0].text, self._labels)
                raise fault(odd[0], f"is not a column's label: {cause}")


def _one_header(headers: dict[Row, Header]) -> Header | None:
    """The same labels may stand both above and below."""
    first = next(iter(headers.values()), None)
    for row, header in headers.items():
        if header.again or header != first or len(headers) > 2:
            raise LineError(
                f"line {row.line}: the column labels repeat or change. "
                "Keep one grid in the file, with its labels in order."
            )
    return first


def _short_cells(rows: list[Row]) -> int:
    return sum(0 < len(cell) <= 4 for row in rows for cell in row.cells)
