"""Results, warnings and errors, made safe for the terminal. click prints its own help."""

import io
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import click

T = TypeVar("T")

# Text from a file must not be able to move the cursor, recolour the screen or reorder a line.
_STEERING = [
    *range(9),
    *range(11, 32),
    *range(127, 160),
    *range(0x202A, 0x202F),
    *range(0x2066, 0x206A),
]
_HARMLESS = dict.fromkeys(_STEERING, "?")
_PLAIN = str.maketrans({"×": "x", "–": "-", "·": "-", "’": "'", "“": '"', "”": '"'})
_LONG_RUN = 20


def prepare_streams() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Python makes a closed stream None, and click would drop the result without a word. In its
    # place goes an empty input, or an output that fails as a full one does.
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w", errors="replace")


def abandon_output() -> None:
    """Else Python tries to write what is left once more as it exits, and complains."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def safe(text: str) -> str:
    text = text.translate(_HARMLESS)
    encoding = getattr(sys.stdout, "encoding", None) or ""
    return text if encoding.lower().startswith("utf") else text.translate(_PLAIN)


def coloured(text: str, **style: Any) -> str:
    """Safe text, in colour if standard output is a terminal that wants it."""
    wanted = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    return click.style(safe(text), **style) if wanted else safe(text)


def say(text: str = "", **style: Any) -> None:
    click.echo(coloured(text, **style) if style else safe(text))


def say_json(value: object) -> None:
    import json

    click.echo(json.dumps(value))


def send_file(content: bytes) -> None:
    """A file's content keeps its own bytes, unless a person is reading it on a terminal."""
    if sys.stdout.isatty():
        say(content.decode("utf-8-sig").rstrip())
    else:
        click.echo(content, nl=False)


def wrote(files: Sequence[str], warnings: Sequence[str] = (), *, aside: bool = False) -> None:
    """`aside` keeps it out of the result, as JSON needs."""
    for file in files:
        (tell if aside else say)(f"Wrote {file}")
    for warning in warnings:
        warn(warning)


def tell(text: str) -> None:
    """For the person, and not part of the result."""
    with suppress(OSError):  # There is nowhere left to say so, and the result still stands.
        click.echo(safe(text), err=True)


def warn(text: str) -> None:
    tell(f"Warning: {text}")


def error(text: str) -> None:
    tell(f"Error: {text}")


def progress(items: Iterable[T], length: int, label: str) -> Iterator[T]:
    if length < _LONG_RUN or not (sys.stderr and sys.stderr.isatty()):
        yield from items
        return
    with click.progressbar(items, length, label, file=sys.stderr) as bar:
        yield from bar
