"""The words that people type in placements and shot logs.

Each message lists the spellings of one meaning, with commas between them. Letter case, accents
and punctuation do not matter. A translation is read as well as the English, so it lists the words
that players of that language would type, and need not match word for word. A spelling may have up
to four words, or be an initial. Leave out any that could mean two things: an unknown word is
refused, which is safe.
"""

from typing import NamedTuple

from papergen.language.voice import Phrase


class Spelt(NamedTuple):
    """The ways to type one meaning, with commas between them."""

    message: Phrase | None  # the commonest spellings, for translators to go by
    also: str = ""  # Add English spellings here: a change to the message voids its translations.


Spellings = dict[str, Spelt]  # by meaning

DIRECTIONS: Spellings = {
    "right": Spelt(
        # Translators: Typed after a ship's first square, for one that runs rightwards: "A1 across".
        Phrase("across, right, rightwards, horizontal, horizontally, horiz, hor"),
        "h, r, a, e, sideways, along, east, eastwards, left to right",
    ),
    # Translators: Typed for a ship that runs towards the foot of the page.
    "down": Spelt(Phrase("down, downward, downwards, south, southwards, top to bottom"), "d, s"),
    # Translators: Typed for a ship that is upright, without saying up or down.
    "vertical": Spelt(Phrase("vertical, vertically, vert, ver"), "v"),
    # Translators: Typed for a ship that runs leftwards.
    "left": Spelt(Phrase("left, leftwards, west, westwards, right to left"), "l, w"),
    # Translators: Typed for a ship that runs towards the top of the page.
    "up": Spelt(Phrase("up, upward, upwards, north, northwards, bottom to top"), "u, n"),
}

# Translators: Typed between a ship's two ends: "A5 to C5".
RANGE = Spelt(Phrase("to, through, thru, till, until, end, ends"), "ending, finish, up to")

LIST_FILLERS = Spelt(
    # Translators: Words that add nothing in a list of ships: "I put my cruiser on A1 and A2".
    Phrase("the, my, is, at, on, in, from, and, between, going, starts, put, squares, long"),
    "a, i, all, also, an, are, block, both, cell, cells, covers, direction, facing, "
    "finally, go, goes, has, have, heading, in a line, it, it's, its, length, lies, "
    "located, occupies, of, one, orientation, placed, plus, pointing, position, running, "
    "runs, ship, sits, size, space, spaces, square, start, starting, then, unit, with, "
    "first, second, third, fourth, 1st, 2nd, 3rd, 4th, holes, coordinates, n/a",
)

ANSWERS: Spellings = {
    "miss": Spelt(
        # Translators: Typed in a log when a shot hit nothing.
        Phrase("miss, missed, misses, water, splash, no, nope"),
        "m, o, nothing, no hit, not hit, not a hit, did not hit, "
        "near miss, clean miss, total miss, complete miss, just missed, miss again, missed again",
    ),
    # Translators: Typed in a log when a shot hit a ship.
    "hit": Spelt(Phrase("hit, hits, yes, direct hit"), "h, x, hit again, boom"),
    # Translators: Typed in a log when a shot hit a ship and did not sink it.
    "afloat": Spelt(Phrase("not sunk, not sunk yet, not destroyed, still afloat")),
    "destroyed": Spelt(
        # Translators: Typed in a log when a shot sank a ship or destroyed a unit.
        Phrase("destroyed, destroy, sunk, sank, sink, sinks, sunken"),
        "xx, killed, kill, dead",
    ),
    # Translators: Typed in a log when a square had been called before.
    "repeat": Spelt(Phrase("repeat, repeated, again, already, already called, already tried")),
}

# Translators: Typed before a square for the big shot that covers nine squares.
BLOCKBUSTER = Spelt(Phrase("blockbuster, buster, bomb, bb"))

FIRING = Spelt(
    # Translators: Typed between a player's name and a square: "Ann fires at B3".
    Phrase("fires, shoots, shot, calls, guesses, says, answers"),
    "fire, fired, shoot, shots, call, called, guess, guessed, tries, tried, attacks, "
    "plays, say, said, answered",
)

LOG_FILLERS = Spelt(
    # Translators: Words that add nothing in a shot log: "it was a hit", "you sank my cruiser".
    Phrase("the, my, your, it, is, was, at, on, and, all, ship"),
    "a, an, but, were, her, his, in, it's, its, plus, square, squares, that, that's, their, then, "
    "result, answer",
)

# Translators: Typed in a log in place of a player's name.
PRONOUNS = Spelt(Phrase("me, you, he, him, she, we, us"), "i, they, them")

# Translators: Typed before a number that counts the turns of a game: "Round 3".
TURNS = Spelt(Phrase("turn, round, move, go, salvo"))

# Words typed before a number that counts the shots: "Try 3".
TRIES = Spelt(None, "my, try, attempt, shot, guess, call, number, no, nr, step, missile, torpedo")

# Words that count the turns: "Round two", "Second round".
COUNTING = Spelt(
    None,
    "one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, "
    "fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, "
    "first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, next, last, final",
)

# Translators: Typed before 1 or 2 to name a side: "Player 1".
PLAYER = Spelt(Phrase("player, team, side"), "p")

# Translators: Words that start a line which is only a remark, whatever else it holds.
REMARKS = Spelt(Phrase("note, notes, nb, ps, example, eg, e.g."), "for example, comment")

# Words which show that a note takes back what was typed: "C9-D9 (actually E2-F2)".
CORRECTIONS = Spelt(
    None,
    "actually, oops, whoops, i mean, i meant, no wait, correction, should be, supposed to be, "
    "make that, scratch that, scrap that, move it, moved the, moved my, moved it, moved to, "
    "change to, changed to, change it, swap",
)

# Words which show that an answer in a log's note takes back the row's own: "miss, sorry hit".
APOLOGIES = Spelt(None, "sorry, wait, mistake, my bad, lied, typo, in fact, after all")

# Words which show that an answer in a log's note is only talk: "miss, nearly a hit".
NEARLY = Spelt(
    None,
    "nearly, almost, close, near, not, no, never, yet, next, soon, should, could, would, "
    "wanted, expected, thought, hoping, need, needs, must, will, total, so far",
)

# Words which show that a note's squares are not where a unit now is: "(was F1-J1)".
ELSEWHERE = Spelt(
    None,
    "was, were, not, used to, originally, previously, before, old, moved from, instead of, "
    "near, next to, beside, example, eg, e.g., like, such as, shot, shots, miss, misses",
)

# Words which show that the squares in an instruction are no unit's: "Type them like A1 A2".
EXAMPLES = Spelt(None, "example, eg, e.g., like, such as, as in")

CAPTIONS = Spelt(
    # Translators: Words that start a line of a title or footer: "Class 5B", "Total hits: 4".
    Phrase("name, class, form, year, room, date, teacher"),
    "school, game, total, score, key, legend, log, page, sheet, part, day, hi, hello, hey, dear",
)

# Typed before a total under a log, and for a list with nothing in it: "Hits 12", "Sunk: none".
TOTALS = Spelt(None, "hits, misses, shots")
NONE = Spelt(None, "none, nil")

# Translators: Words in a line that tells how the game ended: "Ann wins".
OUTCOMES = Spelt(Phrase("wins, win, won, winner, lost, loses, game over"))

# Translators: What the game is called, as typed in a title.
TITLES = Spelt(Phrase("battleships, battleship"))

# Words which show that a title only names the opponent: "Battleships with Ben".
AGAINST = Spelt(None, "with, against, v, vs, versus")

# Words that head a group of units, and so are no player's name: "Navy", "Big".
GROUPS = Spelt(
    None,
    "air, navy, naval, army, marine, military, fleet, force, forces, surface, underwater, capital, "
    "escort, escorts, support, big, bigger, large, medium, small, smaller, little, long, short, "
    "heavy, light, top, bottom, middle, half, other, others, rest, more, extra, continued, part, "
    "horizontal, vertical, done, hi, hello, dear, ok, okay, yes, sunk, afloat, hidden, placed",
)

# Words which show that a form asks for someone else's name: "Your partner's name".
OTHERS = Spelt(None, "partner, partners, opponent, opponents, enemy, friend, team, user, file")

# Words which show that a name is that of the player who was shot at.
TARGETS = Spelt(
    None,
    "at, on, to, against, target, opponent, enemy, victim, board, grid, fleet, ships, sea, map",
)

# Words which show that the number beside them is a length: "4 long", "size 4".
LENGTHS = Spelt(None, "long, length, size, square, squares, cell, cells, space, spaces, holes")

# Lengths in words. Another language's are refused or reported, as any unknown word is.
NUMBERS: Spellings = {
    str(number): Spelt(None, word)
    for number, word in enumerate(("two", "three", "four", "five", "six", "seven", "eight"), 2)
}

TICKS: Spellings = {
    # Translators: Typed under a heading such as "Hit?" or "Sunk?".
    "yes": Spelt(Phrase("yes, true"), "y"),
    # Translators: Typed under a heading such as "Hit?" or "Sunk?".
    "no": Spelt(Phrase("no, false, none"), "n, n/a"),
}

GROUND: Spellings = {
    # Translators: Typed in a grid, or in its legend, for an empty square of sea.
    "sea": Spelt(Phrase("sea, water, ocean, empty")),
    # Translators: Typed in a grid, or in its legend, for a square of land.
    "land": Spelt(Phrase("land, island, ground")),
    # Translators: Typed in a grid, or in its legend, for a square of any ship.
    "ship": Spelt(Phrase("ship, ships, boat, boats")),
}

# A heading of several words takes the first role here that any of them has.
_SQUARE_HEADINGS: Spellings = {
    # Translators: The heading over the letter of a square, where its number has another column.
    "column": Spelt(Phrase("column, col"), "x"),
    # Translators: The heading over the number of a square, where its letter has another column.
    "row": Spelt(Phrase("row"), "y"),
}

LIST_HEADINGS: Spellings = {
    "aside": Spelt(
        # Translators: Headings of columns in a list of ships that are not to be read.
        Phrase("note, notes, comment, comments, remark, remarks, count"),
        "quantity, qty, how many, id, date, terrain, hit, hits, sunk, status, colour, color",
    ),
    # Translators: The heading over the name of the player who owns the ships.
    "player": Spelt(Phrase("player, owner, team, pupil, student")),
    **_SQUARE_HEADINGS,
    # Translators: The heading over how many squares each ship has.
    "length": Spelt(
        Phrase("length, len, size, holes, number of squares, no of squares"),
        "cell count, square count",
    ),
    "direction": Spelt(
        # Translators: The heading over "across" or "down".
        Phrase("direction, dir, orientation, facing, heading, way, h/v"),
        "across/down",
    ),
    # Translators: The heading over each ship's letter.
    "letter": Spelt(Phrase("letter, code, symbol, mark, initial")),
    # Translators: The heading over each ship's first square.
    "start": Spelt(Phrase("start, starts, starting, from, first, begin, bow")),
    # Translators: The heading over each ship's last square.
    "end": Spelt(Phrase("end, ends, ending, to, last, finish, stern")),
    "squares": Spelt(
        # Translators: The heading over each ship's squares.
        Phrase("squares, square, cells, cell, position, positions, location"),
        "where, coordinates, coordinate, coords, place, placement, range, points",
    ),
    # Translators: The heading over the ships' names.
    "unit": Spelt(Phrase("unit, units, ship, ships, boat, vessel, piece"), "type, name"),
    # Translators: The heading over numbers that only count the rows of a list.
    "number": Spelt(Phrase("number, no, nr")),
}

LOG_HEADINGS: Spellings = {
    "aside": Spelt(
        # Translators: Headings of columns in a shot log that are not to be read.
        Phrase("note, notes, comment, comments, remark, remarks, time"),
        "date, total, score, left, remaining, so far",
    ),
    "defender": Spelt(None, "defender, answered by"),
    **_SQUARE_HEADINGS,
    # Translators: The heading over numbers that count the turns of a game.
    "turn": Spelt(Phrase("turn, round, move, go, number, no, nr")),
    "said": Spelt(
        # Translators: The heading over "hit" or "miss".
        Phrase("said, answer, answered, result, results, reply, response"),
        "outcome, h/m, hit/miss, hit or miss",
    ),
    # Translators: The heading over ticks for the shots that sank a ship.
    "destroyed": Spelt(Phrase("sunk, sank, destroyed")),
    # Translators: The heading over ticks for the shots that hit.
    "hit": Spelt(Phrase("hit, hits")),
    # Translators: The heading over ticks for the shots that missed.
    "miss": Spelt(Phrase("miss, misses, missed")),
    # Translators: The heading over the name of the ship that was hit.
    "unit": Spelt(Phrase("unit, ship, boat")),
    # Translators: The heading over who fired each shot.
    "player": Spelt(Phrase("player, who, shooter, attacker, by, name, team"), "side"),
    "shot": Spelt(
        # Translators: The heading over the squares that were called.
        Phrase("shot, shots, square, squares, call, calls, called"),
        "target, guess, guesses, fired, cell, coordinate, coordinates, position, where",
    ),
}
