"""From placements and a shot log, to the referee's ruling."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from papergen.game.errors import PapergenError, option_name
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
from papergen.jobs.problems import Problem, Report
from papergen.jobs.sides import Sides, check_forces_stamp
from papergen.language.play import PlayerNames, foul_words
from papergen.reading.files.source import naming, shown
from papergen.reading.files.table import Table
from papergen.reading.shots.log import Log
from papergen.reading.shots.shots import NO_ORDER, read_shots


class Ruling(NamedTuple):
    """What the referee found: the game as it really went, its problems, and notes."""

    play: Play
    illegal: list[Problem]  # in the placements
    in_play: list[Problem]
    notes: list[Note]
    names: PlayerNames
    unchecked: list[Note]  # Each is a phrase, such as "2 shots with no answer".

    @property
    def problems(self) -> list[Problem]:
        """Every problem, with those of the placements first."""
        return self.illegal + self.in_play


class _Checked(NamedTuple):
    """The rows of a log that could be checked, and what came of playing them."""

    rows: list[LogRow]
    play: Play
    fouls: list[Foul]
    assumptions: list[Note]  # on whose placement is whose


def rule_on(sides: Sides, log_path: str) -> Ruling:
    """Check the log: the whole game if there are two placements, else the shots at the one."""
    game, reports = sides.game, sides.reports
    with naming(log_path):
        log, log_notes = _read_log(sides)
        log_notes += check_forces_stamp(sides)
        if len(reports) == 1:
            checked = _check_one_side(game, reports[0], log)
        else:
            checked = _check_whole_game(game, reports, log)
    notes = [*_placement_notes(reports), *log_notes, *checked.assumptions, *_unchecked(checked)]
    fouls = [_foul_as_problem(game, foul, log.names) for foul in checked.fouls]
    unchecked = list(_answers_not_checked(log, checked))
    return Ruling(checked.play, _placement_problems(reports), fouls, notes, log.names, unchecked)


def _read_log(sides: Sides) -> tuple[Log, list[Note]]:
    """Read the shots in the log. A blockbuster is refused in a game that has none."""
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


def _check_whole_game(game: Game, reports: list[Report], log: Log) -> _Checked:
    """Replay the log against both placements, checking the turns as well as the answers."""
    first, second = reports
    play, fouls = replay(game, {1: first.placement, 2: second.placement}, log.rows)
    if _order_is_lost(log, fouls):
        raise PapergenError(NO_ORDER)
    if not log.are_players_guessed:
        return _Checked(log.rows, play, fouls, [])
    if _fits_when_swapped(game, {1: second.placement, 2: first.placement}, log, fouls):
        raise PapergenError(
            "it does not say whose placement is whose, and its hits fit the other way round. "
            "Name first the placement of the player who shot first."
        )
    assumed = Note(
        "{file} was taken to be the placement of whoever shot first.", file=shown(first.file)
    )
    return _Checked(log.rows, play, fouls, [assumed])


def _order_is_lost(log: Log, fouls: list[Foul]) -> bool:
    """Whether the log seems to be all of one player's shots and then all of the other's.

    Played in that order, such lists are two turns of the wrong length. They are only one if the
    first list wins the game, or is the only list.
    """
    wrong_turns = sum(isinstance(foul, TooManyShots | TooFewShots) for foul in fouls)
    if not (log.is_one_list_each and wrong_turns):
        return False
    runs_past_the_end = any(isinstance(foul, AfterTheEnd) for foul in fouls)
    has_one_shooter = len({row.player for row in log.rows}) == 1
    return wrong_turns > 1 or runs_past_the_end or has_one_shooter


def _fits_when_swapped(game: Game, swapped: Forces, log: Log, fouls: list[Foul]) -> bool:
    """Whether the placements seem to have been named in the wrong order.

    A liar hides hits, and seldom invents them. So it is a sign if the log has several invented
    hits, and fewer than half as many against the `swapped` forces.
    """
    invented = _invented_hits(fouls)
    if invented <= 1:
        return False
    _, fouls_when_swapped = replay(game, swapped, log.rows)
    return _invented_hits(fouls_when_swapped) < invented / 2


def _invented_hits(fouls: list[Foul]) -> int:
    """How many of the wrong answers claimed a hit or a destroyed unit."""
    return sum(isinstance(foul, WrongAnswer) and foul.said.result != Result.MISS for foul in fouls)


def _check_one_side(game: Game, report: Report, log: Log) -> _Checked:
    """Check the answers to the shots at the one placement, and leave out the other player's."""
    shooter = _shooter(report, log)
    rows = [row for row in log.rows if row.player in (shooter, None)]
    play, fouls = check_answers(game, report.placement, shooter, rows)
    if len(rows) == len(log.rows):
        return _Checked(rows, play, fouls, [])
    assumed = Note(
        "The placement was taken to be {owner}'s, so only {shooter}'s shots were checked.",
        owner=log.names.of(opponent(shooter)),
        shooter=log.names.of(shooter),
    )
    return _Checked(rows, play, fouls, [assumed])


def _shooter(report: Report, log: Log) -> int:
    """The player who fired at the one placement.

    That is its owner's opponent. If the file's name gives no owner and both players have shots in
    the log, the answers show whose it is.
    """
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


def _placement_problems(reports: list[Report]) -> list[Problem]:
    """The problems in the placements, each with its file's name before its message."""
    return [
        replace(problem, message=f"{shown(report.file)}: {problem.message}")
        for report in reports
        for problem in report.problems
    ]


def _placement_notes(reports: list[Report]) -> list[Note]:
    """The notes on how the placements were read, each with its file's name before it."""
    return [
        Note("{file}: {note}", file=shown(report.file), note=note)
        for report in reports
        for note in report.notes
    ]


def _unchecked(checked: _Checked) -> Iterator[Note]:
    """Notes on what the log gave no means to check: answers that it lacks, and sinkings."""
    unanswered = [row.line for row in checked.rows if not row.said]
    if len(unanswered) == len(checked.rows):
        yield Note("The log has no answers in it, so none was checked.")
    elif unanswered:
        yield Note(
            "There is no answer to {shots}, from line {line} on.",
            shots=counted(len(unanswered), "shot"),
            line=unanswered[0],
        )
    has_sinkings = any(shot.result == Result.DESTROYED for shot in checked.play.shots)
    if has_sinkings and _says_only_hit(checked.rows):
        yield Note(
            'The log never says "destroyed", so "hit" was accepted for a unit\'s last square.'
        )


def _answers_not_checked(log: Log, checked: _Checked) -> Iterator[Note]:
    """A phrase for each kind of shot in the log whose answer the ruling does not vouch for."""
    if unanswered := sum(not row.said for row in checked.rows):
        yield Note("{shots} with no answer", shots=counted(unanswered, "shot"))
    if left_out := len(log.rows) - len(checked.rows):
        yield Note("{shots} at the other force", shots=counted(left_out, "shot"))
    if log.noted_shots:
        yield Note("{notes} that may hold an answer", notes=counted(log.noted_shots, "note"))


def _says_only_hit(rows: list[LogRow]) -> bool:
    """Whether the log has hits, and never says of one that the unit is destroyed or afloat."""
    answers = [said for row in rows for said in row.said]
    has_hits = any(said.result == Result.HIT for said in answers)
    return has_hits and not records_sinkings(rows) and not any(said.afloat for said in answers)


def _foul_as_problem(game: Game, foul: Foul, names: PlayerNames) -> Problem:
    """A foul as a problem. People read the players' names in it, and programs their numbers."""
    words = partial(foul_words, game=game, foul=foul)
    by_number = Problem.at(CODES[type(foul)], foul.squares, words)
    return replace(by_number, words=partial(words, names=names))
