"""From the options that name a game, to the game."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from papergen.api import values
from papergen.game.errors import PapergenError
from papergen.game.grid import LAND, SEA, Map, Size
from papergen.game.rules import Game, Rules
from papergen.game.variants import vary
from papergen.maps import code as codes
from papergen.maps.chance import chance_from, secret_chance
from papergen.maps.code import Recipe
from papergen.maps.terrain import draw
from papergen.reading.rulefile import built_in, load_rules

DEFAULT_RULES = "land-sea-air"
_PLAIN = {0: SEA, 100: LAND}  # Land shares at which every seed gives the same map.
_MOST_FAILED_SEEDS = 20


class Choices(NamedTuple):
    """The GAME options. None is an option that was not given."""

    code: str | None = None
    rules: str | None = None
    seed: str | None = None
    size: Size | None = None
    land: int | None = None
    variants: tuple[str, ...] = ()
    map: str | None = None

    @classmethod
    def of(
        cls,
        code: object,
        rules: object,
        seed: object,
        size: object,
        land: object,
        variants: Iterable[str],
        map: object,
    ) -> "Choices":
        """From the options as they were given."""
        return cls(
            values.text_from(code, "--game"),
            values.text_from(rules, "--rules"),
            values.text_from(seed, "--seed"),
            values.size_from(size),
            values.land_from(land),
            values.words_from(variants),
            values.text_from(map, "--map"),
        )


def new_game(choices: Choices) -> Game:
    """The game that the options name, on a fresh map if they name none."""
    if choices.code is None and choices.seed is None and choices.map is None:
        choices = choices._replace(seed=codes.any_seed(secret_chance(None)))
    return named_game(choices)


def named_game(choices: Choices) -> Game:
    """The game that the options name. This never invents a map."""
    if choices.code is not None:
        game = _from_code(choices.code, choices)
        if (varied := _varied(game, choices.variants)) != game:
            raise PapergenError(
                f"The game {game.code} does not have that --variant. Leave it out, or use the "
                f"code {varied.code}, which is the same map with it."
            )
        return game
    rule_set = load_rules(choices.rules or DEFAULT_RULES)
    vary(rule_set, choices.variants)  # A bad variant is refused before any map is searched for.
    name = next((name for name in _likely(choices) if built_in(name) == rule_set), None)
    recipe = Recipe(name, choices.size or rule_set.size, variants=choices.variants)
    if choices.map is not None:
        if choices.seed is not None or choices.land is not None:
            option = "--land" if choices.seed is None else "--seed"
            raise PapergenError(f"--map and {option} both choose the map. Leave one of them out.")
        terrain = _own_map(choices, rule_set.size)
        return _game(recipe._replace(size=terrain.size, own_map=True), rule_set, terrain)
    recipe = recipe._replace(land=None if choices.land == rule_set.land else choices.land)
    if _land(recipe, rule_set) in _PLAIN:
        return _game(recipe, rule_set, _drawn(recipe, rule_set))
    if choices.seed is None:
        raise PapergenError(
            "Which map is this on? Add --game and the code at the top right of the sheet "
            "(or --seed, or --map). For a game on plain sea, add --rules, such as --rules classic."
        )
    return _seeded(recipe._replace(seed=codes.seed_from(choices.seed)), rule_set)


class Games:
    """The game of each file in one run. Files with the same code share the work."""

    def __init__(self, choices: Choices) -> None:
        self._choices = choices
        self.for_code = lru_cache(maxsize=None)(self._for_code)

    def _for_code(self, code: str | None) -> Game:
        choices = self._choices
        if code is None:
            return named_game(choices)
        if choices.code is None:
            return _varied(_from_code(code, choices), choices.variants)
        return agreeing(self.for_code(None), code)

    def joined(self, game: Game, code: str) -> Game:
        """The game of two files together. Unless --game says otherwise, variants add up."""
        variants = () if self._choices.code else codes.decode(code).variants
        return _varied(agreeing(game, code), variants)


def agreeing(game: Game, code: str) -> Game:
    """The game, once a code found in a file is shown to have its rule set and map."""
    code = codes.tidy(code)
    recipe = codes.decode(code)
    if codes.encode(recipe, game.rule_set, game.map) != code:
        raise PapergenError(
            f"it carries the code {code}, but the game asked for is {game.code}. "
            "Use the file's own game, or mend the code in the file."
        )
    return game


def series(first: Game) -> Iterator[Game]:
    """The first game, and then others like it whose seeds follow from its seed."""
    recipe = codes.decode(first.code)
    chance, used, failures = chance_from("series", recipe.seed), {recipe.seed}, 0
    yield first
    while recipe.seed is None:
        yield first
    while True:
        if (seed := codes.any_seed(chance)) in used:
            continue
        used.add(seed)
        try:
            game = _seeded(recipe._replace(seed=seed), first.rule_set)
        except PapergenError:
            # At a cramped size some seeds have no map.
            failures += 1
            if failures > _MOST_FAILED_SEEDS:
                raise
        else:
            failures = 0
            yield game


def _likely(choices: Choices) -> list[str]:
    """The built-in rule sets that this may be, so that the usual case parses only one."""
    named = (choices.rules or DEFAULT_RULES).strip().lower()
    return [named] if named in codes.RULE_SETS else list(codes.RULE_SETS)


def _game(recipe: Recipe, rule_set: Rules, terrain: Map) -> Game:
    rules, variants = vary(rule_set, recipe.variants)
    code = codes.encode(recipe._replace(variants=variants), rule_set, terrain)
    return Game(code, terrain, rules, rule_set, variants)


def _varied(game: Game, variants: tuple[str, ...]) -> Game:
    recipe = codes.decode(game.code)._replace(variants=game.variants + variants)
    return _game(recipe, game.rule_set, game.map)


def _land(recipe: Recipe, rule_set: Rules) -> int:
    return rule_set.land if recipe.land is None else recipe.land


def _seeded(recipe: Recipe, rule_set: Rules) -> Game:
    from papergen.maps.generator import choose  # A code needs no search, nor its start-up time.

    candidate, terrain = choose(recipe.seed or "", recipe.size, _land(recipe, rule_set), rule_set)
    return _game(recipe._replace(candidate=candidate), rule_set, terrain)


def _drawn(recipe: Recipe, rule_set: Rules) -> Map:
    land, (width, height) = _land(recipe, rule_set), recipe.size
    if land in _PLAIN:
        return Map((_PLAIN[land] * width,) * height)
    return draw(recipe.seed or "", recipe.candidate, recipe.size, land)


def _own_map(choices: Choices, picture_size: Size) -> Map:
    from papergen.reading.mapfile import read_map

    return read_map(choices.map or "", choices.size, picture_size)


def _from_code(typed: str, choices: Choices) -> Game:
    code = codes.tidy(typed)
    recipe = codes.decode(code)
    files = {"--rules FILE.toml": not recipe.rule_set, "--map FILE": recipe.own_map}
    given = {"--rules FILE.toml": choices.rules, "--map FILE": choices.map}
    if lacking := [option for option in files if files[option] and not given[option]]:
        raise PapergenError(
            f"{code} is the fingerprint of a game made from someone's own files. "
            f"Add {' and '.join(lacking)}."
        )
    rule_set = built_in(recipe.rule_set) if recipe.rule_set else load_rules(choices.rules or "")
    terrain = _own_map(choices, recipe.size) if recipe.own_map else _drawn(recipe, rule_set)
    if codes.encode(recipe, rule_set, terrain) != code:
        if not any(files.values()):
            raise codes.mistyped(code)
        raise PapergenError(
            f"These files do not make the game {code}. Use the very files that it was printed "
            "from, and check the code against the sheet."
        )
    game = _game(recipe, rule_set, terrain)
    for option in _contradictions(game, recipe, choices):
        raise PapergenError(
            f"{option} does not agree with the game {code} ({game.title}). Leave one of them out."
        )
    return game


def _contradictions(game: Game, recipe: Recipe, choices: Choices) -> Iterator[str]:
    land = None if recipe.own_map else _land(recipe, game.rule_set)
    if choices.rules and codes.encode(recipe, load_rules(choices.rules), game.map) != game.code:
        yield "--rules"
    if choices.size not in (None, recipe.size):
        yield "--size"
    if choices.land not in (None, land):
        yield "--land"
    if (
        choices.seed is not None
        and land not in _PLAIN
        and codes.seed_from(choices.seed) != recipe.seed
    ):
        yield "--seed"
    if choices.map and not recipe.own_map and _own_map(choices, recipe.size) != game.map:
        yield "--map"
