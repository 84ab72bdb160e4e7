"""A map in the terminal, with letters on it and faults marked.

  A  B  C
1 D  D  .
2 #  # [S]
"""

from collections.abc import Collection, Mapping

import click

from papergen.cli.terminal import coloured, safe, tell, warn
from papergen.game.game import Game
from papergen.game.grid import LAND, SEA, Map, Square

# In characters
_USUAL_CELL = 3
_WIDEST_CELL = 4
_NARROWEST_ROW_LABEL = 2


def draw(game: Game, marks: Mapping[Square, str], faults: Collection[Square] = ()) -> None:
    """Print the map with its labels, the `marks` on their squares, and `faults` in brackets."""
    across = [game.labels.column_name(column) for column in range(game.map.width)]
    down = [safe(game.labels.row_name(row)) for row in range(game.map.height)]
    width, side = _cell_width(across), max(_NARROWEST_ROW_LABEL, *map(len, down))
    cells = _cells(game.map, marks, faults, width)
    top = [" " * (side + 1) + safe(line) for line in _column_labels(across, width)]
    rows = (f"{label:>{side}} {''.join(row)}" for label, row in zip(down, cells, strict=True))
    click.echo("\n".join(line.rstrip() for line in [*top, *rows]))


def _cell_width(labels: list[str]) -> int:
    """The width of a square: enough for its column's label and a space, unless labels are long."""
    needed = max(map(len, labels)) + 1
    return needed if _USUAL_CELL <= needed <= _WIDEST_CELL else _USUAL_CELL


def _cells(
    terrain: Map, marks: Mapping[Square, str], faults: Collection[Square], width: int
) -> list[list[str]]:
    """The coloured text of each square, row by row. Squares that are off the map are left out."""
    ground = {
        LAND: coloured(f"{LAND:^{width}}", fg="yellow"),
        SEA: coloured(f"{SEA:^{width}}", fg="blue"),
    }
    letters = {mark: coloured(f"{mark:^{width}}", bold=True) for mark in set(marks.values())}
    cells = [[ground[mark] for mark in row] for row in terrain.rows]
    for square in [*marks, *faults]:
        if square not in terrain:
            continue
        row, column = square.row, square.column
        mark = marks.get(square, terrain.rows[row][column])
        cells[row][column] = _faulty(mark, width) if square in faults else letters[mark]
    return cells


def _faulty(mark: str, width: int) -> str:
    """A square with a fault: in red, and in brackets for a terminal with no colour."""
    return coloured(f"[{mark}]".ljust(width), fg="red", bold=True)


def _column_labels(labels: list[str], width: int) -> list[str]:
    """The lines above the map: one if the labels fit, else a staircase with a word on each step."""
    if all(len(label) < width for label in labels):
        return ["".join(f"{label:^{width}}" for label in labels)]
    stem = f"{'|':^{width}}"
    return [*(f"{stem * index} {label}" for index, label in enumerate(labels)), stem * len(labels)]


def say_how_the_map_was_read(game: Game, path: str | None) -> None:
    """Give the notes and doubts on the user's own map, such as which colour was taken for land."""
    if game.origin.reading:
        tell(f"{path}: {' '.join(note.worded() for note in game.origin.reading)}")
    for doubt in game.origin.doubts:
        warn(f"{path}: {doubt.worded()}")
