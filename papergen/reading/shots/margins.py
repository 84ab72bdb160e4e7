"""What is typed round a log's shots, and is known by its place. It is set apart before cutting.

8F                       A class above the shots, though it is spelt like a square
Try 1: A1 miss           A running count, and so no player
[12/03/2026 10:02] Ann   A date and a time
🎯 B2 miss               A bullet, since every shot has it
Ann xx                   Kisses below the shots, which are no hits
"""

import re
from collections.abc import Callable

from papergen.language import typed_words
from papergen.reading.files.table import Row
from papergen.reading.shots.players import BOTH_PLAYERS
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.rows import has_square

_END = r"(?:[\]:.,) -]+|$)"  # of a count or a date
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[a-z]*(?:ry|ch|il|st|er)|e|y)?"
_PARTS_OF_A_DATE = (
    r"\d{1,4}(?:[-/.]\d{1,4}){2}(?:T[\d:]+Z?)?",  # 12/03/2026
    r"\d\d?[:h]\d\d(?::\d\d)?(?: ?[ap]m)?",  # 10:02
    rf"{_DAY} {_MONTH}(?: \d{{4}})?|{_MONTH} {_DAY}",  # 12 March
    r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tue|wed|thu|fri|sat",
)
_DATE = re.compile(rf"(?i)(?:\[?(?:{'|'.join(_PARTS_OF_A_DATE)}){_END})+")
# Each finds a count's number, and its word if it has one.
_COUNTS = (
    re.compile(rf"(?P<word>[^\W\d]{{2,}})\.? ?#?(?P<number>\d{{1,4}}){_END}"),  # Try 3
    re.compile(rf"(?i)(?P<number>\d{{1,4}})(?:st|nd|rd|th)(?: (?:try|go|shot|guess))?{_END}"),
    re.compile(r"(?P<number>\d{1,4})(?:/| of )\d+[:.) -]+"),  # 3 of 20
    re.compile(r"[\[(](?P<number>\d{1,4})[\])] ?"),  # [3]
)
_LETTERED = re.compile(r"\(?(?:[a-z]\)|[ivx]+[.)]) ")  # "c) " or "iv. "
_BULLET = re.compile(r"[✅✓✔☑🎯💥🔥] ?")
_KISSES = re.compile(r"(?i)(?:[^\W\d]+,? ){0,2}(?:x+|(?:xo)+x?)")  # "Love, Ann xx"
_CLASS = re.compile(r"(?:[^\W\d]{3,}[,:]? )*\d\d?[^\W\d]")  # "8F" or "Ann Smith, 8F"


def without_margins(rows: list[Row], lexicon: Lexicon) -> list[Row]:
    """The rows, with what leads every shot taken off, and a class or a signature as a remark."""
    shots = [row for row in rows if has_square(row, lexicon) and not _is_a_caption(row, lexicon)]
    apart = _classes(shots, lexicon)
    shots = [row for row in shots if row not in apart]
    apart |= _signatures(rows, shots, lexicon)
    trimmed = shots
    for margin_of in (_dates, _running_count, _dates, _letters, _bullets):
        trimmed = _without(margin_of, trimmed, lexicon)
    # Not by line, since the tables of a printed log give several rows on one line.
    changed = dict(zip(shots, trimmed, strict=True))
    changed |= {row: Row(row.line, (), remark=row.text) for row in apart}
    return [changed.get(row, row) for row in rows]


def _is_a_caption(row: Row, lexicon: Lexicon) -> bool:
    """Whether a row is a remark, or is only a caption's word and a square, as "Class 5B" is."""
    first, *rest = row.text.split()
    is_a_caption = len(rest) == 1 and lexicon.words.has(typed_words.CAPTIONS, first)
    return is_a_caption or first in ("#", "//") or lexicon.words.has(typed_words.REMARKS, first)


def _classes(shots: list[Row], lexicon: Lexicon) -> set[Row]:
    """A first or last row like "8F", if no other square has its number first."""
    ends = {row for row in shots[:1] + shots[-1:] if _CLASS.fullmatch(row.text.strip())}
    others = [
        found[0] for row in shots if row not in ends for found in lexicon.square.finditer(row.text)
    ]
    return ends if others and not any(square[0].isdigit() for square in others) else set()


def _signatures(rows: list[Row], shots: list[Row], lexicon: Lexicon) -> set[Row]:
    """The rows like "Ann x" below the last shot. If that has no answer yet, an x may be it."""
    if not (shots and _has_more_after_its_square(shots[-1], lexicon)):
        return set()
    below = (row for row in rows if row.line > shots[-1].line and len(row.filled) == 1)
    kisses = (row for row in below if _KISSES.fullmatch(row.text.strip()))
    return {row for row in kisses if not any(map(str.isupper, row.text.split()[:-1]))}


def _has_more_after_its_square(row: Row, lexicon: Lexicon) -> bool:
    """Whether anything is typed after a row's last square."""
    ends = [found.end() for found in lexicon.square.finditer(row.text)]
    return bool(ends and row.text[ends[-1] :].strip())


def _without(
    margin_of: Callable[[list[Row], Lexicon], list[re.Match[str] | None]],
    shots: list[Row],
    lexicon: Lexicon,
) -> list[Row]:
    """The rows, less the margin that is found on each. One that holds a square stays."""
    margins = margin_of(shots, lexicon)
    if not any(margins):
        return shots
    return [
        _from(margin.end(), row) if margin and not lexicon.square.search(margin[0]) else row
        for row, margin in zip(shots, margins, strict=True)
    ]


def _from(start: int, row: Row) -> Row:
    """The row, with so many characters taken off the front of its first filled cell."""
    cells = list(row.cells)
    cells[row.filled[0].column] = _lead(row)[start:]
    return row._replace(cells=tuple(cells))


def _lead(row: Row) -> str:
    """The text of a row's first filled cell."""
    return row.filled[0].text.strip()


def _dates(shots: list[Row], _: Lexicon) -> list[re.Match[str] | None]:
    """The date or time that leads each row, if it has one."""
    return [_DATE.match(_lead(row)) for row in shots]


def _running_count(shots: list[Row], lexicon: Lexicon) -> list[re.Match[str] | None]:
    """The count that leads each row, if all have one of a kind and its numbers never fall.

    "Table 1" and "Table 2" may be the players, so an unknown word needs a third number.
    """
    for pattern in _COUNTS:
        found = [count for row in shots if (count := pattern.match(_lead(row)))]
        numbers = [int(count["number"]) for count in found]
        words = {count.groupdict().get("word", "").lower() for count in found}
        if len(found) < len(shots) or len(words) != 1 or numbers != sorted(numbers):
            continue
        if _counts_shots(words.pop(), len({*numbers}), lexicon):
            return [*found]
    return []


def _counts_shots(word: str, different_numbers: int, lexicon: Lexicon) -> bool:
    """Whether a word before so many different numbers counts the shots. It may be no word."""
    words = lexicon.words
    if not word or words.has(typed_words.TRIES, word) or words.has(typed_words.TURNS, word):
        return True
    is_an_answer = words.meaning(typed_words.ANSWERS, word) or lexicon.names.find(word)
    means_more = is_an_answer or words.has(typed_words.PLAYER, word)
    return different_numbers > len(BOTH_PLAYERS) and not means_more


def _letters(shots: list[Row], _: Lexicon) -> list[re.Match[str] | None]:
    """The letter or Roman number of each row, if every row has a different one."""
    found = [_LETTERED.match(_lead(row)) for row in shots]
    marks = {each[0] for each in found if each}
    return (
        found if len(marks) == len(shots) and marks & {"a) ", "(a) ", "i. ", "i) ", "(i) "} else []
    )


def _bullets(shots: list[Row], lexicon: Lexicon) -> list[re.Match[str] | None]:
    """The sign for a hit that leads each row, if all have one and their answers come after."""
    found = [_BULLET.match(_lead(row)) for row in shots]
    are_answered = all(_has_more_after_its_square(row, lexicon) for row in shots)
    return found if all(found) and are_answered else []
