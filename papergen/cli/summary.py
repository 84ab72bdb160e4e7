"""A class's reports in the terminal: a line for each, their notes, and who has the same force."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from papergen.cli import terminal
from papergen.game.wording import listed
from papergen.jobs.copying import same_forces
from papergen.jobs.gradebook import first_problem, short_titles, totals, worded_notes
from papergen.jobs.problems import Report, Verdict
from papergen.reading.files.source import shown

_WIDEST_NAME = 40  # characters. A longer name pushes its own line of the summary out.
_VERDICT_WIDTH = max(map(len, Verdict))


def say_summary(reports: Sequence[Report], *, quiet: bool) -> None:
    """Print each force's name and verdict, and then the totals.

    Unless `quiet`, each has its first problem and its notes, either of which may give a position.
    """
    names = short_titles(reports)
    width = min(max(map(len, names)), _WIDEST_NAME)
    shared = {} if quiet else _notes_on_whole_files(reports)
    for name, report in zip(names, reports, strict=True):
        problem = "" if quiet else first_problem(report)
        _say_line(f"{name:<{width}}  {report.verdict:<{_VERDICT_WIDTH}}  {problem}")
        for note in [] if quiet else worded_notes(report):
            if note not in shared.get(report.file, ()):
                _say_line(f"  Note: {note}")
    for file, notes in shared.items():
        for note in notes:
            _say_line(f"Note on {shown(file)}: {note}")
    terminal.say(f"{totals(reports)}.", bold=True)


def _notes_on_whole_files(reports: Sequence[Report]) -> dict[str, list[str]]:
    """The notes that all the players of a file have, by file. They are said only once."""
    players = Counter(report.file for report in reports if report.player)
    times: dict[str, Counter[str]] = defaultdict(Counter)
    for report in reports:
        if report.player:
            times[report.file].update(dict.fromkeys(worded_notes(report), 1))
    return {
        file: [note for note, count in counts.items() if count == players[file]]
        for file, counts in times.items()
    }


def _say_line(text: str) -> None:
    """Print text as one line, even if a file's name holds a line break."""
    terminal.say(text.replace("\n", " ").rstrip())


def say_same_forces(reports: Sequence[Report]) -> None:
    """Print each group of files or players that have the same force."""
    names = short_titles(reports)
    for group in same_forces(reports):
        are_players = all(reports[index].player for index in group)
        sentence = "{} have the same force." if are_players else "The same force is in {}."
        terminal.say(sentence.format(listed(names[index] for index in group)), bold=True)
