"""papergen form"""

from papergen.cli import terminal
from papergen.cli.options import force_option, game_options, option, subcommand
from papergen.jobs.options import GameOptions
from papergen.jobs.which_game import named_game
from papergen.language.voice import Voice
from papergen.writing import files
from papergen.writing.tables import encoded, form_csv


@subcommand("form", "--game LSA15-7-25Q -o mine.xlsx")
@option("-o", "--output", metavar="FILE", required=True, help="A .csv or .xlsx file.")
@force_option
@game_options
def command(options: GameOptions, output: str, force: bool) -> None:
    """Write a blank grid to type a placement into."""
    kind = files.kind_of(output, (".csv", ".xlsx"), force)
    game = named_game(options)
    voice = Voice(game.labels)
    if kind == ".csv":
        files.write(output, encoded(form_csv(voice, game)))
    else:
        from papergen.writing.workbook import form_xlsx

        files.write(output, form_xlsx(voice, game))
    terminal.say(f"Wrote {output}")
    terminal.say("Type each unit's letter in its squares, then check it with papergen validate.")
