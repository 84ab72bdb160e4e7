"""The foot of the unit cards: the rule on touching, with a picture of each case."""

from typing import NamedTuple

from papergen.game.grid import Square, block
from papergen.game.rules import Rules
from papergen.game.shapes import shape_of
from papergen.language import captions
from papergen.language.placing import touching
from papergen.printing.art.units import Subject, art_of, picture
from papergen.printing.draw.figures import Figure, Placed, boxed, row, stack
from papergen.printing.draw.style import Style
from papergen.printing.draw.symbols import Pencil, sign, squares
from papergen.printing.draw.text import paragraph
from papergen.printing.parts.points import crossings, dots


class _Meeting(NamedTuple):
    """One way for two units to lie near each other."""

    caption: str
    step: tuple[int, int]  # down and right, from the end of the first to the start of the second
    allowed: bool


_GAP_BETWEEN, _AT_A_CORNER, _SIDE_TO_SIDE = (0, 2), (1, 1), (1, 0)
_MEETINGS = {
    "never": [
        _Meeting(captions.A_GAP, _GAP_BETWEEN, allowed=True),
        _Meeting(captions.CORNERS_MEET, _AT_A_CORNER, allowed=False),
        _Meeting(captions.SIDES_MEET, _SIDE_TO_SIDE, allowed=False),
    ],
    "corners": [
        _Meeting(captions.CORNERS_MAY_MEET, _AT_A_CORNER, allowed=True),
        _Meeting(captions.SIDES_MEET, _SIDE_TO_SIDE, allowed=False),
    ],
    "allowed": [],
}


def touching_rule(rules: Rules, width: float, style: Style) -> Figure:
    """The rule in words, above its pictures. They show ships, if the force has any."""
    words = touching(style.voice, rules)
    text = paragraph(words, width, style.type(9), style.colours.ink, bold=True)
    has_ships = any(unit.terrain == "sea" for unit in rules.units)
    art = "ship" if has_ships else art_of(rules.units[0])
    each = min(width / 3, 60 * style.zoom)
    pictures = (_pictured(meeting, art, each, style) for meeting in _MEETINGS[rules.touching])
    return stack([text, row(pictures)], 1.2)


def _pictured(meeting: _Meeting, art: Subject, width: float, style: Style) -> Figure:
    """Two units that meet in this way, with a tick or a cross, above a caption."""
    cell = min(width / 9, 5.4 * style.zoom)
    colour, side = style.colours.ink if meeting.allowed else style.colours.fault, 1.7 * cell
    verdict = sign(Pencil.TICK if meeting.allowed else Pencil.CROSS, (0, 0), side, colour)
    grid = _two_units(art, meeting.step, cell, style)
    words = paragraph(style.voice.say(meeting.caption), width - 2, style.type(8), colour)
    return boxed(stack([row([grid, Figure(side, side, [verdict])], 1.2, 0.5), words], 0.6), width)


def _two_units(art: Subject, step: tuple[int, int], cell: float, style: Style) -> Figure:
    """A grid of five by two, with one unit of two squares at its start and another a step away."""
    colours = style.colours
    paper, start = frozenset(block(Square(0, 0), Square(1, 4))), Square(0, 1).moved(*step)
    unit = picture(art, shape_of([Square(0, 0), Square(0, 1)]), cell, style.look)
    layers = [
        Placed(0, 0, squares(paper, cell, colours.sea if art == "ship" else colours.land, None)),
        Placed(0, 0, unit),
        Placed(start.column * cell, start.row * cell, unit),
    ]
    if style.voice.labels.on_crossings:
        taken = frozenset({Square(0, 0), Square(0, 1), start, start.moved(0, 1)})
        lines = [crossings(paper, cell, colours.quiet), dots(taken, cell, colours.ink)]
    else:
        lines = [squares(paper, cell, None, colours.quiet)]
    layers += [Placed(0, 0, each) for each in lines]
    return Figure(5 * cell, 2 * cell, layers)
