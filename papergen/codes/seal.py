"""A seal: a few characters that tie a player to a force, without giving it away. FROZEN.

Before the game, a player reads out the seal of their file. Afterwards they hand over the file, and
the opponent works the seal out again. This text is hashed with scrypt, under a random salt that
stays in the file:

    papergen seal 1
    CLA10-QB6
    D 0,0 0,1          a line for each piece: its letter, and each square's row and column

A seal is three groups of six characters. The first sixteen hold 79 bits of the hash, and the last
two are a check that catches slips in reading it out.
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
_CHECK_LENGTH = 2
_GROUP = 6  # characters between dashes
_LIKE_BY_CHANCE = 7  # Unrelated seals agree in more places about once in 100 million.
# Each guess at a force costs 64 MiB of memory, and the time to fill it.
_SCRYPT_SETTINGS = {"n": 2**16, "r": 8, "p": 1, "maxmem": 2**27, "dklen": 32}


def new_salt() -> str:
    """A random salt, as it is written in a player's file."""
    chance = SystemRandom()
    return "salt-" + "".join(chance.choice(_SALT_DIGITS) for _ in range(_SALT_LENGTH))


def is_salt(text: str) -> bool:
    """Whether the text is a whole salt, in any letter case."""
    return re.fullmatch(f"SALT-[{_SALT_DIGITS}]{{{_SALT_LENGTH}}}", text.upper()) is not None


def seal_of(code: str, placement: Placement, salt: str) -> str:
    """The seal of this force in the game with this code. The order of the pieces is no matter."""
    units = (
        " ".join([piece.letter, *(f"{row},{column}" for row, column in sorted(piece.squares))])
        for piece in placement
    )
    text = "\n".join(["papergen seal 1", code, *sorted(units)])
    key = hashlib.scrypt(text.encode(), salt=salt.upper().encode(), **_SCRYPT_SETTINGS)
    number, base = int.from_bytes(key), len(_DIGITS)
    return _with_check([number // base**place % base for place in range(_HASH_LENGTH)])


def parse_seal(typed: str) -> str | None:
    """The seal as it was printed, or None if it was mistyped."""
    characters = [character for character in typed.upper() if character.isalnum()]
    if not set(characters) <= set(_DIGITS):
        return None
    seal = _with_check([_DIGITS.index(character) for character in characters[:_HASH_LENGTH]])
    is_whole = len(characters) == _HASH_LENGTH + _CHECK_LENGTH
    is_right = is_whole and list(seal.replace("-", "")) == characters
    return seal if is_right else None


def are_alike(one: str, other: str) -> bool:
    """Whether two seals are so nearly the same that one must be a slip for the other.

    Moving a unit would change the whole seal.
    """
    pairs = zip(one.replace("-", ""), other.replace("-", ""), strict=True)
    return sum(a == b for a, b in pairs) > _LIKE_BY_CHANCE


def _with_check(values: list[int]) -> str:
    """A seal as it is printed, from the values of its hash's digits.

    Two check digits are added: the values' plain sum, and their sum weighted by place.
    """
    sums = sum(values), sum(place * value for place, value in enumerate(values, 1))
    text = "".join(_DIGITS[value % len(_DIGITS)] for value in (*values, *sums))
    return "-".join(text[start : start + _GROUP] for start in range(0, len(text), _GROUP))
