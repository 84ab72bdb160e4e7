"""What the commands share: the GAME options, and help in groups that ends with an example."""

from collections.abc import Callable
from functools import wraps
from itertools import takewhile
from typing import Any

import click

from papergen.cli.paths import from_home
from papergen.cli.terminal import warn
from papergen.codes.code import RULE_SETS, decode, tidy
from papergen.game.errors import PapergenError
from papergen.game.labels import NAMES
from papergen.game.variants import VARIANTS
from papergen.game.wording import listed, quoted
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.options.game import GameOptions
from papergen.jobs.options.local import language_from
from papergen.language.catalogue import LANGUAGES

Handler = Callable[..., None]
Decorator = Callable[[Handler], Handler]

_NO_NAME = "\0"  # No argument can hold it.


class _Option(click.Option):
    def __init__(self, *args: Any, group: str = "Options", **settings: Any) -> None:
        super().__init__(*args, **settings)
        self.group = group


class _Command(click.Command):
    allow_extra_args = True  # Click's own refusal of them names no mend.

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        extra = super().parse_args(ctx, self._with_two_names(ctx, args))
        if names := ctx.params.get("names"):
            ctx.params["names"] = tuple(name for name in names if name != _NO_NAME)
        if extra and not ctx.resilient_parsing:
            mend = 'Put text with spaces in "quotes".'
            if ctx.params.get("names"):
                mend = 'Type two names with a space between: --names Mia Dad, or "Mia Lee" Dad.'
            if decode(tidy(extra[0])):
                mend = "Put --game before a game code."
            elif extra[0].lower() in RULE_SETS:
                mend = "Put --rules before a rule set."
            ctx.fail(f"{quoted(extra[0])} belongs to no option. {mend}")
        return extra

    def _with_two_names(self, ctx: click.Context, args: list[str]) -> list[str]:
        """To click, --names always takes two values. Where one was typed, a filler is added."""
        flags = {flag for parameter in self.get_params(ctx) for flag in parameter.opts}
        # --names=Ann means --names Ann.
        words = [w for arg in args for w in (arg.split("=", 1) if arg[:8] == "--names=" else [arg])]
        if "--names" not in flags or "--names" not in words:
            return args
        start = words.index("--names") + 1
        following = words[start : start + 2]
        names = list(takewhile(lambda word: word not in flags and word[:2] != "--", following))
        if not (names or ctx.resilient_parsing):
            raise PapergenError("--names has no name after it. Type it like: --names Ann Ben")
        return [*words[: start + 1], _NO_NAME, *words[start + 1 :]] if len(names) == 1 else args

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        groups: dict[str, list[tuple[str, str]]] = {}
        for parameter in self.get_params(ctx):
            if isinstance(parameter, click.Option) and (record := parameter.get_help_record(ctx)):
                groups.setdefault(getattr(parameter, "group", "Options"), []).append(record)
        for title, records in groups.items():
            with formatter.section(title):
                formatter.write_dl(records)


def subcommand(name: str, *examples: str) -> Callable[[Handler], click.Command]:
    title = "Examples" if len(examples) > 1 else "Example"
    epilog = f"\b\n{title}:" + "".join(f"\n  papergen {name} {e}".rstrip() for e in examples)
    return click.command(name, cls=_Command, epilog=epilog)


def option(*names: str, help: str, group: str = "Options", **settings: Any) -> Decorator:
    """With a metavar it takes a value, and without one it is a flag."""
    if "metavar" not in settings:
        settings["is_flag"] = True
    elif "multiple" not in settings:
        settings |= {"multiple": True, "callback": _only_one}
    return click.option(*names, cls=_Option, help=help, group=group, **settings)


def _only_one(ctx: click.Context, parameter: click.Parameter, given: tuple[Any, ...]) -> Any:
    """Click would keep the last of two values in silence."""
    if len(set(given)) > 1:
        raise PapergenError(
            f"{parameter.opts[-1]} is given twice, with different values. Keep one."
        )
    if given and any(kind in (parameter.metavar or "") for kind in ("FILE", "FOLDER")):
        return from_home(given[0])
    return given[0] if given else None


def language_option(group: str = "Options") -> Decorator:
    """The handler gets the language's code, from the option or else from the environment."""

    def chosen(ctx: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> str:
        return language_from(_only_one(ctx, parameter, given))

    text = f"{listed(LANGUAGES, 'or')}. Else your locale's."
    settings = {"metavar": "CODE", "multiple": True, "callback": chosen}
    return option("--language", help=text, group=group, **settings)


force_option = option("--force", help="Replace a text, CSV or XLSX file that exists.")
json_option = option("--json", "as_json", help="Print JSON, for programs.")

_GAME = (
    ("--game", "CODE", "Repeat the game that has this code on its sheets."),
    ("--rules", "NAME|FILE", f"{listed(RULE_SETS, 'or')}; or your own .toml file."),
    ("--seed", "NUMBER|TEXT", "The same seed always gives the same map."),
    ("--size", "15|20x12", "Columns x rows, from 5 to 52."),
    ("--land", "PERCENT", "How much of the map is land."),
    ("--variant", "NAME", f"{listed(VARIANTS, 'or')}. May be repeated."),
    ("--map", "FILE", "Your own map: text, CSV, a workbook or a picture."),
    ("--labels", "NAME|FILE", f"{listed(NAMES, 'or')}; or a file of words."),
)


def game_options(handler: Handler) -> Handler:
    """The handler gets them as its first argument, which gives the game."""

    @wraps(handler)
    def with_options(**arguments: Any) -> None:
        given = {name[2:]: arguments.pop(name[2:]) for name, _, _ in _GAME}
        if (seed := given["seed"]) and decode(tidy(seed)):
            warn(f"As a seed, {seed} gives another map. For that game, type: --game {seed}")
        handler(GameFinder(GameOptions.of(**given)), **arguments)

    decorated: Handler = with_options
    for name, metavar, text in reversed(_GAME):
        many = {"multiple": True} if name == "--variant" else {}
        decorated = option(name, metavar=metavar, help=text, group="Which game", **many)(decorated)
    return decorated
