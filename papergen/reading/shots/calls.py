"""One player's calls on a row of a shot log, each with what was said of it.

A1 hit B2 miss         Each answer follows its square.
hit A1 B2              One answer goes before them all.
A1 B2 hit miss         A salvo's answers follow them all.
blockbuster B2 A1 hit  One call, with an answer about one of its nine squares.
"""

import re
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, replace

from papergen.game.errors import LineError, PapergenError
from papergen.game.firing import blast
from papergen.game.game import Game
from papergen.game.grid import Square
from papergen.game.notes import Note
from papergen.game.shooting.answers import Result, Said
from papergen.game.shooting.play import Call
from papergen.game.wording import quoted
from papergen.reading.files.table import Cell, tidy_cell
from papergen.reading.shots.comments import without_comment, without_tail
from papergen.reading.shots.typed_answers import (
    MISMATCH,
    Answers,
    as_one,
    not_an_answer,
    said_in,
    said_of_a_blockbuster,
)
from papergen.reading.text.cutting import tokens_in
from papergen.reading.text.ledger import Ledger, fault
from papergen.reading.text.lexicon import Lexicon, lexicon_for
from papergen.reading.text.meanings import Topic
from papergen.reading.text.squares import example, why_not_a_square
from papergen.reading.text.tokens import Kind, Token

CALLING = (Kind.SQUARES, Kind.BLOCKBUSTER)  # the tokens that make up a call

_SIGN = re.compile("[*+~]")
_SIGN_AT_THE_END = re.compile("[-*+~/]")  # Elsewhere, a dash or a slash only parts two tokens.


@dataclass
class TypedShot:
    """A call as it was typed. Its answers and its player are filled in as they are found."""

    token: Token  # its square, or the range that its square is in
    call: Call
    said: Answers = ()
    player: Token | None = None


def has_calls(tokens: list[Token]) -> bool:
    """Whether any token is a square, a range or the word for a blockbuster."""
    return any(token.kind in CALLING for token in tokens)


def calls_typed(text: str, game: Game, language: str = "en") -> list[Call]:
    """The calls that a player typed at the prompt, such as "B3 and C4". All else is refused."""
    lexicon = lexicon_for(game, language, Topic.SHOTS)
    try:
        tokens = tokens_in(Cell(1, 0, tidy_cell(text)), lexicon) if text.strip() else []
        _refuse_all_but_calls(tokens, text, lexicon)
        tokens, bombed = _with_blockbusters_aimed(tokens, lexicon)
    except LineError as error:
        raise PapergenError(error.cause) from None  # The prompt has no line to name.
    return [Call(square, token in bombed) for token in tokens for square in token.squares]


def shots_in(tokens: list[Token], lexicon: Lexicon, ledger: Ledger) -> list[TypedShot]:
    """The shots in one player's part of a row, with their answers."""
    tokens = without_comment(without_tail(tokens, ledger), lexicon, ledger)
    tokens, bombed = _with_blockbusters_aimed(tokens, lexicon)
    ledger.read(token for token in tokens if token.kind in CALLING)
    before, after_each = _around_the_squares(tokens)
    for_all = said_in(before, lexicon, ledger)
    shots: list[TypedShot] = []
    for token, following in after_each.items():
        read = said_of_a_blockbuster if token in bombed else said_in
        said = read(following, lexicon, ledger)
        if not said:
            _refuse_a_sign(token, lexicon, is_last=token is tokens[-1])
        _add_shots(shots, token, said, is_blockbuster=token in bombed)
    if len(shots) == len(after_each) == 1:
        shots[0].said = for_all + shots[0].said  # "hit B3 Cruiser"
    for run in _runs_with_shared_answers(shots):
        _share_out(run, ledger, is_whole_row=len(run) == len(shots))
    return [_with_final_answer(shot, for_all) for shot in shots]


def _refuse_all_but_calls(tokens: list[Token], text: str, lexicon: Lexicon) -> None:
    """Refuse the first token that is no call or filler word, or the whole text if none is one."""
    if odd := [token.text for token in tokens if token.kind not in (*CALLING, Kind.FILLER)]:
        shown = odd[0] if len(odd) < len(tokens) else text.strip()
        raise PapergenError(f"{quoted(shown)} {why_not_a_square(shown, lexicon.labels)}")


def _with_blockbusters_aimed(
    tokens: list[Token], lexicon: Lexicon
) -> tuple[list[Token], set[Token]]:
    """The tokens, and those of them that a blockbuster falls on.

    In "bomb G7-I9", the range gives way to a token for its middle square, H8.
    """
    square_indexes = [index for index, token in enumerate(tokens) if token.squares]
    aimed: dict[Token, Token] = {}
    for index, word in enumerate(tokens):
        if word.kind != Kind.BLOCKBUSTER:
            continue
        if not square_indexes:
            raise fault(word, f"has no square. Type: {word.text} {example(lexicon.labels)}")
        target = _nearest_square(tokens, index, square_indexes)
        aimed[target] = replace(target, squares=(_middle_of(target),))
    return [aimed.get(token, token) for token in tokens], set(aimed.values())


def _nearest_square(tokens: list[Token], index: int, square_indexes: list[int]) -> Token:
    """The square that the word at `index` goes with: the next one, or else the one before.

    One in the word's own cell comes first, so in `H8 bomb,A1` it is H8.
    """
    split = bisect(square_indexes, index)
    next_then_previous = square_indexes[split : split + 1] + square_indexes[:split][-1:]
    near = [tokens[at] for at in next_then_previous]
    return next((token for token in near if token.cell == tokens[index].cell), near[0])


def _middle_of(target: Token) -> Square:
    """The middle of a blockbuster that was typed as one square, or as the nine that it covers."""
    middle = target.squares[len(target.squares) // 2]
    if list(target.squares) not in ([middle], blast(middle)):
        raise fault(target, "is not what a blockbuster covers. Type only its middle square.")
    return middle


def _around_the_squares(tokens: list[Token]) -> tuple[list[Token], dict[Token, list[Token]]]:
    """The words before the first square, and those that follow each square or range."""
    before: list[Token] = []
    after_each: dict[Token, list[Token]] = {}
    current = before
    for token in tokens:
        if token.squares:
            current = after_each[token] = []
        elif token.kind not in CALLING:
            current.append(token)
    return before, after_each


def _refuse_a_sign(square: Token, lexicon: Lexicon, *, is_last: bool) -> None:
    """Refuse a sign after a square with no answer, as in "B3 +", since it may be meant as one."""
    if sign := (_SIGN_AT_THE_END if is_last else _SIGN).search(square.after):
        raise not_an_answer(Cell(square.line, 0, sign[0]), lexicon)


def _add_shots(
    shots: list[TypedShot], token: Token, said: Answers, *, is_blockbuster: bool
) -> None:
    """Add a shot for each of the token's squares, and give the last of them the answers.

    But in "blockbuster B2, A1 hit", A1 is no new shot: it says what the answer is about.
    """
    if said and shots and _is_covered_by(shots[-1].call, token):
        shots[-1].said += tuple(each._replace(square=token.squares[0]) for each in said)
    else:
        shots += [TypedShot(token, Call(square, is_blockbuster)) for square in token.squares]
        shots[-1].said = said


def _is_covered_by(call: Call, token: Token) -> bool:
    """Whether the call is a blockbuster, and the token is one of its nine squares."""
    return call.blockbuster and token.is_one_square and token.squares[0] in blast(call.square)


def _runs_with_shared_answers(shots: list[TypedShot]) -> Iterator[list[TypedShot]]:
    """Each run of several shots of which only the last has answers, as in "A1 B2 C3 miss".

    A run's shots are in one cell, or in cells side by side.
    """
    run: list[TypedShot] = []
    for shot in shots:
        if run and shot.token.column > run[-1].token.column + 1:
            run = []
        run.append(shot)
        if shot.said:
            if len(run) > 1:
                yield run
            run = []


def _share_out(run: list[TypedShot], ledger: Ledger, *, is_whole_row: bool) -> None:
    """Give the answers after a run of squares to one square each, or one "miss" to them all.

    Answers that fit neither way are refused, unless they can be the last shot's own.
    """
    last = run[-1]
    said = last.said
    if said == (Said(Result.MISS),):
        ledger.state(Note('Read one "miss" after several squares as the answer to them all.'))
        said *= len(run)
    # In "A1 B1 hit C1", only the hits are marked.
    is_its_own = len(said) == 1 and last.token.is_one_square and not is_whole_row
    if len(said) == len(run):
        for shot, answer in zip(run, said, strict=True):
            shot.said = (answer,)
    elif not (is_its_own or last.call.blockbuster):
        raise LineError(MISMATCH, line=last.token.line)


def _with_final_answer(shot: TypedShot, for_all: Answers) -> TypedShot:
    """The shot with its own answers or else the row's, made into one but for a blockbuster."""
    said = shot.said or for_all
    if not shot.call.blockbuster:
        said = as_one(said, shot.token.line)
    return TypedShot(shot.token, shot.call, said)
