"""Pencil-and-paper Battleships kits. `__all__` is the whole public API; submodules are internal."""

# Every command loads this file before it can catch Ctrl-C, so not even `typing` is imported.
TYPE_CHECKING = False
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
# The module that defines each public name.
_HOMES = {
    "Game": "papergen.game.game",
    "PapergenError": "papergen.game.errors",
    "Problem": "papergen.jobs.problems",
    "Report": "papergen.jobs.problems",
    "from_code": "papergen.jobs.public",
    "generate": "papergen.jobs.public",
    "validate": "papergen.jobs.public",
    "write_kit": "papergen.jobs.public",
}


def __getattr__(name: str) -> object:
    """Load a public name at its first use. Every command imports this file, and few need them."""
    from importlib import import_module

    if name not in _HOMES:
        raise AttributeError(f"module 'papergen' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    """The module's names, including the public ones that are not loaded yet."""
    return sorted({*globals(), *__all__})
