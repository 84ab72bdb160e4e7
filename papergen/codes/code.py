"""The game code, such as LSA15-48213B-K7Q. FROZEN: people keep codes on paper.

LSA is the rule set and 15 the size; any land share, variants and labels follow it, as in
LSA20X12L40BGR. 48213 is the seed and B the candidate that was accepted. K7Q is the check.
"""

import re
import unicodedata

from papergen.codes.rules_text import essence
from papergen.game.game import Recipe
from papergen.game.grid import LARGEST_SIDE, SMALLEST_SIDE, Map
from papergen.game.labels import DASHES
from papergen.game.rules import Rules
from papergen.maps.chance import Chance, digest

RULE_SETS = {
    "land-sea-air": "LSA",
    "navy": "NAV",
    "classic": "CLA",
    "russian": "RUS",
    "skirmish": "SKM",
    "mini": "MIN",
}
_VARIANTS = {
    "blockbuster": "B",
    "salvo": "S",
    "gun-salvo": "G",
    "shoot-again": "A",
    "three-shots": "T",
    "no-touch": "N",
}
LABELLINGS = {"letters": "", "rows": "R", "cyrillic": "C", "xy": "Y", "quadrants": "Q"}
_OWN_RULES, _OWN_MAP = "OWN", "MAP"
PREFIXES = (*RULE_SETS.values(), _OWN_RULES)

# No vowels, so that a code seldom spells a word, and nothing that looks like 0 or 1.
_CONSONANTS = "BCDFGHJKMNPQRSTVWXYZ"
CHECK_DIGITS = "23456789" + _CONSONANTS
_CANDIDATE_DIGITS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
_SYMBOLS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ-"  # 37, a prime
_SEED_LENGTH = 5

_SEED = f"[0-9]{{1,{_SEED_LENGTH}}}|[{_CONSONANTS}]{{{_SEED_LENGTH}}}"
_CODE = (
    rf"(?P<rules>{'|'.join(PREFIXES)})(?P<width>[0-9]{{1,2}})(?:X(?P<height>[0-9]{{1,2}}))?"
    r"(?:L(?P<land>[0-9]{1,3}))?(?P<variants>B?[SGAT]?N?)(?P<labels>[RCYQ]?)"
    rf"(?:-(?P<map>{_OWN_MAP})|-(?P<seed>{_SEED})(?P<candidate>[{_CANDIDATE_DIGITS}]{{0,2}}))?"
    r"-[0-9A-Z]+"
)


def seed_from(typed: int | str) -> str:
    """The seed as a code carries it. Text and long numbers are boiled down to five letters."""
    text = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", str(typed)).casefold())
    text = text.strip()
    if text.isascii() and text.isdigit():
        text = text.lstrip("0") or "0"
    if re.fullmatch(_SEED, text.upper()):
        return text.upper()
    return _digits(digest("seed", text), _CONSONANTS, _SEED_LENGTH)


def any_seed(chance: Chance) -> str:
    return str(10_000 + int(chance() * 90_000))


def encode(recipe: Recipe, rules: Rules, terrain: Map) -> str:
    width, height = recipe.size
    body = RULE_SETS[recipe.rule_set] if recipe.rule_set else _OWN_RULES
    body += f"{width}" if width == height else f"{width}X{height}"
    body += "" if recipe.land is None else f"L{recipe.land}"
    body += "".join(_VARIANTS[name] for name in recipe.variants) + LABELLINGS[recipe.labels]
    if recipe.own_map:
        body += f"-{_OWN_MAP}"
    elif recipe.seed is not None:
        body += f"-{recipe.seed}{_candidate_letters(recipe.candidate)}"
    # A fingerprint has to tell whole files apart, so its check is longer.
    length = 6 if recipe.has_own_files else 3
    # Part of the check catches slips. The rest comes from the finished game, and catches larger
    # mistakes and wrong files.
    prime = len(_SYMBOLS)
    game = digest(body, essence(rules), *terrain.rows) % (len(CHECK_DIGITS) ** length // prime)
    return f"{body}-{_digits(game * prime + _slip_sum(body), CHECK_DIGITS, length)}"


def has_no_slip(code: str) -> bool:
    """The part of a decoded code's check that needs no map."""
    body, _, check = code.rpartition("-")
    number = 0
    for digit in check:
        number = number * len(CHECK_DIGITS) + CHECK_DIGITS.find(digit)
    return set(check) <= set(CHECK_DIGITS) and number % len(_SYMBOLS) == _slip_sum(body)


def _slip_sum(body: str) -> int:
    """A weighted sum modulo a prime changes with every slip, and every swap of neighbours."""
    return sum(_SYMBOLS.index(symbol) << at for at, symbol in enumerate(body)) % len(_SYMBOLS)


def tidy(typed: str) -> str:
    """The code as it is printed, from the way someone typed or pasted it."""
    return re.sub(r"\s*-\s*|\s+", "-", typed.translate(DASHES).strip().rstrip(".").upper())


def decode(code: str) -> Recipe | None:
    """Read a tidy code, if it has a code's form. To verify it, encode the game that it makes."""
    parts = re.fullmatch(_CODE, code)
    if not parts:
        return None
    size = int(parts["width"]), int(parts["height"] or parts["width"])
    land = int(parts["land"]) if parts["land"] else None
    if min(size) < SMALLEST_SIDE or max(size) > LARGEST_SIDE or (land or 0) > 100:
        return None
    candidate = 0
    for letter in parts["candidate"] or "":
        candidate = candidate * len(_CANDIDATE_DIGITS) + _CANDIDATE_DIGITS.index(letter) + 1
    return Recipe(
        rule_set=next((name for name, key in RULE_SETS.items() if key == parts["rules"]), None),
        size=size,
        land=land,
        variants=tuple(name for name, key in _VARIANTS.items() if key in parts["variants"]),
        seed=parts["seed"],
        candidate=candidate,
        own_map=bool(parts["map"]),
        labels=next(name for name, key in LABELLINGS.items() if key == parts["labels"]),
    )


def _candidate_letters(candidate: int) -> str:
    """Nothing for the first candidate, then A to Z, then AA."""
    if not candidate:
        return ""
    head, last = divmod(candidate - 1, len(_CANDIDATE_DIGITS))
    return _candidate_letters(head) + _CANDIDATE_DIGITS[last]


def _digits(number: int, digits: str, length: int) -> str:
    base = len(digits)
    return "".join(digits[number // base**place % base] for place in reversed(range(length)))
