"""The deductions that a medium puzzle adds. They weigh a unit's places against the counts."""

from collections.abc import Iterator
from itertools import combinations

from papergen.solving.puzzles.clues import Place
from papergen.solving.puzzles.easy import MOST_COMPLETIONS
from papergen.solving.puzzles.pencil import PencilMarks, Step, in_common, lying_in

MOST_PLACES = 6  # of one unit, that a person can compare


def extend_part_within_counts(marks: PencilMarks) -> Iterator[Step]:
    """Mark what the completions of a part share, leaving out those that would exceed a count.

    A part in a row whose count is 1 can only go up or down.
    """
    for completions in marks.completions(marks.fitting_places):
        if len(completions) <= MOST_COMPLETIONS:
            yield in_common(map(lying_in, completions))


def place_unit(marks: PencilMarks) -> Iterator[Step]:
    """Mark what the places of a unit share, when it has only a few.

    If a ship of four squares can only lie in one gap of five, the middle three are filled.
    """
    for places, left in zip(marks.fitting_places, marks.to_find, strict=True):
        if left and len(places) <= MOST_PLACES:
            yield in_common(_arrangements(places, left))


def clear_unreachable_squares(marks: PencilMarks) -> Iterator[Step]:
    """Clear the squares of a line that no unit can reach, when the rest must then be filled.

    Clearing any others would be a long job that led nowhere.
    """
    reachable = 0
    for places in marks.fitting_places:
        for place in places:
            reachable |= place.squares
    for still_open, lacking in marks.open_lines:
        if lacking == (still_open & reachable).bit_count():
            yield Step(empty=still_open & ~reachable)


def _arrangements(places: list[Place], how_many: int) -> Iterator[Step]:
    """The marks for each way to put so many units in these places, with none touching."""
    for chosen in combinations(places, how_many):
        filled = empty = 0
        for place in chosen:
            if place.squares & (filled | empty):
                break
            filled, empty = filled | place.squares, empty | place.around
        else:
            yield Step(filled, empty)


DEDUCTIONS = (extend_part_within_counts, place_unit, clear_unreachable_squares)
