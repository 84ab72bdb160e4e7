"""From a file's table to a table for each player in it. The list reader then reads each alone.

Each form of sheet has its own file: `row_each`, `column_each`, `named_rows` and `unheaded`.
"""

from collections import defaultdict
from itertools import pairwise

from papergen.game.errors import PapergenError
from papergen.game.notes import Note
from papergen.game.wording import quoted
from papergen.reading.files.spoilt import notes_on_encoding
from papergen.reading.files.stamps import codes_in
from papergen.reading.files.table import MOST_WORDS, Row, Table
from papergen.reading.files.tidying import tidy_for_print
from papergen.reading.players.column_each import a_column_each
from papergen.reading.players.headed import HeadedSheet, headed_sheet
from papergen.reading.players.mentions import is_a_unit, unit_names_in, units_on
from papergen.reading.players.named_rows import names_in_a_column
from papergen.reading.players.row_each import a_row_each
from papergen.reading.players.shares import PlayerTable, Share, Shares
from papergen.reading.players.unheaded import (
    names_above_units,
    names_after_units,
    names_before_units,
    names_of_senders,
)
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Role
from papergen.reading.text.plain import plain
from papergen.reading.text.rows import (
    HEADINGS_WITHIN,
    cut_under_headings,
    has_square,
    with_brackets_whole,
)

MOST_PLAYERS = 1000
MOST_CLASS_WORDS = 100_000
_LONGEST_NAME = 80  # characters of a name that are shown
_SHORTEST_UNIT_NAME = 3  # characters, in a heading
_MOST_NOTES = 10  # on a whole sheet
_MOST_NAMESAKES = 4  # whose lines a note gives


def players_in(table: Table, lexicon: Lexicon) -> list[PlayerTable]:
    """A table for each player, on whichever sheets. There are none for an ordinary placement."""
    split, unsplit = _split_and_unsplit(table, lexicon)
    names = [share.name for _, shares in split for share in shares.players]
    sheets = [sheet for sheet, _ in split]
    if not names or _is_beside_a_placement(len(names), sheets, unsplit, lexicon):
        return []
    _check_limits(len(names), sheets)
    on_the_file = [*notes_on_encoding(names, table.is_unicode), *map(_unread_sheet, unsplit)]
    players = [player for each in split for player in _player_tables(*each, on_the_file)]
    return _told_apart(players, has_several_sheets=len(split) > 1)


def _split_and_unsplit(
    table: Table, lexicon: Lexicon
) -> tuple[list[tuple[Table, Shares]], list[Table]]:
    """The sheets that list players, with their shares, and the sheets that list none."""
    found = [(sheet, _shares_of(sheet, lexicon)) for sheet in (table, *table.other_sheets)]
    split = [(sheet, shares) for sheet, shares in found if shares]
    return split, [sheet for sheet, shares in found if not shares]


def _is_beside_a_placement(
    players: int, sheets: list[Table], others: list[Table], lexicon: Lexicon
) -> bool:
    """Whether sheets hold only one answer or a log of shots, while another may be a placement.

    The usual choice of sheet is then made.
    """
    is_a_class = players > 1 and _name_a_unit(sheets, lexicon)
    return not is_a_class and any(map(lexicon.is_an_attempt, others))


def _name_a_unit(sheets: list[Table], lexicon: Lexicon) -> bool:
    """Whether any of these sheets names a unit in its first rows."""
    return any(units_on(row, lexicon) for sheet in sheets for row in sheet.rows[:HEADINGS_WITHIN])


def _unread_sheet(sheet: Table) -> Note:
    """The note on a sheet on which no players were found."""
    return Note("The sheet {name} lists no players, and was not read.", name=quoted(sheet.sheet))


def _shares_of(sheet: Table, lexicon: Lexicon) -> Shares | None:
    """The players of one sheet, in the first form that it has, or None if it has none."""
    rows = _filled_rows(sheet, lexicon)
    has_squares, headed = any(has_square(row, lexicon) for row in rows), headed_sheet(rows, lexicon)
    if headed and (has_squares or _is_headed_for_squares(headed, lexicon)):
        for form in (a_row_each, a_column_each, names_in_a_column):
            if shares := form(headed, lexicon):
                return shares
    if not has_squares or _words_on(rows) > MOST_WORDS:  # The list reader refuses so many at once.
        return None
    return _shares_with_no_column(rows, headed, lexicon)


def _shares_with_no_column(
    rows: list[Row], headed: HeadedSheet | None, lexicon: Lexicon
) -> Shares | None:
    """The players that are named outside any column for them. Words under Notes are no names."""
    if shares := names_of_senders(rows, lexicon):
        return shares
    if headed and _has_list_headings(headed, rows, lexicon):
        return names_above_units(rows, lexicon)
    forms = names_before_units, names_after_units, names_above_units
    return next(filter(None, (form(rows, lexicon) for form in forms)), None)


def _has_list_headings(sheet: HeadedSheet, rows: list[Row], lexicon: Lexicon) -> bool:
    """Whether the headings are a list's, with one over each of its cells."""
    known = [column for column in sheet.columns if column.role(lexicon) != Role.UNKNOWN]
    return len(known) > 1 and all(len(row.texts) <= len(sheet.headings.texts) for row in rows)


def _is_headed_for_squares(sheet: HeadedSheet, lexicon: Lexicon) -> bool:
    """Whether a sheet with no whole square is no grid: it has Ship, Column and Row, or the like.

    Under the names of units, every square may have been mistyped in one way.
    """
    roles = {column.role(lexicon) for column in sheet.columns}
    names = [text for text in sheet.headings.texts if _is_a_units_heading(text, lexicon)]
    below = (text for column in sheet.columns for text in column.sample)
    is_for_units = len(names) > 1 and not any(is_a_unit(text, lexicon) for text in below)
    return is_for_units or roles >= {Role.UNIT, Role.COLUMN, Role.ROW}


def _is_a_units_heading(text: str, lexicon: Lexicon) -> bool:
    """Whether a heading names a unit, and is too long to be the label of a grid's column."""
    return len(text) >= _SHORTEST_UNIT_NAME and bool(unit_names_in(text, lexicon))


def _filled_rows(sheet: Table, lexicon: Lexicon) -> list[Row]:
    """The rows with text, in the cells that their typist saw. Each knows if a gap is above it."""
    after_gaps = {row.line for above, row in pairwise(sheet.rows) if not any(above.cells)}
    rows = [row for row in sheet.rows if any(map(str.isalnum, row.text))]
    rows = (
        [*map(with_brackets_whole, rows)] if sheet.separator else cut_under_headings(rows, lexicon)
    )
    return [row._replace(after_gap=True) if row.line in after_gaps else row for row in rows]


def _words_on(rows: list[Row]) -> int:
    """About how many words and squares some rows have."""
    return sum(len(row.text.replace(",", " ").split()) for row in rows)


def _check_limits(players: int, sheets: list[Table]) -> None:
    """Refuse a file with too many players or words, before any player's list is read."""
    if players > MOST_PLAYERS or sum(_words_on(sheet.rows) for sheet in sheets) > MOST_CLASS_WORDS:
        raise PapergenError(
            f"it is over the limit of {MOST_PLAYERS:,} players, or {MOST_CLASS_WORDS:,} words, in "
            "one file. Split it into several."
        )


def _first_few(notes: tuple[Note, ...]) -> tuple[Note, ...]:
    """The first few notes on a sheet, and one that counts the rest."""
    more = len(notes) - _MOST_NOTES
    counted = [Note("There are {more} more such notes.", more=more)] if more > 0 else []
    return (*notes[:_MOST_NOTES], *counted)


def _player_tables(sheet: Table, shares: Shares, on_the_file: list[Note]) -> list[PlayerTable]:
    """The tables of one sheet's players. Each has the notes on the sheet and on the file."""
    notes = [*on_the_file, *_first_few(shares.notes), *sheet.notes]
    return [_player_table(share, sheet, notes) for share in shares.players]


def _player_table(share: Share, sheet: Table, shared_notes: list[Note]) -> PlayerTable:
    """A share as a table. A player who typed no game code has the file's, if it has just one."""
    among_rows = codes_in(row.text for row in share.rows) if sheet.stamps.code else ()
    stamps = sheet.stamps._replace(code=next(iter(among_rows), None), codes=())
    table = Table(share.rows, "\t", merged=sheet.merged, sheet=sheet.sheet, stamps=stamps)
    of_the_file = sheet.stamps.code if len(sheet.stamps.codes) == 1 else None
    code = share.code or stamps.code or of_the_file
    name = tidy_for_print(share.name)
    label = name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}..."
    notes = (*share.notes, *shared_notes)
    return PlayerTable(name, label, share.line, table, code, notes, share.refusal)


def _told_apart(players: list[PlayerTable], *, has_several_sheets: bool) -> list[PlayerTable]:
    """The players, with a line in the label and a note for any whose name is missing or shared."""

    def place(player: PlayerTable) -> str:
        """Where a player's rows start."""
        sheet = f"{player.table.sheet}, " if has_several_sheets else ""
        return f"{sheet}line {player.line}"

    places: dict[str, list[str]] = defaultdict(list)
    for player in players:
        places[plain(player.name) or player.name].append(place(player))
    found = []
    for player in players:
        note = _note_on_name(player.name, places[plain(player.name) or player.name])
        label = f"{player.label or 'No name'} ({place(player)})"
        found.append(player._replace(label=label, notes=(note, *player.notes)) if note else player)
    return found


def _note_on_name(name: str, places: list[str]) -> Note | None:
    """The note on a name that is missing, or is at more than one of these places."""
    if not name:
        return Note("No name was given, so this was checked by itself.")
    if len(places) == 1:
        return None
    more = len(places) - _MOST_NAMESAKES
    named = [*places[:_MOST_NAMESAKES], *([f"{more} more"] if more > 0 else [])]
    return Note(
        "This name is on {places}. Each was checked by itself: they may be two players, or one "
        "who answered twice.",
        places=tuple(named),
    )
