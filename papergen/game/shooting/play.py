"""A game in play: what each shot does, and who has won.

play = Play(game, {1: anns_force, 2: bens_force})
play.fire(1, Call(square))  # [Shot(1, square, Result.HIT, cruiser, named=True)]
"""

from typing import NamedTuple

from papergen.game.firing import blast
from papergen.game.game import Game, opponent
from papergen.game.grid import Square
from papergen.game.shooting.answers import Result, Said, Shot, count_hits
from papergen.game.units import Piece, Placement, by_square

Forces = dict[int, Placement]  # by player. With only one, it is the target for practice.


class Call(NamedTuple):
    """A square that a player calls, for a plain shot or as the middle of a blockbuster."""

    square: Square
    blockbuster: bool = False


class LogRow(NamedTuple):
    """One call in a log, with what was said of it."""

    line: int
    player: int | None  # None: whoever's turn it is
    call: Call
    said: tuple[Said, ...] = ()


class Play:
    """The forces and the shots so far. It fires any call: `Turn` says which are allowed."""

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
        """Whether all of this player's units are destroyed."""
        return not any(self._afloat(piece, opponent(player)) for piece in self._forces[player])

    def is_destroyed(self, shot: Shot) -> bool:
        """Whether the unit that the shot hit has been destroyed by now."""
        piece = self._pieces[opponent(shot.player)].get(shot.square)
        return piece is not None and not self._afloat(piece, shot.player)

    def squares_of(self, call: Call) -> list[Square]:
        """The squares of the map that a call covers: its own, or up to nine for a blockbuster."""
        is_blast = call.blockbuster and self.game.rules.blockbuster
        covered = blast(call.square) if is_blast else [call.square]
        return [square for square in covered if square in self.game.map]

    def fire(self, player: int, call: Call) -> list[Shot]:
        """Fire a call, and return its shot, or one for each square a blockbuster newly covers."""
        squares = self.squares_of(call)
        if call.blockbuster:
            self.dropped.add(player)
            squares = [square for square in squares if square not in self.called[player]]
        shots = [self._shoot(player, square) for square in squares]
        self.shots += shots
        if not self.winner and count_hits(shots) and self._has_lost(opponent(player)):
            self.winner = player
        return shots

    def _has_lost(self, player: int) -> bool:
        """Whether the player has no units left, or in a salvo game none that gives a shot."""
        return self.is_wiped_out(player) or not self.allowance(player)

    def _shoot(self, player: int, square: Square) -> Shot:
        """Fire at one square, and remember the shot unless it is a repeat."""
        called = self.called[player]
        if square in called:
            return Shot(player, square, Result.REPEAT)
        piece = self._pieces[opponent(player)].get(square)
        result = Result.MISS
        if piece:
            is_its_last = self._afloat(piece, player) == [square]
            result = Result.DESTROYED if is_its_last else Result.HIT
        named = result == Result.DESTROYED or self.game.rules.name_unit_on == "hit"
        called[square] = Shot(player, square, result, piece.unit if piece else None, named)
        return called[square]

    def _afloat(self, piece: Piece, shooter: int) -> list[Square]:
        """The piece's squares that the shooter has not yet hit."""
        return [square for square in piece.squares if square not in self.called[shooter]]
