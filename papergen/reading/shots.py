"""The calls in a row of a shot log, each with what was said of it."""

from collections.abc import Sequence

from papergen.game.errors import PapergenError
from papergen.game.firing import blast
from papergen.game.mends import quoted
from papergen.game.shooting.answers import Said
from papergen.game.shooting.play import Call
from papergen.reading.names import Names
from papergen.reading.squares import not_a_square
from papergen.reading.tokens import ANSWERS, Token, tokens_in

Answered = tuple[Call, tuple[Said, ...]]


def calls_typed(text: str, names: Names) -> list[Call]:
    """What a player typed at the prompt: nothing but calls."""
    tokens = tokens_in(text.split(","), names)
    if odd := [token.text for token in tokens if token.kind not in ("squares", "blockbuster")]:
        raise not_a_square(odd[0] if len(odd) < len(tokens) else text.strip())
    return [call for call, _ in answered(tokens, names)]


def answered(tokens: Sequence[Token], names: Names) -> list[Answered]:
    """An answer follows its square. Or one goes before them all, or a salvo's follow them all."""
    bombs = _bombed(tokens)
    before: list[Token] = []
    calls: list[tuple[Call, list[Token]]] = []
    for index, token in enumerate(tokens):
        for square in token.squares:
            calls.append((Call(square, blockbuster=index in bombs), []))
        if token.kind not in ("squares", "blockbuster"):
            (calls[-1][1] if calls else before).append(token)
    for_all = _said(before, names)
    return _shared_out(_folded([(call, _said(after, names) or for_all) for call, after in calls]))


def _bombed(tokens: Sequence[Token]) -> set[int]:
    """The squares that the word "blockbuster" goes with: in its own cell first, and after it."""
    squares = [index for index, token in enumerate(tokens) if token.squares]
    bombs = set()
    for at in (index for index, token in enumerate(tokens) if token.kind == "blockbuster"):
        if not squares:
            raise PapergenError("the blockbuster has no square. Type it like: blockbuster H7")
        nearness = {i: (tokens[i].cell != tokens[at].cell, i < at, abs(i - at)) for i in squares}
        bombs.add(min(squares, key=nearness.__getitem__))
    return bombs


def _said(tokens: Sequence[Token], names: Names) -> tuple[Said, ...]:
    """A result and a name make one answer, as do "hit" and "sunk"."""
    answers: list[Said] = []
    for token in tokens:
        last = answers[-1] if answers else None
        half = _half(token, names, after_result=bool(last and last.result and not last.unit))
        if last and half and (whole := _merged(last, half)):
            answers[-1] = whole
        elif half:
            answers.append(half)
    return tuple(answers)


def _half(token: Token, names: Names, *, after_result: bool) -> Said | None:
    if token.unit and (token.kind == "name" or after_result):
        return Said(None, token.unit)
    if token.word in ANSWERS:
        return Said(ANSWERS[token.word])
    if token.word == "s":
        return Said(None)  # It may be "sunk" or "Submarine". Either way, something was hit.
    if token.unit and token.word != "a":
        return Said(None, token.unit)
    if token.kind == "number" and len(token.word) > 1:
        raise not_a_square(token.text)
    if token.kind == "number" or token.word in ("a", "was"):
        return None  # "2 hits", "Cruiser 2", "it was a hit"
    mend = names.suggestion(token.text) or "Type miss, hit or destroyed, and the unit if named."
    raise PapergenError(f"{quoted(token.text)} is not an answer. {mend}")


def _merged(first: Said, second: Said) -> Said | None:
    if "miss" in (first.result, second.result) or (first.unit and second.unit):
        return None
    if first.result and second.result and (first.result, second.result) != ("hit", "destroyed"):
        return None
    return Said(second.result or first.result, first.unit or second.unit)


def _folded(calls: list[Answered]) -> list[Answered]:
    """After a blockbuster, "G6 hit" is an answer about one of its squares, and no new call."""
    folded: list[Answered] = []
    for call, said in calls:
        bomb = folded[-1][0] if folded and folded[-1][0].blockbuster else None
        if bomb and said and call.square in blast(bomb.square):
            each = tuple(answer._replace(square=call.square) for answer in said)
            folded[-1] = bomb, folded[-1][1] + each
        else:
            folded.append((call, said))
    return folded


def _shared_out(calls: list[Answered]) -> list[Answered]:
    last = calls[-1][1] if calls else ()
    if len(last) == len(calls) and not any(said for _, said in calls[:-1]):
        return [(call, (said,)) for (call, _), said in zip(calls, last, strict=True)]
    if any(len(said) > 1 and not call.blockbuster for call, said in calls):
        raise PapergenError("the answers do not match the shots. Give each shot its own row.")
    return calls
