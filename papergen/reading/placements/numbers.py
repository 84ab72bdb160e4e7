"""What a number in a list is: a bullet, a count or a length.

1. Cruiser A1-C1            a bullet, which becomes a filler
Cruisers x2 A1-C1 A3-C3     a count, which is checked and becomes a filler
Cruiser 1x3 A1-C1           a length, which `entry_checks.py` compares with the squares
Cruiser A1 H 3              a direction and a length, though H 3 looks like a square
"""

from dataclasses import replace
from itertools import pairwise, takewhile
from math import prod
from typing import NamedTuple

from papergen.game.grid import extent
from papergen.language import typed_words
from papergen.reading.placements.entry import UnitEntry
from papergen.reading.placements.row_parts import NUMBERS, has_a_name
from papergen.reading.text.ledger import fault, joined
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.tokens import Kind, Token, has_squares

_TIMES_SIGNS = "x×"
# A is "across" and E is "east", but they are more often columns, as in "A1 A 5".
_LIKELIER_COLUMNS = "AE"


def with_numbers_settled(rows: list[list[Token]], lexicon: Lexicon) -> list[list[Token]]:
    """The rows, with bullets, counts and a chat's times as fillers, and sizes as lengths."""
    numbered = [row for row in rows if _is_about_a_unit(row) and row[0].kind == Kind.NUMBER]
    lengths_lead = _start_with_lengths(numbered)
    recast = [
        _with_numbers_recast(row, lengths_lead) if _is_about_a_unit(row) else row for row in rows
    ]
    return [_with_lengths_known(row, lexicon) if has_squares(row) else row for row in recast]


def _with_lengths_known(row: list[Token], lexicon: Lexicon) -> list[Token]:
    """The row, with each number that is said to be a length as one: "4 long" or "size 4"."""
    lengths = {
        number
        for pair in pairwise(row)
        for number, word in (pair, pair[::-1])
        if number.kind == Kind.NUMBER and number.cell == word.cell and len(number.text) == 1
        if lexicon.words.has(typed_words.LENGTHS, word.text)
    }
    return [token.recast(Kind.LENGTH) if token in lengths else token for token in row]


def _is_about_a_unit(row: list[Token]) -> bool:
    """Whether a row has a square or a unit's name."""
    return has_squares(row) or has_a_name(row)


def _start_with_lengths(rows: list[list[Token]]) -> bool:
    """Whether the numbers that start these rows are lengths, as in "5 Carrier", "4 Battleship".

    They are if they don't count up from 1, and at least half of them fit their units.
    """
    count_up = [row[0].number for row in rows] == list(range(1, len(rows) + 1))
    fitting = sum(all(t.unit.size == row[0].number for t in row if t.unit) for row in rows)
    return not count_up and fitting >= len(rows) / 2


def _with_numbers_recast(row: list[Token], lengths_lead: bool) -> list[Token]:
    """One row, with its bullet, counts and leading time as fillers, and a "1x4" as a length.

    Prose keeps its counts, so that "6 cruisers would be fun" is not refused as too many.
    `lengths_lead` says that the list's rows start with lengths, as "5 Carrier" does, not bullets.
    """
    is_prose = not has_squares(row) and any(token.kind == Kind.WORD for token in row)
    if not is_prose:
        row = _with_counts_as_fillers([_as_length_if_a_size(token) for token in row])
    if _starts_with_a_bullet(row, lengths_lead):
        row = [row[0].recast(Kind.FILLER), *row[1:]]
    return _with_times_as_fillers(row) if has_a_name(row) else row


def _as_length_if_a_size(token: Token) -> Token:
    """A length for "x4" or "1x4", which were cut as fillers. Any other token stays as it is."""
    if token.kind != Kind.FILLER or not any(sign in token.text for sign in _TIMES_SIGNS):
        return token
    length = prod(int(digit) for digit in token.text if digit.isdecimal())
    return token if length == 1 else token.recast(Kind.LENGTH, meaning=str(length))


def _with_counts_as_fillers(row: list[Token]) -> list[Token]:
    """The row, with each count beside a name as a filler. One that is too high is refused."""
    row = list(row)
    for left in range(len(row) - 1):
        name_at, count_at = (left, left + 1) if row[left].unit else (left + 1, left)
        name, count = row[name_at], row[count_at]
        if name.unit and _is_a_count(count, name, starts_the_row=count_at == 0):
            if count.number > name.unit.count:
                both = joined(row[left : left + 2])
                raise fault(both, f"is more than this game has. Type {name.unit.count}.")
            row[count_at] = count.recast(Kind.FILLER)
    return row


def _is_a_count(token: Token, name: Token, *, starts_the_row: bool) -> bool:
    """Whether a token beside a name says how many, as in "Destroyer x2" or "two destroyers"."""
    if token.kind not in NUMBERS:
        return False
    has_a_times_sign = token.text.strip(f"{_TIMES_SIGNS} ") != token.text
    leads_a_plural = starts_the_row and token.after == " " and name.text.endswith("s")
    return has_a_times_sign or leads_a_plural


def _starts_with_a_bullet(row: list[Token], lengths_lead: bool) -> bool:
    """Whether a row starts with "1.", "#1", "a) Carrier", or a bare number that is no length."""
    first = row[0]
    is_marked = first.after.startswith((")", ".")) or first.text.startswith("#")
    if first.kind == Kind.NUMBER:
        return is_marked or not lengths_lead
    return first.kind == Kind.LETTER and is_marked and row[1].unit is not None


def _with_times_as_fillers(row: list[Token]) -> list[Token]:
    """The row, with the date and time that start a line of a chat as fillers: "10:42 Sub A1-A3"."""
    times = list(takewhile(lambda token: token.kind == Kind.TIME, row))
    return [time.recast(Kind.FILLER) for time in times] + row[len(times) :]


class _DirectionAndLength(NamedTuple):
    """The other way to read the "H 5" of "A1 H 5", which was cut as a square."""

    letter: str
    length: str


def with_lengths_split(entries: list[UnitEntry], lexicon: Lexicon) -> list[UnitEntry]:
    """The entries, with the "H 5" of "A1 H 5" as a direction and a length, and not a square.

    "A1 E 5" and "A 1 H 5" may well be two squares. They are split only if several entries would
    otherwise lie on a slant.
    """
    readings = [(entry, _other_reading(entry, lexicon)) for entry in entries]
    slanting = sum(_would_slant(entry, reading) for entry, reading in readings if reading)
    return [
        _split(entry, reading)
        if reading and (slanting > 1 or _is_plainly_no_square(entry, reading))
        else entry
        for entry, reading in readings
    ]


def _other_reading(entry: UnitEntry, lexicon: Lexicon) -> _DirectionAndLength | None:
    """The second of an entry's two squares as a direction's initial and a number, if it can be."""
    if not entry.has_two_lone_squares:
        return None
    letter, _, number = entry.places[1].text.partition(" ")
    is_an_initial = len(letter) == 1 and lexicon.words.meaning(typed_words.DIRECTIONS, letter)
    return _DirectionAndLength(letter, number) if is_an_initial and number.isdecimal() else None


def _would_slant(entry: UnitEntry, reading: _DirectionAndLength) -> bool:
    """Whether the number is the unit's length, while the two squares share no row or column."""
    start, end = entry.places
    fits = entry.unit is not None and entry.unit.size == int(reading.length)
    return fits and min(extent(start.squares + end.squares)) > 1


def _is_plainly_no_square(entry: UnitEntry, reading: _DirectionAndLength) -> bool:
    """Whether "H 5" has a space that the start lacks, and a letter that is seldom a column."""
    return " " not in entry.places[0].text and reading.letter.upper() not in _LIKELIER_COLUMNS


def _split(entry: UnitEntry, reading: _DirectionAndLength) -> UnitEntry:
    """The entry with a letter and a length in the place of its second square."""
    square = entry.places[1]
    letter = Token(Kind.LETTER, reading.letter, square.cell, start=square.start)
    length = Token(Kind.LENGTH, reading.length, square.cell)
    at = entry.tokens.index(square)
    return replace(entry, tokens=[*entry.tokens[:at], letter, length, *entry.tokens[at + 1 :]])
