"""Text as figures: one line, a line made to fit, or a paragraph."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby

from papergen.printing.draw.figures import Figure, Mark, Placed, Point, Text
from papergen.printing.draw.fonts import CAPITAL, POINT, printable, width_of
from papergen.printing.draw.style import Colour

# As shares of the type's size. The baseline leaves room for an accent on a capital.
_BASELINE, LINE = 0.94, 1.22
TIGHT = -0.1  # a spacing for labels of two or three short lines

Run = tuple[str, bool, Colour]  # some text, whether it is bold, and its colour
_Word = tuple[str, bool, Colour, float]  # as a run, with its width at one point


def line(
    text: str, size: float, colour: Colour, *, bold: bool = False, heavy: bool = False
) -> Figure:
    text, em, bold = printable(text), size * POINT, bold or heavy
    mark = Text(0, _BASELINE * em, text, size, bold, colour, heavy)
    return Figure(width_of(text, size, bold), LINE * em, [mark] if text else [])


def on_baseline(x: float, baseline: float, one_line: Figure) -> Placed:
    return Placed(x, baseline - one_line.height * _BASELINE / LINE, one_line)


def centred(at: Point, text: str, size: float, colour: Colour, *, bold: bool = False) -> Text:
    """Capitals or digits, centred on a point."""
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
    """One line, made smaller until it fits, and then cut short."""
    text, bold = printable(text), bold or heavy
    size = max(smallest, min(size, width / max(width_of(text, 1, bold), 1e-6)))
    if width_of(text, size, bold) > width + 1e-6:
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
    """Wrapped text. `lead` comes first, in bold."""
    return prose([(lead, True, colour), (text, bold, colour)], width, size, spacing, across)


def prose(
    runs: Iterable[Run], width: float, size: float, spacing: float = 0, across: float = 0
) -> Figure:
    """Wrapped text of several kinds. `across` is 0 for left, 0.5 for centred, 1 for right."""
    lines = _wrap([word for run in runs for word in _words(run)], width / size)
    em, widest = size * POINT, max((length for _, length in lines), default=0)
    marks: list[Mark] = []
    for number, (words, length) in enumerate(lines):
        x, baseline = (
            (widest - length) * size * across,
            (_BASELINE + number * (LINE + spacing)) * em,
        )
        for (bold, colour), same in groupby(words, key=lambda word: word[1:3]):
            text = " ".join([word[0] for word in same])
            marks.append(Text(x, baseline, text, size, bold, colour))
            x += width_of(text + " ", size, bold)
    return Figure(widest * size, max(len(lines) * (LINE + spacing) - spacing, 0) * em, marks)


def two_line_width(runs: Iterable[Run], size: float) -> float:
    """The least width in which the text takes two lines, with no word broken."""
    lengths = [word[3] + _space() for run in runs for word in _words(run)]
    cuts = range(len(lengths) + 1)
    return min(max(sum(lengths[:cut]), sum(lengths[cut:])) for cut in cuts) * size


def unbroken_size(text: str, width: float, size: float, smallest: float) -> float:
    """The size of bold type, at most this one, at which no word is wider than the line."""
    longest = max((width_of(printable(word), 1, True) for word in text.split(" ")), default=0)
    return max(smallest, min(size, (width - 0.01) / max(longest, 1e-6)))


def _space() -> float:
    return width_of(" ", 1, True)


@lru_cache(maxsize=256)
def _words(run: Run) -> list[_Word]:
    text, bold, colour = run
    words = printable(text.replace("\n", " ")).split(" ")  # but not at a no-break space
    return [(word, bold, colour, width_of(word, 1, bold)) for word in words if word]


def _pieces(word: str, width: float, bold: bool) -> Iterator[str]:
    """The word, broken where it is wider than a whole line. The width is at one point."""
    while len(word) > 1 and width_of(word, 1, bold) > width:
        end = 1
        while width_of(word[: end + 1], 1, bold) <= width:
            end += 1
        yield word[:end]
        word = word[end:]
    yield word


def _wrap(words: list[_Word], width: float) -> list[tuple[list[_Word], float]]:
    """Each line's words and length. Lengths are at one point."""
    if any(word[3] > width for word in words):
        words = [
            (piece, bold, colour, width_of(piece, 1, bold))
            for text, bold, colour, _ in words
            for piece in _pieces(text, width, bold)
        ]
    lines: list[tuple[list[_Word], float]] = []
    current: list[_Word] = []
    space = _space()
    length = -space
    for word in words:
        if current and length + space + word[3] > width + 1e-9:
            lines.append((current, length))
            current, length = [], -space
        current.append(word)
        length += space + word[3]
    return [*lines, (current, length)] if current else lines
