"""A table as a grid of squares. Labels bound it, and what lies outside is a legend or a note."""

from collections import Counter
from collections.abc import Iterator
from typing import Generic

from papergen.game.errors import LineError, PapergenError
from papergen.game.grid import LARGEST_SIDE, Size, Square
from papergen.game.mends import quoted
from papergen.reading.files.table import Cell, Row, Table
from papergen.reading.grids.labels import (
    SHORTEST_HEADER,
    Header,
    find_header,
    has_lettered_rows,
    parsers,
    side_labels,
)
from papergen.reading.grids.marks import Marks, Meaning, legend_in
from papergen.reading.grids.spacing import MOST_CHARACTERS, grid_rows
from papergen.reading.text.ledger import Ledger, fault, joined
from papergen.reading.text.squares import within_limit, wrong_alphabet


class Grid(Generic[Meaning]):
    """Labels are trusted. Without them the first cell is A1.

    Every cell outside the grid is closed in `ledger`. Those in `cells` are left to the caller.
    """

    def __init__(self, table: Table, marks: Marks[Meaning], height: int | None = None) -> None:
        """`height` helps to tell empty rows from gaps, where `marks` has no size."""
        _check_limits(table)
        rows = grid_rows(table, marks)
        self.ledger = Ledger(rows, lambda note: marks.matters(note) and not legend_in(note, marks))
        self.cells: dict[Square, Cell] = {}  # only those with text
        self.rows: dict[int, Row] = {}  # of the grid as typed, empty ones too, without labels
        self.legend: dict[str, Meaning] = {}  # by the mark, in capitals
        self._marks, self._merged = marks, table.merged
        self._height = marks.size[1] if marks.size else height
        self.header, body = self._header_and_body(rows)
        self._turned = self.header.turned if self.header else has_lettered_rows(body, marks.labels)
        self._parse_side = parsers(marks.labels, turned=self._turned)[1]
        self._sides = side_labels(body, self._parse_side, self.header)
        self._first, self._tops = self._first_column(body), self._top_labels()
        self._is_framed = table.separator == "|"
        self.is_labelled = bool(self.header or self._sides)
        self._check_labels(body)
        self._check_header([row for row in rows if row.line in self._header_lines])
        placed = self._by_label(body) if self._sides else self._in_order(body)
        self._fill(placed)
        if marks.size and not self.is_labelled:
            self._check_margins(placed, marks.size)
        lines = {row.line for row in placed.values()} | self._header_lines
        for row in rows:
            if row.line not in lines:
                self._outside(row.filled)
            if row.remark:
                self.legend |= legend_in(row.remark, marks)

    def fault(self, square: Square, words: str) -> LineError:
        return fault(self.cells[square], f"at {self._marks.labels.square_name(square)} {words}")

    def _header_and_body(self, rows: list[Row]) -> tuple[Header | None, list[Row]]:
        labels = self._marks.labels
        found = {i: h for i, row in enumerate(rows) if (h := find_header(row.cells, labels))}
        self._header_lines = {rows[index].line for index in found}
        if not found:
            return None, rows
        first, last = min(found), max(found)
        header = found[first]
        for index, other in found.items():
            if other.again or other.places != header.places or len(found) > 2:
                raise LineError(
                    f"line {rows[index].line}: the column labels repeat or change. "
                    "Keep one grid in the file, with its labels in order."
                )
            self.ledger.furniture(c for c in rows[index].filled if c.column in header.places)
            self._outside([c for c in rows[index].filled if c.column not in header.places])
        above, below = rows[:first], rows[last + 1 :]
        if first == last:  # One row of labels may be above the grid or below it.
            return header, max(below, above, key=_short_cells)
        if side_labels(below, parsers(labels, turned=header.turned)[1], None):
            raise LineError(f"line {below[0].line}: a second grid. Keep one grid in the file.")
        return header, rows[first + 1 : last]

    def _first_column(self, body: list[Row]) -> int:
        """The index of the cell that holds the first column."""
        if self.header:
            first = min(self.header.places)
            # A header typed without its empty corner cell stands one place too far left.
            return first + 1 if first in self._sides else first
        if len(self._sides) == 2 or (self._sides and self._sides[0] < SHORTEST_HEADER):
            return self._sides[0] + 1
        # Where every square is typed, empty columns on the left are only an indent.
        full = [row.filled for row in body if _is_typed_in_full(row, self._marks.size)]
        is_typed_in_full = len(full) * 2 > sum(bool(row.text) for row in body) >= SHORTEST_HEADER
        return (
            min(cells[0].column for cells in full) if is_typed_in_full and self._marks.size else 0
        )

    def _top_labels(self) -> list[int]:
        if self.header:
            return list(self.header.places.values())
        return list(range(self._marks.size[self._turned] if self._marks.size else LARGEST_SIDE))

    def _check_labels(self, body: list[Row]) -> None:
        labels, line = self._marks.labels, min(self._header_lines, default=0)
        if self._turned and not self._sides:
            names = ", ".join(map(labels.column_name, range(3)))
            raise LineError(
                f"line {line}: these are not the columns' labels. Label them {names}, as on the "
                "sheet."
            )
        for row in body[:LARGEST_SIDE] if not self.header else ():
            causes = [wrong_alphabet(cell, labels) for cell in set(row.cells) if len(cell) == 1]
            if sum(map(bool, causes)) >= SHORTEST_HEADER:
                cell = next(cell for cell in row.filled if wrong_alphabet(cell.text, labels))
                raise fault(cell, f"is not a column's label: {wrong_alphabet(cell.text, labels)}")
        if min(self._tops) < 0:
            raise self._from_zero(line)

    def _check_header(self, rows: list[Row]) -> None:
        """A mistyped label would end the header early, and leave some columns outside it."""
        if not (self.header and self._marks.size):
            return
        before, after = min(self.header.places) - 1, max(self.header.places) + 1
        lacking = [before] if self._tops[0] > 0 and before not in self._sides else []
        lacking += [after] if self._tops[-1] + 1 < self._marks.size[self._turned] else []
        if odd := next((c for row in rows for c in row.filled if c.column in lacking), None):
            raise fault(odd, "is not the next label. Label the columns as on the sheet.")

    def _from_zero(self, line: int) -> LineError:
        corner = self._marks.labels.square_name(Square(0, 0))
        return LineError(
            f"line {line}: this label is off the map, whose top left square is {corner}. "
            "Label the grid as on the sheet."
        )

    def _by_label(self, rows: list[Row]) -> dict[int, Row]:
        placed: dict[int, Row] = {}
        for row in rows:
            labels = [cell for cell in row.filled if cell.column in self._sides]
            numbers = {n for cell in labels if (n := self._parse_side(cell.text)) is not None}
            is_a_title = len(row.filled) == 1 and len(row.text) > 1
            if not numbers and (is_a_title or self._is_prose(row) or not self._inside(row)):
                continue
            if len(numbers) != 1 or numbers <= placed.keys():
                what = (
                    "has a label that is repeated or differs"
                    if numbers
                    else "has no label, or is off the map"
                )
                raise LineError(f"line {row.line}: this row {what}. Give each row its own label.")
            if min(numbers) < 0:
                raise self._from_zero(row.line)
            self.ledger.furniture(c for c in labels if self._parse_side(c.text) is not None)
            placed[numbers.pop()] = row
        return placed

    def _in_order(self, rows: list[Row]) -> dict[int, Row]:
        prose = {index for index, row in enumerate(rows) if self._is_prose(row)}
        filled = [i for i, row in enumerate(rows) if self._inside(row) and i not in prose]
        if filled and self._is_short_title(rows[filled[0] :]):
            prose.add(filled.pop(0))
        if not filled:
            return {}
        if amid := [rows[index] for index in sorted(prose) if filled[0] < index < filled[-1]]:
            raise LineError(
                f"line {amid[0].line}: {quoted(amid[0].text or amid[0].remark)} is in the middle "
                "of the grid. Move it out, or label the rows."
            )
        start = max([index + 1 for index in prose if index < filled[0]] or [0])
        end = min([index for index in prose if index > filled[-1]] or [len(rows)])
        height = self._height
        typed = [rows[index] for index in filled]
        if sum(_is_typed_in_full(row, self._marks.size) for row in typed) * 2 > len(typed) >= 5:
            return dict(enumerate(self._whole(typed, height)))
        body = _without_spacers(rows[start:end], height)
        if start and not body[0].text and len(body) != height:
            raise LineError(
                f"line {body[0].line}: is this empty line row 1, or a gap under the title? "
                "Label the rows, or take the title out."
            )
        return dict(enumerate(self._whole(body, height) if self._is_framed else body))

    def _whole(self, rows: list[Row], height: int | None) -> list[Row]:
        """Where every square is drawn, a row too many or too few would shift all below it."""
        if height and len(rows) != height:
            raise LineError(
                f"line {rows[-1].line}: the grid ends here with {len(rows)} rows, and the map has "
                f"{height}. Type every row once, or label the rows."
            )
        return rows

    def _inside(self, row: Row) -> list[str]:
        """What is typed between the row's start and the last column."""
        return [text for text in row.cells[: self._first + len(self._tops)] if text]

    def _is_prose(self, row: Row) -> bool:
        """A title, a legend or a remark, and not a row of the grid with a slip in it."""
        texts = self._inside(row)
        if not texts:
            return bool(row.remark) and not row.cells
        words = [text for text in texts if not self._marks.is_mark(text)]
        if len(set(words)) < len(words) and len(set(texts)) <= 2:
            return False
        if words:
            long = [text for text in texts if len(text) > 3 or text in words]
            return long[0] == texts[0] and len(long) * 2 >= len(texts)
        is_in_a_run = " ".join(texts) in " ".join(row.cells)
        return (
            is_in_a_run and len(set(texts)) == len(texts) and bool(legend_in(row.text, self._marks))
        )

    def _is_short_title(self, rows: list[Row]) -> bool:
        """Alone at A1 and used nowhere else: a word, or anything that makes one row too many."""
        text, size = rows[0].text, self._marks.size
        width, height = self._merged.get((rows[0].line, 0), (1, 1))
        if len(text) == 1 or text != rows[0].cells[0] or height > 1 or 1 < width <= SHORTEST_HEADER:
            return False
        is_likely = text.isalpha() or (size is not None and len(rows) == size[1] + 1)
        return is_likely and not any(text in row.cells for row in rows[1:])

    def _fill(self, placed: dict[int, Row]) -> None:
        first, width = self._first, len(self._tops)
        last = min([side for side in self._sides if side > first], default=None)
        used = Counter(text for row in placed.values() for text in row.cells[first : first + width])
        by_line = {row.line: number for number, row in placed.items()}
        for number, row in placed.items():
            cells = [cell for cell in row.filled if cell.column not in self._sides]
            inside = [cell for cell in cells if first <= cell.column < first + width]
            beyond = [cell for cell in cells if cell.column >= first + width]
            overhang = list(self._overhang(beyond, used))
            self._outside([cell for cell in cells if cell.column < first])
            self._outside(beyond[len(overhang) :])
            for cell in inside + overhang:
                self.cells |= dict.fromkeys(self._covered(cell, number, by_line), cell)
                within_limit(len(self.cells))
            self.rows[number] = Row(row.line, row.cells[first:last][: width + len(overhang)])
        if self._marks.size:
            self._check_lengths(next((text for text, _ in used.most_common(1)), ""))

    def _overhang(self, beyond: list[Cell], used: Counter[str]) -> Iterator[Cell]:
        """Marks that carry straight on past the last column are off the map."""
        if beyond and legend_in(joined(beyond).text, self._marks):
            return
        for column, cell in enumerate(beyond, self._first + len(self._tops)):
            is_mark = self._marks.is_mark(cell.text) and (used[cell.text] or len(cell.text) == 1)
            if (
                cell.column != column
                or not is_mark
                or (cell.text.isdigit() and not used[cell.text])
            ):
                return
            yield cell

    def _covered(self, cell: Cell, number: int, by_line: dict[int, int]) -> Iterator[Square]:
        """A cell's square, or all the squares of a merged one."""
        width, height = self._merged.get((cell.line, cell.column), (1, 1))
        start, tops = cell.column - self._first, self._tops
        for down in range(min(height, LARGEST_SIDE)):
            side = by_line.get(cell.line + down, number + down)
            for index in range(start, start + min(width, LARGEST_SIDE)):
                top = tops[index] if index < len(tops) else tops[-1] + 1 + index - len(tops)
                yield Square(top, side) if self._turned else Square(side, top)

    def _check_lengths(self, water: str) -> None:
        """Where the empty squares are typed, one too few or too many shifts the marks after it."""
        for row in self.rows.values() if water else ():
            is_ragged = len(row.cells) != len(self._tops) and row.cells[-1:] == (water,)
            if is_ragged and set(row.cells) != {water}:
                raise LineError(
                    f"line {row.line}: this row has {len(row.cells)} squares, where there should "
                    f"be {len(self._tops)}. Type one mark for each square."
                )

    def _check_margins(self, placed: dict[int, Row], size: Size) -> None:
        """In a table that is larger than the map, an empty first row or column may be a margin."""
        if not self.cells or any(s.column >= size[0] or s.row >= size[1] for s in self.cells):
            return
        spare = min(len(row.cells) for row in placed.values() if row.text) - size[0]
        has_left = spare > 0 and not self._first and all(square.column for square in self.cells)
        has_top = len(placed) > size[1] and all(square.row for square in self.cells)
        if has_left and (has_top or spare == 1):
            raise LineError(
                f"line {placed[0].line}: the grid is larger than the map, so its empty first "
                "column may be a margin. Label the rows and columns."
            )
        if has_left or has_top:
            which = "column" if has_left else "row"
            self.ledger.state(f"The grid has no labels. Its empty first {which} was counted.")

    def _outside(self, cells: list[Cell]) -> None:
        if not cells:
            return
        if legend := legend_in(joined(cells).text, self._marks):
            self.legend |= legend
            self.ledger.furniture(cells)
        elif not all(self._marks.is_mark(cell.text) for cell in cells):
            self.ledger.note(cells)
        elif len(cells) < SHORTEST_HEADER:  # Any more are a row that has strayed.
            is_stray = any(cell.text.isupper() or len(cell.text) == 1 for cell in cells)
            is_stray = is_stray and not joined(cells).text.isdigit()
            self.ledger.note(cells, always_report=is_stray)


def _check_limits(table: Table) -> None:
    within_limit(sum(len(row.cells) - row.cells.count("") for row in table.rows) // 2)
    if sum(len(row.text) for row in table.rows) > MOST_CHARACTERS:
        raise PapergenError(
            f"it is over the limit of {MOST_CHARACTERS:,} characters for a grid. "
            "Is it the right file?"
        )


def _short_cells(rows: list[Row]) -> int:
    return sum(0 < len(cell) <= 4 for row in rows for cell in row.cells)


def _is_typed_in_full(row: Row, size: Size | None) -> bool:
    """Whether a row has a mark in nearly every square, as when dots stand for water."""
    cells = [cell for cell in row.filled if len(cell.text) <= 5]
    return size is not None and len(cells) >= max(size[0] - 2, SHORTEST_HEADER)


def _without_spacers(rows: list[Row], height: int | None) -> list[Row]:
    """A line with nothing at all on it may be an empty row, or only a gap."""
    while not rows[-1].cells:
        rows = rows[:-1]
    typed = [row for row in rows if row.cells]
    types_empty_rows = any(not row.text for row in typed)
    are_gaps = len(rows) != height and (types_empty_rows or len(typed) == height)
    return typed if are_gaps else rows
