"""The options that name a game."""

import os
import re
from collections.abc import Iterable
from typing import NamedTuple

from papergen.codes.code import LABELLINGS
from papergen.game.errors import PapergenError, option_name
from papergen.game.grid import LARGEST_SIDE, SMALLEST_SIDE, Size
from papergen.game.labels import NAMES
from papergen.game.wording import quoted

DEFAULT_RULES = "land-sea-air"
_SIZE = r"\s*([0-9]{1,4})\s*(?:[xX×*]\s*([0-9]{1,4})\s*)?"  # 15, 20x12 or 20 × 12
_PER_CENT = r"\s*([0-9]{1,3})(?:\.0*)?\s*%?\s*"  # 40, 40% or 40.0
_ALL_LAND = 100


class GameOptions(NamedTuple):
    """The options that say which game is meant. One that was not given is None."""

    code: str | None = None
    rules: str | None = None
    seed: str | None = None
    size: Size | None = None
    land: int | None = None
    variants: tuple[str, ...] = ()
    map: str | None = None
    labels: str | None = None  # a name, or a file of words
    language: str = "en"  # whose code page the files may be in

    @property
    def coded_labels(self) -> str:
        """The labels as a game code has them. To a code, blank labels and words are "letters"."""
        return self.labels if self.labels in LABELLINGS else "letters"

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
        labels: object,
        language: str = "en",
    ) -> "GameOptions":
        """Check and tidy the values that were given for the flags with these names."""
        return cls(
            text_from(game, "game"),
            text_from(rules, "rules"),
            text_from(seed, "seed"),
            _size_from(size),
            _land_from(land),
            words_from(variant or ()),
            text_from(map, "map"),
            _labels_from(labels),
            language,
        )


def _labels_from(value: object) -> str | None:
    """A built-in labelling's name in lower case, such as "blank"; or else a path as typed."""
    text = text_from(value, "labels")
    return name if text and (name := text.strip().lower()) in NAMES else text


def _size_from(value: object) -> Size | None:
    """Columns and rows, from 15, "20x12" or (20, 12). A size past the limits is refused."""
    if value is None:
        return None
    text = "x".join(map(str, value)) if isinstance(value, tuple | list) else str(value)
    if match := re.fullmatch(_SIZE, text):
        size = int(match[1]), int(match[2] or match[1])
        if min(size) >= SMALLEST_SIDE and max(size) <= LARGEST_SIDE:
            return size
    raise PapergenError(
        f"{option_name('size')} {quoted(text)} is not a size. Give one number, such as 15, or "
        f"columns and rows, such as 20x12, each from {SMALLEST_SIDE} to {LARGEST_SIDE}."
    )


def _land_from(value: object) -> int | None:
    """A whole per cent of land, from 40 or "40%"."""
    if value is None:
        return None
    match = re.fullmatch(_PER_CENT, str(value))
    if not match or int(match[1]) > _ALL_LAND:
        raise PapergenError(
            f"{option_name('land')} {quoted(value)} is not a share of land. "
            "Give a whole per cent from 0 to 100, such as 40."
        )
    return int(match[1])


def text_from(value: object, keyword: str) -> str | None:
    """The option `keyword` as text, such as a seed, a code or a path; or None if not given.

    An empty one is refused, since it is usually a shell variable that was not set.
    """
    if value is None:
        return None
    text = os.fspath(value) if isinstance(value, os.PathLike) else str(value)
    if not text.strip():
        raise PapergenError(f"{option_name(keyword)} is empty. Give it a value, or leave it out.")
    return str(text)


def words_from(value: str | Iterable[str]) -> tuple[str, ...]:
    """Lower-case words, from a list or from text with commas."""
    text = value if isinstance(value, str) else ",".join(map(str, value))
    return tuple(text.lower().replace(",", " ").split())
