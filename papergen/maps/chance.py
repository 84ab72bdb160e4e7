"""Randomness that is the same on every machine and in every Python. FROZEN."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from random import Random
from typing import TypeVar

T = TypeVar("T")

# Each call gives a number from 0 up to 1. Of `random`, Python promises only this stream
# between versions, so `choice`, `randrange` and `shuffle` are not used.
Chance = Callable[[], float]


def digest(*parts: object) -> int:
    text = "\x1f".join(map(str, parts))
    return int.from_bytes(sha256(text.encode("utf-8", "backslashreplace")).digest())


def chance_from(*parts: object) -> Chance:
    return Random(digest(*parts)).random


def secret_chance(secret: str | None, *parts: object) -> Chance:
    """Chance that an opponent cannot repeat. `parts` keep apart the forces of one secret."""
    return Random().random if secret is None else chance_from("secret", secret, *parts)


def pick(chance: Chance, items: Sequence[T]) -> T:
    return items[int(chance() * len(items))]


def shuffled(chance: Chance, items: Sequence[T]) -> list[T]:
    return sorted(items, key=lambda _: chance())
