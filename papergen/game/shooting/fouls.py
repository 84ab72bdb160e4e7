"""What can be wrong in a shot log, as facts. `language/play.py` puts them into words.

In each, `squares` are the ones to blame, and `line` is the log's.
"""

from typing import NamedTuple

from papergen.game.problems import Squares
from papergen.game.shooting.answers import Said, Shot
from papergen.game.shooting.play import Call


class ShotOffMap(NamedTuple):
    """A square was called that is not on the map."""

    squares: Squares
    line: int


class AfterTheEnd(NamedTuple):
    """A square was called after the game had been won."""

    squares: Squares
    line: int
    winner: int


class TooManyShots(NamedTuple):
    """A player fired more shots in one turn than the rules allow."""

    squares: Squares
    line: int
    player: int
    fired: int
    allowed: int


class TooFewShots(NamedTuple):
    """A player's turn ended with shots still in hand."""

    squares: Squares
    line: int
    player: int
    fired: int
    allowed: int
    repeated: bool  # The player may have taken a free repeat for a shot.


class SecondBlockbuster(NamedTuple):
    """A player called a blockbuster after using the only one."""

    squares: Squares
    line: int
    player: int


class WrongAnswer(NamedTuple):
    """What was said of a call is not what its shots did."""

    squares: Squares
    line: int
    player: int  # who answered
    call: Call
    said: Said
    truth: tuple[Shot, ...]


Foul = ShotOffMap | AfterTheEnd | TooManyShots | TooFewShots | SecondBlockbuster | WrongAnswer

# Programs rely on these: see docs/programs.md.
CODES = {
    ShotOffMap: "off-map",
    AfterTheEnd: "after-the-end",
    TooManyShots: "too-many-shots",
    TooFewShots: "too-few-shots",
    SecondBlockbuster: "second-blockbuster",
    WrongAnswer: "wrong-answer",
}
