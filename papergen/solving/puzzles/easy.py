"""The deductions of an easy puzzle. Each looks at one line, or at one part.

A deduction yields every step that it can see. The solver takes the first that marks anything new.
"""

from collections.abc import Iterator

from papergen.solving.puzzles.pencil import PencilMarks, Step, in_common, lying_in

MOST_COMPLETIONS = 3  # that a person can compare in their head


def follow_given(marks: PencilMarks) -> Iterator[Step]:
    """Go on from a given part to the sides that it shows, and to no others.

    A middle must wait until a mark or the map's edge shows whether it lies across or down.
    """
    for given in marks.clues.given_parts:
        if given.beside & marks.open:
            yield in_common(
                Step(filled, empty)
                for filled, empty in given.ways
                if not (filled & marks.empty or empty & marks.filled)
            )


def close_line(marks: PencilMarks) -> Iterator[Step]:
    """Clear the open squares of a row or column that has its count already."""
    for still_open, lacking in marks.open_lines:
        if lacking == 0:
            yield Step(empty=still_open)


def fill_line(marks: PencilMarks) -> Iterator[Step]:
    """Fill the open squares of a row or column that needs them all for its count."""
    for still_open, lacking in marks.open_lines:
        if lacking == still_open.bit_count():
            yield Step(filled=still_open)


def surround_finished_unit(marks: PencilMarks) -> Iterator[Step]:
    """Clear all round a finished unit, since units never touch."""
    for part in marks.finished:
        yield Step(empty=marks.clues.bits.with_corners(part) ^ part)


def clear_diagonals(marks: PencilMarks) -> Iterator[Step]:
    """Clear the squares at the corners of a filled one, where no bent unit is left to lie."""
    bits = marks.clues.bits
    may_be_bent = 0
    for units, left in zip(marks.clues.force, marks.to_find, strict=True):
        if left and not units.is_straight:
            may_be_bent |= units.ground
    for part in marks.unfinished:
        straight = part & ~may_be_bent
        # A shift by 1 moves the squares by a column, and a shift by the stride moves them by a row.
        beside = (straight << 1 | straight >> 1) & bits.all
        yield Step(empty=(beside << bits.stride | beside >> bits.stride) & bits.all)


def clear_unused_ground(marks: PencilMarks) -> Iterator[Step]:
    """Clear the land, or the sea, when no unit that is still to find may lie on it."""
    usable = 0
    for units, left in zip(marks.clues.force, marks.to_find, strict=True):
        if left:
            usable |= units.ground
    yield Step(empty=marks.open & ~usable)


def extend_part(marks: PencilMarks) -> Iterator[Step]:
    """Mark what the completions of a part share, when it has only a few.

    A part of two squares with an empty one to its left goes on to its right, if every unit of two
    squares is crossed off.
    """
    for completions in marks.completions(marks.free_places):
        if len(completions) <= MOST_COMPLETIONS:
            yield in_common(map(lying_in, completions))


# In the order in which a person would look for them.
DEDUCTIONS = (
    follow_given,
    close_line,
    fill_line,
    surround_finished_unit,
    clear_diagonals,
    clear_unused_ground,
    extend_part,
)
