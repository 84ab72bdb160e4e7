"""Pencil-and-paper Battleships kits. `__all__` is the whole public API; submodules are internal."""

from papergen.api.public import from_code, generate, validate, write_kit
from papergen.game.errors import PapergenError
from papergen.game.problems import Problem, Report
from papergen.game.rules import Game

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
