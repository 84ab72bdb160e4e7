"""From a code to its game, and whether other options and codes agree with it."""

from collections.abc import Iterator

from papergen.game.errors import PapergenError
from papergen.game.game import Game
from papergen.game.grid import Map, Size
from papergen.jobs.options import GameOptions
from papergen.jobs.recipes import game_of, is_plain, land_share, map_of
from papergen.maps.code import Recipe, decode, encode, mistyped, seed_from, tidy
from papergen.reading.rulefile import built_in, load_rules


def coded_game(typed: str, options: GameOptions) -> Game:
    """The options bring the files that a fingerprint asks for. Their variants are not looked at."""
    code = tidy(typed)
    recipe = decode(code)
    needed = {"--rules FILE.toml": not recipe.rule_set, "--map FILE": recipe.own_map}
    given = {"--rules FILE.toml": options.rules, "--map FILE": options.map}
    if lacking := [option for option in needed if needed[option] and not given[option]]:
        raise PapergenError(
            f"{code} is the fingerprint of a game made from someone's own files. "
            f"Add {' and '.join(lacking)}."
        )
    rule_set = built_in(recipe.rule_set) if recipe.rule_set else load_rules(options.rules or "")
    terrain = own_map(options, recipe.size) if recipe.own_map else map_of(recipe, rule_set)
    if encode(recipe, rule_set, terrain) != code:
        if not any(needed.values()):
            raise mistyped(code)
        raise PapergenError(
            f"These files do not make the game {code}. Use the very files that it was printed "
            "from, and check the code against the sheet."
        )
    game = game_of(recipe, rule_set, terrain)
    if option := next(_contradictions(game, recipe, options), None):
        raise PapergenError(
            f"{option} does not agree with the game {code} ({game.title}). Leave one of them out."
        )
    return game


def require_agreement(game: Game, code: str) -> None:
    """A file's code must have the game's rule set and map, and no variant that the game lacks."""
    recipe = decode(code)
    if encode(recipe, game.rule_set, game.map) != code or set(recipe.variants) - set(game.variants):
        raise PapergenError(
            f"it carries the code {code}, but the game asked for is {game.code}. "
            "Use the file's own game, or mend the code in the file."
        )


def own_map(options: GameOptions, picture_size: Size) -> Map:
    from papergen.reading.mapfile import read_map  # Most games have no use for its start-up time.

    return read_map(options.map or "", options.size, picture_size)


def _contradictions(game: Game, recipe: Recipe, options: GameOptions) -> Iterator[str]:
    if options.rules and encode(recipe, load_rules(options.rules), game.map) != game.code:
        yield "--rules"
    if options.size not in (None, recipe.size):
        yield "--size"
    if options.land not in (None, None if recipe.own_map else land_share(recipe, game.rule_set)):
        yield "--land"
    seed_matters = options.seed is not None and not is_plain(recipe, game.rule_set)
    if seed_matters and seed_from(options.seed or "") != recipe.seed:
        yield "--seed"
    if options.map and not recipe.own_map and own_map(options, recipe.size) != game.map:
        yield "--map"
