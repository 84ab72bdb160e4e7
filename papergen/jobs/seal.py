"""Sealing a placement before a game, and checking the seal afterwards."""

from dataclasses import replace

from papergen.codes.seal import are_alike, is_salt, new_salt, parse_seal, seal_of
from papergen.game.errors import PapergenError, option_name
from papergen.game.game import Game
from papergen.game.problems import BrokenSeal
from papergen.game.units import Placement
from papergen.game.wording import quoted
from papergen.jobs.problems import Problem, Report
from papergen.language.voice import Voice
from papergen.reading.files.source import shown
from papergen.writing.files import Output
from papergen.writing.tables import encoded, placement_csv


def write_sealed(game: Game, placement: Placement, language: str, output: Output) -> str:
    """Write a legal placement with a fresh salt, and return its seal."""
    salt = new_salt()
    seal = seal_of(game.code, placement, salt)
    output.write(encoded(placement_csv(Voice.of(game, language), game, placement, salt=salt)))
    return seal


def seal_from(typed: str) -> str:
    if seal := parse_seal(typed):
        return seal
    raise _mistyped(typed)


def with_seal_checked(report: Report, game: Game, seal: str) -> Report:
    """Only a force that differs is a broken seal. Any other trouble must accuse nobody."""
    if not (report.salt and is_salt(report.salt)):
        raise PapergenError(
            f"{shown(report.file)}: it has no whole salt in it, so the seal cannot be checked. "
            "Ask for the file that papergen seal wrote, as it was written."
        )
    # The file's own code was sealed, whatever variants the options add to it now.
    found = seal_of(report.code or game.code, report.placement, report.salt)
    if found == seal:
        return report
    if are_alike(found, seal):
        raise _mistyped(seal)
    return replace(report, problems=[Problem.of(game, BrokenSeal()), *report.problems])


def _mistyped(typed: str) -> PapergenError:
    return PapergenError(
        f"{option_name('seal')} {quoted(typed)} is mistyped, so nothing was checked. "
        "A seal has three groups of six characters, with no 0, 1, I, L or O. "
        "Compare it with what you wrote down."
    )
