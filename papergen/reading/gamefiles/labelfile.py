"""A teacher's own labels: a table with the columns "across" and "down"."""

import re
from collections.abc import Sequence

from papergen.game.errors import PapergenError
from papergen.game.grid import LARGEST_SIDE, SMALLEST_SIDE, Square, block
from papergen.game.labels import Words, as_typed
from papergen.game.wording import counted, quoted
from papergen.reading.files.printed_words import (
    Line,
    Typed,
    check_legible,
    the_one_that_reads,
    typed_tables,
)
from papergen.reading.files.source import naming, read_bytes

LONGEST_LABEL = 24

_SIDES = ("across", "down")
_DATE = re.compile(r"\d{4}-\d\d-\d\d(?: [\d:]+)?")  # as a workbook gives one

_Label = tuple[str, Line]


def read_labels(path: str) -> Words:
    with naming(path):
        table, words = the_one_that_reads(typed_tables(read_bytes(path)), _read)
        # A label that is left out would change the size of the map.
        if hidden := [note.worded() for note in table.notes if "noun" in note.facts]:
            raise PapergenError(f"some of it is hidden. {hidden[0]} Show it, or delete it.")
        return words


def _read(table: Typed) -> Words:
    lines = [_spaced_out(line) for line in table.lines] if _is_spaced(table) else table.lines
    lines = [line for line in lines if not line.filled[0].startswith("# ")]
    lists = _in_columns(lines) or _in_rows(lines)
    if not lists:
        raise PapergenError(
            'it has no columns headed "across" and "down". Type those two headings, and list the '
            "labels under them."
        )
    words = Words(*(_checked(side, labels) for side, labels in zip(_SIDES, lists, strict=True)))
    _check_squares_differ(words)
    return words


def _side(cell: str) -> str:
    return cell.casefold().rstrip(": ")


def _is_spaced(table: Typed) -> bool:
    """Whether only a space parts the columns."""
    one_cell = [line.text for line in table.lines if len(line.cells) == 1]
    return any(sorted(map(_side, text.split())) == list(_SIDES) for text in one_cell)


def _spaced_out(line: Line) -> Line:
    return line._replace(cells=tuple(line.text.split()))


def _in_columns(lines: Sequence[Line]) -> list[list[_Label]]:
    for index, top in enumerate(lines):
        headings = [_side(cell) for cell in top.cells]
        if all(side in headings for side in _SIDES):
            if sum(heading in _SIDES for heading in headings) > len(_SIDES):
                raise PapergenError(
                    f'line {top.number} has "across" or "down" twice. Keep one lesson in a file.'
                )
            body = lines[index + 1 :]
            _check_under_headings(top, body)
            return [_column(body, headings.index(side), side) for side in _SIDES]
    return []


def _check_under_headings(top: Line, body: Sequence[Line]) -> None:
    for line in body:
        stray = [cell for column, cell in enumerate(line.cells) if cell and not top.cell(column)]
        # The lines may be numbered at the left.
        if stray and not (stray == [line.cells[0]] and stray[0].rstrip(".").isdigit()):
            raise PapergenError(
                f"line {line.number}: {quoted(stray[-1])} is under no heading. If it is part of a "
                "label, put that label in quotes. If it is a note, give its column a heading."
            )


def _column(body: Sequence[Line], column: int, side: str) -> list[_Label]:
    """What stands apart, below the end of a list, may be a remark as well as a label."""
    places = [index for index, line in enumerate(body) if line.cell(column)]
    gaps = sum(line.after_gap for line in body[1:])
    for expected, index in enumerate(places):
        line = body[index]
        is_alone = index > 0 and line.after_gap and len(line.filled) == 1 and gaps * 2 < len(body)
        if index != expected or is_alone:
            raise PapergenError(
                f"line {line.number}: {quoted(line.cell(column))} comes after a gap in the column "
                f'"{side}". Move it up if it is a label, and else delete it.'
            )
    return [(body[index].cell(column), body[index]) for index in places]


def _in_rows(lines: Sequence[Line]) -> list[list[_Label]]:
    """Two lines, which start with "across" and with "down"."""
    rows = [[line for line in lines if _side(line.filled[0]) == side] for side in _SIDES]
    if any(len(found) != 1 or len(found[0].filled) == 1 for found in rows):
        return []
    for line in lines:
        if line.number > min(rows)[0].number and [line] not in rows:
            raise PapergenError(
                f'line {line.number} starts with neither "across" nor "down". '
                "Keep each list on one line."
            )
    return [[(cell, line) for cell in line.filled[1:]] for (line,) in rows]


def _checked(side: str, labels: Sequence[_Label]) -> tuple[str, ...]:
    if not SMALLEST_SIDE <= len(labels) <= LARGEST_SIDE:
        raise PapergenError(
            f'it has {counted(len(labels), "label")} under "{side}". The lists set the size of '
            f"the map, so give each {SMALLEST_SIDE} to {LARGEST_SIDE}."
        )
    seen: dict[str, Line] = {}
    for label, line in labels:
        check_legible(label, line)
        where = f"line {line.number}: {quoted(label)}"
        if len(label) > LONGEST_LABEL:
            raise PapergenError(
                f"{where} is over the limit of {LONGEST_LABEL} characters. Shorten it."
            )
        if _DATE.fullmatch(label):
            raise PapergenError(
                f"{where} is a date, which a spreadsheet may have made of something like 1/2. "
                "Format the cell as text, and type it again."
            )
        if earlier := seen.get(as_typed(label)):
            raise PapergenError(
                f'{where} is under "{side}" twice (first on line {earlier.number}), so two squares '
                "would have one name. Change one of them."
            )
        seen[as_typed(label)] = line
    return tuple(label for label, _ in labels)


def _check_squares_differ(words: Words) -> None:
    """With "to" and "to be" across, and "be seen" and "seen" down, "to be seen" is two squares."""
    for square in block(Square(0, 0), Square(len(words.down) - 1, len(words.across) - 1)):
        name = words.square_name(square)
        if words.parse_square(name) != square:
            raise PapergenError(
                f"{quoted(name)} could be more than one square. Change "
                f"{quoted(words.column_name(square.column))} or "
                f"{quoted(words.row_name(square.row))}."
            )
