"""A map in the terminal, with letters on it and faults marked."""

from collections.abc import Collection, Mapping

import click

from papergen.cli.terminal import coloured, safe, tell, warn
from papergen.game.game import Game
from papergen.game.grid import LAND, SEA, Square

_WIDEST_CELL = 4  # Longer labels each get a line of their own.


def draw(game: Game, marks: Mapping[Square, str], faults: Collection[Square] = ()) -> None:
    terrain = game.map
    across = [game.labels.column_name(column) for column in range(terrain.width)]
    down = [safe(game.labels.row_name(row)) for row in range(terrain.height)]
    width, side = max(3, *(len(label) + 1 for label in across)), max(2, *map(len, down))
    width = 3 if width > _WIDEST_CELL else width
    ground = {
        LAND: coloured(f"{LAND:^{width}}", fg="yellow"),
        SEA: coloured(f"{SEA:^{width}}", fg="blue"),
    }
    letters = {mark: coloured(f"{mark:^{width}}", bold=True) for mark in set(marks.values())}
    cells = [[ground[mark] for mark in row] for row in terrain.rows]
    for square in filter(terrain.__contains__, [*marks, *faults]):
        mark = marks.get(square, terrain.rows[square.row][square.column])
        if square in faults:
            cells[square.row][square.column] = coloured(
                f"[{mark}]".ljust(width), fg="red", bold=True
            )
        else:
            cells[square.row][square.column] = letters[mark]
    top = [" " * (side + 1) + safe(line) for line in _column_labels(across, width)]
    rows = (f"{label:>{side}} {''.join(row)}" for label, row in zip(down, cells, strict=True))
    click.echo("\n".join(line.rstrip() for line in [*top, *rows]))


def _column_labels(labels: list[str], width: int) -> list[str]:
    """One line, or for words a staircase, each word above its own column."""
    if all(len(label) < width for label in labels):
        return ["".join(f"{label:^{width}}" for label in labels)]
    stem = f"{'|':^{width}}"
    return [*(f"{stem * index} {label}" for index, label in enumerate(labels)), stem * len(labels)]


def say_how_a_picture_was_read(game: Game, path: str | None) -> None:
    if game.origin.reading:
        tell(f"{path}: {' '.join(note.worded() for note in game.origin.reading)}")
    for doubt in game.origin.doubts:
        warn(f"{path}: {doubt.worded()}")
