"""Whose force a placement is, by the admitted hits: a liar hides hits, and seldom invents them."""

from collections.abc import Sequence

from papergen.game.game import opponent
from papergen.game.shooting.replay import LogRow
from papergen.game.units import Placement, by_square


def likely_owner(force: Placement, log: Sequence[LogRow]) -> int:
    """Player 1, unless the log says otherwise."""

    def evidence(owner: int) -> tuple[int, bool]:
        borne_out = _borne_out(force, log, opponent(owner))
        is_answered = any(row.said for row in log if row.player == opponent(owner))
        return borne_out.count(True) - borne_out.count(False), is_answered

    return max((1, 2), key=evidence)


def _borne_out(force: Placement, log: Sequence[LogRow], shooter: int) -> list[bool]:
    """For each hit that this shooter was told of, whether the force has a unit there."""
    squares = by_square(force)
    return [
        row.call.square in squares
        for row in log
        if row.player == shooter and row.said and not row.call.blockbuster
        if row.said[0].result not in ("miss", "repeat")
    ]
