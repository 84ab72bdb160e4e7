"""papergen referee"""

from collections.abc import Sequence

import click

from papergen.cli import terminal
from papergen.cli.options import game_options, json_option, language_option, option, subcommand
from papergen.cli.paths import expanded, from_home, one_from_standard_input
from papergen.cli.prompt import play_at_prompt
from papergen.game.errors import LineError, PapergenError
from papergen.game.wording import counted
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.problems import Report
from papergen.jobs.records import ruling_record
from papergen.jobs.referee import Ruling, read_sides, rule_on
from papergen.language.play import answer_words, why_won
from papergen.language.voice import Voice
from papergen.reading.files.source import STANDARD_INPUT, shown


@subcommand("referee", "ann.csv ben.csv --shots log.csv", "hidden.csv")
@click.argument("paths", metavar="FILE [FILE]", nargs=-1, required=True)
@option("--shots", metavar="LOG", help="Rows of player,shot,said; or squares; or a tracking grid.")
@language_option()
@json_option
@game_options
def command(
    games: GameFinder, paths: Sequence[str], shots: str | None, language: str, as_json: bool
) -> None:
    """Check the answers in a game, or call shots at a prompt.

    The files are the placements of players 1 and 2. With one file, only the shots at that force
    are checked. Without --shots, you play at a prompt: with one file, that is practice.
    """
    paths, shots = expanded(paths), shots and from_home(shots)
    if len(paths) > 2:
        raise PapergenError("A game has two placements at most. Give the log with --shots.")
    if as_json and shots is None:
        raise PapergenError("--json reports on a log. Add --shots, or leave it out.")
    one_from_standard_input(*paths, *games.files, STANDARD_INPUT if shots is None else shots)
    try:
        sides = read_sides(paths, shots, games, language)
    except LineError:
        if shots is not None:
            raise
        # The message would quote a force that is about to be played against.
        raise PapergenError(
            "A placement has a line that cannot be read. Its owner can see which with papergen "
            "validate. If one of the files is a log, put --shots before it."
        ) from None
    if shots is None:
        raise SystemExit(play_at_prompt(sides))
    ruling = rule_on(sides, shots)
    if as_json:
        terminal.say_json(ruling_record(ruling.play, ruling.problems, ruling.notes))
    else:
        _say(ruling, sides.reports)
    raise SystemExit(1 if ruling.problems else 0)


def _say(ruling: Ruling, reports: list[Report]) -> None:
    play, game = ruling.play, ruling.play.game
    voice = Voice(game.labels)
    for report in reports:
        for problem in report.problems:
            terminal.say(f"{shown(report.file)}: {problem.worded(voice)}", fg="red")
    for shot in play.shots:
        square, answer = voice.square(shot.square), answer_words(game.rules, shot)
        terminal.say(f"Player {shot.player}  {square:<4} {answer}")
    terminal.say()
    for note in ruling.notes:
        terminal.say(note.worded(game.labels))
    for problem in ruling.in_play:
        terminal.say(problem.worded(voice), fg="red")
    if any(report.salt for report in reports):
        terminal.say("Seals are not checked here. For that: papergen validate FILE --seal SEAL")
    problems = len(ruling.problems)
    terminal.say(f"{counted(problems, 'problem')}." if problems else "No problems.")
    if play.winner:
        terminal.say(f"Player {play.winner} wins: {why_won(play, play.winner)}.")
    else:
        terminal.say("Nobody has won yet.")
