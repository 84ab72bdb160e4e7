"""What every page has: a header with the game's title and code, and whose page it is."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

from papergen.game.game import Game
from papergen.language import captions
from papergen.printing.art.ornaments import clock, flagship, swell
from papergen.printing.draw.figures import Figure, Page, Placed, panel, row, shared, stack
from papergen.printing.draw.fonts import POINT, width_of
from papergen.printing.draw.style import Style
from papergen.printing.draw.symbols import blank
from papergen.printing.draw.text import LINE, TIGHT, fitted, line, on_baseline, paragraph

_GAP = 5
_WHO_GAP = 7  # after the title
_TITLE_SHARE = 0.42  # of a row that also says whose page it is
_MANY_LETTERS = 120  # With more in the name and the note, the label shrinks to make room.
_TALL_ACCENT = "[^aceinorsuyzиіе][\u0300-\u0315]"  # an accent above any but these short letters
_FOOT = 0.2  # for the outline of a box at the very bottom
_ONE_ROW = 250  # On a narrower page, at ordinary size, whose page it is takes a second row.
_BANNER, _SWELL = 10.4, 1.7  # the heights of the title's row, and of the waves under it


class PageHeading(NamedTuple):
    game: Game | None  # None only for a file that could not be read
    label: str  # such as "Player 1" or "How to play"
    name: str | None = None  # "" asks for a line to write it on
    note: str = ""  # such as whom this player is paired with
    second_player: bool = False  # The label has another colour, to tell the two sheets apart.
    facts: tuple[Literal["code", "time"], ...] = ("code", "time")  # what the top right corner says


def header_height(style: Style, width: float) -> float:
    banner = (_BANNER + _SWELL + 0.5) * style.zoom
    return banner if _one_row(style, width) else banner + _second_row(style) + 0.6


def body_height(style: Style) -> float:
    return style.height - header_height(style, style.width) - _FOOT


def page(heading: PageHeading, body: Figure, style: Style) -> Page:
    return Page(style.page, stack([header(heading, style, style.width), body]))


def header(heading: PageHeading, style: Style, width: float) -> Figure:
    """Always `header_height` tall, whatever is in it."""
    game, banner, one_row = heading.game, _BANNER * style.zoom, _one_row(style, width)
    ornament, start = _ornament(style, width)
    facts = _facts(game, heading.facts, style, width * 0.45) if game else Figure(0, 0)
    room = width - start - facts.width - _GAP
    name, about, variants = captions.titles(style.voice, game)
    share = _TITLE_SHARE if one_row else 1
    title, subtitle = _title(name, room * share, style), _subtitle(about, room * share, style)
    if one_row:
        taken = max(title.width, subtitle.width) + _WHO_GAP
        who = _who(heading, style, room - taken, banner - 0.6)
        room -= who.width + _WHO_GAP
    else:
        who = _who(heading, style, width, _second_row(style))
    # The variants are explained on the page itself, so they give way to the players' names.
    if variants and width_of(f"{about} · {variants}", style.type(), True) <= room:
        subtitle = _subtitle(f"{about} · {variants}", room, style)
    beside = start + max(title.width, subtitle.width) + _WHO_GAP, (banner - 0.6 - who.height) / 2
    under = 0, ornament.height + 1 + (_second_row(style) - who.height) / 2
    x, y = beside if one_row else under
    marks = [
        Placed(0, 0, ornament),
        Placed(width - facts.width, (banner - facts.height) / 2 - 0.3, facts),
        on_baseline(start, 5.2 * style.zoom, title),
        on_baseline(start, 9.4 * style.zoom, subtitle),
        Placed(x, y, who),
    ]
    return Figure(width, header_height(style, width), marks)


def _one_row(style: Style, width: float) -> bool:
    return width >= _ONE_ROW * style.zoom


def _second_row(style: Style) -> float:
    return max(6.2 * style.zoom, style.name_lines * (LINE - 0.06) * style.type() * POINT)


@lru_cache(maxsize=8)
def _ornament(style: Style, width: float) -> tuple[Figure, float]:
    """The ship on its waves, and where the title starts."""
    banner, colours = _BANNER * style.zoom, style.colours
    ship = flagship(banner + 0.9 * style.zoom, style.look)
    water = swell(width, _SWELL * style.zoom, colours.shallows, colours.wave)
    figure = Figure(width, banner + water.height, [Placed(0, 0, ship), Placed(0, banner, water)])
    return shared(figure), ship.width + 2


def _title(name: str, width: float, style: Style) -> Figure:
    # An accent on a tall letter would reach into the margin at the full size.
    accented = not name.isascii() and re.search(_TALL_ACCENT, unicodedata.normalize("NFD", name))
    size = style.type(15 if accented else 17.3)
    return fitted(name, width, size, style.type(), style.colours.ink, heavy=True)


def _subtitle(text: str, width: float, style: Style) -> Figure:
    return fitted(text, width, style.type(8), style.type(), style.colours.wave, bold=True)


@lru_cache(maxsize=2)
def _facts(game: Game, facts: tuple[str, ...], style: Style, width: float) -> Figure:
    """The code, and under it how long the game takes."""
    colours, small = style.colours, style.type(7.5)
    code = fitted(game.code, width, style.type(11), style.type(), colours.ink, bold=True)
    if code.width < width_of(game.code, style.type(), True):  # A code is no use when cut short.
        code = line(game.code, style.type(), colours.ink, bold=True)
    caption = line(style.voice.say(captions.GAME_CODE), small, colours.quiet)
    if caption.width + code.width + 1.5 < width * 0.8:
        code = row([caption, code], 1.5, down=0.75)
    time = line(captions.duration(style.voice, game), style.type(8), colours.quiet)
    time = row([clock(time.height * 0.8, colours.wave), time], 1, down=0.6)
    return stack([code if fact == "code" else time for fact in facts], across=1)


def _who(heading: PageHeading, style: Style, width: float, height: float) -> Figure:
    colours = style.colours
    most = width * 0.55 if heading.name is not None or heading.note else width
    if len(heading.name or "") + len(heading.note) > _MANY_LETTERS:
        most = min(most, width_of(heading.label, style.type(), True) + 5.1)
    words = fitted(heading.label, most - 5, style.type(11), style.type(), colours.ink, bold=True)
    fill = colours.other_badge if heading.second_player else colours.badge
    label = panel(words, (2.5, 0.6), fill, colours.ink, 5)
    room = width - label.width - 3
    if heading.name:
        return row([label, _names(heading, style, room, height)], 3, down=0.5)
    note = paragraph(heading.note, room, style.type(7.5), colours.quiet, spacing=TIGHT)
    if heading.name is None:
        return row([label, note], 3, down=0.5)
    word = line(style.voice.say(captions.NAME), style.type(8), colours.quiet)
    space = blank(max(min(room - word.width - 1.5, 55), 0), word.height * 0.85, style)
    return row([label, stack([row([word, space], 1.5), note], 0.2)], 3, down=0.7)


def _names(heading: PageHeading, style: Style, width: float, height: float) -> Figure:
    """The name with the note under it. They are made smaller, then wrapped, and only then cut."""
    ink, quiet, name = style.colours.ink, style.colours.quiet, heading.name or ""
    for size in (13, 11, 9, 8, 7):
        upper = paragraph(name, width, style.type(size), ink, bold=True, spacing=TIGHT)
        lower = paragraph(heading.note, width, style.type(size * 0.7), quiet, spacing=TIGHT)
        both = stack([upper, lower], -0.25)
        if both.height <= height:
            return both
    small = style.type()
    lines = [fitted(name, width, small, small, ink, bold=True)]
    return stack([*lines, fitted(heading.note, width, small, small, quiet)], -0.25)
