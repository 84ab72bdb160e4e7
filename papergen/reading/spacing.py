"""A grid typed without separators, cut into cells."""

import re
from collections import Counter

from papergen.game.errors import PapergenError
from papergen.game.words import quoted
from papergen.reading.labels import SHORTEST_HEADER, find_header
from papergen.reading.table import Row, Table

_FILLERS = ".~#0-"
_NUMBERED = re.compile(r"\s*(\d\d?)[\s:|)]+(?=\S|$)")
_LONGEST_LINE = 1000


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


def _labels(line: str) -> list[re.Match[str]]:
    """Where the column labels stand, if this line is a row of them."""
    for token in (r"[^\s|]+", r"[^\s|]") if len(line) < _LONGEST_LINE else ():
        found = list(re.finditer(token, line))
        if header := find_header([match[0] for match in found]):
            return [found[index] for index in header.places]
    return []


def _is_note(line: str) -> bool:
    words = re.findall(r"[^\W\d_]+", re.sub("land|sea|water|hit|miss", "", line.lower()))
    wordy = any(len(set(word)) > 2 for word in words) and not _labels(line)
    return len(line) > _LONGEST_LINE or (wordy and sum(map(line.count, _FILLERS)) * 3 < len(line))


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
    line, labels = row.text, _labels(header)
    if _labels(line):
        return ["", *(label[0] for label in _labels(line))]
    words = list(re.finditer(r"[^\s|]+", line))
    number = ""
    if words and words[0][0].rstrip(":.)").isdigit() and len(words) != len(labels):
        number = words.pop(0)[0].rstrip(":.)")
    if number and words and words[-1][0] == number and len(words) != len(labels):
        words.pop()
    if len(words) == len(labels):
        return [number, *(word[0] for word in words)]
    if len(words) == 1 and len(words[0][0]) == len(labels):
        return [number, *words[0][0]]
    columns = {place: n for n, label in enumerate(labels) for place in range(*label.span())}
    cells = [""] * len(labels)
    for word in words:
        hit = {columns[place] for place in range(*word.span()) if place in columns}
        if len(hit) not in (1, len(word[0])):
            raise PapergenError(
                f"line {row.line}: {quoted(word[0])} is not under a column's letter. "
                "Line the columns up, or type a dot in each empty square."
            )
        for column, text in zip(sorted(hit), word[0] if len(hit) > 1 else [word[0]], strict=True):
            cells[column] = text
    return [number, *cells]
