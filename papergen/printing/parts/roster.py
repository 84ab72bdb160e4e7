"""The rosters under the grids: each unit's picture on boxes to tick, and the variants' strips."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from papergen.game.grid import Square, Terrain, extent
from papergen.game.rules import Rules
from papergen.game.units import Unit
from papergen.language import captions
from papergen.printing.draw.figures import (
    Boxes,
    Figure,
    Lines,
    Mark,
    Placed,
    across,
    apart,
    boxed,
    downwards,
    panel,
    row,
    stack,
    wrapped,
)
from papergen.printing.draw.fonts import POINT, width_of
from papergen.printing.draw.style import WHITE, Style
from papergen.printing.draw.symbols import blank, waves
from papergen.printing.draw.text import TIGHT, Run, centred, line, prose, two_line_width
from papergen.printing.parts.portrait import portrait, shapes_shown

_ENTRY_GAP, _WIDEST_ENTRY_GAP = 2.2, 9
_SHAPE_GAP = 1.2
_PADDING = 1.3, 0.6
_LONGEST_LABEL = 60
_TALLEST_BAND = 50


class Roster(NamedTuple):
    rules: Rules
    caption: str  # whose units these are
    salvo: str  # the captions of their owner's strips
    blockbuster: str
    sunk_only: bool = False  # Where hits are anonymous, all that one learns is what has sunk.

    def rows(self, width: float, box: float, style: Style) -> list[Figure]:
        """The caption and strips, then a band for each terrain. Pages can part between rows."""
        size = style.type(min(max(8.5, box * 1.9), 11))
        caption = line(self.caption, size, style.colours.wave, bold=True)
        strips = list(self._strips(width, style, two_lines=False))
        if row([caption, *strips], _ENTRY_GAP).width > width:
            strips = list(self._strips(width, style, two_lines=True))
        if row([caption, *strips], _ENTRY_GAP).width <= width:
            top = [apart(caption, row(strips, _ENTRY_GAP, down=0.5), width, down=0.7)]
        else:
            top = [wrapped([*strips, caption], width, _ENTRY_GAP / 2, down=0.7)]
        return [*top, *_bands(self.rules.units, self.sunk_only, width, box, style)]

    def _strips(self, width: float, style: Style, *, two_lines: bool) -> Iterator[Figure]:
        colours, small = style.colours, style.type()
        strips = []
        if self.rules.salvo:
            shots = self.rules.salvo.opening_shots(self.rules.units)
            strips.append((self.salvo, list(_countdown(shots, width * 0.5, style))))
        if self.rules.blockbuster:
            used = _tick_box(style.voice.say(captions.USED_AT), small * POINT * 1.2, style)
            strips.append(
                (self.blockbuster, [row([used, blank(7 * style.zoom, used.height, style)], 0.6)])
            )
        for caption, boxes in strips:
            runs = [(caption, True, colours.ink)]
            room = two_line_width(runs, small) if two_lines else width
            words = prose(runs, min(room, width * 0.45), small, TIGHT)
            strip = row([words, stack(boxes, 0.5)], 1.2, down=0.5)
            yield panel(
                strip, (1.2, 0.15 if two_lines else 0.45), colours.aside, colours.quiet, 1.2
            )


@lru_cache(maxsize=4)  # Both of a sheet's rosters usually have the same.
def _bands(
    units: tuple[Unit, ...], sunk_only: bool, width: float, box: float, style: Style
) -> list[Figure]:
    colours, small = style.colours, style.type()
    names = {
        terrain: style.voice.say(name)
        for terrain, name in captions.TERRAINS.items()
        if any(unit.terrain == terrain for unit in units)
    }
    tag = max(width_of(name, small, True) for name in names.values()) + 1.4
    if list(names) == ["sea"]:
        tag = 0
    room = width - tag - 2 * _PADDING[0]
    bands = []
    for terrain, name in names.items():
        here = [unit for unit in units if unit.terrain == terrain]
        entries = [entry for unit in here for entry in _entries(unit, sunk_only, room, box, style)]
        lines = [_spaced(run, room) for run in across(entries, room, _ENTRY_GAP)]
        for run in downwards(lines, _TALLEST_BAND, 1):
            listed, tint = stack(run, 1), colours.tint(terrain)
            band = row([_tag(terrain, name, tag, listed.height, style), listed])
            bands.append(panel(band, _PADDING, tint, None if tint else colours.ink, 1.6))
    return bands


def _spaced(entries: list[Figure], width: float) -> Figure:
    spare = (width - sum(entry.width for entry in entries)) / max(len(entries) - 1, 1)
    return boxed(row(entries, min(spare, _WIDEST_ENTRY_GAP), down=0.5), width)


def _entries(unit: Unit, sunk_only: bool, width: float, box: float, style: Style) -> list[Figure]:
    """The unit's name and boxes: beside each other if the boxes are as tall as two lines."""
    colours, voice = style.colours, style.voice
    columns, rows = extent(shapes_shown(unit)[0])
    ticks = portrait(unit, min(box, width * 0.7 / columns), style.pencil_look, WHITE, colours.ink)
    if sunk_only:
        ticks = row([ticks, _tick_box(voice.say(captions.SUNK), min(box, 4), style)], 1, down=0.5)
    size = max(style.type(), min(box * 2.6, 16) if style.large_print else min(box * 1.8, 11))
    name: list[Run] = [
        (unit.letter, True, colours.ink),
        (voice.unit_name(unit), False, colours.ink),
    ]
    free_form = unit.shape is None and unit.size > 2
    free = [(voice.say(captions.ANY_SHAPE), False, colours.wave)] if free_form else []
    gap = 2 * _SHAPE_GAP if sunk_only else _SHAPE_GAP
    most, all_boxes = min(width, _LONGEST_LABEL * style.zoom), row([ticks] * unit.count, gap)
    if rows > 1:
        # The letter is never left on a line by itself.
        opening = width_of(f"{unit.letter} {name[1][0].split()[0]} ", size, True)
        # In large print a third line would cost the grid too much.
        upper, lower = (name + free, []) if style.large_print else (name, free)
        label = prose(upper, min(max(two_line_width(upper, size), opening), most), size, TIGHT)
        label = stack([label, prose(lower, most, style.type())], 2 * TIGHT * size * POINT)
        if label.width + 1.2 + all_boxes.width <= width:
            return [row([label, all_boxes], 1.2, down=0.5)]
    label = prose(name + free, most, size, TIGHT)
    return [stack([label, row(run, gap)], 0.15) for run in across([ticks] * unit.count, width, gap)]


def _tick_box(word: str, box: float, style: Style) -> Figure:
    square = Figure(box, box, [Boxes([(0, 0, box, box)], WHITE, style.colours.ink, 0.25, box / 5)])
    return row([square, line(word, style.type(), style.colours.quiet)], 0.7, down=0.5)


def _countdown(shots: int, width: float, style: Style) -> Iterator[Figure]:
    """A box for each number of shots, down to none, in rows of this width."""
    size, ink = style.type(7.5), style.colours.ink
    wide, tall = width_of(str(shots), size) + 2.2, size * POINT + 0.9
    numbers, each = range(shots, -1, -1), int(width / wide)
    for start in range(0, len(numbers), each):
        run = numbers[start : start + each]
        marks: list[Mark] = [
            Boxes([(0, 0, len(run) * wide, tall)], WHITE, ink),
            Lines([((n * wide, 0), (n * wide, tall)) for n in range(1, len(run))], ink, 0.2),
            *(
                centred(((n + 0.5) * wide, tall / 2), str(left), size, ink)
                for n, left in enumerate(run)
            ),
        ]
        yield Figure(len(run) * wide, tall, marks)


def _tag(terrain: Terrain, name: str, width: float, height: float, style: Style) -> Figure:
    """The band's name. The sea's has a wave, which makes the bands the map's legend too."""
    middle, size = (width - 1.4) / 2, style.type()
    if terrain != "sea":
        return Figure(
            width, height, [centred((middle, height / 2), name, size, style.colours.ink, bold=True)]
        )
    wave = Figure(0, 0, [waves([Square(0, 0)], 9, style)])
    text = centred((middle, height / 2 - 0.9), name, size, style.colours.ink, bold=True)
    return Figure(width, height, [text, Placed(middle - 6.2, height / 2 - 6.3 + size / 8, wave)])
