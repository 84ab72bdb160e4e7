"""A sheet as columns under a row of headings, and what each column seems to hold."""

import re
from collections.abc import Callable
from typing import NamedTuple

from papergen.codes.code import tidy
from papergen.codes.typos import CODE_IN_TEXT
from papergen.game.notes import Note
from papergen.game.units import Unit
from papergen.language import typed_words
from papergen.reading.files.table import Row
from papergen.reading.players.shares import left_out
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Role
from papergen.reading.text.rows import HEADINGS_WITHIN

_ROWS_SAMPLED = 100  # to see what a column holds
_MOST_COLUMNS = 500
_SHORTEST_REQUEST = 4  # words, as in "Cruiser: type it as A1-C1"
# "2026/03/02", "10:11", or a spreadsheet's count of days such as "46083.4"
_TIME_OR_DATE = re.compile(r"\d{1,4}[-/.] ?\d\d?[-/.] ?\d\d|\d\d?:\d\d|\d{5}[.,]\d")
# What stands before squares that are only an example: "Cruiser? A1-C1", "Cruiser (A1-C1)".
_SIGN_OF_A_QUESTION = re.compile(r"\?|\([^)]*$")
_QUESTION_NUMBER = re.compile(r"Q\d")
# A quiz adds columns for each question: "QUESTION [Score]" and "Feedback - QUESTION".
_ADDED_BY_A_QUIZ = re.compile(r"(?P<before>.+) \[\D+\]|[^\d-]+ - (?P<after>.+)")


class HeadedColumn(NamedTuple):
    """A column's heading, and a sample of its filled cells."""

    at: int  # counted from 0
    heading: str
    sample: list[str]

    def mostly(self, test: Callable[[str], object]) -> bool:
        """Whether over half of its filled cells pass the test."""
        return sum(bool(test(text)) for text in self.sample) > len(self.sample) / 2

    def role(self, lexicon: Lexicon) -> Role:
        """The role that its heading would give it in a list."""
        return Role(lexicon.words.heading(typed_words.LIST_HEADINGS, self.heading).role or "")

    @property
    def holds_times(self) -> bool:
        """Whether it holds times or dates, as a form's Timestamp does."""
        return self.mostly(_TIME_OR_DATE.match)

    @property
    def holds_addresses(self) -> bool:
        """Whether it holds e-mail addresses."""
        return self.mostly(lambda text: "@" in text)

    @property
    def holds_codes(self) -> bool:
        """Whether it holds game codes. Some may be too badly mistyped to look like one."""
        codes = sum(bool(CODE_IN_TEXT.search(text)) for text in self.sample)
        return codes > 0 and codes >= len(self.sample) / 2


class HeadedSheet(NamedTuple):
    """The filled rows of a sheet, above and below its headings."""

    above: list[Row]
    headings: Row
    body: list[Row]
    columns: list[HeadedColumn]  # Those that a quiz adds for its scores are left out.
    code_columns: list[int]

    def code_on(self, rows: list[Row]) -> str | None:
        """What one player's rows have for a game code, if the sheet has a column for it."""
        typed = " ".join(row.cell(at) for row in rows for at in self.code_columns).strip()
        found = CODE_IN_TEXT.search(typed)
        return tidy(found[0] if found else typed) or None

    def notes_on_all_but(self, read: list[Row], lexicon: Lexicon) -> list[Note]:
        """A note on each row that was not read. A title has one only if it matters."""
        lines = {row.line for row in read}
        unread = [row for row in self.above if lexicon.matters(row.text)]
        return [left_out(row) for row in unread + self.body if row.line not in lines]


def headed_sheet(rows: list[Row], lexicon: Lexicon) -> HeadedSheet | None:
    """The rows under their headings, which are the fullest row near the top that places nothing."""
    possible = [row for row in rows[:HEADINGS_WITHIN] if _may_be_headings(row, lexicon)]
    if not possible:
        return None
    headings = max(possible, key=lambda row: len(row.texts))
    at = rows.index(headings)
    body = [row for row in rows[at:] if row.cells != headings.cells]  # They may be repeated.
    columns = _columns(headings, body[:_ROWS_SAMPLED])
    return HeadedSheet(rows[:at], headings, body, columns, [c.at for c in columns if c.holds_codes])


def _columns(headings: Row, sample: list[Row]) -> list[HeadedColumn]:
    """The columns under a row of headings, apart from those that a quiz adds."""
    return [
        HeadedColumn(at, heading, [row.cell(at) for row in sample if row.cell(at)])
        for at, heading in enumerate(headings.cells[:_MOST_COLUMNS])
        if not _is_added_by_a_quiz(heading, headings)
    ]


def _may_be_headings(row: Row, lexicon: Lexicon) -> bool:
    """Whether a row may be a sheet's headings, though a form's questions may show squares.

    It needs several cells, with no square outside a question such as "Cruiser? (A1-C1)". Beside a
    known heading, the squares may also be in long requests, or be units' letters such as "D1".
    """
    with_squares = [text for text in row.texts if lexicon.square.search(text)]
    if all(_is_a_question(text, lexicon) for text in with_squares):
        return len(row.texts) > 1
    has_a_heading = any(lexicon.words.meaning(typed_words.LIST_HEADINGS, t) for t in row.texts)
    are_requests = all(_count_words(text) >= _SHORTEST_REQUEST for text in with_squares)
    return has_a_heading and (are_requests or _has_each_units_letter(row, lexicon))


def unit_lettered(heading: str, lexicon: Lexicon) -> Unit | None:
    """The unit that a heading names by its letter: "C", or "D2" for the second of several."""
    unit, number = lexicon.names.by_letter(heading[:1]), heading[1:].strip()
    if unit and number:
        return unit if unit.count > 1 and number in map(str, range(1, unit.count + 1)) else None
    return unit


def _has_each_units_letter(row: Row, lexicon: Lexicon) -> bool:
    """Whether a row has the letter of every unit, and so "D1" in it is no square: "C,D1,D2"."""
    return {unit_lettered(text, lexicon) for text in row.texts} >= set(lexicon.names.units)


def _count_words(text: str) -> int:
    """How many words of only letters a cell has."""
    return sum(word.strip(":,.").isalpha() for word in text.split())


def _is_a_question(text: str, lexicon: Lexicon) -> bool:
    """Whether a cell with squares only asks for them: "Where is your Cruiser? Type A1-C1"."""
    square = lexicon.square.search(text)
    before = text[: square.start()] if square else text
    if CODE_IN_TEXT.search(text) or lexicon.words.is_in(typed_words.EXAMPLES, before):
        return True
    return bool(_SIGN_OF_A_QUESTION.search(before) or _QUESTION_NUMBER.match(text))


def _is_added_by_a_quiz(heading: str, headings: Row) -> bool:
    """Whether a heading is another with a label added, as in "Cruiser [Feedback]"."""
    match = _ADDED_BY_A_QUIZ.fullmatch(heading)
    return bool(match and (match["before"] or match["after"]) in headings.cells)
