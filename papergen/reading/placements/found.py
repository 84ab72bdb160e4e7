"""What the reader of a list and the reader of a grid both hand back."""

from typing import NamedTuple

from papergen.reading.text.ledger import Ledger
from papergen.solving.marks.solver import Solution


class FoundUnits(NamedTuple):
    """The units of one sheet, before its ledger is closed."""

    solution: Solution
    ledger: Ledger
    # A grid has labels, or a list names a unit. Otherwise the file may be no placement at all.
    is_surely_a_placement: bool
