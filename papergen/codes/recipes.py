"""From a recipe, which is what a code says, to the game."""

from dataclasses import replace

from papergen.codes.code import encode
from papergen.game.game import Game, Recipe
from papergen.game.grid import ALL_LAND, LAND, SEA, Map
from papergen.game.labels import labelling
from papergen.game.rules import Rules
from papergen.game.variants import vary
from papergen.maps.generating.terrain import draw

_PLAIN = {0: SEA, ALL_LAND: LAND}  # the land shares at which every square is the same


def land_share(recipe: Recipe, rule_set: Rules) -> int:
    """The percentage of land: the recipe's if it gives one, and else the rule set's."""
    return rule_set.land if recipe.land is None else recipe.land


def is_plain(recipe: Recipe, rule_set: Rules) -> bool:
    """Whether the map is all sea or all land, so that every seed would give the same one."""
    return not recipe.own_map and land_share(recipe, rule_set) in _PLAIN


def map_of(recipe: Recipe, rule_set: Rules) -> Map:
    """The map that a recipe stands for: a plain one, or the seed's candidate that it names."""
    land, (width, height) = land_share(recipe, rule_set), recipe.size
    if land in _PLAIN:
        return Map((_PLAIN[land] * width,) * height)
    return draw(recipe.seed or "", recipe.candidate, recipe.size, land)


def game_of(recipe: Recipe, rule_set: Rules, terrain: Map) -> Game:
    """The game on this map, with the recipe's variants applied and its code worked out."""
    rules, variants = vary(rule_set, recipe.variants)
    recipe = recipe._replace(variants=variants)
    code, labels = encode(recipe, rule_set, terrain), labelling(recipe.labels, recipe.size)
    return Game(code, recipe, terrain, rules, rule_set, labels)


def seeded_game(recipe: Recipe, rule_set: Rules, seed: str) -> Game:
    """The game on the first of the seed's candidate maps that is worth playing."""
    # A code needs no search, nor its start-up time.
    from papergen.maps.generating.generator import choose

    candidate, terrain = choose(seed, recipe.size, land_share(recipe, rule_set), rule_set)
    return game_of(recipe._replace(seed=seed, candidate=candidate), rule_set, terrain)


def needs_own_proof(game: Game) -> bool:
    """Whether a generated map has yet to be shown to hold the force under the game's variants.

    The generator knows nothing of variants, and one that forbids touching needs more room.
    """
    return game.recipe.seed is not None and game.rules.touching != game.rule_set.touching


def with_variants(game: Game, variants: tuple[str, ...]) -> Game:
    """The same game with these variants added, and so with a new code."""
    recipe = game.recipe._replace(variants=game.recipe.variants + variants)
    varied = game_of(recipe, game.rule_set, game.map)
    return replace(varied, labels=game.labels, origin=game.origin)
