"""The rule sets and variants, described in words."""

import os
from typing import NamedTuple

from papergen.codes.recipes import game_of, map_of
from papergen.game.errors import PapergenError
from papergen.game.game import Game, Recipe
from papergen.game.notes import Note
from papergen.game.rules import Rules
from papergen.game.variants import VARIANTS, vary
from papergen.game.wording import counted
from papergen.jobs.options.game import DEFAULT_RULES
from papergen.language.captions import duration, game_title
from papergen.language.rule_text import lead_in
from papergen.language.rules import how_to_play
from papergen.language.units import summary
from papergen.language.variants import VARIANT_LINES
from papergen.language.voice import Voice
from papergen.reading.gamefiles.rulefile import built_in, built_in_as, read_rules


class Explanation(NamedTuple):
    """A rule set in words."""

    title: str
    units: list[str]  # a line for each kind
    paragraphs: list[str]  # one for each rule
    notes: list[Note]  # on how its file was read


def explain(name: str, language: str) -> Explanation:
    """Put a built-in rule set or a rule file into words, as the printed rules have them."""
    rules, _, notes = read_rules(name, language)
    game = _sample_game(rules)
    voice = Voice.of(game, language)
    how = how_to_play(voice, game.rules, land=game.rules.land > 0)
    return Explanation(
        title=f"{game_title(voice, game)} · {duration(voice, game)}",
        units=[f"{unit.letter}  {summary(voice, unit)}" for unit in game.rules.units],
        paragraphs=[f"{lead_in(voice, rule.heading)} {rule.text}" for rule in how],
        notes=notes,
    )


def rule_file(name: str, language: str) -> tuple[bytes, list[Note]]:
    """The TOML of a rule set or a rule file in UTF-8, and its notes. A variant has none."""
    if variant := variant_called(name):
        raise PapergenError(
            f'{variant} is a variant. In a rule file, write: variants = ["{variant}"]'
        )
    _, text, notes = read_rules(name, language)
    return f"{text.rstrip()}\n".encode(), notes


def variant_called(name: str) -> str | None:
    """The variant that has this name, or None. A file of the same name comes first."""
    variant = name.strip().lower()
    return variant if variant in VARIANTS and not os.path.isfile(name) else None


def rule_set_outline(name: str) -> str:
    """A built-in rule set in one line: its size, land, number of units and length of play."""
    game = _sample_game(built_in(name))
    width, height = game.rules.size
    ground = f"{game.rules.land}% land" if game.rules.land else "plain sea"
    units = counted(len(game.rules.force), "unit")
    return f"{width}×{height}, {ground}, {units}, {duration(Voice(), game)}"


def variant_outline(variant: str, language: str) -> str:
    """What a variant does, in a line."""
    return Voice(language=language).say(VARIANT_LINES[variant])


def sample_of(language: str) -> str:
    """Enough of the rules in a language to show which letters it needs."""
    return " ".join(variant_outline(variant, language) for variant in VARIANTS)


def points_added_by(variant: str, language: str) -> list[str]:
    """The points that the default game's rules have with this variant, and lack without it."""
    voice, usual = Voice(language=language), built_in(DEFAULT_RULES)
    varied, _ = vary(usual, [variant])
    before = _points(usual, voice)
    return [point for point in _points(varied, voice) if point not in before]


def _points(rules: Rules, voice: Voice) -> list[str]:
    """Every point of the printed rules, for a map that has land."""
    return [point for rule in how_to_play(voice, rules, land=True) for point in rule.points]


def _sample_game(rules: Rules) -> Game:
    """A game on any map of the rules' size and land, which is enough to say how long it takes."""
    recipe = Recipe(built_in_as(rules), rules.size, seed="1")
    return game_of(recipe, rules, map_of(recipe, rules))
