"""A teacher's own labels: two lists with headings, two bare lines, or the grid with its answers."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from papergen.game.errors import PapergenError
from papergen.game.grid import LARGEST_SIDE, SMALLEST_SIDE, Square, block
from papergen.game.notes import Note
from papergen.game.word_labels import WHOLE_NUMBER, Words, as_typed
from papergen.game.wording import counted, quoted
from papergen.reading.files.as_typed import sheets_as_typed
from papergen.reading.files.cells import Cell, Row
from papergen.reading.files.sheets import Table
from papergen.reading.files.source import naming, read_bytes
from papergen.reading.gamefiles.label_grid import TypedLabels, labels_of_grid
from papergen.reading.gamefiles.label_lists import (
    SIDES,
    SideOf,
    any_side,
    has_headings,
    headed_lists,
    one_to_a_cell,
    usual_side,
)
from papergen.reading.gamefiles.lesson_cells import check_cell, from_one_sheet, without_remarks

LONGEST_LABEL, LONGEST_ANSWER = 24, 60  # characters

_CAPTION = re.compile(r"^[^\d:,;]+:(?: |$)")  # The labels "1:2" and "10:30" have none.


def read_labels(path: str, language: str = "en") -> tuple[Words, list[Note]]:
    """Read the labels, and any answers, from a text file or a workbook.

    Headings come first, and the usual two before any others, since almost any table is a grid.
    """
    with naming(path):
        sheets = sheets_as_typed(read_bytes(path), language)
        for side_of in (usual_side, any_side):
            if headed := [sheet for sheet in sheets if has_headings(_rows(sheet), side_of)]:
                return from_one_sheet(headed, partial(_read_headed, side_of))
        words, notes = from_one_sheet(sheets, _read_unheaded)
    return words, [*notes, *_note_on_wrong_sums(words)]


def _note_on_wrong_sums(words: Words) -> Iterator[Note]:
    """One note, if a table of sums has a wrong answer, which the kit would print as right."""
    if wrong := [square for square in words.answers if _is_a_wrong_sum(words, square)]:
        yield Note(
            "It has {answers} to check, such as {call}. Answers are printed as typed.",
            answers=counted(len(wrong), "answer"),
            call=quoted(words.call_name(wrong[0])),
        )


def _is_a_wrong_sum(words: Words, square: Square) -> bool:
    """Whether a square's labels and answer are whole numbers that do not add or multiply up."""
    texts = words.column_name(square.column), words.row_name(square.row), words.answers[square]
    if not words.sign or not all(WHOLE_NUMBER.fullmatch(as_typed(text)) for text in texts):
        return False
    one, other, answer = (int(as_typed(text)) for text in texts)
    return answer != (one + other if words.sign == "+" else one * other)


def _rows(table: Table) -> list[Row]:
    """The rows of a sheet that may hold labels."""
    return without_remarks(table.rows)


def _read_headed(side_of: SideOf, table: Table) -> Words:
    """The labels of a sheet that has two headings."""
    return _checked(TypedLabels(headed_lists(_rows(table), side_of)))


def _read_unheaded(table: Table) -> Words:
    """The labels of a sheet with no headings: two lines of them, or else a grid."""
    rows = _rows(table)
    typed = _two_lines(rows) or labels_of_grid(_top_row_cut(table), lined_up=not table.separator)
    if not typed:
        raise PapergenError(
            'it is no grid, and has no columns headed "across" and "down". Type the labels along '
            "the first row, after a comma for the corner, and down the first column. Or list them "
            "under those two headings."
        )
    return _checked(typed)


def _two_lines(rows: list[Row]) -> TypedLabels | None:
    """The labels across and then those down, if the sheet is just two lines of them."""
    titles, rows = rows[: -len(SIDES)], rows[-len(SIDES) :]
    if len(rows) < len(SIDES) or not rows[0].cells[0] or not _is_a_title_at_most(titles):
        return None
    lines = [one_to_a_cell(row.filled) for row in _without_captions(rows)]
    if min(map(len, lines)) < SMALLEST_SIDE:
        return None
    return TypedLabels(dict(zip(SIDES, lines, strict=True)))


def _is_a_title_at_most(rows: list[Row]) -> bool:
    """Whether these are no rows, or one with too few words to be a third line of labels."""
    return len(rows) <= 1 and all(len(one_to_a_cell(row.filled)) < SMALLEST_SIDE for row in rows)


def _without_captions(rows: list[Row]) -> list[Row]:
    """The rows without the words before a colon, if each starts as "Verbs: être" does."""
    if not all(_CAPTION.match(row.texts[0]) for row in rows):
        return rows
    return [row._replace(cells=(_CAPTION.sub("", row.texts[0]), *row.texts[1:])) for row in rows]


def _top_row_cut(table: Table) -> list[Row]:
    """The rows, with one such as ",je,tu" cut into cells where no other line has a separator."""
    return _rows(table) if table.separator else [_cut_if_labels(row) for row in _rows(table)]


def _cut_if_labels(row: Row) -> Row:
    """A line cut at its commas or semicolons, if it starts with one or has enough for a grid."""
    for mark in ";,":
        if row.text.startswith(mark) or row.text.count(mark) >= SMALLEST_SIDE:
            return row._replace(cells=tuple(map(str.strip, row.text.split(mark))))
    return row


def _checked(typed: TypedLabels) -> Words:
    """What was typed as a labelling, unless something in it cannot be printed or played."""
    for side, labels in typed.lists.items():
        _check_list(side, labels)
    for answer in typed.answers.values():
        check_cell(answer, LONGEST_ANSWER)
    across, down = (tuple(label.text for label in typed.lists[side]) for side in SIDES)
    answers = {square: cell.text for square, cell in typed.answers.items()}
    words = Words(across, down, answers, typed.corner[:LONGEST_ANSWER])
    _check_squares_differ(words)
    return words


def _check_list(side: str, labels: Sequence[Cell]) -> None:
    """Refuse a list that does not fit a map, has a bad label, or has one label twice."""
    if not SMALLEST_SIDE <= len(labels) <= LARGEST_SIDE:
        raise PapergenError(
            f'it has {counted(len(labels), "label")} under "{side}". The lists set the size of '
            f"the map, so give each {SMALLEST_SIDE} to {LARGEST_SIDE}."
        )
    line_of: dict[str, int] = {}
    for label in labels:
        check_cell(label, LONGEST_LABEL)
        if earlier := line_of.get(as_typed(label.text)):
            raise PapergenError(
                f'{quoted(label.text)} is under "{side}" twice (first on line {earlier}), so two '
                "squares would have one name. Change one of them.",
                line=label.line,
            )
        line_of[as_typed(label.text)] = label.line


def _check_squares_differ(words: Words) -> None:
    """Refuse labels that give two squares one name.

    With "to" and "to be" across, and "be seen" and "seen" down, "to be seen" is two squares.
    """
    for square in block(Square(0, 0), Square(len(words.down) - 1, len(words.across) - 1)):
        name = words.square_name(square)
        if words.parse_square(name) != square:
            raise PapergenError(
                f"{quoted(name)} could be more than one square. Change "
                f"{quoted(words.column_name(square.column))} or "
                f"{quoted(words.row_name(square.row))}."
            )
