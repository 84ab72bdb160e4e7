"""Maps, placements and blank forms, as text and CSV."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO

from papergen.game.game import Game
from papergen.game.grid import Map
from papergen.game.labels import Labelling
from papergen.game.units import Placement
from papergen.language.forms import SQUARES, UNIT, form_notes
from papergen.language.voice import Voice


def map_text(terrain: Map) -> str:
    return "".join(f"{row}\n" for row in terrain.rows)


def map_csv(terrain: Map, labels: Labelling) -> str:
    return csv_text(_labelled(terrain.rows, labels))


def placement_csv(voice: Voice, game: Game, placement: Placement, salt: str = "") -> str:
    rows = [
        [voice.unit_name(unit), " ".join(map(voice.square, sorted(squares)))]
        for unit, squares in placement
        if unit
    ]
    return csv_text(
        [[voice.say(UNIT), voice.say(SQUARES), game.code, *filter(None, [salt])], *rows]
    )


def form_csv(voice: Voice, game: Game) -> str:
    blank = _labelled([[""] * game.map.width] * game.map.height, voice.labels)
    return csv_text([*blank, [], *([line] for line in form_notes(voice, game))])


def encoded(text: str) -> bytes:
    """Excel reads accents in a CSV rightly only after a byte order mark."""
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _labelled(rows: Sequence[Sequence[str]], labels: Labelling) -> list[list[str]]:
    header = ["", *map(labels.column_name, range(len(rows[0])))]
    return [header, *([labels.row_name(index), *row] for index, row in enumerate(rows))]


def csv_text(rows: Iterable[Sequence[str]]) -> str:
    text = StringIO()
    # A spreadsheet would run a name that starts like a formula.
    safe = (
        [f"'{cell}" if cell.startswith(tuple("=+-@")) else cell for cell in row] for row in rows
    )
    csv.writer(text, lineterminator="\n").writerows(safe)
    return text.getvalue()
