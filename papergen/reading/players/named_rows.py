"""A list whose rows say whose they are: in a column, before each unit, or on a line above.

Player,Ship,Squares        Ada: Cruiser A1-C1        Name: Ada
Ada,Cruiser,A1-C1          Bo: Cruiser B2-B4         Cruiser A1-C1
,Destroyer,F1-F2           Ada: Destroyer F1-F2      Name: Bo
Bo,Cruiser,B2-B4                                     Cruiser B2-B4

This file finds the name for each row. `grouping.py` decides whether they are players.
"""

import re
from collections import Counter

from papergen.language import typed_words
from papergen.reading.classlists.headings import heading
from papergen.reading.files.table import Row, without_stamps
from papergen.reading.players.grouping import NamedRow, are_players, grouped, is_over_a_force
from papergen.reading.players.headed import HeadedColumn, HeadedSheet
from papergen.reading.players.mentions import (
    is_a_place,
    is_a_unit,
    may_be_a_player,
    unit_names_in,
    units_on,
)
from papergen.reading.players.shares import Shares, left_out
from papergen.reading.players.whose import PlayerColumns, Sureness, player_columns
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Role
from papergen.reading.text.plain import plain
from papergen.reading.text.rows import has_square
from papergen.reading.text.squares import is_like_a_class

_ROUND_A_NAME = " :,-=*_>"
_OWNER = re.compile(r"(.+)['’]s \w+")  # "Ada's fleet"


def names_in_a_column(sheet: HeadedSheet, lexicon: Lexicon) -> Shares | None:
    """The shares of a list with a column of players, or None if it has no more than one player."""
    whose = player_columns(sheet.columns, lexicon)
    if whose is None:
        return None
    data = [c for c in sheet.columns if c.at not in whose.columns and _holds_data(c, lexicon)]
    comes_first = bool(data) and whose.columns[0] < data[0].at
    if not data or (whose.sureness is Sureness.LOOKS and not comes_first):
        return None
    kept = {column.at for column in sheet.columns if _is_for_the_list(column, lexicon)}
    passed_over = set(range(len(sheet.headings.cells))) - kept
    passed_over = passed_over - {column.at for column in data} | set(whose.columns)
    body = [row for row in sheet.body if len(row.texts) > 1 or has_square(row, lexicon)]
    rows = [_named(row, whose, passed_over, sheet) for row in body]
    carried = _with_names_carried_down(rows)
    # On the right, a few names among empty cells are more likely those of a few ships.
    is_carried = comes_first or is_over_a_force([each.row for each in rows], lexicon)
    if not are_players(carried if is_carried else rows, whose.sureness, lexicon):
        return None
    headings = _without(sheet.headings, passed_over)
    lines = {row.line for row in body}
    unread = [row for row in sheet.above if lexicon.matters(row.text)]
    unread += [row for row in sheet.body if row.line not in lines]
    return Shares(grouped(carried, [headings], lexicon), (*whose.notes, *map(left_out, unread)))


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
    is_an_address = column.mostly(lambda text: "@" in text)
    if role == Role.PLAYER or column.holds_times or column.holds_codes or is_an_address:
        return False
    if role != Role.UNKNOWN or not column.heading:
        return True
    return column.mostly(
        lambda text: (
            (lexicon.square.match(text) and not is_like_a_class(text))
            or plain(text) in lexicon.known
        )
    )


def _named(row: Row, whose: PlayerColumns, passed_over: set[int], sheet: HeadedSheet) -> NamedRow:
    """A row with its name, and any address or class, which may tell two of one name apart."""
    details = (row.cell(at) for at in passed_over if at not in whose.columns)
    told_by = " ".join(text for text in details if "@" in text or is_like_a_class(text))
    return NamedRow(whose.name_on(row), _without(row, passed_over), told_by, sheet.code_on([row]))


def _without(row: Row, columns: set[int]) -> Row:
    """A row with these columns emptied."""
    cells = ["" if at in columns else text for at, text in enumerate(row.cells)]
    return Row(row.line, tuple(cells), after_gap=row.after_gap)


def _with_names_carried_down(rows: list[NamedRow]) -> list[NamedRow]:
    """The rows, where one with no name has the name above, if that is typed on first rows only.

    Where a player's name is on every row, or after an empty row, a row with none is nobody's.
    """
    times_typed = Counter(plain(row.name) for row in rows)
    are_mostly_blank = times_typed[""] >= len(rows) / 2
    found: list[NamedRow] = []
    for row in rows:
        above = found[-1] if found and not (row.name or row.row.after_gap) else None
        if above and above.name and (are_mostly_blank or times_typed[plain(above.name)] == 1):
            found.append(row._replace(name=above.name, told_by=above.told_by))
        else:
            found.append(row)
    return found


def names_before_units(rows: list[Row], lexicon: Lexicon) -> Shares | None:
    """The shares of a list with no headings whose rows start with players, or else None."""
    placing = [row for row in rows if has_square(row, lexicon) and units_on(row, lexicon)]
    named = [_with_name_taken_off(row, lexicon) for row in placing]
    sureness = _sureness_of_all({row.name for row in named} - {""}, lexicon)
    if sureness is None or not named[0].name:
        return None
    by_line = {each.row.line: each for each in named}
    body = [by_line.get(row.line, NamedRow("", row)) for row in rows if row.line >= placing[0].line]
    carried = _with_names_carried_down([each for each in body if has_square(each.row, lexicon)])
    if not are_players(carried, sureness, lexicon):
        return None
    unread = [row for row in rows if lexicon.matters(row.text)]
    lines = {each.row.line for each in carried}
    notes = tuple(left_out(row) for row in unread if row.line not in lines)
    return Shares(grouped(carried, [], lexicon), notes)


def _with_name_taken_off(row: Row, lexicon: Lexicon) -> NamedRow:
    """A row with the words before its unit as its name: "Ada" in "Ada: Cruiser A1-C1"."""
    first = row.filled[0]
    units = unit_names_in(first.text, lexicon)
    name = (first.text.partition(units[0].text)[0] if units else first.text).strip(_ROUND_A_NAME)
    cells = list(row.cells)
    cells[first.column] = first.text.replace(name, "", 1).lstrip(_ROUND_A_NAME)
    return NamedRow(name, row._replace(cells=tuple(cells)))


def names_above_units(rows: list[Row], lexicon: Lexicon) -> Shares | None:
    """The shares of a list in which each player's name has a line of its own, or else None."""
    titles = {row.line: _titled(row, lexicon) for row in rows if not has_square(row, lexicon)}
    above: list[Row] = []
    named: list[NamedRow] = []
    name, sureness = "", Sureness.PLAYER
    for row in rows:
        if title := titles.get(row.line):
            name, sureness = title[0], min(title[1], sureness) if named else title[1]
        elif name:
            named.append(NamedRow(name, row))
        else:
            above.append(row)
    if any(has_square(row, lexicon) and units_on(row, lexicon) for row in above):
        return None
    placing = {each.name for each in named if has_square(each.row, lexicon)}
    named = [each for each in named if each.name in placing]
    return Shares(grouped(named, above, lexicon)) if are_players(named, sureness, lexicon) else None


def _titled(row: Row, lexicon: Lexicon) -> tuple[str, Sureness] | None:
    """The player that a line names, as "Ada", "Name: Ada", "Ada's fleet" and "Player 2" do."""
    text = without_stamps(": ".join(row.texts)).strip(_ROUND_A_NAME)
    label, _, name = (part.strip(_ROUND_A_NAME) for part in text.partition(":"))
    if name and _is_numbered_player(label, lexicon):
        return name, Sureness.PLAYER
    if name and len(row.texts) <= 2 and may_be_a_player(name, lexicon):
        known = heading(label)
        if known and known.role != "other":
            return name, Sureness.NAME
    owner = _OWNER.fullmatch(text)
    name = owner[1] if owner else text
    sureness = None if ":" in name else _sureness_of_all({name}, lexicon)
    return None if sureness is None else (name, sureness)


def _sureness_of_all(names: set[str], lexicon: Lexicon) -> Sureness | None:
    """How surely some labels with no heading are players, or None if any of them is not one."""
    if names and all(_is_numbered_player(name, lexicon) for name in names):
        return Sureness.PLAYER
    if names and all(may_be_a_player(name, lexicon) for name in names):
        return Sureness.LOOKS
    return None


def _is_numbered_player(text: str, lexicon: Lexicon) -> bool:
    """Whether a label is like "Player 2" or "P2"."""
    word = text.rstrip("0123456789")
    return word != text and lexicon.words.has(typed_words.PLAYER, word)
