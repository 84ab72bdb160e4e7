"""papergen kit"""

from functools import partial
from typing import TYPE_CHECKING, Any

from papergen.cli import terminal
from papergen.cli.drawing import draw, say_how_the_map_was_read
from papergen.cli.options import game_options, language_option, option
from papergen.cli.subcommand import subcommand
from papergen.game.errors import PapergenError
from papergen.game.game import Game
from papergen.game.word_labels import Words
from papergen.game.wording import counted
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.options.game import text_from
from papergen.jobs.options.local import paper_from
from papergen.jobs.options.order import Order
from papergen.language.catalogue import LANGUAGES
from papergen.language.voice import Voice

if TYPE_CHECKING:
    from papergen.printing.draw.pdf import Document

_paper = partial(option, group="The paper")
_players = partial(option, group="The players")
_sets = partial(option, group="Several games")
_class = partial(option, group="For a class")


@subcommand(
    "kit",
    "",
    "--rules classic --names Ann Ben",
    "--rules mini --large-print --ready-placed",
    "--rules mini --games 4 --per-page 4",
    "--class-list 5b.csv --duplex -o class.pdf",
)
@_paper("-o", "--output", metavar="FILE", help="A .pdf or .png. Else battleships-CODE.pdf.")
@_paper("--paper", metavar="SIZE", help="a4, letter, legal or a3. Else your country's.")
@language_option(group="The paper")
@_paper(
    "--parts",
    metavar="LIST",
    help="Which pages. The usual list is sheets,cards,rules. The others are tracking, log and "
    "answers.",
)
@_paper(
    "--per-page", type=int, metavar="1|2|4", help="How many sheets share a page, to be cut apart."
)
@_paper("--ink-saver", help="Black only, with no tints.")
@_paper("--large-print", help="One large grid on each page, and large type.")
@_paper("--duplex", help="Two-sided: cards and rules on the back of each sheet.")
@game_options
@_players("--names", nargs=2, metavar="NAME NAME", help="Print the players' names.")
@_players("--player", type=int, metavar="1|2", help="Print only this player's pages.")
@_players("--ready-placed", help="Draw a legal force on each sheet, to start at once.")
@_players("--solo", help="A game for one, against a hidden force.")
@_players("--secret", metavar="TEXT", help="Get the same hidden forces again. Keep it private.")
@_players("--save-forces", metavar="FOLDER", help="Also save the hidden forces, for the referee.")
@_sets("--games", type=int, metavar="N", help="Up to 500 numbered games, each on its own map.")
@_sets("--same-map", help="Put all the games, or a whole class, on one map.")
@_class("--class-list", metavar="FILE", help="A table of names: pair them, and name each sheet.")
@_class("--name-columns", metavar="LIST", help="Its columns of names: First,Last or 3,2.")
@_class("--rounds", type=int, metavar="N", help="How many rounds. Each has new opponents.")
@_class("--shuffle", help="Pair the names at random.")
@_class("--words", metavar="FILE", help="A table of words: print one in each square.")
def command(
    finder: GameFinder,
    output: str | None,
    paper: str | None,
    language: str,
    ink_saver: bool,
    large_print: bool,
    words: str | None,
    **contents: Any,
) -> None:
    """Print everything that two people need for a game."""
    # These load reportlab, which `papergen --help` has no use for.
    from papergen.jobs.kit import Listener, make_kit
    from papergen.jobs.lessons import game_for_words, labels_as_read, words_as_read
    from papergen.printing.draw.style import Style

    paper, order = paper_from(paper), Order.of(**contents)
    _refuse_one_name_for_two(order)
    words = text_from(words, "words")
    game = game_for_words(finder, words, terminal.warn) if words else finder.new()
    if game.origin.reading:  # The user's own map needed some judgement, so it is shown.
        draw(game, {})
    say_how_the_map_was_read(game, finder.options.map)
    if isinstance(game.labels, Words):
        terminal.say(labels_as_read(game.labels))
    if game.words:
        terminal.say(words_as_read(game.words))
    style = Style(paper, ink_saver, large_print, Voice.of(game, language).on_paper())
    listener = Listener(terminal.warn, terminal.say, partial(terminal.progress, label="Games"))
    files, document = make_kit(game, text_from(output, "path"), order, style, listener)
    terminal.wrote(files)
    _say_how_to_print(document, paper, language, duplex=order.duplex)
    _say_how_to_repeat(game)


def _refuse_one_name_for_two(order: Order) -> None:
    """Refuse a lone name when both players get pages: it may be two, as in --names Mia,Dad."""
    if len(order.names) == 1 and len(order.seats) > 1:
        raise PapergenError(
            '--names takes two names, as in --names Mia Dad. For a blank line: --names Mia ""'
        )


def _say_how_to_print(document: "Document", paper: str, language: str, *, duplex: bool) -> None:
    """Say how many pages of which paper the kit takes, and how to set the printer."""
    tongue = "" if language == "en" else f", in {LANGUAGES[language]}"
    sides = f", on both sides, flipping on the {document.edge} edge" if duplex else ""
    pages = counted(document.pages, "page")
    terminal.say(f"{pages} of {paper.capitalize()}{tongue}. Print at 100%{sides}.")


def _say_how_to_repeat(game: Game) -> None:
    """Give the game code, and say if the user's own files must go with it."""
    if game.recipe.has_own_files:
        terminal.say("To print this game elsewhere, send your own files along with its code.")
    terminal.say(f"Game code: {game.code}")
