"""Wildcards and ~ in the names of files. Windows leaves these to the program."""

import os
from collections.abc import Iterable

from papergen.game.errors import PapergenError
from papergen.reading.files.source import STANDARD_INPUT


def from_home(path: str) -> str:
    return os.path.expanduser(path) if path.startswith(("~/", "~\\")) else path


def expanded(paths: Iterable[str]) -> list[str]:
    """Only * and ? are wild, so that a folder may be called "Games [2026]"."""
    found = []
    for path in map(from_home, paths):
        matches = []
        if {"*", "?"} & set(path) and not os.path.lexists(path):
            from glob import glob

            matches = sorted(glob(path.replace("[", "[[]"), recursive=True))
        found += matches or [path]
    return found


def one_from_standard_input(*paths: str | None) -> None:
    if paths.count(STANDARD_INPUT) > 1:
        raise PapergenError("Standard input can bring only one file, or the prompt. Name a file.")
