"""The rule file, map and labels that the options name. Each is read once, as a pipe must be."""

import os
from functools import cached_property

from papergen.game.errors import PapergenError, option_name
from papergen.game.game import Origin
from papergen.game.grid import Map, Size
from papergen.game.labels import NAMES, Words
from papergen.game.rules import Rules
from papergen.game.wording import did_you_mean, quoted
from papergen.jobs.options.game import DEFAULT_RULES, GameOptions
from papergen.reading.files.source import STANDARD_INPUT
from papergen.reading.gamefiles.rulefile import built_in_as, built_in_name, load_rules


class OwnFiles:
    def __init__(self, options: GameOptions) -> None:
        self._options, self._rules = options, options.rules or DEFAULT_RULES
        self._labels = None if options.labels in NAMES else options.labels
        self._maps: dict[Size, Map] = {}
        paths = [None if built_in_name(self._rules) else self._rules, options.map, self._labels]
        self.origin = Origin(tuple(map(_anchored, filter(None, paths))))

    @cached_property
    def rule_set(self) -> Rules:
        return load_rules(self._rules)

    @cached_property
    def built_in_as(self) -> str | None:
        return built_in_name(self._rules) or built_in_as(self.rule_set)

    @cached_property
    def words(self) -> Words | None:
        if self._labels is None:
            return None
        path = self._labels
        if path != STANDARD_INPUT and not (os.path.splitext(path)[1] or os.path.exists(path)):
            raise PapergenError(
                f"There are no labels called {quoted(path)}. {did_you_mean(path, NAMES)} "
                "For your own words, name a file."
            )
        from papergen.reading.gamefiles.labelfile import read_labels

        return read_labels(path)

    @cached_property
    def size(self) -> Size | None:
        """The size that was asked for, by number or by a file of labels."""
        if not self.words:
            return self._options.size
        size = len(self.words.across), len(self.words.down)
        if self._options.size not in (None, size):
            raise PapergenError(
                f"{self._labels} has labels for {size[0]}×{size[1]} squares, which does not agree "
                f"with {option_name('size')}. Leave that out."
            )
        return size

    def map(self, picture_size: Size) -> Map:
        """A picture is reduced to `picture_size`, unless a size was asked for."""
        from papergen.reading.gamefiles.mapfile import (
            read_map,  # Most games have no use for its start-up.
        )

        if picture_size not in self._maps:
            path = self._options.map or ""
            terrain, reading, doubts = read_map(path, self._options.size, self.size or picture_size)
            if self.size not in (None, terrain.size):
                raise PapergenError(
                    f"{path} is {terrain.width}×{terrain.height}, and {self._labels} has labels "
                    "for another size. Give one label for each column and each row."
                )
            self._maps[picture_size] = terrain
            self.origin = self.origin._replace(reading=reading, doubts=doubts)
        return self._maps[picture_size]


def _anchored(path: str) -> str:
    """A program may change its folder between making a game and printing it."""
    return path if path == STANDARD_INPUT else os.path.abspath(path)
