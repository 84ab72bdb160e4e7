"""A seal: a few characters that tie a player to a force, without giving it away. FROZEN.

It is scrypt, of the game's code and the force, under a random salt that stays in the player's
file. Sixteen characters hold 79 bits of that, and two more catch slips in reading it out.
"""

import hashlib
import re
from random import SystemRandom

from papergen.game.units import Placement

SALT_IN_TEXT = re.compile(r"\bsalt-[0-9A-Z]{12,}\b", re.IGNORECASE)

_SALT_DIGITS = "23456789BCDFGHJKMNPQRSTVWXYZ"
_SALT_LENGTH = 26  # 125 bits
# Nothing that looks like 0 or 1. There are 31, a prime, so the check catches any two slips.
_DIGITS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_HASH_LENGTH = 16
_GROUP = 6
_LIKE_BY_CHANCE = 7  # Unrelated seals agree in more places about once in 100 million.


def new_salt() -> str:
    chance = SystemRandom()
    return "salt-" + "".join(chance.choice(_SALT_DIGITS) for _ in range(_SALT_LENGTH))


def is_salt(text: str) -> bool:
    return re.fullmatch(f"SALT-[{_SALT_DIGITS}]{{{_SALT_LENGTH}}}", text.upper()) is not None


def seal_of(code: str, placement: Placement, salt: str) -> str:
    units = (
        " ".join([piece.letter, *(f"{row},{column}" for row, column in sorted(piece.squares))])
        for piece in placement
    )
    text = "\n".join(["papergen seal 1", code, *sorted(units)])
    key = hashlib.scrypt(
        text.encode(), salt=salt.upper().encode(), n=2**16, r=8, p=1, maxmem=2**27, dklen=32
    )
    number, base = int.from_bytes(key), len(_DIGITS)
    return _with_check([number // base**place % base for place in range(_HASH_LENGTH)])


def parse_seal(typed: str) -> str | None:
    """The seal as it was printed, or None if it was mistyped."""
    characters = [character for character in typed.upper() if character.isalnum()]
    if not set(characters) <= set(_DIGITS):
        return None
    seal = _with_check([_DIGITS.index(character) for character in characters[:_HASH_LENGTH]])
    is_right = len(characters) == _HASH_LENGTH + 2 and list(seal.replace("-", "")) == characters
    return seal if is_right else None


def are_alike(one: str, other: str) -> bool:
    """Moving a unit changes the whole seal, so two that are nearly the same differ by a slip."""
    pairs = zip(one.replace("-", ""), other.replace("-", ""), strict=True)
    return sum(a == b for a, b in pairs) > _LIKE_BY_CHANCE


def _with_check(values: list[int]) -> str:
    """The check is their plain sum and their weighted sum."""
    sums = sum(values), sum(place * value for place, value in enumerate(values, 1))
    text = "".join(_DIGITS[value % len(_DIGITS)] for value in (*values, *sums))
    return "-".join(text[start : start + _GROUP] for start in range(0, len(text), _GROUP))
