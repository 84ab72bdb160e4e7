"""Noticing that a refused file was typed in another of papergen's languages."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from papergen.game.errors import PapergenError, option
from papergen.game.mends import quoted
from papergen.language import typed
from papergen.language.catalogue import LANGUAGES
from papergen.language.voice import Voice
from papergen.reading.files.table import Table
from papergen.reading.text.lexicon import Lexicon, Topic
from papergen.reading.text.names import Names
from papergen.reading.text.plain import plain
from papergen.reading.text.vocabulary import Vocabulary

# The words that change a verdict. Fillers are too short and too widely shared to tell by.
_TELLING: dict[Topic, list[typed.Spelt]] = {
    "placement": [*typed.DIRECTIONS.values(), typed.RANGE],
    "shots": [*typed.ANSWERS.values(), typed.BLOCKBUSTER, typed.FIRING],
}
_HEADINGS = {"placement": typed.LIST_HEADINGS, "shots": typed.LOG_HEADINGS}
_ROWS_TO_JUDGE_BY = 200
_LONGEST_ROW = 400


@contextmanager
def naming_the_language(table: Table, lexicon: Lexicon) -> Iterator[None]:
    """Add the language to a refusal that one of its words caused. Only then are others loaded."""
    try:
        yield
    except PapergenError as error:
        rows = [row for sheet in (table, *table.other_sheets) for row in sheet.rows]
        line = re.search(r"\bline (\d+):", str(error))
        texts = [row.text for row in rows[:_ROWS_TO_JUDGE_BY]]
        refused = [row.text for row in rows if line and row.line == int(line[1])] or texts
        headings = [row.text for row in rows[:1] if len(row.filled) > 2]
        if hint := _hint(refused, texts, lexicon) or _hint(headings, texts, lexicon):
            raise type(error)(f"{error} {hint}") from None
        raise


def _hint(refused: list[str], whole_file: list[str], lexicon: Lexicon) -> str | None:
    """Where languages share the word, the rest of the file decides between them."""
    known = _words(lexicon.words.language, lexicon)
    at_fault, whole = (
        " ".join(f" {plain(text[:_LONGEST_ROW])} " for text in texts)
        for texts in (refused, whole_file)
    )
    causes, scores = {}, Counter[str]()
    for language in LANGUAGES:
        words = sorted(_words(language, lexicon) - known, key=lambda word: (-len(word), word))
        if cause := next((word for word in words if f" {word} " in at_fault), None):
            causes[language] = cause
            scores[language] = sum(f" {word} " in whole for word in words)
    if not scores:
        return None
    [(language, _)] = scores.most_common(1)
    return (
        f"If {quoted(causes[language])} is {LANGUAGES[language]}, "
        f"add {option('language', language)}."
    )


def _words(language: str, lexicon: Lexicon) -> set[str]:
    phrases = [*_TELLING[lexicon.topic], *_HEADINGS[lexicon.topic].values()]
    words = {word for phrase in phrases for word in Vocabulary(language).spellings(phrase)}
    names = Names(lexicon.game.rules, Voice.of(lexicon.game, language)).spellings
    return {word for word in (*words, *names) if len(word) > 1}
