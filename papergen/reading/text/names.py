"""What people call the units.

These all find the Cruiser: "cruiser", "C", "Cruisers x2", "2nd cruiser", "Cruiser (3)" and, in a
German game, "Kreuzer". "Crusier" finds nothing, but has a suggestion.
"""

import re
from functools import lru_cache

from papergen.game.grid import extent
from papergen.game.rules import Rules
from papergen.game.units import Unit
from papergen.game.wording import nearest
from papergen.language import ship_names
from papergen.language.voice import ENGLISH, Voice
from papergen.language.word_lists import WordList
from papergen.reading.files.table import tidy_cell
from papergen.reading.text.plain import plain, plain_forms
from papergen.reading.text.plurals import Plurals

# What may stand round a name without changing it, once the text is in plain form
_BEFORE_A_NAME = (
    r"\d+(?:st|nd|rd|th|x)?",  # "2nd cruiser", "2x cruiser"
    "the|my|first|second|third|fourth",
    r"[ld]|un|\w\w?ll",  # an article before an apostrophe: "l'incrociatore", "dell'incrociatore"
)
_AFTER_A_NAME = (r"(?: no| x| )?\d+", " i+", " iv")  # "C2", "Cruisers x2", "Cruiser II"
_ROUND_A_NAME = re.compile(f"^(?:{'|'.join(_BEFORE_A_NAME)}) |(?:{'|'.join(_AFTER_A_NAME)})$")
_IN_BRACKETS = re.compile(r"\([^()]*\)")
_ONLY_WORDS = re.compile(r"[^\W\d_]{2,}(?:[ '-][^\W\d_]+)*")
_LONGEST_NAME = 120  # characters. Anything longer is a note.
_START = 2  # A word whose first so many letters start no name is not looked up.

# How alike a text and a name must be for a suggestion, from 0 to 1. A text that has a whole name
# in it must be closer to any other.
_LIKE_A_NAME = 0.6
_LIKE_ANOTHER_NAME = 0.8
_LIKE_BUT_FOR_ITS_START = 0.75

# The rule set whose translations name each ship by its kind, and never by its length.
_EVERYDAY_NAMES = "classic"

# These stand for a name in any game that has it, unless the game uses them for something else.
_NICKNAMES = dict.fromkeys(("pt boat", "patrol", "patrol ship"), "patrol boat")


class Names:
    """Finds a unit by its letter or its whole name.

    Part of a name is never enough, since "aircraft" may be part of three.
    """

    spellings: dict[str, Unit]  # by each name, in plain form
    most_words: int  # in any one name
    odd: set[str]  # names that would be cut up as squares, numbers or punctuation: "Type B2"

    def __init__(self, rules: Rules, voice: Voice = ENGLISH, *, with_shared: bool = False) -> None:
        """Index the units by their letters, and by their names in English and in this voice.

        `with_shared` lets a name for several units, such as "three-decker", find the first.
        """
        self.units, self._voice = rules.units, voice
        self.language = voice.language
        usual = _usual_names(rules, voice)
        self._shared = {plain(name): units for name, units in usual.items() if len(units) > 1}
        named = _with_first_units(usual, with_shared=with_shared) + _every_name(rules, voice)
        self.spellings = _by_plain_form(named)
        self.most_words = max(len(name.split()) for name in self.spellings)
        self.odd = {tidy_cell(name) for name, _ in named if not _ONLY_WORDS.fullmatch(name)}
        self.find = lru_cache(maxsize=4096)(self._find)
        self._letters = {tidy_cell(unit.letter).casefold(): unit for unit in rules.units}
        self._joined_up = {_joined_up(name): unit for name, unit in self.spellings.items()}
        self._plurals = Plurals(self._joined_up)
        self._starts = {name[:_START] for name in self._joined_up}

    def by_letter(self, text: str) -> Unit | None:
        """The unit whose letter this is, in either case."""
        return self._letters.get(text.casefold())

    def by_name(self, text: str) -> Unit | None:
        """The unit that has just this name or alias, whatever its case, accents and punctuation."""
        return self.spellings.get(plain(text))

    def find_among(self, text: str) -> Unit | None:
        """The unit that some of a text's words name, the more the better: "big heavy gun"."""
        words = f" {plain(text)} "
        within = [name for name in self.spellings if f" {name} " in words]
        return self.spellings[max(within, key=len)] if within else None

    def sharing(self, text: str) -> list[Unit]:
        """The units that share this name, if several do, as all "three-deckers" may."""
        if not self._shared:
            return []
        if plain(text) in self._shared:  # The 3 of "3-masztowiec" is part of the name.
            return self._shared[plain(text)]
        words = _ROUND_A_NAME.sub("", plain(text))
        return self._shared.get(Plurals(self._shared).singular(words) or words, [])

    def may_start_one(self, word: str) -> bool:
        """Whether a word starts as some name does. It is a quick test, to make before `find`."""
        return any(part[:_START] in self._starts for part in plain(word).split())

    def suggestion(self, text: str) -> str | None:
        """A question that offers the unit probably meant, as for "Crusier" or "big cruiser"."""
        unit = self.probably_meant(text)
        return f'Did you mean "{unit.name}"{self.on_the_sheet(unit)}?' if unit else None

    def on_the_sheet(self, unit: Unit) -> str:
        """A unit's name in the player's language, such as " (Kreuzer)", to follow the English."""
        translated = self._voice.unit_name(unit)
        return "" if translated == unit.name else f" ({translated})"

    def _find(self, text: str) -> Unit | None:
        """The unit with this name or letter, perhaps numbered, in the plural or with a remark.

        Callers use `find`, which is this with its results kept.
        """
        if len(text) > _LONGEST_NAME:
            return None
        if unit := self.by_letter(text) or self.by_name(text):
            return unit
        words = plain(_IN_BRACKETS.sub(" ", text))
        return self._spelt_loosely(words) or self._spelt_loosely(_ROUND_A_NAME.sub("", words))

    def _spelt_loosely(self, words: str) -> Unit | None:
        """The unit for plain words, however they are spaced, or in the plural: "battle ships"."""
        name = _joined_up(words)
        if name in self._joined_up:
            return self._joined_up[name]
        if singular := self._plurals.singular(name):
            return self._joined_up[singular]
        return self._letters.get(name)

    def probably_meant(self, text: str) -> Unit | None:
        """The unit whose name is most like these words or, failing that, is among them."""
        words = plain(text)
        within = [word for word in words.split() if word in self.spellings]
        names = [name for name in self.spellings if may_be_misspelt_as(name, words)]
        if close := nearest(words, names, likeness=_LIKE_ANOTHER_NAME if within else _LIKE_A_NAME):
            return self.spellings[close]
        return self.spellings[within[-1]] if within else None


def may_be_misspelt_as(name: str, words: str) -> bool:
    """Whether words start as a name does, or else are very like it.

    A "tugboat" is no "u boat", since the first letter is all that tells that from any other boat.
    """
    if name in _NICKNAMES:
        return False
    if name[:1] == words[:1]:
        return True
    return name[1:2] != " " and nearest(words, [name], _LIKE_BUT_FOR_ITS_START) is not None


def name_alone(text: str) -> str:
    """A typed name without its spaces, number or plural s, so that "PT boat 2" is "patrolboat"."""
    name = _ROUND_A_NAME.sub("", plain(text)).removesuffix("s")
    return _joined_up(_NICKNAMES.get(name, name))


def _usual_names(rules: Rules, voice: Voice) -> dict[str, list[Unit]]:
    """The ships that each of the language's other names may mean, in a built-in rule set."""
    usual: dict[str, list[Unit]] = {}
    for unit in rules.units if voice.rule_set else ():
        for names in _lists_of_names(unit):
            for name in names.in_language(voice.language):
                usual.setdefault(name, []).append(unit)
    return usual


def _lists_of_names(unit: Unit) -> list[WordList]:
    """The lists that name a built-in unit: by its kind and, for a straight ship, by its length."""
    own = map(plain, (unit.name, *unit.aliases))
    lists = [ship_names.BY_KIND[name] for name in own if name in ship_names.BY_KIND]
    is_a_straight_ship = unit.terrain == "sea" and unit.shape and min(extent(unit.shape)) == 1
    return [*lists, ship_names.BY_LENGTH[unit.size]] if is_a_straight_ship else lists


def _with_first_units(usual: dict[str, list[Unit]], *, with_shared: bool) -> list[tuple[str, Unit]]:
    """Each name with its first unit. One that has several is left out, unless `with_shared`."""
    return [(name, units[0]) for name, units in usual.items() if with_shared or len(units) == 1]


def _every_name(rules: Rules, voice: Voice) -> list[tuple[str, Unit]]:
    """Each unit's aliases, name and translated name. Of two that are alike, the later counts.

    A unit's everyday name is known too: the Катер of `russian` is also a Подлодка.
    """
    named = [(name, unit) for unit in rules.units for name in (*unit.aliases, unit.name)]
    if voice.rule_set:
        everyday = voice._replace(rule_set=_EVERYDAY_NAMES)
        named = [(everyday.unit_name(unit), unit) for unit in rules.units] + named
    return named + [(voice.unit_name(unit), unit) for unit in rules.units]


def _by_plain_form(named: list[tuple[str, Unit]]) -> dict[str, Unit]:
    """The units by every plain form of their names, and by their nicknames.

    A name's own plain form comes before another's with its umlauts spelt out.
    """
    spellings = {form: unit for name, unit in named for form in plain_forms(name)}
    spellings |= {plain(name): unit for name, unit in named}
    for nickname, name in _NICKNAMES.items():
        if name in spellings:
            spellings.setdefault(nickname, spellings[name])
    return spellings


def _joined_up(name: str) -> str:
    """A name without its spaces, so that "battle ship" is "battleship"."""
    return name.replace(" ", "")
