"""An entry's numbers and words must not contradict its squares.

    Cruiser 1 A1-C1 3         read: it is the first cruiser, and its length is 3
    Cruiser A1-C1 5           refused: 5 is not its length
    Cruiser A1-C1 by the bay  read, with a note
    Cruiser A1 dwon           refused: the unit is short, so the word was meant to place it

Throughout, `size` is how many squares the entry gave.
"""

from collections import Counter

from papergen.game.errors import LineError
from papergen.game.word_labels import Words
from papergen.reading.files.table import Cell
from papergen.reading.placements.directions import direction_like, not_a_direction
from papergen.reading.placements.entry import UnitEntry
from papergen.reading.placements.row_parts import NUMBERS, follows_a_name, is_a_wrong_sum
from papergen.reading.text.ledger import fault, joined
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.tokens import Kind, Token, before_squares, has_squares


def check_numbers(entry: UnitEntry, size: int, times_named: int, lexicon: Lexicon) -> None:
    """Refuse a number that is no length, and does not say which unit of its kind this is.

    `times_named` is how many entries name this kind of unit, and so may be numbered.
    """
    first_square_at = len(before_squares(entry.tokens))
    for at, token in enumerate(entry.tokens):
        if token.kind not in NUMBERS:
            continue
        is_by_the_name = at < first_square_at or follows_a_name(token, entry.tokens[at - 1])
        allowed = _lengths_given(entry, size)
        allowed |= _numbers_of_unit(token, entry, times_named, is_by_the_name=is_by_the_name)
        may_be_a_square = token.text.startswith("0")  # 05, for O5
        if token.number not in allowed or may_be_a_square:
            raise _wrong_number(token, entry, size, lexicon)


def _lengths_given(entry: UnitEntry, size: int) -> set[int]:
    """The lengths that an entry's squares bear out.

    With no unit, one length may be that of each range, as in "3 squares: A5-A7, H4-J4".
    """
    lengths = {size} if size else set()
    if entry.unit:
        return lengths
    of_places = {len(place.squares) for place in entry.places}
    return lengths | of_places if len(of_places) == 1 else lengths


def _numbers_of_unit(
    number: Token, entry: UnitEntry, times_named: int, *, is_by_the_name: bool
) -> set[int]:
    """What a number may be on account of the unit: its length or, by its name, which one it is."""
    if not entry.unit:
        return set()
    if number.kind == Kind.LENGTH:
        return {entry.unit.size}
    last = max(entry.unit.count, times_named)
    return {entry.unit.size, *range(1, last + 1)} if is_by_the_name else set()


def _wrong_number(number: Token, entry: UnitEntry, size: int, lexicon: Lexicon) -> LineError:
    """The error for a number that fits nothing. One such as 15 is blamed as a mistyped square."""
    if number.kind == Kind.NUMBER and (len(number.text) > 1 or not size):
        return lexicon.not_a_square(number)
    if entry.unit and number.number != entry.unit.size:
        cause = f"the {entry.unit.name} has {entry.unit.size}"
    else:
        cause = f"its squares are {size}"
    return fault(number, f"is not a square, and not the length: {cause}. Type each square in full.")


def harmless_asides(entries: list[UnitEntry], lexicon: Lexicon) -> set[Token]:
    """The words beside single squares, where a list has a row for each: "Ada,Cruiser,A1".

    A unit has more such rows than the force has of it, so they are no starts that lack directions.
    """
    single = [entry for entry in entries if entry.has_only_a_start]
    rows = Counter(entry.unit for entry in single)
    return {
        aside
        for entry in single
        if entry.unit and rows[entry.unit] > entry.unit.count
        if not _may_place_a_unit(entry.asides, lexicon)
        for aside in entry.asides
    }


def _may_place_a_unit(asides: list[Token], lexicon: Lexicon) -> bool:
    """Whether words hold a square, or a mistyped square or direction, such as B3x or "dwon"."""
    return has_squares(asides) or any(
        token.is_like_a_square or direction_like(token, lexicon) for token in asides
    )


def check_asides(entry: UnitEntry, size: int, lexicon: Lexicon) -> None:
    """Refuse words beside an entry that were probably meant as squares, as in "A7 A8 A1O"."""
    if not entry.asides:
        return
    first = entry.asides[0]
    if first.is_spoilt and first.cell == entry.tokens[-1].cell:
        raise lexicon.not_a_square(first)
    if wrong_sums := [token for token in entry.asides if is_a_wrong_sum(token, lexicon)]:
        raise lexicon.not_a_square(wrong_sums[0])
    if entry.unit and size < entry.unit.size:
        _refuse_words_for_the_rest(entry.asides, size, lexicon)


def _refuse_words_for_the_rest(asides: list[Token], size: int, lexicon: Lexicon) -> None:
    """Refuse words that may stand for the squares that a short unit lacks.

    They may be a mistyped square ("A7 A8 Ag"), a mistyped direction ("A7 dwon"), or prose that
    holds more squares ("A7 A8 and maybe A9").
    """
    first = asides[0]
    if isinstance(lexicon.labels, Words) and lexicon.labels.answers:
        raise lexicon.not_a_square(_first_call(asides))  # It is most likely a wrong form.
    if size == 1 and first.is_suspect and not first.is_spoilt:
        mend = "Type across or down, or the unit's two ends."
        raise fault(first, f"is not a direction, and not a square. {mend}")
    if first.is_suspect:
        raise lexicon.not_a_square(first)
    if size == 1:
        raise not_a_direction(first, lexicon)
    if size and lexicon.square.search(joined(asides).text):
        raise fault(first, "was not understood. List all of the unit's squares.")


def _first_call(tokens: list[Token]) -> Cell:
    """The words before any comma, square or new cell: the "tu parle" of "tu parle, il parle"."""
    call = tokens[:1]
    for token in tokens[1:]:
        if token.squares or token.cell != call[0].cell or "," in call[-1].after:
            break
        call.append(token)
    return joined(call)
