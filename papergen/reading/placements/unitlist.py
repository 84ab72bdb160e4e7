"""A placement typed as a list. `read_list` takes it through each step in turn.

typed      2. Destroyer J9 across, by the rocks
tokens     number, name, square, direction, filler words and a word    list_columns.py
numbers    the 2 is a bullet, and not a length                         numbers.py
prose      the words at the end are a note                             prose.py
entry      a name, a square and a direction make one entry             layouts.py
squares    J9 and K9                                                   entry_squares.py
piece      a Destroyer on those squares                                pieces.py
"""

from collections import Counter, defaultdict
from dataclasses import replace

from papergen.game.notes import Note
from papergen.game.units import Piece, Unit
from papergen.game.wording import quoted
from papergen.reading.files.table import Table
from papergen.reading.placements.entry import Runs, UnitEntry, merged
from papergen.reading.placements.entry_checks import check_asides, check_numbers
from papergen.reading.placements.entry_squares import runs_of
from papergen.reading.placements.found import FoundUnits
from papergen.reading.placements.layouts import entries_in, with_letters_as_names
from papergen.reading.placements.list_columns import ListCutter
from papergen.reading.placements.numbers import with_lengths_split, with_numbers_settled
from papergen.reading.placements.pieces import pieces_from
from papergen.reading.placements.prose import Prose
from papergen.reading.placements.row_parts import FURNITURE, has_squares, has_words
from papergen.reading.text.ledger import Ledger, joined
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.names import other_fleet
from papergen.reading.text.rows import text_rows
from papergen.reading.text.squares import within_limit
from papergen.reading.text.tokens import Kind, Token


def read_list(table: Table, lexicon: Lexicon) -> FoundUnits:
    """The units of a list."""
    rows = text_rows(table, lexicon)
    ledger = Ledger(rows, lexicon.matters)
    prose = Prose(lexicon, ledger)
    lines = with_numbers_settled(ListCutter(rows, lexicon, ledger).lines())

    entries = [entry for line in lines for entry in _read_line(line, prose, lexicon, ledger)]
    entries = _with_endings_joined(entries)
    entries = with_lengths_split(entries, lexicon)
    entries = _with_other_fleets_names(entries, lexicon, ledger)
    entries = _with_units_from_above(entries)

    runs_by_unit = _runs_by_unit(entries, lexicon, ledger)
    _state_repeated_square(entries, ledger)
    solution = pieces_from(runs_by_unit, lexicon.game)
    prose.refuse_notes_on(_lacking_units(solution.pieces, lexicon))
    is_any_named = any(unit is not None for unit in runs_by_unit)
    return FoundUnits(solution, ledger, is_surely_a_placement=is_any_named)


def _read_line(
    line: list[Token], prose: Prose, lexicon: Lexicon, ledger: Ledger
) -> list[UnitEntry]:
    """The entries on one line, if it has any. Each of its tokens is closed in the ledger."""
    ledger.furniture(token for token in line if token.kind in FURNITURE)
    data, asides = prose.set_apart(line)
    data = with_letters_as_names(data, lexicon)
    entries = entries_in(data, lexicon)
    if not entries or _is_only_names(entries) or _is_misnamed(entries[0], asides):
        prose.dismiss(_updated(line, data))
        return []

    ledger.read(data)
    if asides:  # Beside a unit, any words may bear on it, so the user is always told.
        prose.note(asides, always_report=any(token.kind != Kind.SYMBOL for token in asides))
        entries[-1] = replace(entries[-1], asides=asides)
    if has_squares(data):
        prose.has_begun = True
    return entries


def _updated(line: list[Token], newer: list[Token]) -> list[Token]:
    """The line, with any of its tokens that has a newer copy replaced by that."""
    by_identity = {token.identity: token for token in newer}
    return [by_identity.get(token.identity, token) for token in line]


def _is_only_names(entries: list[UnitEntry]) -> bool:
    """Whether a line names several units and places none, as in "Carrier, Cruiser, Sub"."""
    return len(entries) > 1 and not any(entry.places for entry in entries)


def _is_misnamed(entry: UnitEntry, asides: list[Token]) -> bool:
    """Whether an entry has words and no name, so that they may be one: "Crusier,A7-A10"."""
    return not entry.name and has_words(asides)


def _with_endings_joined(entries: list[UnitEntry]) -> list[UnitEntry]:
    """The entries, with each that only says "across" or "to E1" joined to the one above."""
    groups: list[list[UnitEntry]] = []
    for entry in entries:
        if groups and entry.is_only_an_ending:
            groups[-1].append(entry)
        else:
            groups.append([entry])
    return [merged(group) for group in groups]


def _with_other_fleets_names(
    entries: list[UnitEntry], lexicon: Lexicon, ledger: Ledger
) -> list[UnitEntry]:
    """The entries with another boxed game's units, if their names show that game.

    Beside a "Patrol boat", a "Destroyer" is our Cruiser. The user is told so.
    """
    fleet = other_fleet([entry.name for entry in entries if entry.name], lexicon.names)
    if not fleet:
        return entries
    ledger.state(fleet.note)
    return [
        replace(entry, unit=fleet.applied_to(entry.name).unit) if entry.name else entry
        for entry in entries
    ]


def _with_units_from_above(entries: list[UnitEntry]) -> list[UnitEntry]:
    """The entries, where each with no name has the unit last named: "Cruiser,A7" and then ",A8".

    A name that follows its squares, as in "A7,Cruiser", is not carried down.
    """
    found = []
    above = None
    for entry in entries:
        if entry.name:
            above = entry.unit if entry.has_its_name_first else None
        found.append(entry if entry.name else replace(entry, unit=above))
    return found


def _runs_by_unit(
    entries: list[UnitEntry], lexicon: Lexicon, ledger: Ledger
) -> dict[Unit | None, list[Runs]]:
    """The squares of each entry, by its unit, once its other facts are seen to agree with them."""
    runs_by_unit: dict[Unit | None, list[Runs]] = defaultdict(list)
    times_named = Counter(entry.unit for entry in entries if entry.name)
    lists_every_square = any(len(entry.places) > 2 for entry in entries)
    total = 0
    for entry in entries:
        runs = runs_of(entry, lexicon)
        size = len({square for run in runs for square in run})
        check_numbers(entry, size, times_named[entry.unit], lexicon)
        check_asides(entry, size, lexicon)
        if runs:
            runs_by_unit[entry.unit].append(runs)
            total += sum(map(len, runs))
            within_limit(total)  # Two ends may span a whole map.
        if lists_every_square:
            _state_two_ends(entry, runs, ledger)
    return runs_by_unit


def _state_two_ends(entry: UnitEntry, runs: Runs, ledger: Ledger) -> None:
    """Tell the user if "A1 E1" was read as two ends, since squares may have been left out."""
    if len(entry.places) == 2 and len(runs) == 1:
        ends = quoted(joined(entry.places).text)
        ledger.state(Note("Read {ends} as the two ends of a unit.", ends=ends))


def _state_repeated_square(entries: list[UnitEntry], ledger: Ledger) -> None:
    """Tell the user of the last square that is typed twice for one kind of unit: "A1 A2 A2"."""
    lone = [(e.unit, place) for e in entries for place in e.places if place.is_one_square]
    times = Counter((unit, place.squares) for unit, place in lone)
    repeated = [place for unit, place in lone if times[unit, place.squares] > 1]
    if repeated:
        line, text = repeated[-1].line, quoted(repeated[-1].text)
        ledger.state(Note("Line {line}: {text} is typed more than once.", line=line, text=text))


def _lacking_units(pieces: list[Piece], lexicon: Lexicon) -> list[Unit]:
    """The kinds of unit of which the list places too few."""
    placed = Counter(piece.unit for piece in pieces)
    return [unit for unit in lexicon.names.units if placed[unit] < unit.count]
