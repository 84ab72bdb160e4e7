"""Who has the same force as someone else. Two attempts by one pupil are not copying.

A report is known here by its index in the list of them all.
"""

import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import PurePath

from papergen.jobs.problems import Report
from papergen.reading.classlists.contents import could_be_name
from papergen.reading.classlists.headings import is_title
from papergen.reading.text.plain import plain

_MOST_ATTEMPTS = 6  # A folder with more files than this is a class's, whatever it is called.


def same_forces(reports: Sequence[Report]) -> list[list[int]]:
    """The groups of pupils who have every unit in the same place, with a report of each."""
    return [[own[0] for own in group] for group in _copies(reports)]


def twins(reports: Sequence[Report]) -> dict[int, int]:
    """For each report in such a group, the first of another pupil.

    Only one is given, so that a large group cannot make the marks grow as its square.
    """
    return {
        index: second[0] if own is first else first[0]
        for first, second, *others in _copies(reports)
        for own in (first, second, *others)
        for index in own
    }


def _copies(reports: Sequence[Report]) -> list[list[list[int]]]:
    """For each force that several pupils have on the same map, the reports of each of them."""
    by_force: dict[object, list[int]] = defaultdict(list)
    for index, report in enumerate(reports):
        if report.game:
            force = frozenset((piece.name, piece.squares) for piece in report.placement)
            by_force[report.game.map, force].append(index)
    repeated = [group for group in by_force.values() if len(group) > 1]
    owners = _owners(reports) if repeated else []
    copies = []
    for group in repeated:
        by_owner: dict[object, list[int]] = defaultdict(list)
        for index in group:
            by_owner[owners[index]].append(index)
        if len(by_owner) > 1:
            copies.append(list(by_owner.values()))
    return copies


def _owners(reports: Sequence[Report]) -> list[object]:
    """Whose each report is: a named player's, the pupil's whose folder it is in, or its file's."""
    # A file that is named twice, or through a link, is no copy of itself.
    paths = {report.file: PurePath(os.path.realpath(report.file)) for report in reports}
    own_folders = _own_folders(set(paths.values()))
    return [
        (paths[report.file], plain(report.player.name) or report.player.label)
        if report.player
        else _outermost(own_folders, paths[report.file])
        for report in reports
    ]


def _own_folders(files: set[PurePath]) -> set[PurePath]:
    """The folders that seem to be one pupil's: each has a few of the files, and not all of them."""
    counts = Counter(folder for file in files for folder in file.parents)
    few = range(2, min(_MOST_ATTEMPTS + 1, len(files)))
    return {each for each, count in counts.items() if count in few and _may_be_a_pupils(each.name)}


def _may_be_a_pupils(folder: str) -> bool:
    """Whether a folder's name may be a pupil's, as "Ada" may be and "7b" or "Year 7" may not."""
    return could_be_name(folder) and not is_title(folder)


def _outermost(folders: set[PurePath], path: PurePath) -> PurePath:
    """The outermost of these folders that a file is in, or else the file itself."""
    return next((folder for folder in reversed(path.parents) if folder in folders), path)
