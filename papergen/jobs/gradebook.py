"""A class's reports summed up: a row for each file, the totals, and who has the same force."""

import os
from collections import Counter, defaultdict
from collections.abc import Sequence

from papergen.jobs.problems import Report, Verdict
from papergen.language.voice import Voice
from papergen.reading.files.source import shown
from papergen.writing.gradebook import GradebookRow


def gradebook(reports: Sequence[Report]) -> list[GradebookRow]:
    """A row for each report, with its verdict, first problem and any file with the same force."""
    groups = same_forces(reports)
    return [
        GradebookRow(
            file=shown(report.file),
            verdict=report.verdict,
            problem=_first_problem(report),
            same_as=shown(_twin(report.file, groups)),
        )
        for report in reports
    ]


def _first_problem(report: Report) -> str:
    """Why the file was not read, or else its first problem. It is empty for a legal placement."""
    if report.game is None:
        return str(report.refusal)
    return report.problems[0].worded(Voice(report.game.labels)) if report.problems else ""


def _twin(file: str, groups: list[list[str]]) -> str:
    """The first other file in this file's group, or "" if it is in no group.

    Only one is named, so that a large group cannot make the table grow as its square.
    """
    group = next((files for files in groups if file in files), [])
    return next((other for other in group if other != file), "")


def totals(reports: Sequence[Report]) -> str:
    """How many files had each verdict, as in "2 legal, 1 not legal, 0 not read"."""
    counts = Counter(report.verdict for report in reports)
    return ", ".join(f"{counts[verdict]} {verdict}" for verdict in Verdict)


def same_forces(reports: Sequence[Report]) -> list[list[str]]:
    """The groups of files that have every unit in the same place, on the same map."""
    groups: dict[object, dict[str, str]] = defaultdict(dict)
    for report in reports:
        if report.game:
            force = frozenset((piece.name, piece.squares) for piece in report.placement)
            # A file that is named twice, or through a link, is no copy of itself.
            groups[report.game.map, force].setdefault(os.path.realpath(report.file), report.file)
    return [list(files.values()) for files in groups.values() if len(files) > 1]
