"""The game that the options describe, when no game code is given."""

from papergen.codes.code import seed_from
from papergen.codes.recipes import (
    game_of,
    is_plain,
    map_of,
    seeded_game,
)
from papergen.game.errors import PapergenError, option_name
from papergen.game.game import Game, Recipe
from papergen.game.variants import vary
from papergen.jobs.games.own_files import OwnFiles


def described_game(own: OwnFiles, seed: str | None) -> Game:
    """The game of the options' rules, on the user's own map, on plain sea, or on a seed's map."""
    rule_set, recipe = own.rule_set, _recipe_from(own)
    vary(rule_set, recipe.variants)  # A bad variant is refused before any map is searched for.
    if own.options.map is not None:
        game = _on_own_map(recipe, own, seed)
    elif is_plain(recipe, rule_set):
        game = game_of(recipe, rule_set, map_of(recipe, rule_set))
    elif seed is not None:
        game = seeded_game(recipe, rule_set, seed_from(seed))
    else:
        raise PapergenError(
            f"Which map is this on? Add {option_name('game')} and the code at the top right of "
            f"the sheet (or {option_name('seed')}, or {option_name('map')}). For a game on "
            f"plain sea, add {option_name('rules')}, such as {option_name('rules', 'classic')}."
        )
    return own.attached_to(game)


def _recipe_from(own: OwnFiles) -> Recipe:
    """The options as a recipe, still without its map. The usual share of land is left unsaid."""
    options = own.options
    land = None if options.land == own.rule_set.land else options.land
    return Recipe(
        own.built_in_as, own.size_or_usual, land, options.variants, labels=options.coded_labels
    )


def _on_own_map(recipe: Recipe, own: OwnFiles, seed: str | None) -> Game:
    """The recipe's game on the user's own map, which leaves no place for a seed or a land share."""
    if seed is not None or own.options.land is not None:
        other = option_name("land" if seed is None else "seed")
        raise PapergenError(
            f"{option_name('map')} and {other} both choose the map. Leave one of them out."
        )
    terrain = own.map(recipe.size)
    return game_of(recipe._replace(size=terrain.size, own_map=True), own.rule_set, terrain)
