"""The errors that users see. Each names the cause and the mend.

Where an error was met is kept as facts, and is put into words only for its message. No code may
look inside a message, so any of them can be reworded.
"""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Self

from papergen.game.wording import quoted


class PapergenError(Exception):
    """The question could not be read: a bad option or file, or a limit passed."""

    def __init__(
        self, cause: str = "", *, file: str = "", sheet: str = "", line: int | None = None
    ) -> None:
        """`cause` says what is wrong and how to mend it. The others say where, if that is known."""
        self.cause, self.file, self.sheet, self.line = cause, file, sheet, line
        places = [file, sheet and f"sheet {quoted(sheet)}", line and f"line {line}"]
        super().__init__(": ".join([*(place for place in places if place), str(cause)]))

    def in_file(self, file: str) -> Self:
        """The same error, said of this file.

        An error that already names a file becomes the cause, as when a placement's game code leads
        to a bad rule file: "mine.csv: house.toml: it has no units."
        """
        if self.file:
            return type(self)(str(self), file=file)
        return type(self)(self.cause, file=file, sheet=self.sheet, line=self.line)

    def without_file(self) -> Self:
        """The same error, for a table that names the file in another column."""
        return type(self)(self.cause, sheet=self.sheet, line=self.line)

    def on_sheet(self, sheet: str) -> Self:
        """The same error, said of this sheet of a workbook."""
        return type(self)(self.cause, file=self.file, sheet=sheet, line=self.line)

    def with_hints(self, *hints: str) -> Self:
        """The same error, followed by sentences on what may lie behind it."""
        cause = " ".join([self.cause, *hints])
        return type(self)(cause, file=self.file, sheet=self.sheet, line=self.line)


class NoFitError(PapergenError):
    """The question was clear and the answer is no: the force was not shown to fit."""


class LineError(PapergenError):
    """A line of a placement or a log could not be read. Its message may give a unit away."""


def _as_keyword(name: str, value: str) -> str:
    """An option as a Python program gives it, such as size="20"."""
    return f'{name}="{value}"' if value else name


# How options are written in messages. The command line sets its own way while a command runs.
spelling: ContextVar[Callable[[str, str], str]] = ContextVar("spelling", default=_as_keyword)


def option_name(keyword: str, value: str = "") -> str:
    """An option as the caller knows it: as a flag on the command line, else as this keyword."""
    return spelling.get()(keyword, value)
