"""Text in a list that is spelt like a square, and is none. It is entered as a note.

    8F                      a class, above or below the units
    Carrier K 5 A1-E1       a letter and a size
    Q1: Carrier A1-E1       a label
    Carrier A1-E1 id-001    a code that every row has, which would be off the map

Dropping a true square could make a unit that is too long look right. So each rule needs the other
rows to bear it out.
"""

from itertools import chain
from typing import NamedTuple

from papergen.game.units import Unit
from papergen.language import typed_words
from papergen.reading.placements.remarks import is_only_a_title
from papergen.reading.placements.row_parts import (
    comes_before,
    gives_one_square_at_most,
    has_a_name,
    has_words,
    is_whole,
    only_name,
    places_in,
    squares_in,
    touches,
)
from papergen.reading.text.ledger import Ledger, fault
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.squares import is_like_a_class
from papergen.reading.text.tokens import Token, has_squares

_FIRST, _LAST = 0, -1


class _UnitRow(NamedTuple):
    """A row that names one unit, and has some squares."""

    tokens: list[Token]
    name: Token
    unit: Unit
    places: list[Token]


def captions_among(rows: list[list[Token]], lexicon: Lexicon) -> list[list[Token]]:
    """The first and the last row with squares, if they are a title and a footer: "8F", "Y6 Ann"."""
    placing = [row for row in rows if has_squares(row)]
    ends = [row for row in _first_and_last(placing) if _has_one_square_and_no_unit(row, lexicon)]
    body = [row for row in placing if row not in ends]
    if not body:
        return []
    return [row for row in ends if _is_a_caption(row, body, lexicon, is_first=row is placing[0])]


def _first_and_last(rows: list[list[Token]]) -> list[list[Token]]:
    """The first row and the last. A lone row comes only once."""
    return [rows[0], rows[-1]] if len(rows) > 1 else rows


def _has_one_square_and_no_unit(row: list[Token], lexicon: Lexicon) -> bool:
    """Whether a row has one square and no name, but for the title in "Battleship 8F"."""
    if not gives_one_square_at_most(row):
        return False
    names = [token for token in row if token.unit]
    is_titled = all(lexicon.words.has(typed_words.TITLES, name.text) for name in names)
    return not names or (is_titled and is_like_a_class(places_in(row)[0].text))


def _is_a_caption(
    row: list[Token], body: list[list[Token]], lexicon: Lexicon, *, is_first: bool
) -> bool:
    """Whether a row's one square stands apart from a list's, by its spelling or by where it is.

    It does if it alone is spelt like "8F". Where every unit is named, it also does if it is off
    the map, or is all that the list's first line holds.
    """
    place = places_in(row)[0]
    if _is_spelt_as_a_class(place, [other for each in body for other in places_in(each)]):
        return True
    if not all(map(has_a_name, body)):
        return False
    is_off_the_map = place.squares[0] not in lexicon.game.map
    if is_first:
        return is_off_the_map or not has_words(row)
    return is_off_the_map and not touches(place.squares[0], body[-1])


def _is_spelt_as_a_class(place: Token, others: list[Token]) -> bool:
    """Whether a supposed square is typed like "8F" or "7-A", while the others are like "F8"."""
    are_letter_first = all(other.text[0].isalpha() for other in others if other is not place)
    return are_letter_first and place.is_one_square and place.text[0].isdigit()


def without_tags(rows: list[list[Token]], lexicon: Lexicon, ledger: Ledger) -> list[list[Token]]:
    """The rows without their tags, each of which becomes a note.

    A tag is spelt like a square and is none, as the "K 5" of "Carrier K 5 A1-E1" is.
    """
    for find_tags in (_off_the_map_on_every_row, _tags_among):
        tags = find_tags(_unit_rows(rows, lexicon), lexicon)
        for tag in tags:
            ledger.note([tag], always_report=True)
        dropped = set(tags)
        rows = [[token for token in row if token not in dropped] for row in rows]
    return rows


def _unit_rows(rows: list[list[Token]], lexicon: Lexicon) -> list[_UnitRow]:
    """The rows that have one name and some squares, but for a title such as "Battleships 8F"."""
    return [
        named for row in rows if (named := _as_unit_row(row)) and not is_only_a_title(row, lexicon)
    ]


def _off_the_map_on_every_row(rows: list[_UnitRow], lexicon: Lexicon) -> list[Token]:
    """The squares far off the map, such as "id-001", if every row has one and most can spare it."""
    tags = [[place for place in row.places if _is_far_off(place, row, lexicon)] for row in rows]
    if len(rows) < 2 or not all(tags):
        return []
    to_spare = sum(map(_is_whole_without, rows, tags))
    return list(chain(*tags)) if to_spare > len(rows) / 2 else []


def _is_far_off(place: Token, row: _UnitRow, lexicon: Lexicon) -> bool:
    """Whether a place is one square off the map, and not beside the others on its row."""
    if not place.is_one_square or place.squares[0] in lexicon.game.map:
        return False
    others = [other for other in row.places if other is not place]
    return bool(others) and not touches(place.squares[0], others)


def _is_whole_without(row: _UnitRow, tags: list[Token]) -> bool:
    """Whether a row, or one range on it, gives all of its unit without these supposed squares."""
    rest = [token for token in row.tokens if token not in tags]
    has_a_whole_range = any(token.ends and is_whole([token], row.unit) for token in rest)
    return has_a_whole_range or (has_squares(rest) and is_whole(rest, row.unit))


def _tags_among(rows: list[_UnitRow], lexicon: Lexicon) -> list[Token]:
    """The tags that all the rows have at one end or, failing that, those of single rows."""
    on_every_row = _tags_on_every_row(rows, _FIRST) or _tags_on_every_row(rows, _LAST)
    ends = [
        (row.places[end], row) for row in rows if len(row.places) > 1 for end in (_FIRST, _LAST)
    ]
    return on_every_row or [tag for tag, row in ends if _is_a_lone_tag(tag, row, lexicon)]


def _as_unit_row(row: list[Token]) -> _UnitRow | None:
    """A row's name and places, if it has one name and some squares."""
    name, places = only_name(row), places_in(row)
    return _UnitRow(row, name, name.unit, places) if name and name.unit and places else None


def _tags_on_every_row(rows: list[_UnitRow], end: int) -> list[Token]:
    """The square at one end of each row, if most rows have it to spare and all are like tags."""
    if len(rows) < 2 or not all(len(row.places) > 1 for row in rows):
        return []
    tags = {row.places[end]: row for row in rows}
    to_spare = sum(_is_spare(tag, row) for tag, row in tags.items())
    return list(tags) if to_spare > len(rows) / 2 and _are_like_tags(tags) else []


def _are_like_tags(tags: dict[Token, _UnitRow]) -> bool:
    """Whether supposed squares give their units' sizes, are all the same, or number the rows.

    P1 on some rows and P2 on the others would be two players.
    """
    if not all(tag.is_one_square for tag in tags):
        return False
    different = len({tag.squares for tag in tags})
    if different == 1 or all(_gives_the_size(tag, row) for tag, row in tags.items()):
        return True
    return different == len(tags) and all(_stands_apart(tag, row) for tag, row in tags.items())


def _is_a_lone_tag(tag: Token, row: _UnitRow, lexicon: Lexicon) -> bool:
    """Whether one row by itself shows that a supposed square is a tag.

    The unit must be whole without it. It must also be a price off the map, such as "50p", or the
    unit's letter and size, such as "K 5". A "K5" that is typed like the other squares is refused.
    """
    is_own = tag.text[0].upper() == row.unit.letter and _gives_the_size(tag, row)
    is_a_price = _is_spelt_as_a_class(tag, row.places) and tag.squares[0] not in lexicon.game.map
    if not (tag.is_one_square and (is_own or is_a_price) and _is_spare(tag, row)):
        return False
    if is_own and not _stands_apart(tag, row):
        raise fault(tag, "may be a square, or the unit's letter and size. Leave it out.")
    return True


def _gives_the_size(tag: Token, row: _UnitRow) -> bool:
    """Whether the number of a supposed square is the unit's size."""
    return "".join(filter(str.isdigit, tag.text)) == str(row.unit.size)


def _stands_apart(tag: Token, row: _UnitRow) -> bool:
    """Whether a supposed square is spelt unlike a row's others, or has the name between them."""
    others = [place for place in row.places if place is not tag]
    is_alone_spaced = " " in tag.text and not any(" " in place.text for place in others)
    side = comes_before(tag, row.name)
    is_beyond_the_name = all(comes_before(place, row.name) != side for place in others)
    return is_alone_spaced or is_beyond_the_name or _is_spelt_as_a_class(tag, others)


def _is_spare(tag: Token, row: _UnitRow) -> bool:
    """Whether a row's unit is whole without this supposed square, which is not just one too many.

    It is not one too many if it stands apart, repeats a square, or lies away from the unit.
    """
    rest = [token for token in row.tokens if token is not tag]
    if not is_whole(rest, row.unit):
        return False
    if _stands_apart(tag, row) or tag.squares[0] in squares_in(rest):
        return True
    return not is_whole(row.tokens, row.unit) and not touches(tag.squares[0], rest)
