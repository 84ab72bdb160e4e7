"""The games of a set. FROZEN: game 1's code prints the same set again.

The first game's seed starts a stream of further seeds. Each gives the next game, with the same
rules, size and land, unless it has been used already or has no map that holds the force.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import repeat

from papergen.codes.code import any_seed
from papergen.codes.recipes import needs_own_proof, seeded_game
from papergen.game.errors import NoFitError, PapergenError, option_name
from papergen.game.game import Game
from papergen.maps.chance import chance_from
from papergen.maps.generating.quality import quick_placing
from papergen.maps.placer import Placer

_MOST_FAILED_SEEDS = 20  # in a row


def series(first: Game) -> Iterator[Game]:
    """The first game, and then others like it whose seeds follow from its seed."""
    recipe = first.recipe
    chance, used, failures = chance_from("series", recipe.seed), {recipe.seed}, 0
    yield first
    if recipe.seed is None:  # Plain sea and the user's own map are the same every time.
        yield from repeat(first)
    while failures < _MOST_FAILED_SEEDS:
        seed = any_seed(chance)
        if seed in used:
            continue
        used.add(seed)
        if game := _game_like(first, seed):
            failures = 0
            yield replace(game, labels=first.labels)
        else:
            failures += 1
    raise NoFitError(
        "Too few maps like this one hold the force. "
        f"Use a larger {option_name('size')}, or {option_name('same_map')}."
    )


def _game_like(first: Game, seed: str) -> Game | None:
    """A game like the first on this seed, or None if no map of the seed holds the force."""
    try:
        game = seeded_game(first.recipe, first.rule_set, seed)
    except PapergenError:
        return None
    is_stuck = needs_own_proof(game) and not quick_placing(Placer(game.map, game.rules))
    return None if is_stuck else game
