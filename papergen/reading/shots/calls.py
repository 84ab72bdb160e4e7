"""One player's calls on a row of a shot log, each with what was said of it."""

import re
from bisect import bisect
from dataclasses import dataclass, field
from itertools import groupby
from typing import cast

from papergen.game.errors import LineError, PapergenError
from papergen.game.firing import blast
from papergen.game.game import Game
from papergen.game.mends import quoted
from papergen.game.shooting.answers import Result, Said
from papergen.game.shooting.play import Call
from papergen.language import typed
from papergen.reading.files.table import Cell, tidy_cell
from papergen.reading.text.ledger import Ledger, fault, joined
from papergen.reading.text.lexicon import Lexicon, lexicon_for
from papergen.reading.text.squares import example, why_not_a_square
from papergen.reading.text.tokens import Token

Answers = tuple[Said, ...]

CALLS = ("squares", "blockbuster")
SPOKEN = ("answer", "name", "letter")  # the kinds of token that make up an answer
IDLE = ("filler", "firing", "pronoun", "to")
_SIGN = re.compile(r"[*+~]|[-/]\s*$")  # It may be someone's way to write an answer.


@dataclass
class _Shot:
    token: Token
    call: Call
    heard: list[Token] = field(default_factory=list)
    said: Answers = ()


def has_calls(tokens: list[Token]) -> bool:
    return any(token.kind in CALLS for token in tokens)


def calls_typed(text: str, game: Game, language: str = "en") -> list[Call]:
    """What a player typed at the prompt: nothing but calls."""
    lexicon = lexicon_for(game, language, "shots")
    try:
        tokens = lexicon.tokens(Cell(1, 0, tidy_cell(text))) if text.strip() else []
        if odd := [t.text for t in tokens if t.kind not in ("squares", "blockbuster", "filler")]:
            shown = odd[0] if len(odd) < len(tokens) else text.strip()
            raise PapergenError(f"{quoted(shown)} {why_not_a_square(shown, game.labels)}")
        return [shot.call for shot in _shots(tokens, lexicon)]
    except LineError as error:
        raise PapergenError(str(error).partition(": ")[2]) from None


def answered(tokens: list[Token], lexicon: Lexicon, ledger: Ledger) -> list[tuple[Call, Answers]]:
    """An answer follows its square. Or one goes before them all, or a salvo's follow them all."""
    _disarm_comments(tokens)
    ledger.furniture(token for token in tokens if token.kind in IDLE)
    tokens = [token for token in tokens if token.kind not in IDLE]
    shots, before = _shots(tokens, lexicon), list[Token]()
    latest = {shot.token: shot for shot in shots}
    shot = None
    for token in tokens:
        shot = latest.get(token, shot)
        if token.kind not in CALLS:
            (shot.heard if shot else before).append(token)
    ledger.read(token for token in tokens if token.kind in CALLS)
    for shot in shots:
        shot.said = said_in(shot.heard, lexicon, ledger, is_counted=shot.call.blockbuster)
        is_last = shot.token is tokens[-1]
        if not shot.said and (sign := _SIGN.search(shot.token.after + ("" if is_last else "."))):
            raise not_an_answer(Cell(shot.token.line, 0, sign[0].strip()), lexicon)
    for_all = said_in(before, lexicon, ledger)
    if for_all and len(shots) == 1 and shots[0].said:  # "hit B3 sunk"
        shots[0].said = for_all + shots[0].said
    shots = _folded(shots)
    _share_out(shots, ledger)
    return [(shot.call, as_one(shot.call, shot.said or for_all, shot.token.line)) for shot in shots]


def _disarm_comments(tokens: list[Token]) -> None:
    """After an answer, the square in "so close to B9" is not fired at, unless it is answered."""
    is_answered = in_comment = False
    for index, token in enumerate(tokens):
        in_comment = in_comment or (is_answered and token.kind == "word")
        is_answered = token.kind in SPOKEN or (is_answered and not token.squares)
        if in_comment and token.squares:
            if any(later.kind == "answer" for later in tokens[index + 1 : index + 4]):
                raise fault(token, "may be a shot or a comment. Give each shot its own row.")
            token.kind, token.squares = "word", ()


def _shots(tokens: list[Token], lexicon: Lexicon) -> list[_Shot]:
    """The word "blockbuster" goes with the nearest square: in its own cell first, and after it."""
    places = [index for index, token in enumerate(tokens) if token.squares]
    bombed = set()
    for at, word in enumerate(tokens):
        if word.kind == "blockbuster":
            if not places:
                like = f"{word.text} {example(lexicon.labels)}"
                raise LineError(f"line {word.line}: the blockbuster has no square. Type: {like}")
            after = bisect(places, at)
            near = places[max(after - 1, 0) : after + 1]
            bombed.add(min((tokens[i].cell != word.cell, i < at, i) for i in near)[2])
    for token in (tokens[index] for index in bombed if not tokens[index].is_one_square):
        centre = token.squares[len(token.squares) // 2]
        if [*token.squares] != blast(centre):
            raise fault(token, "is not what a blockbuster covers. Type only its middle square.")
        token.squares = (centre,)
    return [
        _Shot(tokens[index], Call(square, blockbuster=index in bombed))
        for index in places
        for square in tokens[index].squares
    ]


def said_in(
    tokens: list[Token], lexicon: Lexicon, ledger: Ledger, *, is_counted: bool = False
) -> Answers:
    """The answers among the tokens. Prose is a note only where it cannot change them."""
    answers: list[Said] = []
    is_answered = any(token.kind in SPOKEN for token in tokens)
    for _, in_a_cell in groupby(tokens, lambda token: token.cell):
        cell = list(in_a_cell)
        for index, token in enumerate(cell):
            previous = cell[index - 1] if index else None
            if token.kind in SPOKEN:
                _add(answers, token, lexicon)
                ledger.read([token])
            elif token.kind == "number":
                _close_number(token, previous, is_counted, lexicon, ledger)
            elif (
                token.kind == "word" and token.after.startswith(":") and is_answered and not answers
            ):
                ledger.furniture([token])  # the speaker, in "H1? Ben: hit"
            elif token.kind == "word" and answers:
                _close_comment(cell[index:], previous, lexicon, ledger)
                break
            elif token.kind != "word" and (is_answered or _says_nothing(token, lexicon)):
                ledger.note([token])
            else:
                raise (
                    lexicon.not_a_square(token)
                    if token.is_suspect
                    else not_an_answer(token, lexicon)
                )
    return tuple(answers)


def _add(answers: list[Said], token: Token, lexicon: Lexicon) -> None:
    last = answers[-1] if answers else Said(None)
    half = _half(token, lexicon, after_result=bool(last.result and not last.unit))
    if answers and (whole := _merged(last, half)):
        answers[-1] = whole
    else:
        answers.append(half)


def _half(token: Token, lexicon: Lexicon, *, after_result: bool) -> Said:
    """A result, or a unit. After a result, a letter is a unit's if it can be."""
    unit = token.unit or (lexicon.names.by_letter(token.text) if token.kind == "letter" else None)
    if token.kind == "name" or (unit and after_result):
        return Said(None, unit)
    meaning = token.meaning or lexicon.words.meaning(typed.ANSWERS, token.text)
    if meaning == "afloat":
        return Said("hit", afloat=True)
    if meaning:
        return Said(cast(Result, meaning))
    if token.text.lower() == "s":
        return Said(None)  # It may be "sunk" or "Submarine". Either way, something was hit.
    if not unit:
        raise not_an_answer(token, lexicon)
    return Said(None, unit)


def _merged(first: Said, second: Said) -> Said | None:
    """A result and a name make one answer, as do "hit" and "sunk"."""
    if "miss" in (first.result, second.result) or (first.unit and second.unit):
        return None
    may_follow = first.result == "hit" and not first.afloat
    if (
        first.result
        and second.result
        and not (may_follow and (second.afloat or second.result == "destroyed"))
    ):
        return None
    afloat = first.afloat or second.afloat
    return Said(second.result or first.result, first.unit or second.unit, afloat=afloat)


def as_one(call: Call, answers: Answers, line: int) -> Answers:
    """One shot has one answer, though it may be said twice: "miss, splash"."""
    if call.blockbuster or len(answers) < 2:
        return answers
    results = {said.result for said in answers} - {None}
    units = {said.unit for said in answers} - {None}
    afloat = any(said.afloat for said in answers)
    if results == {"hit", "destroyed"} and not afloat:
        results = {"destroyed"}
    if (
        len(results) > 1
        or len(units) > 1
        or (results == {"miss"} and any(a.result != "miss" for a in answers))
    ):
        raise _mismatch(line)
    return (Said(next(iter(results), None), next(iter(units), None), afloat=afloat),)


def _close_number(
    token: Token, previous: Token | None, is_counted: bool, lexicon: Lexicon, ledger: Ledger
) -> None:
    """As in "Cruiser 2". A blockbuster's "2 hits" is not checked, and the user is told so."""
    if len(token.text) > 1:
        raise lexicon.not_a_square(token)
    if previous and previous.kind == "name" and previous.cell == token.cell:
        ledger.furniture([token])
    elif is_counted or (previous and previous.meaning == "destroyed"):
        ledger.note([token], always_report=True)
    else:
        raise not_an_answer(token, lexicon)


def _close_comment(
    comment: list[Token], previous: Token | None, lexicon: Lexicon, ledger: Ledger
) -> None:
    """It must be set off from the answer, by punctuation or by a cell of its own."""
    first = comment[0]
    runs_on = previous is not None and not previous.after.strip()
    is_misspelt = len(comment) <= 3 and lexicon.names.suggestion(joined(comment).text)
    if runs_on or is_misspelt or (previous and any(t.kind == "answer" for t in comment)):
        raise not_an_answer(first, lexicon)
    ledger.note(comment, always_report=bool(previous) or first.is_suspect)


def _says_nothing(token: Token, lexicon: Lexicon) -> bool:
    """Whether it is a time of day, or a remark with no answer in it."""
    if token.kind == "remark":
        words = re.findall(r"\w{2,}", token.text)
        return not any(lexicon.words.meaning(typed.ANSWERS, word) for word in words)
    return token.kind == "time" and ":" in token.text


def not_an_answer(token: Token | Cell, lexicon: Lexicon) -> LineError:
    mend = lexicon.names.suggestion(token.text) if len(token.text) > 2 else None
    mend = mend or "Type miss, hit or sunk, and the unit if it was named."
    return fault(token, f"is not an answer. {mend}")


def _folded(shots: list[_Shot]) -> list[_Shot]:
    """After a blockbuster, "G6 hit" is an answer about one of its squares, and no new call."""
    folded: list[_Shot] = []
    for shot in shots:
        bomb = folded[-1] if folded and folded[-1].call.blockbuster else None
        if bomb and shot.said and shot.call.square in blast(bomb.call.square):
            bomb.said += tuple(said._replace(square=shot.call.square) for said in shot.said)
        else:
            folded.append(shot)
    return folded


def _share_out(shots: list[_Shot], ledger: Ledger) -> None:
    """Answers that follow several squares go to one each, and one "miss" goes to them all."""
    run: list[_Shot] = []
    for shot in shots:
        is_after_a_gap = bool(run) and shot.token.column > run[-1].token.column + 1
        run = [] if is_after_a_gap else run
        run.append(shot)
        if not shot.said:
            continue
        if len(run) > 1 and len(shot.said) == len(run):
            for each, said in zip(run, shot.said, strict=True):
                each.said = (said,)
        elif len(run) > 1 and shot.said == (Said("miss"),):
            ledger.state('Read one "miss" after several squares as the answer to them all.')
            for each in run:
                each.said = shot.said
        elif len(run) > 1 and not shot.call.blockbuster:
            # In "A1 B1 hit C1", only the hits are marked.
            is_one_of_a_range = run[-2].token is shot.token
            if len(run) == len(shots) or len(shot.said) > 1 or is_one_of_a_range:
                raise _mismatch(shot.token.line)
        run = []


def _mismatch(line: int) -> LineError:
    return LineError(
        f"line {line}: the answers do not match the shots. Give each shot its own row, with one "
        "answer."
    )
