"""What people call the units."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from papergen.game.notes import Note
from papergen.game.rules import Rules
from papergen.game.units import Unit
from papergen.game.wording import nearest, quoted
from papergen.language.voice import ENGLISH, Voice
from papergen.reading.files.table import tidy_cell
from papergen.reading.text.plain import plain, plain_forms
from papergen.reading.text.plurals import Plurals
from papergen.reading.text.tokens import Token

# "Cruiser 2", "2nd cruiser", "Cruisers x2", "C2", "Cruiser II", and the article in "l'incrociatore"
_NUMBERING = (
    r"^(?:\d+(?:st|nd|rd|th|x)?|the|my|first|second|third|fourth|[ld]|un|\w\w?ll) "
    r"|(?: no| x| )?\d+$| i+$| iv$"
)
_ONLY_WORDS = r"[^\W\d_]{2,}(?:[ '-][^\W\d_]+)*"
_LONGEST = 120  # Anything longer is a note.
# Some boxed games call the smallest ship a patrol boat. Their destroyer is then our cruiser.
_OTHER_FLEETS = [("patrol boat", "destroyer", "cruiser")]
# These stand for a name in any game that has it, unless the game uses them for something else.
_NICKNAMES = dict.fromkeys(("pt boat", "patrol", "patrol ship"), "patrol boat")


class Names:
    """Finds a unit by its whole name. Never by part: "aircraft" is part of three."""

    def __init__(self, rules: Rules, voice: Voice = ENGLISH) -> None:
        self.units, self._voice = rules.units, voice
        typed = [(name, unit) for unit in rules.units for name in (*unit.aliases, unit.name)]
        typed += [(voice.unit_name(unit), unit) for unit in rules.units]
        self.spellings = {form: unit for name, unit in typed for form in plain_forms(name)}
        self.spellings |= {plain(name): unit for name, unit in typed}
        for nickname, name in _NICKNAMES.items():
            if name in self.spellings:
                self.spellings.setdefault(nickname, self.spellings[name])
        self.most_words = max(len(name.split()) for name in self.spellings)
        # These would be taken apart as squares, numbers or punctuation: "Type B2", "Tank!".
        self.odd = {tidy_cell(name) for name, _ in typed if not re.fullmatch(_ONLY_WORDS, name)}
        self.find = lru_cache(maxsize=4096)(self._find)
        self._letters = {tidy_cell(unit.letter).casefold(): unit for unit in rules.units}
        self._joined_up = {name.replace(" ", ""): unit for name, unit in self.spellings.items()}
        self._plurals = Plurals(self._joined_up)
        self._starts = {name[:2] for name in self._joined_up}

    def by_letter(self, text: str) -> Unit | None:
        return self._letters.get(text.casefold())

    def by_name(self, text: str) -> Unit | None:
        return self.spellings.get(plain(text))

    def may_start_one(self, word: str) -> bool:
        return any(part[:2] in self._starts for part in plain(word).split())

    def _find(self, text: str) -> Unit | None:
        """The unit with this name or letter, perhaps numbered, in the plural or with a remark."""
        if len(text) > _LONGEST:
            return None
        if unit := self.by_letter(text) or self.by_name(text):
            return unit
        words = plain(re.sub(r"\([^()]*\)", " ", text))
        for name in (words, re.sub(_NUMBERING, "", words)):
            name = name.replace(" ", "")
            if name in self._joined_up:
                return self._joined_up[name]
            if singular := self._plurals.singular(name):
                return self._joined_up[singular]
            if name in self._letters:
                return self._letters[name]
        return None

    def suggestion(self, text: str) -> str | None:
        words = [word for word in plain(text).split() if word in self.spellings]
        known = (name for name in self.spellings if name not in _NICKNAMES)
        close = nearest(plain(text), known, likeness=0.8 if words else 0.6)
        guess = close or (words[-1] if words else None)
        unit = self.spellings[guess] if guess else None
        return f'Did you mean "{unit.name}"{self.on_the_sheet(unit)}?' if unit else None

    def on_the_sheet(self, unit: Unit) -> str:
        """Its name in the player's language, to follow the English one in a mend."""
        translated = self._voice.unit_name(unit)
        return "" if translated == unit.name else f" ({translated})"


class OtherFleet(NamedTuple):
    """Another boxed game's names, in which one of our names belongs to a different unit."""

    name: str  # in its plain form, such as "destroyer"
    unit: Unit  # what that name means in this file, such as the Cruiser
    sign: str  # the name that showed it, such as "patrol boat"

    def applied_to(self, token: Token) -> Token:
        """The token, with the unit that its name has in that fleet."""
        return replace(token, unit=self.unit) if plain(token.text) == self.name else token

    @property
    def note(self) -> Note:
        """The note that tells the user how the name was read."""
        return Note(
            "Read {name} as {unit}, since there is also a {sign}.",
            name=quoted(self.name.title()),
            unit=self.unit.name,
            sign=self.sign,
        )


def other_fleet(tokens: list[Token], names: Names) -> OtherFleet | None:
    """The other fleet that a file's names follow, as with a patrol boat and also a destroyer."""
    spelt = (plain(token.text) for token in tokens)
    typed = {_NICKNAMES.get(name, name).replace(" ", "") for name in spelt}
    for sign, moved, meant in _OTHER_FLEETS:
        old, new = names.by_name(moved), names.by_name(meant)
        is_shown = {sign.replace(" ", ""), moved} <= typed and names.by_name(sign) == old
        if is_shown and new and all(token.unit != new for token in tokens):
            return OtherFleet(moved, new, sign)
    return None
