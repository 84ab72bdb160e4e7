"""The rows of a list that are prose, whatever squares or names they hold.

Battleships 2026                   a title
Class 5B                           a caption
Type them like Submarine A1-A3     an instruction with an example
PS nobody ever looks in J10        a remark
"""

import re

from papergen.language import typed_words
from papergen.reading.placements.row_parts import (
    gives_one_square_at_most,
    has_a_name,
    is_name_and_squares,
    places_in,
)
from papergen.reading.text.ledger import joined
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.squares import is_like_a_class
from papergen.reading.text.tokens import Kind, Token, before_squares

_YEAR = re.compile(r"20\d\d")
SENTENCE = 4  # So many words make a sentence, and are too many for a unit's name.


def is_a_remark(row: list[Token], lexicon: Lexicon, *, has_begun: bool) -> bool:
    """Whether a row is surely prose. Once the list `has_begun`, none is an example."""
    if is_name_and_squares(row):
        return False
    if _starts_as_a_remark(row, lexicon) or _is_a_caption(row, lexicon) or _is_a_sentence(row):
        return True
    if is_only_a_title(row, lexicon):
        return True
    return not has_begun and (is_a_title(row, lexicon) or _gives_an_example(row, lexicon))


def denies_a_place(text: str, lexicon: Lexicon) -> bool:
    """Whether words say that the squares after them may not stand: "not", "was" or "actually"."""
    lists = (typed_words.ELSEWHERE, typed_words.CORRECTIONS)
    return any(lexicon.words.is_in(words, text) for words in lists)


def _starts_as_a_remark(row: list[Token], lexicon: Lexicon) -> bool:
    """Whether a row starts with a word such as "PS" or "e.g.", which is not a unit's name."""
    first = row[0]
    with_its_dots = first.cell.text[: len("e.g.")]  # That is cut into several tokens.
    starts = (first.text, with_its_dots)
    return not first.unit and any(lexicon.words.has(typed_words.REMARKS, text) for text in starts)


def _is_a_caption(row: list[Token], lexicon: Lexicon) -> bool:
    """Whether a row starts with a word such as "Class", and names no unit: "Class 5B"."""
    return not has_a_name(row) and lexicon.words.has(typed_words.CAPTIONS, row[0].text)


def _is_a_sentence(row: list[Token]) -> bool:
    """Whether a row has too many unknown words before its squares for them to be a name."""
    return sum(token.kind == Kind.WORD for token in before_squares(row)) >= SENTENCE


def is_a_title(row: list[Token], lexicon: Lexicon) -> bool:
    """Whether a row has the game's title and at most one square, as in "Ann's battleships, 5B"."""
    if not any(lexicon.words.has(typed_words.TITLES, token.text) for token in row):
        return False
    return gives_one_square_at_most(row) and not _starts_an_entry(row, lexicon)


def is_only_a_title(row: list[Token], lexicon: Lexicon) -> bool:
    """Whether a row has the title, and nothing that may place a unit: "Battleships, class 5B"."""
    if not is_a_title(row, lexicon) or _may_describe_a_place(row, lexicon):
        return False
    return all(is_like_a_class(place.text) for place in places_in(row))


def _may_describe_a_place(row: list[Token], lexicon: Lexicon) -> bool:
    """Whether a title may be a try at the unit: "Battleship at the top", "Battleships 15 16"."""
    if not row[0].unit:
        return False
    is_the_units_name = lexicon.names.by_name(row[0].text) is not None
    suspects = [token for token in row if token.is_suspect and not _YEAR.fullmatch(token.text)]
    return bool(suspects) or (is_the_units_name and any(t.kind == Kind.WORD for t in row))


def _starts_an_entry(row: list[Token], lexicon: Lexicon) -> bool:
    """Whether a row starts with a unit's exact name, and goes on as an entry would.

    "Battleship:" and "Battleship,A1" do. "Battleship homework" and "Battleship 2026" do not.
    """
    if len(row) > 1 and _YEAR.fullmatch(row[1].text):
        return False
    goes_on = row[1].kind != Kind.WORD if len(row) > 1 else row[0].after.startswith(":")
    return goes_on and lexicon.names.by_name(row[0].text) is not None


def _gives_an_example(row: list[Token], lexicon: Lexicon) -> bool:
    """Whether a row's squares only show what to type.

    They follow a word such as "like", as in "Type them like Sub A1-A3". Or they are in brackets
    after a sentence that names no unit, as in "Write the squares of each ship (A1 A2 A3)".
    """
    lead = before_squares(row)
    if not 0 < len(lead) < len(row) or lead[0].unit:
        return False
    if lexicon.words.is_in(typed_words.EXAMPLES, joined(lead).text):
        return True
    is_a_sentence = len(lead) >= SENTENCE and any(token.kind == Kind.WORD for token in lead)
    return is_a_sentence and "(" in lead[-1].after and not has_a_name(row)
