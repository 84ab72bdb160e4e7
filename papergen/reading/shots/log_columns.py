"""The headings of a shot log, and its cells cut into tokens in their columns' roles."""

import re
from collections import defaultdict
from itertools import count, pairwise, takewhile

from papergen.game.notes import Note
from papergen.language import typed_words
from papergen.reading.files.table import Cell, Row
from papergen.reading.shots.answers import SPOKEN, meaning_of
from papergen.reading.shots.players import number_in
from papergen.reading.text.cutting import tokens_in
from papergen.reading.text.ledger import Ledger, fault
from papergen.reading.text.lexicon import CHECK_MARKS, CROSSES, Lexicon
from papergen.reading.text.plain import plain, without_possessive
from papergen.reading.text.rows import HEADINGS_WITHIN, row_tokens
from papergen.reading.text.tokens import Kind, Token

SHOT_AT = "may name who was shot at. Name the player who fired, as in: player,shot,said"

_TICKS = {**dict.fromkeys((*CHECK_MARKS, *"1*+/"), "yes"), **dict.fromkeys("0oO", "no")}
# Under these headings, a tick is the answer. This is what "no" means under each.
_TICKED = {"hit": "miss", "miss": "hit", "destroyed": "afloat"}
_NAMING = ("word", "pronoun", "letter")  # the kinds of token that may name a player


class Columns:
    def __init__(
        self, rows: list[Row], legend: dict[str, str], lexicon: Lexicon, ledger: Ledger
    ) -> None:
        self._lexicon, self._words, self._ledger = lexicon, lexicon.words, ledger
        self._legend = legend
        self.header = Row(0, ())
        self.roles: dict[int, str] = {}  # by column
        self.owners: dict[int, Token] = {}  # where the players have a column each
        top = list(takewhile(self._is_above_the_shots, rows[:HEADINGS_WITHIN]))
        body = [cell for row in rows[len(top) :] for cell in row.filled]
        self._shots = [cell for cell in body if lexicon.square.search(cell.text)]
        self._shot_columns = {cell.column for cell in self._shots}
        for above, row in zip([Row(0, ()), *top], top, strict=False):
            self._try_as_header(row, above)
        self._set_aside_a_tally([*body, *self.header.filled])
        self.name_players = bool(self.owners) or "player" in self.roles.values()
        self._denials: set[Token] = set()  # the answers that a "no" gave
        self._ticks: dict[int, set[str]] = defaultdict(set)  # what each column of ticks holds
        for cell in (cell for cell in body if self.roles.get(cell.column) in _TICKED):
            self._ticks[cell.column].add(self._tick(cell.text) or cell.text)

    def tokens(self, row: Row) -> list[Token]:
        """Nothing, for the header itself. A row of one cell has no columns to go by."""
        if row.cells == self.header.cells:
            self._ledger.furniture(row.filled)
            return []
        has_columns = any(row.cells[1:]) or self.roles.get(0) in _TICKED
        roles = self.roles if has_columns and row.line > self.header.line else {}
        tokens = row_tokens(row, roles, self._in_role, self._lexicon, self._ledger)
        if roles and self._ticks and any(token.squares for token in tokens):
            tokens = self._with_no_tick(tokens)
        return tokens

    def is_under_a_target(self, name: Token) -> bool:
        """A name under "Target" or "Fired at" is not that of the player who fired."""
        role = self.roles.get(name.column)
        if self.owners or role == "player" or name.text != name.cell.text:
            return False
        return role == "shot" or self._words.is_in(
            typed_words.TARGETS, _at(self.header, name.column)
        )

    def refuse_unheaded_ticks(self, shots: list[list[Token]], prose: list[Token]) -> None:
        """Only their headings could tell ticks for hits from ticks for misses."""
        marks = [token for tokens in shots for token in tokens if token.column not in self.roles]
        ticks = [t for t in marks if t.text in CROSSES or self._tick(t.text) == "yes"]
        columns = {tick.column for tick in ticks if tick.text == tick.cell.text}
        if len(columns) > len({token.column for line in shots for token in line if token.squares}):
            raise fault(ticks[0], "may be a tick under an unknown heading. Type hit or miss.")
        for left, right in pairwise(prose if ticks else ()):  # "Shot Hit Miss"
            if {left.meaning, right.meaning} == {"hit", "miss"} and left.after.isspace():
                raise fault(left.cell, "needs commas between its columns, here and below.")

    def _tick(self, text: str) -> str | None:
        return _TICKS.get(text) or self._words.meaning(typed_words.TICKS, text)

    def _is_above_the_shots(self, row: Row) -> bool:
        """It has no squares, but for the headings P1 and P2, or a caption's, as in "Class 5B"."""
        squares = {found[0].upper() for found in self._lexicon.square.finditer("|".join(row.cells))}
        is_a_caption = self._words.has(typed_words.CAPTIONS, row.text.partition(" ")[0])
        return is_a_caption or squares in (set(), {"P1", "P2"})

    def _try_as_header(self, row: Row, above: Row) -> None:
        """The header is the row with the most known headings."""
        roles, owners = {}, {}
        for cell in row.filled:
            role, name = self._heading(cell.text)
            name = name or _at(above, cell.column)  # A row of names may stand over the headings.
            if role:
                roles[cell.column] = role
            if name and cell.column in self._shot_columns and role not in ("said", "turn", "aside"):
                owners[cell.column] = Token(Kind.PLAYER, name, cell)
        has_player = any(role == "player" and at not in owners for at, role in roles.items())
        names = {plain(owner.text) for owner in owners.values()}
        if has_player or len(names) < 2 or self._do_rows_head_themselves():
            owners = {}
        for column, owner in owners.items():
            if self._may_name_a_target(owner):
                raise fault(owner.cell, SHOT_AT)
            if roles.get(column) == "player":
                roles[column] = "shot"
        if (owners or len(roles) > 1) and len(roles) >= len(self.roles):
            self.header, self.roles, self.owners = row, roles, owners

    def _heading(self, text: str) -> tuple[str | None, str]:
        """The column's role, and the player whom it names."""
        text = re.sub(r"#$", " number", text).strip()
        text = re.sub(r"(?i)\by(es)?/no?\b", "", without_possessive(text))  # as in "Hit? (Y/N)"
        for length in (2, 1):  # "Player 1 shot", "P1 result"
            name = " ".join(text.split()[:length])
            if number_in(name, self._words) and not name.isdigit():
                return self._words.heading(
                    typed_words.LOG_HEADINGS, text.removeprefix(name)
                ).role, name
        roles, rest = self._words.heading(typed_words.LOG_HEADINGS, text)
        if not roles:
            return None, text
        if {*roles} == {"turn", "player"}:  # "Player number"
            return "player", ""
        is_a_name = rest == "my" or not (
            rest.isdigit() or self._words.has(typed_words.LIST_FILLERS, rest)
        )
        return "said" if len(_TICKED.keys() & roles) > 1 else roles[0], rest if is_a_name else ""

    def _do_rows_head_themselves(self) -> bool:
        """As "Ann: B3" and "Hits: B3" do. A row of words above only such rows is a title."""
        firsts = {cell.line: cell for cell in reversed(self._shots[:HEADINGS_WITHIN])}
        for cell in firsts.values():
            lead = list(takewhile(lambda token: not token.squares, tokens_in(cell, self._lexicon)))
            is_named = any(t.kind in _NAMING and not meaning_of(t, self._lexicon) for t in lead)
            if not (is_named or (lead and lead[-1].kind == Kind.ANSWER and ":" in lead[-1].after)):
                return False
        return True

    def _may_name_a_target(self, owner: Token) -> bool:
        """In any language, a heading such as "Shots at Ben" has a small word beside the name."""
        name, heading = plain(owner.text).split(), owner.cell.text
        has_small_word = not heading.islower() and any(w in name for w in heading.split())
        is_a_phrase = len(name) > 1 and has_small_word and not name[-1].isdigit()
        return is_a_phrase or self._words.is_in(typed_words.TARGETS, owner.text)

    def _set_aside_a_tally(self, cells: list[Cell]) -> None:
        """What stands to the right of the answers, past an empty column, is not part of the log."""
        filled = {cell.column for cell in cells}
        last_shot = max(self._shot_columns or filled, default=0)
        answers = min((column for column in filled if column > last_shot), default=last_shot)
        gap = next(column for column in count(answers) if column not in filled)
        has = {role for column, role in self.roles.items() if column < gap}
        wanted = {"player", "said", "destroyed", "unit", *(() if "said" in has else _TICKED)} - has
        self.roles |= {
            at: "aside" for at in filled if at > gap and self.roles.get(at) not in wanted
        }

    def _in_role(self, cell: Cell, role: str | None) -> list[Token]:
        if role == "player":
            return [Token(Kind.PLAYER, cell.text, cell)]
        if role == "defender":
            if not self.name_players:
                raise fault(cell, SHOT_AT)
            role = "aside"
        is_an_answer = bool(self._words.meaning(typed_words.ANSWERS, cell.text))
        if role == "aside" and (not is_an_answer or {"said", *_TICKED} & {*self.roles.values()}):
            self._ledger.note([cell], always_report=is_an_answer or not self.header.cells)
            return []
        tokens, tick = (
            tokens_in(cell, self._lexicon, odd_names=role != "shot"),
            self._tick(cell.text),
        )
        first, last = tokens[0], tokens[-1]
        only = first.kind if first is last else None
        if role == "turn" and only in ("number", "time", "blank"):
            return []
        if role == "said" and tick and only != "blank" and cell.text.lower() not in self._legend:
            return [_answer(cell, "hit" if tick == "yes" else "miss")]
        if role in ("unit", *_TICKED) and only == "blank" and not tick:
            return []
        if role in _TICKED:
            return self._under_an_answer(cell, role, tokens)
        if role == "unit" and ((unit := self._lexicon.names.find(cell.text)) or tick == "no"):
            return [Token(Kind.UNIT_NAME, cell.text, cell, unit=unit)] if unit else []
        # In a cell of only "hit C1", after the shot's, C1 is a cruiser.
        is_a_hit = len(tokens) == 2 and first.meaning in ("hit", "destroyed") and role != "shot"
        follows_a_shot = is_a_hit and any(at < cell.column for at in self._shot_columns)
        if follows_a_shot and (unit := self._lexicon.names.find(last.text)):
            return [first, Token(Kind.UNIT_NAME, last.text, cell, unit=unit)]
        return tokens

    def _under_an_answer(self, cell: Cell, role: str, tokens: list[Token]) -> list[Token]:
        """Under Hit, Miss or Sunk: a tick, the answer spelt out, squares, or a unit."""
        tick, kind = self._tick(cell.text), tokens[0].kind
        # A cross is a tick, unless the column has another mark for that. So is a ring under Miss.
        if cell.text in CROSSES or (role == "miss" and cell.text in "oO"):
            tick = "no" if "yes" in self._ticks[cell.column] else "yes"
        if tick == "yes" or (role == "destroyed" and cell.text in "sS"):
            return [_answer(cell, role)]
        if tick == "no":
            self._denials.add(denial := _answer(cell, _TICKED[role]))
            return [denial]
        if any(token.kind == Kind.ANSWER for token in tokens):
            return tokens
        if any(token.squares for token in tokens):
            each = [Token(Kind.SQUARES, t.text, cell, (s,)) for t in tokens for s in t.squares]
            others = [token for token in tokens if not token.squares]
            return [*(part for square in each for part in (square, _answer(cell, role))), *others]
        if kind not in SPOKEN:
            raise fault(cell, "is not a tick. Type yes or no, or leave it empty.")
        return (
            [_answer(cell, role), *tokens]
            if kind == Kind.UNIT_NAME or role == "destroyed"
            else tokens
        )

    def _with_no_tick(self, tokens: list[Token]) -> list[Token]:
        """Under a lone Hit that is only ever ticked, no tick is a miss."""
        tokens = self._without_idle_denials(tokens)
        said = [token for token in tokens if token.kind in SPOKEN]
        columns = [at for at, role in self.roles.items() if role in ("hit", "miss", "said")]
        is_lone = [self.roles[at] for at in columns] == ["hit"]
        ticks = self._ticks.get(columns[0]) if is_lone else None
        if not said and ticks and ticks <= {"yes", *CROSSES}:
            self._ledger.state(Note("Read a shot with no tick for a hit as a miss."))
            tokens.append(_answer(Cell(tokens[0].line, columns[0], ""), "miss"))
        return tokens

    def _without_idle_denials(self, tokens: list[Token]) -> list[Token]:
        """A "no" under Hit adds nothing to a tick under Miss, nor one under Sunk to a miss."""
        said = [t for t in tokens if t.kind in SPOKEN and t not in self._denials]
        denials = [token for token in tokens if token in self._denials]
        idle = [token for token in denials if token.meaning in self.roles.values()]
        if not said and (crosses := [token for token in idle if token.text in CROSSES]):
            raise fault(crosses[0], "may be a yes or a no. Tick the other column too, or type yes.")
        idle = idle if said else []
        answers = [t for t in said + denials if t not in idle and t.meaning != "afloat"]
        if all(meaning_of(token, self._lexicon) == "miss" for token in answers):
            idle += [token for token in denials if token.meaning == "afloat"]
        self._ledger.read(idle)
        return [token for token in tokens if token not in idle]


def _answer(cell: Cell, meaning: str) -> Token:
    return Token(Kind.ANSWER, cell.text, cell, meaning=meaning)


def _at(row: Row, column: int) -> str:
    return "".join(row.cells[column : column + 1])
