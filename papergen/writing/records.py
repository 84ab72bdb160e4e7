"""The parts of the JSON output that commands share. Keys may be added, never removed."""

from collections.abc import Iterable

from papergen.game.problems import Problem
from papergen.game.units import Placement


def unit_records(placement: Placement) -> list[dict[str, object]]:
    return [
        {"unit": piece.name, "squares": [str(square) for square in sorted(piece.squares)]}
        for piece in placement
        if piece.unit
    ]


def problem_records(problems: Iterable[Problem]) -> list[dict[str, object]]:
    return [{"code": p.code, "message": p.message, "squares": p.squares} for p in problems]
