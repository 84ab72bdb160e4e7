"""A blank grid to type a placement into."""

from papergen.jobs.games.finder import GameFinder
from papergen.language.voice import Voice
from papergen.writing.files import Output
from papergen.writing.tables import encoded, form_csv


def write_form(games: GameFinder, path: str, language: str, *, force: bool) -> None:
    """Write the game's blank form, as CSV or as a workbook, according to the path's ending."""
    output = Output(path, (".csv", ".xlsx"), games.files, force=force)
    game = games.named()
    voice = Voice.of(game, language)
    if output.kind == ".csv":
        output.write(encoded(form_csv(voice, game)))
    else:
        from papergen.writing.form_workbook import form_xlsx  # xlsxwriter is slow to load.

        output.write(form_xlsx(voice, game))
