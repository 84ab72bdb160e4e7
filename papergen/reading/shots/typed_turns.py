"""A row of a shot log, cut where the player changes, with each player's name set apart.

"3. Ann fires at H1: hit, Ben: B3 miss" is two turns: Ann's "fires at H1 hit", and Ben's "B3 miss".
"""

from collections.abc import Iterator, Mapping
from itertools import pairwise, takewhile
from typing import NamedTuple

from papergen.language import typed_words
from papergen.reading.shots.calls import CALLING
from papergen.reading.shots.counting import without_counting
from papergen.reading.shots.header import SHOT_AT
from papergen.reading.shots.typed_answers import answer_in, has_answer
from papergen.reading.text.ledger import Ledger, fault, joined
from papergen.reading.text.lexicon import RIGHT_ARROWS, Lexicon
from papergen.reading.text.tokens import Kind, Token

_ENDS_A_NAME = (Kind.FIRING, Kind.TURN, Kind.ANSWER)
_NAME_COLUMNS = 2  # A player's name is in the first column, or in the next after a count.
_SQUARE_WITHIN = 5  # tokens of the start of a second player's name
_ANSWER_WITHIN = 8  # tokens of the start of that name


class TypedTurn(NamedTuple):
    """One player's part of a row: the player, if one is named, and the other tokens."""

    player: Token | None  # A number here may turn out only to count the rows.
    tokens: list[Token]


def turns_in(
    tokens: list[Token], owners: Mapping[int, Token], lexicon: Lexicon, ledger: Ledger
) -> Iterator[TypedTurn]:
    """Each player's part of a row. `owners` has the players that head columns, if any do."""
    if owners:
        return _by_owned_columns(tokens, owners, lexicon, ledger)
    if any(token.kind == Kind.PLAYER for token in tokens):
        return _by_player_cells(tokens, lexicon, ledger)
    return _by_leading_names(tokens, lexicon, ledger)


def player_apart(tokens: list[Token], lexicon: Lexicon, ledger: Ledger) -> TypedTurn:
    """The player who leads a row, and the rest of it: "3. Mary Jane fires at B3" is Mary Jane's.

    With no name there, the player is the last bare number that leads the row, if it has one.
    """
    number, tokens = without_counting(tokens, lexicon, ledger)
    lead = list(takewhile(lambda token: token.kind not in CALLING, tokens))
    is_answered = has_answer(tokens[len(lead) :])
    name = _name_in(lead, lexicon, is_answered=is_answered)
    if not name:
        return TypedTurn(number, tokens)
    start, end = lead.index(name[0]), lead.index(name[-1]) + 1
    has_a_call = len(lead) < len(tokens)
    if has_a_call and start > 0 and lexicon.words.has(typed_words.TARGETS, lead[start - 1].text):
        raise fault(name[0], SHOT_AT)  # "Shot at Ben: B3"
    if start == 1 and is_answered and lead[0].cell == lead[1].cell:
        start = 0  # "Miss Smith B3 hit" has its answer, so "Miss" is part of the name.
    ledger.read(lead[start:end])
    after_name = _with_target_as_filler(lead[end:], lexicon) + tokens[len(lead) :]
    rest = without_counting(after_name, lexicon, ledger).rest
    return TypedTurn(_as_player(lead[start:end], name[0]), lead[:start] + rest)


def _by_owned_columns(
    tokens: list[Token], owners: Mapping[int, Token], lexicon: Lexicon, ledger: Ledger
) -> Iterator[TypedTurn]:
    """Under `Turn,Ann,Result,Ben,Result`, each player has the cells up to the next one's column."""
    leading = [token for token in tokens if token.column < min(owners)]
    if unowned := without_counting(leading, lexicon, ledger).rest:
        raise fault(unowned[0], "is in no player's column. Move it under a player's name.")
    for start, end in pairwise([*sorted(owners), tokens[-1].column + 1]):
        yield TypedTurn(owners[start], [token for token in tokens if start <= token.column < end])


def _by_player_cells(tokens: list[Token], lexicon: Lexicon, ledger: Ledger) -> Iterator[TypedTurn]:
    """Cut a row at each cell under Player but the first, as under `Player,Shot,Player,Shot`."""
    players = [index for index, token in enumerate(tokens) if token.kind == Kind.PLAYER]
    parts = pairwise([0, *players[1:], len(tokens)])
    for index, (start, end) in zip(players, parts, strict=True):
        ledger.read([tokens[index]])
        others = tokens[start:index] + tokens[index + 1 : end]
        yield TypedTurn(tokens[index], without_counting(others, lexicon, ledger).rest)


def _by_leading_names(tokens: list[Token], lexicon: Lexicon, ledger: Ledger) -> Iterator[TypedTurn]:
    """Cut a row before each further name, if it starts with one: "Ann: H1 hit, Ben: B3 miss"."""
    player, rest = player_apart(tokens, lexicon, ledger)
    while player and player.kind == Kind.PLAYER and (cut := _start_of_next_turn(rest)):
        yield TypedTurn(player, rest[:cut])
        player, rest = player_apart(rest[cut:], lexicon, ledger)
    yield TypedTurn(player, rest)


def _start_of_next_turn(tokens: list[Token]) -> int | None:
    """The index of Ben in "H1 hit, Ben: B3 miss": an unknown word between two squares.

    In "H1 hit, near B3" there is none, since only H1 is answered: the rest is a comment.
    """
    square = _index_of(Kind.SQUARES, tokens, 0)
    word = _index_of(Kind.WORD, tokens, square)
    if not _leads_to_a_square(tokens[word : word + _SQUARE_WITHIN]):
        return None
    is_first_answered = has_answer(tokens[square:word])
    is_second_answered = has_answer(tokens[word : word + _ANSWER_WITHIN])
    return None if is_first_answered and not is_second_answered else word


def _index_of(kind: Kind, tokens: list[Token], start: int) -> int:
    """The index of the first token of this kind from `start` on, or else that of the end."""
    return next((at for at in range(start, len(tokens)) if tokens[at].kind == kind), len(tokens))


def _leads_to_a_square(tokens: list[Token]) -> bool:
    """Whether the tokens have a square, with no answer before it."""
    kinds = [token.kind for token in tokens]
    return Kind.SQUARES in kinds and Kind.ANSWER not in kinds[: kinds.index(Kind.SQUARES)]


def _name_in(lead: list[Token], lexicon: Lexicon, *, is_answered: bool) -> list[Token]:
    """The words of a name, among those before a row's call. An answer or "fires" ends the name.

    `is_answered` says that the row has an answer after its call.
    """
    name: list[Token] = []
    for token in lead:
        if not name:
            name += [token] if _may_start_a_name(token, lexicon, is_answered=is_answered) else []
        elif token.kind in _ENDS_A_NAME or token.text in RIGHT_ARROWS:
            break
        elif _carries_on_a_name(name[-1], token):
            name.append(token)
    return name


def _may_start_a_name(token: Token, lexicon: Lexicon, *, is_answered: bool) -> bool:
    """Whether a token may start a player's name, as any unknown word or pronoun may.

    So may a letter, unless it may be the row's only answer, as in "x H1". So may a word that we
    know, if it is set off at the start of an answered row: "An: H1 hit", or `Sub,H1,hit`.
    """
    if token.kind in (Kind.WORD, Kind.PRONOUN):
        return True
    if token.kind == Kind.LETTER:
        return is_answered or not answer_in(token.text, lexicon)
    is_set_off = token.text == token.cell.text or token.after.startswith(":")
    stands_as_a_name = is_set_off and token.column < _NAME_COLUMNS and is_answered
    return token.kind in (Kind.FILLER, Kind.UNIT_NAME) and stands_as_a_name


def _carries_on_a_name(previous: Token, token: Token) -> bool:
    """Whether a token adds to a name: an unknown word, or the end of "Team 1" or "Player A"."""
    follows_closely = previous.cell == token.cell and not previous.after.strip()
    return token.kind == Kind.WORD or (follows_closely and token.kind in (Kind.NUMBER, Kind.LETTER))


def _as_player(name: list[Token], first_word: Token) -> Token:
    """One token for the whole of a name, less its symbols, in the cell of its first word."""
    words = [token for token in name if token.kind != Kind.SYMBOL]
    return Token(Kind.PLAYER, joined(words).text, first_word.cell)


def _with_target_as_filler(tokens: list[Token], lexicon: Lexicon) -> list[Token]:
    """The words after a player's name, with Ben as a filler word in "fires at Ben" or "-> Ben"."""
    targets = {word for aim, word in pairwise(tokens) if _names_the_target(aim, word, lexicon)}
    return [token.recast(Kind.FILLER) if token in targets else token for token in tokens]


def _names_the_target(aim: Token, word: Token, lexicon: Lexicon) -> bool:
    """Whether an unknown word follows "at" or an arrow, and is no mistyped square, as "JO" is."""
    aims = aim.text in RIGHT_ARROWS or lexicon.words.has(typed_words.TARGETS, aim.text)
    may_be_a_square = word.is_spoilt or (word.is_suspect and not word.text.istitle())
    return aims and word.kind == Kind.WORD and not may_be_a_square
