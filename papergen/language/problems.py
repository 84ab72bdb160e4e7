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
    squares = voice.squares(fault.squares)
    match fault:
        case problems.OffMap():
            first, last = voice.corners(game.map)
            return voice.say(
                "{unit} is off the map at {squares}. Keep within {first}–{last}.",
                unit=piece_words(voice, fault.piece),
                squares=squares,
                first=first,
                last=last,
            )
        case problems.StrayMarks():
            return voice.say(
                "The marks at {squares} are none of the units left to place. Rub them out.",
                squares=squares,
            )
        case problems.WrongSize() | problems.WrongShape():
            mend = voice.say("Make it {shape}.", shape=shape_words(voice, fault.unit))
            if _is_line(fault.unit) and _is_diagonal(fault.squares):
                rule = voice.say("Units may not lie diagonally, only across or down.")
                mend = f"{rule} {mend}"
            return f"{_misshapen(voice, fault)} {mend}"
        case problems.WrongTerrain():
            facts = {"unit": piece_words(voice, fault.piece), "squares": squares}
            if fault.on_land:
                return voice.say("{unit} is on land at {squares}. It must lie at sea.", **facts)
            return voice.say("{unit} is at sea at {squares}. It must lie on land.", **facts)
        case problems.Overlap():
            return voice.say(
                "{unit} overlaps {other} at {squares}. Move one of them.",
                unit=piece_words(voice, fault.one),
                other=piece_words(voice, fault.other),
                squares=squares,
            )
        case problems.Touch():
            mend = voice.say("Leave one blank square.")
            if game.rules.touching == "corners":
                mend = voice.say("Only corners may touch.")
            return f"{_touch(voice, fault)} {mend}"
        case problems.TooFew():
            return voice.say(
                "{unit}: {placed} of {wanted} placed. Add {lacking} ({shape}).",
                unit=voice.unit_name(fault.unit),
                placed=fault.placed,
                wanted=fault.unit.count,
                lacking=fault.unit.count - fault.placed,
                shape=shape_and_terrain(voice, fault.unit),
            )
        case problems.TooMany():
            return voice.say(
                "{unit}: {placed} of {wanted} placed, at {places}. Remove {extra}.",
                unit=voice.unit_name(fault.unit),
                placed=len(fault.places),
                wanted=fault.unit.count,
                places=voice.listed(map(voice.squares, fault.places)),
                extra=len(fault.places) - fault.unit.count,
            )
        case problems.BrokenSeal():
            return voice.say(
                "This is not the force that was sealed. Either it was changed afterwards, or the "
                "seal is that of another file."
            )
        case _:
            assert_never(fault)


def _misshapen(voice: Voice, fault: problems.WrongSize | problems.WrongShape) -> str:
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


def _is_line(unit: Unit) -> bool:
    return unit.shape is not None and unit.size > 1 and min(extent(unit.shape)) == 1


def _is_diagonal(squares: Collection[Square]) -> bool:
    falling = {square.column - square.row for square in squares}
    rising = {square.column + square.row for square in squares}
    return len(squares) > 1 and (len(falling) == 1 or len(rising) == 1)


def _touch(voice: Voice, fault: problems.Touch) -> str:
    facts = {
        "unit": piece_words(voice, fault.one),
        "other": piece_words(voice, fault.other),
        "squares": "/".join(map(voice.square, fault.at)),
    }
    if fault.side_to_side:
        return voice.say("{unit} touches {other} at {squares}, side to side.", **facts)
    return voice.say("{unit} touches {other} at {squares}, corner to corner.", **facts)
