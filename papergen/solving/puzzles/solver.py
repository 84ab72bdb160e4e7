"""Solving a puzzle as a person would: always by the easiest deduction that marks a square.

Every deduction is true of every solution. So a puzzle that is solved here has exactly one.
"""

from collections import Counter
from typing import NamedTuple

from papergen.game.puzzles import Level
from papergen.solving.puzzles import easy, hard, medium
from papergen.solving.puzzles.pencil import PencilMarks, Step

DEDUCTIONS = {
    Level.EASY: easy.DEDUCTIONS,
    Level.MEDIUM: medium.DEDUCTIONS,
    Level.HARD: hard.DEDUCTIONS,
}
MOST_HARD_STEPS = 8  # A puzzle that needed more would be a chore.


class Attempt(NamedTuple):
    """How far the deductions got, and how many steps of each level that took."""

    marks: PencilMarks
    steps: Counter[Level]

    @property
    def is_solved(self) -> bool:
        """Whether every square is marked."""
        return not self.marks.open


def solve(marks: PencilMarks, level: Level) -> Attempt:
    """Go on from these marks, with deductions up to this level, for as long as any helps."""
    levels = [*reversed(level.easier), level]
    steps: Counter[Level] = Counter()
    while marks.open and (found := _easiest_step(marks, levels)):
        its_level, step = found
        marks = marks.after(step)
        steps[its_level] += 1
        if its_level is Level.HARD and steps[its_level] == MOST_HARD_STEPS:
            levels.remove(Level.HARD)
    return Attempt(marks, steps)


def _easiest_step(marks: PencilMarks, levels: list[Level]) -> tuple[Level, Step] | None:
    """The next step, from the first of the levels that has one."""
    for level in levels:
        if step := marks.first_new_step(DEDUCTIONS[level]):
            return level, step
    return None
