"""A unit in words: its shape, its terrain and where it lies."""

from papergen.game.grid import Terrain, extent, is_block
from papergen.game.rules import Rules
from papergen.game.shapes import from_picture, turns
from papergen.game.units import Piece, Unit
from papergen.language.voice import Phrase, Voice

_WHERE: dict[Terrain, Phrase] = {
    "land": Phrase("on land"),
    "sea": Phrase("at sea"),
    "any": Phrase("anywhere"),
}
_NAMED_SHAPES = {
    ("###", ".#."): Phrase("a T of 4 squares"),
    ("###", "#.."): Phrase("an L of 4 squares"),
    ("##", "#."): Phrase("an L of 3 squares"),
}


def only_ships(rules: Rules) -> bool:
    """Whether every unit lies at sea, so that the pages speak of ships and not of units."""
    return all(unit.terrain == "sea" for unit in rules.units)


def has_any_shape(unit: Unit) -> bool:
    """Whether players choose the unit's shape. One of a square or two leaves them no choice."""
    return unit.shape is None and unit.size > 2


def shape_words(voice: Voice, unit: Unit) -> str:
    """A unit's shape in words, such as "3 in a line" or "a T of 4 squares", for a sentence."""
    if unit.size == 1:
        return voice.say("1 square")
    if unit.shape is None:
        return voice.plural("any {number} joined square", "any {number} joined squares", unit.size)
    if is_block(unit.shape):
        short, long = sorted(extent(unit.shape))
        if short == 1:
            return voice.say("{length} in a line", length=long)
        return voice.say("a {short}×{long} block", short=short, long=long)
    for picture, name in _NAMED_SHAPES.items():
        if from_picture(picture) in turns(unit.shape):
            return voice.say(name)
    return voice.plural("{number} square as pictured", "{number} squares as pictured", unit.size)


def shape_and_terrain(voice: Voice, unit: Unit) -> str:
    """A unit's shape and where it may lie, as in "3 in a line, at sea"."""
    return f"{shape_words(voice, unit)}, {voice.say(_WHERE[unit.terrain])}"


def card_words(voice: Voice, unit: Unit, *, with_terrain: bool) -> str:
    """The line on a unit's card: its shape, and its terrain if that is asked for."""
    shape = shape_words(voice, unit)
    if has_any_shape(unit):
        shape = voice.plural(
            "{number} square in any shape", "{number} squares in any shape", unit.size
        )
    return f"{shape}, {voice.say(_WHERE[unit.terrain])}" if with_terrain else shape


def summary(voice: Voice, unit: Unit) -> str:
    """A kind of unit in one line, as in "Cruiser ×2: 3 in a line, at sea"."""
    return f"{voice.unit_name(unit)} ×{unit.count}: {shape_and_terrain(voice, unit)}"


def piece_name(voice: Voice, piece: Piece) -> str:
    """The name of a piece's unit, or a stand-in for stray marks."""
    return voice.unit_name(piece.unit) if piece.unit else voice.say("Unknown unit")


def piece_words(voice: Voice, piece: Piece) -> str:
    """A piece and where it lies, as in "Cruiser (A1–C1)"."""
    return f"{piece_name(voice, piece)} ({voice.squares(piece.squares)})"
