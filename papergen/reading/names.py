"""What people call the units."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from papergen.game.mends import nearest
from papergen.game.rules import Rules
from papergen.game.units import Unit

_NOT_A_WORD = re.compile(r"[\W_]+")
# "Cruiser 2", "cruiser #2", "2nd cruiser", "1. Cruiser", "Cruisers x2", "C2"
_NUMBERING = re.compile(
    r"^(?:\d+(?:st|nd|rd|th|x)?|the|my|first|second|third|fourth) |(?: no| x| )?\d+$| i+$| iv$"
)
_ODD = re.compile(r"[\d()/#,:;&]|^\w\b.")
_PLURALS = (("ies", "y"), ("es", ""), ("s", ""))
_LONGEST = 120  # Anything longer is a note.
_BRACKETS = re.compile(r"\([^()]*\)")


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Lower-case words, without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _NOT_A_WORD.sub(" ", bare).strip()


class Names:
    """Finds a unit by its whole name. Never by part: "aircraft" is part of three."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._letters = {unit.letter.casefold(): unit for unit in rules.units}
        self._spellings = {
            plain(name): unit for unit in rules.units for name in (*unit.aliases, unit.name)
        }
        self._joined_up = {name.replace(" ", ""): unit for name, unit in self._spellings.items()}
        self.most_words = max(len(name.split()) for name in self._spellings)
        typed = (name for unit in rules.units for name in (unit.name, *unit.aliases))
        odd = sorted((name for name in typed if _ODD.search(name)), key=len, reverse=True)
        self._odd = "|".join(map(re.escape, odd))
        self.find = lru_cache(maxsize=4096)(self._find)

    def odd_ones_in(self, text: str) -> Iterator[tuple[str, Unit | None]]:
        """The text, cut round names that would else be taken apart, such as "Type B2"."""
        pieces = re.split(rf"(?i)(?<!\w)({self._odd})(?!\w)", text) if self._odd else [text]
        return ((piece, self.exactly(piece) if n % 2 else None) for n, piece in enumerate(pieces))

    def exactly(self, text: str) -> Unit | None:
        return self._letters.get(text.casefold()) or self._spellings.get(plain(text))

    def _find(self, text: str) -> Unit | None:
        """The unit with this name or letter, perhaps numbered, in the plural or with a remark."""
        if len(text) > _LONGEST:
            return None
        if unit := self.exactly(text):
            return unit
        words = plain(_BRACKETS.sub(" ", text))
        for name in (words, _NUMBERING.sub("", words)):
            name = name.replace(" ", "")
            singulars = (name[: -len(end)] + base for end, base in _PLURALS if name.endswith(end))
            for spelling in (name, *singulars):
                if spelling in self._joined_up:
                    return self._joined_up[spelling]
            if name in self._letters:
                return self._letters[name]
        return None

    def suggestion(self, text: str) -> str | None:
        words = [word for word in plain(text).split() if word in self._spellings]
        close = nearest(plain(text), self._spellings, likeness=0.8 if words else 0.6)
        guess = close or (words[-1] if words else None)
        return f'Did you mean "{self._spellings[guess].name}"?' if guess else None


@lru_cache(maxsize=16)
def names_in(rules: Rules) -> Names:
    return Names(rules)
