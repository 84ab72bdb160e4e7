"""A table as a grid of squares. Labels bound it, and what lies outside is a legend or a note."""

from collections import Counter
from collections.abc import Iterator
from typing import Generic

from papergen.game.errors import LineError, PapergenError
from papergen.game.grid import LARGEST_SIDE, Size, Square
from papergen.reading.files.table import Cell, Row, Table
from papergen.reading.grids.edges import Edges
from papergen.reading.grids.labels import SHORTEST_HEADER
from papergen.reading.grids.marks import Marks, Meaning, legend_in
from papergen.reading.grids.spacing import MOST_CHARACTERS, grid_rows
from papergen.reading.text.ledger import Ledger, fault, joined
from papergen.reading.text.squares import within_limit

Placed = dict[int, Row]  # by the number of the row on the map


class Grid(Generic[Meaning]):
    """Labels are trusted. Without them the first cell is A1.

    Every cell outside the grid is closed in `ledger`. Those in `cells` are left to the caller.
    """

    def __init__(self, table: Table, marks: Marks[Meaning], height: int | None = None) -> None:
        """`height` helps to tell empty rows from gaps, where `marks` has no size."""
        _check_limits(table)
        rows = grid_rows(table, marks)
        self._marks, self._table = marks, table
        self._edges = edges = Edges(rows, marks.labels, marks.size)
        self.header, self.is_labelled = edges.header, bool(edges.header or edges.sides)
        self.ledger = Ledger(rows, lambda note: marks.matters(note) and not legend_in(note, marks))
        self.cells: dict[Square, Cell] = {}  # only those with text
        self.rows: Placed = {}  # as typed, empty ones too, without their labels
        self.legend: dict[str, Meaning] = {}  # by the mark, in capitals
        height = marks.size[1] if marks.size else height
        placed = self._by_label() if edges.sides else self._in_order(edges.body, height)
        self._fill(placed)
        if marks.size and not self.is_labelled:
            self._check_margins(placed, marks.size)
        self._close_the_rest(rows, placed)

    def fault(self, square: Square, words: str) -> LineError:
        return fault(self.cells[square], f"at {self._marks.labels.square_name(square)} {words}")

    def _by_label(self) -> Placed:
        placed: Placed = {}
        for row in self._edges.body:
            beside = (cell for cell in row.filled if cell.column in self._edges.sides)
            labels = {c: n for c in beside if (n := self._edges.parse_side(c.text)) is not None}
            numbers = set(labels.values())
            is_a_title = len(row.filled) == 1 and len(row.text) > 1
            if not numbers and (is_a_title or self._is_prose(row) or not self._inside(row)):
                continue
            if not numbers:
                raise _row_fault(row, "has no label, or is off the map. Label each row.")
            if len(numbers) > 1 or numbers <= placed.keys():
                raise _row_fault(row, "has a label that is repeated or differs. Correct it.")
            if min(numbers) < 0:
                raise self._edges.off_the_map(row)
            self.ledger.furniture(labels)
            placed[numbers.pop()] = row
        return placed

    def _in_order(self, rows: list[Row], height: int | None) -> Placed:
        prose = [index for index, row in enumerate(rows) if self._is_prose(row)]
        filled = sorted({index for index, row in enumerate(rows) if self._inside(row)} - {*prose})
        if filled and self._is_short_title(rows[filled[0] :], height):
            prose.append(filled.pop(0))
        if not filled:
            return {}
        if amid := next((rows[i] for i in prose if filled[0] < i < filled[-1]), None):
            words = Cell(amid.line, 0, amid.text or amid.remark)
            raise fault(words, "is in the middle of the grid. Move it out, or label the rows.")
        body = [rows[index] for index in filled]
        is_drawn = self._edges.is_typed_in_full(body)
        if not is_drawn:
            start = max([index + 1 for index in prose if index < filled[0]], default=0)
            end = min([index for index in prose if index > filled[-1]], default=len(rows))
            body = _without_spacers(rows[start:end], height)
            if start and not body[0].text and len(body) != height:
                raise LineError(
                    f"line {body[0].line}: is this empty line row 1, or a gap under the title? "
                    "Label the rows, or take the title out."
                )
        if (is_drawn or self._table.separator == "|") and height not in (None, len(body)):
            self._check_height(body, height or 0)
        return dict(enumerate(body))

    def _check_height(self, body: list[Row], height: int) -> None:
        """Empty last rows may be left off, or run on. One too many above would shift the rest."""
        counts = f"{len(body)} rows, and the map has {height}"
        is_plain = [len(set(self._inside(row))) <= 1 for row in body]
        if len(body) > height and (is_plain[0] or not all(is_plain[height:])):
            raise _row_fault(
                body[-1], f"ends a grid of {counts}. Type every row once, or label the rows."
            )
        self.ledger.state(f"The grid has {counts}. It was read from the top, so check its rows.")

    def _inside(self, row: Row) -> list[str]:
        """What is typed between the row's start and the last column."""
        return [text for text in row.cells[: self._edges.first + len(self._edges.tops)] if text]

    def _is_prose(self, row: Row) -> bool:
        """A title, a legend or a remark, and not a row of the grid with a slip in it."""
        texts = self._inside(row)
        words = [text for text in texts if not self._marks.is_mark(text)]
        if not texts:
            return bool(row.remark) and not row.cells
        if not words:
            is_one_run = " ".join(texts) in " ".join(row.cells) and len({*texts}) == len(texts)
            return is_one_run and bool(legend_in(row.text, self._marks))
        is_a_misspelt_unit = len(set(words)) < len(words) and len(set(texts)) <= 2
        long = [text for text in texts if len(text) > 3 or text in words]
        return not is_a_misspelt_unit and long[0] == texts[0] and len(long) * 2 >= len(texts)

    def _is_short_title(self, rows: list[Row], height: int | None) -> bool:
        """Alone at A1 and used nowhere else: a word, or anything that makes one row too many."""
        text = rows[0].text
        across, down = self._table.merged.get((rows[0].line, 0), (1, 1))
        if len(text) == 1 or text != rows[0].cells[0] or down > 1 or 1 < across <= SHORTEST_HEADER:
            return False
        is_likely = text.isalpha() or len(rows) - 1 == height
        return is_likely and not any(text in row.cells for row in rows[1:])

    def _fill(self, placed: Placed) -> None:
        first, sides = self._edges.first, self._edges.sides
        end = first + len(self._edges.tops)
        last = min([side for side in sides if side > first], default=None)
        used = Counter(text for row in placed.values() for text in row.cells[first:end])
        water = max(used, key=used.__getitem__, default="")
        by_line = {row.line: number for number, row in placed.items()}
        for number, row in placed.items():
            cells = [cell for cell in row.filled if cell.column not in sides]
            beyond = [cell for cell in cells if cell.column >= end]
            overhang = list(self._overhang(beyond, end, used))
            self._outside([cell for cell in cells if cell.column < first])
            self._outside(beyond[len(overhang) :])
            for cell in [cell for cell in cells if first <= cell.column < end] + overhang:
                self.cells |= dict.fromkeys(self._covered(cell, number, by_line), cell)
                within_limit(len(self.cells))
            self.rows[number] = Row(row.line, row.cells[first:last][: end - first + len(overhang)])
            if self._marks.size:
                self._check_length(self.rows[number], water)

    def _overhang(self, beyond: list[Cell], end: int, used: Counter[str]) -> Iterator[Cell]:
        """Marks past the last column are off the map, if they carry straight on or stand alone."""
        if beyond and legend_in(joined(beyond).text, self._marks):
            return
        is_alone = len({cell.text for cell in beyond}) == 1 and used[beyond[0].text]
        if is_alone and self._marks.size and not beyond[0].text.isdigit():
            end = beyond[0].column
        for column, cell in enumerate(beyond, end):
            is_likely = used[cell.text] or (len(cell.text) == 1 and not cell.text.isdigit())
            if cell.column != column or not (is_likely and self._marks.is_mark(cell.text)):
                return
            yield cell

    def _covered(self, cell: Cell, number: int, by_line: dict[int, int]) -> Iterator[Square]:
        """A cell's square, or all the squares of a merged one."""
        width, height = self._table.merged.get((cell.line, cell.column), (1, 1))
        start, tops = cell.column - self._edges.first, self._edges.tops
        for down in range(min(height, LARGEST_SIDE)):
            side = by_line.get(cell.line + down, number + down)
            for index in range(start, start + min(width, LARGEST_SIDE)):
                top = tops[index] if index < len(tops) else tops[-1] + 1 + index - len(tops)
                yield Square(top, side) if self._edges.is_turned else Square(side, top)

    def _check_length(self, row: Row, water: str) -> None:
        """Where the empty squares are typed, one too few or too many shifts the marks after it."""
        length, width = len(row.cells), len(self._edges.tops)
        if water and length != width and row.cells[-1:] == (water,) and {*row.cells} != {water}:
            raise _row_fault(row, f"has {length} squares, not {width}. Type one mark for each.")

    def _check_margins(self, placed: Placed, size: Size) -> None:
        """In a table that is larger than the map, an empty first row or column may be a margin."""
        if not self.cells or any(s.column >= size[0] or s.row >= size[1] for s in self.cells):
            return
        spare = min(len(row.cells) for row in placed.values() if row.text) - size[0]
        has_left = spare > 0 and not self._edges.first and all(s.column for s in self.cells)
        has_top = len(placed) > size[1] and all(square.row for square in self.cells)
        if has_left and (has_top or spare == 1):
            raise _row_fault(placed[0], "is too long, so it may have a margin. Label the grid.")
        if has_left or has_top:
            which = "column" if has_left else "row"
            self.ledger.state(f"The grid has no labels. Its empty first {which} was counted.")

    def _close_the_rest(self, rows: list[Row], placed: Placed) -> None:
        lines = {row.line for row in placed.values()}
        for row in rows:
            self.legend |= legend_in(row.remark, self._marks)
            if self.header and row in self._edges.header_rows:
                self.ledger.furniture(c for c in row.filled if c.column in self.header.places)
                self._outside([c for c in row.filled if c.column not in self.header.places])
            elif row.line not in lines:
                self._outside(row.filled)

    def _outside(self, cells: list[Cell]) -> None:
        text = " ".join(cell.text for cell in cells)
        if legend := legend_in(text, self._marks):
            self.legend |= legend
            self.ledger.furniture(cells)
        elif not all(self._marks.is_mark(cell.text) for cell in cells):
            self.ledger.note(cells)
        elif len(cells) < SHORTEST_HEADER:  # Any more are a row that has strayed, and stay open.
            self.ledger.note(cells, always_report=not (text.isdigit() or text[1:].islower()))


def _row_fault(row: Row, words: str) -> LineError:
    return LineError(f"line {row.line}: this row {words}")


def _check_limits(table: Table) -> None:
    within_limit(sum(len(row.cells) - row.cells.count("") for row in table.rows) // 2)
    if sum(len(row.text) for row in table.rows) > MOST_CHARACTERS:
        raise PapergenError(
            f"it is over the limit of {MOST_CHARACTERS:,} characters for a grid. "
            "Is it the right file?"
        )


def _without_spacers(rows: list[Row], height: int | None) -> list[Row]:
    """A line with nothing at all on it may be an empty row, or only a gap."""
    while not rows[-1].cells:
        rows = rows[:-1]
    typed = [row for row in rows if row.cells]
    types_empty_rows = any(not row.text for row in typed)
    are_gaps = len(rows) != height and (types_empty_rows or len(typed) == height)
    return typed if are_gaps else rows
