"""One game, and the recipe that it was made from."""

from dataclasses import dataclass, field
from typing import NamedTuple

from papergen.game.grid import Map, Size
from papergen.game.labels import LETTERS, Labelling
from papergen.game.notes import Note
from papergen.game.rules import Rules

WordTable = tuple[tuple[str, ...], ...]  # a teacher's word for each square, row by row


class Recipe(NamedTuple):
    """What a game code says, apart from its check."""

    rule_set: str | None  # None: the user's own file
    size: Size
    land: int | None = None  # None: as the rule set has it
    variants: tuple[str, ...] = ()
    seed: str | None = None  # None: plain sea, or the user's own map
    candidate: int = 0  # which of the seed's maps was accepted
    own_map: bool = False
    labels: str = "letters"  # Blank labels and a file of words are no part of a code.

    @property
    def has_own_files(self) -> bool:
        """Whether the rules or the map are the user's own, so that the code needs those files."""
        return self.own_map or not self.rule_set


class Origin(NamedTuple):
    """The user's files that a game was read from, and what else was given that no code holds."""

    files: tuple[str, ...] = ()
    reading: tuple[Note, ...] = ()  # how a picture's colours were read, or which sheet was
    doubts: tuple[Note, ...] = ()  # why that may not be what was meant
    seed: str | None = None  # as typed. On plain sea it chooses no map, but still shuffles a class.


@dataclass(frozen=True, repr=False)
class Game:
    """A game to print or check. Only `code` is public."""

    code: str
    recipe: Recipe
    map: Map
    rules: Rules  # with the variants applied
    rule_set: Rules  # without them: variants never change the map
    labels: Labelling = LETTERS
    origin: Origin = field(default=Origin(), compare=False)
    words: WordTable = field(default=(), compare=False)  # only printed, in the squares

    def __repr__(self) -> str:
        return f"<Game {self.code}>"


def opponent(player: int) -> int:
    """The other player's number. The players are 1 and 2, which add up to 3."""
    return 3 - player
