"""From a plural, in any language, back to one of a game's names: "cruisers" is "cruiser"."""

from collections.abc import Iterable

from papergen.language.word_lists import PLURAL_ENDINGS
from papergen.reading.text.plain import plain

_LONGEST_ENDING = 3  # letters
_SHORTEST_STEM = 2


class Plurals:
    """Finds the name that a word is the plural of. All words are in their plain form."""

    def __init__(self, names: Iterable[str]) -> None:
        """Keep the names, and the stems by which a possible plural of one is known."""
        self._names = set(names)
        self._stems = {stem for name in self._names for stem in _stems(name)}

    def singular(self, word: str) -> str | None:
        """The name whose plural this word is, or None.

        The catalogues are read only for a word that differs from a name in just its ending.
        """
        name = self._by_endings(word, PLURAL_ENDINGS.in_english())
        if name is None and self._stems.intersection(_stems(word)):
            return self._by_endings(word, PLURAL_ENDINGS.in_all_languages())
        return name

    def _by_endings(self, word: str, changes: list[str]) -> str | None:
        """The first name that one of the changes, such as "ies>y", makes of the word."""
        for change in changes:
            plural, _, singular = map(plain, change.partition(">"))
            if word.endswith(plural) and word.removesuffix(plural) + singular in self._names:
                return word.removesuffix(plural) + singular
        return None


def _stems(word: str) -> list[str]:
    """The word, and each start of it that an ending may follow: "tanks", "tank", "tan", "ta"."""
    shortest = max(_SHORTEST_STEM, len(word) - _LONGEST_ENDING)
    return [word[:length] for length in range(shortest, len(word) + 1)]
