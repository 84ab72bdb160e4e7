"""Pairing groups of marks with the units that are still to be found."""

from collections import Counter
from collections.abc import Iterator

from papergen.game.grid import Map
from papergen.game.units import Piece, Unit
from papergen.solving.marks.splitting import Group, Splitter, gathered


def matched(groups: list[Group], left: Counter[Unit], terrain: Map) -> list[Piece]:
    """As many groups as can be, each with a unit of its shape; on the right terrain if possible.

    A unit may suit several groups, so an earlier group is moved on to make room for a later one.
    """
    force = list(left.elements())
    faults = {g: {u: _astray(u, g, terrain) for u in +left if u.may_be(g)} for g in groups}
    owner: dict[int, Group] = {}

    def seat(group: Group, strict: bool, tried: set[int]) -> bool:
        astray = faults[group]
        seats = [
            n for n, unit in enumerate(force) if unit in astray and not (strict and astray[unit])
        ]
        for index in sorted(seats, key=lambda n: (n in owner, astray[force[n]])):
            if index not in tried:
                tried.add(index)
                if index not in owner or seat(owner[index], strict, tried):
                    owner[index] = group
                    return True
        return False

    for strict in (True, False):
        groups = [group for group in groups if not seat(group, strict, set())]
    return [Piece(force[index], group) for index, group in owner.items()]


def nearly_split(
    squares: Group, left: Counter[Unit], terrain: Map, splitter: Splitter
) -> list[Piece]:
    """Marks that touch, and would be the whole force but for one square or one unit."""
    surplus = len(squares) - sum(unit.size for unit in left.elements())
    around = {near for square in squares for near in square.neighbours() if near in terrain}
    tries = [(squares, left + Counter([unit])) for unit in left if unit.size == surplus]
    if abs(surplus) == 1:
        tries += [
            (squares ^ {at}, left) for at in sorted(squares if surplus > 0 else around - squares)
        ]
    for marks, units in tries:
        if marks and (pieces := next(splitter.splits(marks, units, terrain), None)):
            typed = [piece._replace(squares=piece.squares & squares) for piece in pieces]
            return [piece for piece in [*typed, Piece(None, squares - marks)] if piece.squares]
    return []


def guessed(misfits: list[Group], left: Counter[Unit], terrain: Map) -> Iterator[Piece]:
    """Each is taken for the missing unit that it is most like; failing that, for one too many."""
    left = left.copy()
    for group in gathered(misfits, (+left).total()) if +left else misfits:
        units = +left or [unit for unit in left if unit.may_be(group)]
        unlike = {u: abs(u.size - len(group)) + _astray(u, group, terrain) for u in units}
        likest = min(unlike, key=unlike.__getitem__, default=None)
        left.subtract([likest] if likest else [])
        yield Piece(likest, group)


def _astray(unit: Unit, group: Group, terrain: Map) -> int:
    return sum(not terrain.suits(unit.terrain, square) for square in group)
