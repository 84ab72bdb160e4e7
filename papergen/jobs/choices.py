"""A page of small maps to choose from."""

from itertools import islice

from papergen.game.errors import PapergenError, option
from papergen.game.game import Game
from papergen.jobs.printouts import Printout, print_choices
from papergen.jobs.which_game import Games, require_fit
from papergen.maps.series import series
from papergen.writing.files import PRINTED, Output

_MOST_CHOICES = 24


def offer_maps(
    games: Games, count: int, path: str | None, language: str
) -> tuple[list[Game], Printout]:
    """They are the games of a set, so a kit of as many games has the same maps."""
    if not 1 <= count <= _MOST_CHOICES:
        raise PapergenError(
            f"{option('choices')} is {count}. Give a number from 1 to {_MOST_CHOICES}."
        )
    first = games.new()
    if first.recipe.seed is None:
        mend = f"Add some land, as in {option('land', '30')}"
        if first.recipe.own_map:
            mend = f"Leave out {option('map')}"
        raise PapergenError(f"This game has only one map to choose from. {mend}.")
    output = Output(f"maps-{first.code}.pdf" if path is None else path, PRINTED, games.files)
    require_fit(first)
    offered = list(islice(series(first), count))
    return offered, print_choices(offered, language, output)
