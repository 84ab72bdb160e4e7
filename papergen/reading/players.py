"""Who is player 1 and who is player 2, in a log that may call them anything."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from papergen.game.errors import LineError
from papergen.game.mends import listed, nearest, quoted
from papergen.reading.names import plain

_NUMBER = re.compile(r"(?:player ?|p)?([12])")


class Players(NamedTuple):
    numbers: dict[str, int]  # by what the log calls them
    owner: int | None  # whose the first placement is, if its file's name says
    notes: list[str]


def numbered(typed: Sequence[tuple[str, int]], files: Sequence[str]) -> Players:
    """`typed` is each shot's player and line. Names go by the files, or else by who shot first."""
    lines = {who: line for who, line in reversed(typed) if who}
    numbers = {who: int(match[1]) for who in lines if (match := _NUMBER.fullmatch(who))}
    names = [who for who in dict.fromkeys(who for who, _ in typed) if who and who not in numbers]
    in_files = {who: n for who in names for n, file in enumerate(files, 1) if _is_in(who, file)}
    numbers |= in_files
    for who in (who for who in names if who not in in_files):
        free = sorted({1, 2} - set(numbers.values()))
        if not free or who.isdigit():
            guess = nearest(who, (name for name in names if name in numbers))
            mend = f"Did you mean {quoted(guess)}?" if guess else "Type 1 or 2."
            raise LineError(
                f"line {lines[who]}: {quoted(who)} is not one of the two players. {mend}"
            )
        numbers[who] = free[0]
    by_number = _NUMBER.fullmatch(plain(files[0]))
    owner = 1 if 1 in in_files.values() else int(by_number[1]) if by_number else None
    readings = [f"{quoted(who)} as player {numbers[who]}" for who in names]
    return Players(numbers, owner, [f"Read {listed(readings)}."] if readings else [])


def _is_in(name: str, file: str) -> bool:
    return f" {name} " in f" {plain(file)} "
