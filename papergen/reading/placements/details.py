"""The squares of one entry. Its direction, length and letter must all agree with them."""

from itertools import groupby
from string import ascii_letters

from papergen.game.errors import LineError
from papergen.game.grid import LARGEST_SIDE, Square, block, extent, is_block
from papergen.game.mends import nearest
from papergen.game.units import Unit
from papergen.language import typed
from papergen.language.units import shape_words
from papergen.language.voice import ENGLISH
from papergen.reading.files.source import on_line
from papergen.reading.files.table import Cell
from papergen.reading.placements.entries import Entry
from papergen.reading.text.ledger import Ledger, fault, joined
from papergen.reading.text.lexicon import RIGHT_ARROWS, Lexicon
from papergen.reading.text.squares import between
from papergen.reading.text.tokens import Token

Runs = list[tuple[Square, ...]]  # Each is a square or a range.

_STEPS = {"right": (0, 1), "left": (0, -1), "down": (1, 0), "vertical": (1, 0), "up": (-1, 0)}
_MOST_DETAILS = 30  # directions, numbers and letters in one entry


def squares_of(
    entry: Entry, unit: Unit | None, namesakes: int, lexicon: Lexicon, ledger: Ledger
) -> Runs:
    """`namesakes` is how many entries have this unit's name, and so may be numbered."""
    if len(entry.details) - len(entry.places) > _MOST_DETAILS:
        raise fault(joined(entry.details), "was not understood. Give each unit a row of its own.")
    _refuse_half_an_end(entry, lexicon)
    ways = _directions(entry, unit, lexicon)
    numbers = [token for token in entry.details if token.kind in ("number", "length")]
    runs = [token.squares for token in entry.places]
    if ways and all(len(run) == 1 for run in runs) and len(runs) in (1, len(ways)):
        if entry.is_end_only:
            raise fault(entry.places[0], "is where the unit ends. Give its start, or both ends.")
        _refuse_a_qualified_direction(entry)
        runs = _lines(entry.places, ways, unit, numbers, lexicon)
    elif runs:
        runs = _between_ends(entry.places, unit)
        for way in ways:
            _check_direction(way, runs, lexicon)
    size = len({square for run in runs for square in run})
    for number in numbers:
        _check_number(number, entry, unit, size, namesakes, lexicon)
    _close_asides(entry, is_whole=not unit or size >= unit.size, lexicon=lexicon, ledger=ledger)
    ledger.read([*entry.details, *([entry.name] if entry.name else [])])
    return runs


def split_directions_from_lengths(entries: list[Entry], lexicon: Lexicon, ledger: Ledger) -> None:
    """In "A1 H 5", H 5 is not a second square. Nor is it in "A,1,H,5", if most rows agree."""
    pairs = [e for e in entries if [len(place.squares) for place in e.places] == [1, 1]]
    found = []
    for entry in pairs:
        letter, _, number = entry.places[1].text.partition(" ")
        is_a_way = lexicon.words.meaning(typed.DIRECTIONS, letter)
        if number.isdigit() and len(letter) == 1 and is_a_way:
            found.append((entry, letter, number))
    # A and E are common columns. They are "across" and "east" only where several rows show it.
    if sum(_cannot_be_ends(entry, int(number)) for entry, _, number in found) < 2:
        found = [(entry, letter, n) for entry, letter, n in found if letter.upper() not in "AE"]
    fitting = sum(bool(entry.unit and entry.unit.size == int(n)) for entry, _, n in found)
    for entry, letter, number in found:
        first, last = entry.places
        if " " not in first.text or fitting * 2 > len(pairs):
            halves = [Token("letter", letter, last.cell), Token("length", number, last.cell)]
            at = entry.details.index(last)
            entry.details[at : at + 1] = ledger.cut([last], halves)


def _cannot_be_ends(entry: Entry, number: int) -> bool:
    """Whether the number is the unit's length, and its two squares would not be in line."""
    is_slanting = min(extent([place.squares[0] for place in entry.places])) > 1
    return is_slanting and bool(entry.unit and entry.unit.size == number)


def _refuse_half_an_end(entry: Entry, lexicon: Lexicon) -> None:
    """In "Carrier A-E1", A is the column of the first square, and not "across"."""
    if not entry.name or [token.kind for token in entry.details] != ["letter", "squares"]:
        return
    letter, end = entry.details
    start = lexicon.parse_square(letter.text + end.text.lstrip(ascii_letters))
    if start and "-" in letter.after and end.is_one_square and start < end.squares[0]:
        raise fault(letter, "may be half of a square. Type both ends in full.")


def _directions(entry: Entry, unit: Unit | None, lexicon: Lexicon) -> list[Token]:
    """The words and letters that say which way. Any other letter must be the unit's own."""
    ways = [token for token in entry.details if token.kind == "direction"]
    is_lone = sum(len(token.squares) for token in entry.places) == 1
    if entry.places and (not is_lone or len(ways) > 1):  # "Carrier → A1-A5"
        before = entry.details[: entry.details.index(entry.places[0])]
        ways = [way for way in ways if way not in before or way.text not in RIGHT_ARROWS]
    either = []
    for token in (token for token in entry.details if token.kind in ("letter", "code")):
        owner = lexicon.names.by_letter(token.text)
        if token.kind == "letter" and entry.places:
            token.meaning = lexicon.words.meaning(typed.DIRECTIONS, token.text) or ""
        is_set_off = token is entry.details[0] and not token.after.startswith("-")
        if unit and owner == unit:
            either += [token] if token.meaning else []
        elif token.meaning:
            ways.append(token)
        elif unit and owner and (token.kind == "code" or is_set_off):
            raise fault(
                token,
                f"is the letter of the {owner.name}, and not of the {unit.name}. "
                f"Type {unit.letter}, or leave the letter out.",
            )
        elif token.kind == "letter":
            raise lexicon.not_a_square(token)
    # In "Destroyer,C9,D", D can only be down.
    if either and is_lone and not ways and unit and unit.size > 1:
        if entry.details.index(either[-1]) < entry.details.index(entry.places[0]):
            raise fault(either[-1], "may be the unit's letter or its direction. Type it in full.")
        ways.append(either[-1])
    elif is_lone:  # But in "C9 R D", it is a second direction.
        ways += [token for token in either if _follows_a_way(token, ways)]
    if unknown := [way for way in ways if not way.meaning]:
        raise _not_a_direction(unknown[0], lexicon)
    return ways


def _follows_a_way(token: Token, ways: list[Token]) -> bool:
    return any(way.cell == token.cell and way.start < token.start for way in ways)


def _refuse_a_qualified_direction(entry: Entry) -> None:
    """In "across backwards", the second word may change the first."""
    last = entry.details[-1]
    words = (token for token in entry.asides if token.kind == "word" and token.cell == last.cell)
    if not last.after.strip() and (word := next((w for w in words if w.start > last.start), None)):
        raise fault(word, "may change the direction. Leave it out, or give the unit's two ends.")


def _lines(
    starts: list[Token],
    ways: list[Token],
    unit: Unit | None,
    numbers: list[Token],
    lexicon: Lexicon,
) -> Runs:
    if len(starts) == 1 and len({_STEPS[way.meaning] for way in ways}) > 1:
        raise fault(joined(ways), "gives two directions. Keep one, or give the unit's two ends.")
    length = unit.size if unit else numbers[-1].number if numbers else 0
    what = f"the {unit.name}" if unit else "a unit"
    if not 0 < length <= LARGEST_SIDE:
        raise fault(ways[0], "is not enough without a name or a length. Type the unit's name.")
    if unit and length > 1 and not (unit.shape and min(extent(unit.shape)) == 1):
        raise fault(
            ways[0],
            f"is not enough for {what} ({shape_words(ENGLISH, unit)}). List all its squares.",
        )
    runs = []
    for start, way in zip(starts, ways, strict=False):
        if way.meaning == "vertical" and lexicon.labels.on_crossings and length > 1:
            raise fault(way, "may be up or down, since y counts upwards. Type which.")
        down, right = _STEPS[way.meaning]
        end = start.squares[0].moved(down * (length - 1), right * (length - 1))
        if min(end) < 0:
            raise LineError(
                f"line {way.line}: {what} runs off the map from {start.text}. Check its direction."
            )
        runs.append(tuple(block(start.squares[0], end)))
    return runs


def _between_ends(places: list[Token], unit: Unit | None) -> Runs:
    """Two lone squares are the ends of a unit that has more. A line's ends may be on a slant."""
    runs = [place.squares for place in places]
    is_two_lone = [len(run) for run in runs] == [1, 1]
    ends = runs[0] + runs[1] if is_two_lone else places[0].ends if len(runs) == 1 else ()
    if not (unit and ends):
        return runs
    with on_line(places[0].line):
        filled = between(*ends)
    is_a_line = unit.shape and min(extent(unit.shape)) == 1
    if is_a_line and extent(filled) == (unit.size, unit.size) and unit.count < unit.size:
        return [
            tuple(s for s in filled if abs(s.row - ends[0].row) == abs(s.column - ends[0].column))
        ]
    is_filled = len(filled) == unit.size or (unit.shape and is_block(unit.shape))
    return [tuple(filled)] if is_filled and unit.size > 2 else runs


def _check_direction(way: Token, runs: Runs, lexicon: Lexicon) -> None:
    width, height = extent([square for run in runs for square in run])
    is_across = _STEPS[way.meaning][1] != 0
    if width != height and is_across != (width > height):
        if way.kind == "letter" and way.meaning in ("up", "left"):
            raise lexicon.not_a_square(way)
        raise fault(way, "does not agree with the unit's squares. Correct one or the other.")


def _check_number(
    token: Token, entry: Entry, unit: Unit | None, size: int, namesakes: int, lexicon: Lexicon
) -> None:
    """A number is the unit's length. Before the squares, it may also say which unit this is."""
    number, places = token.number, entry.places
    is_trailing = bool(places) and entry.details.index(token) > entry.details.index(places[0])
    allowed = {size} if places else set()
    if unit and (token.kind == "length" or not is_trailing or _follows_the_name(token, entry)):
        allowed.add(unit.size)
        if token.kind == "number":
            allowed.update(range(1, max(unit.count, namesakes) + 1))
    if number in allowed and not token.text.startswith("0"):
        return
    if token.kind == "number" and (len(token.text) > 1 or not places):
        raise lexicon.not_a_square(token)
    found = (
        f"the {unit.name} has {unit.size}"
        if unit and number != unit.size
        else f"its squares are {size}"
    )
    raise fault(token, f"is not a square, and not the length: {found}. Type each square in full.")


def _follows_the_name(token: Token, entry: Entry) -> bool:
    """As in "A1-A4,Cruiser 2"."""
    name = entry.name
    if not name or name.cell != token.cell:
        return False
    return token.start == name.start + len(name.text + name.after)


def _close_asides(entry: Entry, *, is_whole: bool, lexicon: Lexicon, ledger: Ledger) -> None:
    """Beside a unit that is short of squares, prose may have been meant to give them."""
    suspects = [token for token in entry.asides[:1] if token.is_suspect]
    is_lone = sum(len(token.squares) for token in entry.places) == 1
    for token in suspects:
        is_among_squares = any(place.cell == token.cell for place in entry.places)
        if not is_whole or (is_among_squares and token.is_spoilt):
            raise lexicon.not_a_square(token)
    if entry.asides and not is_whole and entry.places:
        if is_lone:
            raise _not_a_direction(entry.asides[0], lexicon)
        if any(lexicon.square.search(token.text) for token in entry.asides):
            raise fault(entry.asides[0], "was not understood. List all of the unit's squares.")
    for _, on_a_line in groupby(entry.asides, lambda token: token.line):
        note = list(on_a_line)  # Beside a unit, any words may bear on it.
        ledger.note(note, always_report=any(token.kind != "symbol" for token in note))


def _not_a_direction(token: Token | Cell, lexicon: Lexicon) -> LineError:
    words = [word for word in lexicon.words.meanings(typed.DIRECTIONS) if len(word) > 1]
    guess = nearest(token.text, words, 0.75)
    mend = f"Did you mean {guess}?" if guess else "Type across or down, or the unit's two ends."
    return fault(token, f"is not a direction. {mend}")
