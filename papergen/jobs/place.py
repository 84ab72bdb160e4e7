"""A random legal placement, as a file that papergen can read back."""

from papergen.jobs.games.finder import GameFinder, require_fit
from papergen.jobs.options.game import text_from
from papergen.language.voice import Voice
from papergen.maps.chance import secret_chance
from papergen.solving.fitting.hide import hide
from papergen.writing.files import Output
from papergen.writing.tables import encoded, placement_csv


def random_placement(games: GameFinder, secret: str | None, language: str) -> bytes:
    """A random legal placement, as CSV. The same secret and game give the same one again."""
    game = games.named()
    require_fit(game)
    chance = secret_chance(text_from(secret, "secret"), "place", game.code)
    placement = hide(game.map, game.rules, chance)
    return encoded(placement_csv(Voice.of(game, language), game, placement))


def write_random_placement(
    games: GameFinder, secret: str | None, language: str, path: str, *, force: bool
) -> None:
    """Write a random legal placement to a file. A bad path is refused before any work is done."""
    output = Output(path, (".csv", ".txt"), games.files, force=force)
    output.write(random_placement(games, secret, language))
