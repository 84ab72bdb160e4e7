"""A placement typed as a list: a unit and its squares on each row."""

from collections import Counter, defaultdict

from papergen.game.game import Game
from papergen.game.grid import block, extent
from papergen.game.notes import Note
from papergen.game.shapes import joined_groups
from papergen.game.units import Piece, Unit
from papergen.game.wording import quoted
from papergen.reading.files.table import Table
from papergen.reading.placements.entry import END, Entry, Runs
from papergen.reading.placements.layouts import entries_in, letters_as_names
from papergen.reading.placements.list_columns import Columns
from papergen.reading.placements.numbers import settle_numbers, split_lengths
from papergen.reading.placements.prose import FURNITURE, WORDS, Prose
from papergen.reading.text.ledger import Ledger, joined
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.names import other_fleet
from papergen.reading.text.rows import text_rows
from papergen.reading.text.squares import within_limit
from papergen.reading.text.tokens import Kind, Token
from papergen.solving.marks.solver import (
    Mark,
    Solution,
    from_marks,
    one_unit_each,
    units_within_limit,
)
from papergen.solving.marks.splitting import Group, Splitter


def read_list(table: Table, lexicon: Lexicon) -> tuple[Solution, Ledger, bool]:
    """The units; the account of the file; and whether any unit was named."""
    rows = text_rows(table, lexicon)
    ledger = Ledger(rows, lexicon.matters)
    lines = Columns(rows, lexicon, ledger).lines()
    lines = settle_numbers(lines)
    prose = Prose(lexicon, ledger)
    entries = _entries(lines, prose, lexicon, ledger)
    if fleet := other_fleet([e.name for e in entries if e.name], lexicon.names):
        ledger.state(fleet.note)
        for entry in entries:
            if entry.name:
                entry.rename(fleet.applied_to(entry.name))
    split_lengths(entries, lexicon)
    typed = _runs_by_unit(entries, ledger)
    nameless, splitter = typed.pop(None, []), Splitter()
    pieces = [p for unit, said in typed.items() if unit for p in _pieces(unit, said, splitter)]
    units_within_limit(len(pieces))
    solution = _with_nameless(nameless, lexicon.game, pieces) if nameless else Solution(pieces)
    placed = Counter(piece.unit for piece in solution.pieces)
    prose.refuse_notes_on([unit for unit in lexicon.names.units if placed[unit] < unit.count])
    return solution, ledger, bool(typed)


def _entries(
    lines: list[list[Token]], prose: Prose, lexicon: Lexicon, ledger: Ledger
) -> list[Entry]:
    entries: list[Entry] = []
    for row in lines:
        ledger.furniture(token for token in row if token.kind in FURNITURE)
        data, asides = prose.set_apart(row)
        named = letters_as_names(data, lexicon)
        row, data = [named.get(t, t) for t in row], [named.get(t, t) for t in data]
        found = entries_in(data, lexicon)
        is_only_names = len(found) > 1 and not any(token.squares for token in data)
        is_misnamed = found and not found[0].name and any(t.kind in WORDS for t in asides)
        if not found or is_only_names or is_misnamed:
            prose.dismiss(row)
            continue
        first, found[-1].asides = found[0], asides
        ledger.read(data)
        if asides:  # Beside a unit, any words may bear on it.
            prose.note(asides, always_report=any(token.kind != Kind.SYMBOL for token in asides))
        prose.has_begun |= any(token.squares for token in data)
        if entries and not first.name and all(place.meaning == END for place in first.places):
            entries[-1].tokens += first.tokens  # "across" or "to E1" finishes the row above.
            entries[-1].asides += first.asides
        else:
            entries += found
    return entries


def _runs_by_unit(entries: list[Entry], ledger: Ledger) -> dict[Unit | None, list[Runs]]:
    """A row with no name goes on with the unit above, if that row started with its name."""
    typed: dict[Unit | None, list[Runs]] = defaultdict(list)
    namesakes = Counter(entry.name.unit for entry in entries if entry.name)
    lists_all = any(len(entry.places) > 2 for entry in entries)  # Two squares may then be a slip.
    above, total = None, 0
    for entry in entries:
        entry.unit = entry.name.unit if entry.name else above
        if entry.name:
            ahead = entry.tokens[: entry.tokens.index(entry.name)]
            above = None if any(token.squares for token in ahead) else entry.unit
        if runs := entry.runs(namesakes[entry.unit]):
            typed[entry.unit].append(runs)
            within_limit(total := total + sum(map(len, runs)))  # Two ends may span a whole map.
        if lists_all and len(runs) == 1 and len(entry.places) == 2:
            ledger.state(
                Note(
                    "Read {ends} as the two ends of a unit.", ends=quoted(joined(entry.places).text)
                )
            )
    lone = [(e.unit, place) for e in entries for place in e.places if place.is_one_square]
    times = Counter((unit, place.squares) for unit, place in lone)
    if again := [place for unit, place in lone if times[unit, place.squares] > 1]:
        ledger.state(
            Note(
                "Line {line}: {text} is typed more than once.",
                line=again[-1].line,
                text=quoted(again[-1].text),
            )
        )
    return typed


def _with_nameless(rows: list[Runs], game: Game, known: list[Piece]) -> Solution:
    """Each row is a unit, if there are about as many. Otherwise the squares are bare marks."""
    if all(_are_ends(runs) for runs in rows):
        rows = [[tuple(block(runs[0][0], runs[-1][0]))] for runs in rows]
    if len(rows) == 1 and all(len(run) > 1 for run in rows[0]):
        rows = [[run] for run in rows[0]]
    groups = [_joined(runs) for runs in rows]
    is_a_fleet = 1 < len(known) + len(groups) <= len(game.rules.force) + 2
    if is_a_fleet and all(len(joined_groups(group)) == 1 for group in groups):
        return one_unit_each(groups, game, known)
    return from_marks([Mark(frozenset().union(*groups))], game, known)


def _are_ends(runs: Runs) -> bool:
    is_lone_squares = len(runs) <= 2 and all(len(run) == 1 for run in runs)
    return is_lone_squares and min(size := extent(_joined(runs))) == 1 and max(size) < 100


def _joined(runs: Runs) -> Group:
    return frozenset(square for run in runs for square in run)


def _pieces(unit: Unit, rows: list[Runs], splitter: Splitter) -> list[Piece]:
    """A row is one unit, unless it holds several, or is one of several short ones."""
    runs = [run for row in rows for run in row]
    squares = [square for run in runs for square in run]
    in_turn = [frozenset(squares[at : at + unit.size]) for at in range(0, len(squares), unit.size)]
    if all(len(run) <= unit.size for run in runs) and all(map(unit.may_be, in_turn)):
        return [Piece(unit, group) for group in in_turn]  # This keeps apart two that overlap.
    pieces, groups = [], _in_parts(unit, rows)
    are_parts = bool(groups)
    for row in rows:
        group = _joined(row)
        # Two units' worth of squares, give or take one. But one range may be only too long.
        is_enough = len(group) >= max(2 * unit.size - 1, unit.size + 1)
        if is_enough and (len(row) > 1 or len(rows) < unit.count):
            groups += joined_groups(group)
        elif len(group) >= unit.size or not are_parts:
            pieces.append(Piece(unit, group))
    return pieces + splitter.as_unit(unit, groups, unit.count - len(pieces))


def _in_parts(unit: Unit, rows: list[Runs]) -> list[Group]:
    """Short rows joined up, if most are one square, or they make whole units or one too long."""
    short = [group for group in map(_joined, rows) if len(group) < unit.size]
    groups = joined_groups(frozenset().union(*short))
    are_squares = sum(len(group) == 1 for group in short) * 2 > len(short)
    is_wrapped = len(rows) > unit.count and len(groups) == 1
    belong = are_squares or is_wrapped or all(map(unit.may_be, groups))
    return groups if len(short) > 1 and belong else []
