"""What our commands add to click's: grouped help, examples, and --names with one name or two."""

from collections.abc import Callable, Collection
from itertools import takewhile
from typing import Any

import click

from papergen.cli.guesses import mend_for_stray, option_meant
from papergen.game.errors import PapergenError
from papergen.game.wording import quoted

USUAL_GROUP = "Options"
_NAMES = "--names"
_NO_NAME = "\0"  # It stands in for a second name that was not typed. No argument can hold it.


def subcommand(name: str, *examples: str) -> Callable[[Callable[..., None]], click.Command]:
    """Make a function the command `name`. Its help ends with these examples of its arguments."""
    title = "Examples" if len(examples) > 1 else "Example"
    lines = (f"\n  papergen {name} {example}".rstrip() for example in examples)
    # To click, \b means that the paragraph must not be rewrapped.
    return click.command(name, cls=_Subcommand, epilog=f"\b\n{title}:{''.join(lines)}")


class GroupedOption(click.Option):
    """An option that the help lists under the heading `group`."""

    def __init__(self, *args: Any, group: str = USUAL_GROUP, **settings: Any) -> None:
        """Take `group`, and pass everything else on to click."""
        super().__init__(*args, **settings)
        self.group = group


class _Subcommand(click.Command):
    """A command whose help is in groups, and which says what to do about a stray argument."""

    allow_extra_args = True  # Click's own refusal of them names no mend.

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Parse as click does, but let --names have one name, and refuse a stray argument."""
        flags = {flag for parameter in self.get_params(ctx) for flag in parameter.opts}
        try:
            strays = super().parse_args(ctx, _with_two_names(ctx, args, flags))
        except click.NoSuchOption as error:
            if meant := option_meant(error.option_name, flags):
                ctx.fail(f"There is no option {error.option_name}. Did you mean {meant}?")
            raise
        if names := ctx.params.get("names"):
            ctx.params["names"] = tuple(name for name in names if name != _NO_NAME)
        if strays and not ctx.resilient_parsing:
            mend = mend_for_stray(strays[0], flags, has_names=bool(ctx.params.get("names")))
            ctx.fail(f"{quoted(strays[0])} belongs to no option. {mend}")
        return strays

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """List the options in the help, each under the heading of its group."""
        groups: dict[str, list[tuple[str, str]]] = {}
        for parameter in self.get_params(ctx):
            if isinstance(parameter, click.Option) and (record := parameter.get_help_record(ctx)):
                groups.setdefault(getattr(parameter, "group", USUAL_GROUP), []).append(record)
        for title, records in groups.items():
            with formatter.section(title):
                formatter.write_dl(records)


def _with_two_names(ctx: click.Context, args: list[str], flags: Collection[str]) -> list[str]:
    """The arguments with a filler after a lone name, since to click --names takes two."""
    words = _with_names_apart(args)
    if _NAMES not in flags or _NAMES not in words:
        return args
    first = words.index(_NAMES) + 1
    names = _up_to_a_flag(words[first : first + 2], flags)
    if not (names or ctx.resilient_parsing):
        raise PapergenError("--names has no name after it. Type it like: --names Ann Ben")
    return [*words[: first + 1], _NO_NAME, *words[first + 1 :]] if len(names) == 1 else args


def _with_names_apart(args: list[str]) -> list[str]:
    """The arguments, with --names=Ann as the two words --names and Ann."""
    words = []
    for arg in args:
        words += arg.split("=", 1) if arg.startswith(f"{_NAMES}=") else [arg]
    return words


def _up_to_a_flag(words: list[str], flags: Collection[str]) -> list[str]:
    """The words before the first flag. A name may start with one dash, as "-ollie" does."""
    return list(takewhile(lambda word: word not in flags and not word.startswith("--"), words))
