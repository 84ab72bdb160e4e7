"""The cells of a shot log, cut into tokens as their columns' roles require.

Under `Turn,Player,Shot,Result,Notes`, the row `3,1,B3,1,lucky` becomes a player, a square and a
hit. The turn's number gives no token, and "lucky" is a note.
"""

import re

from papergen.language import typed_words
from papergen.reading.files.table import Cell, Row
from papergen.reading.shots.header import SHOT_AT, TICKED, LogBody, LogHeader
from papergen.reading.shots.legend import Legend
from papergen.reading.shots.signs import with_leading_dot
from papergen.reading.shots.ticks import Tick, TickColumns, answer_token, tick_in
from papergen.reading.shots.typed_answers import answer_in
from papergen.reading.text.cutting import tokens_in
from papergen.reading.text.ledger import Ledger, fault
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Answer, Role
from papergen.reading.text.rows import row_tokens
from papergen.reading.text.tokens import Kind, Token, has_squares

_COUNTS = (Kind.NUMBER, Kind.TIME, Kind.BLANK)  # what may stand alone under Turn
_MAY_HOLD_A_DOT = (None, Role.SAID, Role.HIT, Role.MISS)  # as the answer "miss"
_COUNT_BEFORE_A_NAME = re.compile(r"^#?\d+[.):]? (?:- )?(?=[^\W\d]{2}|[12]$)")  # in "3. Ann"
_CROSSES_AND_A_LETTER = re.compile(r"(?i)(xx?)(?P<letter>[^\W\dx])")


class LogCutter:
    """Cuts the rows of one log into tokens."""

    def __init__(
        self,
        rows: list[Row],
        header: LogHeader,
        body: LogBody,
        legend: Legend,
        lexicon: Lexicon,
        ledger: Ledger,
    ) -> None:
        self._header, self._shot_columns, self._legend = header, body.shot_columns, legend
        self._lexicon, self._ledger = lexicon, ledger
        self._ticks = TickColumns(rows, header, lexicon, ledger)

    def tokens(self, row: Row) -> list[Token]:
        """The tokens of one row. The header has none, wherever it is repeated."""
        if row.cells == self._header.row.cells:
            self._ledger.furniture(row.filled)
            return []
        roles = self._header.roles if self._goes_by_the_header(row) else {}
        tokens = row_tokens(row, roles, self._cut_cell, self._lexicon, self._ledger)
        if row.line > self._header.row.line and has_squares(tokens):
            return self._ticks.read_together(tokens)
        return tokens

    def _goes_by_the_header(self, row: Row) -> bool:
        """Whether a row is below the header, and is in columns.

        A row of one cell, such as "Ann B3 hit", is not, unless that cell is under Hits or the like.
        """
        has_columns = any(row.cells[1:]) or self._header.roles.get(0) in TICKED
        return has_columns and row.line > self._header.row.line and not self._is_a_total(row)

    def _is_a_total(self, row: Row) -> bool:
        """Whether a row is a caption and only figures, as "Total,2" is."""
        is_captioned = self._lexicon.words.has(typed_words.CAPTIONS, row.cell(0))
        return is_captioned and all(map(str.isdecimal, row.texts[1:]))

    def _cut_cell(self, cell: Cell, role: str | None) -> list[Token]:
        """The tokens of one cell, in a column with this role."""
        if role == Role.PLAYER:
            return [Token(Kind.PLAYER, _COUNT_BEFORE_A_NAME.sub("", cell.text), cell)]
        if role == Role.DEFENDER and not self._header.names_players:
            raise fault(cell, SHOT_AT)
        if role in (Role.DEFENDER, Role.ASIDE) and self._set_aside(cell):
            return []
        if role == Role.SAID:
            cell = self._with_letter_apart(cell)
        # Under Shot, "B2" is a square even in a game with a unit of that name.
        tokens = tokens_in(cell, self._lexicon, odd_names=role != Role.SHOT)
        if role in _MAY_HOLD_A_DOT and (dotted := with_leading_dot(cell, tokens)):
            return dotted
        if self._says_nothing(cell, role, tokens):
            return []
        return self._under_heading(cell, role, tokens)

    def _with_letter_apart(self, cell: Cell) -> Cell:
        """The cell as "xx D" if it is "xxD": the printed log asks for a unit's letter there."""
        found = _CROSSES_AND_A_LETTER.fullmatch(cell.text)
        if found and self._lexicon.names.by_letter(found["letter"]):
            return cell._replace(text=" ".join(found.groups()))
        return cell

    def _set_aside(self, cell: Cell) -> bool:
        """Make a note of a cell under Notes or the like, and return whether that was done.

        It is not done if the cell is an answer, in a log with no other column for answers.
        """
        is_an_answer = bool(answer_in(cell.text, self._lexicon))
        if is_an_answer and not self._header.has_answer_column:
            return False
        self._ledger.note([cell], always_report=is_an_answer or not self._header.exists)
        return True

    def _says_nothing(self, cell: Cell, role: str | None, tokens: list[Token]) -> bool:
        """Whether a cell is only a count under Turn, or only a dash under Unit or among ticks."""
        if len(tokens) > 1:
            return False
        if role == Role.TURN:
            return tokens[0].kind in _COUNTS
        is_blank = tokens[0].kind == Kind.BLANK and not tick_in(cell.text, self._lexicon)
        return is_blank and (role == Role.UNIT or role in TICKED)

    def _under_heading(self, cell: Cell, role: str | None, tokens: list[Token]) -> list[Token]:
        """The cell's tokens, as its heading changes them: "yes" under Result is a hit."""
        if role in TICKED:
            return self._ticks.read_cell(cell, Role(role), tokens)
        if role == Role.SAID and (answer := self._ticked_answer(cell, tokens)):
            return [answer_token(cell, answer)]
        if role == Role.UNIT:
            if unit := self._lexicon.names.find(cell.text):
                return [Token(Kind.UNIT_NAME, cell.text, cell, unit=unit)]
            if tick_in(cell.text, self._lexicon) == Tick.NO:  # "none"
                return []
        return tokens if role == Role.SHOT else self._with_units_code(cell, tokens)

    def _ticked_answer(self, cell: Cell, tokens: list[Token]) -> Answer | None:
        """A hit for a yes, and a miss for a no, unless it is punctuation or is in the legend."""
        tick = tick_in(cell.text, self._lexicon)
        if not tick or tokens[0].kind == Kind.BLANK or cell.text.lower() in self._legend:
            return None
        return Answer.HIT if tick == Tick.YES else Answer.MISS

    def _with_units_code(self, cell: Cell, tokens: list[Token]) -> list[Token]:
        """The tokens, with C1 as a cruiser in a cell of only "hit C1" to the right of the shots."""
        match tokens:
            case [answer, code] if answer.meaning in (Answer.HIT, Answer.DESTROYED):
                follows_a_shot = any(column < cell.column for column in self._shot_columns)
                if follows_a_shot and (unit := self._lexicon.names.find(code.text)):
                    return [answer, Token(Kind.UNIT_NAME, code.text, cell, unit=unit)]
        return tokens
