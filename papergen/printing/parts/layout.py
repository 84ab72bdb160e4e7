"""How two grids and their rosters are set on the paper, with squares as large as can be."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from papergen.game.grid import Size
from papergen.language.rules import Rule, lead_in
from papergen.printing.draw.figures import (
    Boxes,
    Figure,
    Mark,
    Page,
    apart,
    batches,
    boxed,
    row,
    shared,
    stack,
    wrapped,
)
from papergen.printing.draw.fonts import POINT
from papergen.printing.draw.style import Style
from papergen.printing.draw.symbols import lettering, sign
from papergen.printing.draw.text import LINE, Run, line, prose
from papergen.printing.parts.flow import bodies, column_width, columns
from papergen.printing.parts.gridlines import Scale, largest_scale
from papergen.printing.parts.header import PageHeading, body_height, page

_SMALLEST_PAIRED = 6  # Below this, each grid gets a page of its own.
_GOOD_CELL, _LARGE_PRINT_CELL = 8.32, 11.5  # Larger tick boxes never take squares below these.
_AMPLE_CELL = 11.2  # Beyond this, room is better spent on larger tick boxes.
_TICK_BOXES = (2.9, 3.5, 4.2, 5.2, 6.2, 8, 10)  # Large print starts at the second.
_USUAL_BOX, _SPILT_BOX = 4.2, 6.2
_CELL_TO_BOX = 1.4  # A grid's squares stay at least this many times as large as the boxes.
_ROW_GAP = 0.6
_GRID_GAP = 4.2
_INDENT = 2  # of titles and rosters, from the sides of their panel
_LARGE_BOX = 8  # With boxes this large, there is room for larger titles and reminders too.
_GAPS = 2.2  # between the grid, the roster and the foot, at their tightest


class Sign(NamedTuple):
    """One entry of a marking legend."""

    meaning: str
    letter: str = ""
    pencil: str = ""  # as `symbols.sign` names them


class Panel(NamedTuple):
    """What goes above and below one grid."""

    title: str
    legend: tuple[Sign, ...]
    roster: Callable[[float, float, Style], list[Figure]]  # from the width and a tick box's size
    foot: Sequence[Rule]


class _Spread(NamedTuple):
    """One page: one panel or two."""

    titles: list[Figure]
    rosters: list[Figure]
    foot: Figure
    width: float  # of each panel
    room: float  # the height that is left for the grids


class SheetLayout(NamedTuple):
    style: Style  # turned the way that suits the grids
    scale: Scale
    spreads: list[_Spread]
    spilt: list[Figure]  # further pages, for rosters too long to go under the grids

    @property
    def cell(self) -> float:
        return self.scale.cell

    def pages(self, heading: PageHeading, grids: Sequence[Figure]) -> Iterator[Page]:
        groups = batches(grids, len(grids) // len(self.spreads))
        room = min(spread.room for spread in self.spreads)  # so that the grids are at one height
        for spread, group in zip(self.spreads, groups, strict=True):
            yield page(heading, _body(spread, room, group, self.style), self.style)
        yield from (page(heading, body, self.style) for body in self.spilt)


def lay_out(panels: Sequence[Panel], size: Size, style: Style, *, turn: bool = True) -> SheetLayout:
    """Side by side if the squares stay large enough, else a page each."""
    wide, tall = style.turned(landscape=True), style.turned(landscape=False)
    ways = [tall, wide] if turn else [style]
    if wide in ways and not style.large_print:
        paired = _best([panels], size, [wide], _SMALLEST_PAIRED)
        if paired.cell >= _SMALLEST_PAIRED:
            return paired
    enough = _LARGE_PRINT_CELL if style.large_print else _SMALLEST_PAIRED
    return _best([[panel] for panel in panels], size, ways, enough)


def _best(
    groups: list[Sequence[Panel]], size: Size, ways: list[Style], enough: float
) -> SheetLayout:
    """Rosters stay under their grids, unless that would make the squares less than enough."""

    def attempt(style: Style, box: float | None) -> SheetLayout:
        spreads = [_spread(group, box, style) for group in groups]
        room = min(spread.room for spread in spreads)
        return SheetLayout(style, largest_scale(size, spreads[0].width, room, style), spreads, [])

    def least(cell: float) -> float:
        """Squares give up a fiftieth for larger boxes, and more if they are ample."""
        good = min(cell, max(enough, _GOOD_CELL))
        return max(good, min(cell * 0.98, _AMPLE_CELL * ways[0].zoom))

    def largest(box: float | None) -> SheetLayout:
        return max((attempt(style, box) for style in ways), key=lambda layout: layout.cell)

    # Most sheets have room for the usual boxes, which saves trying the smaller ones.
    bare, best, box = largest(None), largest(_USUAL_BOX), _USUAL_BOX
    wanted = least(bare.cell)
    if best.cell < max(wanted, enough):
        box = _TICK_BOXES[1 if ways[0].large_print else 0]
        best = largest(box)
        wanted = least(best.cell)
    if best.cell < min(enough, bare.cell):
        panels = [panel for group in groups for panel in group]
        return bare._replace(spilt=_spilt(panels, _SPILT_BOX, bare.style))
    for larger in _TICK_BOXES[_TICK_BOXES.index(box) + 1 :]:
        roomier = attempt(best.style, larger)
        if roomier.cell < max(wanted, _CELL_TO_BOX * larger):
            break
        best = roomier
    return best


def _spread(panels: Sequence[Panel], box: float | None, style: Style) -> _Spread:
    width = (style.width - _GRID_GAP * (len(panels) - 1)) / len(panels)
    inner = width - 2 * _INDENT
    zoom = 1.3 if box and box >= _LARGE_BOX and not style.large_print else 1
    titles = [_title(panel.title, panel.legend, inner, zoom, style) for panel in panels]
    rows = [panel.roster(inner, box, style) if box else [] for panel in panels]
    rosters = [shared(boxed(stack(roster, _ROW_GAP), inner)) for roster in rows]
    foot = _foot(tuple(dict.fromkeys(rule for panel in panels for rule in panel.foot)), zoom, style)
    used = sum(max(part.height for part in parts) for parts in (titles, rosters, [foot]))
    return _Spread(titles, rosters, foot, width, body_height(style) - used - _GAPS * zoom)


@lru_cache(maxsize=4)
def _foot(rules: tuple[Rule, ...], zoom: float, style: Style) -> Figure:
    """A line for each rule. If that would take more than three, they run on."""
    colours = style.colours
    runs: list[list[Run]] = [
        [(lead_in(style.voice, rule.heading), True, colours.wave), (rule.text, False, colours.ink)]
        for rule in rules
    ]
    width = style.width - 2 * _INDENT
    size = style.type(zoom * (7.5 if len(runs) < 3 else 7))
    foot = stack((prose(rule, width, size, -0.04) for rule in runs), -0.1)
    if foot.height > 3.1 * LINE * size * POINT:
        foot = prose([run for rule in runs for run in rule], width, style.type(), -0.04)
    return shared(row([Figure(_INDENT, 0), foot]))


def _body(spread: _Spread, room: float, grids: Sequence[Figure], style: Style) -> Figure:
    air = min((room - grids[0].height) / 4, 4)
    tallest = max(title.height for title in spread.titles)
    panels = (
        boxed(
            stack(
                [boxed(title, 0, tallest + 0.4 + air / 2), grid, Figure(0, air + 0.8), roster],
                across=0.5,
            ),
            spread.width,
            across=0.5,
        )
        for title, grid, roster in zip(spread.titles, grids, spread.rosters, strict=True)
    )
    upper = stack([Figure(0, air + 0.6), row(panels, _GRID_GAP)])
    return stack([boxed(upper, 0, body_height(style) - spread.foot.height), spread.foot])


@lru_cache(maxsize=4)
def _title(words: str, signs: tuple[Sign, ...], width: float, zoom: float, style: Style) -> Figure:
    title = line(
        words, style.type(12.4 if style.large_print else 11.5 * zoom), style.colours.ink, bold=True
    )
    entries = [_legend(entry, zoom, style) for entry in signs]
    if title.width + row(entries, 3).width + 3 > width:
        return shared(boxed(stack([title, wrapped(entries, width, 3)], 0.5), width))
    return shared(boxed(apart(title, row(entries, 3), width), width))


def _legend(entry: Sign, zoom: float, style: Style) -> Figure:
    colours, size = style.colours, style.type(7 * zoom)
    side = size * 0.56
    marks: list[Mark] = [Boxes([(0, 0, side, side)], None, colours.quiet, 0.15)]
    if entry.pencil:
        marks.append(sign(entry.pencil, (0, 0), side, colours.ink))
    if entry.letter:
        marks += lettering((side / 2, side / 2), entry.letter, size, colours.ink)
    meaning = line(entry.meaning, style.type(7.5 * zoom), colours.quiet)
    return row([Figure(side, side, marks), meaning], 1, down=0.5)


def _spilt(panels: Sequence[Panel], box: float, style: Style) -> list[Figure]:
    blocks = []
    for panel in panels:
        if rows := panel.roster(column_width(style), box, style):
            title = line(panel.title, style.type(12.4), style.colours.ink, heavy=True)
            blocks.append([stack([Figure(0, 1), title, *rows[:2]], 2), *rows[2:]])
    # On a landscape page each roster starts a column, as it would have stood under its grid.
    groups = blocks if style.landscape else [[row for rows in blocks for row in rows]]
    filled = [column for rows in groups for column in columns(rows, style, 2)]
    return [shared(body) for body in bodies(filled, style, 2)]
