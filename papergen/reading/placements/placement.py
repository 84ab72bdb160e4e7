"""A placement from a table, whether it was typed as a grid or as a list."""

import re
from math import prod

from papergen.game.errors import PapergenError, option_name
from papergen.game.game import Game
from papergen.game.grid import Square, extent
from papergen.game.labels import Words
from papergen.game.notes import Note
from papergen.game.units import Piece, Placement, in_roster_order
from papergen.language import typed_words
from papergen.reading.files.table import Cell, Row, Table, from_any_sheet
from papergen.reading.placements.prose import notes_within_limit
from papergen.reading.placements.unitlist import read_list
from papergen.reading.text.languages import naming_the_language
from papergen.reading.text.ledger import MAY_CORRECT, fault
from papergen.reading.text.lexicon import Lexicon, lexicon_for

_SEVERAL = Note(
    "The marks can be split into units in several ways, and this is one of them. "
    "Type each unit's letter to say which you meant."
)


def read_placement(table: Table, game: Game, language: str = "en") -> tuple[Placement, list[Note]]:
    """The units, and notes on anything that the reader passed over or had to decide."""
    if table.stamps.has_word_labels and not isinstance(game.labels, Words):
        raise PapergenError(
            "it was written for a game with words for labels, which are not in the code. "
            f"Add {option_name('labels')} and the file of labels."
        )
    lexicon = lexicon_for(game, table.stamps.language or language, "placement")
    with naming_the_language(table, lexicon):
        return from_any_sheet(
            table, lambda sheet: _from_sheet(sheet, lexicon), lexicon.is_an_attempt
        )


def _from_sheet(table: Table, lexicon: Lexicon) -> tuple[Placement, list[Note]]:
    read = read_list
    headings = [cell for row in table.rows[:1] for cell in row.cells[:2]]
    if [lexicon.words.meaning(typed_words.LIST_HEADINGS, c) for c in headings] != [
        "unit",
        "squares",
    ]:
        from papergen.reading.placements import marked  # A headed list saves its start-up time.

        read = marked.read_marked_grid if marked.is_marked_grid(table, lexicon) else read_list
    (pieces, is_one_of_several), ledger, is_form_certain = read(table, lexicon)
    if is_one_of_several:
        ledger.state(_SEVERAL)
    rules, like = lexicon.game.rules, lexicon.example_entry
    notes = ledger.close(f"Keep one grid in the file, or give each unit a row, like: {like}")
    if not pieces:
        raise PapergenError(
            f"it has no units in it. {_why_empty(table, is_a_list=read is read_list)}"
            f"List each unit and its squares, like: {like}"
        )
    if not is_form_certain and _is_nonsense(pieces, len(rules.force)):
        raise PapergenError(
            "it could not be read as a placement. Label the grid's rows and columns, or give "
            f"each unit a line, like: {like}"
        )
    beside_a_grid = ledger.remarks if read is not read_list else []
    notes_within_limit(len(beside_a_grid))
    for note in beside_a_grid:
        if _lists_another_place(note, pieces, lexicon):
            raise fault(note, "does not agree with the grid. Correct one or the other.")
    for note in ledger.afterthoughts:
        if _may_correct(note, pieces, lexicon):
            raise fault(note, MAY_CORRECT)
    return in_roster_order(pieces, rules.units), notes


def _why_empty(table: Table, *, is_a_list: bool) -> str:
    """A grid with nothing typed in it may have had its squares shaded."""
    if re.search(r"\[\s*\[", table.text):
        return "A program's nested list is not read. "
    if is_a_list and any(row.text.strip() for row in table.rows):
        return ""
    cause = "Colours are not read" if table.sheet else "CSV does not keep colours"
    return f"{cause}: type a letter in each square. "


def _is_nonsense(pieces: list[Piece], force: int) -> bool:
    misfits = sum(not (unit and unit.may_be(squares)) for unit, squares in pieces)
    are_most = misfits > max(force // 2, 2) and misfits * 3 > len(pieces) * 2
    return are_most or misfits > force + 1


def _may_correct(note: Cell, pieces: list[Piece], lexicon: Lexicon) -> bool:
    """A correction says that it is one, or gives a unit's squares or ends where there is none."""
    squares = _squares_in(note, lexicon)
    span = prod(extent(squares)) if len(squares) == 2 else 0
    is_a_unit = any(unit.may_be(squares) or unit.size == span for unit in lexicon.names.units)
    is_new = len(squares) > 1 and squares.difference(*(piece.squares for piece in pieces))
    moves_it = is_a_unit and is_new and not lexicon.words.is_in(typed_words.ELSEWHERE, note.text)
    return bool(moves_it) or lexicon.words.is_in(typed_words.CORRECTIONS, note.text)


def _lists_another_place(note: Cell, pieces: list[Piece], lexicon: Lexicon) -> bool:
    """Units or their first squares may be listed beside their grid, if the two agree."""
    squares = _squares_in(note, lexicon)
    if not squares or prod(extent(squares)) > prod(lexicon.game.map.size):
        return False
    try:
        listed, _, is_named = read_list(Table([Row(note.line, (note.text,))], ""), lexicon)
    except PapergenError:
        return False
    places = [at for _, at in pieces] + [frozenset({square}) for _, at in pieces for square in at]
    return is_named and any(piece.squares not in places for piece in listed.pieces)


def _squares_in(note: Cell, lexicon: Lexicon) -> set[Square]:
    """Of a range, only its ends."""
    found = (lexicon.parse_square(match[0]) for match in lexicon.square.finditer(note.text))
    return {square for square in found if square}
