"""Small questions about the tokens of a list's row, which several of its rules ask."""

from collections.abc import Iterable
from math import prod

from papergen.game.grid import Square, extent
from papergen.game.units import Unit
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.tokens import Kind, Token

FURNITURE = (Kind.FILLER, Kind.BLANK, Kind.TO)  # These are passed over in silence.
WORDS = (Kind.WORD, Kind.TIME)  # These are text that the reader does not know.
NUMBERS = (Kind.NUMBER, Kind.LENGTH)


def has_a_name(tokens: Iterable[Token]) -> bool:
    """Whether any of the tokens names a unit."""
    return any(token.unit for token in tokens)


def is_name_and_squares(row: list[Token]) -> bool:
    """Whether a row is a unit's name, several squares and nothing else, as most rows are."""
    places = [token.squares for token in row[1:]]
    return bool(row[0].unit) and all(places) and sum(map(len, places)) > 1


def only_name(row: list[Token]) -> Token | None:
    """The token that names a row's unit, if just one does."""
    names = [token for token in row if token.unit]
    return names[0] if len(names) == 1 else None


def places_in(row: list[Token]) -> list[Token]:
    """The tokens that are squares or ranges."""
    return [token for token in row if token.squares]


def squares_in(row: list[Token]) -> set[Square]:
    """All the squares that a row spells out, singly or in ranges."""
    return {square for token in row for square in token.squares}


def touches(square: Square, row: list[Token]) -> bool:
    """Whether a square lies beside those of a row, and so may be one more of them."""
    squares = squares_in(row)
    return square not in squares and not squares.isdisjoint(square.neighbours())


def is_whole(row: list[Token], unit: Unit) -> bool:
    """Whether a row gives all of a unit: its squares, its two ends, or a start and a direction."""
    squares = squares_in(row)
    if len(squares) == 1:
        has_a_direction = any(token.kind == Kind.DIRECTION for token in row)
        return unit.size == 1 or has_a_direction or row[-1].kind == Kind.LETTER
    return unit.may_be(squares) or (len(squares) == 2 and prod(extent(squares)) == unit.size)


def is_a_wrong_sum(token: Token, lexicon: Lexicon) -> bool:
    """Whether a token is a lesson's square with a result that is not its own: "4x7=27"."""
    return token.kind == Kind.WORD and "=" in token.text and bool(lexicon.square.match(token.text))


def has_words(tokens: Iterable[Token]) -> bool:
    """Whether any of the tokens is an unknown word, a time or a date."""
    return any(token.kind in WORDS for token in tokens)


def gives_one_square_at_most(row: list[Token]) -> bool:
    """Whether a row gives no square or just one. "A7 down" and "A7 D" give a whole line."""
    squares = sum(len(token.squares) for token in row)
    return squares == 0 or (squares == 1 and row[-1].kind not in (Kind.DIRECTION, Kind.LETTER))


def comes_before(one: Token, other: Token) -> bool:
    """Whether one token is earlier in the file than another."""
    return (one.cell, one.start) < (other.cell, other.start)


def follows_a_name(number: Token, previous: Token) -> bool:
    """Whether a number is straight after a name in the same cell, as in "A1-C1 Cruiser 2"."""
    return previous.unit is not None and previous.cell == number.cell
