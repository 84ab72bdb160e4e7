"""From marked squares to units: by name where the marks have one, else by shape and terrain."""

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


class Mark(NamedTuple):
    """The squares in which one code was typed, and the unit that the code names, if any."""

    squares: Iterable[Square]
    unit: Unit | None = None


class Solution(NamedTuple):
    pieces: list[Piece]
    is_one_of_several: bool = False


def from_marks(marks: Sequence[Mark], game: Game, known: Sequence[Piece] = ()) -> Solution:
    """The result includes the `known` pieces."""
    groups = [joined_groups(mark.squares) for mark in marks]
    units_within_limit(sum(map(len, groups)) + len(known))
    splitter = Splitter()
    meant = _units_meant([mark.unit for mark in marks], groups, game, splitter)
    named = {g: unit for unit, own in zip(meant, groups, strict=True) if unit for g in own}
    nameless = [group for own in groups for group in own if group not in named]

    pieces = [*known, *(Piece(unit, group) for group, unit in named.items() if unit.may_be(group))]
    by_shape = _by_shape(nameless, _left(game, pieces), game, splitter)
    pieces += by_shape.pieces
    pieces += _borrowed_letters(named, pieces, game)
    pieces += _named_misfits(named, pieces, game, splitter)
    pieces += guessed(_unread(nameless, pieces), _left(game, pieces), game.map)
    return Solution(pieces, by_shape.is_one_of_several)


def one_unit_each(groups: list[Group], game: Game, known: Sequence[Piece]) -> Solution:
    """Groups that were typed apart are never joined or split, even where they touch."""
    units_within_limit(len(groups) + len(known))
    whole = matched(groups, _left(game, known), game.map)
    misfits = Counter(groups) - Counter(piece.squares for piece in whole)
    pieces = [*known, *whole]
    return Solution([*pieces, *guessed(list(misfits.elements()), _left(game, pieces), game.map)])


def units_within_limit(groups: int) -> None:
    if groups > MOST_GROUPS:
        raise PapergenError(
            f"it has over the limit of {MOST_GROUPS} separate units or marks. Is it the right file?"
        )


def _units_meant(
    by_name: list[Unit | None], groups: list[list[Group]], game: Game, splitter: Splitter
) -> list[Unit | None]:
    """The unit of each code. It is the one that the code names, unless the shapes say otherwise.

    If AA marks the anti-aircraft battery and A marks four Ts, then A is someone's code for the
    aircraft, which no code names.
    """
    claims = Counter(by_name)
    unclaimed = [unit for unit in game.rules.units if not claims[unit]]
    meant = []
    for unit, own in zip(by_name, groups, strict=True):
        fits = [unit.may_be(group) for group in own] if unit else [True]
        is_shared = claims[unit] > 1
        if not all(fits) and (is_shared or not any(fits)):
            enough = 1 if is_shared else 2
            unit = next((u for u in unclaimed if len(splitter.whole_ones(u, own)) >= enough), unit)
        meant.append(unit)
    return meant


def _borrowed_letters(named: Mapping[Group, Unit], pieces: list[Piece], game: Game) -> list[Piece]:
    """A letter that its own unit has no more use for may stand for another: C for Carrier."""
    left = _left(game, pieces)
    spare = [group for group in _unread(named, pieces) if left[named[group]] <= 0]
    return matched(spare, left, game.map)


def _named_misfits(
    named: Mapping[Group, Unit], pieces: list[Piece], game: Game, splitter: Splitter
) -> list[Piece]:
    """Groups that have a unit's letter and not its shape: broken ones, or two that touch."""
    misfits, left = _unread(named, pieces), _left(game, pieces)
    return [
        piece
        for unit in game.rules.units
        for piece in splitter.as_unit(unit, [g for g in misfits if named[g] == unit], left[unit])
    ]


def _left(game: Game, pieces: Iterable[Piece]) -> Counter[Unit]:
    left = Counter({unit: unit.count for unit in game.rules.units})
    left.subtract(piece.unit for piece in pieces if piece.unit)
    return left


def _unread(groups: Iterable[Group], pieces: Iterable[Piece]) -> list[Group]:
    taken = {square for piece in pieces for square in piece.squares}
    return [group for group in groups if not group <= taken]


def _by_shape(groups: list[Group], left: Counter[Unit], game: Game, splitter: Splitter) -> Solution:
    """The groups that are whole units, or several units that touch."""
    pieces = matched(groups, left, game.map)
    settled = not groups or len(pieces) == len(groups) == (+left).total()
    if game.rules.touching == "allowed" and not settled:
        squares = frozenset().union(*groups)
        legal = _legal_split(squares, left, game, splitter)
        if legal.pieces:
            return legal
        touching = not all(map(is_block, groups)) or len(groups) < (+left).total()
        if touching and (near := nearly_split(squares, left, game.map, splitter)):
            return Solution(near)
    for group in _unread(groups, pieces):
        still = left - Counter(piece.unit for piece in pieces if piece.unit)
        pieces += next(splitter.splits(group, still), [])
    return Solution(pieces)


def _legal_split(squares: Group, left: Counter[Unit], game: Game, splitter: Splitter) -> Solution:
    splits = splitter.splits(squares, left, game.map)
    first = next(splits, [])
    if not first and splitter.gave_up:
        raise PapergenError(
            "the marks touch in too many ways to work out the units within the step limit. "
            "Type each unit's letter in its squares."
        )
    outlines = {piece.squares for piece in first}
    return Solution(first, any({piece.squares for piece in other} != outlines for other in splits))
