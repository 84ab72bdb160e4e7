"""papergen rules"""

import os

import click

from papergen.cli import terminal
from papergen.cli.options import language_option, option, subcommand
from papergen.cli.paths import from_home
from papergen.codes.code import RULE_SETS
from papergen.codes.recipes import game_of, map_of
from papergen.game.errors import PapergenError
from papergen.game.game import Game, Recipe
from papergen.game.rules import Rules
from papergen.game.variants import VARIANTS, vary
from papergen.game.wording import counted
from papergen.jobs.options.game import DEFAULT_RULES
from papergen.language.captions import duration, game_title
from papergen.language.rules import VARIANT_LINES, how_to_play, lead_in
from papergen.language.units import summary
from papergen.language.voice import Voice
from papergen.reading.gamefiles.rulefile import built_in, built_in_as, rules_and_text

_INDENT = 14


@subcommand("rules", "classic", "salvo", "classic --toml > house.toml")
@click.argument("name", metavar="[NAME|FILE]", required=False)
@option("--toml", help="Print the rule file, to start your own from.")
@language_option()
def command(name: str | None, toml: bool, language: str) -> None:
    """List the rule sets and variants, or explain one."""
    variant = (name or "").strip().lower()
    if name is None and not toml:
        _list(language)
    elif variant in VARIANTS and not os.path.isfile(name or ""):
        if toml:
            raise PapergenError(
                f'{variant} is a variant. In a rule file, write: variants = ["{variant}"]'
            )
        _say_variant(variant, language)
        if changes := _changes(variant, Voice(language=language)):
            terminal.say(f"\nIn {DEFAULT_RULES}, the rules then say:")
        for point in changes:
            terminal.say(click.wrap_text(point, 79, "- ", "  "))
        terminal.say(f"\nPlay it with: papergen kit --variant {variant}")
    else:
        rules, text = rules_and_text(DEFAULT_RULES if name is None else from_home(name))
        if toml:
            terminal.send_file(f"{text.rstrip()}\n".encode())
        else:
            _explain(_sample_game(rules), language)


def _list(language: str) -> None:
    terminal.say("Rule sets, for --rules:", bold=True)
    for name in RULE_SETS:
        game = _sample_game(built_in(name))
        rules = game.rules
        ground = f"{rules.land}% land" if rules.land else "plain sea"
        outline = f"{rules.size[0]}×{rules.size[1]}, {ground}, {counted(len(rules.force), 'unit')}"
        terminal.say(f"{name:<{_INDENT}}{outline}, {duration(Voice(), game)}")
    terminal.say("\nVariants, for --variant:", bold=True)
    for name in VARIANTS:
        _say_variant(name, language)
    terminal.say(f"\nFor more: papergen rules {DEFAULT_RULES}")


def _say_variant(name: str, language: str) -> None:
    text = Voice(language=language).say(VARIANT_LINES[name])
    terminal.say(click.wrap_text(text, 79, f"{name:<{_INDENT}}", " " * _INDENT))


def _changes(variant: str, voice: Voice) -> list[str]:
    """The points that the variant brings to the rules of the default game."""
    usual = built_in(DEFAULT_RULES)
    before, after = (
        [point for rule in how_to_play(voice, rules, land=True) for point in rule.points]
        for rules in (usual, vary(usual, [variant])[0])
    )
    return [point for point in after if point not in before]


def _explain(game: Game, language: str) -> None:
    voice = Voice.of(game, language)
    terminal.say(f"{game_title(voice, game)} · {duration(voice, game)}\n", bold=True)
    for unit in game.rules.units:
        terminal.say(f"  {unit.letter}  {summary(voice, unit)}")
    for rule in how_to_play(voice, game.rules, land=game.rules.land > 0):
        terminal.say("\n" + click.wrap_text(f"{lead_in(voice, rule.heading)} {rule.text}"))


def _sample_game(rules: Rules) -> Game:
    """On any map of the rule set's size and land, which is enough to say how long it takes."""
    recipe = Recipe(built_in_as(rules), rules.size, seed="1")
    return game_of(recipe, rules, map_of(recipe, rules))
