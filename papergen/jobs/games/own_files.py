"""The rule file, map and labels that the options name. Each is read once, as a pipe must be."""

import os
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import cached_property

from papergen.game.errors import PapergenError, option_name
from papergen.game.game import Game, Origin
from papergen.game.grid import Map, Size
from papergen.game.labels import NAMES, Blank
from papergen.game.notes import Note
from papergen.game.rules import Rules
from papergen.game.word_labels import Words
from papergen.game.wording import did_you_mean, quoted
from papergen.jobs.options.game import DEFAULT_RULES, GameOptions
from papergen.reading.files.source import STANDARD_INPUT, shown
from papergen.reading.gamefiles.rulefile import built_in, built_in_as, built_in_name, read_rules

Warn = Callable[[str], None]


class OwnFiles:
    """The options, and what is in the files that they name. A file is read when first needed."""

    def __init__(self, options: GameOptions, warn: Warn = lambda text: None) -> None:
        """Note which of the options name files, without opening any."""
        self.options, self._warn = options, warn
        self._rules = options.rules or DEFAULT_RULES  # a built-in name, or a path
        self._label_file = None if options.labels in NAMES else options.labels
        self._maps: dict[Size, Map] = {}  # by the size that a picture was reduced to
        rule_file = None if built_in_name(self._rules) else self._rules
        paths = filter(None, [rule_file, options.map, self._label_file])
        self.origin = Origin(tuple(map(anchored, paths)))

    @cached_property
    def rule_set(self) -> Rules:
        """The rules that the options name, or else the default ones, before any variant."""
        if name := built_in_name(self._rules):
            return built_in(name)
        rules, _, notes = read_rules(self._rules, self.options.language)
        self._warn_of(self._rules, notes)
        return rules

    def with_western_rules(self) -> "OwnFiles":
        """The same files, with the rule file decoded as it is in English.

        A fingerprint covers the units' names. If the file is not Unicode, they depend on the
        language of whoever printed the game.
        """
        other = copy(self)
        if os.path.isfile(self._rules):  # A pipe cannot be read again.
            with suppress(PapergenError):
                other.rule_set = read_rules(self._rules).rules
        return other

    @cached_property
    def built_in_as(self) -> str | None:
        """The name of the built-in rule set that these rules are, or are a copy of; else None."""
        return built_in_name(self._rules) or built_in_as(self.rule_set)

    @cached_property
    def words(self) -> Words | None:
        """The labels in the user's file, or None if the options name no such file."""
        path = self._label_file
        if path is None:
            return None
        if not _seems_a_file(path):
            raise PapergenError(
                f"There are no labels called {quoted(path)}. {did_you_mean(path, NAMES)} "
                "For your own words, name a file."
            )
        from papergen.reading.gamefiles.labelfile import read_labels

        words, notes = read_labels(path, self.options.language)
        self._warn_of(path, notes)
        return words

    def _warn_of(self, path: str, notes: list[Note]) -> None:
        """Pass on the notes on how a file was read."""
        for note in notes:
            self._warn(f"{shown(path)}: {note.worded()}")

    @cached_property
    def size(self) -> Size | None:
        """The size that was asked for, by number or by a file of labels."""
        if not self.words:
            return self.options.size
        size = len(self.words.across), len(self.words.down)
        if self.options.size not in (None, size):
            raise PapergenError(
                f"{self._label_file} has labels for {size[0]}×{size[1]} squares, which does not "
                f"agree with {option_name('size')}. Leave that out."
            )
        return size

    @property
    def size_or_usual(self) -> Size:
        """The size that was asked for, or else the rule set's own."""
        return self.size or self.rule_set.size

    def map(self, picture_size: Size) -> Map:
        """The user's own map. A picture is reduced to `picture_size`, unless a size was given."""
        from papergen.reading.gamefiles.mapfile import read_map  # It is slow to load.

        if picture_size not in self._maps:
            path = self.options.map or ""
            terrain, reading, doubts = read_map(
                path, self.options.size, self.size or picture_size, self.options.language
            )
            if self.size not in (None, terrain.size):
                raise PapergenError(
                    f"{path} is {terrain.width}×{terrain.height}, and {self._label_file} has "
                    "labels for another size. Give one label for each column and each row."
                )
            self._maps[picture_size] = terrain
            self.origin = self.origin._replace(reading=reading, doubts=doubts)
        return self._maps[picture_size]

    def attached_to(self, game: Game) -> Game:
        """The game with what no code holds: blank or worded labels, and the files it came from."""
        labels = Blank() if self.options.labels == "blank" else self.words
        return replace(
            game, labels=labels or game.labels, origin=self.origin._replace(seed=self.options.seed)
        )


def _seems_a_file(typed: str) -> bool:
    """Whether it is meant as a path, as verbs.csv is, and is not a mistyped name like "numbrs"."""
    has_ending = bool(os.path.splitext(typed)[1])
    return typed == STANDARD_INPUT or has_ending or os.path.exists(typed)


def anchored(path: str) -> str:
    """The absolute path, since a program may change folder between making and printing a game."""
    return path if path == STANDARD_INPUT else os.path.abspath(path)
