"""The words that people type in placements and shot logs.

Each message lists the spellings of one meaning, with commas between them. Letter case, accents
and punctuation do not matter. A translation is read as well as the English, so it lists the words
that players of that language would type, and need not match word for word. A spelling may have up
to four words. Leave out any that could mean two things: an unknown word is refused, which is safe.
"""

from papergen.language.voice import Phrase

Spellings = dict[str, Phrase]

DIRECTIONS: Spellings = {
    # Translators: Typed after a ship's first square, for one that runs rightwards: "A1 across".
    "right": Phrase(
        "h, r, a, e, across, right, rightwards, horizontal, horizontally, horiz, hor, sideways, "
        "along, east, eastwards, left to right"
    ),
    # Translators: Typed for a ship that runs towards the foot of the page.
    "down": Phrase("d, s, down, downward, downwards, south, southwards, top to bottom"),
    # Translators: Typed for a ship that is upright, without saying up or down.
    "vertical": Phrase("v, vertical, vertically, vert, ver"),
    # Translators: Typed for a ship that runs leftwards.
    "left": Phrase("l, w, left, leftwards, west, westwards, right to left"),
    # Translators: Typed for a ship that runs towards the top of the page.
    "up": Phrase("u, n, up, upward, upwards, north, northwards, bottom to top"),
}

# Translators: Typed between a ship's two ends: "A5 to C5".
RANGE = Phrase("to, through, thru, till, until, end, ends, ending, finish")

# Translators: Words that add nothing in a list of ships: "I put my cruiser on A1 and A2".
LIST_FILLERS = Phrase(
    "a, i, all, also, an, and, are, at, between, block, both, cell, cells, covers, direction, "
    "facing, finally, from, go, goes, going, has, have, heading, in, in a line, is, it, it's, its, "
    "length, lies, located, long, my, occupies, of, on, one, orientation, placed, plus, pointing, "
    "position, put, running, runs, ship, sits, size, space, spaces, square, squares, start, "
    "starting, starts, the, then, unit, with, first, second, third, fourth, 1st, 2nd, 3rd, 4th"
)

ANSWERS: Spellings = {
    # Translators: Typed in a log when a shot hit nothing.
    "miss": Phrase(
        "m, o, miss, missed, misses, water, splash, no, nope, nothing, no hit, not hit, not a hit"
    ),
    # Translators: Typed in a log when a shot hit a ship.
    "hit": Phrase("h, x, hit, hits, yes, direct hit"),
    # Translators: Typed in a log when a shot hit a ship and did not sink it.
    "afloat": Phrase("not sunk, not sunk yet, not destroyed, still afloat"),
    # Translators: Typed in a log when a shot sank a ship or destroyed a unit.
    "destroyed": Phrase("destroyed, destroy, sunk, sank, sink, sinks, sunken, killed, kill, dead"),
    # Translators: Typed in a log when a square had been called before.
    "repeat": Phrase("repeat, repeated, again, already, already called, already tried"),
}

# Translators: Typed before a square for the big shot that covers nine squares.
BLOCKBUSTER = Phrase("blockbuster, buster, bomb, bb")

# Translators: Typed between a player's name and a square: "Ann fires at B3".
FIRING = Phrase(
    "fire, fires, fired, shoot, shoots, shot, shots, call, calls, called, guess, guesses, guessed, "
    "tries, tried, attacks, plays, say, says, said, answers, answered"
)

# Translators: Words that add nothing in a shot log: "it was a hit", "you sank my cruiser".
LOG_FILLERS = Phrase(
    "a, all, an, and, at, her, his, in, is, it, it's, its, my, on, plus, square, squares, that, "
    "that's, the, their, then, was, your, ship, result, answer"
)

# Translators: Typed in a log in place of a player's name.
PRONOUNS = Phrase("i, me, you, he, him, she, we, us, they, them")

# Translators: Typed before a number that counts the turns of a game: "Round 3".
TURNS = Phrase("turn, round, move, go, salvo")

# Translators: Typed before 1 or 2 to name a side: "Player 1".
PLAYER = Phrase("player, p, team, side")

# Translators: Words that start a line which is only a remark, whatever else it holds.
REMARKS = Phrase("note, notes, nb, ps, example, eg, e.g., for example, comment")

# Translators: Words that start a line of a title or footer: "Class 5B", "Total hits: 4".
CAPTIONS = Phrase(
    "name, class, form, year, room, date, teacher, school, game, total, score, key, legend, log"
)

# Translators: Words in a line that tells how the game ended: "Ann wins".
OUTCOMES = Phrase("wins, win, won, winner, lost, loses, game over")

# Translators: What the game is called, as typed in a title.
TITLES = Phrase("battleships, battleship")

TICKS: Spellings = {
    # Translators: Typed under a heading such as "Hit?" or "Sunk?".
    "yes": Phrase("yes, y, true"),
    # Translators: Typed under a heading such as "Hit?" or "Sunk?".
    "no": Phrase("no, n, false, none"),
}

GROUND: Spellings = {
    # Translators: Typed in a grid, or in its legend, for an empty square of sea.
    "sea": Phrase("sea, water, ocean, empty"),
    # Translators: Typed in a grid, or in its legend, for a square of land.
    "land": Phrase("land, island, ground"),
    # Translators: Typed in a grid, or in its legend, for a square of any ship.
    "ship": Phrase("ship, ships, boat, boats"),
}

# A heading of several words takes the first role here that any of them has.
_SQUARE_HEADINGS: Spellings = {
    # Translators: The heading over the letter of a square, where its number has another column.
    "column": Phrase("column, col, x"),
    # Translators: The heading over the number of a square, where its letter has another column.
    "row": Phrase("row, y"),
}

LIST_HEADINGS: Spellings = {
    # Translators: Headings of columns in a list of ships that are not to be read.
    "aside": Phrase(
        "note, notes, comment, comments, remark, remarks, count, quantity, qty, how many, id, "
        "date, terrain, hit, hits, sunk, status, colour, color"
    ),
    # Translators: The heading over the name of the player who owns the ships.
    "player": Phrase("player, owner, team, pupil, student"),
    **_SQUARE_HEADINGS,
    # Translators: The heading over how many squares each ship has.
    "length": Phrase("length, len, size, holes, number of squares, no of squares"),
    # Translators: The heading over "across" or "down".
    "direction": Phrase("direction, dir, orientation, facing, heading, way, h/v, across/down"),
    # Translators: The heading over each ship's letter.
    "letter": Phrase("letter, code, symbol, mark, initial"),
    # Translators: The heading over each ship's first square.
    "start": Phrase("start, starts, starting, from, first, begin, bow"),
    # Translators: The heading over each ship's last square.
    "end": Phrase("end, ends, ending, to, last, finish, stern"),
    # Translators: The heading over each ship's squares.
    "squares": Phrase(
        "squares, square, cells, cell, position, positions, location, where, coordinates, "
        "coordinate, coords, place, placement, range, points"
    ),
    # Translators: The heading over the ships' names.
    "unit": Phrase("unit, units, ship, ships, boat, vessel, piece, type, name"),
    # Translators: The heading over numbers that only count the rows of a list.
    "number": Phrase("number, no, nr"),
}

LOG_HEADINGS: Spellings = {
    # Translators: Headings of columns in a shot log that are not to be read.
    "aside": Phrase(
        "note, notes, comment, comments, remark, remarks, time, date, total, score, left, "
        "remaining, so far, defender, answered by"
    ),
    **_SQUARE_HEADINGS,
    # Translators: The heading over numbers that count the turns of a game.
    "turn": Phrase("turn, round, move, go, number, no, nr"),
    # Translators: The heading over "hit" or "miss".
    "said": Phrase("said, answer, answered, result, results, reply, response, outcome, h/m"),
    # Translators: The heading over ticks for the shots that sank a ship.
    "destroyed": Phrase("sunk, sank, destroyed"),
    # Translators: The heading over ticks for the shots that hit.
    "hit": Phrase("hit, hits"),
    # Translators: The heading over ticks for the shots that missed.
    "miss": Phrase("miss, misses, missed"),
    # Translators: The heading over the name of the ship that was hit.
    "unit": Phrase("unit, ship, boat"),
    # Translators: The heading over who fired each shot.
    "player": Phrase("player, who, shooter, attacker, by, name, team, side"),
    # Translators: The heading over the squares that were called.
    "shot": Phrase(
        "shot, shots, square, squares, call, calls, called, target, guess, guesses, fired, cell, "
        "coordinate, coordinates, position, where"
    ),
}
