"""Working out whose force a placement is, when a log has both players' shots and does not say.

A liar hides hits, and seldom invents them. So if player 1 was told "hit" at B3 and C3, and the
placement has a unit there, then the placement is probably player 2's.
"""

from collections.abc import Sequence

from papergen.game.game import opponent
from papergen.game.shooting.play import LogRow
from papergen.game.units import Placement, by_square


def likely_owner(force: Placement, log: Sequence[LogRow]) -> int:
    """The player whose admitted hits fit the force best.

    A tie goes to a player who gave any answers, and then to player 1.
    """

    def evidence(owner: int) -> tuple[int, bool]:
        """How well this player's answers fit the force, and whether there are any."""
        shots_at_owner = [row for row in log if row.player == opponent(owner)]
        return _fit(force, shots_at_owner), any(row.said for row in shots_at_owner)

    return max((1, 2), key=evidence)


def _fit(force: Placement, rows: Sequence[LogRow]) -> int:
    """The admitted hits that fall on the force, less those that do not.

    Blockbusters are left out, since their answers need not be about the square that was called.
    """
    occupied = by_square(force)
    hits = [
        row.call.square
        for row in rows
        if row.said and row.said[0].admits_a_hit and not row.call.blockbuster
    ]
    return sum(1 if square in occupied else -1 for square in hits)
