"""The names that a log gives its players, and how they compare with the placements' file names.

"Ann", "ANN" and "Ann's" are one player, who may own the file "annFleet". "P1", "Team 1" and
"player one" all have the number 1. `player_numbers.py` decides from this who is who.
"""

import re
from collections.abc import Sequence
from enum import IntEnum, auto
from functools import lru_cache
from itertools import pairwise

from papergen.language import typed_words
from papergen.reading.text.ledger import fault
from papergen.reading.text.plain import plain, without_possessive
from papergen.reading.text.tokens import Kind, Token
from papergen.reading.text.vocabulary import Vocabulary

BOTH_PLAYERS = (1, 2)

# "1", "p1", "player one"
_NUMBERED = re.compile(r"(?:(?P<word>[^\W\d]+) ?)?(?P<number>[12]|(?<= )(?:one|two))")
# "Player 1: Zoe", "P2 is Max Smith"
_DECLARED = re.compile(r"(?P<player>\w+ ?[12])(?: ?[-:=] ?| is | )(?P<name>\w{3,}(?: \w+)?)")
_BREAKS = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=\D)(?=\d)|(?<=\d)(?=\D)")  # as in annFleet2
_MOST_NAMES = 50  # A log with more is refused at once, without reading on.
_SHORTEST_TELLING_WORD = 3  # letters


class Likeness(IntEnum):
    """How like a file's name a player's name is. The examples are for "Ann Lee"."""

    UNLIKE = auto()
    STARTS_ALIKE = auto()  # annie
    PARTLY_IN_IT = auto()  # anns-fleet
    IN_IT = auto()  # fleet-of-ann-lee
    THE_SAME = auto()  # AnnLee


class Players:
    """The names that a log has used so far, each by its `name_key`."""

    def __init__(self, files: Sequence[str], words: Vocabulary) -> None:
        """`files` are the placements' names, which may say who is who."""
        self.files, self.words = files, words
        self.declared: dict[str, int] = {}  # by a row such as "Player 1: Zoe"
        self.seen: dict[str, Token] = {}  # in the order that they first fired
        self.headings: set[Token] = set()  # names that stood on rows of their own

    def declare(self, text: str) -> bool:
        """Keep the name and number in a row such as "Player 1: Zoe". Return whether it is one."""
        match = _DECLARED.fullmatch(text.strip())
        number = number_in(match["player"], self.words) if match else None
        if not (match and number and all(map(self._is_a_proper_name, match["name"].split()))):
            return False
        self.declared[name_key(match["name"])] = number
        return True

    def add(self, player: Token) -> None:
        """Record that this player fired. Numbers have no limit, since they may count the rows."""
        self.seen.setdefault(name_key(player.text), player)
        if player.kind != Kind.NUMBER and len(self.seen) > _MOST_NAMES:
            _, _, third, *_ = self.seen.values()
            raise fault(third, "is not one of the two players. Type 1 or 2.")

    def knows(self, text: str) -> bool:
        """Whether the text names a player who has fired, or whom `is_identified` accepts."""
        return name_key(text) in self.seen or self.is_identified(name_key(text))

    def knows_whole(self, text: str) -> bool:
        """Whether all of the text is a player's name. "Ann J1O" only starts with one."""
        is_a_file = any(likeness(text, file, self.words) >= Likeness.IN_IT for file in self.files)
        return is_a_file or name_key(text) in self.seen or bool(number_in(text, self.words))

    def is_identified(self, name: str) -> bool:
        """Whether a name is surely a player's: it has a number, was declared or is in a file's."""
        is_numbered = name in self.declared or bool(number_in(name, self.words))
        return is_numbered or bool(self.files_named_by(name))

    def files_named_by(self, text: str) -> list[int]:
        """The placements, counted from 1, whose file names share a word with the text."""
        return [
            place
            for place, file in enumerate(self.files, 1)
            if likeness(text, file, self.words) >= Likeness.PARTLY_IN_IT
        ]

    def _is_a_proper_name(self, word: str) -> bool:
        """Whether a word is letters with a capital first, and is no answer such as "Miss"."""
        is_an_answer = self.words.meaning(typed_words.ANSWERS, word)
        return word.isalpha() and word.istitle() and not is_an_answer


def name_key(text: str) -> str:
    """The form in which names are compared: "ann" for "Ann's", and "1" for a spreadsheet's 1.0."""
    return plain(without_possessive(text).removesuffix(".0")) or text


def number_in(name: str, words: Vocabulary) -> int | None:
    """The player's number in a name such as "1", "P1", "Player one" or "Team 1"."""
    match = _NUMBERED.fullmatch(plain(name))
    if not match or (match["word"] and not words.has(typed_words.PLAYER, match["word"])):
        return None
    return 1 if match["number"] in ("1", "one") else 2


def number_of_file(file: str, words: Vocabulary) -> int | None:
    """The one player's number in a file's name: "2", "player2", "game3-player2" or "p2 fleet"."""
    pairs = map(" ".join, pairwise(_words_of(file)))
    numbers = {number_in(name, words) for name in (file, *pairs)} - {None}
    return numbers.pop() if len(numbers) == 1 else None


@lru_cache(maxsize=256)
def likeness(name: str, file: str, words: Vocabulary) -> Likeness:
    """How like a file's name a player's name is, leaving out words such as "player"."""
    in_name, in_file = _telling_words(name, words), _telling_words(file, words)
    if not in_name or not in_file:
        return Likeness.UNLIKE
    if "".join(in_name) == "".join(in_file):
        return Likeness.THE_SAME
    shared = _shared_words(in_name, in_file)
    if shared == in_name:
        return Likeness.IN_IT
    if any(len(word) >= _SHORTEST_TELLING_WORD for word in shared):
        return Likeness.PARTLY_IN_IT
    starts_alike = in_file[0].startswith(in_name[0]) or in_name[0].startswith(in_file[0])
    is_a_pronoun = words.has(typed_words.PRONOUNS, name)  # "Me" is not short for Megan.
    return Likeness.STARTS_ALIKE if starts_alike and not is_a_pronoun else Likeness.UNLIKE


def _shared_words(in_name: list[str], in_file: list[str]) -> list[str]:
    """The words of a name that a file's name has too, perhaps with an s: "ann" in "anns fleet"."""
    return [word for word in in_name if word in in_file or f"{word}s" in in_file]


def _telling_words(text: str, words: Vocabulary) -> list[str]:
    """The words of a name, less those such as "player" and "team" that any name may have."""
    return [word for word in _words_of(text) if not words.has(typed_words.PLAYER, word)]


def _words_of(text: str) -> list[str]:
    """The plain words of a name, even if they were run together: "annFleet2" has three."""
    return plain(_BREAKS.sub(" ", without_possessive(text))).split()
