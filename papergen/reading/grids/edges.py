"""Where a grid lies in its table. Its labels are trusted, and they bound it.

    My fleet
    ,,A,B,C,D,E      The header, whose five labels give the width
    ,1,C,C,C,,       The body, with its rows' labels at place 1
    ,2,,,,,          and its first squares at place 2

A place is a cell's index in its row, as opposed to a column of the map.
"""

from itertools import pairwise

from papergen.game.grid import LARGEST_SIDE, Size
from papergen.game.labels import Labelling
from papergen.reading.files.table import Cell, Row
from papergen.reading.grids.labels import (
    CELLS_SEARCHED,
    SHORTEST_ROW,
    Header,
    headers_in,
    number_of,
)
from papergen.reading.text.ledger import fault
from papergen.reading.text.squares import wrong_alphabet

_MOST_HEADERS = 2  # one above the grid, and one below
_LONGEST_MARK = 4  # characters. A longer cell is more likely prose.
_LONGEST_MISTYPED_LABEL = 3  # characters
_SHARE_ON_BOTH_SIDES = 3 / 4  # Labels on the right repeat more than this share of the left's.
_LABELS_IN_A_MEND = 3
_ONE_GRID = "Keep one grid in the file, with its labels in order."

LabelsByPlace = dict[int, set[int]]  # the numbers of the rows that are named at each place


class Edges:
    """The labels round a grid, and the rows and places that they leave for its squares."""

    header: Header | None  # the labels above or below the grid
    header_rows: list[Row]
    is_turned: bool  # whether the sheet's rows were typed as columns
    body: list[Row]  # those that may hold squares
    sides: list[int]  # the places of the labels on the left, on the right, or both
    first: int  # the place of each row's first square
    width: int  # how many squares each row has room for

    def __init__(self, rows: list[Row], labels: Labelling, size: Size | None) -> None:
        """Find the edges, and refuse labels that are repeated, mistyped or in another alphabet."""
        self._labels = labels
        headers = [(row, header) for row in rows for header in headers_in(row.cells, labels)]
        self.header_rows = [row for row, _ in headers]
        self.header = headers[0][1] if headers else None
        self.is_turned = bool(self.header and self.header.is_turned)
        self._refuse_a_second_grid(headers, rows)
        self.body = self._body(rows)
        self.sides = self._sides(self.body)
        if self._has_only_columns_down_the_side(rows):
            self.is_turned, self.sides = True, [0]
        self.first = self._first_place()
        map_width = self._map_width(size)
        if self.header:
            self.width = len(self.header.places)
            self._check_first_label(self.header)
            self._check_skipped_labels(self.header, map_width)
            self._check_ends_of_header(self.header, map_width)
        else:
            self.width = map_width
            _check_alphabet(rows, labels)

    @property
    def end(self) -> int:
        """The place just after each row's last square."""
        return self.first + self.width

    def side_number(self, label: str) -> int | None:
        """The row that a label at the side names, or the column if the grid is turned."""
        return number_of(label, self._labels, is_row=not self.is_turned)

    def top_number(self, offset: int) -> int:
        """The column of the square at this offset from a row's first. Past the labels, count on."""
        numbers = self.header.numbers if self.header else [0]
        last = min(offset, len(numbers) - 1)
        return numbers[last] + offset - last

    def skip_indent(self, rows: list[Row]) -> None:
        """Start the squares at the leftmost cell that these rows fill, unless a header says."""
        if not self.header:
            self.first = min(row.filled[0].column for row in rows)

    def _refuse_a_second_grid(self, headers: list[tuple[Row, Header]], rows: list[Row]) -> None:
        """Refuse any later header, unless it repeats the first under the whole grid."""
        for row, header in headers[1:]:
            is_a_repeat = header == self.header and len(headers) <= _MOST_HEADERS
            if not is_a_repeat or self._sides(rows[rows.index(row) + 1 :]):
                raise fault(row.filled[0], f"starts the labels again. {_ONE_GRID}")

    def _body(self, rows: list[Row]) -> list[Row]:
        """The rows between two headers, or on whichever side of one has more marks."""
        if not self.header_rows:
            return rows
        first, last = rows.index(self.header_rows[0]), rows.index(self.header_rows[-1])
        if first != last:
            return rows[first + 1 : last]
        return max(rows[first + 1 :], rows[:first], key=_count_short_cells)

    def _sides(self, rows: list[Row]) -> list[int]:
        """The places of these rows' labels: on the left, on the right, or both.

        Numbers on the right that do not repeat those on the left are totals, and not labels.
        """
        named = self._labels_by_place(rows)
        sides = _beside(self.header, named) if self.header else _at_the_ends(rows, named)
        if not sides:
            return []
        left = named[sides[0]]
        return [at for at in sides if len(named[at] & left) / len(left) > _SHARE_ON_BOTH_SIDES]

    def _labels_by_place(self, rows: list[Row]) -> LabelsByPlace:
        """The rows that the cells at each place would name, if they were labels.

        Among the squares, a 1 with another 1 after it is a mark, and not a label.
        """
        named: LabelsByPlace = {}
        for row in rows:
            for cell in row.filled[:CELLS_SEARCHED]:
                is_repeated = cell.text == row.cell(cell.column + 1)
                is_outside = self.header and cell.column not in self.header.places
                number = self.side_number(cell.text)
                if number is not None and (is_outside or not is_repeated):
                    named.setdefault(cell.column, set()).add(number)
        return named

    def _has_only_columns_down_the_side(self, rows: list[Row]) -> bool:
        """Whether the only labels are the columns', with A, B, C and so on starting the rows."""
        if self.header or self.sides:
            return False
        return bool(headers_in([row.cells[0] for row in rows if row.text], self._labels))

    def _first_place(self) -> int:
        """The place of the first square: under the first label, and after any label on the left.

        The two differ when a header has no corner cell, and so starts one place early.
        """
        start = self.header.places.start if self.header else 0
        on_the_left = [side for side in self.sides if side < start + SHORTEST_ROW]
        return max([start, *(side + 1 for side in on_the_left)])

    def _map_width(self, size: Size | None) -> int:
        """How many of the map's squares belong on a typed row. With no size, the most possible."""
        if not size:
            return LARGEST_SIDE
        width, height = size
        return height if self.is_turned else width

    def _check_first_label(self, header: Header) -> None:
        """Refuse a header that starts off the map, or that may be no header at all.

        One that is turned, or that starts late as ",B,C,D,E,F" does, needs labels at the side too.
        """
        starts_late = header.numbers[0] > 0 and header.places.start > 0
        needs_sides = self.is_turned or starts_late
        if header.numbers[0] < 0 or (needs_sides and not self.sides):
            row = self.header_rows[0]
            first = Cell(row.line, 0, row.cells[header.places.start])
            raise fault(first, f"is not the map's first column. {self._mend()}")

    def _check_skipped_labels(self, header: Header, map_width: int) -> None:
        """Refuse a header that skips a column and runs off the map, as "G,H,J,K" does."""
        if header.numbers[-1] < map_width:
            return
        row = self.header_rows[0]
        for place, (previous, number) in zip(
            header.places[1:], pairwise(header.numbers), strict=True
        ):
            if previous + 1 < min(number, map_width):
                cell = Cell(row.line, place, row.cells[place])
                raise fault(cell, f"is not the next label. {self._mend()}")

    def _check_ends_of_header(self, header: Header, map_width: int) -> None:
        """Refuse a short cell beside a header that lacks columns there, as in "F,G,H,I,3".

        It may be a mistyped label, which would leave its column outside the grid.
        """
        lacks_first, lacks_last = header.numbers[0] > 0, header.numbers[-1] + 1 < map_width
        for cell in self.header_rows[0].filled:
            is_before = cell.column < header.places.start and cell.column not in self.sides
            is_after = cell.column >= header.places.stop
            is_in_the_gap = (is_before and lacks_first) or (is_after and lacks_last)
            if is_in_the_gap and len(cell.text) <= _LONGEST_MISTYPED_LABEL:
                raise fault(cell, f"is not the next label. {self._mend()}")

    def _mend(self) -> str:
        """How to mend a header."""
        names = ", ".join(map(self._labels.column_name, range(_LABELS_IN_A_MEND)))
        return f"Label the columns {names}, as on the sheet."


def _count_short_cells(rows: list[Row]) -> int:
    """How many cells in these rows are short enough to be marks."""
    return sum(0 < len(cell) <= _LONGEST_MARK for row in rows for cell in row.cells)


def _beside(header: Header, named: LabelsByPlace) -> list[int]:
    """The places just left and right of a header that hold rows' labels.

    If the header has no corner cell, the labels on the left are under its first label instead.
    """
    start, stop = header.places.start, header.places.stop
    has_no_corner = len(named.get(start, ())) >= SHORTEST_ROW and start - 1 not in named
    left = start if has_no_corner else start - 1
    return [place for place in (left, stop) if place in named]


def _at_the_ends(rows: list[Row], named: LabelsByPlace) -> list[int]:
    """The first and last places of a grid with no header, if they hold five rows' labels."""
    if not named:
        return []
    marked = {cell.column for row in rows for cell in row.filled if len(cell.text) <= _LONGEST_MARK}
    used = marked | named.keys()
    ends = sorted({min(used), max(used)})
    return [place for place in ends if len(named.get(place, ())) >= SHORTEST_ROW]


def _check_alphabet(rows: list[Row], labels: Labelling) -> None:
    """Refuse a row of labels in the wrong alphabet, such as "А,Б,В,Г,Д" in a game with Latin."""
    for row in rows[:LARGEST_SIDE]:
        letters = (cell for cell in row.filled if len(cell.text) == 1)
        foreign = {cell.text: cell for cell in letters if wrong_alphabet(cell.text, labels)}
        if len(foreign) >= SHORTEST_ROW:
            cell = min(foreign.values())
            raise fault(cell, f"is not a column's label: {wrong_alphabet(cell.text, labels)}")
