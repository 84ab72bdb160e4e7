"""What only a whole log can show: the meaning of some tokens, and whether it is in order."""

import re
from collections.abc import Callable, Mapping
from itertools import takewhile

from papergen.game.errors import LineError
from papergen.language import typed
from papergen.reading.files.table import Row
from papergen.reading.text.ledger import fault
from papergen.reading.text.lexicon import CHECK_MARKS, CROSSES, RIGHT_ARROWS, Lexicon
from papergen.reading.text.plain import plain
from papergen.reading.text.tokens import Token

Lines = list[list[Token]]

_COUNT = r"[#\[]?(\d{1,4})(?::(\d\d)|[.)]? [^\W\d]|[.)]?$)"  # of a turn, or a time of day
_COUNTING = ("turn", "aside")  # the roles of columns that may hold one


def settle_rounds(lines: Lines, lexicon: Lexicon) -> None:
    """R1, R2 and so on count the rounds, if they start every row of shots and are off the map."""
    firsts = [tokens[0] for tokens in lines if any(token.squares for token in tokens[1:])]
    numbers = [int(t.text[1:]) for t in firsts if re.fullmatch(r"[RrTt]\d+", t.text)]
    are_off_the_map = all(t.squares and t.squares[0] not in lexicon.game.map for t in firsts)
    if are_off_the_map and len(numbers) == len(firsts) and numbers == sorted(numbers):
        for token in firsts:
            token.kind, token.squares = "time", ()


def settle_rounds_in_words(lines: Lines, lexicon: Lexicon) -> None:
    """No player is named in "Round two" or "Second round"."""
    for tokens in lines:
        lead = [*takewhile(lambda t: _counts_a_round(t, lexicon), tokens)]
        if {token.kind for token in lead} == {"turn", "word"} and lead[0].cell == lead[-1].cell:
            for token in lead:
                token.kind = "turn"


def _counts_a_round(token: Token, lexicon: Lexicon) -> bool:
    return token.kind == "turn" or lexicon.words.has(typed.COUNTING, token.text)


def settle_opponents(lines: Lines, lexicon: Lexicon, is_a_player: Callable[[str], bool]) -> None:
    """The other player's name adds nothing in "Ann fires at Ben J5" or "Ann J5, Ben said hit"."""
    shots = []
    for tokens in lines:
        places = [index for index, token in enumerate(tokens) if token.squares]
        words = [i for i, token in enumerate(tokens) if token.kind == "word"] if places else []
        if words and words[0] < places[0]:
            shots.append((tokens, plain(tokens[words[0]].text), words[1:], places))
    shooters = {shooter for _, shooter, _, _ in shots}
    for tokens, shooter, others, places in shots:
        for at in others:
            is_target = at < places[0] and _aims(tokens[:at], lexicon)
            is_target = is_target and all(t.kind == "filler" for t in tokens[at + 1 : places[0]])
            answers = at > places[-1] and [t.kind for t in tokens[at + 1 : at + 2]] == ["firing"]
            name = plain(tokens[at].text)
            if (is_target or answers) and name != shooter:
                tokens[at].kind = "filler" if name in shooters or is_a_player(name) else "word"


def _aims(tokens: list[Token], lexicon: Lexicon) -> bool:
    """Whether they end in an arrow, or in words such as "fires at"."""
    is_at = tokens[-1].kind == "filler" and lexicon.words.has(typed.TARGETS, tokens[-1].text)
    return tokens[-1].text in RIGHT_ARROWS or (is_at and tokens[-2].kind == "firing")


def settle_short_players(lines: Lines, lexicon: Lexicon) -> None:
    """P1 and P2 are players if they lead every shot, or lead a shot and are off the map.

    Any other letter will do for P if it leads more rows than two squares could.
    """
    squares = [found for tokens in lines if (found := [t for t in tokens if t.squares])]
    firsts = [found[0] for found in squares]
    initials = {token.text[0].upper() if token.is_short_player else None for token in firsts}
    is_known = all(lexicon.words.has(typed.PLAYER, token.text[0]) for token in firsts)
    lead_all = len(initials) == 1 and None not in initials and (is_known or len(firsts) > 2)
    lead_all = lead_all and sum(len(found) > 1 for found in squares) * 2 > len(squares)
    for found in squares:
        for token in (token for token in found if token.is_short_player):
            leads = token is not found[-1] or token.after.startswith(":")
            is_off_the_map = token.text[0] in "Pp" and token.squares[0] not in lexicon.game.map
            if (lead_all and token is found[0]) or (leads and is_off_the_map):
                token.kind, token.squares = "word", ()


def settle_crosses(tokens: list[Token], lexicon: Lexicon) -> None:
    """A cross is a hit, unless hits have another mark and misses have none."""
    crosses = [token for token in tokens if token.text in CROSSES and not token.meaning]
    others = [t for t in tokens if t.kind in ("answer", "letter") and t.text not in CROSSES]
    meanings = {t.meaning or lexicon.words.meaning(typed.ANSWERS, t.text) for t in others}
    ticked = {token.column for token in crosses if token.text == token.cell.text}
    if len(ticked) > len({token.column for token in tokens if token.squares}):
        raise fault(crosses[0], "may be a tick under an unknown heading. Type hit or miss.")
    if crosses and "hit" in meanings and "miss" not in meanings:
        if not any(token.text in CHECK_MARKS for token in others):
            raise fault(crosses[0], "may be a hit or a miss. Type which.")
        for cross in crosses:
            cross.kind, cross.meaning = "answer", "miss"


def settle_sunk(tokens: list[Token], lexicon: Lexicon) -> None:
    """S is "sunk", unless the log may be naming the units that were hit by their letters."""
    names, rules = lexicon.names, lexicon.game.rules
    letters = [token for token in tokens if token.kind == "letter"]
    is_lettered = any(names.by_letter(t.text) and t.text.lower() not in "hms" for t in letters)
    if not is_lettered and (rules.name_unit_on == "destroyed" or not names.by_letter("s")):
        for token in letters:
            token.meaning = "destroyed" if token.text.lower() == "s" else token.meaning


def check_order(rows: list[Row], roles: Mapping[int, str], lexicon: Lexicon) -> None:
    """Shots that were sorted, as with the newest first, would be replayed in the wrong order."""
    column = next((column for column, role in roles.items() if role == "turn"), 0)
    texts = ["".join(row.cells[column : column + 1]) for row in rows]
    counts = [re.match(_COUNT, text) for text in texts if not lexicon.square.match(text)]
    numbers = [(int(count[1]), int(count[2] or 0)) for count in counts if count]
    if (
        len(numbers) < len(rows)
        or len(set(numbers)) <= 2
        or roles.get(column, "turn") not in _COUNTING
    ):
        return
    is_backwards = numbers == sorted(numbers, reverse=True)
    is_shuffled = len(set(numbers)) == len(numbers) and not any(minute for _, minute in numbers)
    if is_backwards or (is_shuffled and numbers != sorted(numbers)):
        raise LineError(
            f"line {rows[0].line}: the shots are out of order. Put the first one first."
        )
