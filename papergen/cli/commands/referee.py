"""papergen referee"""

import click

from papergen.cli import terminal
from papergen.cli.options import game_options, json_option, option, subcommand
from papergen.cli.prompt import play_at_prompt
from papergen.game.errors import LineError, PapergenError
from papergen.game.mends import counted
from papergen.jobs.options import GameOptions
from papergen.jobs.referee import Ruling, read_sides, rule_on
from papergen.jobs.which_game import Games
from papergen.reading.files.source import STANDARD_INPUT
from papergen.writing.records import problem_records


@subcommand("referee", "ann.csv ben.csv --shots log.csv", "hidden.csv")
@click.argument("paths", metavar="FILE [FILE]", nargs=-1, required=True)
@option("--shots", metavar="LOG", help="Rows of player,shot,said; or squares; or a tracking grid.")
@json_option
@game_options
def command(options: GameOptions, paths: tuple[str, ...], shots: str | None, as_json: bool) -> None:
    """Check the answers in a game, or call shots at a prompt.

    The files are the placements of players 1 and 2. With one file, only the shots at that force
    are checked. Without --shots, you play at a prompt: with one file, that is practice.
    """
    if len(paths) > 2:
        raise PapergenError("A game has two placements at most. Give the log with --shots.")
    if as_json and shots is None:
        raise PapergenError("--json reports on a log. Add --shots, or leave it out.")
    if [*paths, STANDARD_INPUT if shots is None else shots].count(STANDARD_INPUT) > 1:
        raise PapergenError("Standard input can bring only one file, or the prompt. Name a file.")
    try:
        sides = read_sides(paths, shots, Games(options))
    except LineError:
        if shots is not None:
            raise
        # The message would quote a force that is about to be played against.
        raise PapergenError(
            "A placement has a line that cannot be read. Its owner can see which with papergen "
            "validate. If one of the files is a log, put --shots before it."
        ) from None
    if shots is None:
        raise SystemExit(play_at_prompt(sides.game, sides.reports))
    ruling = rule_on(sides, shots)
    (_say_json if as_json else _say)(ruling)
    raise SystemExit(1 if ruling.problems else 0)


def _say_json(ruling: Ruling) -> None:
    shots = [
        {
            "player": shot.player,
            "square": str(shot.square),
            "result": shot.result,
            "unit": shot.spoken_unit.name if shot.spoken_unit else None,
        }
        for shot in ruling.play.shots
    ]
    problems = problem_records(ruling.problems)
    terminal.say_json(
        {"winner": ruling.play.winner, "problems": problems, "shots": shots, "notes": ruling.notes}
    )


def _say(ruling: Ruling) -> None:
    play = ruling.play
    for problem in ruling.illegal:
        terminal.say(problem.message, fg="red")
    for shot in play.shots:
        terminal.say(f"Player {shot.player}  {shot.square!s:<4} {shot.answer}")
    terminal.say()
    for note in ruling.notes:
        terminal.say(note)
    for problem in ruling.in_play:
        terminal.say(problem.message, fg="red")
    terminal.say(
        f"{counted(len(ruling.problems), 'problem')}." if ruling.problems else "No problems."
    )
    terminal.say(
        f"Player {play.winner} wins: {play.why}." if play.winner else "Nobody has won yet."
    )
