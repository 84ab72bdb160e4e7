"""Labels as two lists, each with a heading: in two columns, or one after the other.

across,down        Across: je, tu, il
je,être            Down: être, avoir
"""

import re
from collections.abc import Callable, Sequence
from functools import cache

from papergen.game.errors import PapergenError
from papergen.game.grid import SMALLEST_SIDE
from papergen.game.wording import quoted
from papergen.language.word_lists import LABELS_ACROSS, LABELS_DOWN
from papergen.reading.files.cells import Cell, Row
from papergen.reading.text.plain import plain

SIDES = ("across", "down")
_BETWEEN_LABELS = re.compile("[,;]")
_AFTER_A_HEADING = re.compile("^[-–—=] ")  # as in "Across - je, tu". The label "-3" has no space.

Lists = dict[str, list[Cell]]  # the labels of each side, in the order of `SIDES`
SideOf = Callable[[str], str | None]  # the side that a heading names, if it is one


def usual_side(text: str) -> str | None:
    """The side, if a cell is one of the two usual headings: "ACROSS:" is "across"."""
    heading = text.casefold().rstrip(": ")
    return heading if heading in SIDES else None


def any_side(text: str) -> str | None:
    """The side that a heading names in any of the languages: "Spalten" is "across"."""
    return _sides_by_heading().get(plain(text))


@cache
def _sides_by_heading() -> dict[str, str]:
    """The side of each heading in each language."""
    return {
        plain(heading): side
        for side, headings in zip(SIDES, (LABELS_ACROSS, LABELS_DOWN), strict=True)
        for heading in headings.in_all_languages()
    }


def has_headings(rows: Sequence[Row], side_of: SideOf) -> bool:
    """Whether both headings are in one row, or each is at the start of a row."""
    if _heading_row(_split_at_spaces(rows, side_of), side_of):
        return True
    return {side_of(_heading_apart(row, side_of).texts[0]) for row in rows} >= set(SIDES)


def headed_lists(rows: Sequence[Row], side_of: SideOf) -> Lists:
    """The two lists, in rows that have both headings."""
    in_columns = _split_at_spaces(rows, side_of)
    if headings := _heading_row(in_columns, side_of):
        return _lists_in_columns(headings, in_columns, side_of)
    return _lists_in_rows([_heading_apart(row, side_of) for row in rows], side_of)


def _split_at_spaces(rows: Sequence[Row], side_of: SideOf) -> Sequence[Row]:
    """Give each word a cell of its own, if both headings are in one cell: "across down"."""
    lone_cells = [row.text.split() for row in rows if len(row.cells) == 1]
    pairs = [words for words in lone_cells if len(words) == len(SIDES)]
    if not any(set(map(side_of, words)) == set(SIDES) for words in pairs):
        return rows
    return [row._replace(cells=tuple(row.text.split())) for row in rows]


def _heading_row(rows: Sequence[Row], side_of: SideOf) -> Row | None:
    """The first row that has both headings, if any has."""
    return next((row for row in rows if set(map(side_of, row.texts)) >= set(SIDES)), None)


def _lists_in_columns(headings: Row, rows: Sequence[Row], side_of: SideOf) -> Lists:
    """The two lists under a row that has both headings. One that has either twice is refused."""
    sides = [side_of(text) for text in headings.cells]
    if sum(side in SIDES for side in sides) > len(SIDES):
        raise PapergenError(
            f'line {headings.line} has "across" or "down" twice. Keep one lesson in a file.'
        )
    body = [row for row in rows if row.line > headings.line]
    _check_all_under_headings(headings, body)
    return {side: list_in_column(body, sides.index(side), side) for side in SIDES}


def _check_all_under_headings(headings: Row, body: Sequence[Row]) -> None:
    """Refuse a cell with no heading, such as the comma in "on, ça" makes. Numbering is allowed."""
    for row in body:
        stray = [cell.text for cell in row.filled if not headings.cell(cell.column)]
        is_numbering = stray == [row.cells[0]] and row.cells[0].rstrip(".").isdigit()
        if stray and not is_numbering:
            raise PapergenError(
                f"{quoted(stray[-1])} is under no heading. If it is part of a label, put that "
                "label in quotes. If it is a note, give its column a heading.",
                line=row.line,
            )


def list_in_column(body: Sequence[Row], column: int, side: str) -> list[Cell]:
    """The labels in one column. Text after a gap is refused, since it may be only a remark."""
    is_double_spaced = sum(row.after_gap for row in body[1:]) >= len(body) / 2
    labels: list[Cell] = []
    for index, row in enumerate(body):
        if not (text := row.cell(column)):
            continue
        is_below_empty_cell = index > len(labels)
        is_below_empty_row = index > 0 and row.after_gap and not is_double_spaced
        if is_below_empty_cell or (is_below_empty_row and len(row.texts) == 1):
            raise PapergenError(
                f'{quoted(text)} comes after a gap in the column "{side}". '
                "Move it up if it is a label, and else delete it.",
                line=row.line,
            )
        labels.append(Cell(row.line, column, text))
    return labels


def _heading_apart(row: Row, side_of: SideOf) -> Row:
    """The row with a heading in a cell of its own, if it starts as "Across: je" does."""
    first, *others = row.texts
    heading, _, label = first.partition(":" if ":" in first else " ")
    # Without a colon, a title such as "Down the river" must not be taken for a list.
    is_a_list = ":" in first or len(others or label.split()) >= SMALLEST_SIDE - 1
    if label and is_a_list and side_of(heading):
        return row._replace(cells=(heading, _AFTER_A_HEADING.sub("", label).strip(), *others))
    return row


def _lists_in_rows(rows: Sequence[Row], side_of: SideOf) -> Lists:
    """The two lists, if each follows its heading: on the same line, or on the lines below it."""
    first, second = _list_starts(rows, side_of)
    runs = rows[first:second], rows[second:]
    lists = {side_of(run[0].texts[0]): _list_after_heading(run) for run in runs}
    return {side: lists[side] for side in SIDES}


def _list_starts(rows: Sequence[Row], side_of: SideOf) -> list[int]:
    """The indexes of the two rows that start with a heading.

    If there are more, those with labels in further cells count, and the others may be titles.
    """
    starts = [index for index, row in enumerate(rows) if side_of(row.texts[0])]
    if len(starts) > len(SIDES):
        starts = [index for index in starts if len(rows[index].texts) > 2]
    if sorted(side_of(rows[index].texts[0]) or "" for index in starts) != list(SIDES):
        raise PapergenError('it has "across" or "down" twice. Keep one lesson in a file.')
    return starts


def _list_after_heading(run: Sequence[Row]) -> list[Cell]:
    """The labels in rows that start with a heading: on one line, or one to a line.

    Any other line is refused, since it may hold more of the labels or be only a remark.
    """
    heading, *below = run
    if len(heading.texts) > 1:
        labels, others = heading.filled[1:], below
    elif all(len(row.texts) == 1 for row in below) and len(below) > 1:
        return list_in_column(below, heading.filled[0].column, heading.texts[0].rstrip(":"))
    else:
        labels, others = below[0].filled if below else [], below[1:]
    if others:
        raise PapergenError(
            f'line {others[0].line} starts with neither "across" nor "down". '
            "Keep each list on one line."
        )
    return one_to_a_cell(labels)


def one_to_a_cell(labels: list[Cell]) -> list[Cell]:
    """The labels of a line. If they are all in one cell, it is cut at commas, or else at spaces."""
    if len(labels) != 1:
        return labels
    (cell,) = labels
    texts = _BETWEEN_LABELS.split(cell.text)
    texts = texts if len(texts) > 1 else cell.text.split()
    return [cell._replace(text=text.strip()) for text in texts if text.strip()]
