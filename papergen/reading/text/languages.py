"""Noticing that a refused file was typed in another language, alphabet or encoding.

When "Cruiser,A5 bis C5" is refused, the error gains a hint that "bis" may be German.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from papergen.game.errors import PapergenError, option_name
from papergen.game.word_labels import Words
from papergen.game.wording import quoted
from papergen.language import typed_words
from papergen.language.catalogue import LANGUAGES
from papergen.language.voice import Voice
from papergen.reading.files.table import Row, Table
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Topic
from papergen.reading.text.names import Names
from papergen.reading.text.plain import plain
from papergen.reading.text.squares import LIKE_A_SQUARE, wrong_alphabet
from papergen.reading.text.vocabulary import Vocabulary

# The words that change a verdict. Fillers are too short and too widely shared to tell by.
_TELLING = {
    Topic.PLACEMENT: [
        *typed_words.DIRECTIONS.values(),
        typed_words.RANGE,
        *typed_words.LIST_HEADINGS.values(),
    ],
    Topic.SHOTS: [
        *typed_words.ANSWERS.values(),
        typed_words.BLOCKBUSTER,
        typed_words.FIRING,
        *typed_words.LOG_HEADINGS.values(),
    ],
}
_HEADINGS = {*typed_words.LIST_HEADINGS.values(), *typed_words.LOG_HEADINGS.values()}

# Only so much of a file is searched, so that a refusal stays quick.
_ROWS_SEARCHED = 200
_CHARACTERS_SEARCHED = 400  # of each row
_FEWEST_HEADINGS = 3  # A first row of fewer cells may be a title.


@contextmanager
def naming_the_language(table: Table, lexicon: Lexicon) -> Iterator[None]:
    """Add hints on the language, alphabet or encoding to any refusal raised in this block.

    Other languages' words are loaded only once there is a refusal.
    """
    try:
        yield
    except PapergenError as error:
        raise error.with_hints(*_hints(table, error.line, lexicon)) from None


def _hints(table: Table, refused_line: int | None, lexicon: Lexicon) -> list[str]:
    """Sentences on what may lie behind the refusal of one line, or of the whole file."""
    rows = [row for sheet in (table, *table.other_sheets) for row in sheet.rows]
    whole = _searched_text(rows[:_ROWS_SEARCHED])
    # The refusal of a line has already named that line's alphabet.
    alphabet = None if refused_line else _alphabet_hint(whole, lexicon)
    language = _language_hint(rows, refused_line, whole, lexicon)
    encoding = None if table.is_unicode else _encoding_hint(table.text, refused_line)
    return [hint for hint in (alphabet, language, encoding) if hint]


def _encoding_hint(text: str, refused_line: int | None) -> str | None:
    """A sentence for a file that is not Unicode, if what was refused has more than ASCII."""
    lines = enumerate(text.split("\n"), 1)
    if all(typed.isascii() for line, typed in lines if refused_line in (None, line)):
        return None
    return "The file is not in Unicode. If its letters were misread, save it in UTF-8."


def _searched_text(rows: list[Row]) -> str:
    """The start of each row, as one text."""
    return "\n".join(row.text[:_CHARACTERS_SEARCHED] for row in rows)


def _alphabet_hint(text: str, lexicon: Lexicon) -> str | None:
    """A sentence on the first square that is typed in the wrong alphabet, such as Д5."""
    for square in re.findall(LIKE_A_SQUARE, text):
        if cause := wrong_alphabet(square, lexicon.labels):
            return f"{quoted(square)} is not a square: {cause}"
    return None


def _language_hint(
    rows: list[Row], refused_line: int | None, whole: str, lexicon: Lexicon
) -> str | None:
    """A sentence on a foreign word in what was refused or, failing that, in the headings."""
    refused = _searched_text([row for row in rows if row.line == refused_line]) or whole
    headings = _searched_text([row for row in rows[:1] if len(row.filled) >= _FEWEST_HEADINGS])
    return _foreign_word_hint(refused, whole, lexicon) or _foreign_word_hint(
        headings, whole, lexicon
    )


def _foreign_word_hint(text: str, whole: str, lexicon: Lexicon) -> str | None:
    """A sentence that names a foreign word in the text, and the option that would read it.

    Where languages share the word, the one with the most words in the whole file is named. One
    heading is not enough to tell by, since English has "data" too.
    """
    known = _telling_words(lexicon.words.language, lexicon) | _lesson_words(lexicon)
    text, whole = f" {plain(text)} ", f" {plain(whole)} "
    words_in_file: dict[str, int] = {}  # by each language's hint
    for language, name in LANGUAGES.items():
        foreign = _telling_words(language, lexicon) - known
        in_file = {word for word in foreign if f" {word} " in whole}
        if len(in_file) == 1 and _tells_little(min(in_file), language, lexicon):
            continue
        if found := [word for word in foreign if f" {word} " in text]:
            longest = min(found, key=lambda word: (-len(word), word))
            hint = f"If {quoted(longest)} is {name}, add {option_name('language', language)}."
            words_in_file[hint] = len(in_file)
    return max(words_in_file, key=words_in_file.__getitem__, default=None)


def _lesson_words(lexicon: Lexicon) -> set[str]:
    """The words of a lesson's answers. The "est" of a French lesson is no sign of Italian."""
    answers = lexicon.labels.answers.values() if isinstance(lexicon.labels, Words) else ()
    return {word for answer in answers for word in plain(answer).split()}


def _tells_little(word: str, language: str, lexicon: Lexicon) -> bool:
    """Whether a word is only a heading, or may be a square with an l for its 1, as "Al" may."""
    may_be_a_square = re.fullmatch("[a-z]l", word) is not None
    return may_be_a_square or _is_only_a_heading(word, language, lexicon)


def _is_only_a_heading(word: str, language: str, lexicon: Lexicon) -> bool:
    """Whether a language's word heads a column, and is no direction, answer or the like."""
    words = Vocabulary(language)
    meanings = [phrase for phrase in _TELLING[lexicon.topic] if words.has(phrase, word)]
    return bool(meanings) and all(phrase in _HEADINGS for phrase in meanings)


@lru_cache(maxsize=32)  # Every pupil of a class may be refused.
def _telling_words(language: str, lexicon: Lexicon) -> set[str]:
    """The units' names and other words that could change a verdict, in English and a language."""
    spellings = map(Vocabulary(language).spellings, _TELLING[lexicon.topic])
    names = Names(lexicon.game.rules, Voice.of(lexicon.game, language)).spellings
    return {word for word in set(names).union(*spellings) if len(word) > 1}
