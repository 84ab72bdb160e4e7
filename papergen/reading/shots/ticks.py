"""Answers that are typed as ticks, under headings such as Hit, Miss and Sunk.

Shot,Hit,Sunk
A1,yes,no       a hit, and not sunk
B2,no,no        a miss: the "no" under Sunk adds nothing
"""

import sys
from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum, auto
from itertools import chain, pairwise

from papergen.game.notes import Note
from papergen.language import typed_words
from papergen.reading.files.table import Cell, Row
from papergen.reading.shots.header import TICKED, LogHeader
from papergen.reading.shots.typed_answers import ANSWERING, answer_in, answer_of, has_answer
from papergen.reading.text.ledger import Ledger, fault
from papergen.reading.text.lexicon import CHECK_MARKS, CROSSES, Lexicon
from papergen.reading.text.meanings import Answer, Role
from papergen.reading.text.tokens import Kind, Token, from_first_square, has_squares


class Tick(StrEnum):
    """What a cell says to its heading's question. The values are the keys of typed_words.TICKS."""

    YES = auto()
    NO = auto()


_SIGNS = dict.fromkeys((*CHECK_MARKS, *"1*+/"), Tick.YES) | dict.fromkeys("0oO", Tick.NO)
_MEANING_OF_NO = {
    Role.HIT: Answer.MISS,
    Role.MISS: Answer.HIT,
    Role.DESTROYED: Answer.AFLOAT,
}
_RINGS = "oO"
_FOR_AN_EMPTY_CELL = {*"-.·"}
_SUNK_LETTERS = "sS"


def tick_in(text: str, lexicon: Lexicon) -> Tick | None:
    """The yes or no that the whole text gives, as "✓", "1", "y" and "false" do."""
    meaning = _SIGNS.get(text) or lexicon.words.meaning(typed_words.TICKS, text)
    return Tick(meaning) if meaning else None


def answer_token(cell: Cell, answer: Answer) -> Token:
    """A token for a whole cell, which gives this answer whatever its text is."""
    return Token(Kind.ANSWER, cell.text, cell, meaning=answer)


class TickColumns:
    """Reads the cells under a log's headings Hit, Miss and Sunk."""

    def __init__(
        self, rows: list[Row], header: LogHeader, lexicon: Lexicon, ledger: Ledger
    ) -> None:
        self._roles, self._lexicon, self._ledger = header.roles, lexicon, ledger
        self._denials: set[Token] = set()  # the answers that a "no" gave
        self._texts_by_column: dict[int, set[str]] = defaultdict(set)  # with each tick as a `Tick`
        self._sides = _sides_with_only_hits(header)
        for cell in _cells_of_shots(rows, header, lexicon):
            if self._roles.get(cell.column) in TICKED:
                self._texts_by_column[cell.column].add(tick_in(cell.text, lexicon) or cell.text)

    def read_cell(self, cell: Cell, role: Role, tokens: list[Token]) -> list[Token]:
        """The tokens of one cell under such a heading, given those that it would have elsewhere."""
        tick = self._tick_under(cell, role)
        if tick == Tick.YES:
            return [answer_token(cell, Answer(role))]
        if tick == Tick.NO:
            denial = answer_token(cell, _MEANING_OF_NO[role])
            self._denials.add(denial)
            return [denial]
        return _in_place_of_a_tick(cell, Answer(role), tokens)

    def read_together(self, tokens: list[Token]) -> list[Token]:
        """The tokens of a row with a shot, once its ticks and empty cells are taken as a whole."""
        if not self._texts_by_column:  # Nothing has been seen in any column of ticks.
            return tokens
        needless = self._needless_denials(tokens)
        self._ledger.read(needless)
        tokens = [token for token in tokens if token not in needless]
        if self._holds_only_hits():
            for column, side in self._sides.items():
                tokens = self._with_miss_for_no_tick(tokens, column, side)
        return tokens

    def _with_miss_for_no_tick(self, tokens: list[Token], column: int, side: range) -> list[Token]:
        """A row's tokens, with a miss in this Hit column if its side has a shot and no answer."""
        own = [token for token in tokens if token.column in side]
        if has_answer(own) or not has_squares(own):
            return tokens
        self._ledger.state(Note("Read a shot with no tick for a hit as a miss."))
        end = tokens.index(own[-1]) + 1
        miss = answer_token(Cell(own[0].line, column, ""), Answer.MISS)
        return [*tokens[:end], miss, *tokens[end:]]

    def _tick_under(self, cell: Cell, role: Role) -> Tick | None:
        """The yes or no that a cell gives under its heading. Under Sunk, an S is a yes.

        A cross is a yes, unless the column has another mark for that. So is a ring under Miss.
        """
        if cell.text in CROSSES or (role == Role.MISS and cell.text in _RINGS):
            return Tick.NO if Tick.YES in self._texts_by_column[cell.column] else Tick.YES
        if role == Role.DESTROYED and cell.text in _SUNK_LETTERS:
            return Tick.YES
        return tick_in(cell.text, self._lexicon)

    def _holds_only_hits(self) -> bool:
        """Whether the Hit columns have a hit, and nothing else but dashes and dots."""
        held = {text for column in self._sides for text in self._texts_by_column.get(column, ())}
        held -= _FOR_AN_EMPTY_CELL
        return bool(held) and all(map(self._is_a_hit, held))

    def _is_a_hit(self, held: str) -> bool:
        """Whether what a Hit column holds can be a hit: a yes, a cross, "sunk" or a unit's name."""
        if held in (Tick.YES, *CROSSES) or self._lexicon.names.find(held):
            return True
        first_word = held.partition(" ")[0]
        return answer_in(first_word, self._lexicon) in (Answer.HIT, Answer.DESTROYED)

    def _needless_denials(self, tokens: list[Token]) -> list[Token]:
        """Each "no" that adds nothing: under Hit if Miss is ticked, or under Sunk for a miss."""
        denials = [token for token in tokens if token in self._denials]
        stated = [token for token in tokens if token.kind in ANSWERING and token not in denials]
        needless = self._left_to_another_column(denials, is_answered=bool(stated))
        if self._is_a_miss({*stated, *denials} - {*needless}):
            needless += [token for token in denials if token.meaning == Answer.AFLOAT]
        return needless

    def _left_to_another_column(self, denials: list[Token], *, is_answered: bool) -> list[Token]:
        """Each "no" under Hit or Miss, where the log has both columns and the row has an answer.

        If the row has none, a cross among them may have been meant as its tick, and is refused.
        """
        doubled = [token for token in denials if token.meaning in self._roles.values()]
        if is_answered:
            return doubled
        if crosses := [token for token in doubled if token.text in CROSSES]:
            raise fault(crosses[0], "may be a yes or a no. Tick the other column too, or type yes.")
        return []

    def _is_a_miss(self, answers: set[Token]) -> bool:
        """Whether a row's answers, apart from "not sunk", say nothing but "miss"."""
        results = (token for token in answers if token.meaning != Answer.AFLOAT)
        return all(answer_of(token, self._lexicon) == Answer.MISS for token in results)


def _cells_of_shots(rows: list[Row], header: LogHeader, lexicon: Lexicon) -> list[Cell]:
    """The cells below the header, less those of a rule line, a total or the header typed again.

    A square may fill two cells, as in "B,10", so with no whole square every row counts.
    """
    below = [row for row in rows if row.line > header.row.line]
    shots = [row for row in below if lexicon.square.search(row.text)]
    return [cell for row in shots or below for cell in row.filled]


def _sides_with_only_hits(header: LogHeader) -> dict[int, range]:
    """Each Hit column, with the columns that it answers for, in a log with no Miss or Result.

    One answers for the whole row. Under `Ann,Hit?,Ben,Hit?`, each answers for its player's part.
    """
    if header.columns_of(Role.MISS) or header.columns_of(Role.SAID):
        return {}
    hits = header.columns_of(Role.HIT)
    starts = [0] if len(hits) == 1 else sorted({*header.columns_of(Role.SHOT), *header.owners})
    sides = [range(start, end) for start, end in pairwise([*starts, sys.maxsize])]
    return {column: side for side in sides for column in hits if column in side}


def _in_place_of_a_tick(cell: Cell, heading: Answer, tokens: list[Token]) -> list[Token]:
    """The tokens of a cell that holds an answer, squares or a unit where a tick could be.

    Under Hit, "miss" stands as it is, "A1 B2" are two hits, and "Cruiser" is a hit on it.
    """
    if any(token.kind == Kind.ANSWER for token in tokens):
        return tokens
    if has_squares(tokens):
        return _each_square_answered(cell, heading, tokens)
    if tokens[0].kind not in ANSWERING:
        raise fault(cell, "is not a tick. Type yes or no, or leave it empty.")
    if tokens[0].kind == Kind.UNIT_NAME or heading == Answer.DESTROYED:
        return [answer_token(cell, heading), *tokens]
    return tokens


def _each_square_answered(cell: Cell, answer: Answer, tokens: list[Token]) -> list[Token]:
    """The cell's tokens with this answer after each square: "A1-A2" becomes "A1 hit A2 hit"."""
    answered = []
    for token in tokens:
        for square in token.squares:
            answered += [
                Token(Kind.SQUARES, token.text, cell, (square,)),
                answer_token(cell, answer),
            ]
    return answered + [token for token in tokens if not token.squares]


def refuse_unheaded_ticks(
    rows: list[list[Token]], wordy_rows: list[list[Token]], header: LogHeader, lexicon: Lexicon
) -> None:
    """Refuse ticks that only an unread heading could show to be hits or misses.

    That is so if they fill more columns than the squares do, as in `A1,x,` and `B2,,x`, or if one
    of the `wordy_rows`, which have no call, is a heading that was not cut into columns.
    """
    tokens = [token for row in rows for token in from_first_square(row)]
    ticks = [t for t in tokens if t.column not in header.roles and _may_be_a_tick(t, lexicon)]
    if not ticks:
        return
    if _fill_more_columns_than_squares(ticks, tokens):
        raise fault(ticks[0], "may be a tick under an unknown heading. Type hit or miss.")
    _refuse_uncut_headings(chain.from_iterable(wordy_rows))


def _fill_more_columns_than_squares(ticks: list[Token], tokens: list[Token]) -> bool:
    """Whether ticks that are alone in their cells take up more columns than the squares do."""
    tick_columns = {tick.column for tick in ticks if tick.text == tick.cell.text}
    square_columns = {token.column for token in tokens if token.squares}
    return len(tick_columns) > len(square_columns)


def _may_be_a_tick(token: Token, lexicon: Lexicon) -> bool:
    """Whether a token is a cross, or a word or sign for yes."""
    return token.text in CROSSES or tick_in(token.text, lexicon) == Tick.YES


def _refuse_uncut_headings(words: Iterable[Token]) -> None:
    """Refuse "hit" and "miss" with only a space between them, as in the heading "Shot Hit Miss"."""
    for left, right in pairwise(words):
        if {left.meaning, right.meaning} == {Answer.HIT, Answer.MISS} and left.after.isspace():
            raise fault(left.cell, "needs commas between its columns, here and below.")
