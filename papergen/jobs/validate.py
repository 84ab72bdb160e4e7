"""From a typed placement to a report on it."""

from collections.abc import Iterator
from dataclasses import replace

from papergen.game.check import check
from papergen.game.errors import PapergenError
from papergen.game.game import Game
from papergen.game.grid import CORNERS, SIDES
from papergen.game.notes import Note
from papergen.game.units import Piece, Placement
from papergen.game.wording import listed, quoted
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.problems import Problem, Report
from papergen.reading.files.source import naming, read_bytes
from papergen.reading.files.stamps import stamps_in
from papergen.reading.files.table import Table, table_from
from papergen.reading.placements.placement import read_placement
from papergen.reading.players.plain_list import is_a_plain_list
from papergen.reading.players.shares import PlayerTable
from papergen.reading.text.lexicon import lexicon_for
from papergen.reading.text.meanings import Topic

_MANY_TERRAIN_FAULTS = 3
# A step, as (rows down, columns right), and the words for it.
_SHIFTS = {
    (-1, 0): "up one row",
    (1, 0): "down one row",
    (0, -1): "left one column",
    (0, 1): "right one column",
}


def open_table(path: str, language: str, *, several_codes: bool = False) -> Table:
    """Read a file as a table. Any error names the file."""
    with naming(path):
        return table_from(read_bytes(path), language, several_codes=several_codes)


def open_placement(path: str, language: str) -> Table:
    """Read a file of forces as a table. Its codes may differ, until it is seen to hold only one."""
    return open_table(path, language, several_codes=True)


def only_code(table: Table) -> str | None:
    """A file's game code, or None if it has several, for which `report_in` will refuse it."""
    return None if len(table.stamps.codes) > 1 else table.stamps.code


def report_on(path: str, games: GameFinder, language: str = "en") -> Report:
    """Check the one placement in a file, in the game that the options or its own code name."""
    table = open_placement(path, language)
    with naming(path):
        game = games.for_code(table.stamps.code)
    return report_in(game, path, table, language)


def report_in(game: Game, path: str, table: Table, language: str = "en") -> Report:
    """Check the one placement in the table of the file `path`. Several players' are refused."""
    with naming(path):
        players = players_of(table, game, language)
        if len(players) > 1:
            raise _several_players(players)
        refuse_several_codes(table)
        return only_report(game, path, table, players, language)


def players_of(table: Table, game: Game, language: str) -> list[PlayerTable]:
    """A table for each player that a file names. There are none for an ordinary placement."""
    lexicon = lexicon_for(game, table.stamps.language or language, Topic.PLACEMENT)
    if is_a_plain_list(table, lexicon):
        return []
    from papergen.reading.players.split import players_in  # It is slow to load.

    return players_in(table, lexicon)


def refuse_several_codes(table: Table) -> None:
    """Refuse a file with one force and several game codes, and say where each code is."""
    if len(table.stamps.codes) > 1:
        stamps_in(row for sheet in (table, *table.other_sheets) for row in sheet.rows)


def only_report(
    game: Game, path: str, table: Table, players: list[PlayerTable], language: str
) -> Report:
    """The report on a file with one force, which may be a form's export with one answer."""
    if not players:
        return _checked(game, path, table, language)
    report = report_on_player(game, path, players[0], language)
    whose = Note("Read the force of {name}.", name=quoted(players[0].label))
    return replace(report, notes=(whose, *report.notes), code=table.stamps.code)


def report_on_player(game: Game, path: str, player: PlayerTable, language: str) -> Report:
    """Check one player's share of the file `path`."""
    if player.refusal:
        raise player.refusal
    report = _checked(game, path, player.table, language)
    return replace(report, notes=(*report.notes, *player.notes))


def _checked(game: Game, path: str, table: Table, language: str) -> Report:
    """Read the placement in a table, and check it against this game."""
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


def _several_players(players: list[PlayerTable]) -> PapergenError:
    """The refusal of a class's sheet where one force is needed."""
    names = listed(quoted(player.label) for player in players[:2])
    return PapergenError(
        f"it holds the forces of several players, such as {names}, and only one can be used here. "
        "Give each player a file of their own, or mark them all with the command papergen validate."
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
