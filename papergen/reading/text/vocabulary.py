"""Looking typed words up in the tables of `language/typed_words.py`."""

from functools import cache
from typing import NamedTuple

from papergen.language.catalogue import catalogue
from papergen.language.typed_words import Spellings, Spelt
from papergen.reading.text.plain import plain, plain_forms, without_possessive

LONGEST_PHRASE = 4  # words


class ColumnHeading(NamedTuple):
    roles: list[str]  # those of its words, in the order of the table
    rest: str  # its other words, such as a player's name

    @property
    def role(self) -> str | None:
        return self.roles[0] if self.roles else None


class Vocabulary(NamedTuple):
    """English, and one other language."""

    language: str = "en"

    def spellings(self, phrase: Spelt) -> frozenset[str]:
        return spellings_in(phrase, "en") | spellings_in(phrase, self.language)

    def has(self, phrase: Spelt, text: str) -> bool:
        word = plain(text)
        return word in spellings_in(phrase, "en") or word in spellings_in(phrase, self.language)

    def is_in(self, phrase: Spelt, text: str) -> bool:
        """Whether the text has one of the spellings, as whole words."""
        padded = f" {plain(text)} "
        return any(f" {spelling} " in padded for spelling in self.spellings(phrase))

    def meanings(self, table: Spellings) -> dict[str, str]:
        """By spelling. Where two languages share one, the chosen language has it."""
        return _meanings(tuple(table.items()), self.language)

    def meaning(self, table: Spellings, text: str) -> str | None:
        return self.meanings(table).get(plain(text))

    def heading(self, table: Spellings, text: str) -> ColumnHeading:
        """ "Ann's shot" has the role of a shot, and the rest is "ann"."""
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
    typed = catalogue(language).gettext(phrase.message) if phrase.message else ""
    typed += f",{phrase.also}" if language == "en" else ""
    return frozenset().union(*map(plain_forms, map(str.strip, typed.split(","))))


@cache
def _meanings(table: tuple[tuple[str, Spelt], ...], language: str) -> dict[str, str]:
    return {
        spelling: meaning
        for each in ("en", language)
        for meaning, phrase in table
        for spelling in spellings_in(phrase, each)
    }
