"""A mistake as programs get it, with its code and its English message; and a report of them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from papergen.game.game import Game
from papergen.game.grid import Square
from papergen.game.notes import Note
from papergen.game.problems import CODES, PlacementFault
from papergen.game.units import Placement
from papergen.language.problems import fault_words
from papergen.language.voice import ENGLISH, Voice

VERDICTS = ("legal", "not legal", "not read")  # by exit code
KEY_STAMP = "papergen-answer-key"  # It is in a key's keywords, so that a key is never marked.


@dataclass(frozen=True)
class Problem:
    """One mistake. `code`, `message` and `squares` are public."""

    code: str
    message: str
    where: tuple[Square, ...] = ()
    words: Callable[[Voice], str] | None = field(default=None, repr=False, compare=False)

    @classmethod
    def of(cls, game: Game, fault: PlacementFault) -> "Problem":
        words = partial(fault_words, game=game, fault=fault)
        return cls.at(CODES[type(fault)], fault.squares, words)

    @classmethod
    def at(cls, code: str, squares: Iterable[Square], words: Callable[[Voice], str]) -> "Problem":
        return cls(code, words(ENGLISH), tuple(sorted(squares)), words)

    @property
    def squares(self) -> tuple[str, ...]:
        """Labels such as "B10", in reading order."""
        return tuple(map(ENGLISH.square, self.where))

    def worded(self, voice: Voice) -> str:
        """The message for a person, who may have other labels or another language."""
        return self.words(voice) if self.words else self.message


@dataclass(frozen=True)
class Report:
    """What was found in one file. `valid` and `problems` are public."""

    file: str
    problems: list[Problem]
    game: Game | None = field(default=None, repr=False)  # None if the file could not be read
    placement: Placement = field(default=(), repr=False)
    notes: tuple[Note, ...] = field(default=(), repr=False)
    code: str | None = field(default=None, repr=False)  # as the file itself has it
    salt: str | None = field(default=None, repr=False)  # of a sealed file

    @property
    def valid(self) -> bool:
        return not self.problems

    @property
    def verdict(self) -> str:
        legal, not_legal, not_read = VERDICTS
        if self.game is None:
            return not_read
        return legal if self.valid else not_legal
