"""What a list says of one unit. Its direction, length and letter must agree with its squares."""

from dataclasses import replace
from itertools import pairwise

from papergen.game.errors import LineError
from papergen.game.grid import LARGEST_SIDE, Square, block, extent, is_block
from papergen.game.units import Unit
from papergen.game.wording import nearest
from papergen.language import typed_words
from papergen.reading.files.source import on_line
from papergen.reading.text.ledger import fault, joined
from papergen.reading.text.lexicon import RIGHT_ARROWS, Lexicon
from papergen.reading.text.squares import between
from papergen.reading.text.tokens import Kind, Token

Runs = list[tuple[Square, ...]]  # Each is a square or a range.

END = "end"  # the meaning of a square that follows "to", or stands under End
_STEPS = {"right": (0, 1), "left": (0, -1), "down": (1, 0), "vertical": (1, 0), "up": (-1, 0)}


class Entry:
    def __init__(self, name: Token | None, tokens: list[Token], lexicon: Lexicon) -> None:
        self.name, self.tokens, self._lexicon = name, tokens, lexicon
        self.unit = name.unit if name else None
        self.asides: list[Token] = []  # They are a note, if the unit is whole without them.

    @property
    def places(self) -> list[Token]:
        return [token for token in self.tokens if token.squares]

    def rename(self, name: Token) -> None:
        """Put this token in the place of the name."""
        self.tokens = [name if token is self.name else token for token in self.tokens]
        self.name, self.unit = name, name.unit

    def runs(self, namesakes: int) -> Runs:
        """`namesakes` is how many entries have this unit's name, and so may be numbered."""
        runs, ways = [place.squares for place in self.places], self._directions()
        if ways and all(len(run) == 1 for run in runs) and len(runs) in (1, len(ways)):
            runs = self._lines(ways)
        elif runs:
            runs = self._between_ends() or runs
            width, height = extent([square for run in runs for square in run])
            for way in ways:
                if width != height and (way.meaning in ("left", "right")) != (width > height):
                    raise fault(way, "does not agree with the unit's squares. Correct one of them.")
        size = len({square for run in runs for square in run})
        self._check_numbers(size, namesakes)
        if self.asides:
            self._check_asides(size)
        return runs

    def _directions(self) -> list[Token]:
        """The words and letters that say which way."""
        unit, places = self.unit, self.places
        is_a_start = sum(len(p.squares) for p in places) == 1 and not (unit and unit.size == 1)
        ways = [token for token in self.tokens if token.kind == Kind.DIRECTION]
        letters = [
            t for t in self.tokens if t.kind in (Kind.LETTER, Kind.CODE) and t is not self.name
        ]
        for letter in letters:
            if letter.kind == Kind.LETTER and places:
                way = self._lexicon.words.meaning(typed_words.DIRECTIONS, letter.text)
                letter = replace(letter, meaning=way or "")
            is_its_own = self._is_its_own(letter)
            follows_start = is_a_start and _comes_before(places[0], letter)
            # Alone before a square, it is unclear in "Carrier A-E1" and "Destroyer D C9".
            is_unclear = self._may_be_half(letter) or (is_its_own and letter.meaning)
            if is_unclear and is_a_start and not follows_start and len(ways) + len(letters) == 1:
                mend = "Type the direction or both ends in full."
                raise fault(letter, f"may be half of a square, or the unit's letter. {mend}")
            # A destroyer's D is "down" in "C9 D" and "C9 R D", but its letter in "C9,R,D".
            is_a_way = follows_start and all(way.cell == letter.cell for way in ways)
            if letter.meaning and (is_a_way or not is_its_own):
                ways.append(letter)
        if unknown := [way for way in ways if not way.meaning]:
            raise self._not_a_direction(unknown[0])
        if places and (len(ways) > 1 or not is_a_start):  # "Carrier → A1-A5" only points.
            return [w for w in ways if w.text not in RIGHT_ARROWS or _comes_before(places[0], w)]
        return ways

    def _may_be_half(self, letter: Token) -> bool:
        """As A may be in "Carrier A-E1" and "Carrier - A - E1", but not H in "Sub - H - A1"."""
        if "-" not in letter.after or not self.places:
            return False
        is_set_off = self.name is not None and self.name.after == letter.after
        column = self._lexicon.labels.parse_column(letter.text)
        return not is_set_off or (column is not None and column < self.places[0].squares[0].column)

    def _is_its_own(self, letter: Token) -> bool:
        """A letter must be the unit's own or a direction. Under Letter, it may be any new one."""
        unit, owner = self.unit, self._lexicon.names.by_letter(letter.text)
        if unit and owner and owner != unit and letter.kind == Kind.CODE:
            raise fault(letter, f"is the letter of the {owner.name}. Type {unit.letter}.")
        if letter.kind == Kind.LETTER and not letter.meaning and not (unit and owner == unit):
            raise self._lexicon.not_a_square(letter)
        return unit is not None and owner == unit

    def _lines(self, ways: list[Token]) -> Runs:
        """From each start, in its direction."""
        unit, starts = self.unit, self.places
        if len(starts) == 1 and len({_STEPS[way.meaning] for way in ways}) > 1:
            raise fault(joined(ways), "gives two directions. Keep one, or give the two ends.")
        last = self.tokens[-1]
        for word in (t for t in self.asides if t.kind == Kind.WORD and t.cell == last.cell):
            if _comes_before(last, word) and not last.after.strip():  # "across backwards"
                raise fault(word, "may change the direction. Leave it out, or give both ends.")
        numbers = [
            token.number for token in self.tokens if token.kind in (Kind.NUMBER, Kind.LENGTH)
        ]
        length = unit.size if unit else max(numbers, default=0)
        is_a_line = not unit or _is_a_line(unit)
        what = f"the {unit.name}" if unit else "a unit with no name"
        if not (is_a_line and 0 < length <= LARGEST_SIDE):
            raise fault(ways[0], f"is not enough for {what}. List all its squares.")
        runs = []
        for start, way in zip(starts, ways, strict=False):
            if start.meaning == END:
                raise fault(start, "is where the unit ends. Give its start, or both ends.")
            if way.meaning == "vertical" and self._lexicon.labels.on_crossings and length > 1:
                raise fault(way, "may be up or down, since y counts upwards. Type which.")
            down, right = _STEPS[way.meaning]
            end = start.squares[0].moved(down * (length - 1), right * (length - 1))
            if min(end) < 0:
                cause = f"{what} runs off the map from {start.text}"
                raise LineError(f"{cause}. Check its direction.", line=way.line)
            runs.append(tuple(block(start.squares[0], end)))
        return runs

    def _between_ends(self) -> Runs:
        """Two lone squares are the ends of a unit that has more. A line's may be on a slant."""
        unit, places = self.unit, self.places
        ends = places[0].ends if len(places) == 1 else ()
        if [len(place.squares) for place in places] == [1, 1]:
            ends = places[0].squares + places[1].squares
        if not ends or not (unit or places[-1].meaning == END):
            return []
        width, height = extent(ends)
        is_slanting = unit and _is_a_line(unit) and width == height == unit.size
        if unit and is_slanting and unit.count < unit.size:
            top, left = ends[0]
            return [tuple(at for at in block(*ends) if abs(at.row - top) == abs(at.column - left))]
        fills = unit and (width * height == unit.size or (unit.shape and is_block(unit.shape)))
        has_more = unit and unit.size > 2 and fills
        with on_line(places[0].line):
            return [tuple(between(*ends))] if has_more or places[-1].meaning == END else []

    def _check_numbers(self, size: int, namesakes: int) -> None:
        """A number is the unit's length. By the name, it may also say which unit this is."""
        unit, is_before_squares = self.unit, True
        for previous, token in pairwise([self.tokens[0], *self.tokens]):
            is_before_squares = is_before_squares and not token.squares
            if token.kind not in (Kind.NUMBER, Kind.LENGTH):
                continue
            allowed = {size} - {0}
            if not unit and len(lengths := {len(place.squares) for place in self.places}) == 1:
                allowed |= lengths  # "3 squares: A5-A7, H4-J4"
            if unit and token.kind == Kind.LENGTH:
                allowed.add(unit.size)
            elif unit and (is_before_squares or (previous.unit and previous.cell == token.cell)):
                allowed |= {unit.size, *range(1, max(unit.count, namesakes) + 1)}
            if token.number in allowed and not token.text.startswith("0"):
                continue
            if token.kind == Kind.NUMBER and (len(token.text) > 1 or not size):
                raise self._lexicon.not_a_square(token)
            cause = f"its squares are {size}"
            if unit and token.number != unit.size:
                cause = f"the {unit.name} has {unit.size}"
            mend = "Type each square in full."
            raise fault(token, f"is not a square, and not the length: {cause}. {mend}")

    def _check_asides(self, size: int) -> None:
        """Words may have been meant as squares or a direction, above all if the unit is short."""
        first, last = self.asides[0], self.tokens[-1]
        is_short = self.unit and size < self.unit.size
        if (is_short and first.is_suspect) or (first.is_spoilt and first.cell == last.cell):
            raise self._lexicon.not_a_square(first)
        if is_short and size == 1:
            raise self._not_a_direction(first)
        if is_short and size and self._lexicon.square.search(joined(self.asides).text):
            raise fault(first, "was not understood. List all of the unit's squares.")

    def _not_a_direction(self, token: Token) -> LineError:
        words = [
            word for word in self._lexicon.words.meanings(typed_words.DIRECTIONS) if len(word) > 1
        ]
        guess = nearest(token.text, words, 0.75)
        mend = f"Did you mean {guess}?" if guess else "Type across or down, or the unit's two ends."
        return fault(token, f"is not a direction. {mend}")


def _is_a_line(unit: Unit) -> bool:
    return min(extent(unit.shape)) == 1 if unit.shape else unit.size == 1


def _comes_before(one: Token, other: Token) -> bool:
    return (one.cell, one.start) < (other.cell, other.start)
