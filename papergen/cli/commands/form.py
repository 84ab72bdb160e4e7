"""papergen form"""

from papergen.cli import terminal
from papergen.cli.options import force_option, game_options, language_option, option, subcommand
from papergen.jobs.games.finder import GameFinder
from papergen.language.voice import Voice
from papergen.writing.files import Output
from papergen.writing.tables import encoded, form_csv


@subcommand("form", "--game LSA15-7-25Q -o mine.xlsx")
@option("-o", "--output", metavar="FILE", required=True, help="A .csv or .xlsx file.")
@language_option()
@force_option
@game_options
def command(games: GameFinder, output: str, language: str, force: bool) -> None:
    """Write a blank grid to type a placement into."""
    target = Output(output, (".csv", ".xlsx"), games.files, force=force)
    game = games.named()
    voice = Voice.of(game, language)
    if target.kind == ".csv":
        target.write(encoded(form_csv(voice, game)))
    else:
        from papergen.writing.workbook import form_xlsx

        target.write(form_xlsx(voice, game))
    terminal.wrote([output])
    terminal.say("Type each unit's letter in its squares, then check it with papergen validate.")
