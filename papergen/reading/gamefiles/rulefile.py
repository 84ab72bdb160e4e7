"""Rule sets from TOML: the built-in ones and people's own."""

import os
import re
import tomllib
import unicodedata
from collections.abc import Collection
from dataclasses import replace
from functools import cache
from typing import Any, TypeVar, get_args

from papergen.codes.code import RULE_SETS
from papergen.game.errors import PapergenError
from papergen.game.grid import LARGEST_SIDE, SMALLEST_SIDE, TERRAINS, Size, extent
from papergen.game.rules import KEEP_CLEAR, Rules
from papergen.game.shapes import Shape, from_picture, joined_groups, turns
from papergen.game.units import Art, Unit
from papergen.game.variants import vary
from papergen.game.wording import did_you_mean, quoted
from papergen.reading.files.source import decode, naming, read_bytes
from papergen.reading.text.plain import plain

MOST_KINDS = 30
MOST_UNITS = 100
LARGEST_UNIT = 40  # squares
LONGEST_SHAPE = 20
LONGEST_NAME = 80
LONGEST_NOTE = 400

_KEYS = ("name", "size", "land", "touching", "name_unit_on", "variants", "note", "unit")
_UNIT_KEYS = ("name", "letter", "count", "terrain", "shape", "any_joined", "aliases", "gun", "art")
_CURLY_QUOTES = str.maketrans("“”„‘’\u00a0", '"""\'\' ')
_PICTURE_MARKS = str.maketrans("xX -_", "##...")

Toml = dict[str, Any]
Word = TypeVar("Word", bound=str)


def load_rules(name_or_path: str) -> Rules:
    name = built_in_name(name_or_path)
    return built_in(name) if name else rules_and_text(name_or_path)[0]


def rules_and_text(name_or_path: str) -> tuple[Rules, str]:
    """The rules, and the TOML that they came from."""
    text = _rules_text(name_or_path)
    with naming(name_or_path):
        return _parse(text), text


@cache
def built_in(name: str) -> Rules:
    return rules_and_text(name)[0]


def built_in_as(rules: Rules) -> str | None:
    """The built-in rule set that these rules are a copy of, but for note, art and variants."""
    units = tuple(replace(unit, art=None) for unit in rules.units)
    bare = rules._replace(units=units, note="", variants=())
    return next((name for name in RULE_SETS if built_in(name) == bare), None)


def _rules_text(name_or_path: str) -> str:
    """The TOML of a built-in rule set or a file."""
    path = name_or_path
    if name := built_in_name(path):
        with open(os.path.join(_templates(), f"{name}.toml"), encoding="utf-8") as file:
            return file.read()
    if not os.path.splitext(path)[1] and not os.path.exists(path):
        raise PapergenError(
            f"There is no rule set {quoted(path)}. {did_you_mean(path, RULE_SETS)} "
            "For your own rules, name a .toml file."
        )
    with naming(path):
        return decode(read_bytes(path))


def _templates() -> str:
    """Inside the package once it is installed, and beside it in a checkout.

    importlib.resources would miss the second, and add a tenth to every command's start-up.
    """
    package = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    inside = os.path.join(package, "templates")
    return inside if os.path.isdir(inside) else os.path.join(os.path.dirname(package), "templates")


def built_in_name(text: str) -> str | None:
    name = text.strip().lower()
    return name if name in RULE_SETS else None


def _parse(text: str) -> Rules:
    table = _toml(text)
    _known_keys(table, _KEYS)
    units = _units(table.get("unit"))
    needs_land = any(unit.terrain == "land" for unit in units)
    rules = Rules(
        name=_name(table.get("name", "House rules"), "name"),
        size=_size(table.get("size", 15 if needs_land else 10)),
        land=_number(table.get("land", 50 if needs_land else 0), "land", 0, 100),
        touching=_word(table, "touching", KEEP_CLEAR, "never"),
        name_unit_on=_word(table, "name_unit_on", ("hit", "destroyed"), "hit"),
        units=units,
        variants=_variants(table.get("variants", [])),
        note=_note(table.get("note", "")),
    )
    with naming("variants"):
        vary(rules, ())
    return rules


def _toml(text: str) -> Toml:
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            # Word processors curl quotes. Inside a good file they are left alone.
            return tomllib.loads(text.translate(_CURLY_QUOTES))
    except (ValueError, RecursionError) as error:
        raise PapergenError(
            f'it is not valid TOML: {error}. Put words in "quotes" and lists in [brackets], '
            "with each key once per [[unit]]. `papergen rules` can print a good file to start from."
        ) from None


def _known_keys(table: Toml, known: Collection[str]) -> None:
    if key := next((key for key in table if key not in known), None):
        mend = "Move it above the first [[unit]]." if key in _KEYS else did_you_mean(key, known)
        if "shape" in known and key in ("size", "length", "squares"):
            mend = 'Draw a unit, as in shape = ["###"]. The map\'s size goes above the first unit.'
        raise PapergenError(f"unknown key {quoted(key)}. {mend}")


def _wrong(key: str, value: object, wanted: str) -> PapergenError:
    found = "is missing" if value is None else f"is {quoted(value)}"
    return PapergenError(f"{key} {found}. Make it {wanted}.")


def _number(value: object, key: str, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise _wrong(key, value, f"a whole number from {least} to {most}, without quotes")
    return value


def _word(table: Toml, key: str, known: Collection[Word], default: Word) -> Word:
    value = table.get(key, default)
    for word in known:
        if word == str(value).strip().lower():
            return word
    raise PapergenError(f"{key} is {quoted(value)}. {did_you_mean(value, known)}")


def _name(value: object, key: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", value).split()) if isinstance(value, str) else ""
    if not plain(name) or len(name) > LONGEST_NAME or not name.isprintable():
        raise _wrong(key, value, f'a name in "quotes", of up to {LONGEST_NAME} characters')
    return name


def _note(value: object) -> str:
    note = " ".join(unicodedata.normalize("NFC", str(value)).split())
    has_controls = any(unicodedata.category(character) == "Cc" for character in note)
    if not isinstance(value, str) or len(note) > LONGEST_NOTE or has_controls:
        raise _wrong("note", value, f'plain words in "quotes", of up to {LONGEST_NOTE} characters')
    return note


def _variants(value: object) -> tuple[str, ...]:
    names = [value] if isinstance(value, str) else value
    if not (isinstance(names, list) and all(isinstance(name, str) for name in names)):
        raise _wrong("variants", value, 'a list, such as ["shoot-again"]')
    return tuple(name.strip().lower() for name in names)


def _size(value: object) -> Size:
    sides = value if isinstance(value, list) else [value, value]
    if len(sides) != 2 or isinstance(value, str):
        raise _wrong("size", value, "[columns, rows], such as [12, 10]")
    width, height = (_number(side, "size", SMALLEST_SIDE, LARGEST_SIDE) for side in sides)
    return width, height


def _units(tables: object) -> tuple[Unit, ...]:
    if not (tables and isinstance(tables, list) and all(isinstance(t, dict) for t in tables)):
        raise PapergenError("it has no units. Start each one with a line [[unit]].")
    if len(tables) > MOST_KINDS:
        raise PapergenError(f"it has {len(tables)} kinds of unit. The limit is {MOST_KINDS}.")
    units: list[Unit] = []
    for number, table in enumerate(tables, 1):
        name = f" ({quoted(table['name'])})" if "name" in table else ""
        with naming(f"[[unit]] {number}{name}"):
            units.append(_unit(table))
            _distinct(units[-1], units[:-1])
    if (total := sum(unit.count for unit in units)) > MOST_UNITS:
        raise PapergenError(f"its counts add up to {total} units. The limit is {MOST_UNITS}.")
    return tuple(units)


def _unit(table: Toml) -> Unit:
    _known_keys(table, _UNIT_KEYS)
    letter, aliases, gun = table.get("letter"), table.get("aliases", []), table.get("gun", False)
    if not (isinstance(letter, str) and letter.isalpha() and len(letter.upper()) == 1):
        raise _wrong("letter", letter, 'one letter in quotes, such as "D"')
    if not isinstance(aliases, list):
        raise _wrong("aliases", aliases, 'a list, such as ["sub", "U-boat"]')
    if not isinstance(gun, bool):
        raise _wrong("gun", gun, "true or false, without quotes")
    if ("shape" in table) == ("any_joined" in table):
        raise PapergenError('give one of shape = ["###"] and any_joined = 3, not both or neither.')
    shape = _shape(table["shape"]) if "shape" in table else None
    return Unit(
        name=_name(table.get("name"), "name"),
        letter=letter.upper(),
        count=_number(table.get("count", 1), "count", 1, MOST_UNITS),
        terrain=_word(table, "terrain", TERRAINS, "sea"),
        size=len(shape) if shape else _number(table["any_joined"], "any_joined", 1, LARGEST_UNIT),
        shape=shape,
        aliases=tuple(_name(alias, "aliases") for alias in aliases),
        gun=gun,
        art=_word(table, "art", get_args(Art), "none") if "art" in table else None,
    )


def _shape(value: object) -> Shape:
    rows = value.splitlines() if isinstance(value, str) else value
    picture = "\n".join(map(str, rows)).translate(_PICTURE_MARKS) if isinstance(rows, list) else ""
    if "#" not in picture or re.search(r"[^#.\n]", picture):
        raise _wrong("shape", value, 'rows of # and ., such as ["###", ".#."]')
    too_big = f"at most {LARGEST_UNIT} squares, and {LONGEST_SHAPE} across"
    if picture.count("#") > LARGEST_UNIT:
        raise _wrong("shape", value, too_big)
    shape = from_picture(picture.splitlines())
    if len(joined_groups(shape)) > 1:
        raise _wrong("shape", value, "one piece, with its squares joined side to side")
    if max(extent(shape)) > LONGEST_SHAPE:
        raise _wrong("shape", value, too_big)
    return turns(shape)[0]


def _distinct(unit: Unit, earlier: list[Unit]) -> None:
    def spellings(unit: Unit) -> set[str]:
        return {plain(name) for name in (unit.name, *unit.aliases)} | {unit.letter.casefold()}

    for other in earlier:
        if unit.letter == other.letter:
            raise _wrong("letter", unit.letter, f"differ from that of {quoted(other.name)}")
        if name := min(spellings(unit) & spellings(other), default=None):
            raise _wrong("name or alias", name, f"differ from those of {quoted(other.name)}")
