"""The teacher's list of who plays which game."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from papergen.language import captions
from papergen.printing.draw.figures import Figure, Page, Point, boxed, in_columns, panel, row, stack
from papergen.printing.draw.fonts import POINT, width_of
from papergen.printing.draw.style import WHITE, Style
from papergen.printing.draw.text import LINE, line, paragraph
from papergen.printing.parts.header import PageHeading, body_height, page

_GAP = 4
_PADDING = 3, 1.5
_PADDING_ROUND_A_BOX = 3, 0.9
_TYPE, _ROUND_TYPE = 10.5, 13
_CORNER = 1.6  # the radius of each line's panel
_LINE_GAP = 1
_ABOVE_A_ROUND = 3


class Pair(NamedTuple):
    """One line of the list: a game's number, its players and its code."""

    number: int
    names: Sequence[str]  # one for each side, so only one in a solo game
    code: str
    round: int | None = None  # None in a kit without rounds

    @property
    def has_a_winner(self) -> bool:
        """Whether the line has room to write who won, as a game for two has in a round."""
        return bool(self.round) and len(self.names) > 1


def pair_pages(heading: PageHeading, pairs: Sequence[Pair], style: Style) -> list[Page]:
    """A table for each round, with a line for each game, on as many pages as it takes.

    A round is parted only if it is too long for a page, and each part then repeats the titles.
    """
    titles = _titles(pairs[0], style)
    widths = _widths(titles, pairs, style)
    bar = title_bar(row(_cells(titles, widths, style, all_bold=True), _GAP), _PADDING, style)
    margin = Figure(0, _LINE_GAP)
    room = body_height(style) - 2 * _LINE_GAP
    tables = []
    for number, games in groupby(pairs, lambda pair: pair.round):
        top = stack([_round_title(number, style), bar], _LINE_GAP)
        lines = [_line(pair, widths, style) for pair in games]
        parts = in_columns(lines, room - top.height - _LINE_GAP, _LINE_GAP)
        tables += [stack([top, *some], _LINE_GAP) for some in parts]
    return [
        page(heading, stack([margin, stack(some, _ABOVE_A_ROUND)], _LINE_GAP), style)
        for some in in_columns(tables, room, _ABOVE_A_ROUND)
    ]


def title_bar(titles: Figure, padding: Point, style: Style) -> Figure:
    """A table's titles on their panel."""
    return panel(titles, padding, style.colours.shallows, style.colours.wave, _CORNER)


def entry(cells: Figure, padding: Point, style: Style) -> Figure:
    """One line of a table on its panel, which is outlined where it has no tint."""
    colours = style.colours
    return panel(cells, padding, colours.sea, None if colours.sea else colours.ink, _CORNER)


def box_to_fill(width: float, style: Style) -> Figure:
    """A white box to write in, a little taller than a line of the table's type."""
    height = LINE * POINT * style.type(_TYPE) + 2 * (_PADDING[1] - _PADDING_ROUND_A_BOX[1])
    return panel(Figure(width, height), (0, 0), WHITE, style.colours.wave, _CORNER / 2)


def _round_title(number: int | None, style: Style) -> Figure:
    """The words "Round 2", or nothing in a kit without rounds."""
    if not number:
        return Figure(0, 0)
    text = style.voice.say(captions.ROUND, number=number)
    return line(text, style.type(_ROUND_TYPE), style.colours.wave, heavy=True)


def _titles(pair: Pair, style: Style) -> list[str]:
    """The columns' titles: the game, each player or just a name, any winner, and the code."""
    say = style.voice.say
    sides = [say(captions.PLAYER, number=number) for number in (1, 2)]
    if len(pair.names) == 1:
        sides = [say(captions.NAME)]
    if pair.has_a_winner:
        sides.append(say(captions.WINNER))
    return [say(captions.GAME_COLUMN), *sides, say(captions.GAME_CODE)]


def _widths(titles: list[str], pairs: Sequence[Pair], style: Style) -> list[float]:
    """The columns' widths. The number and the code get what they need, and names share the rest."""
    size, (game, *sides, code) = style.type(_TYPE), titles
    first = max(width_of(text, size, True) for text in (game, "000", str(pairs[-1].number))) + 1
    last = max(width_of(text, size, True) for text in (code, *(pair.code for pair in pairs)))
    last = min(last + 1, style.width / 3)
    room = style.width - 2 * _PADDING[0] - first - last - _GAP
    return [first, *[room / len(sides) - _GAP] * len(sides), last]


def _line(pair: Pair, widths: list[float], style: Style) -> Figure:
    """One game's line of the table."""
    texts = [str(pair.number), *pair.names, *[""] * pair.has_a_winner, pair.code]
    cells = _cells(texts, widths, style, all_bold=False)
    if not pair.has_a_winner:
        return entry(row(cells, _GAP), _PADDING, style)
    cells[-2] = box_to_fill(widths[-2], style)
    return entry(row(cells, _GAP, down=0.5), _PADDING_ROUND_A_BOX, style)


def _cells(texts: list[str], widths: list[float], style: Style, *, all_bold: bool) -> list[Figure]:
    """The cells of one line of the table. Its first and last are always bold."""
    size, ink, ends = style.type(_TYPE), style.colours.ink, (0, len(texts) - 1)
    return [
        boxed(paragraph(text, width, size, ink, bold=all_bold or at in ends), width)
        for at, (text, width) in enumerate(zip(texts, widths, strict=True))
    ]
