"""Which game? The one place that answers, from the options, a game code or the code in a file."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache

from papergen.codes.code import any_seed, decode, encode, has_no_slip, seed_from, tidy
from papergen.codes.recipes import (
    game_of,
    is_plain,
    land_share,
    map_of,
    needs_own_proof,
    seeded_game,
    with_variants,
)
from papergen.game.errors import NoFitError, PapergenError, option_name
from papergen.game.game import Game, Recipe
from papergen.game.labels import Blank
from papergen.game.variants import variants_named, vary
from papergen.game.wording import listed, quoted
from papergen.jobs.games.own_files import OwnFiles
from papergen.jobs.options.game import GameOptions
from papergen.language.voice import ENGLISH
from papergen.maps.chance import secret_chance
from papergen.reading.gamefiles.rulefile import built_in

_DRAWING_TIME = 2  # seconds, so that a hopeless size is still refused within three
_MOST_DRAWS = 100


class GameFinder:
    """The games of one run. Each of the user's files is read once, and each code rebuilt once."""

    def __init__(self, options: GameOptions) -> None:
        self.options, self._own = options, OwnFiles(options)
        self.files = self._own.origin.files
        self.for_code = cache(self._for_code)

    def check_options(self) -> None:
        """Raise whatever is wrong with the options themselves, whatever files they are used on."""
        options, own = self.options, self._own
        if options.rules:
            vary(own.rule_set, options.variants)
        else:
            variants_named(options.variants)
        size = own.size or own.rule_set.size
        if options.code is not None:
            self.named()
        elif options.map is not None:
            own.map(size)

    def named(self) -> Game:
        """The game that the options name. This never invents a map."""
        return self.for_code(None)

    def new(self) -> Game:
        """The game that the options name, on a fresh map if they name none."""
        if (self.options.code, self.options.seed, self.options.map) != (None, None, None):
            return self.named()
        self.check_options()
        chance, start, slowest = secret_chance(None), time.process_time(), 0.0
        for _ in range(_MOST_DRAWS):
            began = time.process_time()
            with suppress(PapergenError):  # The last draw says what is wrong.
                game = self._described(any_seed(chance))
                if not (needs_own_proof(game) and _why_no_fit(game)):
                    return game
            now = time.process_time()
            slowest = max(slowest, now - began)
            if now - start + 2 * slowest > _DRAWING_TIME:
                break
        return self._described(any_seed(chance))

    def joined(self, game: Game, code: str) -> Game:
        """The game of one more file together with others. Unless a code was given, variants add."""
        if self.options.code is None:
            game = with_variants(game, _recipe_in(code).variants)
        require_agreement(game, code)
        return game

    def _for_code(self, code: str | None) -> Game:
        """`code` is the one in a file, if it has one."""
        given = self.options.code
        if given is None:
            return self._described(self.options.seed) if code is None else self._coded(code)
        if code is not None:
            return self.joined(self.named(), code)
        game = self._coded(given)
        if game.code != tidy(given):
            coded = _recipe_in(tidy(given)).variants
            added = next(name for name in game.recipe.variants if name not in coded)
            asker = option_name("variants") if added in self.options.variants else "the rule file"
            raise PapergenError(
                f"The game {tidy(given)} does not have {added}, which {asker} asks for. "
                f"Leave that out, or use the code {game.code}, which is the same map with it."
            )
        return game

    def _described(self, seed: str | None) -> Game:
        options, files = self.options, self._own
        rule_set, size = files.rule_set, files.size or files.rule_set.size
        vary(rule_set, options.variants)  # A bad variant is refused before any map is searched for.
        land = None if options.land == rule_set.land else options.land
        recipe = Recipe(
            files.built_in_as, size, land, options.variants, labels=options.coded_labels
        )
        if options.map is not None:
            if seed is not None or options.land is not None:
                other = option_name("land" if seed is None else "seed")
                raise PapergenError(
                    f"{option_name('map')} and {other} both choose the map. Leave one of them out."
                )
            terrain = files.map(size)
            game = game_of(recipe._replace(size=terrain.size, own_map=True), rule_set, terrain)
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
        return self._finished(game)

    def _coded(self, typed: str) -> Game:
        """A code's game, with any variants that the options or the rule file add to it."""
        code, files = tidy(typed), self._own
        recipe = decode(code)
        if recipe and (lacking := list(_files_lacking(recipe, self.options))):
            raise PapergenError(
                f"{code} is the fingerprint of a game made from someone's own files. "
                f"Add {listed(lacking)}."
            )
        if not (game := self._rebuilt(code)):
            raise self.mistyped(code)
        if name := next(self._contradictions(game), None):
            from papergen.language.captions import game_title  # Only mistakes need it.

            raise PapergenError(
                f"{option_name(name)} does not agree with the game {code} "
                f"({game_title(ENGLISH, game)}). Leave one of them out."
            )
        if self.options.rules and game.recipe.rule_set in (None, files.built_in_as):
            # Even a copy of a built-in rule set may bring its own note and pictures.
            game = game_of(game.recipe, files.rule_set, game.map)
        variants = self.options.variants + (files.rule_set.variants if self.options.rules else ())
        return self._finished(with_variants(game, variants))

    def _rebuilt(self, code: str) -> Game | None:
        """None unless the code passes its check."""
        recipe = decode(code)
        if not recipe or any(_files_lacking(recipe, self.options)):
            return None
        rule_set = built_in(recipe.rule_set) if recipe.rule_set else self._own.rule_set
        terrain = self._own.map(recipe.size) if recipe.own_map else map_of(recipe, rule_set)
        if encode(recipe, rule_set, terrain) != code:
            return None
        return game_of(recipe, rule_set._replace(variants=()), terrain)

    def mistyped(self, code: str) -> PapergenError:
        from papergen.codes.typos import nearby_codes  # Only mistakes need it.

        meant = [nearby for nearby in nearby_codes(code) if self._rebuilt(nearby)]
        recipe = decode(code)
        if not meant and recipe and recipe.has_own_files:
            return PapergenError(
                f"These files do not make the game {code}. Use the very files that it was printed "
                "from, and check the code against the sheet."
            )
        guess = f"Did you mean {meant[0]}? " if len(meant) == 1 else ""
        return PapergenError(
            f"{quoted(code)} is not a game code. {guess}Compare it, character by character, with "
            "the one at the top right of the sheet, or ask for it again. "
            "Keep its dashes, and mind 0 and O."
        )

    def _contradictions(self, game: Game) -> Iterator[str]:
        """The options that say something other than the game's code does."""
        options, files, recipe = self.options, self._own, game.recipe
        if options.rules and encode(recipe, files.rule_set, game.map) != game.code:
            yield "rules"
        if options.size not in (None, recipe.size):
            yield "size"
        land = None if recipe.own_map else land_share(recipe, game.rule_set)
        if options.land not in (None, land):
            yield "land"
        seed_matters = options.seed is not None and not is_plain(recipe, game.rule_set)
        if seed_matters and seed_from(options.seed or "") != recipe.seed:
            yield "seed"
        if options.map and not recipe.own_map and files.map(recipe.size) != game.map:
            yield "map"
        fits = files.size in (None, recipe.size)
        if options.labels and not (fits and options.coded_labels == recipe.labels):
            yield "labels"

    def _finished(self, game: Game) -> Game:
        """With what no code holds: blank or worded labels, and the files that it came from."""
        labels = Blank() if self.options.labels == "blank" else self._own.words
        return replace(game, labels=labels or game.labels, origin=self._own.origin)


def require_fit(game: Game) -> None:
    if reason := _why_no_fit(game):
        raise NoFitError(reason)


def require_agreement(game: Game, code: str) -> None:
    """A file's code must have the game's rules, map and labels, and no variant that it lacks."""
    recipe = _recipe_in(code)
    lacking = set(recipe.variants) - set(game.recipe.variants)
    differs = lacking or recipe.labels != game.recipe.labels
    if differs or encode(recipe, game.rule_set, game.map) != code:
        raise PapergenError(
            f"it carries the code {code}, but the game asked for is {game.code}. "
            "Use the file's own game, or mend the code in the file."
        )


def _why_no_fit(game: Game) -> str:
    # Checking a placement needs no search, nor its start-up time.
    from papergen.language.fit import why_no_fit
    from papergen.solving.fitting.fit import fit

    return why_no_fit(fit(game.map, game.rules), game)


def _recipe_in(code: str) -> Recipe:
    if (recipe := decode(code)) and has_no_slip(code):
        return recipe
    raise GameFinder(GameOptions()).mistyped(code)


def _files_lacking(recipe: Recipe, options: GameOptions) -> Iterator[str]:
    if not recipe.rule_set and not options.rules:
        yield option_name("rules", "FILE.toml")
    if recipe.own_map and not options.map:
        yield option_name("map", "FILE")
