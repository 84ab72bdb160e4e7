"""Going through a shot log turn by turn, to find the wrong answers and the broken rules.

With one shot a turn, the log `1,A1  2,B2  2,C3` is a turn of player 1's and a turn of player 2's,
which has one shot too many. Without its players, `A1  B2  C3` is three turns with no foul.
"""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from papergen.game.game import Game, opponent
from papergen.game.shooting.answers import Result, Shot, count_hits
from papergen.game.shooting.fouls import Foul
from papergen.game.shooting.judge import Judge
from papergen.game.shooting.play import Forces, LogRow, Play
from papergen.game.shooting.turns import Turn
from papergen.game.units import Placement


class Replayed(NamedTuple):
    """The game as it stands at the end of a log, and the fouls on the way."""

    play: Play
    fouls: list[Foul]


def replay(game: Game, forces: Forces, log: Sequence[LogRow]) -> Replayed:
    """Play the whole log against both forces, following the turns.

    Where a hit earns a shot, a wrong answer may or may not have passed the turn. A lie does, and a
    slip in typing the log does not. The next row's player shows which it was. With no players in
    the log, both readings are tried, and the one with fewer fouls is taken.
    """
    as_heard = _replay(game, forces, log, turns_follow_answers=True)
    if not (game.rules.shoot_again and as_heard.fouls):
        return as_heard
    as_it_was = _replay(game, forces, log, turns_follow_answers=False)
    return min(as_heard, as_it_was, key=lambda replayed: len(replayed.fouls))


def check_answers(game: Game, force: Placement, shooter: int, log: Sequence[LogRow]) -> Replayed:
    """Fire one player's calls at the other's force. With only one force, turns are not checked."""
    play = Play(game, {opponent(shooter): force})
    judge = Judge(play, shooter, log_has_sinkings=records_sinkings(log))
    for row in log:
        judge.fire(row)
    return Replayed(play, judge.fouls_found)


def records_sinkings(log: Sequence[LogRow]) -> bool:
    """Whether any answer in the log says that a unit was destroyed."""
    return any(said.result == Result.DESTROYED for row in log for said in row.said)


def _replay(
    game: Game, forces: Forces, log: Sequence[LogRow], *, turns_follow_answers: bool
) -> Replayed:
    """Play the log once. A shot is earned by a hit that was admitted, or else by a true one."""
    play, first_player = Play(game, forces), (log[0].player or 1) if log else 1
    judge = Judge(play, first_player, log_has_sinkings=records_sinkings(log))
    for row, following in zip_longest(log, log[1:]):
        player = row.player or _next_to_fire(judge.turn)
        # A salvo is called before it is answered, so it runs on past the winning shot.
        if play.winner and not (player == judge.turn.player and judge.turn.shots_left):
            judge.refuse_after_the_end(row, play.winner)
            continue
        if player != judge.turn.player:
            judge.pass_turn()
        shots = judge.fire(row)
        judge.turn.hear(hit=_counted_as_a_hit(row, shots, player, following, turns_follow_answers))
    judge.check_for_too_many()  # Too few is no foul here: a log may stop in the middle of a turn.
    return Replayed(play, judge.fouls_found)


def _next_to_fire(turn: Turn) -> int:
    """The player of this turn while shots are left in it, and then the other player."""
    return turn.player if turn.shots_left else opponent(turn.player)


def _counted_as_a_hit(
    row: LogRow,
    shots: list[Shot],
    player: int,
    following: LogRow | None,
    turns_follow_answers: bool,
) -> bool:
    """Whether the players went on as if this row's call had hit.

    After a wrong answer, they did so if the same player fires next. If the log does not say who
    does, `turns_follow_answers` chooses between the answer and the truth.
    """
    heard, truth = _was_heard_as_a_hit(row, shots), count_hits(shots) > 0
    if heard != truth and following and following.player:
        return following.player == player
    return heard if turns_follow_answers else truth


def _was_heard_as_a_hit(row: LogRow, shots: list[Shot]) -> bool:
    """Whether the row's answers told of a new hit. A square with no answer goes by the truth."""
    new = [shot for shot in shots if shot.result != Result.REPEAT]
    if new and any(said.admits_a_hit for said in row.said):
        return True
    return count_hits(shot for shot in new if not _is_answered(shot, row)) > 0


def _is_answered(shot: Shot, row: LogRow) -> bool:
    """Whether the row has an answer about this shot's square, or about its whole call."""
    return any(said.square in (None, shot.square) for said in row.said)
