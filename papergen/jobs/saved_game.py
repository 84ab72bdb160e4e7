"""A game at the prompt that is kept in a shot log, and goes on from it.

    player,shot,said,CLA10S-7MW,forces-417    The stamps say which game it is.
    1,B3,"sunk, Destroyer"
    2,C4,                                     A salvo's calls have no answers until it is whole.

The whole file is written afresh for each call, so that it is never left with half a line.
"""

import os
from collections.abc import Sequence

from papergen.codes.code import tidy
from papergen.codes.forces_stamp import FORCES_STAMP, forces_stamp
from papergen.game.errors import PapergenError, option_name
from papergen.game.shooting.answers import count_hits
from papergen.game.shooting.live import Answered, LiveGame
from papergen.game.shooting.play import Call, LogRow
from papergen.game.shooting.replay import check_answers, replay
from papergen.game.wording import counted
from papergen.jobs.sides import Sides, forces_by_player
from papergen.language.forms import stamps
from papergen.language.play import answer_words
from papergen.language.voice import Voice
from papergen.reading.files.table import Table, table_from
from papergen.reading.shots.shots import read_shots
from papergen.writing.files import Output
from papergen.writing.tables import csv_text, encoded

_ENDINGS = (".csv", ".txt")
_HEADINGS = ("player", "shot", "said")
_PLAYERS = ("1", "2")
_LARGEST_FILE = 1_000_000  # bytes
_NO_LOG = "is no shot log with the headings player,shot,said, and a row for each call by 1 or 2"


class SavedGame:
    """A game and its file. Making one writes nothing, and refuses any other game's file."""

    def __init__(self, path: str, sides: Sides, inputs: Sequence[str]) -> None:
        """Go on from the file if it exists. `inputs` are the files that the game was read from."""
        self._output = Output(path, _ENDINGS, inputs, force=True)
        self.path, self._sides, self._forces = path, sides, forces_by_player(sides)
        self._voice, self._stamp = Voice(sides.game.labels), forces_stamp(self._forces)
        self.live = LiveGame(sides.game, self._forces)
        self.had_half_a_line = False
        self._rows = [[*_HEADINGS, sides.game.code, self._stamp, *stamps(self._voice)]]
        self._on_disk = self._read()
        if self._on_disk:
            self._resume(self._on_disk)

    def keep(self, answers: Sequence[Answered] = ()) -> None:
        """Put the game on the disk, with these new answers and any calls that still await one."""
        if self._read() != self._on_disk:
            raise PapergenError(
                f"{self.path} was changed by something else, so the last call was not answered. "
                "Give the same command again to go on from the file."
            )
        self._rows += [self._row(one.player, one.call, self._said(one)) for one in answers]
        waiting = [self._row(self.live.turn.player, call, "") for call in self.live.waiting]
        data = encoded(csv_text([*self._rows, *waiting]))
        try:
            self._output.write(data, sync=True)
        except PapergenError as error:
            raise error.with_hints("Every call that was answered is still saved.") from None
        self._on_disk = data

    def _row(self, player: int, call: Call, said: str) -> list[str]:
        """The cells of one call's row."""
        square = self._voice.square(call.square)
        return [str(player), f"blockbuster {square}" if call.blockbuster else square, said]

    def _said(self, answered: Answered) -> str:
        """A call's answer as it was said aloud, or for a blockbuster the number of its hits."""
        if answered.call.blockbuster and (hits := count_hits(answered.shots)):
            return counted(hits, "hit")
        return answer_words(self._sides.game.rules, answered.shots[0])

    def _read(self) -> bytes:
        """What the file holds now, which is nothing if there is none."""
        if not os.path.exists(self.path):
            return b""
        if not os.path.isfile(self.path) or os.path.getsize(self.path) > _LARGEST_FILE:
            raise self._refusal(_NO_LOG)
        try:
            with open(self.path, "rb") as file:
                return file.read()
        except OSError as error:
            raise self._refusal(f"cannot be read ({error.strerror})") from None

    def _resume(self, data: bytes) -> None:
        """Go on from the file. In papergen's own, a last line that was cut short is left out."""
        whole_lines, _, last_line = data.rpartition(b"\n")
        may_be_cut = bool(last_line) and self._stamp.encode() in whole_lines
        try:
            calls = self._go_on_from(data)
            self.had_half_a_line = may_be_cut and not (calls and calls[-1].said)
        except PapergenError:
            if not may_be_cut:
                raise
            self.had_half_a_line = True
        if self.had_half_a_line:
            self._go_on_from(whole_lines)

    def _go_on_from(self, data: bytes) -> list[LogRow]:
        """Play the calls of a log that has been checked, keep its rows, and return the calls."""
        table = self._table_in(data)
        calls = self._calls_in(table)
        self._require_true_answers(calls)
        self.live = live = LiveGame(self._sides.game, self._forces, _starter(calls))
        for row in calls:
            if live.play.winner or row.player != live.turn.player or live.turn.objections(row.call):
                raise self._refusal(f"has a call on line {row.line} that this game does not allow")
            live.turn.take(row.call)
            live.answer()
        waiting = {row.line for row in calls[len(calls) - len(live.waiting) :]}
        self._rows = [list(row.cells) for row in table.rows if row.text and row.line not in waiting]
        return calls

    def _table_in(self, data: bytes) -> Table:
        """The table of a log of this game. No refusal quotes the file, which may be a placement."""
        try:
            table = table_from(data, self._sides.language)
        except PapergenError:
            raise self._refusal(_NO_LOG) from None
        first = next((row.cells for row in table.rows if row.text), ())
        if not table.text or tuple(map(str.lower, first[: len(_HEADINGS)])) != _HEADINGS:
            raise self._refusal(_NO_LOG)
        self._require_same_game(table.stamps.code, first)
        return table

    def _require_same_game(self, code: str | None, headings: Sequence[str]) -> None:
        """Refuse a log whose stamps are those of another game, or of other forces."""
        if code and tidy(code) != self._sides.game.code:
            raise self._refusal(f"is the log of game {code}, and this is {self._sides.game.code}")
        if any(FORCES_STAMP.fullmatch(cell) and cell != self._stamp for cell in headings):
            raise self._refusal("is the log of other forces, or of these two the other way round")

    def _calls_in(self, table: Table) -> list[LogRow]:
        """The log's calls. Each must have its own row, which starts with its player's number."""
        first_cells = {row.line: row.cell(0) for row in table.rows if row.text}
        if len(first_cells) == 1:
            return []
        try:
            log, _ = read_shots(table, self._sides.game, _PLAYERS, self._sides.language)
        except PapergenError as error:
            where = f" on line {error.line}" if error.line else ""
            raise self._refusal(f"cannot be read as a shot log{where}") from None
        if any(first_cells.pop(row.line, "") not in _PLAYERS for row in log.rows):
            raise self._refusal(_NO_LOG)
        return log.rows

    def _require_true_answers(self, calls: list[LogRow]) -> None:
        """Refuse a log that does not fit these forces. The true answer is not given away."""
        game, forces = self._sides.game, self._forces
        if len(forces) == 1:
            _, fouls = check_answers(game, forces[min(forces)], self.live.turn.player, calls)
        else:
            _, fouls = replay(game, forces, calls)
        if fouls:
            raise self._refusal(f"does not fit these forces and rules on line {fouls[0].line}")

    def _refusal(self, cause: str) -> PapergenError:
        """The error for a file that the game cannot be kept in."""
        return PapergenError(
            f"{self.path} {cause}. It was left as it is. Give {option_name('save')} another name."
        )


def _starter(calls: list[LogRow]) -> int:
    """The player who made the first call, or player 1 if there is none."""
    return (calls[0].player or 1) if calls else 1
