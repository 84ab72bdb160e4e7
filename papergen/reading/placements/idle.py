"""The numbers, dates and letters on a unit's row that say nothing of where it is.

    Cruiser D4-F4 5 points 12/03/2026    Both are idle.
    Cruiser D4-D6 on the left            So is this direction.
    Cruiser D4-F4 5                      This is not, since it may be another length.
    Cruiser D4 D5 D6 7                   Nor is this, since it may be one more square.
    Cruiser D4 D5 12-Mar                 Nor is anything beside a unit that lacks a square.

What is not idle stays on the row, for `entry_checks.py` to compare with the squares.
"""

from papergen.game.units import Unit
from papergen.game.word_labels import Words
from papergen.language import typed_words
from papergen.reading.placements.row_parts import (
    WORDS,
    follows_a_name,
    is_a_wrong_sum,
    is_whole,
    places_in,
    squares_in,
    touches,
)
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.tokens import Kind, Token, before_squares

_LETTER_BY_DIGIT = {"0": "O", "1": "I"}  # 05 may be meant as O5, and 15 as I5.
_MOST_TOKENS = 100  # of a row are judged, since each is compared with the whole row
_LONGEST_LINE = 9  # squares. A larger number that stands alone is not meant as a length.


def bare_numbers_are_lengths(placing: list[tuple[list[Token], Unit]]) -> bool:
    """Whether a list's bare numbers are its units' lengths, as the 3 of "Cruiser A1-C1 3" is.

    If they differ from the length on more than one row, and on most, they are points or the like.
    """
    fits = []
    for row, unit in placing:
        if numbers := [t.number for t in row[:_MOST_TOKENS] if _may_be_a_length(t, row)]:
            fits.append(unit.size in numbers)
    return fits.count(False) <= max(1, fits.count(True))


def idle_in(row: list[Token], unit: Unit, lexicon: Lexicon, *, has_lengths: bool) -> list[Token]:
    """A row's idle tokens. `has_lengths` says that the list's bare numbers are lengths."""
    if _may_lack_a_square(row, unit) or _may_be_paired_wrongly(row, unit, lexicon):
        return []
    has_only_a_start = len(squares_in(row)) == 1 and unit.size > 1
    expects_a_length = has_lengths or has_only_a_start

    def is_idle(token: Token) -> bool:
        """Whether one token is idle, by the rule for its kind."""
        if token.kind == Kind.NUMBER:
            is_a_length = expects_a_length and _may_be_a_length(token, row)
            return not is_a_length and _is_a_spare_number(token, row, unit, lexicon)
        if token.kind == Kind.DIRECTION:
            return not has_only_a_start and _is_in_a_phrase(token, row)
        if token.kind == Kind.LETTER:
            return _is_a_spare_letter(token, lexicon)
        may_be_a_square = token.is_like_a_square or is_a_wrong_sum(token, lexicon)
        return token.kind in WORDS and token.text[0].isdigit() and not may_be_a_square

    return list(filter(is_idle, row[:_MOST_TOKENS]))


def _may_lack_a_square(row: list[Token], unit: Unit) -> bool:
    """Whether a row lists too few squares one by one, so that anything on it may be another."""
    is_one_by_one = all(place.is_one_square for place in places_in(row))
    return is_one_by_one and len(squares_in(row)) < unit.size and not is_whole(row, unit)


def _may_be_paired_wrongly(row: list[Token], unit: Unit, lexicon: Lexicon) -> bool:
    """Whether a row's spare numbers may be why its unit is misshapen, where labels are numbers.

    In "3x3 is 9, 4x3 is 12", the "9, 4" looks like a square.
    """
    labels = lexicon.labels
    return isinstance(labels, Words) and labels.are_numbers and not is_whole(row, unit)


def _may_be_a_length(token: Token, row: list[Token]) -> bool:
    """Whether a token is a small number with nothing to explain it."""
    return token.kind == Kind.NUMBER and token.number <= _LONGEST_LINE and _is_bare(token, row)


def _is_bare(number: Token, row: list[Token]) -> bool:
    """Whether nothing in its cell says what a number is. In "5 points" and "£3", something does."""
    at = row.index(number)
    neighbours = [token for token in row[max(at - 1, 0) : at + 2] if token.cell == number.cell]
    is_explained = any(token.kind in (Kind.WORD, Kind.SYMBOL) for token in neighbours)
    return not is_explained and not number.text.startswith("#")


def _is_a_spare_number(number: Token, row: list[Token], unit: Unit, lexicon: Lexicon) -> bool:
    """Whether a number is not about the unit, and may not be a square."""
    if number is row[0] or _numbers_the_unit(number, row, unit):
        return False
    if not _is_bare(number, row):
        return True
    return number.number != unit.size and not _may_be_one_more_square(number, row, lexicon)


def _numbers_the_unit(number: Token, row: list[Token], unit: Unit) -> bool:
    """Whether a number says which of its kind a unit is, as in "Cruiser 2"."""
    previous = row[row.index(number) - 1]
    is_by_the_name = follows_a_name(number, previous) or number in before_squares(row)
    return is_by_the_name and 1 <= number.number <= unit.count


def _may_be_one_more_square(number: Token, row: list[Token], lexicon: Lexicon) -> bool:
    """Whether a number may be a square beside a unit's: the 9 of "H7 H8 9", or 15 for I5."""
    previous = row[row.index(number) - 1]
    spellings = [_LETTER_BY_DIGIT.get(number.text[0], "") + number.text[1:]]
    if previous.is_one_square and previous.cell == number.cell and not previous.after.strip(" ,"):
        spellings.append(previous.text.rstrip("0123456789") + number.text)
    meant = filter(None, map(lexicon.parse_square, spellings))
    return any(square.row >= 0 and touches(square, row) for square in meant)


def _is_in_a_phrase(direction: Token, row: list[Token]) -> bool:
    """Whether a direction is only talk, as in "on the left" and "right by the rocks"."""
    cell = [token for token in row if token.cell == direction.cell]
    at = cell.index(direction)
    follows_the = at > 0 and cell[at - 1].text.lower() == "the"
    rest = [token.kind for token in cell[at + 1 :] if token.kind != Kind.FILLER]
    return follows_the or (direction.after == " " and rest[:1] == [Kind.WORD])


def _is_a_spare_letter(letter: Token, lexicon: Lexicon) -> bool:
    """Whether a letter is no unit's, no direction and no column of the map, like a kiss's x."""
    column = lexicon.labels.parse_column(letter.text)
    is_a_column = column is not None and column < max(lexicon.game.map.size)
    is_a_direction = lexicon.words.meaning(typed_words.DIRECTIONS, letter.text)
    return not (is_a_column or is_a_direction or lexicon.names.by_letter(letter.text))
