"""A map on paper, or a page of small ones to choose from. Importing this loads reportlab."""

from collections.abc import Sequence

from papergen.game.game import Game
from papergen.jobs.options.local import paper_from
from papergen.jobs.printouts import Written, save
from papergen.language import captions
from papergen.language.voice import Voice
from papergen.printing.draw.pdf import render
from papergen.printing.draw.style import Style
from papergen.printing.pages.choices import choices_page
from papergen.printing.pages.key import map_page
from papergen.printing.parts.header import PageHeading
from papergen.writing.files import Output


def print_map(game: Game, language: str, output: Output) -> Written:
    """Write one page with the game's map on it, on the local size of paper."""
    style = Style(paper_from(None), voice=Voice.of(game, language).on_paper())
    name = style.voice.say(captions.MAP)
    page = map_page(PageHeading(game, name), game.map, style)
    return save(output, render([page], f"{name} {game.code}", language=language).pdf)


def print_choices(games: Sequence[Game], language: str, output: Output) -> Written:
    """Write one page with a small map and the code of each game."""
    style = Style(paper_from(None), voice=Voice.of(games[0], language).on_paper())
    title = f"{style.voice.say(captions.BATTLESHIPS)} {games[0].code}"
    return save(output, render([choices_page(games, style)], title, language=language).pdf)
