"""A shot log: its header, and who fired the shots on each row."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from papergen.game.rules import Rules
from papergen.game.shooting.replay import LogRow
from papergen.reading.files.source import on_line
from papergen.reading.files.table import Row, skipped
from papergen.reading.names import Names, names_in, plain
from papergen.reading.players import Players, numbered
from papergen.reading.shots import answered
from papergen.reading.squares import SQUARE, is_mangled, not_a_square, within_limit
from papergen.reading.tokens import ANSWERS, Token, tokens_in, worth_reading

# A column under any other heading is read like a row with no header, so nothing in it is lost.
_HEADINGS = {
    "player": r"player|who|shooter|attacker|by|name",
    "aside": r"|notes?|comments?|remarks?|turn|round|move|no|number|time|date",
    "shot": r"(shot|square|call|target|guess)s?( ?\d+)?",
    "said": r"said|answer(ed)?|result|reply|response|outcome|hit( or)?( miss)?",
}
_YES_OR_NO = {"1": "hit", "0": "miss", "y": "hit", "n": "miss", "true": "hit", "false": "miss"}
_SHORT_PLAYER = re.compile(r"^\s*p([12])\b(?=\W+\w|$)", re.IGNORECASE)
_BROKEN_SHOT = re.compile(r"[12]\W+\w\S*|\d\d|#\S+[!?]")
_SENTENCE = 3  # So many unknown words before a square make the row a note.


class Log(NamedTuple):
    rows: list[LogRow]
    players: Players
    notes: list[str]


def read_log(rows: list[Row], rules: Rules, files: Sequence[str]) -> Log:
    """`files` are the placements' names, which may say who is who."""
    names = names_in(rules)
    titles, headings, rows = _titles_header_and_body(worth_reading(rows))
    typed: list[tuple[str, LogRow]] = []
    notes = [skipped(row) for row in titles if SQUARE.search(row.text)]
    who = ""  # A row with no player goes on from the row above.
    for row in _players_spelt_out(rows):
        with on_line(row.line):
            tokens, unread = _notes_apart(row, headings, names)
            notes += [skipped(row, unread)] if SQUARE.search(unread) else []
            for player, shots in _by_player(row, tokens, headings):
                who = player or who
                typed += [(who, LogRow(row.line, None, *each)) for each in answered(shots, names)]
            if mangled := _mangled(row):
                if typed:
                    raise not_a_square(mangled)
                notes.append(skipped(row))  # Above the shots, it may be a title.
        within_limit(len(typed))
    fired = [(who, row.line) for who, row in typed]
    if "player" not in map(_role, headings.values()) and _only_count_rows(fired):
        fired = []
    players = numbered(fired, files)
    log = [row._replace(player=players.numbers.get(who)) for who, row in typed]
    return Log(log, players, notes + players.notes)


def _is_shot(cell: str) -> bool:
    return bool(SQUARE.match(cell) or ("buster" in cell.lower() and SQUARE.search(cell)))


def _titles_header_and_body(rows: list[Row]) -> tuple[list[Row], dict[int, str], list[Row]]:
    """The header is the last row of words above the first shot."""
    top = list(takewhile(lambda row: not any(map(_is_shot, row.cells)), rows))
    for index, row in reversed(list(enumerate(top))):
        cells = {column: plain(cell) for column, cell in enumerate(row.cells) if cell}
        if len(cells) > 1 and not any(map(is_mangled, row.cells)) and not SQUARE.search(row.text):
            return rows[:index], cells, rows[index + 1 :]
    return [], {}, rows


def _mangled(row: Row) -> str:
    """The row, if it is nothing but what a square has turned into."""
    text = ",".join(filter(None, row.cells)).strip()
    return text if len(text) > 1 and is_mangled(text) and not SQUARE.search(text) else ""


def _only_count_rows(fired: list[tuple[str, int]]) -> bool:
    """1, 2, 3 and so on are no players."""
    return len(fired) > 2 and all(who == str(n) for n, (who, _) in enumerate(fired, 1))


def _role(heading: str | None) -> str | None:
    roles = (role for role, words in _HEADINGS.items() if re.fullmatch(words, heading or ""))
    return None if heading is None else next(roles, None)


def _players_spelt_out(rows: list[Row]) -> list[Row]:
    """If every shot starts with P1 or P2, those are players and not squares."""
    if not all(_SHORT_PLAYER.match(row.text) for row in rows if SQUARE.search(row.text)):
        return rows
    return [
        Row(row.line, (_SHORT_PLAYER.sub(r"player \1", row.cells[0]), *row.cells[1:]))
        for row in rows
    ]


def _notes_apart(row: Row, headings: dict[int, str], names: Names) -> tuple[list[Token], str]:
    """The tokens that are about shots, and the text of the rest."""
    kept: list[Token] = []
    unread: list[Token] = []
    for column, group in groupby(tokens_in(row.cells, names), lambda token: token.cell):
        tokens, role = list(group), _role(headings.get(column))
        has_answer = any(token.kind == "answer" for token in kept)
        is_comment = has_answer and tokens[0].kind == "other" and role != "player"
        if role == "aside" or (is_comment and not names.suggestion(row.cells[column])):
            unread += tokens
        else:
            unread += [token for token in tokens if token.is_remark]
            kept += _in_words([t for t in tokens if not t.is_remark], headings.get(column), names)
    if _is_sentence(kept):
        return [], row.text
    return kept, " ".join(token.text for token in unread)


def _is_sentence(tokens: list[Token]) -> bool:
    """Many words lead up to the square. In a cell of their own, they are only a long name."""
    before = list(takewhile(lambda token: not token.squares, tokens))
    apart = 0 < len(before) < len(tokens) and before[-1].cell != tokens[len(before)].cell
    words = [token.word for token in before if token.kind == "other"]
    return "note" in words or (len(words) >= _SENTENCE and not apart)


def _in_words(tokens: list[Token], heading: str | None, names: Names) -> list[Token]:
    """One cell's tokens, with what its heading implies spelt out."""
    if not tokens:
        return tokens
    first, *rest = tokens
    if _role(heading) == "said" and not rest and first.word in _YES_OR_NO:
        return [Token("answer", _YES_OR_NO[first.word], first.cell)]
    if heading in ANSWERS and not any(token.kind == "answer" for token in tokens):
        answer = Token("answer", heading or "", first.cell)  # a column of hits, or of misses
        return [t for token in tokens for t in ([token, answer] if token.squares else [token])]
    code = names.find(rest[0].text) if len(rest) == 1 and first.kind == "answer" else None
    if code and first.cell and _role(heading) in ("said", None):
        return [first, Token("name", rest[0].text, first.cell, unit=code)]  # "hit C1"
    return tokens


def _by_player(
    row: Row, tokens: list[Token], headings: dict[int, str]
) -> Iterator[tuple[str, list[Token]]]:
    """The player is in a column of that name, or starts the row, or heads the square's column."""
    if not any(token.squares or token.kind == "blockbuster" for token in tokens):
        yield _heading_row(row, tokens), []
        return
    who = [token for token in tokens if _role(headings.get(token.cell)) == "player"]
    who = who or list(takewhile(_may_be_a_player, tokens))
    shots = [token for token in tokens if token not in who]
    owners = {column: heading for column, heading in headings.items() if _is_name(heading)}
    columns = sorted({token.cell for token in shots if token.squares})
    has_own_column = len(owners) > 1 and not any(token.cell in owners for token in who)
    if not (has_own_column and columns and set(columns) <= owners.keys()):
        yield _player(who), shots
        return
    for start, end in zip(columns, [*columns[1:], len(row.cells)], strict=True):
        yield owners[start], [token for token in shots if start <= token.cell < end]


def _may_be_a_player(token: Token) -> bool:
    return token.kind in ("other", "number", "letter") and token.word not in ANSWERS


def _is_name(heading: str) -> bool:
    return not _role(heading) and heading not in ANSWERS


def _player(tokens: list[Token]) -> str:
    """Numbers before a name count turns or tell the time. Of numbers alone, the last is meant."""
    name = [token.word for token in tokens if token.kind != "number" and token.word != "player"]
    return " ".join(name or [token.word.split()[0] for token in tokens[-1:]])


def _heading_row(row: Row, tokens: list[Token]) -> str:
    """A row with no square may name the next player, but a shot without one is a mistake."""
    if row.text.rstrip().endswith(":") and not any(token.word in ANSWERS for token in tokens):
        return _player(tokens)
    answers = [index for index, token in enumerate(tokens) if token.kind == "answer"]
    if answers and answers[0]:
        odd = tokens[answers[0] - 1]
    elif tokens and _BROKEN_SHOT.fullmatch(row.text.strip()):
        odd = tokens[-1]
    else:
        return ""
    raise not_a_square(row.cells[odd.cell] if len(row.cells) > 1 else odd.text)
