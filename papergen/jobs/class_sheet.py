"""A report for each player, from a file that may hold the forces of a whole class."""

from contextlib import suppress
from dataclasses import replace

from papergen.game.errors import PapergenError
from papergen.game.game import Game
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.problems import Player, Report
from papergen.jobs.validate import (
    only_report,
    open_placement,
    players_of,
    refuse_several_codes,
    report_on_player,
)
from papergen.reading.files.source import naming, shown
from papergen.reading.files.table import Table
from papergen.reading.players.shares import PlayerTable

MOST_SQUARES = 100_000  # of all the forces in one file
_CODES_TRIED = 10  # for a game by which to read the headings


def reports_on(path: str, games: GameFinder, language: str) -> list[Report]:
    """Check each force in a file. Only an error that concerns the whole file is raised."""
    table = open_placement(path, language)
    with naming(path):
        game = _first_game(table, games)
        players = players_of(table, game, language)
        if len(players) <= 1:
            refuse_several_codes(table)
            code = players[0].code if players else table.stamps.code
            return [only_report(games.for_code(code), path, table, players, language)]
        reports, squares = [], 0
        for player in players:
            reports.append(_report(path, player, games, language))
            squares += sum(len(piece.squares) for piece in reports[-1].placement)
            _check_squares(squares)
        return reports


def _first_game(table: Table, games: GameFinder) -> Game:
    """The game of the first code that is right, since any pupil may have mistyped theirs."""
    for code in table.stamps.codes[:_CODES_TRIED]:
        with suppress(PapergenError):
            return games.for_code(code)
    with suppress(PapergenError):
        return games.named()
    return games.for_code(table.stamps.code)  # This says what is wrong.


def _report(path: str, player: PlayerTable, games: GameFinder, language: str) -> Report:
    """The report on one player, in their own game. Any error names the player and a line."""
    try:
        report = report_on_player(games.for_code(player.code), path, player, language)
    except PapergenError as error:
        placed = type(error)(
            str(error) if error.file else error.cause,
            file=f"{shown(path)}: {player.label}",
            sheet=player.table.sheet,
            line=error.line or player.line,
        )
        report = replace(Report.not_read(path, placed), notes=player.notes)
    return replace(report, player=Player(player.name, player.label))


def _check_squares(squares: int) -> None:
    """Refuse a file whose forces have too many squares to check quickly."""
    if squares > MOST_SQUARES:
        raise PapergenError(
            f"it is over the limit of {MOST_SQUARES:,} squares in one file. Split it into several."
        )
