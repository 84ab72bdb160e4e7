"""The stamp that ties a saved game to its forces, without giving them away. FROZEN.

It has only three digits, so a great many forces share each stamp, and it is slow to work out.
"""

import hashlib
import re

from papergen.game.shooting.play import Forces

FORCES_STAMP = re.compile(r"forces-\d{3}")
_STAMPS = 1000
_SCRYPT_SETTINGS = {"n": 2**13, "r": 8, "p": 1, "dklen": 8}


def forces_stamp(forces: Forces) -> str:
    """The stamp of these players' forces, such as "forces-417". The pieces' order is no matter."""
    pieces = sorted(
        f"{player} {piece.letter} {sorted(map(tuple, piece.squares))}"
        for player, force in forces.items()
        for piece in force
    )
    key = hashlib.scrypt("\n".join(pieces).encode(), salt=b"papergen forces", **_SCRYPT_SETTINGS)
    return f"forces-{int.from_bytes(key) % _STAMPS:03}"
