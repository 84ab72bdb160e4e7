"""papergen validate"""

from collections.abc import Sequence
from typing import NamedTuple

import click

from papergen.cli import exits, terminal
from papergen.cli.options import force_option, game_options, json_option, language_option, option
from papergen.cli.paths import expanded, refuse_standard_input_twice
from papergen.cli.subcommand import subcommand
from papergen.cli.verdicts import say_report, say_verdict_only
from papergen.game.errors import PapergenError
from papergen.jobs.folders import files_in
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.marking import Marking, MarkingOptions
from papergen.jobs.problems import Report, Verdict

_EXIT_CODES = {
    Verdict.LEGAL: exits.DONE,
    Verdict.NOT_LEGAL: exits.ANSWER_IS_NO,
    Verdict.NOT_READ: exits.NO_ANSWER,
}


@subcommand(
    "validate",
    "mine.csv --game LSA15-7-25Q",
    "mine.txt --rules classic --key key.pdf",
    "homework --summary -o marks.xlsx",
    "class.csv --rules mini --summary",
)
@click.argument("paths", metavar="FILE...", nargs=-1, required=True)
@option("--key", metavar="FILE", help="Draw the answer key, as .pdf or .png.")
@option("--seal", metavar="SEAL", help="Check that this is the force that was sealed.")
@option("--quiet", help="Say only whether it is legal, and give away no position.")
@option("--summary", help="One line for each file or pupil, and then the totals.")
@option("-o", "--output", metavar="FILE", help="Write that summary as .csv or .xlsx.")
@language_option()
@force_option
@json_option
@game_options
def command(
    games: GameFinder,
    paths: Sequence[str],
    key: str | None,
    seal: str | None,
    quiet: bool,
    summary: bool,
    output: str | None,
    language: str,
    force: bool,
    as_json: bool,
) -> None:
    """Check typed placements, and say exactly what is wrong.

    Type a grid of letters, or a list of units and squares, as CSV, text, .xlsx or .ods. A FILE
    may be a folder, or - for standard input. A game code in the file saves giving --game.
    A form's export, with a row for each pupil, gets a verdict for each.
    """
    display = _Display.of(quiet=quiet, summary=summary, as_json=as_json, marks=output is not None)
    files = files_in(expanded(paths), games.files)
    refuse_standard_input_twice(*files, *games.files)
    options = MarkingOptions(
        language, seal=seal, key=key, marks=output, force=force, quiet=quiet, summary=summary
    )
    marking = Marking(files, games, options)
    reports: list[Report] = []
    for report in marking.reports():
        _say_one(report, display, is_first=not reports, has_seal=seal is not None)
        reports.append(report)
    marks_files = marking.write_marks(reports)
    _say_of_all(reports, display)
    terminal.wrote(marks_files, aside=display.is_bare)
    keys = marking.write_keys(reports)
    terminal.wrote(keys.files, keys.warnings, aside=display.is_bare)
    raise SystemExit(max(_EXIT_CODES[report.verdict] for report in reports))


class _Display(NamedTuple):
    """How the reports are shown. With none of these, each is shown in full."""

    quiet: bool
    summary: bool
    as_json: bool

    @classmethod
    def of(cls, *, quiet: bool, summary: bool, as_json: bool, marks: bool) -> "_Display":
        """The display that the flags ask for. By default, a marks file brings the summary too."""
        if as_json and (quiet or summary):
            other = "--quiet" if quiet else "--summary"
            raise PapergenError(f"--json gives all that {other} leaves out. Leave one of them out.")
        return cls(quiet, summary or (marks and not (quiet or as_json)), as_json)

    @property
    def is_bare(self) -> bool:
        """Whether standard output must hold the verdicts and nothing else."""
        return self.quiet or self.as_json


def _say_one(report: Report, display: _Display, *, is_first: bool, has_seal: bool) -> None:
    """Show the report on one force as soon as it is ready, unless a summary will cover it."""
    if display.summary:
        return
    if report.verdict is Verdict.NOT_READ:
        terminal.error(report.problems[0].message)
    if display.as_json:
        from papergen.jobs.records import report_record  # It loads the solver, for maps.

        terminal.say_json(report_record(report))
    elif report.verdict is Verdict.NOT_READ:
        for note in () if display.quiet else report.notes:
            terminal.tell(note.worded())
    else:
        _say_in_words(report, quiet=display.quiet, is_first=is_first)
        if has_seal and not report.broken_seal:
            terminal.say("The seal holds: this is the force that was sealed.", fg="green")


def _say_in_words(report: Report, *, quiet: bool, is_first: bool) -> None:
    """Print the verdict alone, or else the whole report, a blank line apart from the last."""
    if quiet:
        say_verdict_only(report)
        return
    if not is_first:
        terminal.say()
    say_report(report)


def _say_of_all(reports: Sequence[Report], display: _Display) -> None:
    """Print what concerns the forces together: any summary, and which are the same."""
    if len(reports) == 1 and not display.summary:
        return
    from papergen.cli.summary import say_same_forces, say_summary  # One file needs none of it.

    if display.summary:
        say_summary(reports, quiet=display.quiet)
    if not display.is_bare:
        say_same_forces(reports)
