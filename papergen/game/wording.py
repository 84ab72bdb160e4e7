"""Small helpers for error messages, which are always in English."""

from collections.abc import Iterable

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_LONGEST_QUOTE = 40


def counted(number: int, noun: str) -> str:
    """A number with its noun, as in "1 shot" or "3 shots"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def spelled(number: int) -> str:
    """A number in words up to ten, and in digits above that."""
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def listed(items: Iterable[object], last: str = "and") -> str:
    """The items as a sentence lists them, as in "a, b and c". There must be at least one."""
    *others, final = map(str, items)
    return f"{', '.join(others)} {last} {final}" if others else final


def quoted(text: object) -> str:
    """Someone's own text in quotation marks, cut short so that it cannot swamp the message."""
    shown = str(text)
    return f'"{shown}"' if len(shown) <= _LONGEST_QUOTE else f'"{shown[:_LONGEST_QUOTE]}..."'


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """The known word that is most like this one, or None if none is at least `likeness` alike."""
    import difflib  # Only mistakes need it, and start-up time is measured.

    matches = difflib.get_close_matches(word[:_LONGEST_QUOTE].lower(), list(known), 1, likeness)
    return matches[0] if matches else None


def did_you_mean(word: object, known: Iterable[str]) -> str:
    """The mend for a word that is not one of the known ones."""
    known = list(known)
    guess = nearest(str(word), known)
    offer = f"Choose from {listed(known, 'or')}."
    return f'Did you mean "{guess}"? {offer}' if guess else offer
