"""Pencil-and-paper Battleships kits. `__all__` is the whole public API; submodules are internal."""

from importlib import import_module
from typing import TYPE_CHECKING

from papergen.game.errors import PapergenError
from papergen.game.game import Game

if TYPE_CHECKING:
    from papergen.jobs.problems import Problem, Report
    from papergen.jobs.public import from_code, generate, validate, write_kit

__all__ = [
    "Game",
    "PapergenError",
    "Problem",
    "Report",
    "from_code",
    "generate",
    "validate",
    "write_kit",
]


def __getattr__(name: str) -> object:
    """The rest loads at its first use, since every command starts here and few need it."""
    if name not in __all__:
        raise AttributeError(f"module 'papergen' has no attribute {name!r}")
    home = "problems" if name in ("Problem", "Report") else "public"
    return getattr(import_module(f"papergen.jobs.{home}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
