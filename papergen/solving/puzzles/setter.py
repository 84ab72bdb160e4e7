"""Setting puzzles: hide a force, add givens until it can be solved, and take spare ones away.

The solver always takes the easiest step. So a puzzle on which it needs a step of its own level
defeats the level below.
"""

from collections.abc import Iterable, Iterator

from papergen.game.errors import NoFitError, option_name
from papergen.game.game import Game
from papergen.game.grid import Square
from papergen.game.puzzles import Given, Level, Puzzle, given_at
from papergen.maps.chance import Chance, chance_from, pick, shuffled
from papergen.solving.fitting.hide import hide
from papergen.solving.puzzles.clues import clues_of
from papergen.solving.puzzles.pencil import PencilMarks
from papergen.solving.puzzles.solver import Attempt, solve

# How many steps of its own level a puzzle should need, so that its grade does not hang on one.
_WANTED_STEPS = {Level.EASY: 1, Level.MEDIUM: 3, Level.HARD: 2}
_SHARE_OF_PARTS = 0.85  # among the givens. A part of a unit is a better start than an empty square.

# Effort is counted in steps, and never timed, so a seed gives the same puzzles on every machine.
_PATIENCE_FOR_A_BETTER_PUZZLE = 10_000
_PATIENCE_FOR_THE_FIRST = 80_000  # about three seconds
_PATIENCE_FOR_THE_NEXT = 400_000  # The level is known to be in reach by then.
_EFFORT_OF_A_REPEAT = 500  # so that a tiny map soon runs out
_EFFORT_OF_A_HARD_STEP = 60  # It follows many trials.
_DOUBLE_EFFORT_AT = 4000  # squares times units. A step among more places takes longer.


def set_puzzles(games: Iterable[Game], level: Level, seed: str) -> Iterator[Puzzle]:
    """A puzzle for each game, no two alike. Each force must fit, and its units never touch."""
    used: set[frozenset[Square]] = set()
    for number, game in enumerate(games):
        chance = chance_from("puzzle", seed, level, number)
        puzzle = _Setter(game, level, chance, used).best_puzzle()
        if puzzle is None:
            raise _out_of_reach(game, level, chance, seed, found=number)
        used.add(puzzle.filled)
        yield puzzle


def _out_of_reach(game: Game, level: Level, chance: Chance, seed: str, found: int) -> NoFitError:
    """The error for a level at which no more puzzles were found, with what to ask for instead.

    It names the seed with the count, since a search with another seed may find fewer.
    """
    reached = (lower for lower in level.easier if _Setter(game, lower, chance, set()).best_puzzle())
    easier = option_name("level", next(reached, Level.EASY))
    if not found:
        return NoFitError(f"No {level} puzzle was found for this force on this map. Use {easier}.")
    otherwise = easier if level.easier else f"a larger {option_name('size')}"
    return NoFitError(
        f"This force and map have too few {level} puzzles: the search found {found}. "
        f"Use {option_name('count', str(found))} {option_name('seed', seed)}, or {otherwise}."
    )


class _Setter:
    """The search for one puzzle, and the effort that it has taken so far."""

    def __init__(
        self, game: Game, level: Level, chance: Chance, used: set[frozenset[Square]]
    ) -> None:
        """`used` has the filled squares of each earlier puzzle, which must not come again."""
        self._game, self._level, self._chance, self._used = game, level, chance, used
        self._patience = _PATIENCE_FOR_THE_NEXT if used else _PATIENCE_FOR_THE_FIRST
        crowd = game.map.width * game.map.height * len(game.rules.force)
        self._effort_of_a_step = 1 + crowd / _DOUBLE_EFFORT_AT
        self._effort = 0.0

    def best_puzzle(self) -> Puzzle | None:
        """A puzzle that needs enough steps of its level, or else the one that needs most.

        None if no puzzle needed its level at all.
        """
        best, most_steps = None, 0
        for puzzle in self._candidates():
            attempt = self._attempt(puzzle, self._level)
            steps = attempt.steps[self._level]
            if attempt.is_solved and steps > most_steps:
                best, most_steps = puzzle, steps
                self._patience = _PATIENCE_FOR_A_BETTER_PUZZLE
            if most_steps >= _WANTED_STEPS[self._level]:
                break
        return best

    def _candidates(self) -> Iterator[Puzzle]:
        """Newly hidden forces with their givens, until patience runs out."""
        while self._effort < self._patience:
            solution = hide(self._game.map, self._game.rules, self._chance)
            puzzle = Puzzle(self._game, self._level, (), solution)
            if puzzle.filled in self._used:
                self._effort += _EFFORT_OF_A_REPEAT
            else:
                yield self._with_few_givens(puzzle)

    def _with_few_givens(self, puzzle: Puzzle) -> Puzzle:
        """The puzzle with just the givens that its level needs."""
        # Hard steps are slow to look for, so a hard puzzle starts as a medium one.
        level = Level.MEDIUM if self._level is Level.HARD else self._level
        puzzle = self._without_spare_givens(self._with_enough_givens(puzzle, level), level)
        if self._level is Level.HARD:
            puzzle = self._without_spare_givens(puzzle, Level.HARD)
        return puzzle

    def _with_enough_givens(self, puzzle: Puzzle, level: Level) -> Puzzle:
        """The puzzle with a given added each time that the solver is stuck, until it is solved.

        It always gets at least one, since a puzzle with none looks like a misprint.
        """
        marks = PencilMarks.at_start(clues_of(puzzle))
        while marks.open:
            given = self._any_given(puzzle, marks)
            puzzle = puzzle._replace(givens=tuple(sorted([*puzzle.givens, given])))
            marks = self._solve(marks.with_givens(clues_of(puzzle)), level).marks
        return puzzle

    def _any_given(self, puzzle: Puzzle, marks: PencilMarks) -> Given:
        """The given for an open square, picked at random."""
        still_open, filled = marks.clues.bits.squares(marks.open), puzzle.filled
        wants_a_part = self._chance() < _SHARE_OF_PARTS
        preferred = still_open & filled if wants_a_part else still_open - filled
        return given_at(pick(self._chance, sorted(preferred or still_open)), filled)

    def _without_spare_givens(self, puzzle: Puzzle, level: Level) -> Puzzle:
        """Take away each given that the level can do without, but never the last.

        It stops early when a puzzle has become hard enough.
        """
        for given in shuffled(self._chance, puzzle.givens):
            if len(puzzle.givens) == 1 or self._effort >= self._patience:
                break
            fewer = puzzle._replace(givens=tuple(g for g in puzzle.givens if g != given))
            attempt = self._attempt(fewer, level)
            if attempt.is_solved:
                puzzle = fewer
                if attempt.steps[Level.HARD] >= _WANTED_STEPS[Level.HARD]:
                    break
        return puzzle

    def _attempt(self, puzzle: Puzzle, level: Level) -> Attempt:
        """Solve the puzzle from its page alone."""
        return self._solve(PencilMarks.at_start(clues_of(puzzle)), level)

    def _solve(self, marks: PencilMarks, level: Level) -> Attempt:
        """Go on from these marks, and add the effort that it took.

        A search for a hard step costs far more than other steps do, even when it finds none.
        """
        attempt = solve(marks, level)
        searched_in_vain = level is Level.HARD and not attempt.is_solved
        hard_searches = attempt.steps[Level.HARD] + searched_in_vain
        steps = attempt.steps.total() + hard_searches * _EFFORT_OF_A_HARD_STEP
        self._effort += steps * self._effort_of_a_step
        return attempt
