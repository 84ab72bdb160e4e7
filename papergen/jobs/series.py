"""The games of a set. FROZEN: game 1's code prints the same set again."""

from collections.abc import Iterator

from papergen.game.errors import NoFitError, PapergenError
from papergen.game.game import Game
from papergen.jobs.recipes import seeded_game
from papergen.maps.chance import chance_from
from papergen.maps.code import Recipe, any_seed, decode
from papergen.maps.fitting.placer import Placer
from papergen.maps.generating.quality import quick_placing

_MOST_FAILED_SEEDS = 20  # in a row


def series(first: Game) -> Iterator[Game]:
    """The first game, and then others like it whose seeds follow from its seed."""
    recipe = decode(first.code)
    chance, used, failures = chance_from("series", recipe.seed), {recipe.seed}, 0
    yield first
    while recipe.seed is None:
        yield first
    while failures < _MOST_FAILED_SEEDS:
        if (seed := any_seed(chance)) not in used:
            used.add(seed)
            game = _like(first, recipe, seed)
            failures = 0 if game else failures + 1
            yield from [game] if game else []
    raise NoFitError(
        "Too few maps like this one hold the force. Use a larger --size, or --same-map."
    )


def _like(first: Game, recipe: Recipe, seed: str) -> Game | None:
    try:
        game = seeded_game(recipe, first.rule_set, seed)
    except PapergenError:
        return None
    # The generator knows nothing of variants, and one that forbids touching needs more room.
    proved = game.rules.touching == game.rule_set.touching
    return game if proved or quick_placing(Placer(game.map, game.rules)) else None
