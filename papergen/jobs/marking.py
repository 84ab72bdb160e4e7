"""Marking a class: the files in folders, and one line on each."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from papergen.game.errors import PapergenError
from papergen.jobs.problems import Report
from papergen.language.voice import Voice
from papergen.reading.files.source import shown
from papergen.writing.files import is_same_file
from papergen.writing.marks import Mark, is_marks_or_key

MOST_FILES = 5000
_VERDICTS = ("legal", "not legal", "not read")
# What systems and editors leave in a folder. Names that start with a dot are left out too.
_STRAYS = ("thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "icon\r", "$recycle.bin")


def files_in(paths: Sequence[str], others: Sequence[str]) -> list[str]:
    """Each folder gives way to its files. `others` are the rules, map and labels, if there."""
    found: list[str] = []
    for path in paths:
        if not os.path.isdir(path):
            found.append(path)
            continue
        files = [f for f in _walk(path) if not any(is_same_file(f, other) for other in others)]
        if not files:
            raise PapergenError(
                f"{path}: it cannot be read, since it is a folder with no placements in it. "
                "Name the folder that holds them."
            )
        found += files
    return found


def marks_for(reports: Sequence[Report]) -> list[Mark]:
    twins = same_forces(reports)
    marks = []
    for report in reports:
        first = report.problems[0] if report.problems else None
        problem = first.message.removeprefix(f"{shown(report.file)}: ") if first else ""
        if first and report.game:
            problem = first.worded(Voice(report.game.labels), report.game)
        verdict = _VERDICTS[0 if report.valid else 1 if report.game else 2]
        group = next((files for files in twins if report.file in files), [])
        # In a large group each names the first, so that the table does not grow as a square.
        other = next((file for file in group[:2] if file != report.file), "")
        marks.append(Mark(shown(report.file), verdict, problem, shown(other)))
    return marks


def totals(marks: Sequence[Mark]) -> str:
    counts = Counter(mark.verdict for mark in marks)
    return ", ".join(f"{counts[verdict]} {verdict}" for verdict in _VERDICTS)


def same_forces(reports: Sequence[Report]) -> list[list[str]]:
    """The groups of files that have every unit in the same place, on the same map."""
    groups: dict[object, dict[str, str]] = defaultdict(dict)
    for report in reports:
        if report.game:
            force = report.game.map, frozenset((p.name, p.squares) for p in report.placement)
            groups[force].setdefault(os.path.realpath(report.file), report.file)
    return [list(files.values()) for files in groups.values() if len(files) > 1]


def _walk(folder: str) -> Iterator[str]:
    """Folders within count too, since schools' systems give each pupil one."""
    count = 0
    unopened: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=unopened.append):
        folders[:] = sorted((name for name in folders if not _is_stray(name)), key=str.casefold)
        if (count := count + len(names)) > MOST_FILES:
            raise PapergenError(
                f"{folder}: it holds over the limit of {MOST_FILES:,} files. "
                "Is it the right folder?"
            )
        for name in sorted(names, key=str.casefold):
            path = os.path.join(parent, name)
            is_special = os.path.exists(path) and not os.path.isfile(path)  # A pipe would hang.
            if not (_is_stray(name) or is_special or is_marks_or_key(path)):
                yield path
    # These are then reported as unreadable, so that no pupil is passed over.
    yield from (error.filename for error in unopened)


def _is_stray(name: str) -> bool:
    return name.startswith((".", "~$")) or name.endswith("~") or name.lower() in _STRAYS
