"""Maps, placements and blank forms, as text and CSV."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO

from papergen.game.game import Game
from papergen.game.grid import Map
from papergen.game.labels import LETTERS, Labelling, Words
from papergen.game.units import Placement
from papergen.language.forms import SQUARES, UNIT, form_notes, stamps
from papergen.language.voice import Voice


def map_text(terrain: Map) -> str:
    return "".join(f"{row}\n" for row in terrain.rows)


def map_csv(terrain: Map) -> str:
    """A map is the same whatever a game's labels are, so its file has the default ones."""
    return csv_text(_labelled(terrain.rows, LETTERS))


def placement_csv(voice: Voice, game: Game, placement: Placement, salt: str = "") -> str:
    between = ", " if isinstance(voice.labels, Words) else " "
    rows = [
        [voice.unit_name(unit), between.join(map(voice.square, sorted(squares)))]
        for unit, squares in placement
        if unit
    ]
    header = [voice.say(UNIT), voice.say(SQUARES), game.code, salt, *stamps(voice)]
    return csv_text([list(filter(None, header)), *rows])


def form_csv(voice: Voice, game: Game) -> str:
    blank = _labelled([[""] * game.map.width] * game.map.height, voice.labels)
    notes = [*form_notes(voice, game), *stamps(voice)]
    return csv_text([*blank, [], *([line] for line in notes)])


def encoded(text: str) -> bytes:
    """Excel reads accents in a CSV rightly only after a byte order mark."""
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _labelled(rows: Sequence[Sequence[str]], labels: Labelling) -> list[list[str]]:
    header = ["", *map(labels.column_name, range(len(rows[0])))]
    return [header, *([labels.row_name(index), *row] for index, row in enumerate(rows))]


def csv_text(rows: Iterable[Sequence[str]]) -> str:
    text = StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_as_text, row) for row in rows)
    return text.getvalue()


def _as_text(cell: str) -> str:
    """A spreadsheet would run a name that starts like a formula. An apostrophe prevents that."""
    is_a_label = cell[:1] == "-" and cell[1:].isdecimal()
    return f"'{cell}" if cell.startswith(tuple("=+-@'")) and not is_a_label else cell
