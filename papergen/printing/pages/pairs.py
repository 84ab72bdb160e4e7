"""The teacher's list of who plays which game."""

from collections.abc import Sequence
from typing import NamedTuple

from papergen.language import captions
from papergen.printing.draw.figures import Figure, Page, boxed, downwards, panel, row, stack
from papergen.printing.draw.fonts import width_of
from papergen.printing.draw.style import Style
from papergen.printing.draw.text import paragraph
from papergen.printing.parts.header import PageHeading, body_height, page

_GAP = 4
_PADDING = 3, 1.5


class Pair(NamedTuple):
    number: int
    names: Sequence[str]  # one for each side, so only one in a solo game
    code: str


def pair_pages(heading: PageHeading, pairs: Sequence[Pair], style: Style) -> list[Page]:
    say, colours, size = style.voice.say, style.colours, style.type(10.5)
    sides = [say(captions.PLAYER, number=number) for number in (1, 2)]
    if len(pairs[0].names) == 1:
        sides = [say(captions.NAME)]
    titles = [say(captions.GAME_COLUMN), *sides, say(captions.GAME_CODE)]
    first = max(width_of(text, size, True) for text in (titles[0], "000")) + 1
    last = max(width_of(text, size, True) for text in (titles[-1], *(pair.code for pair in pairs)))
    last = min(last + 1, style.width / 3)
    room = style.width - 2 * _PADDING[0] - first - last - _GAP
    widths = [first, *[room / len(sides) - _GAP] * len(sides), last]

    def cells(texts: list[str], *, all_bold: bool) -> Figure:
        ends = 0, len(texts) - 1
        parts = (
            boxed(paragraph(text, width, size, colours.ink, bold=all_bold or at in ends), width)
            for at, (text, width) in enumerate(zip(texts, widths, strict=True))
        )
        return row(parts, _GAP)

    top = panel(cells(titles, all_bold=True), _PADDING, colours.shallows, colours.wave, 1.6)
    edge = None if colours.sea else colours.ink
    lines = (cells([str(pair.number), *pair.names, pair.code], all_bold=False) for pair in pairs)
    entries = [panel(line, _PADDING, colours.sea, edge, 1.6) for line in lines]
    runs = downwards(entries, body_height(style) - top.height - 3, 1)
    return [page(heading, stack([Figure(0, 1), top, *run], 1), style) for run in runs]
