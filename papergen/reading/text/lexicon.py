"""What may be typed in one game: its squares, its units' names, and the words of its language.

lexicon = lexicon_for(game, "de", Topic.PLACEMENT)
lexicon.parse_square("b3")       # Square(row=2, column=1)
lexicon.names.find("Kreuzer")    # the Cruiser
lexicon.known["waagerecht"]      # (Kind.DIRECTION, "right")
"""

import re
from functools import cached_property, lru_cache

from papergen.game.errors import LineError
from papergen.game.game import Game
from papergen.game.grid import Square, block, is_block
from papergen.language import typed_words
from papergen.language.forms import COLOURS, form_notes
from papergen.language.voice import Voice
from papergen.reading.files.table import Cell, Table, tidy_cell, without_stamps
from papergen.reading.text.ledger import Typed, fault
from papergen.reading.text.meanings import Answer, Direction, Topic
from papergen.reading.text.names import Names
from papergen.reading.text.plain import plain
from papergen.reading.text.squares import is_mangled, why_not_a_square
from papergen.reading.text.tokens import Kind, Token
from papergen.reading.text.vocabulary import Vocabulary, spellings_in

CHECK_MARKS = "✓✔✅☑√"
CROSSES = {*"xXхХ×✗✘✕✖❌"}
RIGHT_ARROWS = ("->", "-->", "=>", *">→⇒➡➔►▶")

# Whether a sheet is an attempt is judged by its top left corner, of so many rows and columns.
_CORNER_JUDGED = 100
_FEWEST_IN_AN_ATTEMPT = 4  # units or answers
_LABELS_IN_AN_ATTEMPT = 5  # A B C D E
_PARTED_SQUARE = re.compile(r"[^\W\d_][/:_]\d\d?\b")
_END_OF_A_NAME = re.compile("[:,]| .?.[0-9]")  # in "Cruiser: A1" or "Cruiser A1"
_SHORTEST_TELLING_ANSWER = 3  # letters. "No" and "x" are common in any note.
_EXAMPLE_WIDTH = 5  # squares. A unit with no set shape is shown in rows as long as this.

# The words of each topic, by kind and then by meaning. Where two kinds share a spelling, the later
# one has it.
_WORDS: dict[Topic, dict[Kind, typed_words.Spellings]] = {
    Topic.PLACEMENT: {
        Kind.FILLER: {"": typed_words.LIST_FILLERS},
        Kind.TO: {"": typed_words.RANGE},
        Kind.DIRECTION: typed_words.DIRECTIONS,
        Kind.LENGTH: typed_words.NUMBERS,
    },
    Topic.SHOTS: {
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
    Topic.PLACEMENT: {
        **dict.fromkeys((*RIGHT_ARROWS, "↔"), (Kind.DIRECTION, Direction.RIGHT)),
        **dict.fromkeys(("<-", "<--", *"<←⇐⬅◄◀"), (Kind.DIRECTION, Direction.LEFT)),
        **dict.fromkeys("↓⇓⬇▼", (Kind.DIRECTION, Direction.DOWN)),
        **dict.fromkeys("^↑⇑⬆▲", (Kind.DIRECTION, Direction.UP)),
        "↕": (Kind.DIRECTION, Direction.VERTICAL),
    },
    Topic.SHOTS: {
        **dict.fromkeys(RIGHT_ARROWS, (Kind.FILLER, "")),
        **dict.fromkeys(CHECK_MARKS + "💥🔥🎯", (Kind.ANSWER, Answer.HIT)),
        **dict.fromkeys("💦🌊💧", (Kind.ANSWER, Answer.MISS)),
    },
}


class Lexicon:
    """All that a reader looks up for one game, language and topic. `lexicon_for` makes one."""

    def __init__(self, game: Game, language: str, topic: Topic) -> None:
        """Gather the game's squares and names, and the words of English and this language."""
        self.game, self.labels, self.topic = game, game.labels, topic
        self.voice = Voice.of(game, language)
        # In a log, a name that two units share could make a true answer look false.
        self.names = Names(game.rules, self.voice, with_shared=topic == Topic.PLACEMENT)
        self.words = Vocabulary(language)
        # Finds a square that stands by itself in a text, and is no part of a word or a number.
        # An underscore is no part of a word, since it makes a line to write on.
        self.square = re.compile(rf"(?<![^\W_])(?<!['’]){self.labels.pattern}(?![^\W_]|[+.][0-9])")
        self.parse_square = lru_cache(maxsize=4096)(self.labels.parse_square)
        self.fillers = _WORDS[topic][Kind.FILLER][""]
        self.known = _SYMBOLS[topic] | _known_words(topic, language)
        self._phrase_starts = {spelling.split()[0] for spelling in self.known if " " in spelling}

    def may_start_a_phrase(self, word: str) -> bool:
        """Whether a word starts a known phrase of several, as "left" does "left to right"."""
        return plain(word).partition(" ")[0] in self._phrase_starts

    def matters(self, note: str) -> bool:
        """Whether a note holds a square, a unit or an answer, so that the user must be told.

        The title "Battleship" does not matter, and nor does an instruction that papergen wrote.
        """
        text = without_stamps(note)
        is_title = self.words.has(typed_words.TITLES, text)
        found = not is_title and (self.square.search(text) or self._telling.search(plain(text)))
        return bool(found) and not self.is_from_the_form(note)

    def is_an_attempt(self, table: Table) -> bool:
        """Whether a sheet is meant as a placement, or as a log, even if it cannot be read."""
        rows = table.rows[:_CORNER_JUDGED]
        cells = [cell for row in rows for cell in row.cells[:_CORNER_JUDGED] if cell]
        if self.topic == Topic.SHOTS:
            return sum(map(self._ends_in_an_answer, cells)) >= _FEWEST_IN_AN_ATTEMPT
        if self._has_column_labels(cells):
            return True
        return sum(map(self._starts_with_a_unit, cells)) >= _FEWEST_IN_AN_ATTEMPT

    def is_from_the_form(self, text: str) -> bool:
        """Whether a text is one of the instructions that papergen writes in an empty form."""
        return text.casefold() in self._form_notes

    @cached_property
    def example_entry(self) -> str:
        """A row of a list that could be typed in this game, such as "Carrier,A1–E1", for a mend."""
        unit = self.names.units[0]
        room = block(Square(0, 0), Square(unit.size // _EXAMPLE_WIDTH, _EXAMPLE_WIDTH - 1))
        squares = sorted(unit.shape or room[: unit.size])
        one_by_one = " ".join(map(self.voice.square, squares))
        return f"{unit.name},{self.voice.squares(squares) if is_block(squares) else one_by_one}"

    def not_a_square(self, token: Typed) -> LineError:
        """The error for a token or cell that should have been a square.

        The token's whole cell is quoted if that shows the cause better, as "(2,10)" does.
        """
        whole = token.cell.text.rpartition(": ")[2] if isinstance(token, Token) else ""
        shown = Cell(token.line, token.column, whole) if is_mangled(whole) else _in_full(token)
        return fault(shown, why_not_a_square(shown.text, self.labels))

    def _ends_in_an_answer(self, cell: str) -> bool:
        """Whether a cell's last word is an answer, as in "B3 hit"."""
        return bool(self.words.meaning(typed_words.ANSWERS, cell.rpartition(" ")[2]))

    def _starts_with_a_unit(self, cell: str) -> bool:
        """Whether a cell starts with a unit, as "Cruiser: A1" does. The square C1 does not."""
        is_a_square = self.square.fullmatch(cell)
        return not is_a_square and bool(self.names.find(_END_OF_A_NAME.split(cell)[0]))

    def _has_column_labels(self, cells: list[str]) -> bool:
        """Whether the map's first labels stand side by side, as they do over a grid."""
        labels = " ".join(map(self.labels.column_name, range(_LABELS_IN_AN_ATTEMPT)))
        return labels.upper() in " ".join(cells).upper()

    @cached_property
    def _telling(self) -> re.Pattern[str]:
        """Finds a word that makes a note matter: a unit or, in a log, a word about a shot."""
        words = [*self.names.spellings]
        if self.topic == Topic.SHOTS:
            answers = self.words.meanings(typed_words.ANSWERS)
            words += [word for word in answers if len(word) >= _SHORTEST_TELLING_ANSWER]
            words += self.words.spellings(typed_words.OUTCOMES)
            words += self.words.spellings(typed_words.BLOCKBUSTER)
        return re.compile(rf"\b(?:{'|'.join(map(re.escape, words))})\b")

    @cached_property
    def _form_notes(self) -> set[str]:
        """The instructions in this game's empty form, as they would be read back."""
        notes = [*form_notes(self.voice, self.game), self.voice.say(COLOURS)]
        return {tidy_cell(note).casefold() for note in notes}


@lru_cache(maxsize=32)
def lexicon_for(game: Game, language: str, topic: Topic) -> Lexicon:
    """The lexicon for a game, which is made once however many files are read."""
    return Lexicon(game, language, topic)


def _known_words(topic: Topic, language: str) -> dict[str, tuple[Kind, str]]:
    """The kind and meaning of each word, by its plain form.

    Where both languages have a spelling, English gives way: Portuguese "no" is not a miss.
    """
    return {
        spelling: (kind, meaning)
        for each in dict.fromkeys(("en", language))
        for kind, table in _WORDS[topic].items()
        for meaning, phrase in table.items()
        for spelling in spellings_in(phrase, each)
    }


def _in_full(typed: Typed) -> Typed:
    """A letter with the sign and number that follow it, as in "B/2". Anything else is as it was."""
    if isinstance(typed, Token) and (parted := _PARTED_SQUARE.match(typed.cell.text, typed.start)):
        return Cell(typed.line, typed.column, parted[0])
    return typed
