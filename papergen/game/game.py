"""One game: its rules, its map and its labels."""

from dataclasses import dataclass

from papergen.game.grid import Map
from papergen.game.labels import LETTERS, Labelling
from papergen.game.rules import Rules


@dataclass(frozen=True, repr=False)
class Game:
    """A game to print or check. Only `code` is public."""

    code: str
    map: Map
    rules: Rules  # with the variants applied
    rule_set: Rules  # without them: variants never change the map
    variants: tuple[str, ...]
    labels: Labelling = LETTERS

    def __repr__(self) -> str:
        return f"<Game {self.code}>"

    @property
    def title(self) -> str:
        parts = [self.rules.name, f"{self.map.width}×{self.map.height}", " + ".join(self.variants)]
        return " · ".join(filter(None, parts))
