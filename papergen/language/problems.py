"""What is wrong with a placement, and how to mend it, as the answer key prints it."""

from collections.abc import Collection
from typing import assert_never

from papergen.game import problems
from papergen.game.game import Game
from papergen.game.grid import Square, extent
from papergen.game.problems import PlacementFault
from papergen.game.units import Piece, Unit
from papergen.language.units import piece_words, shape_and_terrain, shape_words
from papergen.language.voice import Voice


def fault_words(voice: Voice, game: Game, fault: PlacementFault) -> str:
    """A fault in words: what is wrong and where, and then how to mend it."""
    match fault:
        case problems.OffMap():
            return _off_map(voice, game, fault)
        case problems.StrayMarks():
            return voice.say(
                "The marks at {squares} are none of the units left to place. Rub them out.",
                squares=voice.squares(fault.squares),
            )
        case problems.WrongSize() | problems.WrongShape():
            return f"{_misshapen(voice, fault)} {_shape_mend(voice, fault)}"
        case problems.WrongTerrain():
            return _wrong_terrain(voice, fault)
        case problems.Overlap():
            return _overlap(voice, fault)
        case problems.Touch():
            return f"{_touch(voice, fault)} {_touch_mend(voice, game)}"
        case problems.TooFew():
            return _too_few(voice, fault)
        case problems.TooMany():
            return _too_many(voice, fault)
        case problems.BrokenSeal():
            return voice.say(
                "This is not the force that was sealed. Either it was changed afterwards, or the "
                "seal is that of another file."
            )
        case _:
            assert_never(fault)


def _off_map(voice: Voice, game: Game, fault: problems.OffMap) -> str:
    """Say which of a piece's squares are off the map, and how far the map runs."""
    first, last = voice.corners(game.map)
    return voice.say(
        "{unit} is off the map at {squares}. Keep within {first}–{last}.",
        unit=piece_words(voice, fault.piece),
        squares=voice.squares(fault.squares),
        first=first,
        last=last,
    )


def _wrong_terrain(voice: Voice, fault: problems.WrongTerrain) -> str:
    """Say where a ship is on land, or a land unit at sea."""
    facts = {"unit": piece_words(voice, fault.piece), "squares": voice.squares(fault.squares)}
    if fault.on_land:
        return voice.say("{unit} is on land at {squares}. It must lie at sea.", **facts)
    return voice.say("{unit} is at sea at {squares}. It must lie on land.", **facts)


def _overlap(voice: Voice, fault: problems.Overlap) -> str:
    """Say which squares two pieces share."""
    return voice.say(
        "{unit} overlaps {other} at {squares}. Move one of them.",
        unit=piece_words(voice, fault.one),
        other=piece_words(voice, fault.other),
        squares=voice.squares(fault.squares),
    )


def _too_few(voice: Voice, fault: problems.TooFew) -> str:
    """Say how many units of a kind are still to be placed, and what they look like."""
    return voice.say(
        "{unit}: {placed} of {wanted} placed. Add {lacking} ({shape}).",
        unit=voice.unit_name(fault.unit),
        placed=fault.placed,
        wanted=fault.unit.count,
        lacking=fault.unit.count - fault.placed,
        shape=shape_and_terrain(voice, fault.unit),
    )


def _too_many(voice: Voice, fault: problems.TooMany) -> str:
    """Say where all the units of a kind lie, and how many of them must go."""
    return voice.say(
        "{unit}: {placed} of {wanted} placed, at {places}. Remove {extra}.",
        unit=voice.unit_name(fault.unit),
        placed=len(fault.places),
        wanted=fault.unit.count,
        places=voice.listed(map(voice.squares, fault.places)),
        extra=len(fault.places) - fault.unit.count,
    )


def _misshapen(voice: Voice, fault: problems.WrongSize | problems.WrongShape) -> str:
    """Say what is wrong with a unit's squares: their number, their shape, or a gap."""
    unit = piece_words(voice, Piece(fault.unit, fault.squares))
    if isinstance(fault, problems.WrongSize):
        return voice.plural(
            "{unit} has {number} square, not {wanted}.",
            "{unit} has {number} squares, not {wanted}.",
            len(fault.squares),
            unit=unit,
            wanted=fault.unit.size,
        )
    if fault.joined:
        return voice.say("{unit} has the wrong shape.", unit=unit)
    return voice.say("{unit} is not joined side to side.", unit=unit)


def _shape_mend(voice: Voice, fault: problems.WrongSize | problems.WrongShape) -> str:
    """Say what shape a unit must have. A line that was laid diagonally gets that rule first."""
    mend = voice.say("Make it {shape}.", shape=shape_words(voice, fault.unit))
    if _is_line(fault.unit) and _is_diagonal(fault.squares):
        rule = voice.say("Units may not lie diagonally, only across or down.")
        return f"{rule} {mend}"
    return mend


def _is_line(unit: Unit) -> bool:
    """Whether the unit is a straight line of two or more squares."""
    return unit.shape is not None and unit.size > 1 and min(extent(unit.shape)) == 1


def _is_diagonal(squares: Collection[Square]) -> bool:
    """Whether there are several squares, and all lie on one diagonal."""
    falling = {square.column - square.row for square in squares}
    rising = {square.column + square.row for square in squares}
    return len(squares) > 1 and (len(falling) == 1 or len(rising) == 1)


def _touch(voice: Voice, fault: problems.Touch) -> str:
    """Say where two pieces meet, and whether at a side or a corner."""
    facts = {
        "unit": piece_words(voice, fault.one),
        "other": piece_words(voice, fault.other),
        "squares": "/".join(map(voice.square, fault.at)),
    }
    if fault.side_to_side:
        return voice.say("{unit} touches {other} at {squares}, side to side.", **facts)
    return voice.say("{unit} touches {other} at {squares}, corner to corner.", **facts)


def _touch_mend(voice: Voice, game: Game) -> str:
    """Say how far apart two units must lie in this game."""
    if game.rules.touching == "corners":
        return voice.say("Only corners may touch.")
    return voice.say("Leave one blank square.")
