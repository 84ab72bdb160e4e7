"""A typed grid's rows, cut into cells, without its frame and rule lines."""

import re
from collections import Counter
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
_NUMBERED = re.compile(r"\s*(\d\d?)[\s:|)]+(?=\S|$)")
_BOXED = re.compile(r"\[([^\[\]]{0,3})\]")
_FENCE = re.compile(r"(?:```|~~~(?=[a-z])|''')[a-z]*")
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
    parts = [_remark_apart(row.text, marks) for row in rows]
    lines = [line for line, _ in parts if line]
    top = next(filter(None, (_labels(line, marks.labels) for line in lines)), None)
    is_one_space_apart, is_spaced = _is_one_space_apart(lines, bool(top)), _is_spaced(lines)
    found = []
    for row, (line, remark) in zip(rows, parts, strict=True):
        if not line:
            cells = []
        elif len(boxes := _BOXED.findall(line)) >= SHORTEST_HEADER:
            label = line.partition("[")[0].split()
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
    text = line.strip()
    is_short_name = text.istitle() and text.isalpha() and 1 < len(text) < SHORTEST_HEADER
    if is_short_name or len(line) > _LONGEST_LINE or (text and not without_stamps(text)):
        return "", line
    words = list(_WORD.finditer(line))
    if (
        len(words) >= SHORTEST_HEADER
        and "=" not in line
        and all(marks.is_mark(w[0]) for w in words[1:])
    ):
        return line, ""
    first = next((word for word in words if _is_prose(word[0])), None)
    if first is None or _labels(line, marks.labels, whole=True):
        return line, ""
    # The remark starts after the last wide gap, as a legend beside the grid does.
    head = line[: first.start()]
    gaps = [gap.start() for gap in re.finditer(r"(?<=\S)(?:\s{2,}| (?=<-|//))", head)]
    end = gaps[-1] if gaps and len(head[gaps[-1] :].split()) <= 2 else len(head.rstrip())
    if first[0].startswith("=") and end == len(head.rstrip()):
        end = len(head.rstrip().rpartition(" ")[0])
    squares = line[:end]
    is_row = len(squares.replace(" ", "")) >= SHORTEST_HEADER and (
        " " not in squares.strip() or all(len(word) <= 2 for word in squares.split()[2:])
    )
    is_sparse_row = bool(gaps) and _NUMBERED.match(squares + " ")
    return (squares, line[end:]) if is_row or is_sparse_row else ("", line)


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


def _labels(line: str, labels: Labelling, *, whole: bool = False) -> tuple[Header, Words] | None:
    """The labels on this line, and where each stands. `whole`: it must hold nothing else."""
    for token in (r"[^\s|]+", r"[^\s|]"):
        found = list(re.finditer(token, line))
        header = find_header([match[0] for match in found], labels)
        if header and not (whole and len(found) > len(header.places) + 1):
            # Numbers with no spaces between them run 8, 9, 1, 0.
            if header.again and token == r"[^\s|]" and line.rstrip().endswith("910"):
                return None
            return header, found[min(header.places) :] if header.again else [
                found[index] for index in header.places
            ]
    return None


def _is_one_space_apart(lines: list[str], has_header: bool) -> bool:
    """A CSV with a space for its separator: every row has the same number of them."""
    counts = {line.count(" ") for line in lines}
    if len(counts) != 1 or len(lines) < SHORTEST_HEADER or min(counts) < SHORTEST_HEADER - 1:
        return False
    words = " ".join(lines).split()
    if "|" in "".join(words):
        return False
    return has_header or all(len(word) < 3 for word in words)


def _is_spaced(lines: list[str]) -> bool:
    """Every square is typed, with spaces between."""
    rows = [words for line in lines if (words := _WORD.findall(line))]
    is_long = sum(len(row) >= SHORTEST_HEADER for row in rows) * 10 > len(rows) * 8
    return is_long and any(len(set(row)) > 1 for row in rows)


def _characters(line: Cell) -> list[str]:
    numbered = _NUMBERED.match(line.text)
    marks = line.text[numbered.end() :] if numbered else re.sub(r"^\s*\|", "", line.text)
    marks = re.sub(r"\|\s*$", "", marks)
    if numbered and (not marks or " " in marks.strip()):
        raise fault(line, "does not show its columns. Type a dot in each empty square.")
    return [*(numbered.groups() if numbered else ()), *(mark.strip() for mark in marks)]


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
    is_all_typed = len(words) > SHORTEST_HEADER and len({word[0] for word in words}) > 1
    if len(words) == len(tops) or (is_all_typed and words[-1].start() >= tops[-1].end()):
        return [label, *(word[0] for word in words)]
    return [label, *_lined_up(words, tops, line.line)]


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
