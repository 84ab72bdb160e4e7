"""A chat that was copied from a screen, where each message has its sender on a line above it.

Ann — Today at 7:10 PM    This becomes "Ann:", which heads her shots.
B3 hit
Ben, [29.12.2026 19:11]   And this becomes "Ben:".
"""

import re
from itertools import pairwise

from papergen.reading.files.table import Row
from papergen.reading.shots.players import BOTH_PLAYERS, Players
from papergen.reading.text.lexicon import Lexicon
from papergen.reading.text.rows import has_square

_SENDER = re.compile(
    r"(?i)(?P<name>[^\W\d]+(?: [^\W\d]+)??)[ ,-]+\[?"
    r"(?:(?:today|yesterday|[\d./-]{6,10}),? )?(?:at )?\d\d?:\d\d(?: ?[ap]m)?\]?"
)


def with_senders_as_headings(rows: list[Row], players: Players, lexicon: Lexicon) -> list[Row]:
    """The rows, with only the name left on each sender's line. Other logs stay the same."""
    found = {row: _SENDER.fullmatch(row.text.strip()) for row in rows}
    senders = {row: match["name"] for row, match in found.items() if match}
    if not _is_a_chat(rows, senders, players, lexicon):
        return rows
    return [Row(row.line, (f"{senders[row]}:",)) if row in senders else row for row in rows]


def _is_a_chat(
    rows: list[Row], senders: dict[Row, str], players: Players, lexicon: Lexicon
) -> bool:
    """Whether two names head all the shots, and are not like "Monday 10:00" or "Break 10:15".

    One of them must be a known player's, or else they must recur and head each shot by itself.
    """
    names = {*senders.values()}
    if len(names) != len(BOTH_PLAYERS) or rows[-1] in senders:
        return False
    shots = [row for row in rows if has_square(row, lexicon)]
    headed = {row for above, row in pairwise(rows) if above in senders}
    if any(map(players.knows, names)):
        return headed.issuperset(shots[:1])
    return headed.issuperset(shots) and len(senders) > len(names)
