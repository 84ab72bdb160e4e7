"""The errors that users see. Each message names the cause and the mend."""

from collections.abc import Callable
from contextvars import ContextVar


class PapergenError(Exception):
    """The question could not be read: a bad option or file, or a limit passed."""


class NoFitError(PapergenError):
    """The question was clear and the answer is no: the force was not shown to fit."""


class LineError(PapergenError):
    """A line of a file could not be read. The message may quote it, and so give a unit away."""


def _as_keyword(name: str, value: str) -> str:
    return f'{name}="{value}"' if value else name


# The command line sets its own way, for as long as a command runs.
spelling: ContextVar[Callable[[str, str], str]] = ContextVar("spelling", default=_as_keyword)


def option(name: str, value: str = "") -> str:
    """An option, given by its Python keyword, as the caller knows it: as a keyword or a flag."""
    return spelling.get()(name, value)
