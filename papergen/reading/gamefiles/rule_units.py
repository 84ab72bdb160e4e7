"""The [[unit]] tables of a rule file."""

import re
from typing import get_args

from papergen.game.errors import PapergenError
from papergen.game.grid import TERRAINS, extent
from papergen.game.shapes import Shape, from_picture, joined_groups, turns
from papergen.game.units import Art, Unit
from papergen.game.wording import did_you_mean, quoted
from papergen.reading.gamefiles.toml_values import (
    RULE_KEYS,
    Toml,
    first_unknown_key,
    one_of,
    printable_name,
    whole_number,
    within,
    wrong_value,
)
from papergen.reading.text.plain import plain

MOST_KINDS = 30
MOST_UNITS = 100
LARGEST_UNIT = 40  # squares
LONGEST_SHAPE = 20

_KEYS = ("name", "letter", "count", "terrain", "shape", "any_joined", "aliases", "gun", "art")
_TRIED_FOR_SHAPE = ("size", "length", "squares")  # keys that people expect a unit to have
_PICTURE_MARKS = str.maketrans("xX -_", "##...")


def read_units(tables: object) -> tuple[Unit, ...]:
    """The kinds of unit that the tables describe. An error says which table it is in."""
    if not (tables and isinstance(tables, list) and all(isinstance(t, dict) for t in tables)):
        raise PapergenError("it has no units. Start each one with a line [[unit]].")
    if len(tables) > MOST_KINDS:
        raise PapergenError(f"it has {len(tables)} kinds of unit. The limit is {MOST_KINDS}.")
    units: list[Unit] = []
    for number, table in enumerate(tables, 1):
        with within(_table_name(number, table)):
            unit = _unit(table)
            _check_distinct(unit, earlier=units)
        units.append(unit)
    _check_total(units)
    return tuple(units)


def _table_name(number: int, table: Toml) -> str:
    """What a message calls a unit's table: '[[unit]] 2 ("Cruiser")'."""
    name = f" ({quoted(table['name'])})" if "name" in table else ""
    return f"[[unit]] {number}{name}"


def _check_total(units: list[Unit]) -> None:
    """Refuse a force of too many units."""
    if (total := sum(unit.count for unit in units)) > MOST_UNITS:
        raise PapergenError(f"its counts add up to {total} units. The limit is {MOST_UNITS}.")


def _unit(table: Toml) -> Unit:
    """One kind of unit, with a default for each key that is left out."""
    _check_keys(table)
    letter, aliases, gun = _letter(table), _aliases(table), _has_gun(table)
    shape = _shape(table)
    return Unit(
        name=printable_name(table.get("name"), "name"),
        letter=letter,
        count=whole_number(table.get("count", 1), "count", 1, MOST_UNITS),
        terrain=one_of(table, "terrain", TERRAINS, "sea"),
        size=len(shape) if shape else _joined_squares(table),
        shape=shape,
        aliases=tuple(printable_name(alias, "aliases") for alias in aliases),
        gun=gun,
        art=one_of(table, "art", get_args(Art), "none") if "art" in table else None,
    )


def _check_keys(table: Toml) -> None:
    """Refuse a key that units do not have. In TOML, a rule typed below a unit falls inside it."""
    if not (key := first_unknown_key(table, _KEYS)):
        return
    if key in _TRIED_FOR_SHAPE:
        mend = 'Draw a unit, as in shape = ["###"]. The map\'s size goes above the first unit.'
    elif key in RULE_KEYS:
        mend = "Move it above the first [[unit]]."
    else:
        mend = did_you_mean(key, _KEYS)
    raise PapergenError(f"unknown key {quoted(key)}. {mend}")


def _letter(table: Toml) -> str:
    """The unit's letter, as a capital. "ß" is refused, since its capital is two letters."""
    letter = table.get("letter")
    if not (isinstance(letter, str) and letter.isalpha() and len(letter.upper()) == 1):
        raise wrong_value("letter", letter, 'one letter in quotes, such as "D"')
    return letter.upper()


def _aliases(table: Toml) -> list[object]:
    """The list of the unit's other names, which are not yet checked."""
    aliases = table.get("aliases", [])
    if not isinstance(aliases, list):
        raise wrong_value("aliases", aliases, 'a list, such as ["sub", "U-boat"]')
    return aliases


def _has_gun(table: Toml) -> bool:
    """Whether the unit is said to have a gun."""
    gun = table.get("gun", False)
    if not isinstance(gun, bool):
        raise wrong_value("gun", gun, "true or false, without quotes")
    return gun


def _joined_squares(table: Toml) -> int:
    """The number of squares in a unit that may take any joined shape."""
    return whole_number(table["any_joined"], "any_joined", 1, LARGEST_UNIT)


def _shape(table: Toml) -> Shape | None:
    """The unit's shape in its standard turn, or None if it may be any joined squares."""
    if ("shape" in table) == ("any_joined" in table):
        raise PapergenError('give one of shape = ["###"] and any_joined = 3, not both or neither.')
    if "shape" not in table:
        return None
    value = table["shape"]
    picture = _picture(value)
    small_enough = f"at most {LARGEST_UNIT} squares, and {LONGEST_SHAPE} across"
    if picture.count("#") > LARGEST_UNIT:
        raise wrong_value("shape", value, small_enough)
    shape = from_picture(picture.splitlines())
    if len(joined_groups(shape)) > 1:
        raise wrong_value("shape", value, "one piece, with its squares joined side to side")
    if max(extent(shape)) > LONGEST_SHAPE:
        raise wrong_value("shape", value, small_enough)
    return turns(shape)[0]


def _picture(value: object) -> str:
    """A shape's drawing as lines of "#" and ".", from a list such as ["xxx", " x"] or a text."""
    rows = value.splitlines() if isinstance(value, str) else value
    picture = "\n".join(map(str, rows)).translate(_PICTURE_MARKS) if isinstance(rows, list) else ""
    if "#" not in picture or re.search(r"[^#.\n]", picture):
        raise wrong_value("shape", value, 'rows of # and ., such as ["###", ".#."]')
    return picture


def _check_distinct(unit: Unit, earlier: list[Unit]) -> None:
    """Refuse a unit that shares a letter, a name or an alias with an earlier one."""
    for other in earlier:
        if unit.letter == other.letter:
            raise wrong_value("letter", unit.letter, f"differ from that of {quoted(other.name)}")
        if name := min(_spellings(unit) & _spellings(other), default=None):
            raise wrong_value("name or alias", name, f"differ from those of {quoted(other.name)}")


def _spellings(unit: Unit) -> set[str]:
    """All that a player could type for a unit, in the form in which it is compared."""
    return {plain(name) for name in (unit.name, *unit.aliases)} | {unit.letter.casefold()}
