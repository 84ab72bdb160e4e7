"""A logic puzzle: a hidden force, a count for each row and column, and a few given squares."""

from collections.abc import Container
from enum import Flag, StrEnum, auto
from typing import NamedTuple

from papergen.game.game import Game
from papergen.game.grid import Square
from papergen.game.units import Placement


class Level(StrEnum):
    """How hard a puzzle is, from the easiest up."""

    EASY = auto()
    MEDIUM = auto()
    HARD = auto()

    @property
    def easier(self) -> list["Level"]:
        """The levels below this one, the nearest first."""
        levels = list(Level)
        return levels[: levels.index(self)][::-1]


class Sides(Flag):
    """The sides of a square to which its unit goes on."""

    NONE = 0
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()


STEP_TO = {Sides.UP: (-1, 0), Sides.DOWN: (1, 0), Sides.LEFT: (0, -1), Sides.RIGHT: (0, 1)}

# What a given shows is each way in which its unit may go on. Only a middle leaves a choice.
Shows = tuple[Sides, ...]
EMPTY: Shows = ()
MIDDLE: Shows = (Sides.UP | Sides.DOWN, Sides.LEFT | Sides.RIGHT)
_NAMES: dict[Shows, str] = {
    EMPTY: "empty",
    MIDDLE: "middle",
    (Sides.NONE,): "single",
    (Sides.DOWN,): "top",
    (Sides.UP,): "bottom",
    (Sides.RIGHT,): "left",
    (Sides.LEFT,): "right",
}


class Given(NamedTuple):
    """A square that is printed already: empty, or with the part of a unit that lies there."""

    square: Square
    shows: Shows

    @property
    def name(self) -> str:
        """What it shows, for programs: "empty", "top" for a top end, "down+right" for a corner."""
        return _NAMES.get(self.shows) or "+".join(str(side.name).lower() for side in self.shows[0])


def given_at(square: Square, filled: Container[Square]) -> Given:
    """The given that would be printed in this square, if the units lie on the filled squares."""
    if square not in filled:
        return Given(square, EMPTY)
    sides = Sides.NONE
    for side, step in STEP_TO.items():
        if square.moved(*step) in filled:
            sides |= side
    return Given(square, MIDDLE if sides in MIDDLE else (sides,))


class Puzzle(NamedTuple):
    """One puzzle. A free-form unit has the shape that it has in the solution, however turned."""

    game: Game
    level: Level
    givens: tuple[Given, ...]
    solution: Placement

    @property
    def filled(self) -> frozenset[Square]:
        """The squares on which the solution has a unit."""
        return frozenset(square for piece in self.solution for square in piece.squares)

    @property
    def row_counts(self) -> list[int]:
        """How many squares are filled in each row, from the top."""
        rows = [square.row for square in self.filled]
        return [rows.count(row) for row in range(self.game.map.height)]

    @property
    def column_counts(self) -> list[int]:
        """How many squares are filled in each column, from the left."""
        columns = [square.column for square in self.filled]
        return [columns.count(column) for column in range(self.game.map.width)]
