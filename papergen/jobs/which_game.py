"""From the options that name a game, to the game."""

from functools import cache

from papergen.game.errors import PapergenError
from papergen.game.game import Game
from papergen.game.rules import Rules
from papergen.game.variants import vary
from papergen.jobs.codes import coded_game, own_map, require_agreement
from papergen.jobs.options import GameOptions
from papergen.jobs.recipes import game_of, is_plain, map_of, seeded_game, with_variants
from papergen.maps.chance import secret_chance
from papergen.maps.code import RULE_SETS, Recipe, any_seed, decode, seed_from
from papergen.reading.rulefile import built_in, load_rules

DEFAULT_RULES = "land-sea-air"


def new_game(options: GameOptions) -> Game:
    """The game that the options name, on a fresh map if they name none."""
    if options.code is None and options.seed is None and options.map is None:
        options = options._replace(seed=any_seed(secret_chance(None)))
    return named_game(options)


def named_game(options: GameOptions) -> Game:
    """The game that the options name. This never invents a map."""
    if options.code is not None:
        game = coded_game(options.code, options)
        if (varied := with_variants(game, options.variants)) != game:
            raise PapergenError(
                f"The game {game.code} does not have that --variant. Leave it out, or use the "
                f"code {varied.code}, which is the same map with it."
            )
        return game
    rules = options.rules or DEFAULT_RULES
    rule_set = load_rules(rules)
    vary(rule_set, options.variants)  # A bad variant is refused before any map is searched for.
    land = None if options.land == rule_set.land else options.land
    size = options.size or rule_set.size
    recipe = Recipe(_built_in_as(rules, rule_set), size, land, options.variants)
    if options.map is not None:
        return _on_own_map(recipe, rule_set, options)
    if is_plain(recipe, rule_set):
        return game_of(recipe, rule_set, map_of(recipe, rule_set))
    if options.seed is None:
        raise PapergenError(
            "Which map is this on? Add --game and the code at the top right of the sheet "
            "(or --seed, or --map). For a game on plain sea, add --rules, such as --rules classic."
        )
    return seeded_game(recipe, rule_set, seed_from(options.seed))


class Games:
    """The game of each file in one run. Files with the same code share the work."""

    def __init__(self, options: GameOptions) -> None:
        self._options = options
        self.for_code = cache(self._for_code)

    def joined(self, game: Game, code: str) -> Game:
        """The game of one more file together with others. Without --game, variants add up."""
        if self._options.code is None:
            game = with_variants(game, decode(code).variants)
        require_agreement(game, code)
        return game

    def _for_code(self, code: str | None) -> Game:
        options = self._options
        if code is None:
            return named_game(options)
        if options.code is None:
            return with_variants(coded_game(code, options), options.variants)
        return self.joined(self.for_code(None), code)


def _built_in_as(typed: str, rule_set: Rules) -> str | None:
    """The built-in rule set that this is, even if it came from an unchanged copy of the file."""
    name = typed.strip().lower()
    if name in RULE_SETS:
        return name
    return next((name for name in RULE_SETS if built_in(name) == rule_set), None)


def _on_own_map(recipe: Recipe, rule_set: Rules, options: GameOptions) -> Game:
    if options.seed is not None or options.land is not None:
        option = "--land" if options.seed is None else "--seed"
        raise PapergenError(f"--map and {option} both choose the map. Leave one of them out.")
    terrain = own_map(options, rule_set.size)
    return game_of(recipe._replace(size=terrain.size, own_map=True), rule_set, terrain)
