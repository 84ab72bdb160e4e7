"""Splitting text into rows and cells, whichever separator it uses."""

import csv
import re
from collections.abc import Iterable, Iterator

from papergen.game.errors import PapergenError
from papergen.reading.files.cells import Row
from papergen.reading.files.source import MOST_CELLS

MOST_ROWS = 10_000  # A whole game on the largest map has 5,408 shots.
_MOST_EMPTY_ROWS = 120  # in a run. Spreadsheets can export a million of them.

# A tie goes to the earlier one: commas are common inside cells, and tabs are not.
# csv.Sniffer is no help: it has chosen "i" for an ordinary list of units.
_SEPARATORS = "\t;|,"
_LEAST_SHARE = 1 / 3  # of the lines must have a separator. A comma in a title does not make a CSV.
_DECLARED = re.compile(r'\s*"?sep=(.)"?[\s,;]*$', re.IGNORECASE)  # Excel's first line: sep=;
_NEVER_SEPARATORS = ' "'
_SQUARE = re.compile(r"[^\W\d]\d\d?")

_Numbered = Iterable[tuple[int, list[str]]]  # each row's line, and its cells


def split(text: str) -> tuple[list[Row], str]:
    """The rows of a text, with their cells as typed, and the separator that was used.

    If there is none, the separator is empty, and each row's one cell is its whole line.
    """
    lines = _lines(text)
    first_line, separator = 1, ""
    if declared := _DECLARED.match(lines[0]):
        first_line, lines = 2, lines[1:]
        separator = declared[1].strip(_NEVER_SEPARATORS)
    separator = separator or _commonest_separator(lines)
    if not separator:
        return _unsplit(lines, first_line), ""
    lines = [line if line.strip(" \u00a0") else "" for line in lines]
    return within_limits(numbered_rows(_as_csv(lines, separator, first_line))), separator


def whole_lines(text: str) -> list[Row]:
    """Each line as a row of one cell, with its tabs as spaces."""
    return _unsplit(_lines(text.expandtabs(4)), first_line=1)


def numbered_rows(lines: _Numbered) -> Iterator[Row]:
    """A row for each line's cells. A long run of empty rows is cut short."""
    empty_rows = 0
    for line, cells in lines:
        empty_rows = 0 if any(cells) else empty_rows + 1
        if empty_rows <= _MOST_EMPTY_ROWS:
            yield Row(line, tuple(cells))


def within_limits(rows: Iterable[Row]) -> list[Row]:
    """The rows as a list. They are refused as soon as there are too many rows or filled cells."""
    kept: list[Row] = []
    filled = 0
    for row in rows:
        filled += len(row.cells) - row.cells.count("")
        if len(kept) > MOST_ROWS or filled > MOST_CELLS:
            limit = f"{MOST_CELLS:,} cells" if filled > MOST_CELLS else f"{MOST_ROWS:,} rows"
            raise PapergenError(f"it is over the limit of {limit}. Is it the right file?")
        kept.append(row)
    return kept


def _lines(text: str) -> list[str]:
    """The lines of a text. Unlike `str.splitlines`, this counts them as an editor does."""
    return text.removesuffix("\n").split("\n")


def _unsplit(lines: list[str], first_line: int) -> list[Row]:
    """A row of one cell for each line, and of no cells for an empty line."""
    cells = ([line] if line else [] for line in lines)
    return within_limits(numbered_rows(enumerate(cells, first_line)))


def _commonest_separator(lines: list[str]) -> str:
    """The separator that the most lines have, or "" if too few have any.

    A line that is only a square has nothing to part, so it does not count.
    """
    filled = [line for line in map(str.rstrip, lines) if line and not _SQUARE.fullmatch(line)]
    counts = {mark: sum(mark in line for line in filled) for mark in _SEPARATORS}
    best = max(counts, key=counts.__getitem__)
    if filled and counts[best] / len(filled) >= _LEAST_SHARE:
        return best
    return "\t" if counts["\t"] and _are_padded_with_tabs(lines) else ""


def _are_padded_with_tabs(lines: list[str]) -> bool:
    """Whether most lines end in a tab, as those of a nearly empty table do when it is pasted."""
    filled = [line for line in lines if line.strip()]
    return sum(line.endswith("\t") for line in filled) > len(filled) / 2


def _as_csv(lines: list[str], separator: str, first_line: int) -> _Numbered:
    """The cells of each row, by the line on which it starts. A quoted cell may span lines."""
    ended = (line + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    rows, start = [], first_line
    try:
        for cells in reader:
            rows.append((start, cells))
            start = first_line + reader.line_num
    except csv.Error:
        return _ignoring_quotes(lines, separator, first_line)
    return rows


def _ignoring_quotes(lines: list[str], separator: str, first_line: int) -> _Numbered:
    """The cells of each line with all quotes dropped, so that a stray one swallows no lines."""
    bare = (line.replace('"', "") for line in lines)
    return enumerate((line.split(separator) if line else [] for line in bare), first_line)
