"""The ranks of the solo game, and the box for the player's own score."""

from collections.abc import Sequence
from typing import NamedTuple

from papergen.game.game import Game
from papergen.game.rules import squares_in_force
from papergen.language import captions
from papergen.language.voice import Voice
from papergen.printing.art.ornaments import star
from papergen.printing.draw.figures import Boxes, Figure, apart, boxed, panel, row, stack
from papergen.printing.draw.style import WHITE, Style
from papergen.printing.draw.text import TIGHT, paragraph, unbroken_size
from papergen.solving.length import par

_ADMIRALS_MISSES = 0.75  # as a share of a Captain's
_LARGEST_STAR, _SMALL_STAR = 5.2, 2.8
_PADDING, _NARROW_PADDING = (3.0, 1.5), (1.5, 1.0)
_NARROWEST_ROW = 56  # In less width than this, the ranks stand one above another.
_NAME_TYPE, _SHOTS_TYPE, _SMALLER_ON_A_PART = 11, 9, 2
_SMALL_BOX = 11, 6


class Rank(NamedTuple):
    """One rank as it is printed."""

    stars: int
    name: str
    shots: str  # the numbers of shots that earn it


def ranks(voice: Voice, game: Game) -> list[Rank]:
    """The three ranks, the best first. Every number of shots earns exactly one of them."""
    say, hits = voice.say, squares_in_force(game.rules)
    admiral = hits + int(max(par(game) - hits, 0) * _ADMIRALS_MISSES)
    captain = max(par(game), admiral + 1)
    between = say(captions.FROM_TO, least=admiral + 1, most=captain)
    return [
        Rank(3, say(captions.ADMIRAL), say(captions.UP_TO, shots=admiral)),
        Rank(2, say(captions.CAPTAIN), between if captain > admiral + 1 else str(captain)),
        Rank(1, say(captions.SAILOR), say(captions.OR_MORE, shots=captain + 1)),
    ]


def score_table(listed: Sequence[Rank], width: float, box: float, style: Style) -> list[Figure]:
    """A table of the ranks, with a box for the player's own score.

    It takes a roster's place in a panel, so it is a list of rows, and `box` sets the size of its
    stars.
    """
    if width < _NARROWEST_ROW:
        padding = _NARROW_PADDING
        table = _one_above_another(listed, width - 2 * padding[0], style)
    else:
        padding = _PADDING
        table = _side_by_side(listed, width - 2 * padding[0], box, style)
    return [panel(table, padding, style.colours.aside, style.colours.quiet)]


def _side_by_side(listed: Sequence[Rank], width: float, box: float, style: Style) -> Figure:
    """A column for each rank, and one for the score."""
    each = width / (len(listed) + 1)
    box = min(box, _LARGEST_STAR, each / 5)

    def words(text: str, size: float, *, bold: bool = False) -> Figure:
        """Centred text for one column."""
        size = style.type(size - _SMALLER_ON_A_PART if style.per_page > 1 else size)
        size = unbroken_size(text, each - 1, size, style.type())
        return paragraph(text, each - 1, size, style.colours.ink, bold=bold, across=0.5)

    columns = [
        [
            _stars(rank, box * 1.2, style),
            words(rank.name, _NAME_TYPE, bold=True),
            words(rank.shots, _SHOTS_TYPE),
        ]
        for rank in listed
    ]
    caption = words(style.voice.say(captions.NUMBER_OF_SHOTS), _SHOTS_TYPE)
    columns.append([caption, Figure(0, 0.6), _score_box(each * 0.7, 2.2 * box, style)])
    return row((boxed(stack(parts, across=0.5), each, across=0.5) for parts in columns), down=0.5)


def _one_above_another(listed: Sequence[Rank], width: float, style: Style) -> Figure:
    """A line for each rank, and one for the score."""
    ink, size, indent = style.colours.ink, style.type(), len(listed) * _SMALL_STAR + 1
    lines = []
    for rank in listed:
        words = paragraph(rank.shots, width - indent, size, ink, lead=rank.name, spacing=TIGHT)
        lines.append(row([boxed(_stars(rank, _SMALL_STAR, style), indent), words]))
    space = _score_box(*_SMALL_BOX, style)
    caption = paragraph(
        style.voice.say(captions.NUMBER_OF_SHOTS), width - space.width - 1, size, ink
    )
    return stack([*lines, apart(caption, space, width)], 0.3)


def _stars(rank: Rank, side: float, style: Style) -> Figure:
    """A rank's stars in a row."""
    return row([star(side, style.look)] * rank.stars)


def _score_box(width: float, height: float, style: Style) -> Figure:
    """The box to write the number of shots in."""
    return Figure(
        width, height, [Boxes([(0, 0, width, height)], WHITE, style.colours.ink, 0.3, 1.5)]
    )
