"""A placement typed as a list: a unit and its squares on each row."""

from collections import Counter, defaultdict

from papergen.game.game import Game
from papergen.game.grid import Square, block, extent
from papergen.game.mends import quoted
from papergen.game.shapes import joined_groups
from papergen.game.units import Piece, Unit
from papergen.maps.marks.solver import Mark, Solution, from_marks, one_unit_each
from papergen.maps.marks.splitting import Group, Splitter
from papergen.reading.files.table import Table
from papergen.reading.placements.columns import Columns
from papergen.reading.placements.details import Runs, split_directions_from_lengths, squares_of
from papergen.reading.placements.entries import Entries, Entry
from papergen.reading.text.ledger import Ledger, fault, joined
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.names import follow_other_fleet
from papergen.reading.text.rows import text_rows


def read_list(table: Table, lexicon: Lexicon) -> tuple[Solution, Ledger, bool]:
    """The units; the account of the file; and whether any unit was named."""
    rows = text_rows(table, lexicon)
    ledger = Ledger(rows, lexicon.matters)
    reader = Entries(lexicon, ledger)
    entries: list[Entry] = []
    for tokens in Columns(rows, lexicon, ledger).lines():
        for entry in reader.on(tokens):
            if entry.carries_on and entries:
                entries[-1].details += entry.details
                entries[-1].asides += entry.asides
            else:
                entries.append(entry)
    if reading := follow_other_fleet([e.name for e in entries if e.name], lexicon.names):
        ledger.state(reading)
    split_directions_from_lengths(entries, lexicon, ledger)
    typed = _runs_by_unit(entries, lexicon, ledger)
    lone = [(e.unit, place) for e in entries for place in e.places if place.is_one_square]
    firsts = {(unit, place.squares): place for unit, place in reversed(lone)}
    if again := next((p for unit, p in lone if firsts[unit, p.squares] is not p), None):
        ledger.state(f"Line {again.line}: {quoted(again.text)} is typed more than once.")
    nameless, splitter = typed.pop(None, []), Splitter()
    pieces = [p for unit, said in typed.items() if unit for p in _pieces(unit, said, splitter)]
    solution = _with_nameless(nameless, lexicon.game, pieces) if nameless else Solution(pieces)
    placed = Counter(piece.unit for piece in solution.pieces)
    for unit, note in reader.spoken_of:
        if placed[unit] < unit.count:
            like = lexicon.example_entry
            raise fault(joined(note), f"was not understood. Give the unit a row, like: {like}")
    return solution, ledger, bool(typed)


def _runs_by_unit(
    entries: list[Entry], lexicon: Lexicon, ledger: Ledger
) -> dict[Unit | None, list[Runs]]:
    """A row with no name goes on with the unit above, if that row started with its name."""
    typed: dict[Unit | None, list[Runs]] = defaultdict(list)
    namesakes = Counter(entry.unit for entry in entries)
    lists_all = any(len(entry.places) > 2 for entry in entries)  # Two squares may then be a slip.
    above = None
    for entry in entries:
        unit = entry.unit or above
        if entry.name:
            place = (entry.name.line, entry.name.column, entry.name.start)
            leads = all(place < (t.line, t.column, t.start) for t in entry.places[:1])
            above = unit if leads else None
        if runs := squares_of(entry, unit, namesakes[unit], lexicon, ledger):
            typed[unit].append(runs)
            if lists_all and len(runs) == 1 and [len(t.squares) for t in entry.places] == [1, 1]:
                ledger.state(f"Read {quoted(joined(entry.places).text)} as the two ends of a unit.")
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
    """A row is one unit, unless it holds several, or is one of several parts."""
    if in_turn := _one_after_another(unit, rows):
        return in_turn
    parts = _parts(unit, rows)
    pieces, groups = [], joined_groups(parts)
    for runs in rows:
        if _holds_several(unit, runs, len(rows)):
            groups += joined_groups(_joined(runs))
        elif not (parts and len(_joined(runs)) < unit.size):
            pieces.append(Piece(unit, _joined(runs)))
    return pieces + splitter.as_unit(unit, groups, unit.count - len(pieces))


def _one_after_another(unit: Unit, rows: list[Runs]) -> list[Piece]:
    """The units, if the squares as typed make whole ones. This keeps apart two that overlap."""
    runs = [run for row in rows for run in row]
    squares = [square for run in runs for square in run]
    groups = [frozenset(squares[at : at + unit.size]) for at in range(0, len(squares), unit.size)]
    is_clean = all(len(run) <= unit.size for run in runs) and all(map(unit.may_be, groups))
    return [Piece(unit, group) for group in groups] if is_clean else []


def _parts(unit: Unit, rows: list[Runs]) -> set[Square]:
    """The squares of short rows, if these are a row to a square or add up to whole units."""
    short = [squares for squares in map(_joined, rows) if len(squares) < unit.size]
    pooled = {square for squares in short for square in squares}
    belong = all(len(squares) == 1 for squares in short) or all(
        map(unit.may_be, joined_groups(pooled))
    )
    is_wrapped = len(rows) > unit.count and len(joined_groups(pooled)) == 1
    return pooled if len(short) > 1 and (belong or is_wrapped) else set()


def _holds_several(unit: Unit, runs: Runs, rows: int) -> bool:
    """Two units' worth of squares, give or take one; but one long range may be only too long."""
    enough = len(_joined(runs)) >= max(2 * unit.size - 1, unit.size + 1)
    return enough and (len(runs) > 1 or rows < unit.count)
