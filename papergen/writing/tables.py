"""Maps, placements and blank forms, as text and CSV."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO

from papergen.game.game import Game
from papergen.game.grid import Map
from papergen.game.labels import LETTERS, Labelling
from papergen.game.units import Placement
from papergen.game.word_labels import Words
from papergen.language.forms import SQUARES, UNIT, form_notes, stamps
from papergen.language.voice import Voice

_FORMULA_STARTS = tuple("=+-@'")  # The apostrophe too, or a spreadsheet would hide it.


def map_text(terrain: Map) -> str:
    """A map as lines of text, with # for land and . for sea."""
    return "".join(f"{row}\n" for row in terrain.rows)


def map_csv(terrain: Map) -> str:
    """A map as CSV. It always has the default labels, since a map is the same under any."""
    return csv_text(_labelled(terrain.rows, LETTERS))


def placement_csv(voice: Voice, game: Game, placement: Placement, salt: str = "") -> str:
    """A placement as CSV, with a row for each unit.

    The heading row also carries the game code, any salt of a seal, and the other stamps.
    """
    between = ", " if isinstance(voice.labels, Words) else " "  # A word label may hold spaces.
    rows = [
        [voice.unit_name(unit), between.join(map(voice.square, sorted(squares)))]
        for unit, squares in placement
        if unit
    ]
    header = [voice.say(UNIT), voice.say(SQUARES), game.code, salt, *stamps(voice)]
    return csv_text([list(filter(None, header)), *rows])


def form_csv(voice: Voice, game: Game) -> str:
    """A blank labelled grid as CSV, with the instructions and stamps under it."""
    blank = _labelled([[""] * game.map.width] * game.map.height, voice.labels)
    notes = [*form_notes(voice, game), *stamps(voice)]
    return csv_text([*blank, [], *([line] for line in notes)])


def encoded(text: str) -> bytes:
    """The bytes of a text file: ASCII, or else UTF-8 with the byte order mark that Excel needs."""
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _labelled(rows: Sequence[Sequence[str]], labels: Labelling) -> list[list[str]]:
    """A grid with the column labels above it, and a row label before each row."""
    header = ["", *map(labels.column_name, range(len(rows[0])))]
    return [header, *([labels.row_name(index), *row] for index, row in enumerate(rows))]


def csv_text(rows: Iterable[Sequence[str]]) -> str:
    """Rows as CSV, in which no cell can run as a formula."""
    text = StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_as_text, row) for row in rows)
    return text.getvalue()


def _as_text(cell: str) -> str:
    """The cell, with an apostrophe before it if a spreadsheet would take it for a formula."""
    is_negative_number = cell.startswith("-") and cell[1:].isdecimal()  # a label of coordinates
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) and not is_negative_number else cell
