"""From a typed placement to a report on it."""

from collections.abc import Iterator

from papergen.game.check import check
from papergen.game.game import Game
from papergen.game.grid import CORNERS, SIDES
from papergen.game.notes import Note
from papergen.game.units import Piece, Placement
from papergen.game.wording import listed
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.problems import Problem, Report
from papergen.reading.files.source import naming, read_bytes
from papergen.reading.files.table import Table, table_from
from papergen.reading.placements.placement import read_placement

_MANY_TERRAIN_FAULTS = 3
_SHIFTS = {
    (-1, 0): "up one row",
    (1, 0): "down one row",
    (0, -1): "left one column",
    (0, 1): "right one column",
}


def open_table(path: str) -> Table:
    with naming(path):
        return table_from(read_bytes(path))


def report_on(path: str, games: GameFinder, language: str = "en") -> Report:
    table = open_table(path)
    with naming(path):
        game = games.for_code(table.stamps.code)
    return report_in(game, path, table, language)


def report_in(game: Game, path: str, table: Table, language: str = "en") -> Report:
    with naming(path):
        placement, notes = read_placement(table, game, language)
    problems = [Problem.of(game, fault) for fault in check(placement, game.rules, game.map)]
    notes = [*_hints(game, placement, problems), *notes]
    return Report(
        path,
        problems,
        game,
        placement,
        tuple(notes),
        salt=table.stamps.salt,
        code=table.stamps.code,
    )


def _hints(game: Game, placement: Placement, problems: list[Problem]) -> Iterator[Note]:
    """One cause may lie behind many problems."""
    codes = [problem.code for problem in problems]
    if codes.count("terrain") >= _MANY_TERRAIN_FAULTS:
        yield Note(
            "Many units are on the wrong terrain. Is {code} the right game code?", code=game.code
        )
    if not codes or set(codes) - {"terrain", "off-map"}:
        return
    for down, right in SIDES + CORNERS:
        moved = (Piece(unit, frozenset(s.moved(down, right) for s in at)) for unit, at in placement)
        shifted = tuple(moved)
        if not check(shifted, game.rules, game.map):
            way = listed(_SHIFTS[step] for step in ((down, 0), (0, right)) if step in _SHIFTS)
            yield Note(
                "Shift everything {way} and it is legal. Is a label or a blank row misplaced?",
                way=way,
            )
            return
