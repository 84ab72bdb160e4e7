"""Text as figures: one line, a line made to fit, or a paragraph."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from papergen.printing.draw.figures import SLACK, Figure, Mark, Placed, Point, Text
from papergen.printing.draw.fonts import CAPITAL, POINT, printable, width_of
from papergen.printing.draw.style import Colour

# As shares of the type's size. The baseline leaves room for an accent on a capital.
_BASELINE, LINE = 0.94, 1.22
TIGHT = -0.1  # a spacing for labels of two or three short lines

Run = tuple[str, bool, Colour]  # some text, whether it is bold, and its colour


class _Word(NamedTuple):
    """One word of a paragraph."""

    text: str
    bold: bool
    colour: Colour
    width: float  # in type of one point


def line(
    text: str, size: float, colour: Colour, *, bold: bool = False, heavy: bool = False
) -> Figure:
    """One line of text, as wide as it needs to be. `heavy` is bolder than bold."""
    text, em, bold = printable(text), size * POINT, bold or heavy
    mark = Text(0, _BASELINE * em, text, size, bold, colour, heavy)
    return Figure(width_of(text, size, bold), LINE * em, [mark] if text else [])


def on_baseline(x: float, baseline: float, one_line: Figure) -> Placed:
    """Place a figure that `line` made so that its baseline is at this height."""
    return Placed(x, baseline - one_line.height * _BASELINE / LINE, one_line)


def centred(at: Point, text: str, size: float, colour: Colour, *, bold: bool = False) -> Text:
    """Text centred on a point, by the height of its capitals or digits."""
    text = printable(text)
    x, baseline = at[0] - width_of(text, size, bold) / 2, at[1] + CAPITAL * size * POINT / 2
    return Text(x, baseline, text, size, bold, colour)


def fitted(
    text: str,
    width: float,
    size: float,
    smallest: float,
    colour: Colour,
    *,
    bold: bool = False,
    heavy: bool = False,
) -> Figure:
    """One line within this width: made smaller, down to `smallest`, and then cut short."""
    text, bold = printable(text), bold or heavy
    size = max(smallest, min(size, width / max(width_of(text, 1, bold), SLACK)))
    if width_of(text, size, bold) > width + SLACK:
        text = next(_pieces(text, (width / size) - width_of("…", 1, bold), bold)).rstrip() + "…"
    return line(text, size, colour, bold=bold, heavy=heavy)


def paragraph(
    text: str,
    width: float,
    size: float,
    colour: Colour,
    *,
    lead: str = "",
    bold: bool = False,
    spacing: float = 0,
    across: float = 0,
) -> Figure:
    """Text wrapped to this width. `lead` comes first, in bold."""
    return prose([(lead, True, colour), (text, bold, colour)], width, size, spacing, across)


def prose(
    runs: Iterable[Run], width: float, size: float, spacing: float = 0, across: float = 0
) -> Figure:
    """Runs of text in several weights and colours, wrapped to this width as one paragraph.

    `spacing` is added between lines, as a share of the size. `across` is 0 to line them up on the
    left, 0.5 to centre them and 1 to line them up on the right.
    """
    lines = _wrap([word for run in runs for word in _words(run)], width / size)
    em, widest = size * POINT, max((length for _, length in lines), default=0)
    marks: list[Mark] = []
    for number, (words, length) in enumerate(lines):
        x = (widest - length) * size * across
        baseline = (_BASELINE + number * (LINE + spacing)) * em
        marks += _written(words, x, baseline, size)
    return Figure(widest * size, max(len(lines) * (LINE + spacing) - spacing, 0) * em, marks)


def _written(words: list[_Word], x: float, baseline: float, size: float) -> Iterator[Text]:
    """One line's words from left to right. Neighbours that look alike make one mark."""
    for (bold, colour), alike in groupby(words, key=lambda word: (word.bold, word.colour)):
        text = " ".join([word.text for word in alike])
        yield Text(x, baseline, text, size, bold, colour)
        x += width_of(text + " ", size, bold)


def two_line_width(runs: Iterable[Run], size: float) -> float:
    """The least width in which the text takes two lines, with no word broken."""
    lengths = [word.width + _space() for run in runs for word in _words(run)]
    cuts = range(len(lengths) + 1)
    return min(max(sum(lengths[:cut]), sum(lengths[cut:])) for cut in cuts) * size


def unbroken_size(text: str, width: float, size: float, smallest: float) -> float:
    """The largest bold type, within the two sizes, in which no word is wider than a line."""
    longest = max((width_of(printable(word), 1, True) for word in text.split(" ")), default=0)
    return max(smallest, min(size, (width - 0.01) / max(longest, SLACK)))


def _space() -> float:
    """The width of a space at one point. The bold one is reckoned with in any text."""
    return width_of(" ", 1, True)


@lru_cache(maxsize=256)
def _words(run: Run) -> list[_Word]:
    """A run's words, measured. A no-break space does not part them."""
    text, bold, colour = run
    words = printable(text.replace("\n", " ")).split(" ")
    return [_Word(word, bold, colour, width_of(word, 1, bold)) for word in words if word]


def _pieces(word: str, width: float, bold: bool) -> Iterator[str]:
    """The word, broken where it is wider than a whole line. The width is at one point."""
    while len(word) > 1 and width_of(word, 1, bold) > width:
        end = 1
        while width_of(word[: end + 1], 1, bold) <= width:
            end += 1
        yield word[:end]
        word = word[end:]
    yield word


def _broken(words: list[_Word], width: float) -> Iterator[_Word]:
    """The words, with any that is wider than a whole line broken into pieces."""
    for word in words:
        if word.width <= width:
            yield word
        else:
            for piece in _pieces(word.text, width, word.bold):
                yield word._replace(text=piece, width=width_of(piece, 1, word.bold))


def _wrap(words: list[_Word], width: float) -> list[tuple[list[_Word], float]]:
    """Fill lines of this width, and give each one's words and length. Lengths are at one point."""
    lines: list[tuple[list[_Word], float]] = []
    current: list[_Word] = []
    space = _space()
    length = -space  # The first word of a line has no space before it.
    for word in _broken(words, width):
        if current and length + space + word.width > width + SLACK:
            lines.append((current, length))
            current, length = [], -space
        current.append(word)
        length += space + word.width
    return [*lines, (current, length)] if current else lines
