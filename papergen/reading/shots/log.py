"""A shot log, row by row."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from papergen.game.mends import quoted
from papergen.game.shooting.play import Call
from papergen.game.shooting.replay import LogRow
from papergen.language import typed
from papergen.reading.files.table import Table
from papergen.reading.shots import whole
from papergen.reading.shots.answers import SPOKEN, Answers, as_one, check_note, said_in
from papergen.reading.shots.calls import answered, has_calls
from papergen.reading.shots.columns import Columns
from papergen.reading.shots.players import Roll
from papergen.reading.shots.rows import SILENT, kind_of, spoilt_square
from papergen.reading.shots.turns import Turn, player_apart, turns_in
from papergen.reading.text.ledger import MAY_CORRECT, Ledger, fault, joined
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.names import follow_other_fleet
from papergen.reading.text.rows import has_square, text_rows
from papergen.reading.text.squares import example
from papergen.reading.text.tokens import Token


class Log(NamedTuple):
    rows: list[LogRow]
    owner: int | None = None  # whose the first placement is, if its file's name says
    is_ordered: bool = True  # Otherwise the order of the shots is lost, as in a tracking grid.
    are_players_guessed: bool = False
    is_one_list_each: bool = False  # Each player has one column, or one list.


@dataclass
class _Shot:
    line: int
    player: Token | None
    call: Call
    said: Answers


def read_log(table: Table, lexicon: Lexicon, files: Sequence[str]) -> tuple[Log, list[str]]:
    """`files` are the placements' names, which may say who is who."""
    rows = text_rows(table, lexicon)
    ledger = Ledger(rows, lexicon.matters)
    columns, roll = Columns(rows, lexicon, ledger), Roll(files, lexicon.words)
    lines = []
    for row in rows:
        tokens = columns.tokens(row)
        if roll.declare(row.text):
            ledger.furniture(tokens)
        elif columns.header and not columns.is_under(row):
            ledger.note(tokens)
        elif tokens:
            lines.append(tokens)
    whole.settle_rounds(lines, lexicon)
    whole.settle_rounds_in_words(lines, lexicon)
    whole.settle_short_players(lines, lexicon)
    whole.settle_opponents(lines, lexicon, roll.knows)
    in_shots = [token for tokens in lines if has_calls(tokens) for token in tokens]
    whole.check_order([row for row in rows if has_square(row, lexicon)], columns.roles, lexicon)
    whole.settle_crosses(in_shots, lexicon)
    whole.settle_sunk(in_shots, lexicon)
    if reading := follow_other_fleet([t for line in lines for t in line if t.unit], lexicon.names):
        ledger.state(reading)
    reader = _Reader(columns, roll, lexicon, ledger)
    for tokens in lines:
        reader.take(tokens)
    return reader.finish()


class _Reader:
    def __init__(self, columns: Columns, roll: Roll, lexicon: Lexicon, ledger: Ledger) -> None:
        self._columns, self._roll, self._lexicon, self._ledger = columns, roll, lexicon, ledger
        self._shots: list[_Shot] = []
        self._player: Token | None = None  # A row with no player goes on from the row above.
        self._for_all: Answers = ()  # from a row such as "Hits:"
        self._stray: list[Token] = []  # a word among the shots, which may be a player
        self._is_ordered = True

    def take(self, tokens: list[Token]) -> None:
        may_head_a_list = bool(self._for_all) or not self._shots
        kind = kind_of(tokens, self._lexicon, may_head_a_list=may_head_a_list)
        if kind in ("answer", "heading"):
            self._refuse_a_spoilt_shot(tokens, is_answered=kind == "answer")
        if kind in ("heading", "prose") and not self._shots:
            self._roll.titles.append(joined(tokens))
        if kind == "shots":
            for turn in turns_in(tokens, self._columns.owners, self._lexicon, self._ledger):
                self._take_turn(turn)
        elif kind == "answer" and self._shots:
            self._take_answer(tokens)
        elif kind == "answer for all":
            self._for_all, self._is_ordered = said_in(tokens, self._lexicon, self._ledger), False
            self._ledger.state(f"Read {quoted(tokens[0].text)} as the answer to the squares below.")
        elif kind == "heading" and not self._columns.header:
            self._take_heading(tokens)
        else:
            self._ledger.note(tokens)

    def finish(self) -> tuple[Log, list[str]]:
        self._check_notes()
        players = self._roll.numbered([shot.player for shot in self._shots if shot.player])
        if players.reading:
            self._ledger.state(players.reading)
        notes = self._ledger.close(f"Type each shot like: 1,{example(self._lexicon.labels)},hit")
        rows = [LogRow(s.line, players.number(s.player), s.call, s.said) for s in self._shots]
        is_ordered = self._is_ordered or bool(players.numbers)
        named = {shot.player for shot in self._shots}
        is_one_list_each = len(named) == len(players.numbers) == 2
        return Log(rows, players.owner, is_ordered, players.are_guessed, is_one_list_each), notes

    def _check_notes(self) -> None:
        for note in self._ledger.afterthoughts:
            is_about_a_shot = self._lexicon.matters(note.text)
            if is_about_a_shot and self._lexicon.words.is_in(typed.CORRECTIONS, note.text):
                raise fault(note, MAY_CORRECT)
        said: dict[int, Answers] = {}  # by line
        for shot in self._shots:
            said[shot.line] = said.get(shot.line, ()) + shot.said
        for note in self._ledger.remarks:
            if note.line in said:
                check_note(note, said[note.line], self._lexicon)

    def _take_turn(self, turn: Turn) -> None:
        player, tokens = turn
        if not has_calls(tokens):  # in a player's own column
            if said := [token for token in tokens if token.kind not in SILENT]:
                raise self._lexicon.not_a_square(said[0])
            self._ledger.note(tokens)
            return
        if not player and self._stray:
            raise fault(joined(self._stray), "may be a player. If so, end it with a colon.")
        if not player and self._columns.roles.get(tokens[0].column) == "player":
            raise fault(tokens[0], "is in the player's column. Start the row with its player.")
        self._player, self._stray = player or self._player, []
        self._roll.add(self._player)
        if player:
            self._columns.check_shooter(player)
        calls = answered(tokens, self._lexicon, self._ledger)
        first = next(token for token in tokens if token.kind in (*SPOKEN, "squares"))
        if not first.squares:
            # In a dialogue, "Ben: hit. B3" starts with the answer to the shot above.
            if player and self._shots and not self._shots[-1].said and not self._columns.header:
                raise fault(first, "may answer the shot above. Put each answer after its square.")
            self._is_ordered &= len(calls) == 1
        for call, heard in calls:
            self._shots.append(_Shot(first.line, self._player, call, heard or self._for_all))

    def _refuse_a_spoilt_shot(self, tokens: list[Token], *, is_answered: bool) -> None:
        first = tokens[0]
        is_a_square = first.kind == "player" and self._lexicon.square.search(first.text)
        if is_a_square and not self._roll.knows(first.text):
            raise fault(first, "is in the player's column. Start the row with its player.")
        may_be_a_title = not (is_answered or self._shots or self._columns.header)
        odd = spoilt_square(tokens, self._columns.roles, self._roll.knows)
        if odd and not may_be_a_title:
            raise self._lexicon.not_a_square(odd)

    def _take_answer(self, tokens: list[Token]) -> None:
        """It is about the shot above: "Ben: miss", or "You sank my Destroyer"."""
        last, row = self._shots[-1], joined(tokens)
        speaker, rest = player_apart(tokens, self._lexicon, self._ledger)
        said = said_in(rest, self._lexicon, self._ledger)
        name = speaker.text if speaker and tokens[0].kind != "pronoun" else ""
        if last.said:
            fits = not name and all(each.result in (None, "destroyed") for each in said)
        else:  # After several bare squares, it may head a new list.
            fits = all(shot.said or shot.line == last.line for shot in self._shots[-2:])
        is_in_columns = self._columns.header and tokens[-1].column > 0
        if is_in_columns or len(name.split()) > 2 or not (said and fits):
            raise fault(row, "has no square. Put each answer on the row of its shot.")
        last.said += said
        if not last.call.blockbuster:
            last.said = as_one(last.said, row.line)

    def _take_heading(self, tokens: list[Token]) -> None:
        """A row such as "Ann:" or "Player 2" names whose shots follow. "Round 1:" does not."""
        row, has_a_colon = joined(tokens), tokens[-1].after.endswith(":")
        names_a_target = self._lexicon.words.is_in(typed.TARGETS, row.text)
        player, rest = player_apart(tokens, self._lexicon, self._ledger)
        is_only_a_name = all(token.kind in (*SILENT, "turn") for token in rest)
        if names_a_target and self._shots and (has_a_colon or self._roll.mentioned(row.text)):
            raise fault(row, "may start another list. Start each row with its player.")
        if names_a_target or not (player and player.kind == "player" and is_only_a_name):
            self._ledger.note(tokens)
        elif has_a_colon or (len(player.text.split()) <= 2 and self._roll.knows(player.text)):
            self._player, self._for_all = player, ()
            self._roll.headings.append(player)
            self._ledger.furniture(tokens)
        else:
            self._stray = tokens if self._shots and len(tokens) <= 2 else self._stray
            self._ledger.note(tokens)
