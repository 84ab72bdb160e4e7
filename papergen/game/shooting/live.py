"""A game that is played call by call, in which the referee gives the answers.

live = LiveGame(game, forces)
live.turn.take(call)  # until the turn has no shots left
live.answer()         # [Answered(1, call, [Shot(1, square, Result.MISS)])]
"""

from typing import NamedTuple

from papergen.game.game import Game, opponent
from papergen.game.shooting.answers import Shot
from papergen.game.shooting.play import Call, Forces, Play
from papergen.game.shooting.turns import Turn


class Answered(NamedTuple):
    """A call that has been fired, with a shot for each square that it covered."""

    player: int
    call: Call
    shots: list[Shot]


class LiveGame:
    """Whose turn it is, and which calls await an answer. Against one force, nobody else has one."""

    def __init__(self, game: Game, forces: Forces, starter: int = 1) -> None:
        self.play, self._is_practice = Play(game, forces), len(forces) == 1
        self.turn = Turn(self.play, opponent(min(forces)) if self._is_practice else starter)
        self._answered = 0  # of this turn's calls

    @property
    def waiting(self) -> list[Call]:
        """The calls of this turn that have not been answered yet."""
        return self.turn.calls[self._answered :]

    def answer(self) -> list[Answered]:
        """Fire the calls that are waiting, and pass the turn unless a hit has earned more.

        All shots in hand are called before any is answered, so until then this does nothing.
        """
        turn = self.turn
        if turn.shots_left:
            return []
        answers = []
        for call in self.waiting:
            shots = self.play.fire(turn.player, call)
            turn.hear(hit=any(shot.unit for shot in shots))
            answers.append(Answered(turn.player, call, shots))
        self._answered = len(turn.calls)
        if not turn.shots_left:
            player = turn.player if self._is_practice else opponent(turn.player)
            self.turn, self._answered = Turn(self.play, player), 0
        return answers
