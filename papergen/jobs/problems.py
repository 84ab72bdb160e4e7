"""A mistake as programs get it, with its code and its English message; and a report of them."""

from dataclasses import dataclass, field

from papergen.game import problems
from papergen.game.game import Game
from papergen.game.grid import Square
from papergen.game.problems import PlacementFault
from papergen.game.shooting import fouls
from papergen.game.shooting.fouls import Foul
from papergen.game.units import Placement
from papergen.language.play import foul_words
from papergen.language.problems import fault_words
from papergen.language.voice import ENGLISH, Voice

VERDICTS = ("legal", "not legal", "not read")  # by exit code
KEY_STAMP = "papergen-answer-key"  # It is in a key's keywords, so that a key is never marked.

# Programs rely on these: see docs/programs.md.
_CODES = {
    problems.OffMap: "off-map",
    problems.StrayMarks: "extra",
    problems.WrongSize: "shape",
    problems.WrongShape: "shape",
    problems.WrongTerrain: "terrain",
    problems.Overlap: "overlap",
    problems.Touch: "touching",
    problems.TooFew: "missing",
    problems.TooMany: "extra",
    problems.BrokenSeal: "seal",
    fouls.ShotOffMap: "off-map",
    fouls.AfterTheEnd: "after-the-end",
    fouls.TooManyShots: "too-many-shots",
    fouls.TooFewShots: "too-few-shots",
    fouls.SecondBlockbuster: "second-blockbuster",
    fouls.WrongAnswer: "wrong-answer",
}


@dataclass(frozen=True)
class Problem:
    """One mistake. `code`, `message` and `squares` are public."""

    code: str
    message: str
    where: tuple[Square, ...] = ()
    fact: PlacementFault | Foul | None = field(default=None, repr=False, compare=False)

    @classmethod
    def of(cls, game: Game, fact: PlacementFault | Foul) -> "Problem":
        where = tuple(sorted(fact.squares))
        return cls(_CODES[type(fact)], _words(ENGLISH, game, fact), where, fact)

    @property
    def squares(self) -> tuple[str, ...]:
        """Labels such as "B10", in reading order."""
        return tuple(map(ENGLISH.square, self.where))

    def worded(self, voice: Voice, game: Game) -> str:
        """The message for a person, who may have other labels or another language."""
        return self.message if self.fact is None else _words(voice, game, self.fact)


@dataclass(frozen=True)
class Report:
    """What was found in one file. `valid` and `problems` are public."""

    file: str
    problems: list[Problem]
    game: Game | None = field(default=None, repr=False)  # None if the file could not be read
    placement: Placement = field(default=(), repr=False)
    notes: tuple[str, ...] = field(default=(), repr=False)
    code: str | None = field(default=None, repr=False)  # as the file itself has it
    salt: str | None = field(default=None, repr=False)  # of a sealed file

    @property
    def valid(self) -> bool:
        return not self.problems

    @property
    def verdict(self) -> str:
        if self.game is None:
            return "not read"
        return "legal" if self.valid else "not legal"


def _words(voice: Voice, game: Game, fact: PlacementFault | Foul) -> str:
    if isinstance(fact, Foul):
        return foul_words(voice, game, fact)
    return fault_words(voice, game, fact)
