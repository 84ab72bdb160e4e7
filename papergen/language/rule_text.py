"""One rule as it is printed, and how its sentences are put together."""

from enum import StrEnum, auto
from typing import NamedTuple

from papergen.language.voice import Voice


class RuleRole(StrEnum):
    """The part that a rule plays on the page, which decides how it is set."""

    AIM = auto()
    STEP = auto()  # a numbered step
    PLACING = auto()  # a numbered step, with a picture of units on a map
    MARKING = auto()  # a numbered step, with a picture of a shot
    BLAST = auto()  # the blockbuster, with its picture
    HOUSE = auto()  # a rule file's own note
    TIPS = auto()


class Rule(NamedTuple):
    """One rule as it is printed: a heading, and the points under it."""

    heading: str
    points: tuple[str, ...]  # Each is a sentence or two, and may have a line of its own.
    role: RuleRole = RuleRole.STEP

    @property
    def text(self) -> str:
        """All the points, run together as one paragraph."""
        return " ".join(self.points)


def lead_in(voice: Voice, heading: str) -> str:
    """A heading with the colon after it, spaced as the language wants it."""
    # Translators: A heading that its text follows on the same line.
    return voice.say("{heading}:", heading=heading)


def points_of(*points: str) -> tuple[str, ...]:
    """The points that apply. One that does not is given as an empty string, and is dropped."""
    return tuple(filter(None, points))


def joined(*sentences: str) -> str:
    """The sentences that are not empty, as one point."""
    return " ".join(points_of(*sentences))
