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
# A step, as (rows down, columns right), and the words for it.
_SHIFTS = {
    (-1, 0): "up one row",
    (1, 0): "down one row",
    (0, -1): "left one column",
    (0, 1): "right one column",
}


def open_table(path: str, language: str) -> Table:
    """Read a file as a table. Any error names the file."""
    with naming(path):
        return table_from(read_bytes(path), language)


def report_on(path: str, games: GameFinder, language: str = "en") -> Report:
    """Check the placement in a file, in the game that the options or its own code name."""
    table = open_table(path, language)
    with naming(path):
        game = games.for_code(table.stamps.code)
    return report_in(game, path, table, language)


def report_in(game: Game, path: str, table: Table, language: str = "en") -> Report:
    """Read the placement in the table of the file `path`, and check it against this game."""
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
    """Notes on one cause that may lie behind many problems: the wrong map, or a shifted grid."""
    codes = [problem.code for problem in problems]
    if codes.count("terrain") >= _MANY_TERRAIN_FAULTS:
        yield Note(
            "Many units are on the wrong terrain. Is {code} the right game code?", code=game.code
        )
    is_only_misplaced = bool(codes) and set(codes) <= {"terrain", "off-map"}
    if is_only_misplaced and (way := _shift_that_makes_legal(game, placement)):
        yield Note(
            "Shift everything {way} and it is legal. Is a label or a blank row misplaced?", way=way
        )


def _shift_that_makes_legal(game: Game, placement: Placement) -> str | None:
    """Which way to move the whole force by one square to make it legal, as in "up one row"."""
    for down, right in SIDES + CORNERS:
        if not check(_shifted(placement, down, right), game.rules, game.map):
            return listed(_SHIFTS[step] for step in ((down, 0), (0, right)) if step in _SHIFTS)
    return None


def _shifted(placement: Placement, down: int, right: int) -> Placement:
    """The placement with every unit moved by so many rows and columns."""
    return tuple(
        Piece(unit, frozenset(square.moved(down, right) for square in squares))
        for unit, squares in placement
    )
