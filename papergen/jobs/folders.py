"""Finding the pupils' files in a folder, among all else that gathers there."""

import os
from collections.abc import Iterable, Iterator, Sequence

from papergen.game.errors import PapergenError
from papergen.jobs.problems import KEY_STAMP
from papergen.writing.files import PRINTED, is_same_file
from papergen.writing.gradebook import TELLING_HEADINGS, TITLE

MOST_FILES = 5000
# How many bytes are looked through for the sign that papergen wrote a file.
_LONGEST_KEY = 2**26
_LONGEST_PROPERTIES = 9999
_LONGEST_HEADINGS = 99
# What systems and editors leave in a folder.
_STRAYS = ("thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "icon\r", "$recycle.bin")


def files_in(paths: Sequence[str], game_files: Sequence[str]) -> list[str]:
    """The files to check: each path, or every file inside it if it is a folder.

    The `game_files` (rules, map and labels) may lie in such a folder, and are left out.
    """
    found = []
    for path in paths:
        found += _placements_in(path, game_files) if os.path.isdir(path) else [path]
    return found


def _placements_in(folder: str, game_files: Sequence[str]) -> list[str]:
    """The files in a folder that may be placements. A folder with none is refused."""
    files = [
        file
        for file in _files_under(folder)
        if not any(is_same_file(file, game_file) for game_file in game_files)
    ]
    if not files:
        raise PapergenError(
            "it cannot be read, since it is a folder with no placements in it. "
            "Name the folder that holds them.",
            file=folder,
        )
    return files


def _files_under(folder: str) -> Iterator[str]:
    """The files that people put in a folder, or in those within: schools give each pupil one."""
    unopened: list[OSError] = []
    count = 0
    for parent, names in _walk(folder, unopened):
        count += len(names)
        if count > MOST_FILES:
            raise PapergenError(
                f"it holds over the limit of {MOST_FILES:,} files. Is it the right folder?",
                file=folder,
            )
        paths = (os.path.join(parent, name) for name in _without_strays(names))
        yield from (path for path in paths if not (_is_special(path) or _is_our_output(path)))
    # These are then reported as unreadable, so that no pupil is passed over.
    yield from (error.filename for error in unopened)


def _walk(top: str, unopened: list[OSError]) -> Iterator[tuple[str, list[str]]]:
    """Each folder from `top` down, once, with its files' names. Failures go into `unopened`."""
    seen = set()
    for parent, folders, names in os.walk(top, onerror=unopened.append, followlinks=True):
        if os.path.realpath(parent) in seen:  # Links can lead round in a circle.
            folders.clear()
            continue
        seen.add(os.path.realpath(parent))
        folders[:] = _without_strays(folders)  # os.walk goes on into those that are left.
        yield parent, names


def _without_strays(names: Iterable[str]) -> list[str]:
    """The names that are not strays, in alphabetical order."""
    return sorted((name for name in names if not _is_stray(name)), key=str.casefold)


def _is_stray(name: str) -> bool:
    """Whether a system or an editor left this, as with .DS_Store, ~$ann.xlsx or ann.csv~."""
    return name.startswith((".", "~$")) or name.endswith("~") or name.lower() in _STRAYS


def _is_special(path: str) -> bool:
    """Whether it is a pipe, a device or the like, which could hang whatever reads it."""
    return os.path.exists(path) and not os.path.isfile(path)


def _is_our_output(path: str) -> bool:
    """Whether it is the marks or an answer key from an earlier run, and so no pupil's work."""
    kind = os.path.splitext(path)[1].lower()
    try:
        if kind == ".xlsx":
            return _is_marks_workbook(path)
        return _is_answer_key(path) if kind in PRINTED else _is_marks_csv(path)
    except Exception:  # A damaged file fails in many ways. Marking it will say which.
        return False


def _is_marks_workbook(path: str) -> bool:
    """Whether a workbook has the title that papergen gives to the marks."""
    from zipfile import ZipFile

    with ZipFile(path) as book:
        return TITLE.encode() in book.open("docProps/core.xml").read(_LONGEST_PROPERTIES)


def _is_answer_key(path: str) -> bool:
    """Whether a PDF or PNG has the stamp that papergen puts in an answer key."""
    with open(path, "rb") as file:
        return KEY_STAMP.encode() in file.read(_LONGEST_KEY)


def _is_marks_csv(path: str) -> bool:
    """Whether a file starts with the headings that papergen gives to the marks."""
    with open(path, "rb") as file:
        return TELLING_HEADINGS.encode() in file.readline(_LONGEST_HEADINGS)
