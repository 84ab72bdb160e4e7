"""Labels in a shot log that are spelt like squares, and so were cut as squares at first.

R1 B3 hit    R1 is round 1, on a map with no column R.
P2 B3 hit    P2 is player 2.
"""

import re
from itertools import pairwise

from papergen.language import typed_words
from papergen.reading.shots.header import SHORT_PLAYERS
from papergen.reading.shots.typed_answers import answer_in
from papergen.reading.text.ledger import fault
from papergen.reading.text.lexicon import RIGHT_ARROWS, Lexicon
from papergen.reading.text.tokens import Kind, Token

_ROUND = re.compile(r"[RrTtQqNnSs]\d+")  # for "round", "turn", "question", "number" or "shot"
_MOST_ROWS_BY_CHANCE = 2  # Real shots at J1 and J2 can lead two rows, but not more.


def without_false_squares(rows: list[list[Token]], lexicon: Lexicon) -> list[list[Token]]:
    """The rows, with each round's label as a blank, or else each player's label as a word."""
    for row in rows:
        _refuse_answer_and_number(row, lexicon)
    squares_by_row = [found for row in rows if (found := [t for t in row if t.squares])]
    off_the_map = _leaders_off_the_map(squares_by_row, lexicon)
    if rounds := _round_labels(squares_by_row, off_the_map):
        return _recast(rows, set(rounds), Kind.BLANK)
    players = {token for token in off_the_map if token.text.upper() in SHORT_PLAYERS}
    return _recast(rows, players | _player_labels(squares_by_row, lexicon), Kind.WORD)


def _refuse_answer_and_number(row: list[Token], lexicon: Lexicon) -> None:
    """Refuse the "x 3" of "B2 x 3": it is spelt like a square, but unlike the one before it."""
    for square, following in pairwise(token for token in row if token.text not in RIGHT_ARROWS):
        letter, space, _ = following.text.partition(" ")
        is_spelt_otherwise = following.is_one_square and space and " " not in square.text
        is_in_one_cell = following.text in following.cell.text  # "B,3" is two.
        if square.squares and is_spelt_otherwise and is_in_one_cell and answer_in(letter, lexicon):
            raise fault(following, "may be a square, or an answer and a number. Type only one.")


def _recast(rows: list[list[Token]], labels: set[Token], kind: Kind) -> list[list[Token]]:
    """The rows, with these labels as tokens of this kind."""
    return [[token.recast(kind) if token in labels else token for token in row] for row in rows]


def _leaders_off_the_map(squares_by_row: list[list[Token]], lexicon: Lexicon) -> set[Token]:
    """The squares off the map that stand as a label would: before another square, or a colon."""
    return {
        token
        for squares in squares_by_row
        for token in squares
        if token is not squares[-1] or ":" in token.after
        if token.squares[0] not in lexicon.game.map
    }


def _round_labels(squares_by_row: list[list[Token]], off_the_map: set[Token]) -> list[Token]:
    """R1, R2 and so on, if all the squares that may be labels are such, off the map, in order."""
    leaders = [row[0] for row in squares_by_row if len(row) > 1 or row[0] in off_the_map]
    if not all(token in off_the_map and _ROUND.fullmatch(token.text) for token in leaders):
        return []
    numbers = [int(token.text[1:]) for token in leaders]
    return leaders if numbers == sorted(numbers) else []


def _player_labels(squares_by_row: list[list[Token]], lexicon: Lexicon) -> set[Token]:
    """The first square of every row, if all are like J1 and J2, and most have a square after them.

    In a very short log that may be chance, so there the letter must be short for "player".
    """
    firsts = {squares[0] for squares in squares_by_row}
    initials = {token.text[0].upper() for token in firsts}
    if len(initials) != 1 or not all(token.is_short_player for token in firsts):
        return set()
    lead_a_square = sum(len(squares) > 1 for squares in squares_by_row)
    is_on_most_rows = lead_a_square > len(squares_by_row) / 2
    is_beyond_chance = len(squares_by_row) > _MOST_ROWS_BY_CHANCE
    stands_for_player = lexicon.words.has(typed_words.PLAYER, initials.pop())
    return firsts if is_on_most_rows and (is_beyond_chance or stands_for_player) else set()
