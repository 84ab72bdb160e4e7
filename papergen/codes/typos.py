"""Game codes as people type them: finding one in text, and what a mistyped one meant.

Take "claIO qb6". Without its spaces and in capitals it is CLAIOQB6. Its I and O are respelt in
every way, as in CLA10QB6 and CLA7DQB6, and dashes are put wherever they could stand. Only what has
a code's form and the right slip sum is kept, such as CLA10-QB6.
"""

import re
from collections.abc import Iterator
from itertools import product

from papergen.codes.code import (
    CHECK_DIGITS,
    CHECK_LENGTH,
    FINGERPRINT_CHECK_LENGTH,
    PREFIXES,
    decode,
    has_no_slip,
)

_LOOK_ALIKES = ("0OQD", "1IL7", "1J", "2Z", "5S", "6G", "8B", "UV")
_SOUND_ALIKES = ("FS", "MN", "8A", "QU", "BDPTV", "GJ")  # Codes are read out over the phone.
_FROM_CYRILLIC = str.maketrans("АВЕКМНОРСТУХЗ", "ABEKMHOPCTYX3")
_NEVER_IN_A_CODE = set("OI")  # after its prefix
_PREFIX_LENGTH = 3
_LONGEST = 32  # characters in a typed code
_MOST_DOUBTFUL = 4  # Os and Is, since each multiplies the spellings to try

# This is looser than a code's own form, so that a slip in a file is refused and not passed over.
_BREAK = "(?: ?- ?| )"
_START = rf"\b(?:{'|'.join(PREFIXES)})\d\w*"
_DASHED_END = r"(?:-\w+){1,2}"  # LSA15-7-25Q
_SPACED_END = rf"(?:{_BREAK}\w{{1,7}})?{_BREAK}(?:[{CHECK_DIGITS}]{{3}}){{1,2}}\b"  # LSA15 7 25Q
_JOINED_END = r"(?<=[0-9A-Z]{7})(?<![A-Z]{3}[0-9]{4})\b"  # LSA15725Q, but not Nav2026
CODE_IN_TEXT = re.compile(f"{_START}(?:{_DASHED_END}|{_SPACED_END}|{_JOINED_END})", re.IGNORECASE)


def nearby_codes(typed: str) -> set[str]:
    """The codes that mistyped text may have meant, with dashes put back and slips undone.

    Each has the right slip sum. The caller verifies the rest of the check.
    """
    bare = "".join(filter(str.isalnum, typed.upper().translate(_FROM_CYRILLIC)))
    if len(bare) > _LONGEST:
        return set()
    dashed = (code for spelling in _spellings(bare) for code in _dashed(spelling))
    return {code for code in dashed if decode(code) and has_no_slip(code)}


def _spellings(bare: str) -> set[str]:
    """What a code without its dashes may have been, before characters were mistaken."""
    prefix, rest = bare[:_PREFIX_LENGTH], bare[_PREFIX_LENGTH:]
    return {start + end for start in _prefixes(prefix) for end in _respelt(rest)}


def _like(character: str) -> set[str]:
    """The character, and all that look or sound like it."""
    groups = _LOOK_ALIKES + _SOUND_ALIKES
    return {character}.union(*(group for group in groups if character in group))


def _prefixes(typed: str) -> set[str]:
    """The rule sets' prefixes that look or sound like these three characters."""
    return {"".join(spelling) for spelling in product(*map(_like, typed))} & set(PREFIXES)


def _respelt(text: str) -> Iterator[str]:
    """The text with every O and I swapped for a look-alike, and at most one other character."""
    choices = [_like(c) - _NEVER_IN_A_CODE if c in _NEVER_IN_A_CODE else {c} for c in text]
    if sum(len(choice) > 1 for choice in choices) > _MOST_DOUBTFUL:
        return
    for at, character in enumerate(text):
        swapped = _like(character) - _NEVER_IN_A_CODE
        yield from map("".join, product(*choices[:at], swapped, *choices[at + 1 :]))


def _dashed(bare: str) -> Iterator[str]:
    """Each way to put a code's dashes back: before its check, and before a seed if it has one."""
    for length in (CHECK_LENGTH, FINGERPRINT_CHECK_LENGTH):
        body, check = bare[:-length], bare[-length:]
        yield f"{body}-{check}"
        for seed_start in range(_PREFIX_LENGTH + 1, len(body)):
            yield f"{body[:seed_start]}-{body[seed_start:]}-{check}"
