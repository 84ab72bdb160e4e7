"""A row of a shot log, cut where the player changes, with what counts the turns taken off."""

import re
from collections.abc import Iterator, Mapping
from itertools import pairwise, takewhile
from typing import NamedTuple

from papergen.game.errors import LineError
from papergen.language import typed_words
from papergen.reading.files.table import Row
from papergen.reading.shots.answers import has_answer
from papergen.reading.shots.calls import CALLS
from papergen.reading.shots.log_columns import SHOT_AT
from papergen.reading.text.ledger import Ledger, fault, joined
from papergen.reading.text.lexicon import RIGHT_ARROWS, Lexicon
from papergen.reading.text.rows import has_square
from papergen.reading.text.tokens import Kind, Token

_COUNTING = ("number", "time", "turn", "blank", "symbol")  # kinds of token, before a name
_COUNT = re.compile(r"[#\[]?(\d{1,4})(?::(\d\d)|[.)]? [^\W\d]|[.)]?$)")  # "3", "3. Ann", "10:02"


class Turn(NamedTuple):
    player: Token | None  # A number here may turn out only to count the rows.
    tokens: list[Token]


def check_order(rows: list[Row], roles: Mapping[int, str], lexicon: Lexicon) -> None:
    """Shots that were sorted, as with the newest first, would be replayed in the wrong order."""
    rows = [row for row in rows if has_square(row, lexicon)]
    column = next((column for column, role in roles.items() if role == "turn"), 0)
    texts = ["".join(row.cells[column : column + 1]) for row in rows]
    counts = [_COUNT.match(text) for text in texts if not lexicon.square.match(text)]
    numbers = [(int(count[1]), int(count[2] or 0)) for count in counts if count]
    is_counted = len(numbers) == len(rows) and roles.get(column) in (None, "turn", "aside")
    if is_counted and len(set(numbers)) > 2 and numbers != sorted(numbers):
        is_shuffled = len(set(numbers)) == len(rows) and not any(minute for _, minute in numbers)
        if is_shuffled or numbers == sorted(numbers, reverse=True):
            raise LineError(
                "the shots are out of order. Put the first one first.", line=rows[0].line
            )


def without_unplayed_turns(rows: list[Row], lexicon: Lexicon) -> list[Row]:
    """After the last shot, a row may hold only the next turn's number, as "8." does."""
    last = max((row.line for row in rows if has_square(row, lexicon)), default=0)
    kept, next_numbers = [], set[str]()
    for row in rows:
        if row.line <= last or row.text.strip("#.) ") not in next_numbers:
            kept.append(row)
        if count := _COUNT.match(row.filled[0].text.strip() if row.filled else ""):
            next_numbers = {count[1], str(int(count[1]) + 1)}
    return kept


def settle_labels(lines: list[list[Token]], lexicon: Lexicon) -> list[list[Token]]:
    """What leads a shot may only look like a square: R1 for a round, or P1 for a player."""
    rows = [squares for tokens in lines if (squares := [t for t in tokens if t.squares])]
    leaders = [t for squares in rows for t in squares if t is not squares[-1] or ":" in t.after]
    off_the_map = {token for token in leaders if token.squares[0] not in lexicon.game.map}
    rounds = _round_labels(rows, off_the_map)
    labels = set(rounds or _player_labels(rows, off_the_map, lexicon))
    kind = Kind.BLANK if rounds else Kind.WORD
    return [[t.recast(kind) if t in labels else t for t in tokens] for tokens in lines]


def _round_labels(rows: list[list[Token]], off_the_map: set[Token]) -> list[Token]:
    """R1, R2 and so on, if they are off the map and start the rows in order."""
    rounds = [squares[0] for squares in rows if len(squares) > 1 or squares[0] in off_the_map]
    numbers = [int(t.text[1:]) for t in rounds if re.fullmatch(r"[RrTt]\d+", t.text)]
    are_in_order = len(numbers) == len(rounds) and numbers == sorted(numbers)
    return rounds if are_in_order and off_the_map.issuperset(rounds) else []


def _player_labels(
    rows: list[list[Token]], off_the_map: set[Token], lexicon: Lexicon
) -> set[Token]:
    """P1 and P2 off the map. Any letter will do, if it leads more rows than two squares could."""
    players = {token for token in off_the_map if token.text.upper() in ("P1", "P2")}
    firsts = {squares[0] for squares in rows}
    initials = {token.text[0].upper() if token.is_short_player else "" for token in firsts}
    leads_most = sum(len(squares) > 1 for squares in rows) * 2 > len(rows)
    initial = initials.pop() if leads_most and len(initials) == 1 else ""
    is_a_label = initial and (len(rows) > 2 or lexicon.words.has(typed_words.PLAYER, initial))
    return players | firsts if is_a_label else players


def turns_in(
    tokens: list[Token], owners: Mapping[int, Token], lexicon: Lexicon, ledger: Ledger
) -> Iterator[Turn]:
    """The player heads the square's column, or is in a column of that name, or leads the shots."""
    named = [index for index, token in enumerate(tokens) if token.kind == Kind.PLAYER]
    if owners:
        leading = [token for token in tokens if token.column < min(owners)]
        if rest := _without_counting(leading, lexicon, ledger).tokens:
            raise fault(rest[0], "is in no player's column. Move it under a player's name.")
        for start, end in pairwise([*sorted(owners), tokens[-1].column + 1]):
            yield Turn(owners[start], [token for token in tokens if start <= token.column < end])
    elif named:
        for at, (start, end) in zip(named, pairwise([0, *named[1:], len(tokens)]), strict=True):
            ledger.read([tokens[at]])
            rest = tokens[start:at] + tokens[at + 1 : end]
            yield Turn(tokens[at], _without_counting(rest, lexicon, ledger).tokens)
    else:
        player, rest = player_apart(tokens, lexicon, ledger)
        while player and player.kind == Kind.PLAYER and (cut := _next_player(rest)):
            yield Turn(player, rest[:cut])
            player, rest = player_apart(rest[cut:], lexicon, ledger)
        yield Turn(player, rest)


def player_apart(tokens: list[Token], lexicon: Lexicon, ledger: Ledger) -> Turn:
    """The name is whatever leads the row, up to a call, an answer or a word such as "fires"."""
    number, tokens = _without_counting(tokens, lexicon, ledger)
    lead = list(takewhile(lambda token: token.kind not in CALLS, tokens))
    is_answered = has_answer(tokens[len(lead) :])
    name: list[Token] = []
    for token in lead:
        if name and (
            token.kind in (Kind.FIRING, Kind.TURN, Kind.ANSWER) or token.text in RIGHT_ARROWS
        ):
            break
        if _is_in_a_name(token, name, is_answered, lexicon):
            name.append(token)
    if not name:
        return Turn(number, tokens)
    start, end = tokens.index(name[0]), tokens.index(name[-1]) + 1
    if (
        start
        and len(lead) < len(tokens)
        and lexicon.words.has(typed_words.TARGETS, lead[start - 1].text)
    ):
        raise fault(name[0], SHOT_AT)  # "Shot at Ben: B3"
    if start == 1 and is_answered and lead[0].cell == lead[1].cell:
        start = 0  # "Miss Smith"
    ledger.read(tokens[start:end])
    targets = set()
    for aim, target in pairwise(lead[end:]):  # "Ann fires at Ben", "Ann -> Ben"
        aims = aim.text in RIGHT_ARROWS or lexicon.words.has(typed_words.TARGETS, aim.text)
        is_a_slip = target.is_spoilt or (target.is_suspect and not target.text.istitle())
        if aims and target.kind == Kind.WORD and not is_a_slip:
            targets.add(target)
    tokens = [token.recast(Kind.FILLER) if token in targets else token for token in tokens]
    rest = _without_counting(tokens[end:], lexicon, ledger).tokens
    text = joined([token for token in tokens[start:end] if token.kind != Kind.SYMBOL]).text
    return Turn(Token(Kind.PLAYER, text, name[0].cell), tokens[:start] + rest)


def _is_in_a_name(token: Token, name: list[Token], is_answered: bool, lexicon: Lexicon) -> bool:
    if token.kind == Kind.WORD:
        return True
    if name:  # "Team 1", "Player A"
        goes_on = name[-1].cell == token.cell and not name[-1].after.strip()
        return goes_on and token.kind in (Kind.NUMBER, Kind.LETTER)
    if token.kind == Kind.LETTER:  # "A H1 hit", but not "x H1"
        return is_answered or not lexicon.words.meaning(typed_words.ANSWERS, token.text)
    is_set_off = token.text == token.cell.text or token.after.startswith(":")
    is_odd = (
        token.kind in (Kind.FILLER, Kind.UNIT_NAME) and token.column < 2
    )  # "An: H1 hit", "Sub,H1,hit"
    return token.kind == Kind.PRONOUN or (is_odd and is_set_off and is_answered)


def _without_counting(tokens: list[Token], lexicon: Lexicon, ledger: Ledger) -> Turn:
    """Times, "Turn 3", "Round two" and numbers. The last bare number may be a player."""
    number, end = None, 0
    for index, token in enumerate(tokens):
        cell = [each for each in tokens[max(index - 1, 0) : index + 3] if each.cell == token.cell]
        kinds = [each.kind for each in cell]
        is_in_words = "turn" in kinds and lexicon.words.has(typed_words.COUNTING, token.text)
        is_a_label = token.kind == Kind.FIRING and kinds[cell.index(token) + 1 :][:1] == ["number"]
        if not (token.kind in _COUNTING or is_in_words or is_a_label):
            break
        if token.kind == Kind.NUMBER and kinds[0] not in ("turn", "firing"):
            number = token
        end += 1
    ledger.furniture(tokens[:end])
    return Turn(number, tokens[end:])


def _next_player(tokens: list[Token]) -> int | None:
    """Where "Ben: B3" starts in "H1 hit, Ben: B3 miss". In "H1 hit, near B3" it is a comment."""
    first = next((index for index, token in enumerate(tokens) if token.squares), len(tokens))
    start = next(
        (at for at in range(first, len(tokens)) if tokens[at].kind == Kind.WORD), len(tokens)
    )
    ahead = [token.kind for token in tokens[start : start + 5]]
    if Kind.SQUARES not in ahead or Kind.ANSWER in ahead[: ahead.index(Kind.SQUARES)]:
        return None
    is_a_comment = has_answer(tokens[first:start]) and not has_answer(tokens[start : start + 8])
    return None if is_a_comment else start
