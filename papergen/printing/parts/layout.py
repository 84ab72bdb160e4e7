"""How two grids and their rosters are set on the paper, with squares as large as can be."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from papergen.game.grid import Size
from papergen.language.rules import Rule
from papergen.printing.draw.figures import (
    Boxes,
    Figure,
    Page,
    apart,
    boxed,
    over,
    row,
    shared,
    stack,
)
from papergen.printing.draw.style import Style
from papergen.printing.draw.symbols import lettering, sign
from papergen.printing.draw.text import line, paragraph
from papergen.printing.parts.board import gutters, largest_cell
from papergen.printing.parts.header import Heading, bodies, body_height, column_width, columns, page

_SMALLEST_PAIRED = 6  # Below this, each grid gets a page of its own.
_LARGE_PRINT_CELL = 11.5
_AMPLE_CELL = 11.8  # Beyond this, room is better spent on larger tick boxes.
_TICK_BOXES = (2.9, 3.5, 4.2, 5)  # Large print starts at the second.
_ROW_GAP = 0.9
_GRID_GAP = 4.5
_GAPS = 3  # between the grid, the roster and the foot, at their tightest


class Sign(NamedTuple):
    """One entry of a marking legend."""

    meaning: str
    letter: str = ""
    pencil: str = ""  # as `symbols.sign` names them


class Panel(NamedTuple):
    """What goes above and below one grid."""

    title: str
    legend: Sequence[Sign]
    roster: Callable[[float, float, Style], list[Figure]]  # from the width and a tick box's size
    foot: Sequence[Rule]


class _Spread(NamedTuple):
    """One page: one panel or two."""

    titles: list[Figure]
    rosters: list[Figure]
    foot: Figure
    width: float  # of each panel
    room: float  # the height that is left for the grids


class Layout(NamedTuple):
    style: Style  # turned the way that suits the grids
    cell: float
    spreads: list[_Spread]
    spilt: list[Figure]  # further pages, for rosters too long to go under the grids

    def pages(self, heading: Heading, grids: Sequence[Figure]) -> Iterator[Page]:
        each = len(grids) // len(self.spreads)
        for index, spread in enumerate(self.spreads):
            body = _body(spread, grids[index * each : (index + 1) * each], self.style)
            yield page(heading, body, self.style)
        yield from (page(heading, body, self.style) for body in self.spilt)


def lay_out(panels: Sequence[Panel], size: Size, style: Style, *, turn: bool = True) -> Layout:
    """Side by side if the squares stay large enough, else a page each."""
    wide, tall = style.turned(landscape=True), style.turned(landscape=False)
    ways = [tall, wide] if turn else [style]
    if wide in ways and not style.large_print:
        paired = _best([panels], size, [wide], _SMALLEST_PAIRED)
        if paired.cell >= _SMALLEST_PAIRED:
            return paired
    enough = _LARGE_PRINT_CELL if style.large_print else _SMALLEST_PAIRED
    return _best([[panel] for panel in panels], size, ways, enough)


def _best(groups: list[Sequence[Panel]], size: Size, ways: list[Style], enough: float) -> Layout:
    """Rosters stay under their grids, unless that would make the squares less than enough."""

    def attempt(style: Style, box: float | None) -> Layout:
        spreads = [_spread(group, box, style) for group in groups]
        cell = min(largest_cell(size, spread.width, spread.room, style) for spread in spreads)
        return Layout(style, cell, spreads, [])

    smallest, *larger = _TICK_BOXES[1:] if ways[0].large_print else _TICK_BOXES
    best = max((attempt(style, smallest) for style in ways), key=lambda layout: layout.cell)
    if best.cell < enough:
        bare = max((attempt(style, None) for style in ways), key=lambda layout: layout.cell)
        if bare.cell > best.cell:
            panels = [panel for group in groups for panel in group]
            return Layout(
                bare.style, bare.cell, bare.spreads, _spilt(panels, larger[1], bare.style)
            )
    for box in larger:
        roomier = attempt(best.style, box)
        if roomier.cell < min(best.cell, _AMPLE_CELL):
            break
        best = roomier
    return best


def _spread(panels: Sequence[Panel], box: float | None, style: Style) -> _Spread:
    width = (style.width - _GRID_GAP * (len(panels) - 1)) / len(panels)
    inner = width - 2 * gutters(style)[0]
    titles = [shared(_title(panel, inner, style)) for panel in panels]
    rows = [panel.roster(inner, box, style) if box else [] for panel in panels]
    rosters = [shared(boxed(stack(roster, _ROW_GAP), inner)) for roster in rows]
    foot = stack(
        paragraph(
            rule.text, style.width, style.type(7.5), style.colours.ink, lead=f"{rule.heading}:"
        )
        for rule in dict.fromkeys(rule for panel in panels for rule in panel.foot)
    )
    used = titles[0].height + max(roster.height for roster in rosters) + foot.height + _GAPS
    return _Spread(titles, rosters, shared(foot), width, body_height(style) - used)


def _body(spread: _Spread, grids: Sequence[Figure], style: Style) -> Figure:
    air = min((spread.room - grids[0].height) / 4, 4)
    panels = (
        boxed(
            stack([title, Figure(0, air / 2), grid, Figure(0, air + 1), roster], across=0.5),
            spread.width,
            across=0.5,
        )
        for title, grid, roster in zip(spread.titles, grids, spread.rosters, strict=True)
    )
    upper = stack([Figure(0, air), row(panels, _GRID_GAP)])
    return stack([boxed(upper, 0, body_height(style) - spread.foot.height), spread.foot])


def _title(panel: Panel, width: float, style: Style) -> Figure:
    title = line(panel.title, style.type(11), style.colours.ink, bold=True)
    legend = row((_legend(entry, style) for entry in panel.legend), 3)
    return boxed(apart(title, legend, width), width)


def _legend(entry: Sign, style: Style) -> Figure:
    side, colours = style.type() * 0.54, style.colours
    square = Figure(side, side, [Boxes([(0, 0, side, side)], None, colours.quiet, 0.15)])
    if entry.letter:
        square = over(
            square, lettering((side / 2, side / 2), entry.letter, style.type(), colours.ink)
        )
    if entry.pencil:
        square = over(square, [sign(entry.pencil, (0, 0), side, colours.ink)])
    return row([square, line(entry.meaning, style.type(7.5), colours.quiet)], 1, down=0.5)


def _spilt(panels: Sequence[Panel], box: float, style: Style) -> list[Figure]:
    blocks = []
    for panel in panels:
        if rows := panel.roster(column_width(style), box, style):
            title = line(panel.title, style.type(11), style.colours.ink, bold=True)
            blocks.append([stack([Figure(0, 1), title, rows[0]], 2), *rows[1:]])
    # On a landscape page each roster starts a column, as it would have stood under its grid.
    groups = blocks if style.landscape else [[row for rows in blocks for row in rows]]
    filled = [column for rows in groups for column in columns(rows, style, 2)]
    return [shared(body) for body in bodies(filled, style, 2)]
