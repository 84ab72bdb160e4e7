"""The `papergen` command. It loads only the subcommand that is run, to start quickly."""

import atexit
import gc
from importlib import import_module
from typing import Any

import click

from papergen.cli import terminal
from papergen.game.errors import NoFitError, PapergenError, spelling
from papergen.game.mends import did_you_mean, quoted

_COMMANDS = ("kit", "map", "validate", "form", "place", "referee", "rules")
_ODD_FLAGS = {"variants": "--variant", "path": "-o"}


def _as_flag(keyword: str, value: str) -> str:
    flag = _ODD_FLAGS.get(keyword, "--" + keyword.replace("_", "-"))
    return f"{flag} {value}".rstrip()


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in _COMMANDS:
            ctx.fail(f"There is no command {quoted(cmd_name)}. {did_you_mean(cmd_name, _COMMANDS)}")
        command: click.Command = import_module(f"papergen.cli.commands.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        before = spelling.set(_as_flag)
        try:
            return super().invoke(ctx)
        except PapergenError as error:
            terminal.error(str(error))
            ctx.exit(1 if isinstance(error, NoFitError) else 2)
        finally:
            spelling.reset(before)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="\b\nExample:\n  papergen kit",
)
@click.version_option(package_name="papergen", message="papergen %(version)s")
def cli() -> None:
    """Pencil-and-paper Battleships: print a kit, check a placement, referee a game."""


def main() -> None:
    # A run makes few cycles, and looking for them, at exit too, would cost a tenth of it.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    terminal.never_crash_on_characters()
    cli(prog_name="papergen")
