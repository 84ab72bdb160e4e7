"""Joining the two ends of a range into one token.

B3-B7, B3 to B7, B3 -> B7    One token, of the five squares from B3 to B7.
B3-7                         The same, in a placement.
B3-B4-B5                     Three tokens, since it names every square.
A1-A3 - C1-C3                Two ranges, since the closer joins win.
"""

import re

from papergen.game.grid import LARGEST_SIDE, Square
from papergen.reading.files.source import on_line
from papergen.reading.text.lexicon import RIGHT_ARROWS, Lexicon
from papergen.reading.text.meanings import Topic
from papergen.reading.text.squares import between, within_limit
from papergen.reading.text.tokens import Kind, Token

_RANGE_MARK = re.compile(r" ?(?:-+|\.\.+|~) ?|:| : ")
_AFTER_A_SQUARE = ("-", ":", " ", "..")  # More than this sets a player's name off: "J1 : A3".


def with_ranges(tokens: list[Token], lexicon: Lexicon) -> list[Token]:
    """A cell's tokens, with each range's two ends and the words between them made into one."""
    joins = _joins(tokens, lexicon)
    if not joins:
        return tokens
    ranges = _closest_joins(joins, tokens)
    found: list[Token] = []
    index = squares = 0
    while index < len(tokens):
        token = tokens[index]
        if index in ranges:
            index = ranges[index]
            token = _range_token(token, tokens[index], lexicon)
            squares += len(token.squares)
            within_limit(squares)
        found.append(token)
        index += 1
    return found


def _joins(tokens: list[Token], lexicon: Lexicon) -> dict[int, int]:
    """The index of each square that is joined to a later one, and the index of that one."""
    joins = {}
    for first, token in enumerate(tokens):
        if token.squares and not _may_be_a_player(token, lexicon):
            last = _joined_to(first, tokens)
            if last is None or _leads_to_a_remark(tokens, first):
                continue
            if _leads_to_a_code(tokens, first, lexicon):
                continue
            if _far_end(token, tokens[last], lexicon):
                joins[first] = last
    return joins


def _leads_to_a_remark(tokens: list[Token], at: int) -> bool:
    """Whether a spaced dash only sets a number off, as in "B3 - 10 points" and "B3 to B6 - 4"."""
    following = [token.kind for token in tokens[at + 1 : at + 3]]
    if not tokens[at].after.startswith(" -") or following[:1] != [Kind.NUMBER]:
        return False
    ends_a_place = at > 0 and tokens[at - 1].kind in (Kind.SQUARES, Kind.TO)
    return ends_a_place or following[-1] in (Kind.WORD, Kind.SYMBOL, Kind.FILLER)


def _leads_to_a_code(tokens: list[Token], at: int, lexicon: Lexicon) -> bool:
    """Whether a spaced dash only sets off a square off the map: "B3 to B6 - 50p", "B3 B4 - v2"."""
    if at == 0 or tokens[at].after != " - " or _RANGE_MARK.fullmatch(tokens[at - 1].after):
        return False
    ends_a_place = tokens[at - 1].kind in (Kind.SQUARES, Kind.TO)
    return ends_a_place and any(square not in lexicon.game.map for square in tokens[at + 1].squares)


def _joined_to(first: int, tokens: list[Token]) -> int | None:
    """The index of the token that a dash, an arrow or "to" joins to this one.

    Fillers are passed over, as in "A1 to square A5".
    """
    is_joined = _RANGE_MARK.fullmatch(tokens[first].after) is not None
    for index in range(first + 1, len(tokens)):
        token = tokens[index]
        if token.kind == Kind.TO or token.text in RIGHT_ARROWS:
            is_joined = True
        elif token.kind != Kind.FILLER:
            return index if is_joined else None
    return None


def _closest_joins(joins: dict[int, int], tokens: list[Token]) -> dict[int, int]:
    """The joins that are ranges: those typed more closely than any join that shares a square.

    In "B3-B4-B5" the two joins are equally close, so neither is a range.
    """
    gap_after = {first: tokens[last].start - tokens[first].end for first, last in joins.items()}
    gap_before = {joins[first]: gap for first, gap in gap_after.items()}

    def is_closest(first: int, last: int) -> bool:
        """Whether this join is closer than any that ends at `first` or starts at `last`."""
        rivals = (gap_before.get(first), gap_after.get(last))
        return all(gap is None or gap > gap_after[first] for gap in rivals)

    return {first: last for first, last in joins.items() if is_closest(first, last)}


def _may_be_a_player(token: Token, lexicon: Lexicon) -> bool:
    """Whether a square in a log may be a player, as "P1" is in "P1-A3" and "J1" in "J1 : A3"."""
    if lexicon.topic != Topic.SHOTS or not token.is_short_player:
        return False
    return token.text[0] in "Pp" or token.after not in _AFTER_A_SQUARE


def _far_end(first: Token, last: Token, lexicon: Lexicon) -> tuple[Square, ...]:
    """The square that `last` gives as a range's end, if any. In a placement, B3-7 ends at B7."""
    is_a_row = last.kind == Kind.NUMBER and len(last.text) <= len(str(LARGEST_SIDE))
    if is_a_row and lexicon.topic == Topic.PLACEMENT and first.text[0].isalpha():
        square = lexicon.parse_square(first.text.rstrip("0123456789") + last.text)
        return (square,) if square else ()
    return last.squares


def _range_token(first: Token, last: Token, lexicon: Lexicon) -> Token:
    """One token for two ends and every square between them."""
    ends = first.squares[0], _far_end(first, last, lexicon)[0]
    with on_line(first.line):
        squares = tuple(between(*ends))
    text = f"{first.text}-{last.text}"
    return Token(
        Kind.SQUARES, text, first.cell, squares, ends=ends, start=first.start, after=last.after
    )
