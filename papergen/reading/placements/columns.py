"""The headings of a list, and its cells cut into tokens in their columns' roles."""

from collections.abc import Iterator

from papergen.game.errors import LineError
from papergen.language import typed
from papergen.reading.files.table import Cell, Row, Table
from papergen.reading.text.cutting import range_of, tokens_in
from papergen.reading.text.ledger import Ledger, fault
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.plain import plain
from papergen.reading.text.rows import HEADINGS_WITHIN, has_square, row_tokens
from papergen.reading.text.squares import is_like_a_class
from papergen.reading.text.tokens import Kind, Token

Roles = dict[int, str]  # by column

_PLACES = {"squares", "start", "end", "column", "row"}
# What a cell of one token becomes under a heading.
_NARROWED: dict[tuple[str, Kind], Kind] = {
    ("length", "number"): "length",
    ("letter", "letter"): "code",
    ("letter", "word"): "code",
    ("letter", "symbol"): "code",
}


def starts_with_headings(table: Table, lexicon: Lexicon) -> bool:
    """Whether its first two rows show it to be a list, as those that papergen writes do."""
    if len(table.rows) < 2 or not has_square(table.rows[1], lexicon):
        return False
    roles = [lexicon.words.meaning(typed.LIST_HEADINGS, cell) for cell in table.rows[0].cells[:2]]
    return roles == ["unit", "squares"]


class Columns:
    def __init__(self, rows: list[Row], lexicon: Lexicon, ledger: Ledger) -> None:
        self._rows, self._lexicon, self._ledger = rows, lexicon, ledger
        self._top = [row for row in rows[:HEADINGS_WITHIN] if not has_square(row, lexicon)]
        self._header = next((row for row in self._top if self._roles_of(row)), None)
        self._roles = self._roles_of(self._header) if self._header else {}
        self._owner: Cell | None = None
        listing = [row.filled for row in rows if has_square(row, lexicon)]
        # If every row starts with a name, then C1 there is a cruiser and not a square.
        self._has_codes = all(len(cells) > 1 and self._is_a_code(cells[0]) for cells in listing)
        self._constants = self._constant_columns(listing)

    def lines(self) -> Iterator[list[Token]]:
        """The tokens of each row; or of each column, where the units have one each."""
        for index, row in enumerate(self._rows):
            if self._header and row.cells == self._header.cells:
                self._ledger.furniture(row.filled)
            elif index < HEADINGS_WITHIN and row in self._top and self._heads_units(row):
                yield from self._columns(self._rows[index:])
                return
            elif tokens := self._tokens(row):
                yield tokens

    def _roles_of(self, row: Row) -> Roles:
        """Nothing, unless this is a row of headings."""
        words, cells = self._lexicon.words, row.filled
        roles = {c.column: words.heading(typed.LIST_HEADINGS, c.text).role or "" for c in cells}
        known = [role for role in roles.values() if role]
        if len(known) < 2 or not (_PLACES & {*known} or len(known) * 2 > len(cells)):
            return {}
        is_a_unit = self._lexicon.names.find(cells[0].text.partition(":")[0])
        if is_a_unit and any(map(str.isdigit, row.text)) and {*known} != {"squares"}:
            return {}  # "Cruiser, column B, rows 3 to 5"
        units = [column for column, role in roles.items() if role == "unit"]
        if len(units) > 1:  # Beside Ship, Name is what the player calls it.
            units.remove(max(units, key=self._names_under))
            roles |= dict.fromkeys(units, "aside")
        if not _PLACES & {*known} and {"letter", "number"} <= {*known}:
            halves = {"letter": "column", "number": "row"}
            return {column: halves.get(role, role) for column, role in roles.items()}
        return roles

    def _constant_columns(self, listing: list[list[Cell]]) -> Roles:
        """A "P1" before every name, or a "5B" on every row, is a player or a class."""
        if len(listing) < 3:
            return {}
        rows = [{(cell.column, cell.text) for cell in cells} for cells in listing]
        same = [each for each in set.intersection(*rows) if self._lexicon.square.fullmatch(each[1])]
        leads = len(listing[0]) > 2 and self._lexicon.names.find(listing[0][1].text)
        return {c: "player" for c, text in same if (leads and c == 0) or is_like_a_class(text)}

    def _names_under(self, column: int) -> int:
        cells = (cell for row in self._rows[:100] for cell in row.cells[column : column + 1])
        return sum(self._lexicon.names.find(cell) is not None for cell in cells)

    def _heads_units(self, row: Row) -> bool:
        cells = [cell for cell in row.cells if cell]
        units = {self._lexicon.names.find(cell) for cell in cells if len(cell) > 2} - {None}
        return len(units) > 2 and len(units) * 2 > len(set(cells))

    def _columns(self, rows: list[Row]) -> Iterator[list[Token]]:
        columns: dict[int, list[Token]] = {}
        for cell in (cell for row in rows for cell in row.filled):
            tokens = self._ledger.cut([cell], tokens_in(cell, self._lexicon))
            columns.setdefault(cell.column, []).extend(tokens)
        yield from (columns[column] for column in sorted(columns))

    def _tokens(self, row: Row) -> list[Token]:
        is_headed = self._header and row.line > self._header.line and len(row.filled) > 1
        roles = self._without_overflow(row) if is_headed else {}
        if self._constants and has_square(row, self._lexicon):
            roles = roles | self._constants
        tokens = row_tokens(row, roles, self._in_role, self._lexicon, self._ledger)
        if self._has_codes and tokens and tokens[0].text == tokens[0].cell.text:
            self._as_a_code(tokens[0])
        if len(tokens) > 1 and tokens[0].after.startswith(":"):  # "C1: B3-B6"
            self._as_a_code(tokens[0])
        self._check_halves(row, roles)
        return self._with_ends_joined(tokens, roles)

    def _without_overflow(self, row: Row) -> Roles:
        """Squares with unquoted commas between them spill into the columns to their right."""
        places = [column for column, role in self._roles.items() if role in _PLACES]
        if len(places) == 1 and self._roles[places[0]] == "squares":
            spilt = row.cells[places[0] : places[0] + 2]
            if len(spilt) == 2 and all(map(self._lexicon.square.fullmatch, spilt)):
                return {c: role for c, role in self._roles.items() if c <= places[0]}
        return self._roles

    def _in_role(self, cell: Cell, role: str | None) -> list[Token]:
        names = self._lexicon.names
        if role == "player":
            self._check_owner(cell)
            return []
        if role == "unit" and (unit := names.by_letter(cell.text) or names.by_name(cell.text)):
            return [Token("name", cell.text, cell, unit=unit)]
        tokens = tokens_in(cell, self._lexicon, odd_names=role not in _PLACES)
        only = tokens[0].kind if len(tokens) == 1 else None
        if role == "aside" or (role in ("number", "") and only == "number"):
            self._ledger.note([cell], always_report=role == "")
            return []
        if role == "length" and only == "word":
            raise fault(cell, "is not a length. Type a number, or leave it empty.")
        if role == "direction" and only in ("letter", "word", "symbol"):
            tokens[0].kind = "direction"
            tokens[0].meaning = self._lexicon.words.meaning(typed.DIRECTIONS, cell.text) or ""
        elif role and only:
            tokens[0].kind = _NARROWED.get((role, only), only)
        return tokens

    def _check_owner(self, cell: Cell) -> None:
        self._owner = self._owner or cell
        if plain(cell.text) != plain(self._owner.text):
            raise fault(
                cell, "is a second player. Keep each player's units in a file of their own."
            )

    def _check_halves(self, row: Row, roles: Roles) -> None:
        """With letters under Row, "across" would mean the opposite of what it does on the sheet."""
        by_role = {roles.get(cell.column): cell for cell in row.filled}
        if {"row", "column", "direction"} <= by_role.keys():
            labels, typed_row = self._lexicon.labels, by_role["row"].text
            if labels.parse_row(typed_row) is None and labels.parse_column(typed_row) is not None:
                raise LineError(
                    f"line {row.line}: its row and column are the other way round from the "
                    "sheet's, so its direction is unclear. Give each unit's two ends."
                )

    def _is_a_code(self, cell: Cell) -> bool:
        unit = self._lexicon.names.find(cell.text)
        number = "".join(filter(str.isdecimal, cell.text))
        is_square = self._lexicon.square.fullmatch(cell.text)
        return unit is not None and not (is_square and int(number or 0) > unit.count + 1)

    def _as_a_code(self, token: Token) -> None:
        if token.is_one_square and (unit := self._lexicon.names.find(token.text)):
            token.kind, token.squares, token.unit = "name", (), unit

    def _with_ends_joined(self, tokens: list[Token], roles: Roles) -> list[Token]:
        """A square under Start and one under End are a range."""
        squares = [token for token in tokens if token.squares]
        is_directed = any(token.kind == "direction" for token in tokens)
        if is_directed and len(squares) == 1 and roles.get(squares[0].column) == "end":
            raise fault(squares[0], "is where the unit ends. Give its start, or both ends.")
        if len(squares) != 2 or roles.get(squares[1].column) != "end":
            return tokens
        if not all(token.is_one_square for token in squares):
            return tokens
        [whole] = self._ledger.cut(squares, [range_of(squares[0], squares[1], self._lexicon)])
        return [whole if t is squares[0] else t for t in tokens if t is not squares[1]]
