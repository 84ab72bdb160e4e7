"""Pencil-and-paper Battleships kits. `__all__` is the whole public API; submodules are internal."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from papergen.game.errors import PapergenError
    from papergen.game.game import Game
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
_HOMES = {
    "Game": "game.game",
    "PapergenError": "game.errors",
    "Problem": "jobs.problems",
    "Report": "jobs.problems",
}


def __getattr__(name: str) -> object:
    """Each name loads at its first use, since every command starts here and few need it."""
    if name not in __all__:
        raise AttributeError(f"module 'papergen' has no attribute {name!r}")
    return getattr(import_module(f"papergen.{_HOMES.get(name, 'jobs.public')}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
