"""Randomness that is the same on every machine and in every Python. FROZEN."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from random import Random
from typing import TypeVar

T = TypeVar("T")
_SEPARATOR = "\x1f"  # It keeps the parts ("1", "23") apart from ("12", "3").

# Each call gives a number from 0 up to 1. Of `random`, Python promises only this stream
# between versions, so `choice`, `randrange` and `shuffle` are not used.
Chance = Callable[[], float]


def digest(*parts: object) -> int:
    """A large number that is a hash of the parts, taken as text."""
    text = _SEPARATOR.join(map(str, parts))
    return int.from_bytes(sha256(text.encode("utf-8", "backslashreplace")).digest())


def chance_from(*parts: object) -> Chance:
    """A stream of random numbers that is the same whenever the parts are."""
    return Random(digest(*parts)).random


def secret_chance(secret: str | None, *parts: object) -> Chance:
    """A stream that an opponent cannot repeat: from the secret, or else new each time.

    `parts` keep apart the forces that are hidden with one secret.
    """
    return Random().random if secret is None else chance_from("secret", secret, *parts)


def pick(chance: Chance, items: Sequence[T]) -> T:
    """One of the items, at random."""
    return items[int(chance() * len(items))]


def shuffled(chance: Chance, items: Sequence[T]) -> list[T]:
    """The items, in a random order."""
    return sorted(items, key=lambda _: chance())
