"""A map in the terminal, with letters on it and faults marked."""

from collections.abc import Collection, Mapping

import click

from papergen.cli.terminal import coloured, warn
from papergen.game.game import Game
from papergen.game.grid import LAND, SEA, Map, Square
from papergen.reading.files.source import is_picture


def draw(game: Game, marks: Mapping[Square, str], faults: Collection[Square] = ()) -> None:
    terrain, labels = game.map, game.labels
    ground = {LAND: coloured(f" {LAND} ", fg="yellow"), SEA: coloured(f" {SEA} ", fg="blue")}
    letters = {mark: coloured(f" {mark} ", bold=True) for mark in set(marks.values())}
    cells = [[ground[mark] for mark in row] for row in terrain.rows]
    for square in filter(terrain.__contains__, [*marks, *faults]):
        mark = marks.get(square, terrain.rows[square.row][square.column])
        cell = coloured(f"[{mark}]", fg="red", bold=True) if square in faults else letters[mark]
        cells[square.row][square.column] = cell
    top = "".join(f"{labels.column_name(column):^3}" for column in range(terrain.width))
    rows = (f"{labels.row_name(index):>2} {''.join(row)}" for index, row in enumerate(cells))
    click.echo("\n".join(line.rstrip() for line in [f"   {top}", *rows]))


def warn_of_a_blank_picture(path: str | None, terrain: Map) -> None:
    if path and is_picture(path) and len(set("".join(terrain.rows))) == 1:
        warn(
            f"No {'sea' if terrain.has_land else 'land'} was found in {path}. Blue is sea; "
            "without blue, dark is land. Fill the shapes in: an outline is not enough."
        )
