"""A map by itself: whether the force fits on it, its file, and others to choose from."""

from itertools import islice
from typing import NamedTuple

from papergen.codes.series import series
from papergen.game.errors import PapergenError, option_name
from papergen.game.game import Game
from papergen.jobs.games.finder import GameFinder, require_fit
from papergen.jobs.printouts import Written
from papergen.language.fit import flaw_words, length_words, why_no_fit
from papergen.solving.fitting.fit import Fit, FitVerdict, fit, flaws
from papergen.writing.files import PRINTED, Output

_MOST_CHOICES = 24


class TriedMap(NamedTuple):
    """A game, and the answer to whether its force fits on its map."""

    game: Game
    answer: Fit

    @classmethod
    def of(cls, game: Game) -> "TriedMap":
        """Try to fit the game's force on its map."""
        return cls(game, fit(game.map, game.rules))

    @property
    def fits(self) -> bool:
        """Whether the force was shown to fit. A search that gave up has not shown it."""
        return self.answer.verdict is FitVerdict.FITS

    def conclusion(self) -> str:
        """Why the force does not fit; or that it does, and how long a game takes."""
        reason = why_no_fit(self.answer, self.game)
        return reason or f"The whole force fits. {length_words(self.game)}"

    def warnings(self) -> list[str]:
        """What would spoil a game though the force fits, such as a unit with few places to hide."""
        return list(flaw_words(flaws(self.game), self.game))


def map_output(path: str, games: GameFinder, *, force: bool) -> Output:
    """Check that a map can be written to this path."""
    return Output(path, (".txt", ".csv", *PRINTED), games.files, force=force)


def write_map(game: Game, language: str, output: Output) -> Written:
    """Write the game's map as text, CSV, PDF or PNG, according to the output's ending."""
    if output.kind in PRINTED:
        from papergen.jobs.map_pages import print_map  # It loads reportlab.

        return print_map(game, language, output)
    from papergen.writing.tables import encoded, map_csv, map_text

    output.write(encoded(map_csv(game.map) if output.kind == ".csv" else map_text(game.map)))
    return Written([output.path], [])


def offer_maps(
    games: GameFinder, count: int, path: str | None, language: str
) -> tuple[list[Game], Written]:
    """Write a page of `count` maps to choose from, and return their games too.

    They are the games of a set, so a kit of as many games has the same maps.
    """
    from papergen.jobs.map_pages import print_choices  # It loads reportlab.

    if not 1 <= count <= _MOST_CHOICES:
        raise PapergenError(
            f"{option_name('choices')} is {count}. Give a number from 1 to {_MOST_CHOICES}."
        )
    first = games.new()
    _require_a_choice_of_maps(first)
    output = Output(f"maps-{first.code}.pdf" if path is None else path, PRINTED, games.files)
    require_fit(first)
    offered = list(islice(series(first), count))
    return offered, print_choices(offered, language, output)


def _require_a_choice_of_maps(game: Game) -> None:
    """Refuse a game whose map comes from no seed: plain sea, or the user's own map."""
    if game.recipe.seed is not None:
        return
    if game.recipe.own_map:
        mend = f"Leave out {option_name('map')}"
    else:
        mend = f"Add some land, as in {option_name('land', '30')}"
    raise PapergenError(f"This game has only one map to choose from. {mend}.")
