"""The header of a sheet that shares its page: two low rows, which leave the grids their room."""

from functools import lru_cache

from papergen.game.game import Game
from papergen.language import captions
from papergen.printing.art.ornaments import flagship, swell
from papergen.printing.draw.figures import Figure, Placed, shared
from papergen.printing.draw.style import Style
from papergen.printing.draw.text import fitted, line, on_baseline

_BANNER, _SWELL = 6.2, 1.2  # the heights of the title's row, and of the waves under it
_NAME_LINE = 2.8  # the height of each line that the second row keeps for names
_WHO_TOP = _BANNER + _SWELL + 0.5
_BASELINE = 4.7
_TITLE_TYPE, _SUBTITLE_TYPE, _CODE_TYPE = 13, 7.5, 9
_GAP = 2.5


def who_height(style: Style) -> float:
    """The height of the second row, which says whose sheet it is."""
    return style.name_lines * _NAME_LINE


def height(style: Style) -> float:
    """The height of the whole header."""
    return _WHO_TOP + who_height(style)


def slim_header(game: Game, who: Figure, width: float, style: Style) -> Figure:
    """The ship, the title and the game's code on the waves, and `who` the sheet is for below."""
    under = Placed(0, _WHO_TOP + (who_height(style) - who.height) / 2, who)
    return Figure(width, height(style), [Placed(0, 0, _banner(game, width, style)), under])


@lru_cache(maxsize=4)
def _banner(game: Game, width: float, style: Style) -> Figure:
    """The first row. The code is never cut short, so the titles get the room that it leaves."""
    colours, least = style.colours, style.type()
    ship = flagship(_BANNER + 0.6, style.look)
    water = swell(width, _SWELL, colours.shallows, colours.wave)
    code = line(game.code, _CODE_TYPE, colours.ink, bold=True)
    if code.width > width / 3:
        code = line(game.code, least, colours.ink, bold=True)
    name, about, variants = captions.titles(style.voice, game)
    start, end = ship.width + 1.5, width - code.width - _GAP
    title = fitted(name, end - start, _TITLE_TYPE, least, colours.ink, heavy=True)
    marks = [
        Placed(0, 0, ship),
        Placed(0, _BANNER, water),
        on_baseline(start, _BASELINE, title),
        on_baseline(width - code.width, _BASELINE, code),
    ]
    start += title.width + _GAP
    for words in (" · ".join(filter(None, [about, variants])), about):
        subtitle = line(words, _SUBTITLE_TYPE, colours.wave, bold=True)
        if subtitle.width <= end - start:
            marks.append(on_baseline(start, _BASELINE, subtitle))
            break
    return shared(Figure(width, _BANNER + water.height, marks))
