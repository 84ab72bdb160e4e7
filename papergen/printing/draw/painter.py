"""Figures on to reportlab's canvas.

Text and shared figures go through the canvas's own methods. Shapes are handed to it as ready-made
operators, since a kit has thousands and the canvas is slow to format their numbers.
"""

from collections.abc import Sequence

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from papergen.printing.draw import operators
from papergen.printing.draw.figures import (
    Boxes,
    Clipped,
    Figure,
    Lines,
    Mark,
    Path,
    Placed,
    Text,
    Turned,
)
from papergen.printing.draw.fonts import font

_BLEED = 5  # points round a shared figure, for the thickness of its outermost lines


class Painter:
    """Paints the figures of one PDF. A shared figure is stored once, as what PDF calls a form."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._add = canvas.addLiteral
        self._form_names: dict[Figure, str] = {}

    def paint(self, marks: Sequence[Mark], x: float = 0, y: float = 0) -> None:
        """Paint the marks in order, with their origin at (x, y)."""
        for mark in marks:
            if isinstance(mark, Placed):
                self._paint_placed(mark, x, y)
            elif isinstance(mark, Path):
                self._add(operators.path(mark, x, y))
            elif isinstance(mark, Text):
                self._paint_text(mark, x, y)
            elif isinstance(mark, Turned):
                self._paint_turned(mark, x, y)
            elif isinstance(mark, Boxes):
                self._add(operators.boxes(mark, x, y))
            elif isinstance(mark, Lines):
                self._add(operators.lines(mark, x, y))
            else:
                self._paint_clipped(mark, x, y)

    def _paint_placed(self, mark: Placed, x: float, y: float) -> None:
        """Paint a figure at its offset from (x, y)."""
        if not mark.figure.shared:
            self.paint(mark.figure.marks, x + mark.x, y + mark.y)
            return
        self._add(operators.begin_moved(x + mark.x, y + mark.y))
        self._paint_shared(mark.figure)
        self._add(operators.END)

    def _paint_turned(self, mark: Turned, x: float, y: float) -> None:
        """Paint a figure that is scaled, turned or mirrored."""
        self._add(operators.begin_turned(mark.matrix, x, y))
        if mark.figure.shared:
            self._paint_shared(mark.figure)
        else:
            self.paint(mark.figure.marks)
        self._add(operators.END)

    def _paint_clipped(self, mark: Clipped, x: float, y: float) -> None:
        """Paint marks that show only within an outline."""
        self._add(operators.begin_clipped(mark.steps, x, y))
        self.paint(mark.marks)
        self._add(operators.END)

    def _paint_text(self, mark: Text, x: float, y: float) -> None:
        """Write one line of text. reportlab notes its letters, and embeds just those."""
        text = self._canvas.beginText(*operators.in_points(x + mark.x, y + mark.baseline))
        text.setFont(font(mark.bold).fontName, round(mark.size, 3))
        text.textLine(mark.text)
        self._add(operators.begin_text(mark))
        self._canvas.drawText(text)
        self._add(operators.END)

    def _paint_shared(self, figure: Figure) -> None:
        """Paint a shared figure at the origin, storing it first if it is new to this PDF."""
        if figure not in self._form_names:
            self._store(figure)
        self._canvas.doForm(self._form_names[figure])

    def _store(self, figure: Figure) -> None:
        """Add the figure to the PDF as a form, under a new name."""
        name = self._form_names[figure] = str(len(self._form_names))
        right, bottom = int(figure.width * mm) + _BLEED, -int(figure.height * mm) - _BLEED
        self._canvas.beginForm(name, lowerx=-_BLEED, lowery=bottom, upperx=right, uppery=_BLEED)
        self.paint(figure.marks)
        self._canvas.endForm()
