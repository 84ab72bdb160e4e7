"""What players call the ships, besides the names that are printed.

A name belongs here only if every fleet gives it the same meaning. A frigate has two, three or four
squares, so it is left out, and a placement's reader knows it by its shape.
"""

from papergen.language.word_lists import WordList

# By the English name of a unit in the built-in rule sets
BY_KIND = {
    "carrier": WordList("ship names", "List other names for an aircraft carrier."),
    "battleship": WordList("ship names", "List other names for a battleship."),
    "submarine": WordList("ship names", "List other names for a submarine.", "u-boat"),
    "destroyer": WordList("ship names", "List other names for a destroyer."),
}

# By the number of squares in a straight line
BY_LENGTH = {
    1: WordList("ship names", "List names for any ship of one square.", "one-decker"),
    2: WordList("ship names", "List names for any ship of two squares.", "two-decker"),
    3: WordList("ship names", "List names for any ship of three squares.", "three-decker"),
    4: WordList("ship names", "List names for any ship of four squares.", "four-decker"),
    5: WordList("ship names", "List names for any ship of five squares.", "five-decker"),
}

OTHER_FLEETS = WordList(
    "ship names",
    "List the names that a boxed game gives to another ship than we do. The entry for a game in "
    "which a destroyer is our cruiser, and which is known by its patrol boat, is: "
    "patrol boat>destroyer>cruiser",
    "patrol boat>destroyer>cruiser",
)

NOT_NAMES = WordList(
    "ship names",
    "List words that may stand before squares where no ship of the player's is, such as: shots, "
    "enemy, island, not",
    "no, none, never, avoid, free, spare, decoy, fake, maybe, perhaps, wrong, deleted, removed, "
    "cancelled, enemy, opponent, target, targets, his, her, their, your, "
    "rocks, reef, mines, test, sample, guess, guesses",
)
