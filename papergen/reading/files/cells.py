"""The cells and rows of a table. Each knows its line in the file, so that a message can name it."""

from typing import NamedTuple


class Cell(NamedTuple):
    """One cell's text, and where it stands."""

    line: int  # counted from 1
    column: int  # counted from 0
    text: str


class Row(NamedTuple):
    """One line of a text file, or one row of a sheet."""

    line: int
    cells: tuple[str, ...]
    remark: str = ""  # Prose that a reader has set apart from the cells.
    after_gap: bool = False  # In a table with no empty rows: one was taken out above this.

    @property
    def text(self) -> str:
        """The whole row, with a space between its cells."""
        return " ".join(filter(None, self.cells))

    @property
    def texts(self) -> list[str]:
        """The text of each cell that has any."""
        return [text for text in self.cells if text]

    @property
    def filled(self) -> list[Cell]:
        """Each cell that has text, with its place."""
        return [Cell(self.line, column, text) for column, text in enumerate(self.cells) if text]

    def cell(self, column: int) -> str:
        """The text in this column, which is empty beyond the row's end."""
        return self.cells[column] if column < len(self.cells) else ""

    def with_cell(self, column: int, text: str) -> "Row":
        """The same row, with this text in one of its cells."""
        return self._replace(cells=(*self.cells[:column], text, *self.cells[column + 1 :]))
