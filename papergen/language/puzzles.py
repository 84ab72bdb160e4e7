"""The words on the pages of logic puzzles. Each tip words one of the solver's deductions."""

from papergen.game.game import Game
from papergen.game.grid import extent
from papergen.game.puzzles import Level
from papergen.game.rules import Rules
from papergen.language.units import has_any_shape, only_ships
from papergen.language.voice import Phrase, Voice

# Translators: The heading of pages of logic puzzles.
PUZZLES = Phrase("Logic puzzles")
PUZZLE = Phrase("Puzzle {number}")
SOLUTIONS = Phrase("Solutions")
HOW_TO_SOLVE = Phrase("How to solve")
# Translators: One book of puzzles, named by the number from which it can be printed again.
SEED = Phrase("Set {seed}")
LEVELS = {
    # Translators: The level of a puzzle.
    Level.EASY: Phrase("easy"),
    # Translators: The level of a puzzle.
    Level.MEDIUM: Phrase("medium"),
    # Translators: The level of a puzzle.
    Level.HARD: Phrase("hard"),
}

# Translators: A heading over the signs that are printed in some squares of a puzzle.
GIVENS = Phrase("Squares that are given")
GIVEN_EMPTY = Phrase("Empty.")
GIVEN_SINGLE = Phrase("A whole shape of one square.")
GIVEN_END = Phrase("An end. It goes on from its flat side.")
GIVEN_MIDDLE = Phrase("A middle. It goes on both left and right, or both up and down.")
GIVEN_BEND = Phrase("It goes on at each side of the square that it touches, and at no other.")

ONE_STEP = Phrase("One step")
WORKED_STEP = Phrase(
    "This end goes on to the right, so shade that square. The row has its 2 now, and the shape is "
    "finished. Dot the rest of the row, and all round the shape."
)
TIPS = Phrase("What to look for")


def puzzle_rules(voice: Voice, game: Game) -> list[str]:
    """The rules of the puzzle, a point at a time."""
    if only_ships(game.rules):
        aim = voice.say("Find the ships that are pictured with each grid.")
    else:
        aim = voice.say("Find the units that are pictured with each grid.")
    if has_bent_shapes(game.rules):
        turning = voice.say("Each shape may be turned or mirrored, but never lies diagonally.")
    else:
        turning = voice.say("Each shape lies across or down.")
    return [
        f"{aim} {turning}",
        voice.say("Each number says how many squares of its row or column are filled."),
        voice.say("Two shapes never touch, not even at a corner."),
        *_terrain_rules(voice, game),
        voice.say("Shade a square that must be filled, and dot one that must be empty."),
        voice.say("There is just one solution, and you never need to guess."),
    ]


def tips(voice: Voice, game: Game, level: Level) -> list[str]:
    """What to look for: every deduction that a puzzle of this level may need."""
    found = _easy_tips(voice, game)
    if level is not Level.EASY:
        found += _medium_tips(voice)
    if level is Level.HARD:
        found.append(
            voice.say(
                "Still stuck? Where there are only a few choices, try one in your head. "
                "If it breaks a rule within four steps, it is wrong."
            )
        )
    return found


def has_bent_shapes(rules: Rules) -> bool:
    """Whether any unit may be something other than a straight line."""
    return any(1 not in extent(u.shape) if u.shape else has_any_shape(u) for u in rules.units)


def _terrain_rules(voice: Voice, game: Game) -> list[str]:
    """Where the shapes may lie, if the map has land."""
    if not game.map.has_land:
        return []
    sentences = [voice.say("Squares with a wave are sea, and the rest are land.")]
    if only_ships(game.rules):
        sentences.append(voice.say("Ships stay at sea."))
    else:
        sentences.append(voice.say("Each shape lies wholly where its list says."))
    if any(unit.terrain == "any" for unit in game.rules.units):
        sentences.append(voice.say("Those that go anywhere may also cross the coast."))
    return [" ".join(sentences)]


def _easy_tips(voice: Voice, game: Game) -> list[str]:
    """The deductions of `solving/puzzles/easy.py`. The legend has the one on givens."""
    if has_bent_shapes(game.rules):
        diagonals = voice.say(
            "Where only straight shapes can lie, dot the squares at the corners of a filled one."
        )
    else:
        diagonals = voice.say("Dot the four squares at the corners of every filled square.")
    unused = voice.say("When nothing that is left may lie on land, or at sea, dot the rest of it.")
    return [
        voice.say("When a row or column has its number, dot the rest of it. Start with each 0."),
        voice.say("When a row or column needs all its open squares, shade them."),
        diagonals,
        voice.say("When a shape is finished, dot all round it and cross off its picture."),
        *([unused] if game.map.has_land else []),
        voice.say(
            "Which of the shapes that are left could a filled square be part of? "
            "Mark whatever is the same in every case."
        ),
    ]


def _medium_tips(voice: Voice) -> list[str]:
    """The deductions of `solving/puzzles/medium.py`."""
    return [
        voice.say("A shape cannot lie where it would put too many squares in a row or column."),
        voice.say(
            "Find every place where the largest shapes still fit. "
            "If there are only a few, mark what they share."
        ),
        voice.say("Dot a square that none of the shapes that are left can cover."),
    ]
