"""The prose in a list: words beside a unit, and rows that place none."""

from functools import cache
from itertools import groupby, takewhile

from papergen.codes.code import RULE_SETS
from papergen.game.errors import LineError, PapergenError, option_name
from papergen.game.units import Unit
from papergen.game.wording import listed
from papergen.language import typed_words
from papergen.reading.gamefiles.rulefile import built_in
from papergen.reading.text.ledger import MAY_CORRECT, Ledger, fault, joined
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.names import Names
from papergen.reading.text.squares import is_like_a_class, wrong_alphabet
from papergen.reading.text.tokens import Kind, Token

FURNITURE = ("filler", "blank", "to")
WORDS = ("word", "time")
_ASIDES = (*WORDS, "remark", "symbol")
_SENTENCE = 4  # So many words before the squares are not a unit's name.
_MOST_NOTED = 1_000  # rows that are notes and hold a square


class Prose:
    def __init__(self, lexicon: Lexicon, ledger: Ledger) -> None:
        self._lexicon, self._ledger, self._words = lexicon, ledger, lexicon.words
        self.has_begun = False  # Titles and instructions come before the first unit.
        self._doubtful: list[list[Token]] = []  # notes that may have been meant to place a unit

    def set_apart(self, row: list[Token]) -> tuple[list[Token], list[Token]]:
        """The row's data, if it has any; and the words beside it."""
        first = len(_before_squares(row))
        end = next((at for at in range(first, len(row)) if row[at].kind in WORDS), len(row))
        words = [token for token in row[:first] if token.kind in WORDS]
        if self._is_a_remark(row) or (words and not _are_set_off(words, row)):
            return [], row
        asides = [token for token in row[:end] if token.kind in _ASIDES] + row[end:]
        return [token for token in row[:end] if token.kind not in FURNITURE + _ASIDES], asides

    def dismiss(self, row: list[Token]) -> None:
        """A row that gave no unit is a note, unless it looks like a try at one."""
        said = [token for token in row if token.kind not in FURNITURE]
        has_squares = any(token.squares for token in said)
        is_a_remark = not said or self._is_a_remark(row)
        if not is_a_remark and has_squares and not self._is_a_mention(said):
            raise self._refusal(said)
        if not is_a_remark and not has_squares:
            self._refuse_spoilt_squares(said)
        is_suspect = not (is_a_remark or has_squares) and any(t.is_suspect for t in said)
        self.note(row, always_report=is_suspect and self.has_begun)

    def note(self, tokens: list[Token], *, always_report: bool) -> None:
        for _, on_a_line in groupby(tokens, lambda token: token.line):
            self._ledger.note(list(on_a_line), always_report=always_report)
        starts_with_a_name = tokens[0].unit and (self.has_begun or not self._is_a_title(tokens))
        if starts_with_a_name or any(token.squares for token in tokens):
            self._doubtful.append(tokens)
        notes_within_limit(len(self._doubtful))

    def refuse_notes_on(self, lacking: list[Unit]) -> None:
        """A note that names a lacking unit, or has its shape, was meant to place it."""
        for note in self._doubtful:
            squares = {square for token in note for square in token.squares}
            has_its_shape = len(squares) > 1 and any(unit.may_be(squares) for unit in lacking)
            if has_its_shape or any(token.unit in lacking for token in note):
                raise self._not_understood(note)

    def _is_a_remark(self, row: list[Token]) -> bool:
        """Whether it is prose, whatever squares it holds: "PS ...", "Class 5B" or a sentence."""
        first, is_named = row[0], any(token.unit for token in row)
        starts = (first.text, first.cell.text[:4])  # "e.g." is several tokens.
        if not first.unit and any(self._words.has(typed_words.REMARKS, start) for start in starts):
            return True
        if not is_named and self._words.has(typed_words.CAPTIONS, first.text):
            return True
        head = _before_squares(row)
        if sum(token.kind == Kind.WORD for token in head) >= _SENTENCE:
            return True
        return not self.has_begun and (self._is_a_title(row) or self._gives_an_example(head, row))

    def _gives_an_example(self, head: list[Token], row: list[Token]) -> bool:
        """As in "Write the squares of each ship (A1 A2 A3)", or "Type them like Sub A1-A3"."""
        if len(head) in (0, len(row)) or head[0].unit:
            return False
        if self._words.is_in(typed_words.EXAMPLES, joined(head).text):
            return True
        is_a_sentence = len(head) >= _SENTENCE and any(token.kind == Kind.WORD for token in head)
        return is_a_sentence and "(" in head[-1].after and not any(token.unit for token in row)

    def _is_a_title(self, row: list[Token]) -> bool:
        """The game's title is also a unit's name, as it is in "Battleship:" or "Battleship,A1"."""
        if not any(self._words.has(typed_words.TITLES, t.text) for t in row):
            return False
        goes_on = row[1].kind != Kind.WORD if row[1:] else row[0].after.startswith(":")
        is_the_unit = goes_on and self._lexicon.names.by_name(row[0].text)
        return not is_the_unit and _is_one_square_at_most(row)

    def _is_a_mention(self, said: list[Token]) -> bool:
        """Whether words only mention a square, as "Ann 5B" does, and "Crusier: A7" does not."""
        words = [token for token in said if token.kind in WORDS]
        if not words or any(token.unit for token in said) or not _is_one_square_at_most(said):
            return False
        square = next(token for token in said if token.squares)
        is_like_the_rest = self.has_begun and (square.start == 0 or len(said) < _SENTENCE)
        is_a_try = is_like_the_rest or self._hint(joined(words).text)
        return not is_a_try or (is_like_a_class(square.text) and square is not said[0])

    def _refuse_spoilt_squares(self, said: list[Token]) -> None:
        """As in "Cruiser,05 06 07", "C 08-10", or a square in the wrong alphabet."""
        lexicon, suspects = self._lexicon, [token for token in said if token.is_suspect]
        foreign = [t for t in suspects if t.is_spoilt and wrong_alphabet(t.text, lexicon.labels)]
        if foreign and (self.has_begun or len(suspects) > 1):
            raise lexicon.not_a_square(foreign[0])
        if unit := said[0].unit or (suspects == said and lexicon.names.by_letter(said[0].text)):
            harmless = (str(unit.size), str(unit.count), said[0].text)
            odd = [token for token in suspects if token.text not in harmless]
            roles = {self._words.meaning(typed_words.LIST_HEADINGS, token.text) for token in said}
            if odd and roles & {"column", "row"}:
                mend = f"Type both ends, like: {lexicon.example_entry}"
                raise fault(joined(said[1:]), f"is not a square or a range. {mend}")
            if odd:
                raise lexicon.not_a_square(odd[0])
        elif self.has_begun and suspects == said and all(len(t.text) <= 3 for t in said):
            raise lexicon.not_a_square(said[0])

    def _refusal(self, said: list[Token]) -> LineError:
        names = self._lexicon.names
        if spoilt := [token for token in said if token.kind in WORDS and token.is_spoilt]:
            return self._lexicon.not_a_square(spoilt[0])
        head = _before_squares(said) or said
        if not any(token.kind in WORDS for token in head) and any(t.unit for t in head):
            return self._not_understood(said)
        name = joined(
            [t for t in head if t.kind in (Kind.UNIT_NAME, Kind.WORD, Kind.LETTER)] or said
        )
        if self._words.is_in(typed_words.CORRECTIONS, name.text):
            return fault(name, MAY_CORRECT)
        known = listed((unit.name + names.on_the_sheet(unit) for unit in names.units), "or")
        mend = self._hint(name.text) or f"Use {known}."
        return fault(name, f"is not a unit of this game. {mend}")

    def _not_understood(self, row: list[Token]) -> LineError:
        like = self._lexicon.example_entry
        return fault(joined(row), f"was not understood. Give each unit a row, like: {like}")

    def _hint(self, name: str) -> str | None:
        sets = [each for each in RULE_SETS if len(name) > 2 and _names_in(each).find(name)]
        if sets:
            return f"It is in {listed(sets)}: is this {option_name('rules', sets[0])}?"
        return self._lexicon.names.suggestion(name)


def notes_within_limit(notes: int) -> None:
    if notes > _MOST_NOTED:
        raise PapergenError(
            f"it is over the limit of {_MOST_NOTED:,} lines that hold a square and place no "
            "unit. Is it the right file?"
        )


def _before_squares(row: list[Token]) -> list[Token]:
    return list(takewhile(lambda token: not token.squares, row))


def _are_set_off(words: list[Token], row: list[Token]) -> bool:
    """Words may come before a unit's squares in a cell of their own, or before a colon."""
    with_data = {token.cell for token in row if token.unit or token.squares}
    last_in_cell = {word.cell: word for word in words}.values()
    is_loose = any(w.cell in with_data and not w.after.startswith(":") for w in last_in_cell)
    is_spoilt = any(word.is_spoilt for word in words)
    return any(token.squares for token in row) and not (is_loose or is_spoilt)


def _is_one_square_at_most(row: list[Token]) -> bool:
    """A square with a direction or its initial after it is a whole line."""
    squares = sum(len(token.squares) for token in row)
    return squares == 0 or (squares == 1 and row[-1].kind not in (Kind.DIRECTION, Kind.LETTER))


@cache
def _names_in(rule_set: str) -> Names:
    return Names(built_in(rule_set))
