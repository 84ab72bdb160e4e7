"""The teacher's list of who plays which game."""

from collections.abc import Sequence
from typing import NamedTuple

from papergen.language import captions
from papergen.printing.draw.figures import Figure, Page, boxed, in_columns, panel, row, stack
from papergen.printing.draw.fonts import width_of
from papergen.printing.draw.style import Style
from papergen.printing.draw.text import paragraph
from papergen.printing.parts.header import PageHeading, body_height, page

_GAP = 4
_PADDING = 3, 1.5
_TYPE = 10.5
_CORNER = 1.6  # the radius of each line's panel
_LINE_GAP = 1


class Pair(NamedTuple):
    """One line of the list: a game's number, its players and its code."""

    number: int
    names: Sequence[str]  # one for each side, so only one in a solo game
    code: str


def pair_pages(heading: PageHeading, pairs: Sequence[Pair], style: Style) -> list[Page]:
    """A table with a line for each game, on as many pages as it takes. Each repeats the titles."""
    colours, titles = style.colours, _titles(pairs, style)
    widths = _widths(titles, pairs, style)
    top = _cells(titles, widths, style, all_bold=True)
    top = panel(top, _PADDING, colours.shallows, colours.wave, _CORNER)
    edge = None if colours.sea else colours.ink
    lines = []
    for pair in pairs:
        cells = _cells([str(pair.number), *pair.names, pair.code], widths, style, all_bold=False)
        lines.append(panel(cells, _PADDING, colours.sea, edge, _CORNER))
    margin = Figure(0, _LINE_GAP)
    room = body_height(style) - top.height - 3 * _LINE_GAP  # the margin, and a gap each side of top
    pagefuls = in_columns(lines, room, _LINE_GAP)
    return [page(heading, stack([margin, top, *some], _LINE_GAP), style) for some in pagefuls]


def _titles(pairs: Sequence[Pair], style: Style) -> list[str]:
    """The columns' titles: the game, each player or just a name, and the code."""
    say = style.voice.say
    sides = [say(captions.PLAYER, number=number) for number in (1, 2)]
    if len(pairs[0].names) == 1:
        sides = [say(captions.NAME)]
    return [say(captions.GAME_COLUMN), *sides, say(captions.GAME_CODE)]


def _widths(titles: list[str], pairs: Sequence[Pair], style: Style) -> list[float]:
    """The columns' widths. The number and the code get what they need, and names share the rest."""
    size, (game, *sides, code) = style.type(_TYPE), titles
    first = max(width_of(text, size, True) for text in (game, "000")) + 1
    last = max(width_of(text, size, True) for text in (code, *(pair.code for pair in pairs)))
    last = min(last + 1, style.width / 3)
    room = style.width - 2 * _PADDING[0] - first - last - _GAP
    return [first, *[room / len(sides) - _GAP] * len(sides), last]


def _cells(texts: list[str], widths: list[float], style: Style, *, all_bold: bool) -> Figure:
    """One line of the table. Its first and last cells are always bold."""
    size, ink, ends = style.type(_TYPE), style.colours.ink, (0, len(texts) - 1)
    cells = (
        boxed(paragraph(text, width, size, ink, bold=all_bold or at in ends), width)
        for at, (text, width) in enumerate(zip(texts, widths, strict=True))
    )
    return row(cells, _GAP)
