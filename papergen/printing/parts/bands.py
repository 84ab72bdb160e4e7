"""The bands of a roster: for each terrain, its units' names and their pictures on boxes to tick."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from papergen.game.grid import Square, Terrain, extent
from papergen.game.units import Unit
from papergen.language import captions
from papergen.language.units import has_any_shape
from papergen.printing.draw.figures import (
    Boxes,
    Figure,
    Lines,
    Placed,
    batches,
    boxed,
    centred_in,
    in_rows,
    over,
    panel,
    row,
    stack,
)
from papergen.printing.draw.fonts import POINT, width_of
from papergen.printing.draw.style import WHITE, Look, Style
from papergen.printing.draw.symbols import roundel, waves
from papergen.printing.draw.text import TIGHT, Run, centred, line, prose, two_line_width
from papergen.printing.parts.portrait import portrait, shapes_shown

ENTRY_GAP, _WIDEST_ENTRY_GAP = 2.2, 9
_BAND_GAP = 0.8
_PADDING = 1.3, 0.4
_AIR, _LEAST_AIRY = 0.6, 5  # more height for a band, if its boxes show that there is room
_LONGEST_LABEL = 60
_MOST_LINES = 3  # in one band, so that a long roster can part between pages
_LEAST_DETAILED = 6  # A pencil's mark would be lost among the details of a smaller box.

_PICTURE_SHARE = 0.7  # the most of a band's width that one picture takes
_LARGEST_SUNK_BOX = 5
_TAG_GAP = 1.6  # after a terrain's name

# What follows each picture. Where hits are anonymous, the opponent's ships get a box for "sunk",
# and one's own get as wide a "space", so that the two rosters line up.
Beside = Literal["nothing", "sunk", "space"]
# A name's size in points: so many for each millimetre of a tick box, and a limit.
_NAME_GROWTH, _MOST_NAME = 1.65, 11
_LARGE_NAME_GROWTH, _MOST_LARGE_NAME = 2.6, 16  # in large print
_LABEL_GAP = 1.2  # between a unit's label and its boxes
_LETTER_GAP = 0.7  # between a unit's letter and its name


class Band(NamedTuple):
    """Some units of one terrain."""

    terrain: Terrain
    tag: float  # the room for the terrain's name; none if everything is at sea
    lines: Sequence[list[Figure]]
    air: float

    @property
    def least_width(self) -> float:
        """The band's width with its entries as close together as they may be."""
        widest = max(sum(entry.width + ENTRY_GAP for entry in run) for run in self.lines)
        return self.tag + widest - ENTRY_GAP + 2 * _PADDING[0]

    @property
    def height(self) -> float:
        """The height of the band's lines, with the gaps between them."""
        lines = sum(max(entry.height for entry in entries) + 1 for entries in self.lines)
        return lines - 1 + self.air

    def drawn(self, width: float, height: float, style: Style) -> Figure:
        """The band at this size, on its terrain's tint or else under a dotted line."""
        room, tint = width - self.tag - 2 * _PADDING[0], style.colours.tint(self.terrain)
        listed = centred_in(stack((_spaced(entries, room) for entries in self.lines), 1), 0, height)
        both = row([_terrain_tag(self.terrain, self.tag, listed.height, style), listed])
        if tint:
            return panel(both, _PADDING, tint, None, 1.6)
        band = panel(both, _PADDING, None, None)
        return over(band, [Lines([((0, 0), (band.width, 0))], style.colours.ink, 0.15, (0.3, 0.6))])


def in_band_rows(bands: list[Band], room: float, width: float, style: Style) -> list[Figure]:
    """Draw the bands in rows of this width, with short ones sharing a row.

    The first row is only `room` wide. Bands are stretched to fill their row.
    """
    rows, waiting = [], list(bands)
    while waiting:
        run = [waiting.pop(0)]
        spare = room - run[0].least_width
        while waiting and waiting[0].least_width + _BAND_GAP <= spare:
            spare -= waiting[0].least_width + _BAND_GAP
            run.append(waiting.pop(0))
        height = max(band.height for band in run)
        drawn = (band.drawn(band.least_width + spare / len(run), height, style) for band in run)
        rows.append(row(drawn, _BAND_GAP))
        room = width
    return rows


@lru_cache(maxsize=4)  # Both of a sheet's rosters usually have the same.
def bands_of(
    units: tuple[Unit, ...], beside: Beside, width: float, box: float, style: Style
) -> list[Band]:
    """Sort the units into a band for each terrain, or into several if a terrain has many."""
    bands, air = [], _AIR if box >= _LEAST_AIRY else 0
    for terrain, tag in _tag_widths(units, style).items():
        here = [unit for unit in units if unit.terrain == terrain]
        room = width - tag - 2 * _PADDING[0]
        entries = [entry for unit in here for entry in _entries(unit, beside, room, box, style)]
        lines = in_rows(entries, room, ENTRY_GAP)
        bands += [Band(terrain, tag, some, air) for some in batches(lines, _MOST_LINES)]
    return bands


def _tag_widths(units: tuple[Unit, ...], style: Style) -> dict[Terrain, float]:
    """The room for each terrain's name. Land and sea line up, and a force of ships needs none."""
    tags = {
        terrain: width_of(style.voice.say(name), style.type(), True) + _TAG_GAP
        for terrain, name in captions.TERRAINS.items()
    }
    tags["land"] = tags["sea"] = max(tags["land"], tags["sea"])
    if all(unit.terrain == "sea" for unit in units):
        tags["sea"] = 0
    return tags


def _spaced(entries: list[Figure], width: float) -> Figure:
    """The entries in a row of this width, spread out but never very far apart."""
    spare = (width - sum(entry.width for entry in entries)) / max(len(entries) - 1, 1)
    return boxed(row(entries, min(spare, _WIDEST_ENTRY_GAP), down=0.5), width)


def _entries(unit: Unit, beside: Beside, width: float, box: float, style: Style) -> list[Figure]:
    """A unit's name with boxes for each of its pieces: one entry, or several if they are many.

    The name goes beside boxes that are as tall as two lines, if there is room, and else above.
    """
    pieces = [_piece_boxes(unit, beside, width, box, style)] * unit.count
    size = _name_type(box, style)
    gap = box * (0.42 if beside == "nothing" else 0.6)  # so that two units never read as one
    most = min(width, _LONGEST_LABEL * style.zoom)
    _, rows = extent(shapes_shown(unit)[0])
    if rows > 1:
        label, all_boxes = _label(unit, most, size, style, narrow=True), row(pieces, gap)
        if label.width + _LABEL_GAP + all_boxes.width <= width:
            return [row([label, all_boxes], _LABEL_GAP, down=0.5)]
    label = _label(unit, most, size, style, narrow=False)
    return [stack([label, row(run, gap)], 0.15) for run in in_rows(pieces, width, gap)]


def _piece_boxes(unit: Unit, beside: Beside, width: float, box: float, style: Style) -> Figure:
    """One piece's picture on its tick boxes, and whatever goes `beside` it."""
    columns, _ = extent(shapes_shown(unit)[0])
    cell = min(box, width * _PICTURE_SHARE / columns)
    ticks = portrait(unit, cell, _look(beside, box, style), WHITE, style.colours.ink, style.voice)
    if beside == "nothing":
        return ticks
    sunk = tick_box(style.voice.say(captions.SUNK), min(box, _LARGEST_SUNK_BOX), style)
    return row([ticks, sunk if beside == "sunk" else Figure(sunk.width, sunk.height)], 1, 0.5)


def _look(beside: Beside, box: float, style: Style) -> Look:
    """How to paint a roster's pictures: pale, unless the tick goes in a box for "sunk" instead."""
    if beside == "sunk":
        return style.look
    if style.ink_saver:
        return "outline"
    return "faint" if box < _LEAST_DETAILED else "light"


def _name_type(box: float, style: Style) -> float:
    """The size in points of the units' names. It grows with the tick boxes, up to a limit."""
    if style.large_print:
        return max(style.type(), min(box * _LARGE_NAME_GROWTH, _MOST_LARGE_NAME))
    return max(style.type(), min(box * _NAME_GROWTH, _MOST_NAME))


@lru_cache(maxsize=64)
def _label(unit: Unit, width: float, size: float, style: Style, *, narrow: bool) -> Figure:
    """A unit's letter in a ring, and its name. A `narrow` label has the name on two lines."""
    colours, say = style.colours, style.voice.say
    letter = roundel(unit.letter, size, WHITE, colours.ink, snug=True)
    name: list[Run] = [(style.voice.unit_name(unit), False, colours.ink)]
    free = [(f"({say(captions.ANY_SHAPE)})", False, colours.wave)] if has_any_shape(unit) else []
    # In large print a third line would cost the grid too much.
    upper, lower = (name, free) if narrow and not style.large_print else (name + free, [])
    room = width - letter.width - _LETTER_GAP
    words = prose(upper, min(two_line_width(upper, size), room) if narrow else room, size, TIGHT)
    if lower:
        words = stack([words, prose(lower, room, style.type())], TIGHT * size * POINT)
    return row([letter, words], _LETTER_GAP, down=0.5)


def tick_box(word: str, box: float, style: Style) -> Figure:
    """A box to tick, followed by a word."""
    square = Figure(box, box, [Boxes([(0, 0, box, box)], WHITE, style.colours.ink, 0.25, box / 5)])
    return row([square, line(word, style.type(), style.colours.quiet)], 0.7, down=0.5)


def _terrain_tag(terrain: Terrain, width: float, height: float, style: Style) -> Figure:
    """A band's name. The sea's has a wave, which makes the bands the map's legend too."""
    name = style.voice.say(captions.TERRAINS[terrain])
    middle, size = (width - _TAG_GAP) / 2, style.type()
    if terrain != "sea":
        return Figure(
            width, height, [centred((middle, height / 2), name, size, style.colours.ink, bold=True)]
        )
    wave = Figure(0, 0, [waves([Square(0, 0)], 9, style)])
    text = centred((middle, height / 2 - 0.9), name, size, style.colours.ink, bold=True)
    return Figure(width, height, [text, Placed(middle - 6.2, height / 2 - 6.3 + size / 8, wave)])
