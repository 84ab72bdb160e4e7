"""The deductions that a hard puzzle adds. They try something, and see it go wrong very soon."""

from collections.abc import Iterator

from papergen.maps.bits import indexes
from papergen.solving.puzzles import easy
from papergen.solving.puzzles.pencil import (
    ContradictionError,
    PencilMarks,
    Step,
    in_common,
    lying_in,
)

MOST_PLACES_TO_TRY = 4
STEPS_AHEAD = 4  # that a person can follow without marking them


def try_places(marks: PencilMarks) -> Iterator[Step]:
    """Try each of the few places of a unit or a part, and mark what those that survive share."""
    places_and_counts = zip(marks.fitting_places, marks.to_find, strict=True)
    of_lone_units = [places for places, left in places_and_counts if left == 1]
    for places in of_lone_units + marks.completions(marks.fitting_places):
        if len(places) <= MOST_PLACES_TO_TRY:
            yield in_common(trial for trial in map(lying_in, places) if not _fails(marks, trial))


def try_square(marks: PencilMarks) -> Iterator[Step]:
    """Try a square in a line that it would settle. If that goes wrong, it is the opposite.

    Where a line lacks one square, each open square is tried as filled. Where it has one to spare,
    each is tried as empty.
    """
    would_close = would_fill = 0
    for still_open, lacking in marks.open_lines:
        if lacking == 1:
            would_close |= still_open
        if lacking == still_open.bit_count() - 1:
            would_fill |= still_open
    for index in indexes(would_close | would_fill):
        square = 1 << index
        if square & would_close and _fails(marks, Step(filled=square)):
            yield Step(empty=square)
        elif square & would_fill and _fails(marks, Step(empty=square)):
            yield Step(filled=square)


def _fails(marks: PencilMarks, trial: Step) -> bool:
    """Whether the trial meets a contradiction within a few easy steps."""
    try:
        marks = marks.after(trial)
        for _ in range(STEPS_AHEAD):
            if not (step := marks.first_new_step(easy.DEDUCTIONS)):
                break
            marks = marks.after(step)
    except ContradictionError:
        return True
    return False


DEDUCTIONS = (try_places, try_square)
