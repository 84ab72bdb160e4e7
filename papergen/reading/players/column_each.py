"""A sheet with a row for each unit and a column for each player.

Ship,Ada,Bo                Bo's list is    Cruiser,B2-B4
Cruiser,A1-C1,B2-B4
"""

from papergen.reading.files.table import Row
from papergen.reading.players.headed import HeadedColumn, HeadedSheet
from papergen.reading.players.mentions import is_a_place, is_a_unit, may_be_a_player
from papergen.reading.players.shares import LIST_HEADINGS, Share, Shares
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Role


def a_column_each(sheet: HeadedSheet, lexicon: Lexicon) -> Shares | None:
    """The share of each column after that of the units, or None for a sheet of another form."""
    units = _column_of_units(sheet, lexicon)
    if units is None:
        return None
    players = [c for c in sheet.columns if c.at > units.at and _is_a_players_column(c, lexicon)]
    if sum(_holds_places(c, lexicon) and _has_a_player_over_it(c, lexicon) for c in players) < 2:
        return None
    notes = sheet.notes_on_all_but(sheet.body, lexicon)
    return Shares([_share(each, units, sheet) for each in players], tuple(notes))


def _column_of_units(sheet: HeadedSheet, lexicon: Lexicon) -> HeadedColumn | None:
    """The first column in which most cells name a unit, if there is one."""
    return next((c for c in sheet.columns if c.mostly(lambda t: is_a_unit(t, lexicon))), None)


def _is_a_players_column(column: HeadedColumn, lexicon: Lexicon) -> bool:
    """Whether a column has a player over it or places in it, and is not one of notes."""
    may_be_one = _has_a_player_over_it(column, lexicon) or _holds_places(column, lexicon)
    return may_be_one and column.role(lexicon) != Role.ASIDE


def _holds_places(column: HeadedColumn, lexicon: Lexicon) -> bool:
    """Whether most of a column's cells have more than a lone square."""
    return column.mostly(lambda text: is_a_place(text, lexicon))


def _has_a_player_over_it(column: HeadedColumn, lexicon: Lexicon) -> bool:
    """Whether a column is headed like "Ada" or "Player 2"."""
    return column.role(lexicon) == Role.PLAYER or may_be_a_player(column.heading, lexicon)


def _share(player: HeadedColumn, units: HeadedColumn, sheet: HeadedSheet) -> Share:
    """One player's column, as a list."""
    line = sheet.headings.line
    placed = (row for row in sheet.body if row.cell(player.at))
    rows = [Row(row.line, (row.cell(units.at), row.cell(player.at))) for row in placed]
    return Share(player.heading, line, [Row(line, LIST_HEADINGS), *rows])
