"""A row of a list as entries, each of one unit. Its prose is set apart, and the rest must match
one of the layouts.
"""

import re
from dataclasses import dataclass, field
from functools import cache
from itertools import dropwhile, groupby, pairwise

from papergen.game.errors import LineError, PapergenError, option
from papergen.game.grid import extent
from papergen.game.mends import listed
from papergen.game.units import Unit
from papergen.language import typed
from papergen.maps.code import RULE_SETS
from papergen.reading.rulefile import built_in
from papergen.reading.text.ledger import MAY_CORRECT, Ledger, fault, joined
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.names import Names
from papergen.reading.text.squares import is_like_a_class, wrong_alphabet
from papergen.reading.text.tokens import Token

# A row is spelt with a symbol for each token. k is a unit's letter, and l is any other letter.
_SYMBOLS = {
    "name": "U",
    "squares": "S",
    "direction": "d",
    "number": "n",
    "length": "n",
    "letter": "l",
    "code": "l",
}
# A row is the first of these that it matches, once or several times. The group names the unit.
_LAYOUTS = {
    "Carrier A1-E1": "[nkl]*(U)[nkld]*S[Snkld]*",
    "A1-E1 Carrier": "[nd]*S[Snkld]*(U)[nkld]*",
    "Carrier:": "[nkl]*(U)[nkl]*",
    "K A1-E1": "n*(k)n*S+",
    "K A1 across": "n*(k)[nkld]*S[Snkld]*$",
    "A1-E1 K": "n*S[Snkld]*(k)$",
    "A1 across 5": "[nd]*S[Snkld]*()$",
    "across": "n?dn?()$",
}
_PROSE = ("word", "time")
_SENTENCE = 4  # So many unknown words before the squares are a note, and not a unit's name.
_MOST_NOTED = 1_000  # rows that are notes and hold a square


@dataclass
class Entry:
    name: Token | None
    details: list[Token]  # squares, directions, numbers and letters
    asides: list[Token] = field(default_factory=list)  # Notes, if the unit is whole without them.
    carries_on: bool = False  # It is the rest of the entry above: "across", or "to E1".
    is_end_only: bool = False  # as in "Carrier ends at E1"

    @property
    def unit(self) -> Unit | None:
        return self.name.unit if self.name else None

    @property
    def places(self) -> list[Token]:
        return [token for token in self.details if token.squares]


class Entries:
    def __init__(self, lexicon: Lexicon, ledger: Ledger) -> None:
        self._lexicon, self._ledger = lexicon, ledger
        self._has_begun, self._has_lengths, self._counted = False, False, 0
        self._noted_rows = 0
        # Units that a note speaks of. If one is then lacking, the note was meant to place it.
        self.spoken_of: list[tuple[Unit, list[Token]]] = []

    def on(self, tokens: list[Token]) -> list[Entry]:
        said = [token for token in tokens if token.kind not in ("filler", "blank", "to")]
        if any(token.squares for token in said) and any(token.unit for token in said):
            said = list(dropwhile(lambda token: token.kind == "time", said))  # as in a chat
        if self._is_title(said) or self._is_sentence(tokens):
            return self._noted(tokens)
        first = next((index for index, token in enumerate(said) if token.squares), None)
        if first is None and any(token.kind in _PROSE for token in said):
            return self._without_squares(said, tokens)
        self._ledger.furniture(set(tokens) - set(said))
        head, rest = said[: first or 0], said[first or 0 :]
        if self._leads_with_words(head, rest):
            return self._noted(tokens)
        end = next((i for i, token in enumerate(rest) if token.kind in _PROSE), len(rest))
        tail = tokens[tokens.index(rest[end]) :] if rest[end:] else []
        asides = [t for t in head + rest[:end] if t.kind not in _SYMBOLS]
        data = [t for t in head + rest[:end] if t.kind in _SYMBOLS and not self._is_bullet(t, said)]
        self._check_count(tokens)
        if not data:
            return self._noted(asides)
        entries = self._laid_out(data)
        if not entries:
            return self._without_squares(said, tokens)
        if tail and not entries[0].name:
            return self._unnamed_before(tail, tokens)
        self._remember(tail)
        _check_tallies(tokens, entries)
        entries[0].is_end_only = any(t.kind == "to" for t in tokens[: tokens.index(rest[0])])
        entries[-1].asides = asides + tail
        entries[0].carries_on |= tokens[0].kind == "to" and not entries[0].name
        self._has_begun = self._has_begun or first is not None
        return entries

    def _laid_out(self, data: list[Token]) -> list[Entry]:
        names = self._lexicon.names
        spelt = "".join(
            "k" if _SYMBOLS[t.kind] == "l" and names.by_letter(t.text) else _SYMBOLS[t.kind]
            for t in data
        )
        for layout in map(re.compile, _LAYOUTS.values()):
            matches, end = [], 0
            while end < len(spelt) and (match := layout.match(spelt, end)):
                matches.append(match)
                end = match.end()
            if end == len(spelt):
                return [self._entry(data, match) for match in matches]
        if "S" not in spelt:
            return []
        if spelt[0] == "l" and "U" not in spelt:
            raise self._unknown_unit(data[:1])
        like = self._lexicon.example_entry
        raise fault(joined(data), f"was not understood. Give each unit a row, like: {like}")

    def _entry(self, data: list[Token], match: re.Match[str]) -> Entry:
        name = data[match.start(1)] if match[1] else None
        if name and not name.unit:
            name.unit = self._lexicon.names.by_letter(name.text)
        details = [token for token in data[match.start() : match.end()] if token is not name]
        return Entry(name, details, carries_on=not name and "S" not in match[0])

    def _is_bullet(self, token: Token, said: list[Token]) -> bool:
        """Whether it only counts the rows, as in "3. Cruiser". If so, it is closed here."""
        if token is not said[0] or len(said) == 1 or token.kind not in ("number", "letter"):
            return False
        following = said[1]
        is_bullet = token.after.startswith((")", ".")) or token.text.startswith("#")
        if token.kind == "letter":
            is_bullet = is_bullet and following.kind == "name"
        else:
            # With no name, "5 A1-E1" gives a length, unless the rows count up from 1.
            is_next = token.number == self._counted + 1
            self._counted = self._counted + 1 if is_next else -2
            is_named = following.kind == "letter" or any(other.unit for other in said)
            is_lone = len(said) == 2 and following.is_one_square and len(token.text) == 1
            # Once a row has led with its unit's length, the others do too.
            is_a_length = following.unit and following.unit.size == token.number
            self._has_lengths |= bool(is_a_length) and not is_next and not self._has_begun
            is_bullet = is_bullet or is_next or is_lone or (is_named and not self._has_lengths)
        self._ledger.furniture([token] if is_bullet else [])
        return is_bullet

    def _check_count(self, tokens: list[Token]) -> None:
        """A count, as in "two destroyers" or "Destroyer x2", must be no more than the game's."""
        for pair in pairwise(tokens):
            name, count = pair if pair[0].unit else pair[::-1]
            number = 0
            if count.kind == "filler" and re.fullmatch(r"[x×]\d|\d ?[x×]", count.text):
                number = int(count.text.strip("x× "))
            elif count.kind in ("number", "length") and count is tokens[0] and count.after == " ":
                number = count.number if name.text.endswith("s") else 0
            if name.unit and number > name.unit.count:
                raise fault(joined(pair), f"is more than this game has. Type {name.unit.count}.")

    def _is_title(self, said: list[Token]) -> bool:
        """The game's own title is also the name of a unit."""
        if self._has_begun or not any(self._lexicon.words.has(typed.TITLES, t.text) for t in said):
            return False
        first, squares = said[0], sum(len(token.squares) for token in said)
        if first.kind != "name" or not self._lexicon.words.has(typed.TITLES, first.text):
            return not squares
        if len(said) == 1:
            return not first.after.startswith(":")
        is_plural = not self._lexicon.names.by_name(first.text)
        has_a_way = any(token.kind in ("direction", "letter") for token in said)
        if is_plural and not squares:
            return True
        return squares < 2 and not has_a_way and (is_plural or said[1].kind == "word")

    def _is_sentence(self, tokens: list[Token]) -> bool:
        words, first = self._lexicon.words, tokens[0]
        is_a_remark = any(words.has(typed.REMARKS, t) for t in (first.text, first.cell.text[:4]))
        if is_a_remark and not first.unit:
            return True
        if words.has(typed.CAPTIONS, first.text) and not any(token.unit for token in tokens):
            return True
        end = next((index for index, token in enumerate(tokens) if token.squares), len(tokens))
        return sum(token.kind == "word" for token in tokens[:end]) >= _SENTENCE

    def _leads_with_words(self, head: list[Token], rest: list[Token]) -> bool:
        """Whether unknown words before the first square make the row a note.

        They are refused if they stand where a unit's name should. In a cell of their own, or
        before a colon, they may be a note on a unit that is named elsewhere in the row.
        """
        words = [token for token in head if token.kind in _PROSE]
        if any(token.kind == "name" for token in head + rest):
            for word in words:
                self._check_aside(word, [t for t in head + rest[:1] if t.cell == word.cell])
            return False
        if not words:
            return False
        name = [token for token in head if token.kind != "number"]
        is_lone = sum(len(token.squares) for token in rest) == 1 and rest[-1].kind != "direction"
        is_short = len(rest) == 1 and len(name) <= 2
        is_like_the_rest = self._has_begun and (rest[0].cell != head[-1].cell or is_short)
        is_a_class = is_like_a_class(rest[0].text)
        is_misspelt = len(rest) == 1 and self._hint(joined(name).text)
        if is_lone and (is_a_class or not (is_like_the_rest or is_misspelt)):
            return True
        raise self._unknown_unit(name)

    def _check_aside(self, word: Token, its_cell: list[Token]) -> None:
        later = its_cell[its_cell.index(word) :]
        is_a_label = any(t.kind in _PROSE and t.after.startswith(":") for t in later)
        if word.is_spoilt:
            raise self._lexicon.not_a_square(word)
        if not is_a_label and any(token.kind == "name" for token in its_cell):
            raise self._unknown_unit([t for t in its_cell if t.kind in ("name", "word")])
        if not is_a_label and its_cell[-1].squares:
            raise fault(word, "was not understood. Leave it out, or put it after a #.")

    def _without_squares(self, said: list[Token], tokens: list[Token]) -> list[Entry]:
        """Prose, unless it is a unit whose squares were spoilt."""
        suspects = [token for token in said if token.is_suspect]
        foreign = (t for t in suspects if len(t.text) > 1 and not t.text.isalpha())
        odd = next((t for t in foreign if wrong_alphabet(t.text, self._lexicon.labels)), None)
        if odd and (self._has_begun or len(suspects) > 1):
            raise self._lexicon.not_a_square(odd)
        is_lettered = suspects == said and self._lexicon.names.by_letter(said[0].text)
        if unit := said[0].unit or is_lettered:
            roles = {self._lexicon.words.meaning(typed.LIST_HEADINGS, t.text) for t in said}
            if suspects and roles & {"column", "row"}:
                mend = f"Type both ends, like: {self._lexicon.example_entry}"
                raise fault(joined(said[1:]), f"is not a square or a range. {mend}")
            sizes = (str(unit.size), str(unit.count), said[0].text)
            if odd := next((token for token in suspects if token.text not in sizes), None):
                raise self._lexicon.not_a_square(odd)
        elif self._has_begun and suspects == said and all(len(t.text) <= 3 for t in said):
            raise self._lexicon.not_a_square(said[0])
        return self._noted(tokens, always_report=self._has_begun and bool(suspects))

    def _unnamed_before(self, tail: list[Token], tokens: list[Token]) -> list[Entry]:
        """Squares and then words: a misspelt name, unless it is a title such as "5B Ann"."""
        is_lone = sum(len(token.squares) for token in tokens) == 1
        if is_lone and not self._has_begun and not self._hint(joined(tail).text):
            return self._noted(tokens)
        raise self._unknown_unit(tail)

    def _noted(self, tokens: list[Token], *, always_report: bool = False) -> list[Entry]:
        self._noted_rows += any(token.squares for token in tokens)
        if self._noted_rows > _MOST_NOTED:
            raise PapergenError(
                f"it is over the limit of {_MOST_NOTED:,} lines that hold a square and place no "
                "unit. Is it the right file?"
            )
        for _, on_a_line in groupby(tokens, lambda token: token.line):
            self._ledger.note(list(on_a_line), always_report=always_report)
        self._remember(tokens)
        return []

    def _remember(self, note: list[Token]) -> None:
        has_squares = any(token.squares for token in note)
        for token in note:
            is_title = self._lexicon.words.has(typed.TITLES, token.text) and not self._has_begun
            if token.unit and (has_squares or (token is note[0] and not is_title)):
                self.spoken_of.append((token.unit, note))

    def _unknown_unit(self, tokens: list[Token]) -> LineError:
        if spoilt := next((token for token in tokens if token.is_spoilt), None):
            return self._lexicon.not_a_square(spoilt)
        name, names = joined(tokens), self._lexicon.names
        if self._lexicon.words.is_in(typed.CORRECTIONS, name.text):
            return fault(name, MAY_CORRECT)
        known = listed((unit.name + names.on_the_sheet(unit) for unit in names.units), "or")
        mend = self._hint(name.text) or f"Use {known}."
        return fault(name, f"is not a unit of this game. {mend}")

    def _hint(self, name: str) -> str | None:
        sets = [each for each in RULE_SETS if len(name) > 2 and _names_of(each).find(name)]
        if sets:
            return f"It is in {listed(sets)}: is this {option('rules', sets[0])}?"
        return self._lexicon.names.suggestion(name)


def _check_tallies(tokens: list[Token], entries: list[Entry]) -> None:
    """Each number in "x4" or "1x4" must be a unit's count, its length or one of its sides."""
    units = [entry.unit for entry in entries if entry.unit]
    lengths = [len(token.squares) for token in tokens]
    fitting = {1} if units else {1, sum(lengths), *lengths}
    for unit in units:
        sides = extent(unit.shape) if unit.shape else range(unit.size)
        fitting |= {unit.size, *range(unit.count + 1), *sides}
    for token in tokens:
        if token.kind == "filler" and {*map(int, re.findall(r"\d", token.text))} - fitting:
            raise fault(token, "is not the unit's length or count. Correct it, or leave it out.")


@cache
def _names_of(rule_set: str) -> Names:
    return Names(built_in(rule_set))
