"""A sheet with a row for each unit and a column for each player.

Ship,Ada,Bo                Bo's list is    Cruiser,B2-B4
Cruiser,A1-C1,B2-B4
"""

from papergen.reading.files.table import Row
from papergen.reading.players.headed import HeadedColumn, HeadedSheet
from papergen.reading.players.mentions import is_a_place, is_a_unit, may_be_a_player
from papergen.reading.players.shares import LIST_HEADINGS, Share, Shares, left_out
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Role


def a_column_each(sheet: HeadedSheet, lexicon: Lexicon) -> Shares | None:
    """The share of each column from the first of places on, or None if it is not of this form."""
    placing = [c for c in sheet.columns if c.mostly(lambda text: is_a_place(text, lexicon))]
    if len(placing) < 2 or sum(_is_headed_by_a_player(c, lexicon) for c in placing) < 2:
        return None
    before = sheet.columns[: sheet.columns.index(placing[0])]
    units = next((c for c in before if c.mostly(lambda text: is_a_unit(text, lexicon))), None)
    if units is None:
        return None
    players = [
        column
        for column in sheet.columns[sheet.columns.index(units) + 1 :]
        if column.role(lexicon) != Role.ASIDE
        and (column in placing or _is_headed_by_a_player(column, lexicon))
    ]
    unread = [row for row in sheet.above if lexicon.matters(row.text)]
    return Shares([_share(each, units, sheet) for each in players], tuple(map(left_out, unread)))


def _is_headed_by_a_player(column: HeadedColumn, lexicon: Lexicon) -> bool:
    """Whether a column is headed like "Ada" or "Player 2"."""
    return column.role(lexicon) == Role.PLAYER or may_be_a_player(column.heading, lexicon)


def _share(player: HeadedColumn, units: HeadedColumn, sheet: HeadedSheet) -> Share:
    """One player's column, as a list."""
    line = sheet.headings.line
    placed = (row for row in sheet.body if row.cell(player.at))
    rows = [Row(row.line, (row.cell(units.at), row.cell(player.at))) for row in placed]
    return Share(player.heading, line, [Row(line, LIST_HEADINGS), *rows])
