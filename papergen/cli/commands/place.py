"""papergen place"""

from papergen.cli import terminal
from papergen.cli.options import force_option, game_options, language_option, option
from papergen.cli.subcommand import subcommand
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.place import random_placement, write_random_placement


@subcommand("place", "--game LSA15-7-25Q -o hidden.csv")
@option("-o", "--output", metavar="FILE", help="Write a .csv or .txt file, and show nothing of it.")
@option("--secret", metavar="TEXT", help="Get the same placement again. Keep it private.")
@language_option()
@force_option
@game_options
def command(
    games: GameFinder, output: str | None, secret: str | None, language: str, force: bool
) -> None:
    """Make a random legal placement."""
    if output is None:
        terminal.send_file(random_placement(games, secret, language))
    else:
        write_random_placement(games, secret, language, output, force=force)
        terminal.wrote([output])
