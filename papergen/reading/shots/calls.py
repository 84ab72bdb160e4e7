"""One player's calls on a row of a shot log, each with what was said of it."""

import re
from bisect import bisect
from dataclasses import dataclass, replace

from papergen.game.errors import LineError, PapergenError
from papergen.game.firing import blast
from papergen.game.game import Game
from papergen.game.notes import Note
from papergen.game.shooting.answers import Result, Said
from papergen.game.shooting.play import Call
from papergen.game.wording import quoted
from papergen.reading.files.table import Cell, tidy_cell
from papergen.reading.shots import answers
from papergen.reading.text.cutting import tokens_in
from papergen.reading.text.ledger import Ledger, fault
from papergen.reading.text.lexicon import Lexicon, lexicon_for
from papergen.reading.text.squares import example, why_not_a_square
from papergen.reading.text.tokens import Kind, Token

CALLS = ("squares", "blockbuster")


@dataclass
class Shot:
    token: Token
    call: Call
    said: answers.Answers = ()
    player: Token | None = None


def has_calls(tokens: list[Token]) -> bool:
    return any(token.kind in CALLS for token in tokens)


def calls_typed(text: str, game: Game, language: str = "en") -> list[Call]:
    """What a player typed at the prompt: nothing but calls."""
    lexicon = lexicon_for(game, language, "shots")
    try:
        tokens = tokens_in(Cell(1, 0, tidy_cell(text)), lexicon) if text.strip() else []
        if odd := [token.text for token in tokens if token.kind not in (*CALLS, Kind.FILLER)]:
            shown = odd[0] if len(odd) < len(tokens) else text.strip()
            raise PapergenError(f"{quoted(shown)} {why_not_a_square(shown, game.labels)}")
        tokens, bombed = _bombed(tokens, lexicon)
        return [Call(square, token in bombed) for token in tokens for square in token.squares]
    except LineError as error:
        raise PapergenError(error.cause) from None


def shots_in(tokens: list[Token], lexicon: Lexicon, ledger: Ledger) -> list[Shot]:
    """An answer follows its square. Or one goes before them all, or a salvo's follow them all."""
    tokens = answers.without_comment(tokens, lexicon, ledger)
    tokens, bombed = _bombed(tokens, lexicon)
    ledger.read(token for token in tokens if token.kind in CALLS)
    heard: dict[Token, list[Token]] = {}  # after each square or range
    following = before = list[Token]()
    for token in tokens:
        if token.squares:
            following = heard[token] = []
        elif token.kind not in CALLS:
            following.append(token)
    for_all = answers.said_in(before, lexicon, ledger)
    shots: list[Shot] = []
    for token, following in heard.items():
        read = answers.said_of_a_blockbuster if token in bombed else answers.said_in
        said = read(following, lexicon, ledger)
        # A sign may be someone's way to write an answer, as in "B3 +".
        sign = re.search("[-*+~/]" if token is tokens[-1] else "[*+~]", token.after)
        if sign and not said:
            raise answers.not_an_answer(Cell(token.line, 0, sign[0]), lexicon)
        bomb = shots[-1] if shots and shots[-1].call.blockbuster else None
        if bomb and said and token.is_one_square and token.squares[0] in blast(bomb.call.square):
            bomb.said += tuple(each._replace(square=token.squares[0]) for each in said)
        else:
            shots += [Shot(token, Call(square, token in bombed)) for square in token.squares]
            shots[-1].said = for_all + said if len(shots) == len(heard) == 1 else said
    _share_out(shots, ledger)
    for shot in shots:
        said = shot.said or for_all
        shot.said = said if shot.call.blockbuster else answers.as_one(said, shot.token.line)
    return shots


def _bombed(tokens: list[Token], lexicon: Lexicon) -> tuple[list[Token], set[Token]]:
    """The word "blockbuster" goes with the nearest square: in its own cell first, and after it."""
    places = [index for index, token in enumerate(tokens) if token.squares]
    centred = {}
    for at, word in enumerate(tokens):
        if word.kind != Kind.BLOCKBUSTER:
            continue
        if not places:
            raise fault(word, f"has no square. Type: {word.text} {example(lexicon.labels)}")
        after = bisect(places, at)
        near = [tokens[index] for index in reversed(places[max(after - 1, 0) : after + 1])]
        token = next((token for token in near if token.cell == word.cell), near[0])
        centre = token.squares[len(token.squares) // 2]
        if [*token.squares] not in ([centre], blast(centre)):
            raise fault(token, "is not what a blockbuster covers. Type only its middle square.")
        centred[token] = replace(token, squares=(centre,))
    return [centred.get(token, token) for token in tokens], set(centred.values())


def _share_out(shots: list[Shot], ledger: Ledger) -> None:
    """Answers that follow several squares go to one each, and one "miss" goes to them all."""
    run: list[Shot] = []
    for shot in shots:
        if run and (run[-1].said or shot.token.column > run[-1].token.column + 1):
            run = []
        run.append(shot)
        if len(run) == 1 or not shot.said:
            continue
        if shot.said == (Said(Result.MISS),):
            ledger.state(Note('Read one "miss" after several squares as the answer to them all.'))
            shot.said *= len(run)
        # In "A1 B1 hit C1", only the hits are marked.
        is_its_own = len(shot.said) == 1 and len(run) < len(shots) and shot.token.is_one_square
        if len(shot.said) == len(run):
            for each, said in zip(run, shot.said, strict=True):
                each.said = (said,)
        elif not (is_its_own or shot.call.blockbuster):
            raise LineError(answers.MISMATCH, line=shot.token.line)
