"""papergen seal"""

import click

from papergen.cli import exits, terminal
from papergen.cli.options import force_option, game_options, json_option, language_option, option
from papergen.cli.paths import expanded, refuse_standard_input_twice
from papergen.cli.subcommand import subcommand
from papergen.cli.verdicts import say_report
from papergen.game.errors import PapergenError
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.records import seal_record
from papergen.jobs.seal import seal_if_legal, sealed_output
from papergen.jobs.validate import report_on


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
    path = _the_one_file(path)
    refuse_standard_input_twice(path, *games.files)
    target = sealed_output(output, path, games, force=force)
    report = report_on(path, games, language)
    if not as_json:
        say_report(report)
    seal = seal_if_legal(report, language, target)
    if as_json:
        terminal.say_json(seal_record(report, seal))
    if seal is None:
        terminal.tell("It was not sealed. Mend it, and seal it again.")
        raise SystemExit(exits.ANSWER_IS_NO)
    terminal.wrote([output], aside=as_json)
    if not as_json:
        terminal.say(f"Seal: {seal}", bold=True)
        terminal.say(f"Read the seal out now. Keep {output} to yourself until the game is over.")


def _the_one_file(typed: str) -> str:
    """The file that the argument names. A wildcard that matches several is refused."""
    path, *others = expanded([typed])
    if others:
        raise PapergenError("A seal is for one placement, and that names several. Name one file.")
    return path
