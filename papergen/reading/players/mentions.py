"""What a cell mentions: units, squares, or what may be a player. These are quick looks.

They only decide whose a row is. The list reader then reads every row in full.
"""

import re
from functools import lru_cache

from papergen.game.units import Unit
from papergen.language import typed_words
from papergen.reading.classlists.contents import is_plain_name
from papergen.reading.files.table import Cell, Row
from papergen.reading.text.cutting import tokens_in
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.plain import plain
from papergen.reading.text.tokens import Token

_CHARACTERS_SEARCHED = 600  # of a cell
_MOST_WORDS_IN_A_NAME = 4
_CELLS_WITH_A_LETTER = 2  # A unit's letter is in the first filled cell, or follows a name.
_SHORTEST_STEM, _LONGEST_ENDING = 4, 3  # letters
_BRACKETS = re.compile(r"[()\[\]]")
_NEVER_IN_A_NAME = (
    *typed_words.LIST_HEADINGS.values(),
    *typed_words.GROUND.values(),
    typed_words.CAPTIONS,
    typed_words.CORRECTIONS,
    typed_words.COUNTING,
    typed_words.EXAMPLES,
    typed_words.GROUPS,
    typed_words.REMARKS,
    typed_words.TITLES,
)


@lru_cache(maxsize=1024)
def unit_names_in(text: str, lexicon: Lexicon) -> list[Token]:
    """The units' names in a text, in order. "Battleships: where is your Cruiser?" has one."""
    words = _BRACKETS.sub(",", lexicon.square.sub(",", text[:_CHARACTERS_SEARCHED]))
    return _unit_names_in(words, lexicon)


@lru_cache(maxsize=1024)
def _unit_names_in(words: str, lexicon: Lexicon) -> list[Token]:
    """`unit_names_in`, for a text without its squares, which is the same on many rows."""
    named = (token for token in tokens_in(Cell(0, 0, words), lexicon) if token.unit)
    return [token for token in named if not _is_only_the_title(token.text, lexicon)]


def _is_only_the_title(name: str, lexicon: Lexicon) -> bool:
    """Whether a name is the game's, as "Battleships" is, and not exactly a unit's."""
    return lexicon.words.has(typed_words.TITLES, name) and not lexicon.names.by_name(name)


def inflected_name_in(text: str, lexicon: Lexicon) -> str:
    """The translated name that a text has with other endings, as "эсминца" has "Эсминец", or ""."""
    words = plain(text[:_CHARACTERS_SEARCHED]).split()
    names = (lexicon.voice.unit_name(unit) for unit in lexicon.names.units)
    found = [
        name
        for name in names
        if all(any(_are_one_word(own, word) for word in words) for own in plain(name).split())
    ]
    return found[0] if len(found) == 1 and lexicon.words.language != "en" else ""


def _are_one_word(one: str, other: str) -> bool:
    """Whether two words are the same but for their endings."""
    stem = max(_SHORTEST_STEM, len(one) - _LONGEST_ENDING, len(other) - _LONGEST_ENDING)
    return one[:stem] == other[:stem]


def units_on(row: Row, lexicon: Lexicon) -> list[Unit]:
    """The units that a row names, in words or else by a letter in a cell of its own."""
    named = [name.unit for text in row.texts for name in unit_names_in(text, lexicon)]
    return list(
        filter(None, named or map(lexicon.names.by_letter, row.texts[:_CELLS_WITH_A_LETTER]))
    )


def tokens_on(row: Row, lexicon: Lexicon) -> list[Token]:
    """The tokens of a row's cells."""
    cells = (cell._replace(text=cell.text[:_CHARACTERS_SEARCHED]) for cell in row.filled)
    return [token for cell in cells for token in tokens_in(cell, lexicon)]


def may_place_a_unit(row: Row, lexicon: Lexicon) -> bool:
    """Whether a row has several squares, or a unit and a square, as "I fire at E5" has not."""
    text = row.text[:_CHARACTERS_SEARCHED]
    if lexicon.words.is_in(typed_words.EXAMPLES, text):
        return False
    squares = len(lexicon.square.findall(text))
    return squares > 1 or (squares == 1 and bool(units_on(row, lexicon)))


def is_a_unit(text: str, lexicon: Lexicon) -> bool:
    """Whether a cell names a unit and nothing else. The square C1 does not."""
    return (
        not lexicon.square.search(text[:_CHARACTERS_SEARCHED])
        and lexicon.names.find(text) is not None
    )


def is_a_place(text: str, lexicon: Lexicon) -> bool:
    """Whether a cell has more than a lone square, as "A1-C1" and "A1 down" have.

    A lone square may be a class or a seat, and "a1@example.org" is an address.
    """
    has_a_square = "@" not in text and lexicon.square.search(text[:_CHARACTERS_SEARCHED])
    return bool(has_a_square) and not lexicon.square.fullmatch(text)


def may_be_a_player(text: str, lexicon: Lexicon) -> bool:
    """Whether text with no heading looks like a person's name, unlike "Big ships" or "Land"."""
    words = plain(text[:_CHARACTERS_SEARCHED]).split()
    if len(words) > _MOST_WORDS_IN_A_NAME or any(
        lexicon.names.find(w) for w in words if len(w) > 1
    ):
        return False
    if plain(text) in lexicon.known or all(word in lexicon.known for word in words):
        return False
    is_known = any(lexicon.words.is_in(phrase, text) for phrase in _NEVER_IN_A_NAME)
    return not is_known and is_plain_name(text)
