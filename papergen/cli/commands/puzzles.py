"""papergen puzzles"""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from papergen.cli import terminal
from papergen.cli.drawing import say_how_the_map_was_read
from papergen.cli.options import game_options, json_option, language_option, option
from papergen.cli.subcommand import subcommand
from papergen.game.wording import counted
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.options.game import text_from
from papergen.jobs.options.local import paper_from
from papergen.language.voice import Voice

if TYPE_CHECKING:
    from papergen.game.puzzles import Puzzle
    from papergen.jobs.puzzle_pages import PuzzleBook

_puzzles = partial(option, group="The puzzles")
_paper = partial(option, group="The paper")


@subcommand("puzzles", "", "--level medium --count 12", "--rules skirmish --ink-saver -o coast.pdf")
@_puzzles("--level", metavar="NAME", help="easy, medium or hard. Else easy.")
@_puzzles("--count", type=int, metavar="N", help="Up to 500 puzzles. Else 6.")
@_paper("-o", "--output", metavar="FILE", help="A .pdf or .png. Else puzzles-CODE.pdf.")
@_paper("--per-page", type=int, metavar="1|2|4|6", help="Else as many as fit well.")
@_paper("--paper", metavar="SIZE", help="a4, letter, legal or a3. Else what your locale uses.")
@language_option(group="The paper")
@_paper("--ink-saver", help="Black only, with no tints.")
@_paper("--large-print", help="Large squares, and large type.")
@game_options
@json_option
def command(
    finder: GameFinder,
    level: str | None,
    count: int | None,
    output: str | None,
    per_page: int | None,
    paper: str | None,
    language: str,
    ink_saver: bool,
    large_print: bool,
    as_json: bool,
) -> None:
    """Print logic puzzles for one player, with their solutions.

    They have the russian fleet, unless you choose other rules.
    """
    from papergen.jobs.puzzles import PuzzleOrder, puzzle_record  # Help has no use for the solver.

    path, paper = text_from(output, "path"), paper_from(paper)
    order = PuzzleOrder.of(finder.options, level, count)
    say_how_the_map_was_read(order.game, finder.options.map)
    for warning in order.warnings():
        terminal.warn(warning)
    puzzles: Iterable[Puzzle] = terminal.progress(order.puzzles(), order.how_many, "Puzzles")
    if path or not as_json:
        from papergen.jobs.puzzle_pages import PuzzleBook  # These load reportlab.
        from papergen.printing.draw.style import Style

        voice = Voice(language=language, rule_set=order.game.recipe.rule_set)
        book = PuzzleBook.of(order, path, per_page, Style(paper, ink_saver, large_print, voice))
        puzzles = _print(book, puzzles, aside=as_json)
    if as_json:
        # All are set first, so that a refusal never follows half of the output.
        for number, puzzle in enumerate(list(puzzles), 1):
            terminal.say_json(puzzle_record(number, puzzle))


def _print(book: "PuzzleBook", puzzles: Iterable["Puzzle"], *, aside: bool) -> list["Puzzle"]:
    """Write the book, say what it holds, and return its puzzles. `aside` keeps JSON unspoilt."""
    printed, written, document = book.write(puzzles)
    terminal.wrote(written.files, written.warnings, aside=aside)
    say, order = terminal.tell if aside else terminal.say, book.order
    what, pages = counted(order.how_many, f"{order.level} puzzle"), counted(document.pages, "page")
    say(f"{what} on {pages} of {book.style.paper.capitalize()}, with the solutions last.")
    say(f"To print the same puzzles again, add --seed {order.seed}")
    return printed
