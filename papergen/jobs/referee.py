"""From placements and a shot log, to the referee's ruling."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from papergen.game.errors import PapergenError, option
from papergen.game.game import Game
from papergen.game.shooting.play import Play, opponent
from papergen.game.shooting.replay import LogRow, check_answers, records_sinkings, replay
from papergen.game.units import Placement, by_square
from papergen.jobs.problems import Problem, Report
from papergen.jobs.validate import open_table, report_in
from papergen.jobs.which_game import Games
from papergen.reading.files.source import naming, shown
from papergen.reading.files.table import Table
from papergen.reading.shotlog import read_log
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
        log, owner, notes = _read_shots(sides)
    if len(reports) == 2:
        play, fouls = replay(game, {1: reports[0].placement, 2: reports[1].placement}, log)
    else:
        force, shooters = reports[0].placement, {row.player or 1 for row in log}
        shooter = min(shooters) if len(shooters) == 1 else opponent(owner or _owner(force, log))
        log = [row for row in log if (row.player or 1) == shooter]
        play, fouls = check_answers(game, force, shooter, log)
        if len(shooters) == 2:
            whose = f"The placement was taken to be player {opponent(shooter)}'s"
            notes.append(f"{whose}, so only player {shooter}'s shots were checked.")
    illegal = [
        replace(problem, message=f"{shown(report.file)}: {problem.message}")
        for report in reports
        for problem in report.problems
    ]
    in_play = [Problem.of(game, foul) for foul in fouls]
    read_as = [f"{shown(report.file)}: {note}" for report in reports for note in report.notes]
    return Ruling(play, illegal, in_play, [*read_as, *notes, *_unchecked(log, play)])


def _read_shots(sides: Sides) -> tuple[list[LogRow], int | None, list[str]]:
    """The log; whose the first placement is, if its name says; and notes."""
    game, table = sides.game, sides.log or Table([], separated=False)
    owner = None
    if not is_tracking_grid(table, game):
        files = [os.path.splitext(os.path.basename(report.file))[0] for report in sides.reports]
        log, (_, owner, _), notes = read_log(table.rows, game.rules, files)
    elif len(sides.reports) == 1:
        log, notes = read_tracking_grid(table, game)
    else:
        raise PapergenError(
            "a tracking grid does not give the order of the shots. Name only the placement "
            "that was shot at, or type a log with the columns player,shot,said."
        )
    if not log:
        raise PapergenError("it has no shots in it. Type one on each row, like: 1,B10,hit")
    if not game.rules.blockbuster and (bombs := [row for row in log if row.call.blockbuster]):
        raise PapergenError(
            f"line {bombs[0].line}: this game has no blockbuster. "
            f"Add {option('variants', 'blockbuster')}."
        )
    return log, owner, notes


def _owner(force: Placement, log: list[LogRow]) -> int:
    """Whose force it is, by the hits that were admitted: a liar hides hits, and invents none."""
    squares = by_square(force)

    def evidence(owner: int) -> tuple[int, bool]:
        answered = [row for row in log if row.player == opponent(owner) and row.said]
        hits = [
            row for row in answered if row.said[0].result != "miss" and not row.call.blockbuster
        ]
        return sum(1 if row.call.square in squares else -1 for row in hits), bool(answered)

    return max((1, 2), key=evidence)


def _unchecked(log: list[LogRow], play: Play) -> Iterator[str]:
    said = [said.result for row in log for said in row.said]
    if not said:
        yield "The log has no answers in it, so none was checked."
    elif (
        "hit" in said
        and not records_sinkings(log)
        and any(s.result == "destroyed" for s in play.shots)
    ):
        yield 'The log never says "destroyed", so "hit" was accepted for a unit\'s last square.'
