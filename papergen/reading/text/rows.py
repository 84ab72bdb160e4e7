"""The rows of a list or a log, made ready to read and cut into tokens."""

import re
from collections.abc import Callable, Mapping

from papergen.game.errors import LineError, PapergenError
from papergen.game.grid import Square
from papergen.game.labels import Labelling
from papergen.reading.files.table import MOST_WORDS, Cell, Row, Table, without_stamps
from papergen.reading.text.ledger import Ledger
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.tokens import Kind, Token

HEADINGS_WITHIN = 20  # rows of the top

_LONGEST_ROW = 20_010  # characters. Any more count as too many words.
_PROSE = 60  # So many words with no square among them are only a note.
_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)?|[^\w\s,;:|()\"'.-]")
_WHOLE = {"player", "unit", "length", "aside"}  # roles that are never half of a square
_CHUNK = re.compile(r"\S+(?: \S+)*")


def text_rows(table: Table, lexicon: Lexicon) -> list[Row]:
    """The filled rows, as their typist saw them, once they are known to be quick to read."""
    rows = [row for row in table.rows if row.text.strip()]
    if any(table.stamps):
        rows = [Row(row.line, tuple(map(without_stamps, row.cells))) for row in rows]
    if not table.separator:
        rows = _under_headings(rows, lexicon)
    rows = _with_merged_cells(rows, table) if table.merged else rows
    kept, total = [], 0
    for row in rows:
        text = row.text
        if text.count("~~") == 2 and has_square(row, lexicon):
            raise LineError("some of it is struck out. Delete what is not meant.", line=row.line)
        words = len(_WORD.findall(text)) if len(text) < _LONGEST_ROW else len(text) // 10
        if words >= _PROSE and not re.search(r"\d", text) and not has_square(row, lexicon):
            kept.append(Row(row.line, (), remark=text))
            continue
        total += words
        if total > MOST_WORDS or words > MOST_WORDS // 10:
            raise PapergenError(
                f"it is over the limit of {MOST_WORDS:,} words, or {MOST_WORDS // 10:,} on one "
                "row. Is it the right file?"
            )
        kept.append(with_brackets_whole(row) if table.separator else row)
    return kept


def has_square(row: Row, lexicon: Lexicon) -> bool:
    return any(lexicon.square.search(cell) for cell in row.cells if cell)


def with_brackets_whole(row: Row) -> Row:
    """An unquoted (3, 4) was cut in two at its comma."""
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
    """`in_role` cuts one cell. A remark that starts with # runs to the end of the row."""
    cells = row.filled
    is_halved = "column" in roles.values() or not has_square(row, lexicon)
    pairs = _squares_in_two_cells(row, roles, lexicon) if is_halved else {}
    tokens: list[Token] = []
    for index, cell in enumerate(cells):
        if cell.column in pairs:
            square = Token(Kind.SQUARES, cell.text, cell, (pairs[cell.column],))
            square.text += f" {cells[index + 1].text}"
            tokens += ledger.cut(cells[index : index + 2], [square])
        elif cell.column - 1 not in pairs:
            tokens += ledger.cut([cell], in_role(cell, roles.get(cell.column)))
        if tokens and tokens[-1].kind == Kind.REMARK and not tokens[-1].text.startswith("("):
            ledger.note([tokens.pop(), *cells[index + 1 :]])
            break
    return tokens


def _squares_in_two_cells(
    row: Row, roles: Mapping[int, str], lexicon: Lexicon
) -> dict[int, Square]:
    """As in Cruiser,B,10. They are keyed by the first of the two columns."""
    found: dict[int, Square] = {}
    for column in range(len(row.cells) - 1):
        pair = roles.get(column), roles.get(column + 1)
        is_a_name = column == 0 and not pair[0] and lexicon.names.by_letter(row.cells[0])
        is_taken = column - 1 in found or pair[0] == "turn" or _WHOLE & {*pair}
        texts = row.cells[column : column + 2]
        is_free = all(texts) and not (is_a_name or is_taken)
        if is_free and (square := _square_of(texts, pair, lexicon.labels)):
            found[column] = square
    return found


def _square_of(
    texts: tuple[str, ...], roles: tuple[str | None, str | None], labels: Labelling
) -> Square | None:
    by_role = dict(zip(roles, texts, strict=True))
    if by_role.keys() == {"column", "row"}:
        row, column = labels.parse_row(by_role["row"]), labels.parse_column(by_role["column"])
        if row is not None and column is not None:
            return Square(row, column)
    text = " ".join(texts).removesuffix(".0")
    return labels.parse_square(f"({text})" if labels.on_crossings else text)


def _under_headings(rows: list[Row], lexicon: Lexicon) -> list[Row]:
    """Columns that were lined up with spaces are cut where their headings start."""
    starts: list[int] = []
    found = []
    in_body = False
    for number, row in enumerate(rows):
        in_body = in_body or number > HEADINGS_WITHIN or has_square(row, lexicon)
        chunks = list(_CHUNK.finditer(row.text.expandtabs()))
        if not in_body and 1 < len(chunks) < HEADINGS_WITHIN:
            starts = [chunk.start() for chunk in chunks]
            starts = [0, *starts] if starts[0] > 3 else starts  # Row numbers need no heading.
        cells: list[list[str]] = [[] for _ in starts or [0]]
        for chunk in chunks:
            distances = [abs(start - chunk.start()) for start in starts or [0]]
            cells[distances.index(min(distances))].append(chunk[0])
        found.append(Row(row.line, tuple(map(" ".join, cells))))
    return found


def _with_merged_cells(rows: list[Row], table: Table) -> list[Row]:
    """A word in a cell that is merged down its column holds for every row beside it."""
    above: dict[int, tuple[str, int]] = {}  # by column: the text, and the line that it reaches
    found = []
    for row in rows:
        cells = list(row.cells)
        for column, (text, last) in above.items():
            cells[column] = text if row.line <= last else cells[column]
        for cell in row.filled:
            _, height = table.merged.get((cell.line, cell.column), (1, 1))
            if height > 1:
                above[cell.column] = cell.text, cell.line + height - 1
        found.append(Row(row.line, tuple(cells)))
    return found
