"""The rosters under the grids: each unit's picture on boxes to tick, and the variants' strips."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from papergen.game.grid import Square, Terrain, extent
from papergen.game.rules import Rules
from papergen.game.units import Unit
from papergen.language import captions
from papergen.language.units import has_any_shape
from papergen.printing.draw.figures import (
    Boxes,
    Figure,
    Lines,
    Mark,
    Placed,
    across,
    apart,
    batches,
    boxed,
    centred_in,
    over,
    panel,
    row,
    stack,
    wrapped,
)
from papergen.printing.draw.fonts import POINT, width_of
from papergen.printing.draw.style import WHITE, Style
from papergen.printing.draw.symbols import blank, roundel, waves
from papergen.printing.draw.text import TIGHT, Run, centred, line, prose, two_line_width
from papergen.printing.parts.portrait import portrait, shapes_shown

_ENTRY_GAP, _WIDEST_ENTRY_GAP = 2.2, 9
_BAND_GAP = 0.8
_PADDING = 1.3, 0.6
_LONGEST_LABEL = 60
_MOST_LINES = 3  # in one band, so that a long roster can part between pages
_LEAST_DETAILED = 6  # A pencil's mark would be lost among the details of a smaller box.

_TAG_GAP = 1.6  # after a terrain's name

# What follows each picture. Where hits are anonymous, the opponent's ships get a box for "sunk",
# and one's own get as wide a "space", so that the two rosters line up.
Beside = Literal["nothing", "sunk", "space"]


class Roster(NamedTuple):
    rules: Rules
    caption: str  # whose units these are
    salvo: str  # the captions of their owner's strips
    blockbuster: str
    beside: Beside = "nothing"

    def rows(self, width: float, box: float, style: Style) -> list[Figure]:
        """The caption and strips, then a band for each terrain. Pages can part between rows."""
        size = style.type(min(max(8.5, box * 1.9), 11))
        caption = line(self.caption, size, style.colours.wave, bold=True)
        bands = _bands(self.rules.units, self.beside, width, box, style)
        strips = list(self._strips(width, style, two_lines=False))
        shortest = min(bands, key=lambda band: band.least_width)
        room = width - caption.width - 4
        if len(bands) > 2 and not strips and shortest.least_width <= room:
            # The caption saves a line by sharing the shortest band's.
            first, *rest = _packed(
                sorted(bands, key=lambda band: band is not shortest), room, width, style
            )
            return [apart(caption, first, width), *rest]
        if row([caption, *strips], _ENTRY_GAP).width > width:
            strips = list(self._strips(width, style, two_lines=True))
        if row([caption, *strips], _ENTRY_GAP).width <= width:
            top = apart(caption, row(strips, _ENTRY_GAP, down=0.5), width, down=0.7)
        else:
            top = wrapped([*strips, caption], width, _ENTRY_GAP / 2, down=0.7)
        return [top, *_packed(bands, width, width, style)]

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


class _Band(NamedTuple):
    """Some units of one terrain."""

    terrain: Terrain
    tag: float  # the room for the terrain's name; none if everything is at sea
    lines: Sequence[list[Figure]]

    @property
    def least_width(self) -> float:
        widest = max(sum(entry.width + _ENTRY_GAP for entry in run) for run in self.lines)
        return self.tag + widest - _ENTRY_GAP + 2 * _PADDING[0]

    @property
    def height(self) -> float:
        return sum(max(entry.height for entry in entries) + 1 for entries in self.lines) - 1

    def drawn(self, width: float, height: float, style: Style) -> Figure:
        room, tint = width - self.tag - 2 * _PADDING[0], style.colours.tint(self.terrain)
        listed = centred_in(stack((_spaced(entries, room) for entries in self.lines), 1), 0, height)
        both = row([_tag(self.terrain, self.tag, listed.height, style), listed])
        if tint:
            return panel(both, _PADDING, tint, None, 1.6)
        band = panel(both, _PADDING, None, None)
        return over(band, [Lines([((0, 0), (band.width, 0))], style.colours.ink, 0.15, (0.3, 0.6))])


def _packed(bands: list[_Band], room: float, width: float, style: Style) -> list[Figure]:
    """Short bands share a row. The first row has only `room`."""
    rows, waiting = [], list(bands)
    while waiting:
        run = [waiting.pop(0)]
        spare = room - run[0].least_width
        while waiting and waiting[0].least_width + _BAND_GAP <= spare:
            spare -= waiting[0].least_width + _BAND_GAP
            run.append(waiting.pop(0))
        drawn = (
            band.drawn(band.least_width + spare / len(run), max(b.height for b in run), style)
            for band in run
        )
        rows.append(row(drawn, _BAND_GAP))
        room = width
    return rows


@lru_cache(maxsize=4)  # Both of a sheet's rosters usually have the same.
def _bands(
    units: tuple[Unit, ...], beside: Beside, width: float, box: float, style: Style
) -> list[_Band]:
    tags = {
        terrain: width_of(style.voice.say(name), style.type(), True) + _TAG_GAP
        for terrain, name in captions.TERRAINS.items()
    }
    tags["land"] = tags["sea"] = max(tags["land"], tags["sea"])
    if all(unit.terrain == "sea" for unit in units):
        tags["sea"] = 0
    bands = []
    for terrain, tag in tags.items():
        here = [unit for unit in units if unit.terrain == terrain]
        room = width - tag - 2 * _PADDING[0]
        entries = [entry for unit in here for entry in _entries(unit, beside, room, box, style)]
        lines = across(entries, room, _ENTRY_GAP)
        bands += [_Band(terrain, tag, some) for some in batches(lines, _MOST_LINES)]
    return bands


def _spaced(entries: list[Figure], width: float) -> Figure:
    spare = (width - sum(entry.width for entry in entries)) / max(len(entries) - 1, 1)
    return boxed(row(entries, min(spare, _WIDEST_ENTRY_GAP), down=0.5), width)


def _entries(unit: Unit, beside: Beside, width: float, box: float, style: Style) -> list[Figure]:
    """The unit's name and boxes: beside each other if the boxes are as tall as two lines."""
    colours, (columns, rows) = style.colours, extent(shapes_shown(unit)[0])
    look = style.look if beside == "sunk" else style.pencil_look
    if look == "light" and box < _LEAST_DETAILED:
        look = "faint"
    ticks = portrait(unit, min(box, width * 0.7 / columns), look, WHITE, colours.ink)
    if beside != "nothing":
        sunk = _tick_box(style.voice.say(captions.SUNK), min(box, 5), style)
        ticks = row([ticks, sunk if beside == "sunk" else Figure(sunk.width, sunk.height)], 1, 0.5)
    size = max(style.type(), min(box * 2.6, 16) if style.large_print else min(box * 1.65, 11))
    gap = box * (0.42 if beside == "nothing" else 0.6)  # so that two units never read as one
    most = min(width, _LONGEST_LABEL * style.zoom)
    if rows > 1:
        label, all_boxes = _label(unit, most, size, True, style), row([ticks] * unit.count, gap)
        if label.width + 1.2 + all_boxes.width <= width:
            return [row([label, all_boxes], 1.2, down=0.5)]
    label = _label(unit, most, size, False, style)
    return [stack([label, row(run, gap)], 0.15) for run in across([ticks] * unit.count, width, gap)]


@lru_cache(maxsize=64)
def _label(unit: Unit, width: float, size: float, narrow: bool, style: Style) -> Figure:
    colours, say = style.colours, style.voice.say
    letter = roundel(unit.letter, size, WHITE, colours.ink, snug=True)
    name: list[Run] = [(style.voice.unit_name(unit), False, colours.ink)]
    free = [(f"({say(captions.ANY_SHAPE)})", False, colours.wave)] if has_any_shape(unit) else []
    # In large print a third line would cost the grid too much.
    upper, lower = (name, free) if narrow and not style.large_print else (name + free, [])
    room = width - letter.width - 0.7
    words = prose(upper, min(two_line_width(upper, size), room) if narrow else room, size, TIGHT)
    if lower:
        words = stack([words, prose(lower, room, style.type())], TIGHT * size * POINT)
    return row([letter, words], 0.7, down=0.5)


def _tick_box(word: str, box: float, style: Style) -> Figure:
    square = Figure(box, box, [Boxes([(0, 0, box, box)], WHITE, style.colours.ink, 0.25, box / 5)])
    return row([square, line(word, style.type(), style.colours.quiet)], 0.7, down=0.5)


def _countdown(shots: int, width: float, style: Style) -> Iterator[Figure]:
    """A box for each number of shots, down to none, in rows of this width."""
    size, ink = style.type(7.5), style.colours.ink
    wide, tall = width_of(str(shots), size) + 2.2, size * POINT + 0.9
    for run in batches(range(shots, -1, -1), int(width / wide)):
        marks: list[Mark] = [
            Boxes([(0, 0, len(run) * wide, tall)], WHITE, ink),
            Lines([((n * wide, 0), (n * wide, tall)) for n in range(1, len(run))], ink, 0.2),
            *(
                centred(((n + 0.5) * wide, tall / 2), str(left), size, ink)
                for n, left in enumerate(run)
            ),
        ]
        yield Figure(len(run) * wide, tall, marks)


def _tag(terrain: Terrain, width: float, height: float, style: Style) -> Figure:
    """The band's name. The sea's has a wave, which makes the bands the map's legend too."""
    name = style.voice.say(captions.TERRAINS[terrain])
    middle, size = (width - _TAG_GAP) / 2, style.type()
    if terrain != "sea":
        return Figure(
            width, height, [centred((middle, height / 2), name, size, style.colours.ink, bold=True)]
        )
    wave = Figure(0, 0, [waves([Square(0, 0)], 9, style)])
    text = centred((middle, height / 2 - 0.9), name, size, style.colours.ink, bold=True)
    return Figure(width, height, [text, Placed(middle - 6.2, height / 2 - 6.3 + size / 8, wave)])
