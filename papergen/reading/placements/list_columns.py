"""A list's cells, cut into tokens in the light of their columns' roles.

    Ship,Letter,Start,Direction      furniture, which gives the roles
    Destroyer,D,J9,D                 a name, a code, a square and a direction

With no headings, each D would be just a letter, for `directions.py` to decide on.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from papergen.game.notes import Note
from papergen.game.wording import quoted
from papergen.language import typed_words
from papergen.reading.classlists.headings import heading
from papergen.reading.files.table import Cell, Row
from papergen.reading.placements.entry import END
from papergen.reading.placements.list_headings import PLACE_ROLES, Roles, roles_from_headings
from papergen.reading.text.cutting import tokens_in
from papergen.reading.text.ledger import Ledger, fault
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Role
from papergen.reading.text.plain import plain
from papergen.reading.text.rows import HEADINGS_WITHIN, has_square, row_tokens
from papergen.reading.text.squares import is_like_a_class
from papergen.reading.text.tokens import Kind, Token

_UNCLEAR_KINDS = (Kind.LETTER, Kind.WORD, Kind.SYMBOL)  # Only a heading can say what these are.
_FEWEST_REPEATS = 3  # The same text on fewer rows than this may be chance.
# In characters. Anything shorter may be a square, as C2 and C10 are, though it could name a unit.
_SHORTEST_NAME_AS_HEADING = 3
_SHORTEST_NAME_BELOW = 4
_OWN_NAMES = 'Took the names under {heading} for the ships\' own. For players, head it "Player".'


class ListCutter:
    """Cuts one list into lines of tokens, and closes its headings and asides in the ledger."""

    def __init__(self, rows: list[Row], lexicon: Lexicon, ledger: Ledger) -> None:
        self._rows, self._lexicon, self._ledger = rows, lexicon, ledger
        placing = [row.filled for row in rows if has_square(row, lexicon)]
        self._names_come_first = all(_starts_with_a_name(cells, lexicon) for cells in placing)
        self._player_columns = _unheaded_player_columns(placing, lexicon)
        self._player = ""  # the first that the list names

    def lines(self) -> list[list[Token]]:
        """The tokens of each row. Below a row of units' names, they are those of each column."""
        lines: list[list[Token]] = []
        headings = None
        roles: Roles = {}
        for index, row in enumerate(self._rows):
            may_be_headings = index < HEADINGS_WITHIN and not has_square(row, self._lexicon)
            if may_be_headings and not roles:
                roles = roles_from_headings(row, self._rows, self._lexicon)
                headings = row.cells if roles else None
            if row.cells == headings:  # They may be repeated further down.
                self._ledger.furniture(row.filled)
                self._state_ships_own_names(row, roles)
            elif may_be_headings and self._heads_a_column_for_each_unit(index):
                return lines + self._cut_columns(self._rows[index:])
            elif tokens := self._cut_row(row, roles):
                lines.append(tokens)
        return lines

    def _state_ships_own_names(self, headings: Row, roles: Roles) -> None:
        """Tell the user of several names under a heading such as Name, which may be players'."""
        for cell in headings.filled:
            if roles.get(cell.column) == Role.ASIDE and _may_head_players(cell.text):
                names = {row.cell(cell.column) for row in self._rows if row.line > headings.line}
                if len(names - {"", cell.text}) > 1:
                    self._ledger.state(Note(_OWN_NAMES, heading=quoted(cell.text)))

    def _heads_a_column_for_each_unit(self, index: int) -> bool:
        """Whether a row is mostly names, as in "Carrier,Cruiser,Sub", with none in the next row."""
        cells = [cell for cell in self._rows[index].cells if cell]
        below = self._rows[index + 1].cells if index + 1 < len(self._rows) else ()
        names = self._names_among(cells, _SHORTEST_NAME_AS_HEADING)
        is_mostly_names = names > 1 and names > len(cells) / 2
        return is_mostly_names and self._names_among(below, _SHORTEST_NAME_BELOW) == 0

    def _names_among(self, cells: Iterable[str], shortest: int) -> int:
        """How many of the cells name a unit, in at least the `shortest` number of characters."""
        return sum(len(cell) >= shortest and bool(self._lexicon.names.find(cell)) for cell in cells)

    def _cut_columns(self, rows: list[Row]) -> list[list[Token]]:
        """The tokens of each column, from top to bottom."""
        columns: dict[int, list[Token]] = defaultdict(list)
        for row in rows:
            for cell in row.filled:
                columns[cell.column] += self._ledger.cut([cell], tokens_in(cell, self._lexicon))
        return [columns[column] for column in sorted(columns)]

    def _cut_row(self, row: Row, headed: Roles) -> list[Token]:
        """The tokens of one row. A row of one cell is free text, whatever heading is over it."""
        lexicon = self._lexicon
        roles = headed if len(row.filled) > 1 else {}
        _refuse_swapped_halves(row, roles, lexicon)
        roles = _without_spilt_columns(row, roles, lexicon)
        if self._player_columns and has_square(row, lexicon):
            roles = roles | self._player_columns
        tokens = row_tokens(row, roles, self._cut_cell, lexicon, self._ledger)
        return self._with_first_square_as_name(_with_ends_marked(tokens, roles))

    def _with_first_square_as_name(self, tokens: list[Token]) -> list[Token]:
        """The tokens, where a leading C1 is the first cruiser and not a square.

        That is so before a colon, as in "C1: B3-B6", or if every row starts with a name.
        """
        if len(tokens) < 2 or not tokens[0].is_one_square:
            return tokens
        first, *rest = tokens
        stands_as_a_name = self._names_come_first or first.after.startswith(":")
        unit = self._lexicon.names.find(first.text) if stands_as_a_name else None
        return [first.recast(Kind.UNIT_NAME, unit=unit), *rest] if unit else tokens

    def _cut_cell(self, cell: Cell, role: str | None) -> list[Token]:
        """The tokens of one cell in its column's role. A player or an aside gives none."""
        names = self._lexicon.names
        if role == Role.PLAYER:
            self._refuse_a_second_player(cell)
            return []
        if role == Role.UNIT and (unit := names.by_letter(cell.text) or names.by_name(cell.text)):
            return [Token(Kind.UNIT_NAME, cell.text, cell, unit=unit)]
        tokens = tokens_in(cell, self._lexicon, odd_names=role not in PLACE_ROLES)
        if _is_an_aside(tokens, role):
            self._ledger.note([cell], always_report=role in (Role.UNKNOWN, Role.LENGTH))
            return []
        return [_in_role(tokens[0], role, self._lexicon)] if len(tokens) == 1 else tokens

    def _refuse_a_second_player(self, cell: Cell) -> None:
        """Remember the first player that the list names, and refuse any other."""
        self._player = self._player or plain(cell.text)
        if plain(cell.text) != self._player:
            raise fault(cell, "is a second player. Give each player a file of their own.")


def _may_head_players(text: str) -> bool:
    """Whether a heading is one that a class list has over its names."""
    known = heading(text)
    return known is not None and known.role == "name"


def _starts_with_a_name(cells: list[Cell], lexicon: Lexicon) -> bool:
    """Whether the first of several cells names a unit.

    With two cruisers, C1 and C2 may be names. So may C3, so that the check can report a third
    Cruiser. C7 is a square.
    """
    if len(cells) < 2:
        return False
    unit, square = lexicon.names.find(cells[0].text), lexicon.parse_square(cells[0].text)
    # Rows count from 0, so this allows one more than the force has.
    return unit is not None and (not square or square.row <= unit.count)


def _unheaded_player_columns(rows: list[list[Cell]], lexicon: Lexicon) -> Roles:
    """The columns that repeat a player or a class: "P1" before every name, or "5B" on every row."""
    if len(rows) < _FEWEST_REPEATS:
        return {}
    repeated = set.intersection(*({(cell.column, cell.text) for cell in row} for row in rows))
    name_is_second = len(rows[0]) > 2 and lexicon.names.find(rows[0][1].text)
    return {
        column: Role.PLAYER
        for column, text in repeated
        if (column == 0 and name_is_second) or is_like_a_class(text)
    }


def _refuse_swapped_halves(row: Row, roles: Roles, lexicon: Lexicon) -> None:
    """Refuse a column's letter under Row, if there is a direction: "across" could go either way."""
    by_role = {roles.get(cell.column): cell for cell in row.filled}
    if not {Role.ROW, Role.COLUMN, Role.DIRECTION} <= by_role.keys():
        return
    labels, cell = lexicon.labels, by_role[Role.ROW]
    if labels.parse_row(cell.text) is None and labels.parse_column(cell.text) is not None:
        mend = "Give each unit's two ends."
        raise fault(cell, f"is a column on the sheet, so the direction is unclear. {mend}")


def _without_spilt_columns(row: Row, roles: Roles, lexicon: Lexicon) -> Roles:
    """The roles, without those of columns into which a row's squares have spilt.

    Under "Ship,Squares,Notes", the A2 of "Sub,A1,A2,A3" is a square and not a note.
    """
    filled_roles = {roles.get(cell.column) for cell in row.filled}
    if PLACE_ROLES & filled_roles != {Role.SQUARES}:
        return roles
    first = min(column for column, role in roles.items() if role == Role.SQUARES)
    has_spilt = all(map(lexicon.square.fullmatch, row.cells[first : first + 2]))
    return {at: role for at, role in roles.items() if at <= first} if has_spilt else roles


def _with_ends_marked(tokens: list[Token], roles: Roles) -> list[Token]:
    """The tokens, where a square that follows "to", or stands under End, has the meaning END."""
    if not _may_have_an_end(tokens, roles):
        return tokens
    marked = []
    is_after_to = False
    for token in tokens:
        is_an_end = token.is_one_square and (is_after_to or roles.get(token.column) == Role.END)
        marked.append(replace(token, meaning=END) if is_an_end else token)
        if token.kind == Kind.TO:
            is_after_to = True
        elif token.squares or token.unit:
            is_after_to = False
    return marked


def _may_have_an_end(tokens: list[Token], roles: Roles) -> bool:
    """Whether a row has a column headed End, or a word such as "to"."""
    return Role.END in roles.values() or any(token.kind == Kind.TO for token in tokens)


def _is_an_aside(tokens: list[Token], role: str | None) -> bool:
    """Whether a cell is under Notes or the like, or is a number under No. or an unknown heading.

    So is a word under Length, such as "big".
    """
    if role == Role.LENGTH:
        return all(token.kind == Kind.WORD for token in tokens)
    is_a_number = len(tokens) == 1 and tokens[0].kind == Kind.NUMBER
    return role == Role.ASIDE or (is_a_number and role in (Role.NUMBER, Role.UNKNOWN))


def _in_role(token: Token, role: str | None, lexicon: Lexicon) -> Token:
    """A cell's only token, as its heading has it: D is a code under Letter, and down under Way."""
    if role == Role.LENGTH and token.kind == Kind.NUMBER:
        return token.recast(Kind.LENGTH)
    if role == Role.LETTER and token.kind in _UNCLEAR_KINDS:
        return token.recast(Kind.CODE)
    if role == Role.DIRECTION and token.kind in _UNCLEAR_KINDS:
        direction = lexicon.words.meaning(typed_words.DIRECTIONS, token.cell.text)
        return token.recast(Kind.DIRECTION, meaning=direction or "")
    return token
