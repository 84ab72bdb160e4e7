"""The headings of a shot log, and its cells cut into tokens in their columns' roles."""

from collections import defaultdict
from itertools import takewhile
from typing import NamedTuple

from papergen.game.errors import LineError
from papergen.language import typed
from papergen.reading.files.table import Cell, Row
from papergen.reading.shots.players import number_in
from papergen.reading.text.cutting import tokens_in
from papergen.reading.text.ledger import Ledger, fault
from papergen.reading.text.lexicon import CHECK_MARKS, CROSSES, Lexicon
from papergen.reading.text.plain import plain, without_possessive
from papergen.reading.text.rows import HEADINGS_WITHIN, row_tokens
from papergen.reading.text.tokens import Token

_TICKS = {**dict.fromkeys((*CHECK_MARKS, *"1*+/"), "yes"), **dict.fromkeys("0oO", "no")}
_TICKED = ("hit", "miss", "destroyed")  # Under these headings, a tick is the answer.
_OPPOSITE = {"hit": "miss", "miss": "hit"}


class Header(NamedTuple):
    row: Row
    roles: dict[int, str]  # by column
    owners: dict[int, Token]  # where the players have a column each


class Columns:
    def __init__(self, rows: list[Row], lexicon: Lexicon, ledger: Ledger) -> None:
        self._lexicon, self._ledger = lexicon, ledger
        top = list(takewhile(lambda row: not self._is_a_shot(row), rows[:HEADINGS_WITHIN]))
        self._shot_columns = {column for row in rows[len(top) :] for column in self._shots_in(row)}
        headers = [
            self._as_header(row, above) for above, row in zip([None, *top], top, strict=False)
        ]
        found = [header for header in reversed(headers) if header]
        self.header = max(found, key=lambda header: len(header.roles), default=None)
        self.roles = self.header.roles if self.header else {}
        self.owners = self.header.owners if self.header else {}
        self._typed: dict[int, set[str]] = defaultdict(set)  # what each column of ticks holds
        for cell in (cell for row in rows if self.is_under(row) for cell in row.filled):
            if self.roles.get(cell.column) in _TICKED:
                self._typed[cell.column].add(self._tick(cell.text) or cell.text)
        if not self.header:
            self._refuse_unaligned_ticks(top)

    def is_under(self, row: Row) -> bool:
        return self.header is not None and row.line > self.header.row.line

    def tokens(self, row: Row) -> list[Token]:
        """Nothing, for the header itself. A row of one cell has no columns to go by."""
        if self.header and row.cells == self.header.row.cells:
            self._ledger.furniture(row.filled)
            return []
        has_columns = any(row.cells[1:]) or self.roles.get(0) in _TICKED
        roles = self.roles if self.is_under(row) and has_columns else {}
        tokens = row_tokens(row, roles, self._in_role, self._lexicon, self._ledger)
        if roles and any(token.squares for token in tokens):
            return self._with_blanks_read(tokens, row)
        return tokens

    def _is_a_shot(self, row: Row) -> bool:
        """And not a title with a square in it, such as "Class 5B"."""
        first_word = row.text.partition(" ")[0]
        return bool(self._shots_in(row)) and not self._lexicon.words.has(typed.CAPTIONS, first_word)

    def _shots_in(self, row: Row) -> list[int]:
        cells = [cell for cell in row.filled if self._lexicon.square.search(cell.text)]
        heads = {cell.text[:3].strip("' ").upper() for cell in cells}
        has_one_each = len(self._lexicon.square.findall(row.text)) == len(cells)
        return [] if heads == {"P1", "P2"} and has_one_each else [cell.column for cell in cells]

    def _as_header(self, row: Row, above: Row | None) -> Header | None:
        roles, owners = {}, {}
        for cell in row.filled:
            role, owner = self._heading(cell)
            if role:
                roles[cell.column] = role
            if cell.column in self._shot_columns and role in (None, "shot", "player", *_TICKED):
                over = above.cells[cell.column : cell.column + 1] if above else ()
                if name := owner or "".join(over):  # A row of names may stand over the headings.
                    owners[cell.column] = Token("player", name, cell)
        has_player = any(role == "player" and c not in owners for c, role in roles.items())
        if has_player or len({plain(owner.text) for owner in owners.values()}) < 2:
            owners = {}
        if target := next(filter(self._may_name_a_target, owners.values()), None):
            raise _may_be_the_target(target.cell)
        roles = {
            c: "shot" if c in owners and role == "player" else role for c, role in roles.items()
        }
        is_headed = len(roles) > 1 or owners
        return Header(row, roles, owners) if is_headed and len(row.filled) > 1 else None

    def _may_name_a_target(self, owner: Token) -> bool:
        """A heading such as "Shots at Ben" has a small word beside the name."""
        words, name = self._lexicon.words, plain(owner.text).split()
        if words.is_in(typed.TARGETS, owner.text):
            return True
        as_typed = owner.cell.text
        has_small_word = any(word in name and word.isalpha() for word in as_typed.split())
        is_a_phrase = len(name) > 1 and not number_in(owner.text, words)
        return is_a_phrase and has_small_word and not as_typed.islower()

    def _heading(self, cell: Cell) -> tuple[str | None, str]:
        """The column's role, and the player whom it names."""
        words, text = self._lexicon.words, without_possessive(cell.text)
        if text == "#":
            return "turn", ""
        first_two = text.split()[:2]
        for length in (2, 1):  # "Player 1 shot", "P1 result"
            if number_in(name := " ".join(first_two[:length]), words) and not name.isdigit():
                rest = text.removeprefix(name)
                return words.heading(typed.LOG_HEADINGS, rest).role if rest else None, name
        roles, rest = words.heading(typed.LOG_HEADINGS, text)
        role = "said" if len({*roles} & {*_TICKED}) > 1 else next(iter(roles), None)
        is_name = rest and not rest.isdigit() and not words.has(typed.LIST_FILLERS, rest)
        return role, text if role is None else rest if is_name or rest == "my" else ""

    def _in_role(self, cell: Cell, role: str | None) -> list[Token]:
        if role == "player":
            return [Token("player", cell.text, cell)]
        has_no_answers = not {"said", *_TICKED} & {*self.roles.values()}
        is_an_answer = bool(self._lexicon.words.meaning(typed.ANSWERS, cell.text))
        if role == "aside" and not (is_an_answer and has_no_answers):
            self._ledger.note([cell], always_report=is_an_answer)
            return []
        tokens = tokens_in(cell, self._lexicon, odd_names=role != "shot")
        only = tokens[0].kind if len(tokens) == 1 else None
        if role == "turn" and only in ("number", "time", "blank"):
            return []
        if role == "said" and only != "blank" and (tick := self._tick(cell.text)):
            return [Token("answer", cell.text, cell, meaning="hit" if tick == "yes" else "miss")]
        if role in ("unit", *_TICKED) and (only == "blank" and not self._tick(cell.text)):
            return []
        if role in _TICKED:
            return self._under_an_answer(cell, role, tokens)
        if role == "unit" and (unit := self._lexicon.names.find(cell.text)):
            return [Token("name", cell.text, cell, unit=unit)]
        if role == "unit" and self._tick(cell.text) == "no":
            return []
        return self._with_a_code(tokens) if role in ("said", None) else tokens

    def check_shooter(self, player: Token) -> None:
        """A name under "Target" or "Fired at" is not that of the player who fired."""
        if not self.header or self.owners or self.roles.get(player.column) == "player":
            return
        heading = "".join(self.header.row.cells[player.column : player.column + 1])
        is_target = self._lexicon.words.is_in(typed.TARGETS, heading)
        if player.text == player.cell.text and (
            is_target or self.roles.get(player.column) == "shot"
        ):
            raise _may_be_the_target(player)

    def _tick(self, text: str) -> str | None:
        return _TICKS.get(text) or self._lexicon.words.meaning(typed.TICKS, text)

    def _under_an_answer(self, cell: Cell, role: str, tokens: list[Token]) -> list[Token]:
        """Under Hit, Miss or Sunk: squares, a tick, a unit, or the answer spelt out."""

        def answer(meaning: str) -> Token:
            return Token("answer", cell.text, cell, meaning=meaning)

        tick = self._tick(cell.text)
        # A cross is a tick, unless the column has another mark for that. So is a ring under Miss.
        if cell.text in CROSSES or (role == "miss" and cell.text in "oO"):
            tick = "no" if "yes" in self._typed[cell.column] else "yes"
        if tick == "yes":
            return [answer(role)]
        if tick == "no" and role == "destroyed":
            return [answer("afloat")]
        if tick == "no":
            return [] if _OPPOSITE[role] in self.roles.values() else [answer(_OPPOSITE[role])]
        if any(token.kind == "answer" for token in tokens):
            return tokens
        if any(token.squares for token in tokens):
            each = [Token("squares", t.text, cell, (s,)) for t in tokens for s in t.squares]
            others = [token for token in tokens if not token.squares]
            return [*(part for square in each for part in (square, answer(role))), *others]
        if role == "destroyed" and cell.text.lower() == "s":
            return [answer(role)]
        if tokens[0].kind == "name" or (role == "destroyed" and tokens[0].kind == "letter"):
            return [answer(role), *tokens]
        if tokens[0].kind == "letter":
            return tokens
        raise fault(cell, "is not a tick. Type yes or no, or leave it empty.")

    def _with_blanks_read(self, tokens: list[Token], row: Row) -> list[Token]:
        """Under a lone Hit that is only ever ticked, no tick is a miss. A miss is never afloat."""
        answers = [token for token in tokens if token.kind in ("answer", "letter", "name")]
        hits = [column for column, role in self.roles.items() if role == "hit"]
        is_lone = len(hits) == 1 and not {"miss", "said"} & {*self.roles.values()}
        ticks = self._typed[hits[0]] if is_lone else set()
        said = [token for token in answers if token.meaning != "afloat"]
        if not said and ticks and all(tick == "yes" or tick in CROSSES for tick in ticks):
            self._ledger.state("Read a shot with no tick for a hit as a miss.")
            said = [Token("answer", "", Cell(row.line, hits[0], ""), meaning="miss")]
            tokens = [*tokens, *said]
        if all(token.meaning == "miss" or token.text.lower() in ("m", "o") for token in said):
            idle = [t for t in answers if self.roles.get(t.column) == "destroyed" and t not in said]
            self._ledger.read(idle)
            return [token for token in tokens if token not in idle]
        return tokens

    def _with_a_code(self, tokens: list[Token]) -> list[Token]:
        """In a cell of only "hit C1", C1 is a cruiser."""
        first, code = tokens[0], tokens[-1]
        is_answer = len(tokens) == 2 and first.meaning in ("hit", "destroyed")
        follows_a_shot = any(column < first.column for column in self._shot_columns)
        if is_answer and follows_a_shot and (unit := self._lexicon.names.find(code.text)):
            code.kind, code.squares, code.unit = "name", (), unit
        return tokens

    def _refuse_unaligned_ticks(self, top: list[Row]) -> None:
        for row in top:
            words = self._lexicon.words
            roles = {words.meaning(typed.LOG_HEADINGS, word) for word in row.text.split()[:20]}
            if {"shot", "hit", "miss"} <= roles and None not in roles:
                raise LineError(
                    f"line {row.line}: these columns cannot be told apart. Put commas between "
                    "them, or type hit or miss after each square."
                )


def _may_be_the_target(name: Token | Cell) -> LineError:
    return fault(
        name, "may name who was shot at. Name the player who fired, as in: player,shot,said"
    )
