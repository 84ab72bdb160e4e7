"""A typed grid's rows, cut into cells, without its frame and rule lines."""

import re
from collections import Counter
from itertools import pairwise
from typing import Any

from papergen.game.labels import Labelling
from papergen.reading.files.table import Cell, Row, Table, without_stamps
from papergen.reading.grids.labels import SHORTEST_HEADER, Header, find_header, parsers
from papergen.reading.grids.marks import Marks
from papergen.reading.text.ledger import fault

MOST_CHARACTERS = 100_000  # in a file that holds a grid

_FILLERS = ".~#0-_"
_LONGEST_LINE = 400
_WORD = re.compile(r"[^\s|]+")
_LABELLED = re.compile(r"\s*(\d\d?|[^\W\d](?=:))[\s:|)]+(?=\S|$)")
_ROW_WORD = re.compile(r"(?i)^\s*row(?= \d)")
_SHORT_WORD = re.compile(r"([^\W\d_])(?!\1)[a-z]{1,3}")
_BOXED = re.compile(r"\[([^\[\]]{1,3})\]")
_FENCE = re.compile(r"([`~'\"])\1\1[a-z]*")
_RULE = re.compile(r"(?=.*[-+=_])[-+=_:| ]{3,}")
_DATE = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d{2,4}")

Words = list[re.Match[str]]


def grid_rows(table: Table, marks: Marks[Any]) -> list[Row]:
    # Bars or tabs may only frame or indent lines that have spaces between their squares.
    if table.text and table.separator in ("|", "\t") and _has_rows_in_one_cell(table, marks):
        table = table.unseparated()
    rows = _without_rules(table.rows)
    if not table.separator:
        return _cut(rows, marks)
    rows = _without_bars(rows, marks) if table.separator == "|" else rows
    return rows if marks.size else list(map(_last_cell_apart, rows))


def _last_cell_apart(row: Row) -> Row:
    """With no size to bound a grid, words after a row's squares show where it ends."""
    last = row.filled[-1] if row.text else None
    if not last or last.column < SHORTEST_HEADER or not re.search(r"\w\w \w", last.text):
        return row
    end = last.column if row.cells[last.column - 1] else last.column - 1
    return Row(row.line, row.cells[:end], last.text)


def _has_rows_in_one_cell(table: Table, marks: Marks[Any]) -> bool:
    rows = [row for row in table.rows[:_LONGEST_LINE] if row.text]
    long = (cell for row in rows for cell in row.cells if len(cell) >= SHORTEST_HEADER)
    is_narrow = sum(len(row.cells) > SHORTEST_HEADER for row in rows) < SHORTEST_HEADER
    return is_narrow and any(not _remark_apart(cell, marks)[1] for cell in long)


def _without_rules(rows: list[Row]) -> list[Row]:
    """A line of dashes is a rule, unless dashes are also squares. Then only its length tells."""
    texts = [row.text.strip() for row in rows]
    is_line = [bool(_RULE.fullmatch(text)) for text in texts]
    others = [text for text, line in zip(texts, is_line, strict=True) if not line]
    squares = {mark for mark in "-_" if any(text.count(mark) > 2 for text in others)}
    usual = Counter(len(text) for text in texts if text).most_common(1)

    def is_rule(index: int) -> bool:
        text = texts[index]
        if not is_line[index]:
            return bool(_FENCE.fullmatch(text))
        if set(text) & set("+=:") or (" " in text and "--" in text):
            return True
        if text[0] in squares:
            return " " not in text and len(text) != usual[0][0]
        # Two such lines together are rows of sea.
        return text not in texts[max(index - 1, 0) : index] + texts[index + 1 : index + 2]

    return [row for index, row in enumerate(rows) if not is_rule(index)]


def _without_bars(rows: list[Row], marks: Marks[Any]) -> list[Row]:
    """A bar at the start of every row is a frame, if the rows are too long without it."""
    barred = [row for row in rows if len(row.cells) > SHORTEST_HEADER]
    if not barred or any(row.cells[0] for row in barred):
        return rows
    cells = min(len(row.cells) for row in barred)
    if marks.size and cells <= marks.size[0]:
        return rows
    if not marks.size and any(row.cells[-1] for row in barred):
        return rows

    def inside(row: Row) -> Row:
        return Row(row.line, row.cells[1:] if row.cells[-1] else row.cells[1:-1])

    return [inside(row) if len(row.cells) > 2 and not row.cells[0] else row for row in rows]


def _cut(rows: list[Row], marks: Marks[Any]) -> list[Row]:
    """Lines with no separator: their squares are boxed, spaced, lined up or side by side."""
    parts = [
        _remark_apart(_ROW_WORD.sub(lambda word: " " * len(word[0]), row.text), marks)
        for row in rows
    ]
    lines = [line for line, _ in parts if line]
    top = next(filter(None, (_labels(line, marks.labels) for line in lines)), None)
    is_padded = top is not None and top[1][1].start() - top[1][0].end() > 1
    is_one_space_apart = not is_padded and _is_one_space_apart(lines, bool(top))
    is_spaced = _is_spaced(lines)
    found = []
    for row, (line, remark) in zip(rows, parts, strict=True):
        if not line:
            cells = []
        elif len(boxes := _BOXED.findall(line)) >= SHORTEST_HEADER and line.rstrip()[-1] == "]":
            label = _BOXED.sub(" ", line).split()
            cells = [*(label or ([""] if top else [])), *(box.strip() for box in boxes)]
        elif is_one_space_apart:
            cells = line.split(" ")
        elif top:
            cells = _under(*top, Cell(row.line, 0, line), marks.labels)
        else:
            cells = _WORD.findall(line) if is_spaced else _characters(Cell(row.line, 0, line))
        found.append(Row(row.line, tuple(cells), remark.strip()))
    return found


def _remark_apart(line: str, marks: Marks[Any]) -> tuple[str, str]:
    """A line's squares, and the prose after them. Either may be empty."""
    if len(line) > _LONGEST_LINE or (line.strip() and not without_stamps(line)):
        return "", line
    words = list(_WORD.finditer(line))
    if len(words) < SHORTEST_HEADER:
        if not _LABELLED.match(line) and any(_SHORT_WORD.fullmatch(word[0]) for word in words):
            return "", line  # "Ann 5B"
    elif "=" not in line and all(marks.is_mark(word[0]) for word in words[1:]):
        return line, ""
    first = next((word for word in words if _is_prose(word[0])), None)
    if first is None or _is_only_labels(line, marks.labels):
        return line, ""
    # The remark starts after the last wide gap, as a legend beside the grid does.
    head = line[: first.start()].rstrip()
    gaps = [
        gap.start() for gap in re.finditer(r"(?<=\S)(?:\s{2,}| (?=<-|//))", line[: first.start()])
    ]
    if gaps and len(head[gaps[-1] :].split()) <= 2:
        head = head[: gaps[-1]]
    elif first[0].startswith("="):
        head = head.rpartition(" ")[0]
    are_squares = all(len(word) <= 2 for word in head.split()[2:])
    is_row = are_squares and len(head.replace(" ", "")) >= SHORTEST_HEADER
    is_sparse_row = gaps and _LABELLED.match(head + " ")
    return (head, line[len(head) :]) if is_row or is_sparse_row else ("", line)


def _is_prose(word: str) -> bool:
    """Marks repeat a few letters, among many fillers. A word has many letters."""
    if "=" in word or _DATE.fullmatch(word):
        return True
    letters = Counter(filter(str.isalpha, word.lower()))
    if len(letters) <= 2 or sum(map(word.count, _FILLERS)) * 3 >= len(word):
        return False
    is_mostly_one = len(word) >= SHORTEST_HEADER and max(letters.values()) * 2 >= len(word)
    has_few = len(letters) * 5 <= len(word) * 2
    return not (is_mostly_one or has_few) and not re.search(r"(\w)\1\1", word)


def _labels(line: str, labels: Labelling) -> tuple[Header, Words] | None:
    """The labels on this line, with spaces between or none, and where each stands."""
    for label in (_WORD, r"(?<=9)10|[^\s|]"):
        found = list(re.finditer(label, line))
        if header := find_header([match[0] for match in found], labels):
            first = min(header.places)
            return header, found[first:] if header.again else found[first : max(header.places) + 1]
    return None


def _is_only_labels(line: str, labels: Labelling) -> bool:
    found = _labels(line, labels)
    return found is not None and not line[found[1][-1].end() :].strip("| ")


def _is_one_space_apart(lines: list[str], has_header: bool) -> bool:
    """A CSV with a space for its separator: rows have as many spaces, and not as many words."""
    counts = {line.count(" ") for line in lines}
    if len(counts) != 1 or len(lines) < SHORTEST_HEADER or min(counts) < SHORTEST_HEADER - 1:
        return False
    rows = [line.split() for line in lines]
    if "|" in "".join(lines) or len({len(words) for words in rows}) == 1:
        return False
    return has_header or all(len(word) < 3 for words in rows for word in words)


def _is_spaced(lines: list[str]) -> bool:
    """Every square is typed, with spaces between."""
    rows = [words for line in lines if (words := _WORD.findall(line))]
    is_long = sum(len(row) >= SHORTEST_HEADER for row in rows) * 10 > len(rows) * 8
    return is_long and any(len(set(row)) > 1 for row in rows)


def _characters(line: Cell) -> list[str]:
    labelled = _LABELLED.match(line.text)
    marks = line.text[labelled.end() :] if labelled else re.sub(r"^\s*\|", "", line.text)
    marks = re.sub(r"\|\s*$", "", marks)
    if labelled and (not marks or " " in marks.strip()):
        raise fault(line, "does not show its columns. Type a dot in each empty square.")
    return [*(labelled.groups() if labelled else ()), *(mark.strip() for mark in marks)]


def _under(header: Header, tops: Words, line: Cell, labels: Labelling) -> list[str]:
    """A row's label, and then its marks: in order if all are typed, else by the label above."""
    if own := _labels(line.text, labels):
        return ["", *(label[0] for label in own[1])]
    words = list(_WORD.finditer(line.text))
    if len(words) == 1 and (glued := re.fullmatch(rf"(\d\d?)(.{{{len(tops)}}})", words[0][0])):
        return [glued[1], *glued[2]]
    parse, label = parsers(labels, turned=header.turned)[1], ""
    if words and parse(words[0][0]) is not None:
        is_left_of_the_grid = words[0].end() <= tops[0].start()
        if is_left_of_the_grid or len(words) != len(tops):
            label = words.pop(0)[0]
    if words and words[-1][0] == label and len(words) != len(tops):
        words.pop()  # The label is on the right as well.
    if len(words) == 1 and len(words[0][0]) == len(tops):
        return [label, *words[0][0]]
    gaps = {len(line.text[a.end() : b.start()]) for a, b in pairwise(words[: len(tops)])}
    if len(words) >= len(tops) and (
        max(gaps) - min(gaps) <= 2 or words[-1].end() <= tops[-1].end()
    ):
        return [label, *(word[0] for word in words)]
    beyond = [word for word in words if word.start() > tops[-1].end()]
    cells = _lined_up(words[: len(words) - len(beyond)], tops, line.line)
    if not beyond:
        return [label, *cells]
    is_next_column = beyond[0].end() - tops[-1].end() <= tops[1].end() - tops[0].end()
    gap = len(tops) - len(cells) + (0 if is_next_column else 1)
    return [label, *cells, *[""] * gap, *(word[0] for word in beyond)]


def _lined_up(words: Words, tops: Words, line: int) -> list[str]:
    columns = {place: n for n, label in enumerate(tops) for place in range(*label.span())}
    cells = [""] * len(tops)
    for word in words:
        under = sorted({columns[place] for place in range(*word.span()) if place in columns})
        marks = [word[0]] if len(under) == 1 else list(word[0])
        if len(marks) != len(under):
            raise fault(
                Cell(line, 0, word[0]),
                "is not under a column's letter. Line the columns up, or type a dot in each "
                "empty square.",
            )
        for column, mark in zip(under, marks, strict=True):
            cells[column] = mark
    while cells and not cells[-1]:
        cells.pop()
    return cells
