"""A row of a shot log, cut where the player changes, with each player's name set apart."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from papergen.language import typed
from papergen.reading.shots.answers import SPOKEN
from papergen.reading.shots.calls import CALLS
from papergen.reading.text.ledger import Ledger, fault, joined
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.tokens import Token

_AFTER_A_NAME = ("firing", "turn", "answer")


class Turn(NamedTuple):
    player: Token | None  # A number here may turn out only to count the rows.
    tokens: list[Token]


def turns_in(
    tokens: list[Token], owners: Mapping[int, Token], lexicon: Lexicon, ledger: Ledger
) -> Iterator[Turn]:
    """The player is in a column of that name, or heads the square's column, or leads the shots."""
    named = [token for token in tokens if token.kind == "player"]
    if owners:
        yield from _by_owner(tokens, owners, lexicon, ledger)
    elif len(named) == 1:
        ledger.read(named)
        rest = [token for token in tokens if token is not named[0]]
        yield Turn(named[0], _without_counting(rest, ledger)[1])
    elif named:
        starts = [0, *map(tokens.index, named[1:]), len(tokens)]
        for start, end in pairwise(starts):
            yield from turns_in(tokens[start:end], {}, lexicon, ledger)
    else:
        player, rest = player_apart(tokens, lexicon, ledger)
        if player and _starts_with_a_target(tokens, lexicon):
            raise fault(player, "may be the player who was shot at. Start with the one who fired.")
        while player and player.kind == "player" and (cut := _next_player(rest)):
            yield Turn(player, rest[:cut])
            player, rest = player_apart(rest[cut:], lexicon, ledger)
        yield Turn(player, rest)


def player_apart(tokens: list[Token], lexicon: Lexicon, ledger: Ledger) -> Turn:
    """The name is whatever leads the row, up to a call, an answer or a word such as "fires"."""
    number, tokens = _without_counting(tokens, ledger)
    end = next((i for i, token in enumerate(tokens) if token.kind in CALLS), len(tokens))
    has_answer = any(token.kind in SPOKEN for token in tokens[end:])
    last = -1
    for index, token in enumerate(tokens[:end]):
        if last >= 0 and token.kind in _AFTER_A_NAME and token.cell == tokens[last].cell:
            break
        if _is_in_a_name(token, tokens[last] if last >= 0 else None, has_answer, lexicon):
            last = index
    if last < 0:
        return Turn(number, tokens)
    first = next(i for i, t in enumerate(tokens) if t.cell == tokens[last].cell or t.kind == "word")
    if tokens[first].kind == "answer" and not has_answer:  # It is not "Miss Smith".
        first += 1
    name = [token for token in tokens[first : last + 1] if token.kind != "symbol"]
    ledger.read(tokens[first : last + 1])
    rest = _without_counting(tokens[last + 1 :], ledger)[1]
    return Turn(Token("player", joined(name).text, name[0].cell), tokens[:first] + rest)


def _starts_with_a_target(tokens: list[Token], lexicon: Lexicon) -> bool:
    """As in "Shot at Ben: B3"."""
    at = next((i for i, token in enumerate(tokens) if token.kind in ("word", *CALLS)), 0)
    is_led = at > 0 and tokens[at].kind == "word" and tokens[at - 1].cell == tokens[at].cell
    return is_led and lexicon.words.has(typed.TARGETS, tokens[at - 1].text)


def _is_in_a_name(token: Token, previous: Token | None, has_answer: bool, lexicon: Lexicon) -> bool:
    goes_on = previous is not None and previous.cell == token.cell and not previous.after.strip()
    is_set_off = token.text == token.cell.text or token.after.startswith(":")
    match token.kind:
        case "word":
            return True
        case "number":
            return goes_on  # "Team 1"
        case "pronoun":
            return previous is None
        case "letter":  # "Player A", "A: H1 hit"; but not "x H1"
            is_answer = lexicon.words.meaning(typed.ANSWERS, token.text) and not has_answer
            return goes_on or (previous is None and not is_answer)
        case "filler" | "name":  # "An: H1 hit", "Sub,H1,hit"
            return previous is None and is_set_off and has_answer and token.column < 2
    return False


def _without_counting(tokens: list[Token], ledger: Ledger) -> Turn:
    """Leading times, "Turn 3" and bare numbers are closed. The last of those may be a player."""
    number, index = None, 0
    while index < len(tokens):
        token, following = tokens[index], tokens[index + 1 : index + 2]
        is_counted = bool(following) and following[0].kind == "number"
        if token.kind in ("turn", "firing") and is_counted and following[0].cell == token.cell:
            index += 1
        elif token.kind == "number":
            number = token
        elif token.kind not in ("time", "turn", "blank", "symbol"):
            break
        index += 1
    ledger.furniture(tokens[:index])
    return Turn(number, tokens[index:])


def _next_player(tokens: list[Token]) -> int | None:
    """Where "Ben: B3" starts in "H1 hit, Ben: B3 miss"."""
    first = next((index for index, token in enumerate(tokens) if token.squares), len(tokens))
    for start in range(first + 1, len(tokens)):
        if tokens[start].kind == "word":
            ahead = [token.kind for token in tokens[start : start + 8]]
            if "squares" not in ahead[:5] or "answer" in ahead[: ahead.index("squares")]:
                return None
            is_answered = any(token.kind in SPOKEN for token in tokens[first:start])
            return start if not is_answered or set(SPOKEN) & {*ahead} else None
    return None


def _by_owner(
    tokens: list[Token], owners: Mapping[int, Token], lexicon: Lexicon, ledger: Ledger
) -> Iterator[Turn]:
    leading = [token for token in tokens if token.column < min(owners)]
    if rest := _without_counting(leading, ledger).tokens:
        raise fault(rest[0], "is in no player's column. Move it under a player's name.")
    for start, end in pairwise([*sorted(owners), tokens[-1].column + 1]):
        if own := [token for token in tokens if start <= token.column < end]:
            yield Turn(owners[start], own)
