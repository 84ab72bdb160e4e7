"""How an option is declared, and the options that several commands share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from papergen.cli.paths import from_home
from papergen.cli.subcommand import USUAL_GROUP, GroupedOption
from papergen.cli.terminal import warn
from papergen.codes.code import RULE_SETS, decode, tidy
from papergen.game.errors import PapergenError
from papergen.game.labels import NAMES
from papergen.game.variants import VARIANTS
from papergen.game.wording import listed
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.options.game import GameOptions
from papergen.jobs.options.local import language_from
from papergen.language.catalogue import LANGUAGES

Handler = Callable[..., None]
Decorator = Callable[[Handler], Handler]


def option(*names: str, help: str, group: str = USUAL_GROUP, **settings: Any) -> Decorator:
    """Declare an option, which takes a value if it has a `metavar` and else is a plain flag."""
    if "metavar" not in settings:
        settings["is_flag"] = True
    elif "multiple" not in settings:
        # Given an option twice, click would keep the last value in silence. So all are collected.
        settings |= {"multiple": True, "callback": _only_value}
    return click.option(*names, cls=GroupedOption, help=help, group=group, **settings)


def _only_value(ctx: click.Context, parameter: click.Parameter, given: tuple[Any, ...]) -> Any:
    """The value that an option was given, or None. Two different values are refused."""
    if not given:
        return None
    if len(set(given)) > 1:
        raise PapergenError(
            f"{parameter.opts[-1]} is given twice, with different values. Keep one."
        )
    return from_home(given[0]) if _takes_a_path(parameter) else given[0]


def _takes_a_path(parameter: click.Parameter) -> bool:
    """Whether the option's value may name a file or a folder, as its help says."""
    return any(kind in (parameter.metavar or "") for kind in ("FILE", "FOLDER"))


def language_option(group: str = USUAL_GROUP) -> Decorator:
    """Declare --language. The command gets a language's code, from it or from the environment."""
    text = f"{listed(LANGUAGES, 'or')}. Else your computer's."
    settings = {"metavar": "CODE", "multiple": True, "callback": _chosen_language}
    return option("--language", help=text, group=group, **settings)


def _chosen_language(ctx: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> str:
    """The code of the language that was given, or else of the user's own."""
    return language_from(_only_value(ctx, parameter, given))


force_option = option("--force", help="Replace a text, CSV or XLSX file that exists.")
json_option = option("--json", "as_json", help="Print JSON, for programs.")

# The name, metavar and help of each option that says which game is meant.
_GAME_OPTIONS = (
    ("game", "CODE", "Repeat the game that has this code on its sheets."),
    ("rules", "NAME|FILE", f"{listed(RULE_SETS, 'or')}; or your own .toml file."),
    ("seed", "NUMBER|TEXT", "The same seed always gives the same map."),
    ("size", "15|20x12", "Columns x rows, from 5 to 52."),
    ("land", "PERCENT", "How much of the map is land."),
    ("variant", "NAME", f"{listed(VARIANTS, 'or')}. May be repeated."),
    ("map", "FILE", "Your own map: text, CSV, a workbook or a picture."),
    ("labels", "NAME|FILE", f"{listed(NAMES, 'or')}; or your own file."),
)


def game_options(handler: Handler) -> Handler:
    """Declare the options that say which game is meant.

    In their place the command gets a `GameFinder`, as its first argument.
    """

    @wraps(handler)
    def with_finder(**arguments: Any) -> None:
        """Call the command with a finder in place of the game options' values."""
        given = {name: arguments.pop(name) for name, _, _ in _GAME_OPTIONS}
        _warn_of_code_as_seed(given["seed"])
        options = GameOptions.of(**given, language=arguments["language"])
        handler(GameFinder(options, warn), **arguments)

    decorated: Handler = with_finder
    for name, metavar, text in reversed(_GAME_OPTIONS):  # Decorators apply from the bottom up.
        many = {"multiple": True} if name == "variant" else {}
        declare = option(f"--{name}", metavar=metavar, help=text, group="Which game", **many)
        decorated = declare(decorated)
    return decorated


def _warn_of_code_as_seed(seed: str | None) -> None:
    """Warn if the seed is a game code, which was probably meant for --game."""
    if seed and decode(tidy(seed)):
        warn(f"As a seed, {seed} gives another map. For that game, type: --game {seed}")
