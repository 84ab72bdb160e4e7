"""One player's turn, and which calls it allows. The prompt and the log are both held to this."""

from typing import Literal

from papergen.game.grid import Square
from papergen.game.shooting.play import Call, Play

Objection = Literal["off-map", "no-shots-left", "no-blockbuster", "second-blockbuster", "repeat"]


class Turn:
    """A salvo is called in full before it is fired, so a turn keeps its own count of calls."""

    def __init__(self, play: Play, player: int) -> None:
        self.player, self.allowed = player, play.allowance(player)
        self.calls: list[Call] = []  # those that cost a shot
        self._play = play
        self._covered: set[Square] = set()
        self._uncalled = play.game.map.width * play.game.map.height - len(play.called[player])

    @property
    def shots_left(self) -> int:
        return max(0, min(self.allowed - len(self.calls), self._uncalled))

    def objections(self, call: Call) -> list[Objection]:
        game = self._play.game
        if call.square not in game.map:
            return ["off-map"]
        dropped = self.player in self._play.dropped or any(c.blockbuster for c in self.calls)
        holds: dict[Objection, bool] = {
            "no-shots-left": not self.shots_left,
            "no-blockbuster": call.blockbuster and not game.rules.blockbuster,
            "second-blockbuster": call.blockbuster and dropped,
            "repeat": not self._new_squares(call),
        }
        return [objection for objection in holds if holds[objection]]

    def take(self, call: Call) -> bool:
        """Whether the call costs a shot. A square that was called before is free."""
        new = self._new_squares(call)
        if call.square not in self._play.game.map or not (new or call.blockbuster):
            return False
        self.calls.append(call)
        self._covered.update(new)
        self._uncalled -= len(new)
        return True

    def hear(self, *, hit: bool) -> None:
        """The answer to the last call, which may earn another unless it was one too many."""
        in_turn = len(self.calls) <= self.allowed
        if hit and in_turn and self._play.game.rules.shoot_again and not self._play.winner:
            self.allowed += 1

    def _new_squares(self, call: Call) -> list[Square]:
        earlier = self._play.called[self.player]
        squares = self._play.squares_of(call)
        return [square for square in squares if not (square in earlier or square in self._covered)]
