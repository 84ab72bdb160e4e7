"""A seal: a few characters that tie a player to a force, without giving it away. FROZEN.

It is scrypt, of the game and the force, under a random salt that stays in the player's file.
Eighteen characters hold 86 bits of that, and two more catch slips in reading it out.
"""

import re

SALT_IN_TEXT = re.compile(r"\bsalt-[0-9A-Z]{12,}\b", re.IGNORECASE)
