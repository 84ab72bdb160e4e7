"""How two grids and their rosters are set on the paper, with squares as large as can be."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from papergen.game.grid import Size
from papergen.printing.draw.figures import Figure, Page, batches, shared, stack
from papergen.printing.draw.style import Style
from papergen.printing.draw.text import line
from papergen.printing.parts.axes import Axes
from papergen.printing.parts.flow import bodies, column_width, columns
from papergen.printing.parts.header import PageHeading, page
from papergen.printing.parts.scale import TOP_LEFT, Scale, label_names, largest_scale
from papergen.printing.parts.spread import Panel, Spread, spread_of

SMALLEST_CUT_CELL = 5  # on a sheet that shares its page: as on squared paper for sums
_SMALLEST_PAIRED = 6  # Below this, each grid gets a page of its own.
_GOOD_CELL, _LARGE_PRINT_CELL = 8.32, 11.5  # Larger tick boxes never take squares below these.
_AMPLE_CELL = 11.2  # Beyond this, room is better spent on larger tick boxes.
_KEPT_SHARE = 0.98  # Other squares keep this much of their size, when tick boxes grow.
_TICK_BOXES = (2.9, 3.5, 4, 4.2, 5.2, 6.2, 8, 10)  # Large print starts at the second.
_LEAST_BOX, _USUAL_BOX, _SPILT_BOX = 4, 4.2, 6.2
_PROMISED_CELLS = 7.9, 8.3  # Only to keep squares of these sizes do boxes go under the least.
_BESIDE_THE_FOLD = 0.6  # kept clear by a grid that has no labels on that side
_CELL_TO_BOX = 1.4  # A grid's squares stay at least this many times as large as the boxes.
_CUT_CELL_TO_BOX = 1.2  # The same, where sheets share a page.


class SheetLayout(NamedTuple):
    """A player's sheet, ready for any heading and any grids of its scale."""

    style: Style  # turned the way that suits the grids
    scale: Scale
    spreads: list[Spread]
    spilt: list[Figure]  # further pages, for rosters too long to go under the grids

    @property
    def cell(self) -> float:
        """The side of a square."""
        return self.scale.cell

    @property
    def is_one_page(self) -> bool:
        """Whether both grids and their rosters are on one page."""
        return len(self.spreads) == 1 and not self.spilt

    def pages(self, heading: PageHeading, grids: Sequence[Figure]) -> Iterator[Page]:
        """The sheet's pages, with one of these grids in each panel."""
        groups = batches(grids, len(grids) // len(self.spreads))
        room = min(spread.room for spread in self.spreads)  # so that the grids are at one height
        for spread, group in zip(self.spreads, groups, strict=True):
            yield page(heading, spread.body(group, room, self.style), self.style)
        yield from (page(heading, body, self.style) for body in self.spilt)


class _Arrangement(NamedTuple):
    """Which panels share a page, and the ways in which the paper may be turned."""

    pages: list[Sequence[Panel]]
    size: Size
    ways: list[Style]

    def on(self, style: Style, box: float | None) -> SheetLayout:
        """The layout on paper turned one way, with tick boxes of this size or with no rosters."""
        spreads = [spread_of(panels, box, style) for panels in self.pages]
        room = min(spread.room for spread in spreads)
        scale = largest_scale(self.size, spreads[0].width, room, style)
        if style.per_page > 1:  # Here the labels on the far sides stay only if they cost nothing.
            width = spreads[0].width - 2 * _BESIDE_THE_FOLD
            plain = largest_scale(self.size, width, room, style, far_labels=False)
            scale = max(scale, plain, key=lambda scale: scale.cell)
        elif style.voice.labels.on_crossings and self.pages[0][0].secret:
            scale = self._numbered_on_axes(spreads[0].width, room, style) or scale
        return SheetLayout(style, scale, spreads, [])

    def _numbered_on_axes(self, width: float, height: float, style: Style) -> Scale | None:
        """The scale of coordinates with no room for numbers under the frame.

        It is None if the numbers do not fit along the axes, and so need that room.
        """
        under = largest_scale(self.size, width, height, style).bottom
        scale = largest_scale(self.size, width, height + under, style)
        scale = scale._replace(bottom=scale.bottom - under)  # Larger labels may need a little more.
        axes = Axes(*label_names(self.size, style, TOP_LEFT), scale, style)
        return scale if axes.has_room_for_numbers else None

    def largest(self, box: float | None) -> SheetLayout:
        """The layout on paper turned whichever way gives the larger squares."""
        return max((self.on(style, box) for style in self.ways), key=lambda layout: layout.cell)


def lay_out(panels: Sequence[Panel], size: Size, style: Style, *, turn: bool = True) -> SheetLayout:
    """Lay out a sheet: its grids side by side if the squares stay large enough, else a page each.

    Without `turn`, the paper stays turned as `style` has it.
    """
    wide, tall = style.turned(landscape=True), style.turned(landscape=False)
    ways = [tall, wide] if turn else [style]
    if style.per_page > 1:
        return _cut_layout(_Arrangement([panels], size, ways))
    if wide in ways and not style.large_print:
        paired = _best_layout(_Arrangement([panels], size, [wide]), _SMALLEST_PAIRED)
        if paired.cell >= _SMALLEST_PAIRED:
            return paired
    enough = _LARGE_PRINT_CELL if style.large_print else _SMALLEST_PAIRED
    return _best_layout(_Arrangement([[panel] for panel in panels], size, ways), enough)


def _cut_layout(arrangement: _Arrangement) -> SheetLayout:
    """The layout of a sheet that shares its page, and so must hold both grids and their rosters.

    Its squares may come out too small to use. That is for the caller to judge.
    """
    layout = arrangement.largest(_LEAST_BOX)
    least_cell = _least_cell(layout.cell, SMALLEST_CUT_CELL, layout.style)
    return _with_larger_boxes(arrangement, layout, _LEAST_BOX, least_cell)


def _best_layout(arrangement: _Arrangement, enough: float) -> SheetLayout:
    """The layout that best shares the page between the squares and the rosters' tick boxes.

    Rosters move to pages of their own if even the smallest boxes make the squares under `enough`.
    """
    style = arrangement.ways[0]
    bare = arrangement.largest(None)
    # Most sheets have room for the usual boxes, which saves trying the smaller ones.
    box, least_cell = _USUAL_BOX, _least_cell(bare.cell, enough, style)
    layout = arrangement.largest(box)
    if layout.cell < max(least_cell, enough):
        box, layout = _with_small_boxes(arrangement, enough)
        least_cell = _least_cell(layout.cell, enough, style)
    if layout.cell < min(enough, bare.cell):
        panels = [panel for group in arrangement.pages for panel in group]
        return bare._replace(spilt=_roster_pages(panels, bare.style))
    return _with_larger_boxes(arrangement, layout, box, least_cell)


def _with_small_boxes(arrangement: _Arrangement, enough: float) -> tuple[float, SheetLayout]:
    """The least box that holds a cross, or a smaller if the squares need it, and its layout."""
    smallest = _TICK_BOXES[1 if arrangement.ways[0].large_print else 0]
    roomy, tight = arrangement.largest(_LEAST_BOX), arrangement.largest(smallest)
    if any(roomy.cell < cell <= tight.cell for cell in (enough, *_PROMISED_CELLS)):
        return smallest, tight
    return _LEAST_BOX, roomy


def _least_cell(cell: float, enough: float, style: Style) -> float:
    """How small squares of this size may become, for the sake of larger tick boxes."""
    good = min(cell, max(enough, _GOOD_CELL))
    return max(good, min(cell * _KEPT_SHARE, _AMPLE_CELL * style.zoom))


def _with_larger_boxes(
    arrangement: _Arrangement, layout: SheetLayout, box: float, least_cell: float
) -> SheetLayout:
    """The layout with its tick boxes grown from `box`, for as long as the squares can spare it."""
    ratio = _CELL_TO_BOX if layout.style.per_page == 1 else _CUT_CELL_TO_BOX
    for larger in _TICK_BOXES[_TICK_BOXES.index(box) + 1 :]:
        roomier = arrangement.on(layout.style, larger)
        if roomier.cell < max(least_cell, ratio * larger):
            break
        layout = roomier
    return layout


def _roster_pages(panels: Sequence[Panel], style: Style) -> list[Figure]:
    """The bodies of pages that hold just the panels' rosters, each under its grid's title."""
    rosters = []
    for panel in panels:
        if rows := panel.roster(column_width(style), _SPILT_BOX, style):
            title = line(panel.title, style.type(12.4), style.colours.ink, heavy=True)
            # The title is never parted from the first two rows.
            rosters.append([stack([Figure(0, 1), title, *rows[:2]], 2), *rows[2:]])
    # On a landscape page each roster starts a column, as it would have stood under its grid.
    groups = rosters if style.landscape else [[row for rows in rosters for row in rows]]
    filled = [column for rows in groups for column in columns(rows, style, 2)]
    return [shared(body) for body in bodies(filled, style, 2)]
