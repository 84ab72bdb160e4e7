"""A list with a column of players. `grouping.py` decides whether its names are really players.

Player,Ship,Squares
Ada,Cruiser,A1-C1
,Destroyer,F1-F2
Bo,Cruiser,B2-B4
"""

from papergen.reading.classlists.headings import is_title, is_total
from papergen.reading.files.table import Row
from papergen.reading.players.grouping import (
    NamedRow,
    are_players,
    grouped,
    is_over_a_force,
    with_names_carried_down,
)
from papergen.reading.players.headed import HeadedColumn, HeadedSheet
from papergen.reading.players.mentions import (
    is_a_place,
    is_a_unit,
)
from papergen.reading.players.shares import Shares
from papergen.reading.players.whose import PlayerColumns, Sureness, player_columns
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Role
from papergen.reading.text.plain import plain
from papergen.reading.text.rows import has_square
from papergen.reading.text.squares import is_like_a_class

_FOR_WHOLE_SQUARES = (Role.SQUARES, Role.START, Role.END)


def names_in_a_column(sheet: HeadedSheet, lexicon: Lexicon) -> Shares | None:
    """The shares of a list with a column of players, or None if it has no more than one player."""
    whose = player_columns(sheet.columns, lexicon)
    if whose is None:
        return None
    passed_over = _passed_over(sheet, whose, lexicon)
    body = [row for row in sheet.body if not _is_a_caption(row, lexicon)]
    rows = [_named(row, whose, passed_over, sheet) for row in body]
    if not _names_players(rows, whose, sheet, lexicon):
        return None
    headings = _without(sheet.headings, passed_over)
    shares = grouped(with_names_carried_down(rows), [headings], lexicon)
    return Shares(shares, (*whose.notes, *sheet.notes_on_all_but(body, lexicon)))


def _passed_over(sheet: HeadedSheet, whose: PlayerColumns, lexicon: Lexicon) -> set[int]:
    """The columns that the list reader is not to see, which include those of the names."""
    kept = {c.at for c in sheet.columns if _holds_data(c, lexicon) or _is_for_the_list(c, lexicon)}
    return set(range(len(sheet.headings.cells))) - kept | set(whose.columns)


def _names_players(
    rows: list[NamedRow], whose: PlayerColumns, sheet: HeadedSheet, lexicon: Lexicon
) -> bool:
    """Whether the column's names are those of several players.

    Unless the list starts with a name, they need a heading. A few among empty cells are then more
    likely the names of a few ships, and are carried down only if the list is too long for one.
    """
    comes_first = _starts_with_a_name(rows, whose, sheet, lexicon)
    if whose.sureness is Sureness.LOOKS and not comes_first:
        return False
    if comes_first or is_over_a_force([each.row for each in rows], lexicon):
        rows = with_names_carried_down(rows)
    return are_players([each for each in rows if each.row.text], whose.sureness, lexicon)


def _starts_with_a_name(
    rows: list[NamedRow], whose: PlayerColumns, sheet: HeadedSheet, lexicon: Lexicon
) -> bool:
    """Whether the first row has a name, in a column to the left of all units and places."""
    before = (column for column in sheet.columns if column.at < whose.columns[0])
    return bool(rows and rows[0].name) and not any(_holds_data(c, lexicon) for c in before)


def _is_a_caption(row: Row, lexicon: Lexicon) -> bool:
    """Whether a row is a total or a title, and not a name by itself or a unit."""
    if has_square(row, lexicon):
        return False
    return is_total(row.texts[0]) or (len(row.texts) == 1 and is_title(row.text))


def _holds_data(column: HeadedColumn, lexicon: Lexicon) -> bool:
    """Whether a column holds units or their places, whatever its heading is."""
    return not column.holds_codes and column.mostly(
        lambda text: (
            is_a_unit(text, lexicon) or (is_a_place(text, lexicon) and not text[0].isdigit())
        )
    )


def _is_for_the_list(column: HeadedColumn, lexicon: Lexicon) -> bool:
    """Whether the list reader should see a column. Times, addresses and classes it should not."""
    role = column.role(lexicon)
    if role == Role.PLAYER or column.holds_times or column.holds_codes or column.holds_addresses:
        return False
    if role in _FOR_WHOLE_SQUARES and column.sample:  # "Start time" and "Total points" have none.
        return any(map(lexicon.square.search, column.sample))
    if role != Role.UNKNOWN or not column.heading:
        return True
    return column.mostly(lambda text: _is_a_square_or_known_word(text, lexicon))


def _is_a_square_or_known_word(text: str, lexicon: Lexicon) -> bool:
    """Whether a cell starts with a square that is not like a class, or is a word such as "down"."""
    is_a_square = bool(lexicon.square.match(text)) and not is_like_a_class(text)
    return is_a_square or plain(text) in lexicon.known


def _named(row: Row, whose: PlayerColumns, passed_over: set[int], sheet: HeadedSheet) -> NamedRow:
    """A row with its name, and any address or class, which may tell two of one name apart."""
    details = (row.cell(at) for at in passed_over if at not in whose.columns)
    told_by = " ".join(text for text in details if "@" in text or is_like_a_class(text))
    return NamedRow(whose.name_on(row), _without(row, passed_over), told_by, sheet.code_on([row]))


def _without(row: Row, columns: set[int]) -> Row:
    """A row with these columns emptied."""
    cells = ["" if at in columns else text for at, text in enumerate(row.cells)]
    return Row(row.line, tuple(cells), after_gap=row.after_gap)
