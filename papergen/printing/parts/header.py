"""What every page has: a header with the game's title and code, and whose page it is."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

from papergen.game.game import Game
from papergen.language import captions
from papergen.printing.art.ornaments import clock, flagship, swell
from papergen.printing.draw.figures import Figure, Page, Placed, apart, row, shared, stack
from papergen.printing.draw.fonts import POINT, width_of
from papergen.printing.draw.style import Style
from papergen.printing.draw.text import LINE, fitted, line, on_baseline
from papergen.printing.parts import slim_header as slim
from papergen.printing.parts.whose import label_badge, slim_who, with_name

_GAP = 5
_WHO_GAP = 7  # after the title
_TITLE_BASELINE, _SUBTITLE_BASELINE = 5.2, 9.4
_TITLE_SHARE = 0.42  # of a row that also says whose page it is
_FACTS_SHARE = 0.45  # of the width, for the code and the game's length
_TALL_ACCENT = "[^aceinorsuyzиіе][\u0300-\u0315]"  # an accent above any but these short letters
_FOOT = 0.2  # for the outline of a box at the very bottom
_ONE_ROW = 250  # On a narrower page, at ordinary size, whose page it is takes a second row.
_BANNER, _SWELL = 10.4, 1.7  # the heights of the title's row, and of the waves under it
_CODE_GAP = 1.5  # between the game code and its caption
_FULLEST_FACTS = 0.8  # Two facts go side by side only within this share of the width.


class PageHeading(NamedTuple):
    """What a page's header says."""

    game: Game | None  # None only for a file that could not be read
    label: str  # such as "Player 1" or "How to play"
    name: str | None = None  # "" asks for a line to write it on
    note: str = ""  # such as whom this player is paired with
    second_player: bool = False  # The label has another colour, to tell the two sheets apart.
    facts: tuple[Literal["code", "time"], ...] = ("code", "time")  # what the top right corner says
    mission: str = ""  # It pairs the pages of a solo game, and stands under the code.


def header_height(style: Style, width: float) -> float:
    """The height of a header of this width, which has one row or two."""
    if _is_slim(style, width):
        return slim.height(style)
    banner = (_BANNER + _SWELL + 0.5) * style.zoom
    return banner if _one_row(style, width) else banner + _second_row_height(style) + 0.6


def body_height(style: Style) -> float:
    """The height that a page has left under its header."""
    return style.height - header_height(style, style.width) - _FOOT


def page(heading: PageHeading, body: Figure, style: Style) -> Page:
    """A whole page: the header, and the body under it."""
    return Page(style.page, stack([header(heading, style, style.width), body]))


def header(heading: PageHeading, style: Style, width: float) -> Figure:
    """The ship, the title, whose page it is and the game's code, above a band of waves.

    It is always `header_height` tall, whatever is in it.
    """
    game, banner = heading.game, _BANNER * style.zoom
    if game and _is_slim(style, width):
        return slim.slim_header(game, _slim_row(heading, style, width), width, style)
    ornament, start = _ship_and_waves(style, width)
    facts = Figure(0, 0)
    if game:
        facts = _facts(game, heading.facts, heading.mission, style, width * _FACTS_SHARE)
    room = width - start - facts.width - _GAP
    if _one_row(style, width):
        title, subtitle, who = _titles_and_who(heading, room, banner - 0.6, style)
        who_at = (
            start + max(title.width, subtitle.width) + _WHO_GAP,
            (banner - 0.6 - who.height) / 2,
        )
    else:
        title, subtitle = _titles(game, room, room, style)
        who = _who(heading, style, width, _second_row_height(style))
        who_at = 0, ornament.height + 1 + (_second_row_height(style) - who.height) / 2
    marks = [
        Placed(0, 0, ornament),
        Placed(width - facts.width, (banner - facts.height) / 2 - 0.3, facts),
        on_baseline(start, _TITLE_BASELINE * style.zoom, title),
        on_baseline(start, _SUBTITLE_BASELINE * style.zoom, subtitle),
        Placed(*who_at, who),
    ]
    return Figure(width, header_height(style, width), marks)


def _titles_and_who(
    heading: PageHeading, width: float, height: float, style: Style
) -> tuple[Figure, Figure, Figure]:
    """The title, the subtitle and whose page it is, sized to share one row of this width.

    The variants are explained on the page itself, so they get only the room that names leave.
    """
    share = width * _TITLE_SHARE
    taken = max(text.width for text in _titles(heading.game, share, 0, style)) + _WHO_GAP
    who = _who(heading, style, width - taken, height)
    return *_titles(heading.game, share, width - (who.width + _WHO_GAP), style), who


def _titles(game: Game | None, width: float, widest: float, style: Style) -> tuple[Figure, Figure]:
    """The title and the subtitle, within `width`.

    The subtitle goes on to name the variants, if it then fits within `widest`.
    """
    name, about, variants = captions.titles(style.voice, game)
    title, with_variants = _title(name, width, style), f"{about} · {variants}"
    if variants and width_of(with_variants, style.type(), True) <= widest:
        return title, _subtitle(with_variants, widest, style)
    return title, _subtitle(about, width, style)


def _is_slim(style: Style, width: float) -> bool:
    """Whether this is a sheet that shares its page, and is too narrow for the usual header."""
    return style.per_page > 1 and not _one_row(style, width)


def _slim_row(heading: PageHeading, style: Style, width: float) -> Figure:
    """A slim header's second row: whose sheet it is, and on the right any solo mission."""
    mission = line(heading.mission, style.type(8), style.colours.wave, bold=True)
    room = width - mission.width - (_GAP / 2 if heading.mission else 0)
    name, note, size = heading.name, heading.note, (room, slim.who_height(style))
    who = slim_who(heading.label, name, note, heading.second_player, size, style)
    return apart(who, mission, width)


def _one_row(style: Style, width: float) -> bool:
    """Whether a header of this width has room beside the title for whose page it is."""
    return width >= _ONE_ROW * style.zoom


def _second_row_height(style: Style) -> float:
    """The height of the row that a narrow header keeps for the players' names."""
    return max(6.2 * style.zoom, style.name_lines * (LINE - 0.06) * style.type() * POINT)


@lru_cache(maxsize=8)
def _ship_and_waves(style: Style, width: float) -> tuple[Figure, float]:
    """The ship on its waves, and where the title starts."""
    banner, colours = _BANNER * style.zoom, style.colours
    ship = flagship(banner + 0.9 * style.zoom, style.look)
    water = swell(width, _SWELL * style.zoom, colours.shallows, colours.wave)
    figure = Figure(width, banner + water.height, [Placed(0, 0, ship), Placed(0, banner, water)])
    return shared(figure), ship.width + 2


def _title(name: str, width: float, style: Style) -> Figure:
    """The game's name in heavy type, fitted to this width."""
    # An accent on a tall letter would reach into the margin at the full size.
    accented = not name.isascii() and re.search(_TALL_ACCENT, unicodedata.normalize("NFD", name))
    size = style.type(15 if accented else 17.3)
    return fitted(name, width, size, style.type(), style.colours.ink, heavy=True)


def _subtitle(text: str, width: float, style: Style) -> Figure:
    """The line under the title, fitted to this width."""
    return fitted(text, width, style.type(8), style.type(), style.colours.wave, bold=True)


@lru_cache(maxsize=2)
def _facts(game: Game, facts: tuple[str, ...], mission: str, style: Style, width: float) -> Figure:
    """The top right corner: the game's code, above a solo mission and how long the game takes."""
    colours, small = style.colours, style.type(7.5)
    code = fitted(game.code, width, style.type(11), style.type(), colours.ink, bold=True)
    if code.width < width_of(game.code, style.type(), True):  # A code is no use when cut short.
        code = line(game.code, style.type(), colours.ink, bold=True)
    caption = line(style.voice.say(captions.GAME_CODE), small, colours.quiet)
    if caption.width + code.width + _CODE_GAP < width * _FULLEST_FACTS:
        code = row([caption, code], _CODE_GAP, down=0.75)
    time = line(captions.duration(style.voice, game), style.type(8), colours.quiet)
    time = row([clock(time.height * 0.8, colours.wave), time], 1, down=0.6)
    lower = row([line(mission, style.type(9), colours.wave, bold=True)])  # or else empty
    if "time" in facts and (not mission or time.width + lower.width < width * _FULLEST_FACTS):
        lower = row([time, lower], 3, down=0.7)
    return stack([code, lower] if "code" in facts else [lower], across=1)


def _who(heading: PageHeading, style: Style, width: float, height: float) -> Figure:
    """Whose page it is: the heading's label, name and note, within this width and height."""
    name, note = heading.name, heading.note
    badge = label_badge(heading.label, name, note, heading.second_player, width, style)
    return with_name(badge, name, note, width, height, style)
