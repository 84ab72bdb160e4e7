"""One game's squares, names and words, and the cutting of a cell into tokens with them."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Literal

from papergen.game.errors import LineError
from papergen.game.game import Game
from papergen.game.grid import Square, block, is_block
from papergen.language import typed
from papergen.language.forms import COLOURS, form_notes
from papergen.language.voice import Voice
from papergen.reading.files.source import on_line
from papergen.reading.files.table import Cell, Table, tidy_cell, without_stamps
from papergen.reading.text.ledger import Typed, fault
from papergen.reading.text.names import Names
from papergen.reading.text.squares import between, is_mangled, why_not_a_square, within_limit
from papergen.reading.text.tokens import Kind, Token
from papergen.reading.text.vocabulary import LONGEST_PHRASE, Vocabulary, plain

Topic = Literal["placement", "shots"]

CHECK_MARKS = "✓✔✅☑√"
CROSSES = {*"xXхХ×✗✘✕✖❌"}

# The words of each topic. Where two kinds share a spelling, the later one has it.
_WORDS: dict[Topic, dict[Kind, typed.Spellings]] = {
    "placement": {
        "filler": {"": typed.LIST_FILLERS},
        "to": {"": typed.RANGE},
        "direction": typed.DIRECTIONS,
        "length": typed.NUMBERS,
    },
    "shots": {
        "filler": {"": typed.LOG_FILLERS},
        "to": {"": typed.RANGE},
        "pronoun": {"": typed.PRONOUNS},
        "firing": {"": typed.FIRING},
        "turn": {"": typed.TURNS},
        "blockbuster": {"": typed.BLOCKBUSTER},
        "answer": typed.ANSWERS,
    },
}
RIGHT_ARROWS = ("->", "=>", *">→⇒➡➔►▶")
_SYMBOLS: dict[Topic, dict[str, tuple[Kind, str]]] = {
    "placement": {
        **dict.fromkeys((*RIGHT_ARROWS, "↔"), ("direction", "right")),
        **dict.fromkeys(("<-", *"<←⇐⬅◄◀"), ("direction", "left")),
        **dict.fromkeys("↓⇓⬇▼", ("direction", "down")),
        **dict.fromkeys("^↑⇑⬆▲", ("direction", "up")),
        "↕": ("direction", "vertical"),
    },
    "shots": {
        **dict.fromkeys(RIGHT_ARROWS, ("filler", "")),
        **dict.fromkeys(CHECK_MARKS + "💥🔥🎯", ("answer", "hit")),
        **dict.fromkeys("💦🌊💧", ("answer", "miss")),
    },
}

_ERROR = r"#[A-Z/0]+[!?]|#N/A|Err:\d+"
# At each place in a cell, after odd names and squares, the first of these that matches is taken.
_SHAPES = {
    "brackets": r"\([^()]*\)",
    "error": _ERROR,
    "remark": r"(?<!\S)(?:#(?!\s?\d)|//).*",
    "number": r"#?\d{1,9}(?:\.0+)?(?![\w]|[.:/-]\d|-[A-Za-z]{3}\b| ?[ap]m\b)",
    "time": r"\d+(?:[.:/-]\d+)*(?:E[+-]\d+|-[A-Za-z]{3}| ?[ap]m)?\b",
    "word": r"[^\W_]+(?:['’][^\W_]+)*",
    "symbol": r"--?>|=>|<--?|[^\s,;:|&()\[\]{}\"“”„'‘’`=/\\.!?*_•·+~#-]",
}
_COUNT = r"(?<=[a-z)] )[x×]\d(?=:|$| \()|^\d ?[x×](?= [^\W\d]{3})|\d[x×]\d\b|\[x\]"  # "Cruisers x2"
_RANGE_MARK = re.compile(r" ?(?:-+|\.\.+|~) ?|:| : ")
_INSIDE_A_PHRASE = re.compile(r"[ ._/-]*")


class Lexicon:
    def __init__(self, game: Game, language: str, topic: Topic) -> None:
        self.game, self.labels, self.topic = game, game.labels, topic
        self.voice = Voice.of(game, language)
        self.names, self.words = Names(game.rules, self.voice), Vocabulary(language)
        self._square = rf"(?<![\w'’]){self.labels.pattern}(?!\w|[+.][0-9])"
        self.square = re.compile(self._square)
        self._parse_square = lru_cache(maxsize=4096)(self.labels.parse_square)
        self._known = {
            spelling: (kind, meaning)
            for kind, table in _WORDS[topic].items()
            for spelling, meaning in self.words.meanings(table).items()
        }
        self._phrase_starts = {spelling.split()[0] for spelling in self._known if " " in spelling}

    def tokens(self, cell: Cell, *, odd_names: bool = True) -> list[Token]:
        """Without `odd_names`, a unit that is called "B2" is not looked for."""
        shapes = self._with_names if odd_names and self.names.odd else self._shapes
        found = list(self._pieces(shapes, cell, 0, len(cell.text)))
        if not found:
            return [Token("blank", cell.text, cell)]
        ends = [*(token.start for token in found[1:]), len(cell.text)]
        for token, end in zip(found, ends, strict=True):
            token.after = cell.text[token.start + len(token.text) : end]
        if len(found) > 1:
            self._spot_small_words(found)
            found = self._with_ranges(found)
        return found

    def matters(self, note: str) -> bool:
        """Whether a note holds a square, a unit or an answer, so that the user must be told."""
        text = without_stamps(note)
        is_title = self.words.has(typed.TITLES, text)
        found = not is_title and (self.square.search(text) or self._telling.search(plain(text)))
        return bool(found) and not self.is_from_the_form(note)

    def is_an_attempt(self, table: Table) -> bool:
        """Whether a sheet is meant as a placement, or as a log, even if it cannot be read."""
        cells = [cell for row in table.rows[:100] for cell in row.cells[:100] if cell]
        if self.topic == "shots":
            return sum(bool(self.words.meaning(typed.ANSWERS, cell)) for cell in cells) > 3
        return (
            sum(
                bool(
                    self.names.find(re.split("[:,]| .?.[0-9]", cell)[0])
                    and not self.square.fullmatch(cell)
                )
                for cell in cells
            )
            > 3
        )

    def is_from_the_form(self, text: str) -> bool:
        return text.casefold() in self._form_notes

    @property
    def example_entry(self) -> str:
        """A row of a list that could be typed in this game, for a mend to show."""
        unit = self.names.units[0]
        squares = sorted(unit.shape or block(Square(0, 0), Square(unit.size // 5, 4))[: unit.size])
        typed = self.voice.squares(squares) if is_block(squares) else None
        return f"{unit.name},{typed or ' '.join(map(self.voice.square, squares))}"

    def not_a_square(self, token: Typed) -> LineError:
        """The whole cell is quoted if it shows the cause better, as "(2,10)" does."""
        whole = token.cell.text.rpartition(": ")[2] if isinstance(token, Token) else ""
        shown = Cell(token.line, token.column, whole) if is_mangled(whole) else token
        return fault(shown, why_not_a_square(shown.text, self.labels))

    @cached_property
    def _shapes(self) -> re.Pattern[str]:
        return self._compiled({})

    @cached_property
    def _with_names(self) -> re.Pattern[str]:
        odd = "|".join(map(re.escape, sorted(self.names.odd, key=len, reverse=True)))
        return self._compiled({"name": rf"(?<!\w)(?i:{odd})(?!\w)"})

    def _compiled(self, first: dict[str, str]) -> re.Pattern[str]:
        is_count = self.topic == "placement" and self.labels.name != "words"
        shapes = first | ({"count": _COUNT} if is_count else {}) | {"square": self._square}
        return re.compile("|".join(f"(?P<{k}>{form})" for k, form in (shapes | _SHAPES).items()))

    @cached_property
    def _telling(self) -> re.Pattern[str]:
        answers = self.words.meanings(typed.ANSWERS) if self.topic == "shots" else {}
        words = [*self.names.spellings, *(word for word in answers if len(word) > 2)]
        return re.compile(rf"\b(?:{'|'.join(map(re.escape, words))})\b")

    @cached_property
    def _form_notes(self) -> set[str]:
        notes = [*form_notes(self.voice, self.game), self.voice.say(COLOURS)]
        return {tidy_cell(note).casefold() for note in notes}

    def _pieces(self, shapes: re.Pattern[str], cell: Cell, at: int, end: int) -> Iterator[Token]:
        matches, taken = list(shapes.finditer(cell.text, at, end)), 0
        for index, match in enumerate(matches):
            if match.start() < taken:
                continue
            if match.lastgroup == "brackets" and not self._in_brackets(match[0]):
                # Brackets round known words, as in "hit (Cruiser)", are no remark.
                inside = list(self._pieces(shapes, cell, match.start() + 1, match.end() - 1))
                if not any(token.kind in ("word", "symbol", "time", "remark") for token in inside):
                    yield from inside
                    continue
            if match.lastgroup == "word":
                token = self._phrase(cell, matches, index)
            else:
                token = self._token(cell, match)
            token.start = match.start()
            taken = token.start + len(token.text)
            yield token

    def _token(self, cell: Cell, match: re.Match[str]) -> Token:
        text = match[0]
        match match.lastgroup:
            case "square" if square := self._parse_square(text):
                return Token("squares", text, cell, (square,))
            case "name" if unit := self.names.by_name(text):
                return Token("name", text, cell, unit=unit)
            case "symbol":
                kind, meaning = _SYMBOLS[self.topic].get(text.replace("--", "-"), ("symbol", ""))
                return Token(kind, text, cell, meaning=meaning)
            case "number" | "time" | "remark" as shape:
                return Token(shape, text, cell)
            case "brackets" if square := self._in_brackets(text):
                return Token("squares", text, cell, (square,))
            case "brackets":
                return Token("remark", text, cell)
            case "count":
                return Token("filler", text, cell)
        return Token("word", text, cell)

    def _in_brackets(self, text: str) -> Square | None:
        """The square in (B, 10)."""
        halves = text[1:-1].split(",")
        is_pair = len(halves) == 2 and len(text) < 10
        return self._parse_square(" ".join(map(str.strip, halves))) if is_pair else None

    def _phrase(self, cell: Cell, matches: list[re.Match[str]], index: int) -> Token:
        """The longest name or known phrase from here: "aircraft" starts "aircraft carrier"."""
        first = matches[index]
        may_be_a_name = len(first[0]) > 1 and self.names.may_start_one(first[0])
        most = LONGEST_PHRASE if plain(first[0]).partition(" ")[0] in self._phrase_starts else 1
        most = max(most, self.names.most_words + 1 if may_be_a_name else 1)
        ends = [first.end()]
        for last, match in pairwise(matches[index : index + most]):
            gap = _INSIDE_A_PHRASE.fullmatch(cell.text, last.end(), match.start())
            if match.lastgroup != "word" or not gap:
                break
            ends.append(match.end())
        for end in reversed(ends):
            text = cell.text[first.start() : end]
            if may_be_a_name and (unit := self.names.find(text)):
                return Token("name", text, cell, unit=unit)
            if len(text) > 1 and (known := self._known.get(plain(text))):
                return Token(known[0], text, cell, meaning=known[1])
        return Token("letter" if len(first[0]) == 1 else "word", first[0], cell)

    def _spot_small_words(self, tokens: list[Token]) -> None:
        """A letter is a word in "a cruiser" and "A1 à A5", but a unit in "A K12 L12"."""
        is_named = any(token.kind == "name" for token in tokens)
        for index, (token, following) in enumerate(pairwise(tokens)):
            if token.kind != "letter" or token.after != " ":
                continue
            is_unit = index == 0 and not is_named and self.names.by_letter(token.text)
            in_prose = token.text.islower() or following.kind not in ("squares", "number", "letter")
            if self.words.has(typed.RANGE, token.text) and index and tokens[index - 1].squares:
                token.kind = "to" if following.squares else token.kind
            elif self.words.has(_WORDS[self.topic]["filler"][""], token.text) and in_prose:
                is_player = index == 0 and self.topic == "shots" and following.kind == "firing"
                token.kind = "letter" if is_unit or is_player else "filler"

    def _with_ranges(self, tokens: list[Token]) -> list[Token]:
        """Two ends become one token. B3-B4-B5 names every square, and so is left as it is."""
        links = dict(self._links(tokens))
        before = {last: first for first, last in links.items()}

        def gap(first: int) -> int:
            return tokens[links[first]].start - tokens[first].start - len(tokens[first].text)

        found: list[Token] = []
        index = total = 0
        while index < len(tokens):
            token, last = tokens[index], index
            if index in links:
                rivals = [i for i in (before.get(index), links[index]) if i in links]
                if all(gap(rival) > gap(index) for rival in rivals if rival is not None):
                    last = links[index]
                    token = self.range_of(token, tokens[last])
                    within_limit(total := total + len(token.squares))
            found.append(token)
            index = last + 1
        return found

    def _links(self, tokens: list[Token]) -> Iterator[tuple[int, int]]:
        """The places of squares that a dash, an arrow or "to" joins."""
        for first, token in enumerate(tokens):
            if not token.squares or self._may_be_a_player(token):
                continue
            last, is_joined = first + 1, bool(_RANGE_MARK.fullmatch(token.after))
            while last < len(tokens) and (
                tokens[last].kind in ("to", "filler") or tokens[last].text in RIGHT_ARROWS
            ):
                is_joined = is_joined or tokens[last].kind == "to" or not plain(tokens[last].text)
                last += 1
            if is_joined and last < len(tokens) and self._far_end(token, tokens[last]):
                yield first, last

    def _may_be_a_player(self, token: Token) -> bool:
        """As "P1" is in "P1 - A3"."""
        is_set_off = token.after not in ("-", ":", " ", "..") or token.text[0] in "Pp"
        return self.topic == "shots" and token.is_short_player and is_set_off

    def _far_end(self, first: Token, last: Token) -> tuple[Square, ...]:
        """In B3-7, the far end is B7."""
        if last.kind == "number" and self.topic == "placement" and first.text[0].isalpha():
            square = self._parse_square(first.text.rstrip("0123456789") + last.text)
            return (square,) if square else ()
        return last.squares

    def range_of(self, first: Token, last: Token) -> Token:
        with on_line(first.line):
            squares = tuple(between(first.squares[0], self._far_end(first, last)[0]))
        text = f"{first.text}-{last.text}"
        return Token("squares", text, first.cell, squares, start=first.start, after=last.after)


@lru_cache(maxsize=32)
def lexicon_for(game: Game, language: str, topic: Topic) -> Lexicon:
    return Lexicon(game, language, topic)
