"""From the options to logic puzzles, and each puzzle as JSON."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from papergen.codes.code import any_seed, seed_from
from papergen.codes.series import series
from papergen.game.errors import PapergenError, option_name
from papergen.game.game import Game
from papergen.game.puzzles import Level, Puzzle
from papergen.game.wording import did_you_mean, listed, quoted
from papergen.jobs.games.finder import GameFinder, require_fit
from papergen.jobs.options.game import GameOptions
from papergen.jobs.records import Record, unit_records
from papergen.language.voice import ENGLISH
from papergen.maps.chance import secret_chance
from papergen.solving.puzzles.setter import set_puzzles

USUAL_RULES, USUAL_COUNT, MOST_PUZZLES = "russian", 6, 500


class PuzzleOrder(NamedTuple):
    """Which puzzles are wanted. The same order gives the same puzzles."""

    game: Game  # of the first puzzle. The others have the next maps of its set.
    level: Level
    how_many: int
    seed: str

    @classmethod
    def of(cls, options: GameOptions, level: str | None, count: int | None) -> "PuzzleOrder":
        """Check what was asked for, and find its game. With no seed, one is picked at random."""
        wanted, how_many = _level_from(level), _count_from(count)
        game = GameFinder(_for_the_map(options)).new()
        _refuse_touching(game)
        require_fit(game)
        typed = None if options.seed is None else seed_from(options.seed)
        return cls(
            game, wanted, how_many, typed or game.recipe.seed or any_seed(secret_chance(None))
        )

    def puzzles(self) -> Iterator[Puzzle]:
        """The puzzles, each set only when it is asked for."""
        return set_puzzles(islice(series(self.game), self.how_many), self.level, self.seed)

    def warnings(self) -> Iterator[str]:
        """A warning for each thing that the game has and that a puzzle has no use for."""
        if shooting := [name for name in self.game.recipe.variants if name != "no-touch"]:
            yield f"A puzzle has no shots, so it is the same without {listed(shooting)}."
        if self.game.labels.name != "letters":
            yield "A puzzle has counts beside its grid, so the labels are not printed."


def puzzle_record(number: int, puzzle: Puzzle) -> Record:
    """What `puzzles` prints for programs: the map, the clues and the solution."""
    return {
        "number": number,
        "level": puzzle.level.value,
        "rows": puzzle.game.map.rows,
        "row_counts": puzzle.row_counts,
        "column_counts": puzzle.column_counts,
        "givens": [
            {"square": ENGLISH.square(given.square), "shows": given.name} for given in puzzle.givens
        ],
        "solution": unit_records(puzzle.solution),
    }


def _for_the_map(options: GameOptions) -> GameOptions:
    """The options that choose the first map. Where a code or a file does, the seed has no say."""
    if options.code is None and options.rules is None:
        options = options._replace(rules=USUAL_RULES)
    return options._replace(seed=None) if options.code or options.map else options


def _level_from(typed: str | None) -> Level:
    """The level of this name, or the easiest if none was given."""
    if typed is None:
        return Level.EASY
    names = [level.value for level in Level]
    if (name := typed.strip().lower()) not in names:
        raise PapergenError(f"There is no level {quoted(typed)}. {did_you_mean(name, names)}")
    return Level(name)


def _count_from(count: int | None) -> int:
    """How many puzzles to set. A number past the limits is refused."""
    if count is not None and not 1 <= count <= MOST_PUZZLES:
        raise PapergenError(
            f"{option_name('count')} is {count}. Give a number from 1 to {MOST_PUZZLES}."
        )
    return count or USUAL_COUNT


def _refuse_touching(game: Game) -> None:
    """Refuse a game whose units may touch, since nearly every deduction rests on the gaps."""
    if game.rules.touching != "never":
        raise PapergenError(
            f"In {quoted(game.rules.name)} units may touch, and in a puzzle they never do. "
            f"Add {option_name('variants', 'no-touch')}."
        )
