"""The `papergen` command. It loads only the subcommand that is run, to start quickly."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import click

from papergen.cli import exits, terminal
from papergen.game.errors import NoFitError, PapergenError, spelling
from papergen.game.wording import did_you_mean, quoted

_COMMANDS = ("kit", "puzzles", "map", "validate", "form", "place", "seal", "referee", "rules")
# For the other commands, exit 1 would blame a placement or a player.
_ASK_FOR_A_FIT = ("kit", "puzzles", "map", "form", "place")
# The flags that are not simply their Python keyword with dashes.
_ODD_FLAGS = {"variants": "--variant", "path": "-o"}


def _as_flag(keyword: str, value: str) -> str:
    """An option as it is typed on the command line: "class_list" is --class-list."""
    flag = _ODD_FLAGS.get(keyword, "--" + keyword.replace("_", "-"))
    return f"{flag} {value}".rstrip()


@contextmanager
def _naming_options_as_flags() -> Iterator[None]:
    """Make messages name an option by its flag, and not by its Python keyword."""
    before = spelling.set(_as_flag)
    try:
        yield
    finally:
        spelling.reset(before)


@contextmanager
def _exiting_on_mishaps(ctx: click.Context) -> Iterator[None]:
    """End the run with a message and the right exit code, whatever stops it.

    Left to themselves, click and Python would exit with 1, which here is only ever a verdict.
    """
    try:
        yield
    except PapergenError as error:
        terminal.error(str(error))
        is_verdict = isinstance(error, NoFitError) and ctx.invoked_subcommand in _ASK_FOR_A_FIT
        raise SystemExit(exits.ANSWER_IS_NO if is_verdict else exits.NO_ANSWER) from None
    except KeyboardInterrupt:
        raise SystemExit(exits.INTERRUPTED) from None
    except BrokenPipeError:
        terminal.abandon(sys.stdout)
        raise SystemExit(exits.PIPE_CLOSED) from None
    except OSError as error:
        if error.filename:  # Users' files have had their errors explained, so this is our fault.
            raise
        terminal.abandon(sys.stdout)
        terminal.error(f"Cannot write the output ({error.strerror}). Send it somewhere else.")
        raise SystemExit(exits.NO_ANSWER) from None


class _LazyGroup(click.Group):
    """The subcommands, each imported from its file in commands/ when it is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        """The commands' names, in the order that the help gives them."""
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        """Import the command of this name. An unknown name is refused with the nearest one."""
        if cmd_name in _COMMANDS:
            command: click.Command = import_module(f"papergen.cli.commands.{cmd_name}").command
            return command
        if not ctx.resilient_parsing:  # Tab completion wants no error.
            ctx.fail(f"There is no command {quoted(cmd_name)}. {did_you_mean(cmd_name, _COMMANDS)}")
        return None

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Parse what comes before the command. Help and the version print here, which can fail."""
        with _naming_options_as_flags(), _exiting_on_mishaps(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        """Run the command, and turn whatever stops it into a message and an exit code."""
        with _naming_options_as_flags(), _exiting_on_mishaps(ctx):
            return super().invoke(ctx)


@click.group(
    cls=_LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="\b\nExample:\n  papergen kit",
)
@click.version_option(package_name="papergen", message="papergen %(version)s")
def cli() -> None:
    """Pencil-and-paper Battleships: print a kit or puzzles, check a placement, referee a game."""


def main() -> None:
    """Run the command that was typed. A bug in papergen gets one line, and no traceback."""
    terminal.prepare_streams()
    try:
        # On Windows click would expand $, %, ~ and wildcards, even in a seed or a name.
        cli.main(prog_name="papergen", windows_expand_args=False)
    except Exception as error:  # Left to Python this would be exit 1, which means "not legal".
        terminal.error(f"papergen itself failed ({error!r}). Please report the command you ran.")
        raise SystemExit(exits.NO_ANSWER) from None
