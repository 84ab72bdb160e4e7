"""The headings, labels and short lines of the pages. Print one with `voice.say(CAPTION)`."""

from papergen.game.game import Game
from papergen.game.grid import Terrain
from papergen.language.voice import Phrase, Voice

# The header
BATTLESHIPS = Phrase("Battleships")
GAME_CODE = Phrase("Game code")
NAME = Phrase("Name")
GAME = Phrase("Game {number}")
PLAYER = Phrase("Player {number}")
PAIR_WITH = Phrase("Pair with Game {game} · Player {player}")
FOR_EVERY_GAME = Phrase("For every game")
BLANK_SIDE = Phrase("This side is blank")

# The names of pages
UNIT_CARD = Phrase("Unit card")
HOW_TO_PLAY = Phrase("How to play")
CARDS_AND_RULES = Phrase("Cards and rules")
SOLO = Phrase("Solo")
ANSWERS = Phrase("Answers")
SOLUTION = Phrase("Solution")
NUMBERED_SOLUTION = Phrase("Solution {number}")
MAP = Phrase("Map")
ANSWER_KEY = Phrase("Answer key")

# A sheet
MY_FORCES = Phrase("My forces")
MY_SHOTS = Phrase("My shots")
MY_UNIT = Phrase("my unit")
HIT = Phrase("hit")
MISS = Phrase("miss")
WRITE_THE_LETTER = Phrase("hit: write the unit’s letter")

# A roster
MY_UNITS = Phrase("My units")
THEIR_UNITS = Phrase("Their units")
TO_FIND = Phrase("To find")
MY_SALVO = Phrase("My shots per turn")
THEIR_SALVO = Phrase("Their shots per turn")
MY_BLOCKBUSTER = Phrase("My blockbuster")
THEIR_BLOCKBUSTER = Phrase("Their blockbuster")
USED_AT = Phrase("used, at")
SUNK = Phrase("sunk")
ANY_SHAPE = Phrase("any shape")
TERRAINS: dict[Terrain, Phrase] = {
    "land": Phrase("LAND"),
    "sea": Phrase("SEA"),
    "any": Phrase("ANY"),
}

# A card. Each way for two units to meet has a caption if it is allowed, and one if it is not.
OR_OTHERS = Phrase("or others")
A_GAP = Phrase("Yes: a gap"), Phrase("No: a gap")
CORNERS_MEET = Phrase("Yes: corners meet"), Phrase("No: corners meet")
SIDES_MEET = Phrase("Yes: sides meet"), Phrase("No: sides meet")

# The worked example
FOR_EXAMPLE = Phrase("For example:")
THEIR_GRID = Phrase("Their “My forces”")
YOUR_GRID = Phrase("Your “My shots”")
EXAMPLE = Phrase("You call {miss} and hear “miss”. Later you call {hit} and hear “hit”.")
NAMED_EXAMPLE = Phrase(
    "You call {miss} and hear “miss”. Later you call {hit} and hear “hit, {unit}”."
)

# The solo game
NUMBERS = Phrase("Numbers")
NUMBER_OF_SHOTS = Phrase("Number of shots")
HIT_UNIT = Phrase("hit: {unit}")
HIDDEN_FORCE = Phrase("The hidden force")

# The answer key
NOT_READ = Phrase("Not read:")


def verdict(voice: Voice, problems: int) -> str:
    if not problems:
        return voice.say("Legal placement")
    return voice.plural("Not legal: {number} problem", "Not legal: {number} problems", problems)


def game_title(voice: Voice, game: Game) -> str:
    size, variants = f"{game.map.width}×{game.map.height}", " + ".join(game.recipe.variants)
    return " · ".join(filter(None, [game.rules.name, size, variants]))
