"""What every page has: a header with the game code. And flowing blocks on to pages."""

from collections.abc import Sequence
from typing import NamedTuple

from papergen.game.game import Game
from papergen.language import captions
from papergen.printing.draw.figures import (
    Figure,
    Lines,
    Page,
    Placed,
    apart,
    boxed,
    downwards,
    row,
    stack,
)
from papergen.printing.draw.style import Style
from papergen.printing.draw.symbols import blank
from papergen.printing.draw.text import fitted, line

COLUMN_GAP = 12
_GAP = 5
_ONE_ROW = 250  # On a narrower page, at ordinary size, the header takes two rows.


class Heading(NamedTuple):
    game: Game | None  # None only for a file that could not be read
    label: str  # such as "Player 1" or "How to play"
    name: str | None = None  # "" asks for a line to write it on
    note: str = ""  # in place of the game's title


def header_height(style: Style, width: float) -> float:
    return (9.6 if width >= _ONE_ROW * style.zoom else 14.2) * style.zoom


def header(heading: Heading, style: Style, width: float) -> Figure:
    """Always `header_height` tall, whatever is in it."""
    ink, quiet, small = style.colours.ink, style.colours.quiet, style.type(7.5)
    title = line(style.voice.say(captions.BATTLESHIPS), style.type(17), ink, bold=True)
    game = heading.game
    code = line(game.code if game else "", style.type(10.5), ink, bold=True)
    caption = line(style.voice.say(captions.GAME_CODE) if game else "", small, quiet)
    if title.width + caption.width + code.width + 2 * _GAP < width:
        code = row([caption, code], 1.5, down=0.75)
    note = heading.note or (captions.game_title(style.voice, game) if game else "")
    about = fitted(note, width * 0.42, small, style.type(), quiet)
    if width >= _ONE_ROW * style.zoom:
        right = stack([code, about], -0.2, across=1)
        who = _who(heading, style, width - title.width - right.width - 3 * _GAP)
        text = apart(row([title, who], 1.5 * _GAP, down=0.78), right, width)
    else:
        who = _who(heading, style, width - about.width - _GAP)
        text = stack([apart(title, code, width), apart(who, about, width, down=0.8)], -0.6)
    height = header_height(style, width)
    rule = Lines([((0, height - 1.5), (width, height - 1.5))], ink, 0.3)
    return Figure(width, height, [Placed(0, 0, text), rule])


def _who(heading: Heading, style: Style, width: float) -> Figure:
    ink, size = style.colours.ink, style.type(12)
    label = fitted(heading.label, width, size, style.type(), style.colours.wave, bold=True)
    room = width - label.width - _GAP
    if heading.name is None or room < 4 * _GAP:
        return label
    if heading.name:
        return row([label, fitted(heading.name, room, size, style.type(), ink)], _GAP, down=0.78)
    word = line(style.voice.say(captions.NAME), style.type(8), style.colours.quiet)
    space = blank(min(room - word.width - 1.5, 60), word.height * 0.85, style)
    return row([label, row([word, space], 1.5)], _GAP, down=0.78)


def body_height(style: Style) -> float:
    return style.height - header_height(style, style.width)


def page(heading: Heading, body: Figure, style: Style) -> Page:
    return Page(style.page, stack([header(heading, style, style.width), body]))


def column_width(style: Style) -> float:
    """Landscape pages have two columns, so that lines stay short enough to read."""
    return (style.width - COLUMN_GAP) / 2 if style.landscape else style.width


def columns(
    blocks: Sequence[Figure], style: Style, gap: float, *, even: bool = False
) -> list[Figure]:
    """Blocks of `column_width`, in as many columns as they fill. `even` balances one page's two."""
    runs = downwards(blocks, body_height(style) - gap, gap)
    if even and style.landscape and len(runs) <= 2 < len(blocks):
        splits = ([list(blocks[:cut]), list(blocks[cut:])] for cut in range(1, len(blocks)))
        runs = min(splits, key=lambda pair: max(stack(run, gap).height for run in pair))
    return [boxed(stack(run, gap), column_width(style)) for run in runs]


def bodies(filled: list[Figure], style: Style, gap: float) -> list[Figure]:
    """Columns, gathered into the bodies of pages."""
    each = 2 if style.landscape else 1
    groups = (filled[start : start + each] for start in range(0, len(filled), each))
    return [stack([Figure(0, gap), row(group, COLUMN_GAP)]) for group in groups]
