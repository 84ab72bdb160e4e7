"""Which of an entry's words, arrows and letters say which way its unit runs.

A letter is the hard case, since it may be a direction's initial or the unit's own letter.

    Destroyer C9 D         D is down, since the start needs a direction.
    Destroyer C9-D9 D      D is the Destroyer's letter.
    Destroyer D C9         D could be either, so the row is refused.
"""

from dataclasses import replace

from papergen.game.errors import LineError
from papergen.game.wording import nearest
from papergen.language import typed_words
from papergen.reading.placements.entry import UnitEntry
from papergen.reading.placements.row_parts import comes_before
from papergen.reading.text.ledger import fault
from papergen.reading.text.lexicon import RIGHT_ARROWS, Lexicon
from papergen.reading.text.meanings import Direction
from papergen.reading.text.tokens import Kind, Token

_STEPS = {
    Direction.RIGHT: (0, 1),
    Direction.LEFT: (0, -1),
    Direction.DOWN: (1, 0),
    Direction.UP: (-1, 0),
    Direction.VERTICAL: (1, 0),
}
_LIKENESS = 0.75  # A word must be so like a direction, out of 1, for us to suggest that one.


def step_of(direction: Token) -> tuple[int, int]:
    """How many rows down and columns right each next square is, in this direction."""
    return _STEPS[Direction(direction.meaning)]


def directions_of(entry: UnitEntry, lexicon: Lexicon) -> list[Token]:
    """The tokens that say which way the unit runs, each with a `Direction` as its meaning."""
    directions = [token for token in entry.tokens if token.kind == Kind.DIRECTION]
    letters = _letters_of(entry, lexicon)
    for letter in letters:
        _refuse_a_stray_letter(letter, entry, lexicon)
    if len(letters) == 1 and not directions:
        _refuse_an_unclear_letter(letters[0], entry, lexicon)
    for letter in letters:
        if _is_a_direction(letter, directions, entry, lexicon):
            directions.append(letter)
    for direction in directions:
        if not direction.meaning:  # Any word at all may stand under the heading Direction.
            raise not_a_direction(direction, lexicon)
    return _without_pointers(directions, entry)


def direction_like(token: Token, lexicon: Lexicon) -> str | None:
    """The direction that a word may be a mistyping of: "down" for "dwon"."""
    words = [word for word in lexicon.words.meanings(typed_words.DIRECTIONS) if len(word) > 1]
    return nearest(token.text, words, _LIKENESS)


def not_a_direction(token: Token, lexicon: Lexicon) -> LineError:
    """The error for a word where a direction should be, with a suggestion if there is one."""
    guess = direction_like(token, lexicon)
    mend = f"Did you mean {guess}?" if guess else "Type across or down, or the unit's two ends."
    return fault(token, f"is not a direction. {mend}")


def _letters_of(entry: UnitEntry, lexicon: Lexicon) -> list[Token]:
    """An entry's letters and codes, but for its name, each with any direction that it could be.

    A code, which stands under Letter, is never a direction. Nor is a letter with no square by it.
    """
    letters = []
    for token in entry.tokens:
        if token is entry.name or token.kind not in (Kind.LETTER, Kind.CODE):
            continue
        may_point = token.kind == Kind.LETTER and entry.places
        meaning = lexicon.words.meaning(typed_words.DIRECTIONS, token.text) if may_point else None
        letters.append(replace(token, meaning=meaning or ""))
    return letters


def _is_the_units_own(letter: Token, entry: UnitEntry, lexicon: Lexicon) -> bool:
    """Whether this is the letter of the entry's unit, as K is the Carrier's."""
    return entry.unit is not None and lexicon.names.by_letter(letter.text) == entry.unit


def _refuse_a_stray_letter(letter: Token, entry: UnitEntry, lexicon: Lexicon) -> None:
    """Refuse a letter that is neither the unit's own nor a direction, as in "Carrier A1 B".

    Under Letter, people may make up their own codes, so only another unit's letter is refused.
    """
    if _is_the_units_own(letter, entry, lexicon):
        return
    if letter.kind == Kind.LETTER and not letter.meaning:
        raise lexicon.not_a_square(letter)
    owner = lexicon.names.by_letter(letter.text)
    if letter.kind == Kind.CODE and entry.unit and owner:
        raise fault(letter, f"is the letter of the {owner.name}. Type {entry.unit.letter}.")


def _refuse_an_unclear_letter(letter: Token, entry: UnitEntry, lexicon: Lexicon) -> None:
    """Refuse a letter beside a start if it has two readings: "Carrier A-E1", "Destroyer D C9"."""
    if not entry.has_only_a_start:
        return
    if _follows_the_start(letter, entry):
        if entry.places[0].after == "-" and not letter.meaning:  # "Cruiser A1-C"
            raise lexicon.not_a_square(letter)
        return
    is_own_or_direction = letter.meaning and _is_the_units_own(letter, entry, lexicon)
    if is_own_or_direction or _may_be_half_a_square(letter, entry, lexicon):
        mend = "Type the direction or both ends in full."
        raise fault(letter, f"may be half of a square, or the unit's letter. {mend}")


def _may_be_half_a_square(letter: Token, entry: UnitEntry, lexicon: Lexicon) -> bool:
    """Whether a letter before a dash may start a range, as A does in "Carrier A-E1".

    Where the same dash follows the name, it may only part the fields. The letter must then be a
    column to the left of the square: A in "Carrier - A - E1", but not H in "Sub - H - A1".
    """
    if "-" not in letter.after:
        return False
    dashes_part_the_fields = entry.name is not None and entry.name.after == letter.after
    if not dashes_part_the_fields:
        return True
    column = lexicon.labels.parse_column(letter.text)
    return column is not None and column < entry.places[0].squares[0].column


def _follows_the_start(letter: Token, entry: UnitEntry) -> bool:
    """Whether the entry has only a start, and the letter comes after it."""
    return entry.has_only_a_start and comes_before(entry.places[0], letter)


def _is_a_direction(letter: Token, others: list[Token], entry: UnitEntry, lexicon: Lexicon) -> bool:
    """Whether a letter is meant as a direction, given the `others` that the entry has.

    The unit's own letter is one only after a start, with no direction in another cell. So a
    destroyer's D is "down" in "C9 D" and "C9 R D", but is its letter in "C9,R,D".
    """
    if not letter.meaning:
        return False
    if not _is_the_units_own(letter, entry, lexicon):
        return True
    return _follows_the_start(letter, entry) and all(other.cell == letter.cell for other in others)


def _without_pointers(directions: list[Token], entry: UnitEntry) -> list[Token]:
    """The directions, without an arrow that only points at the squares, as in "Carrier → A1-A5".

    In "Carrier → A1", the start has no other direction, so the arrow is kept.
    """
    if not entry.places or (entry.has_only_a_start and len(directions) == 1):
        return directions
    return [
        direction
        for direction in directions
        if direction.text not in RIGHT_ARROWS or comes_before(entry.places[0], direction)
    ]
