"""A map on paper, or a page of small ones to choose from. Importing this loads reportlab."""

from collections.abc import Sequence
from itertools import islice

from papergen.codes.series import series
from papergen.game.errors import PapergenError, option_name
from papergen.game.game import Game
from papergen.jobs.games.finder import GameFinder, require_fit
from papergen.jobs.options.local import paper_from
from papergen.jobs.printouts import Printout, save
from papergen.language import captions
from papergen.language.voice import Voice
from papergen.printing.draw.pdf import render
from papergen.printing.draw.style import Style
from papergen.printing.pages.choices import choices_page
from papergen.printing.pages.key import map_page
from papergen.printing.parts.header import PageHeading
from papergen.writing.files import PRINTED, Output

_MOST_CHOICES = 24


def print_map(game: Game, language: str, output: Output) -> Printout:
    style = Style(paper_from(None), voice=Voice.of(game, language))
    name = style.voice.say(captions.MAP)
    page = map_page(PageHeading(game, name), game.map, style)
    return save(output, render([page], f"{name} {game.code}", language=language).pdf)


def offer_maps(
    games: GameFinder, count: int, path: str | None, language: str
) -> tuple[list[Game], Printout]:
    """They are the games of a set, so a kit of as many games has the same maps."""
    if not 1 <= count <= _MOST_CHOICES:
        raise PapergenError(
            f"{option_name('choices')} is {count}. Give a number from 1 to {_MOST_CHOICES}."
        )
    first = games.new()
    if first.recipe.seed is None:
        mend = f"Add some land, as in {option_name('land', '30')}"
        if first.recipe.own_map:
            mend = f"Leave out {option_name('map')}"
        raise PapergenError(f"This game has only one map to choose from. {mend}.")
    output = Output(f"maps-{first.code}.pdf" if path is None else path, PRINTED, games.files)
    require_fit(first)
    offered = list(islice(series(first), count))
    return offered, _print_choices(offered, language, output)


def _print_choices(games: Sequence[Game], language: str, output: Output) -> Printout:
    style = Style(paper_from(None), voice=Voice.of(games[0], language))
    title = f"{style.voice.say(captions.BATTLESHIPS)} {games[0].code}"
    return save(output, render([choices_page(games, style)], title, language=language).pdf)
