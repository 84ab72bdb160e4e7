"""Finding the labels of a grid's columns in a row, or on a line.

The row ",A,B,C,D,E,G,Total" has one header. It takes up the six cells from A to G, which name the
columns 0, 1, 2, 3, 4 and 6.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from papergen.game.grid import LARGEST_SIDE
from papergen.game.labels import Labelling

SHORTEST_ROW = 5  # of labels, or of squares. Units seldom lie side by side in alphabetical order.
CELLS_SEARCHED = 200  # of each row, for labels
NOT_A_ROWS_LABEL = "is not a row's label. Label the rows as on the sheet."

WORD = re.compile(r"[^\s|]+")  # on a line that has no separator
_CHARACTER = re.compile(r"(?<=9)10|[^\s|]")  # in "ABCDE". In "12345678910" the 10 is one.
# What stands round the label in "Row 3", "R3", "**3**" and "c)"
_ROUND_A_LABEL = re.compile(
    r"(?i)^(?:row|line|col|column) |^(?:row|line|r)[-.]? ?(?=\d)|^\*+|[*:.)]{1,3}$"
)

LineWords = list[re.Match[str]]  # words, each with its place on its line


class Header(NamedTuple):
    """Labels side by side, in order."""

    places: range  # of their cells in the row
    numbers: list[int]  # of the columns that they name. Empty columns may be left out.
    is_turned: bool  # whether they name rows, as when the sheet's rows were typed as columns


@lru_cache(maxsize=4096)
def number_of(label: str, labels: Labelling, *, is_row: bool) -> int | None:
    """The row or column that a label names, from 0: "3", "Row 3" and "**3**" all name row 2."""
    parse = labels.parse_row if is_row else labels.parse_column
    exact = parse(label)
    return parse(_ROUND_A_LABEL.sub("", label)) if exact is None else exact


def headers_in(cells: Sequence[str], labels: Labelling) -> list[Header]:
    """Each run of the columns' labels among a row's cells or, with none, of the rows' labels."""
    cells = cells[:CELLS_SEARCHED]
    if len({*cells}) < SHORTEST_ROW:
        return []
    return _headers(cells, labels, is_turned=False) or _headers(cells, labels, is_turned=True)


def labels_on(line: str, labels: Labelling) -> LineWords:
    """The labels of a line's first header, whether it is typed as "A B C D E" or as "ABCDE"."""
    for pattern in (WORD, _CHARACTER):
        words = list(pattern.finditer(line))
        if headers := headers_in([word[0] for word in words], labels):
            return [words[place] for place in headers[0].places]
    return []


def _headers(cells: Sequence[str], labels: Labelling, *, is_turned: bool) -> list[Header]:
    """Each run of labels of one kind: of columns, or of rows if `is_turned`."""
    numbers = [number_of(cell, labels, is_row=is_turned) for cell in cells]
    found: list[Header] = []
    for start, number in enumerate(numbers):
        if number is None or (found and start in found[-1].places):
            continue
        if run := _rising_run(number, numbers[start:]):
            found.append(Header(range(start, start + len(run)), run, is_turned))
    return found


def _rising_run(first: int, numbers: list[int | None]) -> list[int]:
    """The leading numbers, if five count up from `first`, and then for as long as they rise."""
    run = list(range(first, first + SHORTEST_ROW))
    if numbers[:SHORTEST_ROW] != run:
        return []
    for number in numbers[SHORTEST_ROW:]:
        if number is None or not run[-1] < number < LARGEST_SIDE:
            break
        run.append(number)
    return run
