"""One player's calls on a row of a shot log, each with what was said of it."""

import re
from bisect import bisect
from dataclasses import dataclass, field

from papergen.game.errors import LineError, PapergenError
from papergen.game.firing import blast
from papergen.game.game import Game
from papergen.game.mends import quoted
from papergen.game.shooting.answers import Said
from papergen.game.shooting.play import Call
from papergen.reading.files.table import Cell, tidy_cell
from papergen.reading.shots.answers import SPOKEN, Answers, as_one, mismatch, not_an_answer, said_in
from papergen.reading.text.cutting import tokens_in
from papergen.reading.text.ledger import Ledger, fault
from papergen.reading.text.lexicon import Lexicon, lexicon_for
from papergen.reading.text.squares import example, why_not_a_square
from papergen.reading.text.tokens import Token

CALLS = ("squares", "blockbuster")
# After a square, these may be someone's way to write an answer.
_SIGN, _LAST_SIGN = "[*+~]", "[-*+~/]"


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
        tokens = tokens_in(Cell(1, 0, tidy_cell(text)), lexicon) if text.strip() else []
        if odd := [t.text for t in tokens if t.kind not in ("squares", "blockbuster", "filler")]:
            shown = odd[0] if len(odd) < len(tokens) else text.strip()
            raise PapergenError(f"{quoted(shown)} {why_not_a_square(shown, game.labels)}")
        return [shot.call for shot in _shots(tokens, lexicon)]
    except LineError as error:
        raise PapergenError(str(error).partition(": ")[2]) from None


def answered(tokens: list[Token], lexicon: Lexicon, ledger: Ledger) -> list[tuple[Call, Answers]]:
    """An answer follows its square. Or one goes before them all, or a salvo's follow them all."""
    _disarm_comments(tokens)
    shots = _shots(tokens, lexicon)
    ledger.read(token for token in tokens if token.kind in CALLS)
    last_of = {shot.token: shot for shot in shots}  # A range is several shots.
    heard = before = list[Token]()
    for token in tokens:
        if token in last_of:
            heard = last_of[token].heard
        elif token.kind not in CALLS:
            heard.append(token)
    for shot in shots:
        shot.said = said_in(shot.heard, lexicon, ledger, of_a_blockbuster=shot.call.blockbuster)
        signs = _LAST_SIGN if shot.token is tokens[-1] else _SIGN
        if not shot.said and (sign := re.search(signs, shot.token.after)):
            raise not_an_answer(Cell(shot.token.line, 0, sign[0]), lexicon)
    for_all = said_in(before, lexicon, ledger)
    if len(shots) == 1:  # "hit B3 sunk"
        shots[0].said = for_all + shots[0].said
    shots = _folded(shots)
    _share_out(shots, ledger)
    return [(shot.call, _whole_answer(shot, for_all)) for shot in shots]


def _whole_answer(shot: _Shot, for_all: Answers) -> Answers:
    said = shot.said or for_all
    return said if shot.call.blockbuster else as_one(said, shot.token.line)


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
                raise mismatch(shot.token.line)
        run = []
