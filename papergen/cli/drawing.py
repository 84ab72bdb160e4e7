"""A map in the terminal, with letters on it and faults marked."""

from collections.abc import Collection, Mapping

import click

from papergen.cli.terminal import coloured
from papergen.game.grid import Map, Square, column_label


def draw(terrain: Map, marks: Mapping[Square, str], faults: Collection[Square] = ()) -> None:
    labels = "".join(f"{column_label(column):^3}" for column in range(terrain.width))
    click.echo(f"   {labels}".rstrip())
    for row, ground in enumerate(terrain.rows):
        squares = (Square(row, column) for column in range(terrain.width))
        cells = (
            _cell(ground[s.column], marks.get(s), terrain.is_land(s), s in faults) for s in squares
        )
        click.echo(f"{row + 1:>2} {''.join(cells)}".rstrip())


def _cell(ground: str, mark: str | None, land: bool, fault: bool) -> str:
    if fault:
        return coloured(f"[{mark or ground}]", fg="red", bold=True)
    if mark:
        return coloured(f" {mark} ", bold=True)
    return coloured(f" {ground} ", fg="yellow" if land else "blue")
