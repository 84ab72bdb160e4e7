"""Maps, placements and blank forms, as text and CSV."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO

from papergen.game.game import Game
from papergen.game.grid import Map, column_label
from papergen.game.units import Placement


def map_text(terrain: Map) -> str:
    return "".join(f"{row}\n" for row in terrain.rows)


def map_csv(terrain: Map) -> str:
    return _csv(_labelled(terrain.rows))


def placement_csv(game: Game, placement: Placement) -> str:
    rows = [[piece.name, " ".join(map(str, sorted(piece.squares)))] for piece in placement]
    return _csv([["unit", "squares", game.code], *rows])


def form_csv(game: Game) -> str:
    blank = _labelled([[""] * game.map.width] * game.map.height)
    return _csv([*blank, [], *([line] for line in form_notes(game))])


def form_notes(game: Game) -> list[str]:
    return [
        f"Game code {game.code}",
        "Type each unit's letter in its squares. Then check this file with papergen validate.",
        *(f"{unit.letter} is for {unit.summary}" for unit in game.rules.units),
    ]


def encoded(text: str) -> bytes:
    """Excel reads accents in a CSV rightly only after a byte order mark."""
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _labelled(rows: Sequence[Sequence[str]]) -> list[list[str]]:
    header = ["", *map(column_label, range(len(rows[0])))]
    return [header, *([str(number), *row] for number, row in enumerate(rows, 1))]


def _csv(rows: Iterable[Sequence[str]]) -> str:
    text = StringIO()
    # A spreadsheet would run a name that starts like a formula.
    safe = (
        [f"'{cell}" if cell.startswith(tuple("=+-@")) else cell for cell in row] for row in rows
    )
    csv.writer(text, lineterminator="\n").writerows(safe)
    return text.getvalue()
