"""papergen validate"""

import click

from papergen.cli import terminal
from papergen.cli.drawing import draw
from papergen.cli.options import game_options, json_option, option, subcommand
from papergen.game.errors import LineError, PapergenError
from papergen.game.game import Game
from papergen.game.mends import counted
from papergen.game.units import by_square
from papergen.jobs.options import GameOptions, paper_from
from papergen.jobs.problems import Problem, Report
from papergen.jobs.records import report_record
from papergen.jobs.validate import report_on
from papergen.jobs.which_game import Games
from papergen.language.voice import Voice
from papergen.reading.files.source import shown
from papergen.writing import files


@subcommand("validate", "mine.csv --game LSA15-7-25Q", "mine.txt --rules classic --key key.pdf")
@click.argument("paths", metavar="FILE...", nargs=-1, required=True)
@option("--key", metavar="FILE", help="Draw the answer key, as .pdf or .png.")
@option("--quiet", help="Say only whether it is legal, and give away no position.")
@json_option
@game_options
def command(
    options: GameOptions, paths: tuple[str, ...], key: str | None, quiet: bool, as_json: bool
) -> None:
    """Check typed placements, and say exactly what is wrong.

    Type a grid of letters, or a list of units and squares, as CSV, text, .xlsx or .ods.
    Use - for standard input. A game code in the file saves giving --game.
    """
    if quiet and as_json:
        raise PapergenError("--json gives the positions that --quiet hides. Leave one of them out.")
    if key is not None:
        files.kind_of(key, files.PRINTED)
    games = Games(options)
    reports = []
    for path in paths:
        reports.append(report := _report(path, games, quiet))
        if as_json:
            terminal.say_json(report_record(report))
        elif report.game and quiet:
            terminal.say(f"{shown(path)}: {'legal' if report.valid else 'not legal'}")
        elif report.game:
            _say(report, report.game, spaced=len(reports) > 1)
    if key and any(report.game for report in reports):
        from papergen.jobs.printouts import print_keys
        from papergen.printing.draw.style import Style

        for file in print_keys(reports, key, Style(paper_from(None))):
            (terminal.tell if as_json or quiet else terminal.say)(f"Wrote {file}")
    raise SystemExit(max(0 if r.valid else 1 if r.game else 2 for r in reports))


def _report(path: str, games: Games, quiet: bool) -> Report:
    try:
        return report_on(path, games)
    except PapergenError as error:
        hidden = f"{shown(path)}: a line could not be read. Leave out --quiet to see which."
        terminal.error(hidden if quiet and isinstance(error, LineError) else str(error))
        return Report(path, [Problem("unreadable", str(error))])


def _say(report: Report, game: Game, *, spaced: bool) -> None:
    if spaced:
        terminal.say()
    letters = {square: piece.letter for square, piece in by_square(report.placement).items()}
    terminal.say(f"{shown(report.file)}, as read for game {game.code}:")
    draw(game, letters, {square for problem in report.problems for square in problem.where})
    for note in report.notes:
        terminal.say(note)
    if report.valid:
        terminal.say(f"Legal: {counted(len(report.placement), 'unit')} placed.", fg="green")
    else:
        terminal.say(f"Not legal: {counted(len(report.problems), 'problem')}.", fg="red")
    for number, problem in enumerate(report.problems, 1):
        terminal.say(f"{number}. {problem.worded(Voice(game.labels), game)}")
