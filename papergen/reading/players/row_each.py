"""A sheet with a row for each player and a column for each unit, as a form exports it.

Timestamp,Name,Where is your Cruiser?,Destroyer 1      Ada's list is    Cruiser,A1-C1
2026/03/02 10:11,Ada,A1-C1,F1-F2                                        Destroyer,F1-F2
"""

import re
from typing import NamedTuple

from papergen.game.errors import LineError
from papergen.game.notes import Note
from papergen.language import typed_words
from papergen.reading.classlists.contents import is_plain_name
from papergen.reading.classlists.headings import is_title, is_total
from papergen.reading.files.table import Cell, Row
from papergen.reading.players.headed import HeadedColumn, HeadedSheet, unit_lettered
from papergen.reading.players.mentions import (
    inflected_name_in,
    is_a_place,
    is_a_unit,
    unit_names_in,
)
from papergen.reading.players.shares import LIST_HEADINGS, Share, Shares
from papergen.reading.players.whose import PlayerColumns, Sureness, player_columns
from papergen.reading.text.ledger import fault
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Role
from papergen.reading.text.plain import plain
from papergen.reading.text.rows import has_square
from papergen.reading.text.squares import example, is_like_a_class, square_or_point

_TWO_LETTERS = re.compile(r"[^\W\d_]{2}")  # The "n/a" of a unit that was not placed has none.
_NOBODY = PlayerColumns([], Sureness.LOOKS)
_NO_CODE = Note("No game code was given, so the game is that of the options or of all the others.")


class _UnitColumns(NamedTuple):
    """The columns that place one unit: one, or more as in "Cruiser start" and "Cruiser end"."""

    name: str  # in the heading; or else the whole heading, or "" if it is like "Ship 2"
    columns: list[HeadedColumn]

    def place_on(self, row: Row) -> str:
        """What a row has in these columns."""
        return " ".join(filter(None, (row.cell(column.at) for column in self.columns)))


class _Form(NamedTuple):
    """What the columns of such a sheet are for."""

    units: list[_UnitColumns]
    whose: PlayerColumns
    others: list[HeadedColumn]  # all that place no unit


def a_row_each(sheet: HeadedSheet, lexicon: Lexicon) -> Shares | None:
    """The share of each row, or None if the sheet is not of this form."""
    placing = _placing_columns(sheet.columns, lexicon)
    others = [column for column in sheet.columns if column not in placing]
    if not _are_columns_of_units(placing, others, lexicon):
        return None
    form = _Form(_by_unit(placing, lexicon), player_columns(others, lexicon) or _NOBODY, others)
    rows = [row for row in sheet.body if _is_a_players_row(row, form, lexicon)]
    if not rows or not _is_each_a_force(rows, form, lexicon):
        return None
    shares = [_share(row, form, sheet, lexicon) for row in rows]
    return Shares(shares, (*form.whose.notes, *sheet.notes_on_all_but(rows, lexicon)))


def _share(row: Row, form: _Form, sheet: HeadedSheet, lexicon: Lexicon) -> Share:
    """One row as a player's share."""
    code = sheet.code_on([row])
    remarks = [c.at for c in form.others if c.at not in form.whose.columns + sheet.code_columns]
    return Share(
        form.whose.name_on(row),
        row.line,
        _as_a_list(row, form.units, remarks, lexicon),
        code,
        notes=(_NO_CODE,) if sheet.code_columns and not code else (),
        refusal=_stray_squares(row, sheet.headings, lexicon)
        or _square_for_a_heading(row, form.units, lexicon)
        or _answer_with_no_place(row, form.units, lexicon),
    )


def _placing_columns(columns: list[HeadedColumn], lexicon: Lexicon) -> list[HeadedColumn]:
    """The columns whose headings name a unit, and those of places under an unknown heading.

    The list reader will say what is wrong with such a heading, so that no unit is just lost.
    """
    named = [c for c in columns if _unit_name(c, lexicon) and not c.holds_codes]
    return [
        column
        for column in columns
        if (column in named and not _is_a_side_question(column, named, lexicon))
        or (column not in named and _holds_unnamed_places(column, lexicon))
    ]


def _unit_name(column: HeadedColumn, lexicon: Lexicon) -> str:
    """The first unit's name in a column's heading, or "" if it has none."""
    names = unit_names_in(column.heading, lexicon)
    return names[0].text if names else inflected_name_in(column.heading, lexicon)


def _is_a_side_question(column: HeadedColumn, named: list[HeadedColumn], lexicon: Lexicon) -> bool:
    """Whether a column only asks about a unit that another places: "Is your Cruiser at sea?"."""
    is_placed_elsewhere = any(
        _unit_name(other, lexicon).lower() == _unit_name(column, lexicon).lower()
        and any(map(lexicon.square.search, other.sample))
        for other in named
    )
    holds_directions = column.mostly(lambda t: lexicon.words.meaning(typed_words.DIRECTIONS, t))
    holds_squares = any(map(lexicon.square.search, column.sample))
    is_numbered = any(map(str.isdigit, column.heading))  # "Destroyer 2", whatever is under it
    return is_placed_elsewhere and not (holds_directions or holds_squares or is_numbered)


def _holds_unnamed_places(column: HeadedColumn, lexicon: Lexicon) -> bool:
    """Whether a column has places under a heading that is unknown, as a misspelt unit's is."""
    is_unknown = column.heading and column.role(lexicon) != Role.ASIDE
    if not is_unknown or column.holds_codes or column.holds_times:
        return False
    if column.mostly(lambda text: is_like_a_class(text.split()[0])):
        return False
    has_small_units = any(unit.size == 1 for unit in lexicon.names.units)
    return column.mostly(
        lambda text: (
            is_a_place(text, lexicon) or (has_small_units and lexicon.square.fullmatch(text))
        )
    )


def _are_columns_of_units(
    placing: list[HeadedColumn], others: list[HeadedColumn], lexicon: Lexicon
) -> bool:
    """Whether the columns are a unit each, and not a list's "Ship", "Squares" and "Start".

    Two headings that name units show it. So does one, or do two unknown headings over places,
    provided that no column lists the units.
    """

    def holds_units(column: HeadedColumn) -> bool:
        """Whether a column is one of units' names."""
        return column.mostly(lambda text: is_a_unit(text, lexicon))

    named = [c for c in placing if _unit_name(c, lexicon) and not holds_units(c)]
    if len(named) > 1:
        return True
    unknown = [c for c in placing if c.role(lexicon) == Role.UNKNOWN or _says_ship(c, lexicon)]
    return bool(named or len(unknown) > 1) and not any(map(holds_units, placing + others))


def _by_unit(placing: list[HeadedColumn], lexicon: Lexicon) -> list[_UnitColumns]:
    """The columns, where one for an end or a direction is joined to the one before it."""
    units: list[_UnitColumns] = []
    for column, name in zip(placing, _names_over(placing, lexicon), strict=True):
        if (
            units
            and units[-1].name == name
            and _continues_the_unit(column, units[-1].columns[0], lexicon)
        ):
            units[-1].columns.append(column)
        else:
            units.append(_UnitColumns(name, [column]))
    return units


def _names_over(placing: list[HeadedColumn], lexicon: Lexicon) -> list[str]:
    """What each column calls its unit. Under "Ship 1" and "Ship 2", only the shapes can tell."""
    lettered = [unit_lettered(column.heading, lexicon) for column in placing]
    if all(lettered):
        return [unit.name for unit in lettered if unit]
    if all(_is_for_any_unit(column, lexicon) for column in placing):
        return [""] * len(placing)
    return [_unit_name(column, lexicon) or column.heading for column in placing]


def _is_for_any_unit(column: HeadedColumn, lexicon: Lexicon) -> bool:
    """Whether a heading does not try to name its unit: "Big ship", "Question 2" or "Q2"."""
    is_general = _says_ship(column, lexicon) or any(map(str.isdigit, column.heading))
    return is_general and not _unit_name(column, lexicon)


def _says_ship(column: HeadedColumn, lexicon: Lexicon) -> bool:
    """Whether a heading has a word for any unit, as "Where is your first ship?" has."""
    words = plain(column.heading).split()
    return any(lexicon.words.meaning(typed_words.LIST_HEADINGS, w) == Role.UNIT for w in words)


def _continues_the_unit(column: HeadedColumn, before: HeadedColumn, lexicon: Lexicon) -> bool:
    """Whether a column adds an end or a direction to the one before, as "Cruiser end" does."""
    new_words = set(plain(column.heading).split()) - set(plain(before.heading).split())
    roles = {lexicon.words.meaning(typed_words.LIST_HEADINGS, word) for word in new_words}
    return bool(roles & {Role.END, Role.DIRECTION}) or column.mostly(
        lambda text: lexicon.words.meaning(typed_words.DIRECTIONS, text)
    )


def _is_a_players_row(row: Row, form: _Form, lexicon: Lexicon) -> bool:
    """Whether a row is a player's, even one who placed nothing, and no total or footer."""
    name, places = form.whose.name_on(row), "".join(unit.place_on(row) for unit in form.units)
    if is_total(row.texts[0]) and not has_square(row, lexicon):
        return False
    is_a_lone_name = is_plain_name(name) and not (row.after_gap or is_title(name))
    return bool(places) or len(row.texts) > 1 or is_a_lone_name


def _is_each_a_force(rows: list[Row], form: _Form, lexicon: Lexicon) -> bool:
    """Whether each row is a force. One player may instead list a unit's squares down its column.

    Different names show that it is, and so do a form's times or addresses.
    """
    names = {plain(form.whose.name_on(row)) for row in rows}
    if len(names - {""}) > 1 or any(c.holds_times or c.holds_addresses for c in form.others):
        return True
    if len(rows) == 1:
        return form.whose is not _NOBODY
    return _are_several_answers(rows, form, lexicon)


def _are_several_answers(rows: list[Row], form: _Form, lexicon: Lexicon) -> bool:
    """Whether rows with no more than one name between them are still a force each.

    If the sheet has only units' columns, every unit must have one, and they must hold two whole
    forces. With other columns too, more places than one force has are enough. So is a place for
    each row, if every unit has a column, since one player would then need only one row.
    """
    force = len(lexicon.game.rules.force)
    places = sum(is_a_place(unit.place_on(row), lexicon) for row in rows for unit in form.units)
    has_column_each = len(form.units) >= force
    if not any(column.sample for column in form.others):
        return has_column_each and places >= 2 * force
    return places > force or (has_column_each and places >= len(rows))


def _as_a_list(
    row: Row, units: list[_UnitColumns], remarks: list[int], lexicon: Lexicon
) -> list[Row]:
    """A player's row as a list. A remark with squares comes too, since it may be a correction."""
    entries = [[unit.name, place] for unit in units if (place := unit.place_on(row))]
    said = [row.cell(at) for at in remarks if _is_a_remark(row.cell(at), lexicon)]
    if entries and said:
        entries[-1].append(" ".join(said))
    return [Row(row.line, tuple(cells)) for cells in (LIST_HEADINGS, *entries)]


def _is_a_remark(text: str, lexicon: Lexicon) -> bool:
    """Whether a cell is words about squares. A time or a class starts with a digit."""
    return not text[:1].isdigit() and is_a_place(text, lexicon)


def _stray_squares(row: Row, headings: Row, lexicon: Lexicon) -> LineError | None:
    """The refusal of a row with squares under no heading, which an unquoted comma makes."""
    for cell in row.filled:
        if cell.column and not headings.cell(cell.column) and lexicon.square.search(cell.text):
            return fault(cell, "is under no heading. Keep each unit's squares in one cell.")
    return None


def _square_for_a_heading(
    row: Row, units: list[_UnitColumns], lexicon: Lexicon
) -> LineError | None:
    """The refusal of a row with a unit under a heading such as "Q2", which reads as a square."""
    for unit in units:
        if lexicon.square.search(unit.name) and not lexicon.names.by_name(unit.name):
            mend = "Put the unit's name in that heading."
            return fault(Cell(row.line, 0, unit.name), f"is a heading that names no unit. {mend}")
    return None


def _answer_with_no_place(
    row: Row, units: list[_UnitColumns], lexicon: Lexicon
) -> LineError | None:
    """The refusal of a row that has only words where a unit's squares belong: "no idea".

    The list reader would take them for part of the unit's name. It explains any with a digit.
    """
    for unit in units:
        place = unit.place_on(row)
        is_words = _TWO_LETTERS.search(place) and not any(map(str.isdigit, place))
        if is_words and not lexicon.square.search(place):
            noun = square_or_point(lexicon.labels)
            mend = f"Type each like {example(lexicon.labels)}, with commas between."
            return fault(Cell(row.line, 0, place), f"names no {noun}. {mend}")
    return None
