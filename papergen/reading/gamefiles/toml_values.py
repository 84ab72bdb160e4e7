"""The plain values of a rule file, each checked, with an error that names its key and the mend."""

import unicodedata
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from papergen.game.errors import PapergenError
from papergen.game.wording import did_you_mean, quoted
from papergen.reading.text.plain import plain

LONGEST_NAME = 80
RULE_KEYS = ("name", "size", "land", "touching", "name_unit_on", "variants", "note", "unit")

Toml = dict[str, Any]
Word = TypeVar("Word", bound=str)


@contextmanager
def within(part: str) -> Iterator[None]:
    """Put a part of the file, such as "[[unit]] 2", before any error met while reading it."""
    try:
        yield
    except PapergenError as error:
        raise PapergenError(f"{part}: {error.cause}") from None


def wrong_value(key: str, value: object, wanted: str) -> PapergenError:
    """The error for a value that is missing or wrong. `wanted` follows the words "Make it"."""
    found = "is missing" if value is None else f"is {quoted(value)}"
    return PapergenError(f"{key} {found}. Make it {wanted}.")


def first_unknown_key(table: Toml, known: Collection[str]) -> str | None:
    """The first key of the table that is not one of these, if there is one."""
    return next((key for key in table if key not in known), None)


def whole_number(value: object, key: str, least: int, most: int) -> int:
    """The value, which must be a whole number in this range, and not text or `true`."""
    if type(value) is not int or not least <= value <= most:
        raise wrong_value(key, value, f"a whole number from {least} to {most}, without quotes")
    return value


def one_of(table: Toml, key: str, known: Collection[Word], default: Word) -> Word:
    """Whichever of the known words a key is set to, in any letter case."""
    value = table.get(key, default)
    for word in known:
        if word == str(value).strip().lower():
            return word
    raise PapergenError(f"{key} is {quoted(value)}. {did_you_mean(value, known)}")


def printable_name(value: object, key: str) -> str:
    """The value as a name, which must be short and printable, and have a letter or a digit."""
    name = on_one_line(value) if isinstance(value, str) else ""
    if not plain(name) or len(name) > LONGEST_NAME or not name.isprintable():
        raise wrong_value(key, value, f'a name in "quotes", of up to {LONGEST_NAME} characters')
    return name


def on_one_line(text: str) -> str:
    """Text with single spaces, and with each accent joined to its letter."""
    return " ".join(unicodedata.normalize("NFC", text).split())
