"""The solutions of logic puzzles, with the units' pictures, several to a page."""

from collections.abc import Sequence

from papergen.game.puzzles import Puzzle
from papergen.language import puzzles as words
from papergen.printing.draw.figures import Figure, batches, boxed, in_columns, row, stack
from papergen.printing.draw.style import FRAME_LINE, Style
from papergen.printing.draw.text import line
from papergen.printing.parts.header import body_height
from papergen.printing.parts.scale import Scale
from papergen.printing.puzzles.grid import puzzle_board
from papergen.printing.puzzles.panel import with_fixed_shapes

_GAP = 5
_SMALLEST_CELL, _LARGEST_CELL = 3.6, 7  # Larger squares would only cost ink.
_LARGE_PRINT_CELL = 7  # the smallest in large print
_MOST_ACROSS = 4


def solution_bodies(puzzles: Sequence[Puzzle], style: Style) -> list[Figure]:
    """The bodies of as many pages as the solutions need."""
    columns, rows = puzzles[0].game.map.size
    narrowest = columns * (_LARGE_PRINT_CELL if style.large_print else _SMALLEST_CELL)
    across = min(max(int((style.width + _GAP) / (narrowest + _GAP)), 1), _MOST_ACROSS)
    if len(puzzles) <= 2 * (across - 1):  # A few can be larger, and still take two rows.
        across -= 1
    width, height = (style.width + _GAP) / across - _GAP, body_height(style) - _GAP
    room = height - _caption(1, style).height - 2 * FRAME_LINE
    cell = min((width - 2 * FRAME_LINE) / columns, room / rows, _LARGEST_CELL * style.zoom)
    scale = Scale(cell, FRAME_LINE, FRAME_LINE, FRAME_LINE, FRAME_LINE)
    drawn = [
        boxed(_solution(number, puzzle, scale, style), width, across=0.5)
        for number, puzzle in enumerate(puzzles, 1)
    ]
    lines = [row(run, _GAP) for run in batches(drawn, across)]
    return [
        stack([Figure(0, _GAP / 2), stack(run, _GAP)]) for run in in_columns(lines, height, _GAP)
    ]


def _solution(number: int, puzzle: Puzzle, scale: Scale, style: Style) -> Figure:
    """One solution under its puzzle's number."""
    board = puzzle_board(puzzle.game.map, scale, style)
    picture = board.with_units(with_fixed_shapes(puzzle.solution), look=style.look)
    return stack([_caption(number, style), picture])


def _caption(number: int, style: Style) -> Figure:
    """The name of the puzzle that a solution belongs to."""
    name = style.voice.say(words.PUZZLE, number=number)
    return line(name, style.type(9.5), style.colours.ink, bold=True)
