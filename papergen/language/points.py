"""What is said in place of a sentence about squares, when the game is played on coordinates.

`Voice` makes the change, so no other sentence needs to know the labelling. Each is translated
whole, since a language's words for a square and a point may differ in gender.
"""

from typing import NamedTuple

from papergen.language.catalogue import Phrase


class Plural(NamedTuple):
    """A sentence's English forms for one thing and for several."""

    one: str
    many: str


ON_POINTS: dict[str, Phrase] = {
    # Translators: Between a box to tick and a line for the point that was called. Keep it short.
    "fired at": Phrase("aimed at"),
    "Guns: 1 shot per square": Phrase("Guns: 1 shot per point"),
    "Yes: corners meet": Phrase("Yes: only diagonal"),
    "No: corners meet": Phrase("No: diagonal neighbours"),
    "No: sides meet": Phrase("No: neighbours on a line"),
    "You look up its number": Phrase("You look up the point’s number"),
    "Units may not touch, not even at a corner.": Phrase(
        "Two units may not be on neighbouring points, even diagonally."
    ),
    "Ships may not touch, not even at a corner.": Phrase(
        "Two ships may not be on neighbouring points, even diagonally."
    ),
    "Units may touch at a corner, but not side to side.": Phrase(
        "Two units may be neighbours diagonally, but not along a line."
    ),
    "Ships may touch at a corner, but not side to side.": Phrase(
        "Two ships may be neighbours diagonally, but not along a line."
    ),
    "“Any shape” is your choice: one piece, with its squares joined side to side.": Phrase(
        "“Any shape” is your choice: one piece, with its points joined along the lines."
    ),
    "“Any shape” means any one piece, with its squares joined side to side.": Phrase(
        "“Any shape” means any one piece, with its points joined along the lines."
    ),
    "Squares with a wave are sea, and the rest are land. Ships stay at sea, and land units "
    "on land.": Phrase(
        "Points with a wave just below them are sea, and the rest are land. Ships stay at sea, "
        "and land units on land."
    ),
    "{unit} is not joined side to side.": Phrase("{unit} is not joined along the lines."),
    "{unit} touches {other} at {squares}, side to side.": Phrase(
        "{unit} is next to {other} at {squares}, along a line."
    ),
    "{unit} touches {other} at {squares}, corner to corner.": Phrase(
        "{unit} is next to {other} at {squares}, diagonally."
    ),
    "Only corners may touch.": Phrase("They may only be neighbours diagonally."),
    "Leave one blank square.": Phrase("Leave one free point between them."),
    "Once a game, one shot covers 3×3 squares.": Phrase("Once a game, one shot covers 3×3 points."),
    "Fire one shot for each unhit square of your guns. With no guns, you lose.": Phrase(
        "Fire one shot for each unhit point of your guns. With no guns, you lose."
    ),
    "If you have already tried it, pick another.": Phrase(
        "If you have already tried that point, pick another."
    ),
    "Pick a square. Find its number on the grid “Numbers”, then look that number up in the "
    "list “Answers”.": Phrase(
        "Pick a point. Find its number on the grid “Numbers”, then look that number up in the "
        "list “Answers”."
    ),
    "Is everything under “To find” crossed off? Count your circles, write the total in the "
    "box, and find your rank by the stars. Can you make Admiral?": Phrase(
        "Is everything under “To find” crossed off? Count your circles on “Numbers”, write the "
        "total in the box, and find your rank by the stars. Can you make Admiral?"
    ),
    "Hide every ship shown under “My ships”: write its letter in its squares on “My "
    "forces”.": Phrase(
        "Hide every ship shown under “My ships”: write its letter at its points on “My forces”."
    ),
    "Hide every unit shown under “My units”: write its letter in its squares on “My "
    "forces”.": Phrase(
        "Hide every unit shown under “My units”: write its letter at its points on “My forces”."
    ),
    "When you have finished one off, dot the squares around it: they are empty.": Phrase(
        "When you have finished one off, draw rings on the points around it: they are empty."
    ),
    "Fire in a chessboard pattern.": Phrase("Fire at every other point."),
    "After a hit, try the four squares beside it.": Phrase(
        "After a hit, try the four points beside it."
    ),
    "On your turn, fire one shot: call out a square.": Phrase(
        "On your turn, fire one shot: call out a point."
    ),
    "Once a game, instead of one shot, fire at a square and the 8 around it.": Phrase(
        "Once a game, instead of one shot, fire at a point and the 8 around it."
    ),
    "Say “Blockbuster!” first. Your opponent answers each new square, row by row.": Phrase(
        "Say “Blockbuster!” first. Your opponent answers each new point, row by row."
    ),
    "Look at that square on “My forces”. Nothing there? Say “{miss}” and draw a dot.": Phrase(
        "Look at that point on “My forces”. Nothing there? Say “{miss}” and draw a ring."
    ),
    "All its squares hit? Say “Destroyed!” too.": Phrase(
        "All its points hit? Say “Destroyed!” too."
    ),
    "All its squares hit? Say “Sunk!” and its name.": Phrase(
        "All its points hit? Say “Sunk!” and its name."
    ),
    "For a hit, write the letter. Then cross off one of its squares under “{roster}”.": Phrase(
        "For a hit, write the letter. Then cross off one of its points under “{roster}”."
    ),
    "On “My shots”, draw a dot for a miss.": Phrase("On “My shots”, draw a ring for a miss."),
    "a T of 4 squares": Phrase("a T of 4 points"),
    "an L of 4 squares": Phrase("an L of 4 points"),
    "an L of 3 squares": Phrase("an L of 3 points"),
    "{length} in a line": Phrase("{length} points in a line"),
    "1 square": Phrase("1 point"),
}

# By the form for one square.
PLURALS_ON_POINTS = {
    "{unit} has {number} square, not {wanted}.": Plural(
        "{unit} has {number} point, not {wanted}.", "{unit} has {number} points, not {wanted}."
    ),
    "any {number} joined square": Plural("any {number} joined point", "any {number} joined points"),
    "{number} square as pictured": Plural(
        "{number} point as pictured", "{number} points as pictured"
    ),
    "{number} square in any shape": Plural(
        "{number} point in any shape", "{number} points in any shape"
    ),
}
