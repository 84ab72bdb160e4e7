"""Noticing that a refused file was typed in another language, alphabet or encoding."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from papergen.game.errors import PapergenError, option_name
from papergen.game.wording import quoted
from papergen.language import typed_words
from papergen.language.catalogue import LANGUAGES
from papergen.language.voice import Voice
from papergen.reading.files.table import Table
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.names import Names
from papergen.reading.text.plain import plain
from papergen.reading.text.squares import LIKE_A_SQUARE, wrong_alphabet
from papergen.reading.text.vocabulary import Vocabulary

# The words that change a verdict. Fillers are too short and too widely shared to tell by.
_TELLING = {
    "placement": [
        *typed_words.DIRECTIONS.values(),
        typed_words.RANGE,
        *typed_words.LIST_HEADINGS.values(),
    ],
    "shots": [
        *typed_words.ANSWERS.values(),
        typed_words.BLOCKBUSTER,
        typed_words.FIRING,
        *typed_words.LOG_HEADINGS.values(),
    ],
}
# Cyrillic and Polish, when Windows-1251 or 1250 is read as Windows-1252
_GARBLED = "[À-ÿ]{4}|[a-z][³¹¿][a-z]"


@contextmanager
def naming_the_language(table: Table, lexicon: Lexicon) -> Iterator[None]:
    """Add to a refusal what may lie behind it. Only then are other languages loaded."""
    try:
        yield
    except PapergenError as error:
        rows = [row for sheet in (table, *table.other_sheets) for row in sheet.rows]
        whole = "\n".join(row.text[:400] for row in rows[:200])
        refused = " ".join(row.text[:400] for row in rows if row.line == error.line)
        headings = " ".join(row.text[:400] for row in rows[:1] if len(row.filled) > 2)
        if re.search(_GARBLED, table.text):
            raise error.with_hints("Its letters look garbled, so save it in UTF-8.") from None
        hint = _language(refused or whole, whole, lexicon) or _language(headings, whole, lexicon)
        hints = filter(None, (None if error.line else _alphabet(whole, lexicon), hint))
        raise error.with_hints(*hints) from None


def _alphabet(text: str, lexicon: Lexicon) -> str | None:
    for square in re.findall(LIKE_A_SQUARE, text):
        if cause := wrong_alphabet(square, lexicon.labels):
            return f"{quoted(square)} is not a square: {cause}"
    return None


def _language(refused: str, whole: str, lexicon: Lexicon) -> str | None:
    """Where languages share the refused word, the rest of the file decides between them."""
    known = _words(lexicon.words.language, lexicon)
    refused, whole = f" {plain(refused)} ", f" {plain(whole)} "
    hints = []
    for language, name in LANGUAGES.items():
        words = sorted(_words(language, lexicon) - known, key=lambda word: (-len(word), word))
        if cause := next((word for word in words if f" {word} " in refused), None):
            hint = f"If {quoted(cause)} is {name}, add {option_name('language', language)}."
            hints.append((sum(f" {word} " in whole for word in words), hint))
    return max(hints, key=lambda each: each[0])[1] if hints else None


def _words(language: str, lexicon: Lexicon) -> set[str]:
    spellings = map(Vocabulary(language).spellings, _TELLING[lexicon.topic])
    names = Names(lexicon.game.rules, Voice.of(lexicon.game, language)).spellings
    return {word for word in set(names).union(*spellings) if len(word) > 1}
