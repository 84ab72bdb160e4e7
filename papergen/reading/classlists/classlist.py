"""The pupils' names in a class list, as school systems export it or a teacher types it.

Every line ends as a pupil, a heading, or a line that a note says was left out.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from papergen.game.errors import PapergenError
from papergen.game.notes import Note
from papergen.game.wording import counted, quoted
from papergen.reading.classlists.headings import heading, is_staff_role, is_title, is_total
from papergen.reading.classlists.name_columns import Layout, find_layout, name_headings
from papergen.reading.files.printed_words import (
    Line,
    Typed,
    check_legible,
    the_one_that_reads,
    typed_tables,
)
from papergen.reading.files.source import naming, read_bytes

MOST_PUPILS = 1000
LONGEST_NAME = 80

_MOST_LINES = 3 * MOST_PUPILS  # Beyond this, the lines cannot all be titles and totals.
_NUMBERING = re.compile(r"^(?:\d{1,4}[.)]? +|\d{1,4}[.)]|[-*•–] +)")
# A remark, an e-mail address, a date or an ID. "Sam (B)" tells two Sams apart.
_NOT_OF_THE_NAME = re.compile(
    r"[(\[](?!\w\.?[)\]])[^()\[\]]*[)\]]|(?<!\S)\S+@\S+"
    r"|\d{1,4}[-./]\d\d?[-./]\d{1,4}|\b\w?\d{5,}\b| [-–] [a-z].*"
)
_SUFFIXES = ("jr", "jr.", "sr", "sr.", "ii", "iii", "iv")


class ClassList(NamedTuple):
    names: list[str]
    notes: list[Note]  # how they were read


def read_class_list(path: str) -> ClassList:
    with naming(path):
        tables = typed_tables(read_bytes(path))
        # Any sheet of words could be read as names, so one that is headed as names comes first.
        headed = [table for table in tables if name_headings(table)]
        several = [table for table in tables if len(table.lines) > 1]
        table, (names, notes) = the_one_that_reads(headed or several or tables, _read)
    chosen = (
        [Note("The sheet {name} was read.", name=quoted(table.sheet))] if len(tables) > 1 else []
    )
    return ClassList(names, [*chosen, *notes, *table.notes])


def _read(table: Typed) -> ClassList:
    table = _one_to_a_line(table)
    if len(table.lines) > _MOST_LINES:
        raise _too_many()
    layout = find_layout(table)
    pupils, left_out = _sorted_out(table.lines, layout)
    if not pupils:
        raise PapergenError("it has no names in it. Type one pupil on each line.")
    if len(pupils) > MOST_PUPILS:
        raise _too_many()
    names = [_name(line, layout) for line in pupils]
    return ClassList(names, list(_notes(names, layout, pupils, left_out)))


def _too_many() -> PapergenError:
    return PapergenError(f"it is over the limit of {MOST_PUPILS:,} pupils. Split it into classes.")


def _one_to_a_line(table: Typed) -> Typed:
    """A whole class may be typed on one line: "Ann, Ben, Cleo"."""
    if len(table.lines) != 1 or len(table.lines[0].filled) < 3 or name_headings(table):
        return table
    number = table.lines[0].number
    return Typed([Line(number, (cell,), False) for cell in table.lines[0].filled])


def _sorted_out(lines: list[Line], layout: Layout) -> tuple[list[Line], list[Line]]:
    """The pupils' lines, and those that may have been meant as pupils but are not taken so."""
    top = layout.heading
    above = [line for line in lines if top and line.number < top.number]
    body = [line for line in lines if not top or line.number > top.number]
    body = [line for line in body if not _is_furniture(line, layout)]
    usual = sorted(len(line.filled) for line in body)[len(body) // 2] if body else 0
    # In a list of "Pupil 1" and "Pupil 2", digits are no sign of a title.
    signs = [
        sign
        for sign in (is_title, _has_number_or_colon)
        if sum(sign(_typed_name(line, layout)) for line in body) * 2 <= len(body)
    ]

    staff = {line for line in body if _has_staff_role(line, layout)}

    def is_pupil(line: Line) -> bool:
        name = _typed_name(line, layout)
        if line.filled[0].startswith("# ") or is_total(line.filled[0]) or is_total(name):
            return False
        if line in staff and len(staff) * 2 < len(body):
            return False
        if usual > len(layout.columns) and len(line.filled) >= usual:
            return True
        if not name:
            return not (len(line.filled) == 1 or is_title(line.text) or ":" in line.text)
        return not any(sign(name) for sign in signs)

    pupils = [line for line in body if is_pupil(line)]
    if not top and _starts_with_a_title(pupils, usual):
        del pupils[0]
    taken = set(pupils)
    doubtful = [line for line in above if not is_title(line.text)]
    return pupils, doubtful + [line for line in body if line not in taken]


def _is_furniture(line: Line, layout: Layout) -> bool:
    """The headings again, as on each page of a report, or a numbered line not yet filled in."""
    is_spare = len(line.filled) == 1 and line.text.rstrip(".").isdigit()
    top = layout.heading
    return is_spare or bool(top and (line.cells == top.cells or _is_headings(line, layout)))


def _has_staff_role(line: Line, layout: Layout) -> bool:
    others = (cell for column, cell in enumerate(line.cells) if column not in layout.columns)
    return any(map(is_staff_role, others))


def _is_headings(line: Line, layout: Layout) -> bool:
    return all(heading(line.cell(column)) for column in layout.columns) and len(line.filled) > 1


def _has_number_or_colon(name: str) -> bool:
    """As in "5B", "2026" or "Page 1 of 2". The number in "Sam 2" tells two Sams apart."""
    return bool(re.search(r":|\d\w|^\d|\d\D+\d", name))


def _starts_with_a_title(pupils: list[Line], usual: int) -> bool:
    """With no headings, a title stands out: narrower, above the only gap, or unlike the rest."""
    if len(pupils) < 3 or len(pupils[0].filled) > 1:
        return False
    gaps = [line.after_gap for line in pupils[1:]]
    lower = [line.text.split()[-1].islower() for line in pupils]
    short = [len(pupils) > 4 and " " not in line.text for line in pupils]
    return usual > 1 or any(signs[0] and not any(signs[1:]) for signs in (gaps, lower, short))


def _typed_name(line: Line, layout: Layout) -> str:
    parts = (_NUMBERING.sub("", line.cell(column)[: 4 * LONGEST_NAME]) for column in layout.columns)
    return " ".join(_NOT_OF_THE_NAME.sub(" ", " ".join(parts)).split()).strip(" ,;-")


def _name(line: Line, layout: Layout) -> str:
    for column in layout.columns:
        check_legible(line.cell(column), line)
    name = _typed_name(line, layout)
    if not any(map(str.isalpha, name)):
        raise PapergenError(
            f"line {line.number} has no name in {layout.described}. Type one, or delete the line."
        )
    if len(name) > LONGEST_NAME or name.count(",") > 2:
        raise PapergenError(
            f"line {line.number}: {quoted(name)} is not one name of up to {LONGEST_NAME} "
            "characters. Type one pupil on each line."
        )
    surname, _, first = (part.strip() for part in name.partition(","))
    is_turned = first and "," not in first and first.lower() not in _SUFFIXES
    return f"{first} {surname}" if is_turned and len(layout.columns) == 1 else name


def _notes(
    names: list[str], layout: Layout, pupils: list[Line], left_out: list[Line]
) -> Iterator[Note]:
    ends = f"{quoted(names[0])} to {quoted(names[-1])}" if names[1:] else quoted(names[0])
    yield Note(
        "The class list has {pupils} in {columns}: {ends}.",
        pupils=counted(len(names), "pupil"),
        columns=layout.described,
        ends=ends,
    )
    top = layout.heading
    if top and not any(heading(top.cell(column)) for column in layout.columns):
        yield Note(
            "Line {line}: {text} was taken as headings, and not as a pupil.",
            line=top.number,
            text=quoted(top.text),
        )
    for line in left_out:
        yield Note(
            "Line {line}: {text} was not taken as a pupil.",
            line=line.number,
            text=quoted(line.text),
        )
    cells = ((line, line.cell(column)) for line in pupils for column in layout.columns)
    if cut := [line for line, cell in cells if _NOT_OF_THE_NAME.search(cell[: 4 * LONGEST_NAME])]:
        yield Note(
            "Remarks, addresses and numbers beside a name are not printed, as on line {line}.",
            line=cut[0].number,
        )
    for name, count in Counter(names).items():
        if count > 1:
            yield Note(
                "{name} is in the list {count} times, and gets a sheet each time.",
                name=quoted(name),
                count=count,
            )
