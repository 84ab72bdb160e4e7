"""The roles of a list's columns, and its cells cut into tokens in those roles."""

from dataclasses import replace

from papergen.language import typed_words
from papergen.reading.files.table import Cell, Row
from papergen.reading.placements.entry import END
from papergen.reading.text.cutting import tokens_in
from papergen.reading.text.ledger import Ledger, fault
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.plain import plain
from papergen.reading.text.rows import HEADINGS_WITHIN, has_square, row_tokens
from papergen.reading.text.squares import is_like_a_class
from papergen.reading.text.tokens import Kind, Token

Roles = dict[int, str]  # by column

_PLACES = {"squares", "start", "end", "column", "row"}
# Under these headings, a cell of one token that is of one of these kinds takes the last kind.
_NARROWED: dict[str, tuple[tuple[Kind, ...], Kind]] = {
    "length": ((Kind.NUMBER,), Kind.LENGTH),
    "letter": ((Kind.LETTER, Kind.WORD, Kind.SYMBOL), Kind.CODE),
    "direction": ((Kind.LETTER, Kind.WORD, Kind.SYMBOL), Kind.DIRECTION),
}


class Columns:
    def __init__(self, rows: list[Row], lexicon: Lexicon, ledger: Ledger) -> None:
        self._rows, self._lexicon, self._ledger = rows, lexicon, ledger
        listing = [row.filled for row in rows if has_square(row, lexicon)]
        # If every row starts with a name, then C1 there is a cruiser and not a square.
        self._has_codes = all(cells[1:] and self._is_a_name(cells[0].text) for cells in listing)
        self._constants = self._constant_columns(listing) if len(listing) > 2 else {}
        self._owner = ""

    def lines(self) -> list[list[Token]]:
        """The tokens of each row; or of each column, where the units have one each."""
        lines: list[list[Token]] = []
        headings = None
        roles: Roles = {}
        for index, row in enumerate(self._rows):
            may_head = index < HEADINGS_WITHIN and not has_square(row, self._lexicon)
            if may_head and not headings and (roles := self._roles_of(row)):
                headings = row.cells
            if row.cells == headings:
                self._ledger.furniture(row.filled)
            elif may_head and self._heads_units(row, self._rows[index + 1 : index + 2]):
                return lines + self._columns(self._rows[index:])
            elif tokens := self._tokens(row, roles if len(row.filled) > 1 else {}):
                lines.append(tokens)
        return lines

    def _roles_of(self, row: Row) -> Roles:
        """Nothing, unless this is a row of headings."""
        words, cells = self._lexicon.words, row.filled
        headings = {c.column: words.heading(typed_words.LIST_HEADINGS, c.text).roles for c in cells}
        roles = {column: own[0] if own else "" for column, own in headings.items()}
        for column, own in headings.items():  # "Ship ID" is an aside only beside "Ship".
            others = _PLACES if own[1:] and own[-1] in _PLACES else {*own[-1:]}
            if roles[column] == "aside" and own[1:] and not others & {*roles.values()}:
                roles[column] = own[-1]
        known = [role for role in roles.values() if role]
        if len(known) < 2 or not (_PLACES & {*known} or len(known) * 2 > len(cells)):
            return {}
        if self._lexicon.names.find(cells[0].text.partition(":")[0]):
            return {}  # "Cruiser, column B, rows 3 to 5"
        if not _PLACES & {*known} and {"letter", "number"} <= {*known}:
            halves = {"letter": "column", "number": "row"}
            roles = {column: halves.get(role, role) for column, role in roles.items()}
        # Beside Ship, Name is what the player calls it.
        units = sorted((c for c in roles if roles[c] == "unit"), key=self._names_in, reverse=True)
        return roles | dict.fromkeys(units[1:], "aside")

    def _names_in(self, column: int) -> int:
        cells = (cell for row in self._rows[:100] for cell in row.cells[column : column + 1])
        return sum(self._lexicon.names.find(cell) is not None for cell in cells)

    def _constant_columns(self, rows: list[list[Cell]]) -> Roles:
        """A "P1" before every name, or a "5B" on every row, is a player or a class."""
        same = set.intersection(*({(cell.column, cell.text) for cell in cells} for cells in rows))
        leads = len(rows[0]) > 2 and self._lexicon.names.find(rows[0][1].text)
        return {c: "player" for c, text in same if (leads and c == 0) or is_like_a_class(text)}

    def _is_a_name(self, text: str) -> bool:
        """With two cruisers, C3 may be one too many, but C7 is a square."""
        unit, square = self._lexicon.names.find(text), self._lexicon.parse_square(text)
        return unit is not None and (not square or square.row <= unit.count)

    def _heads_units(self, row: Row, below: list[Row]) -> bool:
        """Whether it is mostly units' names, with no more of them in the row below."""
        find, cells = self._lexicon.names.find, [cell for cell in row.cells if cell]
        names = [cell for cell in cells if len(cell) > 2 and find(cell)]
        goes_on = any(len(cell) > 3 and find(cell) for each in below for cell in each.cells)
        return len(names) > 1 and len(names) * 2 > len(cells) and not goes_on

    def _columns(self, rows: list[Row]) -> list[list[Token]]:
        columns: dict[int, list[Token]] = {}
        for cell in (cell for row in rows for cell in row.filled):
            tokens = self._ledger.cut([cell], tokens_in(cell, self._lexicon))
            columns.setdefault(cell.column, []).extend(tokens)
        return [columns[column] for column in sorted(columns)]

    def _tokens(self, row: Row, roles: Roles) -> list[Token]:
        roles = self._roles_in(row, roles)
        tokens = row_tokens(row, roles, self._in_role, self._lexicon, self._ledger)
        is_after_to = False
        for at, token in enumerate(tokens):
            if token.is_one_square and (is_after_to or roles.get(token.column) == "end"):
                tokens[at] = replace(token, meaning=END)
            is_after_to = token.kind == Kind.TO or (
                is_after_to and not (token.squares or token.unit)
            )
        if tokens[1:] and (first := tokens[0]).is_one_square:
            is_a_code = self._has_codes or first.after.startswith(":")  # "C1: B3-B6"
            if is_a_code and (unit := self._lexicon.names.find(first.text)):
                tokens[0] = first.recast(Kind.UNIT_NAME, unit=unit)
        return tokens

    def _roles_in(self, row: Row, roles: Roles) -> Roles:
        """What the headings mean for one row."""
        lexicon, by_role = self._lexicon, {roles.get(cell.column): cell for cell in row.filled}
        if {"row", "column", "direction"} <= by_role.keys():
            labels, text = lexicon.labels, by_role["row"].text
            if labels.parse_row(text) is None and labels.parse_column(text) is not None:
                mend = "so the direction is unclear. Give each unit's two ends."
                raise fault(by_role["row"], f"is a column on the sheet, {mend}")
        if _PLACES & by_role.keys() == {"squares"}:
            # Squares with unquoted commas between them spill into the columns to their right.
            first = min(column for column in roles if roles[column] == "squares")
            if all(map(lexicon.square.fullmatch, row.cells[first : first + 2])):
                roles = {column: role for column, role in roles.items() if column <= first}
        return roles | self._constants if self._constants and has_square(row, lexicon) else roles

    def _in_role(self, cell: Cell, role: str | None) -> list[Token]:
        names = self._lexicon.names
        if role == "player":
            self._owner = self._owner or plain(cell.text)
            if plain(cell.text) != self._owner:
                raise fault(cell, "is a second player. Give each player a file of their own.")
            return []
        if role == "unit" and (unit := names.by_letter(cell.text) or names.by_name(cell.text)):
            return [Token(Kind.UNIT_NAME, cell.text, cell, unit=unit)]
        tokens = tokens_in(cell, self._lexicon, odd_names=role not in _PLACES)
        only = tokens[0].kind if len(tokens) == 1 else None
        if role == "aside" or (role in ("number", "") and only == "number"):
            self._ledger.note([cell], always_report=role == "")
            return []
        if role == "length" and only == "word":
            raise fault(cell, "is not a length. Type a number, or leave it empty.")
        if role in _NARROWED and only in _NARROWED[role][0]:
            tokens = [replace(tokens[0], kind=_NARROWED[role][1])]
        if role == "direction" and only and not tokens[0].meaning:
            way = self._lexicon.words.meaning(typed_words.DIRECTIONS, cell.text)
            tokens = [replace(tokens[0], meaning=way or "")]
        return tokens
