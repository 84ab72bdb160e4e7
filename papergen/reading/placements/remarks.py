"""A note is not read. So one that corrects the placement, or gives a second one, is refused."""

from papergen.game.errors import PapergenError
from papergen.game.units import Piece
from papergen.language import typed
from papergen.reading.files.table import Cell, Row, Table
from papergen.reading.placements.unitlist import read_list
from papergen.reading.text.cutting import tokens_in_note
from papergen.reading.text.ledger import MAY_CORRECT, Ledger, fault
from papergen.reading.text.lexicon import Lexicon


def refuse_corrections(pieces: list[Piece], ledger: Ledger, lexicon: Lexicon) -> None:
    """A correction says that it is one, or gives a whole unit's squares where there is none."""
    words, taken = lexicon.words, {square for piece in pieces for square in piece.squares}
    for note in ledger.afterthoughts:
        squares = frozenset(s for token in tokens_in_note(note, lexicon) for s in token.squares)
        is_a_unit = len(squares) > 1 and any(unit.may_be(squares) for unit in lexicon.names.units)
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


def _listed_in(note: Cell, lexicon: Lexicon) -> list[Piece]:
    """The units that the note would place, if it were a row of a list."""
    if not lexicon.square.search(note.text):
        return []
    try:
        solution, _, is_named = read_list(Table([Row(note.line, (note.text,))], ""), lexicon)
    except PapergenError:
        return []
    return solution.pieces if is_named else []
