"""Which pages a book of puzzles has: how to solve them, the puzzles, and the solutions last."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from papergen.game.puzzles import Puzzle
from papergen.language import puzzles as words
from papergen.language.voice import Phrase
from papergen.printing.draw.figures import Figure, Page, batches, in_columns, row, stack
from papergen.printing.draw.style import Style
from papergen.printing.parts.header import PageHeading, body_height, page
from papergen.printing.puzzles.how_to_solve import how_to_solve
from papergen.printing.puzzles.panel import Room, cell_in, puzzle_panel
from papergen.printing.puzzles.solutions import solution_bodies

# For each number of puzzles on a page, how many of them may be side by side.
_ACROSS = {1: (1,), 2: (1, 2), 4: (2,), 6: (2, 3)}
_TOP_GAP, _GAP = 2.5, 6
_BLOCK_GAP = 2.5
_SHARED_TYPE = 10, 9.5, 9, 8.5  # to try, where how to solve shares its page with puzzles
_OWN_PAGE_TYPE = 12, 11, 10, 9, 8


class PuzzleLayout(NamedTuple):
    """How puzzles share a page, and how large that makes the first one's squares."""

    per_page: int
    across: int
    room: Room
    cell: float
    style: Style


def lay_out_puzzles(first: Puzzle, per_page: int, style: Style) -> PuzzleLayout:
    """The way to put so many puzzles on a page that makes their squares largest.

    The paper is upright, unless the map is wider than it is tall.
    """
    style = style.turned(landscape=first.game.map.width > first.game.map.height)
    ways = []
    for across in _ACROSS[per_page]:
        down = per_page // across
        room = Room(
            (style.width + _GAP) / across - _GAP,
            (body_height(style) - _TOP_GAP + _GAP) / down - _GAP,
        )
        ways.append(PuzzleLayout(per_page, across, room, cell_in(first, room, style), style))
    return max(ways, key=lambda way: way.cell)


def book_pages(puzzles: Sequence[Puzzle], seed: str, layout: PuzzleLayout) -> Iterator[Page]:
    """Every page in order. Each has the seed, which pairs a puzzle with its solution."""
    style, say = layout.style, layout.style.voice.say

    def pages(name: Phrase, bodies: list[Figure]) -> Iterator[Page]:
        """The bodies under one heading, which is also the first one's bookmark."""
        note = say(words.SEED, seed=seed)
        # A game code would not print the same puzzles again, as the seed does.
        heading = PageHeading(puzzles[0].game, say(name), note=note, facts=())
        for index, body in enumerate(bodies):
            yield page(heading, body, style)._replace(bookmark="" if index else heading.label)

    panels = [puzzle_panel(n, puzzle, layout.room, style) for n, puzzle in enumerate(puzzles, 1)]
    spare = len(panels) % layout.per_page
    if opening := _opening_with(panels[:spare], puzzles[0], layout):
        bodies = [opening, *_puzzle_bodies(panels[spare:], layout)]
    else:
        bodies = [*_opening_alone(puzzles[0], style), *_puzzle_bodies(panels, layout)]
    yield from pages(words.PUZZLES, bodies)
    yield from pages(words.SOLUTIONS, solution_bodies(puzzles, style))


def _puzzle_bodies(panels: Sequence[Figure], layout: PuzzleLayout) -> list[Figure]:
    """The puzzles, a page of them at a time."""
    return [_below_header(_in_rows(some, layout)) for some in batches(panels, layout.per_page)]


def _in_rows(panels: Sequence[Figure], layout: PuzzleLayout) -> Figure:
    """Puzzles side by side, and one under another."""
    return stack((row(run, _GAP) for run in batches(panels, layout.across)), _GAP)


def _opening_with(panels: Sequence[Figure], first: Puzzle, layout: PuzzleLayout) -> Figure | None:
    """How to solve, above the puzzles that would leave a page part empty, if all that fits."""
    style, puzzles = layout.style, _in_rows(panels, layout)
    width = (style.width - _BLOCK_GAP) / 2
    for size in _SHARED_TYPE if panels else ():
        rules, legend, step, tips = how_to_solve(
            first.game, first.level, width, style.type(size), style
        )
        columns = stack([rules, legend], _BLOCK_GAP), stack([step, tips], _BLOCK_GAP)
        body = _below_header(stack([row(columns, _BLOCK_GAP), puzzles], _GAP))
        if body.height <= body_height(style):
            return body
    return None


def _opening_alone(first: Puzzle, style: Style) -> list[Figure]:
    """How to solve, in the largest type that fits one page, or else on as many as it needs."""
    across = 2 if style.landscape else 1
    width = (style.width + _BLOCK_GAP) / across - _BLOCK_GAP
    for size in _OWN_PAGE_TYPE:
        blocks = how_to_solve(first.game, first.level, width, style.type(size), style)
        runs = in_columns(blocks, body_height(style) - _TOP_GAP, _BLOCK_GAP)
        if len(runs) <= across:
            break
    columns = [stack(run, _BLOCK_GAP) for run in runs]
    return [_below_header(row(some, _BLOCK_GAP)) for some in batches(columns, across)]


def _below_header(body: Figure) -> Figure:
    """The body, with a gap to part it from the header."""
    return stack([Figure(0, _TOP_GAP), body])
