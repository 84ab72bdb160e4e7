"""A puzzle part of the way through: the squares marked so far, and what can be seen from them.

Everything here follows from the marks and the clues alone, so a person needs no notes.
A part is a group of filled squares that are joined side to side. It is finished when no open
square lies beside it.

    # # .      The part in the top row is finished, and is crossed off the force.
    . . .      The part in the bottom row may go on to its right.
    . # ?
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, reduce
from operator import and_
from typing import NamedTuple

from papergen.solving.puzzles.clues import Clues, Place

Places = list[list[Place]]  # for each entry of `Clues.force`


class ContradictionError(Exception):
    """The marks cannot all be right."""


class Step(NamedTuple):
    """The squares that one deduction shows to be filled, and to be empty."""

    filled: int = 0
    empty: int = 0


def in_common(choices: Iterable[Step]) -> Step:
    """What holds whichever of these choices is the right one."""
    choices = list(choices)
    if not choices:
        raise ContradictionError
    filled, empty = zip(*choices, strict=True)
    return Step(reduce(and_, filled), reduce(and_, empty))


def lying_in(place: Place) -> Step:
    """The marks for a unit in this place: its squares are filled, and those around it empty."""
    return Step(place.squares, place.around)


class PencilMarks:
    """The filled, empty and open squares at one moment. A step gives new marks."""

    def __init__(self, clues: Clues, filled: int, empty: int, earlier: Places) -> None:
        """`earlier` holds at least every place that is still free, to save a search of the map."""
        if filled & empty:
            raise ContradictionError
        self.clues, self.filled, self.empty = clues, filled, empty
        self.open = clues.bits.all ^ filled ^ empty
        self.open_lines = self._open_lines()
        self._latest_places = earlier

    @classmethod
    def at_start(cls, clues: Clues) -> "PencilMarks":
        """The givens alone."""
        places = [list(units.places.values()) for units in clues.force]
        return cls(clues, 0, 0, places).with_givens(clues)

    def with_givens(self, clues: Clues) -> "PencilMarks":
        """These marks, on the same puzzle with more givens."""
        filled = self.filled | sum(given.square for given in clues.given_parts)
        return PencilMarks(clues, filled, self.empty | clues.given_empty, self._latest_places)

    def after(self, step: Step) -> "PencilMarks":
        """These marks with the step's added."""
        filled, empty = self.filled | step.filled, self.empty | step.empty
        return PencilMarks(self.clues, filled, empty, self._latest_places)

    def first_new_step(self, deductions: Iterable["Deduction"]) -> Step | None:
        """The first step of these deductions that says anything which is not marked yet."""
        for deduction in deductions:
            for step in deduction(self):
                if step.filled & ~self.filled or step.empty & ~self.empty:
                    return step
        return None

    @cached_property
    def lacking(self) -> list[int]:
        """How many more squares must be filled in each line."""
        filled = self.filled
        return [wanted - (squares & filled).bit_count() for squares, wanted in self.clues.lines]

    @cached_property
    def unfinished(self) -> list[int]:
        """The parts that may still go on."""
        return [part for part in self._parts if part & self._beside_open]

    @cached_property
    def finished(self) -> list[int]:
        """The parts that are whole units."""
        return [part for part in self._parts if not part & self._beside_open]

    @cached_property
    def to_find(self) -> list[int]:
        """How many of each entry of the force are left when the finished units are crossed off."""
        left = [units.how_many for units in self.clues.force]
        for part in self.finished:
            for index, units in enumerate(self.clues.force):
                if left[index] and part in units.places:
                    left[index] -= 1
                    break
            else:
                raise ContradictionError
        return left

    @cached_property
    def free_places(self) -> Places:
        """Where the units still to find could lie: on no empty square, and touching no other."""
        taken, filled = self.empty | sum(self.finished), self.filled
        self._latest_places = [
            [p for p in places if not (p.squares & taken or p.around & filled)] if left else []
            for places, left in zip(self._latest_places, self.to_find, strict=True)
        ]
        for given in self.clues.given_parts:
            if given.beside & self.open:  # Otherwise the marks say all that the given does.
                self._latest_places = [list(filter(given.allows, p)) for p in self._latest_places]
        return self._latest_places

    @cached_property
    def fitting_places(self) -> Places:
        """The free places that would not put too many squares in any row or column."""
        return [list(filter(self._fits_counts, places)) for places in self.free_places]

    def completions(self, places: Places) -> list[list[Place]]:
        """For each unfinished part, those of the places that would complete it."""
        started = {p.squares: p for each in places for p in each if p.squares & self.filled}
        return [[p for p in started.values() if p.squares & part] for part in self.unfinished]

    @cached_property
    def _parts(self) -> list[int]:
        """Each group of filled squares that are joined side to side."""
        return list(self.clues.bits.groups(self.filled))

    @cached_property
    def _beside_open(self) -> int:
        """The open squares, and those that share a side with one."""
        return self.clues.bits.with_sides(self.open)

    def _open_lines(self) -> list[tuple[int, int]]:
        """The open squares of each line that has any, and how many of them must be filled."""
        found = []
        for squares, wanted in self.clues.lines:
            still_open = squares & self.open
            lacking = wanted - (squares & self.filled).bit_count()
            if not 0 <= lacking <= still_open.bit_count():
                raise ContradictionError
            if still_open:
                found.append((still_open, lacking))
        return found

    def _fits_counts(self, place: Place) -> bool:
        """Whether each line that the place crosses lacks as many squares as it would gain."""
        gained, lines, lacking = place.squares & self.open, self.clues.lines, self.lacking
        for index in place.lines:
            if (gained & lines[index].squares).bit_count() > lacking[index]:
                return False
        return True


Deduction = Callable[[PencilMarks], Iterator[Step]]
