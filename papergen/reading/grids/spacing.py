"""A typed grid's rows, cut into cells, without its frame and rule lines."""

import re
from collections import Counter
from itertools import pairwise
from typing import Any

from papergen.game.labels import Labelling
from papergen.reading.files.table import Cell, Row, Table, without_stamps
from papergen.reading.grids.labels import SHORTEST_ROW, headers_in, number_of
from papergen.reading.grids.marks import Marks, legend_in
from papergen.reading.text.ledger import fault

_LONGEST_LINE = 400
_WORD = re.compile(r"[^\s|]+")
_ROW_LABEL = re.compile(r"\s*(\d\d?|[^\W\d](?=:))[\s:|)]+(?=\S|$)")  # "10 " or "C: "
_ROW_WORD = re.compile(r"(?i)^(\s*)row(?= \d)")  # "Row 3"
_BOX = re.compile(r"\[([^\[\]]{1,3})\]")  # [X] or [ ]
_FENCE = re.compile(r"([`~'\"])\1\1[a-z]*")  # ```text
_STARTS_A_REMARK = re.compile(r"<-+|//|.*=.*|\d+[-/.]\d+[-/.]\d+")  # The last is a date.
_SHORT_WORDS = re.compile(r"\w\w \w\w")  # "it is"
_RULE = re.compile(r"[-+=_:| ]{3,}")

Words = list[re.Match[str]]


def grid_rows(table: Table, marks: Marks[Any]) -> list[Row]:
    # Bars and tabs may only frame or indent lines, whose squares then share one cell.
    is_narrow = sum(len(row.cells) > SHORTEST_ROW for row in table.rows) < SHORTEST_ROW
    if table.text and table.separator in ("|", "\t") and is_narrow:
        long = (cell for row in table.rows for cell in row.cells if len(cell) >= SHORTEST_ROW)
        if any(not _remark_apart(cell, marks)[1] for cell in long):
            table = table.unseparated()
    rows = _without_rules(table.rows)
    if not table.separator:
        return _cut(rows, marks)
    if table.separator == "|":
        rows = _without_frame(rows, marks.size[0] if marks.size else 0)
    return rows if marks.size else list(map(_last_cell_apart, rows))


def _without_frame(rows: list[Row], width: int) -> list[Row]:
    """Bars at both ends of every row are a frame, if the rows are too long otherwise."""
    barred = {row: row.cells for row in rows if len(row.cells) > SHORTEST_ROW}
    if any(cells[0] or cells[-1] or len(cells) <= width for cells in barred.values()):
        return rows
    return [Row(row.line, row.cells[1:-1]) if row in barred else row for row in rows]


def _last_cell_apart(row: Row) -> Row:
    """With no size to bound a grid, words after a row's squares show where it ends."""
    last = row.filled[-1] if row.text else None
    if not last or last.column < SHORTEST_ROW or not re.search(r"\w\w \w", last.text):
        return row
    end = last.column if row.cells[last.column - 1] else last.column - 1
    return Row(row.line, row.cells[:end], last.text)


def _without_rules(rows: list[Row]) -> list[Row]:
    """A line of dashes is a rule, unless dashes are water and it is typed like the other rows."""
    texts = [row.text.strip("| ") for row in rows]
    others = [a for a, b in pairwise([*texts, ""]) if a == b or not _RULE.fullmatch(a)]
    waters = {mark for mark in "-_" if any(text.count(mark) > 2 for text in others)}
    [(usual, _)] = Counter(len(text) for text in texts if text).most_common(1) or [(0, 0)]

    def is_rule(text: str) -> bool:
        is_water = {*text} - {" "} <= waters and (len(text) == usual or {*text.split()} <= waters)
        return bool(_FENCE.fullmatch(text) or (_RULE.fullmatch(text) and not is_water))

    return [row for row, text in zip(rows, texts, strict=True) if not is_rule(text)]


def _cut(rows: list[Row], marks: Marks[Any]) -> list[Row]:
    """Lines with no separator: their squares are boxed, spaced, lined up or side by side."""
    parts = [_remark_apart(_ROW_WORD.sub(r"\1   ", row.text), marks) for row in rows]
    lines = [line for line, _ in parts if line]
    tops = next(filter(None, (_labels_on(line, marks.labels) for line in lines)), [])
    words = [_WORD.findall(line) for line in lines]
    is_spaced = sum(len(each) >= SHORTEST_ROW for each in words) * 10 > len(lines) * 8
    is_spaced = is_spaced and any(len({*each}) > 1 for each in words)
    is_csv = _is_a_csv_with_spaces(lines, tops)

    def cells(line: Cell) -> list[str]:
        if len(boxes := _BOX.findall(line.text)) >= SHORTEST_ROW:
            label = _BOX.sub(" ", line.text).split() or ([""] if tops else [])
            return [*label, *map(str.strip, boxes)]
        if is_csv:
            return line.text.split(" ")
        if tops:
            return _under(tops, line, marks.labels)
        return _WORD.findall(line.text) if is_spaced else _side_by_side(line)

    return [
        Row(row.line, tuple(cells(Cell(row.line, 0, line))) if line else (), remark.strip())
        for row, (line, remark) in zip(rows, parts, strict=True)
    ]


def _remark_apart(line: str, marks: Marks[Any]) -> tuple[str, str]:
    """A line's squares, and the prose after them. Either may be empty."""
    if len(line) > _LONGEST_LINE or (line.strip() and not without_stamps(line)):
        return "", line
    words = list(_WORD.finditer(line))
    prose = next((word for word in words if _is_prose(word[0])), None)
    tops = _labels_on(line, marks.labels) if prose else []
    if not prose or (tops and tops[-1].end() == words[-1].end()):
        return line, ""
    may_be_a_row = len(words) >= SHORTEST_ROW and "=" not in line and not legend_in(line, marks)
    if may_be_a_row and all(marks.is_mark(word[0]) for word in words[1:]):
        return line, ""  # "1 sea sea land"
    # A remark may begin with a mark or two: "K = Carrier", or "K Carrier" after a wide gap.
    before = r"(?<=\S)\s\s+(?:\S+ ){0,2}$" + (r"| \S+ $" if prose[0] == "=" else "")
    squares = re.sub(before, "", line[: prose.start()]).rstrip()
    remark = line[len(squares) :]
    is_long = len(squares.replace(" ", "")) >= SHORTEST_ROW and not _SHORT_WORDS.search(squares)
    if is_long or (_ROW_LABEL.match(line) and remark.startswith("  ")):
        return squares, remark
    has_one_slip = may_be_a_row and sum(len(word[0]) > 1 for word in words[1:]) == 1
    return (line, "") if has_one_slip else ("", line)


def _is_prose(word: str) -> bool:
    """Squares repeat a few marks, as in "..KKK.." and "Wwwlllww". "Ann" and "Fleet" do not."""
    if _STARTS_A_REMARK.fullmatch(word):
        return True
    letters = Counter(filter(str.isalpha, word.lower()))
    if len(word) < SHORTEST_ROW:
        return len(letters) > (1 if word[1:].islower() else 2)
    is_mostly_letters = letters.total() * 3 > len(word) * 2
    is_varied = len(letters) * 5 > len(word) * 2
    return is_mostly_letters and is_varied and max(letters.values()) * 2 < len(word)


def _labels_on(line: str, labels: Labelling) -> Words:
    """The columns' labels, with spaces between or none, if this is their line."""
    for label in (_WORD, r"(?<=9)10|[^\s|]"):
        words = list(re.finditer(label, line))
        if headers := headers_in([word[0] for word in words], labels):
            return [words[place] for place in headers[0].places]
    return []


def _is_a_csv_with_spaces(lines: list[str], tops: Words) -> bool:
    """Its rows all have as many spaces, but not as many words."""
    spaces, words = {line.count(" ") for line in lines}, {len(line.split()) for line in lines}
    if len(spaces) != 1 or min(*spaces, len(lines)) < SHORTEST_ROW or len(words) == 1:
        return False
    if tops:
        has_gaps = sum("" in line.split(" ") for line in lines) > 1  # One is the header's corner.
        return has_gaps and tops[1].start() == tops[0].end() + 1 and "|" not in "".join(lines)
    return all(len(word) < 3 and word != "|" for line in lines for word in line.split())


def _side_by_side(line: Cell) -> list[str]:
    label = _ROW_LABEL.match(line.text)
    squares = re.sub(r"^\s*\||\|\s*$", "", line.text[label.end() if label else 0 :])
    if label and (not squares or " " in squares.strip()):
        raise fault(line, "does not show its columns. Type a dot in each empty square.")
    return [*(label.groups() if label else ()), *map(str.strip, squares)]


def _under(tops: Words, line: Cell, labels: Labelling) -> list[str]:
    """A row's label, and then its squares: in order if all are typed, else by the label above."""
    if own := _labels_on(line.text, labels):
        return ["", *(label[0] for label in own), *_WORD.findall(line.text, own[-1].end())]
    label_and_run = rf"(\d\d?|\w+(?=[\s:|)])|)[\s:|)]*([^\s|]{{{len(tops)}}})"  # "10 ..KKK....."
    if run := re.fullmatch(label_and_run, line.text.strip("| ")):
        return [run[1], *run[2]]
    words, label = list(_WORD.finditer(line.text)), ""
    if words and (words[0].end() <= tops[0].start() or len(words) != len(tops)):
        is_row = number_of(tops[0][0], labels, is_row=False) is not None
        label = "" if number_of(words[0][0], labels, is_row=is_row) is None else words.pop(0)[0]
    if len(words) == len(tops) + 1 and words[-1][0] == label:
        words.pop()  # The label is on the right as well.
    if len(words) == len(tops):
        return [label, *(word[0] for word in words)]
    columns = {place: n for n, top in enumerate(tops) for place in range(*top.span())}
    cells = [""] * len(tops)
    for word in words:
        under = sorted({columns[place] for place in range(*word.span()) if place in columns})
        if word.start() >= tops[-1].end():
            cells.append(word[0])
        elif len(under) in (1, len(word[0])):
            cells[under[0] : under[-1] + 1] = [word[0]] if len(under) == 1 else word[0]
        else:
            mend = "Line the columns up, or type one mark in each square."
            raise fault(line._replace(text=word[0]), f"is not under a column's letter. {mend}")
    while cells and not cells[-1]:
        cells.pop()
    return [label, *cells]
