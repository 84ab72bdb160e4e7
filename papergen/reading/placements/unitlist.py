"""A placement typed as a list. `read_list` takes it through each step in turn.

typed      2. Destroyer J9 across, by the rocks
tokens     number, name, square, direction, filler words and a word    list_columns.py
numbers    the 2 is a bullet, and not a length                         numbers.py
trimmings  there are none, such as "Ship 2:", a date or a class        decorations.py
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
from papergen.reading.placements.decorations import (
    without_boat_as_a_label,
    without_bullets,
    without_decorations,
)
from papergen.reading.placements.entry import Runs, UnitEntry, merged
from papergen.reading.placements.entry_checks import check_asides, check_numbers, harmless_asides
from papergen.reading.placements.entry_squares import runs_of
from papergen.reading.placements.failed_rows import refuse_points_without_brackets
from papergen.reading.placements.false_squares import captions_among, without_tags
from papergen.reading.placements.found import FoundUnits
from papergen.reading.placements.layouts import entries_in, with_letters_as_names
from papergen.reading.placements.list_columns import ListCutter
from papergen.reading.placements.numbers import with_lengths_split, with_numbers_settled
from papergen.reading.placements.pieces import lacking_units, pieces_from, with_shared_names_spread
from papergen.reading.placements.prose import Prose
from papergen.reading.placements.remarks import is_a_remark
from papergen.reading.placements.row_parts import FURNITURE, has_words, is_name_and_squares
from papergen.reading.placements.unknown_names import UnknownNames
from papergen.reading.text.ledger import Ledger, joined
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.other_fleets import with_other_fleets_names
from papergen.reading.text.rows import text_rows
from papergen.reading.text.squares import within_limit
from papergen.reading.text.tokens import Kind, Token, has_squares

_OTHER_NAMES = Note(
    "The lengths are those of the whole force, but under other names. If yours are another "
    "game's, type the names that the sheet has."
)


def read_list(table: Table, lexicon: Lexicon) -> FoundUnits:
    """The units of a list."""
    rows = text_rows(table, lexicon)
    ledger = Ledger(rows, lexicon.matters)
    refuse_points_without_brackets(rows, table.separator, lexicon)
    prose = Prose(lexicon, ledger)
    lines = _undecorated(ListCutter(rows, lexicon, ledger).lines(), prose, lexicon, ledger)
    unknown = UnknownNames(lines, lexicon, ledger, may_be_garbled=not table.is_unicode)

    entries = [e for line in lines for e in _read_line(line, prose, unknown, lexicon, ledger)]
    entries = _with_endings_joined(entries)
    entries = with_lengths_split(entries, lexicon)
    entries = _with_units_from_above(entries)
    by_shape = [entry for entry in entries if entry.has_an_unknown_name]
    entries = [entry for entry in entries if not entry.has_an_unknown_name]

    runs_by_unit = _runs_by_unit(entries, lexicon, ledger)
    _state_repeated_square(entries, ledger)
    solution = pieces_from(runs_by_unit, lexicon.game)
    pieces = with_shared_names_spread(solution.pieces, entries, lexicon)
    pieces += unknown.pieces(by_shape, lacking_units(pieces, lexicon.game))
    prose.refuse_notes_on(list(lacking_units(pieces, lexicon.game)))
    _state_other_names(pieces, lexicon, ledger)
    is_any_named = any(unit is not None for unit in runs_by_unit)
    return FoundUnits(solution._replace(pieces=pieces), ledger, is_surely_a_placement=is_any_named)


def _undecorated(
    lines: list[list[Token]], prose: Prose, lexicon: Lexicon, ledger: Ledger
) -> list[list[Token]]:
    """The lines with their names and numbers settled, and without what only decorates them."""
    data = [line for line in lines if _is_data(line, lexicon)]
    lines = with_other_fleets_names(lines, data, lexicon.names, ledger)
    if all(map(_is_exactly_a_unit, lines)):  # A class's sheet has hundreds of such lists.
        return lines
    lines = [without_boat_as_a_label(without_bullets(line), lexicon) for line in lines]
    lines = with_numbers_settled(lines, lexicon)
    captions = captions_among(lines, lexicon)
    for caption in captions:
        prose.note(caption, always_report=True)
    lines = without_tags([line for line in lines if line not in captions], lexicon, ledger)
    return without_decorations(lines, lexicon, ledger)


def _is_exactly_a_unit(line: list[Token]) -> bool:
    """Whether a line is a unit's name and each of its squares once, with nothing to settle."""
    unit, squares = line[0].unit, [square for token in line for square in token.squares]
    return bool(
        unit
        and is_name_and_squares(line)
        and len(squares) == unit.size
        and unit.may_be(set(squares))
    )


def _read_line(
    line: list[Token], prose: Prose, unknown: UnknownNames, lexicon: Lexicon, ledger: Ledger
) -> list[UnitEntry]:
    """The entries on one line, if it has any. Each of its tokens is closed in the ledger."""
    ledger.furniture(token for token in line if token.kind in FURNITURE)
    entries, data, asides = _parts_of(line, prose, lexicon)
    as_typed = _updated(line, data)
    if not entries and (renamed := unknown.with_words_as_a_name(line, has_begun=prose.has_begun)):
        entries, data, asides = _parts_of(renamed, prose, lexicon)
    if not entries:
        prose.dismiss(as_typed)
        return []

    ledger.read(data)
    if asides:  # Beside a unit, any words may bear on it, so the user is always told.
        prose.note(asides, always_report=any(token.kind != Kind.SYMBOL for token in asides))
        entries[-1] = replace(entries[-1], asides=asides)
    if has_squares(data):
        prose.has_begun = True
    prose.may_run_on = entries[-1].may_run_on
    return entries


def _parts_of(
    line: list[Token], prose: Prose, lexicon: Lexicon
) -> tuple[list[UnitEntry], list[Token], list[Token]]:
    """A line's entries, its data and its asides. It has no entry if it only seems to place one."""
    data, asides = prose.set_apart(line)
    data = with_letters_as_names(data, lexicon)
    entries = entries_in(data, lexicon)
    if entries and (_is_only_names(entries) or _is_misnamed(entries[0], asides)):
        return [], data, asides
    return entries, data, asides


def _updated(line: list[Token], newer: list[Token]) -> list[Token]:
    """The line, with any of its tokens that has a newer copy replaced by that."""
    by_identity = {token.identity: token for token in newer}
    return [by_identity.get(token.identity, token) for token in line]


def _is_only_names(entries: list[UnitEntry]) -> bool:
    """Whether a line names several units and places none, as in "Carrier, Cruiser, Sub"."""
    return len(entries) > 1 and not any(entry.places for entry in entries)


def _is_misnamed(entry: UnitEntry, asides: list[Token]) -> bool:
    """Whether an entry has no name, but has words that may be a misspelt one: "Crusier,A7-A10"."""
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


def _is_data(line: list[Token], lexicon: Lexicon) -> bool:
    """Whether a line may place or name a unit, as "I love my cruiser" does not."""
    is_prose = has_words(line) and not has_squares(line)
    return not is_prose and not is_a_remark(line, lexicon, has_begun=False)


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
    harmless = harmless_asides(entries, lexicon)
    total = 0
    for entry in entries:
        runs = runs_of(entry, lexicon)
        size = len({square for run in runs for square in run})
        check_numbers(entry, size, times_named[entry.unit], lexicon)
        if harmless.isdisjoint(entry.asides):
            check_asides(entry, size, lexicon)
        if runs:
            runs_by_unit[entry.unit].append(runs)
            total += sum(map(len, runs))
            within_limit(total)  # Two ends may span a whole map.
        if lists_every_square:
            _state_two_ends(entry, runs, ledger)
    return runs_by_unit


def _state_other_names(pieces: list[Piece], lexicon: Lexicon, ledger: Ledger) -> None:
    """Tell the user if only the names are wrong, as where a boxed game's Battleship has five."""
    any_misfits = any(unit and unit.size != len(squares) for unit, squares in pieces)
    sizes = Counter(len(squares) for _, squares in pieces)
    if any_misfits and sizes == Counter(unit.size for unit in lexicon.game.rules.force):
        ledger.state(_OTHER_NAMES)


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
