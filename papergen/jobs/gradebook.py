"""A class's reports summed up: a row for each force, and the totals."""

from collections import Counter
from collections.abc import Sequence

from papergen.game.labels import LETTERS
from papergen.game.wording import counted
from papergen.jobs.copying import twins
from papergen.jobs.problems import Report, Verdict
from papergen.language.voice import Voice
from papergen.reading.files.source import shown
from papergen.writing.gradebook import GradebookRow


def gradebook(reports: Sequence[Report]) -> list[GradebookRow]:
    """A row for each report, with its verdict, first problem, any twin and its notes."""
    names, twin_of = short_titles(reports), twins(reports)
    return [
        GradebookRow(
            file=shown(report.file),
            player=report.player.label if report.player else "",
            verdict=report.verdict,
            problem=first_problem(report),
            same_as=names[twin_of[index]] if index in twin_of else "",
            notes=" ".join(worded_notes(report)),
        )
        for index, report in enumerate(reports)
    ]


def short_titles(reports: Sequence[Report]) -> list[str]:
    """What each force is called among the others. In a single file, the player's name is enough."""
    is_one_file = len({report.file for report in reports}) == 1
    return [each.player.label if each.player and is_one_file else each.title for each in reports]


def first_problem(report: Report) -> str:
    """Why the force was not read, or else its first problem. It is empty for a legal placement."""
    if report.game is None:
        return str(report.refusal)
    return report.problems[0].worded(Voice(report.game.labels)) if report.problems else ""


def worded_notes(report: Report) -> list[str]:
    """A report's notes, with squares as its game names them."""
    labels = report.game.labels if report.game else LETTERS
    return [note.worded(labels) for note in report.notes]


def totals(reports: Sequence[Report]) -> str:
    """How many had each verdict, as in "3 files: 2 legal, 1 not legal, 0 not read"."""
    counts = Counter(report.verdict for report in reports)
    noun = "force" if any(report.player for report in reports) else "file"
    verdicts = ", ".join(f"{counts[verdict]} {verdict}" for verdict in Verdict)
    return f"{counted(len(reports), noun)}: {verdicts}"
