"""A game in play: what each shot does, and who has won."""

from typing import NamedTuple

from papergen.game.firing import blast
from papergen.game.game import Game, opponent
from papergen.game.grid import Square
from papergen.game.shooting.answers import Result, Shot
from papergen.game.units import Piece, Placement, by_square

Forces = dict[int, Placement]  # by player. With only one, it is the target for practice.


class Call(NamedTuple):
    square: Square
    blockbuster: bool = False


class Play:
    """It answers whatever it is asked. Which calls are allowed is for `Turn` to say."""

    def __init__(self, game: Game, forces: Forces) -> None:
        self.game, self._forces = game, forces
        self.shots: list[Shot] = []
        self.called: dict[int, dict[Square, Shot]] = {1: {}, 2: {}}  # by the player who called
        self.dropped: set[int] = set()  # the players who have used their blockbuster
        self.winner: int | None = None
        self._pieces = {player: by_square(force) for player, force in forces.items()}

    def allowance(self, player: int) -> int:
        """The shots that the player gets in a turn that starts now."""
        salvo, units = self.game.rules.salvo, self.game.rules.units
        if salvo is None:
            return self.game.rules.shots
        if player not in self._forces:
            return salvo.opening_shots(units)
        return salvo.shots(self._forces[player], self.called[opponent(player)])

    def is_wiped_out(self, player: int) -> bool:
        return not any(self._afloat(piece, opponent(player)) for piece in self._forces[player])

    def is_destroyed(self, shot: Shot) -> bool:
        """Whether the unit that the shot hit has been destroyed by now."""
        piece = self._pieces[opponent(shot.player)].get(shot.square)
        return piece is not None and not self._afloat(piece, shot.player)

    def squares_of(self, call: Call) -> list[Square]:
        is_blast = call.blockbuster and self.game.rules.blockbuster
        covered = blast(call.square) if is_blast else [call.square]
        return [square for square in covered if square in self.game.map]

    def fire(self, player: int, call: Call) -> list[Shot]:
        """One shot, or one for each square that a blockbuster newly covers."""
        squares = self.squares_of(call)
        if call.blockbuster:
            self.dropped.add(player)
            squares = [square for square in squares if square not in self.called[player]]
        shots = [self._shoot(player, square) for square in squares]
        self.shots += shots
        other, may_win = opponent(player), not self.winner and any(shot.unit for shot in shots)
        if may_win and (self.is_wiped_out(other) or not self.allowance(other)):
            self.winner = player
        return shots

    def _shoot(self, player: int, square: Square) -> Shot:
        called = self.called[player]
        if square in called:
            return Shot(player, square, "repeat")
        piece = self._pieces[opponent(player)].get(square)
        result: Result = "miss"
        if piece:
            result = "destroyed" if self._afloat(piece, player) == [square] else "hit"
        named = result == "destroyed" or self.game.rules.name_unit_on == "hit"
        called[square] = Shot(player, square, result, piece.unit if piece else None, named)
        return called[square]

    def _afloat(self, piece: Piece, shooter: int) -> list[Square]:
        return [square for square in piece.squares if square not in self.called[shooter]]
