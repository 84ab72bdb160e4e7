"""papergen referee"""

from collections.abc import Sequence

import click

from papergen.cli import exits, terminal
from papergen.cli.options import game_options, json_option, language_option, option
from papergen.cli.paths import expanded, from_home, refuse_standard_input_twice
from papergen.cli.prompt import play_at_prompt
from papergen.cli.subcommand import subcommand
from papergen.game.errors import PapergenError
from papergen.game.shooting.play import Play
from papergen.game.wording import counted, listed
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.problems import Report
from papergen.jobs.records import ruling_record
from papergen.jobs.referee import Ruling, rule_on
from papergen.jobs.sides import read_sides, read_sides_to_play
from papergen.language.play import PlayerNames, answer_words, why_won
from papergen.language.voice import Voice
from papergen.reading.files.source import STANDARD_INPUT, shown

_MOST_PLACEMENTS = 2


@subcommand(
    "referee", "ann.csv ben.csv --shots log.csv", "ann.csv ben.csv --save game.csv", "hidden.csv"
)
@click.argument("paths", metavar="FILE [FILE]", nargs=-1, required=True)
@option("--shots", metavar="LOG", help="Rows of player,shot,said; or squares; or a tracking grid.")
@option(
    "--save", metavar="FILE", help="At the prompt: keep the game in this log, and go on from it."
)
@language_option()
@json_option
@game_options
def command(
    games: GameFinder,
    paths: Sequence[str],
    shots: str | None,
    save: str | None,
    language: str,
    as_json: bool,
) -> None:
    """Check the answers in a game, or call shots at a prompt.

    The files are the placements of players 1 and 2. With one file, only the shots at that force
    are checked. Without --shots, you play at a prompt: with one file, that is practice.
    """
    paths = expanded(paths)
    if len(paths) > _MOST_PLACEMENTS:
        raise PapergenError("A game has two placements at most. Give the log with --shots.")
    if shots is not None and save is not None:
        raise PapergenError(
            "--save keeps a game at the prompt, and --shots checks a log. Leave one of them out."
        )
    if shots is not None:
        raise SystemExit(_check_log(paths, from_home(shots), games, language, as_json=as_json))
    if as_json:
        raise PapergenError("--json reports on a log. Add --shots, or leave it out.")
    refuse_standard_input_twice(*paths, *games.files, STANDARD_INPUT)  # The prompt reads it too.
    sides = read_sides_to_play(paths, games, language)
    raise SystemExit(play_at_prompt(sides, save and from_home(save), [*paths, *games.files]))


def _check_log(
    paths: Sequence[str], log: str, games: GameFinder, language: str, *, as_json: bool
) -> int:
    """Print the ruling on a shot log, and return the exit code."""
    refuse_standard_input_twice(*paths, *games.files, log)
    sides = read_sides(paths, log, games, language)
    ruling = rule_on(sides, log)
    if as_json:
        terminal.say_json(ruling_record(ruling.play, ruling.problems, ruling.notes))
    else:
        _say_ruling(ruling, sides.reports)
    return exits.ANSWER_IS_NO if ruling.problems else exits.DONE


def _say_ruling(ruling: Ruling, reports: list[Report]) -> None:
    """Print the placements' problems, each shot's true answer, the notes, fouls and outcome."""
    voice = Voice(ruling.play.game.labels)
    _say_illegal_placements(reports, voice)
    _say_shots(ruling.play, ruling.names, voice)
    terminal.say()
    for note in ruling.notes:
        terminal.say(note.worded(voice.labels))
    for problem in ruling.in_play:
        terminal.say(problem.worded(voice), fg="red")
    if any(report.salt for report in reports):
        terminal.say("Seals are not checked here. For that: papergen validate FILE --seal SEAL")
    _say_outcome(ruling)


def _say_illegal_placements(reports: list[Report], voice: Voice) -> None:
    """Print each problem in a placement, after the name of its file."""
    for report in reports:
        for problem in report.problems:
            terminal.say(f"{shown(report.file)}: {problem.worded(voice)}", fg="red")


def _say_shots(play: Play, names: PlayerNames, voice: Voice) -> None:
    """Print a line for each shot, with the answer that it should have had."""
    width = max((len(names.leading(shot.player)) for shot in play.shots), default=0)
    for shot in play.shots:
        square, answer = voice.square(shot.square), answer_words(play.game.rules, shot)
        terminal.say(f"{names.leading(shot.player):<{width}}  {square:<4} {answer}")


def _say_outcome(ruling: Ruling) -> None:
    """Print how many problems there were, who has won, and which answers were not checked."""
    problems, winner, names = len(ruling.problems), ruling.play.winner, ruling.names
    none = "No problems in what was checked." if ruling.unchecked else "No problems."
    terminal.say(f"{counted(problems, 'problem')}." if problems else none)
    if winner:
        terminal.say(f"{names.leading(winner)} wins: {why_won(ruling.play, winner, names)}.")
    else:
        terminal.say("Nobody has won yet.")
    if ruling.unchecked:
        terminal.say(f"Not checked: {listed(part.worded() for part in ruling.unchecked)}.")
