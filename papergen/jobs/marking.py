"""Marking a class: the files in folders, and one line on each."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from papergen.game.errors import LineError, PapergenError, option_name
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.problems import KEY_STAMP, VERDICTS, Problem, Report
from papergen.jobs.validate import report_on
from papergen.language.voice import Voice
from papergen.reading.files.source import shown
from papergen.writing.files import PRINTED, is_same_file
from papergen.writing.gradebook import HEADINGS, TITLE, Entry

MOST_FILES = 5000
_LONGEST_KEY = 2**26  # bytes that are looked through for its stamp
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


def marked(path: str, games: GameFinder, language: str, seal: str | None, *, quiet: bool) -> Report:
    """A file that cannot be read gets a report too, so that it never stops the rest."""
    try:
        report = report_on(path, games, language)
        if seal is not None and report.game:
            from papergen.jobs.seal import with_seal_checked

            return with_seal_checked(report, report.game, seal)
        return report
    except PapergenError as error:
        message = str(error)
        if quiet and isinstance(error, LineError):
            mend = f"Leave out {option_name('quiet')} to see which."
            message = f"{shown(path)}: a line could not be read. {mend}"
        return Report(path, [Problem("unreadable", message)])


def gradebook(reports: Sequence[Report]) -> list[Entry]:
    twins = same_forces(reports)
    entries = []
    for report in reports:
        first = report.problems[0] if report.problems else None
        problem = first.message.removeprefix(f"{shown(report.file)}: ") if first else ""
        if first and report.game:
            problem = first.worded(Voice(report.game.labels))
        group = next((files for files in twins if report.file in files), [])
        # In a large group each names the first, so that the table does not grow as a square.
        other = next((file for file in group[:2] if file != report.file), "")
        entries.append(Entry(shown(report.file), report.verdict, problem, shown(other)))
    return entries


def totals(entries: Sequence[Entry]) -> str:
    counts = Counter(entry.verdict for entry in entries)
    return ", ".join(f"{counts[verdict]} {verdict}" for verdict in VERDICTS)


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
    count, seen = 0, set()
    unopened: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=unopened.append, followlinks=True):
        if os.path.realpath(parent) in seen:  # Links can lead round in a circle.
            folders.clear()
            continue
        seen.add(os.path.realpath(parent))
        folders[:] = sorted((name for name in folders if not _is_stray(name)), key=str.casefold)
        if (count := count + len(names)) > MOST_FILES:
            raise PapergenError(
                f"{folder}: it holds over the limit of {MOST_FILES:,} files. "
                "Is it the right folder?"
            )
        for name in sorted(names, key=str.casefold):
            path = os.path.join(parent, name)
            is_special = os.path.exists(path) and not os.path.isfile(path)  # A pipe would hang.
            if not (_is_stray(name) or is_special or _is_our_output(path)):
                yield path
    # These are then reported as unreadable, so that no pupil is passed over.
    yield from (error.filename for error in unopened)


def _is_stray(name: str) -> bool:
    return name.startswith((".", "~$")) or name.endswith("~") or name.lower() in _STRAYS


def _is_our_output(path: str) -> bool:
    """Whether it is the marks or an answer key from an earlier run, and so no pupil's work."""
    kind = os.path.splitext(path)[1].lower()
    try:
        if kind == ".xlsx":
            from zipfile import ZipFile

            with ZipFile(path) as book:
                return TITLE.encode() in book.open("docProps/core.xml").read(9999)
        with open(path, "rb") as file:
            if kind in PRINTED:
                return KEY_STAMP.encode() in file.read(_LONGEST_KEY)
            return ",".join(HEADINGS).encode() in file.readline(99)
    except Exception:  # A damaged file fails in many ways. Marking it will say which.
        return False
