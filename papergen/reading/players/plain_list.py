"""A quick test for the commonest kind of file, which has no room for a player's name."""

from papergen.reading.files.table import Row, Table
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.rows import has_square

_BETWEEN_SQUARES = " ,-"


def is_a_plain_list(table: Table, lexicon: Lexicon) -> bool:
    """Whether a file has only rows such as "Cruiser,A1-C1", perhaps under one row of headings."""
    rows = [row for row in table.rows if row.texts]
    if table.other_sheets or not rows:
        return False
    body = rows if has_square(rows[0], lexicon) else rows[1:]
    return bool(body) and all(_is_a_unit_and_its_squares(row, lexicon) for row in body)


def _is_a_unit_and_its_squares(row: Row, lexicon: Lexicon) -> bool:
    """Whether a row is a unit's exact name, and then one cell with nothing but squares."""
    match row.texts:
        case [name, place] if lexicon.names.by_name(name):
            return not lexicon.square.sub("", place).strip(_BETWEEN_SQUARES)
    return False
