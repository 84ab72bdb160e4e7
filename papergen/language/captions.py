"""The headings, labels and short lines of the pages. Print one with `voice.say(CAPTION)`."""

from papergen.game.game import Game
from papergen.game.grid import Terrain
from papergen.language.variants import VARIANT_NAMES
from papergen.language.voice import Phrase, Voice
from papergen.solving.length import minutes

# The header

# Translators: The game's usual name in your language.
BATTLESHIPS = Phrase("Battleships")
GAME_CODE = Phrase("Game code")
# Translators: Beside a line on which a player writes their name.
NAME = Phrase("Name")
# Translators: One of several numbered games that are printed together.
GAME = Phrase("Game {number}")
PLAYER = Phrase("Player {number}")
PAIR_WITH = Phrase("Pair with Game {game} · Player {player}")
OPPONENT = Phrase("Opponent: {name}")
FOR_EVERY_GAME = Phrase("For every game")
BLANK_SIDE = Phrase("This side is blank")

# The names of pages

# Translators: A unit is a ship, an aircraft or something on land, such as a gun.
UNIT_CARD = Phrase("Unit cards")
HOW_TO_PLAY = Phrase("How to play")
CARDS_AND_RULES = Phrase("Cards and rules")
# Translators: The game for one player.
SOLO = Phrase("Solo")
# Translators: The solo game's list of hits and misses. The rules quote this name.
ANSWERS = Phrase("Answers")
# Translators: The solo game's page that shows the hidden units. The rules quote this name.
SOLUTION = Phrase("Solution")
NUMBERED_SOLUTION = Phrase("Solution {number}")
MAP = Phrase("Map")
CHOOSE_A_MAP = Phrase("Choose a map")
# Translators: A page that shows a typed placement, with its faults marked.
ANSWER_KEY = Phrase("Answer key")
# Translators: A teacher's list of the pairs of pupils.
WHO_PLAYS = Phrase("Who plays which game")
# Translators: The heading of a column of game numbers.
GAME_COLUMN = Phrase("Game")
# Translators: One round of a class's tournament, in which every pupil plays one game.
ROUND = Phrase("Round {number}")
# Translators: The heading of a column in which to write who won each game.
WINNER = Phrase("Winner")
# Translators: The name of the page with each pupil's points in each round.
SCORES = Phrase("Scores")
# Translators: The heading of the column that adds up a pupil's points. Keep it short.
TOTAL = Phrase("Total")
HOW_TO_SCORE = Phrase(
    "Write 1 for a win and 0 for a loss. Two who share a side both get its score. "
    "The highest total wins."
)
HOW_TO_SCORE_SOLO = Phrase("Write the number of shots in each game. The lowest total wins.")

# A sheet

# Translators: The grid with the player's own units. The rules quote this name.
MY_FORCES = Phrase("My forces")
# Translators: The grid on which the player notes their shots. The rules quote this name.
MY_SHOTS = Phrase("My shots")
# Translators: In the legend, beside a letter. Keep it short.
MY_UNIT = Phrase("my unit is here")
# Translators: In the legend, beside a letter. Keep it short.
MY_SHIP = Phrase("my ship is here")
# Translators: In the legend, beside a small 1: a shot of the first turn. Keep it short.
CALLED = Phrase("called in turn 1")
# Translators: Along the dashed line between the two grids.
FOLD = Phrase("Fold back along the dashed line to hide “My forces”, or stand a book between you.")
# Translators: On a page that has only the player's own grid.
SCREEN = Phrase("Stand a book between you, to hide this page.")
# Translators: A heading, before the advice on hiding a sheet.
NO_PEEKING = Phrase("No peeking")
# Translators: What players say for a hit, in lower case.
HIT = Phrase("hit")
# Translators: What players say for a miss, in lower case.
MISS = Phrase("miss")
WRITE_THE_LETTER = Phrase("hit: write its letter")

# A roster

# Translators: Keep it short.
MY_SALVO = Phrase("My shots per turn")
# Translators: Keep it short.
THEIR_SALVO = Phrase("Their shots per turn")
MY_BLOCKBUSTER = Phrase("My blockbuster")
THEIR_BLOCKBUSTER = Phrase("Their blockbuster")
# Translators: Between a box to tick and a line for the square that it was aimed at. Keep it short.
USED_AT = Phrase("fired at")
# Translators: Beside a box to tick. Keep it short.
SUNK = Phrase("sunk")
# Translators: Keep it under 15 letters. The rules quote it.
ANY_SHAPE = Phrase("any shape")
TERRAINS: dict[Terrain, Phrase] = {
    # Translators: A tag for the units that lie on land. At most 7 letters.
    "land": Phrase("LAND"),
    # Translators: A tag for the units that lie at sea. At most 7 letters.
    "sea": Phrase("SEA"),
    # Translators: A tag for the units that may lie on land or at sea. The rules quote it.
    "any": Phrase("ANYWHERE"),
}

# The cards

# Translators: Between small pictures of the ways in which a unit may lie.
OR = Phrase("or")
# Translators: After two pictures of shapes that a unit may have.
OR_OTHERS = Phrase("or any other")
# Translators: A badge on the card of a unit whose squares give the shots in gun salvo.
GUNS = Phrase("Guns: 1 shot per square")
A_GAP = Phrase("Yes: a gap")
CORNERS_MAY_MEET = Phrase("Yes: corners meet")
CORNERS_MEET = Phrase("No: corners meet")
SIDES_MEET = Phrase("No: sides meet")

# The pictures on the rules page

EXAMPLE = Phrase("An example, on a small map")
# Translators: The heading of a list of variants.
NEXT_TIME = Phrase("Next time, try one of these")
YOU_CALL = Phrase("You call")
# Translators: "They" is the one opponent.
THEY_ANSWER = Phrase("They answer")
THEIR_GRID = Phrase("Their sheet")
YOUR_GRID = Phrase("Your sheet")
# Translators: Said aloud, in a speech bubble.
SAID_MISS = Phrase("Miss!")
# Translators: Said aloud, in a speech bubble.
SAID_HIT = Phrase("Hit!")
# Translators: Said aloud, in a speech bubble. {unit} is a name such as Cruiser.
SAID_HIT_UNIT = Phrase("Hit! {unit}!")
# Translators: Said aloud, in a speech bubble, at a unit's last square.
SAID_DESTROYED = Phrase("Destroyed! {unit}!")
# Translators: Said aloud, in a speech bubble, at a ship's last square.
SAID_SUNK = Phrase("Sunk! {unit}!")
# Translators: In the solo game, above the squares that the player picks.
YOU_PICK = Phrase("You pick")
YOU_LOOK_UP = Phrase("You look up its number")

# The solo game

# Translators: The grid that has a number in each square. The rules quote this name.
NUMBERS = Phrase("Numbers")
# Translators: On each page of one solo game, to show that they belong together.
MISSION = Phrase("Mission {number}")
NUMBER_OF_SHOTS = Phrase("Shots I took")
# Translators: The best of three ranks. The rules quote it.
ADMIRAL = Phrase("Admiral")
CAPTAIN = Phrase("Captain")
SAILOR = Phrase("Sailor")
# Translators: Under a rank: the most shots that earn it.
UP_TO = Phrase("up to {shots}")
# Translators: Under the middle rank: the fewest and the most shots that earn it.
FROM_TO = Phrase("{least} to {most}")
# Translators: Under the lowest rank: a number of shots.
OR_MORE = Phrase("{shots} or more")
# Translators: In the list of answers. {letter} is the letter of the unit that is hit.
HIT_LETTER = Phrase("hit: {letter}")
HIDDEN_FORCE = Phrase("The solution. No peeking!")

# The answer key

# Translators: Before the reason why a file could not be read.
NOT_READ = Phrase("Not read:")
# Translators: Above the list of the units that were found in the file.
AS_PLACED = Phrase("As placed")


def verdict(voice: Voice, problems: int) -> str:
    """The answer key's verdict on a placement that has so many problems."""
    if not problems:
        return voice.say("Legal placement")
    return voice.plural("Not legal: {number} problem", "Not legal: {number} problems", problems)


def duration(voice: Voice, game: Game) -> str:
    """How long the game takes, as in "20–60 minutes"."""
    least, most = minutes(game)
    return voice.plural("{least}–{number} minute", "{least}–{number} minutes", most, least=least)


def titles(voice: Voice, game: Game | None) -> tuple[str, str, str]:
    """A header's title, the line under it, and the variants. A house game's own name leads."""
    battleships = voice.say(BATTLESHIPS)
    if game is None:
        return battleships, "", ""
    name, size = voice.game_name(game.rules), f"{game.map.width}×{game.map.height}"
    title, kind = (battleships, name) if game.recipe.rule_set else (name, battleships)
    variants = " + ".join(voice.say(VARIANT_NAMES[each]) for each in game.recipe.variants)
    return title, f"{kind} · {size}", variants


def game_title(voice: Voice, game: Game) -> str:
    """The game's name, size and variants, for the terminal. Variants are named as typed."""
    size, variants = f"{game.map.width}×{game.map.height}", " + ".join(game.recipe.variants)
    return " · ".join(filter(None, [voice.game_name(game.rules), size, variants]))
