"""A file as a table of text, with the line that each row came from."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeVar

from papergen.codes.code import tidy
from papergen.codes.seal import SALT_IN_TEXT
from papergen.codes.typos import CODE_IN_TEXT
from papergen.game.errors import LineError, PapergenError
from papergen.game.grid import Size
from papergen.game.labels import DASHES
from papergen.game.notes import Note
from papergen.game.wording import listed, quoted
from papergen.language.catalogue import LANGUAGES
from papergen.language.forms import WORD_LABELS
from papergen.reading.files.source import MOST_CELLS, decode, is_workbook, left_out

MOST_ROWS = 10_000  # A whole game on the largest map has 5,408 shots.
MOST_WORDS = 20_000
MOST_SHEETS = 12
_MOST_EMPTY_ROWS = 120  # in a run. Spreadsheets can export a million of them.

# A tie goes to the earlier one: commas are common inside cells, and tabs are not.
# csv.Sniffer is no help: it has chosen "i" for an ordinary list of units.
_SEPARATORS = "\t;|,"
_DECLARED = re.compile(r'\s*"?sep=(.)"?[\s,;]*$', re.IGNORECASE)
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\ufe0e\ufe0f"))
_BOX_LINES = dict.fromkeys(range(0x2500, 0x2580), "+") | str.maketrans("│┃║─━═", "|||---")
_LANGUAGE_IN_TEXT = re.compile(rf"\blanguage-(?:{'|'.join(LANGUAGES)})\b", re.IGNORECASE)
_WORD_LABELS_IN_TEXT = re.compile(WORD_LABELS, re.IGNORECASE)
_STAMPS = (CODE_IN_TEXT, SALT_IN_TEXT, _LANGUAGE_IN_TEXT, _WORD_LABELS_IN_TEXT)

Lines = list[tuple[int, list[str]]]
Meaning = TypeVar("Meaning")


class Cell(NamedTuple):
    line: int
    column: int  # counted from 0
    text: str


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]
    remark: str = ""  # Prose that a reader has set apart from the cells.

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))

    @property
    def filled(self) -> list[Cell]:
        return [Cell(self.line, column, text) for column, text in enumerate(self.cells) if text]


class Stamps(NamedTuple):
    """What papergen puts in the files that it writes. They may stand anywhere."""

    code: str | None = None
    salt: str | None = None
    language: str | None = None
    has_word_labels: bool = False


class Table(NamedTuple):
    rows: list[Row]
    separator: str  # With none, each row's one cell is the whole line, with its spaces.
    text: str = ""  # as typed, unless it is a workbook's sheet
    merged: Mapping[tuple[int, int], Size] = {}  # by a merged cell's line and column
    notes: tuple[Note, ...] = ()  # on whatever of a workbook was left out
    sheet: str = ""
    other_sheets: tuple["Table", ...] = ()
    stamps: Stamps = Stamps()

    def unseparated(self) -> "Table":
        return self._replace(rows=_whole_lines(self.text), separator="")


def table_from(data: bytes) -> Table:
    """A text file, or a workbook's first sheet with the others behind it."""
    tables = _sheets(data) if is_workbook(data) else [_from_text(decode(data))]
    tables = [_split_again(table) for table in tables] or [Table([], "")]
    rows = [(row.line, row.text) for table in tables for row in table.rows]
    language = _one_stamp(rows, _LANGUAGE_IN_TEXT, "language")
    stamped = Stamps(
        code=_one_stamp(rows, CODE_IN_TEXT, "game code"),
        salt=_one_stamp(rows, SALT_IN_TEXT, "salt"),
        language=language and language[-2:].lower(),
        has_word_labels=any(_WORD_LABELS_IN_TEXT.search(text) for _, text in rows),
    )
    first, *others = (table._replace(stamps=stamped) for table in tables)
    return first._replace(other_sheets=tuple(others))


def from_any_sheet(
    table: Table,
    read: Callable[[Table], tuple[Meaning, list[Note]]],
    is_an_attempt: Callable[[Table], bool],
) -> tuple[Meaning, list[Note]]:
    """What the one sheet that can be read means, with its notes.

    A sheet that `is_an_attempt` must read. Otherwise an example could be judged in its place.
    """
    if not table.other_sheets:
        meaning, notes = read(table)
        return meaning, [*notes, *table.notes]
    found: list[tuple[Table, Meaning, list[Note]]] = []
    errors: list[PapergenError] = []
    sheets, on_the_others = _quick_to_read([table, *table.other_sheets])
    for sheet in sheets:
        try:
            found.append((sheet, *read(sheet)))
        except PapergenError as error:
            errors.append(error.on_sheet(sheet.sheet))
            if isinstance(error, LineError) and is_an_attempt(sheet):
                raise errors[-1] from None
    if not found:
        raise max(errors, key=lambda error: isinstance(error, LineError))
    sheet, meaning, notes = found[0]
    if any(other != meaning for _, other, _ in found):
        names = listed(quoted(each.sheet) for each, _, _ in found)
        raise PapergenError(
            f"the sheets {names} read differently. Put what is meant on one, and hide the others."
        )
    taken = Note("Read the sheet {name}, and no other.", name=quoted(sheet.sheet))
    return meaning, [taken, *notes, *sheet.notes, *on_the_others]


def _quick_to_read(sheets: list[Table]) -> tuple[list[Table], list[Note]]:
    """The sheets share one limit, so the longest may be left out. Each of those has a note."""
    words = {sheet.sheet: sum(len(row.text.split()) for row in sheet.rows) for sheet in sheets}
    notes = []
    while len(words) > 1 and sum(words.values()) > MOST_WORDS:
        del words[longest := max(words, key=words.__getitem__)]
        notes.append(left_out(longest))
    return [sheet for sheet in sheets if sheet.sheet in words], notes


def split_text(text: str) -> list[Row]:
    """The cells just as they were typed, for names and labels: x² must not become x2."""
    return _rows(_split(text)[1], str)


def without_stamps(text: str) -> str:
    for stamp in _STAMPS:
        text = stamp.sub("", text)
    return text.strip()


def normalised(text: str) -> str:
    """Without the differences that word processors and phones make unasked."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFKC", text).translate(_INVISIBLE | DASHES | _BOX_LINES)


def tidy_cell(cell: str) -> str:
    # An apostrophe is how a spreadsheet is told that a cell is text.
    return " ".join(normalised(cell).split()).removeprefix("'")


def _sheets(data: bytes) -> list[Table]:
    from papergen.reading.files.workbook import sheets  # It is slow to load.

    found = sheets(data)
    if len(found) > MOST_SHEETS:
        raise PapergenError(
            f"it is over the limit of {MOST_SHEETS} sheets. Copy the one that is meant into a new "
            "file."
        )
    return [
        Table(
            _rows(enumerate(sheet.rows, 1), tidy_cell),
            separator="\t",
            merged={
                (top + 1, left): (right - left + 1, bottom - top + 1)
                for top, left, bottom, right in sheet.merged
            },
            notes=sheet.notes,
            sheet=sheet.name,
        )
        for sheet in found
    ]


def _from_text(text: str) -> Table:
    text = text if text.isascii() else text.translate(_BOX_LINES)
    separator, lines = _split(text)
    return Table(_rows(lines, tidy_cell if separator else normalised), separator, text)


def _split_again(table: Table) -> Table:
    """A CSV opened with the wrong separator lands in one column, and is saved like that."""
    if not table.separator or table.merged or any(any(row.cells[1:]) for row in table.rows):
        return table
    if not any(len(row.text) > 4 for row in table.rows):
        return table
    texts = {row.line: row.text for row in table.rows}
    again = _from_text("\n".join(texts.get(line, "") for line in range(1, max(texts) + 1)))
    return again._replace(notes=table.notes, sheet=table.sheet)


def _split(text: str) -> tuple[str, Lines]:
    """The separator, and each row's line and cells."""
    lines = text.removesuffix("\n").split("\n")
    declared = _DECLARED.match(lines[0])
    first = 2 if declared else 1
    lines = lines[first - 1 :]
    separator = declared[1] if declared and declared[1] not in ' "' else _separator(lines)
    if not separator:
        return "", [(number, [line] if line else []) for number, line in enumerate(lines, first)]
    lines = [line if line.strip(" \u00a0") else "" for line in lines]
    return separator, _csv(lines, separator, first)


def _whole_lines(text: str) -> list[Row]:
    lines = enumerate(text.removesuffix("\n").expandtabs(4).split("\n"), 1)
    return _rows(((number, [line] if line else []) for number, line in lines), normalised)


def _separator(lines: list[str]) -> str:
    filled = [line for line in map(str.rstrip, lines) if line]
    counts = {mark: sum(mark in line for line in filled) for mark in _SEPARATORS}
    best = max(counts, key=counts.__getitem__)
    # A comma in a title does not make a CSV.
    return best if filled and counts[best] * 3 >= len(filled) else ""


def _csv(lines: list[str], separator: str, first: int) -> Lines:
    ended = (line + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    rows, start = [], first
    try:
        for cells in reader:
            rows.append((start, cells))
            start = first + reader.line_num
    except csv.Error:
        # A stray quote must not swallow the lines after it.
        bare = (line.replace('"', "") for line in lines)
        return [(n, line.split(separator) if line else []) for n, line in enumerate(bare, first)]
    return rows


def _rows(lines: Iterable[tuple[int, list[str]]], tidied: Callable[[str], str]) -> list[Row]:
    kept: list[Row] = []
    empties = filled = 0
    for line, cells in lines:
        empties = 0 if any(cells) else empties + 1
        filled += len(cells) - cells.count("")
        if len(kept) > MOST_ROWS or filled > MOST_CELLS:
            limit = f"{MOST_CELLS:,} cells" if filled > MOST_CELLS else f"{MOST_ROWS:,} rows"
            raise PapergenError(f"it is over the limit of {limit}. Is it the right file?")
        if empties <= _MOST_EMPTY_ROWS:
            kept.append(Row(line, tuple([cell and tidied(cell) for cell in cells])))
    return kept


def _one_stamp(rows: list[tuple[int, str]], stamp: re.Pattern[str], name: str) -> str | None:
    found = {tidy(each): line for line, text in rows for each in stamp.findall(text)}
    if len(found) > 1:
        places = listed(f"{text} (line {line})" for text, line in list(found.items())[:3])
        raise PapergenError(f"it has more than one {name}: {places}. Keep only one.")
    return next(iter(found), None)
