"""The rosters under the grids: a caption, strips for the variants, and bands of units to tick."""

from collections.abc import Iterator
from typing import NamedTuple

from papergen.game.rules import Rules
from papergen.language import captions
from papergen.printing.draw.figures import (
    Boxes,
    Figure,
    Lines,
    Mark,
    apart,
    batches,
    panel,
    row,
    stack,
    wrapped,
)
from papergen.printing.draw.fonts import POINT, width_of
from papergen.printing.draw.style import WHITE, Style
from papergen.printing.draw.symbols import blank
from papergen.printing.draw.text import TIGHT, centred, line, prose, two_line_width
from papergen.printing.parts.bands import ENTRY_GAP, Beside, bands_of, in_band_rows, tick_box

_CAPTION_GAP = 4  # before a band on the caption's line
_FEW_BANDS = 2  # With no more than these, the caption keeps a line of its own.
_BLANK = 9  # the line on which a blockbuster's square is written
_COUNTDOWN_SHARE, _WORDS_SHARE = 0.5, 0.45  # the most of the width that a strip's parts take
# A caption's size in points: at least, for each millimetre of a tick box, and at most.
_LEAST_TYPE, _TYPE_GROWTH, _MOST_TYPE = 8.5, 1.9, 11


class Roster(NamedTuple):
    """One side's units, for a player to keep count of the hits on them."""

    rules: Rules
    caption: str  # whose units these are
    salvo: str  # the captions of their owner's strips
    blockbuster: str
    beside: Beside = "nothing"

    def rows(self, width: float, box: float, style: Style) -> list[Figure]:
        """The roster's rows: the caption and strips, then a band for each terrain.

        `box` is the side of a tick box. A page may end between any two rows.
        """
        size = style.type(min(max(_LEAST_TYPE, box * _TYPE_GROWTH), _MOST_TYPE))
        caption = line(self.caption, size, style.colours.wave, bold=True)
        bands = bands_of(self.rules.units, self.beside, width, box, style)
        shortest = min(bands, key=lambda band: band.least_width)
        room = width - caption.width - _CAPTION_GAP
        has_strips = self.rules.salvo or self.rules.blockbuster
        if len(bands) > _FEW_BANDS and not has_strips and shortest.least_width <= room:
            # The caption saves a line by sharing the shortest band's.
            shortest_first = sorted(bands, key=lambda band: band is not shortest)
            first, *rest = in_band_rows(shortest_first, room, width, style)
            return [apart(caption, first, width), *rest]
        return [self._top_row(caption, width, style), *in_band_rows(bands, width, width, style)]

    def _top_row(self, caption: Figure, width: float, style: Style) -> Figure:
        """The caption, with the strips on its right.

        If that is too wide, the strips' words take two lines. Failing that, the row itself wraps.
        """
        for two_lines in (False, True):
            strips = list(self._strips(width, style, two_lines=two_lines))
            if row([caption, *strips], ENTRY_GAP).width <= width:
                return apart(caption, row(strips, ENTRY_GAP, down=0.5), width, down=0.7)
        return wrapped([*strips, caption], width, ENTRY_GAP / 2, down=0.7)

    def _strips(self, width: float, style: Style, *, two_lines: bool) -> Iterator[Figure]:
        """A strip for each variant that has something to keep count of: salvos and blockbusters."""
        if self.rules.salvo:
            shots = self.rules.salvo.opening_shots(self.rules.units)
            boxes = stack(_countdown(shots, width * _COUNTDOWN_SHARE, style), 0.5)
            yield _strip(self.salvo, boxes, width, style, two_lines=two_lines)
        if self.rules.blockbuster:
            used = tick_box(style.voice.say(captions.USED_AT), style.type() * POINT * 1.2, style)
            boxes = row([used, blank(_BLANK * style.zoom, used.height, style)], 0.6)
            yield _strip(self.blockbuster, boxes, width, style, two_lines=two_lines)


def _strip(caption: str, boxes: Figure, width: float, style: Style, *, two_lines: bool) -> Figure:
    """A small panel with a caption, on one line or two, and boxes to mark."""
    colours, small = style.colours, style.type()
    runs = [(caption, True, colours.ink)]
    room = two_line_width(runs, small) if two_lines else width
    words = prose(runs, min(room, width * _WORDS_SHARE), small, TIGHT)
    padding = 1.2, 0.15 if two_lines else 0.45
    return panel(row([words, boxes], 1.2, down=0.5), padding, colours.aside, colours.quiet, 1.2)


def _countdown(shots: int, width: float, style: Style) -> Iterator[Figure]:
    """A box for each number of shots, down to none, in rows of this width."""
    size, ink = style.type(7.5), style.colours.ink
    wide, tall = width_of(str(shots), size) + 2.2, size * POINT + 0.9
    for run in batches(range(shots, -1, -1), int(width / wide)):
        marks: list[Mark] = [
            Boxes([(0, 0, len(run) * wide, tall)], WHITE, ink),
            Lines([((n * wide, 0), (n * wide, tall)) for n in range(1, len(run))], ink, 0.2),
        ]
        for n, left in enumerate(run):
            marks.append(centred(((n + 0.5) * wide, tall / 2), str(left), size, ink))
        yield Figure(len(run) * wide, tall, marks)
