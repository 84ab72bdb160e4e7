"""One player's turn, and which calls it allows. The prompt and the log are both held to this.

turn = Turn(play, player=1)
if not turn.objections(call):
    turn.take(call)
    shots = play.fire(1, call)
    turn.hear(hit=any(shot.unit for shot in shots))
"""

from enum import StrEnum

from papergen.game.grid import Square
from papergen.game.shooting.play import Call, Play


class Objection(StrEnum):
    """A reason why a call is not allowed."""

    OFF_MAP = "off-map"
    NO_SHOTS_LEFT = "no-shots-left"
    NO_BLOCKBUSTER = "no-blockbuster"  # The game has none.
    SECOND_BLOCKBUSTER = "second-blockbuster"
    REPEAT = "repeat"  # It covers no square that is still to be called.


class Turn:
    """The calls that one player has made in one turn, and how many more are allowed.

    A salvo is called in full before it is fired, so a turn keeps its own count of calls.
    """

    def __init__(self, play: Play, player: int) -> None:
        self.player, self.allowed = player, play.allowance(player)
        self.calls: list[Call] = []  # those that cost a shot
        self._play = play
        self._covered: set[Square] = set()  # by those calls
        self._uncalled = play.game.map.width * play.game.map.height - len(play.called[player])

    @property
    def shots_left(self) -> int:
        """How many more calls are allowed, which is never more than the squares left to call."""
        return max(0, min(self.allowed - len(self.calls), self._uncalled))

    def objections(self, call: Call) -> list[Objection]:
        """Every reason why the call is not allowed now. A call off the map has only that one."""
        game = self._play.game
        if call.square not in game.map:
            return [Objection.OFF_MAP]
        applies = {
            Objection.NO_SHOTS_LEFT: not self.shots_left,
            Objection.NO_BLOCKBUSTER: call.blockbuster and not game.rules.blockbuster,
            Objection.SECOND_BLOCKBUSTER: call.blockbuster and self._has_used_the_blockbuster(),
            Objection.REPEAT: not self._new_squares(call),
        }
        return [objection for objection in applies if applies[objection]]

    def take(self, call: Call) -> bool:
        """Count the call against this turn, and return whether it cost a shot.

        A call off the map is free. So is a square that was called before, but for a blockbuster.
        """
        new = self._new_squares(call)
        if call.square not in self._play.game.map or not (new or call.blockbuster):
            return False
        self.calls.append(call)
        self._covered.update(new)
        self._uncalled -= len(new)
        return True

    def hear(self, *, hit: bool) -> None:
        """Take the answer to the last call, and allow one more call where a hit earns it.

        A call that was one too many earns nothing, and nor does any once the game is won.
        """
        was_allowed = len(self.calls) <= self.allowed
        if hit and was_allowed and self._play.game.rules.shoot_again and not self._play.winner:
            self.allowed += 1

    def _has_used_the_blockbuster(self) -> bool:
        """Whether the player has called a blockbuster, in this turn or an earlier one."""
        return self.player in self._play.dropped or any(call.blockbuster for call in self.calls)

    def _new_squares(self, call: Call) -> list[Square]:
        """The call's squares that the player has not called, in this turn or an earlier one."""
        earlier = self._play.called[self.player]
        squares = self._play.squares_of(call)
        return [square for square in squares if not (square in earlier or square in self._covered)]
