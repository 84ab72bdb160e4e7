"""Pairing groups of marks with the units that are still to be found.

Say that a Cruiser and a Destroyer are lacking, and the groups have three squares and one.
`matched` pairs the three with the Cruiser. `guessed` then takes the one for a Destroyer that is
too short, so that the player hears of one mistake, and not of a stray mark and a missing unit.

Throughout, `lacking` counts the units to be found, and `+lacking` leaves out those with none.
"""

from collections import Counter
from collections.abc import Iterator

from papergen.game.grid import Map, Square
from papergen.game.units import Piece, Unit
from papergen.solving.marks.splitting import Group, Splitter, gathered


def matched(groups: list[Group], lacking: Counter[Unit], terrain: Map) -> list[Piece]:
    """As many groups as can be, each with a unit of its shape, on the right terrain if possible."""
    seating = _Seating(groups, lacking, terrain)
    unseated = [group for group in groups if not seating.seat(group, set(), any_terrain=False)]
    for group in unseated:
        seating.seat(group, set(), any_terrain=True)
    return seating.pieces()


class _Seating:
    """A largest matching, by augmenting paths. Each lacking unit is a seat for one group."""

    def __init__(self, groups: list[Group], lacking: Counter[Unit], terrain: Map) -> None:
        self._seats = list(lacking.elements())
        self._seated: dict[int, Group] = {}  # by the index of the seat
        # For each group, the units of its shape, with how many squares each would have astray.
        self._astray = {
            group: {unit: _astray(unit, group, terrain) for unit in +lacking if unit.may_be(group)}
            for group in groups
        }

    def seat(self, group: Group, tried: set[int], *, any_terrain: bool) -> bool:
        """Give a group a seat not yet `tried`, and say whether there was one.

        A seat that is taken will do, if the group in it can move to another.
        """
        for index in self._seats_for(group, any_terrain=any_terrain):
            if index in tried:
                continue
            tried.add(index)
            holder = self._seated.get(index)
            if holder is None or self.seat(holder, tried, any_terrain=any_terrain):
                self._seated[index] = group
                return True
        return False

    def _seats_for(self, group: Group, *, any_terrain: bool) -> list[int]:
        """The seats that suit a group: free ones first, and then by how well the terrain suits."""
        astray = self._astray[group]
        suitable = [
            index
            for index, unit in enumerate(self._seats)
            if unit in astray and (any_terrain or astray[unit] == 0)
        ]
        return sorted(suitable, key=lambda at: (at in self._seated, astray[self._seats[at]]))

    def pieces(self) -> list[Piece]:
        """Each seated group, as the unit of its seat."""
        return [Piece(self._seats[index], group) for index, group in self._seated.items()]


def nearly_split(
    squares: Group, lacking: Counter[Unit], terrain: Map, splitter: Splitter
) -> list[Piece]:
    """The pieces of marks that touch, if they are the whole force but for one mistake.

    The pieces have only the squares that were typed, and a square too many is a piece of no unit.
    """
    for mended, units in _with_one_mistake_mended(squares, lacking, terrain):
        pieces = next(splitter.splits(mended, units, terrain), None) if mended else None
        if pieces:
            as_typed = [Piece(piece.unit, piece.squares & squares) for piece in pieces]
            stray = Piece(None, squares - mended)
            return [piece for piece in [*as_typed, stray] if piece.squares]
    return []


def _with_one_mistake_mended(
    squares: Group, lacking: Counter[Unit], terrain: Map
) -> Iterator[tuple[Group, Counter[Unit]]]:
    """The squares and units to try: with a unit more, a square fewer, or a square more."""
    surplus = len(squares) - sum(unit.size for unit in lacking.elements())
    for unit in lacking:
        if unit.size == surplus:
            yield squares, lacking + Counter([unit])
    if surplus == 1:
        for square in sorted(squares):
            yield squares - {square}, lacking
    if surplus == -1:
        for square in sorted(_squares_beside(squares, terrain)):
            yield squares | {square}, lacking


def _squares_beside(squares: Group, terrain: Map) -> set[Square]:
    """The other squares of the map that share a side with one of these."""
    return {near for at in squares for near in at.neighbours() if near in terrain} - squares


def guessed(misfits: list[Group], lacking: Counter[Unit], terrain: Map) -> list[Piece]:
    """Groups that matched no unit, each as the lacking unit that it is most like.

    Once none is lacking, a group is one too many of a unit with its shape, or else no unit at all.
    """
    lacking = lacking.copy()
    groups = gathered(misfits, wanted=(+lacking).total()) if +lacking else misfits
    pieces = []
    for group in groups:
        candidates = list(+lacking) or [unit for unit in lacking if unit.may_be(group)]
        unit = _most_like(group, candidates, terrain)
        if unit:
            lacking[unit] -= 1
        pieces.append(Piece(unit, group))
    return pieces


def _most_like(group: Group, units: list[Unit], terrain: Map) -> Unit | None:
    """The unit for which the fewest of a group's squares are missing, spare or astray."""
    return min(
        units,
        key=lambda unit: abs(unit.size - len(group)) + _astray(unit, group, terrain),
        default=None,
    )


def _astray(unit: Unit, group: Group, terrain: Map) -> int:
    """How many of a group's squares are off the map, or on the wrong terrain for the unit."""
    return sum(not terrain.suits(unit.terrain, square) for square in group)
