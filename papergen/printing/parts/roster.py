"""The rosters under the grids: a tick box for each square of each unit, and the variants' boxes."""

from collections.abc import Iterator
from typing import NamedTuple

from papergen.game.grid import TERRAINS, Terrain
from papergen.game.rules import Rules
from papergen.game.units import Unit
from papergen.language import captions
from papergen.printing.draw.figures import Boxes, Figure, Mark, across, apart, circles, row, stack
from papergen.printing.draw.fonts import POINT, width_of
from papergen.printing.draw.style import Style
from papergen.printing.draw.symbols import blank, shape_picture, waves
from papergen.printing.draw.text import centred, line, paragraph

_ENTRY_GAP = 3.5
_WIDEST_ENTRY_GAP = 9
_SHAPE_GAP = 1.6
_LONGEST_LABEL = 60


class Roster(NamedTuple):
    rules: Rules
    caption: str  # whose units these are
    mine: bool  # whose shots and blockbuster it counts
    sunk_only: bool = False  # Where hits are anonymous, all that one learns is what has sunk.

    def rows(self, width: float, box: float, style: Style) -> list[Figure]:
        """A band for each terrain, in rows that can be parted between pages."""
        bands = [t for t in TERRAINS if any(unit.terrain == t for unit in self.rules.units)]
        tags = map(style.voice.say, captions.TERRAINS.values())
        widest = max(width_of(tag, style.type(), True) for tag in tags)
        tag_width = widest + 2.4 if bands != ["sea"] else 0
        room = width - tag_width - 2
        caption = line(self.caption, style.type(9), style.colours.wave, bold=True)
        rows: list[Figure] = []
        for terrain in bands:
            units = [unit for unit in self.rules.units if unit.terrain == terrain]
            entries = [entry for unit in units for entry in self._unit(unit, room, box, style)]
            variants = list(self._variants(room, box, style)) if terrain == bands[-1] else []
            for run in across(entries + variants, room, _ENTRY_GAP):
                kept = 0 if rows else caption.width + _ENTRY_GAP
                spare = (room - kept - sum(entry.width for entry in run)) / max(len(run) - 1, 1)
                listed = row(run, max(_ENTRY_GAP, min(spare, _WIDEST_ENTRY_GAP)))
                tag = _tag(terrain, tag_width, listed.height, style)
                rows.append(row([Figure(tag_width, 0) if run[0] in variants else tag, listed], 2))
        # The caption takes a line of its own only if the first row leaves it no room.
        if rows[0].width + caption.width + _ENTRY_GAP <= width + 1e-6 and tag_width:
            return [apart(rows[0], caption, width, down=0), *rows[1:]]
        return [stack([caption, rows[0]], 0.8), *rows[1:]]

    def _unit(self, unit: Unit, width: float, box: float, style: Style) -> Iterator[Figure]:
        name, ticks = style.voice.unit_name(unit), _ticks(unit, box, style)
        if self.sunk_only:
            name = f"{name} ({unit.size})"
            ticks = _tick_box(style.voice.say(captions.SUNK), box, style)
        gap = _SHAPE_GAP if unit.shape and not self.sunk_only else 2 * _SHAPE_GAP
        boxes = [ticks] * unit.count
        if not (unit.shape or self.sunk_only or unit.size < 3):
            words = line(style.voice.say(captions.ANY_SHAPE), style.type(), style.colours.quiet)
            boxes[-1] = row([ticks, words], 1, down=0.5) if ticks.width < width / 2 else ticks
        return _entries(unit.letter, name, boxes, gap, width, style)

    def _variants(self, width: float, box: float, style: Style) -> Iterator[Figure]:
        if self.rules.salvo:
            shots = self.rules.salvo.opening_shots(self.rules.units)
            strip = [_numbered(left, shots, style) for left in range(shots, -1, -1)]
            lead = style.voice.say(captions.MY_SALVO if self.mine else captions.THEIR_SALVO)
            yield from _entries(lead, "", strip, 0, width, style)
        if self.rules.blockbuster:
            used = _tick_box(style.voice.say(captions.USED_AT), 1.2 * box, style)
            note = row([used, blank(9 * style.zoom, used.height, style)], 1)
            lead = captions.MY_BLOCKBUSTER if self.mine else captions.THEIR_BLOCKBUSTER
            yield from _entries(style.voice.say(lead), "", [note], 0, width, style)


def _entries(
    lead: str, name: str, boxes: list[Figure], gap: float, width: float, style: Style
) -> Iterator[Figure]:
    room = min(width, _LONGEST_LABEL * style.zoom)
    label = paragraph(name, room, style.type(7.5), style.colours.ink, lead=lead)
    return (stack([label, row(run, gap)], 0.25) for run in across(boxes, width, gap))


def _ticks(unit: Unit, box: float, style: Style) -> Figure:
    if unit.shape:
        return shape_picture(unit.shape, box, None, style.colours.ink)
    # A heap of circles, since boxes in a row would suggest a line.
    step = 0.54 * box
    centres = [(box / 2 + n * step, box / 2 + n % 2 * 0.94 * box) for n in range(unit.size)]
    heap = circles(centres, 0.47 * box, None, style.colours.ink)
    return Figure(box + (unit.size - 1) * step, box * min(unit.size, 1.94), [heap])


def _tick_box(word: str, box: float, style: Style) -> Figure:
    square = Figure(box, box, [Boxes([(0, 0, box, box)], None, style.colours.ink)])
    return row([square, line(word, style.type(), style.colours.quiet)], 0.8, down=0.5)


def _numbered(number: int, largest: int, style: Style) -> Figure:
    size, ink = style.type(8), style.colours.ink
    width, height = width_of(str(largest), size) + 2.5, size * POINT + 2
    text = centred((width / 2, height / 2), str(number), size, ink)
    return Figure(width, height, [Boxes([(0, 0, width, height)], None, ink), text])


def _tag(terrain: Terrain, width: float, height: float, style: Style) -> Figure:
    """The band's name on its terrain's tint, which makes it the map's legend too."""
    colours = style.colours
    marks: list[Mark] = [
        Boxes([(0, 0, width, height)], colours.tint(terrain), colours.quiet, 0.1, 1)
    ]
    rise = 0.0
    if terrain == "sea":
        rise = 0.7
        marks.append(waves([(width - 8, height - 8)], 8, style))
    middle = (width / 2, height / 2 - rise)
    name = style.voice.say(captions.TERRAINS[terrain])
    marks.append(centred(middle, name, style.type(), colours.ink, bold=True))
    return Figure(width, height, marks)
