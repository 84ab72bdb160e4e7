"""The teacher's list of who plays which game."""

from collections.abc import Sequence
from typing import NamedTuple

from papergen.language import captions
from papergen.printing.draw.figures import Figure, Page, boxed, downwards, panel, row, stack
from papergen.printing.draw.fonts import width_of
from papergen.printing.draw.style import Colour, Style
from papergen.printing.draw.text import paragraph
from papergen.printing.parts.header import Heading, body_height, page

_GAP = 4
_PADDING = 3, 1.5


class Pair(NamedTuple):
    number: int
    names: Sequence[str]  # one for each side, so only one in a solo game
    code: str


def pair_pages(heading: Heading, pairs: Sequence[Pair], style: Style) -> list[Page]:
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

    def entry(
        texts: list[str], bold: Sequence[bool], fill: Colour | None, edge: Colour | None
    ) -> Figure:
        cells = (
            boxed(
                paragraph("" if b else text, width, size, colours.ink, lead=text if b else ""),
                width,
            )
            for text, b, width in zip(texts, bold, widths, strict=True)
        )
        return panel(row(cells, _GAP), _PADDING, fill, edge, 1.6)

    top = entry(titles, [True] * len(titles), colours.shallows, colours.wave)
    bold = [True, *[False] * len(sides), True]
    entries = [
        entry(
            [str(pair.number), *pair.names, pair.code],
            bold,
            colours.sea,
            None if colours.sea else colours.ink,
        )
        for pair in pairs
    ]
    runs = downwards(entries, body_height(style) - top.height - 3, 1)
    return [page(heading, stack([Figure(0, 1), top, *run], 1), style) for run in runs]
