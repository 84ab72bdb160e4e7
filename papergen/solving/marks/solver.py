"""From marked squares to units: by name where the marks have one, else by shape and terrain.

    D D . . .     D names the Destroyer, and its group has that shape.
    . . . . .
    X X X X .     X names nothing, and its group has the Battleship's shape.
    . . . . .
    X . . . .     This has no unit's shape, so it is taken for the lacking unit most like it.

A group is squares with one mark that are joined side to side. Marks of the wrong shape become
pieces too, so that the check can say what is wrong with them.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from papergen.game.errors import PapergenError
from papergen.game.game import Game
from papergen.game.grid import Square, is_block
from papergen.game.shapes import joined_groups
from papergen.game.units import Piece, Unit
from papergen.solving.marks.matching import guessed, matched, nearly_split
from papergen.solving.marks.splitting import Group, Splitter

MOST_GROUPS = 400


class MarkedSquares(NamedTuple):
    """The squares in which one mark was typed, and the unit that the mark names, if any."""

    squares: Iterable[Square]
    unit: Unit | None = None


class Solution(NamedTuple):
    """The pieces that marks stand for, and whether the marks could also be split another way."""

    pieces: list[Piece]
    is_one_of_several: bool = False


def from_marks(marks: Sequence[MarkedSquares], game: Game, known: Sequence[Piece] = ()) -> Solution:
    """The `known` pieces, and those that the marks stand for. The surest are taken first."""
    groups_by_mark = [joined_groups(mark.squares) for mark in marks]
    units_within_limit(sum(map(len, groups_by_mark)) + len(known))
    splitter = Splitter()
    named = _named_groups(marks, groups_by_mark, game, splitter)
    nameless = [group for groups in groups_by_mark for group in groups if group not in named]

    pieces = [*known, *(Piece(unit, group) for group, unit in named.items() if unit.may_be(group))]
    by_shape = _by_shape(nameless, _lacking(game, pieces), game, splitter)
    pieces += by_shape.pieces
    pieces += _with_borrowed_letters(named, pieces, game)
    pieces += _named_misfits(named, pieces, game, splitter)
    pieces += guessed(_unread(nameless, pieces), _lacking(game, pieces), game.map)
    return Solution(pieces, by_shape.is_one_of_several)


def one_unit_each(groups: list[Group], game: Game, known: Sequence[Piece]) -> Solution:
    """The `known` pieces, and a unit for each group. No group is split, however large it is."""
    units_within_limit(len(groups) + len(known))
    whole = matched(groups, _lacking(game, known), game.map)
    misfits = Counter(groups) - Counter(piece.squares for piece in whole)
    pieces = [*known, *whole]
    pieces += guessed(list(misfits.elements()), _lacking(game, pieces), game.map)
    return Solution(pieces)


def units_within_limit(groups: int) -> None:
    """Refuse a file with so many units or groups of marks that solving it would be slow."""
    if groups > MOST_GROUPS:
        raise PapergenError(
            f"it has over the limit of {MOST_GROUPS} separate units or marks. Is it the right file?"
        )


def _lacking(game: Game, pieces: Iterable[Piece]) -> Counter[Unit]:
    """How many of each unit are still to be found. It is below 0 where there are too many.

    Unary plus, as in `+lacking`, keeps only the units of which some are still to be found.
    """
    lacking = Counter({unit: unit.count for unit in game.rules.units})
    lacking.subtract(piece.unit for piece in pieces if piece.unit)
    return lacking


def _unread(groups: Iterable[Group], pieces: Iterable[Piece]) -> list[Group]:
    """The groups that the pieces do not yet cover."""
    taken = {square for piece in pieces for square in piece.squares}
    return [group for group in groups if not group <= taken]


def _named_groups(
    marks: Sequence[MarkedSquares],
    groups_by_mark: list[list[Group]],
    game: Game,
    splitter: Splitter,
) -> dict[Group, Unit]:
    """The unit of each group whose mark names one."""
    marks_naming = Counter(mark.unit for mark in marks)
    unnamed = [unit for unit in game.rules.units if not marks_naming[unit]]
    named: dict[Group, Unit] = {}
    for mark, groups in zip(marks, groups_by_mark, strict=True):
        if mark.unit:
            is_shared = marks_naming[mark.unit] > 1
            unit = _unit_meant(mark.unit, groups, unnamed, splitter, is_shared=is_shared)
            named |= dict.fromkeys(groups, unit)
    return named


def _unit_meant(
    unit: Unit, groups: list[Group], unnamed: list[Unit], splitter: Splitter, *, is_shared: bool
) -> Unit:
    """The unit that a mark names, unless its groups have the shape of one that no mark names.

    If AA marks the anti-aircraft battery and A marks four Ts, then A is someone's mark for the
    aircraft. Where another mark names the same unit (`is_shared`), one such group shows this.
    Otherwise it takes two, and no group may have the named unit's shape.
    """
    fits = [unit.may_be(group) for group in groups]
    if all(fits) or (any(fits) and not is_shared):
        return unit
    enough = 1 if is_shared else 2
    others = (other for other in unnamed if len(splitter.whole_ones(other, groups)) >= enough)
    return next(others, unit)


def _by_shape(
    groups: list[Group], lacking: Counter[Unit], game: Game, splitter: Splitter
) -> Solution:
    """The pieces of those nameless groups that are whole units, or several units that touch."""
    pieces = matched(groups, lacking, game.map)
    is_settled = not groups or len(pieces) == len(groups) == (+lacking).total()
    if game.rules.touching == "allowed" and not is_settled:
        together = _split_together(groups, lacking, game, splitter)
        if together.pieces:
            return together
    for group in _unread(groups, pieces):
        still_lacking = lacking - Counter(piece.unit for piece in pieces if piece.unit)
        pieces += next(splitter.splits(group, still_lacking), [])
    return Solution(pieces)


def _split_together(
    groups: list[Group], lacking: Counter[Unit], game: Game, splitter: Splitter
) -> Solution:
    """All the groups split at once: legally or, if units seem to touch, with one mistake."""
    squares = frozenset().union(*groups)
    legal = _legal_split(squares, lacking, game, splitter)
    seem_to_touch = not all(map(is_block, groups)) or len(groups) < (+lacking).total()
    if legal.pieces or not seem_to_touch:
        return legal
    return Solution(nearly_split(squares, lacking, game.map, splitter))


def _legal_split(
    squares: Group, lacking: Counter[Unit], game: Game, splitter: Splitter
) -> Solution:
    """The first way, if there is any, to split the squares into lacking units on their terrain."""
    splits = splitter.splits(squares, lacking, game.map)
    first = next(splits, [])
    if not first and splitter.gave_up:
        raise PapergenError(
            "the marks touch in too many ways to work out the units within the step limit. "
            "Type each unit's letter in its squares."
        )
    outlines = {piece.squares for piece in first}
    has_rivals = any({piece.squares for piece in other} != outlines for other in splits)
    return Solution(first, is_one_of_several=has_rivals)


def _with_borrowed_letters(
    named: Mapping[Group, Unit], pieces: list[Piece], game: Game
) -> list[Piece]:
    """The pieces that are marked with another unit's letter, when that unit is already found.

    Once the Cruiser is found, five more Cs in a line are the Carrier.
    """
    lacking = _lacking(game, pieces)
    spare = [group for group in _unread(named, pieces) if lacking[named[group]] <= 0]
    return matched(spare, lacking, game.map)


def _named_misfits(
    named: Mapping[Group, Unit], pieces: list[Piece], game: Game, splitter: Splitter
) -> list[Piece]:
    """The pieces of groups with a unit's letter and not its shape: broken, or two that touch."""
    misfits, lacking = _unread(named, pieces), _lacking(game, pieces)
    found = []
    for unit in game.rules.units:
        own = [group for group in misfits if named[group] == unit]
        found += splitter.as_unit(unit, own, wanted=lacking[unit])
    return found
