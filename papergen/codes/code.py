"""The game code, such as LSA15-48213B-K7Q. FROZEN: people keep codes on paper.

    LSA  20X12  L40   BG        R       -48213  B          -K7Q
    |    |      |     |         |        |      |           |
    rule size   land  variants  labels   seed   candidate   check
    set

That is the game `land-sea-air` on 20×12 with 40% land, with a blockbuster and gun salvo, and
letters on the rows. Whatever is as usual is left out, so plain `classic` is just CLA10-QB6.

All before the last dash is the body. The check is one number, written in CHECK_DIGITS. Its
remainder by 37 is the body's "slip sum", which changes with any one mistyped character. The rest
is a hash of the finished game, which catches larger mistakes and wrong files.
"""

import re
import unicodedata

from papergen.codes.rules_text import rules_text
from papergen.game.game import Recipe
from papergen.game.grid import ALL_LAND, LARGEST_SIDE, SMALLEST_SIDE, Map
from papergen.game.labels import DASHES
from papergen.game.rules import Rules
from papergen.maps.chance import Chance, digest, pick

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
_RANDOM_SEEDS = range(10_000, 100_000)
CHECK_LENGTH = 3
FINGERPRINT_CHECK_LENGTH = 6  # It has to tell the user's own files apart, so it is longer.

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
    """A random seed of five digits."""
    return str(pick(chance, _RANDOM_SEEDS))


def encode(recipe: Recipe, rules: Rules, terrain: Map) -> str:
    """The code of the game that has this recipe, rule set and map."""
    body = _body(recipe)
    length = FINGERPRINT_CHECK_LENGTH if recipe.has_own_files else CHECK_LENGTH
    prime = len(_SYMBOLS)
    hashes_that_fit = len(CHECK_DIGITS) ** length // prime
    game_hash = digest(body, rules_text(rules), *terrain.rows) % hashes_that_fit
    return f"{body}-{_digits(game_hash * prime + _slip_sum(body), CHECK_DIGITS, length)}"


def _body(recipe: Recipe) -> str:
    """A code without its check, such as LSA15-48213B."""
    width, height = recipe.size
    body = RULE_SETS[recipe.rule_set] if recipe.rule_set else _OWN_RULES
    body += f"{width}" if width == height else f"{width}X{height}"
    body += "" if recipe.land is None else f"L{recipe.land}"
    body += "".join(_VARIANTS[name] for name in recipe.variants) + LABELLINGS[recipe.labels]
    if recipe.own_map:
        body += f"-{_OWN_MAP}"
    elif recipe.seed is not None:
        body += f"-{recipe.seed}{_candidate_letters(recipe.candidate)}"
    return body


def has_no_slip(code: str) -> bool:
    """Whether a well-formed code's check agrees with its slip sum. No map is needed for this."""
    body, _, check = code.rpartition("-")
    number = 0
    for digit in check:
        number = number * len(CHECK_DIGITS) + CHECK_DIGITS.find(digit)
    return set(check) <= set(CHECK_DIGITS) and number % len(_SYMBOLS) == _slip_sum(body)


def _slip_sum(body: str) -> int:
    """The sum of the body's symbols, each weighted twice as much as the last, modulo 37.

    Since 37 is a prime, it changes with every wrong symbol and every swap of neighbours.
    """
    return sum(_SYMBOLS.index(symbol) << at for at, symbol in enumerate(body)) % len(_SYMBOLS)


def tidy(typed: str) -> str:
    """The code as it is printed, from the way someone typed or pasted it."""
    return re.sub(r"\s*-\s*|\s+", "-", typed.translate(DASHES).strip().rstrip(".").upper())


def decode(code: str) -> Recipe | None:
    """The recipe in a tidy code, or None if the text has not the form of a code.

    The check is not verified here. To verify it, encode the game that the recipe makes.
    """
    parts = re.fullmatch(_CODE, code)
    if not parts:
        return None
    recipe = _recipe_from(parts)
    return recipe if _is_within_limits(recipe) else None


def _recipe_from(parts: re.Match[str]) -> Recipe:
    """The recipe that the parts of a code spell out."""
    return Recipe(
        rule_set=None if parts["rules"] == _OWN_RULES else _name_of(parts["rules"], RULE_SETS),
        size=(int(parts["width"]), int(parts["height"] or parts["width"])),
        land=int(parts["land"]) if parts["land"] else None,
        variants=tuple(name for name, key in _VARIANTS.items() if key in parts["variants"]),
        seed=parts["seed"],
        candidate=_candidate_number(parts["candidate"] or ""),
        own_map=bool(parts["map"]),
        labels=_name_of(parts["labels"], LABELLINGS),
    )


def _name_of(letters: str, table: dict[str, str]) -> str:
    """The name that a table writes with these letters, such as "classic" for CLA."""
    return next(name for name, written in table.items() if written == letters)


def _is_within_limits(recipe: Recipe) -> bool:
    """Whether a game can have the recipe's size and share of land."""
    has_good_size = all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in recipe.size)
    return has_good_size and (recipe.land or 0) <= ALL_LAND


def _candidate_number(letters: str) -> int:
    """The candidate that the letters after a seed stand for: 0 for none, 1 for A, 25 for AA."""
    candidate = 0
    for letter in letters:
        candidate = candidate * len(_CANDIDATE_DIGITS) + _CANDIDATE_DIGITS.index(letter) + 1
    return candidate


def _candidate_letters(candidate: int) -> str:
    """The letters for a candidate: none for the first, then A to Z without I and O, then AA."""
    if not candidate:
        return ""
    head, last = divmod(candidate - 1, len(_CANDIDATE_DIGITS))
    return _candidate_letters(head) + _CANDIDATE_DIGITS[last]


def _digits(number: int, digits: str, length: int) -> str:
    """The number's last `length` places, written in these digits: (5, "01", 4) gives 0101."""
    base = len(digits)
    return "".join(digits[number // base**place % base] for place in reversed(range(length)))
