"""What a row of a shot log is: shots, an answer to the row above, a heading, or prose."""

from collections.abc import Callable, Mapping
from typing import Literal

from papergen.language import typed
from papergen.reading.shots.answers import SPOKEN
from papergen.reading.shots.calls import has_calls
from papergen.reading.text.ledger import fault, joined
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.tokens import Token

RowKind = Literal["shots", "answer", "answer for all", "heading", "prose"]

SILENT = ("filler", "firing", "to", "blank", "symbol", "remark")
_SENTENCE = 3  # So many unknown words before a square make the row prose.
_LONGEST_HEADING = 4  # tokens


def kind_of(tokens: list[Token], lexicon: Lexicon, *, may_head_a_list: bool) -> RowKind:
    """`may_head_a_list`: a bare "Hits" would be about the rows below, and not the one above."""
    said = [token for token in tokens if token.kind not in SILENT]
    if not said or _is_prose(tokens, lexicon):
        return "prose"
    if len(tokens) == 1 and said[0].after == ":" and said[0].squares:
        return "shots" if said[0].squares[0] in lexicon.game.map else "prose"  # "R1:", for a round
    if has_calls(tokens):
        return "shots"
    answers = [token for token in said if token.kind in ("answer", "name")]
    is_bare = may_head_a_list and [token.kind for token in tokens] == ["answer"]
    if is_bare or (answers == said and tokens[-1].after.endswith(":")):
        return "answer for all"
    if answers or (len(tokens) == 1 and said[0].kind == "letter" and not said[0].after):
        return "answer"
    return "heading" if len(said) <= _LONGEST_HEADING else "prose"


def _is_prose(tokens: list[Token], lexicon: Lexicon) -> bool:
    """A remark, a caption, a legend, or a sentence about the game."""
    words, text = lexicon.words, joined(tokens).text.split()
    square = next((token for token in tokens if token.squares), None)
    before = tokens[: tokens.index(square)] if square else tokens
    is_answered = any(token.kind == "answer" for token in tokens[len(before) :])
    if words.has(typed.REMARKS, text[0]) or (
        words.has(typed.CAPTIONS, text[0]) and not is_answered
    ):
        return True
    if not square:
        is_legend = any("=" in token.after for token in tokens)
        return is_legend or any(words.has(typed.OUTCOMES, word) for word in text)
    leading = [token for token in before if token.kind == "word" and token.cell == square.cell]
    if len(leading) < _SENTENCE or leading[-1].after.startswith(":"):
        return False
    if any(token.kind == "answer" for token in tokens):
        raise fault(joined(tokens), "was not understood. Type only the player, square and answer.")
    return True


def spoilt_square(
    tokens: list[Token], roles: Mapping[int, str], is_a_player: Callable[[str], bool]
) -> Token | None:
    """In a row with no square, the token that stands where the square should be."""
    said = [token for token in tokens if token.kind not in SILENT]
    if not said or said[0].kind == "turn":
        return None
    answer = next((index for index, t in enumerate(said) if index and t.kind == "answer"), None)
    under_shot = [token for token in said[1:] if roles.get(token.column) in ("shot", "column")]
    is_like_a_shot = any(token.kind in SPOKEN for token in said) or is_a_player(said[0].text)
    if under_shot and is_like_a_shot:
        return under_shot[0]
    # "2,JO,miss", "Ben JO" or "05"; but not "Ben: miss", "Jo" or "Team 2".
    before = said[:answer]
    last, is_short = before[-1], answer is not None or len(said) <= 3
    is_a_name = is_a_player(joined(before).text) or (len(before) == 1 and last.text.isalpha())
    return last if is_short and last.is_suspect and not is_a_name else None
