"""Labels as the grid itself, whose cells may hold the answers.

Verbs,je,tu
être,je suis,tu es
avoir,j’ai,
"""

from collections.abc import Sequence
from typing import NamedTuple

from papergen.game.errors import PapergenError
from papergen.game.grid import SMALLEST_SIDE, Square
from papergen.game.wording import quoted
from papergen.reading.files.cells import Cell, Row
from papergen.reading.gamefiles.label_lists import Lists, list_in_column

_MOST_IN_A_TITLE = 2  # cells
_REMARKS = ("remarks", "comments", "notes")


class TypedLabels(NamedTuple):
    """What a label file holds, with the line of each label and answer."""

    lists: Lists
    answers: dict[Square, Cell] = {}  # noqa: RUF012 (It is never changed.)
    corner: str = ""


def labels_of_grid(rows: Sequence[Row], *, lined_up: bool) -> TypedLabels | None:
    """The labels and answers of a grid, or None if the rows are no grid.

    `lined_up` means that only spaces part the cells, so that an empty one leaves no trace.
    """
    top = _top_row(rows)
    body = [row for row in rows if top and row.line > top.line]
    if not top or not body:
        return None
    left = min(row.filled[0].column for row in body)
    across = _labels_across(top, left)
    _refuse_remarks(across)
    for row in body:
        _check_row(row, top, left, lined_up=lined_up)
    answers = {
        Square(index, cell.column - left - 1): cell
        for index, row in enumerate(body)
        for cell in row.filled[1:]
    }
    lists = {"across": across, "down": list_in_column(body, left, "down")}
    return TypedLabels(lists, answers, corner=top.cell(left))


def _top_row(rows: Sequence[Row]) -> Row | None:
    """The row of the labels across: the first with enough of them. Rows above it are titles.

    Failing that, it is the first that is too full for a title, so that its labels get counted.
    """
    for least in (SMALLEST_SIDE, _MOST_IN_A_TITLE + 1):
        if found := [row for row in rows if len(row.texts) >= least]:
            return found[0]
    return None


def _labels_across(top: Row, left: int) -> list[Cell]:
    """The labels to the right of the corner, which is in column `left`. A gap is refused."""
    across = [cell for cell in top.filled if cell.column != left]
    for column, label in enumerate(across, left + 1):
        if label.column != column:
            raise PapergenError(
                f"{quoted(label.text)} is not next to the corner, or to the label before it. "
                "Keep one column of labels at the left, and give each other column a label.",
                line=top.line,
            )
    return across


def _refuse_remarks(across: list[Cell]) -> None:
    """Refuse a last column that is headed like "Remarks", which would become part of the map."""
    if across and across[-1].text.casefold() in _REMARKS:
        raise PapergenError(
            f"{quoted(across[-1].text)} would be a column of the map. Delete that column or, if "
            "it is a label, put it before another.",
            line=across[-1].line,
        )


def _check_row(row: Row, top: Row, left: int, *, lined_up: bool) -> None:
    """Refuse a row whose answers could end up under the wrong labels, or beside none."""
    if not row.cell(left):
        raise PapergenError(
            f"{quoted(row.texts[0])} has no label at the left of its row. Give the row one.",
            line=row.line,
        )
    if len(row.cells) > len(top.cells):
        raise PapergenError(
            f"{quoted(row.texts[-1])} is under no label. Start line {top.line} with a corner cell, "
            "which may be empty, and put quotes round any answer that has a comma.",
            line=row.line,
        )
    if lined_up and left + 1 < len(row.cells) < len(top.cells):
        raise PapergenError(
            "it is not clear which of this row's cells are empty. Put commas between the cells.",
            line=row.line,
        )
