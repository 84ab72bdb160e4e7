"""A shot log: who called which square, and what was said."""

import re
from collections.abc import Iterator, Sequence

from papergen.game.answers import Said
from papergen.game.errors import PapergenError
from papergen.game.grid import CORNERS, SIDES
from papergen.game.play import Call
from papergen.game.replay import Entry
from papergen.game.rules import Rules
from papergen.game.words import listed, quoted
from papergen.reading.grid import skipped
from papergen.reading.names import Names, names_in, plain
from papergen.reading.said import answers_in, is_answer
from papergen.reading.source import on_line
from papergen.reading.squares import SQUARE, is_mangled, not_a_square, spans, within_limit
from papergen.reading.table import Row

_HEADINGS = {
    "player": ("player", "who", "shooter", "by", "name"),
    "shot": ("shot", "shots", "square", "squares", "call", "target"),
    "said": ("said", "answer", "result", "reply", "response", "outcome"),
    "unit": ("unit", "ship"),
}
_BLOCKBUSTER = re.compile(r"\b(?:block ?-?buster|bomb|bb)\b(?: (?:at|on)\b)?", re.IGNORECASE)
_PLAYER = re.compile(r"(?:player ?|p)?([12])(?: 0+)?")
_LEADING_PLAYER = re.compile(r"\s*(p[12])\b(?=\W+\w)", re.IGNORECASE)
_AROUND = ((0, 0), *SIDES, *CORNERS)
_PROSE = 3  # More words than this before a square make the row a note.


def read_log(rows: list[Row], rules: Rules, owners: Sequence[str]) -> tuple[list[Entry], list[str]]:
    """The entries, and notes. `owners` are what the placements' files are called."""
    names, notes = names_in(rules), []
    rows = _in_order([row for row in rows if row.text.strip()])
    shots = [row for row in rows if SQUARE.search(row.text)]
    led = all(_LEADING_PLAYER.match(row.text) for row in shots)
    typed: list[tuple[str, Entry]] = []
    for row in rows:
        with on_line(row.line):
            who, text = _who_and_rest(row, led)
            if len(who.split()) > _PROSE or who.startswith(("#", "note")):
                notes += [skipped(row)] if SQUARE.search(text) else []
                continue
            for_all = answers_in(who, names) if is_answer(who) else ()
            for entry in _entries(row, text, names):
                typed.append(("" if for_all else who, entry._replace(said=entry.said or for_all)))
            within_limit(len(typed))
    return _with_players(typed, owners, notes), notes


def calls_in(text: str) -> list[Call]:
    """What a player typed at the prompt."""
    text = " ".join(text.split())
    found = list(_calls(text))
    for word in re.findall(r"\w+", _BLOCKBUSTER.sub("", SQUARE.sub("", text)) if found else text):
        raise not_a_square(word if found else text)
    return [call for call, _ in found]


def _in_order(rows: list[Row]) -> list[Row]:
    """Under a header, only the known columns are kept, in the usual order."""
    for index, row in enumerate(rows):
        cells = [plain(cell) for cell in row.cells]
        columns = {
            k: i for k, words in _HEADINGS.items() for i, c in enumerate(cells) if c in words
        }
        if "shot" in columns and len(cells) > 1:
            # Cells past the header's end belong to the last column: "hit, Cruiser", unquoted.
            return rows[:index] + [
                Row(
                    r.line,
                    (
                        *(r.cells[i] for i in columns.values() if i < len(r.cells)),
                        *r.cells[len(cells) :],
                    ),
                )
                for r in rows[index + 1 :]
            ]
        if SQUARE.search(row.text):
            break
    return rows


def _who_and_rest(row: Row, led: bool) -> tuple[str, str]:
    text = ", ".join(" ".join(cell.split()) for cell in row.cells if cell)
    if led and (match := _LEADING_PLAYER.match(text)):
        return match[1].lower(), text[match.end() :]
    starts = [m.start() for m in (SQUARE.search(text), _BLOCKBUSTER.search(text)) if m]
    if starts:
        head = text[: min(starts)]
        return "#" if head.startswith("# ") else plain(head), text[min(starts) :]
    cells = [cell for cell in row.cells if cell] if len(row.cells) > 1 else text.split(None, 1)
    if len(cells) > 1 and (
        _PLAYER.fullmatch(plain(cells[0])) or (is_answer(cells[-1]) and any(map(str.isdigit, text)))
    ):
        raise not_a_square(cells[1] if len(cells) > 2 or not is_answer(cells[1]) else cells[0])
    if re.fullmatch(r"\d{2,3}|#.*[!?]", text) and is_mangled(text):
        raise not_a_square(text)
    return "", ""


def _calls(text: str) -> Iterator[tuple[Call, str]]:
    """Each call, and the words that follow it."""
    found = spans(text)
    ends = [0, *(span.end for span in found)]
    starts = [*(span.start for span in found), len(text)]
    gaps = [text[end:start] for end, start in zip(ends, starts, strict=True)]
    for index, span in enumerate(found):
        last = index == len(found) - 1
        bomb = _BLOCKBUSTER.search(gaps[index] + (gaps[-1] if last else ""))
        for square in span.squares:
            yield Call(square, blockbuster=bool(bomb)), _BLOCKBUSTER.sub("", gaps[index + 1])


def _entries(row: Row, text: str, names: Names) -> list[Entry]:
    entries: list[Entry] = []
    for call, words in _calls(text):
        said = answers_in(words, names)
        bomb = entries[-1] if entries and entries[-1].call.blockbuster else None
        if bomb and said and call.square in bomb.call.square.neighbours(_AROUND):
            each = tuple(answer._replace(square=call.square) for answer in said)
            entries[-1] = bomb._replace(said=bomb.said + each)
        else:
            entries.append(Entry(row.line, None, call, said))
    if text and not entries:
        raise PapergenError("the blockbuster has no square. Type it like: blockbuster H7")
    return _shared_out(entries)


def _shared_out(entries: list[Entry]) -> list[Entry]:
    """A salvo may be typed as its squares, and then their answers."""
    said: tuple[Said, ...] = entries[-1].said if entries else ()
    if len(said) == len(entries) and not any(entry.said for entry in entries[:-1]):
        return [entry._replace(said=(one,)) for entry, one in zip(entries, said, strict=True)]
    if any(len(entry.said) > 1 and not entry.call.blockbuster for entry in entries):
        raise PapergenError("the answers do not match the shots. Give each shot its own row.")
    return entries


def _with_players(
    typed: list[tuple[str, Entry]], owners: Sequence[str], notes: list[str]
) -> list[Entry]:
    """Players are 1 and 2. Names go by the files' names, or else by who shot first."""
    lines = {who: entry.line for who, entry in reversed(typed) if who}
    numbers = {who: int(match[1]) for who in lines if (match := _PLAYER.fullmatch(who))}
    named = sorted(lines.keys() - numbers.keys(), key=lines.__getitem__)
    files = [plain(owner).split() for owner in owners] if len(owners) == 2 else []
    numbers |= {who: n for who in named for n, words in enumerate(files, 1) if who in words}
    for who in named:
        free = sorted({1, 2} - set(numbers.values()))
        if who not in numbers and (not free or who.replace(" ", "").isdigit()):
            raise PapergenError(f"line {lines[who]}: {quoted(who)} is not a player. Type 1 or 2.")
        if who not in numbers:
            numbers[who] = free[0]
    if named:
        notes.append(f"Read {listed(f'{quoted(who)} as player {numbers[who]}' for who in named)}.")
    entries, player = [], None
    for who, entry in typed:
        player = numbers.get(who, player)  # A row with no player goes on from the row above.
        entries.append(entry._replace(player=player))
    return entries
