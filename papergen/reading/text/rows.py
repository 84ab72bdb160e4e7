"""The rows of a list or a log, made ready to read and cut into tokens.

`text_rows` gives each row the cells that its typist saw, whatever the file made of them:

    Cruiser,(3,4),down       Three cells, though the commas make four.
    Cruiser   B3     down    Three cells, if it is lined up under three headings.

`row_tokens` then cuts one row. There, the two cells of "B,10" become one square.
"""

import re
from collections.abc import Callable, Mapping

from papergen.game.errors import LineError, PapergenError
from papergen.game.grid import Square
from papergen.game.labels import Labelling
from papergen.reading.files.table import MOST_WORDS, Cell, Row, Table, without_stamps
from papergen.reading.text.ledger import Ledger
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.meanings import Role
from papergen.reading.text.tokens import Kind, Token

HEADINGS_WITHIN = 20  # rows of the top

_MOST_WORDS_ON_A_ROW = MOST_WORDS // 10
# A row of this many characters is over that limit by its length alone, so it is not counted.
_CHARACTERS_PER_WORD = 10
_TOO_LONG_TO_COUNT = (_MOST_WORDS_ON_A_ROW + 1) * _CHARACTERS_PER_WORD
_WORDS_IN_A_PARAGRAPH = 60  # at least
_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)?|[^\w\s,;:|()\"'.-]")  # or a range, or a symbol

_NEVER_HALF_A_SQUARE = {Role.PLAYER, Role.UNIT, Role.LENGTH, Role.ASIDE}

_CHUNK = re.compile(r"\S+(?: \S+)*")  # words with single spaces between them
_TOO_MANY_HEADINGS = 20
_WIDEST_INDENT = 3  # spaces. Any more before the first heading leave room for row numbers.


def text_rows(table: Table, lexicon: Lexicon) -> list[Row]:
    """The filled rows of a list or a log, with the cells that their typist saw.

    A paragraph of prose becomes a remark. A file with too many words to read quickly is refused.
    """
    kept, total = [], 0
    for row in _rows_as_seen(table, lexicon):
        _refuse_struck_out(row, lexicon)
        words = _count_words(row.text)
        if words >= _WORDS_IN_A_PARAGRAPH and _has_no_data(row, lexicon):
            kept.append(Row(row.line, (), remark=row.text))
            continue
        total += words
        _refuse_too_many_words(words, total)
        kept.append(with_brackets_whole(row) if table.separator else row)
    return kept


def has_square(row: Row, lexicon: Lexicon) -> bool:
    """Whether any one cell of a row holds a square."""
    return any(lexicon.square.search(cell) for cell in row.cells if cell)


def with_brackets_whole(row: Row) -> Row:
    """The row with cells joined again where a comma in brackets cut one in two, as in (3, 4)."""
    if "(" not in row.text:
        return row
    cells: list[str] = []
    is_open = False
    for cell in row.cells:
        if is_open and ")" in cell.partition("(")[0]:
            cells[-1] += f", {cell}"
        else:
            cells.append(cell)
        is_open = "(" in cell.rpartition(")")[2]
    return Row(row.line, tuple(cells))


def row_tokens(
    row: Row,
    roles: Mapping[int, str],
    in_role: Callable[[Cell, str | None], list[Token]],
    lexicon: Lexicon,
    ledger: Ledger,
) -> list[Token]:
    """Cut a row into tokens, and enter them in the ledger in place of its cells.

    `roles` is keyed by column, and `in_role` cuts one cell that has a given role. A remark that
    starts with # runs to the end of the row, and is entered as a note.
    """
    cells = row.filled
    halved = _squares_in_two_cells(row, roles, lexicon)
    tokens: list[Token] = []
    for index, cell in enumerate(cells):
        if cell.column in halved:
            other_half = cells[index + 1]
            text = f"{cell.text} {other_half.text}"
            square = Token(Kind.SQUARES, text, cell, (halved[cell.column],))
            tokens += ledger.cut([cell, other_half], [square])
        elif cell.column - 1 not in halved:
            tokens += ledger.cut([cell], in_role(cell, roles.get(cell.column)))
        if tokens and _runs_to_the_end(tokens[-1]):
            ledger.note([tokens.pop(), *cells[index + 1 :]])
            break
    return tokens


def _rows_as_seen(table: Table, lexicon: Lexicon) -> list[Row]:
    """The filled rows without stamps, with lined-up columns cut and merged cells filled in."""
    rows = [row for row in table.rows if row.text.strip()]
    if any(table.stamps):
        rows = [Row(row.line, tuple(map(without_stamps, row.cells))) for row in rows]
    if not table.separator:
        rows = cut_under_headings(rows, lexicon)
    return _with_merged_cells(rows, table) if table.merged else rows


def _refuse_struck_out(row: Row, lexicon: Lexicon) -> None:
    """Refuse a row with squares in which something is struck out, as in "~~A1~~ B1"."""
    if row.text.count("~~") == 2 and has_square(row, lexicon):
        raise LineError("some of it is struck out. Delete what is not meant.", line=row.line)


def _count_words(text: str) -> int:
    """The number of words in a row's text, or an estimate if it is very long."""
    if len(text) >= _TOO_LONG_TO_COUNT:
        return len(text) // _CHARACTERS_PER_WORD
    return len(_WORD.findall(text))


def _has_no_data(row: Row, lexicon: Lexicon) -> bool:
    """Whether a row has neither a digit nor a square."""
    return not re.search(r"\d", row.text) and not has_square(row, lexicon)


def _refuse_too_many_words(on_the_row: int, so_far: int) -> None:
    """Refuse a file with too many words on one row, or in all."""
    if so_far > MOST_WORDS or on_the_row > _MOST_WORDS_ON_A_ROW:
        raise PapergenError(
            f"it is over the limit of {MOST_WORDS:,} words, or {_MOST_WORDS_ON_A_ROW:,} on one "
            "row. Is it the right file?"
        )


def _runs_to_the_end(token: Token) -> bool:
    """Whether a token is a remark after # or //. One in brackets ends where they do."""
    return token.kind == Kind.REMARK and not token.text.startswith("(")


def _squares_in_two_cells(
    row: Row, roles: Mapping[int, str], lexicon: Lexicon
) -> dict[int, Square]:
    """The squares that are typed over two cells, as in "Cruiser,B,10", by their first column.

    They are sought only under a heading such as Column, or in a row with no whole square.
    """
    if Role.COLUMN not in roles.values() and has_square(row, lexicon):
        return {}
    found: dict[int, Square] = {}
    for column in range(len(row.cells) - 1):
        if column - 1 not in found and _may_start_a_square(row, column, roles, lexicon):
            their_roles = roles.get(column), roles.get(column + 1)
            if square := _square_of(row.cells[column : column + 2], their_roles, lexicon.labels):
                found[column] = square
    return found


def _may_start_a_square(row: Row, column: int, roles: Mapping[int, str], lexicon: Lexicon) -> bool:
    """Whether this cell and the next are both filled, and are not known to be something else.

    A unit's letter at the start of a row is that unit, so "B,4,A,1" does not start with B4.
    """
    role, next_role = roles.get(column), roles.get(column + 1)
    if role == Role.TURN or _NEVER_HALF_A_SQUARE & {role, next_role}:
        return False
    is_a_unit = column == 0 and not role and lexicon.names.by_letter(row.cells[0])
    return all(row.cells[column : column + 2]) and not is_a_unit


def _square_of(
    texts: tuple[str, ...], roles: tuple[str | None, str | None], labels: Labelling
) -> Square | None:
    """The square that two cells give: by the headings Column and Row, or else as typed."""
    by_role = dict(zip(roles, texts, strict=True))
    if by_role.keys() == {Role.COLUMN, Role.ROW}:
        row, column = labels.parse_row(by_role[Role.ROW]), labels.parse_column(by_role[Role.COLUMN])
        if row is not None and column is not None:
            return Square(row, column)
    text = " ".join(texts).removesuffix(".0")  # A spreadsheet may save 10 as 10.0.
    return labels.parse_square(f"({text})" if labels.on_crossings else text)


def cut_under_headings(rows: list[Row], lexicon: Lexicon) -> list[Row]:
    """Cut lines that were lined up with spaces into cells, by where their headings start.

    The headings are the last line above the first square that has wide gaps in it. With no such
    line, each row is one cell.
    """
    starts = [0]
    found = []
    is_in_the_body = False
    for number, row in enumerate(rows):
        is_in_the_body = is_in_the_body or number > HEADINGS_WITHIN or has_square(row, lexicon)
        chunks = list(_CHUNK.finditer(row.text.expandtabs()))
        if not is_in_the_body and 1 < len(chunks) < _TOO_MANY_HEADINGS:
            starts = _column_starts(chunks)
        found.append(Row(row.line, _in_nearest_columns(chunks, starts)))
    return found


def _column_starts(headings: list[re.Match[str]]) -> list[int]:
    """Where each column starts on a line. A first column of row numbers needs no heading."""
    starts = [heading.start() for heading in headings]
    return [0, *starts] if starts[0] > _WIDEST_INDENT else starts


def _in_nearest_columns(chunks: list[re.Match[str]], starts: list[int]) -> tuple[str, ...]:
    """A line's cells, with each chunk of its text in the column that starts nearest to it."""
    cells: list[list[str]] = [[] for _ in starts]
    for chunk in chunks:
        distances = [abs(start - chunk.start()) for start in starts]
        cells[distances.index(min(distances))].append(chunk[0])
    return tuple(map(" ".join, cells))


def _with_merged_cells(rows: list[Row], table: Table) -> list[Row]:
    """The rows, with the text of a cell that is merged downwards copied into each that it spans.

    So one "Cruiser" beside three rows of squares names all three.
    """
    above: dict[int, tuple[str, int]] = {}  # by column: the text, and the last line that it spans
    found = []
    for row in rows:
        cells = list(row.cells)
        for column, (text, last_line) in above.items():
            if row.line <= last_line:
                cells[column] = text
        for cell in row.filled:
            _, height = table.merged.get((cell.line, cell.column), (1, 1))
            if height > 1:
                above[cell.column] = cell.text, cell.line + height - 1
        found.append(Row(row.line, tuple(cells)))
    return found
