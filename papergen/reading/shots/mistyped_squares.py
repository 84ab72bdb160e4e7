"""Noticing that a row of a log with no square was meant to have one. A note would lose its shot.

"2,JO,miss", "Ben JO" and "05" are refused. "Ben: miss", "Jo" and "Letter 2" are not.
"""

import re
from itertools import takewhile

from papergen.reading.shots.header import LogHeader
from papergen.reading.shots.players import Players
from papergen.reading.shots.typed_answers import has_answer
from papergen.reading.text.ledger import fault, joined
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Role
from papergen.reading.text.tokens import Kind, Token

NO_PLAYER = "is in the player's column. Start the row with its player."

_LONGEST_BARE_SHOT = 3  # tokens, in a row with no answer: "3. Ben JO"
_DIGITS_OF_A_SQUARE = 2  # as in "85" for B5
_FIGURE = re.compile(r"\d+(?:[-/.:]\d+)*|\d+(?:st|nd|rd|th)")  # a count, a score or a date


def refuse_mistyped_square(
    words: list[Token], header: LogHeader, players: Players, lexicon: Lexicon
) -> None:
    """Refuse a row in which no shot was found, if one of its `words` was probably meant as one.

    The square may be mistyped, as in "Ben,JO,miss", or stand in the player's column.
    """
    if _is_a_square_under_player(words[0], players, lexicon):
        raise fault(words[0], NO_PLAYER)
    if odd := _under_shot(words, header, players) or _in_a_squares_place(words, header, players):
        raise lexicon.not_a_square(odd)


def is_only_a_figure(words: list[Token]) -> bool:
    """Whether the words end in a count, a score or a date, in the first column: "2026" or "3-2".

    Two digits may be a mistyped square if they stand alone, as "85" for B5, or are like "05".
    """
    last = words[-1]
    is_alone_or_zero_first = len(words) == 1 or last.text[0] == "0"
    is_like_a_square = len(last.text) == _DIGITS_OF_A_SQUARE and is_alone_or_zero_first
    return bool(_FIGURE.fullmatch(last.text)) and last.column == 0 and not is_like_a_square


def _is_a_square_under_player(token: Token, players: Players, lexicon: Lexicon) -> bool:
    """Whether the player was left out, as in "B3,miss" under "Player,Shot,Result".

    A known player's name may look like a square, as "P1" does.
    """
    has_a_square = token.kind == Kind.PLAYER and bool(lexicon.square.search(token.text))
    return has_a_square and not players.knows(token.text)


def _under_shot(words: list[Token], header: LogHeader, players: Players) -> Token | None:
    """The first word under Shot, in a row that has a player or an answer beside it."""
    roles = (Role.SHOT, Role.COLUMN)
    under = [token for token in words[1:] if header.roles.get(token.column) in roles]
    return under[0] if under and (has_answer(words) or players.knows(words[0].text)) else None


def _in_a_squares_place(words: list[Token], header: LogHeader, players: Players) -> Token | None:
    """The word before the answer, or the last of a short row, if it is like a mistyped square."""
    lead = [words[0], *takewhile(lambda token: token.kind != Kind.ANSWER, words[1:])]
    is_like_a_shot = len(lead) < len(words) or len(words) <= _LONGEST_BARE_SHOT
    if not (is_like_a_shot and lead[-1].is_suspect):
        return None
    if _is_a_numbered_label(words, players) or _may_be_a_name(lead, header, players):
        return None
    return lead[-1]


def _is_a_numbered_label(words: list[Token], players: Players) -> bool:
    """Whether a row is like "Round 2" or "Letter 2". "Ben 05" is not, if Ben is a player."""
    is_word_and_number = [token.kind for token in words] == [Kind.WORD, Kind.NUMBER]
    return words[0].kind == Kind.TURN or (is_word_and_number and not players.knows(words[0].text))


def _may_be_a_name(lead: list[Token], header: LogHeader, players: Players) -> bool:
    """Whether the words are a known player's whole name, or are one word of letters, as "Jo" is.

    Under Shot, that one word must have only its first letter a capital.
    """
    first = lead[0]
    is_under_shot = header.roles.get(first.column) == Role.SHOT
    if len(lead) == 1 and first.text.isalpha() and (first.text.istitle() or not is_under_shot):
        return True
    return players.knows_whole(joined(lead).text)
