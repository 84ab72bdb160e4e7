"""A placement from a table, whether it was typed as a grid or as a list."""

import re

from papergen.game.errors import PapergenError, option
from papergen.game.game import Game
from papergen.game.labels import Words
from papergen.game.units import Piece, Placement, in_roster_order
from papergen.reading.files.table import Table, from_any_sheet
from papergen.reading.placements.columns import starts_with_headings
from papergen.reading.placements.remarks import refuse_another_list, refuse_corrections
from papergen.reading.placements.unitlist import read_list
from papergen.reading.text.languages import naming_the_language
from papergen.reading.text.lexicon import Lexicon, lexicon_for

_SEVERAL = (
    "The marks can be split into units in several ways, and this is one of them. "
    "Type each unit's letter to say which you meant."
)


def read_placement(table: Table, game: Game, language: str = "en") -> tuple[Placement, list[str]]:
    """The units, and notes on anything that the reader passed over or had to decide."""
    if table.stamps.has_word_labels and not isinstance(game.labels, Words):
        raise PapergenError(
            "it was written for a game with words for labels, which are not in the code. "
            f"Add {option('labels')} and the file of labels."
        )
    lexicon = lexicon_for(game, table.stamps.language or language, "placement")
    with naming_the_language(table, lexicon):
        return from_any_sheet(
            table, lambda sheet: _from_sheet(sheet, lexicon), lexicon.is_an_attempt
        )


def _from_sheet(table: Table, lexicon: Lexicon) -> tuple[Placement, list[str]]:
    read = read_list
    if not starts_with_headings(table, lexicon):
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
    if read is not read_list:
        refuse_another_list(pieces, ledger, lexicon)
    refuse_corrections(pieces, ledger, lexicon)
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
