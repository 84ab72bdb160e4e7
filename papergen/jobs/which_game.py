"""Which game? The one place that answers, from the options, a game code or the code in a file."""

from collections.abc import Iterator
from functools import cache

from papergen.game.errors import NoFitError, PapergenError, option
from papergen.game.game import Game, Recipe
from papergen.game.grid import Map, Size
from papergen.game.mends import listed, quoted
from papergen.game.rules import Rules
from papergen.game.variants import vary
from papergen.jobs.options import GameOptions
from papergen.language.captions import game_title
from papergen.language.voice import ENGLISH
from papergen.maps.chance import secret_chance
from papergen.maps.code import RULE_SETS, any_seed, decode, encode, seed_from, tidy
from papergen.maps.recipes import game_of, is_plain, land_share, map_of, seeded_game, with_variants
from papergen.reading.rulefile import built_in, load_rules

DEFAULT_RULES = "land-sea-air"


def new_game(options: GameOptions) -> Game:
    """The game that the options name, on a fresh map if they name none."""
    if options.code is None and options.seed is None and options.map is None:
        options = options._replace(seed=any_seed(secret_chance(None)))
    return named_game(options)


def named_game(options: GameOptions) -> Game:
    """The game that the options name. This never invents a map."""
    if options.code is None:
        return _described_game(options)
    game = _coded_game(options.code, options)
    if (varied := with_variants(game, options.variants)) != game:
        raise PapergenError(
            f"The game {game.code} does not have that {option('variants')}. Leave it out, or use "
            f"the code {varied.code}, which is the same map with it."
        )
    return game


class Games:
    """The game of each file in one run. Files with the same code share the work."""

    def __init__(self, options: GameOptions) -> None:
        self._options = options
        self.for_code = cache(self._for_code)

    def joined(self, game: Game, code: str) -> Game:
        """The game of one more file together with others. Unless a code was given, variants add."""
        if self._options.code is None:
            game = with_variants(game, _recipe_in(code).variants)
        require_agreement(game, code)
        return game

    def _for_code(self, code: str | None) -> Game:
        options = self._options
        if code is None:
            return named_game(options)
        if options.code is None:
            return with_variants(_coded_game(code, options), options.variants)
        return self.joined(self.for_code(None), code)


def require_fit(game: Game) -> None:
    # Checking a placement needs no search, nor its start-up time.
    from papergen.language.fit import why_no_fit
    from papergen.maps.fitting.fit import fit

    if reason := why_no_fit(fit(game.map, game.rules), game.rules):
        raise NoFitError(reason)


def require_agreement(game: Game, code: str) -> None:
    """A file's code must have the game's rule set and map, and no variant that the game lacks."""
    recipe = _recipe_in(code)
    lacking = set(recipe.variants) - set(game.recipe.variants)
    if lacking or encode(recipe, game.rule_set, game.map) != code:
        raise PapergenError(
            f"it carries the code {code}, but the game asked for is {game.code}. "
            "Use the file's own game, or mend the code in the file."
        )


def _described_game(options: GameOptions) -> Game:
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
            f"Which map is this on? Add {option('game')} and the code at the top right of the "
            f"sheet (or {option('seed')}, or {option('map')}). For a game on plain sea, add "
            f"{option('rules')}, such as {option('rules', 'classic')}."
        )
    return seeded_game(recipe, rule_set, seed_from(options.seed))


def _built_in_as(typed: str, rule_set: Rules) -> str | None:
    """The built-in rule set that this is, even if it came from an unchanged copy of the file."""
    name = typed.strip().lower()
    if name in RULE_SETS:
        return name
    return next((name for name in RULE_SETS if built_in(name) == rule_set), None)


def _on_own_map(recipe: Recipe, rule_set: Rules, options: GameOptions) -> Game:
    if options.seed is not None or options.land is not None:
        other = option("land" if options.seed is None else "seed")
        raise PapergenError(
            f"{option('map')} and {other} both choose the map. Leave one of them out."
        )
    terrain = _own_map(options, rule_set.size)
    return game_of(recipe._replace(size=terrain.size, own_map=True), rule_set, terrain)


def _own_map(options: GameOptions, picture_size: Size) -> Map:
    from papergen.reading.mapfile import read_map  # Most games have no use for its start-up time.

    return read_map(options.map or "", options.size, picture_size)


def _coded_game(typed: str, options: GameOptions) -> Game:
    """The options bring the files that a fingerprint asks for. Their variants are not looked at."""
    code = tidy(typed)
    recipe = _recipe_in(code)
    if lacking := list(_files_lacking(recipe, options)):
        raise PapergenError(
            f"{code} is the fingerprint of a game made from someone's own files. "
            f"Add {listed(lacking)}."
        )
    rule_set = built_in(recipe.rule_set) if recipe.rule_set else load_rules(options.rules or "")
    terrain = _own_map(options, recipe.size) if recipe.own_map else map_of(recipe, rule_set)
    if encode(recipe, rule_set, terrain) != code:
        if recipe.rule_set and not recipe.own_map:
            raise _mistyped(code)
        raise PapergenError(
            f"These files do not make the game {code}. Use the very files that it was printed "
            "from, and check the code against the sheet."
        )
    game = game_of(recipe, rule_set, terrain)
    if name := next(_contradictions(game, options), None):
        raise PapergenError(
            f"{option(name)} does not agree with the game {code} ({game_title(ENGLISH, game)}). "
            "Leave one of them out."
        )
    return game


def _recipe_in(code: str) -> Recipe:
    if recipe := decode(code):
        return recipe
    raise _mistyped(code)


def _mistyped(code: str) -> PapergenError:
    return PapergenError(
        f"{quoted(code)} is not a game code. Compare it, character by character, with the one "
        "at the top right of the sheet. Keep its dashes, and mind 0 and O."
    )


def _files_lacking(recipe: Recipe, options: GameOptions) -> Iterator[str]:
    if not recipe.rule_set and not options.rules:
        yield option("rules", "FILE.toml")
    if recipe.own_map and not options.map:
        yield option("map", "FILE")


def _contradictions(game: Game, options: GameOptions) -> Iterator[str]:
    """The options that say something other than the game's code does."""
    recipe = game.recipe
    if options.rules and encode(recipe, load_rules(options.rules), game.map) != game.code:
        yield "rules"
    if options.size not in (None, recipe.size):
        yield "size"
    if options.land not in (None, None if recipe.own_map else land_share(recipe, game.rule_set)):
        yield "land"
    seed_matters = options.seed is not None and not is_plain(recipe, game.rule_set)
    if seed_matters and seed_from(options.seed or "") != recipe.seed:
        yield "seed"
    if options.map and not recipe.own_map and _own_map(options, recipe.size) != game.map:
        yield "map"
