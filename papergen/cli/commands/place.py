"""papergen place"""

from papergen.cli import terminal
from papergen.cli.options import force_option, game_options, language_option, option, subcommand
from papergen.jobs.games.finder import GameFinder, require_fit
from papergen.jobs.options.game import text_from
from papergen.language.voice import Voice
from papergen.maps.chance import secret_chance
from papergen.solving.fitting.hide import hide
from papergen.writing.files import Output
from papergen.writing.tables import encoded, placement_csv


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
    target = None if output is None else Output(output, (".csv", ".txt"), games.files, force=force)
    game = games.named()
    require_fit(game)
    chance = secret_chance(text_from(secret, "secret"), "place", game.code)
    text = placement_csv(Voice.of(game, language), game, hide(game.map, game.rules, chance))
    if target:
        target.write(encoded(text))
        terminal.wrote([target.path])
    else:
        terminal.send_file(encoded(text))
