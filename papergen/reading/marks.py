"""From marked squares to units: by name where the marks have one, else by shape and terrain."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from papergen.game.errors import PapergenError
from papergen.game.game import Game
from papergen.game.grid import Square, is_block
from papergen.game.mends import listed, quoted
from papergen.game.shapes import joined_groups
from papergen.game.units import Piece, Unit
from papergen.language.voice import ENGLISH
from papergen.reading.matching import guessed, matched, nearly_split
from papergen.reading.names import Names, names_in
from papergen.reading.splitting import Group, Splitter

BARE = ""  # the code of a mark that says nothing of its unit
MOST_GROUPS = 400
_SEVERAL = (
    "The marks can be split into units in several ways, and this is one of them. "
    "Type each unit's letter to say which you meant."
)


class Reading(NamedTuple):
    pieces: list[Piece]
    notes: list[str]  # on anything that the reader had to decide


def from_marks(
    marks: Mapping[str, Iterable[Square]], game: Game, known: Sequence[Piece] = ()
) -> Reading:
    """`marks` are squares, by the code typed in them. The result includes the `known` pieces."""
    codes = {group: code for code, squares in marks.items() for group in joined_groups(squares)}
    if len(codes) + len(known) > MOST_GROUPS:
        raise PapergenError(
            f"it has over the limit of {MOST_GROUPS} separate units or marks. Is it the right file?"
        )
    if not codes:
        return Reading(list(known), [])
    names, splitter = names_in(game.rules), Splitter()
    meant = _meanings(codes, names, splitter)
    named = {group: unit for group, code in codes.items() if (unit := meant[code])}
    nameless = [group for group in codes if group not in named]

    pieces = [*known, *(Piece(unit, group) for group, unit in named.items() if unit.may_be(group))]
    by_shape, notes = _by_shape(nameless, _left(game, pieces), game, splitter)
    pieces += by_shape
    # A letter that its own unit has no more use for may be someone's code for another.
    left = _left(game, pieces)
    spare = [group for group in _unread(named, pieces) if left[named[group]] <= 0]
    pieces += matched(spare, left, game.map)
    misfits, left = _unread(named, pieces), _left(game, pieces)
    for unit in game.rules.units:
        pieces += splitter.as_unit(unit, [g for g in misfits if named[g] == unit], left[unit])
    pieces += guessed(_unread(nameless, pieces), _left(game, pieces), game.map)
    return Reading(pieces, notes + _own_codes(pieces[len(known) :], codes, names))


def _meanings(
    codes: Mapping[Group, str], names: Names, splitter: Splitter
) -> dict[str, Unit | None]:
    """Each code's unit by name, unless that unit can do without it and it has another's shape."""
    meant = {code: names.find(code) for code in codes.values()}
    claims = Counter(meant.values())
    for code, own in list(meant.items()):
        groups = [group for group in codes if codes[group] == code]
        fits = [own.may_be(group) for group in groups] if own else [True]
        if not all(fits) and (claims[own] > 1 or not any(fits)):
            enough = 1 if claims[own] > 1 else 2
            unclaimed = (unit for unit in names.rules.units if not claims[unit])
            likely = (u for u in unclaimed if len(splitter.whole_ones(u, groups)) >= enough)
            meant[code] = next(likely, own)
    return meant


def _left(game: Game, pieces: Iterable[Piece]) -> Counter[Unit]:
    left = Counter({unit: unit.count for unit in game.rules.units})
    left.subtract(piece.unit for piece in pieces if piece.unit)
    return left


def _unread(groups: Iterable[Group], pieces: Iterable[Piece]) -> list[Group]:
    taken = {square for piece in pieces for square in piece.squares}
    return [group for group in groups if not group <= taken]


def _by_shape(groups: list[Group], left: Counter[Unit], game: Game, splitter: Splitter) -> Reading:
    """The groups that are whole units, or several units that touch."""
    pieces = matched(groups, left, game.map)
    settled = not groups or len(pieces) == len(groups) == (+left).total()
    if game.rules.touching == "allowed" and not settled:
        legal = _legal_split(groups, left, game, splitter)
        if legal.pieces:
            return legal
        touching = not all(map(is_block, groups)) or len(groups) < (+left).total()
        if touching and (
            near := nearly_split(frozenset().union(*groups), left, game.map, splitter)
        ):
            return Reading(near, [])
    for group in _unread(groups, pieces):
        still = left - Counter(piece.unit for piece in pieces if piece.unit)
        pieces += next(splitter.splits(group, still), [])
    return Reading(pieces, [])


def _legal_split(
    groups: list[Group], left: Counter[Unit], game: Game, splitter: Splitter
) -> Reading:
    splits = splitter.splits(frozenset().union(*groups), left, game.map)
    first = next(splits, [])
    if not first and splitter.gave_up:
        raise PapergenError(
            "the marks touch in too many ways to work out the units within the step limit. "
            "Type each unit's letter in its squares."
        )
    outlines = {piece.squares for piece in first}
    several = any({piece.squares for piece in other} != outlines for other in splits)
    return Reading(first, [_SEVERAL] if several else [])


def _own_codes(pieces: list[Piece], codes: Mapping[Group, str], names: Names) -> list[str]:
    """A note on how every code but a unit's own letter or name was read."""
    code_at = {square: code for group, code in codes.items() for square in group}
    readings: dict[str, None] = {}
    for unit, squares in pieces:
        code = code_at[min(squares)]
        if unit and code not in (BARE, unit.letter, unit.name.upper()):
            where = (
                "" if names.find(code) == unit else f" at {ENGLISH.squares(squares)}, by its shape,"
            )
            readings[f"{quoted(code)}{where} as {unit.name}"] = None
    return [f"Read {listed(readings)}."] if readings else []
