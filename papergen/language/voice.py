"""How things are shown: the words, the squares' labels and the units' names.

What a thing is never depends on this, so no change here can reach a game code.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from papergen.game.game import Game
from papergen.game.grid import Map, Square
from papergen.game.labels import LETTERS, Labelling
from papergen.game.rules import Rules
from papergen.game.units import Unit
from papergen.language.catalogue import Phrase as Phrase
from papergen.language.catalogue import catalogue
from papergen.language.points import ON_POINTS, PLURALS_ON_POINTS

# Several languages say "water" for a miss, so these have a second translation, for maps with land.
ON_LAND, WORDS_ON_LAND = "on a map with land", ("miss", "Miss!")


class Voice(NamedTuple):
    """Words things for one reader: in a language, with a labelling and a rule set's names."""

    labels: Labelling = LETTERS
    language: str = "en"
    rule_set: str | None = None  # Only a built-in one has its names translated.
    land: bool = False  # whether the map has any

    @classmethod
    def of(cls, game: Game, language: str = "en") -> "Voice":
        """The voice for this game's labels and units, in this language."""
        return cls(game.labels, language, game.recipe.rule_set, game.map.has_land)

    def on_paper(self) -> "Voice":
        """The same voice for a printed page, where a negative number has a true minus sign."""
        return self._replace(labels=self.labels.typeset())

    def say(self, sentence: str, /, **facts: object) -> str:
        """A whole sentence or caption, translated, with its {placeholders} filled in."""
        if self.labels.on_crossings:
            sentence = ON_POINTS.get(sentence, sentence)
        if self.land and sentence in WORDS_ON_LAND:
            return catalogue(self.language).pgettext(ON_LAND, sentence)
        return catalogue(self.language).gettext(sentence).format(**facts)

    def plural(self, one: str, many: str, number: int, /, **facts: object) -> str:
        """A sentence, translated in the form that its {number} needs, and filled in."""
        if self.labels.on_crossings:
            one, many = PLURALS_ON_POINTS.get(one, (one, many))
        return catalogue(self.language).ngettext(one, many, number).format(number=number, **facts)

    def game_name(self, rules: Rules) -> str:
        """The rule set's title, translated if it is a built-in one."""
        return self._name(rules.name)

    def unit_name(self, unit: Unit) -> str:
        """The unit's name, translated if its rule set is a built-in one."""
        return self._name(unit.name)

    def _name(self, name: str) -> str:
        """Translate a name from a built-in rule set. Any other stays as it was typed.

        Each rule set has its own translations, since some languages name a ship by its length.
        """
        return catalogue(self.language).pgettext(self.rule_set, name) if self.rule_set else name

    def square(self, square: Square) -> str:
        """A square's name, such as B10."""
        return self.labels.square_name(square)

    def squares(self, squares: Collection[Square]) -> str:
        """Squares as a player would name them: B10–E10 for a line or block, else one by one."""
        return self.labels.place_name(squares)

    def corners(self, terrain: Map) -> tuple[str, str]:
        """The names of the map's first square and its last. Coordinates start at the bottom."""
        bottom, right = terrain.last
        first, last = (bottom, 0) if self.labels.on_crossings else (0, bottom)
        return self.square(Square(first, 0)), self.square(Square(last, right))

    def listed(self, items: Iterable[str]) -> str:
        """The items as a sentence lists them, as in "a, b and c". There must be at least one."""
        *others, last = items
        if not others:
            return last
        return self.say("{others} and {last}", others=", ".join(others), last=last)


# The voice of JSON, the Python API and errors.
ENGLISH = Voice()
