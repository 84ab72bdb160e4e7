"""The `papergen` command. It loads only the subcommand that is run, to start quickly."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import click

from papergen.cli import terminal
from papergen.game.errors import NoFitError, PapergenError, spelling
from papergen.game.wording import did_you_mean, quoted

_COMMANDS = ("kit", "map", "validate", "form", "place", "seal", "referee", "rules")
# For the other commands, exit 1 would blame a placement or a player.
_ASK_FOR_A_FIT = ("kit", "map", "form", "place")
_ODD_FLAGS = {"variants": "--variant", "path": "-o"}
# As a shell reports a program that was stopped by these signals.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def _as_flag(keyword: str, value: str) -> str:
    flag = _ODD_FLAGS.get(keyword, "--" + keyword.replace("_", "-"))
    return f"{flag} {value}".rstrip()


@contextmanager
def _exit_codes(ctx: click.Context) -> Iterator[None]:
    """Exit 1 is only ever a verdict. click and Python would also use it for every mishap."""
    before = spelling.set(_as_flag)
    try:
        yield
    except PapergenError as error:
        terminal.error(str(error))
        is_verdict = isinstance(error, NoFitError) and ctx.invoked_subcommand in _ASK_FOR_A_FIT
        raise SystemExit(1 if is_verdict else 2) from None
    except KeyboardInterrupt:
        raise SystemExit(_INTERRUPTED) from None
    except BrokenPipeError:
        terminal.abandon_output()
        raise SystemExit(_PIPE_CLOSED) from None
    except OSError as error:
        if error.filename:  # Users' files have had their errors explained, so this is our fault.
            raise
        terminal.abandon_output()
        terminal.error(f"Cannot write the output ({error.strerror}). Send it somewhere else.")
        raise SystemExit(2) from None
    finally:
        spelling.reset(before)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _COMMANDS:
            command: click.Command = import_module(f"papergen.cli.commands.{cmd_name}").command
            return command
        if not ctx.resilient_parsing:  # Tab completion wants no error.
            ctx.fail(f"There is no command {quoted(cmd_name)}. {did_you_mean(cmd_name, _COMMANDS)}")
        return None

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _exit_codes(ctx):  # Help and the version are printed here.
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _exit_codes(ctx):
            return super().invoke(ctx)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="\b\nExample:\n  papergen kit",
)
@click.version_option(package_name="papergen", message="papergen %(version)s")
def cli() -> None:
    """Pencil-and-paper Battleships: print a kit, check a placement, referee a game."""


def main() -> None:
    terminal.prepare_streams()
    try:
        # On Windows click would expand $, %, ~ and wildcards, even in a seed or a name.
        cli.main(prog_name="papergen", windows_expand_args=False)
    except Exception as error:  # Left to Python this would be exit 1, which means "not legal".
        terminal.error(f"papergen itself failed ({error!r}). Please report the command you ran.")
        raise SystemExit(2) from None
