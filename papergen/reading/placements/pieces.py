"""From the squares that a list's entries gave to pieces. An entry is usually one piece.

Destroyer,A1-B1                        one piece
Destroyer,A1-B1 A3-B3                  two pieces from one entry
Destroyer,A1  and then  Destroyer,B1   one piece from two entries
A1-B1                                  a piece whose unit is known by its shape
"""

from collections import Counter

from papergen.game.game import Game
from papergen.game.grid import block, extent
from papergen.game.shapes import joined_groups
from papergen.game.units import Piece, Unit
from papergen.reading.placements.entry import Runs, UnitEntry
from papergen.reading.placements.row_parts import squares_in
from papergen.reading.text.lexicon import Lexicon
from papergen.solving.marks.solver import (
    MarkedSquares,
    Solution,
    from_marks,
    one_unit_each,
    units_within_limit,
)
from papergen.solving.marks.splitting import Group, Splitter

_MOST_EXTRA_UNITS = 2  # A list with more rows than that beyond the force is not a row for each.
_LONGEST_LINE = 99  # squares. Two squares that are further apart are not a unit's ends.


def pieces_from(runs_by_unit: dict[Unit | None, list[Runs]], game: Game) -> Solution:
    """The pieces of a whole list. Entries with no unit, under None, take those that are left."""
    splitter = Splitter()
    pieces = []
    for unit, rows in runs_by_unit.items():
        if unit:
            pieces += _whole_units_in_order(unit, rows) or _row_by_row(unit, rows, splitter)
    units_within_limit(len(pieces))
    nameless = runs_by_unit.get(None)
    return _with_nameless(nameless, pieces, game) if nameless else Solution(pieces)


def lacking_units(pieces: list[Piece], game: Game) -> Counter[Unit]:
    """How many of each unit the pieces lack, for those of which they have too few."""
    placed = Counter(piece.unit for piece in pieces if piece.unit)
    return Counter(game.rules.force) - placed


def with_shared_names_spread(
    pieces: list[Piece], entries: list[UnitEntry], lexicon: Lexicon
) -> list[Piece]:
    """The pieces, where one too many becomes a lacking unit that has the same name.

    So of two "three-deckers", one is the Cruiser and the other is the Submarine.
    """
    sharing = {
        square: units
        for entry in entries
        if entry.name and (units := lexicon.names.sharing(entry.name.text))
        for square in squares_in(entry.tokens)
    }
    pieces = list(pieces)
    for at, (unit, squares) in reversed(list(enumerate(pieces))):  # The first keeps its unit.
        others = sharing.get(min(squares), [])
        if unit in others:
            lacking = lacking_units(pieces[:at] + pieces[at + 1 :], lexicon.game)
            pieces[at] = Piece(next(filter(lacking.get, others), unit), squares)
    return pieces


def _whole_units_in_order(unit: Unit, rows: list[Runs]) -> list[Piece]:
    """The pieces, if the squares make one whole unit after another in the order typed.

    This keeps apart two that overlap, such as the destroyers of "A1 A2 A2 A3".
    """
    runs = [run for row in rows for run in row]
    if any(len(run) > unit.size for run in runs):
        return []
    squares = [square for run in runs for square in run]
    groups = [frozenset(squares[at : at + unit.size]) for at in range(0, len(squares), unit.size)]
    return [Piece(unit, group) for group in groups] if all(map(unit.may_be, groups)) else []


def _row_by_row(unit: Unit, rows: list[Runs], splitter: Splitter) -> list[Piece]:
    """A piece for each row, unless the row holds several units or only a part of one."""
    from_parts = _short_rows_joined(unit, rows)
    to_split = list(from_parts)
    pieces = []
    for row in rows:
        squares = _squares_of(row)
        is_a_part = from_parts and len(squares) < unit.size
        if _holds_several(row, unit, len(rows)):
            to_split += joined_groups(squares)
        elif not is_a_part:
            pieces.append(Piece(unit, squares))
    return pieces + splitter.as_unit(unit, to_split, wanted=unit.count - len(pieces))


def _holds_several(row: Runs, unit: Unit, rows_of_unit: int) -> bool:
    """Whether a row has the squares of two units, or one fewer, as "Destroyers,A1-B1 A3-B3" has.

    A single range is one unit that is too long, unless there are too few rows for this kind.
    """
    size = len(_squares_of(row))
    is_enough = size > unit.size and size >= 2 * unit.size - 1
    return is_enough and (len(row) > 1 or rows_of_unit < unit.count)


def _short_rows_joined(unit: Unit, rows: list[Runs]) -> list[Group]:
    """The squares of rows too short for the unit, joined where they touch, if they are parts.

    They are if most are single squares, if they join into whole units, or if one unit seems to
    run on over several rows. Otherwise each is a unit that is too short, and none is returned.
    """
    short = [squares for squares in map(_squares_of, rows) if len(squares) < unit.size]
    if len(short) < 2:
        return []
    groups = joined_groups(frozenset().union(*short))
    are_mostly_single = sum(len(squares) == 1 for squares in short) > len(short) / 2
    one_runs_on = len(rows) > unit.count and len(groups) == 1
    return groups if are_mostly_single or one_runs_on or all(map(unit.may_be, groups)) else []


def _with_nameless(rows: list[Runs], known: list[Piece], game: Game) -> Solution:
    """The known pieces, and those of the rows with no name.

    Each row is a unit, if there are about as many as the force has and none is in pieces.
    Otherwise all their squares are taken together, like a grid's bare marks.
    """
    groups = _nameless_groups(rows)
    is_about_a_force = 1 < len(known) + len(groups) <= len(game.rules.force) + _MOST_EXTRA_UNITS
    if is_about_a_force and all(len(joined_groups(group)) == 1 for group in groups):
        return one_unit_each(groups, game, known)
    return from_marks([MarkedSquares(frozenset().union(*groups))], game, known)


def _nameless_groups(rows: list[Runs]) -> list[Group]:
    """The squares of each unit that rows with no name seem to give.

    If every row is like "A1,E1", those are ends. A lone row like "A1-E1 B3-B6" has a unit in each
    range.
    """
    if all(map(_may_be_ends, rows)):
        return [frozenset(block(row[0][0], row[-1][0])) for row in rows]
    if len(rows) == 1 and all(len(run) > 1 for run in rows[0]):
        return [frozenset(run) for run in rows[0]]
    return [_squares_of(row) for row in rows]


def _may_be_ends(row: Runs) -> bool:
    """Whether a row is one square, or two that lie in a line."""
    if len(row) > 2 or any(len(run) > 1 for run in row):
        return False
    breadth, length = sorted(extent(_squares_of(row)))
    return breadth == 1 and length <= _LONGEST_LINE


def _squares_of(row: Runs) -> Group:
    """All the squares of one row."""
    return frozenset(square for run in row for square in run)
