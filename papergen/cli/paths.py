"""Wildcards and ~ in the names of files. Windows leaves these to the program."""

import os
from collections.abc import Iterable

from papergen.game.errors import PapergenError
from papergen.reading.files.source import STANDARD_INPUT

_WILDCARDS = {"*", "?"}


def from_home(path: str) -> str:
    """The path, with the home folder in place of a leading ~/."""
    return os.path.expanduser(path) if path.startswith(("~/", "~\\")) else path


def expanded(paths: Iterable[str]) -> list[str]:
    """The paths with ~ and wildcards expanded. A pattern that matches nothing stays as typed."""
    return [match for path in map(from_home, paths) for match in _matches(path) or [path]]


def _matches(pattern: str) -> list[str]:
    """The files that a pattern such as *.csv matches. A file's own name is never a pattern."""
    if not _WILDCARDS & set(pattern) or os.path.lexists(pattern):
        return []
    from glob import glob

    # A bracket is escaped, so that a folder may be called "Games [2026]".
    return sorted(glob(pattern.replace("[", "[[]"), recursive=True))


def refuse_standard_input_twice(*paths: str | None) -> None:
    """Refuse a command in which more than one of the files to read is standard input."""
    if paths.count(STANDARD_INPUT) > 1:
        raise PapergenError("Standard input can bring only one file, or the prompt. Name a file.")
