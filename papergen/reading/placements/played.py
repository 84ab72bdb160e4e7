"""A board that has been played on, where the squares that were hit have a sign of their own.

    @@#...    Apart, the marks are scraps. Together they are a Cruiser and a Destroyer,
    #@....    so @ must be for the hits.

A board with letters is taken for one only if it then shows exactly the whole force.
"""

from collections import Counter
from collections.abc import Collection, Mapping

from papergen.game.game import Game
from papergen.game.grid import Square
from papergen.game.rules import squares_in_force
from papergen.solving.marks.solver import MarkedSquares, Solution, from_marks

_SHIP_AND_HIT = 2  # marks


def joined_by_hits(
    by_mark: Mapping[str, list[Square]], named: Collection[str], apart: Solution, game: Game
) -> Solution | None:
    """The units that the marks make together, if that is plainly better than `apart`. Else None.

    Some mark must be free to mean a hit, and so not be one of those that are `named` for a unit.
    An S on most of the ships is not named for the Submarine.
    """
    squares = [square for own in by_mark.values() for square in own]
    if not by_mark.keys() - named or _is_the_whole_force(apart, game):
        return None
    if whole := _as_whole_force(squares, game):
        return whole
    if not can_be_one_mark(by_mark, named):
        return None
    return _if_more_fits(from_marks([MarkedSquares(squares)], game), apart)


def can_be_one_mark(marks: Collection[str], named: Collection[str]) -> bool:
    """Whether the marks can be taken as one, since they do not say which unit is which.

    None may be `named` for a unit, and they must all be signs, or else be just two.
    """
    return not named and (_are_signs(marks) or len(marks) == _SHIP_AND_HIT)


def are_ships_and_hits(by_mark: Mapping[str, list[Square]], game: Game) -> bool:
    """Whether there are two marks, which make most of the force together and less of it apart."""
    if len(by_mark) != _SHIP_AND_HIT:
        return False
    ships, hits = by_mark.values()
    apart = _squares_that_fit_alone(ships, game) + _squares_that_fit_alone(hits, game)
    half_the_force = squares_in_force(game.rules) / 2
    return _squares_that_fit_alone(ships + hits, game) > max(apart, half_the_force)


def _squares_that_fit_alone(squares: list[Square], game: Game) -> int:
    """How many of these squares are in units of the right shape, if they are all one mark's."""
    return _squares_that_fit(from_marks([MarkedSquares(squares)], game))


def spare_sign(by_mark: Mapping[str, list[Square]], game: Game) -> str | None:
    """The mark without which the others are exactly the force, as one for the misses would be."""
    for mark in by_mark:
        others = [square for other, own in by_mark.items() if other != mark for square in own]
        if _as_whole_force(others, game):
            return mark
    return None


def _if_more_fits(together: Solution, apart: Solution) -> Solution | None:
    """The first reading, if it gives more squares to units of the right shape than the second."""
    return together if _squares_that_fit(together) > _squares_that_fit(apart) else None


def _as_whole_force(squares: list[Square], game: Game) -> Solution | None:
    """The units on these squares, if they are exactly the force."""
    if len(squares) != squares_in_force(game.rules):
        return None
    solution = from_marks([MarkedSquares(squares)], game)
    return solution if _is_the_whole_force(solution, game) else None


def _are_signs(marks: Collection[str]) -> bool:
    """Whether no mark is a letter or a digit."""
    return not any(mark.isalnum() for mark in marks)


def _squares_that_fit(solution: Solution) -> int:
    """How many squares are in pieces that have their unit's shape."""
    return sum(len(squares) for unit, squares in solution.pieces if unit and unit.may_be(squares))


def _is_the_whole_force(solution: Solution, game: Game) -> bool:
    """Whether the pieces are the force's units, each with its right shape."""
    fitting = [unit for unit, squares in solution.pieces if unit and unit.may_be(squares)]
    return len(fitting) == len(solution.pieces) and Counter(fitting) == Counter(game.rules.force)
