"""Holding each call of a shot log to the rules, and each answer to the truth.

For the row `1,B3,miss`, the judge counts the call against player 1's turn and fires it. If a unit
lies on B3, it records a `WrongAnswer` by player 2. When the turn passes is left to `replay.py`.
"""

from collections.abc import Iterable, Iterator, Sequence

from papergen.game.game import opponent
from papergen.game.problems import Squares
from papergen.game.shooting import fouls
from papergen.game.shooting.answers import Result, Said, Shot, count_hits
from papergen.game.shooting.fouls import Foul
from papergen.game.shooting.play import LogRow, Play
from papergen.game.shooting.turns import Objection, Turn

_SHORTEST_LIST = 3  # So many answers to a blockbuster are a list, which must own up to every hit.


class Judge:
    """Fires a log's calls one by one, and collects the fouls."""

    def __init__(self, play: Play, first_player: int, *, log_has_sinkings: bool) -> None:
        self.play, self.turn = play, Turn(play, first_player)
        self._log_has_sinkings = log_has_sinkings
        self._fouls: list[Foul] = []
        self._rows: list[LogRow] = []  # of this turn
        self._fired: list[LogRow] = []  # those of them that cost a shot

    @property
    def fouls_found(self) -> list[Foul]:
        """The fouls so far, in the order of their lines."""
        return sorted(self._fouls, key=lambda foul: foul.line)

    def fire(self, row: LogRow) -> list[Shot]:
        """Fire the row's call for the player whose turn it is, and check it and its answers.

        Any call on the map takes effect, even against the rules, as it did on paper.
        """
        player, objections = self.turn.player, self.turn.objections(row.call)
        self._rows.append(row)
        if Objection.OFF_MAP in objections:
            self._fouls.append(fouls.ShotOffMap(_called([row]), row.line))
            return []
        if Objection.SECOND_BLOCKBUSTER in objections:
            self._fouls.append(fouls.SecondBlockbuster(_called([row]), row.line, player))
        if self.turn.take(row.call):
            self._fired.append(row)
        shots = self.play.fire(player, row.call)
        for said, truth in self._wrong_answers(row.said, shots):
            squares = frozenset(shot.square for shot in truth)
            self._fouls.append(
                fouls.WrongAnswer(squares, row.line, opponent(player), row.call, said, tuple(truth))
            )
        return shots

    def refuse_after_the_end(self, row: LogRow, winner: int) -> None:
        """Record that the row's call came after the game was won. It is not fired."""
        self._fouls.append(fouls.AfterTheEnd(_called([row]), row.line, winner))

    def pass_turn(self) -> None:
        """Check the number of shots in this turn, and start the other player's."""
        self.check_for_too_many()
        self._check_for_too_few()
        self.turn = Turn(self.play, opponent(self.turn.player))
        self._rows, self._fired = [], []

    def check_for_too_many(self) -> None:
        """Record a foul if this turn has more shots than were allowed."""
        player, allowed = self.turn.player, self.turn.allowed
        if extra := self._fired[allowed:]:
            self._fouls.append(
                fouls.TooManyShots(_called(extra), extra[0].line, player, len(self._fired), allowed)
            )

    def _check_for_too_few(self) -> None:
        """Record a foul if this turn ended with shots in hand.

        A call off the map is one mistake, whether or not the player then called another square.
        """
        off_map = sum(row.call.square not in self.play.game.map for row in self._rows)
        if self.turn.shots_left > off_map:
            foul = fouls.TooFewShots(
                _called(self._rows),
                self._rows[-1].line,
                self.turn.player,
                fired=len(self._fired),
                allowed=self.turn.allowed,
                repeated=len(self._rows) > len(self._fired) + off_map,
            )
            self._fouls.append(foul)

    def _wrong_answers(
        self, answers: Sequence[Said], shots: list[Shot]
    ) -> Iterator[tuple[Said, list[Shot]]]:
        """Each false answer to one call, with the shots that it was about.

        An answer is about the square that it names, or else the shot at its own place in the list.
        """
        if _is_a_summary(answers, shots):
            yield from ((said, shots) for said in _unfair_summaries(answers, shots))
            return
        for index, said in enumerate(answers):
            square = said.square or (shots[index].square if index < len(shots) else None)
            shot = self.play.called[self.turn.player].get(square) if square else None
            if shot and not self._is_true(said, shot, is_new=shot in shots):
                yield said, [shot]

    def _is_true(self, said: Said, shot: Shot, *, is_new: bool) -> bool:
        """Whether an answer is true of the first shot at its square.

        A square that is called again may be answered "repeat", as it was, or as it now stands.
        """
        if is_new:
            return said.agrees(shot, log_has_sinkings=self._log_has_sinkings)
        now = shot._replace(result=Result.DESTROYED) if self.play.is_destroyed(shot) else shot
        return said.result == Result.REPEAT or said.agrees(now, log_has_sinkings=False)


def _called(rows: Iterable[LogRow]) -> Squares:
    """The squares that these rows call."""
    return frozenset(row.call.square for row in rows)


def _is_a_summary(answers: Sequence[Said], shots: list[Shot]) -> bool:
    """Whether a call was answered as a whole, as with "2 hits", and not square by square."""
    if any(said.square for said in answers):
        return False
    return len(answers) != len(shots) or any(said.hits for said in answers)


def _unfair_summaries(answers: Sequence[Said], shots: list[Shot]) -> list[Said]:
    """The answers that are not fairly said of a blockbuster as a whole, each given once."""
    if not shots:
        return []
    admitted = sum(said.result != Result.MISS for said in answers)
    is_a_short_list = len(answers) >= _SHORTEST_LIST and admitted < count_hits(shots)
    hits_are_left_out = not admitted or is_a_short_list
    return [
        said
        for said in dict.fromkeys(answers)
        if not said.sums_up(shots, hits_are_left_out=hits_are_left_out)
    ]
