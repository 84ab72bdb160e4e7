"""From placements and a shot log, to the referee's ruling."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from papergen.game.errors import LineError, PapergenError, option_name
from papergen.game.game import Game, opponent
from papergen.game.notes import Note
from papergen.game.shooting.answers import Result
from papergen.game.shooting.fouls import (
    CODES,
    AfterTheEnd,
    Foul,
    TooFewShots,
    TooManyShots,
    WrongAnswer,
)
from papergen.game.shooting.owners import likely_owner
from papergen.game.shooting.play import Forces, LogRow, Play
from papergen.game.shooting.replay import check_answers, records_sinkings, replay
from papergen.game.wording import counted
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.problems import Problem, Report
from papergen.jobs.validate import open_table, report_in
from papergen.language.play import foul_words
from papergen.reading.files.source import naming, shown
from papergen.reading.files.table import Table
from papergen.reading.shots.log import Log
from papergen.reading.shots.players import number_of_file
from papergen.reading.shots.shots import NO_ORDER, read_shots
from papergen.reading.text.vocabulary import Vocabulary


class Sides(NamedTuple):
    """The files of one game, read."""

    game: Game
    reports: list[Report]
    log: Table | None
    language: str

    @property
    def file_names(self) -> list[str]:
        """The placements' names, without folder or suffix, which may say whose they are."""
        return [os.path.splitext(os.path.basename(report.file))[0] for report in self.reports]


class Ruling(NamedTuple):
    play: Play
    illegal: list[Problem]  # in the placements
    in_play: list[Problem]
    notes: list[Note]

    @property
    def problems(self) -> list[Problem]:
        return self.illegal + self.in_play


def read_sides(
    paths: Sequence[str], log: str | None, games: GameFinder, language: str = "en"
) -> Sides:
    """A code in any of the files will do for them all, and the others must agree with it."""
    tables = [(path, open_table(path)) for path in [*paths, *([log] if log else [])]]
    coded = [(path, table.stamps.code) for path, table in tables if table.stamps.code]
    first, code = coded[0] if coded else (paths[0], None)
    with naming(first):
        game = games.for_code(code)
    for path, code in coded[1:]:
        with naming(path):
            game = games.joined(game, code)
    reports = [report_in(game, path, table, language) for path, table in tables[: len(paths)]]
    return Sides(game, reports, tables[-1][1] if log else None, language)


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
    """For a game with no log: in the order given, unless the files' names say otherwise."""
    numbers = [number_of_file(name, Vocabulary(sides.language)) for name in sides.file_names]
    if len(numbers) == 1:
        return {numbers[0] or 2: sides.reports[0].placement}
    players = (2, 1) if numbers == [2, 1] else (1, 2)
    return {player: r.placement for player, r in zip(players, sides.reports, strict=True)}


def rule_on(sides: Sides, log_path: str) -> Ruling:
    game, reports = sides.game, sides.reports
    with naming(log_path):
        log, notes = _read_shots(sides)
        if len(reports) == 2:
            checked, (play, fouls) = log.rows, _whole_game(game, reports, log)
            if log.are_players_guessed:
                first = shown(reports[0].file)
                notes.append(
                    Note("{file} was taken to be the placement of whoever shot first.", file=first)
                )
        else:
            shooter = _shooter(reports[0], log)
            checked = [row for row in log.rows if row.player in (shooter, None)]
            play, fouls = check_answers(game, reports[0].placement, shooter, checked)
            if len(checked) < len(log.rows):
                notes.append(
                    Note(
                        "The placement was taken to be player {owner}'s, "
                        "so only player {shooter}'s shots were checked.",
                        owner=opponent(shooter),
                        shooter=shooter,
                    )
                )
    illegal = [
        replace(problem, message=f"{shown(report.file)}: {problem.message}")
        for report in reports
        for problem in report.problems
    ]
    in_play = [_problem(game, foul) for foul in fouls]
    read_as = [
        Note("{file}: {note}", file=shown(report.file), note=note)
        for report in reports
        for note in report.notes
    ]
    return Ruling(play, illegal, in_play, [*read_as, *notes, *_unchecked(checked, play)])


def _read_shots(sides: Sides) -> tuple[Log, list[Note]]:
    log, notes = read_shots(
        sides.log or Table([], ""), sides.game, sides.file_names, sides.language
    )
    bombs = [row for row in log.rows if row.call.blockbuster]
    if bombs and not sides.game.rules.blockbuster:
        raise PapergenError(
            f"this game has no blockbuster. Add {option_name('variants', 'blockbuster')}.",
            line=bombs[0].line,
        )
    return log, notes


def _whole_game(game: Game, reports: list[Report], log: Log) -> tuple[Play, list[Foul]]:
    forces = {1: reports[0].placement, 2: reports[1].placement}
    play, fouls = replay(game, forces, log.rows)
    # One list after the other is two overlong turns, unless the first wins or is the only one.
    wrong_turns = sum(isinstance(foul, TooManyShots | TooFewShots) for foul in fouls)
    runs_past_the_end = any(isinstance(foul, AfterTheEnd) for foul in fouls)
    is_alone = len({row.player for row in log.rows}) == 1
    if log.is_one_list_each and wrong_turns and (wrong_turns > 1 or runs_past_the_end or is_alone):
        raise PapergenError(NO_ORDER)
    # A liar hides hits, and seldom invents them. So invented ones show that the forces are swapped.
    if log.are_players_guessed and (invented := _invented_hits(fouls)) > 1:
        _, otherwise = replay(game, {1: forces[2], 2: forces[1]}, log.rows)
        if _invented_hits(otherwise) * 2 < invented:
            raise PapergenError(
                "it does not say whose placement is whose, and its hits fit the other way round. "
                "Name first the placement of the player who shot first."
            )
    return play, fouls


def _invented_hits(fouls: list[Foul]) -> int:
    return sum(isinstance(foul, WrongAnswer) and foul.said.result != Result.MISS for foul in fouls)


def _shooter(report: Report, log: Log) -> int:
    """Who fired at the one placement."""
    shooters = {row.player for row in log.rows if row.player}
    if log.owner and shooters == {log.owner}:
        raise PapergenError(
            f"its shots were all fired by the owner of {shown(report.file)}, and so at the other "
            "force. Name the opponent's placement."
        )
    if log.owner:
        return opponent(log.owner)
    if len(shooters) == 2:
        return opponent(likely_owner(report.placement, log.rows))
    return min(shooters, default=1)


def _unchecked(log: list[LogRow], play: Play) -> Iterator[Note]:
    said = [said.result for row in log for said in row.said]
    if not said:
        yield Note("The log has no answers in it, so none was checked.")
    elif lines := [row.line for row in log if not row.said]:
        yield Note(
            "There is no answer to {shots}, from line {line} on.",
            shots=counted(len(lines), "shot"),
            line=lines[0],
        )
    if (
        Result.HIT in said
        and not records_sinkings(log)
        and not any(each.afloat for row in log for each in row.said)
        and any(s.result == Result.DESTROYED for s in play.shots)
    ):
        yield Note(
            'The log never says "destroyed", so "hit" was accepted for a unit\'s last square.'
        )


def _problem(game: Game, foul: Foul) -> Problem:
    return Problem.at(CODES[type(foul)], foul.squares, partial(foul_words, game=game, foul=foul))
