"""What a known word may mean. Each value is a key of a table in `language/typed_words.py`."""

from enum import StrEnum, auto


class Topic(StrEnum):
    """What a typed file is about, which decides the words that it may use."""

    PLACEMENT = auto()
    SHOTS = auto()


class Direction(StrEnum):
    """Which way a unit runs from its first square."""

    RIGHT = auto()
    DOWN = auto()
    LEFT = auto()
    UP = auto()
    VERTICAL = auto()  # without saying up or down


class Answer(StrEnum):
    """What a player said in answer to a shot."""

    MISS = auto()
    HIT = auto()
    AFLOAT = auto()  # a hit that did not destroy the unit
    DESTROYED = auto()
    REPEAT = auto()


class Role(StrEnum):
    """What a heading says that its column holds."""

    # In a list or a log
    UNKNOWN = ""  # The heading is in no table.
    ASIDE = auto()  # notes, or anything else that is not to be read
    PLAYER = auto()
    UNIT = auto()
    COLUMN = auto()  # half of a square, such as B
    ROW = auto()  # the other half, such as 10
    # In a list
    LENGTH = auto()
    DIRECTION = auto()
    LETTER = auto()
    START = auto()
    END = auto()
    SQUARES = auto()
    NUMBER = auto()  # of the row
    # In a log
    DEFENDER = auto()
    TURN = auto()
    SHOT = auto()
    SAID = auto()
    HIT = auto()  # This and the next two hold ticks.
    MISS = auto()
    DESTROYED = auto()
