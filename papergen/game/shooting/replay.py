"""Going through a shot log, to find the wrong answers and the broken rules."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from papergen.game.game import Game, opponent
from papergen.game.problems import Squares
from papergen.game.shooting import fouls
from papergen.game.shooting.answers import Said, Shot
from papergen.game.shooting.fouls import Foul
from papergen.game.shooting.play import Call, Forces, Play
from papergen.game.shooting.turns import Turn
from papergen.game.units import Placement


class LogRow(NamedTuple):
    """One call in a log."""

    line: int
    player: int | None  # None: whoever's turn it is
    call: Call
    said: tuple[Said, ...] = ()


def replay(game: Game, forces: Forces, log: Sequence[LogRow]) -> tuple[Play, list[Foul]]:
    """Where a hit earns a shot, a wrong answer may or may not have passed the turn.

    A lie does, and a slip in typing the log does not. The next row's player shows which it was.
    With no players in the log, both readings are tried, and the one with fewer fouls is taken.
    """
    as_heard = _replay(game, forces, log, by_answers=True)
    if not (game.rules.shoot_again and as_heard[1]):
        return as_heard
    return min(as_heard, _replay(game, forces, log, by_answers=False), key=lambda r: len(r[1]))


def _replay(
    game: Game, forces: Forces, log: Sequence[LogRow], *, by_answers: bool
) -> tuple[Play, list[Foul]]:
    judge = _Judge(Play(game, forces), log, first=(log[0].player or 1) if log else 1)
    for row, following in zip_longest(log, log[1:]):
        turn, winner = judge.turn, judge.play.winner
        player = row.player or (turn.player if turn.shots_left else opponent(turn.player))
        # A salvo is called before it is answered, so it runs on past the winning shot.
        if winner and (player != turn.player or not turn.shots_left):
            judge.fouls.append(fouls.AfterTheEnd(_called([row]), row.line, winner))
            continue
        if player != turn.player:
            judge.pass_turn()
        shots = judge.fire(row)
        heard, truth = _hit_as_heard(row, shots), any(shot.unit for shot in shots)
        if heard != truth and following and following.player:
            judge.turn.hear(hit=following.player == player)
        else:
            judge.turn.hear(hit=heard if by_answers else truth)
    judge.count_shots(finished=False)
    return judge.play, sorted(judge.fouls, key=lambda foul: foul.line)


def check_answers(
    game: Game, force: Placement, shooter: int, log: Sequence[LogRow]
) -> tuple[Play, list[Foul]]:
    """One side only: with no second force, turns cannot be followed."""
    judge = _Judge(Play(game, {opponent(shooter): force}), log, first=shooter)
    for row in log:
        judge.fire(row)
    return judge.play, sorted(judge.fouls, key=lambda foul: foul.line)


def records_sinkings(log: Sequence[LogRow]) -> bool:
    return any(said.result == "destroyed" for row in log for said in row.said)


def _hit_as_heard(row: LogRow, shots: list[Shot]) -> bool:
    new = [shot for shot in shots if shot.result != "repeat"]
    if row.said and new:
        # A blockbuster's answers may leave squares out, and those go by the truth.
        answered = {said.square or shot.square for said in row.said for shot in new}
        admitted = any(said.result not in ("miss", "repeat") for said in row.said)
        return admitted or any(shot.unit for shot in new if shot.square not in answered)
    return any(shot.unit for shot in new)


def _called(rows: Iterable[LogRow]) -> Squares:
    return frozenset(row.call.square for row in rows)


class _Judge:
    def __init__(self, play: Play, log: Sequence[LogRow], first: int) -> None:
        self.play, self.turn = play, Turn(play, first)
        self.fouls: list[Foul] = []
        self._sinkings = records_sinkings(log)
        self._rows: list[LogRow] = []  # of this turn
        self._fired: list[LogRow] = []  # those of them that cost a shot

    def pass_turn(self) -> None:
        self.count_shots(finished=True)
        self.turn = Turn(self.play, opponent(self.turn.player))
        self._rows, self._fired = [], []

    def count_shots(self, *, finished: bool) -> None:
        """A log may stop in the middle of its last turn."""
        tally = self.turn.player, len(self._fired), self.turn.allowed
        # A call off the map is one mistake, whether or not it was then called again.
        astray = sum(row.call.square not in self.play.game.map for row in self._rows)
        if extra := self._fired[self.turn.allowed :]:
            self.fouls.append(fouls.TooManyShots(_called(extra), extra[0].line, *tally))
        elif finished and self.turn.shots_left > astray:
            repeated = len(self._rows) > len(self._fired) + astray
            line = self._rows[-1].line
            self.fouls.append(fouls.TooFewShots(_called(self._rows), line, *tally, repeated))

    def fire(self, row: LogRow) -> list[Shot]:
        """Any call on the map takes effect, as it did on paper."""
        player, objections = self.turn.player, self.turn.objections(row.call)
        self._rows.append(row)
        if "off-map" in objections:
            self.fouls.append(fouls.ShotOffMap(_called([row]), row.line))
            return []
        if "second-blockbuster" in objections:
            self.fouls.append(fouls.SecondBlockbuster(_called([row]), row.line, player))
        if self.turn.take(row.call):
            self._fired.append(row)
        shots = self.play.fire(player, row.call)
        for said, truth in self._wrong_answers(row.said, shots):
            squares = frozenset(shot.square for shot in truth)
            self.fouls.append(
                fouls.WrongAnswer(squares, row.line, opponent(player), row.call, said, tuple(truth))
            )
        return shots

    def _wrong_answers(
        self, answers: Sequence[Said], shots: list[Shot]
    ) -> Iterator[tuple[Said, list[Shot]]]:
        is_a_summary = len(answers) != len(shots) or any(said.hits for said in answers)
        if is_a_summary and not any(said.square for said in answers):
            yield from ((said, shots) for said in _unfair_summaries(answers, shots))
            return
        for index, said in enumerate(answers):
            square = said.square or (shots[index].square if index < len(shots) else None)
            shot = self.play.called[self.turn.player].get(square) if square else None
            if shot and not self._agrees(said, shot, is_new=shot in shots):
                yield said, [shot]

    def _agrees(self, said: Said, shot: Shot, *, is_new: bool) -> bool:
        if is_new:
            return said.agrees(shot, sinkings=self._sinkings)
        # A square called again may be answered as it was, or as it now stands.
        now = shot._replace(result="destroyed") if self.play.is_destroyed(shot) else shot
        return said.result == "repeat" or said.agrees(now, sinkings=False)


def _unfair_summaries(answers: Sequence[Said], shots: list[Shot]) -> list[Said]:
    """Of a blockbuster that was answered as a whole, and not square by square."""
    admitted = sum(said.result != "miss" for said in answers)
    hits = sum(shot.unit is not None for shot in shots)
    # Three answers or more, with misses, are a list: it must own up to every hit.
    denies = not admitted or (len(answers) > 2 and admitted < hits)
    return [s for s in dict.fromkeys(answers) if shots and not s.sums_up(shots, denies=denies)]
