"""papergen seal"""

import click

from papergen.cli import terminal
from papergen.cli.options import (
    force_option,
    game_options,
    json_option,
    language_option,
    option,
    subcommand,
)
from papergen.cli.paths import expanded, one_from_standard_input
from papergen.cli.verdicts import say_report
from papergen.game.errors import PapergenError
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.records import report_record
from papergen.jobs.seal import write_sealed
from papergen.jobs.validate import report_on
from papergen.writing.files import Output


@subcommand("seal", "mine.csv -o sealed.csv")
@click.argument("path", metavar="FILE")
@option("-o", "--output", metavar="FILE", required=True, help="The .csv to send after the game.")
@language_option()
@force_option
@json_option
@game_options
def command(
    games: GameFinder, path: str, output: str, language: str, force: bool, as_json: bool
) -> None:
    """Seal a placement, to prove afterwards that no unit was moved.

    Read the seal out before the first shot. After the game, send the sealed file: your opponent
    checks it with papergen validate FILE --seal SEAL.
    """
    path, *others = expanded([path])
    if others:
        raise PapergenError("A seal is for one placement, and that names several. Name one file.")
    one_from_standard_input(path, *games.files)
    target = Output(output, (".csv", ".txt"), [path, *games.files], force=force)
    report = report_on(path, games, language)
    if not as_json:
        say_report(report)
    seal = None
    if report.game and report.valid:
        seal = write_sealed(report.game, report.placement, language, target)
    if as_json:
        terminal.say_json({**report_record(report), "seal": seal})
    if seal is None:
        terminal.tell("It was not sealed. Mend it, and seal it again.")
        raise SystemExit(1)
    terminal.wrote([output], aside=as_json)
    if not as_json:
        terminal.say(f"Seal: {seal}", bold=True)
        terminal.say(f"Read the seal out now. Keep {output} to yourself until the game is over.")
