"""The line between a sheet's grids, along which a player folds their own forces out of sight."""

from functools import lru_cache

from papergen.language import captions
from papergen.printing.draw.figures import Figure, Lines, boxed, panel, shared, stack, upright
from papergen.printing.draw.style import Style
from papergen.printing.draw.text import line
from papergen.printing.parts.header import body_height

_DASHES = 1.6, 1.2
_MOST_FOR_WORDS = 0.75  # of the height under the header, so that the line still looks like one
_PADDING = 2, 0


@lru_cache(maxsize=2)
def fold_line(width: float, height: float, style: Style) -> Figure:
    """A dashed line down the middle of a gap, with its sentence on it if that fits."""
    colours = style.colours
    words = _sentence(style) if holds_its_sentence(style) else Figure(0, 0)
    length = max(height - words.height, 0) / 2
    dashed = Figure(0, length, [Lines([((0, 0), (0, length))], colours.quiet, 0.25, _DASHES)])
    return shared(boxed(stack([dashed, words, dashed], across=0.5), width, across=0.5))


def holds_its_sentence(style: Style) -> bool:
    """Whether a fold line on this paper has room for its sentence."""
    return _sentence(style).height <= body_height(style) * _MOST_FOR_WORDS


def _sentence(style: Style) -> Figure:
    """What the line is for, reading upwards on a tint that sets it apart from the rows' labels."""
    words = line(style.voice.say(captions.FOLD), style.type(), style.colours.wave)
    return upright(panel(words, _PADDING, style.colours.aside, None))
