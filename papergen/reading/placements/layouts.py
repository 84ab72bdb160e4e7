"""The orders in which a row may give its units.

A row is spelt with one character for each token, so that a layout can be a regular expression.

    the row      Destroyer    D              J9         across
    its parts    NAME         UNIT_LETTER    SQUARES    DIRECTION
    its layout   "Carrier A1-E1", since the name comes first and the rest are details
"""

import re
from dataclasses import replace
from enum import StrEnum

from papergen.reading.placements.entry import UnitEntry
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.tokens import Kind, Token


class _Part(StrEnum):
    """What a token is to a layout, and the character that stands for it."""

    NAME = "U"
    SQUARES = "S"  # a square or a range
    DIRECTION = "d"
    NUMBER = "n"
    UNIT_LETTER = "k"  # the letter of any unit in this game
    OTHER_LETTER = "l"


NAME, SQUARES, DIRECTION, NUMBER, UNIT_LETTER, OTHER_LETTER = _Part
_PART_BY_KIND = {
    Kind.UNIT_NAME: NAME,
    Kind.SQUARES: SQUARES,
    Kind.DIRECTION: DIRECTION,
    Kind.NUMBER: NUMBER,
    Kind.LENGTH: NUMBER,
}


def _layout(*patterns: str) -> re.Pattern[str]:
    """The layout in which these come one after another."""
    return re.compile("".join(patterns))


def _any_of(*parts: _Part) -> str:
    """The pattern for any number of these parts in any order, or for none."""
    return f"[{''.join(parts)}]*"


def _perhaps(part: _Part) -> str:
    """The pattern for one such part, or for none."""
    return f"{part}?"


def _named_by(part: _Part) -> str:
    """The pattern for the one part that says which unit this is."""
    return f"(?P<name>{part})"


_NUMBERS = _any_of(NUMBER)
_TAGS = _any_of(NUMBER, UNIT_LETTER, OTHER_LETTER)  # the 2 and the C of "Cruiser 2 (C)"
_DETAILS = _any_of(NUMBER, UNIT_LETTER, OTHER_LETTER, DIRECTION)
_PLACE = SQUARES + _any_of(SQUARES, NUMBER, UNIT_LETTER, OTHER_LETTER, DIRECTION)
_ROW_END = "$"
_LETTER_THEN_SQUARES = _layout(
    _NUMBERS, _named_by(UNIT_LETTER), _NUMBERS, SQUARES, _any_of(SQUARES)
)

# A row has the first of these layouts that covers it, once or several times over.
_LAYOUTS = {
    "Carrier A1-E1": _layout(_TAGS, _named_by(NAME), _DETAILS, _PLACE),
    "A1-E1 Carrier": _layout(_any_of(NUMBER, DIRECTION), _PLACE, _named_by(NAME), _DETAILS),
    "Carrier:": _layout(_TAGS, _named_by(NAME), _TAGS),
    "K A1-E1": _LETTER_THEN_SQUARES,
    "K A1 across": _layout(_NUMBERS, _named_by(UNIT_LETTER), _DETAILS, _PLACE, _ROW_END),
    "A1-E1 K": _layout(_NUMBERS, _PLACE, _named_by(UNIT_LETTER), _ROW_END),
    "A1 across 5": _layout(_any_of(NUMBER, DIRECTION), _PLACE, _ROW_END),
    "across": _layout(_perhaps(NUMBER), DIRECTION, _perhaps(NUMBER), _ROW_END),
}


def entries_in(data: list[Token], lexicon: Lexicon) -> list[UnitEntry]:
    """A row's entries, such as two for "Sub A1-A3 Cruiser C1-C3", or none if no layout fits."""
    spelt = _spelt(data, lexicon)
    for layout in _LAYOUTS.values():
        matches = _matches_from_the_start(layout, spelt)
        if matches and matches[-1].end() == len(spelt):
            return [_entry(match, data, lexicon) for match in matches]
    return []


def with_letters_as_names(data: list[Token], lexicon: Lexicon) -> list[Token]:
    """The row, where the K and B of "K A1-E1 B B3-B6" have their units.

    They name units even if the rest of the row fits no layout, so its refusal won't blame them.
    """
    matches = _matches_from_the_start(_LETTER_THEN_SQUARES, _spelt(data, lexicon))
    names_at = {match.start("name") for match in matches}
    return [_as_a_name(t, lexicon) if at in names_at else t for at, t in enumerate(data)]


def _spelt(data: list[Token], lexicon: Lexicon) -> str:
    """A row as the characters of its parts."""
    return "".join(_part_of(token, lexicon) for token in data)


def _part_of(token: Token, lexicon: Lexicon) -> _Part:
    """The part that a token plays in a layout, such as NAME for "Cruiser" and NUMBER for "3".

    The row's prose is already gone, so any other token counts as a letter: UNIT_LETTER if it
    stands for a unit, as K does for the Carrier, and otherwise OTHER_LETTER.
    """
    if token.kind in _PART_BY_KIND:
        return _PART_BY_KIND[token.kind]
    return UNIT_LETTER if lexicon.names.by_letter(token.text) else OTHER_LETTER


def _matches_from_the_start(layout: re.Pattern[str], spelt: str) -> list[re.Match[str]]:
    """The layout's matches, end to end from the start of a row, for as far as they go."""
    matches = []
    end = 0
    while match := layout.match(spelt, end):
        matches.append(match)
        end = match.end()
    return matches


def _entry(match: re.Match[str], data: list[Token], lexicon: Lexicon) -> UnitEntry:
    """The entry made of the tokens that one match covers. Each character matched is a token."""
    tokens = data[match.start() : match.end()]
    if "name" not in match.groupdict():
        return UnitEntry(tokens)
    at = match.start("name") - match.start()
    name = tokens[at] = _as_a_name(tokens[at], lexicon)
    return UnitEntry(tokens, name, name.unit)


def _as_a_name(token: Token, lexicon: Lexicon) -> Token:
    """A name as it is, or a unit's letter with that unit."""
    return (
        token
        if token.kind == Kind.UNIT_NAME or token.unit
        else replace(token, unit=lexicon.names.by_letter(token.text))
    )
