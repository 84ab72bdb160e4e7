"""What may stand in a grid's squares, and the legend that may explain it.

The line "Key: K = Carrier, x is a ship" is read as a legend in three steps:

    Drop the linking words    K  Carrier  x  ship
    Sort what is left         a mark, a meaning, a mark, a meaning
    Pair them                 K means the Carrier, and x means a ship
"""

import re
from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple, TypeVar

from papergen.game.grid import LAND, Map, Size, Square
from papergen.game.labels import Labelling
from papergen.reading.text.vocabulary import LONGEST_PHRASE

Meaning = TypeVar("Meaning")

TWO_MEANINGS = "has two meanings. Use marks that differ in more than their case."

_LONGEST_LEGEND = 400  # characters
_MOST_OTHER_WORDS = 3  # A line with more words that are neither marks nor meanings is prose.
_LINKS = {"=", ":", "is", "for", "means", "are", "an", "the", "key", "legend", "squares"}
_DASH_AS_A_LINK = re.compile(r"(?<=\S) - (?=\w)")  # "K - Carrier"
_DASH_MAY_BE_A_MARK = re.compile("=|- is ")  # "- = water" or "- is water"
_A_AFTER_A_LINK = re.compile(r"(=|\bis|\bmeans) a (?=\w\w)")  # "x is a ship"
_NO_FOR_NUMBER = re.compile(r"(?i)^no(?:\. ?| (?=\d))")  # in "No. 2", where it is no miss
_WORD = re.compile(r"[^\s,;=:()|\"]+")
_MAY_BE_A_MEANING = re.compile(r"(?=...)[^\W\d]\S+(?: [^\W\d]\S+)*")  # "AA gun", but not C1


class Marks(NamedTuple, Generic[Meaning]):
    """What one kind of grid is made of: a placement's, a map's or a tracking grid's."""

    labels: Labelling
    size: Size | None  # of the map, if that is known
    is_mark: Callable[[str], bool]  # whether this text may stand in a square
    meaning: Callable[[str], Meaning | None]  # of a word in a legend
    matters: Callable[[str], bool]  # whether the user must be told of this note
    is_from_the_form: Callable[[str], bool] = lambda text: False  # whether papergen wrote this


class _Term(NamedTuple, Generic[Meaning]):
    """One half of an entry in a legend: a mark, or the words for what it means."""

    text: str
    meaning: Meaning | None  # None for a mark


def is_typed_over_the_map(by_mark: Mapping[str, list[Square]], terrain: Map) -> bool:
    """Whether a grid was typed over a copy of the map: # is only on land, beside other marks."""
    if LAND not in by_mark or len(by_mark) == 1:
        return False
    return all(terrain.suits("land", square) for square in by_mark[LAND])


def legend_in(text: str, marks: Marks[Meaning]) -> dict[str, Meaning]:
    """The meaning of each mark that a line explains, or nothing if the line is no legend.

    A legend may be typed as "K = Carrier", "Carrier (K)", "K Carrier 5" or "x hit, o miss".
    """
    if not 0 < len(text) <= _LONGEST_LEGEND or marks.is_from_the_form(text):
        return {}
    terms, other_words = _terms_in(_words_without_links(text), marks)
    # "Destroyer I8 down" is a row of a list, though "Cruiser C1" may explain a code.
    has_square = any(marks.labels.parse_square(term.text) for term in terms)
    if other_words > (0 if has_square else _MOST_OTHER_WORDS):
        return {}
    without_lengths = [term for term in terms if not term.text.isdigit()]
    return _paired(without_lengths) or _paired(terms)


def is_only_a_legend(text: str, marks: Marks[Meaning]) -> bool:
    """Whether a line is a legend with no other word, as "K Carrier" is. "Zeile 9 Sub" is not."""
    _, other_words = _terms_in(_words_without_links(text), marks)
    return bool(legend_in(text, marks)) and ("=" in text or not other_words)


def _words_without_links(text: str) -> list[str]:
    """A line's words and marks, without what only links them: "x is a ship" has "x" and "ship"."""
    if not _DASH_MAY_BE_A_MARK.search(text):
        text = _DASH_AS_A_LINK.sub(" ", text)
    text = _NO_FOR_NUMBER.sub("number ", _A_AFTER_A_LINK.sub(r"\1 ", text))
    return [word for word in _WORD.findall(text) if word.lower() not in _LINKS]


def _terms_in(words: list[str], marks: Marks[Meaning]) -> tuple[list[_Term[Meaning]], int]:
    """The marks and meanings among these words, in order; and how many words are neither."""
    terms: list[_Term[Meaning]] = []
    index = other_words = 0
    while index < len(words):
        word = words[index]
        phrase = _longest_meaning(words[index : index + LONGEST_PHRASE], marks)
        if phrase:
            terms.append(_Term(phrase, marks.meaning(phrase)))
        elif len(word) == 1 or (marks.is_mark(word) and not word.islower()):
            terms.append(_Term(word, None))
        else:
            other_words += 1
        index += len(phrase.split()) if phrase else 1
    return terms, other_words


def _longest_meaning(words: list[str], marks: Marks[Meaning]) -> str | None:
    """The longest phrase at the start of these words that has a meaning, such as "patrol boat"."""
    for length in range(len(words), 0, -1):
        phrase = " ".join(words[:length])
        if _MAY_BE_A_MEANING.fullmatch(phrase) and marks.meaning(phrase):
            return phrase
    return None


def _paired(terms: list[_Term[Meaning]]) -> dict[str, Meaning]:
    """Each mark with its meaning, provided that the two take turns. Either may come first."""
    if len(terms) % 2:
        return {}
    if terms and terms[0].meaning is not None:
        terms = terms[::-1]
    legend = {}
    for mark, explanation in zip(terms[::2], terms[1::2], strict=True):
        if mark.meaning is not None or explanation.meaning is None:
            return {}
        legend[mark.text] = explanation.meaning
    return legend
