"""Telling words of one letter from the letters of units, directions and answers.

a cruiser     "a" is a filler.
A1 à A5       "à" is French for "to".
A K12 L12     "A" stays a letter, since it may be a unit's.
"""

from papergen.language import typed_words
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Topic
from papergen.reading.text.tokens import Kind, Token

_KINDS_OF_DATA = (Kind.SQUARES, Kind.NUMBER, Kind.LETTER)


def with_small_words(tokens: list[Token], lexicon: Lexicon) -> list[Token]:
    """A cell's tokens, with each letter that is really a word recast as one."""
    found = list(tokens)
    for index, token in enumerate(tokens[:-1]):
        if token.kind == Kind.LETTER and token.after == " ":
            found[index] = token.recast(_kind_of_letter(tokens, index, lexicon))
    return found


def _kind_of_letter(tokens: list[Token], index: int, lexicon: Lexicon) -> Kind:
    """Whether the letter at this index means "to", is a filler, or stays a letter."""
    letter, following = tokens[index], tokens[index + 1]
    follows_a_square = index > 0 and bool(tokens[index - 1].squares)
    if follows_a_square and _may_be_an_answer(letter, lexicon):
        return Kind.LETTER
    if follows_a_square and lexicon.words.has(typed_words.RANGE, letter.text):
        return Kind.TO if following.squares else Kind.LETTER
    if index == 0 and _starts_with_its_subject(tokens, lexicon):
        return Kind.LETTER
    return Kind.FILLER if _is_a_filler(letter, following, lexicon) else Kind.LETTER


def _may_be_an_answer(letter: Token, lexicon: Lexicon) -> bool:
    """Whether this is a log, and the letter is an answer's initial, as in "B3 h Cruiser"."""
    is_a_log = lexicon.topic == Topic.SHOTS
    return is_a_log and bool(lexicon.words.meaning(typed_words.ANSWERS, letter.text))


def _starts_with_its_subject(tokens: list[Token], lexicon: Lexicon) -> bool:
    """Whether a first letter is a player, as in "A fires at B3", or a unit: "A from K1 to K3"."""
    if tokens[1].kind == Kind.FIRING:
        return True
    names_a_unit = any(token.kind == Kind.UNIT_NAME for token in tokens)
    return not names_a_unit and lexicon.names.by_letter(tokens[0].text) is not None


def _is_a_filler(letter: Token, following: Token, lexicon: Lexicon) -> bool:
    """Whether a letter is a filler in a sentence: in lower case, or before a word: "I put"."""
    is_in_a_sentence = letter.text.islower() or following.kind not in _KINDS_OF_DATA
    return is_in_a_sentence and lexicon.words.has(lexicon.fillers, letter.text)
