"""Which game? The one place that answers, from the options, a game code or the code in a file."""

import time
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from papergen.codes.code import any_seed
from papergen.codes.recipes import (
    needs_own_proof,
    with_variants,
)
from papergen.game.errors import NoFitError, PapergenError
from papergen.game.game import Game
from papergen.game.variants import variants_named, vary
from papergen.jobs.games.coded import coded_game, exactly_coded_game, recipe_in, require_agreement
from papergen.jobs.games.described import described_game
from papergen.jobs.games.own_files import OwnFiles, Warn
from papergen.jobs.options.game import GameOptions
from papergen.maps.chance import secret_chance

_DRAWING_TIME = 2  # seconds, so that a hopeless size is still refused within three
_MOST_DRAWS = 100


class GameFinder:
    """The games of one run. Each of the user's files is read once, and each code rebuilt once."""

    def __init__(self, options: GameOptions, warn: Warn = lambda text: None) -> None:
        """Keep the options, and whom to `warn` about a file. Nothing is read until it is needed."""
        self.options, self._own = options, OwnFiles(options, warn)
        self.files = self._own.origin.files  # the user's rule, map and label files
        self.for_code = cache(self._for_code)  # Many files may carry the same code.

    def named(self) -> Game:
        """The game that the options name. This never invents a map."""
        return self.for_code(None)

    def new(self) -> Game:
        """The game that the options name, on a fresh map if they name none."""
        if (self.options.code, self.options.seed, self.options.map) != (None, None, None):
            return self.named()
        self.check_options()
        return self._on_a_fresh_map()

    def joined(self, game: Game, code: str) -> Game:
        """The game so far, checked against the code in one more of its files.

        Unless the options give a code, the game gains any variants that this file's code has.
        """
        if self.options.code is None:
            game = with_variants(game, recipe_in(code).variants)
        require_agreement(game, code)
        return game

    def check_options(self) -> None:
        """Raise whatever is wrong with the options themselves, whatever files they are used on."""
        options, own = self.options, self._own
        if options.rules:
            vary(own.rule_set, options.variants)
        else:  # A file's code may name other rules, so only the variants' names can be checked.
            variants_named(options.variants)
        size = own.size_or_usual  # This reads any file of labels.
        if options.code is not None:
            self.named()
        elif options.map is not None:
            own.map(size)

    def _for_code(self, code: str | None) -> Game:
        """The game of a file that carries this code, or of one that carries none."""
        given = self.options.code
        if given is not None and code is not None:
            return self.joined(self.named(), code)
        if given is not None:
            return exactly_coded_game(self._own, given)
        if code is not None:
            return coded_game(self._own, code)
        return described_game(self._own, self.options.seed)

    def _on_a_fresh_map(self) -> Game:
        """Try random seeds until one gives a map that holds the force, or time runs out."""
        chance = secret_chance(None)
        for _ in _draws_in_time():
            with suppress(PapergenError):  # The last draw says what is wrong.
                game = described_game(self._own, any_seed(chance))
                if not (needs_own_proof(game) and _why_no_fit(game)):
                    return game
        return described_game(self._own, any_seed(chance))


def _draws_in_time() -> Iterator[None]:
    """Yield before each draw, while there is time for it and a last one as slow as any so far."""
    start, slowest = time.process_time(), 0.0
    for _ in range(_MOST_DRAWS):
        began = time.process_time()
        yield
        now = time.process_time()
        slowest = max(slowest, now - began)
        if now - start + 2 * slowest > _DRAWING_TIME:
            return


def require_fit(game: Game) -> None:
    """Refuse a game whose force cannot be shown to fit on its map."""
    if reason := _why_no_fit(game):
        raise NoFitError(reason)


def _why_no_fit(game: Game) -> str:
    """Search for room for the force, and say why there is none. It is empty if the force fits."""
    # Checking a placement needs no search, nor its start-up time.
    from papergen.language.fit import why_no_fit
    from papergen.solving.fitting.fit import fit

    return why_no_fit(fit(game.map, game.rules), game)
