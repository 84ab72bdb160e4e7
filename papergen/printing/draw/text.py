"""Text as figures: one line, a line made to fit, or a paragraph."""

from collections.abc import Iterator
from itertools import groupby

from papergen.printing.draw.figures import Figure, Point, Text, row, stack
from papergen.printing.draw.fonts import CAPITAL, POINT, printable, width_of
from papergen.printing.draw.style import Colour

# As shares of the type's size. The baseline leaves room for an accent on a capital.
_BASELINE, _LINE = 0.94, 1.22

Word = tuple[str, bool]  # its text, and whether it is bold


def line(text: str, size: float, colour: Colour, *, bold: bool = False) -> Figure:
    text, em = printable(text), size * POINT
    mark = Text(0, _BASELINE * em, text, size, bold, colour)
    return Figure(width_of(text, size, bold), _LINE * em, [mark])


def centred(at: Point, text: str, size: float, colour: Colour, *, bold: bool = False) -> Text:
    """Capitals or digits, centred on a point."""
    text = printable(text)
    x, baseline = at[0] - width_of(text, size, bold) / 2, at[1] + CAPITAL * size * POINT / 2
    return Text(x, baseline, text, size, bold, colour)


def fitted(
    text: str, width: float, size: float, smallest: float, colour: Colour, *, bold: bool = False
) -> Figure:
    """One line, made smaller until it fits, and then cut short."""
    text = printable(text)
    size = max(smallest, min(size, width / max(width_of(text, 1, bold), 1e-6)))
    if width_of(text, size, bold) > width + 1e-6:
        text = next(_pieces(text, width - width_of("…", size, bold), size, bold)).rstrip() + "…"
    return line(text, size, colour, bold=bold)


def paragraph(
    text: str, width: float, size: float, colour: Colour, *, lead: str = "", spacing: float = 0
) -> Figure:
    """Wrapped text. `lead` comes first, in bold."""
    words = [
        (piece, bold)
        for part, bold in ((lead, True), (text, False))
        for word in printable(part).split()
        for piece in _pieces(word, width, size, bold)
    ]
    lines = (_set(run, size, colour) for run in _wrap(words, width, size))
    return stack(lines, spacing * size * POINT)


def _pieces(word: str, width: float, size: float, bold: bool) -> Iterator[str]:
    """The word, broken where it is wider than a whole line."""
    while len(word) > 1 and width_of(word, size, bold) > width:
        end = 1
        while width_of(word[: end + 1], size, bold) <= width:
            end += 1
        yield word[:end]
        word = word[end:]
    yield word


def _wrap(words: list[Word], width: float, size: float) -> list[list[Word]]:
    lines: list[list[Word]] = []
    left = 0.0
    for word, bold in words:
        length = width_of(word, size, bold)
        if length > left or not lines:
            lines.append([])
            left = width
        lines[-1].append((word, bold))
        left -= length + width_of(" ", size, True)
    return lines


def _set(words: list[Word], size: float, colour: Colour) -> Figure:
    runs = (
        line(" ".join(word for word, _ in run), size, colour, bold=bold)
        for bold, run in groupby(words, key=lambda word: word[1])
    )
    return row(runs, width_of(" ", size, True))
