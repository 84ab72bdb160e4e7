"""The files of one game, read: a placement or two, and perhaps a shot log."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from papergen.codes.forces_stamp import FORCES_STAMP, forces_stamp
from papergen.game.errors import LineError, PapergenError, option_name
from papergen.game.game import Game
from papergen.game.notes import Note
from papergen.game.shooting.play import Forces
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.problems import Report
from papergen.jobs.validate import open_placement, open_table, report_in
from papergen.reading.files.source import naming
from papergen.reading.files.table import Table
from papergen.reading.shots.players import number_of_file
from papergen.reading.text.vocabulary import Vocabulary


class Sides(NamedTuple):
    """A game, the reports on its placements, its log if any, and the language they are in."""

    game: Game
    reports: list[Report]
    log: Table | None
    language: str

    @property
    def file_names(self) -> list[str]:
        """The placements' names, without folder or suffix, which may say whose they are."""
        return [os.path.splitext(os.path.basename(report.file))[0] for report in self.reports]


def read_sides(
    paths: Sequence[str], log: str | None, games: GameFinder, language: str = "en"
) -> Sides:
    """Read and check the placements, and open the log if there is one.

    English is always read, so for the log it gives way to a language that a placement carries.
    """
    placements = [(path, open_placement(path, language)) for path in paths]
    offered = [language, *(table.stamps.language for _, table in placements)]
    log_language = next((code for code in offered if code and code != "en"), "en")
    logs = [(log, open_table(log, log_language))] if log else []
    game = _game_of_all([*placements, *logs], games)
    reports = [report_in(game, path, table, language) for path, table in placements]
    return Sides(game, reports, logs[0][1] if logs else None, log_language)


def _game_of_all(files: list[tuple[str, Table]], games: GameFinder) -> Game:
    """The game that the files share. A code in any one will do, and the others must agree."""
    coded = [(path, table.stamps.code) for path, table in files if table.stamps.code]
    first_path, first_code = coded[0] if coded else (files[0][0], None)
    with naming(first_path):
        game = games.for_code(first_code)
    if any(table.stamps.codes[1:] for _, table in files):
        return game  # Reading that file will refuse it, with the truer cause.
    for path, code in coded[1:]:
        with naming(path):
            game = games.joined(game, code)
    return game


def read_sides_to_play(paths: Sequence[str], games: GameFinder, language: str) -> Sides:
    """Read the placements for a game that is still to be played, so that no error quotes one."""
    try:
        return read_sides(paths, None, games, language)
    except LineError:
        raise PapergenError(
            "A placement has a line that cannot be read. Its owner can see which with papergen "
            f"validate. If one of the files is a log, put {option_name('shots')} before it."
        ) from None


def forces_by_player(sides: Sides) -> Forces:
    """Whose each force is, in a game with no log.

    A file's name may say, as "player2.csv" does. Otherwise two are in the order given, and a lone
    one is player 2's, so that player 1 shoots at it.
    """
    numbers = [number_of_file(name, Vocabulary(sides.language)) for name in sides.file_names]
    if len(numbers) == 1:
        return {numbers[0] or 2: sides.reports[0].placement}
    players = (2, 1) if numbers == [2, 1] else (1, 2)
    return {player: r.placement for player, r in zip(players, sides.reports, strict=True)}


def check_forces_stamp(sides: Sides) -> list[Note]:
    """A note if the log was saved at the prompt with other forces. Swapped ones are refused.

    A lone placement cannot be checked, since the stamp may be that of two.
    """
    headings = sides.log.rows[0].cells if sides.log and sides.log.rows else ()
    stamps = set(filter(FORCES_STAMP.fullmatch, headings))
    if not stamps or len(sides.reports) == 1:
        return []
    first, second = (report.placement for report in sides.reports)
    if forces_stamp({1: first, 2: second}) in stamps:
        return []
    if forces_stamp({1: second, 2: first}) in stamps:
        raise PapergenError(
            "it was saved with these forces the other way round. Name player 1's first."
        )
    return [Note("The log was saved with other forces than these.")]
