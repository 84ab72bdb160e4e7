"""A placement from a table, whether it was typed as a list or as a grid.

Both of these give a Destroyer on A1 and B1. `unitlist.py` reads the first, and `marked.py` the
second. This file chooses between them, and then refuses a result that cannot be trusted.

    Destroyer,A1-B1          ,A,B,C
                            1,D,D,
"""

import re

from papergen.game.errors import PapergenError, option_name
from papergen.game.game import Game
from papergen.game.notes import Note
from papergen.game.units import Piece, Placement, in_roster_order
from papergen.game.word_labels import Words
from papergen.language import typed_words
from papergen.reading.files.table import Table, from_any_sheet
from papergen.reading.placements.corrections import refuse_corrections, refuse_other_places
from papergen.reading.placements.found import FoundUnits
from papergen.reading.placements.unitlist import read_list
from papergen.reading.text.languages import naming_the_language
from papergen.reading.text.lexicon import Lexicon, lexicon_for
from papergen.reading.text.meanings import Role, Topic

_ONE_OF_SEVERAL = Note(
    "The marks can be split into units in several ways, and this is one of them. "
    "Type each unit's letter to say which you meant."
)
_NESTED_LIST = r"\[\s*\["  # [[0, 1], [0, 0]]

# A misfit is a piece without the shape of any unit that it could be.
_FEW_MISFITS = 2  # So many are a player's mistakes, however small the force is.
_MOSTLY_MISFITS = 2 / 3  # of the pieces


def read_placement(table: Table, game: Game, language: str = "en") -> tuple[Placement, list[Note]]:
    """The units, and notes on anything that the reader passed over or had to decide."""
    if table.stamps.has_word_labels and not isinstance(game.labels, Words):
        raise PapergenError(
            "it was written for a game with words for labels, which are not in the code. "
            f"Add {option_name('labels')} and the file of labels."
        )
    lexicon = lexicon_for(game, table.stamps.language or language, Topic.PLACEMENT)
    with naming_the_language(table, lexicon):
        return from_any_sheet(
            table, lambda sheet: _from_sheet(sheet, lexicon), lexicon.is_an_attempt
        )


def _from_sheet(table: Table, lexicon: Lexicon) -> tuple[Placement, list[Note]]:
    """The units and notes of one sheet, once all that was typed on it is accounted for."""
    grid = _read_if_a_grid(table, lexicon)
    found = grid or read_list(table, lexicon)
    pieces, ledger, like = found.solution.pieces, found.ledger, lexicon.example_entry
    if found.solution.is_one_of_several:
        ledger.state(_ONE_OF_SEVERAL)
    notes = ledger.close(f"Keep one grid in the file, or give each unit a row, like: {like}.")

    if not pieces:
        hint = _why_empty(table, is_a_grid=grid is not None)
        raise PapergenError(
            f"it has no units in it. {hint}List each unit and its squares, like: {like}."
        )
    if not found.is_surely_a_placement and _is_nonsense(pieces, len(lexicon.game.rules.force)):
        raise PapergenError(
            "it could not be read as a placement. Label the grid's rows and columns, or give "
            f"each unit a line, like: {like}."
        )
    if grid:
        refuse_other_places(ledger.remarks, pieces, lexicon)
    refuse_corrections(ledger.afterthoughts, pieces, lexicon)
    return in_roster_order(pieces, lexicon.game.rules.units), notes


def _read_if_a_grid(table: Table, lexicon: Lexicon) -> FoundUnits | None:
    """The units of a sheet that is a grid, or None if it is a list."""
    if _is_headed_as_a_list(table, lexicon):
        return None
    from papergen.reading.placements import marked  # A headed list saves the time to import it.

    is_a_grid = marked.is_marked_grid(table, lexicon)
    return marked.read_marked_grid(table, lexicon) if is_a_grid else None


def _is_headed_as_a_list(table: Table, lexicon: Lexicon) -> bool:
    """Whether the sheet starts with headings for units and squares, as in "Ship,Position"."""
    headings = table.rows[0].cells[:2] if table.rows else ()
    roles = [lexicon.words.meaning(typed_words.LIST_HEADINGS, text) for text in headings]
    return roles == [Role.UNIT, Role.SQUARES]


def _why_empty(table: Table, *, is_a_grid: bool) -> str:
    """A sentence on why no unit was found, with a space after it, or "" if there is no clue.

    A grid or a sheet with nothing typed in it may have had its squares shaded instead.
    """
    if re.search(_NESTED_LIST, table.text):
        return "A program's nested list is not read. "
    if not is_a_grid and any(row.text.strip() for row in table.rows):
        return ""
    cause = "Colours are not read" if table.sheet else "CSV does not keep colours"
    return f"{cause}: type a letter in each square. "


def _is_nonsense(pieces: list[Piece], units_in_force: int) -> bool:
    """Whether so many pieces have the wrong shape that the file was probably misread.

    For a force of five, that is four misfits among five pieces, or seven among any number.
    """
    misfits = sum(not (unit and unit.may_be(squares)) for unit, squares in pieces)
    are_many = misfits > _FEW_MISFITS and misfits > units_in_force / 2
    are_most = misfits / len(pieces) > _MOSTLY_MISFITS
    outnumber_the_force = misfits > units_in_force + 1
    return (are_many and are_most) or outnumber_the_force
