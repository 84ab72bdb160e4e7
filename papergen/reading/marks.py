"""From marked squares to units: by name where the marks have one, else by shape and terrain."""

from collections import Counter
from collections.abc import Iterable, Mapping

from papergen.game.errors import PapergenError
from papergen.game.grid import Square, describe
from papergen.game.rules import Game
from papergen.game.shapes import joined_groups
from papergen.game.units import Piece, Unit
from papergen.game.words import listed, quoted
from papergen.reading.names import names_in
from papergen.reading.splitting import Group, Splitter, gathered

BARE = "X"  # a mark that says nothing of its unit
MOST_GROUPS = 400


class Tally:
    """The units read so far, and those still to be found."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.pieces: list[Piece] = []
        self.notes: list[str] = []
        self.left = Counter({unit: unit.count for unit in game.rules.units})
        self._splitter = Splitter()

    def add(self, pieces: Iterable[Piece]) -> None:
        for piece in pieces:
            self.pieces.append(piece)
            if piece.unit:
                self.left[piece.unit] -= 1
        _not_too_many(len(self.pieces))

    def add_marks(self, marks: Mapping[str, Iterable[Square]]) -> None:
        """Squares, by the code that was typed in them."""
        names = names_in(self.game.rules)
        groups = [
            (code, group) for code, squares in marks.items() for group in joined_groups(squares)
        ]
        _not_too_many(len(groups))
        named = [(names.find(code), group) for code, group in groups]
        self.add(Piece(unit, group) for unit, group in named if unit and unit.may_be(group))
        misfits = [(unit, group) for unit, group in named if unit and not unit.may_be(group)]
        nameless = self._by_shape([group for unit, group in named if not unit])
        # A letter that its own unit has no more use for may be someone's code for another.
        spare = [group for unit, group in misfits if self.left[unit] <= 0]
        taken = set(spare) - set(self._matched(spare))
        for unit in self.game.rules.units:
            self.add_as(unit, [g for owner, g in misfits if owner == unit and g not in taken])
        self._guess(nameless)
        self._state_reading(groups)

    def add_as(self, unit: Unit, groups: list[Group]) -> None:
        """Joined groups that are all meant to be this unit."""
        misfits = []
        for group in groups:
            pieces = (
                [Piece(unit, group)] if unit.may_be(group) else self._splitter.copies(group, unit)
            )
            self.add(pieces)
            misfits += [] if pieces else [group]
        wanted = self.left[unit]
        if wanted > 0:
            self.add(Piece(unit, group) for group in gathered(misfits, wanted))
        else:
            self.add(Piece(None, group) for group in misfits)

    def _by_shape(self, groups: list[Group]) -> list[Group]:
        """Add the groups that are whole units, or several touching. Return the others."""
        if groups and self.game.rules.touching == "allowed" and self._legal_split(groups):
            return []
        misfits = []
        for group in self._matched(groups):
            pieces = next(self._splitter.splits(group, self.left), [])
            self.add(pieces)
            misfits += [] if pieces else [group]
        return misfits

    def _legal_split(self, groups: list[Group]) -> bool:
        whole = all(any(unit.may_be(group) for unit in +self.left) for group in groups)
        if whole and len(groups) == (+self.left).total():
            return False  # Nothing touches, or the marks have already told the units apart.
        squares = frozenset().union(*groups)
        splits = self._splitter.splits(squares, self.left, self.game.map)
        first = next(splits, None)
        if first is None and self._splitter.gave_up:
            raise PapergenError(
                "the marks touch in too many ways to work out the units within the step limit. "
                "Type each unit's letter in its squares."
            )
        outlines = {piece.squares for piece in first or ()}
        if any({piece.squares for piece in other} != outlines for other in splits):
            self.notes.append(
                "The marks can be split into units in several ways, and this is one of them. "
                "Type each unit's letter to say which you meant."
            )
        self.add(first or ())
        return first is not None

    def _matched(self, groups: list[Group]) -> list[Group]:
        """Pair groups with units of their shape, on the right terrain if possible."""
        force = list(self.left.elements())
        owner: dict[int, Group] = {}

        def faults(unit: Unit, group: Group) -> int:
            return sum(not self.game.map.suits(unit.terrain, square) for square in group)

        fitting = {g: {u: faults(u, g) for u in +self.left if u.may_be(g)} for g in groups}

        def seat(group: Group, strict: bool, tried: set[int]) -> bool:
            options = fitting[group]
            seats = [n for n, u in enumerate(force) if u in options and not (strict and options[u])]
            for index in sorted(seats, key=lambda n: (options[force[n]], n in owner)):
                if index not in tried:
                    tried.add(index)
                    if index not in owner or seat(owner[index], strict, tried):
                        owner[index] = group
                        return True
            return False

        for strict in (True, False):
            groups = [group for group in groups if not seat(group, strict, set())]
        self.add(Piece(force[index], group) for index, group in owner.items())
        return groups

    def _guess(self, misfits: list[Group]) -> None:
        """Marks of no unit's shape are taken for the missing unit that is nearest in size."""
        terrain = self.game.map
        for group in gathered(misfits, (+self.left).total()) if +self.left else misfits:
            units = +self.left or [unit for unit in self.left if unit.may_be(group)]
            unlike = {
                u: abs(u.size - len(group)) + sum(not terrain.suits(u.terrain, s) for s in group)
                for u in units
            }
            self.add([Piece(min(unlike, key=unlike.__getitem__, default=None), group)])

    def _state_reading(self, groups: list[tuple[str, Group]]) -> None:
        codes = {square: code for code, group in groups for square in group}
        names = names_in(self.game.rules)
        readings: dict[str, None] = {}
        for unit, squares in self.pieces:
            code = codes.get(min(squares), BARE)
            if unit and code not in (BARE, unit.letter, unit.name.upper()):
                by_name = names.find(code) == unit
                where = "" if by_name else f" at {describe(squares)}, by its shape,"
                readings[f"{quoted(code)}{where} as {unit.name}"] = None
        if readings:
            self.notes.append(f"Read {listed(readings)}.")


def _not_too_many(groups: int) -> None:
    if groups > MOST_GROUPS:
        raise PapergenError(
            f"it has over the limit of {MOST_GROUPS} separate units or marks. Is it the right file?"
        )
