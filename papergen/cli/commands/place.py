"""papergen place"""

from papergen.cli import terminal
from papergen.cli.options import force_option, game_options, option, subcommand
from papergen.jobs.options import GameOptions, text_from
from papergen.jobs.which_game import named_game, require_fit
from papergen.language.voice import Voice
from papergen.maps.chance import secret_chance
from papergen.maps.fitting.hide import hide
from papergen.writing import files
from papergen.writing.tables import encoded, placement_csv


@subcommand("place", "--game LSA15-7-25Q -o hidden.csv")
@option("-o", "--output", metavar="FILE", help="Write a .csv file, and show nothing of it.")
@option("--secret", metavar="TEXT", help="Get the same placement again. Keep it to yourself.")
@force_option
@game_options
def command(options: GameOptions, output: str | None, secret: str | None, force: bool) -> None:
    """Make a random legal placement."""
    if output is not None:
        files.kind_of(output, (".csv", ".txt"), force)
    game = named_game(options)
    require_fit(game)
    chance = secret_chance(text_from(secret, "secret"), "place", game.code)
    text = placement_csv(Voice(game.labels), game, hide(game.map, game.rules, chance))
    if output:
        files.write(output, encoded(text))
    terminal.say(f"Wrote {output}" if output else text.rstrip())
