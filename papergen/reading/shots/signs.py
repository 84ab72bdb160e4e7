"""The dot, ring and cross of a tracking grid, where one is a shot's only answer in a log.

A1 .          a miss, as the printed rules teach. So is a dot in a cell of its own, or a ring.
A1 ✗          a hit, if misses have a mark and hits have no other
A1.           no answer, since this is a full stop
A1 · hit      a hit: the dot only parts two words
A1 • B2 • C3  three shots with no answers, since the row does not end in a dot
"""

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from papergen.game.notes import Note
from papergen.game.wording import quoted
from papergen.reading.files.table import Cell
from papergen.reading.shots.header import LogHeader
from papergen.reading.shots.legend import HIT_OR_MISS, Legend
from papergen.reading.shots.typed_answers import answer_of, has_answer
from papergen.reading.text.ledger import Ledger, fault
from papergen.reading.text.lexicon import CROSSES, RIGHT_ARROWS, Lexicon
from papergen.reading.text.meanings import Answer, Role
from papergen.reading.text.tokens import Kind, Token, from_first_square

_FOR_A_MISS = frozenset(".·•∙⋅●○◯⚪")
_BOLD_DOTS = frozenset("•●")  # Some people mark their hits with these.
_FULL_STOP = "."
_BESIDE_A_SIGN = (Kind.BLANK, Kind.SYMBOL, Kind.REMARK, Kind.TIME, Kind.NUMBER)
# " .", "=.", " (.)" or "·", but neither "." nor " ..."
_DOT_AFTER = re.compile(r"(?:[ :=?-]*[ :=-]\(?|(?!\.))(?P<dot>[.·•])[^.·•]*")

SignsBySquare = dict[Token, Token]


def with_signs_as_answers(
    rows: list[list[Token]], header: LogHeader, legend: Legend, lexicon: Lexicon, ledger: Ledger
) -> list[list[Token]]:
    """The rows, with each dot, ring or cross that is a shot's only answer made into that answer.

    A sign means what the legend says. Otherwise it has its usual meaning, and the user is told.
    """
    signs = {square: sign for row in rows for square, sign in _signs_in(row, header).items()}
    if not signs:
        return rows
    unexplained = [sign for sign in signs.values() if sign.text not in legend]
    usual = _usual_meanings(unexplained, rows, header, lexicon)
    for text, meaning in usual.items():
        ledger.state(Note("Read {sign} as a {meaning}.", sign=quoted(text), meaning=meaning))
    return _with_answers(rows, signs, usual | legend)


def with_leading_dot(cell: Cell, tokens: list[Token]) -> list[Token]:
    """The tokens of a cell such as "." or ". (lucky)", led by one for its dot, or else none."""
    dot = cell.text.partition(" ")[0].rstrip("!;,")
    if dot not in _FOR_A_MISS or any(token.kind not in _BESIDE_A_SIGN for token in tokens):
        return []
    others = [token for token in tokens if token.start > 0]
    return [Token(Kind.BLANK, dot, cell), *others]


def _with_answers(
    rows: list[list[Token]], signs: SignsBySquare, meanings: Legend
) -> list[list[Token]]:
    """The rows, with each sign that has a meaning as an answer, straight after its square."""
    in_place: dict[Token, list[Token]] = {}
    for square, sign in signs.items():
        if answer := meanings.get(sign.text):
            in_place |= {square: [square, sign.recast(Kind.ANSWER, meaning=answer)], sign: []}
    return [[each for token in row for each in in_place.get(token, [token])] for row in rows]


def _signs_in(row: list[Token], header: LogHeader) -> SignsBySquare:
    """The sign of each square on a row that has one, and no other answer."""
    starts = [index for index, token in enumerate(row) if token.squares]
    if not starts or Kind.ANSWER in {token.kind for token in row[: starts[0]]}:
        return {}
    signs = dict(_sole_signs(row, starts, header))
    if row[starts[-1]] in signs:
        return signs
    return {square: sign for square, sign in signs.items() if not _may_part_shots(sign, square)}


def _sole_signs(
    row: list[Token], starts: list[int], header: LogHeader
) -> Iterator[tuple[Token, Token]]:
    """Each square that a sign and no answer follows, with that sign. `starts` are their indexes."""
    for start, end in pairwise([*starts, len(row)]):
        square, *following = row[start:end]
        if has_answer(following):
            continue
        if sign := _sign_among(following, header) or _dot_after(square, following):
            yield square, sign


def _sign_among(tokens: list[Token], header: LogHeader) -> Token | None:
    """The first token that is a sign. A dot in place of a shot is only an empty turn."""
    for token in tokens:
        is_for_shots = token.column in header.owners or header.roles.get(token.column) == Role.SHOT
        is_an_empty_turn = is_for_shots and token.kind == Kind.BLANK
        if token.text in _FOR_A_MISS | CROSSES and not is_an_empty_turn:
            return token
    return None


def _dot_after(square: Token, following: list[Token]) -> Token | None:
    """A token for the dot that follows a square, unless it parts it from a time or a remark."""
    if following and following[0].text in RIGHT_ARROWS:  # "A1 -> ."
        square, *following = following
    found = _DOT_AFTER.fullmatch(square.after)
    has_more_in_the_cell = any(token.cell == square.cell for token in following)
    if not found or (has_more_in_the_cell and found["dot"] != _FULL_STOP):
        return None
    return Token(Kind.BLANK, found["dot"], square.cell)


def _may_part_shots(sign: Token, square: Token) -> bool:
    """Whether a sign is a raised dot with more after it in its square's cell, as in "A1 • B2"."""
    is_in_the_middle = square.end + len(square.after) < len(square.cell.text)
    return is_in_the_middle and sign.text != _FULL_STOP and sign.text in square.after


def _usual_meanings(
    signs: list[Token], rows: list[list[Token]], header: LogHeader, lexicon: Lexicon
) -> Legend:
    """A miss for each dot and ring, and a hit for each cross if the log's other marks allow it."""
    texts = {sign.text for sign in signs}
    misses = dict.fromkeys(sorted(texts & _FOR_A_MISS), Answer.MISS)
    crosses = dict.fromkeys(sorted(texts & CROSSES), Answer.HIT)
    marks = list(chain.from_iterable(map(from_first_square, rows)))
    answers = {Answer.HIT if mark.unit else answer_of(mark, lexicon) for mark in marks}
    if Answer.HIT in answers:
        return misses
    if not crosses:
        _refuse_dots_for_hits(signs, marks, header)
    misses_have_a_mark = bool(misses) or Answer.MISS in answers
    return misses | crosses if misses_have_a_mark else {}


def _refuse_dots_for_hits(signs: list[Token], marks: list[Token], header: LogHeader) -> None:
    """In a log with no hits, refuse a bold dot that sets only some shots apart, or is under Hit."""
    bold = [sign for sign in signs if sign.text in _BOLD_DOTS]
    is_on_some_shots = 0 < len(bold) < sum(bool(mark.squares) for mark in marks)
    if is_on_some_shots or any(header.roles.get(dot.column) == Role.HIT for dot in bold):
        raise fault(bold[0], HIT_OR_MISS)
