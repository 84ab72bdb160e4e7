"""Results, warnings and errors, made safe for the terminal. click prints its own help."""

import io
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, TextIO, TypeVar

import click

T = TypeVar("T")

# Text from a file must not be able to move the cursor, recolour the screen or reorder a line.
_STEERING = [
    *range(0x00, 0x09),  # Control characters, apart from the tab and the line feed
    *range(0x0B, 0x20),
    *range(0x7F, 0xA0),
    *range(0x202A, 0x202F),  # Marks that override or isolate the direction of writing
    *range(0x2066, 0x206A),
]
_HARMLESS = dict.fromkeys(_STEERING, "?")
_ASCII_TWINS = str.maketrans({"×": "x", "–": "-", "·": "-", "’": "'", "“": '"', "”": '"'})
_FEWEST_FOR_A_PROGRESS_BAR = 20


def prepare_streams() -> None:
    """Set up the standard streams so that neither an odd character nor a closed one crashes."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Python makes a closed stream None, and click would drop the result without a word. In its
    # place goes an empty input, or an output that fails as a full one does.
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w", errors="replace")


def use_utf8_unless_it_can_show(text: str) -> None:
    """Write standard output in UTF-8, if it is a file or pipe whose encoding lacks these letters.

    On Windows such output is in the system's code page, where Russian may be only question marks.
    """
    stream = sys.stdout
    if isinstance(stream, io.TextIOWrapper) and not stream.isatty() and not _can_show(text):
        stream.reconfigure(encoding="utf-8", errors="replace")


def _can_show(text: str) -> bool:
    """Whether the encoding of standard output has every letter of the text."""
    letters = "".join(filter(str.isalpha, text))
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    if encoding == "ascii":  # click takes that for a mistake, and writes UTF-8.
        return True
    return letters.encode(encoding, "ignore").decode(encoding) == letters


@cache
def _warn_once_of_lost_letters() -> None:
    """Say why the output has question marks in it, and how to get the letters."""
    warn(
        f"The output is in {sys.stdout.encoding}, so ? stands for each letter that it lacks. "
        "To get them all, set the variable PYTHONIOENCODING to utf-8."
    )


def abandon(stream: TextIO) -> None:
    """Throw away whatever else is written to a stream that has failed.

    Otherwise Python tries it once more as it exits, complains, and changes the exit code.
    """
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def safe(text: str) -> str:
    """The text with ? for each control character, and plain punctuation unless output is UTF."""
    text = text.translate(_HARMLESS)
    encoding = getattr(sys.stdout, "encoding", None) or ""
    return text if encoding.lower().startswith("utf") else text.translate(_ASCII_TWINS)


def coloured(text: str, **style: Any) -> str:
    """Safe text, in colour if standard output is a terminal that wants it."""
    wanted = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    return click.style(safe(text), **style) if wanted else safe(text)


def say(text: str = "", **style: Any) -> None:
    """Print a line of the result, on standard output. `style` is as for `click.style`."""
    if not text.isascii() and not _can_show(text):
        _warn_once_of_lost_letters()
    click.echo(coloured(text, **style) if style else safe(text))


def say_json(value: object) -> None:
    """Print a result as one line of JSON."""
    import json

    click.echo(json.dumps(value))


def send_file(content: bytes) -> None:
    """Print a file's content: byte for byte into a pipe or file, or as safe text on a terminal."""
    if sys.stdout.isatty():
        say(content.decode("utf-8-sig").rstrip())
    else:
        click.echo(content, nl=False)


def wrote(files: Sequence[str], warnings: Sequence[str] = (), *, aside: bool = False) -> None:
    """Name the files that were written, and give any warnings about them.

    With `aside` the names go to standard error, so that they cannot spoil JSON.
    """
    for file in files:
        (tell if aside else say)(f"Wrote {file}")
    for warning in warnings:
        warn(warning)


def tell(text: str) -> None:
    """Print a line that is for the person and no part of the result, on standard error."""
    try:
        click.echo(safe(text), err=True)
    except OSError:  # There is nowhere left to say so, and the result still stands.
        abandon(sys.stderr)


def warn(text: str) -> None:
    """Print a warning, on standard error."""
    tell(f"Warning: {text}")


def error(text: str) -> None:
    """Print an error, on standard error."""
    tell(f"Error: {text}")


def progress(items: Iterable[T], length: int, label: str) -> Iterator[T]:
    """Yield the items, with a progress bar if there are many and a person is watching."""
    if length < _FEWEST_FOR_A_PROGRESS_BAR or not (sys.stderr and sys.stderr.isatty()):
        yield from items
        return
    with click.progressbar(items, length, label, file=sys.stderr) as bar:
        yield from bar
