"""The words on the pages of logic puzzles. Each tip words one of the solver's deductions."""

from papergen.game.game import Game
from papergen.game.grid import block, extent
from papergen.game.puzzles import Level
from papergen.game.rules import Rules
from papergen.game.units import Unit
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
GIVEN_END = Phrase("An end. The shape continues only from its flat side.")
GIVEN_MIDDLE = Phrase(
    "A middle. It goes on both left and right, or both up and down, and nowhere else."
)
GIVEN_BEND = Phrase("A corner or a fork. It goes on only where its arms point.")
# Translators: This follows the sentence on corners and forks. A block is 2×2 squares or more.
GIVEN_IN_A_BLOCK = Phrase("It may be part of a solid block.")

ONE_STEP = Phrase("One step")
WORKED_STEP = Phrase(
    "This end goes on to the right, so shade that square. The row has its 2 now, and the shape is "
    "finished. Dot the rest of the row, and all round the shape."
)
WORKED_STEP_IF_BENT = Phrase(
    "This end goes on only to the right, so shade that square and dot the other three sides. "
    "The row has its 2 now, so dot the rest of it. The shape may still go on up or down."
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


def bend_meaning(voice: Voice, rules: Rules) -> str:
    """What a corner or a fork means. Its arms are thin, though the unit may be a solid block."""
    in_a_block = [voice.say(GIVEN_IN_A_BLOCK)] if any(map(_may_hold_a_block, rules.units)) else []
    return " ".join([voice.say(GIVEN_BEND), *in_a_block])


def _may_hold_a_block(unit: Unit) -> bool:
    """Whether four of the unit's squares may make a 2×2 block, as a heavy gun's do."""
    if unit.shape is None:
        return unit.size >= 4
    squares = set(unit.shape)
    return any(squares.issuperset(block(square, square.moved(1, 1))) for square in squares)


def _terrain_rules(voice: Voice, game: Game) -> list[str]:
    """Where the shapes may lie, if the map has land."""
    if not game.map.has_land:
        return []
    sentences = [voice.say("The thick line is the coast, and the side with waves is the sea.")]
    if only_ships(game.rules):
        sentences.append(voice.say("Ships stay at sea."))
    else:
        sentences.append(
            voice.say("Each shape lies all on land or all at sea, as the list of pictures says.")
        )
    if any(unit.terrain == "any" for unit in game.rules.units):
        sentences.append(voice.say("Those that go anywhere may also cross the coast."))
    return [" ".join(sentences)]


def _easy_tips(voice: Voice, game: Game) -> list[str]:
    """The deductions of `solving/puzzles/easy.py`. The legend has the one on givens."""
    if has_bent_shapes(game.rules):
        diagonals = voice.say(
            "If a filled square must be part of a straight shape, dot the squares at its corners."
        )
    else:
        diagonals = voice.say("Dot the four squares at the corners of every filled square.")
    return [
        voice.say("When a row or column has its number, dot the rest of it. Start with each 0."),
        voice.say("When a row or column needs all its open squares, shade them."),
        diagonals,
        voice.say("When a shape is finished, dot all round it and cross off its picture."),
        *_ground_tips(voice, game),
        voice.say(
            "Pick a filled square, and try each remaining shape on it. "
            "Mark whatever is the same in every case."
        ),
    ]


def _ground_tips(voice: Voice, game: Game) -> list[str]:
    """When the land or the sea can be cleared, if the map has both."""
    if not game.map.has_land:
        return []
    if only_ships(game.rules):
        return [voice.say("Count every square of land as empty.")]
    return [
        voice.say(
            "When no shape that is left may lie on land, dot the rest of the land. "
            "Do the same for the sea."
        )
    ]


def _medium_tips(voice: Voice) -> list[str]:
    """The deductions of `solving/puzzles/medium.py`."""
    return [
        voice.say("A shape cannot lie where it would put too many squares in a row or column."),
        voice.say(
            "Find every place where a shape still fits, the largest first. "
            "If there are only a few, mark what they share."
        ),
        voice.say("Dot a square that none of the shapes that are left can cover."),
    ]
