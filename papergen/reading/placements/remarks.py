"""A note is not read. So one that corrects the placement, or gives a second one, is refused."""

from math import prod

from papergen.game.errors import PapergenError
from papergen.game.grid import Square, extent
from papergen.game.units import Piece, Unit
from papergen.language import typed
from papergen.reading.files.table import Cell, Row, Table
from papergen.reading.placements.unitlist import read_list
from papergen.reading.text.ledger import MAY_CORRECT, Ledger, fault
from papergen.reading.text.lexicon import Lexicon


def refuse_corrections(pieces: list[Piece], ledger: Ledger, lexicon: Lexicon) -> None:
    """A correction says that it is one, or gives a whole unit's squares where there is none."""
    words, taken = lexicon.words, {square for piece in pieces for square in piece.squares}
    for note in ledger.afterthoughts:
        squares = _squares_in(note, lexicon)
        is_a_unit = len(squares) > 1 and any(_give(squares, unit) for unit in lexicon.names.units)
        moves_it = is_a_unit and squares - taken and not words.is_in(typed.ELSEWHERE, note.text)
        if moves_it or words.is_in(typed.CORRECTIONS, note.text):
            raise fault(note, MAY_CORRECT)


def refuse_another_list(pieces: list[Piece], ledger: Ledger, lexicon: Lexicon) -> None:
    """Units may be listed beside their grid, provided that the two agree."""
    for note in ledger.remarks:
        for _, squares in _listed_in(note, lexicon):
            is_a_start = len(squares) == 1
            if not any(squares == at or (is_a_start and squares <= at) for _, at in pieces):
                raise fault(note, "does not agree with the grid. Correct one or the other.")


def _squares_in(note: Cell, lexicon: Lexicon) -> frozenset[Square]:
    """Of a range, only its ends."""
    found = (lexicon.parse_square(match[0]) for match in lexicon.square.finditer(note.text))
    return frozenset(square for square in found if square)


def _give(squares: frozenset[Square], unit: Unit) -> bool:
    """Whether they are all of the unit's squares, or its two ends."""
    return unit.may_be(squares) or (len(squares) == 2 and prod(extent(squares)) == unit.size)


def _listed_in(note: Cell, lexicon: Lexicon) -> list[Piece]:
    """The units that the note would place, if it were a row of a list."""
    squares = _squares_in(note, lexicon)
    if not squares or prod(extent(squares)) > prod(lexicon.game.map.size):
        return []
    try:
        solution, _, is_named = read_list(Table([Row(note.line, (note.text,))], ""), lexicon)
    except PapergenError:
        return []
    return solution.pieces if is_named else []
