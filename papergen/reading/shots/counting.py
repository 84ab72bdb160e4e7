"""The numbers and times that count a log's turns. They are not read, but their order is checked.

Round 3: Ann B3 hit    "Round 3" is taken off.
10:02 2 B3 hit         So are the time and the 2, but the 2 may be the player.
8.                     After the last shot, this is a turn that was never played.
"""

import re
from typing import NamedTuple

from papergen.game.errors import LineError
from papergen.language import typed_words
from papergen.reading.files.table import Row
from papergen.reading.shots.header import LogHeader
from papergen.reading.shots.players import BOTH_PLAYERS
from papergen.reading.text.ledger import Ledger
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Role
from papergen.reading.text.rows import has_square
from papergen.reading.text.tokens import Kind, Token

_COUNTING = (Kind.NUMBER, Kind.TIME, Kind.TURN, Kind.BLANK, Kind.SYMBOL)
_STEPS_TO_TURN = (-1, 1, 2)  # A word that counts follows "Round", or is one or two before it.
# The start of "3", "#3", "3. Ann" or "10:02"
_COUNT = re.compile(r"[#\[]?(?P<number>\d{1,4})(?::(?P<minutes>\d\d)|[.)]? [^\W\d]|[.)]?$)")


class _Count(NamedTuple):
    """A turn's number, or a time: 10:02 has the number 10, and 2 minutes."""

    number: int
    minutes: int


class Uncounted(NamedTuple):
    """A row's tokens, once those that count its turn are taken off the front."""

    number: Token | None  # the last bare number among those, which may be a player
    rest: list[Token]


def without_unplayed_turns(rows: list[Row], lexicon: Lexicon) -> list[Row]:
    """The rows, less those after the last shot that only carry on the numbering, as "8." does."""
    last_shot = max((row.line for row in rows if has_square(row, lexicon)), default=0)
    kept, next_numbers = [], set[str]()
    for row in rows:
        if row.line <= last_shot or row.text.strip("#.) ") not in next_numbers:
            kept.append(row)
        if count := _COUNT.match(row.filled[0].text.strip() if row.filled else ""):
            next_numbers = {count["number"], str(int(count["number"]) + 1)}
    return kept


def refuse_wrong_order(rows: list[Row], header: LogHeader, lexicon: Lexicon) -> None:
    """Refuse a log whose turn numbers or times show that it was sorted, as with the newest first.

    They are looked for under Turn, or else in the first column, and every shot must have one.
    """
    column = next((at for at, role in header.roles.items() if role == Role.TURN), 0)
    if header.roles.get(column) not in (None, Role.TURN, Role.ASIDE):
        return
    shots = [row for row in rows if has_square(row, lexicon)]
    counts = [count for row in shots if (count := _count_in(row.cell(column), lexicon))]
    if len(counts) == len(shots) and _are_out_of_order(counts):
        raise LineError("the shots are out of order. Put the first one first.", line=shots[0].line)


def without_counting(tokens: list[Token], lexicon: Lexicon, ledger: Ledger) -> Uncounted:
    """Take off the front of a row what counts its turn: "3.", "10:02", "Round two" or "Shot 3"."""
    number, end = None, 0
    while end < len(tokens) and _is_part_of_a_count(tokens, end, lexicon):
        if _is_a_bare_number(tokens, end):
            number = tokens[end]
        end += 1
    ledger.furniture(tokens[:end])
    return Uncounted(number, tokens[end:])


def _count_in(text: str, lexicon: Lexicon) -> _Count | None:
    """The number or time that a cell starts with. The 3 of the square "3 B" is neither."""
    found = None if lexicon.square.match(text) else _COUNT.match(text)
    return _Count(int(found["number"]), int(found["minutes"] or 0)) if found else None


def _are_out_of_order(counts: list[_Count]) -> bool:
    """Whether the counts run backwards, or are shuffled numbers that are all different.

    Numbers that start again, as with one list for each player, are neither. Nor are times that
    pass from 12:59 to 1:00, nor just two different numbers, which may be the players.
    """
    different = len(set(counts))
    if different <= len(BOTH_PLAYERS) or counts == sorted(counts):
        return False
    is_shuffled = different == len(counts) and not any(count.minutes for count in counts)
    return is_shuffled or counts == sorted(counts, reverse=True)


def _is_part_of_a_count(tokens: list[Token], index: int, lexicon: Lexicon) -> bool:
    """Whether this token is part of a count, as each word of "Round two" and "Shot 3" is."""
    token = tokens[index]
    if token.kind in _COUNTING:
        return True
    if token.kind == Kind.FIRING and _kind_beside(tokens, index, 1) == Kind.NUMBER:
        return True
    is_near_turn = any(_kind_beside(tokens, index, step) == Kind.TURN for step in _STEPS_TO_TURN)
    return is_near_turn and lexicon.words.has(typed_words.COUNTING, token.text)


def _is_a_bare_number(tokens: list[Token], index: int) -> bool:
    """Whether this token is a number that no word such as "Round" or "Shot" stands before."""
    has_a_label = _kind_beside(tokens, index, -1) in (Kind.TURN, Kind.FIRING)
    return tokens[index].kind == Kind.NUMBER and not has_a_label


def _kind_beside(tokens: list[Token], index: int, step: int) -> Kind | None:
    """The kind of the token that is `step` places from this one, if it is in the same cell."""
    other = index + step
    is_in_the_cell = 0 <= other < len(tokens) and tokens[other].cell == tokens[index].cell
    return tokens[other].kind if is_in_the_cell else None
