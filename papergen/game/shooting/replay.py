"""Going through a shot log, to find the wrong answers and the broken rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from papergen.game.game import Game
from papergen.game.grid import Square
from papergen.game.mends import counted
from papergen.game.problems import Problem
from papergen.game.shooting.answers import Said, Shot
from papergen.game.shooting.play import Call, Forces, Play, opponent
from papergen.game.units import Placement


class LogRow(NamedTuple):
    """One call in a log."""

    line: int
    player: int | None  # None: whoever's turn it is
    call: Call
    said: tuple[Said, ...] = ()


@dataclass
class _Turn:
    player: int
    allowed: int
    entries: list[LogRow] = field(default_factory=list)
    fired: list[LogRow] = field(default_factory=list)  # Repeats are free, so they are not here.


def replay(game: Game, forces: Forces, log: Sequence[LogRow]) -> tuple[Play, list[Problem]]:
    judge = _Judge(Play(game, forces), log)
    play, turn = judge.play, None
    for entry in log:
        spent = turn is not None and len(turn.fired) >= turn.allowed
        player = entry.player or (
            1 if turn is None else opponent(turn.player) if spent else turn.player
        )
        # A salvo is called before it is answered, so it runs on past the winning shot.
        if play.winner and turn and (player != turn.player or spent):
            message = f"{entry.call.square} was called after player {play.winner} had won."
            judge.report(entry, "after-the-end", message)
            continue
        if turn is None or player != turn.player:
            judge.count(turn, finished=True)
            turn = _Turn(player, play.allowance(player))
        turn.entries.append(entry)
        if entry.call.square in game.map and not play.is_repeat(player, entry.call):
            turn.fired.append(entry)
        judge.fire(player, entry)
    judge.count(turn, finished=False)
    return play, judge.problems()


def check_answers(
    game: Game, force: Placement, shooter: int, log: Sequence[LogRow]
) -> tuple[Play, list[Problem]]:
    """One side only: with no second force, turns cannot be followed."""
    judge = _Judge(Play(game, {opponent(shooter): force}), log)
    for entry in log:
        judge.fire(shooter, entry)
    return judge.play, judge.problems()


def records_sinkings(log: Sequence[LogRow]) -> bool:
    return any(said.result == "destroyed" for entry in log for said in entry.said)


class _Judge:
    def __init__(self, play: Play, log: Sequence[LogRow]) -> None:
        self.play = play
        self._sinkings = records_sinkings(log)
        self._found: list[tuple[int, Problem]] = []

    def problems(self) -> list[Problem]:
        return [problem for _, problem in sorted(self._found, key=lambda found: found[0])]

    def report(
        self, entry: LogRow, code: str, message: str, squares: Sequence[Square] = ()
    ) -> None:
        problem = Problem.at(code, f"Line {entry.line}: {message}", squares or [entry.call.square])
        self._found.append((entry.line, problem))

    def count(self, turn: _Turn | None, *, finished: bool) -> None:
        """A log may stop in the middle of its last turn."""
        if turn is None:
            return
        fired, extra = len(turn.fired), turn.fired[turn.allowed :]
        message = f"player {turn.player} fired {counted(fired, 'shot')}, but had {turn.allowed}."
        # A call off the map is one mistake, whether or not it was then called again.
        astray = sum(entry.call.square not in self.play.game.map for entry in turn.entries)
        if extra:
            self.report(extra[0], "too-many-shots", message, [e.call.square for e in extra])
        elif finished and fired + astray < turn.allowed:
            free = " A square called twice is free: call another." * (
                len(turn.entries) > fired + astray
            )
            squares = [entry.call.square for entry in turn.entries]
            self.report(turn.entries[-1], "too-few-shots", message + free, squares)

    def fire(self, player: int, entry: LogRow) -> None:
        terrain, square = self.play.game.map, entry.call.square
        if square not in terrain:
            self.report(entry, "off-map", f"{square} is off the map, which ends at {terrain.last}.")
            return
        if entry.call.blockbuster and player in self.play.dropped:
            message = f"player {player} has already used the blockbuster. It is once a game."
            self.report(entry, "second-blockbuster", message)
        shots = self.play.fire(player, entry.call)
        for said, about in self._wrong(player, entry, shots):
            truth = "; ".join(f"{shot.square} {shot.answer}" for shot in about)
            what = f"the blockbuster at {square}"
            if len(about) == 1:
                what, truth = str(about[0].square), about[0].answer
                if said.unit and about[0].unit:  # Else "hit" would seem to be called wrong.
                    truth = str(Said(about[0].result, about[0].unit))
            message = f'player {opponent(player)} answered "{said}" to {what}, but it is "{truth}".'
            self.report(entry, "wrong-answer", message, [shot.square for shot in about])

    def _wrong(
        self, player: int, entry: LogRow, shots: list[Shot]
    ) -> Iterator[tuple[Said, list[Shot]]]:
        if len(entry.said) != len(shots) and not any(said.square for said in entry.said):
            misses = [said for said in entry.said if said.result == "miss"]
            hits = sum(shot.unit is not None for shot in shots)
            # Three answers or more, with misses, are a list: it must own up to every hit.
            listed_too_few = len(entry.said) > 2 and len(entry.said) - len(misses) < hits
            denies = len(misses) == len(entry.said) or listed_too_few
            for said in dict.fromkeys(entry.said):
                if shots and not said.sums_up(shots, denies=denies):
                    yield said, shots
            return
        for index, said in enumerate(entry.said):
            square = said.square or (shots[index].square if index < len(shots) else None)
            shot = self.play.called[player].get(square) if square else None
            if shot and not self._agrees(said, shot, is_new=shot in shots):
                yield said, [shot]

    def _agrees(self, said: Said, shot: Shot, *, is_new: bool) -> bool:
        if is_new:
            return said.agrees(shot, sinkings=self._sinkings)
        # A square called again may be answered as it was, or as it now stands.
        now = shot._replace(result="destroyed") if self.play.is_destroyed(shot) else shot
        return said.result == "repeat" or said.agrees(now, sinkings=False)
