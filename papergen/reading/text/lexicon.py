"""What may be typed in one game: its squares, its units' names, and the words of its language."""

import re
from functools import cached_property, lru_cache
from typing import Literal

from papergen.game.errors import LineError
from papergen.game.game import Game
from papergen.game.grid import Square, block, is_block
from papergen.language import typed_words
from papergen.language.forms import COLOURS, form_notes
from papergen.language.voice import Voice
from papergen.reading.files.table import Cell, Table, tidy_cell, without_stamps
from papergen.reading.text.ledger import Typed, fault
from papergen.reading.text.names import Names
from papergen.reading.text.plain import plain
from papergen.reading.text.squares import is_mangled, why_not_a_square
from papergen.reading.text.tokens import Kind, Token
from papergen.reading.text.vocabulary import Vocabulary, spellings_in

Topic = Literal["placement", "shots"]

CHECK_MARKS = "✓✔✅☑√"
CROSSES = {*"xXхХ×✗✘✕✖❌"}
RIGHT_ARROWS = ("->", "-->", "=>", *">→⇒➡➔►▶")

# The words of each topic. The chosen language comes before English, since Portuguese "no" is no
# miss. Within a language, the later of two kinds has a spelling that they share.
_WORDS: dict[Topic, dict[Kind, typed_words.Spellings]] = {
    "placement": {
        Kind.FILLER: {"": typed_words.LIST_FILLERS},
        Kind.TO: {"": typed_words.RANGE},
        Kind.DIRECTION: typed_words.DIRECTIONS,
        Kind.LENGTH: typed_words.NUMBERS,
    },
    "shots": {
        Kind.FILLER: {"": typed_words.LOG_FILLERS},
        Kind.TO: {"": typed_words.RANGE},
        Kind.PRONOUN: {"": typed_words.PRONOUNS},
        Kind.FIRING: {"": typed_words.FIRING},
        Kind.TURN: {"": typed_words.TURNS},
        Kind.BLOCKBUSTER: {"": typed_words.BLOCKBUSTER},
        Kind.ANSWER: typed_words.ANSWERS,
    },
}
_SYMBOLS: dict[Topic, dict[str, tuple[Kind, str]]] = {
    "placement": {
        **dict.fromkeys((*RIGHT_ARROWS, "↔"), (Kind.DIRECTION, "right")),
        **dict.fromkeys(("<-", "<--", *"<←⇐⬅◄◀"), (Kind.DIRECTION, "left")),
        **dict.fromkeys("↓⇓⬇▼", (Kind.DIRECTION, "down")),
        **dict.fromkeys("^↑⇑⬆▲", (Kind.DIRECTION, "up")),
        "↕": (Kind.DIRECTION, "vertical"),
    },
    "shots": {
        **dict.fromkeys(RIGHT_ARROWS, (Kind.FILLER, "")),
        **dict.fromkeys(CHECK_MARKS + "💥🔥🎯", (Kind.ANSWER, "hit")),
        **dict.fromkeys("💦🌊💧", (Kind.ANSWER, "miss")),
    },
}


class Lexicon:
    def __init__(self, game: Game, language: str, topic: Topic) -> None:
        self.game, self.labels, self.topic = game, game.labels, topic
        self.voice = Voice.of(game, language)
        self.names, self.words = Names(game.rules, self.voice), Vocabulary(language)
        self.square = re.compile(rf"(?<![\w'’]){self.labels.pattern}(?!\w|[+.][0-9])")
        self.parse_square = lru_cache(maxsize=4096)(self.labels.parse_square)
        self.fillers = _WORDS[topic][Kind.FILLER][""]
        # The kind and meaning of each symbol, and of each word in its plain form.
        self.known = _SYMBOLS[topic] | {
            spelling: (kind, meaning)
            for each in dict.fromkeys(("en", language))
            for kind, table in _WORDS[topic].items()
            for meaning, phrase in table.items()
            for spelling in spellings_in(phrase, each)
        }
        self.phrase_starts = {spelling.split()[0] for spelling in self.known if " " in spelling}

    def matters(self, note: str) -> bool:
        """Whether a note holds a square, a unit or an answer, so that the user must be told."""
        text = without_stamps(note)
        is_title = self.words.has(typed_words.TITLES, text)
        found = not is_title and (self.square.search(text) or self._telling.search(plain(text)))
        return bool(found) and not self.is_from_the_form(note)

    def is_an_attempt(self, table: Table) -> bool:
        """Whether a sheet is meant as a placement, or as a log, even if it cannot be read."""
        cells = [cell for row in table.rows[:100] for cell in row.cells[:100] if cell]
        if self.topic == "shots":
            ends = (cell.rpartition(" ")[2] for cell in cells)
            return sum(bool(self.words.meaning(typed_words.ANSWERS, end)) for end in ends) > 3
        if " ".join(map(self.labels.column_name, range(5))).upper() in " ".join(cells).upper():
            return True
        starts = (re.split("[:,]| .?.[0-9]", c)[0] for c in cells if not self.square.fullmatch(c))
        return sum(bool(self.names.find(start)) for start in starts) > 3

    def is_from_the_form(self, text: str) -> bool:
        return text.casefold() in self._form_notes

    @cached_property
    def example_entry(self) -> str:
        """A row of a list that could be typed in this game, for a mend to show."""
        unit = self.names.units[0]
        squares = sorted(unit.shape or block(Square(0, 0), Square(unit.size // 5, 4))[: unit.size])
        each = " ".join(map(self.voice.square, squares))
        return f"{unit.name},{self.voice.squares(squares) if is_block(squares) else each}"

    def not_a_square(self, token: Typed) -> LineError:
        """The whole cell is quoted if it shows the cause better, as "(2,10)" does."""
        whole = token.cell.text.rpartition(": ")[2] if isinstance(token, Token) else ""
        shown = Cell(token.line, token.column, whole) if is_mangled(whole) else token
        return fault(shown, why_not_a_square(shown.text, self.labels))

    @cached_property
    def _telling(self) -> re.Pattern[str]:
        words = [*self.names.spellings]
        if self.topic == "shots":
            words += [word for word in self.words.meanings(typed_words.ANSWERS) if len(word) > 2]
            words += self.words.spellings(typed_words.OUTCOMES) | self.words.spellings(
                typed_words.BLOCKBUSTER
            )
        return re.compile(rf"\b(?:{'|'.join(map(re.escape, words))})\b")

    @cached_property
    def _form_notes(self) -> set[str]:
        notes = [*form_notes(self.voice, self.game), self.voice.say(COLOURS)]
        return {tidy_cell(note).casefold() for note in notes}


@lru_cache(maxsize=32)
def lexicon_for(game: Game, language: str, topic: Topic) -> Lexicon:
    return Lexicon(game, language, topic)
