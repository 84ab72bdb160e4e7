"""Options that are given beside a game code. They may repeat what it says, and nothing else."""

from papergen.codes.code import encode, seed_from
from papergen.codes.recipes import (
    is_plain,
    land_share,
)
from papergen.game.game import Game
from papergen.jobs.games.own_files import OwnFiles


def contradicting_option(game: Game, own: OwnFiles) -> str | None:
    """The keyword of the first option that disagrees with a code's game, or None."""
    checks = {
        "rules": _rules_differ,
        "size": _size_differs,
        "land": _land_differs,
        "seed": _seed_differs,
        "map": _map_differs,
        "labels": _labels_differ,
    }
    return next((keyword for keyword, differs in checks.items() if differs(game, own)), None)


def _rules_differ(game: Game, own: OwnFiles) -> bool:
    """Whether rules were given that would make another code. A copy of the game's own would not."""
    return bool(own.options.rules) and encode(game.recipe, own.rule_set, game.map) != game.code


def _size_differs(game: Game, own: OwnFiles) -> bool:
    """Whether a size was given that is not the game's."""
    return own.options.size not in (None, game.recipe.size)


def _land_differs(game: Game, own: OwnFiles) -> bool:
    """Whether a share of land was given that is not the game's. A user's own map has none."""
    land = None if game.recipe.own_map else land_share(game.recipe, game.rule_set)
    return own.options.land not in (None, land)


def _seed_differs(game: Game, own: OwnFiles) -> bool:
    """Whether a seed was given that is not the game's. On plain sea, any seed will do."""
    seed = own.options.seed
    if seed is None or is_plain(game.recipe, game.rule_set):
        return False
    return seed_from(seed) != game.recipe.seed


def _map_differs(game: Game, own: OwnFiles) -> bool:
    """Whether a map was given that is not the one that the code makes by itself."""
    if not own.options.map or game.recipe.own_map:  # A fingerprint has checked its map already.
        return False
    return own.map(game.recipe.size) != game.map


def _labels_differ(game: Game, own: OwnFiles) -> bool:
    """Whether labels were given that are of another kind than the game's, or for another size."""
    if not own.options.labels:
        return False
    return (
        own.size not in (None, game.recipe.size) or own.options.coded_labels != game.recipe.labels
    )
