"""Rule sets from TOML: the built-in ones and people's own."""

import os
import tomllib
import unicodedata
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from papergen.codes.code import RULE_SETS
from papergen.game.errors import PapergenError
from papergen.game.grid import LARGEST_SIDE, SMALLEST_SIDE, Size
from papergen.game.notes import Note
from papergen.game.rules import KEEP_CLEAR, Rules
from papergen.game.variants import vary
from papergen.game.wording import did_you_mean, quoted
from papergen.reading.files.source import Decoded, decode, naming, read_bytes
from papergen.reading.files.spoilt import notes_on_encoding
from papergen.reading.gamefiles.rule_units import read_units
from papergen.reading.gamefiles.toml_values import (
    RULE_KEYS,
    Toml,
    first_unknown_key,
    on_one_line,
    one_of,
    printable_name,
    whole_number,
    within,
    wrong_value,
)

LONGEST_NOTE = 400

# What a file gets for the keys that it leaves out. Land is a percentage.
_DEFAULTS_AT_SEA = {"size": 10, "land": 0}
_DEFAULTS_WITH_LAND_UNITS = {"size": 15, "land": 50}
_ALL_LAND = 100
_CURLY_QUOTES = str.maketrans("“”„‘’\u00a0", '"""\'\' ')


class RuleFile(NamedTuple):
    """A rule set, the TOML that it came from, and any note on that file's encoding."""

    rules: Rules
    text: str
    notes: list[Note]


def read_rules(name_or_path: str, language: str = "en") -> RuleFile:
    """Read the built-in rule set with this name, or else the file at this path."""
    text, is_unicode = _rules_text(name_or_path, language)
    with naming(name_or_path):
        rules = _rules_from(_parsed(text))
    names = (name for unit in rules.units for name in (unit.name, unit.letter))
    printed = [*names, rules.name, *rules.note.split()]
    return RuleFile(rules, text, notes_on_encoding(printed, is_unicode, save_as="UTF-8"))


@cache
def built_in(name: str) -> Rules:
    """The built-in rule set with this name. Each is read only once."""
    return read_rules(name).rules


def built_in_name(text: str) -> str | None:
    """The name of the built-in rule set that a text means, if any: "Classic " is "classic"."""
    name = text.strip().lower()
    return name if name in RULE_SETS else None


def built_in_as(rules: Rules) -> str | None:
    """The built-in rule set that these rules are a copy of, but for note, art and variants."""
    units = tuple(replace(unit, art=None) for unit in rules.units)
    bare = rules._replace(units=units, note="", variants=())
    return next((name for name in RULE_SETS if built_in(name) == bare), None)


def _rules_text(name_or_path: str, language: str) -> Decoded:
    """The TOML of a built-in rule set or a file. A bare word that is neither is a mistyped name."""
    if name := built_in_name(name_or_path):
        with open(os.path.join(_templates_folder(), f"{name}.toml"), encoding="utf-8") as file:
            return Decoded(file.read())
    path = name_or_path
    if not os.path.splitext(path)[1] and not os.path.exists(path):
        raise PapergenError(
            f"There is no rule set {quoted(path)}. {did_you_mean(path, RULE_SETS)} "
            "For your own rules, name a .toml file."
        )
    with naming(path):
        return decode(read_bytes(path), language)


def _templates_folder() -> str:
    """The folder of built-in rule sets: inside the installed package, or beside it in a checkout.

    importlib.resources would miss the second, and add a tenth to every command's start-up.
    """
    package = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    inside = os.path.join(package, "templates")
    return inside if os.path.isdir(inside) else os.path.join(os.path.dirname(package), "templates")


def _parsed(text: str) -> Toml:
    """The text as a TOML table. If it is not valid, it is tried again with straight quotes."""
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


def _rules_from(table: Toml) -> Rules:
    """The rules that a file's table gives, with a default for each key that is left out."""
    if key := first_unknown_key(table, RULE_KEYS):
        raise PapergenError(f"unknown key {quoted(key)}. {did_you_mean(key, RULE_KEYS)}")
    units = read_units(table.get("unit"))
    needs_land = any(unit.terrain == "land" for unit in units)
    table = (_DEFAULTS_WITH_LAND_UNITS if needs_land else _DEFAULTS_AT_SEA) | table
    rules = Rules(
        name=printable_name(table.get("name", "House rules"), "name"),
        size=_size(table["size"]),
        land=whole_number(table["land"], "land", 0, _ALL_LAND),
        touching=one_of(table, "touching", KEEP_CLEAR, "never"),
        name_unit_on=one_of(table, "name_unit_on", ("hit", "destroyed"), "hit"),
        units=units,
        variants=_variants(table.get("variants", [])),
        note=_note(table.get("note", "")),
    )
    with within("variants"):
        vary(rules, ())  # This refuses variants that are unknown or cannot go together.
    return rules


def _size(value: object) -> Size:
    """The map's width and height, from [12, 10] or from one number for both."""
    match value:
        case [width, height]:
            return _side(width), _side(height)
        case list() | str():
            raise wrong_value("size", value, "[columns, rows], such as [12, 10]")
    return _side(value), _side(value)


def _side(value: object) -> int:
    """The number of squares along one side of the map."""
    return whole_number(value, "size", SMALLEST_SIDE, LARGEST_SIDE)


def _variants(value: object) -> tuple[str, ...]:
    """The names of the variants in lower case, from a list of them or from a single name."""
    names = [value] if isinstance(value, str) else value
    if not (isinstance(names, list) and all(isinstance(name, str) for name in names)):
        raise wrong_value("variants", value, 'a list, such as ["shoot-again"]')
    return tuple(name.strip().lower() for name in names)


def _note(value: object) -> str:
    """The note that is printed with the rules, which must be short and plain text."""
    note = on_one_line(str(value))
    has_controls = any(unicodedata.category(character) == "Cc" for character in note)
    if not isinstance(value, str) or len(note) > LONGEST_NOTE or has_controls:
        wanted = f'plain words in "quotes", of up to {LONGEST_NOTE} characters'
        raise wrong_value("note", value, wanted)
    return note
