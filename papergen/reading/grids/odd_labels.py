"""A column's label that is odd or missing, where its neighbours leave no doubt of what it is.

    ,A,B,C,D,E,F,G,H,1,J    The 1 is read as I, and the user is told.

A row's label is never mended so, since a row that lacks one may have slipped by a column.
"""

from papergen.game.labels import Labelling
from papergen.game.notes import Note
from papergen.reading.files.table import Row
from papergen.reading.grids.labels import CELLS_SEARCHED, headers_in, number_of


def with_columns_relabelled(rows: list[Row], labels: Labelling) -> tuple[list[Row], list[Note]]:
    """The rows with each such label put right, and a note on each."""
    mended, notes = [], []
    for row in rows:
        columns = _columns_between_neighbours(row, labels)
        names = {place: labels.column_name(column) for place, column in columns.items()}
        cells = tuple(names.get(place, text) for place, text in enumerate(row.cells))
        mended.append(row._replace(cells=cells))
        notes += [_note_on(column, labels) for column in columns.values()]
    return mended, notes


def _columns_between_neighbours(row: Row, labels: Labelling) -> dict[int, int]:
    """In a row of labels, the column of each odd cell that has the right labels on both sides."""
    if all(header.is_turned for header in headers_in(row.cells, labels)):
        return {}
    numbers = [number_of(cell, labels, is_row=False) for cell in row.cells[:CELLS_SEARCHED]]
    threes = zip(numbers, numbers[1:], numbers[2:], strict=False)
    return {
        place: left + 1
        for place, (left, own, right) in enumerate(threes, 1)
        if left is not None and right == left + 2 and own != left + 1
    }


def _note_on(column: int, labels: Labelling) -> Note:
    """The note that a column was known by its neighbours."""
    left, own, right = (labels.column_name(column + step) for step in (-1, 0, 1))
    words = "The column between {left} and {right} was read as {own}."
    return Note(words, left=left, right=right, own=own)
