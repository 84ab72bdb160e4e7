"""Sealing a placement before a game, and checking the seal afterwards."""

from dataclasses import replace

from papergen.codes.seal import are_alike, is_salt, new_salt, parse_seal, seal_of
from papergen.game.errors import PapergenError, option_name
from papergen.game.game import Game
from papergen.game.problems import BrokenSeal
from papergen.game.wording import quoted
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.problems import Problem, Report
from papergen.language.voice import Voice
from papergen.reading.files.source import shown
from papergen.writing.files import Output
from papergen.writing.tables import encoded, placement_csv


def sealed_output(path: str, placement_path: str, games: GameFinder, *, force: bool) -> Output:
    """Check that a sealed file can be written to `path`, which must not be the placement's own."""
    return Output(path, (".csv", ".txt"), [placement_path, *games.files], force=force)


def seal_if_legal(report: Report, language: str, output: Output) -> str | None:
    """Write the placement with a fresh salt and return its seal, or None if it is not legal."""
    game, placement = report.game, report.placement
    if game is None or not report.valid:
        return None
    salt = new_salt()
    seal = seal_of(game.code, placement, salt)
    output.write(encoded(placement_csv(Voice.of(game, language), game, placement, salt=salt)))
    return seal


def seal_from(typed: str) -> str:
    """A typed seal in its tidy form. One that cannot be a seal is refused."""
    if seal := parse_seal(typed):
        return seal
    raise _mistyped(typed)


def with_seal_checked(report: Report, game: Game, seal: str) -> Report:
    """The report, with a broken seal as its first problem if this is not the sealed force.

    A damaged salt or a seal that is nearly right is an error instead, so that nobody is accused.
    """
    if not (report.salt and is_salt(report.salt)):
        raise PapergenError(
            "it has no whole salt in it, so the seal cannot be checked. "
            "Ask for the file that papergen seal wrote, as it was written.",
            file=shown(report.file),
        )
    # The file's own code was sealed, whatever variants the options add to it now.
    found = seal_of(report.code or game.code, report.placement, report.salt)
    if found == seal:
        return report
    if are_alike(found, seal):
        raise _mistyped(seal)
    return replace(report, problems=[Problem.of(game, BrokenSeal()), *report.problems])


def _mistyped(typed: str) -> PapergenError:
    """The error for a seal that was copied down wrongly."""
    return PapergenError(
        f"{option_name('seal')} {quoted(typed)} is mistyped, so nothing was checked. "
        "A seal has three groups of six characters, with no 0, 1, I, L or O. "
        "Compare it with what you wrote down."
    )
