"""What is typed round a log's shots, and is known by its place. It is set apart before cutting.

8F                       A class above the shots, though it is spelt like a square
> Try 1: A1 miss         An e-mail's quoting, and a running count that is no player
[12/03/2026 10:02] Ann   A date and a time
🎯 B2 miss ✓             A bullet and a tick, if every shot has them beside its answer
Ann xx                   Kisses below the shots, which are no hits
"""

import re
from collections.abc import Sequence

from papergen.language import typed_words
from papergen.reading.files.table import Row
from papergen.reading.shots.players import BOTH_PLAYERS, Players
from papergen.reading.text.lexicon import CHECK_MARKS, Lexicon
from papergen.reading.text.rows import has_square

Margins = Sequence[re.Match[str] | None]  # what leads each shot's row. It is empty if nothing does.

_QUOTING = re.compile(r"(?:>+ ?|[-*•] )+")
_END = r"(?:[\]:.,) -]+|$)"  # of a count or a date
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:[a-z]*(?:ry|ch|il|st|er)|[ey.])?"
_PARTS_OF_A_DATE = (
    r"\d{1,4}(?:[-/.]\d{1,4}){2}(?:T[\d:]+Z?)?",  # 12/03/2026
    r"(?:at )?\d\d?[:h]\d\d(?::\d\d)?(?: ?[ap]m)?",  # 10:02
    rf"{_DAY} {_MONTH}(?: \d{{4}})?|{_MONTH} {_DAY}",  # 12 March
    r"(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tue|wed|thu|fri|sat",
)
_DATE = re.compile(rf"(?i)(?:[\[(]?(?:{'|'.join(_PARTS_OF_A_DATE)}){_END})+")
_NUMBER = r"(?P<number>\d{1,4})"
# Each finds a count's number, and any words before it.
_COUNTS = (
    re.compile(rf"(?P<words>(?:[^\W\d]{{2,}}\.? ){{0,2}}[^\W\d]{{2,}})\.? ?#?{_NUMBER}{_END}"),
    re.compile(rf"(?i){_NUMBER}(?:st|nd|rd|th|°)(?: (?:try|go|shot|guess))?{_END}"),  # 3rd try
    re.compile(rf"{_NUMBER}(?:/| of )\d+[:.) -]+"),  # 3 of 20
    re.compile(rf"[\[(]{_NUMBER}[\])] ?"),  # [3]
    re.compile(rf"0{_NUMBER}[:.) -]+"),  # 03
)
_LETTERED = re.compile(r"\(?(?P<letter>[a-z](?=\))|[ivx]+)[.)] ")  # "c) " or "iv. "
_FIRST_LETTERS = ("a", "i")
_BULLET = re.compile(rf"[{CHECK_MARKS}🎯💥🔥] ?")
_TIME_AT_THE_END = re.compile(r"(?i) (?:\d\d?(?::\d\d){1,2}(?: ?[ap]m)?|\d\d? ?[ap]m)$")
_SMILEY = re.compile(r"(?<=\S) [:;]-?[DPp]$")
_KISSES = re.compile(r"(?i)(?:[^\W\d]+,? ){0,2}(?:x+|(?:xo)+x?)|gg")  # "Love, Ann xx"
# "8F", "Ann Smith, 8F", "v2" or "10 x 10"
_TITLE_LIKE_A_SQUARE = re.compile(r"(?:[^\W\d]{3,}[,:]? )*\d\d?[^\W\d]|v\d|\d+ x \d+")
_STARTS_OF_TITLES = "0123456789v"


def without_margins(rows: list[Row], players: Players, lexicon: Lexicon) -> list[Row]:
    """The rows, with the shots' margins taken off, and with a class or a signature as a remark."""
    shots = [row for row in rows if has_square(row, lexicon) and not _is_a_caption(row, lexicon)]
    apart = _titles_like_squares(shots, lexicon)
    shots = [row for row in shots if row not in apart]
    apart |= _signatures(rows, shots, lexicon)
    changed = dict(zip(shots, _bare_shots(shots, players, lexicon), strict=True))
    changed |= {row: Row(row.line, (), remark=row.text) for row in apart}
    return [changed.get(row, row) for row in rows]


def _bare_shots(shots: list[Row], players: Players, lexicon: Lexicon) -> list[Row]:
    """The shots' rows, with each kind of margin taken off in turn."""
    shots = _with_margins_cut(_leading(_QUOTING, shots), shots, lexicon)
    shots = _with_margins_cut(_leading(_DATE, shots), shots, lexicon)
    shots = _with_margins_cut(
        _running_count(shots, players, lexicon) or _running_letters(shots), shots, lexicon
    )
    shots = _with_margins_cut(_leading(_DATE, shots), shots, lexicon)  # It may follow the count.
    shots = _with_margins_cut(_bullets(shots, lexicon), shots, lexicon)
    shots = [_without_time(row, lexicon) for row in shots]
    return _without_ticks([_without_smiley(row, lexicon) for row in shots], lexicon)


# Above and below the shots


def _is_a_caption(row: Row, lexicon: Lexicon) -> bool:
    """Whether a row is a remark, or is only a caption's word and a square, as "Class 5B" is."""
    first, *rest = row.text.split()
    is_a_caption = len(rest) == 1 and lexicon.words.has(typed_words.CAPTIONS, first)
    return is_a_caption or first in ("#", "//") or lexicon.words.has(typed_words.REMARKS, first)


def _titles_like_squares(shots: list[Row], lexicon: Lexicon) -> set[Row]:
    """A first or last row like "8F" or "v2", if no other square is spelt in that way."""
    ends = {
        row for row in shots[:1] + shots[-1:] if _TITLE_LIKE_A_SQUARE.fullmatch(row.text.strip())
    }
    if not ends:
        return ends
    others = [square for row in shots if row not in ends for square in _squares_on(row, lexicon)]
    are_unlike = not any(square.group()[0] in _STARTS_OF_TITLES for square in others)
    return ends if others and are_unlike else set()


def _signatures(rows: list[Row], shots: list[Row], lexicon: Lexicon) -> set[Row]:
    """The rows like "Ann x" below the last shot. If that has no answer yet, an x may be it.

    In "JO x", the capitals may be a mistyped square.
    """
    if not (shots and _after_the_squares(shots[-1], lexicon)):
        return set()
    below = (row for row in rows[rows.index(shots[-1]) + 1 :] if len(row.filled) == 1)
    kisses = (row for row in below if _KISSES.fullmatch(row.text.strip()))
    return {row for row in kisses if not any(map(str.isupper, row.text.split()[:-1]))}


# Before each shot


def _leading(pattern: re.Pattern[str], shots: list[Row]) -> Margins:
    """What the pattern finds at the start of each row's first filled cell."""
    return [pattern.match(row.filled[0].text.strip()) for row in shots]


def _with_margins_cut(margins: Margins, shots: list[Row], lexicon: Lexicon) -> list[Row]:
    """The rows, less their margins. Text that overlaps a square, as "Zoe 3" in "Zoe 3 B", stays."""
    kept = list(shots)
    for index, margin in enumerate(margins):
        square = lexicon.square.search(margin.string) if margin else None
        if margin and not (square and square.start() < margin.end()):
            row = shots[index]
            kept[index] = row.with_cell(row.filled[0].column, margin.string[margin.end() :])
    return kept


def _running_count(shots: list[Row], players: Players, lexicon: Lexicon) -> Margins:
    """The count that leads each row, if all have one of the same kind."""
    for pattern in _COUNTS:
        found = [count for count in _leading(pattern, shots) if count]
        if len(found) == len(shots) and _is_a_running_count(found, shots, players, lexicon):
            return found
    return []


def _is_a_running_count(
    found: list[re.Match[str]], shots: list[Row], players: Players, lexicon: Lexicon
) -> bool:
    """Whether the numbers found never fall, and all follow the same words, which name no player."""
    numbers = [int(count["number"]) for count in found]
    labels = {count.groupdict().get("words", "").lower() for count in found}
    if len(labels) != 1 or numbers != sorted(numbers):
        return False
    [label] = labels
    if _is_known_to_count(label, lexicon):
        return True
    return _are_no_players(numbers, shots, lexicon) and _means_nothing(label, players, lexicon)


def _is_known_to_count(label: str, lexicon: Lexicon) -> bool:
    """Whether a number's label is empty, or is only words that count shots: "My shot no."."""
    lists = (typed_words.TRIES, typed_words.TURNS)
    return all(any(lexicon.words.has(each, word) for each in lists) for word in label.split())


def _are_no_players(numbers: list[int], shots: list[Row], lexicon: Lexicon) -> bool:
    """Whether the numbers cannot be those of players, as in "Table 1" and "Table 2".

    They cannot if more than two are different, or if there is a different one for each square.
    """
    squares = sum(len(_squares_on(row, lexicon)) for row in shots)
    return len({*numbers}) > len(BOTH_PLAYERS) or len({*numbers}) == squares


def _means_nothing(label: str, players: Players, lexicon: Lexicon) -> bool:
    """Whether a label is one word that is no answer, unit or player, as "Versuch" is."""
    is_an_answer = lexicon.words.meaning(typed_words.ANSWERS, label) or lexicon.names.find(label)
    is_a_player = lexicon.words.has(typed_words.PLAYER, label) or players.files_named_by(label)
    return " " not in label and not (is_an_answer or is_a_player)


def _running_letters(shots: list[Row]) -> Margins:
    """The letter or Roman number of each row, if they start at the first and all are different."""
    found = _leading(_LETTERED, shots)
    letters = [each["letter"] for each in found if each]
    is_a_list = letters and letters[0] in _FIRST_LETTERS and len({*letters}) == len(shots)
    return found if is_a_list else []


def _bullets(shots: list[Row], lexicon: Lexicon) -> Margins:
    """The sign for a hit that leads each row, if all have one and their answers come after."""
    found = _leading(_BULLET, shots)
    return found if all(found) and all(_after_the_squares(row, lexicon) for row in shots) else []


# After each shot


def _without_time(row: Row, lexicon: Lexicon) -> Row:
    """The row, less a time after its shot. In "B3 x 10:15", the "x 10" would be like a square."""
    if not row.filled:
        return row
    last = row.filled[-1]
    shorter = row.with_cell(last.column, _TIME_AT_THE_END.sub("", last.text))
    return shorter if _after_the_squares(shorter, lexicon) else row


def _without_smiley(row: Row, lexicon: Lexicon) -> Row:
    """The row, less a ":D" after its answer, which would be taken for the Destroyer's letter."""
    last = row.filled[-1]
    if not (_SMILEY.search(last.text) and _SMILEY.search(_after_the_squares(row, lexicon))):
        return row
    return row.with_cell(last.column, _SMILEY.sub("", last.text))


def _without_ticks(shots: list[Row], lexicon: Lexicon) -> list[Row]:
    """The rows, less a tick that follows the one answer on every row, and so means "checked"."""
    for row in shots:
        answer, _, tick = _after_the_squares(row, lexicon).rpartition(" ")
        follows_an_answer = answer.strip(" :=-") and row.filled[-1].text != tick
        if not (tick in {*CHECK_MARKS} and follows_an_answer) or len(_squares_on(row, lexicon)) > 1:
            return shots
    lasts = [(row, row.filled[-1]) for row in shots]
    return [row.with_cell(last.column, last.text.rstrip(f" {CHECK_MARKS}")) for row, last in lasts]


def _after_the_squares(row: Row, lexicon: Lexicon) -> str:
    """What is typed after a row's last square."""
    squares = _squares_on(row, lexicon)
    return row.text[squares[-1].end() :].strip() if squares else ""


def _squares_on(row: Row, lexicon: Lexicon) -> list[re.Match[str]]:
    """Each square in a row's text."""
    return list(lexicon.square.finditer(row.text))
