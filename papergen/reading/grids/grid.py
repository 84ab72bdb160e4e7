"""A table as a grid of squares. What lies outside the grid is a label, a legend or a note.

    My fleet            A note
    ,A,B,C,D,E          Labels, which are furniture
    1,,k,k,k,           The mark K, at B1, C1 and D1
    K = Cruiser         A legend

`outline` cuts the rows into cells and finds the edges, `numbering` says which row is which, and
`filling` gives each mark its square. `strays` sees that no mark is among what is left. What a mark
means is left to the caller.
"""

from collections.abc import Collection
from typing import Generic

from papergen.game.errors import LineError, PapergenError
from papergen.game.grid import Size, Square
from papergen.game.notes import Note
from papergen.reading.files.table import Cell, Row, Table
from papergen.reading.grids.filling import cells_by_square
from papergen.reading.grids.labels import SHORTEST_ROW
from papergen.reading.grids.marks import TWO_MEANINGS, Marks, Meaning
from papergen.reading.grids.numbering import rows_by_label, rows_in_order
from papergen.reading.grids.outline import Outline, row_fault
from papergen.reading.grids.strays import Strays
from papergen.reading.text.ledger import Ledger, fault
from papergen.reading.text.squares import within_limit

MOST_CHARACTERS = 100_000  # in a file that holds a grid
_CELLS_PER_SQUARE = 2  # Labels and notes may fill as many cells again as the limit on squares.


class Grid(Generic[Meaning]):
    """The marks of a typed grid, by square. Without labels, its first cell is A1.

    Its `cells` are still open in its `ledger`, so the caller must read or refuse each of them.
    """

    rows: dict[int, Row]  # by their numbers on the map, with the empty ones
    cells: dict[Square, Cell]  # only those with text
    by_mark: dict[str, list[Square]]  # the squares of each mark, which is in capitals
    legend: dict[str, Meaning]  # what the typist says that each mark means, likewise

    def __init__(self, table: Table, marks: Marks[Meaning], height: int | None = None) -> None:
        """Read a table. Where `marks` has no size, `height` helps to tell empty rows from gaps."""
        _check_limits(table)
        self._marks = marks
        self._outline = outline = Outline(table, marks)
        self.edges = outline.edges
        self.is_labelled = bool(self.edges.header or self.edges.sides)
        self.ledger = Ledger(outline.rows, self._matters)
        for note in outline.notes:
            self.ledger.state(note)
        if self.edges.sides:
            self.rows = rows_by_label(outline)
        else:
            self.rows = rows_in_order(outline, marks.size[1] if marks.size else height, self.ledger)
        self.cells = cells_by_square(self.rows, outline)
        if marks.size and not self.is_labelled:
            self._check_margins(marks.size)
        self.legend = {}
        self._strays = Strays(outline, self.rows, self.cells.values())
        self._account_for_the_rest()
        self.by_mark = {}
        for square, cell in self.cells.items():
            self.by_mark.setdefault(cell.text.upper(), []).append(square)

    def fault(self, square: Square, words: str) -> LineError:
        """An error that quotes the mark at a square, says where it is, and adds these words."""
        return fault(self.cells[square], f"at {self._marks.labels.square_name(square)} {words}")

    def _matters(self, note: str) -> bool:
        """Whether the user must be told of a note. A legend names units, but has been read."""
        return self._marks.matters(note) and not self._outline.legend_in(note)

    def _check_margins(self, size: Size) -> None:
        """Refuse or report an empty first row or column that may be a margin, and not the map's.

        It may be one if a grid with no labels is larger than the map, yet has no mark outside it.
        A margin is likely, and so refused, if there is one on top too or just one spare column.
        """
        width, height = size
        if not self._has_marks_only_within(size):
            return
        spare_columns = self._spare_columns(width)
        on_the_left = spare_columns > 0 and self._starts_with_an_empty_column()
        on_top = len(self.rows) > height and self._starts_with_an_empty_row()
        if on_the_left and (on_top or spare_columns == 1):
            raise row_fault(self.rows[0], "is too long, so it may have a margin. Label the grid.")
        if on_the_left or on_top:
            self.ledger.state(_note_on_margin(on_the_left))

    def _has_marks_only_within(self, size: Size) -> bool:
        """Whether the grid has marks, and all are on a map of this size."""
        width, height = size
        return bool(self.cells) and all(at.column < width and at.row < height for at in self.cells)

    def _spare_columns(self, width: int) -> int:
        """How many more cells than the map's width even the shortest filled row has."""
        return min(len(row.cells) for row in self.rows.values() if row.text) - width

    def _starts_with_an_empty_column(self) -> bool:
        """Whether the table's first column was taken as the map's, and has no mark."""
        return self.edges.first == 0 and all(square.column > 0 for square in self.cells)

    def _starts_with_an_empty_row(self) -> bool:
        """Whether the map's first row has no mark."""
        return all(square.row > 0 for square in self.cells)

    def _account_for_the_rest(self) -> None:
        """Enter each cell outside the squares in the ledger, as a label, a legend or a note."""
        in_squares = {*self.cells.values()}
        label_places = self._label_places()
        for row in self._outline.rows:
            places = label_places.get(row.line, ())
            self.ledger.furniture(cell for cell in row.filled if cell.column in places)
            rest = [c for c in row.filled if c.column not in places and c not in in_squares]
            self._take_as_prose(rest, row)
            self._strays.refuse_lost_row(row)
            self._look_for_strays(rest, row)

    def _label_places(self) -> dict[int, Collection[int]]:
        """The places of the cells that are labels, by line."""
        edges = self.edges
        sides = edges.sides or [edges.first - 1]  # Odd labels there have been questioned.
        places: dict[int, Collection[int]] = {row.line: sides for row in self.rows.values()}
        if edges.header:
            places |= {row.line: edges.header.places for row in edges.header_rows}
        return places

    def _take_as_prose(self, cells: list[Cell], row: Row) -> None:
        """Take a row's cells outside the grid as a note, and learn any legend on that row.

        A few stray marks are reported, unless they are a number or a short word such as "Jo". Five
        or more are a row that has strayed, so they stay open and the file is refused.
        """
        text = " ".join(cell.text for cell in cells)
        legend = self._outline.legend_in(text)
        self._learn(self._outline.legend_in(row.remark) | legend, row.line)
        if legend or not all(self._marks.is_mark(cell.text) for cell in cells):
            self.ledger.note(cells)
        elif len(cells) < SHORTEST_ROW:
            is_harmless = text.isdigit() or text[1:].islower()
            self.ledger.note(cells, always_report=not is_harmless)

    def _look_for_strays(self, cells: list[Cell], row: Row) -> None:
        """Refuse or report a row's prose, in its cells or its remark, if it may be of the grid."""
        remark = [Cell(row.line, len(row.cells), row.remark)] if row.remark else []
        for prose in (cells, remark):
            text = " ".join(cell.text for cell in prose)
            if prose and not (self._outline.legend_in(text) or self._marks.is_from_the_form(text)):
                self._strays.refuse_lost_column(row, prose)
                if self._strays.may_belong(row, prose):
                    self.ledger.report(prose)

    def _learn(self, legend: dict[str, Meaning], line: int) -> None:
        """Add one line's legend to the grid's, and refuse a mark that gains a second meaning.

        Two units may share a mark, since their shapes tell them apart. Only a meaning that is a
        word, such as "sea" or "hit", must be the only one.
        """
        for mark, meaning in legend.items():
            if isinstance(meaning, str) and self.legend.get(mark.upper(), meaning) != meaning:
                raise fault(Cell(line, 0, mark), TWO_MEANINGS)
            self.legend[mark.upper()] = meaning


def _check_limits(table: Table) -> None:
    """Refuse a table with too many cells or characters to be read quickly as a grid."""
    filled_cells = sum(len(row.cells) - row.cells.count("") for row in table.rows)
    within_limit(filled_cells // _CELLS_PER_SQUARE)
    if sum(len(row.text) for row in table.rows) > MOST_CHARACTERS:
        limit = f"{MOST_CHARACTERS:,} characters for a grid"
        raise PapergenError(f"it is over the limit of {limit}. Is it the right file?")


def _note_on_margin(is_on_the_left: bool) -> Note:
    """The note that an empty first column, or else row, was taken as part of the map."""
    which = "column" if is_on_the_left else "row"
    return Note("The grid has no labels. Its empty first {which} was counted.", which=which)
