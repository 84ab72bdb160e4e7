"""Tables of words that will be printed as they were typed: pupils' names, and labels."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from papergen.game.errors import PapergenError
from papergen.game.notes import Note
from papergen.game.wording import listed, quoted
from papergen.reading.files.source import decode, is_workbook
from papergen.reading.files.table import split_text

_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\u00ad\u200b\u200e\u200f\u2060\0-\x08\x0e-\x1b\x7f]")
_RULE_LINE = re.compile(r"[-=_+:|\s]{3,}|--|```\w*")  # with its cells joined up
_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|N/A|[A-Z/0]{3,}[!?])|Err:\d+")
# What becomes of letters in a file whose code page is not Windows-1252.
_GARBLED = re.compile(
    "|".join(
        (
            "\ufffd",
            r"(?<![A-Za-z])[À-ÖØ-öø-ÿ]{4}",  # Èâàí, for Иван
            r"[a-z]{3}[³¹¿]|[A-Za-z][³¹¿][a-z]{2}|[£¯][a-z]{2}",  # Micha³, for Michał
            r"[ÃÅÐ][\x80-\xbf]",  # ZoÃ«, for Zoë
        )
    )
)

T = TypeVar("T")


class Line(NamedTuple):
    number: int
    cells: tuple[str, ...]  # without the empty ones at its end
    after_gap: bool  # An empty line comes before it.

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)


class Typed(NamedTuple):
    lines: list[Line]  # those with anything on them
    sheet: str = ""
    notes: tuple[Note, ...] = ()
    commas_as_in_prose: bool = False  # A space follows each one, as in "Smith, Ann".


def typed_tables(data: bytes) -> list[Typed]:
    """One for a text file, and one for each sheet of a workbook."""
    if is_workbook(data):
        from papergen.reading.files.workbook import sheets  # calamine is slow to load.

        return [Typed(_from_sheet(sheet.rows), sheet.name, sheet.notes) for sheet in sheets(data)]
    text = decode(data)
    as_in_prose = ", " in text and not re.search(r",\S|[;\t|]", text)
    return [Typed(_from_text(text), commas_as_in_prose=as_in_prose)]


def the_one_that_reads(tables: Sequence[Typed], read: Callable[[Typed], T]) -> tuple[Typed, T]:
    """If none reads, the error is that of the longest, which is the likeliest to be meant."""
    found, errors = [], []
    for table in sorted(tables, key=lambda table: -len(table.lines)) or [Typed([])]:
        try:
            found.append((table, read(table)))
        except PapergenError as error:
            errors.append(f"sheet {quoted(table.sheet)}: {error}" if tables[1:] else str(error))
    if not found:
        raise PapergenError(errors[0])
    if len(found) > 1:
        names = listed((quoted(table.sheet) for table, _ in found[:4]), "or")
        raise PapergenError(
            f"it is not clear which sheet is meant: {names}. Hide the others, or save it as CSV."
        )
    return found[0]


def check_legible(text: str, line: Line) -> None:
    if _SPREADSHEET_ERROR.fullmatch(text):
        raise PapergenError(
            f"line {line.number}: {quoted(text)} is a spreadsheet's error. "
            "Format the cell as text, and type it again."
        )
    if _GARBLED.search(text) or re.search(r"\w\?+\w|^\?{2}", text):
        raise PapergenError(
            f"line {line.number}: {quoted(text)} has lost its letters to an old encoding. "
            "Save the file again as .xlsx, or as CSV in UTF-8."
        )


def _from_sheet(rows: list[list[str]]) -> list[Line]:
    lines = _lines(enumerate(rows, 1))
    # A CSV opened with the wrong separator lands in one column, and is saved like that.
    if all(len(line.cells) == 1 for line in lines):
        packed = [line for line in lines if re.search(r",\S|;", line.text)]
        if len(packed) * 2 > len(lines):
            return _from_text("\n".join(row[0] for row in rows))
    return lines


def _from_text(text: str) -> list[Line]:
    rows = [(row.line, _unquoted(row.cells)) for row in split_text(text)]
    filled = [cells for _, cells in rows if any(cells)]
    lined_up = [cells for cells in filled if len(cells) == 1 and "  " in cells[0].strip()]
    if len(lined_up) * 2 > len(filled):
        return _lines((number, re.split(" {2,}", "".join(cells))) for number, cells in rows)
    return _lines(rows)


def _unquoted(cells: Sequence[str]) -> Sequence[str]:
    """A CSV of one column has no separator, but may still have quotes."""
    whole = re.fullmatch(r'\s*"((?:[^"]|"")*)"\s*', cells[0]) if len(cells) == 1 else None
    return [whole[1].replace('""', '"')] if whole else cells


def _lines(rows: Iterable[tuple[int, Sequence[str]]]) -> list[Line]:
    lines: list[Line] = []
    after_gap = False
    for number, typed in rows:
        cells = [_tidy(cell) if cell else "" for cell in typed]
        while cells and not cells[-1]:
            cells.pop()
        if not cells:
            after_gap = bool(lines)
        elif not _RULE_LINE.fullmatch("".join(cells)):
            lines.append(Line(number, tuple(cells), after_gap))
            after_gap = False
    return lines


def _tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).split())
