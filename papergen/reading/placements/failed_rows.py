"""The rows of a list that gave no unit, but were meant to. Each is refused with its cause.

    Crusier,A7-A10       "Crusier" is not a unit of this game.
    Cruiser,05 06 07     "05" starts with a zero.
    Ann 5B               This only mentions a square, so it is not refused.

Throughout, `said` is a row's tokens without its furniture, and `has_begun` says whether a row
above it has placed a unit.
"""

import re
from functools import cache

from papergen.codes.code import RULE_SETS
from papergen.game.errors import LineError, option_name
from papergen.game.units import Unit
from papergen.game.word_labels import Words
from papergen.game.wording import listed
from papergen.language import typed_words
from papergen.reading.files.table import Cell, Row
from papergen.reading.gamefiles.rulefile import built_in
from papergen.reading.placements.remarks import SENTENCE
from papergen.reading.placements.row_parts import (
    WORDS,
    gives_one_square_at_most,
    has_a_name,
    has_words,
)
from papergen.reading.text.ledger import MAY_CORRECT, fault, joined
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Role
from papergen.reading.text.names import Names
from papergen.reading.text.rows import has_square
from papergen.reading.text.squares import example, is_like_a_class, square_or_point, wrong_alphabet
from papergen.reading.text.tokens import Kind, Token, before_squares, has_squares

_LONGEST_SQUARE = len("A10")
_SHORTEST_NAME = 3  # Anything shorter may match another rule set's letters by chance.
_BARE_POINT = r"-?\d\d?[,;]-?\d\d?\b"
_BARE_POINTS = re.compile(rf"(?<![\w(.:/-]){_BARE_POINT}(?:(?: |-| - | to ){_BARE_POINT})+")
_POINTS_WITH_SEMICOLONS = re.compile(
    r"(?<![\w(.:/-])(?P<first>-?\d\d?,-?\d\d?)(?:; ?-?\d\d?,-?\d\d?\b)+"
)
_NAME_PARTS = (Kind.UNIT_NAME, Kind.WORD, Kind.LETTER)


def refuse_a_failed_try(
    said: list[Token], lexicon: Lexicon, *, has_begun: bool, may_run_on: bool
) -> None:
    """Refuse a row that gave no unit, if it looks like a try at placing one.

    If the unit above `may_run_on`, even "15" or "Ag" may be its next square. Otherwise it is a
    page number or a signature.
    """
    if has_squares(said):
        if not _only_mentions_a_square(said, lexicon, has_begun=has_begun):
            raise why_no_unit(said, lexicon)
        return
    _refuse_another_alphabet(said, lexicon, has_begun=has_begun)
    if unit := _leading_unit(said, lexicon):
        _refuse_spoilt_squares(unit, said, lexicon)
        return
    may_be_squares = may_run_on or any(token.is_like_a_square for token in said)
    if has_begun and may_be_squares and all(map(_is_short_and_suspect, said)):
        raise lexicon.not_a_square(said[0])


def refuse_points_without_brackets(rows: list[Row], separator: str, lexicon: Lexicon) -> None:
    """Refuse points that are typed like "1,1 1,2", which a CSV would cut in the wrong places."""
    for row in rows:
        if points := _bare_points_on(row, separator, lexicon):
            lacks = "brackets" if lexicon.labels.on_crossings else "column letters"
            mend = f"Type each {square_or_point(lexicon.labels)} like {example(lexicon.labels)}."
            raise fault(Cell(row.line, 0, points[0]), f"has no {lacks}. {mend}")


def _bare_points_on(row: Row, separator: str, lexicon: Lexicon) -> re.Match[str] | None:
    """A row's points with no brackets. Those with a cell each need none, as in "Sub;1,1;1,2"."""
    text = (separator or " ").join(row.cells)
    points = _POINTS_WITH_SEMICOLONS.search(text)
    if points and lexicon.labels.on_crossings and points["first"] not in row.cells:
        return points
    return None if has_square(row, lexicon) else _BARE_POINTS.search(text)


def not_understood(row: list[Token], lexicon: Lexicon) -> LineError:
    """The error for a row with no clearer cause. It shows a row that would be read."""
    like = lexicon.example_entry
    return fault(joined(row), f"was not understood. Give each unit a row, like: {like}.")


def _only_mentions_a_square(said: list[Token], lexicon: Lexicon, *, has_begun: bool) -> bool:
    """Whether a row is words and one square, as "Ann 5B" is, and no try such as "Crusier: A7"."""
    if not has_words(said) or has_a_name(said) or not gives_one_square_at_most(said):
        return False
    square = next(token for token in said if token.squares)
    if is_like_a_class(square.text) and square is not said[0]:
        return True
    return not _is_like_an_entry(said, square, lexicon, has_begun=has_begun)


def _is_like_an_entry(
    said: list[Token], square: Token, lexicon: Lexicon, *, has_begun: bool
) -> bool:
    """Whether words and one square look meant to place a unit.

    They do if the words are like a unit's name, as in "Crusier: A7". Among the units, it is enough
    that the row is short or that the square starts a cell, as in "Zeppelin,A7".
    """
    if has_begun and (square.start == 0 or len(said) < SENTENCE):
        return True
    words = joined([token for token in said if token.kind in WORDS])
    return _hint_for_name(words.text, lexicon) is not None


def why_no_unit(said: list[Token], lexicon: Lexicon) -> LineError:
    """The error for a row with squares: it has a spoilt one, an odd layout or an unknown name."""
    if spoilt := next(filter(_may_be_a_spoilt_square, said), None):
        return lexicon.not_a_square(spoilt)
    lead = before_squares(said) or said
    if has_a_name(lead) and not has_words(lead):
        return not_understood(said, lexicon)
    if lead[0].unit and len(lead) > 1 and isinstance(lexicon.labels, Words):
        return lexicon.not_a_square(joined(lead[1:]))  # "Destroyer,vous sommes,ils sont"
    return _unknown_name(lead, said, lexicon)


def _may_be_a_spoilt_square(token: Token) -> bool:
    """Whether a token is like "B3x" or "1-Mar". No square ever becomes a time such as 14:08."""
    is_a_time_of_day = token.kind == Kind.TIME and ":" in token.text
    return token.kind in WORDS and token.is_spoilt and not is_a_time_of_day


def _unknown_name(lead: list[Token], said: list[Token], lexicon: Lexicon) -> LineError:
    """The error for words where a name should be. In "Actually Sub A1-A3", they may correct."""
    words = [token for token in lead if token.kind in _NAME_PARTS] or said
    name, names = joined(words), lexicon.names
    if lexicon.words.is_in(typed_words.CORRECTIONS, name.text):
        return fault(name, MAY_CORRECT)
    known = listed((unit.name + names.on_the_sheet(unit) for unit in names.units), "or")
    may_be_a_note = gives_one_square_at_most(said)
    as_a_note = " If the line is only a note, start it with #." if may_be_a_note else ""
    mend = _hint_for_name(name.text, lexicon) or f"Use {known}.{as_a_note}"
    return fault(name, f"is not a unit of this game. {mend}")


def _hint_for_name(name: str, lexicon: Lexicon) -> str | None:
    """A question on what an unknown name may be: another rule set's unit, or one misspelt."""
    if len(name) >= _SHORTEST_NAME:
        rule_sets = [rule_set for rule_set in RULE_SETS if _names_in(rule_set).find(name)]
        if rule_sets:
            return f"It is in {listed(rule_sets)}: is this {option_name('rules', rule_sets[0])}?"
    return lexicon.names.suggestion(name)


@cache
def _names_in(rule_set: str) -> Names:
    """The names of a built-in rule set's units."""
    return Names(built_in(rule_set))


def _refuse_another_alphabet(said: list[Token], lexicon: Lexicon, *, has_begun: bool) -> None:
    """Refuse a square in the wrong alphabet, such as Cyrillic Б3. A title may have one: a class."""
    if not has_begun and sum(token.is_suspect for token in said) < 2:
        return
    for token in said:
        if token.is_spoilt and wrong_alphabet(token.text, lexicon.labels):
            raise lexicon.not_a_square(token)


def _leading_unit(said: list[Token], lexicon: Lexicon) -> Unit | None:
    """The unit that starts a row, by its name, or by its letter in a row like "C 08-10"."""
    if said[0].unit:
        return said[0].unit
    has_only_suspects = all(token.is_suspect for token in said)
    return lexicon.names.by_letter(said[0].text) if has_only_suspects else None


def _refuse_spoilt_squares(unit: Unit, said: list[Token], lexicon: Lexicon) -> None:
    """Refuse what follows a unit if it may be meant as squares, as in "Cruiser,05 06 07".

    The unit's length or count is harmless, as in "Cruiser 3". So is "Cruiser is so cool".
    """
    harmless = (str(unit.size), str(unit.count), said[0].text)
    spoilt = [token for token in said if token.is_suspect and token.text not in harmless]
    if not spoilt:
        return
    roles = {lexicon.words.meaning(typed_words.LIST_HEADINGS, token.text) for token in said}
    if roles & {Role.COLUMN, Role.ROW}:  # "Cruiser: column B, rows 3 to 5"
        mend = f"Type both ends, like: {lexicon.example_entry}."
        raise fault(joined(said[1:]), f"is not a square or a range. {mend}")
    if not _has_a_long_word(said) or any(token.is_like_a_square for token in spoilt):
        raise lexicon.not_a_square(spoilt[0])


def _has_a_long_word(said: list[Token]) -> bool:
    """Whether a row has an unknown word that cannot be a square, which makes it a sentence."""
    return any(token.kind == Kind.WORD and not token.is_suspect for token in said)


def _is_short_and_suspect(token: Token) -> bool:
    """Whether a token is no square, but is short and may have been meant as one, like 05 or Ag."""
    return token.is_suspect and len(token.text) <= _LONGEST_SQUARE
