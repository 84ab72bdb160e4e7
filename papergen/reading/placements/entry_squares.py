"""The squares that one entry gives. Each of these gives the Cruiser A1, B1 and C1.

Cruiser A1 B1 C1      its squares, as they were typed
Cruiser A1 across     a line from a start
Cruiser A1 C1         all between two ends
"""

from papergen.game.errors import LineError
from papergen.game.grid import LARGEST_SIDE, Square, block, extent, is_block
from papergen.game.units import Unit
from papergen.reading.files.source import on_line
from papergen.reading.placements.directions import directions_of, step_of
from papergen.reading.placements.entry import END, Run, Runs, UnitEntry
from papergen.reading.placements.row_parts import NUMBERS, comes_before
from papergen.reading.text.ledger import fault, joined
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Direction
from papergen.reading.text.squares import between
from papergen.reading.text.tokens import Kind, Token


def runs_of(entry: UnitEntry, lexicon: Lexicon) -> Runs:
    """An entry's squares, as a run for each square, range or line that it gives."""
    directions = directions_of(entry, lexicon)
    if not entry.places:
        return []
    if _are_starts(entry.places, directions):
        return _lines_from_starts(entry, directions, lexicon)
    filled = _between_ends(entry)
    runs = [filled] if filled else [place.squares for place in entry.places]
    _refuse_a_crosswise_direction(directions, runs)
    return runs


def _are_starts(places: list[Token], directions: list[Token]) -> bool:
    """Whether the places are one square with a direction, or several with a direction each."""
    if not directions or not all(place.is_one_square for place in places):
        return False
    return len(places) in (1, len(directions))


def _refuse_a_crosswise_direction(directions: list[Token], runs: Runs) -> None:
    """Refuse a direction that goes across the squares' longer side, as in "A1-E1 down"."""
    width, height = extent([square for run in runs for square in run])
    for direction in directions:
        says_across = direction.meaning in (Direction.LEFT, Direction.RIGHT)
        if (says_across and height > width) or (not says_across and width > height):
            raise fault(direction, "does not agree with the unit's squares. Correct one of them.")


def _lines_from_starts(entry: UnitEntry, directions: list[Token], lexicon: Lexicon) -> Runs:
    """A line of the unit's length from each start, in that start's direction."""
    if len(entry.places) == 1 and len(set(map(step_of, directions))) > 1:
        raise fault(joined(directions), "gives two directions. Keep one, or give the two ends.")
    _refuse_a_trailing_word(entry)
    length = _length_of_line(entry)
    if not 0 < length <= LARGEST_SIDE:
        what = _unit_in_words(entry)
        raise fault(directions[0], f"is not enough for {what}. List all its squares.")
    pairs = zip(entry.places, directions, strict=False)  # One start may say "across" twice.
    return [_line(start, direction, length, entry, lexicon) for start, direction in pairs]


def _refuse_a_trailing_word(entry: UnitEntry) -> None:
    """Refuse a word that follows the data with no punctuation, as in "A1 across backwards"."""
    last = entry.tokens[-1]
    if last.after.strip():
        return
    for word in entry.asides:
        if word.kind == Kind.WORD and word.cell == last.cell and comes_before(last, word):
            raise fault(word, "may change the direction. Leave it out, or give both ends.")


def _length_of_line(entry: UnitEntry) -> int:
    """The unit's length or, with no unit, the largest number typed. It is 0 if there is no line."""
    if entry.unit:
        return entry.unit.size if _is_a_line(entry.unit) else 0
    return max((token.number for token in entry.tokens if token.kind in NUMBERS), default=0)


def _line(start: Token, direction: Token, length: int, entry: UnitEntry, lexicon: Lexicon) -> Run:
    """The squares from one start in one direction: J9 and K9 for "J9 across" and a length of 2."""
    if start.meaning == END:
        raise fault(start, "is where the unit ends. Give its start, or both ends.")
    if direction.meaning == Direction.VERTICAL and lexicon.labels.on_crossings and length > 1:
        raise fault(direction, "may be up or down, since y counts upwards. Type which.")
    down, right = step_of(direction)
    end = start.squares[0].moved(down * (length - 1), right * (length - 1))
    if end.row < 0 or end.column < 0:  # Past the other two edges, the check can name the squares.
        cause = f"{_unit_in_words(entry)} runs off the map from {start.text}"
        raise LineError(f"{cause}. Check its direction.", line=direction.line)
    return tuple(block(start.squares[0], end))


def _unit_in_words(entry: UnitEntry) -> str:
    """An entry's unit as an error names it, such as "the Cruiser"."""
    return f"the {entry.unit.name}" if entry.unit else "a unit with no name"


def _between_ends(entry: UnitEntry) -> Run:
    """The squares between an entry's two ends, or none if its squares stand as they were typed."""
    ends, unit = _possible_ends(entry), entry.unit
    if not ends:
        return ()
    if unit and _lies_on_a_slant(unit, ends):
        return _diagonal(*ends)
    if entry.places[-1].meaning == END or (unit and _may_fill(unit, ends)):
        with on_line(entry.places[0].line):
            return tuple(between(*ends))
    return ()


def _possible_ends(entry: UnitEntry) -> tuple[Square, ...]:
    """The two squares of "A1 E1" or of "A1-E1", or none if the entry has other places."""
    if entry.has_two_lone_squares:
        return entry.places[0].squares + entry.places[1].squares
    return entry.places[0].ends if len(entry.places) == 1 else ()


def _lies_on_a_slant(unit: Unit, ends: tuple[Square, ...]) -> bool:
    """Whether the ends are those of a diagonal of the unit's length, as in "Cruiser A1-C3".

    In a game with three cruisers, that could be all three side by side, so it is no diagonal.
    """
    could_be_several = unit.count >= unit.size
    return _is_a_line(unit) and extent(ends) == (unit.size, unit.size) and not could_be_several


def _diagonal(start: Square, end: Square) -> Run:
    """The squares on the diagonal from one corner to the other."""
    return tuple(
        square
        for square in block(start, end)
        if abs(square.row - start.row) == abs(square.column - start.column)
    )


def _may_fill(unit: Unit, ends: tuple[Square, ...]) -> bool:
    """Whether two squares may be the unit's ends or corners, and not all that was given of it.

    The unit must have more than two squares. It must also be a solid block, or have just as many
    squares as the block between the two.
    """
    width, height = extent(ends)
    is_solid = unit.shape is not None and is_block(unit.shape)
    return unit.size > len(ends) and (is_solid or width * height == unit.size)


def _is_a_line(unit: Unit) -> bool:
    """Whether a unit is always straight and one square wide."""
    return min(extent(unit.shape)) == 1 if unit.shape else unit.size == 1
