"""Game codes as people type them: finding one in text, and what a mistyped one meant."""

import re
from collections.abc import Iterator
from itertools import product

from papergen.codes.code import CHECK_DIGITS, PREFIXES, decode, has_no_slip

_LOOK_ALIKES = ("0OQD", "1IL7", "1J", "2Z", "5S", "6G", "8B", "UV")
_SOUND_ALIKES = ("FS", "MN", "8A", "QU", "BDPTV", "GJ")  # Codes are read out over the phone.
_FROM_CYRILLIC = str.maketrans("АВЕКМНОРСТУХЗ", "ABEKMHOPCTYX3")
_LONGEST = 32
_MOST_DOUBTFUL = 4

# Looser than a code's own form, so that a slip in a file is refused and not passed over.
_BREAK = "(?: ?- ?| )"
CODE_IN_TEXT = re.compile(
    rf"\b(?:{'|'.join(PREFIXES)})\d\w*(?:(?:-\w+){{1,2}}"
    rf"|(?:{_BREAK}\w{{1,7}})?{_BREAK}(?:[{CHECK_DIGITS}]{{3}}){{1,2}}\b"
    r"|(?<=[0-9A-Z]{7})(?<![A-Z]{3}[0-9]{4})\b)",  # with no dashes, but no "Nav2026"
    re.IGNORECASE,
)


def nearby_codes(typed: str) -> set[str]:
    """With dashes put back and slips undone. The caller verifies the rest of the check."""
    bare = "".join(filter(str.isalnum, typed.upper().translate(_FROM_CYRILLIC)))
    if len(bare) > _LONGEST:
        return set()
    spellings = {start + rest for start in _prefixes(bare[:3]) for rest in _respelt(bare[3:])}
    dashed = (code for spelling in spellings for code in _dashed(spelling))
    return {code for code in dashed if decode(code) and has_no_slip(code)}


def _like(character: str) -> set[str]:
    groups = _LOOK_ALIKES + _SOUND_ALIKES
    return {character}.union(*(group for group in groups if character in group))


def _prefixes(typed: str) -> set[str]:
    return {"".join(spelling) for spelling in product(*map(_like, typed))} & set(PREFIXES)


def _respelt(text: str) -> Iterator[str]:
    """O and I are never right, so all of those are swapped, and at most one other character."""
    choices = [_like(c) - set("OI") if c in "OI" else {c} for c in text]
    if sum(len(choice) > 1 for choice in choices) <= _MOST_DOUBTFUL:
        for at, character in enumerate(text):
            swapped = _like(character) - set("OI")
            yield from map("".join, product(*choices[:at], swapped, *choices[at + 1 :]))


def _dashed(bare: str) -> Iterator[str]:
    """A check has three characters or six, and the seed before it may start anywhere."""
    for body, check in ((bare[:-3], bare[-3:]), (bare[:-6], bare[-6:])):
        yield f"{body}-{check}"
        yield from (f"{body[:at]}-{body[at:]}-{check}" for at in range(4, len(body)))
