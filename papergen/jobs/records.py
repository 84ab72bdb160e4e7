"""Results as JSON, in English and with the default labels. Keys may be added, never removed."""

from collections.abc import Iterable, Sequence

from papergen.game.game import Game
from papergen.game.notes import Note
from papergen.game.shooting.play import Play
from papergen.game.units import Placement
from papergen.jobs.problems import Problem, Report
from papergen.language.fit import why_no_fit
from papergen.language.voice import ENGLISH
from papergen.solving.fitting.fit import Fit
from papergen.solving.length import turns

Record = dict[str, object]


def map_record(game: Game, answer: Fit) -> Record:
    """What `map` prints: the map, whether the force fits, and how long a game takes."""
    return {
        "code": game.code,
        "width": game.map.width,
        "height": game.map.height,
        "rows": game.map.rows,
        "fit": answer.verdict.value,
        "example": unit_records(answer.example),
        "reason": why_no_fit(answer, game),
        "turns": turns(game),
    }


def report_record(report: Report) -> Record:
    """What `validate` prints for one file, or for one player of several in it."""
    return {
        "file": report.file,
        "player": report.player.name if report.player else None,
        "valid": report.valid,
        "units": unit_records(report.placement),
        "problems": _problems(report.problems),
        "notes": [note.worded() for note in report.notes],
    }


def seal_record(report: Report, seal: str | None) -> Record:
    """What `seal` prints: the report on the placement, and its seal if it was legal."""
    return {**report_record(report), "seal": seal}


def ruling_record(play: Play, problems: Iterable[Problem], notes: Sequence[Note]) -> Record:
    """What `referee` prints: the winner, the problems, and the true answer to each shot."""
    shots = [
        {
            "player": shot.player,
            "square": ENGLISH.square(shot.square),
            "result": shot.result,
            "unit": shot.spoken_unit.name if shot.spoken_unit else None,
        }
        for shot in play.shots
    ]
    return {
        "winner": play.winner,
        "problems": _problems(problems),
        "shots": shots,
        "notes": [note.worded() for note in notes],
    }


def unit_records(placement: Placement) -> list[Record]:
    """Each unit's name and squares. Marks that belong to no unit are left out."""
    return [
        {"unit": unit.name, "squares": [ENGLISH.square(square) for square in sorted(squares)]}
        for unit, squares in placement
        if unit
    ]


def _problems(problems: Iterable[Problem]) -> list[Record]:
    """Each problem's code, English message and squares."""
    return [
        {"code": problem.code, "message": problem.message, "squares": problem.squares}
        for problem in problems
    ]
