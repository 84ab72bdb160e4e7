"""What a number in a list is: a bullet, a count or a length."""

from itertools import takewhile
from math import prod

from papergen.game.grid import extent
from papergen.language import typed_words
from papergen.reading.placements.entry import Entry
from papergen.reading.text.ledger import fault, joined
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.tokens import Kind, Token


def settle_numbers(rows: list[list[Token]]) -> list[list[Token]]:
    """Bullets, counts and a chat's times become fillers, and "x4" or "1x4" becomes a length."""
    rows = [list(row) for row in rows]
    listing = [row for row in rows if any(token.squares or token.unit for token in row)]
    are_lengths = _lead_with_lengths([row for row in listing if row[0].kind == Kind.NUMBER])
    for row in listing:
        if any(token.squares for token in row) or all(token.kind != Kind.WORD for token in row):
            _settle_tallies(row)
        first = row[0]
        is_marked = first.after.startswith((")", ".")) or first.text.startswith("#")
        is_a_bullet = first.kind == Kind.NUMBER and (is_marked or not are_lengths)
        if is_a_bullet or (first.kind == Kind.LETTER and is_marked and row[1].unit):
            row[0] = first.recast(Kind.FILLER)
        if any(token.unit for token in row):
            for at, time in enumerate(takewhile(lambda token: token.kind == Kind.TIME, row)):
                row[at] = time.recast(Kind.FILLER)
    return rows


def _lead_with_lengths(rows: list[list[Token]]) -> bool:
    """Whether the numbers that start them don't count up from 1, and mostly fit their units."""
    numbers = [row[0].number for row in rows]
    fitting = sum(all(t.unit.size == row[0].number for t in row if t.unit) for row in rows)
    return numbers != list(range(1, len(rows) + 1)) and fitting * 2 >= len(rows)


def _settle_tallies(row: list[Token]) -> None:
    """Beside a name, as in "Destroyer x2" or "two destroyers", a tally is a count."""
    for at, token in enumerate(row):
        if token.kind == Kind.FILLER and "x" in token.text.replace("×", "x"):
            length = prod(int(digit) for digit in token.text if digit.isdecimal())
            if length != 1:
                row[at] = token.recast(Kind.LENGTH, meaning=str(length))
    for at in range(len(row) - 1):
        pair = row[at : at + 2]
        name, count = pair if pair[0].unit else pair[::-1]
        if name.unit and count.kind in (Kind.NUMBER, Kind.LENGTH):
            is_plural = count is row[0] and count.after == " " and name.text.endswith("s")
            if is_plural or count.text.strip("x× ") != count.text:
                if count.number > name.unit.count:
                    mend = f"Type {name.unit.count}."
                    raise fault(joined(pair), f"is more than this game has. {mend}")
                row[at + pair.index(count)] = count.recast(Kind.FILLER)


def split_lengths(entries: list[Entry], lexicon: Lexicon) -> None:
    """In "A1 H 5", H 5 is a direction and a length. So is E 5, if several rows show it."""
    found, slanting = [], 0
    for entry in (e for e in entries if [len(place.squares) for place in e.places] == [1, 1]):
        first, last = entry.places
        way, _, number = last.text.partition(" ")
        if (
            number.isdecimal()
            and len(way) == 1
            and lexicon.words.meaning(typed_words.DIRECTIONS, way)
        ):
            found.append((entry, way, number))
            fits = entry.unit is not None and entry.unit.size == int(number)
            slanting += fits and min(extent(first.squares + last.squares)) > 1
    for entry, way, number in found:
        first, last = entry.places
        if slanting > 1 or (" " not in first.text and way.upper() not in "AE"):
            letter = Token(Kind.LETTER, way, last.cell, start=last.start)
            at = entry.tokens.index(last)
            entry.tokens[at : at + 1] = [letter, Token(Kind.LENGTH, number, last.cell)]
