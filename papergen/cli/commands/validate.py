"""papergen validate"""

from collections.abc import Sequence

import click

from papergen.cli import terminal
from papergen.cli.options import (
    force_option,
    game_options,
    json_option,
    language_option,
    option,
    subcommand,
)
from papergen.cli.paths import expanded, one_from_standard_input
from papergen.cli.verdicts import say_report
from papergen.game.errors import PapergenError
from papergen.game.wording import counted, listed
from papergen.jobs.games.finder import GameFinder
from papergen.jobs.marking import files_in, gradebook, marked, same_forces, totals
from papergen.jobs.options.local import paper_from
from papergen.jobs.problems import VERDICTS, Report
from papergen.reading.files.source import shown
from papergen.writing.files import PRINTED, Output
from papergen.writing.gradebook import Entry, gradebook_csv, gradebook_xlsx

_WIDEST_NAME = 40


@subcommand(
    "validate",
    "mine.csv --game LSA15-7-25Q",
    "mine.txt --rules classic --key key.pdf",
    "homework --summary -o marks.xlsx",
)
@click.argument("paths", metavar="FILE...", nargs=-1, required=True)
@option("--key", metavar="FILE", help="Draw the answer key, as .pdf or .png.")
@option("--seal", metavar="SEAL", help="Check that this is the force that was sealed.")
@option("--quiet", help="Say only whether it is legal, and give away no position.")
@option("--summary", help="One line for each file, and then the totals.")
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
    """
    if as_json and (quiet or summary):
        other = "--quiet" if quiet else "--summary"
        raise PapergenError(f"--json gives all that {other} leaves out. Leave one of them out.")
    paths = files_in(expanded(paths), games.files)
    one_from_standard_input(*paths, *games.files)
    if seal is not None:
        from papergen.jobs.seal import seal_from

        if len(paths) > 1:
            raise PapergenError("A seal belongs to one file. Name only the sealed file.")
        seal = seal_from(seal)
    inputs = [*paths, *games.files]
    key_file = None if key is None else Output(key, PRINTED, inputs)
    marks_file = None if output is None else Output(output, (".csv", ".xlsx"), inputs, force=force)
    summary = summary or (marks_file is not None and not (quiet or as_json))
    if summary or marks_file:
        games.check_options()  # A mistyped option must not mark every pupil "not read".
    paper = paper_from(None) if key_file else ""

    reports: list[Report] = []
    for path in paths:
        report = marked(path, games, language, seal, quiet=quiet)
        if not (report.game or summary):
            terminal.error(report.problems[0].message)
        if as_json:
            from papergen.jobs.records import report_record

            terminal.say_json(report_record(report))
        elif not summary:
            _say(report, sealed=seal is not None, quiet=quiet, spaced=bool(reports))
        reports.append(report)
    if marks_file:
        table = gradebook_csv if marks_file.kind == ".csv" else gradebook_xlsx
        marks_file.write(table(gradebook(reports)))
    if summary:
        _say_summary(gradebook(reports), quiet)
    if not (quiet or as_json):
        for files in same_forces(reports):
            terminal.say(f"The same force is in {listed(map(shown, files))}.", bold=True)

    if marks_file:
        terminal.wrote([marks_file.path], aside=as_json or quiet)
    if key_file and any(report.game for report in reports):
        from papergen.jobs.keys import print_keys

        terminal.wrote(*print_keys(reports, paper, language, key_file), aside=as_json or quiet)
    raise SystemExit(max(VERDICTS.index(report.verdict) for report in reports))


def _say(report: Report, *, sealed: bool, quiet: bool, spaced: bool) -> None:
    if report.game is None:
        return
    if quiet:
        terminal.say(f"{shown(report.file)}: {report.verdict}")
    else:
        if spaced:
            terminal.say()
        say_report(report)
    broken = [problem.message for problem in report.problems if problem.code == "seal"]
    if sealed and not broken:
        terminal.say("The seal holds: this is the force that was sealed.", fg="green")
    elif broken and quiet:  # It gives away no position.
        terminal.say(broken[0], fg="red")


def _say_summary(entries: Sequence[Entry], quiet: bool) -> None:
    width = min(max(len(entry.file) for entry in entries), _WIDEST_NAME)
    for file, verdict, problem, _ in entries:
        line = f"{file:<{width}}  {verdict:<9}  {'' if quiet else problem}"
        terminal.say(line.replace("\n", " ").rstrip())
    terminal.say(f"{counted(len(entries), 'file')}: {totals(entries)}.", bold=True)
