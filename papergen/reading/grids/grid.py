"""A table as a grid of squares. What lies outside the grid is a legend or a note."""

import re
from collections import Counter
from itertools import product, takewhile
from typing import Generic

from papergen.game.errors import LineError, PapergenError
from papergen.game.grid import LARGEST_SIDE, Size, Square
from papergen.game.notes import Note
from papergen.reading.files.table import Cell, Row, Table
from papergen.reading.grids.labels import SHORTEST_ROW, Edges
from papergen.reading.grids.marks import TWO_MEANINGS, Marks, Meaning, legend_in
from papergen.reading.grids.spacing import grid_rows
from papergen.reading.text.ledger import Ledger, fault, joined
from papergen.reading.text.squares import within_limit

MOST_CHARACTERS = 100_000  # in a file that holds a grid


class Grid(Generic[Meaning]):
    """Without labels, the first cell is A1. The caller must read or refuse each of `cells`."""

    def __init__(self, table: Table, marks: Marks[Meaning], height: int | None = None) -> None:
        """`height` helps to tell empty rows from gaps, where `marks` has no size."""
        within_limit(sum(len(row.cells) - row.cells.count("") for row in table.rows) // 2)
        if sum(len(row.text) for row in table.rows) > MOST_CHARACTERS:
            limit = f"{MOST_CHARACTERS:,} characters for a grid"
            raise PapergenError(f"it is over the limit of {limit}. Is it the right file?")
        rows = grid_rows(table, marks)
        self._table, self._marks = table, marks
        typed = " ".join(f"{row.text} {row.remark}" for row in rows)
        self._times = Counter(re.findall(r"\w+", typed.upper()))
        self.edges = edges = Edges(rows, marks.labels, marks.size)
        self.is_labelled = bool(edges.header or edges.sides)
        self.ledger = Ledger(rows, lambda note: marks.matters(note) and not self._legend_in(note))
        self.cells: dict[Square, Cell] = {}  # only those with text
        self.legend: dict[str, Meaning] = {}  # by the mark, in capitals
        height = marks.size[1] if marks.size else height
        # By their numbers on the map, empty ones too.
        self.rows = self._by_label() if edges.sides else self._in_order(edges.body, height)
        self._fill()
        if marks.size and not self.is_labelled:
            self._check_margins(marks.size)
        self._account_for(rows)
        self.by_mark: dict[str, list[Square]] = {}  # in capitals
        for square, cell in self.cells.items():
            self.by_mark.setdefault(cell.text.upper(), []).append(square)

    def fault(self, square: Square, words: str) -> LineError:
        return fault(self.cells[square], f"at {self._marks.labels.square_name(square)} {words}")

    def _by_label(self) -> dict[int, Row]:
        placed: dict[int, Row] = {}
        for row in self.edges.body:
            labels = (cell.text for cell in row.filled if cell.column in self.edges.sides)
            numbers = {n for n in map(self.edges.side_number, labels) if n is not None}
            is_a_title = len(row.filled) == 1 and len(row.text) > 1
            is_outside = is_a_title or not self._inside(row)
            if not numbers and (is_outside or self._is_prose(row) or self._legend_in(row.text)):
                continue
            if not numbers or min(numbers) < 0:
                raise _row_fault(row, "has no label, or is off the map. Label it as on the sheet.")
            if len(numbers) > 1 or numbers <= placed.keys():
                raise _row_fault(row, "has a label that is repeated or differs. Correct it.")
            placed[numbers.pop()] = row
        return placed

    def _in_order(self, rows: list[Row], height: int | None) -> dict[int, Row]:
        prose = [row for row in rows if self._is_prose(row)]
        marked = [row for row in rows if self._inside(row) and not self._is_prose(row)]
        if marked and self._is_a_short_title(rows[rows.index(marked[0]) :], height):
            prose.append(marked.pop(0))
        if not marked:
            return {}
        for row in prose:
            if marked[0].line < row.line < marked[-1].line:
                words = Cell(row.line, 0, row.text or row.remark)
                raise fault(words, "is in the middle of the grid. Move it out, or label the rows.")
        if is_drawn := self._is_drawn(marked):
            body = marked
            if not self.edges.header:  # Empty columns on the left are only an indent.
                self.edges.first = min(row.filled[0].column for row in body)
        else:
            above = [row for row in prose if row.line < marked[0].line]
            start = rows.index(max(above)) + 1 if above else 0
            below = takewhile(lambda row: not self._is_prose(row), rows[start:])
            body = _without_gaps(list(below), height)
            if above and not body[0].text and len(body) != height:
                question = "is this empty line row 1, or a gap under the title?"
                raise LineError(f"{question} Label the rows.", line=body[0].line)
        if height and len(body) != height and (is_drawn or self._table.separator == "|"):
            self._check_height(body, height)
        return dict(enumerate(body))

    def _is_drawn(self, rows: list[Row]) -> bool:
        """Whether empty squares have a mark too. A map then has two: land and sea."""
        if not self._marks.size:
            marks = {text.upper() for row in rows for text in self._inside(row)}
            return len({self._marks.meaning(mark) or mark for mark in marks}) > 1
        full = sum(len(row.filled) >= max(self._marks.size[0] - 2, SHORTEST_ROW) for row in rows)
        return full * 2 > len(rows) >= SHORTEST_ROW

    def _check_height(self, body: list[Row], height: int) -> None:
        """Empty last rows may be left off, or run on. One too many above would shift the rest."""
        counts = f"{len(body)} rows, and the map has {height}"
        is_plain = [len({*self._inside(row)}) <= 1 for row in body]
        if len(body) > height and (is_plain[0] or not all(is_plain[height:])):
            raise _row_fault(body[-1], f"makes {counts}. Type every row once, or label the rows.")
        self.ledger.state(
            Note(
                "The grid has {rows} rows, and the map has {height}. It was read from the top, "
                "so check its rows.",
                rows=len(body),
                height=height,
            )
        )

    def _inside(self, row: Row) -> list[str]:
        """What is typed between the row's start and the last column."""
        return [text for text in row.cells[: self.edges.first + self.edges.width] if text]

    def _is_prose(self, row: Row) -> bool:
        """A title, a legend or a remark, and not a row of the grid with a slip in it."""
        texts = self._inside(row)
        if not texts:
            return bool(row.remark) and not row.cells
        if len({*texts}) < min(len(texts), 3):  # "Crusier,Crusier"
            return False
        if all(map(self._marks.is_mark, texts)):
            return " ".join(texts) in " ".join(row.cells) and bool(legend_in(row.text, self._marks))
        words = [text for text in texts if len(text) > 3 or not self._marks.is_mark(text)]
        return words[0] == texts[0] and len(words) * 2 >= len(texts)

    def _is_a_short_title(self, rows: list[Row], height: int | None) -> bool:
        """Alone at A1 and used nowhere else: a word, or anything that makes one row too many."""
        text, size = rows[0].text, self._table.merged.get((rows[0].line, 0))
        is_alone = text == rows[0].cells[0] and not any(text in row.cells for row in rows[1:])
        is_likely = len(text) > 1 and (text.isalpha() or len(rows) - 1 == height)
        return is_alone and is_likely and not (size and size[0] <= SHORTEST_ROW)

    def _fill(self) -> None:
        edges = self.edges
        end = edges.first + edges.width
        used = Counter(text for row in self.rows.values() for text in row.cells[edges.first : end])
        water = max(used, key=used.__getitem__, default="")
        # Numbers are totals in a column with a heading, or with others that are no marks.
        typed = [cell for row in self.rows.values() for cell in row.filled]
        totals = {cell.column for row in edges.header_rows for cell in row.filled}
        totals |= {cell.column for cell in typed if cell.text.isdigit() and cell.text not in used}
        for number, row in self.rows.items():
            cells = [cell for cell in row.filled if cell.column not in edges.sides]
            beyond = [cell for cell in cells if cell.column >= end]
            beyond = [c for c in beyond if not (c.column in totals and c.text.isdigit())]
            off_the_map = self._off_the_map(beyond, end, used)
            for cell in [c for c in cells if edges.first <= c.column < end] + off_the_map:
                self._cover(cell, number)
            # Where water is typed, a square too few or too many would shift the marks after it.
            squares = row.cells[edges.first : end + len(off_the_map)]
            ends_in_water = water and squares[-1:] == (water,) and {*squares} != {water}
            is_cut_short = row.remark and used[water] * 2 > edges.width * len(self.rows)
            if self._marks.size and len(squares) != edges.width and (ends_in_water or is_cut_short):
                counts = f"{len(squares)} squares, not {edges.width}"
                raise _row_fault(row, f"has {counts}. Type one mark for each.")

    def _off_the_map(self, beyond: list[Cell], end: int, used: Counter[str]) -> list[Cell]:
        """Marks past the last column, if they carry straight on, or are used and stand alone."""
        run: list[Cell] = []
        for column, cell in enumerate(beyond, beyond[0].column if beyond else end):
            is_likely = cell.text in used or len(cell.text) == 1
            if cell.column != column or not is_likely:
                break
            run.append(cell)
        if not run or legend_in(joined(beyond).text, self._marks):
            return []
        is_alone = run == beyond and run[0].text in used and not run[0].text.isdigit()
        return run if run[0].column == end or is_alone else []

    def _cover(self, cell: Cell, number: int) -> None:
        """A merged cell covers all its squares."""
        width, height = self._table.merged.get((cell.line, cell.column), (1, 1))
        left = cell.column - self.edges.first
        by_line = {row.line: n for n, row in self.rows.items()} if height > 1 else {}
        for down, across in product(range(height)[:LARGEST_SIDE], range(width)[:LARGEST_SIDE]):
            side = by_line.get(cell.line + down, number + down)
            top = self.edges.top_number(left + across)
            self.cells[Square(top, side) if self.edges.is_turned else Square(side, top)] = cell
        within_limit(len(self.cells))

    def _check_margins(self, size: Size) -> None:
        """In a table that is larger than the map, an empty first row or column may be a margin."""
        if not self.cells or any(s.column >= size[0] or s.row >= size[1] for s in self.cells):
            return
        spare = min(len(row.cells) for row in self.rows.values() if row.text) - size[0]
        has_left = spare > 0 and not self.edges.first and all(s.column for s in self.cells)
        has_top = len(self.rows) > size[1] and all(square.row for square in self.cells)
        if has_left and (has_top or spare == 1):
            raise _row_fault(self.rows[0], "is too long, so it may have a margin. Label the grid.")
        if has_left or has_top:
            which = "column" if has_left else "row"
            self.ledger.state(
                Note("The grid has no labels. Its empty first {which} was counted.", which=which)
            )

    def _account_for(self, rows: list[Row]) -> None:
        """Each cell outside the squares is a label, part of a legend, or a note."""
        edges, squares = self.edges, {*self.cells.values()}
        labels = {row.line: edges.sides for row in self.rows.values()}
        labels |= {row.line: [*edges.header.places] for row in edges.header_rows if edges.header}
        for row in rows:
            self.ledger.furniture(c for c in row.filled if c.column in labels.get(row.line, ()))
            cells = [c for c in row.filled if c.column not in labels.get(row.line, ())]
            cells = [cell for cell in cells if cell not in squares]
            text = " ".join(cell.text for cell in cells)
            legend = self._legend_in(text)
            for mark, meaning in (self._legend_in(row.remark) | legend).items():
                # Two units may share a letter, since their shapes tell them apart.
                if isinstance(meaning, str) and self.legend.get(mark.upper(), meaning) != meaning:
                    raise fault(Cell(row.line, 0, mark), TWO_MEANINGS)
                self.legend[mark.upper()] = meaning
            if legend or not all(self._marks.is_mark(cell.text) for cell in cells):
                self.ledger.note(cells)
            elif len(cells) < SHORTEST_ROW:  # Any more are a row that has strayed, and stay open.
                self.ledger.note(cells, always_report=not (text.isdigit() or text[1:].islower()))

    def _legend_in(self, text: str) -> dict[str, Meaning]:
        """ "Cruiser C1" explains a code if the grid uses it, and else gives a square."""
        legend, parse = legend_in(text, self._marks), self._marks.labels.parse_square
        return {} if any(parse(m) and self._times[m.upper()] < 2 for m in legend) else legend


def _row_fault(row: Row, words: str) -> LineError:
    return LineError(f"this row {words}", line=row.line)


def _without_gaps(rows: list[Row], height: int | None) -> list[Row]:
    """A line with nothing at all on it may be an empty row, or only a gap."""
    while not rows[-1].cells:
        rows.pop()
    typed = [row for row in rows if row.cells]
    types_empty_rows = any(not row.text for row in typed)
    return typed if len(rows) != height and (types_empty_rows or len(typed) == height) else rows
