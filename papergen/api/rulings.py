"""From placements and a shot log, to the referee's ruling."""

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from papergen.api.games import Games
from papergen.api.reports import open_table, report_in
from papergen.game.errors import PapergenError
from papergen.game.play import Play, opponent
from papergen.game.problems import Problem, Report
from papergen.game.replay import Entry, check_answers, records_sinkings, replay
from papergen.game.rules import Game
from papergen.game.units import Placement
from papergen.reading.shotlog import read_log
from papergen.reading.source import naming, shown
from papergen.reading.table import Table
from papergen.reading.tracking import is_tracking_grid, read_tracking_grid


class Sides(NamedTuple):
    """The files of one game, read."""

    game: Game
    reports: list[Report]
    log: Table | None


class Ruling(NamedTuple):
    play: Play
    illegal: list[Problem]  # in the placements
    in_play: list[Problem]
    notes: list[str]

    @property
    def problems(self) -> list[Problem]:
        return self.illegal + self.in_play


def read_sides(paths: Sequence[str], log: str | None, games: Games) -> Sides:
    """A code in any of the files will do for them all, and the others must agree with it."""
    tables = [(path, open_table(path)) for path in [*paths, *([log] if log else [])]]
    coded = [(path, table.code) for path, table in tables if table.code]
    first, code = coded[0] if coded else (paths[0], None)
    with naming(first):
        game = games.for_code(code)
    for path, code in coded[1:]:
        with naming(path):
            game = games.joined(game, code)
    reports = [report_in(game, path, table) for path, table in tables[: len(paths)]]
    return Sides(game, reports, tables[-1][1] if log else None)


def rule_on(sides: Sides, log_path: str) -> Ruling:
    game, reports = sides.game, sides.reports
    with naming(log_path):
        log, notes = _entries(sides)
    if len(reports) == 2:
        play, problems = replay(game, {1: reports[0].placement, 2: reports[1].placement}, log)
    else:
        play, problems = _one_side(game, reports[0].placement, log, notes)
    said_any = any(entry.said for entry in log)
    if said_any and not records_sinkings(log) and any(s.result == "destroyed" for s in play.shots):
        notes.append(
            'The log never says "destroyed", so "hit" was accepted for a unit\'s last square.'
        )
    illegal = [
        replace(problem, message=f"{shown(report.file)}: {problem.message}")
        for report in reports
        for problem in report.problems
    ]
    read_as = [f"{shown(report.file)}: {note}" for report in reports for note in report.notes]
    return Ruling(play, illegal, problems, read_as + notes)


def _entries(sides: Sides) -> tuple[list[Entry], list[str]]:
    game, table = sides.game, sides.log or Table([], separated=False)
    if not is_tracking_grid(table):
        owners = [os.path.splitext(os.path.basename(report.file))[0] for report in sides.reports]
        log, notes = read_log(table.rows, game.rules, owners)
    elif len(sides.reports) == 1:
        log, notes = read_tracking_grid(table, game)
    else:
        raise PapergenError(
            "a tracking grid does not give the order of the shots. Name only the placement "
            "that was shot at, or type a log with the columns player,shot,said."
        )
    if not log:
        raise PapergenError("it has no shots in it. Type one on each row, like: 1,B10,hit")
    for entry in log:
        if entry.call.blockbuster and not game.rules.blockbuster:
            raise PapergenError(
                f"line {entry.line}: this game has no blockbuster. Add --variant blockbuster."
            )
    return log, notes


def _one_side(
    game: Game, force: Placement, log: list[Entry], notes: list[str]
) -> tuple[Play, list[Problem]]:
    """If the log has both players' shots, the force belongs to whichever side it fits."""
    checks = {
        shooter: check_answers(game, force, shooter, [e for e in log if (e.player or 1) == shooter])
        for shooter in sorted({entry.player or 1 for entry in log})
    }
    # With nothing to choose between them, the file is player 1's, as it would be with two files.
    shooter = min(checks, key=lambda shooter: (len(checks[shooter][1]), -shooter))
    if len(checks) > 1:
        notes.append(
            f"The placement was taken to be player {opponent(shooter)}'s, "
            f"so only player {shooter}'s shots were checked."
        )
    return checks[shooter]
