"""The unit reference card: every unit in every turn, and what counts as touching."""

from math import isqrt

from papergen.game.grid import Square, block, extent
from papergen.game.rules import KEEP_CLEAR, Rules
from papergen.game.shapes import Shape, shape_of, turns
from papergen.game.units import Unit
from papergen.language import captions
from papergen.language.rules import spacing
from papergen.language.units import shape_and_terrain
from papergen.printing.draw.figures import Boxes, Figure, boxed, over, row, stack, wrapped
from papergen.printing.draw.style import WHITE, Style
from papergen.printing.draw.symbols import lettering, shape_picture, sign
from papergen.printing.draw.text import line, paragraph

_GAP = 2.6
_LARGEST_PICTURE = 6  # Longer shapes are drawn with smaller squares.
# Where a second unit starts, seen from the end of the first.
_MEETINGS = {(0, 2): captions.A_GAP, (1, 1): captions.CORNERS_MEET, (1, 0): captions.SIDES_MEET}


def card_blocks(rules: Rules, width: float, cell: float, style: Style) -> list[Figure]:
    """`cell` is the size of a square in the pictures."""
    half = (width - 2 * _GAP) / 2
    entries = [boxed(_entry(unit, half, cell, style), half) for unit in rules.units]
    pairs = [row(entries[start : start + 2], 2 * _GAP) for start in range(0, len(entries), 2)]
    return [*pairs, _touching(rules, width, cell, style)]


def _entry(unit: Unit, width: float, cell: float, style: Style) -> Figure:
    colours, side = style.colours, 7.4 * style.zoom
    tint = colours.tint(unit.terrain)
    letter = lettering((side / 2, side / 2), unit.letter, style.type(13), colours.ink)
    badge = Figure(side, side, [Boxes([(0, 0, side, side)], tint, colours.ink, 0.3, 1.2), *letter])
    room = width - side - _GAP
    shapes = turns(unit.shape) if unit.shape else _examples(unit.size)
    longest = max(max(extent(shape)) for shape in shapes)
    cell = min(cell, min(_LARGEST_PICTURE * cell, room / 2.2) / longest)
    pictures = [shape_picture(shape, cell, tint or colours.unit, colours.ink) for shape in shapes]
    if unit.shape is None and unit.size > 3:
        pictures.append(line(style.voice.say(captions.OR_OTHERS), style.type(7.5), colours.quiet))
    name = style.voice.unit_name(unit)
    details = [
        paragraph(f"×{unit.count}", room, style.type(10), colours.ink, lead=name),
        paragraph(shape_and_terrain(style.voice, unit), room, style.type(8.5), colours.quiet),
        Figure(0, 1),
        wrapped(pictures, room, _GAP),
    ]
    return row([badge, stack(details)], _GAP)


def _examples(size: int) -> list[Shape]:
    """Two free-form shapes: a compact one, and a straggling one."""
    compact = [Square(*divmod(index, isqrt(size - 1) + 1)) for index in range(size)]
    if size <= 2:
        return list(turns(shape_of(compact)))
    knobs = (size - 1) // 2 if size > 3 else 0
    last = size - knobs - 1
    straggling = block(Square(1, 0), Square(1, last)) + [
        Square(knob % 2 * 2, knob * last // max(knobs - 1, 1)) for knob in range(knobs)
    ]
    return [shape_of(compact), shape_of(straggling)]


def _touching(rules: Rules, width: float, cell: float, style: Style) -> Figure:
    touching, joined = spacing(style.voice, rules)
    text = paragraph(joined, width, style.type(9), style.colours.ink, lead=touching)
    pictures = (
        boxed(_meeting(step, step not in KEEP_CLEAR[rules.touching], cell, style), width / 3)
        for step in _MEETINGS
    )
    return stack([text, row(pictures)], 1.5)


def _meeting(step: tuple[int, int], allowed: bool, cell: float, style: Style) -> Figure:
    colours = style.colours
    end = Square(0, 2)
    start = end.moved(*step)
    paper = frozenset(block(Square(0, 0), Square(1, 5)))
    units = [(0, 0, 3 * cell, cell), (start.column * cell, start.row * cell, 2 * cell, cell)]
    grid = over(
        shape_picture(paper, cell, None, colours.quiet),
        [Boxes(units, colours.unit or WHITE, colours.ink, 0.6)],
    )
    colour, side = colours.ink if allowed else colours.fault, 2 * cell
    verdict = Figure(side, side, [sign("tick" if allowed else "cross", (0, 0), side, colour)])
    yes, no = _MEETINGS[step]
    caption = line(style.voice.say(yes if allowed else no), style.type(8.5), colour)
    return stack([row([grid, verdict], 1.5), caption], 1)
