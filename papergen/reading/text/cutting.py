"""Cutting one cell of a list or a log into tokens. Only punctuation is left between them.

The cell "I put my aircraft carrier on A1 to A5 (ha!)" goes through three steps:

    Cut by shape      I / put / my / aircraft carrier / on / A1 / to / A5 / (ha!)
    `small_words`     The lone letter "I" is found to be a filler, like "put", "my" and "on".
    `ranges`          "A1", "to" and "A5" become one token of five squares.
"""

import re
from collections.abc import Iterator
from enum import StrEnum, auto
from functools import lru_cache
from itertools import pairwise

from papergen.game.labels import LATIN
from papergen.game.word_labels import Words
from papergen.reading.files.spoilt import SPREADSHEET_ERROR
from papergen.reading.files.table import Cell
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Topic
from papergen.reading.text.plain import plain
from papergen.reading.text.ranges import with_ranges
from papergen.reading.text.small_words import with_small_words
from papergen.reading.text.tokens import Kind, Token
from papergen.reading.text.vocabulary import LONGEST_PHRASE


class _Look(StrEnum):
    """What a stretch of text looks like, before its meaning is looked up."""

    ODD_NAME = auto()
    TALLY = auto()
    SQUARE = auto()
    BRACKETS = auto()
    ERROR = auto()
    REMARK = auto()
    NUMBER = auto()
    TIME = auto()
    WORD = auto()
    SYMBOL = auto()


# The looks that are the same in every game. Where two match at one place, the first is taken.
_PATTERNS = {
    _Look.BRACKETS: r"\([^()]*\)",
    _Look.ERROR: SPREADSHEET_ERROR,
    # "# to the end" or "// to the end", but not "#2"
    _Look.REMARK: r"(?:^#(?!\s?\d)|(?<!\S)(?:#(?!\S| \d)|//)).*",
    # "3", "#3" or "3.0", unless it starts a time or a date
    _Look.NUMBER: r"#?\d{1,9}(?:\.0+)?(?![^\W_]|[.:/-]\d|-[A-Za-z]{3}\b| ?[ap]m\b)",
    # "10:30", "3 pm", "1-Mar", "1E+05" or "2026-03-12T10:30:00Z"
    _Look.TIME: r"\d+(?:[.:/-]\d+)*(?:T\d\d:[\d:.]+Z?|E[+-]\d+|-[A-Za-z]{3}| ?[ap]m)?\b",
    _Look.WORD: r"[^\W_]+(?:['’][^\W_]+)*",
    # An arrow, or any one character that is not punctuation
    _Look.SYMBOL: r"--?>|=>|<--?|[^\s,;:|&()\[\]{}\"“”„'‘’`=/\\.!?*_•·+~#-]",
}
# Counts and ticks in a list. They add nothing, and some would otherwise be read as squares.
_TALLIES = (
    r"(?<=[a-z)] )[x×]\d(?=:|$| \()",  # "Cruisers x2:"
    r"(?:^|(?<=^[-*•] ))\d ?[x×](?= [^\W\d]{3})",  # "2x Cruiser"
    r"\d[x×]\d\b",  # "2x4"
    r"\[x\]",  # a ticked box
    r"(?<!\S)(?:[:;]-?[DP]|<3)(?!\S)",  # a smiley or a heart
)
# Where the map has no column X, "x2" is a count in more places: "Cruiser x2 A1", "(x2)" or alone.
_TALLIES_WITHOUT_COLUMN_X = (r"(?<=[a-z)] )x\d\b", r"\(x\d\)", r"^x\d$")

_KIND_BY_LOOK: dict[str | None, Kind] = {
    _Look.TALLY: Kind.FILLER,
    _Look.REMARK: Kind.REMARK,
    _Look.NUMBER: Kind.NUMBER,
    _Look.TIME: Kind.TIME,
}
_KINDS_OF_PROSE = (Kind.WORD, Kind.SYMBOL, Kind.TIME, Kind.REMARK)
_SQUARE_IN_BRACKETS = re.compile(r"^\((\w\w?), ?(\d+)\)$")  # "(B, 10)"
_WITHIN_A_PHRASE = " ._/-"  # These may stand between a phrase's words, as in "aircraft-carrier".


def tokens_in(cell: Cell, lexicon: Lexicon, *, odd_names: bool = True) -> list[Token]:
    """The tokens of a cell, from left to right. A cell of only punctuation is one blank token.

    Without `odd_names`, a unit whose name looks like something else, as "B2" does, is not sought.
    """
    pattern = _pattern_of_looks(lexicon, odd_names and bool(lexicon.names.odd))
    tokens = list(_tokens_between(0, len(cell.text), cell, pattern, lexicon))
    if not tokens:
        return [Token(Kind.BLANK, cell.text, cell)]
    tokens = _with_text_after(tokens, cell)
    if len(tokens) == 1:
        return tokens
    return with_ranges(with_small_words(tokens, lexicon), lexicon)


@lru_cache(maxsize=32)
def _pattern_of_looks(lexicon: Lexicon, odd_names: bool) -> re.Pattern[str]:
    """One pattern for all that may be typed in this game, with a named group for each look."""
    patterns = {}
    if odd_names:
        longest_first = sorted(lexicon.names.odd, key=len, reverse=True)
        any_name = "|".join(map(re.escape, longest_first))
        patterns[_Look.ODD_NAME] = rf"(?<!\w)(?i:{any_name})(?!\w)"
    if lexicon.topic == Topic.PLACEMENT and not isinstance(lexicon.labels, Words):
        has_column_x = max(lexicon.game.map.size) > LATIN.index("X")
        tallies = _TALLIES if has_column_x else _TALLIES + _TALLIES_WITHOUT_COLUMN_X
        patterns[_Look.TALLY] = "|".join(tallies)
    patterns |= {_Look.SQUARE: lexicon.square.pattern} | _PATTERNS
    return re.compile("|".join(f"(?P<{look}>{pattern})" for look, pattern in patterns.items()))


def _tokens_between(
    start: int, end: int, cell: Cell, pattern: re.Pattern[str], lexicon: Lexicon
) -> Iterator[Token]:
    """The tokens in one part of a cell's text.

    Brackets round known words, as in "hit (Cruiser)", are opened. Any others are one remark.
    """
    matches = list(pattern.finditer(cell.text, start, end))
    taken_to = start
    for index, match in enumerate(matches):
        if match.start() < taken_to:
            continue  # It is a later word of the last phrase.
        if match.lastgroup == _Look.WORD:
            token = _longest_phrase(cell, matches, index, lexicon)
        else:
            token = _token_by_look(cell, match, lexicon)
        if match.lastgroup == _Look.BRACKETS and not token.squares:
            inside = [*_tokens_between(match.start() + 1, match.end() - 1, cell, pattern, lexicon)]
            if not any(each.kind in _KINDS_OF_PROSE for each in inside):
                yield from inside
                continue
        taken_to = token.end
        yield token


def _token_by_look(cell: Cell, match: re.Match[str], lexicon: Lexicon) -> Token:
    """The token for a match that is not a word, such as "B3", "12" or "->"."""
    text, start = match[0], match.start()
    match match.lastgroup:
        case _Look.SQUARE if square := lexicon.parse_square(text):
            return Token(Kind.SQUARES, text, cell, (square,), start=start)
        case _Look.BRACKETS if square := lexicon.parse_square(
            _SQUARE_IN_BRACKETS.sub(r"\1 \2", text)
        ):
            return Token(Kind.SQUARES, text, cell, (square,), start=start)
        case _Look.BRACKETS:
            return Token(Kind.REMARK, text, cell, start=start)
        case _Look.ODD_NAME if unit := lexicon.names.by_name(text):
            return Token(Kind.UNIT_NAME, text, cell, unit=unit, start=start)
        case _Look.SYMBOL:
            kind, meaning = lexicon.known.get(text, (Kind.SYMBOL, ""))
            return Token(kind, text, cell, meaning=meaning, start=start)
    return Token(_KIND_BY_LOOK.get(match.lastgroup, Kind.WORD), text, cell, start=start)


def _longest_phrase(
    cell: Cell, matches: list[re.Match[str]], index: int, lexicon: Lexicon
) -> Token:
    """The longest name or known phrase that starts at the word `matches[index]`.

    So "aircraft carrier" is one token, even in a game that has an Aircraft. A word that starts
    nothing known is a token by itself.
    """
    word, start = matches[index][0], matches[index].start()
    may_be_a_name = len(word) > 1 and lexicon.names.may_start_one(word)
    most_words = LONGEST_PHRASE if lexicon.may_start_a_phrase(word) else 1
    if may_be_a_name:  # One more word may number it, as in "Cruiser II".
        most_words = max(most_words, lexicon.names.most_words + 1)
    for end in reversed(_ends_of_joined_words(cell, matches[index : index + most_words])):
        text = cell.text[start:end]
        if may_be_a_name and (unit := lexicon.names.find(text)):
            return Token(Kind.UNIT_NAME, text, cell, unit=unit, start=start)
        if len(text) > 1 and (known := lexicon.known.get(plain(text))):
            kind, meaning = known
            return Token(kind, text, cell, meaning=meaning, start=start)
    return Token(Kind.LETTER if len(word) == 1 else Kind.WORD, word, cell, start=start)


def _ends_of_joined_words(cell: Cell, matches: list[re.Match[str]]) -> list[int]:
    """Where a phrase may end: after each word, until a comma or anything but a word breaks it."""
    ends = [matches[0].end()]
    for previous, match in pairwise(matches):
        gap = cell.text[previous.end() : match.start()]
        if match.lastgroup != _Look.WORD or gap.strip(_WITHIN_A_PHRASE):
            break
        ends.append(match.end())
    return ends


def _with_text_after(tokens: list[Token], cell: Cell) -> list[Token]:
    """The tokens, each with the spaces and punctuation that follow it: ": " in "Ann: B3"."""
    next_starts = [*(token.start for token in tokens[1:]), len(cell.text)]
    return [
        token.followed_by(after) if (after := cell.text[token.end : next_start]) else token
        for token, next_start in zip(tokens, next_starts, strict=True)
    ]
