"""Options as people give them, checked once for the command line and for Python."""

import locale
import os
import re
from collections.abc import Iterable
from typing import NamedTuple

from papergen.game.errors import PapergenError, option
from papergen.game.grid import LARGEST_SIDE, SMALLEST_SIDE, Size
from papergen.game.mends import did_you_mean, quoted
from papergen.printing.draw.papers import PAPERS

PARTS = ("sheets", "tracking", "cards", "rules")
_DEFAULT_PARTS = ("sheets", "cards", "rules")
_LETTER_LOCALES = (
    r"[_-](US|CA|MX|PH|PR|BZ|CL|CO|CR|DO|GT|NI|PA|SV|VE)\b|United States|Canada|Mexico"
)


class GameOptions(NamedTuple):
    """The options that name a game. None is one that was not given."""

    code: str | None = None
    rules: str | None = None
    seed: str | None = None
    size: Size | None = None
    land: int | None = None
    variants: tuple[str, ...] = ()
    map: str | None = None

    @classmethod
    def of(
        cls,
        *,
        game: object = None,
        rules: object,
        seed: object,
        size: object,
        land: object,
        variant: Iterable[str] | None,
        map: object,
    ) -> "GameOptions":
        """From the values of the flags with these names."""
        return cls(
            text_from(game, "game"),
            text_from(rules, "rules"),
            text_from(seed, "seed"),
            _size_from(size),
            _land_from(land),
            _words_from(variant or ()),
            text_from(map, "map"),
        )


def _size_from(value: object) -> Size | None:
    if value is None:
        return None
    text = "x".join(map(str, value)) if isinstance(value, tuple | list) else str(value)
    if match := re.fullmatch(r"\s*([0-9]{1,4})\s*(?:[xX×*]\s*([0-9]{1,4})\s*)?", text):
        size = int(match[1]), int(match[2] or match[1])
        if min(size) >= SMALLEST_SIDE and max(size) <= LARGEST_SIDE:
            return size
    raise PapergenError(
        f"{option('size')} {quoted(text)} is not a size. Give one number, such as 15, or "
        f"columns and rows, such as 20x12, each from {SMALLEST_SIDE} to {LARGEST_SIDE}."
    )


def _land_from(value: object) -> int | None:
    if value is None:
        return None
    match = re.fullmatch(r"\s*([0-9]{1,3})(?:\.0*)?\s*%?\s*", str(value))
    if not match or int(match[1]) > 100:
        raise PapergenError(
            f"{option('land')} {quoted(value)} is not a share of land. "
            "Give a whole per cent from 0 to 100, such as 40."
        )
    return int(match[1])


def text_from(value: object, keyword: str) -> str | None:
    """A seed, code, secret or path. An empty one is usually a shell variable that was not set."""
    if value is None:
        return None
    text = os.fspath(value) if isinstance(value, os.PathLike) else str(value)
    if not text.strip():
        raise PapergenError(f"{option(keyword)} is empty. Give it a value, or leave it out.")
    return str(text)


def _words_from(value: str | Iterable[str]) -> tuple[str, ...]:
    """Lower-case words, from a list or from text with commas."""
    text = value if isinstance(value, str) else ",".join(map(str, value))
    return tuple(text.lower().replace(",", " ").split())


def parts_from(value: str | Iterable[str] | None) -> tuple[str, ...]:
    parts = _DEFAULT_PARTS if value is None else _words_from(value)
    if unknown := [part for part in parts or [""] if part not in PARTS]:
        part = unknown[0]
        raise PapergenError(f"A kit has no part {quoted(part)}. {did_you_mean(part, PARTS)}")
    return parts


def paper_from(value: str | None) -> str:
    source = option("paper") if value is not None else "PAPERGEN_PAPER"
    if value is None:
        value = os.environ.get(source) or _local_paper()
    if (paper := str(value).strip().lower()) not in PAPERS:
        raise PapergenError(f"{source} is {quoted(value)}. {did_you_mean(value, PAPERS)}")
    return paper


def _local_paper() -> str:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    # Windows sets none of these, but names its locale.
    name = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return "letter" if re.search(_LETTER_LOCALES, name) else "a4"
