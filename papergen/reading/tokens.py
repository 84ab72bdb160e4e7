"""A row of a list or a log, cut into tokens. Each piece of text is classified here, once."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from papergen.game.errors import PapergenError
from papergen.game.grid import Square
from papergen.game.shooting.answers import Result
from papergen.game.units import Unit
from papergen.reading.files.table import Row
from papergen.reading.names import Names, plain
from papergen.reading.squares import is_mangled, spans, within_limit

Kind = Literal["squares", "name", "direction", "answer", "blockbuster", "letter", "number", "other"]

_DIRECTIONS = {
    (0, 1): "h r across right horizontal horizontally horiz east",
    (1, 0): "v d down vertical vertically vert downwards south",
    (0, -1): "left west",
    (-1, 0): "up upwards north",
}
_ANSWERS: dict[Result, str] = {
    "miss": "m o miss missed misses water splash no",
    "hit": "h x hit hits yes",
    "destroyed": "destroyed destroy sunk sank sink sinks sunken killed kill dead",
    "repeat": "repeat repeated again already",
}
DIRECTIONS = {word: step for step, words in _DIRECTIONS.items() for word in words.split()}
ANSWERS = {word: result for result, words in _ANSWERS.items() for word in words.split()}
_BLOCKBUSTER = {"blockbuster", "buster", "bomb", "bb"}
_FILLER_WORDS = (
    "all an and at block called end ends from goes going in is it my on plus square squares start "
    "starts the to you your first second third fourth 1st 2nd 3rd 4th"
)
_FILLERS = set(_FILLER_WORDS.split())

_REMARK = re.compile(r"(\([^()]*[^\W\d_]{3}[^()]*\)|(?:^|(?<=\s))(?:# |//).*)")
_LABEL = re.compile(r"([^:]{1,120}):(?:\s|$)")
_COUNT = re.compile(r"(?<=[a-z)] )[x×]\d(?=:|$)")  # as in "Cruisers x2"
_WORD = re.compile(r"#[A-Z/0]+[!?]|[^\s,;:|&()\[\]\"=/]+")
_ONE_TO_NINE = set("123456789")  # as in "Cruiser 2"
_DIGIT = re.compile(r"\d")
_PROSE = 60  # So many words with no digit among them are only a note.
MOST_WORDS = 20_000


class Token(NamedTuple):
    """A lone "letter" may be a unit, a direction or an answer: that depends on where it stands."""

    kind: Kind
    text: str
    cell: int
    squares: tuple[Square, ...] = ()
    unit: Unit | None = None

    @property
    def word(self) -> str:
        return plain(self.text)

    @property
    def is_suspect(self) -> bool:
        """Whether it is no square, but may have been meant as one."""
        if self.kind not in ("letter", "number", "other") or self.is_remark:
            return False
        return len(self.text) <= 2 or any(map(str.isdigit, self.text)) or is_mangled(self.text)

    @property
    def is_remark(self) -> bool:
        return self.kind == "other" and _REMARK.fullmatch(self.text) is not None


def worth_reading(rows: Sequence[Row]) -> list[Row]:
    """The rows that may hold a unit or a shot, once they are known to be quick to read."""
    kept, total = [], 0
    for row in rows:
        words = len(_WORD.findall(row.text))
        if row.text.strip() and (words < _PROSE or _DIGIT.search(row.text)):
            kept.append(row)
            total += words
            if total > MOST_WORDS or words > MOST_WORDS // 10:
                raise PapergenError(
                    f"it is over the limit of {MOST_WORDS:,} words, or {MOST_WORDS // 10:,} on one "
                    "row. Is it the right file?"
                )
    return kept


def tokens_in(cells: Sequence[str], names: Names) -> list[Token]:
    tokens, squares = [], 0
    for index, cell in enumerate(cells):
        for token in _cell(" ".join(cell.split()), index, names) if cell else ():
            tokens.append(token)
            within_limit(squares := squares + len(token.squares))
    return tokens


def _cell(text: str, cell: int, names: Names) -> Iterator[Token]:
    label = _LABEL.match(text)
    # A name before a colon is a name, even if it looks like a square: "C1: B3-B6".
    if label and (unit := names.find(label[1])):
        yield Token("name", label[0].strip(), cell, unit=unit)
        text = text[label.end() :]
    for piece, unit in names.odd_ones_in(_COUNT.sub("", text)):
        if unit:
            yield Token("name", piece, cell, unit=unit)
        else:
            yield from _remarks_apart(piece, cell, names)


def _remarks_apart(text: str, cell: int, names: Names) -> Iterator[Token]:
    for index, piece in enumerate(_REMARK.split(text)):
        tokens = list(_squares_apart(piece, cell, names))
        # Brackets round known words, as in "hit (Cruiser)", are no remark.
        if index % 2 and (piece[0] != "(" or any(token.kind == "other" for token in tokens)):
            tokens = [Token("other", piece, cell)]
        yield from tokens


def _squares_apart(text: str, cell: int, names: Names) -> Iterator[Token]:
    end = 0
    for span in spans(text):
        if between := text[end : span.start].strip():
            yield from _words(between, cell, names)
        yield Token("squares", text[span.start : span.end], cell, span.squares)
        end = span.end
    if text[end:]:
        yield from _words(text[end:], cell, names)


def _words(text: str, cell: int, names: Names) -> Iterator[Token]:
    words = [word.strip(".-") for word in _WORD.findall(text) if plain(word)]
    while words:
        length, unit = _leading_name(words, names)
        if unit:
            yield Token("name", " ".join(words[:length]), cell, unit=unit)
        elif plain(words[0]) not in _FILLERS:
            kind = _kind(words[0])
            yield Token(kind, words[0], cell, unit=names.exactly(words[0]))
        del words[:length]


def _leading_name(words: list[str], names: Names) -> tuple[int, Unit | None]:
    """The longest name that the words start with, since "aircraft" starts "aircraft carrier"."""
    for length in range(min(len(words), names.most_words + 1), 0, -1):
        name = " ".join(words[:length])
        if len(words[0]) > 1 and name[-1].isalpha() and (unit := names.find(name)):
            is_numbered = "".join(words[length : length + 1]).lstrip("#") in _ONE_TO_NINE
            return length + is_numbered, unit
    return 1, None


def _kind(text: str) -> Kind:
    word = plain(text)
    if re.fullmatch(r"#?\d+(\.0*)?", text):
        return "number"
    if len(word) == 1:
        return "letter"
    if word in _BLOCKBUSTER:
        return "blockbuster"
    return "direction" if word in DIRECTIONS else "answer" if word in ANSWERS else "other"
