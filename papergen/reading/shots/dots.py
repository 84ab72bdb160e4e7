"""The dot that the printed rules teach for a miss, where it is a shot's only answer.

A1 .          a miss, and so is a dot in a cell of its own
A1.           no answer, since this is a full stop
A1 · hit      a hit: the dot only parts two words
A1 • B2 • C3  three shots with no answers, since the row does not end in a dot
"""

import re
from itertools import chain, pairwise

from papergen.game.notes import Note
from papergen.game.wording import quoted
from papergen.reading.shots.header import LogHeader
from papergen.reading.shots.legend import Legend, from_first_square
from papergen.reading.shots.typed_answers import answer_of, has_answer
from papergen.reading.text.ledger import Ledger, fault
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Answer, Role
from papergen.reading.text.tokens import Kind, Token

DOTS = frozenset(".·•∙⋅●")

_BOLD_DOTS = frozenset("•●")  # Some people mark their hits with these.
_BARE_DOT = re.compile(r"(?:[ :=-]* |(?!\.))(?P<dot>[.·•∙⋅●])[\s,;]*")  # " ." or "·", but not "."


def with_dots_answered(
    rows: list[list[Token]], header: LogHeader, legend: Legend, lexicon: Lexicon, ledger: Ledger
) -> list[list[Token]]:
    """The rows, with each dot that answers a shot as a miss, or as what the legend says it is."""
    dots = {square: dot for row in rows for square, dot in _dots_in(row, header).items()}
    unexplained = {square: dot for square, dot in dots.items() if dot.text not in legend}
    _refuse_dots_for_hits(unexplained, rows, header, lexicon)
    for dot in unexplained.values():
        ledger.state(Note("Read {dot} as a miss.", dot=quoted(dot.text)))
    in_place: dict[Token, list[Token]] = {}
    for square, dot in dots.items():
        answer = dot.recast(Kind.ANSWER, meaning=legend.get(dot.text, Answer.MISS))
        in_place |= {square: [square, answer], dot: []}
    return [[each for token in row for each in in_place.get(token, [token])] for row in rows]


def _dots_in(row: list[Token], header: LogHeader) -> dict[Token, Token]:
    """The dot of each square on a row that has a dot and no other answer."""
    starts = [index for index, token in enumerate(row) if token.squares]
    if not starts or any(token.kind == Kind.ANSWER for token in row[: starts[0]]):
        return {}
    shots = [row[start:end] for start, end in pairwise([*starts, len(row)])]
    dots = {shot[0]: dot for shot in shots if (dot := _dot_of(shot, header))}
    ends_in_a_dot = shots[-1][0] in dots
    return {at: dot for at, dot in dots.items() if ends_in_a_dot or not _may_part_shots(dot, at)}


def _dot_of(shot: list[Token], header: LogHeader) -> Token | None:
    """The dot among a square's tokens, if they have no answer. One under a name is an empty turn."""
    square, *following = shot
    if has_answer(following):
        return None
    for token in following:
        is_a_shots_cell = token.column in header.owners or header.roles.get(token.column) == Role.SHOT
        if token.text in DOTS and (token.cell == square.cell or not is_a_shots_cell):
            return token
    found = _BARE_DOT.fullmatch(square.after)
    parts_words = found and found["dot"] != "." and following and following[0].cell == square.cell
    return Token(Kind.BLANK, found["dot"], square.cell) if found and not parts_words else None


def _may_part_shots(dot: Token, square: Token) -> bool:
    """Whether a raised dot has more after it in its square's cell, as in "A1 • B2"."""
    is_in_the_middle = dot.cell == square.cell and not dot.cell.text.endswith(square.text + square.after)
    return dot.text != "." and is_in_the_middle


def _refuse_dots_for_hits(
    dots: dict[Token, Token], rows: list[list[Token]], header: LogHeader, lexicon: Lexicon
) -> None:
    """Refuse a bold dot where hits have no other mark, if it sets some shots apart or ticks Hit."""
    bold = [dot for dot in dots.values() if dot.text in _BOLD_DOTS]
    if not bold:
        return
    tokens = list(chain.from_iterable(map(from_first_square, rows)))
    has_hits = any(t.unit or answer_of(t, lexicon) in (Answer.HIT, Answer.DESTROYED) for t in tokens)
    is_on_every_shot = len(bold) == sum(bool(token.squares) for token in tokens)
    is_under_hit = any(header.roles.get(dot.column) == Role.HIT for dot in bold)
    if not has_hits and (is_under_hit or not is_on_every_shot):
        raise fault(bold[0], "may be a hit or a miss. Type which.")
