"""What people type round a unit's name and squares. It is at most a note, unless it contradicts.

> Ship 2: Cruiser D4-F4             The quoting and the numbering are passed over.
Cruiser hidden at D4-F4             Words that every row has are a note.
Cruiser D4-F4 5 points 12/03/2026   So are the numbers and dates that `idle.py` finds.
"""

import re
from itertools import pairwise, takewhile

from papergen.game.units import Unit
from papergen.language import typed_words
from papergen.reading.placements.idle import bare_numbers_are_lengths, idle_in
from papergen.reading.placements.remarks import denies_a_place, is_a_remark
from papergen.reading.placements.row_parts import (
    gives_one_square_at_most,
    has_a_name,
    has_words,
    is_whole,
    only_name,
    places_in,
    squares_in,
)
from papergen.reading.text.ledger import Ledger, joined
from papergen.reading.text.lexicon import RIGHT_ARROWS, Lexicon
from papergen.reading.text.plain import plain
from papergen.reading.text.tokens import Kind, Token, before_squares, has_squares

_QUOTE = ">"
_MAY_PLACE = (Kind.UNIT_NAME, Kind.DIRECTION, Kind.LETTER)
_NUMBER_WORDS = typed_words.LIST_HEADINGS["number"]  # the "No." of "No. 1"
_NUMBER_SIGN = re.compile("n°?", re.IGNORECASE)
_ROMAN_NUMBER = re.compile("[ivx]+", re.IGNORECASE)


def without_bullets(row: list[Token]) -> list[Token]:
    """The row, with the arrows and an e-mail's quote marks that start it as fillers.

    In "→ A1 Carrier", the arrow may be the direction, so it stays.
    """
    arrows = list(takewhile(lambda token: token.text in RIGHT_ARROWS, row))
    rest = row[len(arrows) :]
    may_point = not rest or (rest[0].is_one_square and len(places_in(rest)) == 1)
    bullets = {arrow for arrow in arrows if arrow.text == _QUOTE or not may_point}
    marks = bullets | _angle_brackets(rest)
    return [token.recast(Kind.FILLER) if token in marks else token for token in row]


def without_boat_as_a_label(row: list[Token], lexicon: Lexicon) -> list[Token]:
    """The row, with the "Boat" of "Boat 1: Cruiser" as a filler, though a unit has that name."""
    kinds = [token.kind for token in row[:3]]
    if kinds != [Kind.UNIT_NAME, Kind.NUMBER, Kind.UNIT_NAME]:
        return row
    is_any_ship = lexicon.words.has(typed_words.GROUND["ship"], row[0].text)
    return [row[0].recast(Kind.FILLER), *row[1:]] if is_any_ship else row


def _angle_brackets(row: list[Token]) -> set[Token]:
    """The < and > of "<A1-E1>", which are no directions."""
    signs = [token for token in row if token.text in ("<", ">")]
    return set(signs) if [sign.text for sign in signs] == ["<", ">"] else set()


def without_decorations(
    rows: list[list[Token]], lexicon: Lexicon, ledger: Ledger
) -> list[list[Token]]:
    """The rows, where each that places a unit has lost its labels, and has idle text as remarks.

    Rows that start "Player 1" and "Player 2" are left as they are, so that they are never merged.
    """
    units = [_unit_placed_by(row, lexicon) for row in rows]
    placing = [(row, unit) for row, unit in zip(rows, units, strict=True) if unit]
    if len({_player_on(row, lexicon) for row, _ in placing} - {""}) > 1:
        return rows
    stock_words = _words_on_every_row([row for row, _ in placing])
    all_end_alike = _all_end_alike(placing)
    has_lengths = bare_numbers_are_lengths(placing)

    def undecorated(row: list[Token], unit: Unit | None) -> list[Token]:
        """One row without its decorations. With no unit, it has an unknown name or is prose."""
        if not unit and not _may_have_an_unknown_name(row, stock_words):
            return row
        labels = _labels_on(row, stock_words, lexicon)
        ledger.note(labels, always_report=has_words(labels))
        idle = idle_in(row, unit, lexicon, has_lengths=has_lengths) if unit else []
        ending = _after_squares(row) if all_end_alike and unit and _is_short(row, unit) else []
        ledger.note(ending, always_report=True)
        dropped = {*labels, *ending}
        return [_as_a_remark(t) if t in idle else t for t in row if t not in dropped]

    return list(map(undecorated, rows, units))


def _may_have_an_unknown_name(row: list[Token], stock_words: set[str]) -> bool:
    """Whether a row has no name, and several squares after words of its own: "Frigate A1-C1"."""
    has_own_words = any(_is_own_word(token, stock_words) for token in before_squares(row))
    return has_own_words and not has_a_name(row) and not gives_one_square_at_most(row)


def _unit_placed_by(row: list[Token], lexicon: Lexicon) -> Unit | None:
    """The unit of a row that has one name and some squares, and is no remark or denial."""
    name = only_name(row)
    if not name or not has_squares(row) or is_a_remark(row, lexicon, has_begun=False):
        return None
    lead = before_squares(row)
    return None if has_words(lead) and denies_a_place(joined(lead).text, lexicon) else name.unit


def _player_on(row: list[Token], lexicon: Lexicon) -> str:
    """The number in a row's "Player 2", or else ""."""
    for word, number in pairwise(before_squares(row)):
        if number.kind == Kind.NUMBER and lexicon.words.has(typed_words.PLAYER, word.text):
            return number.text
    return ""


def _words_on_every_row(rows: list[list[Token]]) -> set[str]:
    """The unknown words that several rows all have before their squares: "Ann's", "hidden"."""
    leads = map(before_squares, rows)
    words = [{plain(token.text) for token in lead if token.kind == Kind.WORD} for lead in leads]
    return set.intersection(*words) if len(rows) > 1 else set()


def _all_end_alike(placing: list[tuple[list[Token], Unit]]) -> bool:
    """Whether the same words, such as "afloat" or "30 coins", end every row as a decoration.

    Most of the units must be whole. The words are then no lost direction or square, even beside a
    unit that is too short.
    """
    endings = {tuple(token.text for token in _after_squares(row)) for row, _ in placing}
    whole = sum(not _is_short(row, unit) for row, unit in placing)
    if len(endings) != 1 or whole <= max(1, len(placing) / 2):
        return False
    ending = _after_squares(placing[0][0])
    return has_words(ending) and not any(token.kind in _MAY_PLACE for token in ending)


def _after_squares(row: list[Token]) -> list[Token]:
    """The tokens after a row's last square."""
    return before_squares(row[::-1])[::-1]


def _is_short(row: list[Token], unit: Unit) -> bool:
    """Whether a row gives less than the whole of its unit."""
    return len(squares_in(row)) < unit.size and not is_whole(row, unit)


def _labels_on(row: list[Token], stock_words: set[str], lexicon: Lexicon) -> list[Token]:
    """The numbering, dates and stock words before a row's squares, such as "No. 1".

    A number that starts the row is not judged here, since it may be a length.
    """
    lead = before_squares(row)
    before_the_name = _before_the_name(lead, stock_words)
    labels = {*filter(_is_numbering, before_the_name), *_number_signs(before_the_name, lexicon)}
    if row[0].kind == Kind.NUMBER:
        labels.discard(row[0])
    return [token for token in lead if token in labels or _is_a_stock_word(token, stock_words)]


def _number_signs(tokens: list[Token], lexicon: Lexicon) -> list[Token]:
    """The "No." of "No. 1", or the "N°" of "N° 1", whose N would otherwise be north."""
    before = list(takewhile(lambda token: token.kind != Kind.NUMBER, tokens))
    if len(before) < len(tokens) and _NUMBER_SIGN.fullmatch("".join(t.text for t in before)):
        return before
    numbered = (word for word, following in pairwise(tokens) if following.kind == Kind.NUMBER)
    return [word for word in numbered if lexicon.words.has(_NUMBER_WORDS, word.text)]


def _before_the_name(lead: list[Token], stock_words: set[str]) -> list[Token]:
    """The tokens before a known name or, failing that, before the first word that may be one."""
    if has_a_name(lead):
        return list(takewhile(lambda token: not token.unit, lead))
    return list(takewhile(lambda token: not _is_own_word(token, stock_words), lead))


def _is_a_stock_word(token: Token, stock_words: set[str]) -> bool:
    """Whether a token is one of the unknown words that every row has."""
    return token.kind == Kind.WORD and plain(token.text) in stock_words


def _is_own_word(token: Token, stock_words: set[str]) -> bool:
    """Whether a token is an unknown word that not every row has."""
    return token.kind == Kind.WORD and plain(token.text) not in stock_words


def _is_numbering(token: Token) -> bool:
    """Whether a token before a name counts, dates or points at its row: "2", "10:42" or "ii."."""
    if token.kind != Kind.WORD:
        return token.kind in (Kind.NUMBER, Kind.TIME) or token.text in RIGHT_ARROWS
    is_roman = _ROMAN_NUMBER.fullmatch(token.text) and token.after.startswith((".", ")"))
    return bool(is_roman) or token.text[0].isdigit()  # "5th"


def _as_a_remark(token: Token) -> Token:
    """A token as a remark. "#2" becomes a filler, since a note after # is never checked."""
    return token.recast(Kind.FILLER if token.text.startswith("#") else Kind.REMARK)
