"""Looking typed words up in the tables of `language/typed_words.py`.

german = Vocabulary("de")
german.meaning(ANSWERS, "Treffer!")  # "hit"
german.has(RANGE, "to")              # True, since English is always read too
"""

from functools import cache
from typing import NamedTuple

from papergen.language.catalogue import catalogue
from papergen.language.typed_words import Spellings, Spelt
from papergen.reading.text.plain import plain, plain_forms, without_possessive

LONGEST_PHRASE = 4  # words


class ColumnHeading(NamedTuple):
    """What the heading over a column says."""

    roles: list[str]  # those of its words, in the order of the table
    rest: str  # its other words, such as a player's name

    @property
    def role(self) -> str | None:
        """The role that counts, if it has any: the first in the table."""
        return self.roles[0] if self.roles else None


class Vocabulary(NamedTuple):
    """The words that may be typed in English and one other language."""

    language: str = "en"

    def spellings(self, phrase: Spelt) -> frozenset[str]:
        """Every way to type a phrase in either language, in plain form."""
        return spellings_in(phrase, "en") | spellings_in(phrase, self.language)

    def has(self, phrase: Spelt, text: str) -> bool:
        """Whether the whole text is one of a phrase's spellings."""
        word = plain(text)
        return word in spellings_in(phrase, "en") or word in spellings_in(phrase, self.language)

    def is_in(self, phrase: Spelt, text: str) -> bool:
        """Whether one of a phrase's spellings stands anywhere in the text, as whole words."""
        padded = f" {plain(text)} "
        return any(f" {spelling} " in padded for spelling in self.spellings(phrase))

    def meanings(self, table: Spellings) -> dict[str, str]:
        """What each spelling in a table means. If both languages have one, English gives way."""
        return _meanings(tuple(table.items()), self.language)

    def meaning(self, table: Spellings, text: str) -> str | None:
        """What the whole text means in a table, if anything: "Sunk!" means "destroyed"."""
        return self.meanings(table).get(plain(text))

    def heading(self, table: Spellings, text: str) -> ColumnHeading:
        """Read a column's heading by a table of roles, as a whole or else word by word.

        "Ann's shot" has the role of a shot, and the rest is "ann". A long text is no heading.
        """
        known, words = self.meanings(table), plain(without_possessive(text)).split()
        if whole := known.get(" ".join(words)):
            return ColumnHeading([whole], "")
        if len(words) > LONGEST_PHRASE:
            return ColumnHeading([], "")
        found = {known.get(word) for word in words}
        rest = " ".join(word for word in words if word not in known)
        return ColumnHeading([role for role in table if role in found], rest)


@cache
def spellings_in(phrase: Spelt, language: str) -> frozenset[str]:
    """Every way to type a phrase in this one language, in plain form."""
    typed = catalogue(language).gettext(phrase.message) if phrase.message else ""
    typed += f",{phrase.also}" if language == "en" else ""
    return frozenset().union(*map(plain_forms, map(str.strip, typed.split(","))))


@cache
def _meanings(table: tuple[tuple[str, Spelt], ...], language: str) -> dict[str, str]:
    """`Vocabulary.meanings`, for a table given as a tuple so that the result can be kept."""
    return {
        spelling: meaning
        for each in ("en", language)
        for meaning, phrase in table
        for spelling in spellings_in(phrase, each)
    }
