"""papergen form"""

from papergen.cli import terminal
from papergen.cli.options import force_option, game_options, language_option, option
from papergen.cli.subcommand import subcommand
from papergen.jobs.form import write_form
from papergen.jobs.games.finder import GameFinder


@subcommand("form", "--game LSA15-7-25Q -o mine.xlsx")
@option("-o", "--output", metavar="FILE", required=True, help="A .csv or .xlsx file.")
@language_option()
@force_option
@game_options
def command(games: GameFinder, output: str, language: str, force: bool) -> None:
    """Write a blank grid to type a placement into."""
    write_form(games, output, language, force=force)
    terminal.wrote([output])
    terminal.say("Type each unit's letter in its squares, then check it with papergen validate.")
