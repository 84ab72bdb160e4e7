"""Stamps: what papergen puts in the files that it writes, to read back for itself."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from papergen.codes.code import tidy
from papergen.codes.seal import SALT_IN_TEXT
from papergen.codes.typos import CODE_IN_TEXT
from papergen.game.errors import PapergenError
from papergen.game.wording import listed
from papergen.language.catalogue import LANGUAGES
from papergen.language.forms import WORD_LABELS
from papergen.reading.files.cells import Row

_LANGUAGE_IN_TEXT = re.compile(rf"\blanguage-(?:{'|'.join(LANGUAGES)})\b", re.IGNORECASE)
_WORD_LABELS_IN_TEXT = re.compile(WORD_LABELS, re.IGNORECASE)
_STAMPS = (CODE_IN_TEXT, SALT_IN_TEXT, _LANGUAGE_IN_TEXT, _WORD_LABELS_IN_TEXT)
_MOST_NAMED = 3  # stamps of one kind, in a message


class Stamps(NamedTuple):
    """The stamps that a file has. They may stand anywhere in it."""

    code: str | None = None
    salt: str | None = None
    language: str | None = None  # "de", from the stamp "language-de"
    has_word_labels: bool = False
    codes: tuple[str, ...] = ()  # A class's sheet may have several, of which `code` is the first.


def stamps_in(rows: Iterable[Row], *, several_codes: bool = False) -> Stamps:
    """Find the stamps in these rows. Two of a kind must agree, unless codes may be several."""
    lines = [(row.line, row.text) for row in rows]
    codes = codes_in(text for _, text in lines)
    if len(codes) > 1 and not several_codes:
        _only_stamp(lines, CODE_IN_TEXT, "game code")
    language = _only_stamp(lines, _LANGUAGE_IN_TEXT, "language")
    return Stamps(
        code=next(iter(codes), None),
        salt=_only_stamp(lines, SALT_IN_TEXT, "salt"),
        language=language and language[-2:].lower(),
        has_word_labels=any(_WORD_LABELS_IN_TEXT.search(text) for _, text in lines),
        codes=codes,
    )


def codes_in(texts: Iterable[str]) -> tuple[str, ...]:
    """The different game codes in some texts, in order."""
    return tuple(dict.fromkeys(tidy(code) for text in texts for code in CODE_IN_TEXT.findall(text)))


def stamped_language(data: bytes) -> str | None:
    """The language stamp of a file that is not decoded yet. It is the same in any code page."""
    found = _LANGUAGE_IN_TEXT.search(data.decode("ascii", "replace"))
    return found[0][-2:].lower() if found else None


def without_stamps(text: str) -> str:
    """The text with every stamp taken out."""
    for stamp in _STAMPS:
        text = stamp.sub("", text)
    return text.strip()


def _only_stamp(lines: list[tuple[int, str]], stamp: re.Pattern[str], name: str) -> str | None:
    """The stamp of one kind, if there is one. `name` is what a refusal calls that kind."""
    line_of = {tidy(found): line for line, text in lines for found in stamp.findall(text)}
    if len(line_of) > 1:
        places = [f"{found} (line {line})" for found, line in line_of.items()]
        raise PapergenError(
            f"it has more than one {name}: {listed(places[:_MOST_NAMED])}. Keep only one."
        )
    return next(iter(line_of), None)
