"""Cutting the lines of a grid that has no separator into cells.

Its squares may be typed in five ways, which are tried in this order:

    1 [ ][K][K][K][ ]     In boxes
    1  K K K              As a CSV with a space for each comma, so that two spaces hold a square
    1     K  K  K         Lined up under the columns' labels
    . K K K .             With spaces between
    .KKK.                 Side by side
"""

import re
from typing import Any, NamedTuple

from papergen.game.labels import Labelling
from papergen.reading.files.table import Cell, Row
from papergen.reading.grids.labels import (
    NOT_A_ROWS_LABEL,
    SHORTEST_ROW,
    WORD,
    LineWords,
    labels_on,
    number_of,
)
from papergen.reading.grids.line_parts import ROW_LABEL, remark_apart
from papergen.reading.grids.marks import Marks
from papergen.reading.text.ledger import fault

_ROW_WORD = re.compile(r"(?i)^\s*(?:row|line|r(?=\d+[ :]))(?= ?\d)")  # in "Row 3" and "R3"
_BOX = re.compile(r"\[([^\[\]]{1,3})\]")  # [X] or [ ]
_BARS_AT_THE_ENDS = re.compile(r"^\s*\||\|\s*$")
_ANY_LABEL = r"(\d\d?|\w+(?=[\s:|)])|)[\s:|)]*"  # "10", "C: " or nothing
_SHARE_OF_SPACED_LINES = 4 / 5  # A spaced grid has more than this share of lines with five words.
_LONGEST_MARK_IN_A_CSV = 2  # characters, where there are no labels to go by


class _Spacing(NamedTuple):
    """How a whole grid is typed, which one line may not show."""

    header: LineWords  # the columns' labels, if it has any
    is_a_csv: bool
    is_spaced: bool


def cut_lines(rows: list[Row], marks: Marks[Any]) -> list[Row]:
    """Cut each row, which is one whole line, into its cells and its remark."""
    parts = [remark_apart(_without_row_word(row.text), marks) for row in rows]
    spacing = _spacing_of([part.squares for part in parts if part.squares], marks.labels)
    found = []
    for row, (squares, remark) in zip(rows, parts, strict=True):
        cells = _cells(Cell(row.line, 0, squares), spacing, marks.labels) if squares else []
        found.append(Row(row.line, tuple(cells), remark.strip()))
    return found


def _without_row_word(line: str) -> str:
    """The line with spaces in place of the word in "Row 3", so that its columns stay lined up."""
    return _ROW_WORD.sub(lambda word: " " * len(word[0]), line)


def _spacing_of(lines: list[str], labels: Labelling) -> _Spacing:
    """Work out how a grid is typed, from all its lines."""
    header = next(filter(None, (labels_on(line, labels) for line in lines)), [])
    return _Spacing(header, _is_a_csv_with_spaces(lines, header), _is_spaced(lines))


def _refuse_broken_header(line: Cell, header: LineWords, labels: Labelling) -> None:
    """Refuse a line of labels such as "A 8 C D E F G", of which only the end was found.

    It starts with the first label, and has one word for each column before those that were found.
    """
    before = WORD.findall(line.text[: header[0].start()])
    first_found = number_of(header[0].group(), labels, is_row=False)
    has_a_word_for_each = len(before) > 1 and len(before) == first_found
    if has_a_word_for_each and number_of(before[0], labels, is_row=False) == 0:
        mend = "Label the columns as on the sheet."
        raise fault(line._replace(text=before[-1]), f"is not the next label. {mend}")


def _is_spaced(lines: list[str]) -> bool:
    """Whether spaces stand between the squares: most lines have five words, not all the same."""
    words = [WORD.findall(line) for line in lines]
    is_varied = any(len({*on_a_line}) > 1 for on_a_line in words)
    long_lines = sum(len(on_a_line) >= SHORTEST_ROW for on_a_line in words)
    return is_varied and long_lines / len(lines) > _SHARE_OF_SPACED_LINES


def _is_a_csv_with_spaces(lines: list[str], header: LineWords) -> bool:
    """Whether each single space is a separator, so that two together hold an empty square."""
    if not _have_equal_spaces_but_not_words(lines):
        return False
    if header:
        # One line with an empty cell may be only the header, with its corner.
        has_empty_squares = sum("" in line.split(" ") for line in lines) > 1
        is_single_spaced = header[1].start() == header[0].end() + 1
        return has_empty_squares and is_single_spaced and "|" not in "".join(lines)
    words = (word for line in lines for word in line.split())
    return all(len(word) <= _LONGEST_MARK_IN_A_CSV and word != "|" for word in words)


def _have_equal_spaces_but_not_words(lines: list[str]) -> bool:
    """Whether five or more lines all have as many spaces, at least five, but differ in words."""
    spaces = {line.count(" ") for line in lines}
    words = {len(line.split()) for line in lines}
    is_large_enough = min([*spaces, len(lines)]) >= SHORTEST_ROW
    return is_large_enough and len(spaces) == 1 and len(words) > 1


def _cells(line: Cell, spacing: _Spacing, labels: Labelling) -> list[str]:
    """One line's cells: its label if it has one, and then its squares."""
    if len(boxes := _BOX.findall(line.text)) >= SHORTEST_ROW:
        no_label = [""] if spacing.header else []
        return [*(_BOX.sub(" ", line.text).split() or no_label), *map(str.strip, boxes)]
    if spacing.is_a_csv:
        return line.text.split(" ")
    if spacing.header:
        return _cells_under(spacing.header, line, labels)
    return WORD.findall(line.text) if spacing.is_spaced else _cells_side_by_side(line)


def _cells_side_by_side(line: Cell) -> list[str]:
    """A line's label, if any, and then each character as a square, as in "3 ..KKK".

    After a label, spaces cannot be squares, since nothing shows where the first one is.
    """
    label = ROW_LABEL.match(line.text)
    squares = _BARS_AT_THE_ENDS.sub("", line.text[label.end() if label else 0 :])
    if label and (not squares or " " in squares.strip()):
        raise fault(line, "does not show its columns. Type a dot in each empty square.")
    return [*(label.groups() if label else ()), *map(str.strip, squares)]


def _cells_under(header: LineWords, line: Cell, labels: Labelling) -> list[str]:
    """The cells of a line in a grid with a header. The first is its label, which may be empty.

    If every square is typed, they are taken in order. Otherwise each goes by the label above it.
    """
    if own := labels_on(line.text, labels):  # This line is a header itself.
        _refuse_broken_header(line, own, labels)
        return ["", *(label[0] for label in own), *WORD.findall(line.text, own[-1].end())]
    every_square_side_by_side = rf"{_ANY_LABEL}([^\s|]{{{len(header)}}})"  # "10 ..KKK....."
    if match := re.fullmatch(every_square_side_by_side, line.text.strip("| ")):
        return [match[1], *match[2]]
    label, words = _label_apart(list(WORD.finditer(line.text)), header, labels)
    if len(words) == len(header):
        return [label, *(word[0] for word in words)]
    return [label, *_squares_by_position(words, header, line)]


def _label_apart(words: LineWords, header: LineWords, labels: Labelling) -> tuple[str, LineWords]:
    """A line's label, or "" if it has none; and its other words. The label may end it as well."""
    label = ""
    if words and _starts_with_a_label(words, header, labels):
        label, words = words[0].group(), words[1:]
    if len(words) == len(header) + 1 and words[-1].group() == label:
        words = words[:-1]
    return label, words


def _starts_with_a_label(words: LineWords, header: LineWords, labels: Labelling) -> bool:
    """Whether a line's first word is its label. The 1 of "1 1 0 0 0" under "A B C D E" is not."""
    is_left_of_the_header = words[0].end() <= header[0].start()
    if len(words) == len(header) and not is_left_of_the_header:
        return False
    header_names_columns = number_of(header[0].group(), labels, is_row=False) is not None
    return number_of(words[0].group(), labels, is_row=header_names_columns) is not None


def _squares_by_position(words: LineWords, header: LineWords, line: Cell) -> list[str]:
    """A line's squares, with each word in the column whose label is above it.

    A word under as many labels as it has characters, like "KKK" under "BCD", is one mark in each.
    Words beyond the header follow the squares. Empty cells at the end are left off.
    """
    column_at = {at: column for column, label in enumerate(header) for at in range(*label.span())}
    cells = [""] * len(header)
    for word in words:
        columns = sorted({column_at[at] for at in range(*word.span()) if at in column_at})
        if word.start() >= header[-1].end():
            cells += [""] * (_column_beyond(header, word, line) - len(cells))
            cells.append(word[0])
        elif len(columns) == 1:
            cells[columns[0]] = word[0]
        elif len(columns) == len(word[0]):
            cells[columns[0] : columns[-1] + 1] = word[0]
        else:
            raise fault(line._replace(text=word[0]), _why_out_of_line(word, header, line))
    return _without_empty_end(cells)


def _why_out_of_line(word: re.Match[str], header: LineWords, line: Cell) -> str:
    """What is wrong with a word that has no column. One that leads its line is an odd label."""
    if word.end() <= header[0].start() and line.text.split()[0] == word[0]:
        return NOT_A_ROWS_LABEL
    return "is not under a column's letter. Line the columns up, or type one mark in each square."


def _column_beyond(header: LineWords, word: re.Match[str], line: Cell) -> int:
    """The column of a word past the header's end, going by the distance between its labels.

    A total, or the row's label typed again, gets 0, so that no empty cells are put before it.
    """
    if word[0].isdigit() or word[0] == line.text.split()[0]:
        return 0
    return (word.start() - header[0].start()) // (header[1].start() - header[0].start())


def _without_empty_end(cells: list[str]) -> list[str]:
    """The cells up to the last that is filled."""
    filled = [index for index, cell in enumerate(cells) if cell]
    return cells[: filled[-1] + 1] if filled else []
