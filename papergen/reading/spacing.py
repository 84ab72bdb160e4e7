"""A grid typed without separators, cut into cells."""

import re
from collections import Counter
from functools import lru_cache

from papergen.game.errors import LineError
from papergen.game.mends import quoted
from papergen.reading.files.table import Row, Table
from papergen.reading.labels import SHORTEST_HEADER, find_header

_FILLERS = ".~#0-"
_MARK_WORDS = {"land", "sea", "water", "hit", "miss"}
_NUMBERED = re.compile(r"\s*(\d\d?)[\s:|)]+(?=\S|$)")
_LONGEST_LINE = 400


def grid_rows(table: Table) -> list[Row]:
    if table.separated:
        return table.rows
    lines = [row.text for row in table.rows]
    header = next((line for line in lines if _labels(line)), None)
    one_space = _is_one_space_apart(lines, header)
    spaced = _is_spaced(lines)
    rows = []
    for row, line in zip(table.rows, lines, strict=True):
        if not line or _is_note(line):
            cells = [line.strip()] if line else []
        elif one_space:
            cells = line.split(" ")
        elif header:
            cells = _under(header, row)
        else:
            cells = line.split() if spaced else _characters(line)
        rows.append(Row(row.line, tuple(cells)))
    return rows


@lru_cache(maxsize=4096)
def _labels(line: str) -> list[re.Match[str]]:
    """Where the column labels stand, if this line is a row of them."""
    for token in (r"[^\s|]+", r"[^\s|]") if len(line) < _LONGEST_LINE else ():
        found = list(re.finditer(token, line))
        if header := find_header([match[0] for match in found]):
            return [found[index] for index in header.places]
    return []


def _is_note(line: str) -> bool:
    """Marks repeat a few letters, among many fillers. Prose has words of many letters."""
    words = [word for word in re.findall(r"[^\W\d_]+", line.lower()) if word not in _MARK_WORDS]
    wordy = any(len(set(word)) > 2 for word in words) and not _labels(line)
    is_prose = wordy and sum(map(line.count, _FILLERS)) * 3 < len(line)
    is_short_name = line.strip().istitle() and line.strip().isalpha() and len(line.strip()) > 1
    return is_prose or is_short_name or "=" in line or len(line) > _LONGEST_LINE


def _is_one_space_apart(lines: list[str], header: str | None) -> bool:
    """A CSV with a space for its separator: every row has the same number of them."""
    rows = [line for line in lines if line and not _is_note(line)]
    counts = Counter(line.count(" ") for line in rows)
    same = len(counts) == 1 and len(rows) >= SHORTEST_HEADER and min(counts) >= SHORTEST_HEADER - 1
    return same and (header is not None or all(len(word) < 3 for word in " ".join(rows).split()))


def _is_spaced(lines: list[str]) -> bool:
    """Every square is typed, with spaces between."""
    rows = [line.split() for line in lines if line.strip() and not _is_note(line)]
    return sum(len(row) >= SHORTEST_HEADER for row in rows) * 10 > len(rows) * 9 and any(
        len(set(row)) > 1 for row in rows
    )


def _characters(line: str) -> list[str]:
    numbered = _NUMBERED.match(line)
    marks = line[numbered.end() :] if numbered else line
    return [*(numbered.groups() if numbered else ()), *(mark.strip() for mark in marks)]


def _under(header: str, row: Row) -> list[str]:
    """A row's number, and then its marks: in order if all are typed, else by the label above."""
    if own_labels := _labels(row.text):
        return ["", *(label[0] for label in own_labels)]
    labels = _labels(header)
    number, words = _number_and_marks(row.text, len(labels))
    if len(words) == len(labels):
        return [number, *(word[0] for word in words)]
    if len(words) == 1 and len(words[0][0]) == len(labels):
        return [number, *words[0][0]]
    return [number, *_lined_up(words, labels, row.line)]


def _number_and_marks(line: str, width: int) -> tuple[str, list[re.Match[str]]]:
    words = list(re.finditer(r"[^\s|]+", line))
    number = words[0][0].rstrip(":.)") if words else ""
    if not number.isdigit() or len(words) == width:
        return "", words
    again_on_the_right = words[-1][0] == number and len(words) - 1 != width
    return number, words[1:-1] if again_on_the_right else words[1:]


def _lined_up(words: list[re.Match[str]], labels: list[re.Match[str]], line: int) -> list[str]:
    columns = {place: n for n, label in enumerate(labels) for place in range(*label.span())}
    cells = [""] * len(labels)
    for word in words:
        under = sorted({columns[place] for place in range(*word.span()) if place in columns})
        marks = [word[0]] if len(under) == 1 else list(word[0])
        if len(marks) != len(under):
            raise LineError(
                f"line {line}: {quoted(word[0])} is not under a column's letter. "
                "Line the columns up, or type a dot in each empty square."
            )
        for column, mark in zip(under, marks, strict=True):
            cells[column] = mark
    return cells
