"""papergen kit"""

from functools import partial
from typing import Any

from papergen.cli import terminal
from papergen.cli.drawing import draw, warn_of_a_blank_picture
from papergen.cli.options import game_options, option, subcommand
from papergen.jobs.options import GameOptions, paper_from, text_from
from papergen.jobs.which_game import new_game
from papergen.reading.files.source import is_picture

_paper = partial(option, group="The paper")
_players = partial(option, group="The players")
_sets = partial(option, group="Sets of games")


@subcommand(
    "kit",
    "",
    "--rules classic --names Ann Ben",
    "--rules skirmish --large-print --ready-placed",
    "--games 15 --duplex -o class.pdf",
)
@_paper("-o", "--output", metavar="FILE", help="A .pdf or .png. Else battleships-CODE.pdf.")
@_paper("--paper", metavar="SIZE", help="a4, letter, legal or a3. Else what your locale uses.")
@_paper(
    "--parts", metavar="LIST", help="Any of sheets,tracking,cards,rules. Else all but tracking."
)
@_paper("--ink-saver", help="Black only, with no tints.")
@_paper("--large-print", help="One large grid on each page, and large type.")
@_paper("--duplex", help="For two-sided printing: card and rules on the back of each sheet.")
@game_options
@_players("--names", nargs=2, metavar="NAME NAME", help="Print the players' names.")
@_players("--player", type=int, metavar="1|2", help="Print only this player's pages.")
@_players("--ready-placed", help="Draw a legal force on each sheet, to start at once.")
@_players("--solo", help="A game for one, against a hidden force.")
@_players("--secret", metavar="TEXT", help="Get the same hidden forces again. Keep it to yourself.")
@_sets("--games", type=int, metavar="N", help="Up to 500 numbered games, each on its own map.")
@_sets("--same-map", help="Put them all on one map.")
def command(
    options: GameOptions,
    output: str | None,
    paper: str | None,
    ink_saver: bool,
    large_print: bool,
    **wanted: Any,
) -> None:
    """Print everything that two people need for a game."""
    # These load reportlab, which `papergen --help` has no use for.
    from papergen.jobs.kit import Order, make_kit
    from papergen.printing.draw.style import Style

    style = Style(paper_from(paper), ink_saver, large_print)
    order = Order.of(**wanted)
    game = new_game(options)
    if options.map and is_picture(options.map):
        terminal.say(f"{options.map} was read as this. Blue is sea, or else dark is land (#).")
        draw(game, {})
        warn_of_a_blank_picture(options.map, game.map)
    path = text_from(output, "path") or f"battleships-{game.code}.pdf"
    progress = partial(terminal.progress, length=order.games or 1, label="Games")
    for file in make_kit(game, path, order, style, terminal.warn, progress):
        terminal.say(f"Wrote {file}")
    terminal.say(f"Game code: {game.code}")
