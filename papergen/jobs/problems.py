"""A mistake as programs get it, with its code and its English message; and a report of them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from papergen.game.errors import PapergenError
from papergen.game.game import Game
from papergen.game.grid import Square
from papergen.game.notes import Note
from papergen.game.problems import CODES, BrokenSeal, PlacementFault
from papergen.game.units import Placement
from papergen.language.problems import fault_words
from papergen.language.voice import ENGLISH, Voice
from papergen.reading.files.source import shown

KEY_STAMP = "papergen-answer-key"  # It is in a key's keywords, so that a key is never marked.
_UNREADABLE = "unreadable"  # the problem code for a file that could not be read


class Verdict(StrEnum):
    """What a report comes to, in the words of the summary and the marks."""

    LEGAL = "legal"
    NOT_LEGAL = "not legal"
    NOT_READ = "not read"


@dataclass(frozen=True)
class Problem:
    """One mistake. `code`, `message` and `squares` are public."""

    code: str
    message: str
    where: tuple[Square, ...] = ()
    words: Callable[[Voice], str] | None = field(default=None, repr=False, compare=False)

    @classmethod
    def of(cls, game: Game, fault: PlacementFault) -> "Problem":
        """The problem for a fault in a placement."""
        words = partial(fault_words, game=game, fault=fault)
        return cls.at(CODES[type(fault)], fault.squares, words)

    @classmethod
    def at(cls, code: str, squares: Iterable[Square], words: Callable[[Voice], str]) -> "Problem":
        """A problem at these squares, which `words` can word in any voice."""
        return cls(code, words(ENGLISH), tuple(sorted(squares)), words)

    @property
    def squares(self) -> tuple[str, ...]:
        """The labels of the squares concerned, such as "B10", in reading order."""
        return tuple(map(ENGLISH.square, self.where))

    def worded(self, voice: Voice) -> str:
        """The message for a person, who may have other labels or another language."""
        return self.words(voice) if self.words else self.message


class Player(NamedTuple):
    """One of several players whose forces are in one file."""

    name: str  # as typed, or "" if none was
    label: str  # what tells the player from the file's others: "Ada", or "Sam (line 4)"


@dataclass(frozen=True)
class Report:
    """What was found in one file, or in one player's share. `valid` and `problems` are public."""

    file: str
    problems: list[Problem]
    game: Game | None = field(default=None, repr=False)  # None if the file could not be read
    placement: Placement = field(default=(), repr=False)
    notes: tuple[Note, ...] = field(default=(), repr=False)
    code: str | None = field(default=None, repr=False)  # as the file itself has it
    salt: str | None = field(default=None, repr=False)  # of a sealed file
    # Why the file could not be read, without the file's name.
    refusal: PapergenError | None = field(default=None, repr=False, compare=False)
    player: Player | None = field(default=None, repr=False)  # None if the file has only one

    @classmethod
    def not_read(cls, file: str, error: PapergenError) -> "Report":
        """The report on a file that was refused, whose one problem is that error."""
        return cls(file, [Problem(_UNREADABLE, str(error))], refusal=error.without_file())

    @property
    def title(self) -> str:
        """What a message calls the force: "ada.csv", or "class.csv: Ada"."""
        return f"{shown(self.file)}: {self.player.label}" if self.player else shown(self.file)

    @property
    def valid(self) -> bool:
        """Whether the file was read and breaks no rule."""
        return not self.problems

    @property
    def verdict(self) -> Verdict:
        """Whether the placement is legal, is not legal, or could not be read."""
        if self.game is None:
            return Verdict.NOT_READ
        return Verdict.LEGAL if self.valid else Verdict.NOT_LEGAL

    @property
    def broken_seal(self) -> Problem | None:
        """The problem that this is not the force that was sealed, if the report has it."""
        return next((each for each in self.problems if each.code == CODES[BrokenSeal]), None)
