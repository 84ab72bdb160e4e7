"""A teacher's own labels: two lists headed "across" and "down", in columns or on two lines."""

import re
from collections.abc import Sequence

from papergen.game.errors import PapergenError
from papergen.game.grid import LARGEST_SIDE, SMALLEST_SIDE, Square, block
from papergen.game.notes import Note
from papergen.game.word_labels import Words, as_typed
from papergen.game.wording import counted, quoted
from papergen.reading.files.as_typed import sheets_as_typed
from papergen.reading.files.cells import Cell, Row
from papergen.reading.files.sheet_choice import from_sheets_of_words
from papergen.reading.files.sheets import Table
from papergen.reading.files.source import naming, read_bytes
from papergen.reading.files.spoilt import check_legible, notes_on_encoding

LONGEST_LABEL = 24

_SIDES = ("across", "down")
_DATE = re.compile(r"\d{4}-\d\d-\d\d(?: [\d:]+)?")  # as a workbook gives one

_Lists = dict[str, list[Cell]]  # the labels of each side, in the order of `_SIDES`


def read_labels(path: str, language: str = "en") -> tuple[Words, list[Note]]:
    """Read the labels from a text file or a workbook, with any note on its encoding.

    A sheet with hidden text is refused, since a label left out would change the size of the map.
    """
    with naming(path):
        sheets = sheets_as_typed(read_bytes(path), language)
        table, words, _ = from_sheets_of_words(sheets, _read_sheet)
        if table.hidden:
            what = table.hidden.notes[0].worded()
            raise PapergenError(f"some of it is hidden. {what} Show it, or delete it.")
        return words, notes_on_encoding([*words.across, *words.down], table.is_unicode)


def _read_sheet(table: Table) -> tuple[Words, list[Note]]:
    """One sheet's labels. There are never any notes, since whatever is doubtful is refused."""
    rows = [row for row in _split_at_spaces(table.rows) if not row.texts[0].startswith("# ")]
    lists = _lists_in_columns(rows) or _lists_in_rows(rows)
    if not lists:
        raise PapergenError(
            'it has no columns headed "across" and "down". Type those two headings, and list the '
            "labels under them."
        )
    for side, labels in lists.items():
        _check_list(side, labels)
    words = Words(*(tuple(label.text for label in labels) for labels in lists.values()))
    _check_squares_differ(words)
    return words, []


def _as_heading(text: str) -> str:
    """A cell as it is compared with the two headings: "ACROSS:" is "across"."""
    return text.casefold().rstrip(": ")


def _split_at_spaces(rows: list[Row]) -> list[Row]:
    """Give each word a cell of its own, if both headings are in one cell: "across down"."""
    lone_cells = [row.text for row in rows if len(row.cells) == 1]
    if not any(sorted(map(_as_heading, text.split())) == list(_SIDES) for text in lone_cells):
        return rows
    return [row._replace(cells=tuple(row.text.split())) for row in rows]


def _lists_in_columns(rows: Sequence[Row]) -> _Lists | None:
    """The two lists under the first row that has both headings, if any row has."""
    for index, row in enumerate(rows):
        headings = [_as_heading(text) for text in row.cells]
        if all(side in headings for side in _SIDES):
            body = rows[index + 1 :]
            _check_one_lesson(row)
            _check_all_under_headings(row, body)
            return {side: _list_in_column(body, headings.index(side), side) for side in _SIDES}
    return None


def _check_one_lesson(headings: Row) -> None:
    """Refuse headings such as "across,down,across,down"."""
    if sum(_as_heading(text) in _SIDES for text in headings.cells) > len(_SIDES):
        raise PapergenError(
            f'line {headings.line} has "across" or "down" twice. Keep one lesson in a file.'
        )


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


def _list_in_column(body: Sequence[Row], column: int, side: str) -> list[Cell]:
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


def _lists_in_rows(rows: Sequence[Row]) -> _Lists | None:
    """The two lists, if each is on a line of its own: "across,je,tu" and "down,être,avoir"."""
    row_of = {}
    for side in _SIDES:
        found = [row for row in rows if _as_heading(row.texts[0]) == side]
        if len(found) != 1 or len(found[0].texts) == 1:
            return None
        row_of[side] = found[0]
    _check_no_list_runs_on(rows, list(row_of.values()))
    return {side: row.filled[1:] for side, row in row_of.items()}


def _check_no_list_runs_on(rows: Sequence[Row], lists: list[Row]) -> None:
    """Refuse any other line below the first list, since it may hold more of the labels."""
    first_line = min(row.line for row in lists)
    for row in rows:
        if row.line > first_line and row not in lists:
            raise PapergenError(
                f'line {row.line} starts with neither "across" nor "down". '
                "Keep each list on one line."
            )


def _check_list(side: str, labels: Sequence[Cell]) -> None:
    """Refuse a list that does not fit a map, has a bad label, or has one label twice."""
    if not SMALLEST_SIDE <= len(labels) <= LARGEST_SIDE:
        raise PapergenError(
            f'it has {counted(len(labels), "label")} under "{side}". The lists set the size of '
            f"the map, so give each {SMALLEST_SIDE} to {LARGEST_SIDE}."
        )
    line_of: dict[str, int] = {}
    for label in labels:
        _check_label(label)
        if earlier := line_of.get(as_typed(label.text)):
            raise PapergenError(
                f'{quoted(label.text)} is under "{side}" twice (first on line {earlier}), so two '
                "squares would have one name. Change one of them.",
                line=label.line,
            )
        line_of[as_typed(label.text)] = label.line


def _check_label(label: Cell) -> None:
    """Refuse a label that is spoilt, is too long, or has been turned into a date."""
    check_legible(label.text, label.line)
    if len(label.text) > LONGEST_LABEL:
        raise PapergenError(
            f"{quoted(label.text)} is over the limit of {LONGEST_LABEL} characters. Shorten it.",
            line=label.line,
        )
    if _DATE.fullmatch(label.text):
        raise PapergenError(
            f"{quoted(label.text)} is a date, which a spreadsheet may have made of something like "
            "1/2. Format the cell as text, and type it again.",
            line=label.line,
        )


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
