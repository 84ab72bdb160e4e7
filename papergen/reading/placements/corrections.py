"""Notes that may overrule the units that were read. No verdict is given on such a file.

Destroyer,C9-D9 (actually E2-F2)     refused: which place is meant?
Destroyer,C9-D9 (was E2-F2)          read as C9-D9, with a note
"""

from math import prod

from papergen.game.errors import PapergenError
from papergen.game.grid import Square, extent
from papergen.game.units import Piece
from papergen.language import typed_words
from papergen.reading.files.table import Cell, Row, Table
from papergen.reading.placements.prose import notes_within_limit
from papergen.reading.placements.unitlist import read_list
from papergen.reading.text.ledger import MAY_CORRECT, fault
from papergen.reading.text.lexicon import Lexicon


def refuse_corrections(notes: list[Cell], pieces: list[Piece], lexicon: Lexicon) -> None:
    """Refuse a note that has a word such as "actually", or that seems to move a unit."""
    for note in notes:
        says_so = lexicon.words.is_in(typed_words.CORRECTIONS, note.text)
        if says_so or _moves_a_unit(note, pieces, lexicon):
            raise fault(note, MAY_CORRECT)


def _moves_a_unit(note: Cell, pieces: list[Piece], lexicon: Lexicon) -> bool:
    """Whether a note gives a new place that a unit would fill, as in "C9-D9 or E2-F2".

    A word such as "was" or "not" shows that the place is not meant.
    """
    squares = _squares_in(note, lexicon)
    is_new = bool(squares.difference(*(piece.squares for piece in pieces)))
    if len(squares) < 2 or not is_new or lexicon.words.is_in(typed_words.ELSEWHERE, note.text):
        return False
    size_if_ends = _area(squares) if len(squares) == 2 else None
    return any(unit.may_be(squares) or unit.size == size_if_ends for unit in lexicon.names.units)


def refuse_other_places(notes: list[Cell], pieces: list[Piece], lexicon: Lexicon) -> None:
    """Refuse a note beside a grid, such as "Cruiser D4-F4", if the grid has no unit there.

    Such a note may give all of a unit's squares, or just one of them.
    """
    notes_within_limit(len(notes))
    places = {piece.squares for piece in pieces}
    places |= {frozenset({square}) for piece in pieces for square in piece.squares}
    for note in notes:
        if any(piece.squares not in places for piece in _units_listed_in(note, lexicon)):
            raise fault(note, "does not agree with the grid. Correct one or the other.")


def _units_listed_in(note: Cell, lexicon: Lexicon) -> list[Piece]:
    """The units that a note places, if it reads as a row of a list and names one."""
    squares = _squares_in(note, lexicon)
    if not squares or _area(squares) > prod(lexicon.game.map.size):
        return []
    try:
        found = read_list(Table([Row(note.line, (note.text,))], ""), lexicon)
    except PapergenError:
        return []
    return found.solution.pieces if found.is_surely_a_placement else []


def _squares_in(note: Cell, lexicon: Lexicon) -> set[Square]:
    """The squares that are spelt out in a note: for "A1-E1", just A1 and E1."""
    found = (lexicon.parse_square(match[0]) for match in lexicon.square.finditer(note.text))
    return {square for square in found if square}


def _area(squares: set[Square]) -> int:
    """How many squares there are in the smallest block that holds these."""
    return prod(extent(squares))
