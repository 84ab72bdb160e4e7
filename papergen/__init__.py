"""Pencil-and-paper Battleships kits. `__all__` is the whole public API; submodules are internal."""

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
