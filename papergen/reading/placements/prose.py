"""The prose in a list: words beside a unit, and rows that place none.

    Ann's fleet                  a note
    Cruiser,A1-C1,by the bay     data, and words beside it that are a note
    Crusier,A3-C3                refused, since it looks like a try at a unit

`remarks.py` knows the rows that are surely prose, and `failed_rows.py` those that were tries.
"""

from itertools import groupby

from papergen.game.errors import PapergenError
from papergen.game.units import Unit
from papergen.reading.placements.failed_rows import not_understood, refuse_a_failed_try
from papergen.reading.placements.remarks import is_a_remark, is_a_title, is_only_a_title
from papergen.reading.placements.row_parts import FURNITURE, WORDS, is_name_and_squares, squares_in
from papergen.reading.text.ledger import Ledger
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.squares import is_like_a_class
from papergen.reading.text.tokens import Kind, Token, before_squares, has_squares

_ASIDES = (*WORDS, Kind.REMARK, Kind.SYMBOL)
_MOST_NOTED = 1_000  # rows that are notes and hold a square


class Prose:
    """Takes the prose out of one list, row by row, and enters it in the ledger as notes."""

    def __init__(self, lexicon: Lexicon, ledger: Ledger) -> None:
        self._lexicon, self._ledger = lexicon, ledger
        self.has_begun = False  # Titles and instructions come only before the first square read.
        self.may_run_on = False  # whether the last unit read may go on in the next row
        self._doubtful: list[list[Token]] = []  # notes that may have been meant to place a unit

    def set_apart(self, row: list[Token]) -> tuple[list[Token], list[Token]]:
        """A row's data, if it has any, and the asides that stand beside it.

        The first unknown word after the squares ends the data, so that in "Sub A1-A3 but not J10"
        the J10 is an aside. Furniture within the data is in neither list.
        """
        if is_name_and_squares(row):
            return row, []
        if is_a_remark(row, self._lexicon, has_begun=self.has_begun) or _has_loose_words(row):
            return [], row
        end = _end_of_data(row)
        data = [token for token in row[:end] if token.kind not in FURNITURE + _ASIDES]
        asides = [token for token in row[:end] if token.kind in _ASIDES] + row[end:]
        return data, asides

    def dismiss(self, row: list[Token]) -> None:
        """Take a row that gave no unit for a note, or refuse it if it looks like a try at one."""
        said = [token for token in row if token.kind not in FURNITURE]
        if not said or is_a_remark(row, self._lexicon, has_begun=self.has_begun):
            self.note(row, always_report=False)
            return
        refuse_a_failed_try(
            said, self._lexicon, has_begun=self.has_begun, may_run_on=self.may_run_on
        )
        may_hide_a_square = not has_squares(said) and any(token.is_suspect for token in said)
        self.note(row, always_report=self.has_begun and may_hide_a_square)

    def note(self, tokens: list[Token], *, always_report: bool) -> None:
        """Enter tokens as a note, and keep it for `refuse_notes_on` if it could place a unit."""
        for _, on_a_line in groupby(tokens, lambda token: token.line):
            self._ledger.note(list(on_a_line), always_report=always_report)
        may_be_the_unit = self.has_begun and len(tokens) == 1  # a lone "Battleship" in the list
        if is_only_a_title(tokens, self._lexicon) and not may_be_the_unit:
            return
        if has_squares(tokens) or self._starts_with_a_name(tokens):
            self._doubtful.append(tokens)
            notes_within_limit(len(self._doubtful))

    def _starts_with_a_name(self, tokens: list[Token]) -> bool:
        """Whether a note starts with a unit's name, other than the title "Battleships"."""
        if not tokens[0].unit:
            return False
        return self.has_begun or not is_a_title(tokens, self._lexicon)

    def refuse_notes_on(self, lacking: list[Unit]) -> None:
        """Refuse a note that names a lacking unit or has its shape: it was meant to place it."""
        for note in self._doubtful:
            if _has_the_shape_of_any(note, lacking) or any(t.unit in lacking for t in note):
                raise not_understood(note, self._lexicon)


def _has_the_shape_of_any(note: list[Token], units: list[Unit]) -> bool:
    """Whether a note's squares are a unit's. One square counts only alone, and not as in "8F"."""
    squares = squares_in(note)
    is_only_a_square = len(note) == 1 and not is_like_a_class(note[0].text)
    return (len(squares) > 1 or is_only_a_square) and any(unit.may_be(squares) for unit in units)


def notes_within_limit(notes: int) -> None:
    """Refuse a file with too many notes that hold squares, before time is spent on them."""
    if notes > _MOST_NOTED:
        raise PapergenError(
            f"it is over the limit of {_MOST_NOTED:,} lines that hold a square and place no "
            "unit. Is it the right file?"
        )


def _end_of_data(row: list[Token]) -> int:
    """The index of the first unknown word after a row's first square, or else the row's length."""
    from_first_square = range(len(before_squares(row)), len(row))
    return next((at for at in from_first_square if row[at].kind in WORDS), len(row))


def _has_loose_words(row: list[Token]) -> bool:
    """Whether unknown words before the squares may belong to the name, as in "Big gun E7-F8".

    Words in a row with no squares, and words that may be a spoilt square, are always loose.
    """
    words = [token for token in before_squares(row) if token.kind in WORDS]
    if not words:
        return False
    may_be_a_square = any(word.is_spoilt for word in words)
    return may_be_a_square or not has_squares(row) or not _are_set_off(words, row)


def _are_set_off(words: list[Token], row: list[Token]) -> bool:
    """Whether words have cells of their own, or end in a colon: "Ann,Sub,A1" or "Ann: Sub A1"."""
    cells_with_data = {token.cell for token in row if token.unit or token.squares}
    last_of_each_cell = {word.cell: word for word in words}.values()
    return all(w.cell not in cells_with_data or w.after.startswith(":") for w in last_of_each_cell)
