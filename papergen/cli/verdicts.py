"""A report on a placement, in the terminal: in full, or as its verdict alone."""

from papergen.cli import terminal
from papergen.cli.drawing import draw
from papergen.game.game import Game
from papergen.game.units import by_square
from papergen.game.wording import counted
from papergen.jobs.problems import Report
from papergen.language.voice import Voice


def say_report(report: Report) -> None:
    """Print the map as it was read, the notes, the verdict and every problem.

    Nothing is printed for a file that was not read, which gets an error instead.
    """
    if (game := report.game) is None:
        return
    terminal.say(f"{report.title}, as read for game {game.code}:")
    _draw_placement(report, game)
    for note in report.notes:
        terminal.say(note.worded(game.labels))
    if report.valid:
        terminal.say(f"Legal: {counted(len(report.placement), 'unit')} placed.", fg="green")
    else:
        terminal.say(f"Not legal: {counted(len(report.problems), 'problem')}.", fg="red")
    for number, problem in enumerate(report.problems, 1):
        terminal.say(f"{number}. {problem.worded(Voice(game.labels))}")


def _draw_placement(report: Report, game: Game) -> None:
    """Print the map with each unit's letter on its squares, and the faulty squares marked."""
    letters = {square: piece.letter for square, piece in by_square(report.placement).items()}
    draw(game, letters, {square for problem in report.problems for square in problem.where})


def say_verdict_only(report: Report) -> None:
    """Print whether the placement is legal and any broken seal, which give away no position."""
    terminal.say(f"{report.title}: {report.verdict}")
    if report.broken_seal:
        terminal.say(report.broken_seal.message, fg="red")
