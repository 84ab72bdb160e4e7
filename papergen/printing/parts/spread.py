"""One page of a sheet: its grids, with titles above them, and rosters and reminders below."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from papergen.game.grid import Square
from papergen.language import captions
from papergen.language.rule_text import Rule
from papergen.printing.draw.figures import (
    Boxes,
    Figure,
    Mark,
    Placed,
    apart,
    boxed,
    in_rows,
    over,
    row,
    shared,
    stack,
    wrapped,
)
from papergen.printing.draw.style import Style
from papergen.printing.draw.symbols import Pencil, lettering, sign
from papergen.printing.draw.text import centred, line
from papergen.printing.parts.fold import fold_line, holds_its_sentence
from papergen.printing.parts.foot import foot_of
from papergen.printing.parts.header import body_height
from papergen.printing.parts.points import crossings

_ROW_GAP = 0.5  # between the rows of a roster
_GRID_GAP = 4.2
_LEGEND_GAP = 3
_INDENT = 2  # of titles and rosters, from the sides of their panel
_GAPS = 1.5  # between the grid, the roster and the foot, at their tightest
_MOST_AIR = 4  # the most that spare height adds to one of those gaps
_LARGE_BOX, _LARGE_BOX_ZOOM = 8, 1.3  # With such tick boxes, titles and reminders are larger too.
_NARROW_PANEL, _NARROW_TITLE = 70, 10  # A panel on a small part of a page has a smaller title.


class Sign(NamedTuple):
    """One entry of a marking legend."""

    meaning: str
    letter: str = ""
    pencil: Pencil | None = None
    corner: str = ""  # written small, to leave room for another mark


class Panel(NamedTuple):
    """What goes above and below one grid."""

    title: str
    legend: tuple[Sign, ...]
    roster: Callable[[float, float, Style], list[Figure]]  # from the width and a tick box's size
    foot: Sequence[Rule]
    secret: bool = False  # The opponent must not see its grid.


class Spread(NamedTuple):
    """A page of one panel or two, drawn but for the grids."""

    titles: list[Figure]
    rosters: list[Figure]
    foot: Figure
    width: float  # of each panel
    room: float  # the height that is left for the grids
    folded: bool = False  # A line to fold along runs between the two panels.

    def body(self, grids: Sequence[Figure], room: float, style: Style) -> Figure:
        """The page's body with the grids in place. What they leave of `room` widens the gaps."""
        air = min((room - grids[0].height) / 4, _MOST_AIR)
        title_height = _tallest(self.titles) + 0.1 + air / 2
        panels = []
        for title, grid, roster in zip(self.titles, grids, self.rosters, strict=True):
            parts = [boxed(title, 0, title_height), grid, Figure(0, air + 0.7), roster]
            panels.append(boxed(stack(parts, across=0.5), self.width, across=0.5))
        upper = stack([Figure(0, air + 0.3), row(panels, _GRID_GAP)])
        upper = boxed(upper, 0, body_height(style) - self.foot.height)
        if self.folded:
            fold = fold_line(_GRID_GAP, upper.height - _GAPS, style)
            upper = over(upper, [Placed(self.width, _GAPS / 2, fold)])
        return stack([upper, self.foot])


def spread_of(panels: Sequence[Panel], box: float | None, style: Style) -> Spread:
    """Draw the panels' titles, rosters and foot. With no tick `box`, there are no rosters."""
    width = (style.width - _GRID_GAP * (len(panels) - 1)) / len(panels)
    inner = width - 2 * _INDENT
    zoom = _LARGE_BOX_ZOOM if box and box >= _LARGE_BOX and not style.large_print else 1
    titles = [_title(panel.title, panel.legend, inner, zoom, style) for panel in panels]
    rosters = [_roster(panel, inner, box, style) for panel in panels]
    reminders = dict.fromkeys(rule for panel in panels for rule in panel.foot)  # each only once
    words = foot_of(
        (*reminders, *_on_hiding(panels, style)), style.width - 2 * _INDENT, zoom, style
    )
    foot = row([Figure(_INDENT, 0), words])
    used = _tallest(titles) + _tallest(rosters) + foot.height
    room = body_height(style) - used - _GAPS * zoom
    return Spread(titles, rosters, foot, width, room, len(panels) > 1 and panels[0].secret)


def _on_hiding(panels: Sequence[Panel], style: Style) -> list[Rule]:
    """The reminder on how to hide a secret grid, unless the fold line has room to say it."""
    say, paired = style.voice.say, len(panels) > 1
    if not panels[0].secret or (paired and holds_its_sentence(style)):
        return []
    return [Rule(say(captions.NO_PEEKING), (say(captions.FOLD if paired else captions.SCREEN),))]


def _tallest(figures: list[Figure]) -> float:
    """The height of the tallest figure."""
    return max(figure.height for figure in figures)


def _roster(panel: Panel, width: float, box: float | None, style: Style) -> Figure:
    """The panel's roster with tick boxes of this size, or an empty figure if `box` is None."""
    rows = panel.roster(width, box, style) if box else []
    return shared(boxed(stack(rows, _ROW_GAP), width))


@lru_cache(maxsize=4)
def _title(words: str, signs: tuple[Sign, ...], width: float, zoom: float, style: Style) -> Figure:
    """A grid's title with its legend: on the right if there is room, and else underneath."""
    size = style.type(12.4 if style.large_print else 11.5 * zoom)
    if width < _NARROW_PANEL:
        size = style.type(_NARROW_TITLE)
    title = line(words, size, style.colours.ink, bold=True)
    entries = [_legend_entry(entry, zoom, style) for entry in signs]
    legend = row(entries, _LEGEND_GAP)
    if title.width + legend.width + _LEGEND_GAP <= width:
        return shared(boxed(apart(title, legend, width), width))
    if _last_goes_beside(title, entries, width):
        title = apart(title, entries.pop(), width)
    return shared(boxed(stack([title, wrapped(entries, width, _LEGEND_GAP)], 0.5), width))


def _last_goes_beside(title: Figure, entries: list[Figure], width: float) -> bool:
    """Whether to take a legend's last entry out of its order, because that saves a line."""
    if not entries or title.width + entries[-1].width + _LEGEND_GAP > width:
        return False
    with_it, without = (len(in_rows(some, width, _LEGEND_GAP)) for some in (entries, entries[:-1]))
    return 0 < without < with_it


def _legend_entry(entry: Sign, zoom: float, style: Style) -> Figure:
    """A small square with a sign or a letter in it, followed by its meaning."""
    colours, size = style.colours, style.type(7 * zoom)
    side = size * 0.56
    marks: list[Mark] = [Boxes([(0, 0, side, side)], None, colours.quiet, 0.15)]
    if style.voice.labels.on_crossings:  # Lines through a letter would look like dashes.
        point = crossings(frozenset({Square(0, 0)}), side, colours.quiet)
        marks = [] if entry.letter else [Placed(0, 0, point)]
    if entry.pencil:
        marks.append(sign(entry.pencil, (0, 0), side, colours.ink))
    if entry.letter:
        marks += lettering((side / 2, side / 2), entry.letter, size, colours.ink)
    if entry.corner:
        x, y = (0.2, 0.18) if style.voice.labels.on_crossings else (0.28, 0.38)
        marks.append(centred((side * x, side * y), entry.corner, size, colours.ink))
    meaning = line(entry.meaning, style.type(7.5 * zoom), colours.quiet)
    return row([Figure(side, side, marks), meaning], 1, down=0.5)
