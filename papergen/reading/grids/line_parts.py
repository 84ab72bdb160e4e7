"""Telling squares from prose, on a grid's line that has no separator.

My forces                     All prose
3 . . K K K   K = Carrier     Squares, and then a remark
4 sea sea land land sea       All squares, since each word is a mark
"""

import re
from collections import Counter
from typing import Any, NamedTuple

from papergen.reading.files.table import without_stamps
from papergen.reading.grids.labels import SHORTEST_ROW, WORD, LineWords, labels_on
from papergen.reading.grids.marks import Marks, legend_in

ROW_LABEL = re.compile(r"\s*(\d\d?|[^\W\d](?=:))[\s:|)]+(?=\S|$)")  # "10 " or "C: "

_LONGEST_LINE = 400  # characters. Any longer is prose.
_STARTS_A_REMARK = re.compile(r"<-+|//|.*=.*|\d+[-/.]\d+[-/.]\d+")  # The last is a date.
_TWO_WORDS = re.compile(r"\w\w \w\w")  # "IT IS", though each word alone could be a unit's code
_WIDE_GAP = "  "
_MOST_LETTERS_IN_A_CODE = 2  # different ones. "AC" may be a unit's code, but "My" is a word.
# These find the start of a remark in the text before its first word of prose.
_MARKS_AFTER_A_GAP = r"(?<=\S)\s\s+(?:\S+ ){0,2}$"  # "   K " before "Carrier"
_LAST_MARK = r" \S+ $"  # " K " before "="

# A long word is prose if its characters are more than these shares of its length...
_SHARE_OF_LETTERS = 2 / 3
_SHARE_OF_DIFFERENT_LETTERS = 2 / 5
# ...and its commonest letter is less than this share.
_SHARE_OF_ONE_LETTER = 1 / 2


class LineParts(NamedTuple):
    """A line cut in two. Either part may be empty."""

    squares: str = ""
    remark: str = ""


def remark_apart(line: str, marks: Marks[Any]) -> LineParts:
    """Cut a line into its squares, and the prose after them."""
    is_only_stamps = line.strip() and not without_stamps(line)
    if len(line) > _LONGEST_LINE or is_only_stamps:
        return LineParts(remark=line)
    words = list(WORD.finditer(line))
    prose = next((word for word in words if _is_prose(word[0])), None)
    if not prose or _ends_in_labels(line, words, marks):
        return LineParts(squares=line)
    return _cut_before(prose, words, line, marks)


def _cut_before(prose: re.Match[str], words: LineWords, line: str, marks: Marks[Any]) -> LineParts:
    """Cut a line before its first word of prose, unless the whole line is a row or a remark."""
    may_be_a_row = len(words) >= SHORTEST_ROW and "=" not in line and not legend_in(line, marks)
    after_the_label = [word[0] for word in words[1:]]
    if may_be_a_row and all(map(marks.is_mark, after_the_label)):
        return LineParts(squares=line)  # "1 sea sea land land"
    start = _start_of_remark(line, prose)
    parts = LineParts(line[:start], line[start:])
    if _starts_with_a_row(line, parts):
        return parts
    # A row with one mistyped mark stays a row, so that the mark is refused and not passed over.
    has_one_typo = may_be_a_row and sum(len(word) > 1 for word in after_the_label) == 1
    return LineParts(squares=line) if has_one_typo else LineParts(remark=line)


def _is_prose(word: str) -> bool:
    """Whether a word is prose, like "Ann" and "Fleet", and not squares side by side.

    Squares repeat a few marks, as in "..KKK.." and "Wwwlllww".
    """
    if _STARTS_A_REMARK.fullmatch(word):
        return True
    letters = Counter(filter(str.isalpha, word.lower()))
    if len(word) < SHORTEST_ROW:
        return len(letters) > (1 if word[1:].islower() else _MOST_LETTERS_IN_A_CODE)
    return (
        letters.total() / len(word) > _SHARE_OF_LETTERS
        and len(letters) / len(word) > _SHARE_OF_DIFFERENT_LETTERS
        and max(letters.values()) / len(word) < _SHARE_OF_ONE_LETTER
    )


def _ends_in_labels(line: str, words: LineWords, marks: Marks[Any]) -> bool:
    """Whether a line ends in the columns' labels, which look like prose as "ABCDEFGHIJ"."""
    header = labels_on(line, marks.labels)
    return bool(header) and header[-1].end() == words[-1].end()


def _start_of_remark(line: str, prose: re.Match[str]) -> int:
    """Where a remark starts on its line, counting the spaces before it.

    It may have a mark or two before its prose: "K = Carrier", or "K Carrier" after a wide gap.
    """
    opening = f"{_MARKS_AFTER_A_GAP}|{_LAST_MARK}" if prose[0] == "=" else _MARKS_AFTER_A_GAP
    return len(re.sub(opening, "", line[: prose.start()]).rstrip())


def _starts_with_a_row(line: str, parts: LineParts) -> bool:
    """Whether the text before a line's remark is a row of the grid, and not the remark's start.

    It is if it has enough marks for a row, as ". . K K K my best" has, unless they read as words,
    as in "IT IS MY FLEET". A shorter row needs a label and a wide gap: "3 K K   my best".
    """
    has_enough_marks = len(parts.squares.replace(" ", "")) >= SHORTEST_ROW
    if has_enough_marks and not _TWO_WORDS.search(parts.squares):
        return True
    return bool(ROW_LABEL.match(line)) and parts.remark.startswith(_WIDE_GAP)
