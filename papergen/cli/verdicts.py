"""A report on a placement, in the terminal."""

from papergen.cli import terminal
from papergen.cli.drawing import draw
from papergen.game.units import by_square
from papergen.game.wording import counted
from papergen.jobs.problems import Report
from papergen.language.voice import Voice
from papergen.reading.files.source import shown


def say_report(report: Report) -> None:
    """The map as it was read, and every problem. A file that was not read has had its error."""
    if (game := report.game) is None:
        return
    letters = {square: piece.letter for square, piece in by_square(report.placement).items()}
    terminal.say(f"{shown(report.file)}, as read for game {game.code}:")
    draw(game, letters, {square for problem in report.problems for square in problem.where})
    for note in report.notes:
        terminal.say(note.worded(game.labels))
    if report.valid:
        terminal.say(f"Legal: {counted(len(report.placement), 'unit')} placed.", fg="green")
    else:
        terminal.say(f"Not legal: {counted(len(report.problems), 'problem')}.", fg="red")
    for number, problem in enumerate(report.problems, 1):
        terminal.say(f"{number}. {problem.worded(Voice(game.labels))}")
